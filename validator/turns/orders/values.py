"""Every way in which the tokens from some point of a line can be the value of a slot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from validator.core.errors import InputError
from validator.core.spelling import fold, suggestion
from validator.files.documents import parse_document
from validator.files.scalars import plain_value
from validator.rulebook.declarations import Slot, ValueType
from validator.state.order_tokens import tokens_of, unquoted
from validator.state.order_wording import LEFT_OUT_DIE, Form, is_proper
from validator.state.position import Position
from validator.state.values import MAX_NAME_LENGTH, BadValueError, read_value, shown, write_value

MOST_TRIES = 60_000  # on one line
_LONGEST_VALUE = 40  # tokens, without quotes
_LONGEST_SLIP = 8  # tokens of a value that is not understood
LEFT_OUT = object()


class TooInvolvedError(Exception):
    """The line can be cut up in too many ways."""


class Found(NamedTuple):
    value: Any
    end: int
    loose: int = 0  # tokens taken as they stand: free text, or a new name
    faults: tuple[str, ...] = ()


class Values:
    """The values in one line. If `lenient`, words that are no value are taken too, each with its fault."""

    def __init__(self, line: str, position: Position) -> None:
        self.line = line
        self.position = position
        self.tokens = tokens_of(line)
        self.lenient = False
        self._tries = 0
        self._typed: dict[tuple[ValueType, int, bool], list[Found]] = {}

    def spend(self) -> None:
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise TooInvolvedError

    def text(self, at: int) -> str:
        return self.tokens[at].text if at < len(self.tokens) else ""

    def spelt(self, at: int) -> str:
        """A token as it is typed, in lower case."""
        return self.source(at, at + 1).casefold() if at < len(self.tokens) else ""

    def source(self, start: int, end: int) -> str:
        return self.line[self.tokens[start].start : self.tokens[end - 1].end]

    def past(self, at: int, *texts: str) -> int:
        return at + 1 if self.text(at) in texts else at

    def of_slot(self, slot: Slot, at: int, form: Form) -> Iterator[Found]:
        if slot.die and self.text(at) == LEFT_OUT_DIE:
            yield Found(LEFT_OUT, at + 1)
        empty = {"text": ("none",), "data": ()}.get(slot.type.kind, ("none", "nothing", "nobody"))
        if self.spelt(at) in empty:
            if slot.optional:
                yield Found(None, at + 1)
            elif slot.shape != "one":
                yield Found({} if slot.keys else [], at + 1)
        if slot.shape == "one":
            yield from self._one(slot, slot.type, at, form)
        else:
            yield from self._bracketed(at)
            yield from self._several(slot, at, form)

    def _several(self, slot: Slot, start: int, form: Form) -> Iterator[Found]:
        waiting = [Found((), start)]
        while waiting:
            before = waiting.pop()
            items = self._entry(slot, before.end, form) if slot.keys else self._one(slot, slot.type, before.end, form)
            for item in items:
                self.spend()
                values, faults = (*before.value, item.value), before.faults + item.faults
                if len(faults) > 2:
                    continue
                found = Found(values, item.end, before.loose + item.loose, faults)
                if slot.keys and len(dict(values)) < len(values):
                    if self.lenient:
                        yield found._replace(value={}, faults=(f"{item.value[0]} is given twice",))
                    continue
                yield found._replace(value=dict(values) if slot.keys else list(values))
                following = self.past(self.past(item.end, ",", "+"), "and", "&")
                if following > item.end or (slot.type.kind == "number" and self._apart(item.end)):
                    waiting.append(found._replace(end=following))

    def _apart(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].start > self.tokens[at - 1].end

    def _entry(self, slot: Slot, at: int, form: Form) -> Iterator[Found]:
        """`Artois to FRA`, `reiter: 2` or `2 reiter`."""
        assert slot.keys
        counts = slot.type.kind == "number" and slot.keys.kind in ("name", "word")
        # In `2 reiter, leader 1`, the last is no entry but a slot.
        is_slot = self.spelt(at) in form.slots and self.text(at - 1) == "," and self.tokens[at - 2].kind != "number"
        for key in () if counts and is_slot else self._one(slot, slot.keys, at, form):
            following = self.past(key.end, ":", "=", "x" if counts else "to")
            for value in self._one(slot, slot.type, following, form) if counts or following > key.end else ():
                yield _paired(key, value)
        for value in self._one(slot, slot.type, at, form) if counts else ():
            for key in self._one(slot, slot.keys, self.past(value.end, "x", "\u00d7"), form):
                yield _paired(key, value)

    def _one(self, slot: Slot, value_type: ValueType, at: int, form: Form) -> Iterator[Found]:
        if at >= len(self.tokens):
            return
        if value_type.kind in ("text", "data"):
            yield from self._free(slot, value_type, at, form)
            return
        if value_type.kind == "turn":
            yield from self._bracketed(at)
            at = self.past(at, "turn")
        known = self.typed(value_type, at)
        yield from known
        if not (slot.new and value_type.kind == "name") or at >= len(self.tokens):
            return
        ends = {each.end for each in known if not each.faults}
        if self.tokens[at].kind == "quoted" and not ends and (name := unquoted(self.tokens[at])):
            yield Found(name, at + 1)
        for end in self._ends(at, _LONGEST_VALUE):
            if end not in ends and is_proper(self.source(at, end), form):
                yield Found(self.source(at, end), end, end - at)

    def _ends(self, at: int, most: int) -> range:
        return range(at + 1, min(at + most, len(self.tokens)) + 1)

    def typed(self, value_type: ValueType, at: int) -> list[Found]:
        """The values of a closed type, or the known names, that start here."""
        key = (value_type, at, self.lenient)
        if key not in self._typed:
            self._typed[key] = list(self._spans(value_type, at))
        return self._typed[key]

    def _spans(self, value_type: ValueType, at: int) -> Iterator[Found]:
        if value_type.kind == "event" and self.text(named := self.past(at, "the")) == "event":
            yield from (found for found in self.typed(value_type, named + 1) if not found.faults)
        if value_type.kind in ("number", "event"):
            at = self.past(at, "#")
        elif value_type.kind in ("name", "word") and self.text(at) == "the" and self.text(at + 1) != "the":
            yield from (found for found in self.typed(value_type, at + 1) if not found.faults)
        numeric = value_type.kind in ("number", "turn")
        lenient = self.lenient
        for end in self._ends(at, 1 if numeric and not self.lenient else _LONGEST_VALUE):
            self.spend()
            last = self.tokens[end - 1]
            text = unquoted(last) if last.kind == "quoted" and end == at + 1 else self.source(at, end)
            if text is None or len(text) > MAX_NAME_LENGTH or last.kind == "comment":
                return
            if (value := known_value(text, value_type, self.position)) is not None:
                lenient = lenient and numeric  # a good value with more words after it is no slip of spelling
                yield Found(value, end)
            elif lenient and end - at <= _LONGEST_SLIP and last.kind != "mark":
                yield Found(text, end, end - at, (f"\0{value_type.name}\0{text}",))

    def explain(self, fault: str) -> str:
        """A fault in words. Most are never shown, so finding the nearest name waits until here."""
        if not fault.startswith("\0"):
            return fault
        _, type_name, text = fault.split("\0", 2)
        rulebook = self.position.rulebook
        if type_name == "clause":
            return f"there is no clause {shown(text)}.{suggestion(text, rulebook.clauses)}"
        try:
            read_value(text, rulebook.types[type_name], self.position)
        except BadValueError as error:
            return str(error)
        return f"write {shown(text)} in plain digits"

    def _free(self, slot: Slot, value_type: ValueType, at: int, form: Form) -> Iterator[Found]:
        """Text or data in quotes or brackets, or a few words of it that are no part of the order."""
        first = self.tokens[at]
        if first.kind == "quoted" and (text := unquoted(first)) is not None:
            yield Found(text, at + 1)
        if value_type.kind == "data":
            yield from self._bracketed(at)
            if first.text in ("non", "no"):
                yield Found(self.source(at, at + 1), at + 1)
        for end in self._ends(at, 2 * _LONGEST_VALUE + 1) if slot.shape == "one" or value_type.kind == "data" else ():
            last = self.tokens[end - 1]
            if last.kind in ("quoted", "comment") or last.text in form.reserved or last.text in tuple(",;:[]{}"):
                return
            text = self.source(at, end)
            if last.kind != "mark" or last.text in "*)_-":
                try:
                    yield Found(text if value_type.kind == "text" else plain_value(text), end, end - at)
                except OverflowError:
                    return

    def running_text(self, at: int) -> Iterator[Found]:
        """Text without quotes, up to the end of the line or to a comma."""
        count = len(self.tokens)
        for end in range(at + 1, count + 1):
            if end == count or self.text(end) in (",", ";"):
                yield Found(self.source(at, end), end, end - at)

    def _bracketed(self, at: int) -> Iterator[Found]:
        """A list or a mapping, as a turn file would write it."""
        if self.text(at) not in ("[", "{"):
            return
        depth = 0
        for end in range(at, len(self.tokens)):
            depth += (self.text(end) in ("[", "{")) - (self.text(end) in ("]", "}"))
            if depth == 0:
                try:
                    yield Found(parse_document(self.source(at, end + 1), "line").data, end + 1)
                except InputError as error:
                    if self.lenient:
                        yield Found(None, end + 1, 0, (error.problems[0].message,))
                return


def known_value(text: str, value_type: ValueType, position: Position) -> Any:
    """The value of a closed type, or the known name, that the whole text spells; or None."""
    if value_type.name == "clause":
        return text if text in position.rulebook.clauses else None
    if value_type.kind == "name":
        return position.names.find(value_type.name, text)
    if value_type.kind == "word":
        return _word(text, value_type, position)
    if value_type.kind in ("number", "turn") and ("." in text or text.startswith("00")):
        return None  # 1.000 and 1,000 are not 1
    try:
        return write_value(read_value(text, value_type, position), value_type, position)
    except BadValueError:
        return None


def _word(text: str, value_type: ValueType, position: Position) -> str | None:
    """A word as it is declared, in the plural, or as reports say it."""
    folded = fold(text)
    meant = value_type.spellings.get(folded) or value_type.spellings.get(folded.removesuffix("s"), ())
    phrases = position.rulebook.phrases
    for word, printed in value_type.words.items():
        phrase = phrases.get((getattr(word, "name", ""), 0))
        if meant == (word,) or (not meant and phrase and fold(phrase.template) == folded):
            return printed
    return None


def _paired(key: Found, value: Found) -> Found:
    return Found(
        (str(key.value), value.value), max(key.end, value.end), key.loose + value.loose, key.faults + value.faults
    )
