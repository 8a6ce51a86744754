"""Packs written on the spot."""

from itertools import count

from tests.support import EXAMPLES
from validator.packs import rulebook_with
from validator.turns.table import replay

PACKS = EXAMPLES / "house-rules"
_numbers = count()


def pack(parent, rules=None, declarations=None, manifest=None):
    folder = parent / f"pack{next(_numbers)}"
    folder.mkdir()
    for name, text in (("house.lp", rules), ("house.yaml", declarations), ("pack.yaml", manifest)):
        if text is not None:
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def play(folders, state, *steps):
    state = {"game": "eu", "turn": 36, **state}
    return replay(state, list(steps), rulebook=rulebook_with("eu", folders)).result()
