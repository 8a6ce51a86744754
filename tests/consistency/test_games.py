"""The audit of the two games. The flaws that are expected were read off the rulebooks."""

from functools import cache

import pytest

import validator
from tests.consistency.witnesses import named_by_check
from validator.rulebook.rulebook import load_rulebook
from validator.search.scenes import events_of

GAMES = ("eu", "hre")
# A kind, and clauses among those of one finding.
FLAWS = {
    "eu": [
        ("conflict", "V.3.first.pre.1", "V.3.first.pre.2"),  # both bars hold, and disagree on "played"
        ("stuck", "V.3.second.events.1"),  # it lasts until the end of a war that need not be fought
        ("conflict", "V.1.diplomacy.1", "V.7.peace.4"),  # one war, and two ways to make its peace
        ("conflict", "V.7.diplomacy.2", "V.12.peace.1d"),  # the decliner must stay out, and France may call him in
        ("conflict", "V.7.A.diplomacy.2", "V.12.peace.1d"),  # the heir must fight France, and owes it his help
        ("conflict", "V.7.A.diplomacy.3", "V.12.peace.1e"),  # the restored king has a CB against a French heir
        ("conflict", "V.3.second.events.2", "V.12.peace.1e"),  # and one against the second Reunions
        ("conflict", "V.7.C.peace.1c", "V.16.events.1"),  # Poland is Spain's vassal, and goes under Saxony
        ("gap", "V.7.B.peace.2d"),  # the Habsburgs have no controller to decide their claim
        ("gap", "V.7.C.peace.2d"),
        ("broken", "V.9.diplomacy.1"),  # France has a fleet in its own zone
        ("gap", "V.7.pre.1"),  # a bar with no outcome
        ("gap", "V.7.diplomacy.2"),  # the heir declines
        ("conflict", "V.7.diplomacy.2"),  # the decliner is banned from the war, and gets a CB
        ("conflict", "V.12.peace.1e"),  # the restored king holds a CB that he may not use
        ("conflict", "V.13.peace.1", "V.13.peace.2"),  # a player joined the war, and has left it
        ("conflict", "V.17.events.2", "V.17.events.3"),  # the monarch dies late in De Witt's term
    ],
    "hre": [
        ("gap", "HRE.march.1"),  # a total below the table
        ("gap", "HRE.march.3"),  # and one above it
        ("conflict", "HRE.siege.modifier.5", "HRE.siege.modifier.6"),  # 3:1 is also 2:1
    ],
}


@cache
def literal_audit(game):
    return validator.audit(game, literal=True)


def assert_readings_declare_their_findings(findings, rulebook):
    """A clash names a clause that its reading declares. A dead end may show in another clause of the same event."""
    for finding in findings:
        declared = rulebook.readings[finding.reading].clauses
        if finding.kind == "stuck":
            events = {event for clause in declared for event in events_of(rulebook, clause)}
            assert any(events & events_of(rulebook, clause) for clause in finding.clauses), finding.id
        else:
            assert set(declared) & set(finding.clauses), finding.id


def test_the_monarch_dies_late_in_de_witts_term():
    rulebook = load_rulebook("eu")
    findings = validator.audit("eu", reading="de_witt_late_death", jobs=1).findings
    (finding,) = findings
    assert (finding.kind, finding.clauses) == ("conflict", ("V.17.events.2", "V.17.events.3"))
    assert [step.get("do", "event") for step in finding.turn.steps] == [
        "event",
        "roll_term",
        "end_turn",
        "monarch_dies",
    ]
    assert set(finding.clauses) <= named_by_check(finding, rulebook)
    assert_readings_declare_their_findings(findings, rulebook)


@pytest.mark.slow
def test_a_choice_with_nothing_to_choose_from_is_found_in_the_shortest_run():
    findings = validator.audit("eu", reading="expulsion_bounds", jobs=1).findings
    assert [each.orders for each in findings if each.kind == "gap"] == [("Event V.8", "end turn")]


@pytest.mark.slow
def test_a_forced_march_can_fall_off_both_ends_of_its_table():
    findings = validator.audit("hre", reading="march_off_the_table", jobs=1).findings
    assert [(each.kind, each.clauses) for each in findings] == [("gap", ("HRE.march.1",)), ("gap", ("HRE.march.3",))]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_games_are_clean_with_their_readings(game):
    """A literal audit searches with every reading on, too."""
    assert [each.id for each in literal_audit(game).findings if each.reading is None] == []
    assert literal_audit(game).bounds.complete


@pytest.mark.slow
@pytest.mark.parametrize(("game", "flaw"), [(game, flaw) for game in GAMES for flaw in FLAWS[game]], ids=str)
def test_the_texts_as_written_have_their_known_flaws(game, flaw):
    kind, *clauses = flaw
    assert any(each.kind == kind and set(clauses) <= set(each.clauses) for each in literal_audit(game).findings)


@pytest.mark.slow
def test_few_flaws_are_stated_by_a_rule():
    assert sum(each.origin == "declared" for game in GAMES for each in literal_audit(game).findings) <= 8


@pytest.mark.slow
def test_a_war_that_was_never_fought_locks_out_the_league_of_augsburg():
    assert any(each.kind == "stuck" and "V.3.second.pre.2" in each.clauses for each in literal_audit("eu").findings)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_check_names_the_clauses_of_every_witness(game):
    for finding in literal_audit(game).findings:
        if finding.kind != "dead":
            assert set(finding.clauses) <= named_by_check(finding, load_rulebook(game)), finding.id


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_finding_is_settled_by_a_reading_that_declares_its_clauses(game):
    findings = literal_audit(game).findings
    assert all(finding.reading for finding in findings)
    assert_readings_declare_their_findings(findings, load_rulebook(game))
