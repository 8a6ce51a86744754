"""One step: the clock, the ruling, its changes, and what then stands."""
