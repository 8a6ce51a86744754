"""Four turns of a campaign by mail. Each order is followed by its verdict, and by a clause that decides it."""

from pathlib import Path

import pytest

from validator.state.lookup import value_at
from validator.turns.table import replay

FOLDER = Path(__file__).parent / "by_mail"

# Worked out from the rulebook and each turn's opening state.
AFTERWARDS = {
    35: {
        "countries.FRA.treasury": 640 + 20 + 10 - 100,
        "countries.ENG.treasury": 410 - 20,
        "countries.HOL.treasury": 905 - 10,
        "fleets.FRA.CTZ France.level": 1 + 5,
        "fleets.HOL.CTZ France.level": 1,
        "fleets.Venice.CTZ France": False,
        "events.V.9.levels_lost.HOL": 2,
        "events.V.17.term": 4,
        "wars.FRA.SPA": True,
        "wars.ENG.FRA": True,
        "wars.HOL.FRA": True,
        "wars.TUR.Venice": False,
        "provinces.Crete.owner": "TUR",
        "colonies.Irkutsk.owner": "RUS",
    },
    36: {
        "colonies.Goa.level": 3 - 1,
        "colonies.Goa.fort": 1 - 1,
        "colonies.Diu": False,
        "provinces.Alsace.owner": "FRA",
        "provinces.Artois.owner": "FRA",
        "provinces.Hainaut.owner": "FRA",
        "countries.FRA.treasury": 570 + 10 - 50,
        "countries.ENG.treasury": 390 - 10,
        "countries.FRA.vp": 412 + 30,
        "countries.HOL.vp": 455,
        "corrupted_pashas": 5 - 4 - 1,
        "events.V.15.term": 6,
        "events.V.1.status": "finished",
        "wars.Denmark.Sweden": True,  # HOL has joined, so the war does not end after one turn
        "provinces.Malmö.owner": "Denmark",
    },
    37: {
        "provinces.Luxemburg.owner": "FRA",
        "wars.FRA.SPA": True,
        "wars.HOL.FRA": True,
        "countries.Sweden.controller": "FRA",  # it is at war, and so does not join HOL
        "countries.FRA.stability": 2 - 1,
        "countries.FRA.dti": 2 - 1,
        "countries.FRA.fti": 3 - 1 + 1,
        "countries.FRA.vp": 442 + 30,
        "fleets.FRA.STZ Caribbean.level": 2 - 1,
        "fleets.HOL.STZ Caribbean.level": 2 + 1,
        "colonies.Cape Town.level": 2 + 2,
        "events.V.9.versailles_paid": 150 + 100,
        "events.V.7.status": "armed",
        "events.V.13.status": "finished",
        "provinces.Malmö.owner": "Sweden",
    },
    38: {
        "countries.FRA.vp": 472 + 100,
        "countries.FRA.treasury": 430 - 50,
        "colonies.Zeelandia": False,
        "revolts.Kildare.strength": "plus",
        "revolts.Monmouth.strength": "plus",
        "wars.China.RUS": True,
        "wars.FRA.SPA": False,
        "wars.ENG.SPA": True,
        "wars.HOL.SPA": True,
        "wars.Habsburgs.SPA": True,
        "countries.Habsburgs.controller": "HOL",
        "countries.Habsburgs.status": "EG",
        "events.V.7.heir": "FRA",
        "events.V.15.status": "finished",
        "events.V.17.status": "finished",
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("turn", AFTERWARDS)
def test_a_turn_gets_the_rulings_of_the_rulebook(turn):
    orders = FOLDER / f"orders-{turn}.txt"
    expected = [line.rpartition("# ")[2].split() for line in orders.read_text(encoding="utf-8").splitlines()]

    referee = replay(FOLDER / f"state-{turn}.yaml", orders)

    for step, (verdict, clause) in zip(referee.steps, expected, strict=True):
        assert (step.verdict, clause in step.clauses) == (verdict, True), step
    assert {path: value_at(referee.position, path) for path in AFTERWARDS[turn]} == AFTERWARDS[turn]
