"""One step put to the solver, and what it answers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from validator.core.results import Citation, Missing, Verdict
from validator.logic.terms import Fn, Term, as_fn, as_str, fn, has_stand_in
from validator.referee.log import missing_fact
from validator.rulebook.declarations import Reading
from validator.rulebook.vocabulary import ANSWER, CONSEQUENCES, DEEDS, REASONS, names_of
from validator.solver.facts import Presumption
from validator.solver.inquiry import Hinge, Inquiry, Outlook, named_if_any
from validator.solver.program import Program
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.wording import Wording

# Presets are bookkeeping, and not worth a line under `assumed`.
_WATCHED = (*ANSWER, "decrees/3", *DEEDS)
_SHOWN = (*ANSWER, *REASONS, *CONSEQUENCES, "under/1", "decrees/3")
NO_RIGHT = ("not_granted", "not_now")
_GOALS = names_of(_SHOWN)


class Ruling:
    def __init__(
        self, position: Position, topic: Topic, question: Sequence[str], watched: Sequence[str] = _WATCHED
    ) -> None:
        self._watched = watched
        self.position = position
        self.topic = topic
        self.inquiry = Inquiry(Program(position, topic, question, _GOALS, names_of(watched)), _SHOWN)
        self.outlook = self.inquiry.outlook()
        self.wording = Wording(position)

    @cached_property
    def verdict(self) -> Verdict:
        verdicts = {as_fn(atom.args[0]).name for atom in self.outlook.maybe("verdict")}
        return "legal" if verdicts == {"legal"} else "illegal" if verdicts == {"illegal"} else "undecided"

    @cached_property
    def if_taken(self) -> tuple[list[int], Outlook]:
        """The assumption that the step stands, and the outlook under it."""
        if fn("verdict", Fn("illegal")) not in self.outlook.possible:
            return [], self.outlook
        given = [-self.inquiry.verdict("illegal")]
        return given, self.inquiry.outlook(*given)

    def grounds(self) -> tuple[Citation, ...]:
        """The arithmetic first, and then what it comes to."""
        last = {(atom.args[0], atom.args[2]) for atom in self.outlook.maybe("decides")}
        return self.wording.citations(sorted(self.outlook.surely("grounds"), key=lambda atom: atom.args in last))

    def faults(self) -> tuple[Citation, ...]:
        """The faults that are certain; or, if the step fails either way for different reasons, those."""
        if certain := self.outlook.surely("fault"):
            return self.wording.citations(certain)
        either = self.possible_faults()
        return tuple(c.model_copy(update={"message": f"One of these holds: {c.message}"}) for c in either)

    @cached_property
    def _risks(self) -> list[Fn]:
        """Where some clause may allow the step, the other clauses of its verb have nothing to do with it."""
        allowing = {atom.args[0] for atom in self.outlook.maybe("under")}
        faults = self.outlook.maybe("fault")
        own = [each for each in faults if each.args[0] in allowing or as_fn(each.args[1]).name not in NO_RIGHT]
        return own if own and self.verdict == "undecided" else faults

    def possible_faults(self) -> tuple[Citation, ...]:
        """A fault for each clause and kind of reason; one will do where only the unknown values differ."""
        kinds: dict[tuple[Term, str], Fn] = {}
        for atom in sorted(self._risks, key=has_stand_in):
            kind = as_fn(atom.args[1]).name
            kinds.setdefault((atom.args[0], "no_right" if kind in NO_RIGHT else kind), atom)
        return self.wording.citations(list(kinds.values()))

    @cached_property
    def tables_following_the_die(self) -> list[str]:
        """The deciding clauses whose effects an override cannot steer, as their rules never ask for its outcome."""
        if self.outlook.maybe("final_outcome") == [fn("final_outcome", *a.args) for a in self.outlook.maybe("result")]:
            return []
        rulebook = self.position.rulebook
        clauses = {rulebook.clauses.get(as_str(atom.args[0])) for atom in self.outlook.maybe("decides")}
        read = {each.id: rulebook.modules[each.module].predicates for each in clauses if each}
        return sorted(
            clause
            for clause, names in read.items()
            if "event" not in self.topic.occasions and "decides" in names and not names & {"final_outcome", "imposed"}
        )

    @property
    def _outcome(self) -> str:
        return "result" if self.tables_following_the_die else "final_outcome"

    def results(self) -> list[str]:
        return [as_fn(atom.args[0]).name for atom in self.outlook.maybe(self._outcome)]

    def outcome(self) -> str | None:
        results = self.results()
        if len(results) == 1 and self.outlook.surely(self._outcome):
            return results[0]
        return "undecided" if results or self.outlook.maybe("clash") else None

    def total(self) -> int | None:
        totals = [atom.args[0] for atom in self.outlook.surely("total")]
        return totals[0] if len(totals) == 1 and isinstance(totals[0], int) else None

    def hinges(self) -> dict[Hinge, str]:
        """The facts that would settle an undecided verdict, each with a clause that reads it."""
        legal, illegal = self.inquiry.verdict("legal"), self.inquiry.verdict("illegal")
        atoms = [*self._risks, *self.outlook.maybe("clash")]
        return self._attributed(atoms, [illegal, -illegal, legal])

    def result_hinges(self) -> dict[Hinge, str]:
        """The facts that would settle the outcome."""
        results = [self.inquiry.literal(atom) for atom in self.outlook.maybe("result")]
        return self._attributed(self.outlook.maybe("grounds"), results)

    def _attributed(self, reasons: Sequence[Fn], answers: Sequence[int]) -> dict[Hinge, str]:
        inquiry = self.inquiry
        by_clause: dict[str, list[int]] = {}
        doubtful = [atom for atom in reasons if atom not in self.outlook.certain] or reasons
        for atom in sorted(doubtful, key=lambda atom: as_fn(atom.args[1]).name in ("conditions_met", *NO_RIGHT)):
            by_clause.setdefault(as_str(atom.args[0]), []).append(inquiry.literal(atom))
        found = named_if_any(hinge for answer in answers for hinge in inquiry.hinges(answer))
        clauses: dict[str, str] = {}
        for clause, literals in by_clause.items() if found and len(by_clause) > 1 else ():
            for hinge in inquiry.either_way(inquiry.grounding.any_of(literals)):
                clauses.setdefault(hinge.path, clause)
        # A fact that no clause's own example named goes with another of its kind.
        kinds = {hinge.fact.name: clauses[hinge.path] for hinge in found if hinge.fact and hinge.path in clauses}
        first = next(iter(by_clause), "")
        return {
            hinge: clauses.get(hinge.path) or kinds.get(hinge.fact.name if hinge.fact else "", first)
            for hinge in sorted(found, key=lambda hinge: hinge.path)
        }

    def missing(self, hinges: dict[Hinge, str]) -> tuple[Missing, ...]:
        return tuple(missing_fact(hinge, clause, self.position) for hinge, clause in hinges.items())

    def doubts(self) -> list[Presumption | Reading]:
        """What the answer presumes. An illegal step has no consequences to watch."""
        watched = [each for each in self._watched if self.verdict != "illegal" or each in ANSWER]
        return self.inquiry.doubts(self.inquiry.departures(self.outlook, watched))
