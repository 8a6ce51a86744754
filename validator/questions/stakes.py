"""What the clauses may yet bring each player, or take away."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from validator.core.results import Citation
from validator.logic.syntax import statements
from validator.logic.terms import Fn, Term, as_str, fn, has_stand_in
from validator.rulebook.modules import Clause
from validator.rulebook.rulebook import Rulebook
from validator.rulebook.vocabulary import BEFORE_THE_VERDICT
from validator.solver.inquiry import Inquiry
from validator.solver.program import Program
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.wording import Wording

_UNDER_WAY = (Fn("armed"), Fn("running"))
_JUDGING = frozenset({*BEFORE_THE_VERDICT, "forbids", "overrides", "warns", "grounds", "modifier"})


class Stake(NamedTuple):
    player: str
    what: Citation
    certain: bool


def list_stakes(position: Position) -> list[Stake]:
    program = Program(position, Topic(frozenset({"stakes"})), goals=("value", "at_stake"))
    outlook, wording = Inquiry(program, ["at_stake/3"]).outlook(), Wording(position)
    said: dict[tuple[Term, Term], list[Fn]] = defaultdict(list)
    for atom in outlook.maybe("at_stake"):
        if not has_stand_in(atom):
            said[atom.args[0], atom.args[1]].append(atom)

    def stake(clause: Term, player: Term, what: Term | None, *, certain: bool) -> Stake:
        reason = wording.reason(what or fn("summary", clause))
        return Stake(str(player), reason.cited(Citation, as_str(clause)), certain)

    stakes = []
    for place, atoms in said.items():
        sure = [stake(*place, atom.args[2], certain=True) for atom in atoms if atom in outlook.certain]
        # Words that differ with an unknown fact would be a guess. The clause's summary holds either way.
        stakes += sure or [stake(*place, atoms[0].args[2] if len(atoms) == 1 else None, certain=False)]
    return [*stakes, *(stake(*place, None, certain=True) for place in _unsaid(position))]


def _unsaid(position: Position) -> Iterator[tuple[str, str]]:
    """A pack need not say `at_stake`. While its event is under way, each clause that waits for a step counts."""
    rulebook = position.rulebook
    for clause in (each for name, each in rulebook.clauses.items() if name in rulebook.pack_clauses):
        event = rulebook.event_of(clause.id)
        if event and position.value("status", event) in _UNDER_WAY and _waits(clause, rulebook):
            text = f"{clause.summary} {clause.encoding}"
            players = position.names.all(rulebook.actor)
            yield from ((clause.id, who) for who in players if re.search(rf"\b{re.escape(who)}\b", text))


def _waits(clause: Clause, rulebook: Rulebook) -> bool:
    """Whether it brings something about at a step other than its event's own beginning."""
    rules = statements(clause.encoding)
    if any({"at_stake", "begins", "rolled"}.intersection(rule.mentions) for rule in rules):
        return False
    deeds = (rule for rule in rules if clause.id in rule.strings and _JUDGING.isdisjoint(rule.gives))
    return any(_of_a_step(rulebook).intersection(rule.mentions).difference(rule.gives) for rule in deeds)


@lru_cache(maxsize=4)
def _of_a_step(rulebook: Rulebook) -> frozenset[str]:
    """The predicates that can turn on the step."""
    rules = [rule for module in rulebook.modules.values() for rule in module.statements]
    found = {"step", "given", "entering", "leaving"}
    while more := {name for rule in rules if found.intersection(rule.mentions) for name in rule.gives} - found:
        found |= more
    return frozenset(found.difference(rulebook.facts))
