"""Putting a question under the right rules. With rule packs it runs in a child process, under a time limit."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from validator.core.errors import InputError, RuleError
from validator.files.limits import MAX_FILE_BYTES, MAX_PACK_FILES
from validator.rulebook.rulebook import Rulebook, games, load_rulebook

Packs: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None
Result = TypeVar("Result")
LONG_WORK = 3600  # seconds, for whole audits and suites of cases


@dataclass(frozen=True)
class KeptPack:
    """A pack's files, apart from their folder. They are screened each time that they are laid over a game."""

    name: str
    files: tuple[tuple[str, str], ...]  # name and text

    @property
    def is_sound(self) -> bool:
        """Whether a folder could have given it."""
        from validator.rulebook.packs.folder import is_pack_file

        texts = all(isinstance(text, str) and len(text) <= MAX_FILE_BYTES for _, text in self.files)
        plain = all(Path(name).name == name and name.strip(".") for name in (self.name, *dict(self.files)))
        known = all(is_pack_file(name) for name, _ in self.files)
        return texts and plain and known and 0 < len(self.files) <= MAX_PACK_FILES


def kept(pack: Path | KeptPack) -> KeptPack:
    from validator.rulebook.packs.folder import pack_name, read_files

    return pack if isinstance(pack, KeptPack) else KeptPack(pack_name(pack) or "rules", read_files(pack))


def folders_of(packs: Packs) -> list[Path]:
    return [Path(each) for each in ([packs] if isinstance(packs, str | os.PathLike) else packs or ())]


def under_rules(
    game: str, folders: Sequence[Path | KeptPack], question: Callable[[Rulebook], Result], *, seconds: float = 30
) -> Result:
    """The question's answer. The question must be one that can be pickled."""
    if not folders:
        return question(load_rulebook(game))
    from validator.workers import guarded  # like the packs' code, it would slow a plain `check`

    distinct = list({each.resolve() if isinstance(each, Path) else each: each for each in folders}.values())
    return guarded(partial(_with_packs, game, distinct, question), seconds=seconds)


def _with_packs(game: str, folders: list[Path | KeptPack], question: Callable[[Rulebook], Result]) -> Result:
    from validator.rulebook.packs.layering import placed, rulebook_with

    rulebook = rulebook_with(game, folders)
    try:
        return question(rulebook)
    except RuleError as error:
        raise placed(error, rulebook) from None


def over_games(game: str | None, packs: Packs, question: Callable[[list[Rulebook]], Result]) -> Result:
    """Put the question to one game or all. Packs belong to one game."""
    if folders := folders_of(packs):
        return under_rules(game or game_of_packs(folders), folders, partial(_alone, question))
    return question([load_rulebook(each) for each in ([game] if game else games())])


def _alone(question: Callable[[list[Rulebook]], Result], rulebook: Rulebook) -> Result:
    return question([rulebook])


def game_of_packs(folders: Sequence[Path]) -> str:
    from validator.rulebook.packs.folder import game_of_pack

    if game := next(filter(None, map(game_of_pack, folders)), None):
        return game
    raise InputError("say which game the rules are for: give --game, or `game:` in pack.yaml or the front matter")
