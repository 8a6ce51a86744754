"""Earlier steps that are missing, and earlier places at which a step would have been legal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from validator.core.explanations import Suggestion
from validator.core.outlooks import Option
from validator.questions.options import list_options
from validator.questions.why.case import Case, Raw, after_legal
from validator.questions.why.search import MOST_SUGGESTIONS
from validator.referee.referee import Referee
from validator.rulebook.modules import Module
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.steps import EVENT

_MOST_MISSING = 3
_MOST_DUTIES = 12
_MOST_TRIALS = 24
_MOST_PLACES = 8


def earlier_place(case: Case) -> list[Suggestion]:
    """The shortest move back that makes the step legal, and spoils none of those that it passes."""
    places = [at for at in range(case.turn_start, case.index) if case.results[at].verdict != "illegal"]
    if case.turn_start:
        places.insert(0, case.turn_start - 1)  # before the last turn ended
    for first in case.budget.within(reversed(places[-_MOST_PLACES:])):
        position = after_legal(case.positions[first], [case.raw])
        if position and case.step.verb != "end_turn" and case.replayed(position, first):
            message = f"It would be legal before step {first + 1}, `{case.results[first].text}`."
            steps = (case.raw, *case.between(first))
            return [Suggestion(kind="order", message=message, size=1, first=first + 1, steps=steps, mended=1)]
    return []


def missing_steps(case: Case) -> list[Suggestion]:
    return _MissingSteps(case).suggestions()


@dataclass(frozen=True)
class _Plan:
    first: int  # the index of the step before which it goes
    steps: tuple[Raw, ...]
    position: Position  # after them


class _MissingSteps:
    """A breadth-first search among the steps that the solver lists, and those that are open to anyone."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._rulebook = case.position.rulebook
        self._trials = 0

    def suggestions(self) -> list[Suggestion]:
        case = self._case
        # A missing step may belong to a phase that an earlier step has closed.
        phases = [position.value("phase") for position in case.positions]
        places = [at for at in range(case.turn_start, case.index) if phases[at] != phases[at + 1]]
        plans = [_Plan(at, (), case.positions[at]) for at in (case.index, *reversed(places))]
        for _ in range(_MOST_MISSING):
            longer: list[_Plan] = []
            found: dict[str, Suggestion] = {}
            for plan in (each for shorter in plans for each in self._extensions(shorter)):
                longer.append(plan)
                if repr(plan.steps) not in found and self._mends(plan):
                    found[repr(plan.steps)] = self._suggestion(plan, smallest=True)
                if len(found) == MOST_SUGGESTIONS:
                    break
            if found:
                return list(found.values())
            # Another step of the same kind competes with this one, and does not lead up to it.
            plans = [plan for plan in longer if case.step.verb != plan.steps[-1].get("do")]
        return self._meeting_duties()

    def _extensions(self, plan: _Plan) -> Iterator[_Plan]:
        budget = self._case.budget
        for raw in (
            budget.within(self._candidates(plan)) if self._trials < _MOST_TRIALS and budget.allows_more() else ()
        ):
            if self._trials >= _MOST_TRIALS:
                return
            self._trials += 1
            if position := after_legal(plan.position, [raw]):
                yield _Plan(plan.first, (*plan.steps, raw), position)

    def _mends(self, plan: _Plan) -> bool:
        # Illegal steps in between may now stand, but are only worth playing for a plan that shows promise.
        positions = (self._case.replayed(plan.position, plan.first, quickly=quickly) for quickly in (True, False))
        return all(position and after_legal(position, [self._case.raw]) for position in positions)

    def _candidates(self, plan: _Plan) -> Iterator[Raw]:
        events = {event for module in self._modules for event in module.events if event in self._rulebook.events}
        yield from ({EVENT: event} for event in sorted(events) if {EVENT: event} not in plan.steps)
        modules = {m.name for m in self._rulebook.modules.values() if m in self._modules or events & {*m.events}}
        clauses = {name for name, clause in self._rulebook.clauses.items() if clause.module in modules}
        yield from (each.step for each in _legal_options(plan.position, clauses) if each.step != self._case.raw)
        if not plan.steps:
            yield from self._open_steps()

    @cached_property
    def _modules(self) -> set[Module]:
        """Those whose rules bear on the step: they are cited, or their events are named."""
        rulebook, step = self._rulebook, self._case.step
        cited = [rulebook.clauses[each] for each in self._case.results[-1].clauses if each in rulebook.clauses]
        modules = {rulebook.modules[clause.module] for clause in cited}
        named = step.names.union(*(module.strings for module in modules))
        return modules | {module for module in rulebook.modules.values() if named.intersection(module.events)}

    def _open_steps(self) -> Iterator[Raw]:
        """Steps that no clause has to grant, such as a monarch's death, among the players that are named."""
        rulebook, case = self._rulebook, self._case
        players = set(case.position.names.all(rulebook.actor))
        named = sorted(players & case.step.names)
        mentioned = sorted(players.intersection(name for module in self._modules for name in module.strings))
        for action in rulebook.actions.values():
            slots = [slot for slot in action.slots.values() if not slot.optional]
            general = action.clauses and all(
                each in rulebook.clauses and rulebook.is_general(rulebook.clauses[each]) for each in action.clauses
            )
            read = action.verb != "end_turn" and any(action.verb in module.words for module in self._modules)
            if not (general and read and action.phases) or any(slot.type.name != rulebook.actor for slot in slots):
                continue
            names = named[:3] if len(slots) > 1 else list(dict.fromkeys([*named, *mentioned]))
            for chosen in permutations(names, len(slots)):
                values = {s.name: name if s.shape == "one" else [name] for s, name in zip(slots, chosen, strict=True)}
                yield {"do": action.verb, **values}

    def _meeting_duties(self) -> list[Suggestion]:
        """Where many duties are open, one way to meet them all."""
        case = self._case
        plan = _Plan(case.index, (), case.position)
        for _ in case.budget.within(range(_MOST_DUTIES)):
            raw = next((option.step for option in _legal_options(plan.position, set())), None)
            if raw is None or not (position := after_legal(plan.position, [raw])):
                break
            plan = _Plan(plan.first, (*plan.steps, raw), position)
            if self._mends(plan):
                return [self._suggestion(plan, smallest=False)]
        return []

    def _suggestion(self, plan: _Plan, *, smallest: bool) -> Suggestion:
        case = self._case
        missing = ", then ".join(f"`{case.text(raw)}`" for raw in plan.steps)
        place = "" if plan.first == case.index else f", played before step {plan.first + 1}"
        steps = (*plan.steps, *case.between(plan.first), case.raw)
        return Suggestion(
            kind="step",
            message=f"It would be legal after {missing}{place}.{self._on_dice(plan.steps)}",
            size=len(plan.steps),
            smallest=smallest,
            first=plan.first + 1,
            steps=steps,
            mended=len(steps),
        )

    def _on_dice(self, steps: Sequence[Raw]) -> str:
        actions = [self._rulebook.actions[raw.get("do", EVENT)] for raw in steps]
        rolled = any(slot.die for action in actions for slot in action.slots.values())
        return " The roll is only an example." if rolled else ""


def _legal_options(position: Position, clauses: set[str]) -> list[Option]:
    """Those that are owed, and then those under the clauses."""
    referee = Referee(position.copy())
    referee.topic = Topic()
    wanted = clauses.union(duty.clause for duty in referee.observation.duties)
    options = (
        (each for each in list_options(referee, clauses=wanted).options if each.verdict == "legal") if wanted else ()
    )
    return sorted((each for each in options if each.mandatory or each.clause in clauses), key=lambda o: not o.mandatory)
