"""What is owed and what is in force in a position, with no step in question."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from validator.core.results import Citation, Pending
from validator.logic.terms import Fn, Term, as_fn, as_str, fn, has_stand_in
from validator.referee.log import lasting
from validator.solver.inquiry import Inquiry, Outlook
from validator.solver.program import Program
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.wording import Wording, sentence

SHOWN = ("owed/4", "owes/2", "in_force/3", "holds/2")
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

    def text(self, wording: Wording) -> str:
        return f"{wording.say(self.what)}, {self.end(wording)}"


class Observation(NamedTuple):
    duties: tuple[Duty, ...]
    in_force: tuple[InForce, ...]
    leftovers: tuple[Citation, ...]

    @property
    def pending(self) -> tuple[Pending, ...]:
        return tuple(task for duty in self.duties for task in duty.tasks)


def observe(position: Position, topic: Topic, *occasions: str) -> Observation:
    """Remembered on the position until a fact changes."""
    if position.observation is None:
        shown = (*SHOWN, "leftover/2") if "checking" in occasions else SHOWN
        goals = ("value", *(signature.partition("/")[0] for signature in shown))
        inquiry = Inquiry(Program(position, Topic(frozenset(occasions), whole=topic.whole), goals=goals), shown)
        position.observation = observation_of(inquiry, inquiry.outlook())
    return position.observation


def observation_of(inquiry: Inquiry, outlook: Outlook) -> Observation:
    ends: dict[tuple[Term, Term], list[Term]] = defaultdict(list)
    for atom in outlook.maybe("in_force"):
        if not has_stand_in(atom.args[1]):
            ends[atom.args[0], atom.args[1]].append(atom.args[2])
    in_force = tuple(
        InForce(as_str(clause), what, tuple(until), fn("holds", clause, what) in outlook.certain)
        for (clause, what), until in ends.items()
    )
    duties = tuple(_duty(atom, inquiry, outlook) for atom in outlook.maybe("owes"))
    wording = Wording(inquiry.program.position)
    stale = (atom.args for atom in outlook.surely("leftover"))
    leftovers = tuple(Citation(clause=as_str(clause), message=wording.sentence(why)) for clause, why in stale)
    return Observation(duties, _with_guesses_merged(in_force), leftovers)


def _with_guesses_merged(in_force: tuple[InForce, ...]) -> tuple[InForce, ...]:
    """An unknown holder makes one "perhaps" for every name. Tell it once."""
    groups: dict[object, list[InForce]] = defaultdict(list)
    for each in in_force:
        what = as_fn(each.what)
        groups[each if each.certain else (each.clause, what.name, len(what.args))].append(each)
    merged = []
    for group in groups.values():
        if len(group) > _MOST_GUESSES_TOLD:
            columns = zip(*(as_fn(each.what).args for each in group), strict=True)
            common = tuple(column[0] if len(set(column)) == 1 else Fn("not_known") for column in columns)
            group = [group[0]._replace(what=Fn(as_fn(group[0].what).name, common))]
        merged += group
    return tuple(merged)


def _duty(owes: Fn, inquiry: Inquiry, outlook: Outlook) -> Duty:
    wording = Wording(inquiry.program.position)
    clause, phase = as_str(owes.args[0]), as_fn(owes.args[1]).name
    atoms = [atom for atom in outlook.maybe("owed") if (atom.args[0], atom.args[3]) == owes.args]
    doubtful = sorted((atom for atom in atoms if atom not in outlook.certain), key=has_stand_in)
    tasks = []
    for atom in [*(atom for atom in atoms if atom in outlook.certain), *doubtful[:_MOST_GUESSES_TOLD]]:
        who, text, certain = atom.args[1], wording.say(atom.args[2]), atom in outlook.certain
        message = sentence(text if certain else f"perhaps: {text}")
        by = who if isinstance(who, str) else None
        tasks.append(Pending(clause=clause, message=message, by=by, phase=phase, certain=certain))
    certain = owes in outlook.certain
    hinges = [] if certain else lasting(inquiry.either_way(inquiry.literal(owes)))
    return Duty(clause, phase, certain, tuple(tasks), tuple(hinges))
