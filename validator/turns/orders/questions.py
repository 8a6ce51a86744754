"""A line that leaves out a slot of its term may have forgotten a right, such as a CB. Then the player is asked."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from validator.logic.terms import NONE, as_fn, as_str, has_stand_in
from validator.referee.referee import Referee
from validator.state.order_printing import order_text
from validator.state.steps import Step, write_step
from validator.state.wording import series


def open_question(referee: Referee, step: Step, mentioned: Container[str]) -> str | None:
    """The question to ask, if filling such a slot would take the step under a clause that does not cover it now."""
    action = step.action
    silent = [name for name in action.term if name not in mentioned]
    if not silent:
        return None
    plain = referee.foresee(step)
    own = {atom.args[0] for atom in plain.outlook.maybe("under")}
    meant: dict[str, str] = {}
    for grant in plain.inquiry.grounding.atoms("grants", 2):
        clause, term = as_str(grant.args[0]), as_fn(grant.args[1])
        if term.name != step.verb or clause in own or has_stand_in(term):
            continue
        values = dict(zip(action.term, term.args, strict=True))
        if all(name in silent or value == step.values.get(name, NONE) for name, value in values.items()):
            filled = replace(step, values={**step.values, **values}, override=None, clause=None)
            # The right may cover only some of the names in the step.
            for candidate in (filled, *_narrowed(filled)):
                if referee.foresee(candidate).verdict != "illegal":
                    meant.setdefault(order_text(action, write_step(candidate, plain.position)), clause)
                    break
    if not meant:
        return None
    slots = series(f"`{name}`" for name in silent)
    choices = series((f"`{text}` ({clause})" for text, clause in sorted(meant.items())), "or")
    without = order_text(action, {**write_step(step, plain.position), **dict.fromkeys(silent, "none")})
    return f"this order does not give its {slots}. Is {choices} meant? If not, write `{without}`."


def _narrowed(step: Step) -> list[Step]:
    return [
        replace(step, values={**step.values, name: [member]})
        for name, members in step.values.items()
        if isinstance(members, list) and len(members) > 1 and step.action.slots[name].shape == "set"
        for member in members
    ]
