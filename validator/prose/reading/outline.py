"""Tell which lines start an event, a numbered rule or a heading. A line alone seldom tells: its neighbours do."""

from __future__ import annotations

import re
from collections.abc import Callable

from validator.prose.document import Section
from validator.prose.formats.lines import Line
from validator.prose.numbers import Number, may_follow
from validator.prose.reading.event_headings import DETAILS, PhaseHeading, event_heading, inner_heading
from validator.prose.reading.shapes import (
    BRACKETS,
    awaits_number,
    card_numbers,
    chapter_number,
    ends_sentence,
    in_capitals,
    in_title_case,
    is_title,
    marker,
    roman_value,
    rule_number,
    run_in_title,
)
from validator.prose.reading.tree import DEPTHS, Tree

EVENT_LIST = re.compile(
    r"\bevents?(?: (?:list|table|deck|cards))?\b(?! (?:phase|segment|step))|^period [IVX0-9]+\b", re.I
)
_NUMBERED_TITLE = re.compile(r"\(?([0-9]{1,3})(?:[.):]| -)\s+(\S.*)")
_CITED_EVENT = re.compile(r"\b[Ee]vent #?[0-9]")
_SENTENCE = re.compile(r"[\"'(\u201c\u2018]?(?:[A-Z][a-z]|[AI] |[A-Z]{4})")
_LOOKAHEAD = 400

Start = tuple[Section, int]
"""A section, and where its words begin in the line."""


class Outline:
    def __init__(self, tree: Tree, lines: list[Line]) -> None:
        self._tree, self._lines = tree, lines
        self._marked_up = sum(line.heading > 0 for line in lines) > 1
        cards = card_numbers([line.text for line in lines])
        self._numbers = [rule_number(line.text) or card for line, card in zip(lines, cards, strict=True)]
        self._next_number = _next_of(len(lines), self._likely_number)
        self._next_event = _next_of(len(lines), lambda index: _number_before_details(self._text(index)))
        self._cites_events = not any(self._numbers) and any(_CITED_EVENT.search(line.text) for line in lines)
        self._last_number = ""
        self._last_event: Section | None = None
        self._last_chapter: Section | None = None

    def _text(self, index: int) -> str:
        return self._lines[index].text if 0 <= index < len(self._lines) else ""

    def _likely_number(self, index: int) -> str:
        label, end = self._numbers[index] or ("", 0)
        return "" if self._text(index)[end : end + 1].islower() else label

    def _flat(self, index: int) -> str:
        return self._text(index).replace("\t", " ")

    def _stands_free(self, index: int) -> bool:
        """The line above does not run on into it."""
        block = self._tree.block
        return (
            self._lines[index].opens or block is None or block.kind != "prose" or ends_sentence(self._text(index - 1))
        )

    def _runs_on(self, index: int) -> bool:
        below = self._lines[index + 1] if index + 1 < len(self._lines) else None
        return below is not None and not below.opens and below.text[0].islower() and not marker(below.text)

    def event(self, index: int) -> Section | None:
        line, text, following = self._lines[index], self._flat(index), self._flat(index + 1)
        text = re.sub(r"^[A-Z]+\.(?=[0-9])", "", text) if line.is_event else text
        last = self._last_event
        below = inner_heading(following)
        if found := event_heading(text, following, line.is_event or below is not None or following.startswith("1. ")):
            number, title = found
        elif (numbered := _NUMBERED_TITLE.fullmatch(text)) and self._is_listed_event(index, numbered, below):
            number, title = int(numbered[1]), BRACKETS.sub("", numbered[2]).rstrip(":")
        else:
            return None
        due = last.number + 1 if last else 1
        if number is None and last and self._is_dated_part(index, last):
            return None
        if number is not None and self._heads_rules(index, str(number)):
            return None
        label = "" if number is None else str(number)
        self._last_event = Section("event", depth=line.heading, label=label, number=due if number is None else number)
        self._last_event.title, self._last_event.style = title, _style(text)
        return self._last_event

    def _is_dated_part(self, index: int, event: Section) -> bool:
        """Otherwise it is an event that has lost its number."""
        later = self._next_event[index]
        if inner_heading(self._flat(index)) or self._flat(index).partition("(")[0].strip().endswith(":"):
            return True
        return later != str(event.number + 2) if later else not event.of_kind("phase", "clause")

    def _is_listed_event(self, index: int, numbered: re.Match[str], below: tuple[object, int] | None) -> bool:
        """`3) the Salt Riots` is an event in a list of events, and elsewhere a chapter or a clause."""
        line, last, title = self._lines[index], self._last_event, numbered[2]
        due = last is not None and int(numbered[1]) == last.number + 1 and line.opens
        titled = is_title(title.removeprefix("the ")) or (due and len(title) < 70 and title[-1] not in ".,;:")
        if not titled or self._runs_on(index) or not self._text(index + 1):
            return False
        if last and self._tree.section.within("event"):
            if last.style != _style(numbered[0]) or bool(line.heading) != (last.depth < DEPTHS["rule"]):
                return False
            clause = self._tree.section.within("clause")
            continues = int(numbered[1]) == (clause.number + 1 if clause and clause.label else 1)
            if line.heading or not continues:
                return not title.endswith(":") and (self._stands_free(index) or in_title_case(title))
            return int(numbered[1]) == last.number + 1 and in_title_case(title) and not title.endswith(":")
        after = marker(self._text(index + 1))
        if after and after.number == int(numbered[1]) + 1 and not line.heading:
            return False
        entry = self._tree.section.within("clause")
        if entry and not line.heading and entry.number + 1 == int(numbered[1]) and entry.style == _style(numbered[0]):
            return False
        above = self._tree.section.within("heading", "rule")
        announced = EVENT_LIST.search(above.title if above else self._text(index - 1)[:80]) is not None
        before_phase = below is not None and isinstance(below[0], PhaseHeading) and not any(self._numbers[:_LOOKAHEAD])
        return announced or (not self._last_chapter and (before_phase or self._cites_events) and not last)

    def _heads_rules(self, index: int, label: str) -> bool:
        return self._next_number[index].startswith(f"{label}.") and not self._last_number.startswith(f"{label}.")

    def rule(self, index: int, *, in_table: bool) -> Start | None:
        if (found := self._numbers[index]) is None:
            return None
        line, (label, end) = self._lines[index], found
        rest = line.text[end:]
        # Justified type may leave gaps as wide as those between columns.
        in_order = self._in_order(label)
        justified = in_order and not in_table and "\t" not in self._text(index + 1)
        if ("\t" in rest and not justified) or (in_table and "\t" in line.text and not in_order):
            return None
        if not line.heading and not self._starts_rule(index, label, end):
            return None
        self._last_number = label
        depth = line.heading or DEPTHS["rule"] + min(len(Number.parse(label).levels) + label[0].isalpha(), 9)
        section = Section("rule", depth=depth, label=label, name=label, title=run_in_title(rest))
        if line.heading or (is_title(rest) and not self._runs_on(index) and not rest.endswith(":")):
            section.kind, section.title = "heading", rest.rstrip(".:")
        return section, end

    def _starts_rule(self, index: int, label: str, end: int) -> bool:
        """A wrapped line may start with a reference or a quantity."""
        line, later = self._lines[index], self._next_number[index]
        in_order, leads = self._in_order(label), bool(later) and may_follow(later, label)
        sentence, capital = bool(_SENTENCE.match(line.text, end)), not line.text[end : end + 1].islower()
        if line.text[:end].rstrip().endswith(")") and line.text[0] != "(" and self._tree.open_brackets > 0:
            return False
        if not line.opens and awaits_number(self._text(index - 1)):
            return in_order and capital and leads and not self._in_order(later)
        if self._stands_free(index):
            placed = in_order and later != label and (line.opens or (leads and not self._in_order(later)))
            return sentence or placed or (capital and (in_order or leads))
        return capital and ((in_order and later != label) or (sentence and leads and not self._in_order(later)))

    def _in_order(self, label: str) -> bool:
        return bool(self._last_number) and may_follow(label, self._last_number)

    def heading(self, index: int) -> Start | None:
        line, text = self._lines[index], self._flat(index)
        label, end = chapter_number(text) or ("", 0)
        title = text[end:]
        if line.heading:
            depth = line.heading
        elif label and self._is_chapter(index, label, title):
            depth = DEPTHS["rule"] + (len(label) == 3 and label.isdigit())
        elif not label and self._is_plain_heading(index):
            depth = DEPTHS["heading"]
        else:
            return None
        section = Section("heading", depth=depth, label=label, name=label, title=title.rstrip(".:"), style=_style(text))
        if label:
            self._last_chapter = section
            self._last_number = label if label.isdigit() and not line.heading else self._last_number
            section.number = int(label) if label.isdigit() else roman_value(label) or 0
        return section, end

    def _is_chapter(self, index: int, label: str, title: str) -> bool:
        text, last = self._flat(index), self._last_chapter
        if text[0].isalpha() and not text.startswith(label) and self._lines[index].opens:  # `Chapter 4`
            return not title or is_title(title)
        if not is_title(title) or self._runs_on(index) or self._lines[index].bullet:
            return False
        if not self._stands_free(index) and not (in_capitals(title) and len(title) > 5):
            return False
        listed, entry = marker(text), self._tree.section.within("clause", "item")
        continues = bool(listed and entry and listed.number == entry.number + 1 and listed.style == entry.style)
        if self._heads_rules(index, label) and (not continues or self._numbers[index + 1] or in_capitals(title)):
            return True
        after = marker(self._text(index + 1))
        if (
            self._marked_up
            or title.endswith(":")
            or (
                listed
                and after
                and after.label != "1"
                and after.style == listed.style
                and after.number == listed.number + 1
            )
        ):
            return False
        if last is None:
            starts = label in ("1", "I", "A") and (
                listed is not None or in_title_case(title) or self._lines[index].opens
            )
            return starts and not self._last_number and not self._text(index - 1).endswith(":")
        alike = last.style == _style(text) and in_capitals(last.title) == in_capitals(title)
        in_order = label.isdigit() and may_follow(label, self._last_number or "0")
        if continues and entry:
            return alike and (in_capitals(title) or (in_order and not is_title(entry.opening.block.text[:200])))
        return alike and (in_order or in_capitals(title) or (label != "1" and in_title_case(title)))

    def _is_plain_heading(self, index: int) -> bool:
        line, text = self._lines[index], self._text(index)
        if self._marked_up or line.bullet or not is_title(text) or self._runs_on(index) or not self._text(index + 1):
            return False
        if marker(text) or not text[0].isalpha() or DETAILS.search(text) or ": " in text:
            return False
        if text.endswith(":") and self._tree.section.kind != "text" and not in_title_case(text):
            return False
        return line.opens or (in_title_case(text) and self._stands_free(index) and len(text) < 50)


def _style(text: str) -> str:
    """The signs around a heading's number."""
    found = re.match(r"\W?\w+ ?[^\w\s]?", text)
    return (
        re.sub(r"[0-9]+|\b[A-Z]+\b", lambda each: "1" if each[0].isdigit() else "A", found[0].strip()) if found else ""
    )


def _number_before_details(text: str) -> str:
    found = re.match(r"[0-9]{1,3}(?=[:.)] )", text)
    return (
        found[0]
        if found and (DETAILS.search(text) or (in_capitals(text.partition("(")[0]) and not text.endswith(".")))
        else ""
    )


def _next_of(count: int, value: Callable[[int], str]) -> list[str]:
    """For each line, the value of the first line below it that has one."""
    values = [""] * count
    for index in range(count - 2, -1, -1):
        values[index] = value(index + 1) or values[index + 1]
    return values
