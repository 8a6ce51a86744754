"""What is owed and what is in force in a position, with no step in question."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple
from weakref import WeakKeyDictionary

from validator.core.results import Citation, Effect, Pending
from validator.logic.terms import Fn, Term, as_fn, as_str, fn, has_stand_in
from validator.referee.log import Log, lasting
from validator.rulebook.vocabulary import STANDING, names_of
from validator.solver.inquiry import Inquiry, Outlook
from validator.solver.program import Program
from validator.solver.selection import Topic
from validator.state.position import Position, Version
from validator.state.wording import Reason, Wording

_OBSERVED: WeakKeyDictionary[Version, tuple[object, Observation]] = WeakKeyDictionary()  # each with its basis
_MOST_GUESSES_TOLD = 3


class Duty(NamedTuple):
    """All that one clause demands by the end of one phase."""

    clause: str
    phase: str
    certain: bool
    tasks: tuple[Pending, ...]
    hinges: tuple[str, ...]


class InForce(NamedTuple):
    clause: str
    what: Term
    until: tuple[Term, ...]  # more than one if its end is not known
    certain: bool

    def end(self, wording: Wording) -> str:
        return wording.say(self.until[0]) if len(self.until) == 1 else "until a time that depends on missing facts"

    def reason(self, wording: Wording) -> Reason:
        text, name, arguments = wording.reason(self.what)
        until = wording.data(self.until[0]) if len(self.until) == 1 else None
        return Reason(f"{text}, {self.end(wording)}", name, {"until": until, **arguments})


class Observation(NamedTuple):
    duties: tuple[Duty, ...]
    in_force: tuple[InForce, ...]
    remaining: frozenset[tuple[Term, ...]]  # each clause with what may be in force, or is dormant
    leftovers: tuple[Citation, ...]

    @property
    def pending(self) -> tuple[Pending, ...]:
        return tuple(task for duty in self.duties for task in duty.tasks)


def observe(position: Position, topic: Topic, *occasions: str, earlier: Position | None = None) -> Observation:
    """Remembered until a fact changes. That of an `earlier` position is kept if nothing that it read has changed."""
    if position.version not in _OBSERVED:
        shown = (*STANDING, "leftover/2") if "checking" in occasions else STANDING
        program = Program(position, Topic(frozenset(occasions), whole=topic.whole), goals=names_of(shown))
        basis = (program.text(shown), program.facts.opened, position.too_late, position.dated)
        known = _OBSERVED.get(earlier.version) if earlier else None
        if not known or known[0] != basis:
            inquiry = Inquiry(program, shown)
            known = basis, _observation_of(inquiry, inquiry.outlook())
        _OBSERVED[position.version] = known
    return _OBSERVED[position.version][1]


def tell_news(before: Position, after: Position, topic: Topic, log: Log) -> None:
    """Log the rights, bans and duties that are new, and those that have surely gone."""
    old, new, wording = observe(before, topic), observe(after, topic, earlier=before), Wording(after)
    held = {(each.clause, each.what): each for each in old.in_force}
    guessed = {each.clause for each in old.in_force if not each.certain}
    for each in new.in_force:
        earlier = held.get((each.clause, each.what))
        confirmed = each.certain and not (earlier and earlier.certain)
        if confirmed or (earlier is None and each.clause not in guessed):
            log.effect(each.clause, each.reason(wording), certain=each.certain)
            log.applied.update([each.clause] if each.certain and not log.tentative else [])
    if not log.tentative:
        log.applied.update(task.clause for task in new.pending if task.certain and task not in old.pending)
        gone = (each for key, each in held.items() if each.certain and key not in new.remaining)
        log.lapsed += (wording.reason(each.what).cited(Effect, each.clause, phase=log.phase) for each in gone)


def _observation_of(inquiry: Inquiry, outlook: Outlook) -> Observation:
    ends: dict[tuple[Term, Term], list[Term]] = defaultdict(list)
    for atom in outlook.maybe("in_force"):
        if not has_stand_in(atom.args[1]):
            ends[atom.args[0], atom.args[1]].append(atom.args[2])
    in_force = tuple(
        InForce(as_str(clause), what, tuple(until), fn("holds", clause, what) in outlook.certain)
        for (clause, what), until in ends.items()
    )
    duties = tuple(_duty(atom, inquiry, outlook) for atom in outlook.maybe("owes"))
    position = inquiry.program.position
    remaining = frozenset(atom.args for atom in (*outlook.maybe("holds"), *outlook.maybe("dormant")))
    leftovers = Wording(position).citations(outlook.surely("leftover"))
    return Observation(duties, _with_guesses_merged(in_force, position), remaining, leftovers)


def _with_guesses_merged(in_force: tuple[InForce, ...], position: Position) -> tuple[InForce, ...]:
    """An unknown holder makes one "perhaps" for every name. Tell it once."""
    groups: dict[object, list[InForce]] = defaultdict(list)
    for each in in_force:
        what = as_fn(each.what)
        groups[each if each.certain else (each.clause, what.name, len(what.args))].append(each)
    merged = []
    for group in groups.values():
        if len(group) > _MOST_GUESSES_TOLD:
            columns = zip(*(as_fn(each.what).args for each in group), strict=True)
            common = tuple(_any_of(tuple(dict.fromkeys(column)), position) for column in columns)
            group = [group[0]._replace(what=Fn(as_fn(group[0].what).name, common))]
        merged += group
    return tuple(merged)


def _any_of(values: tuple[Term, ...], position: Position) -> Term:
    for type_name in position.rulebook.vocabularies if len(values) > _MOST_GUESSES_TOLD else ():
        if set(values) <= set(position.names.all(type_name)):
            return fn("some", Fn(type_name))
    return Fn("either", values) if len(values) > 1 else values[0]


def _duty(owes: Fn, inquiry: Inquiry, outlook: Outlook) -> Duty:
    wording = Wording(inquiry.program.position)
    clause, phase = as_str(owes.args[0]), as_fn(owes.args[1]).name
    atoms = [atom for atom in outlook.maybe("owed") if (atom.args[0], atom.args[3]) == owes.args]
    doubtful = sorted((atom for atom in atoms if atom not in outlook.certain), key=has_stand_in)
    tasks = []
    for atom in [*(atom for atom in atoms if atom in outlook.certain), *doubtful[:_MOST_GUESSES_TOLD]]:
        by, certain = atom.args[1] if isinstance(atom.args[1], str) else None, atom in outlook.certain
        task = wording.reason(atom.args[2]).perhaps(unless=certain)
        tasks.append(task.cited(Pending, clause, by=by, phase=phase, certain=certain))
    certain = owes in outlook.certain
    hinges = [] if certain else lasting(inquiry.either_way(inquiry.literal(owes)))
    return Duty(clause, phase, certain, tuple(tasks), tuple(hinges))
