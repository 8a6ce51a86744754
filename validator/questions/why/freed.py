"""The program that judges a step, with every stated fact near the step left free."""

from __future__ import annotations

from validator.logic.terms import NONE, Fn, Term, asp, is_stand_in
from validator.questions.why.case import Case
from validator.questions.why.search import Search
from validator.rulebook.declarations import Fact
from validator.solver.facts import Facts, pool
from validator.solver.program import Program
from validator.solver.scope import Scope

_BOOKKEEPING = ("turn", "excused", "marked_off")


class _FreeFacts(Facts):
    def __init__(self, scope: Scope) -> None:
        self.stated: dict[Term, Term] = {}
        super().__init__(scope, (), doubting=False)

    def _lists_all(self, fact: Fact) -> bool:
        return fact.opaque and super()._lists_all(fact)

    def _presume(self, fact: Fact, term: Fn, value: Term, stated: bool) -> bool:
        if fact.name in _BOOKKEEPING or fact.opaque or any(map(is_stand_in, term.args)):
            return False
        if term not in self.stated:
            self._bridge(fact)
            self.stated[term] = value
            self.lines.append(f"stated({asp(term)},{asp(value)},{self._any_value(fact)}).")
            if fact.type.kind in ("number", "turn") and isinstance(value, int):
                self.lines.append(f"counts({asp(term)}).")
        return True

    def _any_value(self, fact: Fact) -> str:
        name = f"any({fact.name})"
        if name not in self._domains:
            self._domains.add(name)
            values = [*self.scope.values(fact.type), *[NONE] * (fact.optional and fact.name != "since")]
            self.lines.append(f"domain({name},{pool(values or [NONE])}).")
        return name


class FreedFacts(Search):
    def __init__(self, case: Case) -> None:
        self.position, topic, question = case.question
        program = Program(self.position, topic._replace(any_facts=True), question, ("verdict", "fault"))
        facts = _FreeFacts(program.scope)
        usual = set(program.facts.lines)
        program.lines = [line for line in program.lines if line not in usual or line.startswith("reading(")]
        program.lines += facts.lines
        super().__init__(program, "facts.lp")
        self.stated = facts.stated
        self.opened = facts.opened

    def fact(self, term: Fn) -> Fact:
        return self.position.rulebook.facts[term.name]
