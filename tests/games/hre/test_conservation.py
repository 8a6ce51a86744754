"""Seeded campaigns: counters and crowns change only as a cited clause says, and never go below zero."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
import yaml

import validator
from tests.games.hre import charts

EXAMPLES = Path(__file__).parents[3] / "examples" / "hre"
POWERS = ["Austria", "Spain", "Sweden", "France"]
PROVINCES = ["Magdeburg", "Pomerania", "Prague", "Milan"]


def start():
    state = yaml.safe_load((EXAMPLES / "1631.yaml").read_text())
    for power in state["powers"].values():
        power["force_pool"] = dict.fromkeys(charts.PRICES, 30)
    return state


def ledger(state):
    """Every count in a state, by the path of its fact and its kind."""
    counts = {("mercenary_pool", unit): n for unit, n in state["mercenary_pool"].items()}
    for name, power in state["powers"].items():
        counts |= {(f"powers.{name}.{key}", key): power[key] for key in ("crowns", "fleet") if key in power}
        counts |= {(f"powers.{name}.force_pool", unit): n for unit, n in power.get("force_pool", {}).items()}
    for name, province in state["provinces"].items():
        for stack in province.get("stacks", ()):
            path = f"provinces.{name}.stacks.{stack['power']}.units"
            counts |= {(path, unit): n for unit, n in stack["units"].items()}
    return counts


def counters(counts):
    """The counters in the box, wherever they are. A fleet's strength includes its naval units in stacks."""
    total = Counter()
    for (path, kind), count in counts.items():
        if kind != "crowns" and not (kind == "naval" and path.startswith("provinces")):
            total["naval" if kind == "fleet" else kind.removeprefix("reduced_")] += count
    return +total


def some_step(random, state):
    here = [(p, s) for p in PROVINCES for s in state["provinces"][p]["stacks"] if s["units"] and s["power"] in POWERS]
    province, stack = random.choice(here)
    by, unit, roll = stack["power"], random.choice(sorted(stack["units"])), random.randint(1, 6)
    return random.choice(
        [
            {"event": random.choice([11, 12, 14, 15, 21, 31])},
            {"event": random.choice([13, 41, 42, 43, 46])},
            {"by": by, "do": "buy", "units": {random.choice(list(charts.PRICES)): 2}, "province": province},
            {"by": by, "do": "siege", "province": province, "roll": roll},
            {"by": by, "do": "forced_march", "unit": unit, "province": province, "to": "Milan", "roll": 6},
            {"by": by, "do": "move", "from": province, "to": random.choice(PROVINCES), "units": {unit: 2}},
            {"by": by, "do": "battle_losses", "province": province, "units": {unit: random.randint(1, 2)}},
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_nothing_appears_or_vanishes_uncited(seed):
    random, state, owed, changes = Random(seed), start(), False, 0
    clauses = {clause.id for clause in validator.rules().clauses + validator.rules().general}
    for _ in range(14):
        if owed:
            step = random.choice([o.step for o in validator.options(state).options if o.mandatory])
        else:
            step = some_step(random, state)
        result = validator.check(state, [step])
        assert result.verdict == "legal" or (result.verdict == "illegal" and not owed), step
        following = result.state.model_dump(mode="json")
        before, after = ledger(state), ledger(following)
        assert all(count >= 0 for count in after.values()), step
        assert counters(after) == counters(before), step
        changed = {key[0] for key in {*before, *after} if before.get(key, 0) != after.get(key, 0)}
        assert changed <= {effect.fact for effect in result.steps[0].effects if effect.clause in clauses}, step
        state, owed, changes = following, bool(result.pending), changes + len(changed)
    assert changes > 5
