"""Questions about the rules themselves."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from validator.commands.request import AsData, File, LocalFile, Progress, Request, RulePacks, as_function
from validator.core.errors import InputError, Problem
from validator.files.text import display_name
from validator.questions.cases.loading import cases_of_packs, load_cases
from validator.questions.cases.models import CasesResult
from validator.questions.cases.running import game_of_case, run_cases
from validator.questions.catalogue import RulesResult, catalogue
from validator.questions.scaffolding import STATE, ScaffoldResult, first_game, first_pack, write_scaffold
from validator.questions.schemas import schema_of
from validator.questions.starter import starter
from validator.rulebook.asking import folders_of, game_of_packs, over_games, under_rules
from validator.rulebook.packs.folder import game_of_pack, is_pack, read_files, shown_name
from validator.rulebook.rulebook import games


@dataclass(frozen=True)
class New(Request[str]):
    """A starter state for a game, as YAML with comments."""

    game: str
    _: KW_ONLY
    rules: RulePacks = None

    def run(self) -> str:
        return under_rules(self.game.strip().lower(), folders_of(self.rules), starter)


@dataclass(frozen=True)
class Scaffold(Request[ScaffoldResult]):
    """Write a new game that runs into a new folder. With `game`, or the `rules` of one, write a pack for that."""

    served = False
    folder: File
    _: KW_ONLY
    game: str | None = None
    rules: RulePacks = None

    def run(self) -> ScaffoldResult:
        folder, below = Path(self.folder), folders_of(self.rules)
        if self.game is None and not below:
            return write_scaffold(folder, *first_game(folder))
        named = [Path(os.path.relpath(each, (folder / STATE).parent)).as_posix() for each in below]
        game = game_of_packs(below) if self.game is None else self.game.strip().lower()
        written = write_scaffold(folder, *under_rules(game, below, partial(first_pack, below=named)))
        return written.model_copy(update={"below": tuple(map(str, below))})


@dataclass(frozen=True)
class Rules(Request[RulesResult]):
    """Every clause, or those of one game, event, clause or reading. `rules_text` is a copy of the rules to quote."""

    id: str | int | None = None
    _: KW_ONLY
    game: str | None = None
    rules: RulePacks = None
    rules_text: LocalFile = None

    def game_asked(self) -> str | None:
        return named if (named := str(self.id).strip().lower()) in games() else self.game

    def run(self) -> RulesResult:
        wanted = None if self.id is None else str(self.id).strip()
        result = over_games(self.game_asked(), self.rules, partial(catalogue, wanted=wanted))
        if self.rules_text is None:
            return result
        from validator.questions.quoting import quoted

        return result.model_copy(update={"quotations": quoted((each.id for each in result.clauses), self.rules_text)})


@dataclass(frozen=True)
class Schema(Request[dict[str, Any]]):
    """The JSON Schema of a `state`, a `turn` or the `result` of a check, in their usual spellings."""

    kind: Annotated[str, AsData(str, {"enum": ["state", "turn", "result"]})]
    _: KW_ONLY
    game: str | None = None
    rules: RulePacks = None

    def run(self) -> dict[str, Any]:
        return over_games(self.game, self.rules, partial(schema_of, kind=self.kind))


@dataclass(frozen=True)
class Test(Request[CasesResult]):
    """Run the cases in these files and folders. By default: those of the packs, or those that ship with the package."""

    served = False
    paths: Sequence[File]
    rules: RulePacks
    progress: Progress

    def run(self) -> CasesResult:
        given = [*map(Path, self.paths)]
        texts = [path for path in given if is_pack(path)]  # each holds its cases
        files, folders = [path for path in given if path not in texts], [*folders_of(self.rules), *texts]
        if not folders:
            return run_cases(None, load_cases(files), self.progress)
        own = next(filter(None, map(game_of_pack, folders)), None)
        cases = [*(load_cases(files, own) if files else ()), *cases_of_packs(texts if given else folders, own)]
        if not cases and (texts or own not in (None, *games())):
            mend = "write some under `cases:`, in a yaml fence or in the folder `cases`"
            raise InputError(Problem(f"there are no cases: {mend}", display_name(folders[-1])))
        cases = cases or load_cases()
        named = {game_of_case(case) for case in cases}
        game = named.pop() if len(named) == 1 else game_of_packs(folders)
        cases = [case for case in cases if game_of_case(case) == game]
        covered = [shown_name(pack, name) for pack in texts for name, _ in read_files(pack)]
        return under_rules(game, folders, partial(run_cases, cases=cases, files=covered), seconds=30 + len(cases))


def test(*paths: File, rules: RulePacks = None, progress: Progress = None) -> CasesResult:
    return Test(paths, rules, progress).run()


test.__doc__ = Test.__doc__
new, rules, schema = as_function(New), as_function(Rules), as_function(Schema)
scaffold = as_function(Scaffold)
