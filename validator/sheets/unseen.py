"""What calamine does not tell of a workbook: it gives a failed formula as an empty cell, and no merges in `.ods`."""

from __future__ import annotations

import io
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

Place = tuple[int, int]  # row and column, from 0
_ERROR = "#ERROR!"


class Unseen(NamedTuple):
    faults: dict[Place, str]  # an error, or a formula that was never calculated
    merges: list[tuple[Place, Place]]


def unseen_parts(data: bytes) -> dict[str, Unseen]:
    """By the sheet's name. Nothing is known of an `.xlsb` file."""
    if not data.startswith(b"PK"):
        return dict(_xls(data))
    with ZipFile(io.BytesIO(data)) as archive:
        return dict(_ods(archive) if "content.xml" in archive.namelist() else _xlsx(archive))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


def _xls(data: bytes) -> Iterator[tuple[str, Unseen]]:
    import xlrd

    for sheet in xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True):
        cells = (((row, column), cell) for row in range(sheet.nrows) for column, cell in enumerate(sheet.row(row)))
        errors = {place: int(cell.value) for place, cell in cells if cell.ctype == xlrd.XL_CELL_ERROR}
        yield sheet.name, Unseen({at: xlrd.error_text_from_code.get(code, _ERROR) for at, code in errors.items()}, [])


def _xlsx(archive: ZipFile) -> Iterator[tuple[str, Unseen]]:
    members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
    if "xl/workbook.xml" not in members:
        return
    book, links = (
        ElementTree.fromstring(archive.read(members[name]))
        for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    parts = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    # A program that cannot calculate saves 0 for each formula, and asks whoever opens the file to do so.
    stale = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iterfind("{*}calcPr"))
    for sheet in map(_attributes, book.iterfind("{*}sheets/{*}sheet")):
        if member := members.get(posixpath.normpath(parts.get(sheet["id"], "")).lower().lstrip("/")):
            yield sheet["name"], Unseen(dict(_xlsx_faults(archive.read(member), stale=stale)), [])


def _xlsx_faults(xml: bytes, *, stale: bool) -> Iterator[tuple[Place, str]]:
    row = 0
    for _, line in ElementTree.iterparse(io.BytesIO(xml)):
        if _local(line.tag) != "row":
            continue
        row, column = int(line.get("r", row + 1)), 0
        for cell in line.iterfind("{*}c"):
            address = re.fullmatch("([A-Z]+)([0-9]+)", cell.get("r", "").upper())
            row, column = (int(address[2]), _column_number(address[1])) if address else (row, column + 1)
            kind, formula, value = cell.get("t"), cell.findtext("{*}f"), cell.findtext("{*}v")
            saved = kind == "inlineStr" or (value is not None if kind == "str" else value)
            if kind == "e":
                yield (row - 1, column - 1), value or _ERROR
            elif formula is not None and (not saved or (stale and value == "0")):
                yield (row - 1, column - 1), f"={formula or '...'}"
        line.clear()


def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _ods(archive: ZipFile) -> Iterator[tuple[str, Unseen]]:
    found, row = Unseen({}, []), 0
    for _, element in ElementTree.iterparse(io.BytesIO(archive.read("content.xml"))):
        if _local(element.tag) == "table":
            yield _attributes(element).get("name", ""), found
            found, row = Unseen({}, []), 0
        elif _local(element.tag) == "table-row":
            _ods_row(element, row, found)
            row += int(_attributes(element).get("number-rows-repeated", 1))
            element.clear()


def _ods_row(line: ElementTree.Element, row: int, found: Unseen) -> None:
    column = 0
    for cell in line:
        about = _attributes(cell)
        rows, columns = (int(about.get(f"number-{each}-spanned", 1)) for each in ("rows", "columns"))
        if rows * columns > 1:
            found.merges.append(((row, column), (row + rows - 1, column + columns - 1)))
        lines = ["".join(each.itertext()) for each in cell.iterfind("{*}p")]
        following = column + int(about.get("number-columns-repeated", 1))
        fault = None
        if about.get("value-type") == "error" or ("formula" in about and "".join(lines).startswith(("#", "Err:"))):
            fault = "".join(lines) or _ERROR
        elif "formula" in about and not lines and not any(name.endswith("value") for name in about):
            fault = "=" + about["formula"].split("=", 1)[-1]
        if fault:
            found.faults.update({(row, each): fault for each in range(column, following)})
        column = following
