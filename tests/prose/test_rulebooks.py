"""The encoded texts themselves, where they lie beside the checkout."""

import pytest

from tests.prose.samples import ROOT, events_as_page
from validator.prose import lint, lint_text, quotations

RULEBOOKS = ROOT.parent / "shared" / "rulebooks"
pytestmark = pytest.mark.skipif(not RULEBOOKS.is_dir(), reason="the rulebooks are not part of the project")


@pytest.fixture(scope="module")
def period_five():
    return lint(RULEBOOKS / "eu-period-5.txt")


@pytest.fixture(scope="module")
def charts():
    return lint(RULEBOOKS / "hre-charts.txt")


def places(result, *severities):
    return {(each.line, each.code) for each in result.findings if each.severity in severities}


def test_period_five_has_163_clauses(period_five):
    assert (period_five.period, period_five.compared_with) == ("V", "eu")
    assert len(period_five.clauses) == len(set(period_five.clauses)) == 163
    assert {"V.3.second.diplomacy.1", "V.7.events.1", "V.7.A.peace.2a"} < set(period_five.clauses)


def test_the_errors_and_warnings_of_period_five_are_real_faults(period_five):
    assert places(period_five, "error", "warning") == {
        (23, "misspelt-code"),
        (24, "missing-footnote"),
        (29, "range-gap"),
        (31, "range-overlap"),
        (45, "two-spellings"),
        (55, "inverted-condition"),
        (54, "title-mismatch"),
        (58, "missing-comma"),
        (66, "missing-number"),
        (110, "no-outcome"),
        (119, "misspelt-heading"),
        (273, "missing-footnote"),
        (300, "unknown-code"),
        (317, "mixed-currency"),
    }


def test_the_notes_of_period_five(period_five):
    assert places(period_five, "note") >= {
        *((line, "spelling") for line in (62, 63, 83, 90, 124, 318, 332, 348, 445, 452)),
        *((line, "term-variant") for line in (14, 24, 71, 115, 123, 462)),
        *((line, "twin") for line in (209, 225, 231, 235, 239, 243)),
        *((line, "outside-reference") for line in (193, 355, 375, 468)),
        *((49, "name-variant"), (485, "name-variant"), (238, "abbreviation"), (294, "abbreviation")),
        *((28, "unnamed-die"), (35, "unexplained-mark"), (71, "partial-outcome"), (238, "punctuation")),
        *((454, "doubled-word"), (472, "outlasts-event")),
    }


def test_the_ids_of_the_charts(charts):
    counts = {
        "siege": 5,
        "siege.modifier": 6,
        "cost": 10,
        "value": 8,
        "march": 3,
        "march.modifier": 6,
        "combat": 4,
    }
    rows = [f"{table}.{number}" for table, count in counts.items() for number in range(1, count + 1)]
    rolls = "11 12 13 14 15 16 21 21a 21b 21c 31 31a 31b 31c 31d 41 42 43 44 45 46 51 note"
    expected = [*rows, "siege.note", *(f"event.{roll}" for roll in rolls.split())]
    assert sorted(charts.clauses) == sorted(f"HRE.{each}" for each in expected)


def test_the_faults_of_the_charts(charts):
    assert places(charts, "error", "warning") == {
        (39, "two-spellings"),
        (47, "range-uncovered"),
        (49, "range-uncovered"),
    }
    assert places(charts, "note") >= {
        *((5, "unnamed-die"), (19, "markup"), (27, "unlisted-row"), (36, "unexplained-mark")),
        *((37, "unexplained-mark"), (43, "name-variant"), (45, "term-variant"), (59, "term-variant")),
        *((69, "spelling"), (76, "term-variant"), (81, "outside-reference")),
    }


@pytest.mark.parametrize(("book", "count"), [("eu-period-5.txt", 163), ("hre-charts.txt", 66)])
def test_the_shipped_fingerprints_are_those_of_the_texts(book, count):
    assert [each.reworded for each in quotations(RULEBOOKS / book).values()] == [False] * count


def test_a_page_of_period_five_gives_the_same_findings(period_five):
    page = events_as_page((RULEBOOKS / "eu-period-5.txt").read_text(encoding="utf-8"))
    assert lint_text(page).findings == period_five.findings
