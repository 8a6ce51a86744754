import pytest

import validator
from tests.support import dumped, example, verdicts

STATE = example("1688.yaml")
END = {"do": "end_turn"}
ANNEX = [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Luxemburg"}]


def test_stating_the_missing_fact_settles_the_step():
    state = example("1688.yaml", wars=None)
    assert [each.fact for each in validator.check(state, ANNEX[:1]).missing] == ["wars"]
    assert validator.check(state, [{"do": "set", "fact": "wars", "value": []}, *ANNEX]).verdict == "legal"


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("countries.France.treasury", 25, lambda state: state["countries"]["FRA"]["treasury"] == 25),
        ("countries.FRA.vp", "unknown", lambda state: "vp" not in state["countries"]["FRA"]),
        ("provinces.Milan.owner", "Savoy", lambda state: state["provinces"]["Milan"] == {"owner": "Savoy"}),
        ("colonies.Goa.level", 1, lambda state: [each["level"] for each in state["colonies"]] == [1, 5]),
        ("wars.TUR.Poland", False, lambda state: state["wars"] == [{"attackers": ["TUR"], "defenders": ["Habsburgs"]}]),
        ("events.V.1", "unplayed", lambda state: "V.1" not in state["events"]),
        ("colonies", [], lambda state: state["colonies"] == [] and state["partial"] == ["fleets"]),
        ("readings.reunions_both_bars", "played", lambda state: state["readings"] == {"reunions_both_bars": "played"}),
    ],
)
def test_set_changes_the_fact_at_a_path(path, value, expected):
    assert expected(dumped(validator.check(STATE, [{"do": "set", "fact": path, "value": value}])))


def test_set_takes_a_piece_of_a_state_and_later_steps_know_its_names():
    piece = {
        "provinces": {"Luxemburg": {"owner": "Trier"}},
        "countries": {"Trier": {"provinces": ["Luxemburg", "Mosel"]}},
    }
    steps = [
        {"do": "set", "facts": piece},
        *ANNEX,
        {"by": "FRA", "do": "make_peace", "with": ["trier"], "result": "white"},
    ]
    result = validator.check(STATE, steps)
    assert result.verdict == "legal"
    assert result.state["countries"]["Trier"]["provinces"] == ["Mosel"]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"fact": "countries.FRA.tresury", "value": 1}, "Did you mean treasury"),
        ({"fact": "countries.FRA.stability", "value": 9}, "from -3 to 3"),
        ({"fact": "countries.FRA.stability"}, "either `fact` and `value`"),
        ({"fact": "wars", "value": [{"attackers": ["FRA"], "defenders": ["FRA"]}]}, "at war with itself"),
        ({"fact": "turn", "value": "soon"}, "whole number"),
    ],
)
def test_a_bad_set_is_bad_input(step, cause):
    with pytest.raises(validator.InputError, match=cause):
        validator.check(STATE, [{"do": "set", **step}])


def test_an_overridden_step_takes_its_full_effects_and_stays_in_the_record():
    step = {"by": "FRA", "do": "annex", "province": "Hainaut", "override": "Agreed by all"}
    result = validator.check(
        STATE, [ANNEX[0], step, {"by": "HOL", "do": "declare_war", "against": ["FRA"], "cb": "V.3"}]
    )
    assert verdicts(result) == ["legal"] * 3
    assert [each.clause for each in result.steps[1].overridden] == ["V.3.second.events.1"]
    assert result.state["provinces"]["Hainaut"]["owner"] == "FRA"
    (entry,) = validator.agenda(result.state, [END]).overrides
    assert "Agreed by all" in entry.text


def test_an_override_must_name_its_clause_where_several_could_be_meant():
    step = {"by": "FRA", "do": "annex", "province": "Luxemburg", "override": "House rule"}
    result = validator.check(STATE, [step, {**step, "clause": "V.3.first.events.2"}])
    assert verdicts(result) == ["illegal", "legal"]
    assert "kernel.override" in result.steps[0].clauses
    assert result.state["wars"] == STATE["wars"]


def test_an_override_makes_a_barred_event_occur():
    at_war = example("1688.yaml", countries={"FRA": {"civil_war": True}})
    result = validator.check(at_war, [{"event": "V.3", "override": "The Fronde is as good as over"}, ANNEX[1]])
    assert verdicts(result) == ["legal", "legal"]


def test_a_referral_stays_on_the_agenda_until_it_is_settled():
    result = validator.check(STATE, [{"by": "RUS", "do": "declare_war", "against": ["TUR"]}, END, END])
    (referral,) = validator.agenda(result.state).referrals
    assert validator.agenda(result.state, by="ENG").referrals == ()
    settle = {"do": "settle", "entry": referral.id}
    assert validator.agenda(result.state, [settle]).referrals == ()
    assert verdicts(validator.check(result.state, [settle, settle])) == ["legal", "illegal"]


def test_a_note_lasts_until_its_turn():
    note = {"do": "note", "text": 'A "truce" \\ %* with <SPA>', "until": 41}
    assert [(n.text, n.expiring) for n in validator.agenda(STATE, [note, END]).notes] == [(note["text"], True)]
    assert validator.agenda(STATE, [note, END, END]).notes == ()


def test_an_event_of_another_period_is_recorded_with_a_referral():
    result = validator.check(STATE, [{"event": "2:II"}])
    assert (result.verdict, [each.clause for each in result.referrals]) == ("legal", ["kernel.other_event"])
    assert result.state["events"]["II.2"] == {"status": "finished", "since": 40}


def test_a_reported_war_bars_the_event():
    steps = [{"do": "report_war", "attackers": ["Genoa"], "defenders": ["France"]}, {"event": "V.3"}]
    assert validator.check(STATE, steps).steps[1].outcome == "reroll"


def test_a_fact_from_an_earlier_turn_is_assumed_until_it_is_stated_again():
    def assumed(*steps):
        return {each.fact: each.because for each in validator.check(STATE, [*steps, *ANNEX]).assumed}

    owner = "provinces.Luxemburg.owner"
    assert owner not in assumed()
    assert assumed(END).items() >= {owner: "stated_earlier", "wars": "stated_earlier"}.items()
    assert "provinces.Gibraltar.owner" not in assumed(END)
    assert owner not in assumed(END, {"do": "set", "fact": owner, "value": "SPA"})


def test_a_marker_is_assumed_only_while_it_is_left_out():
    def assumed(state):
        return [each.fact for each in validator.check(state, ANNEX[:1]).assumed]

    assert "countries.FRA.civil_war" in assumed(STATE)
    assert "countries.FRA.civil_war" not in assumed(example("1688.yaml", countries={"FRA": {"civil_war": False}}))


def test_putting_back_what_a_clause_changed_gets_a_warning():
    saved = validator.check(STATE, [*ANNEX, END]).state

    def warnings(fact, value):
        return [each.clause for each in validator.check(saved, [{"do": "set", "fact": fact, "value": value}]).warnings]

    assert warnings("provinces.Luxemburg.owner", "SPA") == ["V.3.second.events.1"]
    assert warnings("wars", STATE["wars"]) == ["V.3.second.events.1"]
    assert warnings("provinces.Luxemburg.owner", "HOL") == []
