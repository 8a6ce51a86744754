"""Workbooks, read in a child process.

calamine lays a sheet out in full before it returns, so two cells in opposite corners ask for gigabytes, and a failed
allocation ends the process.
"""

from __future__ import annotations

import io
import zipfile
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib.util import find_spec
from typing import Any

from validator.core.errors import InputError, Problem
from validator.sheets.unseen import Place, Unseen, unseen_parts
from validator.workers import Pool, WorkerError

MAX_UNPACKED_BYTES = 25_000_000
MAX_AREA = 2_000_000  # cells between the first and the last filled one, in all sheets
MAX_SHEETS = 200
_MEGABYTES = 512
_SECONDS = 20
_TOO_WIDE = f"its filled cells lie too far apart: the limit is an area of {MAX_AREA:,} cells"

Sheet = tuple[str, bool, list[tuple[int, int, str]]]
"""Its name, whether it is hidden, and the row, column and text of each filled cell.

A cell without text is one that a filled cell on its left is merged over.
"""


def read_workbook(data: bytes, name: str, most_cells: int) -> list[Sheet]:
    if not all(map(find_spec, ("python_calamine", "xlrd"))):
        message = "a workbook needs eu-rule-validator[sheets]: pip install '.[sheets]' in the checkout, or use CSV"
        raise InputError(Problem(message, name))
    try:
        with Pool(1, megabytes=_MEGABYTES) as pool:
            answer = pool.call(_sheets_or_fault, data, most_cells, seconds=_SECONDS)
    except WorkerError as error:
        slow = f"the workbook takes too long to read: the limit is {_SECONDS} s"
        raise InputError(Problem(slow if error.late else f"the workbook is damaged, or {_TOO_WIDE}", name)) from None
    if isinstance(answer, str):
        raise InputError(Problem(answer, name))
    return answer


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"too large when unpacked: the limit is {MAX_UNPACKED_BYTES:,} bytes")
        # A member that is longer than it claims fails its checksum.
        if damaged := archive.testzip():
            raise ValueError(f"{damaged} fails its checksum")


def _sheets(data: bytes, most_cells: int) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if data.startswith(b"PK"):
        _check_archive(data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    if len(workbook.sheet_names) > MAX_SHEETS:
        raise InputError(f"too many sheets: the limit is {MAX_SHEETS}")
    sheets: list[Sheet] = []
    area = filled = 0
    unseen = cache(partial(unseen_parts, data))  # slow, so it waits until a sheet is known to be small enough
    for about in workbook.sheets_metadata:
        hidden = about.visible != SheetVisibleEnum.Visible
        cells: dict[tuple[int, int], str] = {}
        if not hidden and about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            if (area := area + sheet.height * sheet.width) > MAX_AREA:
                raise InputError(_TOO_WIDE)
            cells = _cells(sheet, unseen, most_cells - filled)
            if (filled := filled + len(cells)) > most_cells:
                raise InputError(f"too many filled cells: the limit is {most_cells:,}")
            if sum(map(len, cells.values())) > MAX_UNPACKED_BYTES:
                raise InputError(f"too much text: the limit is {MAX_UNPACKED_BYTES:,} characters")
        sheets.append((about.name, hidden, [(*place, text) for place, text in cells.items()]))
    return sheets


def _cells(sheet: Any, unseen_by_sheet: Callable[[], Mapping[str, Unseen]], room: int) -> dict[tuple[int, int], str]:
    """It stops soon after there is no more room."""
    top, left = sheet.start or (0, 0)
    cells: dict[tuple[int, int], str] = {}
    for row, values in enumerate(sheet.to_python(), top):
        cells |= {(row, column): _text(value) for column, value in enumerate(values, left) if value != ""}
        if len(cells) > room:
            return cells
    unseen = unseen_by_sheet().get(sheet.name, Unseen({}, []))
    cells |= unseen.faults
    bottom, right = (max((place[axis] for place in cells), default=0) for axis in (0, 1))
    # A cell that is merged downwards speaks for each of its rows.
    for first, last in _merges(sheet) or unseen.merges:
        for row in range(first[0], min(last[0], bottom) + 1) if first in cells else ():
            cells |= {(row, column): "" for column in range(first[1] + 1, min(last[1], right) + 1)}
            cells[row, first[1]] = cells[first]
            if len(cells) > room:
                return cells
    return cells


def _merges(sheet: Any) -> list[tuple[Place, Place]] | None:
    """For a format whose merges it cannot read, calamine raises or gives None, by its version."""
    from python_calamine import CalamineError

    try:
        merges: list[tuple[Place, Place]] | None = sheet.merged_cell_ranges
    except CalamineError:
        return None
    return merges


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        # As many digits as a spreadsheet shows, and never three decimals, which would pass for thousands.
        text = f"{value:.15g}"
        return f"{text}0" if len(text.partition(".")[2]) == 3 else text
    return str(value)


def _sheets_or_fault(data: bytes, most_cells: int) -> list[Sheet] | str:
    try:
        return _sheets(data, most_cells)
    except InputError as error:
        return str(error)
    except Exception as error:
        fault = f"this is not a workbook that can be read ({str(error)[:100] or type(error).__name__})"
        return _TOO_WIDE if "Cell limit exceeded" in fault else fault
