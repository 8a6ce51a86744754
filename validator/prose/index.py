"""The numbered rules and headings of a text: in what order they stand, and which one a number means."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from validator.prose.citations import Titles
from validator.prose.document import Document, Section
from validator.prose.numbers import Number, compact_chapters
from validator.prose.reading.shapes import CARD_NUMBER

_GAPS_OF_AN_EXCERPT = 4


class Slip(NamedTuple):
    section: Section
    due: str
    twin: Section | None  # an earlier section of the same number


class Index:
    def __init__(self, document: Document) -> None:
        numbered = [each for each in document.sections if each.kind in ("heading", "rule") and each.label]
        self.cases = _case_numbered(numbered)
        preface = set(_preface(self.cases))
        numbered, self.cases = ([each for each in run if each not in preface] for run in (numbered, self.cases))
        self._document = document
        self.titles = Titles([each for each in document.sections if each.kind in ("heading", "rule")])
        self._compact = compact_chapters([each.label for each in self.cases])
        self._by_number: dict[Number, list[Section]] = {}
        for section in numbered:
            self._by_number.setdefault(self.number(section.label), []).append(section)
        self._ancestors = {above for number in self._by_number for above in number.ancestors()}
        outline = [each for each in document.sections if each.kind in ("heading", "rule")]
        self._headed = {below for above, below in pairwise(outline) if not above.label}
        self._miswritten: dict[Number, Section] = {}
        self.slips = self._slips()
        gaps = sum(slip.twin is None for slip in self.slips)
        self.is_excerpt = gaps >= _GAPS_OF_AN_EXCERPT and 4 * gaps > len(self.cases)

    def number(self, label: str) -> Number:
        return Number.parse(label, compact=Number.parse(label).chapter in self._compact)

    def uses(self, word: str) -> int:
        return self._document.word_counts[word.lower()]

    def sections(self, label: str) -> list[Section]:
        """Those that bear the number, or would but for a slip that has a finding of its own."""
        number = self.number(label)
        meant = [self._miswritten[number]] if number in self._miswritten else []
        return self._by_number.get(number, []) + meant or self._entries(label)

    def _entries(self, label: str) -> list[Section]:
        """`4.2b` and `4.2.3` may be entries of a list in 4.2."""
        found = re.fullmatch(r"(.*[0-9])\.?([a-z])|(.+)\.([0-9]+)", label)
        if found is None:
            return []
        last, holders = found[2] or found[4], self.sections(found[1] or found[3])
        if entries := [each for holder in holders for each in self.entries(holder) if each.label.lower() == last]:
            return entries
        inline = re.compile(rf"(?<![\w.]){last}\)|(?<=[:;,] ){last}\. ")
        return [holder for holder in holders if any(inline.search(block.text) for block in holder.body)]

    @staticmethod
    def entries(section: Section) -> list[Section]:
        """Those of its lists, also under its unnumbered headings."""
        holders = [section, *(each for each in section.of_kind("heading") if not each.label)]
        return [entry for holder in holders for entry in holder.of_kind("clause", "item")]

    def has(self, number: Number) -> bool:
        """Also if only the cases below it are printed."""
        return number in self._by_number or number in self._ancestors

    def _slips(self) -> list[Slip]:
        """One for each slip: after a wrong number, the count may go on from it or from the right one."""
        slips = []
        numbers = [self.number(each.label) for each in self.cases]
        seen: dict[Number, Section] = {}
        states: list[Number] = []
        restating = False
        for index, (section, number) in enumerate(zip(self.cases, numbers, strict=True)):
            ahead = numbers[index + 1 : index + 3]
            # 4.2.0 may stand right below the heading 4.2.
            opens = states[:1] == [number] and section.label.startswith(f"{self.cases[index - 1].label}.")
            if not states or opens or any(number.follows(each) for each in states):
                # Of two that have changed places, the second is in order, and the next follows the first.
                states = [number, *(each for each in states[1:2] if each > number)]
            elif self._starts_over(
                number, max(states[:2]) if restating else states[0], ahead, headed=restating or section in self._headed
            ):
                states, restating = [number, max(states[:2])], True
            else:
                successors = list(states[0].successors())
                fitting = [each for each in successors if ahead and ahead[0].follows(each)]
                due = min(fitting or successors, key=lambda each: abs(len(each.levels) - len(number.levels)))
                if ahead and ahead[0].follows(number) and number not in seen:
                    due = next((each for each in successors if number.follows(each)), due)
                elif fitting and not self.has(due):
                    self._miswritten[due] = section
                written = due.written_like(section.label, compact=due.chapter in self._compact)
                slips.append(Slip(section, written, seen.get(number)))
                states = [due, number, states[0], *successors]
            seen.setdefault(number, section)
        return slips

    @staticmethod
    def _starts_over(number: Number, last: Number, ahead: list[Number], *, headed: bool) -> bool:
        """Notes on the rules, or a second booklet, go through the numbers again under a heading of their own."""
        if ahead and (ahead[0].follows(last) or any(ahead[0].follows(each) for each in last.successors())):
            return False
        again = number <= last and len(ahead) > 1 and all(each <= last for each in ahead)
        return number.series != last.series or again or (headed and number.chapter < last.chapter)


def _preface(cases: list[Section]) -> list[Section]:
    """A list of changes may cite rules by their numbers, before the rules themselves begin."""
    numbers = [Number.parse(each.label) for each in cases]
    start = numbers.index(min(numbers)) if numbers else 0
    again = set(numbers[start:])
    return cases[:start] if start > 1 and 2 * sum(each in again for each in numbers[:start]) > start else []


def _case_numbered(numbered: list[Section]) -> list[Section]:
    """Among numbers such as 4.2, a lone number heads a chapter. Without them, headings are mere lists."""
    chapters = {Number.parse(each.label).chapter for each in numbered if "." in each.label}
    depths = {each.depth for each in numbered if each.label.isdigit() and Number.parse(each.label).chapter in chapters}
    cases = []
    for section in numbered:
        inside = section.parent is not None and any("." in each.label for each in section.parent.lineage())
        is_card = re.fullmatch(CARD_NUMBER, section.label)
        if "." in section.label or is_card or (section.label.isdigit() and section.depth in depths and not inside):
            cases.append(section)
    return cases
