"""Reports and whole audits, kept in the user's cache folder under a digest of all that they rest on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from validator.consistency.inspection import Report, Task, inspect_scene
from validator.rulebook.cache import CacheEntry, stamp_of
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook
from validator.search.encoding import one_step_program
from validator.search.world import World

_MOST_KEPT = 1000


def shelf_for(modules: Iterable[Module], *more: object) -> CacheEntry:
    texts = [(module.name, module.text, module.declared) for module in modules]
    digest = sha256(ascii([_tools(), texts, more]).encode()).hexdigest()
    return CacheEntry(f"audits/{digest[:32]}", digest.encode(), most=_MOST_KEPT)


@cache
def _tools() -> tuple[object, ...]:
    return stamp_of([Path(__file__).parents[1]]), version("clingo"), version("python-sat")


def report_on(rulebook: Rulebook, task: Task) -> Report:
    """A scene is searched again if its own rules have changed, or the general ones that a replay may load."""
    world = World(rulebook, task.scene, task.sample, tight=task.tight)
    own = [reading.id for reading in world.readings if reading.id in task.switchable]
    sets = None if task.known is None else sorted(map(repr, task.known)), sorted(map(repr, task.again))
    modules = (module for module in rulebook.modules.values() if module in world.modules or not module.events)
    question = replace(task, switchable=(), known=None, again=frozenset())
    shelf = shelf_for(modules, one_step_program(world, {}, own), question, sets)
    report = shelf.kept(lambda: inspect_scene(rulebook, task))
    report.task = replace(report.task, switchable=task.switchable)
    return report
