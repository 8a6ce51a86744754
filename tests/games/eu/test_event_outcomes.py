"""`events` against a model of the rulebook's conditions, with every fact known each way or unknown."""

from itertools import product
from random import Random

import pytest

import validator
from validator.questions.events import if_rolled
from validator.turns.table import replay

UNKNOWN = "unknown"
FLAG = (False, True)
FAITHS = ("protestant", "counter-reform", "conciliatory", "orthodox", "muslim")
EVENTS = [f"V.{number}" for number in range(1, 18)]
QUICK_SAMPLE = 6


def war(first, second):
    return ("wars", first, second)


def record(event):
    return ("events", event)


FRENCH_WAR, DANISH_WAR, SWEDISH_WAR = war("FRA", "TUR"), war("Denmark", "RUS"), war("RUS", "Sweden")
UNION_WAR, SAXON_WAR = war("Saxony", "Poland"), war("Saxony", "HOL")
POLISH_WAR, OTHER_POLISH_WAR = war("HOL", "Poland"), war("Poland", "SPA")
CIVIL_WAR, FRONDE = ("countries", "FRA", "civil_war"), ("countries", "FRA", "fronde")
FRENCH_FAITH, ENGLISH_FAITH = ("countries", "FRA", "faith"), ("countries", "ENG", "faith")
NO_SWEDEN, NO_DENMARK = ("countries", "Sweden", "eliminated"), ("countries", "Denmark", "eliminated")
EMPIRE, PERIOD, PETER = ("german_empire",), ("period",), ("peter_received",)
ALSACE, KONIGSBERG = ("provinces", "Alsace", "owner"), ("provinces", "Konigsberg", "owner")
KONIGSBERG_IN_HRE, ONCE_PRUSSIAN = ("provinces", "Konigsberg", "hre"), ("countries", "Prussia", "former_provinces")
REUNIONS_PLAYED = ("events", "V.3", "played")

# A fact that is not being varied has its first value.
DOMAINS = {
    **dict.fromkeys([FRENCH_WAR, DANISH_WAR, SWEDISH_WAR, UNION_WAR, SAXON_WAR, POLISH_WAR, OTHER_POLISH_WAR], FLAG),
    **dict.fromkeys([CIVIL_WAR, FRONDE, NO_SWEDEN, NO_DENMARK, EMPIRE, PETER, KONIGSBERG_IN_HRE], FLAG),
    **{record(event): ("unplayed", "finished") for event in [*EVENTS, "VI.4"] if event != "V.3"},
    record("V.1"): ("unplayed", "running", "finished"),
    REUNIONS_PLAYED: (0, 1, 2),
    FRENCH_FAITH: FAITHS,
    ENGLISH_FAITH: FAITHS,
    PERIOD: ("V", "IV", "VI"),
    ALSACE: ("Lorraine", "SPA"),
    KONIGSBERG: ("Prussia", "German Empire", "Poland"),
    ONCE_PRUSSIAN: ((), ("Konigsberg",)),
}
USUAL = {fact: values[0] for fact, values in DOMAINS.items()}


def devolution(facts):
    return "reroll" if facts[FRENCH_WAR] or facts[CIVIL_WAR] or facts[FRONDE] else "occurs"


def reunions(facts):
    if facts[REUNIONS_PLAYED] == 2:
        return "exhausted"
    if facts[REUNIONS_PLAYED] == 1:
        return devolution(facts) if facts[record("V.1")] == "finished" else "reroll"
    if facts[EMPIRE]:
        return "mark_off"
    return "occurs" if facts[ALSACE] == "Lorraine" else "mark_off_played"


def prussia(facts):
    would_regain = facts[EMPIRE] and facts[KONIGSBERG] == "German Empire" and facts[ONCE_PRUSSIAN]
    prussian = facts[KONIGSBERG] == "Prussia" or would_regain
    return "occurs" if prussian and not facts[KONIGSBERG_IN_HRE] else "mark_off_reroll"


def succession(facts):
    if facts[PERIOD] == "IV":
        return "reroll"
    return "mark_off" if facts[EMPIRE] else "occurs"


def saxon_king(facts):
    saxon = {"HOL"} if facts[SAXON_WAR] else set()
    polish = {enemy for enemy, fact in (("HOL", POLISH_WAR), ("SPA", OTHER_POLISH_WAR)) if facts[fact]}
    if facts[UNION_WAR] or (saxon and polish and saxon != polish):
        return "mark_off_played"
    return "mark_off" if facts[record("VI.4")] == "finished" else "occurs"


CONDITIONS = {
    "V.1": devolution,
    "V.3": reunions,
    "V.4": prussia,
    "V.7": succession,
    "V.8": lambda facts: "mark_off_played" if facts[FRENCH_FAITH] == "protestant" else "occurs",
    "V.10": lambda facts: "mark_off_played" if facts[PETER] else "occurs",
    "V.12": lambda facts: "occurs" if facts[ENGLISH_FAITH] == "protestant" else "mark_off_played",
    "V.13": lambda facts: "reroll" if facts[DANISH_WAR] or facts[NO_SWEDEN] or facts[NO_DENMARK] else "occurs",
    "V.16": saxon_king,
}


def model(event, facts):
    # V.2 has a star, and may recur. V.3 comes twice.
    if event not in ("V.2", "V.3") and facts[record(event)] != "unplayed":
        return "exhausted"
    return CONDITIONS[event](facts) if event in CONDITIONS else "occurs"


CONDITIONS_READ = {
    "V.1": [FRENCH_WAR, CIVIL_WAR, FRONDE],
    "V.4": [EMPIRE, KONIGSBERG, KONIGSBERG_IN_HRE, ONCE_PRUSSIAN],
    "V.7": [EMPIRE, PERIOD],
    "V.8": [FRENCH_FAITH],
    "V.10": [PETER],
    "V.12": [ENGLISH_FAITH],
    "V.13": [DANISH_WAR, SWEDISH_WAR, NO_SWEDEN, NO_DENMARK],
    "V.16": [UNION_WAR, SAXON_WAR, POLISH_WAR, OTHER_POLISH_WAR, record("VI.4")],
}
# Each event, or part of one, with the facts that it reads.
SCENES = {
    **{event: (event, [record(event), *CONDITIONS_READ.get(event, [])]) for event in EVENTS if event != "V.3"},
    "V.3.first": ("V.3", [REUNIONS_PLAYED, EMPIRE, ALSACE]),
    "V.3.second": ("V.3", [REUNIONS_PLAYED, FRENCH_WAR, CIVIL_WAR, FRONDE, record("V.1")]),
}


def combinations(choices):
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def known_or_not(facts):
    # Where Prussia's lands are unknown, any province may be among them. That has a test of its own.
    return combinations({fact: DOMAINS[fact] if fact == KONIGSBERG else (*DOMAINS[fact], UNKNOWN) for fact in facts})


def state_of(facts):
    # Konigsberg is the only province that Prussia or the German Empire can own.
    countries = {
        owner: {"provinces": ["Konigsberg"] if facts[KONIGSBERG] == owner else []}
        for owner in ("Prussia", "German Empire")
    }
    state = {"game": "eu", "wars": [], "countries": countries}
    for fact, value in facts.items():
        *parents, last = fact
        if fact[0] == "wars":
            state["wars"] += [{"attackers": [fact[1]], "defenders": [last], "exists": value}] if value else []
        elif (fact, value) != (PERIOD, UNKNOWN):
            place = state
            for parent in parents:
                place = place.setdefault(parent, {})
            place[last] = list(value) if isinstance(value, tuple) else value
    return state


def may_be_asked_as(fact, path):
    """The period follows from the turn, and a list may be named as a whole or by its entry."""
    name = ".".join(fact)
    return f"{path}.".startswith(f"{name}.") or (fact[0], path) in (("period", "turn"), ("wars", "wars"))


def assert_agrees(answer, varied):
    def outcome(completion):
        return model(answer.event, USUAL | varied | completion)

    unknown = [fact for fact, value in varied.items() if value == UNKNOWN]
    completions = combinations({fact: DOMAINS[fact] for fact in unknown})
    outcomes = set(map(outcome, completions))
    if len(outcomes) == 1:
        assert (answer.outcome, answer.missing) == (outcomes.pop(), ()), varied
        return
    assert (answer.outcome, set(answer.possible)) == ("undecided", outcomes), varied
    decisive = [
        fact
        for fact in unknown
        if any(outcome(each) != outcome(each | {fact: value}) for each in completions for value in DOMAINS[fact])
    ]
    assert answer.missing, varied
    for missing in answer.missing:
        assert any(may_be_asked_as(fact, missing.fact) for fact in decisive), (missing.fact, varied)


def assert_event_agrees(event, all_varied):
    for varied in all_varied:
        assert_agrees(if_rolled(replay(state_of(USUAL | varied), None), event), varied)


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_every_combination_agrees_with_the_model(scene):
    event, facts = SCENES[scene]
    assert_event_agrees(event, known_or_not(facts))


@pytest.mark.parametrize("scene", SCENES)
def test_a_sample_agrees_with_the_model(scene):
    event, (own_record, *conditions) = SCENES[scene]
    fresh = 1 if scene == "V.3.second" else USUAL[own_record]
    every = known_or_not(conditions)
    sample = Random(scene).sample(every, min(QUICK_SAMPLE, len(every)))
    assert_event_agrees(event, [each | {own_record: fresh} for each in sample])


@pytest.mark.parametrize(
    "facts",
    [
        USUAL,
        {fact: values[-1] for fact, values in DOMAINS.items()},
        USUAL | {fact: UNKNOWN for fact in DOMAINS if fact[0] != "events" and fact != KONIGSBERG},
    ],
    ids=["first values", "last values", "board unknown"],
)
def test_the_whole_list_agrees_with_the_model(facts):
    found = validator.events(state_of(facts)).events
    assert [each.event for each in found] == EVENTS
    for answer in found:
        read = [fact for event, facts_read in SCENES.values() if event == answer.event for fact in facts_read]
        assert_agrees(answer, {fact: facts[fact] for fact in read})


@pytest.mark.parametrize(
    ("at_war", "event", "possible"),
    [
        ({"FRA": False}, "V.1", {"occurs"}),
        ({"FRA": True}, "V.1", {"reroll"}),
        ({"Denmark": False}, "V.13", {"occurs"}),
        ({"Denmark": True}, "V.13", {"reroll"}),
        ({"Saxony": False}, "V.16", {"occurs"}),
        ({"Poland": False, "Saxony": True}, "V.16", {"occurs"}),
        ({"Poland": True, "Saxony": True}, "V.16", {"occurs", "mark_off_played"}),
    ],
)
def test_at_war_stands_in_for_the_list_of_wars(at_war, event, possible):
    state = {"game": "eu", "countries": {country: {"at_war": value} for country, value in at_war.items()}}
    answer = if_rolled(replay(state, None), event)
    assert set(answer.possible or [answer.outcome]) == possible


@pytest.mark.parametrize(
    ("prussian", "imperial", "former", "empire"), list(product(*[([], UNKNOWN)] * 3, (*FLAG, UNKNOWN)))
)
def test_a_province_that_the_state_does_not_name_may_make_prussia_a_kingdom(prussian, imperial, former, empire):
    countries = {
        "Prussia": {"provinces": prussian, "former_provinces": former},
        "German Empire": {"provinces": imperial},
    }
    answer = if_rolled(replay({"game": "eu", "german_empire": empire, "countries": countries}, None), "V.4")
    may_own_one = prussian == UNKNOWN or (empire is not False and imperial == former == UNKNOWN)
    assert answer.outcome == ("undecided" if may_own_one else "mark_off_reroll")
