"""Why a step is illegal, and the smallest changes that would make it legal."""
