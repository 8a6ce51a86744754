import json

import pytest
from typer.testing import CliRunner

from tests.front.batch.support import crowns_left, purchase
from tests.support import EXAMPLES
from validator import InputError
from validator.cli import app
from validator.commands import as_data

STATE, TURN = purchase(12)["state"], purchase(12)["turn"]
MARCH = {"steps": [{"by": "Spain", "do": "forced_march", "unit": "infantry", "extra_mp": 1, "leader": 0}]}
BOTH = {"state": STATE, "turn": TURN}
SAME_AS = {
    "check": ({**BOTH, "why": True}, "state turn --why --json"),
    "apply": (BOTH, "state turn -o new.yaml --json"),
    "events": ({"state": STATE, "turn": None}, "state --json"),
    "options": ({**BOTH, "by": "Spain"}, "state turn --by Spain --json"),
    "agenda": (BOTH, "state turn --json"),
    "odds": ({"state": STATE, "turn": MARCH, "rounds": 2}, "state turn --rounds 2 --json"),
    "export": ({**BOTH, "facts": True}, "state turn --facts"),
    "rules": ({"id": "V.3"}, "V.3 --json"),
    "schema": ({"kind": "turn", "game": "hre"}, "turn --game hre"),
    "new": ({"game": "hre"}, "hre"),
}


def answer(data):
    return as_data.answer(as_data.read_request(data))


@pytest.mark.parametrize("command", SAME_AS)
def test_an_answer_is_what_the_command_prints(command, tmp_path, monkeypatch):
    keys, arguments = SAME_AS[command]
    monkeypatch.chdir(tmp_path)
    for name in ("state", "turn"):
        (tmp_path / name).write_text(json.dumps(keys.get(name)))
    printed = CliRunner().invoke(app, [command, *arguments.split()], catch_exceptions=False).stdout
    expected = {"text": printed} if command in ("export", "new") else json.loads(printed)
    assert answer({"command": command, **keys}) == expected


def test_a_turn_in_each_form():
    order = answer(purchase(12))["steps"][0]["text"]
    for turn in (TURN, TURN["steps"], [TURN], order, [order]):
        assert crowns_left(answer({**purchase(12), "turn": turn})) == 8
    assert crowns_left(answer({**purchase(12), "turn": [TURN, TURN]})) == 4


def test_no_text_is_taken_for_a_path(tmp_path):
    state, turn = tmp_path / "state.json", tmp_path / "turn.json"
    state.write_text(json.dumps(STATE))
    turn.write_text(json.dumps(TURN))
    for form in (str(turn), turn, [str(turn)], [turn], [TURN, str(turn)], {"steps": [str(turn)]}):
        with pytest.raises(InputError):
            answer({**purchase(12), "turn": form})
    with pytest.raises(InputError, match="expected the state itself"):
        answer({**purchase(12), "state": str(state)})
    for key in ("rules", "Rules"):
        with pytest.raises(InputError, match="cannot name folders"):
            answer({**purchase(12), "state": {**STATE, key: [str(EXAMPLES / "house-rules/dear-reiters")]}})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"command": None}, "expected one of agenda"),
        ({"command": ["check"]}, "found a list"),
        ({"wyh": True}, "Did you mean why"),
        ({"rules": ["folder"]}, "has no key 'rules'"),
        ({"rules_text": "file"}, "has no key 'rules_text'"),
        ({"command": "apply", "output": "file"}, "has no key 'output'"),
        ({"turn": None}, "check needs `turn`"),
        ({"turn": 3}, "turn: expected steps"),
        ({"why": "no"}, "why: expected true or false"),
        ({"command": "odds", "rounds": True}, "rounds: expected a whole number"),
    ],
)
def test_a_bad_request_is_told_why(changes, message):
    with pytest.raises(InputError, match=message):
        answer({**purchase(12), **changes})


@pytest.mark.parametrize("request_class", as_data.commands().values(), ids=as_data.commands())
def test_no_field_that_data_may_give_is_a_path(request_class):
    fields = as_data.data_model(request_class).model_fields
    assert [name for name, field in fields.items() if "Path" in str(field.annotation)] == []
