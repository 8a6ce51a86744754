"""House rules from Python: a released import path."""

from validator.rulebook.packs.layering import rulebook_with
from validator.workers import guarded, is_guarded

__all__ = ["guarded", "is_guarded", "rulebook_with"]
