"""Each kind of fault is found with a witness, and is gone once it is mended."""

import pytest

from tests.consistency.planted import ENDS, FAULTS, PAYS, bar, clause, fair
from tests.consistency.witnesses import named_by_check
from validator.consistency.audit import audit_rulebook
from validator.search.search import reach


def event_of(fault):
    return "F.2" if FAULTS[fault][1][0].startswith("F.2") else "F.1"


def findings(rulebook, events, **options):
    found = (audit_rulebook(rulebook, event=event, jobs=1, **options).findings for event in events)
    return list({finding.id: finding for each in found for finding in each}.values())


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found(name, tmp_path):
    kind, clauses, steps, rules, _ = FAULTS[name]
    rulebook = fair(tmp_path, rules)
    (finding,) = findings(rulebook, [event_of(name)])
    assert (finding.kind, finding.clauses, finding.reading) == (kind, clauses, None)
    if kind == "dead":
        assert finding.state is None
    else:
        assert len(finding.turn.steps) == steps
        assert set(clauses) <= named_by_check(finding, rulebook)


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_the_mended_pack_is_clean(name, tmp_path):
    assert findings(fair(tmp_path, FAULTS[name][4]), [event_of(name)]) == []


def test_a_witness_states_only_the_facts_that_matter(tmp_path):
    (finding,) = findings(fair(tmp_path, FAULTS["a duty with no way to meet it"][3]), ["F.1"])
    assert finding.state.model_dump() == {"format": 1, "game": "eu", "wagons": 2, "muddy": True}


READING = """
readings:
  fair_both_bars: {clauses: [F.1.1, F.1.2], flaw: Both apply., choices: {first: The first wins.}}
"""
SETTLED = FAULTS["two outcomes"][3] + 'overrides("F.1.1", "F.1.2") :- reading(fair_both_bars, first).\n'


@pytest.mark.slow
def test_a_reading_settles_a_flaw_that_literal_finds_again(tmp_path):
    rulebook = fair(tmp_path, SETTLED, READING)
    assert findings(rulebook, ["F.1"]) == []
    (finding,) = findings(rulebook, ["F.1"], literal=True)
    assert finding.id == "conflict:F.1.1+F.1.2:outcome_of@fair_both_bars"
    assert finding.state["readings"] == {"fair_both_bars": "literal"}
    assert audit_rulebook(rulebook, reading="fair_both_bars", jobs=1).findings == (finding,)


def test_a_clause_may_be_dead_only_as_written(tmp_path):
    rules = ENDS + bar("F.1.1", "mark_off", "paved, not reading(fair_both_bars, first)")
    rules += clause("F.1.2", 'tells("F.1.2", in_mud) :- begins("F.1"), paved.')
    assert [each.id for each in findings(fair(tmp_path, rules, READING), ["F.1"], literal=True)] == [
        "dead:F.1.2@fair_both_bars"
    ]


def test_an_event_that_lasts_for_good_is_not_stuck(tmp_path):
    rules = clause("F.1.1", 'in_force("F.1.1", in_mud, for_good) :- running("F.1").')
    assert findings(fair(tmp_path, rules), ["F.1"]) == []


def test_the_board_may_change_while_an_event_waits(tmp_path):
    rules = ENDS + bar("F.1.1", "mark_off", "muddy")
    rules += clause("F.1.3", 'asks("F.1.3", who_pays) :- running("F.1"), step(end_turn), muddy.')
    rules += 'tells("F.1.3", in_mud) :- begins("F.1").\n'
    (finding,) = findings(fair(tmp_path, rules), ["F.1"])
    assert finding.turn.steps == ({"event": "F.1"}, {"do": "set", "fact": "muddy", "value": True}, {"do": "end_turn"})


@pytest.mark.slow
def test_a_pack_is_searched_together_with_an_event_that_it_speaks_of(tmp_path):
    rules = ENDS + clause(
        "F.1.1", 'bans("F.1.1", in_mud) :- running("F.1"), step(declare_war("FRA", "V.1")), running("V.1").'
    )
    (finding,) = findings(fair(tmp_path, rules), ["F.1"], max_steps=4)
    assert finding.clauses == ("F.1.1", "V.1.diplomacy.1")
    assert len(finding.turn.steps) == 3


WAITS_FOR_THE_GATE = PAYS + 'tells("F.1.2", in_mud) :- begins("F.1"), not running("F.2").\n'


def test_an_event_stays_stuck_beside_one_that_cannot_free_it(tmp_path):
    result = audit_rulebook(fair(tmp_path, WAITS_FOR_THE_GATE), event="F.1", jobs=1)
    assert [each.kind for each in result.findings] == ["stuck"]
    # The position is tried again as it is, so the finding does not depend on how far the larger scene is searched.
    assert [(scene.events, scene.steps) for scene in result.bounds.scenes][1:] == [(("F.1", "F.2"), 0)]


def test_an_event_that_another_can_end_is_not_stuck(tmp_path):
    rules = WAITS_FOR_THE_GATE + clause("F.2.2", 'ends("F.2.2", "F.1") :- running("F.1"), step(event("F.2")).')
    assert findings(fair(tmp_path, rules), ["F.1"]) == []


def test_a_short_search_does_not_call_a_late_clause_dead(tmp_path):
    rulebook = fair(tmp_path, FAULTS["two values in a follow-on step four turns on"][4])
    result = audit_rulebook(rulebook, event="F.1", max_steps=3, jobs=1)
    assert result.findings == ()
    assert [each.clauses for each in result.bounds.unsettled] == [("F.1.4",)]
    assert [scene.steps for scene in result.bounds.scenes] == [3]


def test_reach_finds_a_run_to_any_atom(tmp_path):
    rulebook = fair(tmp_path, ENDS + PAYS)
    rules = "wanted(paid) :- fair_paid, taken(end_turn). wanted(twice) :- fair_paid, taken(pay_toll(_))."
    found = {key.name: next(witnesses).steps for key, witnesses in reach(rulebook, rules, ["F.1"])}
    assert found == {"paid": ({"event": "F.1"}, {"by": "HOL", "do": "pay_toll"}, {"do": "end_turn"})}
