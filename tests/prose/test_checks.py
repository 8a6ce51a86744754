"""What must not be reported, and the findings that depend on more than one place."""

import pytest

from tests.prose.samples import CHARTS, EVENTS, edited, event, found, line_of, serious
from validator.prose import lint_text


@pytest.mark.parametrize(
    "clause",
    [
        "POR and VEN may trade in the STZ or CTZ, raising DTI and FTI; a COL or TP gives VPs.",
        "FRA may NOT attack before the END of ANY turn.",
        "Place a revolt+ in GOA, and a revolt- in MOREA, COREA and DEN HAAG.",
        "Riots spread to TIROL, HANNOVER and CANARIAS.",
        "FRA pays.\nThis ends the event.",
        "FRA pays by its faith.\nCatholic: 10d.",
        "The fleets sail to the SEA OF AZORES and to NEW ENGLAND.",
        "Prussia and Russia, with Prussian, Russian, Austrian and Lorrainean troops, enter Holland.",
        "If SPA owns ALSACE Habsburgs declares war, and in ARTOIS FRA does.",
        "After a war against FRA HOL scores.",
        "The Grand Trade Zone (GTZ) opens to William III.",
        "Event 1:IV (the Peace of Riga) is cancelled, with clauses 7 and 8 of event 3:I.",
        "Event 12 of period IV cannot follow.",
        "Roll D10 and add 2 for each ally. On a result of 11 or more the city falls.",
        "Roll D10. On a result of 1-3 the city falls; otherwise it holds, but on a result of 10 it revolts.",
        "Roll D6. On a roll of 1 or 2 the city falls.",
        "Roll D6: 1-3 = peace, 4-6 = war. Then roll D10: 1-5 = north, 6-10 = south.",
        "Roll D10. On a result of 5+ one level is lost. On a result of 10 the fort is also lost.",
        "Roll 2D6 and pay 3d for each of 2*3 ships, at odds of 3:1.",
        "Roll D10 for a monarch with values 8/9/7, and roll 2 revolts.",
        "Cannot occur unless SPA is at war. Otherwise re-roll.",
        "Cannot occur if SPA is at war. In that case re-roll. Otherwise mark off as played.",
    ],
)
def test_sound_wording_is_no_error_or_warning(clause):
    assert serious(event(f"1. {clause}")) == []


def test_a_code_that_the_text_keeps_using_is_its_own_and_can_be_misspelt():
    text = event("1. BUR attacks.", "2. BUR pays.", "3. BUR wins.")
    assert serious(text) == []
    assert serious(text + "\n4. BRU loses.") == [("misspelt-code", 6)]


def test_the_same_name_with_other_accents_or_hyphens():
    text = event("1. MALMÖ and HAUT-RHIN revolt.", "2. So do MALMO,", "and HAUT RHIN.")
    assert serious(text) == [("two-spellings", 4), ("two-spellings", 5)]


def test_a_long_name_is_misspelt_as_a_whole():
    findings = lint_text(event("1. FRANCHE COMPTE joins the German Empier.")).findings
    assert [each.suggestion for each in findings if each.code == "misspelt-name"] == [
        "write FRANCHE-COMTE",
        "write German Empire",
    ]


def test_a_step_that_is_not_above():
    assert serious(event("1. FRA pays.", "2. See step 3 above.", "3. SPA pays.")) == [("broken-reference", 4)]


def test_a_clause_of_another_event_is_looked_up_there():
    for reference, faults in (("events phase clause 3", []), ("peace phase clause 3", ["broken-reference"])):
        text = EVENTS + f"2. Repeat {reference} of event 1:III.\n"
        assert [code for code, _ in serious(text)] == faults


def test_a_footnote_of_one_case_does_not_serve_the_next():
    text = edited(EVENTS, "TUR scores 5", "TUR* scores 5")
    assert serious(text) == [("missing-footnote", line_of(text, "TUR*"))]


def test_a_legend_above_the_events_serves_them_all():
    assert serious("(*) marks an event that may recur.\n" + edited(EVENTS, "EXILE", "EXILE (*)")) == []


def test_a_note_without_a_mark():
    assert found(edited(EVENTS, "ENG*", "ENG")) == [("unused-footnote", line_of(EVENTS, "(*="))]


def test_a_number_lost_in_mid_list_is_missed_on_its_own_line():
    text = edited(EVENTS, "2. HOL rebuilds", "HOL rebuilds")
    assert serious(text) == [("missing-number", line_of(text, "HOL rebuilds"))]


def test_a_lost_phase_heading_shows_in_the_numbers():
    text = edited(EVENTS, "MILITARY PHASE:\n", "")
    assert serious(text) == [("repeated-number", line_of(text, "1. No army"))]


def test_modifiers_in_a_clause_reach_beyond_its_rows():
    text = event("1. Roll D10 and add 2 if FRA is at war:", "1-5 = peace.", "6-10 = war.")
    assert serious(text) == [("range-uncovered", 5)]


def test_an_unnamed_die_is_told_from_the_rows():
    text = CHARTS.replace("D6\t", "Die Roll\t").replace("D10\t", "Die Roll\t").replace("D66\t", "Dice\t")
    assert [code for code, _ in found(text)] == ["unnamed-die"]
    assert serious(edited(text, "41-66", "41-68")) == [("range-exceeds-die", line_of(text, "41-66"))]


def test_a_look_up_by_number_is_not_a_roll():
    assert serious("Upkeep Table\nTurn\tCost\n1-3\t2\n7-9\t4\n") == []


def test_tables_that_list_the_same_units_are_compared():
    text = edited(edited(CHARTS, "Engineer\t1\n", ""), "Siege Train\t4", "Heavy Siege Train\t(4)")
    row = line_of(text, "Heavy")
    assert set(found(text)) == {
        ("unlisted-row", line_of(text, "Engineer\t")),
        ("two-spellings", row),
        ("unexplained-mark", row),
    }


def test_twins_show_their_difference():
    text = event(
        "1. The duke pays his guards 5d at the start of each winter.",
        "2. The duke pays his old guards 6d at the start of each winter.",
    )
    (twin,) = lint_text(text).findings
    assert twin.message == "nearly the same as II.1.pre.1, but adds 'old' and has '6d' for '5d'"
    assert (twin.line, twin.other_lines) == (4, (3,))


def test_a_clause_that_one_case_has_alone():
    shared = (
        "1. The duke pays his guards at the start of winter.",
        "2. The bishop leaves the city for good.",
    )
    text = event("CASE A:", *shared, "CASE B:", *shared, "3. A comet is seen.")
    assert found(text) == [("no-twin", 9)]


def test_a_real_word_passes_unless_it_is_a_known_slip():
    assert [each.suggestion for each in lint_text(event("1. FRA looses its dessert.")).findings] == ["write loses"]


def test_one_misspelling_is_one_note():
    (note,) = lint_text(event("1. FRA may recieve help.", "2. So SPA cannot recieve any.")).findings
    assert (note.severity, note.line, note.other_lines, note.suggestion) == ("note", 3, (4,), "write receive")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("re-roll.\nEVENTS PHASE:\n1. The salt", "mark off.\nEVENTS PHASE:\n1. The salt", "partial-outcome"),
        ("winner scores", "winner permanently scores", "outlasts-event"),
        ("TUR scores 5 VP", "TUR scores 5 Stab", "abbreviation"),
        ("DIPLOMACY PHASE:\n1. SPA gains", "DIPLOMATIC PHASE:\n1. SPA gains", "term-variant"),
        ("A famous printer", "A Saxon or Saxonian printer", "name-variant"),
        ("a wedding gift", "a ”wedding gift”", "punctuation"),
    ],
)
def test_style_is_a_note(old, new, code):
    result = lint_text(edited(EVENTS, old, new))
    assert code in [each.code for each in result.findings]
    assert result.clean
