"""Every refusal exits 2, quickly and in little memory, with its cause. A failed `apply` leaves the old file whole."""

import io
import shutil
import signal
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from tests.support import EXAMPLES, ROOT
from validator.files.limits import MAX_FILE_BYTES, MAX_STEPS

pytest.importorskip("resource")

STATE, TURN = EXAMPLES / "1688.yaml", EXAMPLES / "augsburg.yaml"
MEMORY = 2 * 2**30
LAUGHS = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
PROVINCES = "province,owner\n"


def workbook(cells=(), *, rows="", padding=0):
    """`rows` is XML to put after the cells, and `padding` a number of spaces."""
    book, plain, packed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for place, value in {"A1": "province", "B1": "owner", **dict(cells)}.items():
        book.active[place] = value
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", f"{rows}{' ' * padding}</sheetData>".encode()))
    return packed.getvalue()


def with_false_sizes(archive):
    """Every member claims to unpack to 1,000 bytes."""
    data, at = bytearray(archive), 0
    while (at := data.find(b"PK\x01\x02", at + 1)) > 0:
        data[at + 24 : at + 28] = (1000).to_bytes(4, "little")
    return bytes(data)


# By the place that the file takes. Large ones are built on demand.
REFUSALS = {
    "state": {
        "a misspelt key": ("game: eu\ncountries:\n  FRA: {stabilty: 1}", ":3: countries.FRA.stabilty: unknown key"),
        "a province twice": ("game: eu\nprovinces: {Malmö: {}, MALMO: {}}", "are the same province"),
        "at war with itself": ("game: eu\nwars: [{attackers: [FRA], defenders: [France]}]", "at war with itself"),
        "stability 9": ("game: eu\ncountries: {FRA: {stability: 9}}", "from -3 to 3, found 9"),
        "swapped arguments": ("steps: []", "this looks like a turn"),
        "a newer format": ("format: 2\ngame: eu", "has format 2"),
        "broken YAML": ("game: eu\nwars: [", "file:"),
        "binary": (bytes(range(256)), "binary"),
        "size": (lambda: "#" * (MAX_FILE_BYTES + 1), "too large"),
        "nesting": (lambda: "game: " + "[" * 1_000_000, "nested too deeply"),
        "aliases": (LAUGHS, "aliases expand too far"),
        "values": (lambda: "game: eu\nnote: [" + "1, " * 1_000_000 + "]", "too many keys and values"),
        "a large number": ("game: eu\ncountries: {FRA: {treasury: 4294967297}}", "to 1000000"),
        "a long number": ("game: eu\nturn: " + "9" * 50_000, "number is too long"),
    },
    "turn": {
        "an unknown name": ("- {by: FRA, do: annex, province: Luxenburg}", "Did you mean Luxemb"),
        "a misspelt key": ("- {by: FRA, do: annex, provence: Nord}", "Did you mean province"),
        "swapped arguments": ("game: eu", "this looks like a state"),
        "steps": (lambda: "- {do: end_turn}\n" * (MAX_STEPS + 1), f"{MAX_STEPS} steps at most"),
        "lines": (lambda: "end turn\n" * (MAX_FILE_BYTES // 10), "lines at most"),
        "orders": (lambda: "end turn\n" * 150_000, f"{MAX_STEPS} steps at most"),
        "a line not understood": ("Event 3:V\nHolland builds two squadrons", "file:2"),
        "silence on a CB": ("Event 3:V\nFrance annexes Luxemburg\nHOL declares war on FRA", "V.3"),
    },
    "mail": {"nearly an order": ("Event 3:V\nFrance anexes Luxemburg", "annexes")},
    "sheet": {
        "stability 9": ("country,stability\nFRA,9", "row 2, column B (stability)"),
        "a province twice": (f"{PROVINCES}Malmö,SPA\nMalmo,SPA", "already given in row 2"),
        "at war with itself": ("attackers,defenders\nFRA,France", "at war with itself"),
        "size": (lambda: "x" * (MAX_FILE_BYTES + 1), "too large"),
        "lines": (lambda: PROVINCES + ",\n" * 2_000_000, "too many lines"),
        "rows": (lambda: PROVINCES + "".join(f"P{n},FRA\n" for n in range(40_000)), "too many rows"),
        "columns": (lambda: PROVINCES + "a," * 2_000_000, "too many columns"),
        "cells": (lambda: PROVINCES + ("a," * 1000 + "\n") * 2000, "too many filled cells"),
        "a long cell": (lambda: f"{PROVINCES}Nord," + "x" * 4_000_000, "too long"),
        "a zip bomb": (lambda: workbook(padding=60_000_000), "too large when unpacked"),
        "a zip bomb with false sizes": (lambda: with_false_sizes(workbook(padding=60_000_000)), "not a workbook"),
        "opposite corners": (lambda: workbook({"XFD1048576": 1}), "too far apart"),
        "gigabytes of empty cells": (lambda: workbook({"XFD5000": 1}), "too far apart"),
        "a sparse range": (lambda: workbook({"ZZ10000": 1}), "too far apart"),
        "a full workbook": (lambda: workbook(rows=f"<row>{'<c><v>1</v></c>' * 100}</row>" * 10_000), "filled cells"),
    },
}
COMMANDS = {
    "state": ["check", "file", TURN],
    "turn": ["check", STATE, "file"],
    "mail": ["check", STATE, "file", "--rest", "note"],
    "sheet": ["import", "file"],
}
QUICK = [("state", "aliases"), ("sheet", "opposite corners")]


def capped(arguments, folder, setup=""):
    """The command as a process under the memory cap."""
    script = (
        f"import os, resource, signal, sys\nsys.path.insert(0, {str(ROOT)!r})\nfrom validator.front.cli import main\n"
        f"resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))\n{setup}\nmain()"
    )
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=120, check=False)


@pytest.mark.parametrize(
    ("place", "kind"),
    [
        pytest.param(place, kind, marks=() if (place, kind) in QUICK else pytest.mark.slow)
        for place, kinds in REFUSALS.items()
        for kind in kinds
    ],
)
def test_a_refusal_keeps_to_the_memory_cap_and_names_its_cause(tmp_path, place, kind):
    content, cause = REFUSALS[place][kind]
    content = content() if callable(content) else content
    (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
    done = capped(COMMANDS[place], tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("setup", "status"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))", 2),
        *(
            pytest.param(
                f"os.{function} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)",
                -signal.SIGKILL,
                marks=pytest.mark.slow,
            )
            for function in ("fsync", "link")
        ),
    ],
    ids=["no room", "killed while writing", "killed while backing up"],
)
def test_an_apply_that_fails_leaves_the_old_file_whole(tmp_path, setup, status):
    shutil.copy(STATE, tmp_path / "state.yaml")
    # The size limit would cut Python's own cache files short.
    done = capped(["apply", "state.yaml", TURN, "-o", "state.yaml"], tmp_path, f"sys.dont_write_bytecode = 1\n{setup}")
    assert (done.returncode, done.stdout) == (status, "")
    assert [path.read_bytes() for path in tmp_path.glob("state.yaml*")] == [STATE.read_bytes()]
