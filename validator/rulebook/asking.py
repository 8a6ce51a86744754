"""Putting a question under the right rules. With rule packs it runs in a child process, under a time limit."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from validator.rulebook.rulebook import Rulebook, games, load_rulebook

Packs: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None
Result = TypeVar("Result")
LONG_WORK = 3600  # seconds, for whole audits and suites of cases


def folders_of(packs: Packs) -> list[Path]:
    return [Path(each) for each in ([packs] if isinstance(packs, str | os.PathLike) else packs or ())]


def under_rules(
    game: str,
    folders: Sequence[Path],
    question: Callable[..., Result],
    *arguments: Any,
    seconds: float = 30,
    **options: Any,
) -> Result:
    """Call `question(rulebook, *arguments, **options)`. It must be a module's own function."""
    if not folders:
        return question(load_rulebook(game), *arguments, **options)
    from validator.files.text import read_bytes
    from validator.rulebook.packs import guarded, is_guarded

    files = [each for argument in arguments for each in (argument if isinstance(argument, list) else [argument])]
    piped = read_bytes("-")[0] if any(each in ("-", Path("-")) for each in files) and not is_guarded() else None
    distinct = list({folder.resolve(): folder for folder in folders}.values())
    result: Result = guarded(_with_packs, game, distinct, piped, question, arguments, options, seconds=seconds)
    return result


def _with_packs(
    game: str,
    folders: list[Path],
    piped: bytes | None,
    question: Callable[..., Result],
    arguments: tuple[Any, ...],
    options: dict[str, Any],
) -> Result:
    from validator.rulebook.packs import rulebook_with

    if piped is not None:
        sys.stdin = io.TextIOWrapper(io.BytesIO(piped))
    return question(rulebook_with(game, folders), *arguments, **options)


def over_games(
    game: str | None, packs: Packs, question: Callable[..., Result], *arguments: Any, seconds: float = 30
) -> Result:
    """Call `question(rulebooks, *arguments)` on one game or all. Packs belong to one game."""
    if folders := folders_of(packs):
        game = game or game_of_packs(folders)
        result: Result = under_rules(game, folders, _alone, question, *arguments, seconds=seconds)
        return result
    return question([load_rulebook(each) for each in ([game] if game else games())], *arguments)


def _alone(rulebook: Rulebook, question: Callable[..., Result], *arguments: Any) -> Result:
    return question([rulebook], *arguments)


def game_of_packs(folders: Sequence[Path]) -> str:
    from validator.core.errors import InputError
    from validator.files.documents import load_document

    for manifest in (folder / "pack.yaml" for folder in folders):
        data = load_document(manifest).data if manifest.is_file() else None
        if isinstance(data, dict) and isinstance(data.get("game"), str):
            return str(data["game"])
    raise InputError("say which game the rules are for: give --game, or `game:` in the pack's pack.yaml")
