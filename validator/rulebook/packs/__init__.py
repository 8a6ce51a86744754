"""House rules: folders of modules that are laid over a game."""

from validator.core.guard import guarded, is_guarded
from validator.rulebook.packs.layering import rulebook_with

__all__ = ["guarded", "is_guarded", "rulebook_with"]
