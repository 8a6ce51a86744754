"""`events` against a model of the rulebook's conditions, with every fact known either way or unknown."""

from itertools import product

import pytest

import validator

UNKNOWN = "unknown"
FLAG = (False, True)
NEVER_BARRED = ["V.2", "V.5", "V.6", "V.9", "V.11", "V.14", "V.15", "V.17"]


def war(first, second):
    return f"wars.{first}.{second}"


FRENCH_WAR = war("FRA", "TUR")
DANISH_WAR = war("Denmark", "RUS")
UNION_WAR = war("Saxony", "Poland")
SAXON_WAR = war("Saxony", "HOL")
POLISH_WAR = war("Poland", "HOL")
CIVIL_WAR, FRONDE = "countries.FRA.civil_war", "countries.FRA.fronde"
FRENCH_FAITH, ENGLISH_FAITH = "countries.FRA.faith", "countries.ENG.faith"
ALSACE, KONIGSBERG = "provinces.Alsace.owner", "provinces.Konigsberg.hre"
NO_SWEDEN, NO_DENMARK = "countries.Sweden.eliminated", "countries.Denmark.eliminated"
FAITHS = ("protestant", "counter-reform", "conciliatory")


def at_peace(facts):
    return not (facts[FRENCH_WAR] or facts[CIVIL_WAR] or facts[FRONDE])


def devolution(facts):
    return "occurs" if at_peace(facts) else "reroll"


def reunions(facts):
    if facts["german_empire"]:
        return "mark_off"
    return "occurs" if facts[ALSACE] == "Lorraine" else "mark_off_played"


def prussia(facts):
    return "mark_off_reroll" if facts[KONIGSBERG] else "occurs"


def succession(facts):
    if facts["period"] == "IV":
        return "reroll"
    return "mark_off" if facts["german_empire"] else "occurs"


def expulsion(facts):
    return "mark_off_played" if facts[FRENCH_FAITH] == "protestant" else "occurs"


def peter(facts):
    return "mark_off_played" if facts["peter_received"] else "occurs"


def revolution(facts):
    return "occurs" if facts[ENGLISH_FAITH] == "protestant" else "mark_off_played"


def denmark(facts):
    return "reroll" if facts[DANISH_WAR] or facts[NO_SWEDEN] or facts[NO_DENMARK] else "occurs"


def saxon_king(facts):
    # Saxony's one possible foreign enemy is HOL. Poland may fight SPA as well.
    saxon = {"HOL"} if facts[SAXON_WAR] else set()
    polish = {enemy for enemy in ("HOL", "SPA") if facts[war("Poland", enemy)]}
    return "mark_off_played" if facts[UNION_WAR] or (saxon and polish and saxon != polish) else "occurs"


# Events that share a fact form a group. Groups share none, so one state tries a combination of each.
GROUPS = [
    ({FRENCH_WAR: FLAG, CIVIL_WAR: FLAG, FRONDE: FLAG}, {"V.1": devolution}),
    (
        {"german_empire": FLAG, ALSACE: ("Lorraine", "SPA"), "period": ("IV", "V", "VI")},
        {"V.3": reunions, "V.7": succession},
    ),
    ({KONIGSBERG: FLAG}, {"V.4": prussia}),
    ({FRENCH_FAITH: FAITHS}, {"V.8": expulsion}),
    ({"peter_received": FLAG}, {"V.10": peter}),
    ({ENGLISH_FAITH: FAITHS}, {"V.12": revolution}),
    ({DANISH_WAR: FLAG, NO_SWEDEN: FLAG, NO_DENMARK: FLAG}, {"V.13": denmark}),
    ({UNION_WAR: FLAG, SAXON_WAR: FLAG, POLISH_WAR: FLAG, war("Poland", "SPA"): FLAG}, {"V.16": saxon_king}),
]
DOMAINS = {path: values for facts, _ in GROUPS for path, values in facts.items()}
COMBINATIONS = [
    [dict(zip(facts, values, strict=True)) for values in product(*((*each, UNKNOWN) for each in facts.values()))]
    for facts, _ in GROUPS
]
STATES = max(map(len, COMBINATIONS))
CEDED_IN_V13 = ["Malmö", "Västergötaland"]


def facts_of(number):
    return {path: value for each in COMBINATIONS for path, value in each[number % len(each)].items()}


def state_of(facts, record):
    state = {"game": "eu", "wars": [], "countries": {"Prussia": {"provinces": ["Konigsberg"]}}, "events": record}
    for path, value in facts.items():
        *parents, last = path.split(".")
        if path.startswith("wars."):
            state["wars"] += [{"attackers": [parents[1]], "defenders": [last], "exists": value}] if value else []
            continue
        place = state
        for parent in parents:
            place = place.setdefault(parent, {})
        if (path, value) != ("period", UNKNOWN):
            place[last] = value
    return state


def answers(state):
    return {each.event: each for each in validator.events(state).events}


def assert_agrees(answer, model, facts):
    def outcome(completion):
        return model({**facts, **completion})

    unknown = [path for path, value in facts.items() if value == UNKNOWN]
    completions = [dict(zip(unknown, values, strict=True)) for values in product(*map(DOMAINS.get, unknown))]
    outcomes = set(map(outcome, completions))
    if len(outcomes) == 1:
        assert (answer.outcome, answer.missing) == (outcomes.pop(), ())
        return
    assert answer.outcome == "undecided"
    assert set(answer.possible) == outcomes
    read = {
        path
        for path in unknown
        if any(outcome(each) != outcome({**each, path: value}) for each in completions for value in DOMAINS[path])
    }
    # The period follows from the turn, and a list of wars may be named as a whole.
    names = read | {"turn" if path == "period" else "wars" for path in read if path.startswith(("period", "wars"))}
    assert answer.missing
    assert {each.fact for each in answer.missing} <= names


@pytest.mark.parametrize("number", range(STATES))
def test_every_event_agrees_with_the_model(number):
    facts = facts_of(number)
    # The last states have V.3 come for the second time, when it has the condition of V.1.
    second_part = number >= STATES - len(COMBINATIONS[0])
    state = state_of(facts, {"V.1": "finished", "V.3": {"played": 1}} if second_part else {})
    state["provinces"] |= {name: {"owner": "RUS"} for name in CEDED_IN_V13}
    for landless in ("Sweden", "Denmark", "German Empire"):
        state["countries"].setdefault(landless, {})["provinces"] = []
    found = answers(state)
    models = {event: model for _, group in GROUPS for event, model in group.items()}
    models |= dict.fromkeys(NEVER_BARRED, lambda _: "occurs")
    if second_part:
        models |= {"V.1": lambda _: "exhausted", "V.3": devolution}
    assert len(found) == len(models) == 17
    for event, model in models.items():
        group = GROUPS[0] if second_part and event == "V.3" else next((g for g in GROUPS if event in g[1]), ({}, {}))
        assert_agrees(found[event], model, {path: facts[path] for path in group[0]})


def test_missing_leaves_out_facts_that_only_an_invariant_reads():
    answer = answers(state_of({NO_DENMARK: UNKNOWN}, {}))["V.13"]
    assert [each.fact for each in answer.missing] == [NO_DENMARK]


@pytest.mark.parametrize(("record", "outcome"), [("unplayed", "reroll"), ("running", "reroll"), (UNKNOWN, "undecided")])
def test_the_league_of_augsburg_waits_for_the_war_of_devolution(record, outcome):
    found = validator.events(state_of(facts_of(0), {"V.1": record, "V.3": {"played": 1}})).events
    assert next(each.outcome for each in found if each.event == "V.3") == outcome
