"""From a line of orders to a step, as a turn file would write it."""

from __future__ import annotations

from typing import Any

from validator.files.scalars import text_fault
from validator.rulebook.declarations import PLACEHOLDER, Action
from validator.state.order_printing import order_text
from validator.state.order_wording import form_of
from validator.state.position import Position
from validator.state.values import BadValueError, shown
from validator.turns.orders.grammar import Match, Matcher
from validator.turns.orders.nearness import nearest_actions
from validator.turns.orders.values import TooInvolvedError, Values


class NoOrderError(BadValueError):
    """The line is nothing like an order that the rules know."""


def read_order(line: str, position: Position) -> dict[str, Any]:
    """The one step that a line can mean. A slot that it expressly leaves empty is None."""
    if fault := text_fault(line):
        raise BadValueError(fault)
    values = Values(line, position)
    try:
        found = [(a, m) for a in position.rulebook.actions.values() for m in Matcher(values, a).matches()]
        if not found:
            raise _refusal(values)
    except TooInvolvedError:
        raise BadValueError("this line is too involved to read: write the step in a turn file") from None
    # Words are only taken as free text, or as a new name, where they can be nothing else.
    tightest = min(match.loose for _, match in found)
    meanings = {_text(action, match): (action, match) for action, match in found if match.loose == tightest}
    if len(meanings) > 1:
        first, second, *_ = meanings
        raise BadValueError(f"this can be read as `{first}` or as `{second}`: write the one that is meant")
    action, match = meanings.popitem()[1]
    common = form_of(action).slots.keys() - action.slots.keys()
    return {"do": action.verb, **{k: v for k, v in match.slots.items() if v is not None or k not in common}}


def _text(action: Action, match: Match) -> str:
    try:
        return order_text(action, {name: value for name, value in match.slots.items() if value is not None})
    except (AttributeError, TypeError):  # a value in brackets has the wrong shape, which reading the step will say
        return repr(match.slots)


def _refusal(values: Values) -> BadValueError:
    near = nearest_actions(values)
    if not near:
        return NoOrderError(
            f"{shown(values.line)} is not an order that the rules know. "
            "Start a remark with `note:` or `#`, or keep all such lines as notes with `--rest note`."
        )
    values.lenient = True
    try:
        slips = [match for action in near[:3] for match in Matcher(values, action).matches()]
    except TooInvolvedError:
        slips = []
    form = PLACEHOLDER.sub(lambda found: f"<{found[1]}>", near[0].wording)
    if not slips:
        return BadValueError(
            f"{shown(values.line)} is not understood. The nearest order is `{form}`. Start a remark with `note:`."
        )
    best = min(slips, key=lambda match: (match.loose, len(match.faults)))
    causes = [values.explain(fault) for fault in best.faults]
    told = " ".join(cause if cause.endswith((".", "?")) else f"{cause}." for cause in causes)
    return BadValueError(told if told.endswith("?") else f"{told} The order is `{form}`.")
