import subprocess
import sys
from functools import reduce

import pytest

from validator.core.errors import InputError
from validator.files import limits
from validator.files.documents import load_document, parse_document

FULL = limits.MAX_FILE_BYTES - 100


def nested(depth, width=1):
    return reduce(lambda inner, _: [inner] * width, range(depth), 0)


def chain(length, link):
    return "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {link(f'*a{n}')}\n" for n in range(length))


# Built on demand: they are large.
EXCESSES = {
    "size": (lambda: "#" * (limits.MAX_FILE_BYTES + 1), "too large"),
    "open brackets": (lambda: "[" * FULL, "nested too deeply"),
    "deep JSON": (lambda: '{"a":' * 500 + "1" + "}" * 500, "nested too deeply"),
    "deep block lists": (lambda: "- " * (FULL // 2), "nested too deeply"),
    "deep aliases": (lambda: chain(100, lambda alias: f"[{alias}]"), "nested too deeply"),
    "billion laughs": (lambda: chain(9, lambda alias: str([alias] * 9).replace("'", "")), "aliases expand"),
    "merge laughs": (lambda: chain(20, lambda alias: f"{{<<: [{alias}, {alias}]}}"), "aliases expand"),
    "aliased text": (lambda: f"- &a {'x' * 90_000}\n" + "- *a\n" * 1000, "aliases expand"),
    "YAML nodes": (lambda: "- 1\n" * (FULL // 4), "too many keys and values"),
    "JSON nodes": (lambda: "[" + "1," * (FULL // 2) + "1]", "too many keys and values"),
    "long text": (lambda: "a: " + "x" * FULL, "text is too long"),
    "long YAML number": (lambda: "a: " + "9" * 50_000, "number is too long"),
    "long JSON number": (lambda: "[" + "9" * FULL + "]", "too long"),
    "directives": (lambda: "".join(f"%TAG !a{n}! b\n" for n in range(200_000)), "tags"),
    "problems": (lambda: "a: 1\n" * 5000, "more than 1,000 problems"),
}


@pytest.mark.parametrize("kind", EXCESSES)
def test_past_a_limit_the_refusal_is_clear(kind):
    build, cause = EXCESSES[kind]
    text = build()
    with pytest.raises(InputError, match=cause):
        parse_document(text, "f")


def test_files_and_memory_share_the_exact_limits():
    for fits, too_much in [
        (nested(limits.MAX_NESTING), nested(limits.MAX_NESTING + 1)),
        (["x" * limits.MAX_SCALAR_LENGTH], ["x" * (limits.MAX_SCALAR_LENGTH + 1)]),
        ([1 - 10**limits.MAX_DIGITS], [-(10**limits.MAX_DIGITS)]),
    ]:
        assert parse_document(repr(fits), "f").data == load_document(fits).data == fits
        with pytest.raises(InputError, match="limit"):
            parse_document(repr(too_much), "f")
        with pytest.raises(InputError, match="limit"):
            load_document(too_much)


@pytest.mark.slow
def test_the_longest_campaign_fits():
    text = "steps:\n" + "  - {by: HOL, do: declare_war, against: [FRA], cb: V.3}\n" * limits.MAX_STEPS
    assert len(parse_document(text, "f").data["steps"]) == limits.MAX_STEPS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (nested(9, width=9), "^turn: too many keys and values"),
        ({"steps": [{"text": "a\0"}]}, r"^turn: steps\[1\].text: text cannot hold a NUL"),
        ({"countries": {"\ud800": 1}}, "^turn: countries: text cannot hold a lone surrogate"),
        ({"turn": 10**5000}, "^turn: turn: this number is too long"),
    ],
    ids=["shared lists", "NUL", "surrogate key", "huge number"],
)
def test_data_in_memory_is_refused_like_a_file(data, message):
    with pytest.raises(InputError, match=message):
        load_document(data, "turn")


def test_data_that_contains_itself():
    data = {"steps": []}
    data["steps"].append(data)
    with pytest.raises(InputError, match=r"input: steps\[1\]: this value contains itself"):
        load_document(data)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/zero and a memory cap")
def test_endless_standard_input_under_a_memory_cap(pytestconfig):
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))\n"
        "from validator.files.documents import load_document; load_document('-')"
    )
    with open("/dev/zero", "rb") as endless:  # noqa: PTH123
        run = subprocess.run(
            [sys.executable, "-c", script],
            stdin=endless,
            capture_output=True,
            cwd=pytestconfig.rootpath,
            timeout=60,
        )
    assert b"InputError: standard input: too large" in run.stderr
