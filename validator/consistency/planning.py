"""Which scenes deserve a second look, once the first has shown what each of them does."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from validator.consistency.inspection import Report, Task
from validator.consistency.promises import Impasse
from validator.logic.terms import Fn, Term, as_fn, fn
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook
from validator.search.outline import body_predicates, deriving, heads
from validator.search.scenes import Scene, events_of, scene_of, serving

_MOST_SAMPLES = 8


def next_sample(report: Report) -> Iterator[Task]:
    """A narrow world is sampled again while some clause has not been heard."""
    task = report.task
    unheard = _unheard(report)
    if unheard and task.sample + 1 < min(report.samples, _MOST_SAMPLES):
        yield replace(
            task, sample=task.sample + 1, known=(task.known or frozenset()) | report.considered, again=unheard
        )


def together(rulebook: Rulebook, first: Report, second: Report) -> Iterator[Task]:
    """Two events are searched together if one's rules speak of the other, or if they might meet in one step."""
    one, other = first.task.scene, second.task.scene
    if not one.subjects or not other.subjects or (first.task.glance and second.task.glance):
        return
    again: set[Term] = set()
    impasses: list[Impasse] = []
    relied = False
    for report, partner in ((first, other), (second, one)):
        if not set(partner.subjects) <= set(report.task.scene.events) and relies(rulebook, report.task.scene, partner):
            relied = True
            again |= _unheard(report)
            again |= {each.promise for each in report.impasses}
            impasses += report.impasses
    nested = set(one.events) <= set(other.events) or set(other.events) <= set(one.events)
    if not nested and (relied or _meet(rulebook, first.touches, second.touches)):
        scene = scene_of(rulebook, [*one.subjects, *other.subjects])
        yield replace(
            first.task,
            scene=scene,
            known=frozenset(first.considered | second.considered),
            again=frozenset(again),
            impasses=tuple(impasses),
            glance=False,
        )


def _unheard(report: Report) -> frozenset[Term]:
    return frozenset(
        fn("heard", clause) for clause, off in report.silent | report.unreached if not off and clause in report.own
    )


def relies(rulebook: Rulebook, scene: Scene, partner: Scene) -> bool:
    """Whether the scene's rules name the partner or read its predicates, or the partner's can end the scene's event."""
    own, others = set(serving(rulebook, scene.subjects)), set(serving(rulebook, partner.subjects))
    if any(_speaks_of_both(rulebook, module, scene, partner) for module in own & others):
        return True
    own, others = own - others, others - own
    named = {event for module in own for name in module.strings for event in events_of(rulebook, name)}
    everyone_else = (module for module in rulebook.modules.values() if module not in others)
    private = frozenset().union(*map(heads, others)) - frozenset().union(*map(heads, everyone_else))
    private -= frozenset().union(
        *(body_predicates(module) for module in rulebook.modules.values() if not module.events)
    )
    private |= {fact.name for fact in rulebook.facts.values() if fact.event in partner.subjects}
    ended = {name for module in others for each in deriving(module, "ends") for name in each.strings}
    return bool(
        named.intersection(partner.subjects)
        or any(body_predicates(module) & private for module in own)
        or ended.intersection(scene.subjects)
    )


def _speaks_of_both(rulebook: Rulebook, module: Module, one: Scene, other: Scene) -> bool:
    """In a file that serves several events, only a rule that names two of them ties them together."""
    for rule in (each for each in module.statements if each.gives and each.body):
        owners = (events_of(rulebook, name) for name in rule.strings)
        named = {event for events in owners if len(events) == 1 for event in events}
        if named.intersection(one.subjects) and named.intersection(other.subjects):
            return True
    return False


def _meet(rulebook: Rulebook, one: set[Term], other: set[Term]) -> bool:
    """One bans what the other grants, or both change one fact or answer one question in the same kind of step."""
    opposite = {"bans": "grants", "grants": "bans"}
    # Events that keep the same books do so by the same rules.
    books = {fn("sets", fact.name) for fact in rulebook.facts.values() if fact.fixed}
    touches = (each for each in map(as_fn, one) if each.args[0] not in books)
    return any(Fn(opposite.get(each.name, each.name), each.args) in other for each in touches)
