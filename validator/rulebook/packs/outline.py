"""A rules text in Markdown, cut into events and clauses, each with the fenced code that stands under it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from validator.rulebook.packs.marks import FRONT_MATTER

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PERIOD = re.compile(r"\b(?i:period) ([IVX]+|10|[1-9])\b")
_EVENT = re.compile(r"(?i:event #?([0-9]{1,3}) ?[:.)-]|((?:[A-Z]{1,5}\.)?[0-9]{1,3}) ?:) *([^(]*[^(\s])(.*)")
_TIMES = re.compile(r"\(([0-9]{1,2})\)")
_INNER = re.compile(
    r"(?:(?P<phase>[a-z][a-z /&-]{0,40}) phase|case (?P<case>[a-z1-9])|(?P<ordinal>\w+) event)"
    r" ?(?:\([^()]*\))? ?(?:: ?|$)",
    re.I,
)
_MARKER = re.compile(r"\(?(?:([0-9]{1,3})|([a-z]))[.)](?: +|$)")
_RULE_NUMBER = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})+)\.? +(?=[^a-z])")
_CHAPTER_NUMBER = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})*)[.)]? +")
_PARTS = ("ordinal", "case", "section")  # in an event, each lies within those before it
_BELOW_ALL_HEADINGS = 7
_SAME_WORD = 5  # letters: `economic` is the phase `economy`


class Line(NamedTuple):
    number: int
    text: str
    heading: int = 0  # its level
    opens: bool = False  # a paragraph
    listed: bool = False  # it stands in a list or a table


class Fence(NamedTuple):
    language: str
    text: str
    line: int  # of its first line of code


@dataclass(eq=False)
class Event:
    id: str
    title: str
    times: int
    line: int


@dataclass
class Place:
    """A clause or, without an id, what stands between a heading and its first clause."""

    id: str | None
    line: int
    event: Event | None
    words: list[str] = field(default_factory=list)
    fences: list[Fence] = field(default_factory=list)
    has_items: bool = False

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.words).split())


def parser() -> MarkdownIt:
    # Indented text is a sub-clause far more often than code.
    return MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable("code")


def body_of(text: str) -> str:
    """The text with empty lines in the place of its front matter."""
    return FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)


def outline(text: str, phases: Sequence[str] = ()) -> list[Place]:
    """All the places of a text, in order. `phases` are the game's, which a heading may spell a little differently."""
    return _Reader(list(_pieces(parser().parse(body_of(text)))), phases).places


def _pieces(tokens: list[Token]) -> Iterator[Line | Fence]:
    numbers: list[list[str]] = []  # of each open list's items so far
    cells: list[str] | None = None
    marker = ""
    for at, token in enumerate(tokens):
        first = token.map[0] + 1 if token.map else 0
        if token.type.endswith("list_open"):
            numbers.append([])
        elif token.type.endswith("list_close"):
            numbers.pop()
        elif token.type == "list_item_open" and token.info:
            numbers[-1].append(token.info)
            counted = set(numbers[-1][:2]) == {"1"} == {token.info}  # the writer leaves the counting to Markdown
            marker = f"{len(numbers[-1]) if counted else token.info}. "
            if any(numbers[:-1]):  # Markdown has no lettered lists, so an item is numbered too
                marker = f"{chr(ord('a') + (len(numbers[-1]) - 1) % 26)}. "
        elif token.type == "fence":
            language = [*re.findall(r"[\w+]+", token.info.lower()), ""][0]
            is_open = re.search(rf"(?m)^\s*{token.markup}\w", token.content)  # it has run into the next one
            yield Fence("<open>" if is_open else language, token.content, first + 1)
        elif token.type == "html_block" and not token.content.lstrip().startswith("<!--"):
            if "```" in token.content:
                yield Fence("<html>", "", first + 1)
        elif token.type == "tr_open":
            cells = []
        elif token.type == "inline" and cells is not None:
            cells.append(_plain(token))
        elif token.type == "tr_close":
            yield Line(0, f"| {' | '.join(cells or ())} |", listed=True)
            cells = None
        elif token.type == "inline":
            level = int(tokens[at - 1].tag[1]) if tokens[at - 1].type == "heading_open" else 0
            texts = (marker + _plain(token)).split("\n")
            for index, text in enumerate(texts):
                is_heading = index == len(texts) - 1 and level
                yield Line(first + index, " ".join(text.split()), is_heading and level, not index, bool(numbers))
            marker = ""
            if numbers and any(_INNER.match(each) or each.partition("(")[0].isupper() for each in texts[1:]):
                numbers[-1].clear()  # a heading in plain text, which Markdown takes for more of the item


def _plain(inline: Token) -> str:
    breaks = ("softbreak", "hardbreak")
    return "".join(
        "\n" if each.type in breaks else "" if each.type == "html_inline" else each.content
        for each in inline.children or ()
    )


def _slug(title: str) -> str:
    """Ids are ASCII, since rules spell them."""
    letters = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[a-z0-9]+", letters))


def _title(heading: str) -> str:
    if not heading.isupper():
        return heading
    small = {"a", "an", "and", "at", "for", "in", "of", "on", "the", "to"}
    words = [word if re.fullmatch(r"[IVX]+\W?", word) else word.capitalize() for word in heading.split()]
    return " ".join([*words[:1], *(word.lower() if word.lower() in small else word for word in words[1:])])


class _Reader:
    def __init__(self, pieces: list[Line | Fence], phases: Sequence[str]) -> None:
        self.places = [Place(None, 1, None)]
        self._phases = phases
        self._is_titled_only = sum(isinstance(each, Line) and each.heading > 0 for each in pieces) == 1
        self._period = ""
        self._event: Event | None = None
        self._level = 0  # of the event's heading
        self._parts: dict[str, str] = {}
        self._stem = ""  # outside events, the section's part of an id; inside, the phase
        self._stems: list[str] = []
        self._clause: Place | None = None
        self._number = self._letter = 0
        self._goes_on = False  # the next line of this paragraph belongs to the last place
        for piece in pieces:
            if isinstance(piece, Fence):
                self.places[-1].fences.append(piece)
            elif piece.text and not self._heads(piece):
                self._read(piece)
        self._begin_section("", 0)

    def _heads(self, line: Line) -> bool:
        """Whether the line is a heading, be it marked as one or not."""
        event = _EVENT.match(line.text)
        if event and (line.heading or (event[3].isupper() and not line.text.endswith("."))):
            self._begin_section("pre", line.number)
            number, times = event[1] or event[2], _TIMES.search(event[4])
            name = f"{self._period}.{int(number)}".lstrip(".") if number.isdigit() else number
            self._event = self.places[-1].event = Event(
                name, _title(event[3]), int(times[1]) if times else 1, line.number
            )
            self._level, self._parts = line.heading or _BELOW_ALL_HEADINGS, {}
            return True
        if self._event and self._heads_in_event(line):
            return True
        period = _PERIOD.search(line.text)
        if period and not self._event and not self._period and len(line.text) <= 80 and line.text[-1] != ".":
            self._period = _NUMERALS[int(period[1]) - 1] if period[1].isdigit() else period[1]
        if not line.heading:
            return False
        self._event = None
        number = _CHAPTER_NUMBER.match(line.text)
        stem = number[1] if number else "" if self._is_titled_only else _slug(line.text) or "section"
        self._stems.append(stem)
        twins = self._stems.count(stem)
        self._begin_section(stem if number or twins == 1 else f"{stem}_{twins}", line.number)
        return True

    def _heads_in_event(self, line: Line) -> bool:
        found = _INNER.match(line.text)
        label = line.text.partition(":")[0].partition("(")[0]
        alone = found is not None and found.end() == len(line.text) and line.text.endswith(":") and label[0].isupper()
        if found and (line.heading or label.isupper() or alone) and (found["ordinal"] or "first").lower() in _ORDINALS:
            kind, name = str(found.lastgroup), found[str(found.lastgroup)]
        elif line.heading > self._level or (line.text.isupper() and line.text == f"{label}:" and ". " not in label):
            kind, name, found = "section", label, None
        else:
            return False
        if kind == "phase":
            self._begin_section(self._phase(_slug(name)), line.number)
        else:
            self._begin_section("pre", line.number)
            outer = {each: self._parts[each] for each in _PARTS[: _PARTS.index(kind)] if each in self._parts}
            self._parts = {**outer, kind: name.upper() if kind == "case" else _slug(name)}
        if found and not line.heading and (rest := line.text[found.end() :]):
            self._read(line._replace(text=rest, opens=True))
        return True

    def _phase(self, name: str) -> str:
        alike = [each for each in self._phases if each[:_SAME_WORD] == name[:_SAME_WORD]]
        return alike[0] if len(alike) == 1 else name

    def _begin_section(self, stem: str, line: int) -> None:
        last = self.places[-1]
        if last.event and not last.id and last.words:  # a section's only clause needs no number
            last.id = self._id("1")
        self._stem, self._clause, self._number, self._letter, self._goes_on = stem, None, 0, 0, False
        self.places.append(Place(None, line, self._event))

    def _id(self, number: str, letter: str = "") -> str:
        if self._event:
            return ".".join((self._event.id, *self._parts.values(), self._stem, number + letter))
        return ".".join(filter(None, (self._stem, number, letter)))

    def _read(self, line: Line) -> None:
        marker, rule = _MARKER.match(line.text), _RULE_NUMBER.match(line.text)
        last = self.places[-1]
        # A wrapped line may start with a number or a letter of its own sentence.
        stands_free = line.opens or not last.words or last.words[-1].endswith((".", ":"))
        if rule and not self._event and stands_free:
            self._begin_section(rule[1], line.number)
            self.places[-1].id, self.places[-1].words, self._goes_on = rule[1], [line.text[rule.end() :]], True
            self._clause = self.places[-1]
        elif marker and marker[1] and (stands_free or int(marker[1]) == self._number + 1):
            self._number, self._letter = int(marker[1]), 0
            self._clause = self._add(self._id(str(self._number)), line, marker.end())
        elif marker and marker[2] and self._clause and (stands_free or ord(marker[2]) - ord("a") == self._letter):
            self._letter, self._clause.has_items = ord(marker[2]) - ord("a") + 1, True
            self._add(self._id(str(self._number or ""), marker[2]), line, marker.end())
        elif not last.id:
            if last.words or not line.text.startswith("("):  # not the details under an event's heading
                last.line = last.line if last.words else line.number or last.line
                last.words.append(line.text)
        else:
            # A paragraph that is not indented is a remark, and no part of the clause.
            self._goes_on = line.listed or (self._goes_on and not line.opens)
            last.words += [line.text] * self._goes_on

    def _add(self, clause: str, line: Line, start: int) -> Place:
        self.places.append(Place(clause, line.number, self._event, [line.text[start:]]))
        self._goes_on = True
        return self.places[-1]
