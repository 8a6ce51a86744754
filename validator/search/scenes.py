"""Scenes: the parts of a game that are searched together, each with the rule files that it needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from validator.logic.syntax import Statement, statements, words
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook, is_kernel, natural_order
from validator.search.outline import body_predicates, changed_words, deriving, heads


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
            conditions = (each for module in serving(rulebook, [event]) for each in deriving(module, "bars"))
            waiting += [
                e for each in conditions if event in each.strings for e in each.strings & rulebook.events.keys()
            ]
    return Scene(tuple(sorted(found, key=natural_order)), tuple(sorted(modules)), subjects)


def single_scenes(rulebook: Rulebook) -> list[Scene]:
    """A scene for each event, and for each other rule file that has clauses of the text, or verbs of its own."""
    alike: dict[object, list[str]] = {}  # results of one table that share their rules
    for event in rulebook.events.values():
        files = tuple(serving(rulebook, [event.id]))
        alike.setdefault((files, event.clause or event.id), []).append(event.id)
    scenes = [scene_of(rulebook, events) for events in alike.values()]
    loaded = {module for scene in scenes for module in modules_of(rulebook, scene)}
    for module in rulebook.modules.values():
        unsearched = module not in loaded and verbs_of(rulebook, [module]) and not is_kernel(module)
        if not module.events and (unsearched or _is_text(rulebook, module)):
            scenes.append(Scene((), (module.name,)))
    return scenes


def events_of(rulebook: Rulebook, name: str) -> frozenset[str]:
    """The events that a clause belongs to. An event's id stands for the event."""
    if name in rulebook.events:
        return frozenset([name])
    clause = rulebook.clauses.get(name)
    served = rulebook.modules[clause.module].events if clause else ()
    return frozenset([event for event in served or rulebook.events if _is_under(name, rulebook, event)] or served)


def _is_under(clause: str, rulebook: Rulebook, event: str) -> bool:
    own = rulebook.events[event].clause if event in rulebook.events else None
    stem = own or event
    return clause.startswith(stem) and not clause[len(stem) : len(stem) + 1].isdecimal()


def own_clauses(rulebook: Rulebook, scene: Scene) -> set[str]:
    """The clauses of the scene's own rule files, and of the tables that they look up."""
    own = [*serving(rulebook, scene.events), *(rulebook.modules[name] for name in scene.modules)]
    tables = (module for module in modules_of(rulebook, scene) if module.name.startswith("facts/"))
    own += [module for module in tables if heads(module) & _read(own)]
    return {clause.id for module in own for clause in module.clauses}


def own_statements(rulebook: Rulebook, scene: Scene) -> list[Statement]:
    """The rules of the scene's own clauses."""
    modules = [*serving(rulebook, scene.events), *(rulebook.modules[name] for name in scene.modules)]
    blocks = (block for module in modules for block in module.blocks)
    owners = ((block, [events_of(rulebook, clause.id) for clause in block.clauses]) for block in blocks)
    own = (block for block, events in owners if not any(events) or any(each & set(scene.events) for each in events))
    return [each for block in own for each in statements(block.text)]


def modules_of(rulebook: Rulebook, scene: Scene) -> tuple[Module, ...]:
    """The scene's own rule files, those that they need, and the general ones that feed them or on them."""
    kernel = [module for module in rulebook.modules.values() if is_kernel(module) and _loads(module, {"step"})]
    common = frozenset(rulebook.types).union(*(module.predicates for module in kernel))
    common -= {fact.name for fact in rulebook.facts.values() if not fact.fixed}
    general = [m for m in rulebook.modules.values() if not m.events and not is_kernel(m)]
    loaded: set[Module] = set()
    own = [*serving(rulebook, scene.events), *(rulebook.modules[name] for name in scene.modules)]
    waiting = list(own)
    while waiting:
        loaded |= rulebook.with_needs(waiting)
        waiting = []
        occasions = {"step", *verbs_of(rulebook, [*kernel, *loaded])}
        used = frozenset().union(*(module.predicates for module in loaded)) - common
        derived = frozenset().union(*map(heads, own)) - common
        # A verb that anyone may use matters if the scene waits for what it does, and cannot do that itself.
        # That includes whatever the general rules wait for, if it is they that end the scene's event.
        awaited = _read(own) - frozenset().union(*map(heads, loaded))
        constant = [module for module in loaded if module in general and _loads(module, set())]
        if any(words(each.body) & derived for module in constant for each in deriving(module, "ends")):
            awaited |= _read(constant) - frozenset().union(*map(heads, constant))
        named = frozenset().union(*(module.words for module in own))
        for module in general:
            if _loads(module, occasions):
                wanted = (heads(module) | changed_words(module)) & used
                wanted |= module.predicates & derived if _loads(module, set()) else frozenset()
            else:
                wanted = heads(module) & awaited - common if deriving(module, "permits") else frozenset()
            always = _loads(module, occasions) and _is_text(rulebook, module)
            if module not in loaded and (always or wanted or (verbs_of(rulebook, [module]) - occasions) & named):
                waiting.append(module)
    return tuple(module for module in rulebook.modules.values() if module in loaded or module in kernel)


def is_judging(module: Module) -> bool:
    """Whether it is the kernel proper, and not the vocabulary that it offers to all games."""
    return is_kernel(module) and "/common/" not in module.name


def loaders(rulebook: Rulebook, module: Module, among: Iterable[Module]) -> list[Module]:
    """The module, and those that bring it along because they need it."""
    needs = {each: set(rulebook.needs_of(each)) for each in among}
    found = [module]
    for needed in found:
        found += [each for each, others in needs.items() if needed in others and each not in found]
    return found


def verbs_of(rulebook: Rulebook, modules: Iterable[Module]) -> frozenset[str]:
    among = set(modules)
    return frozenset(verb for verb, declarers in rulebook.declarers.items() if among.intersection(declarers))


def _read(modules: Iterable[Module]) -> frozenset[str]:
    return frozenset().union(*map(body_predicates, modules))


def serving(rulebook: Rulebook, events: Iterable[str]) -> list[Module]:
    """The rule files of these events. An event that has none of its own has the one that declares it."""
    modules, wanted = rulebook.modules.values(), set(events)
    bare = wanted.difference(*(module.events for module in modules))
    return [m for m in modules if wanted.intersection(m.events) or bare.intersection(m.declared.get("events") or ())]


def _is_text(rulebook: Rulebook, module: Module) -> bool:
    """Whether it has clauses of the game's own text, and is not just a table of values."""
    return not module.name.startswith("facts/") and not all(map(rulebook.is_general, module.clauses))


def _loads(module: Module, occasions: set[str]) -> bool:
    return not {"always", *occasions}.isdisjoint(module.declared.get("load", ("always",)))
