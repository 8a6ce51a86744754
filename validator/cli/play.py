"""The commands of play."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

import validator
from validator.cli.output import FormatOption, Json, RulePacks, RulesText, StateFile, Style, one_standard_input, show

TurnFile = Annotated[str, typer.Argument(metavar="TURN", help="The steps, in the order played.")]
OptionalTurn = Annotated[str | None, typer.Argument(metavar="[TURN]", help="Steps to play first.")]
By = Annotated[str | None, typer.Option("--by", metavar="WHO", help="Only what concerns this player.")]


def new(game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")], packs: RulePacks = None) -> None:
    """Print a commented starter state."""
    sys.stdout.write(validator.new(game, rules=packs))


def events(
    state: StateFile,
    turn: OptionalTurn = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Show what each event would do if it were rolled now."""
    from validator.reports.play import events_report

    one_standard_input(state, turn)
    show(validator.events(state, turn, rules=packs), events_report, as_json, style)


def options(
    state: StateFile,
    turn: OptionalTurn = None,
    event: Annotated[str | None, typer.Option(metavar="ID", help="Suppose that it has just been rolled.")] = None,
    by: By = None,
    do: Annotated[str | None, typer.Option(metavar="VERB", help="Only steps with this verb.")] = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """List the legal next steps."""
    from validator.reports.play import options_report

    one_standard_input(state, turn)
    show(validator.options(state, turn, event=event, by=by, do=do, rules=packs), options_report, as_json, style)


def check(
    state: StateFile,
    turn: TurnFile,
    text: RulesText = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Judge every step of a turn."""
    from validator.reports.play import check_report
    from validator.results import EXIT_STATUS

    one_standard_input(state, turn)
    result = validator.check(state, turn, rules=packs, rules_text=text)
    show(result, check_report, as_json, style)
    raise typer.Exit(EXIT_STATUS[result.verdict])


def apply(
    state: StateFile,
    turn: TurnFile,
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="NEW", help="Where to write; - for standard output.")
    ],
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Check a turn, and write the new state only if all of it is legal."""
    from validator.reports.play import check_report
    from validator.results import EXIT_STATUS
    from validator.state.saving import save_state, state_text

    one_standard_input(state, turn)
    result = validator.check(state, turn, rules=packs)
    if result.verdict == "legal" and output == "-":
        sys.stdout.write(state_text(result.state, as_json=as_json))
        return
    ending = f"The turn is {result.verdict}, so nothing was written."
    if result.verdict == "legal":
        backup = save_state(result.state, Path(output))
        ending = f"Wrote {output}." + (f" The file that it replaces is kept as {backup}." if backup else "")
    page = check_report(result)
    page.heading(ending)
    show(result, lambda _: page, as_json, style)
    raise typer.Exit(EXIT_STATUS[result.verdict])


def agenda(
    state: StateFile,
    turn: OptionalTurn = None,
    by: By = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Show what is running, armed, owed and about to expire."""
    from validator.reports.play import agenda_report

    one_standard_input(state, turn)
    show(validator.agenda(state, turn, by=by, rules=packs), agenda_report, as_json, style)
