"""The audit of a whole game: which scenes are searched, and what their reports add up to."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from validator.asking import Packs, folders_of, under_rules
from validator.consistency.encoding import one_step_program
from validator.consistency.inspection import Report, Task, inspect_scene
from validator.consistency.results import AuditResult, Bounds, Finding
from validator.consistency.scenes import modules_of, scene_of, single_scenes
from validator.consistency.search import MAX_STEPS
from validator.consistency.transition import ground
from validator.consistency.workers import Workers, usable_cores
from validator.consistency.world import World
from validator.errors import InputError
from validator.rulebook.names import suggestion
from validator.rulebook.rulebook import Rulebook, load_rulebook, natural_order

Progress = Callable[[int, int], None]
_TRIAL_SECONDS = 45


def audit(
    game: str,
    *,
    literal: bool = False,
    rules: Packs = None,
    event: str | int | None = None,
    reading: str | None = None,
    max_steps: int | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> AuditResult:
    """Audit a game's rules, under the packs in `rules` if there are any. See `audit_rulebook`."""
    rulebook = load_rulebook(game)
    if folders := folders_of(rules):
        from validator.packs import rulebook_with

        # A pack may ground for ever, so it is tried under a time limit before it is trusted.
        under_rules(game, folders, _try_grounding, seconds=_TRIAL_SECONDS)
        rulebook = rulebook_with(game, folders)
    return audit_rulebook(
        rulebook, literal=literal, progress=progress, event=event, reading=reading, max_steps=max_steps, jobs=jobs
    )


def _try_grounding(rulebook: Rulebook) -> None:
    built_in = load_rulebook(rulebook.game).modules.values()
    for scene in single_scenes(rulebook):
        if not set(modules_of(rulebook, scene)).issubset(built_in):
            world = World(rulebook, scene)
            ground((), one_step_program(world, {}, [each.id for each in world.readings]))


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
    max_steps = max_steps or MAX_STEPS
    tested = [each.id for each in rulebook.readings.values() if each.encoded]
    switchable = tuple([_reading(rulebook, reading)] if reading is not None else tested if literal else ())
    scenes = single_scenes(rulebook) if event is None else [scene_of(rulebook, [_event(rulebook, event)])]
    if reading is not None:
        scenes = [s for s in scenes if any(switchable[0] in module.words for module in modules_of(rulebook, s))]
    tasks = [Task(scene, switchable, max_steps=max_steps) for scene in scenes]
    tasks.sort(key=lambda task: -sum(len(module.program) for module in modules_of(rulebook, task.scene)))
    reports: list[Report] = []
    with Workers(rulebook, min(jobs or usable_cores(), max(len(tasks), 1))) as workers:
        for task in tasks:
            workers.submit(inspect_scene, task)
        for report in workers.results():
            reports.append(report)
            if progress:
                progress(len(reports), len(tasks))
    reports.sort(key=lambda report: (len(report.task.scene.events), natural_order(report.task.scene.title)))
    return _result(rulebook, reports, switchable, max_steps)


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


def _result(rulebook: Rulebook, reports: Sequence[Report], switchable: tuple[str, ...], max_steps: int) -> AuditResult:
    findings: dict[str, Finding] = {}
    for report in reports:
        for _, finding in report.findings.values():
            findings.setdefault(finding.id, finding)
    return AuditResult(
        game=rulebook.game,
        literal=bool(switchable),
        findings=tuple(sorted(findings.values(), key=lambda f: (natural_order(f.clauses[0]), f.id))),
        bounds=Bounds(
            max_steps=max_steps,
            events_together=1,
            readings_off=switchable,
            scenes=tuple(report.bounds for report in reports if report.bounds),
        ),
    )
