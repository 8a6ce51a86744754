"""Plain text, in which only spacing shows paragraphs and columns."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator

from validator.prose.formats.lines import Line, squeezed
from validator.prose.passage import Passage

_TAG = re.compile(r"</?(?:[abipu]|br|em|strong|[ou]l|li|span|font|su[bp]|div|small)(?:\s[^<>]{0,200})?/?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,8};")
_RULE = re.compile(r"[-=_*~|:+ \t\u2500-\u257f]{3,}")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_QUOTED = re.compile(r"(?:> ?){1,5}(?![0-9=])|(?:> ){1,5}(?=[0-9]+[-.:)])")
_BULLET = re.compile(r"([-*•◦▪●·\uf0b7])[ \t]+(?=[^\s=])")
_WALL = re.compile("[|\u2502]")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_ROLLS = re.compile(r"[-+<>]?[0-9]{1,3}(?: ?- ?[0-9]{1,3}|\+| or [a-z]+)?(?= )")
_DIE_HEAD = re.compile(r"(?:[1-4]?[dD](?:[0-9]{1,3}|%)|Die(?: [Rr]oll)?|Dice|Roll)(?= [A-Z][a-z]+(?: \w+){0,2}$)")


def plain_lines(content: str, first: int = 1) -> list[Line]:
    lines: list[Line] = []
    opens = True
    for number, written in enumerate(content.split("\n"), first):
        if quote := _QUOTED.match(written):
            written = written[quote.end() :]
        text = _without_tags(written).strip()
        if not text:
            opens = True
        elif not _RULE.fullmatch(text):
            indent = len(written[: len(written) - len(written.lstrip())].expandtabs(4))
            bullet = _BULLET.match(text)
            passage = Passage.on_line(number, text[bullet.end() :] if bullet else text)
            lines.append(Line(passage, opens or bool(bullet), indent=indent, bullet=bullet[1] if bullet else ""))
            opens = False
        elif lines and not opens and lines[-1].opens and _UNDERLINE.fullmatch(text) and _is_underlined(lines[-1], text):
            lines[-1].heading, opens = 1 + (text[0] == "-"), True
    return with_cells(lines)


def _is_underlined(line: Line, rule: str) -> bool:
    return len(line.text) <= len(rule) + 3 and not re.search(r"\t|\||   |\.$", line.text)


def stray_tags(content: str) -> list[tuple[Passage, int, int]]:
    lines = (Passage.on_line(number, line) for number, line in enumerate(content.split("\n"), 1) if "<" in line)
    return [(line, *tag.span()) for line in lines for tag in _TAG.finditer(line.text)]


def _without_tags(text: str) -> str:
    return _ENTITY.sub(lambda found: html.unescape(found[0]), _TAG.sub(lambda tag: in_place_of_tag(tag[0]), text))


def in_place_of_tag(tag: str) -> str:
    name = tag.lower()
    if name.startswith("<li"):
        return " - "
    return " " if name.startswith(("<br", "<p", "<ul", "<ol", "<div")) else ""


def with_cells(lines: list[Line]) -> list[Line]:
    """Put one tab between cells, whether tabs, bars or spaces parted them, and one space between words."""
    texts = [line.text for line in lines]
    gaps = [_gaps(line) for line in lines]
    for index, line in enumerate(lines):
        near = [each for each in (index - 1, index + 1, index - 2, index + 2) if 0 <= each < len(lines)]
        text = line.text
        if _WALL.match(text) or (_WALL.search(text) and any(_WALL.search(texts[each]) for each in near[:2])):
            cells = _WALL.split(text)
        elif gaps[index] and any(_in_columns(gaps[index], gaps[each], text) for each in near):
            cells = _GAP.split(text)
        else:
            cells = text.split("\t")
        line.passage = Passage.on_line(line.passage.line, "\t".join(filter(None, map(squeezed, cells))))
    lines = [line for line in lines if line.text]
    for line, end in list(_single_spaced_rows(lines)):
        line.passage = Passage.on_line(line.passage.line, f"{line.text[:end]}\t{line.text[end + 1 :]}")
    return lines


def _gaps(line: Line) -> dict[int, int]:
    """The width of each gap, by the column at which it ends. Typists put two spaces after a sentence."""
    found = () if "\t" in line.text else _GAP.finditer(line.text)
    return {
        line.indent + gap.end(): len(gap[0])
        for gap in found
        if len(gap[0]) > 3 or line.text[gap.start() - 1] not in '.:;,?!"'
    }


def _in_columns(own: dict[int, int], other: dict[int, int], text: str) -> bool:
    if not other:
        return False
    aligned = own.keys() <= other.keys() and (max(*own.values(), *other.values()) > 2 or text[0].isdigit())
    return aligned or min(max(own.values()), max(other.values())) > 2 or (len(text) < 40 and not text.endswith("."))


def _single_spaced_rows(lines: list[Line]) -> Iterator[tuple[Line, int]]:
    """A pasted table, in which only the head `D6 Result` shows that rows follow; and where each first cell ends."""
    for index, line in enumerate(lines):
        if head := _DIE_HEAD.match(line.text):
            end = index + 1
            while end < len(lines) and "\t" not in lines[end].text and (roll := _ROLLS.match(lines[end].text)):
                yield lines[end], roll.end()
                end += 1
            if end > index + 1:
                yield line, head.end()
