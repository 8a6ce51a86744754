"""Find the contents lists, whose lines would otherwise pass for the headings that they name."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from validator.prose.formats.lines import Line
from validator.prose.reading.shapes import BRACKETS, chapter_number, is_title, rule_number, run_in_title, slug

_HEADING = re.compile(r"(?:tableof|listof)?contents|(?:rules?)?index|toc")
_PAGE = re.compile(r"(?:(?:\. ?){2,}|…+|_{2,}|\t)\s*(?:p\. ?|page )?[0-9]{1,3}$")
_BARE_PAGE = re.compile(r",? \(?(?:p\. ?|page )?[0-9]{1,3}\)?$")
_LONGEST = 200
_FEWEST_UNHEADED = 3


class Listed(NamedTuple):
    label: str
    title: str
    paged: bool

    @property
    def key(self) -> str:
        return slug(BRACKETS.sub("", self.title))


def contents_lines(lines: list[Line]) -> dict[int, Listed]:
    """The entries, by the index of their lines. A list counts only if most of its titles stand elsewhere too."""
    entries = [_entry(line.text) for line in lines]
    titles = Counter(key for entry in entries for key in {entry.key, slug(run_in_title(entry.title))})
    numbered = Counter((entry.label, entry.key) for entry in entries)
    found: dict[int, Listed] = {}
    index = 0
    while index < len(lines):
        headed = index > 0 and _HEADING.fullmatch(re.sub(r"[\W\d]", "", lines[index - 1].text[:60].lower()))
        first = entries[index]
        unheaded = first.label and (first.paged or (index < 30 and not found and numbered[first.label, first.key] > 1))
        run = _run(lines, entries, index) if headed or unheaded else []
        if headed and 2 * sum(bool(_BARE_PAGE.search(each.title)) for each in run) > len(run):
            run = [each._replace(title=_BARE_PAGE.sub("", each.title), paged=True) for each in run]
            recurs = [titles[each.key] > 0 for each in run]
        else:
            recurs = [
                titles[each.key] > 1 if headed or each.paged else numbered[each.label, each.key] > 1 for each in run
            ]
        while run and not (recurs[-1] or run[-1].paged or (run[-1].label and is_title(run[-1].title))):
            del run[-1], recurs[-1]
        if run and 2 * sum(recurs) >= len(run) and (headed or len(run) >= _FEWEST_UNHEADED):
            found.update(enumerate(run, index))
        index += max(1, len(run))
    return found


def _entry(text: str) -> Listed:
    text = text[:_LONGEST]
    label, end = rule_number(text) or chapter_number(text) or ("", 0)
    page = _PAGE.search(text, end)
    return Listed(label, text[end : page.start() if page else None].strip(" .:\t"), page is not None)


def _run(lines: list[Line], entries: list[Listed], start: int) -> list[Listed]:
    """It ends at a sentence, or where the text itself starts with a heading that was listed."""
    run: list[Listed] = []
    for index in range(start, len(lines)):
        entry, line = entries[index], lines[index]
        short = len(entry.title) <= 80 and not line.text.endswith(".") and "\t" not in entry.title
        alike = (each for each in run[:2] if each.label == entry.label or not (each.label and entry.label))
        again = any(entry.key in (each.key, slug(_BARE_PAGE.sub("", each.title))) for each in alike)
        if len(run) > 1 and entry.label and line.indent <= lines[start].indent:
            again |= entry.label == next((each.label for each in run[:3] if each.label), None) != run[-1].label
        if line.heading or not (entry.paged or short) or (again and not entry.paged):
            break
        run.append(entry)
    return run
