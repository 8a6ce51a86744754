"""The audit of a whole game: which scenes are searched, and what their reports add up to."""

from __future__ import annotations

import math
import pickle
from collections.abc import Callable, Generator
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path

from validator.consistency.inspection import Report, Task, inspect_scene
from validator.consistency.planning import next_sample, relies, together
from validator.consistency.results import AuditResult, Bounds
from validator.consistency.verdicts import findings_of, unsettled_of
from validator.core.errors import InputError
from validator.core.spelling import suggestion
from validator.rulebook.packs.layering import rulebook_with
from validator.rulebook.rulebook import Rulebook, games, load_rulebook, natural_order
from validator.search.encoding import offers, one_step_program
from validator.search.scenes import modules_of, single_scenes
from validator.search.search import MAX_STEPS
from validator.search.transition import ground
from validator.search.world import World
from validator.workers import MEGABYTES, Pool, WorkerError, guarded, usable_cores

Progress = Callable[[int, int], None]
_TRIAL_SECONDS = 45
_MEGABYTES_WITHOUT_PACKS = 8192


def rulebook_to_audit(game: str, folders: list[Path]) -> Rulebook:
    return guarded(_grounded, game, folders, seconds=_TRIAL_SECONDS) if folders else load_rulebook(game)


def _grounded(game: str, folders: list[Path]) -> Rulebook:
    """The rules under the packs. One that grounds for ever shows here, and not after an hour."""
    rulebook = rulebook_with(game, folders)
    built_in = load_rulebook(game).modules.values() if game in games() else ()
    for scene in single_scenes(rulebook):
        if not set(modules_of(rulebook, scene)).issubset(built_in):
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
    max_steps: int | None = None,
    jobs: int | None = None,
    seconds: float = math.inf,
) -> AuditResult:
    """Search the rules for conflicts, gaps, breakages, events that are stuck, and dead clauses.

    `literal` turns each reading off in turn, and `reading` only that one. `event` keeps to one event.
    `progress(done, total)` is called as scenes are finished; the total may grow. With `seconds`, every scene is
    searched in a worker, under the limits that hold for packs.
    """
    for name, number in (("max_steps", max_steps), ("jobs", jobs)):
        if number is not None and number < 1:
            raise InputError(f"{name}: expected 1 or more, found {number}")
    tested = [each.id for each in rulebook.readings.values() if each.encoded]
    switchable = tuple([_reading(rulebook, reading)] if reading is not None else tested if literal else ())
    scenes = single_scenes(rulebook)
    chosen = scenes if event is None else [s for s in scenes if _event(rulebook, event) in s.subjects]
    if reading is not None:
        chosen = [s for s in chosen if any(reading in module.words for module in modules_of(rulebook, s))]
    # Rules that speak of another event mean nothing without it.
    partners = [s for s in scenes if s not in chosen and any(relies(rulebook, each, s) for each in chosen)]
    tasks = [Task(scene, switchable, max_steps) for scene in chosen]
    tasks += [Task(scene, switchable, max_steps, glance=True) for scene in partners]
    reports = _search(rulebook, tasks, jobs or usable_cores(), seconds, progress)
    reports.sort(
        key=lambda each: (len(each.task.scene.subjects), natural_order(each.task.scene.title), each.task.sample)
    )
    bounds = Bounds(
        max_steps=max_steps or MAX_STEPS,
        readings_off=switchable,
        scenes=tuple(report.bounds for report in reports if not report.task.sample and not report.task.glance),
        unsettled=tuple(unsettled_of(reports)),
    )
    return AuditResult(
        game=rulebook.game, literal=bool(switchable), findings=tuple(findings_of(reports)), bounds=bounds
    )


def _search(
    rulebook: Rulebook, tasks: list[Task], jobs: int, seconds: float, progress: Progress | None
) -> list[Report]:
    """Run the tasks, the largest first, and those that their reports call for."""
    reports: list[Report] = []
    first_looks: list[Report] = []
    tasks = sorted(tasks, key=lambda task: -sum(len(m.program) for m in modules_of(rulebook, task.scene)))
    with closing(_inspections(rulebook, tasks, jobs, seconds)) as inspections:
        for report in inspections:
            reports.append(report)
            tasks += next_sample(report)
            if report.task.known is None:
                tasks += [task for earlier in first_looks for task in together(rulebook, earlier, report)]
                first_looks.append(report)
            if progress:
                progress(len(reports), len(tasks))
    return reports


def _inspections(rulebook: Rulebook, tasks: list[Task], jobs: int, seconds: float) -> Generator[Report, None, None]:
    """`tasks` may grow meanwhile."""
    limited = seconds < math.inf
    if not limited and 1 in (jobs, len(tasks)):
        yield from (inspect_scene(rulebook, task) for task in tasks)
        return
    try:
        with Pool(jobs, megabytes=MEGABYTES if limited else _MEGABYTES_WITHOUT_PACKS) as pool:
            for _, report in pool.call_each(partial(_inspect, pickle.dumps(rulebook)), tasks, seconds):
                if isinstance(report, WorkerError):
                    raise report
                yield report
    except WorkerError as error:
        raise error.blamed_on_the_rules(rulebook.suspects) from None


def _inspect(rulebook: bytes, task: Task) -> Report:
    return inspect_scene(_unpickled(rulebook), task)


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
