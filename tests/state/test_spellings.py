"""However a state, a turn, a mail or a sheet is spelt and saved, the result is that of the clean file."""

import codecs
import json
import unicodedata

import openpyxl
import pytest
import yaml

import validator

CLEAN = {"fra": "FRA", "county": "Franche-Comte", "town": "Malmö", "event": "V.3", "yes": "true", "no": "false"}
STATE = """\
game: eu
turn: 40
wars: []
german_empire: {no}
countries:
  {fra}:
    faith: catholic
provinces:
  {county}:
    owner: SPA
    hre: {yes}
  {town}:
    owner: {fra}
events:
  V.1: finished
  {event}:
    played: 1
"""
TURN = """\
steps:
  - event: {event}
  - by: {fra}
    do: annex
    province: {county}
  - by: {fra}
    do: make_peace
    with: [SPA]
    result: defeat
    informal: {no}
    cede:
      {town}: SPA
"""
MAIL = """\
Event {event}
{fra} annexes {county}
{fra} makes peace with SPA: defeat, informal {no}, cede {town} to SPA
"""
SHEETS = {
    "facts": "fact,value\nturn,40\ngerman_empire,{no}\nevents.V.1,finished\nevents.{event}.played,1\n",
    "wars": "attackers,defenders\nnone,\n",
    "countries": "country,faith\n{fra},catholic\n",
    "provinces": "province,owner,hre\n{county},SPA,{yes}\n{town},{fra},\n",
}

SPELLINGS = [
    {"fra": "France", "county": "Franche-Comté", "town": "Malmo", "event": "3:V", "yes": "yes", "no": "no"},
    {"fra": "fra", "county": "FRANCHE COMTE", "town": "MALMÖ", "event": "3:v", "yes": "YES", "no": "NO"},
    {"town": unicodedata.normalize("NFD", "Malmö"), "county": "franche comte", "yes": "Yes", "no": "No"},
]
ENCODINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
}
SHAPES = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "a title": lambda text: f"Our campaign, turn 40\n{text}",
    "empty rows": lambda text: "\n" + text.replace("\n", "\n,,\n\n"),
    "extra columns": lambda text: "".join(f"Colour,{line},Income\n" for line in text.splitlines()),
    "upper case": str.upper,
    "lower case": str.lower,
}


def saved(path, template, words=CLEAN, encode=str.encode):
    path.write_bytes(encode(template.format(**{**CLEAN, **words})))
    return path


def from_sheets(folder, *how):
    return validator.import_sheets([saved(folder / f"{name}.csv", text, *how) for name, text in SHEETS.items()]).state


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    result = validator.check(saved(folder / "state.yaml", STATE), saved(folder / "turn.yaml", TURN))
    owners = {name: entry["owner"] for name, entry in result.state["provinces"].items()}
    assert (result.verdict, owners) == ("legal", {"Franche-Comte": "FRA", "Malmö": "SPA"})
    return result


@pytest.mark.parametrize(
    "how",
    [*((words,) for words in SPELLINGS), *((CLEAN, encode) for encode in ENCODINGS.values())],
    ids=[*(words["county"] for words in SPELLINGS), *ENCODINGS],
)
def test_spellings_and_encodings(tmp_path, clean, how):
    assert validator.check(saved(tmp_path / "state", STATE, *how), saved(tmp_path / "turn", TURN, *how)) == clean
    assert validator.check(from_sheets(tmp_path, *how), saved(tmp_path / "mail.txt", MAIL, *how)) == clean


def test_json(tmp_path, clean):
    def as_json(text):
        return json.dumps(yaml.safe_load(text)).encode()

    state, turn = (saved(tmp_path / f"{at}.json", text, CLEAN, as_json) for at, text in enumerate((STATE, TURN)))
    assert validator.check(state, turn) == clean


def test_a_mail_with_quote_marks_blank_lines_and_comments(tmp_path, clean):
    mail = saved(tmp_path / "mail.txt", "# from France\n" + "".join(f"> {line}\n\n" for line in MAIL.splitlines()))
    result = validator.check(saved(tmp_path / "state.yaml", STATE), mail)
    assert (result.steps, result.state) == (clean.steps, clean.state)


@pytest.mark.parametrize("shape", SHAPES)
def test_sheets_as_groups_keep_them(tmp_path, shape):
    assert from_sheets(tmp_path, CLEAN, lambda text: SHAPES[shape](text).encode()) == from_sheets(tmp_path)


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for name, text in SHEETS.items():
        sheet = book.create_sheet(name.title())
        for line in text.format(**CLEAN).splitlines():
            sheet.append([yaml.safe_load(cell) for cell in line.split(",")])
    book.save(tmp_path / "game.xlsx")
    assert validator.import_sheets(tmp_path / "game.xlsx").state == from_sheets(tmp_path)
