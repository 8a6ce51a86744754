"""The HTTP API answers as the library does."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import validator
from tests.front.web.serving import PATIENCE, serving
from tests.support import EXAMPLES, example, run
from validator.commands.as_data import commands
from validator.prose import lint_text

STATE, TURN = example("1688.yaml"), example("augsburg.yaml")
OPENING = {"steps": TURN["steps"][:3]}
SIEGE = {"steps": [{"by": "Spain", "do": "siege", "attacker": {"infantry": 6}, "defender": {"infantry": 2}}]}
REQUESTS = {
    "check": {"state": STATE, "turn": example("faults.yaml"), "why": True},
    "apply": {"state": STATE, "turn": TURN},
    "events": {"state": example("unknown.yaml")},
    "options": {"state": STATE, "event": "V.3", "by": "France"},
    "agenda": {"state": STATE, "turn": OPENING},
    "odds": {"state": {"game": "hre"}, "turn": SIEGE, "rounds": 2},
    "export": {"state": STATE, "turn": OPENING, "facts": True},
    "rules": {"id": "V.3"},
    "schema": {"kind": "turn", "game": "hre"},
    "new": {"game": "hre"},
    "audit": {"game": "eu", "event": "V.10"},
}


def printed(result):
    if isinstance(result, str):
        return {"text": result}
    return result if isinstance(result, dict) else result.model_dump(mode="json")


@pytest.mark.slow
@pytest.mark.parametrize("command", REQUESTS)
def test_a_command_answers_as_the_library(client, command):
    response = client.post(f"/api/{command}", json=REQUESTS[command])
    assert response.status_code == 200
    assert response.json() == printed(getattr(validator, command)(**REQUESTS[command]))


def test_lint_answers_as_the_library(client):
    text = (EXAMPLES / "lint/draft.txt").read_text(encoding="utf-8")
    answer = client.post("/api/lint", json={"text": text}).json()
    assert answer["findings"]
    assert answer == printed(lint_text(text))


def test_check_answers_what_the_command_line_prints(client):
    process = run("check", EXAMPLES / "1688.yaml", EXAMPLES / "augsburg.yaml", "--json")
    assert client.post("/api/check", json={"state": STATE, "turn": TURN}).json() == json.loads(process.stdout)


@pytest.mark.slow
def test_fifty_requests_at_once_each_get_their_own_answer(client):
    def request(crowns):
        step = {"by": "Spain", "do": "buy", "units": {"gendarme": 3}}
        return {"state": {"game": "hre", "powers": {"Spain": {"crowns": crowns}}}, "turn": {"steps": [step]}}

    requests = [request(crowns) for crowns in range(50)]
    with ThreadPoolExecutor(50) as threads:
        answers = list(threads.map(lambda body: client.post("/api/check", json=body).json(), requests))
    assert answers == [printed(validator.check(**body)) for body in requests]
    assert {answer["verdict"] for answer in answers} == {"legal", "illegal"}


def test_openapi_describes_every_command(client):
    description = client.get("/openapi.json").json()
    assert set(description["paths"]) == {f"/api/{name}" for name in commands()}
    check = description["paths"]["/api/check"]["post"]
    assert check["requestBody"]["content"]["application/json"]["schema"]["required"] == ["state", "turn"]
    assert check["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].endswith("/CheckResult")
    assert "verdict" in description["components"]["schemas"]["CheckResult"]["properties"]


@pytest.mark.slow
def test_house_rules_named_at_the_start_apply_to_their_game_alone(tmp_path):
    import httpx

    bank = EXAMPLES / "house-rules/bank"
    london = example("house-rules/bank/play/london.yaml", rules=None)
    (tmp_path / "london.json").write_text(json.dumps({**london, "Rules": [str(bank)]}))
    loans = {"state": london, "turn": example("house-rules/bank/play/loans.yaml")}
    with (
        serving(tmp_path / "london.json", home=tmp_path) as server,
        httpx.Client(base_url=server.address, timeout=PATIENCE, trust_env=False) as client,
    ):
        own = f"/api/page/campaigns/{client.get('/api/page/server').json()['campaign']}"
        assert client.post("/api/check", json=loans).json() == printed(validator.check(**loans, rules=bank))
        assert "borrow_from_bank" in [each["verb"] for each in client.post(f"{own}/forms", json={}).json()["actions"]]
        assert "'bank'" in client.post(f"{own}/download", json={"kind": "state"}).json()["text"].splitlines()[0]
        assert client.post("/api/odds", json=REQUESTS["odds"]).json()["verdict"] == "legal"
