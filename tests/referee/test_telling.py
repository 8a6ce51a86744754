"""What the referee tells is true, and can be read by a program."""

import pytest

import validator
from tests.rulebook.packs.building import pack, play
from tests.support import dumped
from validator.reports.outlook import options_report
from validator.reports.play import check_report

RULES = """
%% H.1
%% A house rule.
"""
DECLARED = """
facts:
  truce: {path: truce, default: false, label: there is a truce}
  purse: {path: purse, type: number, label: the purse}
  favourite: {path: favourite, type: country, label: the favourite}
types:
  luck: {words: [good, bad]}
actions:
  gamble:
    slots: {roll: {type: d10, die: true}, outcome: {type: luck, optional: true}}
    wording: "gamble {roll}[: {outcome}]"
    help: Try one's luck.
    clauses: [H.1]
says:
  stale: the truce is stale
  may_raid: FRA may raid
  favoured(country): "{country} has +3"
  vaguely: the purse is not known
  blankly: nothing is known of the purse
"""
GAMBLE = {"do": "gamble", "roll": 1}


@pytest.fixture
def house(tmp_path):
    return lambda rules, state, *steps: play([pack(tmp_path, RULES + rules, DECLARED)], state, *steps)


def setting(fact, value):
    return {"do": "set", "fact": fact, "value": value}


@pytest.mark.parametrize(
    ("state", "told"),
    [({"purse": 3}, set()), ({"purse": {"one_of": [3, 4]}}, {"vaguely"}), ({}, {"vaguely", "blankly"})],
)
def test_rules_can_ask_what_is_known(house, state, told):
    rules = """permits("H.1") :- do(gamble), purse(_).
        tells("H.1", vaguely) :- do(gamble), is_unknown(purse).
        tells("H.1", blankly) :- do(gamble), wholly_unknown(purse)."""
    assert {each.reason for each in house(rules, state, GAMBLE).steps[0].effects} == told


def test_a_leftover_is_warned_of_on_opening_and_after_a_set(house):
    def warned(state, *steps):
        return [each.clause for each in house('leftover("H.1", stale) :- truce.', state, *steps).warnings]

    assert warned({"truce": True}) == warned({}, setting("truce", True)) == ["H.1"]
    assert warned({}) == warned({"truce": "unknown"}) == []


def test_a_dormant_right_has_not_ended(house):
    right = 'in_force("H.1", may_raid, for_good) :- not truce.\n'
    assert [each.reason for each in house(right, {}, setting("truce", True)).steps[0].lapsed] == ["may_raid"]
    assert house(right + 'dormant("H.1", may_raid) :- truce.', {}, setting("truce", True)).steps[0].lapsed == ()


def test_an_unknown_holder_is_told_once_in_plain_words(house):
    rule = 'in_force("H.1", favoured(Country), for_good) :- truce, favourite(Country).'
    (_, told) = house(rule, {}, setting("truce", True)).steps[0].effects
    assert told.message.startswith("Perhaps: some country has +3")
    assert (told.reason, told.arguments["country"]) == ("favoured", None)


def test_a_table_that_never_asks_for_the_imposed_outcome_says_so(house):
    rules = 'permits("H.1") :- do(gamble). decides("H.1", bad, stale) :- do(gamble), given(roll, 1).'
    result = house(rules, {}, {**GAMBLE, "outcome": "good", "override": "Agreed"})
    assert (result.steps[0].outcome, [each.clause for each in result.warnings]) == ("bad", ["H.1"])


def test_an_overridden_right_that_has_nothing_left_to_do_says_so(house):
    rules = 'grants("H.1", gamble) :- truce. adds("H.1", purse, 1) :- taken(gamble), truce.'
    step = {**GAMBLE, "override": "Late"}
    assert [each.clause for each in house(rules, {"purse": 3}, step).warnings] == ["H.1"]
    assert house(rules, {"purse": 3, "truce": True}, step).warnings == ()


def test_a_sum_that_an_override_takes_out_of_bounds_is_not_told_as_known(house):
    rules = 'permits("H.1") :- do(gamble). adds("H.1", purse, -5) :- taken(gamble).'
    result = house(rules, {"purse": 3}, {**GAMBLE, "override": "Agreed"})
    assert result.steps[0].effects[0].arguments == {"what": "purse", "amount": -5, "total": None}
    assert "purse" not in dumped(result)
    assert [each.clause for each in result.warnings] == ["H.1"]


def test_what_a_phase_does_stands_apart_from_the_order_that_reached_it():
    wars = [{"attackers": ["HOL"], "defenders": ["SPA"]}]
    state = {"game": "eu", "turn": 37, "phase": "income", "wars": wars, "events": {"V.17": {"since": 37, "term": 4}}}
    result = validator.check(state, [{"by": "HOL", "do": "make_peace", "with": ["SPA"], "result": "white"}])
    phases = {each.clause: each.phase for each in result.steps[0].effects}
    assert phases == {"V.17.administration.1": "administration", "base.peace": None}
    report = check_report(result).render()
    assert report.index("administration phase") < report.index("V.17.administration.1") < report.index("1. HOL makes")


def test_a_missing_fact_cites_the_clause_that_needs_it():
    state = {"game": "eu", "turn": 36, "emperor": "Habsburgs", "events": {"V.3": {"since": 36, "played": 1}}}
    (step,) = validator.check(state, [{"by": "SPA", "do": "court_minor", "minor": "Saxony"}]).steps
    assert {each.clause for each in (*step.missing, *step.risks)} == {"V.3.first.diplomacy.1"}


def test_a_fact_that_an_earlier_step_lacked_keeps_that_step_s_clause():
    state = {
        "game": "eu",
        "turn": 36,
        "german_empire": False,
        "provinces": {"Nord": {"owner": "SPA", "occupier": "FRA"}},
    }
    first, second = validator.check(state, [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Nord"}]).steps
    assert [each.clause for each in first.missing if each.fact == "provinces.Alsace.owner"] == ["V.3.first.pre.2"]
    assert {each.clause for each in second.missing if each.fact == "provinces.Alsace.owner"} == {"V.3.first.pre.2"}


def test_a_duty_that_arises_only_if_nobody_acts_is_not_listed_as_owed():
    state = {
        "game": "eu",
        "turn": 41,
        "wars": [],
        "phase": "diplomacy",
        "events": {"V.7": {"since": 41, "heir": "FRA"}},
    }
    state["provinces"] = {"Milan": {"owner": "SPA"}}
    result = validator.options(state)
    ahead = [each for each in result.options if each.ahead]
    assert ahead == list(result.options[-len(ahead) :]) != list(result.options)
    assert not any(each.mandatory for each in ahead)
    assert "if nothing else happens before it" in options_report(result).render()


def test_a_marker_that_is_stated_as_empty_stays_stated():
    events = {"V.12": {"status": "finished", "since": 33, "restored": "none"}}
    assert dumped(validator.check({"game": "eu", "turn": 36, "events": events}, []))["events"] == events
