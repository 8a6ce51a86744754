"""V.1 and V.3 with facts hidden: a definite verdict is never one that the full position contradicts."""

from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import validator
from tests.support import seeded, verdicts

PROVINCES = ["Nord", "Artois", "Flandre", "Hainaut", "Alsace", "Lorraine", "Roussillon", "Franche-Comte", "Luxemburg"]
OWNERS = ["SPA", "SPA", "Lorraine", "Lorraine", "FRA", "HOL", "Habsburgs", "Savoy"]
WARS = [("TUR", "Habsburgs"), ("Denmark", "Sweden"), ("ENG", "SPA"), ("HOL", "Savoy"), ("FRA", "SPA")]
rarely = st.sampled_from([False] * 5 + [True])


@st.composite
def positions(draw):
    owners = {province: draw(st.sampled_from(OWNERS)) for province in PROVINCES}
    wars = [pair for pair in WARS if draw(rarely)]
    countries = {name: {"provinces": [p for p in PROVINCES if owners[p] == name]} for name in OWNERS}
    countries["FRA"] |= {"civil_war": draw(rarely), "vp": 0}
    countries["Savoy"] |= {"hre": draw(st.booleans())}
    records = [{}, {"V.1": "finished", "V.3": {"played": 1}}, {"V.3": {"played": 1}}]
    return {
        "game": "eu",
        "turn": 38,
        "wars": [{"attackers": [first], "defenders": [second]} for first, second in wars],
        "german_empire": draw(rarely),
        "emperor": draw(st.sampled_from(["Habsburgs", "FRA"])),
        "countries": countries,
        "provinces": {p: {"owner": owners[p], "occupier": "FRA" if draw(rarely) else "none"} for p in PROVINCES},
        "events": draw(st.sampled_from(records)),
    }


def some(*steps):
    return st.lists(st.one_of(*steps), max_size=3)


def step(**slots):
    return st.fixed_dictionaries(
        {k: st.sampled_from(v) if isinstance(v, list) else st.just(v) for k, v in slots.items()}
    )


TARGETS = [["SPA"], ["Lorraine"], ["HOL"], ["Habsburgs"]]
PHASES = st.tuples(
    st.sampled_from([["V.3"], ["V.1"], ["V.1", "V.3"], ["V.3", "V.3"]]).map(lambda ids: [{"event": e} for e in ids]),
    some(step(by="FRA", do="annex", province=PROVINCES), step(event="V.3", outcome=["reroll", "mark_off_played"])),
    some(step(by="FRA", do="declare_war", against=TARGETS, cb="V.1")),
    some(
        step(by=["HOL", "ENG"], do="confirm_alliance", **{"with": ["SPA", "Lorraine", "Habsburgs"]}),
        step(by=["HOL", "ENG", "SPA"], do="declare_war", against=[["FRA"]], cb=["V.1", "V.3"]),
        step(by=["HOL", "SPA"], do="court_minor", minor=["Sweden", "Savoy"]),
        step(by="FRA", do="annex", province=["Nord"]),
    ),
    some(
        step(by="FRA", do="collect_income", province=["Nord", "Artois"]),
        step(by="FRA", do="make_peace", result=["victory", "white"], **{"with": TARGETS}),
    ),
    st.sampled_from([[], [{"do": "end_turn"}, {"event": "V.3"}, {"event": "V.1"}]]),
)


@st.composite
def with_facts_hidden(draw, position):
    hidden = deepcopy(position)
    for key in ("wars", "german_empire", "emperor", "turn"):
        if draw(rarely):
            del hidden[key]
    if "wars" in hidden and draw(rarely):
        hidden |= {"wars": hidden["wars"][1:], "partial": ["wars"]}
    elif "wars" not in hidden and draw(st.booleans()):
        hidden["countries"]["FRA"]["at_war"] = any("FRA" in war["attackers"] for war in position["wars"])
    for province in draw(st.sets(st.sampled_from(PROVINCES), max_size=4)):
        hidden["countries"][hidden["provinces"][province].pop("owner")].pop("provinces", None)
    for province in draw(st.sets(st.sampled_from(PROVINCES), max_size=2)):
        hidden["provinces"][province]["occupier"] = "unknown"
    if draw(rarely):
        hidden["countries"]["FRA"]["civil_war"] = "unknown"
    if draw(rarely):
        hidden["countries"]["Lorraine"].pop("provinces", None)
    if draw(rarely):
        hidden["events"]["V.1"] = "unknown"
    return hidden


@pytest.mark.slow
@seeded(25)
@given(positions(), PHASES, st.data())
def test_a_definite_verdict_survives_learning_the_facts(position, phases, data):
    steps = [each for phase in phases for each in phase]
    known = verdicts(validator.check(position, steps))
    guessed = validator.check(data.draw(with_facts_hidden(position)), steps)
    assert "undecided" not in known
    for truth, result in zip(known, guessed.steps, strict=True):
        assert result.verdict in (truth, "undecided"), result.text
        assert bool(result.missing) == (result.verdict == "undecided"), result.text
