"""Comparing two rule sets: for each clause on which they rule differently, a position that shows it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from validator.consistency.diff_changes import RuleSet, redeclarations, touched_clauses
from validator.consistency.diff_replay import confirm
from validator.consistency.diff_results import Difference, DiffResult
from validator.consistency.diff_shadow import STANDING, shadowed_search
from validator.consistency.results import Unsettled
from validator.core.errors import InputError
from validator.logic.terms import Fn, as_fn, as_str
from validator.rulebook.rulebook import KERNEL, Rulebook, natural_order
from validator.search.goals import Goal
from validator.search.meetings import meetings
from validator.search.scenes import Scene, events_of, scene_of, single_scenes
from validator.search.search import MAX_STEPS, Search
from validator.state.reading import read_reading
from validator.state.values import BadValueError

SPARE_NAMES = 2  # of each type, besides those that the rules mention
_STEPS_BEFORE_A_PROOF = 6
_MOST_NEIGHBOURS = 2  # that are searched all together
_MOST_ATTEMPTS = 3  # at a witness that the referee confirms


def diff_rulebooks(
    old: Rulebook,
    new: Rulebook,
    *,
    old_readings: Mapping[str, str] | None = None,
    new_readings: Mapping[str, str] | None = None,
    max_steps: int = MAX_STEPS,
) -> DiffResult:
    """Compare two rule sets, in this process and without a time limit."""
    if max_steps < 1:
        raise InputError("the search needs at least one step")
    comparison = _Comparison(_rule_set(old, old_readings), _rule_set(new, new_readings), max_steps)
    homes = touched_clauses(comparison.old, comparison.new)
    touched = sorted(homes, key=natural_order)
    groups: dict[tuple[Scene, ...], list[str]] = defaultdict(list)
    for clause in touched:
        groups[_scenes(clause, homes[clause], (old, new))].append(clause)
    for scenes, clauses in groups.items():
        comparison.search(scenes, clauses)
        # An event's id stands for the rules that its clauses share, so a difference in one of those accounts for it.
        told = set(clauses).intersection(event for each in comparison.found for event in events_of(old, each))
        for event in told.difference(comparison.found):
            touched.remove(event)
            comparison.doubts.pop(event, None)
        comparison.search_with_neighbours(scenes, [each for each in clauses if each not in told])
    found, doubts = comparison.found, comparison.doubts
    unsettled = [
        Unsettled(clauses=(c,), message=doubts[c])
        for c in sorted(doubts.keys() - found.keys())
        if c in homes or not found
    ]
    for verb, cited in redeclarations(old, new):
        unsettled.append(Unsettled(clauses=cited, message=f"The action {verb} has other phases or slots."))
    return DiffResult(
        game=old.game,
        differences=tuple(found[clause] for clause in sorted(found, key=natural_order)),
        alike=tuple(clause for clause in touched if clause not in found and clause not in doubts),
        unsettled=tuple(unsettled),
        max_steps=max_steps,
        spare_names=SPARE_NAMES,
    )


def _rule_set(rulebook: Rulebook, readings: Mapping[str, str] | None) -> RuleSet:
    chosen: dict[str, str] = {}
    for name, choice in (readings or {}).items():
        try:
            chosen.update([read_reading(name, choice, rulebook)])
        except BadValueError as error:
            raise InputError(f"reading {name}: {error}".replace("unknown key", "there is no reading")) from None
    return RuleSet(rulebook, chosen)


def _scenes(clause: str, homes: set[str], rulebooks: Sequence[Rulebook]) -> tuple[Scene, ...]:
    """The scene of the clause's events. If it has none: each scene that may use it, the likeliest first."""
    events: set[str] = set()
    own = [book.modules[book.clauses[clause].module] for book in rulebooks if clause in book.clauses]
    for rulebook in rulebooks:
        events |= events_of(rulebook, clause)
        events.update(event for module in own if not module.events for event in module.strings & rulebook.events.keys())
    loose = tuple(sorted({module.name for module in own if not module.events}))
    if events:
        return (Scene(tuple(sorted(events, key=natural_order)), loose),)
    words = frozenset().union(*(module.words for module in own))
    likeness: dict[Scene, tuple[bool, int]] = {}
    for module in (module for rulebook in rulebooks for module in rulebook.modules.values()):
        folder = module.name.partition("/")[0]
        uses_it = module.name in homes or any(f"{folder}/{need}" in homes for need in module.declared.get("needs", ()))
        if uses_it and folder != KERNEL and (module.events or module.declared.get("actions")):
            scene = Scene(module.events, loose if module.events else (module.name, *loose))
            likeness[scene] = not module.events, len(words & module.words)
    return tuple(sorted(likeness, key=likeness.__getitem__, reverse=True)) or (Scene((), loose),)


class _Comparison:
    def __init__(self, old: RuleSet, new: RuleSet, max_steps: int) -> None:
        self.old, self.new, self.max_steps = old, new, max_steps
        self.found: dict[str, Difference] = {}
        self.doubts: dict[str, str] = {}

    def search(self, scenes: Sequence[Scene], clauses: Sequence[str]) -> None:
        """A position may be within reach of only one side's runs, so each leads in turn. Small boards come first."""
        new_leads, old_leads = (self.new, self.old), (self.old, self.new)
        rounds = ((new_leads, 1), (old_leads, SPARE_NAMES), (new_leads, SPARE_NAMES))
        for ((lead, other), spare), scene in product(rounds, scenes):
            rulebook = lead.rulebook
            plays_there = rulebook.events.keys() & scene.events or (not scene.events and scene.modules)
            sought = [clause for clause in clauses if clause not in self.found]
            if spare == SPARE_NAMES and sought == clauses and not self.found:
                # The change may show only in the name of a clause that passes it on.
                sought += [c for c in rulebook.clauses if c not in clauses and not c.startswith(f"{KERNEL}.")]
            # Where there are too many kinds of unit for one board, they are tried a few at a time.
            sample, samples = 0, int(bool(plays_there))
            while sample < samples and any(clause not in self.found for clause in clauses):
                search = shadowed_search(lead, other, scene, sought, spare, sample)
                self._follow(lead, search)
                for clause in clauses if search.world.inexact else ():
                    sampled = ", ".join(search.world.inexact)
                    self.doubts.setdefault(clause, f"No difference was found, but only on samples of: {sampled}.")
                sample, samples = sample + 1, search.world.samples

    def search_with_neighbours(self, scenes: Sequence[Scene], clauses: Sequence[str]) -> None:
        """A clause may differ only where the events that its rules hear of are under way: each, and then all."""
        sought = [clause for clause in clauses if clause not in self.found]
        if not sought or len(scenes) > 1:
            return
        (scene,) = scenes
        neighbours: set[str] = set()
        for rulebook in {side.rulebook for side in (self.old, self.new)}:
            own = [each for each in single_scenes(rulebook) if set(each.subjects) & set(scene.events)]
            met = (each for each in meetings(rulebook, own) if each.hearer in own and each.clause in (None, *sought))
            there = scene_of(rulebook, rulebook.events.keys() & scene.events).events
            neighbours.update(event for each in met for event in each.source.subjects[:1] if event not in there)
        events = sorted(neighbours, key=natural_order)
        groups = [[event] for event in events] + [events] * (1 < len(events) <= _MOST_NEIGHBOURS)
        for group in groups:
            if sought := [clause for clause in sought if clause not in self.found]:
                self.search([Scene((*scene.events, *group), scene.modules)], sought)
        for clause in sought if len(events) > _MOST_NEIGHBOURS else ():
            self.doubts.setdefault(clause, f"It was searched with each of {', '.join(events)}, but not with all.")

    def _follow(self, lead: RuleSet, search: Search) -> None:
        atoms = [atom for atom in search.atoms("audit_goal") if as_fn(atom.args[0]).name == "differs"]
        goals = search.conceivable([Goal(atom) for atom in atoms])
        goals += search.undecided
        pursuit = search.pursuit(goal.atom for goal in goals)
        while goals and pursuit.steps < self.max_steps:
            pursuit.deepen()
            for hit in list(pursuit.hits(goals, last_chance=pursuit.steps == self.max_steps)):
                clause = _clause(hit.goal)
                if not self._is_open(hit.goal):
                    continue
                witnesses = pursuit.run(hit).witnesses(search.readings)
                if difference := confirm(clause, witnesses, lead, self.old, self.new):
                    self.found[clause] = difference
                hit.goal.attempts += 1
                self.doubts[clause] = "The search found a difference, but a replay did not show it."
            goals = [goal for goal in goals if self._is_open(goal) and goal.attempts < _MOST_ATTEMPTS]
            if pursuit.steps == min(_STEPS_BEFORE_A_PROOF, self.max_steps):
                proved = list(search.proved_unreachable(goals, restless=True))
                goals = [goal for goal in goals if goal not in proved]
        searched = pursuit.exhaustive_steps
        for goal in goals:
            self.doubts.setdefault(_clause(goal), f"No run of up to {searched} steps differs, but a longer one might.")

    def _is_open(self, goal: Goal) -> bool:
        """A step that is judged differently says more than a line of the agenda, and replaces it."""
        found = self.found.get(_clause(goal))
        return found is None or not (found.turn.steps or _is_standing(goal))


def _clause(goal: Goal) -> str:
    return as_str(as_fn(goal.atom.args[0]).args[0])


def _is_standing(goal: Goal) -> bool:
    return as_fn(goal.atom.args[0]).args[1] == Fn(STANDING)
