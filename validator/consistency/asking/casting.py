"""The scenes in which a question's goals might be met."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from validator.consistency.asking.goals import FactGoal, Goals
from validator.logic.syntax import Atom, walk, words
from validator.logic.terms import Fn
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.search.outline import body_predicates, changed_words, deriving, heads
from validator.search.scenes import Scene, events_of, modules_of, scene_of, serving, verbs_of
from validator.search.world import is_recorded
from validator.state.position import UNPLAYED, Position
from validator.state.steps import Step

_MOST_SCENES = 12
_OVER = (UNPLAYED, Fn("finished"), Fn("cancelled"))


class Part(NamedTuple):
    """Events and general rule files that may meet one goal."""

    events: frozenset[str] = frozenset()
    modules: frozenset[str] = frozenset()


def scenes_for(goals: Goals, position: Position) -> list[Scene]:
    """The likeliest first."""
    rulebook = position.rulebook
    ways = [_for_clause(each, position) for each in goals.clauses]
    ways += [_for_step(goals.step, position)] if goals.step else []
    # What the other goals are about may bring a fact about too.
    ways += [[*([Part()] if ways else []), *_for_fact(each, position)] for each in goals.facts]
    mixes = islice(product(*ways), _MOST_SCENES)
    parts = [Part(*(frozenset().union(*each) for each in zip(*mix, strict=True))) for mix in mixes]
    return list(dict.fromkeys(scene_with(rulebook, *part) for part in parts))


def helped_by(scene: Scene, rulebook: Rulebook, events: Iterable[str]) -> Scene:
    return scene_with(rulebook, frozenset((*scene.subjects, *events)), frozenset(scene.modules))


def scene_with(rulebook: Rulebook, events: frozenset[str], modules: frozenset[str]) -> Scene:
    """With the events that can start or end these, or change their details."""
    scene = scene_of(rulebook, events, modules)
    details = {fact.name for fact in rulebook.facts.values() if fact.event in scene.events}
    steering = (m for m in rulebook.modules.values() if changed_words(m) & details or _steers(m, scene))
    if more := {event for each in steering for event in each.events}.difference(scene.events):
        return scene_with(rulebook, events | more, modules)
    watching = (m.name for m in rulebook.modules.values() if not m.events and deriving(m, "leftover"))
    read = frozenset().union(*map(body_predicates, serving(rulebook, scene.events)))
    reported = any(fact.reported and fact.name in read for fact in rulebook.facts.values())
    return scene_of(rulebook, events, modules.union(watching if reported else ()))


def outside_input(rulebook: Rulebook, scene: Scene) -> Iterator[tuple[Module, Atom]]:
    """What the scene's own rules read, and only those of other events derive."""
    own = serving(rulebook, scene.events)
    shared = (m.predicates if is_kernel(m) else heads(m) for m in rulebook.modules.values() if not m.events or m in own)
    awaited = frozenset().union(*map(body_predicates, own)).difference(*shared)
    for module in rulebook.modules.values():
        for statement in deriving(module, *awaited):
            yield from ((module, atom) for atom in statement.defines if atom.node.text in awaited)


def _steers(module: Module, scene: Scene) -> bool:
    steering = (each.head for each in deriving(module, "ends", "starts", "arms", "sets"))
    return any(node.text[1:-1] in scene.events for head in steering for node in walk(head) if node.kind == "string")


def in_play(position: Position) -> list[str]:
    return [event for event in position.rulebook.events if position.value("status", event) not in _OVER]


def _for_clause(clause: str, position: Position) -> list[Part]:
    rulebook = position.rulebook
    if events := events_of(rulebook, clause):
        return [Part(frozenset([event])) for event in sorted(events)]
    return _around(rulebook.modules[rulebook.clauses[clause].module], position)


def _around(module: Module, position: Position) -> list[Part]:
    """A general rule file alone, then with the verbs that feed it, and then with each event in play."""
    rulebook = position.rulebook
    read = frozenset().union(*(each.predicates for each in modules_of(rulebook, Scene((), (module.name,)))))
    read &= {fact.name for fact in rulebook.facts.values() if fact.shape == "table"}
    feeding = (m for m in _with_verbs(rulebook) if heads(m) & _changing(read, rulebook) or changed_words(m) & read)
    names = frozenset(each.name for each in (module, *feeding) if not is_kernel(each))
    alone = frozenset([module.name]) & names
    return [Part(modules=alone), Part(modules=names), *(Part(frozenset([each]), names) for each in in_play(position))]


def _with_verbs(rulebook: Rulebook) -> list[Module]:
    return [m for m in rulebook.modules.values() if not m.events and not is_kernel(m) and verbs_of(rulebook, [m])]


def _changing(facts: frozenset[str], rulebook: Rulebook) -> frozenset[str]:
    """The shared predicates through which general rules change these facts."""
    general = [m for m in rulebook.modules.values() if not m.events and not is_kernel(m)]
    rules = [each for module in general for each in module.statements if each.gives and not each.directive]
    found = {w for each in rules if {"sets", "adds"} & set(each.gives) and facts & words(each.head) for w in each.words}
    own = frozenset().union(*map(heads, general))
    found |= {w for each in rules if found & own & set(each.gives) - {"sets", "adds"} for w in each.words}
    common = frozenset().union(*(m.predicates for m in rulebook.modules.values() if is_kernel(m)))
    return frozenset(found - common - rulebook.facts.keys())


def _for_fact(goal: FactGoal, position: Position) -> list[Part]:
    rulebook, fact = position.rulebook, goal.fact
    if is_recorded(fact):
        return [Part(frozenset([str(fact.event or goal.key[0])]) & rulebook.events.keys())]
    names = frozenset({fact.name, *([fact.row.name] if fact.row else [])})
    shared = _changing(names, rulebook)
    changers = [m for m in rulebook.modules.values() if changed_words(m) & names or heads(m) & shared]
    verbs = sorted((m for m in changers if m in _with_verbs(rulebook)), key=lambda module: len(module.statements))
    general = [_around(module, position)[at] for at in (0, 1) for module in verbs]
    mentions = Counter(event for m in changers for event in m.events for _ in m.strings & {*goal.key, goal.value})
    events = {event for module in changers for event in module.events}
    playing = in_play(position)
    ranked = sorted(events, key=lambda event: (event not in playing, -mentions[event], event))
    return [*general, *(Part(frozenset([event])) for event in ranked)] or [Part()]


def named_events(step: Step, rulebook: Rulebook) -> frozenset[str]:
    named = (value for name, value in step.values.items() if step.action.slots[name].type.kind == "event")
    return frozenset(each for each in named if isinstance(each, str) and each in rulebook.events)


def providers(step: Step, rulebook: Rulebook) -> list[Module]:
    """The rule files that may allow a step."""
    allowing = (m for m in rulebook.modules.values() if step.verb in m.words and deriving(m, "grants", "permits"))
    return [m for m in allowing if m in rulebook.declarers[step.verb] or not m.events or _grants(m, step.verb)]


def _grants(module: Module, verb: str) -> bool:
    return any(verb in each.words for each in deriving(module, "grants", "permits"))


def _for_step(step: Step, position: Position) -> list[Part]:
    rulebook = position.rulebook
    own = frozenset(m.name for m in rulebook.declarers[step.verb] if not m.events and not is_kernel(m))
    if events := named_events(step, rulebook):
        return [Part(events, own)]
    allowing = providers(step, rulebook)
    general = [part for module in allowing if not module.events for part in _around(module, position)]
    return [*general, *(Part(frozenset([event]), own) for m in allowing for event in m.events)] or [Part(modules=own)]
