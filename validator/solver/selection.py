"""Which rule files a question needs. Loading only those is what keeps a check fast."""

from __future__ import annotations

from dataclasses import dataclass

from validator.errors import RuleError
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import KERNEL
from validator.state.cells import alternatives
from validator.state.position import UNPLAYED, Position
from validator.terms import as_fn

IN_PLAY = frozenset({"named", "offered", "armed", "running", "finished", "cancelled"})


@dataclass(frozen=True)
class Topic:
    """What a program is about, beyond the position."""

    occasions: frozenset[str] = frozenset()  # verbs, and `step`, `options`, `doubts`
    names: frozenset[str] = frozenset()
    whole: bool = False  # every rule and every fact, as a reference for the fast path

    def including(self, *occasions: str, names: frozenset[str] = frozenset()) -> Topic:
        return Topic(self.occasions.union(occasions), self.names | names, self.whole)


@dataclass(frozen=True)
class Selection:
    modules: tuple[Module, ...]
    surveyed: frozenset[str]  # the types of which every name in the state matters


def select(position: Position, topic: Topic) -> Selection:
    rulebook = position.rulebook
    if topic.whole:
        return Selection(tuple(rulebook.modules.values()), frozenset(rulebook.vocabularies))
    occasions = {module: _occasions(module, position, topic) for module in rulebook.modules.values()}
    waiting = [module for module, present in occasions.items() if _is_wanted(module, present)]
    for verb in topic.occasions & rulebook.declarers.keys():
        if not rulebook.declarers[verb][0].name.startswith(f"{KERNEL}/"):
            waiting += rulebook.declarers[verb]
    loaded: set[Module] = set()
    while waiting:
        if (module := waiting.pop()) not in loaded:
            loaded.add(module)
            waiting += [_needed(module, name, position) for name in module.declared.get("needs", ())]
    surveyed: set[str] = set()
    for module in loaded:
        surveys = module.declared.get("surveys")
        if surveys is not None:
            surveyed.update(name for name, when in surveys.items() if occasions[module].intersection(when))
        elif module.program.strip() and not module.name.startswith((f"{KERNEL}/", "facts/")):
            surveyed.update(rulebook.vocabularies)
    return Selection(tuple(m for m in rulebook.modules.values() if m in loaded), frozenset(surveyed))


def _occasions(module: Module, position: Position, topic: Topic) -> frozenset[str]:
    found = {"always", *topic.occasions}
    for event in module.events:
        statuses = alternatives(position.value("status", event))
        found.update(IN_PLAY if statuses is None else (as_fn(s).name for s in statuses if s != UNPLAYED))
        if event in topic.names:
            found.add("named")
    if module.events and found.isdisjoint(IN_PLAY):
        found.discard("options")  # an event that was never played grants nothing
    facts = position.rulebook.facts
    for name in module.occasions & facts.keys():
        if any(cell != facts[name].default for cell in position.stored(name).values()):
            found.add(name)
    return frozenset(found)


def _is_wanted(module: Module, occasions: frozenset[str]) -> bool:
    return not occasions.isdisjoint(module.declared.get("load", IN_PLAY if module.events else ("always",)))


def _needed(module: Module, name: str, position: Position) -> Module:
    modules = position.rulebook.modules
    for folder in (module.name.partition("/")[0], position.rulebook.game):
        if f"{folder}/{name}" in modules:
            return modules[f"{folder}/{name}"]
    raise RuleError(f"{module.name}.yaml: needs: there is no module {name!r}")
