"""Every way in which a line fits an action's wording."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from string import ascii_lowercase
from typing import Any, NamedTuple

from validator.rulebook.declarations import Action, Slot
from validator.state.order_tokens import Token, tokens_of
from validator.state.order_wording import Form, form_of, stem
from validator.turns.orders.values import LEFT_OUT, Found, Values

# Words that carry no meaning here: they may be left out, or put in before a word of the wording.
FILLERS = frozenset(map(stem, ("the", "a", "an", "its", "their", "of")))
_MAY_BE_LEFT_OUT = FILLERS | set(ascii_lowercase)  # a lone letter is a unit, as in `50d`, or a possessive
_PAUSES = (":", ",")
# What may stand for a word of a wording, unless that wording has it too.
_STAND_INS = {"on": "against to vs versus", "against": "vs versus", "for": "toward"}

Element = Token | Slot


class Match(NamedTuple):
    slots: Mapping[str, Any]
    end: int = 0
    loose: int = 0
    faults: tuple[str, ...] = ()

    def taking(self, slot: Slot, found: Found) -> Match:
        slots = {**self.slots, slot.name: found.value}
        return Match(slots, found.end, self.loose + found.loose, self.faults + found.faults)


@cache
def _variants(action: Action) -> list[list[Element]]:
    """The wording with and without each of its optional parts."""
    choices = []
    for part in form_of(action).parts:
        elements = [e for piece in part.pieces for e in (tokens_of(piece) if isinstance(piece, str) else [piece])]
        choices.append([elements, []] if part.optional else [elements])
    return [[element for part in chosen for element in part] for chosen in product(*choices)]


@cache
def _alike(word: str, action: Action) -> set[str]:
    own = {stem(each) for part in form_of(action).parts for each in part.words}
    return {word} | set(map(stem, _STAND_INS.get(word, "").split())) - own


class Matcher:
    def __init__(self, values: Values, action: Action) -> None:
        self._values = values
        self._action = action
        self._form: Form = form_of(action)

    def matches(self) -> Iterator[Match]:
        present = {token.text for token in self._values.tokens} | _MAY_BE_LEFT_OUT
        present |= {word for word in _STAND_INS if not present.isdisjoint(_alike(word, self._action))}
        for elements in _variants(self._action):
            if all(each.text in present for each in elements if isinstance(each, Token) and each.kind == "word"):
                for match in self._sequence(elements, Match({})):
                    slots = {name: value for name, value in match.slots.items() if value is not LEFT_OUT}
                    yield match._replace(slots=slots)

    def _sequence(self, elements: list[Element], match: Match, *, after_colon: bool = False) -> Iterator[Match]:
        self._values.spend()
        if len(match.faults) > 2:
            return
        if not elements:
            yield from self._tail(match)
            return
        first, rest = elements[0], elements[1:]
        if isinstance(first, Token):
            # Without its colon, any sentence that starts with "note" would be an order.
            needed = bool(rest) and isinstance(rest[0], Slot) and rest[0].type.kind == "text"
            for end in self._past(first, match.end, needed=needed):
                yield from self._sequence(rest, match._replace(end=end), after_colon=first.text == ":")
            return
        start = match.end if after_colon or not match.end else self._values.past(match.end, ":")
        if rest:
            for found in self._value(first, start):
                yield from self._sequence(rest, match.taking(first, found))
        else:
            yield from self._last(first, start, match, plain=False)

    def _past(self, expected: Token, at: int, *, needed: bool) -> set[int]:
        """Where the line may go on after one token of the wording."""
        values = self._values
        if expected.kind == "mark":
            ends = {values.past(at, expected.text, *((*_PAUSES, "-", "\u2013") if expected.text in _PAUSES else ()))}
            if values.text(at) == "-" and values.text(at + 1) == ">":
                ends.add(at + 2)
            return ends - {at} if needed else ends | {at}
        starts = {at, values.past(at, *_PAUSES)} if at else {at}
        starts |= {values.past(start, *FILLERS) for start in starts}
        starts |= {values.past(start, *FILLERS, "_") for start in starts}
        ends = {start + 1 for start in starts if values.text(start) in _alike(expected.text, self._action)}
        ends |= {values.past(end, ".") for end in ends if values.text(end - 1) == "vs"}
        return ends | {at} if expected.text in _MAY_BE_LEFT_OUT else ends

    def _value(self, slot: Slot, at: int) -> Iterator[Found]:
        yield from self._values.of_slot(slot, at, self._form)
        if slot.optional and self._values.text(at) == "no" and (end := self._named(slot, at + 1)):
            yield Found(None, end)

    def _last(self, slot: Slot, at: int, match: Match, *, plain: bool) -> Iterator[Match]:
        """A value after which the wording has nothing more. There, text needs no quotes."""
        running = slot.type.kind == "text" and slot.shape == "one"
        for found in self._value(slot, at):
            if not (running and found.loose):
                yield from self._tail(match.taking(slot, found), plain=plain)
        for found in self._values.running_text(at) if running else ():
            yield from self._tail(match.taking(slot, found), plain=True, in_text=True)

    def _tail(self, match: Match, *, plain: bool = False, in_text: bool = False) -> Iterator[Match]:
        """Slots by name, as in `, level 3`. After running text they are `plain`: no more text can start."""
        values = self._values
        values.spend()
        if len(match.faults) > 2:
            return
        if match.end == len(values.tokens) or (not in_text and self._is_end(match.end)):
            yield match
            return
        at = values.past(match.end, ",", ";")
        for slot in self._form.slots.values():
            is_text = slot.type.kind in ("text", "data")
            if slot.name in match.slots or (is_text and (plain or at == match.end)):
                continue
            if end := self._named(slot, at):
                yield from self._last(slot, values.past(end, ":", "="), match, plain=plain)
                if slot.type.kind == "flag" and slot.shape == "one":
                    yield from self._tail(match.taking(slot, Found(True, end)), plain=plain)
            if slot.type.kind == "flag" and values.spelt(at) == "not" and (end := self._named(slot, at + 1)):
                yield from self._tail(match.taking(slot, Found(False, end)), plain=plain)
            denial = values.past(at, "with")
            denied = slot.optional and not is_text and values.text(denial) in ("no", "without")
            if denied and (end := self._named(slot, values.past(denial + 1, *FILLERS))):
                yield from self._tail(match.taking(slot, Found(None, end)), plain=plain)

    def _named(self, slot: Slot, at: int) -> int | None:
        """Where the slot's name ends, if it starts here."""
        typed = self._values.spelt(at)
        if typed != slot.name and typed in (*self._form.slots, "not") and "_" not in slot.name:
            return None  # `fact` is not short for `facts`, nor `not` for `note`
        for token in tokens_of(slot.name.replace("_", " ")):
            at = self._values.past(at, "_", "-")
            if self._values.text(at) != token.text:
                return None
            at += 1
        return None if self._values.text(at) == "_" else at

    def _is_end(self, at: int) -> bool:
        tokens = self._values.tokens
        while self._values.text(at) in (".", "!", ";", ","):
            at += 1
        return at == len(tokens) or tokens[at].kind == "comment"
