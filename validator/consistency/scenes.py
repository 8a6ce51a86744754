"""Scenes: the parts of a game that are searched together, each with the rule files that it needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from validator.consistency.outline import changed_words, deriving, heads
from validator.errors import RuleError
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import KERNEL, Rulebook, natural_order


@dataclass(frozen=True)
class Scene:
    """The events that may be rolled, and rule files that belong to no event, such as a combat table."""

    events: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()  # the events that it is about; the others only let these occur

    @property
    def title(self) -> str:
        return " + ".join((*self.events, *self.modules))


def scene_of(rulebook: Rulebook, events: Iterable[str], modules: Iterable[str] = ()) -> Scene:
    """The scene of these events, with those that their conditions name."""
    subjects = tuple(sorted(events, key=natural_order))
    found, waiting = set(), list(subjects)
    while waiting:
        if (event := waiting.pop()) not in found:
            found.add(event)
            conditions = (each for module in _serving(rulebook, [event]) for each in deriving(module, "bars"))
            waiting += [
                e for each in conditions if event in each.strings for e in each.strings & rulebook.events.keys()
            ]
    return Scene(tuple(sorted(found, key=natural_order)), tuple(sorted(modules)), subjects)


def single_scenes(rulebook: Rulebook) -> list[Scene]:
    """A scene for each event, and one for each rule file of the game's text that none of those loads."""
    scenes = list(dict.fromkeys(scene_of(rulebook, [event]) for event in rulebook.events))
    loaded = {module for scene in scenes for module in modules_of(rulebook, scene)}
    for module in rulebook.modules.values():
        own = any(not rulebook.is_general(clause) for block in module.blocks for clause in block.clauses)
        if not _is_kernel(module) and module.declared.get("actions") and (module not in loaded or own):
            scenes += [] if module.events else [Scene((), (module.name,))]
    return scenes


def events_of(rulebook: Rulebook, name: str) -> frozenset[str]:
    """The events that a clause belongs to. An event's id stands for the event."""
    if name in rulebook.events:
        return frozenset([name])
    clause = rulebook.clauses.get(name)
    served = rulebook.modules[clause.module].events if clause else ()
    return frozenset([event for event in served if name.startswith(f"{event}.")] or served)


def whole_game(rulebook: Rulebook) -> Scene:
    return Scene(tuple(rulebook.events))


def mentioned_events(rulebook: Rulebook, scene: Scene) -> set[str]:
    """The game's other events that the scene's rules name."""
    named = {name for module in modules_of(rulebook, scene) for name in module.strings}
    return (named & rulebook.events.keys()) - set(scene.events)


def modules_of(rulebook: Rulebook, scene: Scene) -> tuple[Module, ...]:
    """The scene's own rule files, those that they need, and the general ones that feed them or on them."""
    kernel = [module for module in rulebook.modules.values() if _is_kernel(module) and _loads(module, {"step"})]
    common = frozenset(rulebook.types).union(*(module.predicates for module in kernel))
    common -= {fact.name for fact in rulebook.facts.values() if not fact.fixed}
    general = [m for m in rulebook.modules.values() if not m.events and not _is_kernel(m)]
    loaded: set[Module] = set()
    own = [*_serving(rulebook, scene.events), *(rulebook.modules[name] for name in scene.modules)]
    waiting = list(own)
    while waiting:
        while waiting:
            if (module := waiting.pop()) not in loaded:
                loaded.add(module)
                waiting += [_needed(rulebook, module, name) for name in module.declared.get("needs", ())]
        occasions = {"step", *verbs_of(rulebook, [*kernel, *loaded])}
        used = frozenset().union(*(module.predicates for module in loaded)) - common
        derived = frozenset().union(*map(heads, own)) - common
        named = frozenset().union(*(module.words for module in loaded))
        for module in general:
            if _loads(module, occasions):
                wanted = (heads(module) | changed_words(module)) & used or (
                    module.predicates & derived if _loads(module, set()) else frozenset()
                )
            else:
                wanted = heads(module) & used if deriving(module, "permits") else frozenset()
            if module not in loaded and (wanted or verbs_of(rulebook, [module]) & named):
                waiting.append(module)
    return tuple(module for module in rulebook.modules.values() if module in loaded or module in kernel)


def verbs_of(rulebook: Rulebook, modules: Iterable[Module]) -> frozenset[str]:
    among = set(modules)
    return frozenset(verb for verb, declarers in rulebook.declarers.items() if among.intersection(declarers))


def _serving(rulebook: Rulebook, events: Iterable[str]) -> list[Module]:
    wanted = set(events)
    return [module for module in rulebook.modules.values() if wanted.intersection(module.events)]


def _is_kernel(module: Module) -> bool:
    return module.name.startswith(f"{KERNEL}/")


def _loads(module: Module, occasions: set[str]) -> bool:
    return not {"always", *occasions}.isdisjoint(module.declared.get("load", ("always",)))


def _needed(rulebook: Rulebook, module: Module, name: str) -> Module:
    for folder in (module.name.partition("/")[0], rulebook.game):
        if f"{folder}/{name}" in rulebook.modules:
            return rulebook.modules[f"{folder}/{name}"]
    raise RuleError(f"{module.name}.yaml: needs: there is no module {name!r}")
