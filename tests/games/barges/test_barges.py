"""A game that was written from the manual alone, used as its author and its game master would."""

from pathlib import Path

import pytest

import validator
from tests.support import run
from validator.core.errors import InputError, RuleError

GAME = Path(__file__).with_name("barges.md")
PLAYERS = ("Heron", "Otter", "Pike")
ROLLS = [f"{player} rolls 5 for the current" for player in PLAYERS]
FLAWS = {
    "current, #inf, 1, aground": "current, 1, 1, aground",  # wine makes a total of 0
    'overrides(this, "2.1").': "",
    ", coins(Player, Coins), Coins > 0.": ".",
}


def start(**changes):
    barges = {player: {"reach": 0, "coins": 5, "cargo": "none", **changes.get(player, {})} for player in PLAYERS}
    return {"game": "barges", "turn": 1, "barges": barges}


def draft(folder, changes):
    text = GAME.read_text()
    for old, new in changes.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    (folder / GAME.name).write_text(text)
    return folder / GAME.name


@pytest.mark.slow
def test_its_cases_pass_and_cover_every_clause():
    result = validator.test(GAME)
    [coverage] = result.coverage
    assert (result.failed, coverage.enforced, coverage.never_fired, coverage.never_missed) == (0, 16, (), ())


def test_a_state_cannot_seat_another_player():
    state = start()
    state["barges"]["Herron"] = state["barges"].pop("Heron")
    with pytest.raises(InputError, match=r"expected one of Heron, Otter, Pike; found 'Herron'\. Did you mean Heron"):
        validator.agenda(state, rules=GAME)


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ("player(Player), not laden(Player)", "cargo(Player, none)", r"ask `not cargo\(...\)`, with `_`"),
        ("reach(Player), Next)", "reach(Player), #min{Reach + 3; 9})", "`#min` is no function.*New = #min"),
        ("Each : Each = Coins + 2", "Coins + 2", "copy it, as in `New = #min"),
        ("secret: player}", "secret: owner}", "who may know it; its keys are player"),
        ("secret: player}", "reported: maybe}", "reported: expected true or false"),
        ("news: [reach, has_won]", "secret: [coins]", "Write it in a fact's own declaration"),
        ("news: [reach, has_won]", "news: [reach(player)]", r"Did you mean reach\?"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_its_mend(tmp_path, old, new, mend):
    before = GAME.read_text().partition(old)[0]
    line = before.count("\n") + 1 - 4 * old.startswith("Each")  # that rule starts four lines higher
    with pytest.raises(RuleError, match=f"barges.md:{line}: .*{mend}"):
        validator.agenda(start(), rules=draft(tmp_path, {old: new}))


def test_a_step_of_a_case_is_a_line_or_a_mapping(tmp_path):
    with pytest.raises(InputError, match=r"barges.md:\d+: .*expected a line of orders"):
        validator.test(draft(tmp_path, {"- Heron buys wool": "- [Heron buys wool]"}))


@pytest.mark.parametrize("entry", ['"# a remark"', '"Heron buys wool\\nOtter buys wool"'])
def test_an_entry_of_a_case_holds_one_order(tmp_path, entry):
    case = f"cases: [{{name: odd, steps: [{entry}], expect: {{pending: [3.1]}}}}]\n```\n"
    [result] = validator.test(draft(tmp_path, {"cases:" + GAME.read_text().partition("cases:")[2]: case})).cases
    assert "give each entry exactly one order" in result.failures[0]


@pytest.mark.slow
def test_options_are_told_player_by_player(tmp_path):
    run("new", "barges", "--rules", GAME, "-o", tmp_path / "state.yaml")
    told = run("options", tmp_path / "state.yaml", "--rules", GAME, "--do", "buy").stdout
    assert [f"{player} buys" in told for player in PLAYERS] == [True] * 3
    assert told.count("ware: 1 of salt, wine, wool") == 3


@pytest.mark.slow
def test_a_player_is_not_quoted_the_clause_that_tells_of_another_purse():
    state, turn = start(Otter={"coins": 1}), ["Otter buys wool"]
    quoted = {by: {q.clause for q in validator.check(state, turn, rules=GAME, by=by).quotations} for by in PLAYERS}
    assert ["2.2" in quoted[by] for by in PLAYERS] == [False, True, False]


@pytest.mark.slow
def test_a_turn_by_mail(tmp_path):
    file = tmp_path / "barges.campaign"
    validator.campaign_start(file, start(), rules=GAME)

    def receive(**mails):
        for sender, text in mails.items():
            (tmp_path / f"{sender}.txt").write_text(text)
        validator.campaign_receive(file, [tmp_path / f"{sender}.txt" for sender in mails])

    receive(
        master="\n".join(["The Flood comes.", *ROLLS]),
        heron="Hi all,\n\nI buy wine.\n",
        otter="Buy salt. Sorry, make that wool.\n",
    )
    validator.campaign_play(file)  # with the Flood, every 5 is rapids, and all lie at the first town
    receive(heron="I sell.\n", otter="I keep my cargo.\n")
    played = validator.campaign_play(file, end_turn=True)
    assert played.verdict == "legal"
    assert played.state.model_dump(mode="json")["barges"] == {
        "Heron": {"reach": 3, "coins": 5 - 4 + 9, "cargo": "none"},
        "Otter": {"reach": 3, "coins": 5 - 2, "cargo": "wool"},
        "Pike": {"reach": 3, "coins": 5, "cargo": "none"},
    }
    briefing = validator.campaign_report(file, "Otter").model_dump_json()
    assert [each in briefing for each in ("reach of Heron", "purse of Otter", "purse of Heron")] == [True, True, False]


def test_a_choice_to_keep_is_no_chatter_before_it_is_open(tmp_path):
    plain = draft(tmp_path, {"mail: {phrases:": "# mail: {phrases:"})
    (mail := tmp_path / "heron.txt").write_text("I keep my cargo.")
    [line] = validator.read_mail(start(), mail, rules=plain).lines
    assert (line.kind, line.guessed_orders) == ("unclear", (("Heron chooses keep for the cargo",),))


@pytest.mark.slow
def test_the_audit_finds_the_planted_flaws_and_the_unclear_sentence(tmp_path):
    result = validator.audit("barges", rules=draft(tmp_path, FLAWS), literal=True, jobs=1)
    assert {(each.kind, *each.clauses) for each in result.findings} == {
        ("gap", "3.1.a"),
        ("broken", "3.1.a"),
        ("conflict", "2.1", "E.2.market.1"),
        ("gap", "E.3.events.1"),
    }
    seated = {player for each in result.findings for player in each.state.model_dump()["barges"]}
    assert seated and seated <= set(PLAYERS)


@pytest.mark.slow
def test_the_mended_text_is_clean():
    result = validator.audit("barges", rules=GAME, jobs=1)
    assert (result.findings, result.bounds.unsettled, result.bounds.complete) == ((), (), True)


@pytest.mark.slow
def test_two_drafts_differ_for_the_games_own_players(tmp_path):
    [difference] = validator.diff("barges", old=draft(tmp_path, {"Coins > 0.": "Coins > 1."}), new=GAME).differences
    [(player, barge)] = difference.state.model_dump()["barges"].items()
    assert (difference.clause, player in PLAYERS, barge["coins"]) == ("3.1.a", True, 1)
