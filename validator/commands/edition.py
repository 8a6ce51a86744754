"""The rules as a text to print."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path

from validator.commands.consistency import Audit
from validator.commands.request import File, LocalFile, Progress, Request, RulePacks, as_function
from validator.consistency.planning import changed_scenes
from validator.consistency.results import AuditResult
from validator.core.errors import InputError
from validator.files.text import read_text
from validator.prose.formats import open_source, text_source
from validator.prose.waivers import parse_waivers
from validator.questions.edition import Audited, EditionResult, Note, edition_of
from validator.rulebook.asking import folders_of, game_of_packs, under_rules
from validator.rulebook.packs.folder import is_markdown, read_files, shown_name
from validator.rulebook.rulebook import Rulebook, games, load_rulebook


@dataclass(frozen=True)
class Edition(Request[EditionResult]):
    """The text of the rules with its errata, the readings taken and the open findings, to print.

    `source` is a pack, a game in a folder, or the id of a game. A built-in game's text is your own copy, `rules_text`.
    `audit` adds the audit's findings to lint's; left out, it is run if there are packs.
    """

    served = False
    source: File
    _: KW_ONLY
    rules: RulePacks = None
    rules_text: LocalFile = None
    waivers: LocalFile = None
    audit: bool | None = None
    progress: Progress = None

    def run(self) -> EditionResult:
        game, folders = str(self.source).strip().lower(), folders_of(self.rules)
        if game not in games() and (not folders or Path(self.source).exists()):
            folders.append(Path(self.source))
            game = game_of_packs(folders)
        if not folders and self.rules_text is None:
            raise InputError(f"the text of {game} is not part of this tool: give your own copy with --rules-text")
        copy = None if self.rules_text is None else open_source(Path(self.rules_text))
        manuscripts = [
            text_source(text, shown_name(folder, name), is_pack=True)
            for folder in {each.resolve(): each for each in folders}.values()
            for name, text in read_files(folder)
            if is_markdown(name)
        ]
        waivers = [] if self.waivers is None else parse_waivers(*read_text(Path(self.waivers)))
        searched = bool(folders) if self.audit is None else self.audit
        audit = Audited(self._findings(game, folders) if searched else (), searched)
        question = partial(edition_of, copy=copy, manuscripts=manuscripts, audit=audit, waivers=waivers)
        return under_rules(game, folders, question)

    def _findings(self, game: str, folders: list[Path]) -> list[Note]:
        changed = bool(folders) and game in games() and under_rules(game, folders, _changes_a_rule)
        return list(dict.fromkeys(_notes(Audit(game, rules=folders, changed=changed, progress=self.progress).run())))


def _changes_a_rule(rulebook: Rulebook) -> bool:
    return bool(changed_scenes(rulebook, load_rulebook(rulebook.game)))


def _notes(result: AuditResult) -> Iterator[Note]:
    for each in result.findings:
        shown = f" It shows after: {'; '.join(each.orders)}." if each.orders else ""
        yield Note(kind="finding", text=each.message + shown, id=each.id, clauses=each.clauses)
    for doubt in result.bounds.unsettled:
        yield Note(kind="finding", text=f"Neither shown nor ruled out. {doubt.message}", clauses=doubt.clauses)
    if not result.bounds.complete:
        yield Note(kind="finding", text="The audit is not complete. `validator audit` names what it left.")


edition = as_function(Edition)
