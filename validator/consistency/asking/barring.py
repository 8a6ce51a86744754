"""Showing that no run, of any length, meets the goals.

The proof is about one scene. Whatever anything outside it can change may have any value at any time, so it holds
whichever other events are played.
"""

from __future__ import annotations

import time
from typing import NamedTuple

from validator.consistency.asking.goals import STEP
from validator.consistency.asking.staging import Staging
from validator.logic.terms import Term, fn
from validator.search.induction import Prover
from validator.search.outline import changed_words
from validator.search.transition import LEGAL
from validator.search.unrolling import Unrolling
from validator.search.world import Cell, is_recorded

_SOLVES = (100, 200, 400, 800)  # in each attempt at one proof, which keeps the lemmas of those before
_BUDGET = 5000  # the solver's conflicts, for one question


class Bar(NamedTuple):
    never: tuple[Term, ...]  # the clause, or the step, that no run meets even alone
    because: tuple[Cell, ...]  # facts of the start that are in its way


def bar(staging: Staging, deadline: float) -> Bar | None:
    """None if it is not shown. A goal that no position at all meets may only be beyond the scene."""
    if (facts := staging.fact_goals()) is None:
        return None
    stage = staging.stage
    if stage.goals.step and fn("step", stage.goals.step.term) not in staging.transition.choices and not stage.narrow:
        return Bar((STEP,), ())  # no position has a right to it
    outside = frozenset().union(*(changed_words(m) for m in stage.rulebook.modules.values() if m not in stage.modules))
    loose = {cell for cell in staging.cells.values() if not _is_followed(cell, staging, outside)}
    start = {cell: values[0] for cell, values in staging.opening() if len(values) == 1 and cell not in loose}
    prover = Prover(staging.transition, restless=False, start=start, loose=loose)
    runs, frame = prover.runs, prover.runs.frames[0]
    meets = {goal: [runs.at(0, LEGAL), runs.at(0, fn("ask", mark))] for goal, mark in staging.marks.items()}
    if not all(runs.solve(each, _BUDGET).found for each in meets.values()):
        return None
    stated = {frame.state[cell][value]: cell for cell, value in start.items() if cell.fact}
    # Asked first, since the lemmas of a proof would refute the goal by themselves.
    obstacles = {goal: _obstacles(runs, meeting, list(stated)) for goal, meeting in meets.items()}
    together = [*(staging.met(frame, goal) for goal in meets), *(frame.state[c][v] for c, v in facts.items())]
    claims = [(Bar((goal,), tuple(stated[x] for x in obstacles[goal])), each) for goal, each in meets.items()]
    claims += [(Bar((), ()), together)] * (bool(facts) or len(meets) > 1)
    for solves in _SOLVES:
        for claim in claims.copy():
            before = runs.solves
            if time.monotonic() < deadline and prover.never(claim[1], solves):
                return claim[0]
            if runs.solves < before + solves:  # it ended by itself: the goal can be reached
                claims.remove(claim)
    return None


def _obstacles(runs: Unrolling, goal: list[int], facts: list[int]) -> list[int]:
    """Few of the facts, which keep the goal from being met at once."""
    core = runs.solve([*goal, *facts], _BUDGET).core or ()
    needed = [each for each in facts if each in core]
    for literal in needed[::-1]:
        if runs.solve([*goal, *(each for each in needed if each != literal)], _BUDGET).refuted:
            needed.remove(literal)
    return needed


def _is_followed(cell: Cell, staging: Staging, changed_outside: frozenset[str]) -> bool:
    """Whether the scene's own steps are all that can change it, and the search follows them exactly."""
    stage, fact, transition = staging.stage, cell.fact, staging.transition
    if fact is None:
        return cell.term.name not in ("audit_seat", "ask_outside")
    keys = zip(fact.keys, cell.term.args, strict=True)
    if any(key.type.kind == "name" and name not in stage.anchored[key.type.name] for key, name in keys):
        return False
    rounded = fact.type.sampled and not transition.after.keys().isdisjoint(transition.before[cell].values())
    if is_recorded(fact):
        return (fact.event or cell.term.args[0]) in stage.scene.events and not (rounded and fact.event)
    changed = {fact.name, (fact.row or fact).name} & changed_outside
    return fact.name == "turn" or not (changed or rounded or stage.drifts(cell) or stage.narrow)
