"""What an audit searches: each chosen scene alone, then with each that it can meet, then what is still unheard."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from validator.consistency.inspection import Report, Task
from validator.logic.terms import Term, fn
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook, natural_order
from validator.search.meetings import ANY_FACT, Meeting
from validator.search.outline import changed_words, written
from validator.search.scenes import Scene, events_of, modules_of, scene_of, serving, single_scenes

_MOST_SAMPLES = 8
_LARGEST_GROUP = 4  # scenes that are searched together, for a clause that may need them all

Pair = tuple[Scene, Scene]


def changed_scenes(rulebook: Rulebook, plain: Rulebook | None) -> list[Scene]:
    """Those whose rules or declarations are not the plain game's."""

    def is_changed(module: Module) -> bool:
        old = plain.modules.get(module.name) if plain else None
        return old is None or (old is not module and _content(old) != _content(module))

    def concerns(module: Module, scene: Scene) -> bool:
        """A file that replaces clauses of some events is loaded everywhere, and changes only those."""
        owners = [events_of(rulebook, clause.id) for clause in module.clauses] or [frozenset(module.events)]
        return any(not events or not events.isdisjoint(scene.subjects) for events in owners)

    changed = set(filter(is_changed, rulebook.modules.values()))
    # A file with no rules brings declarations, which any rule may rest on.
    declared = {
        head.partition("(")[0]
        for module in changed
        for section in ("facts", "actions", "types", "readings")
        for head in (module.declared.get(section) or () if not module.events else ())
    }
    found = []
    for scene in single_scenes(rulebook) if changed else ():
        loaded = modules_of(rulebook, scene)
        if (
            changed.intersection(serving(rulebook, scene.subjects))
            or any(module.name in scene.modules or concerns(module, scene) for module in changed.intersection(loaded))
            or any(_reads(rulebook, module, declared) for module in loaded if module not in changed)
        ):
            found.append(scene)
    return found


def _content(module: Module) -> object:
    return [each.text for each in written(module)], [clause.id for clause in module.clauses], module.declared


def _reads(rulebook: Rulebook, module: Module, declared: set[str]) -> bool:
    facts = (rulebook.facts[name] for name in module.words & rulebook.facts.keys())
    return not declared.isdisjoint(module.words) or any(fact.type.name in declared for fact in facts)


def next_sample(report: Report) -> Iterator[Task]:
    """A narrow world is sampled again while some clause has not been heard."""
    task = report.task
    unheard = frozenset(fn("heard", clause) for clause in _unheard([report]))
    if unheard and task.is_single and task.sample + 1 < min(report.samples, _MOST_SAMPLES):
        known = (task.known or frozenset()) | report.considered
        yield replace(task, sample=task.sample + 1, known=known, again=unheard)


class Plan:
    """Only for the `thorough` scenes are faint meetings searched, and duties that another scene may hinder."""

    def __init__(
        self, rulebook: Rulebook, chosen: Sequence[Scene], met: Iterable[Meeting], thorough: Collection[Scene]
    ) -> None:
        self._rulebook, self.chosen, self._thorough = rulebook, chosen, thorough
        self._met: dict[Pair, list[Meeting]] = defaultdict(list)
        for each in met:
            if each.hearer in chosen or each.source in chosen:
                one, other = sorted((each.hearer, each.source), key=lambda scene: natural_order(_name(scene)))
                self._met[one, other].append(each)
        self._met = dict(sorted(self._met.items(), key=lambda item: list(map(_name, item[0]))))
        self._pairs = {
            pair
            for pair, each in self._met.items()
            if not all(meeting.faint for meeting in each) or any(scene in thorough for scene in pair)
        }
        self._begun: set[Pair] = set()

    def joined(self, scenes: Iterable[Scene]) -> Scene:
        events, modules = (
            set[str]().union(*each) for each in zip(*((s.subjects, s.modules) for s in scenes), strict=True)
        )
        return scene_of(self._rulebook, events, modules)

    def pairs(self, *, wanted: bool = True) -> list[Scene]:
        return [self.joined(pair) for pair in self._met if (pair in self._pairs) == wanted]

    def needs(self, scene: Scene, clause: str) -> set[Scene]:
        """The other scenes that might let a clause apply."""
        met = (each for meetings in self._met.values() for each in meetings)
        return {each.source for each in met if each.hearer == scene and each.clause in (None, clause)}

    def rounds(self, first: Task, reports: Sequence[Report]) -> Iterator[list[Task]]:
        """`first` has the options of all tasks. Each round's reports must be in `reports` before the next is asked."""
        yield [replace(first, scene=scene) for scene in self.chosen]
        unheard = _unheard(reports)
        for pair, met in self._met.items():
            self._pairs.update([pair] if any(each.clause in unheard for each in met) else [])
        met = [each for pair in self._met if pair in self._pairs for each in self._met[pair]]
        # A scene that relies on a chosen one may be stuck because of it. Of the others, only the flaws must be known.
        relying = {each.hearer for each in met if each.clause is None}
        partners = {scene for each in met for scene in (each.hearer, each.source)}.difference(self.chosen)
        yield [
            replace(first, scene=scene, glance=True, disputed=self._changed_by(scene))
            if scene not in relying
            else replace(first, scene=scene)
            for scene in partners
        ]
        yield list(self.ready_pairs(reports))
        looks = [each for each in reports if each.task.known is None and each.task.scene in self.chosen]
        yield list(self._groups(sorted(looks, key=lambda each: _name(each.task.scene)), _unheard(reports)))

    def ready_pairs(self, reports: Sequence[Report], busy: Collection[Scene] = ()) -> Iterator[Task]:
        """Each pair once, as soon as both of its scenes have been searched alone."""
        looks = {each.task.scene: each for each in reports if each.task.known is None and each.task.scene not in busy}
        for pair, met in self._met.items():
            if pair in self._pairs and pair not in self._begun and looks.keys() >= set(pair):
                self._begun.add(pair)
                unheard = _unheard([each for each in reports if each.task.is_single and each.task.scene in pair])
                yield self._together(looks[pair[0]], looks[pair[1]], met, unheard)

    def _together(self, first: Report, second: Report, met: Sequence[Meeting], unheard: set[str]) -> Task:
        known = first.considered | second.considered
        thorough = first.task.scene in self._thorough or second.task.scene in self._thorough
        again: set[Term] = {fn("duty", each.hinders) for each in met if each.hinders and thorough}
        disputed = {each.rivals_on for each in met if each.rivals_on}
        again |= {fn("heard", each.clause) for each in met if each.clause and each.clause in unheard}
        # A duty that cannot be met anyway is the scene's own finding.
        again -= {goal for report in (first, second) for goal, _ in report.findings.values()}
        impasses = []
        for report in (first, second):
            if any(each.hearer == report.task.scene and each.clause is None for each in met):
                again |= {fn("heard", clause) for clause in unheard & report.own}
                again |= {each.promise for each in report.impasses}
                impasses += report.impasses
                disputed.update(self._changed_by(report.task.scene))
                known -= report.ruled_out
        return replace(
            first.task,
            scene=self.joined([first.task.scene, second.task.scene]),
            tight=bool(first.samples or second.samples),
            known=frozenset(known),
            again=frozenset(again),
            impasses=tuple(impasses),
            trails=tuple((first.trails | second.trails).items()),
            glance=False,
            disputed=None if ANY_FACT in disputed else tuple(sorted(disputed)),
            is_single=False,
        )

    def _changed_by(self, scene: Scene) -> tuple[str, ...]:
        rulebook = self._rulebook
        own = [*serving(rulebook, scene.subjects), *(rulebook.modules[name] for name in scene.modules)]
        return tuple(sorted({word for module in own for word in changed_words(module) & rulebook.facts.keys()}))

    def _groups(self, looks: Sequence[Report], unheard: set[str]) -> Iterator[Task]:
        for report in (each for each in looks if not each.inexact):
            groups: dict[Scene, set[Term]] = defaultdict(set)
            for clause in sorted(unheard & report.own):
                if 1 < len(needs := self.needs(report.task.scene, clause)) < _LARGEST_GROUP:
                    groups[self.joined([report.task.scene, *needs])].add(fn("heard", clause))
            for scene, again in groups.items():
                yield replace(
                    report.task,
                    scene=scene,
                    known=frozenset(),
                    again=frozenset(again),
                    flaws=False,
                    disputed=(),
                    is_single=False,
                )


def _name(scene: Scene) -> str:
    return (*scene.subjects, *scene.modules)[0]


def _unheard(reports: Sequence[Report]) -> set[str]:
    missed = {clause for each in reports for clause, off in each.unheard if not off and clause in each.own}
    return missed - {clause for each in reports for clause, off in each.heard if not off}
