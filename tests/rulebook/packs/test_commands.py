"""The tutorial as it is printed, and every command on a pack."""

import json
import re

import pytest

import validator
from tests.rulebook.packs.building import PACKS, pack
from tests.support import ROOT, run
from validator import audit
from validator.packs import rulebook_with
from validator.questions.cases.loading import load_cases
from validator.questions.cases.running import run_case

TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
STATE, TURN = "bank/play/london.yaml", "bank/play/loans.yaml"


@pytest.mark.slow
@pytest.mark.parametrize(("command", "output"), re.findall(r"```console\n\$ validator (.*?)\n(.*?)```", TUTORIAL, re.S))
def test_the_tutorial_prints_real_output(command, output):
    pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", output)))
    assert re.fullmatch(pattern, run(*command.split(), cwd=PACKS).stdout, re.S)


def test_the_tutorial_quotes_the_packs():
    files = "".join(path.read_text(encoding="utf-8") for path in PACKS.glob("*/bubble.md")).replace("\n   ", "\n")
    listings = re.findall(r"```(?:yaml|prolog|markdown)\n(.*?)```", TUTORIAL, re.S)
    assert [listing in files for listing in listings] == [True] * 9


@pytest.mark.slow
def test_the_draft_has_one_conflict_which_replays_and_the_mended_pack_has_none():
    (finding,) = audit("eu", rules=PACKS / "bank-draft", event="H.1").findings
    assert (finding.kind, finding.clauses) == ("conflict", ("H.1.pre.1", "H.1.pre.2"))
    step = validator.check(finding.state, finding.turn, rules=PACKS / "bank-draft").steps[-1]
    assert (step.verdict, set(step.clauses)) == ("undecided", {"H.1.pre.1", "H.1.pre.2"})
    assert audit("eu", rules=PACKS / "bank", event="H.1").findings == ()


@pytest.mark.parametrize(("name", "passes"), [("bank", [True, True, True]), ("bank-draft", [False, True, True])])
def test_the_cases_tell_the_draft_from_the_mended_pack(name, passes):
    rulebook = rulebook_with("eu", [PACKS / name])
    assert [not run_case(case, rulebook).failures for case in load_cases([PACKS / "bank/cases"])] == passes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "status", "shows"),
    [
        ("new eu", 0, "H.1"),
        (f"events {STATE}", 0, "H.1"),
        (f"options {STATE} --event H.1", 0, "ENG borrows"),
        (f"check {STATE} {TURN} --why", 1, "from 10 to 100"),
        (f"agenda {STATE} {TURN}", 0, "The Bank of England"),
        (f"export {STATE} {TURN}", 0, "bank_lends"),
        ("rules H.1", 0, "H.1.income.1"),
        ("test bank/cases", 0, "3 passed"),
        ("schema turn", 0, "borrow_from_bank"),
    ],
)
def test_a_command_works_on_a_pack(command, status, shows):
    done = run(*command.split(), "--rules", "bank", cwd=PACKS)
    assert done.returncode == status, done.stderr
    assert shows in done.stdout


@pytest.mark.slow
def test_odds_follow_a_changed_table(tmp_path):
    row = '"table_row(\\"HRE.siege.{}\\", siege, {})"'
    rows = {row.format(4, "5, 6, both_lose_1_surrender"): "null"}
    rows[row.format(5, "7, #sup, surrender")] = row.format(5, "5, #sup, surrender")
    folder = pack(tmp_path, manifest="tables:\n" + "".join(f"  {old}: {new}\n" for old, new in rows.items()))
    forces = {"attacker": {"infantry": 2}, "defender": {"infantry": 2}, "attacker_leader": 0, "defender_leader": 0}
    game = {"game": "hre", "turn": 4}, {"steps": [{"by": "Spain", "do": "siege", **forces}]}
    plain, changed = ({o.outcome: o.probability for o in validator.odds(*game, rules=r).outcomes} for r in ([], folder))
    assert "both_lose_1_surrender" in plain.keys() - changed.keys()
    assert changed["surrender"] != plain.get("surrender")


@pytest.mark.slow
def test_a_state_applied_under_a_pack_is_played_on(tmp_path):
    (tmp_path / "turn.json").write_text(json.dumps({"steps": [{"event": "H.1"}]}))
    saved = tmp_path / "next.yaml"
    assert run("apply", STATE, tmp_path / "turn.json", "-o", saved, "--rules", "bank", cwd=PACKS).returncode == 0
    assert "ENG borrows" in run("options", saved, "--rules", PACKS / "bank").stdout


def test_a_fault_in_a_pack_exits_4_with_its_line(tmp_path):
    folder = pack(tmp_path, "% A slip.\nh_slip :- civil_war(.\n")
    done = run("events", PACKS / STATE, "--rules", folder)
    assert done.returncode == 4
    assert f"{folder / 'house.lp'}:2: syntax error" in done.stderr
