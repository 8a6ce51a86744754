"""A commented state to start from."""

from validator.rulebook.rulebook import Rulebook

_EVENTS = """
# An event that is not listed has not been played. To start in mid-game, enter one as `finished`, or by the
# turn it started in and its own details. A detail that is left out is unknown.
events:
"""


def starter(rulebook: Rulebook) -> str:
    examples = [f"  # {e.id}: {e.example}    # {e.title}\n" for e in rulebook.events.values() if e.example]
    return rulebook.starter + (_EVENTS + "".join(examples) if examples else "")
