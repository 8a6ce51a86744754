"""The dice that a step leaves out, and the solver's answer for every way in which they can fall."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Any

from validator.core.errors import InputError, RuleError
from validator.logic.terms import Fn, Term, as_fn, as_int, asp, fn, has_stand_in
from validator.referee.log import Log
from validator.referee.referee import Referee
from validator.rulebook.declarations import Slot
from validator.rulebook.vocabulary import ANSWER, OFFERS, REASONS
from validator.solver.facts import pool
from validator.solver.inquiry import Hinge, Inquiry, Outlook
from validator.solver.program import Program
from validator.state.steps import SlotValue, Step

MAX_CASTS = 2000
_ABOUT_DICE = ("face/2", "needless/1", *OFFERS)
_SHOWN = (
    *(*ANSWER, *REASONS, "upshot/1"),
    *("series/2", "series_ends/1", "repeats_with/1", "repeats_with/2", "repeats_with/3"),
)


@dataclass(frozen=True)
class Die:
    """A slot, or one place in a sequence, whose faces are all equally likely."""

    slot: Slot
    place: int | None
    faces: tuple[Term, ...]

    def atom(self, face: Term) -> Fn:
        return fn("given", Fn(self.slot.name), *([self.place] if self.place else []), face)


@dataclass(frozen=True)
class Cast:
    """One fall of the dice: the step as it would be written, and what the rules make of it."""

    step: Step
    inquiry: Inquiry
    given: tuple[int, ...]
    outlook: Outlook

    def sure(self, name: str) -> bool:
        """Whether no unknown fact bears on this predicate."""
        return self.outlook.maybe(name) == self.outlook.surely(name)

    def hinges(self, name: str) -> list[Hinge]:
        doubtful = [atom for atom in self.outlook.maybe(name) if atom not in self.outlook.certain]
        return [hinge for atom in doubtful for hinge in self.inquiry.either_way(self.inquiry.literal(atom), self.given)]


class UnknownFacesError(Exception):
    """What a die can show depends on facts that are missing."""

    def __init__(self, hinges: Sequence[Hinge]) -> None:
        super().__init__(hinges)
        self.hinges = hinges


def _inquiry(referee: Referee, step: Step, shown: Sequence[str], additions: Sequence[str] = ()) -> Inquiry:
    position, topic, question = referee.prepare(step, Log(referee.caveats))
    lines = [*question, "claim_optional.", *additions]
    return Inquiry(Program(position, topic.including("odds"), lines), shown)


def dice_of(referee: Referee, step: Step) -> list[Die]:
    """The dice to roll. Where one is part of the step's term, the others belong to what comes after it."""
    slots = [slot for slot in step.action.slots.values() if slot.die and slot.name not in step.values]
    if own := [slot for slot in slots if slot.name in step.action.term]:
        events = tuple(referee.position.rulebook.events)
        return [Die(slot, None, events if slot.type.kind == "event" else slot.type.values) for slot in own]
    if not slots:
        return []
    inquiry = _inquiry(referee, step, _ABOUT_DICE)
    outlook = inquiry.outlook()
    dice = []
    for slot in (each for each in slots if fn("needless", Fn(each.name)) not in outlook.certain):
        atoms = _offers(outlook, step, slot)
        if doubtful := [atom for atom in atoms if atom not in outlook.certain]:
            raise UnknownFacesError(inquiry.either_way(inquiry.literal(doubtful[0])))
        dice += _dice_in(slot, atoms, step)
    return dice


def _offers(outlook: Outlook, step: Step, slot: Slot) -> list[Fn]:
    """What the rules say of a die's faces: by name, or else as the pool or the range of its slot."""
    name = Fn(slot.name)
    offers = [a for a in (*outlook.maybe("pool"), *outlook.maybe("range")) if a.args[1:3] == (step.term, name)]
    return [atom for atom in outlook.maybe("face") if atom.args[0] == name] or offers


def _dice_in(slot: Slot, offers: Sequence[Fn], step: Step) -> list[Die]:
    def faces(place: int | None) -> tuple[Term, ...]:
        found: list[Term] = []
        for atom in offers:
            if atom.name != "range":
                found += [] if has_stand_in(atom) else [atom.args[-1]]
            elif len(atom.args) == 5 or atom.args[3] == place:
                found += range(as_int(atom.args[-2]), as_int(atom.args[-1]) + 1)
        return tuple(dict.fromkeys(found)) or (() if slot.type.sampled else slot.type.values)

    keyed = sorted({atom.args[3] for atom in offers if len(atom.args) == 6}, key=asp)
    places = [None] if slot.shape == "one" else range(1, (slot.length or len(keyed)) + 1)
    dice = [Die(slot, place, faces(place)) for place in places]
    if slot.shape not in ("one", "sequence") or not dice or not all(die.faces for die in dice):
        raise InputError(step.problem(f"there is nothing to roll for `{slot.name}` here, so the step must give it"))
    return dice


def casts(referee: Referee, step: Step, dice: Sequence[Die]) -> Iterator[Cast]:
    """Every fall of the dice. They share one grounding, unless they change the step's term."""
    if prod(len(die.faces) for die in dice) > MAX_CASTS:
        raise InputError(step.problem(f"these dice fall in more than {MAX_CASTS} ways: give some of them"))
    falls = product(*(die.faces for die in dice))
    if any(die.slot.name in step.action.term for die in dice):
        for fall in falls:
            yield from casts(referee, _rolled(step, dice, fall), ())
        return
    choices = [f"1 {{ {'; '.join(asp(die.atom(face)) for face in die.faces)} }} 1." for die in dice]
    mentions = [f"mentions({pool(Fn(die.slot.name) for die in dice)})."] if dice else []
    inquiry = _inquiry(referee, step, _SHOWN, [*choices, *mentions])
    for fall in falls:
        given = tuple(inquiry.literal(die.atom(face)) for die, face in zip(dice, fall, strict=True))
        yield Cast(_rolled(step, dice, fall), inquiry, given, inquiry.outlook(*given))


def _rolled(step: Step, dice: Sequence[Die], fall: Sequence[Term]) -> Step:
    rolled: dict[str, Any] = {}
    for die, face in zip(dice, fall, strict=True):
        rolled[die.slot.name] = [*rolled.get(die.slot.name, ()), face] if die.place else face
    return replace(step, values={**step.values, **rolled})


def repetition(cast: Cast) -> Mapping[str, SlotValue] | None:
    """The slots of the step that the rules say comes next, if they name one."""
    atoms = cast.outlook.surely("repeats_with")
    if not atoms:
        return None
    values: dict[str, Any] = {name: cast.step.values[name] for name in cast.step.action.term}
    places = Counter(atom.args[:-1] for atom in atoms if len(atom.args) > 1)
    if twice := [place for place, count in places.items() if count > 1]:
        raise RuleError(f"repeats_with gives two values for {', '.join(map(asp, twice[0]))}")
    for atom in sorted(atoms, key=lambda atom: len(atom.args)):
        name, rest = as_fn(atom.args[0]).name, atom.args[1:]
        if len(rest) == 1:
            values[name] = rest[0]
        else:
            values.setdefault(name, {}).update([rest] if rest else [])
    return values
