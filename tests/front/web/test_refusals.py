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
        ("page/names", {"state": STATE_FILE}, "state"),
        ("page/fact", {"state": STATE, "turn": TURN_FILE, "fact": "wars"}, "turn"),
        ("page/report", {"state": STATE, "turn": TURN_FILE}, "turn"),
        ("page/read", {"text": STATE_FILE}, "expected a state"),
    ],
)
def test_a_path_is_never_opened(client, route, body, cause):
    assert cause in refusal(client.post(f"/api/{route}", json=body), 422)


@pytest.mark.parametrize("key", ["rules", "RULES", "ru-les", "rùles"])
def test_a_state_cannot_name_house_rules(client, key):
    state = {**STATE, key: [PACK]}
    for route, body in {
        "check": {**REQUEST, "state": state},
        "page/report": {**REQUEST, "state": state},
        "page/names": {"state": state},
        "page/write": {"state": state},
        "page/fact": {"state": state, "fact": "wars"},
        "page/read": {"text": json.dumps(state)},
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


def test_a_taken_port_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        process = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert process.returncode == 2
    assert "--port" in process.stderr


def test_a_bad_state_is_told_in_the_terminal(tmp_path):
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
