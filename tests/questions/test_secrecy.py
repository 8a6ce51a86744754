"""`check --by` tells no other player's secret, by any route."""

import pytest

import validator
from tests.support import run

COLBERT = {
    "game": "eu",
    "turn": 36,
    "wars": [],
    "fleets": [],
    "events": {"V.9": {"since": 35, "versailles_paid": 0}},
    "countries": {"FRA": {"treasury": 4711}, "ENG": {"treasury": 815}},
}
TAXED = "ENG places commercial fleet levels in CTZ France: 1"
PACK = """\
---
game: eu
---

# House rules

## H.1: Bribes

```yaml
facts:
  spy(country): {path: "countries/{country}/spy", type: province, label: "the hideout of {country}", secret: country}
actions:
  bribe(by, other):
    slots: {other: country}
    wording: "{by} bribes {other}"
    help: Bribe.
    clauses: [H.1.pre.1]
says:
  half(sum): half the hoard is {sum}d
  hoard(country, sum): "{country} sits on {sum}d"
  beggarly: the briber is too poor
```

1. Anyone may bribe, and the chancery counts the money.

   ```prolog
   permits(this) :- do(bribe).
   bribe_half(Other, Half) :- step(bribe(_, Other)), treasury(Other, Funds), Half = Funds / 2.
   bribe_half(Other, 0) :- step(bribe(_, Other)), minor(Other).
   tells(this, half(Half)) :- bribe_half(_, Half).
   tells(this, hoard(By, Funds)) :- step(bribe(By, _)), treasury(By, Funds).
   invalid(this, beggarly) :- step(bribe(By, _)), treasury(By, Funds), Funds < 1000.
   ```
"""


def seen(state, turn, by, **options):
    return validator.check(state, turn, by=by, **options).model_dump_json()


@pytest.mark.parametrize(
    "turn",
    [
        [TAXED],
        ["FRA pays 9000d for Versailles"],
        ["FRA pays 1d for Versailles", "set countries.France.treasury to 4711"],
        ["set {countries: {FRA: {treasury: 4712, vp: 3}}}", "end turn", "FRA pays 1d for Versailles"],
        ["set countries.FRA.treasury to unknown", "FRA pays 100d for Versailles", TAXED],
        ["note: France holds 4711d"],
    ],
)
def test_no_route_leads_to_anothers_treasury(turn):
    told = seen(COLBERT, turn, "England")
    assert not any(each in told for each in ("471", "472", "treasury of FRA", "FRA.treasury", "France.treasury"))
    assert "815" in told


def test_ones_own_treasury_is_told_and_the_verdicts_stay():
    result = validator.check(COLBERT, [TAXED, "FRA pays 9000d for Versailles"], by="ENG")
    assert [step.verdict for step in result.steps] == ["legal", "illegal"]
    assert "The treasury of ENG falls by 10, to 805." in [each.message for each in result.steps[0].effects]
    assert [each.reason for each in result.steps[1].violations] == ["withheld"]
    assert validator.check(result.state, ["FRA pays 1d for Versailles"]).verdict == "undecided"


@pytest.mark.slow
def test_what_would_make_anothers_step_legal_is_not_told():
    state, turn = {"game": "hre", "powers": {"Spain": {"crowns": 3}}}, ["Spain pays 5 crowns"]
    whys = [validator.check(state, turn, by=by, why=True).steps[0].why for by in ("Spain", "France")]
    assert (whys[0].suggestions[0].steps[0]["amount"], whys[1]) == (3, None)


def test_a_bound_that_follows_from_a_treasury_is_withheld():
    state = {"game": "hre", "powers": {"Spain": {"crowns": 3}, "France": {"crowns": 9}}}
    faults = {
        by: validator.check(state, ["Spain buys 2 infantry"], by=by).steps[0].violations for by in state["powers"]
    }
    assert [[each.reason for each in own] for own in faults.values()] == [["cannot_afford"], ["withheld"]]


def test_a_reading_that_touches_others_is_left_out():
    turn = ["FRA pays 1d for Versailles"]
    ids = [[each.id for each in validator.check(COLBERT, turn, by=by).readings] for by in ("FRA", "RUS")]
    assert ("versailles_window" in ids[0], ids[1]) == (True, [])


def test_apply_for_one_player_writes_the_whole_state(tmp_path):
    validator.apply(COLBERT, [TAXED], tmp_path / "now.yaml", by="ENG")
    assert validator.check(tmp_path / "now.yaml", []).state["countries"]["FRA"]["treasury"] == 4711 + 10
    done = run("check", tmp_path / "now.yaml", "-", "--by", "ENG", "--json", input=TAXED)
    assert ("795" in done.stdout, "4731" in done.stdout) == (True, False)


@pytest.mark.slow
def test_a_packs_reasons_and_facts_keep_secrets_too(tmp_path):
    (tmp_path / "bribes.md").write_text(PACK)
    turn = ["FRA bribes ENG", "ENG bribes FRA", "set countries.FRA.spy to Dover"]
    england, france = (seen(COLBERT, turn, by, rules=tmp_path) for by in ("ENG", "FRA"))
    assert [each in england for each in ("4711", 'Dover"', "too poor")] == [False, False, True]
    assert [each in france for each in ("4711", "407", "hideout of FRA", "too poor")] == [True, False, True, False]
