"""The audit of a whole game: which scenes are searched, and what their reports add up to."""

from __future__ import annotations

import math
import pickle
import time
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from validator.consistency.inspection import Report, Task
from validator.consistency.planning import Plan, changed_scenes, next_sample
from validator.consistency.remembering import report_on, shelf_for
from validator.consistency.results import AuditResult, Bounds, Skipped
from validator.consistency.verdicts import Verdicts
from validator.core.errors import InputError
from validator.core.spelling import suggestion
from validator.rulebook.packs.layering import rulebook_with
from validator.rulebook.rulebook import Rulebook, games, load_rulebook, natural_order
from validator.search.encoding import offers, one_step_program
from validator.search.meetings import meetings
from validator.search.scenes import Scene, modules_of, single_scenes
from validator.search.search import MAX_STEPS
from validator.search.transition import ground
from validator.search.world import World
from validator.workers import MEGABYTES, Pool, WorkerError, guarded, usable_cores

Progress = Callable[[int, int], None]
_TRIAL_SECONDS = 45
_MEGABYTES_WITHOUT_PACKS = 8192
_FAINT = "One only tells of the other, or reacts as it does to steps that anyone may take. --event searches them."


class AuditInterrupted(KeyboardInterrupt):
    """Ctrl-C, with what had been found."""

    def __init__(self, result: AuditResult) -> None:
        super().__init__()
        self.result = result


def _plain(game: str) -> Rulebook | None:
    return load_rulebook(game) if game in games() else None


def rulebook_to_audit(game: str, folders: list[Path]) -> Rulebook:
    return guarded(_grounded, game, folders, seconds=_TRIAL_SECONDS) if folders else load_rulebook(game)


def _grounded(game: str, folders: list[Path]) -> Rulebook:
    """The rules under the packs. One that grounds for ever shows here, and not after an hour."""
    rulebook = rulebook_with(game, folders)
    for scene in changed_scenes(rulebook, _plain(game)):
        world = World(rulebook, scene)
        ground(f"{one_step_program(world, {}, [each.id for each in world.readings])}\n{offers(world)}")
    return rulebook


def audit_rulebook(
    rulebook: Rulebook,
    *,
    literal: bool = False,
    progress: Progress | None = None,
    event: str | int | None = None,
    reading: str | None = None,
    changed: bool = False,
    max_steps: int | None = None,
    jobs: int | None = None,
    seconds: float = math.inf,
) -> AuditResult:
    """Search the rules for conflicts, gaps, breakages, events that are stuck, and dead clauses.

    `literal` turns each reading off in turn, and `reading` only that one. `event` keeps to one event, and `changed`
    to what the packs touch.
    `progress(done, total)` is called as scenes are finished; the total may grow. With `seconds`, every scene is
    searched in a worker, under the limits that hold for packs.
    """
    for name, number in (("max_steps", max_steps), ("jobs", jobs)):
        if number is not None and number < 1:
            raise InputError(f"{name}: expected 1 or more, found {number}")
    tested = [each.id for each in rulebook.readings.values() if each.encoded]
    switchable = tuple([_reading(rulebook, reading)] if reading is not None else tested if literal else ())
    first = Task(Scene(), switchable, max_steps)
    event = None if event is None else _event(rulebook, event)
    search = _Search(rulebook, jobs or usable_cores(), seconds, progress or (lambda done, total: None))
    result = shelf_for(rulebook.modules.values(), first, event, reading, changed).kept(
        lambda: search.run(_plan(rulebook, event, reading, changed), first), lambda result: result.bounds.complete
    )
    if progress and not search.reports:
        progress(1, 1)
    return result


def _plan(rulebook: Rulebook, event: str | None, reading: str | None, changed: bool) -> Plan:
    def tests_it(scene: Scene) -> bool:
        return reading is None or any(reading in module.words for module in modules_of(rulebook, scene))

    touched = changed_scenes(rulebook, _plain(rulebook.game))
    scenes = touched if changed else single_scenes(rulebook)
    if changed and not scenes:
        raise InputError("changed: no pack changes a rule, so there is nothing to search")
    if focused := changed or event is not None:
        scenes = [scene for scene in scenes if event is None or event in scene.subjects]
    else:
        scenes = list(filter(tests_it, scenes))
    if not scenes:
        raise InputError(f"event: no pack changes {event}" if event else "these rules have nothing to search")
    met = shelf_for(rulebook.modules.values(), focused and scenes).kept(
        partial(meetings, rulebook, scenes if focused else None)
    )
    plan = Plan(rulebook, scenes, met, scenes if focused else touched)
    if not any(map(tests_it, (*scenes, *plan.pairs()))):
        raise InputError(f"reading: {reading} has no bearing on {event or 'what the packs change'}")
    return plan


class _Search:
    def __init__(self, rulebook: Rulebook, jobs: int, seconds: float, progress: Progress) -> None:
        self._rulebook, self._jobs, self._seconds, self._progress = rulebook, jobs, seconds, progress
        self.reports: list[Report] = []
        self._tasks: list[Task] = []
        self._failures: dict[Scene, WorkerError] = {}

    def run(self, plan: Plan, first: Task) -> AuditResult:
        try:
            self._search(plan, first)
        except KeyboardInterrupt:
            raise AuditInterrupted(self._result(plan, first, "The audit was interrupted.")) from None
        except WorkerError as error:
            if not self.reports or error.cause == "tool":
                raise error.blamed_on_the_rules(self._rulebook.suspects) from None
            return self._result(plan, first, f"The audit was stopped: {error.message}.")
        return self._result(plan, first, "A scene that it builds on could not be searched.")

    def _search(self, plan: Plan, first: Task) -> None:
        rulebook, limited = self._rulebook, self._seconds < math.inf
        deadline = time.monotonic() + self._seconds
        with Pool(self._jobs, megabytes=MEGABYTES if limited else _MEGABYTES_WITHOUT_PACKS) as pool:
            for tasks in plan.rounds(first, self.reports):
                tasks.sort(key=self._largest_first)
                self._tasks += tasks
                done: list[Task] = []
                outcomes: Iterator[tuple[Task, Report | WorkerError]]
                if limited or 1 not in (self._jobs, len(tasks)):
                    left = deadline - time.monotonic() if self.reports else self._seconds
                    outcomes = pool.call_each(partial(_inspect, pickle.dumps(rulebook)), tasks, left)
                else:
                    outcomes = ((task, report_on(rulebook, task)) for task in tasks)
                for task, report in outcomes:
                    if isinstance(report, WorkerError):
                        if report.cause == "tool":
                            raise report
                        self._failures[task.scene] = report
                        continue
                    self.reports.append(report)
                    done.append(task)
                    more = list(next_sample(report))
                    busy = {each.scene for each in (*tasks, *more) if each.is_single and each not in done}
                    more += sorted(plan.ready_pairs(self.reports, busy), key=self._largest_first)
                    tasks += more
                    self._tasks += more
                    self._progress(len(self.reports), len(self._tasks))
                if self._failures and not self.reports:
                    raise next(iter(self._failures.values()))

    def _largest_first(self, task: Task) -> tuple[int, str]:
        return -sum(len(module.program) for module in modules_of(self._rulebook, task.scene)), repr(task.scene)

    def _result(self, plan: Plan, first: Task, why: str) -> AuditResult:
        reports = sorted(self.reports, key=lambda each: (*_order(each.task.scene), each.task.sample))
        planned = {(task.scene, task.sample) for task in self._tasks if not task.glance}
        planned |= {(scene, 0) for scene in (*plan.chosen, *plan.pairs())}
        left = {scene for scene, _ in planned - {(each.task.scene, each.task.sample) for each in reports}}
        reasons = dict.fromkeys(plan.pairs(wanted=False), _FAINT) | dict.fromkeys(left, why)
        reasons |= {scene: f"It is too large: {error.message}." for scene, error in self._failures.items()}
        verdicts = Verdicts(self._rulebook, plan, reports, list(left))
        bounds = Bounds(
            max_steps=first.max_steps or MAX_STEPS,
            readings_off=first.switchable,
            scenes=tuple(report.bounds for report in reports if not report.task.sample and not report.task.glance),
            unsettled=tuple(verdicts.unsettled),
            proved=tuple(verdicts.proved),
            skipped=tuple(
                Skipped(events=scene.subjects, modules=scene.modules, why=reasons[scene])
                for scene in sorted(reasons, key=_order)
            ),
            complete=not left and not self._failures,
        )
        findings = tuple(verdicts.findings)
        return AuditResult(game=self._rulebook.game, literal=bool(first.switchable), findings=findings, bounds=bounds)


def _order(scene: Scene) -> tuple[int, list[tuple[int, str]], tuple[str, ...]]:
    return len(scene.subjects), natural_order(scene.title), scene.subjects


def _inspect(rulebook: bytes, task: Task) -> Report:
    return report_on(_unpickled(rulebook), task)


_unpickled = lru_cache(maxsize=1)(pickle.loads)


def _event(rulebook: Rulebook, typed: str | int) -> str:
    event = rulebook.event_id(str(typed))
    if event not in rulebook.events:
        raise InputError(
            f"event: the rules have no event {str(typed)[:60]!r}.{suggestion(str(typed), rulebook.events)}"
        )
    return event


def _reading(rulebook: Rulebook, name: str) -> str:
    if name not in rulebook.readings:
        raise InputError(f"reading: there is no reading {name[:60]!r}.{suggestion(name, rulebook.readings)}")
    if not rulebook.readings[name].encoded:
        raise InputError(f"reading: {name} is built into its clauses, and cannot be turned off")
    return name
