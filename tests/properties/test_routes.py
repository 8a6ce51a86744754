"""Two steps with the same effect meet the same bans."""

import pytest

from tests.properties.samples import drawn, fronts, owners, verbs
from tests.rulebook.packs.building import pack
from tests.support import dumped
from validator.packs import rulebook_with
from validator.turns.table import replay

FROZEN_MAP = """
%% H.1.war
%% Nobody goes to war.
forbids("H.1.war", frozen) :- goes_to_war(_, _).
%% H.1.peace
%% Nobody makes peace.
forbids("H.1.peace", frozen) :- peace_between(_, _).
%% H.1.land
%% No province changes hands.
forbids("H.1.land", frozen) :- changes_hands(_, _, _, _).
"""
NEW_VERBS = """
%% H.2.now
%% A country may raid another, call a truce with it, or give it a province, at once or through a herald.
permits("H.2.now") :- do(raid; truce; gift).
house_deed(Action) :- taken(Action), not given(herald, true).
house_deed(Action) :- step(heralded(Action)).
then("H.2.now", 1, heralded(Action)) :- taken(Action), given(herald, true).
starts_war("H.2.now", Country, Other, none) :- house_deed(raid(Country, Other)).
ends_war("H.2.now", Country, Other) :- house_deed(truce(Country, Other)).
transfers("H.2.now", Province, Other) :- house_deed(gift(Other, Province)).
"""
THEIR_DECLARATIONS = """
load: [always]
surveys: {}
actions:
  raid(by, other):
    <<: &shared {help: A house rule., clauses: [H.2.now]}
    slots: {other: country, herald: &flag {type: flag, optional: true}}
    wording: "{by} raids {other}"
  truce(by, other): {<<: *shared, slots: {other: country, herald: *flag}, wording: "{by} calls a truce with {other}"}
  gift(by, province): {<<: *shared, slots: {herald: *flag}, wording: "{by} is given {province}"}
"""


@pytest.fixture(scope="module")
def frozen_map(tmp_path_factory):
    declarations = "load: [always]\nsurveys: {}\nsays: {frozen: the map is frozen}"
    return rulebook_with("eu", [pack(tmp_path_factory.mktemp("packs"), FROZEN_MAP, declarations)])


@pytest.fixture(scope="module")
def new_verbs(tmp_path_factory):
    return rulebook_with("eu", [pack(tmp_path_factory.mktemp("packs"), NEW_VERBS, THEIR_DECLARATIONS)])


def bans_due(before, after):
    """Read off the two states alone."""
    old, new = fronts(before), fronts(after)
    had, has = owners(before), owners(after)
    gone = {name for name, facts in after.get("countries", {}).items() if facts.get("eliminated") is True}
    due = {"H.1.land"} if any(has.get(province, owner) != owner for province, owner in had.items()) else set()
    if old is not None and new is not None:
        due |= {"H.1.war"} if new - old else set()
        due |= {"H.1.peace"} if any(not front & gone for front in old - new) else set()
    return due


def bans_met(verb, count, frozen_map):
    met = set()
    for state, steps in drawn("eu", verb, count):
        before = dumped(replay(state, steps[:-1]).result())
        if due := bans_due(before, dumped(replay(before, steps[-1:]).result())):
            result = replay(before, steps[-1:], rulebook=frozen_map).result()
            assert result.verdict != "legal", steps
            # A refused step is not followed up, so it need not meet the bans on what would have come after it.
            assert due & {clause for step in result.steps for clause in step.clauses}, steps
            met |= due
    return met


def test_every_kind_of_ban_is_met_by_some_verb(frozen_map):
    met = set().union(*(bans_met(verb, 2, frozen_map) for verb in ("annex", "accept_peace", "summon_ally")))
    assert met == {"H.1.war", "H.1.peace", "H.1.land"}


@pytest.mark.slow
@pytest.mark.parametrize("verb", verbs("eu"))
def test_no_verb_gets_past_a_ban_on_what_it_does(verb, frozen_map):
    bans_met(verb, 2, frozen_map)


def war(attackers, defenders, **more):
    return [{"attackers": attackers, "defenders": defenders, **more}]


UNION = {"V.16": {"since": 38}}
SUCCESSION = {"V.7": {"since": 38, "heir": "FRA", "declined": ["ENG"]}}
VICTORY = {"V.7": {"status": "finished", "heir": "FRA", "result": "victory", "ended": 39}}
RESTORED = {"V.12": {"status": "finished", "since": 35, "restored": 36, "reigns_ended": 0}}
SCANIA = {"V.13": {"since": 39, "players": ["RUS"]}}
BANS = [
    ("V.12.peace.1e", RESTORED, [], "raid", "ENG", "FRA"),
    ("V.16.events.3", UNION, [], "raid", "Poland", "Saxony"),
    ("V.7.diplomacy.2", SUCCESSION, war(["HOL"], ["SPA", "FRA"]), "raid", "ENG", "SPA"),
    ("V.7.A.diplomacy.2", SUCCESSION, war(["HOL"], ["SPA", "FRA"]), "raid", "FRA", "SPA"),
    ("V.16.peace.1", UNION, war(["RUS"], ["Poland", "Saxony"]), "truce", "RUS", "Poland"),
    ("V.7.peace.1", SUCCESSION, war(["HOL"], ["SPA", "FRA"]), "truce", "HOL", "SPA"),
    ("V.7.peace.3", SUCCESSION, war(["HOL", "Habsburgs"], ["SPA", "FRA"]), "truce", "Habsburgs", "SPA"),
    ("V.7.A.peace.1e", VICTORY, war(["HOL"], ["SPA", "FRA"]), "truce", "SPA", "HOL"),
    ("V.7.peace.4", SUCCESSION, war(["HOL"], ["SPA", "FRA"]), "gift", "HOL", "SPA"),
    ("V.13.peace.2", SCANIA, war(["Denmark", "RUS"], ["Sweden"], cause="V.13"), "gift", "RUS", "Sweden"),
]


@pytest.mark.parametrize(("clause", "events", "wars", "verb", "by", "other"), BANS, ids=[ban[0] for ban in BANS])
def test_a_packs_verb_meets_the_ban_that_the_games_own_does(new_verbs, clause, events, wars, verb, by, other):
    state = {"game": "eu", "turn": 40, "wars": wars, "events": events, "provinces": {"Ingria": {"owner": other}}}
    peace = {"by": by, "do": "make_peace", "with": [other]}
    usual, new = {
        "raid": ({"by": by, "do": "declare_war", "against": [other]}, {"other": other}),
        "truce": (peace | {"result": "white"}, {"other": other}),
        "gift": (peace | {"result": "victory", "cede": {"Ingria": by}}, {"province": "Ingria"}),
    }[verb]
    new |= {"by": by, "do": verb}
    steps = replay(state, [new, usual, new | {"herald": True}], rulebook=new_verbs).result().steps
    assert [(step.verdict, clause in step.clauses) for step in steps[:2]] == [("illegal", True)] * 2
    if clause == "V.16.peace.1":  # a peace that nobody can refuse takes in the partner
        assert (steps[2].verdict, clause in steps[2].applied) == ("legal", True)
    else:
        assert (steps[2].verdict, clause in steps[2].clauses) == ("undecided", True)
