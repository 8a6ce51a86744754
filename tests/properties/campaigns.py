"""Random campaigns of Period V, played through the public API alone."""

from copy import deepcopy

import validator
from tests.support import dumped, example

MAJORS = ["FRA", "ENG", "SPA", "HOL", "RUS", "TUR"]
EVENTS = [f"V.{number}" for number in range(1, 18)]
END = {"do": "end_turn"}


def position(random):
    """A well-known position: the campaign example's, with its switches thrown at random."""
    state = example("campaign/start.yaml")
    state["turn"] = random.choice([35, 39, 41])
    state["german_empire"] = random.random() < 0.1
    for major in ("FRA", "ENG", "HOL"):
        state["countries"][major]["faith"] = random.choice(["protestant", "protestant", "counter-reform"])
    for province in random.sample(sorted(state["provinces"]), 3):
        if state["provinces"][province].get("owner") == "SPA":
            state["provinces"][province]["occupier"] = random.choice(["FRA", "ENG"])
    return state


def base_step(random, state):
    """Something from the base game that the events react to."""
    wars = [war for war in state.get("wars", []) if "exists" not in war]
    if wars and random.random() < 0.6:
        war = random.choice(wars)
        whole = random.random() < 0.6
        attackers, defenders = (
            war[side] if whole else [random.choice(war[side])] for side in ("attackers", "defenders")
        )
        result = random.choice(["victory", "defeat", "white"])
        step = {"by": attackers[0], "do": "make_peace", "allies": attackers[1:], "with": defenders, "result": result}
        return step | ({"unconditional": True} if result != "white" and random.random() < 0.4 else {})
    if random.random() < 0.6:
        return {"by": random.choice(["SPA", "SPA", *MAJORS]), "do": "monarch_dies"}
    attacker, defender = random.sample([*MAJORS, "Poland", "Sweden"], 2)
    return {"by": attacker, "do": "declare_war", "against": [defender]}


def near_miss(random, step, state):
    """A listed step with one value changed."""
    pools = [[*MAJORS, "Habsburgs", "Sweden", "Poland"], sorted(state["provinces"])]

    def changed(value):
        if isinstance(value, list):
            return list(dict.fromkeys([*value[1:], changed(value[0])])) if value else value
        if isinstance(value, int) and not isinstance(value, bool):
            return value + 1
        return random.choice(next((pool for pool in pools if value in pool), [value]))

    slot = random.choice([key for key in step if key != "do"] or ["do"])
    return {**step, slot: changed(step[slot])}


def moves(random, start, length):
    """Yields the state, its options, the step tried and its result, for each step of a campaign."""
    state = dumped(validator.check(start, []))
    deck = random.sample(EVENTS, 4) * 2 + ["V.7", "V.3"]
    for _ in range(length):
        options = validator.options(state).options
        legal = [each for each in options if each.verdict == "legal"]
        luck = random.random()
        if legal and luck < 0.15:
            step = near_miss(random, random.choice(legal).step, state)
        elif owed := [each for each in legal if each.mandatory]:
            step = random.choice(owed).step if luck < 0.9 else END
        elif state["phase"] == "monarch" and state.get("events", {}).get("V.7") and luck < 0.5:
            step = {"by": "SPA", "do": "monarch_dies"}
        elif state["phase"] in ("monarch", "events") and luck < 0.65:
            step = {"event": random.choice(deck)} | ({"outcome": "offered"} if random.random() < 0.1 else {})
        elif legal and luck < 0.6:
            step = random.choice(legal).step
        else:
            step = base_step(random, state) if luck < 0.85 else END
        try:
            result = validator.check(state, [step])
        except validator.InputError:
            assert step not in [each.step for each in options]
            continue
        yield state, options, step, result
        state = dumped(result)


def with_a_fact_hidden(random, start):
    state = deepcopy(start)
    kind = random.choice(["top", "country", "country", "province", "list"])
    if kind == "top":
        state.pop(random.choice(["wars", "fleets", "colonies", "german_empire", "emperor", "turn", "peter_received"]))
    elif kind == "list":
        key = random.choice(["fleets", "colonies"])
        state |= {key: state[key][1:], "partial": [key]}
    elif kind == "country":
        facts = state["countries"][random.choice(["FRA", "FRA", "ENG", "SPA", "HOL"])]
        facts[random.choice(sorted(facts))] = "unknown"
    else:
        province = random.choice(sorted(state["provinces"]))
        state["provinces"][province] = {"occupier": "unknown"}
        for facts in state["countries"].values():
            if province in facts.get("provinces", []):
                del facts["provinces"]
    return state
