"""A text against its encoding. The sample stands in for an encoded rulebook."""

import json

import pytest

from tests.prose.samples import CHARTS, EVENTS, EXAMPLES, edited, events_as_page, line_of
from validator.core.errors import InputError
from validator.prose import fingerprints, lint_text, quotations, record


@pytest.fixture(autouse=True)
def encoded(tmp_path, monkeypatch, capsys):
    assert record.main([str(EXAMPLES / "events.txt")]) == 0
    path = tmp_path / "salt" / "fingerprints.json"
    path.parent.mkdir()
    path.write_text(capsys.readouterr().out)
    monkeypatch.setattr(fingerprints, "FACTS", tmp_path)
    fingerprints.encodings.cache_clear()
    yield path
    fingerprints.encodings.cache_clear()


def changes(text):
    findings = lint_text(text).findings
    return [(each.code, each.clause) for each in findings if each.code.startswith(("clause-", "partial-text"))]


def quote(tmp_path, text):
    path = tmp_path / "copy.txt"
    path.write_text(text, encoding="utf-8")
    return quotations(path)


def test_a_fingerprint_holds_no_words(encoded):
    entries = json.loads(encoded.read_text())
    assert len(entries) == 46
    assert {(len(bytes.fromhex(e["exact"])), len(bytes.fromhex(e["near"]))) for e in entries.values()} == {(8, 64)}


@pytest.mark.parametrize("copy", [EVENTS, events_as_page(EVENTS)], ids=["text", "page"])
def test_a_copy_of_the_source_has_no_changes(copy):
    assert lint_text(copy).compared_with == "salt"
    assert changes(copy) == []


@pytest.mark.parametrize("wording", ["at a cost of 26d", "at, a cost of 25d"])
def test_the_smallest_change_is_a_rewording(wording):
    assert changes(edited(EVENTS, "at a cost of 25d", wording)) == [("clause-reworded", "III.2.events.2")]


def test_a_wholly_new_wording_is_matched_by_its_number():
    text = edited(EVENTS, "The duke dies, and his widow rules alone.", "A comet appears.")
    assert changes(text) == [("clause-reworded", "III.4.monarch.1")]


def test_an_inserted_clause_moves_the_next_and_rewords_none():
    text = edited(EVENTS, "2. TUR ignores", "2. A comet appears.\n3. TUR ignores")
    assert changes(text) == [("clause-added", "III.2.military.2"), ("clause-moved", "III.2.military.2")]


def test_a_dropped_clause_is_told_from_a_reworded_one_that_took_its_number():
    text = edited(EVENTS, "2. HOL rebuilds its sea walls at a cost of 25d.\n3. Denmark", "2. Poland")
    assert changes(text) == [("clause-dropped", "III.2.events.2"), ("clause-reworded", "III.2.events.3")]


def test_an_excerpt_drops_nothing():
    assert changes(EVENTS[: EVENTS.index("3: THE AMBER")]) == [("partial-text", None)]


def test_another_text_is_not_compared_though_it_shares_a_clause():
    other = "Period IV\n5: A TRIAL\n1. HOL may refuse this event. In that case mark off as played."
    assert [lint_text(text).compared_with for text in (other, CHARTS)] == [None, None]


def test_quotations_go_by_fingerprint_before_number(tmp_path):
    text = edited(EVENTS, "2. TUR ignores the weather", "2. A comet appears.\n3. TUR ignores the bad weather")
    quoted = quote(tmp_path, text)
    assert quoted["III.2.military.2"].model_dump() == {
        "text": "TUR ignores the bad weather, since its galleys winter in port.",
        "line": line_of(text, "3. TUR"),
        "reworded": True,
    }
    assert len(quoted) == 46
    assert sum(each.reworded for each in quoted.values()) == 1


def test_a_single_pasted_event_is_quoted(tmp_path):
    text = "Period III\n" + EVENTS[EVENTS.index("5: A PRINTER") : EVENTS.index("EVENTS PHASE:\n1. A famous")]
    assert list(quote(tmp_path, text)) == ["III.5.pre.1"]


def test_another_text_is_not_quoted(tmp_path):
    with pytest.raises(InputError, match="not a copy"):
        quote(tmp_path, "Period IV\n1: A TRIAL\n1. FRA pays.")


def test_a_text_with_a_repeated_id_is_not_recorded(tmp_path, capsys):
    path = tmp_path / "twice.txt"
    path.write_text(edited(EVENTS, "2. TUR ignores", "1. TUR ignores"))
    assert record.main([str(path)]) == 2
    assert "III.2.military.1" in capsys.readouterr().err
