"""From a question to its answer: a run that the referee has played, a proof that there is none, or the bounds."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from validator.consistency.asking.barring import Bar, bar
from validator.consistency.asking.casting import helped_by, in_play, named_events, outside_input, providers, scenes_for
from validator.consistency.asking.finding import Finding
from validator.consistency.asking.goals import Goals
from validator.consistency.asking.reasons import reasons_for
from validator.consistency.asking.rehearsal import Rehearsal
from validator.consistency.asking.results import AskResult, Order, Searched
from validator.consistency.asking.stage import Stage, is_crowded
from validator.consistency.asking.staging import Staging
from validator.core.results import State, Turn
from validator.logic.terms import Fn, Term
from validator.referee.log import Caveats
from validator.referee.referee import Referee
from validator.search.scenes import Scene, events_of
from validator.search.witness import Run
from validator.search.world import Cell
from validator.state.paths import cell_path
from validator.state.position import NOMINAL_TURN
from validator.state.steps import write_step
from validator.state.wording import series
from validator.state.writing import write_state
from validator.turns.table import open_state, replay

_MOST_RIVALS = 2
_SHORT = 16  # steps
_NO_RUN = "no run exists"


def _searched(scene: Scene, steps: int, stopped: str) -> Searched:
    return Searched(events=scene.events, modules=scene.modules, steps=steps, stopped=stopped)


class Inquest:
    """One question. With `any_board`, the referee's position is a blank one."""

    def __init__(self, referee: Referee, goals: Goals, *, any_board: bool, max_steps: int, seconds: float) -> None:
        self._referee, self._goals, self._any_board = referee, goals, any_board
        self._start = referee.position
        self._rulebook = referee.position.rulebook
        self._max_steps, self._deadline = max_steps, time.monotonic() + seconds
        self._last = [write_step(goals.step, self._start)] if goals.step else []
        self._scenes = scenes_for(goals, self._start)

    @property
    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def answer(self) -> AskResult:
        self._referee.warn_of_faulty_steps()
        result = self._answer()
        warnings = dict.fromkeys((*self._referee.caveats.fields()["warnings"], *result.warnings))
        return result.model_copy(update={"warnings": tuple(warnings)})

    def _answer(self) -> AskResult:
        if best := self._rehearsed(Rehearsal(self._start, self._goals), self._last):
            return best
        bounds: list[Searched] = []
        for scene in self._scenes:
            if not self._has_time or (best and len(best.orders) < 2):
                bounds += [] if best else [_searched(scene, 0, "the time was up")]
                continue
            most = min(self._max_steps, len(best.orders) - 1) if best else self._max_steps
            found, searched = self._search(scene, most, proving=not bounds)
            if found and found.answer == "impossible":
                return found
            bounds.append(searched)
            if found and not (best and len(best.orders) <= len(found.orders)):
                best = found
                self._scenes[len(bounds) :] = self._rivals(self._scenes[len(bounds) :], scene)
        best = best or self._by_supposing()
        return (best or AskResult(answer="unknown")).model_copy(update={"bounds": tuple(bounds)})

    def _search(self, scene: Scene, most_steps: int, *, proving: bool) -> tuple[AskResult | None, Searched]:
        """A short run is found sooner than a proof fails, unless an event of the scene is over."""
        staged = partial(Staging, scene, self._goals, self._start, any_board=self._any_board)
        over = any(self._start.value("status", event) == Fn("finished") for event in scene.subjects)
        leftovers, finding = bool(self._referee.observation.leftovers), None
        # A step costs the cube of its actors, and most runs need only the leading ones.
        if not over and is_crowded(scene, self._rulebook):
            first = Finding(staged(concrete=True, bare=True), leftovers=leftovers)
            if found := self._run_in(first, min(most_steps, _SHORT)):
                return found, _searched(scene, first.steps, "a run was found")
        for attempt in ("proof", most_steps) if over else (min(most_steps, _SHORT), "proof", most_steps):
            if isinstance(attempt, int):
                finding = finding or Finding(staged(concrete=True), leftovers=leftovers)
                if found := self._run_in(finding, attempt):
                    return found, _searched(scene, finding.steps, "a run was found")
            elif proving and self._has_time and (proof := bar(staging := staged(concrete=False), self._deadline)):
                answer = self._impossible(staging.stage, proof) if self._covers_the_goals(staging.stage) else None
                return answer, _searched(scene, 0, _NO_RUN)
        assert finding
        # A clause may need what another event brings about.
        for module, _ in outside_input(self._rulebook, scene) if proving else ():
            if finding.hopeless or set(module.events) & set(in_play(self._start)):
                self._search_later(scene, module.events)
        return None, _searched(scene, finding.steps, finding.stopped)

    def _search_later(self, scene: Scene, events: Iterable[str]) -> None:
        if (wider := helped_by(scene, self._rulebook, events)) not in self._scenes:
            self._scenes.append(wider)

    def _rivals(self, scenes: list[Scene], winner: Scene) -> list[Scene]:
        """Those that may hold a shorter run. An event that has yet to be rolled, or one more, seldom does."""
        playing = in_play(self._start)
        return [each for each in scenes if set(each.subjects) <= set(playing) and not winner.subjects][:_MOST_RIVALS]

    def _run_in(self, finding: Finding, most_steps: int) -> AskResult | None:
        """Where another event refuses a run, the scene is searched again later, with that event."""
        stage, scene = finding.stage, finding.stage.scene
        for run in finding.runs(most_steps, self._deadline):
            found, objections = self._tried(run, stage)
            if found:
                return found
            objecting = frozenset().union(*(events_of(self._rulebook, clause) for clause in objections))
            if others := objecting.difference(scene.events):
                self._search_later(scene, others)
                finding.give_up(f"{series(sorted(others))} stood in the way")
                break
        return None

    def _by_supposing(self) -> AskResult | None:
        """No step was found to bring the facts about, but they may be so already."""
        rehearsal = Rehearsal(self._start, self._goals)
        for goal in self._goals.facts:
            rehearsal.suppose(goal.fact, goal.key, goal.value)
        return self._rehearsed(rehearsal, self._last) if rehearsal.supposed else None

    def _tried(self, run: Run, stage: Stage) -> tuple[AskResult | None, set[str]]:
        """The answer that the run gives, or the clauses that the referee holds against it."""
        start, objections = self._start, set()
        values = {cell: self._as_played(cell, value) for cell, value in run.start().items() if cell.fact}
        hints = {cell_path(c.fact, c.term.args, start): value for c, value in values.items() if c.fact}
        for rehearsal, steps in self._rehearsals(run, stage, values, hints):
            if found := self._rehearsed(rehearsal, [*steps[: len(steps) - len(self._last)], *self._last]):
                return found, set()
            objections |= rehearsal.objections
        return None, objections

    def _rehearsals(
        self, run: Run, stage: Stage, values: dict[Cell, Term], hints: dict[str, Term]
    ) -> Iterator[tuple[Rehearsal, list[dict[str, Any]]]]:
        if self._any_board:
            for witness in run.witnesses({}):
                board = open_state(witness.state, rulebook=self._rulebook).position
                yield Rehearsal(board, self._goals, hints), list(witness.steps)
            return
        rehearsal = Rehearsal(self._start, self._goals, hints)
        needed, steps = run.over(self._start)
        for cell in sorted(needed, key=lambda cell: bool(cell.fact and cell.fact.row)):
            assert cell.fact
            rehearsal.suppose(cell.fact, cell.term.args, values[cell])
        made_up = ((kind, name) for kind, names in stage.invented.items() for name in names)
        rehearsal.learn(each for each in made_up if each[1] in repr(steps))
        yield rehearsal, steps

    def _as_played(self, cell: Cell, value: Term) -> Term:
        dated = cell.fact and cell.fact.type.kind == "turn"
        return value - NOMINAL_TURN + self._start.now if dated and isinstance(value, int) else value

    def _rehearsed(self, rehearsal: Rehearsal, steps: list[dict[str, Any]]) -> AskResult | None:
        if (played := rehearsal.play(steps)) is None:
            return None
        # The search may take a step only to move its clock.
        for at in reversed(range(len(played) - 1)):
            played = rehearsal.without(played, at) or played
        # The answer is what `check` makes of the very data that it gives.
        state = write_state(rehearsal.start)
        referee = replay(state, {"steps": played}, rulebook=self._rulebook)
        if referee.verdict != "legal" or not self._goals.met_by(referee):
            return None
        orders, turn = [], rehearsal.start.now if rehearsal.start.dated else None
        for each in referee.steps:
            orders.append(Order(text=each.text, by=each.step.get("by"), turn=turn, clauses=each.clauses))
            turn = turn and turn + (each.step.get("do") == "end_turn")
        clauses = (clause for each in referee.steps for clause in (*each.clauses, *each.applied))
        return AskResult(
            answer="possible",
            clauses=tuple(dict.fromkeys((*self._goals.clauses, *clauses))),
            state=State(**state),
            turn=Turn(steps=tuple(played)),
            orders=tuple(orders),
            supposed=tuple(rehearsal.supposed),
            **referee.caveats.fields(),
        )

    def _covers_the_goals(self, stage: Stage) -> bool:
        """Whether all that could meet the clauses and the step is in the scene. Facts are left to the proof."""
        rulebook, step = self._rulebook, self._goals.step
        owners = [events_of(rulebook, clause) for clause in self._goals.clauses]
        if step and not named_events(step, rulebook):
            owners += [frozenset(module.events) for module in providers(step, rulebook)] or [frozenset()]
        return all(events and events <= set(stage.scene.events) for events in owners)

    def _impossible(self, stage: Stage, proof: Bar) -> AskResult:
        reasons = tuple(dict.fromkeys(reasons_for(proof, stage, self._referee)))
        clauses = tuple(dict.fromkeys(each.clause for each in reasons))
        caveats = Caveats()
        caveats.rests_on((each for each in stage.readings if set(each.clauses) & set(clauses)), self._start)
        if stage.inexact:
            caveats.warn(f"The proof tried only sample values for: {series(stage.inexact).replace('_', ' ')}.")
        bounds = (_searched(stage.scene, 0, _NO_RUN),)
        return AskResult(answer="impossible", clauses=clauses, reasons=reasons, bounds=bounds, **caveats.fields())
