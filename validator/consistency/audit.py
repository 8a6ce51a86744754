"""The audit of a whole game: which scenes are searched, and what their reports add up to."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from validator.consistency.inspection import Report, Task, inspect_scene
from validator.consistency.planning import next_sample, relies, together
from validator.consistency.results import AuditResult, Bounds
from validator.consistency.verdicts import findings_of, unsettled_of
from validator.consistency.workers import Workers
from validator.core.errors import InputError
from validator.core.spelling import suggestion
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import Rulebook, load_rulebook, natural_order
from validator.search.encoding import offers, one_step_program
from validator.search.scenes import modules_of, single_scenes
from validator.search.search import MAX_STEPS
from validator.search.transition import ground
from validator.search.world import World
from validator.workers import usable_cores

Progress = Callable[[int, int], None]
_TRIAL_SECONDS = 45


def rulebook_to_audit(game: str, folders: list[Path]) -> Rulebook:
    rulebook = load_rulebook(game)
    if folders:
        from validator.rulebook.packs import rulebook_with

        # A pack may ground for ever, so it is tried under a time limit before it is trusted.
        under_rules(game, folders, _try_grounding, seconds=_TRIAL_SECONDS)
        rulebook = rulebook_with(game, folders)
    return rulebook


def _try_grounding(rulebook: Rulebook) -> None:
    built_in = load_rulebook(rulebook.game).modules.values()
    for scene in single_scenes(rulebook):
        if not set(modules_of(rulebook, scene)).issubset(built_in):
            world = World(rulebook, scene)
            ground(f"{one_step_program(world, {}, [each.id for each in world.readings])}\n{offers(world)}")


def audit_rulebook(
    rulebook: Rulebook,
    *,
    literal: bool = False,
    progress: Progress | None = None,
    event: str | int | None = None,
    reading: str | None = None,
    max_steps: int | None = None,
    jobs: int | None = None,
) -> AuditResult:
    """Search the rules for conflicts, gaps, breakages, events that are stuck, and dead clauses.

    `literal` turns each reading off in turn, and `reading` only that one. `event` keeps to one event.
    `progress(done, total)` is called as scenes are finished; the total may grow.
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
    reports = _search(rulebook, tasks, jobs or usable_cores(), progress)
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


def _search(rulebook: Rulebook, tasks: list[Task], jobs: int, progress: Progress | None) -> list[Report]:
    """Run the tasks, the largest first, and those that their reports call for."""
    reports: list[Report] = []
    first_looks: list[Report] = []
    total = len(tasks)
    with Workers(rulebook, jobs if len(tasks) > 1 else 1) as workers:
        for task in sorted(tasks, key=lambda task: -sum(len(m.program) for m in modules_of(rulebook, task.scene))):
            workers.submit(inspect_scene, task)
        for report in workers.results():
            reports.append(report)
            further = list(next_sample(report))
            if report.task.known is None:
                further += [task for earlier in first_looks for task in together(rulebook, earlier, report)]
                first_looks.append(report)
            for task in further:
                workers.submit(inspect_scene, task)
            total += len(further)
            if progress:
                progress(len(reports), total)
    return reports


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
