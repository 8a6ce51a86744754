"""Positions and turns to time. Each number gives another position, so that nothing can be remembered."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import Any, cast

from validator.files.documents import load_document

Data = dict[str, Any]
USUAL_PROVINCES = 300
USUAL_TURN: list[Data] = [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Luxemburg"}]
_MAJORS = ("FRA", "ENG", "SPA", "HOL", "RUS", "TUR")
_NAMED = ("Luxemburg", "Franche-Comte", "Nord", "Artois", "Flandre", "Hainaut", "Roussillon", "Alsace", "Lorraine")
_MINORS = 30


def position(number: int, provinces: int = USUAL_PROVINCES) -> Data:
    """Six majors, thirty minors, and provinces with an owner and an HRE flag. All unnamed ones have new names."""
    random = Random(number)
    minors = [f"Duchy {number}-{at}" for at in range(_MINORS)]
    countries: Data = {
        major: {
            "faith": "protestant",
            "stability": random.randint(-3, 3),
            "treasury": random.randint(300, 900),
            "vp": 0,
        }
        for major in _MAJORS
    }
    countries |= {minor: {"faith": random.choice(["protestant", "catholic"])} for minor in minors}
    board: Data = {name: {"owner": "SPA", "hre": True} for name in _NAMED}
    for at in range(provinces - len(board)):
        board[f"Shire {number}-{at}"] = {"owner": random.choice([*_MAJORS, *minors]), "hre": random.random() < 0.2}
    return {
        "game": "eu",
        "turn": random.randint(35, 42),
        "wars": [{"attackers": ["TUR"], "defenders": random.sample(minors, 2)}],
        "fleets": [],
        "colonies": [],
        "german_empire": False,
        "emperor": "Habsburgs",
        "countries": countries,
        "provinces": board,
        "events": {"V.1": "finished", "V.3": {"played": 1}},
    }


def running_position(number: int) -> Data:
    """The War of Devolution goes on, and Colbert is in office."""
    state = position(number)
    state["wars"].append({"attackers": ["FRA"], "defenders": ["SPA"], "cause": "V.1"})
    state["provinces"]["Artois"]["occupier"] = "FRA"
    since = state["turn"] - 1
    state["events"] = {"V.1": {"since": since, "victim": "SPA"}, "V.9": {"since": since, "versailles_paid": 0}}
    return state


def log(turns: int) -> list[Data]:
    turn: list[Data] = [
        {"event": "V.3", "outcome": "mark_off_played"},
        {"by": "FRA", "do": "collect_income", "province": "Artois"},
        {"do": "end_turn"},
    ]
    later = [{**turn[0], "outcome": "reroll"}, *turn[1:]]
    return [*turn, *later * (turns - 1)]


def example_campaign(name: str) -> Data:
    return cast(Data, load_document(Path(__file__).parents[2] / "examples" / "campaign" / f"{name}.yaml", name).data)


def light_request(number: int) -> Data:
    """A request that is quick to answer, and hands clingo ten names that it has never seen."""
    wars = [{"attackers": [f"Duchy {number}-{at}"], "defenders": [f"County {number}-{at}"]} for at in range(5)]
    countries: Data = {name: {} for war in wars for side in war.values() for name in side}
    return {"command": "check", "state": {"game": "eu", "turn": 40, "wars": wars, "countries": countries}, "turn": []}
