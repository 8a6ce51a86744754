"""Which rule files a question needs. Loading only those is what keeps a check fast."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from validator.logic.terms import ANY, as_fn
from validator.rulebook.declarations import Fact
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import KERNEL, Rulebook
from validator.state.cells import alternatives
from validator.state.position import UNPLAYED, Position

IN_PLAY = frozenset({"named", "offered", "armed", "running", "finished", "cancelled"})


class Topic(NamedTuple):
    """What a program is about, beyond the position."""

    occasions: frozenset[str] = frozenset()  # verbs, and `step`, `options`, `doubts`
    names: frozenset[str] = frozenset()
    whole: bool = False  # every rule and every fact, as a reference for the fast path
    told: Container[str] = ()  # presumptions and readings that the answer names already, and that need no more doubt
    any_facts: bool = False  # the facts will be left free, so the rules must suit any

    def including(self, *occasions: str, names: frozenset[str] = frozenset()) -> Topic:
        return self._replace(occasions=self.occasions.union(occasions), names=self.names | names)


class Selection(NamedTuple):
    modules: tuple[Module, ...]
    surveyed: frozenset[str]  # the types of which every name matters, and the markers of which every entry does


def select(position: Position, topic: Topic, supposed: frozenset[str] = frozenset()) -> Selection:
    """The `supposed` markers load their modules as if they were set, but widen no survey."""
    rulebook = position.rulebook
    if topic.whole:
        return Selection(tuple(rulebook.modules.values()), frozenset(rulebook.vocabularies))
    events, markers = _awaited(rulebook)
    record = {(event, "named") for event in events & topic.names}
    stored = position.stored("status")
    for event in events if (ANY,) in stored else events.intersection(key[0] for key in stored):
        statuses = alternatives(position.value("status", event))
        words = IN_PLAY if statuses is None else (as_fn(each).name for each in statuses if each != UNPLAYED)
        record.update((event, word) for word in words)
    marked = (fact.name for fact in markers if any(c != fact.default for c in position.stored(fact.name).values()))
    return _select(rulebook, topic.occasions.union(marked, ["always"]), frozenset(record), supposed)


def awaited_markers(position: Position) -> frozenset[str]:
    """The markers that some module waits for, and that could be set here."""
    markers = _awaited(position.rulebook)[1]
    return frozenset(
        each.name for each in markers if not each.event or position.value("status", each.event) != UNPLAYED
    )


@lru_cache(maxsize=32)
def _awaited(rulebook: Rulebook) -> tuple[frozenset[str], list[Fact]]:
    """The events and the markers that some module waits for."""
    modules = rulebook.modules.values()
    occasions = frozenset().union(*(module.occasions for module in modules))
    events = frozenset(event for module in modules for event in module.events)
    return events, [fact for name, fact in rulebook.facts.items() if name in occasions]


@lru_cache(maxsize=512)
def _select(
    rulebook: Rulebook, general: frozenset[str], record: frozenset[tuple[str, str]], supposed: frozenset[str]
) -> Selection:
    words: dict[str, set[str]] = defaultdict(set)
    for event, word in record:
        words[event].add(word)
    # An event that was never played grants nothing.
    unplayed = general - {"options"}
    occasions = {module: unplayed if module.events else general for module in rulebook.modules.values()}
    for module in (each for each in occasions if not words.keys().isdisjoint(each.events)):
        occasions[module] = general.union(*(words.get(event, ()) for event in module.events))
    waiting = [module for module, present in occasions.items() if _is_wanted(module, present, supposed)]
    for verb in general & rulebook.declarers.keys():
        if not rulebook.declarers[verb][0].name.startswith(f"{KERNEL}/"):
            waiting += rulebook.declarers[verb]
    loaded = rulebook.with_needs(waiting)
    surveyed: set[str] = set()
    for module in loaded:
        surveys = module.declared.get("surveys")
        if surveys is not None:
            surveyed.update(name for name, when in surveys.items() if occasions[module].intersection(when))
        elif module.program.strip() and not module.name.startswith((f"{KERNEL}/", "facts/")):
            surveyed.update(rulebook.vocabularies)
    return Selection(tuple(m for m in rulebook.modules.values() if m in loaded), frozenset(surveyed))


def _is_wanted(module: Module, present: frozenset[str], supposed: frozenset[str]) -> bool:
    awaited = module.declared.get("load", IN_PLAY if module.events else ("always",))
    return not (present.isdisjoint(awaited) and supposed.isdisjoint(awaited))
