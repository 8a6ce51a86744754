"""Whole boards in a busy turn. All names that no rule knows are made up, anew for each number."""

from __future__ import annotations

from random import Random

import validator
from tools.benchmark.measures import expect
from tools.benchmark.positions import Data

_MAJORS = ("FRA", "ENG", "SPA", "HOL", "RUS", "TUR")
_FAITHS = {
    "counter-reform": ("FRA", "SPA", "Habsburgs", "Bavaria", "Lorraine", "Poland", "Portugal"),
    "protestant": ("ENG", "HOL", "Denmark", "Prussia", "Saxony", "Sweden"),
    "orthodox": ("RUS",),
    "muslim": ("TUR",),
}
_OWNED = {
    "SPA": ("Castile", "Gibraltar", "Baleares", "Milan", "Nord", "Artois", "Flandre", "Luxemburg", "Franche-Comte"),
    "FRA": ("Champagne", "Roussillon"),
    "Lorraine": ("Lorraine", "Alsace"),
    "HOL": ("Brabant",),
    "Prussia": ("Brandenburg", "East Prussia"),
    "Denmark": ("Zealand", "Malmö", "Västergötaland"),
    "ENG": ("London", "Monmouth", "Kildare", "Connacht"),
}
_SEA_POWERS = ("ENG", "FRA", "HOL", "SPA")
_REGIONS = ("Asia", "Africa", "North America", "West Indies")
_TURN = 36


def _names(random: Random, kind: str, count: int) -> list[str]:
    syllables = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]
    return [kind + "".join(random.choices(syllables, k=6)) for _ in range(count)]


def board(number: int, times: float = 1) -> Data:
    """300 provinces, 60 countries, 100 colonies and 60 fleets, or so many times those."""
    random = Random(number)

    def made_up(kind: str, count: int) -> list[str]:
        return _names(random, kind, round(count * times))

    minors, zones, areas = made_up("C", 45), made_up("STZ Z", 15), made_up("A", 50)
    countries: Data = {name: {"faith": faith} for faith, names in _FAITHS.items() for name in names}
    countries |= {name: {"faith": random.choice(["protestant", "catholic"]), "status": "neutral"} for name in minors}
    for major in _MAJORS:
        countries[major] |= {"stability": 1, "treasury": random.randint(300, 900), "vp": 300, "dti": 2, "fti": 2}
    for name in ("Habsburgs", "Poland", "Saxony"):
        countries[name] |= {"status": "neutral", "named_king": name == "Saxony"}
    holders = [*_MAJORS * (1 + len(minors) // 5), *["Habsburgs", "Poland", "Saxony"] * (len(minors) // 10), *minors]
    owners = {province: owner for owner, provinces in _OWNED.items() for province in provinces}
    owners |= {province: random.choice(holders) for province in made_up("P", 277)}
    for name, country in countries.items():
        country |= {"hre": random.random() < 0.3, "asiento_eligible": name in _SEA_POWERS, "provinces": []}
    names, provinces = list(owners), {}
    for at, (name, owner) in enumerate(owners.items()):
        countries[owner]["provinces"].append(name)
        provinces[name] = {
            "owner": owner,
            "hre": random.random() < 0.2,
            "borders": [names[each] for each in (at - 17, at - 1, at + 1, at + 17) if 0 <= each < len(names)],
            "spanish_national": name in _OWNED["SPA"][:3],
            "vp": random.randint(1, 10),
            "irish": name in _OWNED["ENG"][2:],
        }
    colonies = [
        {"province": site, "owner": random.choice(_SEA_POWERS), "kind": random.choice(["COL", "TP"]), "borders": []}
        | {"level": random.randint(1, 5), "fort": 0, "area": areas[at // 2], "region": _REGIONS[at // 2 % 4]}
        for at, site in enumerate(made_up("S", 100))
    ]
    fleets = [{"owner": each, "zone": zone, "level": random.randint(1, 5)} for zone in zones for each in _SEA_POWERS]
    return {
        "game": "eu",
        "turn": _TURN,
        "phase": "diplomacy",
        "as_of": _TURN - 1,
        **dict.fromkeys(("german_empire", "peter_received", "portugal_annexed", "kalmar_union"), False),
        "emperor": "Habsburgs",
        "asiento": "none",
        "countries": countries,
        "provinces": provinces,
        "colonies": colonies,
        "fleets": [*fleets, {"owner": "FRA", "zone": "CTZ France", "level": 7}],
        "areas": {area: {"subdued": random.random() < 0.5} for area in areas},
        "revolts": [],
        "wars": [{"attackers": [minors[at]], "defenders": minors[at + 1 : at + 3]} for at in range(0, len(minors), 9)],
    }


def full_map(number: int, times: float = 1, heir: str = "FRA") -> Data:
    """V.7, V.9, V.12, V.15 and V.16 are running. The heir decides the case of V.7."""
    state, since = board(number, times), _TURN - 1
    state["habsburgs_dissociated"] = heir != "Habsburgs"
    state["wars"].append({"attackers": ["ENG", "HOL"], "defenders": ["SPA", heir], "cause": "V.7"})
    state["revolts"] = [
        {"province": each, "strength": "plus", "cause": "V.12", "controller": "FRA"} for each in _OWNED["ENG"]
    ]
    state["provinces"]["Connacht"]["rebels"] = True
    state["events"] = {
        "V.7": {"since": _TURN, "heir": heir, "ended": "none"},
        "V.9": {"since": since, "versailles_paid": 0},
        "V.12": {"since": since, "reigns_ended": 0, "dowry_given": False, "rebels": True, "revolts": False},
        "V.15": {"since": since, "term": 6},
        "V.16": {"since": _TURN},
    }
    return state


def peace(heir: str = "FRA") -> list[Data]:
    """It ends V.7 with Spain's defeat. In the cases in which the Habsburgs have joined the war, they sign too."""
    allies = ["HOL"] if heir == "Habsburgs" else ["HOL", "Habsburgs"]
    return [{"by": "ENG", "do": "make_peace", "allies": allies, "with": ["SPA", heir], "result": "victory"}]


def other_events(number: int) -> Data:
    """A full map on which V.1, V.3, V.10, V.13 and V.17 have just been rolled."""
    steps = [{"event": each, "as_rolled": True} for each in ("V.1", "V.3", "V.10", "V.13")]
    return after(
        {**board(number), "phase": "events"}, [{"event": "V.17"}, {"by": "HOL", "do": "roll_term", "roll": 3}, *steps]
    )


def great_war(number: int, parties: int) -> Data:
    """A full map on which so many more countries have joined V.7's war against Spain and its heir."""
    state, joined = full_map(number), _names(Random(number), "K", parties)
    state["countries"] |= {name: {"faith": "protestant", "provinces": []} for name in joined}
    state["wars"][-1]["attackers"] += joined
    return state


def little_known(_: int) -> Data:
    """What is left when V.7, V.9, V.12 and V.15 are played on an empty board, up to the death of Spain's king."""
    events = [{"event": each} for each in ("V.9", "V.12", "V.7")]
    steps: list[Data] = [{"event": "V.15"}, {"by": "TUR", "do": "roll_term", "roll": 6}, *events, {"do": "end_turn"}]
    return after({"game": "eu", "turn": _TURN - 1}, [*steps, {"by": "SPA", "do": "monarch_dies"}])


def after(state: Data, steps: list[Data]) -> Data:
    result = validator.check(state, steps)
    expect("the illegal steps on the way", [each.text for each in result.steps if each.verdict == "illegal"], [])
    return result.state.model_dump(mode="json")


def unsorted(number: int) -> tuple[Data, list[str]]:
    """A small board with facts missing, and a turn's mails. Two of their steps are illegal."""
    state: Data = full_map(number, times=0.1) | {"phase": "monarch"}
    state["events"]["V.7"]["since"] -= 1
    del state["events"]["V.16"], state["areas"]
    state["wars"].append({"attackers": ["RUS"], "defenders": ["TUR"]})
    state["provinces"] = {name: {"owner": each["owner"]} for name, each in state["provinces"].items()}
    for country in state["countries"].values():
        del country["provinces"], country["asiento_eligible"]
    return state, [
        "Event V.16\nEvent V.10\nset provinces.Gibraltar.occupier to ENG\nset provinces.Baleares.besieger to ENG",
        "the revolt is put down in London",
        "ENG makes peace with SPA and FRA: victory, allies HOL\nENG accepts the Asiento",
        "FRA rolls the rebels' reinforcements in offensive status\nFRA annexes Luxemburg",
        "SPA settles the Habsburg claim: Milan and Flandre",
        "RUS makes peace with TUR: white",
        "end turn",
    ]


def famine_map(number: int, provinces: int = 60) -> Data:
    """Holy Roman Empire, with a stack in each province that a famine will cost a step."""
    players = ["Austria", "Spain", "Sweden", "France"]
    stacks = (
        {"power": players[at % 4], "units": {"elite_infantry": 2, "infantry": 2, "reiter": 2}}
        for at in range(provinces)
    )
    names = _names(Random(number), "P", provinces)
    board = {name: {"looted": False, "stacks": [stack]} for name, stack in zip(names, stacks, strict=True)}
    power = {"crowns": 20, "fleet": 0, "force_pool": {"infantry": 3}, "religion": "catholic"}
    return {
        "game": "hre",
        "turn": 6,
        "players": players,
        "powers": {each: {**power} for each in players},
        "provinces": {"*": {"stacks": []}, **board},
    }
