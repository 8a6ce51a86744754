"""The built-in modules, kept parsed in the user's cache folder. A missing or stale cache only costs time."""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from validator.rulebook.modules import Block, Clause, Module
from validator.version import __version__

_DERIVED = ("program", "_statements")


def cached_modules(game: str, folders: Iterable[Path], read: Callable[[], list[Module]]) -> list[Module]:
    here = Path(__file__).parent
    stamp = [__version__, *(line for folder in (*folders, here) for line in _stamps(str(folder)))]
    try:
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    except RuntimeError:
        return read()
    path = home / "eu-rule-validator" / f"{game}-{zlib.crc32(os.fsencode(here)):08x}.json"
    with suppress(OSError, ValueError, TypeError, KeyError):
        kept = json.loads(path.read_bytes())
        if kept["stamp"] == stamp:
            return [_thaw(*each) for each in kept["modules"]]
    modules = read()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps({"stamp": stamp, "modules": [_freeze(each) for each in modules]}), "ascii")
        draft.replace(path)
    return modules


def _stamps(folder: str) -> Iterable[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            status = entry.stat()
            yield f"{entry.name} {status.st_size} {status.st_mtime_ns}"
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)


def _freeze(module: Module) -> list[Any]:
    blocks = [[[astuple(clause) for clause in block.clauses], block.text] for block in module.blocks]
    return [module.name, blocks, module.declared, {name: getattr(module, name) for name in _DERIVED}]


def _thaw(name: str, blocks: list[Any], declared: dict[str, Any], derived: dict[str, Any]) -> Module:
    module = Module(name, tuple(Block(tuple(Clause(*c) for c in clauses), text) for clauses, text in blocks), declared)
    vars(module).update(derived)
    return module
