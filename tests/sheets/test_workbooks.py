import sys
import zipfile

import openpyxl
import pytest
import xlwt

from validator import import_sheets
from validator.core.errors import InputError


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


def ods(path, *rows):
    """A cell is its text, or its attributes and its content."""

    def cell(each):
        attributes, content = ('office:value-type="string"', f"<text:p>{each}</text:p>") if each == str(each) else each
        return f"<table:table-cell {attributes}>{content}</table:table-cell>"

    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text", "calcext")
    )
    gap = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{gap}{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def xlsx(path, cell):
    """The sheet of wars, whose last row is twice this cell."""
    book = openpyxl.Workbook()
    for row in (["Attackers", "Defenders"], ["Turkey", "Poland"], [7, 7]):
        book.active.append(row)
    book.save(path)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content.replace(b't="n"><v>7</v>', cell.encode()))
    return path


@pytest.mark.parametrize(
    "cell",
    ['t="e"><f>#REF!</f><v>#REF!</v>', 't="e"><v>#N/A</v>', "><f>Z9</f>", "><f>Z9</f><v/>", "><f>Z9</f><v>0</v>"],
)
def test_a_row_of_formulas_without_values_does_not_vanish_from_xlsx(tmp_path, cell):
    with pytest.raises(InputError, match=r"row 3, column A \(Attackers\): .* is a formula or its error"):
        import_sheets(xlsx(tmp_path / "wars.xlsx", cell), game="eu")


def test_a_formula_that_gives_no_text_is_an_empty_cell(tmp_path):
    result = import_sheets(xlsx(tmp_path / "wars.xlsx", 't="str"><f>""</f><v></v>'), game="eu")
    assert result.state["wars"] == [{"attackers": ["TUR"], "defenders": ["Poland"]}]


@pytest.mark.parametrize(
    "cell",
    [
        ('table:formula="of:=[.Z9]"', ""),
        ('table:formula="of:=1/0" office:value-type="float" office:value="0"', "<text:p>#DIV/0!</text:p>"),
        ('office:value-type="string" office:string-value="" calcext:value-type="error"', "<text:p>#NV</text:p>"),
    ],
)
def test_a_formula_without_a_value_is_named_in_ods(tmp_path, cell):
    with pytest.raises(InputError, match=r"row 4, column B \(Treasury\): .* is a formula or its error"):
        import_sheets(ods(tmp_path / "game.ods", ["Country", "Treasury"], ["FRA", cell]), game="eu")


def test_a_cell_that_is_merged_downwards_counts_for_each_row_in_ods(tmp_path):
    owner = ('office:value-type="string" table:number-rows-spanned="2"', "<text:p>France</text:p>")
    rows = ["Province", "Owner"], ["Alsace", owner], ["Artois", ("", "")], ["Nord", "Spain"]
    provinces = import_sheets(ods(tmp_path / "game.ods", *rows), game="eu").state["provinces"]
    assert provinces == {"Alsace": {"owner": "FRA"}, "Artois": {"owner": "FRA"}, "Nord": {"owner": "SPA"}}


def test_merged_cells_and_errors_in_xls(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Provinces")
    for row, text in enumerate(["Province", "Artois", "Nord"]):
        sheet.write(row, 0, text)
    sheet.write(0, 1, "Owner")
    sheet.write_merge(1, 2, 1, 1, "France")
    book.save(tmp_path / "game.xls")
    provinces = import_sheets(tmp_path / "game.xls", game="eu").state["provinces"]
    assert provinces == {"Artois": {"owner": "FRA"}, "Nord": {"owner": "FRA"}}
    sheet.write(3, 0, "Alsace")
    sheet.row(3).set_cell_error(1, "#REF!")
    book.save(tmp_path / "game.xls")
    with pytest.raises(InputError, match=r"row 4, column B \(Owner\): '#REF!' is a formula or its error"):
        import_sheets(tmp_path / "game.xls", game="eu")


def test_a_cell_that_is_merged_across_is_named(book, tmp_path):
    book.active.merge_cells("D4:E4")
    assert any("row 4, column E (Faith) counts as empty" in each.message for each in imported(book, tmp_path).warnings)
