"""A commented state to start from."""

from validator.rulebook.asking import Packs, folders_of, under_rules
from validator.rulebook.rulebook import Rulebook

_EVENTS = """
# An event that is not listed has not been played. To start in mid-game, enter one as `finished`, or by the
# turn it started in and its own details. A detail that is left out is unknown.
events:
"""


def new(game: str, *, rules: Packs = None) -> str:
    """A starter state for a game, as YAML with comments."""
    return under_rules(game.strip().lower(), folders_of(rules), _starter)


def _starter(rulebook: Rulebook) -> str:
    examples = [f"  # {e.id}: {e.example}    # {e.title}\n" for e in rulebook.events.values() if e.example]
    return rulebook.starter + (_EVENTS + "".join(examples) if examples else "")
