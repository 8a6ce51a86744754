"""The commands of play."""

from __future__ import annotations

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import validator
from validator.front.cli.output import (
    FormatOption,
    Json,
    RulePacks,
    RulesText,
    StateFile,
    Style,
    one_standard_input,
    show,
)

if TYPE_CHECKING:
    from validator.core.results import CheckResult
    from validator.reports.page import Page


class Rest(StrEnum):
    error = "error"
    note = "note"

    def word(self) -> Literal["error", "note"]:
        return "note" if self is Rest.note else "error"


TurnFiles = Annotated[list[str], typer.Argument(metavar="TURN...", help="Steps: YAML, JSON or lines of orders.")]
EarlierTurns = Annotated[list[str] | None, typer.Argument(metavar="[TURN]...", help="Steps to play first.")]
By = Annotated[str | None, typer.Option("--by", metavar="WHO", help="Only what concerns this player.")]
RestOption = Annotated[Rest, typer.Option("--rest", help="What becomes of a line that is no order.")]
Sort = Annotated[bool, typer.Option("--sort", help="Put one turn's steps in phase order.")]
Why = Annotated[bool, typer.Option("--why", help="Explain each illegal step, and what would make it legal.")]


def turn_files(state: str, turns: list[str] | None) -> list[Path] | None:
    one_standard_input(state, *(turns or ()))
    return [Path(each) for each in turns] if turns else None


def new(game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")], packs: RulePacks = None) -> None:
    """Print a commented starter state."""
    sys.stdout.write(validator.new(game, rules=packs))


def events(
    state: StateFile,
    turns: EarlierTurns = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Show what each event would do if it were rolled now."""
    from validator.reports.play import events_report

    show(validator.events(state, turn_files(state, turns), rules=packs), events_report, as_json, style)


def options(
    state: StateFile,
    turns: EarlierTurns = None,
    event: Annotated[str | None, typer.Option(metavar="ID", help="Suppose that it has just been rolled.")] = None,
    by: By = None,
    do: Annotated[str | None, typer.Option(metavar="VERB", help="Only steps with this verb.")] = None,
    rest: RestOption = Rest.error,
    sort: Sort = False,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """List the legal next steps."""
    from validator.reports.play import options_report

    files = turn_files(state, turns)
    result = validator.options(state, files, event=event, by=by, do=do, rest=rest.word(), sort=sort, rules=packs)
    show(result, options_report, as_json, style)


def _report(result: CheckResult, by: str | None, packs: list[str] | None) -> Page:
    from validator.questions.api import player
    from validator.reports.play import check_report

    return check_report(result, by and player(result.state, by, rules=packs))


def check(
    state: StateFile,
    turns: TurnFiles,
    why: Why = False,
    by: By = None,
    rest: RestOption = Rest.error,
    sort: Sort = False,
    packs: RulePacks = None,
    text: RulesText = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Judge every step of a turn."""
    from validator.core.results import EXIT_STATUS

    files = turn_files(state, turns) or []
    result = validator.check(state, files, why=why, rest=rest.word(), sort=sort, rules=packs, rules_text=text)
    show(result, lambda _: _report(result, by, packs), as_json, style)
    raise typer.Exit(EXIT_STATUS[result.verdict])


def apply(
    state: StateFile,
    turns: TurnFiles,
    output: Annotated[str, typer.Option("--output", "-o", metavar="NEW", help="Where to write, or - to print it.")],
    why: Why = False,
    by: By = None,
    rest: RestOption = Rest.error,
    sort: Sort = False,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Check a turn, and write the new state only if all of it is legal."""
    from validator.core.results import EXIT_STATUS
    from validator.files.atomic import Snapshot
    from validator.reports.sheets import changes_lines
    from validator.rulebook.asking import folders_of
    from validator.state.saving import save_state, state_text

    seen = Snapshot(output)
    result = validator.check(state, turn_files(state, turns) or [], why=why, rest=rest.word(), sort=sort, rules=packs)
    if result.verdict == "legal" and output == "-":
        sys.stdout.write(state_text(result.state, as_json=as_json))
        return
    page = _report(result, by, packs)
    if result.verdict == "legal":
        changes_lines(page, result.changes)
        backup = save_state(result.state, Path(output), folders_of(packs), seen)
        page.heading(f"Wrote {output}." + (f" The file that it replaces is kept as {backup}." if backup else ""))
    else:
        page.heading(f"The turn is {result.verdict}, so nothing was written.")
    show(result, lambda _: page, as_json, style)
    raise typer.Exit(EXIT_STATUS[result.verdict])


def agenda(
    state: StateFile,
    turns: EarlierTurns = None,
    by: By = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Show what is running, armed, owed and about to expire."""
    from validator.reports.play import agenda_report

    show(validator.agenda(state, turn_files(state, turns), by=by, rules=packs), agenda_report, as_json, style)
