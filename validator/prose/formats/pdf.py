"""A PDF, through pdfminer. Its printed lines are counted through, column by column."""

from __future__ import annotations

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pdfminer.high_level import extract_pages
from pdfminer.layout import LAParams, LTContainer, LTItem, LTTextLineHorizontal

from validator.core.errors import InputError, Problem
from validator.prose.formats.lines import Line, Source, tidy
from validator.prose.formats.plain import plain_lines

# In a column of prose, unlike one of a table, many lines are at least this long.
_PROSE = 25
_FEWEST_LINES = 4

logging.getLogger("pdfminer").addHandler(logging.NullHandler())


class _Piece(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    height: float


_Row = list[_Piece]


def pdf_source(data: bytes, name: str) -> Source:
    try:
        layouts = extract_pages(io.BytesIO(data), laparams=LAParams(boxes_flow=None, all_texts=True))
        pages = [_rows(list(_pieces(page))) for page in layouts]
    except Exception:  # the library raises errors of every kind on a damaged file
        raise InputError(Problem("this PDF is damaged, or locked by a password", name)) from None
    if not any(pages):
        raise InputError(Problem("this PDF holds no text: a scan needs text recognition first", name))
    edges = Counter(shape for rows in pages for shape in {_shape(row) for row in (*rows[:1], *rows[-1:])})
    running = {shape for shape, count in edges.items() if count > 1 and 3 * count > len(pages)}
    lines: list[Line] = []
    starts: list[int] = []
    for rows in pages:
        starts.append(len(lines) + 1)
        body = [row for row in rows if not (_shape(row) in running and row in (rows[0], rows[-1]))]
        above = None
        for row in _in_reading_order(body):
            for line in plain_lines("\t".join(piece.text for piece in row), len(lines) + 1):
                line.opens = bool(line.bullet or (above and above.bottom - row[0].bottom > 1.6 * row[0].height))
                lines.append(line)
            above = row[0]
    return Source(name, lines, len(lines), starts)


def _pieces(item: LTItem) -> Iterator[_Piece]:
    if isinstance(item, LTTextLineHorizontal):
        if text := tidy(item.get_text()).strip():
            yield _Piece(re.sub(r"\s{3,}", "\t", text), item.x0, item.x1, item.y0, item.height)
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _pieces(child)


def _rows(pieces: list[_Piece]) -> list[_Row]:
    rows: list[_Row] = []
    for piece in sorted(pieces, key=lambda each: -each.bottom):
        if rows and rows[-1][0].bottom - piece.bottom < piece.height / 3:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def _shape(row: _Row) -> str:
    """A running head or foot differs from page to page only in its number."""
    return re.sub(r"[0-9]+", "0", " ".join(piece.text for piece in row))


def _in_reading_order(rows: list[_Row]) -> Iterator[_Row]:
    gutter = _gutter([piece for row in rows for piece in row])
    if gutter is None:
        yield from rows
        return
    for across, band in groupby(rows, lambda row: any(piece.left < gutter < piece.right for piece in row)):
        pieces = [piece for row in band for piece in row]
        if across:
            yield from _rows(pieces)
        else:
            yield from _rows([piece for piece in pieces if piece.left < gutter])
            yield from _in_reading_order(_rows([piece for piece in pieces if piece.left >= gutter]))


def _gutter(pieces: list[_Piece]) -> float | None:
    """The leftmost gap with prose on both sides, which few lines cross."""
    prose = [piece for piece in pieces if len(piece.text) >= _PROSE]
    for start in sorted({int(piece.left) - 1 for piece in pieces}):
        sides = sum(each.right <= start for each in prose), sum(each.left >= start for each in prose)
        if min(sides) >= max(_FEWEST_LINES, 2 * sum(each.left < start < each.right for each in pieces)):
            return start
    return None
