import pytest

from tests.prose import samples
from tests.prose.samples import CHARTS, EVENTS, edited, event, found, read
from validator.core.errors import InputError
from validator.prose import lint_text


def wording(text):
    return [(block.id, block.tokens) for block in read(text).clauses]


def ids(text, **options):
    return list(lint_text(text, **options).clauses)


def test_the_ids_of_parts_cases_and_letters():
    clauses = ids(EVENTS)
    assert len(clauses) == len(set(clauses)) == 46
    assert {"III.1.pre.1", "III.3.second.events.2", "III.4.diplomacy.1c", "III.4.A.peace.1b"} < set(clauses)


def test_the_ids_of_rows_modifiers_bullets_and_notes():
    clauses = set(ids(CHARTS))
    assert {"bridge_assault.4", "bridge_assault.modifier.3", "hire.5", "season_events.note"} < clauses
    assert {"season_events.11", "season_events.11b", "season_events.41"} < clauses


@pytest.mark.parametrize(
    "copy",
    [
        samples.unwrapped(EVENTS),
        samples.events_as_markdown(EVENTS),
        samples.events_as_page(EVENTS),
        f"<html><pre>{EVENTS}</pre>",
        "\ufeff" + EVENTS.replace("\n", " \r\n\r\n"),
        EVENTS.replace(". ", ".\t").replace("-", "\u2013"),
        EVENTS.replace(" ", "\u00a0").replace("\n", "\n    "),
        "> " + EVENTS.replace("\n", "\n> "),
        EVENTS.replace("PHASE:\n", "PHASE: "),
        EVENTS.replace("\n", "\x1b[0m\n\x1b[1;31m"),
    ],
    ids=["unwrapped", "markdown", "page", "pre", "windows", "word", "indented", "mail", "run-in", "colour"],
)
def test_every_copy_of_an_event_list_reads_the_same(copy):
    assert wording(copy) == wording(EVENTS)
    assert found(copy) == []


@pytest.mark.parametrize(
    "copy",
    [samples.charts_as_markdown(CHARTS), samples.charts_as_page(CHARTS), CHARTS.replace("\t", "    ")],
    ids=["markdown", "page", "spaces"],
)
def test_every_copy_of_the_charts_reads_the_same(copy):
    assert wording(copy) == wording(CHARTS)
    assert found(copy) == []


def test_a_page_may_leave_its_numbers_to_the_browser():
    page = "<h1>Period II</h1><h2>1: A TRIAL</h2><ol><li>One:<ol><li>this;<li>that.</ol><li><p>Two.</ol>"
    assert ids(page) == ["II.1.pre.1", "II.1.pre.1a", "II.1.pre.1b", "II.1.pre.2"]


@pytest.mark.parametrize(
    "wrapped",
    [
        "as in clauses 1 and\n2. Then stop.",
        "due to\nc. above.",
        "until event\n4:VI occurs.",
        "in the\npeace phase:\nall.",
    ],
)
def test_a_wrapped_line_starts_nothing(wrapped):
    assert ids(event(f"1. FRA pays {wrapped}")) == ["II.1.pre.1"]


def test_a_wrapped_heading_keeps_its_marks():
    document = read("7: THE LONG\nWINTER\n(2) (historical\ndate: 1709)\n(duration: 1 turn)\n1. Snow.")
    assert [(each.number, each.title) for each in document.events] == [(7, "THE LONG WINTER")]
    assert [block.id for block in document.clauses] == ["VI.7.pre.1"]


def test_any_other_heading_starts_a_section():
    text = event("FIRST TURN:", "PEACE PHASE:", "1. None.", "LATER TURNS:", "EVENTS PHASE:", "1. Some.")
    assert ids(text) == ["II.1.first_turn.peace.1", "II.1.later_turns.events.1"]
    assert found(text) == []


def test_a_table_within_an_event():
    text = event("1. Roll below.", "D6\tResult", "1-3\tPeace", "3-6\tWar", "2. Apply it.")
    assert "II.1.pre.2" in ids(text)
    assert found(text) == [("range-overlap", 6)]


def test_the_period_is_given_or_headed_or_inferred():
    bare = edited(EVENTS, "Invented events for Period III", "")
    results = [lint_text(EVENTS, period=4), lint_text(EVENTS), lint_text(bare)]
    assert [(each.period, each.period_source) for each in results] == [
        ("IV", "given"),
        ("III", "heading"),
        ("III", "inferred"),
    ]
    assert lint_text(edited(bare, "1:III", "1:VI")).period == "III"


def test_a_period_without_a_sign_is_not_guessed():
    result = lint_text("1: A TRIAL\n1. FRA pays.")
    assert (result.period, result.clauses) == (None, ("1.pre.1",))
    assert [each.code for each in result.findings] == ["unknown-period"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("Dear all,\nsee you on Friday.", "no event and no table"),
        ("%PDF-1.7", "not plain text"),
        ("1: A\0", "not plain text"),
        ("a" * 2_000_001, "longer than"),
    ],
    ids=["empty", "letter", "pdf", "binary", "huge"],
)
def test_what_is_no_rules_text_is_refused(content, cause):
    with pytest.raises(InputError, match=cause):
        lint_text(content)


def test_a_wrong_period_is_refused():
    with pytest.raises(InputError, match="not a period"):
        lint_text(EVENTS, period="fifth")
