"""The short vocabulary: rolls, choices, and the checks that every author gets."""

import random
import re
from pathlib import Path

import pytest

from tests.rulebook.packs.building import PACKS, pack, play
from tests.support import dumped, verdicts
from validator.consistency.inspection import Task, inspect_scene
from validator.core.errors import RuleError
from validator.packs import rulebook_with
from validator.questions.odds import odds_of_turn
from validator.questions.options import list_options
from validator.search.scenes import scene_of
from validator.turns.table import open_state, replay, resume

BY_HAND, IN_SHORT = Path(__file__).with_name("period_6"), PACKS / "period-6"
GAME = """---
game: fair
---
# Fair
```yaml
game: {players: [Red, Blue], phases: [events, trade]}
facts:
  gold(player): {path: "gold/{player}", type: number, label: "the gold of {player}", fixed: true}
```
## %s
1. A sentence.
```yaml
%s
```
```prolog
%s
```
"""
LUCK, GIFT = "Red rolls 3 for luck", "Red chooses wood for gift"


def fair(folder, declarations, rules, heading="Trade"):
    (folder / "fair.md").write_text(GAME % (heading, declarations, rules))
    return rulebook_with("fair", [folder / "fair.md"])


def table(rulebook, *steps):
    return replay({"game": "fair", "turn": 1, "gold": {"Red": 0, "Blue": 0}}, list(steps), rulebook=rulebook)


def reasons(step):
    return [(each.clause, each.reason) for each in step.violations]


@pytest.mark.parametrize(
    ("once", "legal"), [("turn", [True, False, True]), ("game", [True, False, False]), ("always", [True, True, True])]
)
@pytest.mark.parametrize(
    ("entry", "order"), [("rolls: {luck: {dice: d6", LUCK), ("choices: {gift: {among: [wood]", GIFT)]
)
def test_how_often_a_step_may_be_taken(tmp_path, once, legal, entry, order):
    rulebook = fair(tmp_path, f"{entry}, once: {once}}}}}", f'may(this, "Red", {order.split()[-1]}).')
    first, again, _, next_turn = table(rulebook, order, order, "end turn", order).result().steps
    assert [step.verdict == "legal" for step in (first, again, next_turn)] == legal


def test_each_player_owes_a_roll_of_its_own_each_time_the_event_occurs(tmp_path):
    rules = "must(this, Who, luck) :- running(this_event), player(Who). lasts(this, this_event, turns(1))."
    rulebook = fair(tmp_path, "rolls: {luck: {dice: d6, phase: events}}", rules, "1: The Fair (2)")
    steps = ["Event 1", LUCK, "end turn", "Blue rolls 5 for luck", "end turn"]
    result = table(rulebook, *steps).result()
    assert verdicts(result) == ["legal", "legal", "illegal", "legal", "legal"]
    assert dumped(result)["events"]["1"]["luck_total"] == {"Red": 3, "Blue": 5}
    assert len(list_options(table(rulebook, *steps, "Event 1")).options) == 2


TABLE = """must(this, "Red", luck).
table_row(this, luck, 2, 6, loss; this, luck, 8, 11, gain; this, luck, 11, 12, windfall).
adds(this, gold("Red"), 1) :- on_row(this), final_outcome(gain)."""


def test_two_dice_have_their_odds_and_a_table_its_holes_and_overlaps(tmp_path):
    rulebook = fair(tmp_path, "rolls: {luck: {dice: 2d6}}", TABLE)
    hole, overlap = (table(rulebook, f"Red rolls {dice} for luck").result().steps[0] for dice in ("3, 4", "5, 6"))
    assert (hole.verdict, reasons(hole)) == ("undecided", [("trade.1", "no_answer")])
    assert (overlap.verdict, reasons(overlap)) == ("undecided", [("trade.1", "two_answers")])
    odds = odds_of_turn(rulebook, {"game": "fair", "gold": {"Red": 0}}, ["Red rolls for luck"])
    assert {each.outcome: each.probability for each in odds.outcomes} == {
        "loss": "5/12",
        "gain": "1/3",
        "windfall": "1/36",
        "undecided": "2/9",
    }


def test_a_claimed_row_is_checked_and_an_override_imposes_it(tmp_path):
    rulebook = fair(tmp_path, "rolls: {luck: {dice: 2d6}}", TABLE)
    claim = {"by": "Red", "do": "roll_luck", "roll": [1, 1], "outcome": "gain"}
    result = table(rulebook, claim, {**claim, "override": "Agreed"}).result()
    assert reasons(result.steps[0]) == [("trade.1", "wrong_outcome")]
    assert (dumped(result)["gold"]["Red"], dumped(result)["luck_outcome"]) == (1, {"Red": "gain"})


def test_a_choice_keeps_to_what_is_offered_to_that_player(tmp_path):
    rules = 'must(this, "Red", gift). offers(this, "Red", gift, gold; this, "Blue", gift, wood).'
    rulebook = fair(tmp_path, "choices: {gift: {among: [gold, wood]}}", rules)
    assert [each.text for each in list_options(table(rulebook)).options] == ["Red chooses gold for gift"]
    assert reasons(table(rulebook, GIFT).result().steps[0]) == [("trade.1", "pick_not_offered")]


@pytest.mark.parametrize(
    ("declarations", "rules", "message"),
    [
        ("rolls: {luck: {dice: d0}}", 'may(this, "Red", luck).', "13: rolls.luck.dice: expected up to six dice"),
        ("rolls: {luck: {dice: 6}}", 'may(this, "Red", luck).', "13: rolls.luck.dice: expected dice, such as d10"),
        ("rolls: {luck: {dice: d6, event: E.9}}", 'may(this, "Red", luck).', "13: rolls.luck.event: there is no event"),
        ("rolls: {luck: {dice: d6, wording: '{die}'}}", 'may(this, "Red", luck).', "13: .*die: it has by, roll"),
        ("rolls: {luck: {dice: d6, phase: trad}}", 'may(this, "Red", luck).', "phase: expected one of events, trade"),
        ("rolls: {luck: {dice: d6, once: event}}", 'may(this, "Red", luck).', "say which event it belongs to"),
        ("rolls: {luck: {dice: d6}}", 'may(this, "Red", lick).', "no rule calls for it"),
        ("rolls: {luck: {dice: d6}}", 'may(this, "Red", (luck; lick)).', "16: there is no entry .* for lick"),
        ("rolls: {luck: {dice: d6}}", 'may(this, "Red", luck). modifier(this, lick, a, 1).', "no roll or table lick"),
        ("rolls: {luck: {dice: d6}}", 'may(this, "Red", luck) :- under(this).', "cannot depend on `under`"),
        ("choices: {gift: {among: player}}", 'may(this, "Red", gift).', "no rule says what can be chosen"),
        ("choices: {gift: {among: playr}}", 'may(this, "Red", gift).', "Did you mean player"),
        ("choices: {end_turn: {among: [a]}}", 'may(this, "Red", end_turn).', "end_turn, which is under `actions`"),
        ("events: {E: {title: E}}", 'lasts(this, "E", 2).', "`lasts` takes no 2 here: it takes turns/1"),
        ("events: {E: {title: E}}", 'applies_for(this, "E", for_ever).', "there is no span for_ever"),
    ],
)
def test_a_mistake_is_refused_with_its_mend(tmp_path, declarations, rules, message):
    with pytest.raises(RuleError, match=message):
        fair(tmp_path, declarations, rules)


def test_a_misspelt_reward_is_refused(tmp_path):
    with pytest.raises(RuleError, match="`rewards` takes no vps here"):
        play([pack(tmp_path, '%% H.1\n%% A gift.\nrewards("H.1", "FRA", vps(1)) :- step(end_turn).')], {})


HAND_MADE = """%% H.1
%% ENG may roll.
grants("H.1", try_luck("ENG")).
luck(Roll) :- step(try_luck("ENG")), given(roll, Roll).
decides("H.1", boom, total_is(Roll)) :- luck(Roll), 2 <= Roll <= 9.
decides("H.1", bust, total_is(Roll)) :- luck(Roll), Roll >= 9.
"""
ITS_ACTION = """actions:
  try_luck(by): {slots: {roll: {type: d10, die: true}}, wording: "{by} tries {roll}", help: Roll., clauses: [H.1]}
says: {total_is(total): "it makes {total}"}
"""


@pytest.mark.parametrize("total", ["", "total(Roll) :- luck(Roll)."])
def test_a_table_made_by_hand_must_have_one_row_for_each_total(tmp_path, total):
    result = play([pack(tmp_path, HAND_MADE + total, ITS_ACTION)], {}, *(f"ENG tries {roll}" for roll in (1, 2, 9)))
    assert verdicts(result) == ["undecided", "legal", "undecided"]
    assert [reasons(step) for step in result.steps] == [[("H.1", "no_answer")], [], [("H.1", "two_answers")]]


def code_lines(text):
    return sum(bool(line.strip()) and not line.strip().startswith(("%", "# ")) for line in text.splitlines())


def test_the_events_in_one_file_take_half_the_lines():
    texts = (path.read_text() for path in IN_SHORT.glob("*.md"))
    fences = ["".join(fence) for text in texts for fence in re.findall(r"(?s)\A---(.*?)---|```\w+(.*?)```", text)]
    assert 0 < sum(map(code_lines, fences)) <= sum(code_lines(path.read_text()) for path in BY_HAND.iterdir()) / 2


ORDERS = {
    "VI.1": ["RUS declares war on Sweden using VI.1", "RUS declares war on Sweden", "RUS joins Poland against Sweden"]
    + [f"{who} makes peace with Sweden: {how}" for who in ("RUS", "Poland") for how in ("victory", "defeat")],
    "VI.4": ["FRA declares war on Habsburgs using VI.4", "ENG declares war on FRA using VI.4"] * 2
    + [f"FRA makes peace with Habsburgs: {how}" for how in ("victory", "white")],
    "VI.6": [f"ENG rolls {roll} for the Bubble" for roll in (1, 3, 4, 8, 10)]
    + [f"ENG sells a fleet level in {zone}" for zone in ("CTZ England", "CTZ France")],
    "VI.8": ["Event VI.8: offered", "ENG accepts the event", "ENG declines the event"],
}


def some_state(dice):
    def one(*values):
        return dice.choice(values)

    countries = {name: {"vp": 50, "treasury": 50, "civil_war": dice.random() < 0.1} for name in ("ENG", "FRA", "RUS")}
    countries["ENG"] |= {"fti": one(2, 3, 4, 5), "stability": one(2, 3)}
    return {
        "game": "eu",
        "turn": 45,
        "asiento": one("none", "ENG"),
        "wars": one([], [], *([{"attackers": ["ENG"], "defenders": [enemy]}] for enemy in ("Habsburgs", "Scotland"))),
        "fleets": one([], [{"owner": "ENG", "zone": "CTZ England", "level": one(1, 3)}]),
        "countries": countries,
        "provinces": {name: {"owner": one("Sweden", "Denmark")} for name in ("Ingria", "Estonia", "Livonia")},
    }


def seen(referee):
    result = referee.result()
    step, state = result.steps[-1], dumped(result)
    events = {event: (entry.get("status"), entry.get("played")) for event, entry in state.pop("events", {}).items()}
    owed = {each.clause for each in result.pending}
    roll = () if step.verdict == "illegal" else (step.outcome, step.total)
    return step.verdict, roll, {each.clause for each in step.violations}, owed, events, state


@pytest.mark.slow
@pytest.mark.parametrize("event", ORDERS)
def test_the_events_in_one_file_rule_as_those_written_by_hand(event):
    dice, met = random.Random(event), set()
    for _ in range(6):
        state = some_state(dice)
        sides = [open_state(state, rulebook=rulebook_with("eu", [folder])) for folder in (BY_HAND, IN_SHORT)]
        for order in [
            *dice.sample([f"Event {event}"] * 5 + ORDERS[event], 1),
            *dice.choices(ORDERS[event], k=4),
            "end turn",
        ]:
            sides = [resume(side, [order]) for side in sides]
            assert seen(sides[0]) == seen(sides[1]), (state, order)
            met.add(seen(sides[0])[0])
    assert met >= {"legal", "illegal"}


FLAWS = [
    ("bubble", "#inf, 3, crash", "1, 3, crash", "gap:VI.6.events.1a:row_for"),
    ("bubble", ', fleet("ENG", _).', ".", "gap:VI.6.administration.1:pick_from_nothing"),
    ("northern", ', owner(Land, "Sweden")', "", "gap:VI.1.peace.1:cession_without_title"),
    (
        "union",
        'aligns(this, "Scotland", "ENG", an)',
        'allies(this, "ENG", "FRA")',
        "broken:VI.8.events.1:allied_with_an_enemy",
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("event", "mended", "flawed", "found"), FLAWS, ids=[each[-1] for each in FLAWS])
def test_the_audit_derives_a_flaw_that_no_rule_states(tmp_path, event, mended, flawed, found):
    draft = tmp_path / "draft.md"
    draft.write_text((IN_SHORT / f"{event}.md").read_text().replace(mended, flawed))
    rulebook = rulebook_with("eu", [draft])
    report = inspect_scene(rulebook, Task(scene_of(rulebook, re.findall(r"VI\.\d", found)), max_steps=4))
    assert [(each.id, each.origin) for _, each in report.findings.values()] == [(found, "derived")]
