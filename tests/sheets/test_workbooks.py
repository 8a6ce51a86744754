import sys

import openpyxl
import pytest

from validator.core.errors import InputError
from validator.sheets.importing import import_sheets


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    book.active.title = "Turn 40 - Countries"
    for row in (["Our game"], [], [None, "Country", "Treasury", "Civil war", "Faith"], [None, "France", 400.0, True]):
        book.active.append(row)
    return book


def imported(book, tmp_path):
    book.save(tmp_path / "game.xlsx")
    return import_sheets(tmp_path / "game.xlsx")


def test_each_sheet_is_read_or_named_as_left_out(book, tmp_path):
    for title in ("Map", "Old provinces", "# draft"):
        sheet = book.create_sheet(title)
        for row in (["Province", "Owner"], ["Nord", "FRA" if title == "Map" else "SPA"], ["Artois"]):
            sheet.append(row)
    book["Map"].merge_cells("B2:B3")
    book["Old provinces"].sheet_state = "hidden"
    book.create_sheet("Dice").append([1, 2])
    result = imported(book, tmp_path)
    assert result.state["countries"] == {"FRA": {"treasury": 400, "civil_war": True}}
    assert result.state["provinces"] == {"Nord": {"owner": "FRA"}, "Artois": {"owner": "FRA"}}
    whole = [each.source.rpartition("sheet ")[2] for each in result.left_out if each.what == "the whole sheet"]
    assert whole == ["Old provinces", "# draft", "Dice"]


def test_an_error_names_sheet_row_and_column(book, tmp_path):
    book.active["C4"] = 1.125
    with pytest.raises(InputError, match=r"sheet Turn 40 - Countries, row 4, column C \(Treasury\): expected a whole"):
        imported(book, tmp_path)


def test_without_the_extra_it_says_how_to_get_it(book, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(InputError, match=r"pip install '\.\[sheets\]'"):
        imported(book, tmp_path)


@pytest.mark.parametrize("content", [b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0 cut short"])
def test_a_damaged_workbook_is_refused(tmp_path, content):
    (tmp_path / "game.xlsx").write_bytes(content)
    with pytest.raises(InputError, match="not a workbook that can be read"):
        import_sheets(tmp_path / "game.xlsx")
