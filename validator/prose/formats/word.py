"""A Word file, through python-docx. It has no lines, so each paragraph and each row of a table counts as one."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.table import Table
from docx.text.paragraph import Paragraph
from lxml import etree

from validator.core.errors import InputError, Problem
from validator.prose.formats.lines import Line, Source, numeral, squeezed
from validator.prose.passage import Passage

_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_MOST_UNPACKED_BYTES = 200_000_000
_NAMESPACES = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
# Tracked insertions and fields hold text too, which `Paragraph.text` leaves out.
_RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"
_INDENT = 4


def word_source(data: bytes, name: str) -> Source:
    try:
        if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED_BYTES:
            raise ValueError("too large")
        lines = list(_lines(docx.Document(io.BytesIO(data))))
    except Exception:  # the library passes on whatever its own libraries raise
        raise InputError(Problem("this is not a Word file (.docx), or it is damaged or too large", name)) from None
    return Source(name, lines, len({line.passage.line for line in lines}))


def _lines(document: Any) -> Iterator[Line]:
    numbering = _Numbering(document)
    number = 0
    for element in document.element.body.xpath("(.|w:sdt/w:sdtContent)/*[self::w:p or self::w:tbl]"):
        if element.tag.endswith("}tbl"):
            for index, row in enumerate(Table(element, document).rows):
                number += 1
                cells = (squeezed(" ".join(map(_text, cell.p_lst))) for cell in row._tr.tc_lst)
                if text := "\t".join(cells).rstrip("\t"):
                    yield Line(Passage.on_line(number, text), opens=not index)
            continue
        number += 1
        style = Paragraph(element, document).style
        heading = re.fullmatch("Heading ([1-9])", style.name or "") if style else None
        marker, level = numbering.marker(element, style)
        for index, written in enumerate(f"{marker or ''} {_text(element)}".split("\n")):
            if text := "\t".join(filter(None, map(squeezed, written.split("\t")))):
                line = Line(Passage.on_line(number, text), not index and "\t" not in text, indent=_INDENT * level)
                line.heading, line.bullet = int(heading[1]) if heading else 0, "-" * (marker is None)
                yield line


def _text(paragraph: Any) -> str:
    return "".join(run.text for run in paragraph.xpath(_RUNS))


def _value(element: Any, path: str, **variables: str) -> str:
    return str(etree.XPath(f"string({path}/@w:val)", namespaces=_NAMESPACES)(element, **variables))


class _Numbering:
    """Word stores how to count paragraphs, and not the numbers that it shows."""

    def __init__(self, document: Any) -> None:
        parts = (each.target_part for each in document.part.rels.values() if each.reltype.endswith("/numbering"))
        self._definitions = next((part.element for part in parts), None)
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[str] = set()

    def marker(self, paragraph: Any, style: Any) -> tuple[str | None, int]:
        """The number shown, or None for a bullet; and the depth of the list."""
        holders = [paragraph]
        while style is not None and len(holders) < 10:
            holders.append(style.element)
            style = style.base_style
        name, depth = (
            next(filter(None, (_value(each, f"w:pPr/w:numPr/w:{field}") for each in holders)), "0")
            for field in ("numId", "ilvl")
        )
        if name == "0" or self._definitions is None:
            return "", 0
        level = int(depth)
        shared = _value(self._definitions, "w:num[@w:numId=$n]/w:abstractNumId", n=name)

        def setting(field: str, at: int) -> str:
            path = f"w:abstractNum[@w:abstractNumId=$n]/w:lvl[@w:ilvl={at}]/w:{field}"
            return _value(self._definitions, path, n=shared)

        if setting("numFmt", level) == "bullet":
            return None, level + 1
        counts = {at: count for at, count in self._counts.get(shared, {}).items() if at <= level}
        counts[level] = counts[level] + 1 if level in counts else int(setting("start", level) or 1)
        restart = f"w:num[@w:numId=$n]/w:lvlOverride[@w:ilvl={level}]/w:startOverride"
        if name not in self._begun and (start := _value(self._definitions, restart, n=name)):
            counts[level] = int(start)
        self._begun.add(name)
        self._counts[shared] = counts

        def shown(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            return numeral(counts.get(at, int(setting("start", at) or 1)), _STYLES.get(setting("numFmt", at), "1"))

        return re.sub("%([1-9])", shown, setting("lvlText", level)), level + 1
