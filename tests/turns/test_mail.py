"""Orders as players write them."""

from itertools import permutations
from pathlib import Path

import pytest

import validator
from validator.state.steps import write_step
from validator.turns.playing import open_turn, read_step
from validator.turns.sources import Orders
from validator.turns.table import open_state

EXAMPLES = Path(__file__).parents[2] / "examples"
STATE = EXAMPLES / "1688.yaml"
MAILS = sorted((EXAMPLES / "mail").glob("*.txt"))
ANNEX = {"by": "FRA", "do": "annex", "province": "Franche-Comte"}
WAR = {"by": "HOL", "do": "declare_war", "against": ["FRA"]}

PASHA = {"by": "TUR", "do": "replace_pasha", "corrupted": False}


@pytest.fixture(scope="module")
def read():
    referee = open_state(STATE)

    def steps(turn, **options):
        opened = open_turn(turn, referee.position, **options)
        return [write_step(read_step(referee, each), referee.position) for each in opened]

    return steps


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("Event 3:V", {"event": "V.3"}),
        ("event v.1 - mark off as played.", {"event": "V.1", "outcome": "mark_off_played"}),
        ("> > 1. france: annex FRANCHE COMTÉ!  # at last", ANNEX),
        ("Holland declares war upon France using 3:V", {**WAR, "cb": "V.3"}),
        ("HOL declare war on FRA, SPA & the Habsburgs", {**WAR, "against": ["FRA", "SPA", "Habsburgs"]}),
        ("HOL declares war on FRA without CB", WAR),
        ("Holland declares war against France using event 3:V", {**WAR, "cb": "V.3"}),
        ("Holland declares war to France using the event V.3", {**WAR, "cb": "V.3"}),
        ("Holland declares war vs. France", WAR),
        ("TUR replaces a pasha (corrupted: no)", PASHA),
        ("TUR replaces a pasha, not corrupted", PASHA),
        ("FRA pays 50 for Versailles", {"by": "FRA", "do": "pay_versailles", "amount": 50}),
        ("note: France annexes Nord # 2", {"do": "note", "text": "France annexes Nord # 2"}),
        ("End of turn", {"do": "end_turn"}),
    ],
)
def test_sloppy_lines(read, line, step):
    assert read(Orders(f"\n# mine\n{line}\n>\n")) == read([line]) == [step]


@pytest.mark.parametrize(
    "line",
    [
        *("France annexes Luxembrug", "France anexes Luxemburg", "France does not annex Luxemburg", "Evnet 3:V"),
        *("France annexes Luxemburg?", "HOL declares war FRA", "HOL attacks FRA using V.3", "3:V", "end trun"),
        *("France annexes Luxemburg and Nord", "FRA pays 1.000d for Versailles", "FRA pays 1,000d for Versailles"),
        *("HOL declares war on FRA, not SPA", "HOL declares war on FRA not yet"),
    ],
)
def test_a_slip_is_never_a_note(read, line):
    with pytest.raises(validator.InputError, match="orders:1: "):
        read(Orders(line), rest="note")


@pytest.mark.parametrize(
    "line", ["Hi all,", "France moves an army to Artois", "In the event of war France will defend"]
)
def test_other_lines_are_errors_or_notes(read, line):
    assert read(Orders(line), rest="note") == [{"do": "note", "text": line}]
    with pytest.raises(validator.InputError, match="not an order"):
        read(Orders(line))


@pytest.mark.parametrize(
    ("mail", "line"),
    [
        ("Only if Spain attacks me first:\n\n- Build forts\n- HOL declares war on FRA", 4),
        ("If Spain attacks me\nHOL declares war on FRA", 2),
        ("Should the need arise,\nHOL declares war on FRA", 2),
        ("Plans for next turn:\nHOL declares war on FRA", 2),
        ("Here is what the Spaniard wants to see:\nHOL declares war on FRA", 2),
        ("It is not true that\nHOL declares war on FRA", 2),
        ("HOL declares war on FRA,\nPoland and Denmark", 1),
        ("HOL declares war on FRA\nand Denmark", 1),
        ("HOL declares war on FRA\nDenmark", 1),
        ("HOL declares war on FRA.\nBut only if England does.", 1),
        ("FRA pays 100d for Versailles\nSorry, scratch that, make it 50:\nFRA pays 50d for Versailles", 1),
    ],
)
def test_an_order_that_depends_on_a_note_is_refused(read, mail, line):
    with pytest.raises(validator.InputError, match="which is not understood") as caught:
        read(Orders(mail), rest="note")
    assert [each.line for each in caught.value.problems] == [line]


@pytest.mark.parametrize(
    "mail",
    [
        "Dear all,\nHOL declares war on FRA\nHolland",
        "Here are my orders for turn 40:\nHOL declares war on FRA\nthanks",
        "Diplomacy:\nHOL declares war on FRA\nIf you need me, I am away until Monday.",
        "note: only if you like:\nHOL declares war on FRA",
    ],
)
def test_an_order_beside_a_remark_is_played(read, mail):
    assert [step for step in read(Orders(mail), rest="note") if step["do"] != "note"] == [WAR]


def test_a_quoted_order_is_played_with_a_warning():
    result = validator.check(STATE, Orders("On Sunday, Russia wrote:\n> RUS declares war on TUR"), rest="note")
    assert [each.message for each in result.warnings if "quoted" in each.message] == [
        "orders:2: this order is quoted from another mail, and was played"
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, tmp_path, encoding):
    (mail := tmp_path / "mail.yaml").write_bytes("FRA annexes Franche-Comté\r\n".encode(encoding))
    assert read(mail) == [ANNEX]


def test_every_file_has_its_errors_told(read, tmp_path):
    with pytest.raises(validator.InputError) as caught:
        read([Orders("Event V.3\nFRA annexes Nrod\n\nwhat", "a"), tmp_path / "gone", Orders("steps: [{do: x}]", "b")])
    assert [(Path(p.file).name, p.line) for p in caught.value.problems] == [
        ("a", 2),
        ("a", 4),
        ("gone", None),
        ("b", 1),
    ]


def test_pasted_text_is_never_a_path(read):
    for turn in (Orders(str(MAILS[0])), {"steps": [str(MAILS[0])]}):
        assert read(turn, rest="note") == [{"do": "note", "text": str(MAILS[0])}]


def test_silence_on_a_cb_is_asked_about():
    start = ["Event V.3", "FRA annexes Luxemburg"]
    with pytest.raises(validator.InputError) as caught:
        validator.check(STATE, [*start, "HOL declares war on FRA", "ENG declares war on FRA and RUS"])
    assert "`HOL declares war on FRA using V.3`" in caught.value.problems[0].message
    assert "`ENG declares war on FRA using V.3`" in caught.value.problems[1].message
    plain = ["HOL declares war on FRA using none", "ENG declares war on RUS", "RUS declares war on FRA"]
    assert validator.check(STATE, [*start, *plain]).verdict == "legal"


@pytest.mark.parametrize("mails", list(permutations(MAILS)))
def test_mails_in_any_order(read, mails):
    assert [step for step in read(list(mails), rest="note", sort=True) if step.get("do") != "note"] == [
        {"event": "V.1", "outcome": "exhausted"},
        {"event": "V.3"},
        {**ANNEX, "province": "Luxemburg"},
        {**WAR, "cb": "V.3"},
        {"do": "end_turn"},
    ]


def test_the_report_tells_sources_and_unchecked_lines():
    result = validator.check(STATE, MAILS, rest="note", sort=True)
    assert result.verdict == "legal"
    assert next(s.source for s in result.steps if s.step.get("do") == "annex").endswith("france.txt:3")
    assert sum("not checked" in warning.message for warning in result.warnings) == 3


def test_sorting_is_stable_and_finds_the_order_that_works(read):
    lines = ["TUR declares war on RUS", "FRA declares war on HOL", "HOL declares war on FRA using V.3"]
    steps = read([*lines, "FRA annexes Hainaut", "FRA annexes Luxemburg", "Event V.3"], sort=True)
    assert [step.get("province", step.get("by")) for step in steps] == [
        None,
        "Hainaut",
        "Luxemburg",
        "HOL",
        "TUR",
        "FRA",
    ]
    with pytest.raises(validator.InputError, match="a second turn"):
        read(["end turn", "end turn"], sort=True)
