"""Which kinds of step the rules may grant in a position."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from validator.logic.grounding import Grounding
from validator.logic.terms import Fn, fn
from validator.rulebook.declarations import Action
from validator.solver.facts import pool
from validator.solver.program import Program, pattern
from validator.solver.selection import Topic, select
from validator.state.position import Position


def verbs_in_play(position: Position, topic: Topic) -> frozenset[str]:
    """The verbs that the rules in play speak of granting. One that names no verb might grant any."""
    modules = select(position, topic.including("options")).modules
    skeletons = (each.skeleton for module in modules for each in module.statements if "grants" in each.gives)
    heads = (each.blanks[numbers[1]] for each in skeletons for name, numbers in each.heads if name == "grants")
    return frozenset(verb for verbs in heads for verb in verbs or position.rulebook.actions)


def grantable(
    position: Position, topic: Topic, actions: Iterable[Action], clauses: Collection[str] | None = None
) -> list[Action]:
    """Those that one of these clauses may grant, if only in some completion or under some doubt."""
    verbs = verbs_in_play(position, topic)
    actions = [action for action in actions if action.verb in verbs and clauses != set()]
    if len(actions) < 2:
        return actions
    among = ", granter(Clause)" if clauses else ""
    question = [f"grantable({action.verb}) :- grants(Clause,{pattern(action)}){among}." for action in actions]
    question += [f"granter({pool(sorted(clauses))})."] if clauses else []
    program = Program(position, topic.including("step", "options"), ["listing.", *question], ["grantable"])
    found = Grounding(program.text(())).atoms("grantable", 1)
    return [action for action in actions if fn("grantable", Fn(action.verb)) in found]
