"""What the server refuses, and that it says why."""

import asyncio
import base64
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import EXAMPLES, example, run
from validator.front.web.app import create_app
from validator.front.web.gate import MAX_REQUEST_BYTES
from validator.front.web.server import listen
from validator.front.web.setting import Setting
from validator.front.web.shelf import id_of

STATE = example("1688.yaml")
REQUEST = {"state": STATE, "turn": {"steps": []}}
STATE_FILE, TURN_FILE = str(EXAMPLES / "1688.yaml"), str(EXAMPLES / "augsburg.yaml")
PACK = str(EXAMPLES / "house-rules/bank")


def refusal(response, status):
    assert response.status_code == status, response.text
    assert response.json()["error"]["kind"] == "input"
    return response.json()["error"]["message"]


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("host", ["example.test", "localhost.example.test", "127.0.0.1.example.test:80", ""])
@pytest.mark.parametrize("path", ["/", "/api/page/server"])
def test_a_foreign_host_is_refused(client, host, path):
    assert "Host" in refusal(client.get(path, headers={"Host": host}), 403)


@pytest.mark.parametrize("origin", ["http://example.test", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(client, origin):
    assert "Origin" in refusal(client.post("/api/check", json=REQUEST, headers={"Origin": origin}), 403)


def test_its_own_names_are_accepted(client):
    for host in (f"127.0.0.1:{client.base_url.port}", f"localhost:{client.base_url.port}"):
        assert client.post("/api/check", json=REQUEST, headers={"Host": host, "Origin": f"http://{host}"}).is_success


@pytest.mark.parametrize("announced", [True, False])
def test_a_request_that_is_too_large_is_refused(client, announced):
    body = json.dumps(REQUEST).encode().ljust(MAX_REQUEST_BYTES + 1)
    assert "5,000,000 bytes" in refusal(client.post("/api/check", content=body if announced else iter([body])), 413)


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("check", {"state": STATE_FILE, "turn": {"steps": []}}, "the state itself"),
        ("check", {"state": STATE, "turn": TURN_FILE}, "orders:1"),
        ("check", {"state": STATE, "turn": [TURN_FILE]}, "steps[1]"),
        ("check", {"state": STATE, "turn": {"steps": [TURN_FILE]}}, "steps[1]"),
        ("check", {**REQUEST, "rules": PACK}, "no key"),
        ("check", {**REQUEST, "rules_text": STATE_FILE}, "no key"),
        ("apply", {**REQUEST, "output": "new.yaml"}, "no key"),
        ("audit", {"game": "eu", "rules": PACK}, "rules"),
        ("page/new", {"title": "a", "state": STATE_FILE}, "state"),
        ("page/new", {"title": "a", "text": STATE_FILE}, "expected a state"),
        ("page/new", {"title": "a", "state": STATE, "steps": [TURN_FILE]}, "steps"),
    ],
)
def test_a_path_is_never_opened(client, route, body, cause):
    assert cause in refusal(client.post(f"/api/{route}", json=body), 422)


@pytest.fixture
def game(campaign):
    """A campaign's file, and its address."""
    file = campaign({"game": "hre"})
    return file, f"/api/page/campaigns/{id_of(file)}"


@pytest.mark.parametrize(
    ("action", "body", "cause"),
    [
        ("play", {"revision": 1, "text": TURN_FILE}, "orders:1"),
        ("play", {"revision": 1, "steps": [TURN_FILE]}, "steps"),
        ("play", {"revision": 1, "file": STATE_FILE}, "no key"),
        ("edit", {"revision": 1, "insert": [{"at": 1, "steps": [TURN_FILE]}]}, "insert"),
        ("receive", {"revision": 1, "mails": [TURN_FILE]}, "mails"),
        ("command", {"request": {"command": "options", "turn": TURN_FILE}}, "orders:1"),
        ("command", {"request": {"command": "rules", "rules": PACK}}, "no key"),
        ("command", {"request": {"command": "campaign_export", "folder": "out"}}, "expected one of"),
        ("play", {"steps": [{"do": "end_turn"}]}, "needs `revision`"),
    ],
)
def test_no_request_about_a_game_names_a_path(client, game, action, body, cause):
    before = game[0].read_bytes()
    assert cause in refusal(client.post(f"{game[1]}/{action}", json=body), 422)
    assert game[0].read_bytes() == before


def test_a_game_is_named_by_its_id_alone_and_its_title_is_no_path(client, game, home):
    for name in (game[0].name, game[0].stem):
        assert "not among your games" in refusal(client.post(f"/api/page/campaigns/{name}/view", json={}), 404)
    assert client.post("/api/page/new", json={"title": "../Out/side", "game": "hre"}).is_success
    assert [each.parent for each in home.rglob("*side*")] == [game[0].parent]


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://example.test"}, {"Origin": "null"}, {"Host": "example.test"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_no_other_site_can_change_a_game(client, game, headers):
    file, address = game
    before, step = (file.read_bytes(), sorted(file.parent.iterdir())), {"revision": 1, "steps": [{"do": "end_turn"}]}
    refusal(client.post(f"{address}/play", json=step, headers=headers), 403)
    refusal(client.post("/api/page/new", json={"title": "a", "game": "hre"}, headers=headers), 403)
    refusal(client.delete(address, headers=headers), 403)
    assert client.get(f"{address}/play").status_code == 405
    assert (file.read_bytes(), sorted(file.parent.iterdir())) == before


def test_a_change_on_an_older_revision_is_refused(client, game):
    step = {"revision": 1, "steps": [{"do": "end_turn"}]}
    assert client.post(f"{game[1]}/play", json=step).json()["game"]["revision"] == 2
    assert "Nothing was stored" in refusal(client.post(f"{game[1]}/play", json=step), 409)


@pytest.mark.parametrize("key", ["rules", "RULES", "ru-les", "rùles"])
def test_a_state_cannot_name_house_rules(client, key):
    state = {**STATE, key: [PACK]}
    for route, body in {
        "check": {**REQUEST, "state": state},
        "page/new": {"title": "a", "state": state},
        "page/new?": {"title": "a", "text": json.dumps(state)},
    }.items():
        assert "--rules" in refusal(client.post(f"/api/{route}", json=body), 422)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b"\xff{\n", 400, "not valid JSON"),
        (b"[]", 400, "expected a JSON object"),
        (b"[" * 100_000, 400, "nested too deeply"),
        (b'{"state": ' + b"[" * 600 + b"]" * 600 + b"}", 422, "deep"),
        (b'{"state": {"game": "eu", "game": "hre"}}', 400, "given twice"),
        (b'{"state": {"game": "eu"}}', 422, "needs `turn`"),
        (b'{"state": {"game": "chess"}, "turn": []}', 422, "chess"),
        (b'{"state": {"game": "eu", "turn": NaN}, "turn": []}', 400, "NaN is no number"),
        (b'{"state": {"game": "\\ud800"}, "turn": []}', 422, "game"),
        (b'{"state": {"game": "eu"}, "turn": [{"do": "anex"}]}', 422, "Did you mean annex?"),
        (b'{"command": "events", "state": {"game": "eu"}}', 422, "this address is for check"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_told_with_its_cause(client, body, status, cause):
    assert cause in refusal(client.post("/api/check", content=body), status)


def test_an_unknown_address_points_to_the_description(client):
    assert "/openapi.json" in refusal(client.post("/api/chekc", json={}), 404)
    assert "/openapi.json" in refusal(client.get("/api/check"), 405)


def test_a_failed_audit_says_why(client):
    assert "no event" in refusal(client.post("/api/audit", json={"game": "eu", "event": "V.99"}), 422)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_upload_may_have_any_encoding_that_a_file_may(client, encoding):
    content = base64.b64encode("note: Köprülü\r\n".encode(encoding)).decode()
    assert client.post("/api/page/decode", json={"name": "a", "base64": content}).json() == {"text": "note: Köprülü\n"}


def test_the_page_may_load_nothing_from_elsewhere(client):
    policy = dict(part.strip().split(" ", 1) for part in client.get("/").headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == "'none'"
    assert {sources for name, sources in policy.items() if name.endswith("-src")} == {"'none'", "'self'"}


def test_without_the_extra_serve_says_how_to_install_it():
    code = "import sys; sys.modules['fastapi'] = None; from validator.front.cli import main; main()"
    process = subprocess.run([sys.executable, "-c", code, "serve"], capture_output=True, text=True, timeout=60)
    assert process.returncode == 2
    assert 'pip install ".[web]"' in process.stderr


@pytest.mark.slow
def test_a_taken_port_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        process = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert process.returncode == 2
    assert "--port" in process.stderr


@pytest.mark.slow
def test_a_bad_state_is_told_in_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "state.yaml").write_text("game: eu\ncountries:\n  FRA: {faith: jedi}\n")
    process = run("serve", tmp_path / "state.yaml", "--no-browser", "--port", 0)
    assert process.returncode == 2
    assert "state.yaml:3" in process.stderr


def test_a_client_that_drops_its_upload_is_no_fault():
    messages = iter([{"type": "http.request", "body": b"{", "more_body": True}, {"type": "http.disconnect"}])
    sent = []

    async def receive():
        return next(messages)

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/api/check", "query_string": b""}
    with ThreadPoolExecutor(1) as thread:  # the browser tests keep a loop running in this one
        call = create_app(Setting())({**scope, "headers": [(b"host", b"localhost")]}, receive, send)
        thread.submit(asyncio.run, call).result()
    assert sent[0]["status"] == 400
