"""The commands of play."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

import validator
from validator.front.cli.output import (
    EXIT_STATUS,
    All,
    FormatOption,
    Json,
    Outcome,
    RulePacks,
    RulesText,
    StateFile,
    Style,
    command,
    one_standard_input,
    reporting,
    show,
)
from validator.front.cli.progress import progress_if_slow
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


def turn_files(state: str, turns: list[str] | None) -> list[Path]:
    one_standard_input(state, *(turns or ()))
    return [Path(each) for each in turns or ()]


@reporting
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")], packs: RulePacks = None
) -> Outcome:
    """Print a commented starter state."""
    return Outcome(validator.new(game, rules=packs))


@reporting
def events(state: StateFile, turns: EarlierTurns = None, packs: RulePacks = None, whole: All = False) -> Outcome:
    """Show what each event would do if it were rolled now."""
    from validator.reports.outlook import events_report

    return Outcome(validator.events(state, turn_files(state, turns), rules=packs), partial(events_report, whole=whole))


@reporting
def options(
    state: StateFile,
    turns: EarlierTurns = None,
    event: Annotated[str | None, typer.Option(metavar="ID", help="Suppose that it has just been rolled.")] = None,
    by: By = None,
    do: Annotated[str | None, typer.Option(metavar="VERB", help="Only steps with this verb.")] = None,
    rest: RestOption = Rest.error,
    sort: Sort = False,
    packs: RulePacks = None,
    whole: All = False,
) -> Outcome:
    """List the legal next steps."""
    from validator.reports.outlook import options_report

    files = turn_files(state, turns)
    result = validator.options(state, files, event=event, by=by, do=do, rest=rest.word(), sort=sort, rules=packs)
    return Outcome(result, partial(options_report, whole=whole))


def _report(
    result: "validator.CheckResult",
    state: str,
    by: str | None,
    packs: list[str] | None,
    whole: bool,
    copying: bool = False,
) -> Page:
    from validator.campaigns.header import is_campaign
    from validator.commands.play import Player
    from validator.reports.play import check_report

    # A campaign's state does not name its house rules.
    player = by and Player(state if is_campaign(state) else result.state, by=by, rules=packs).run()
    return check_report(result, player, whole=whole, copying=copying)


@reporting
def check(
    state: StateFile,
    turns: TurnFiles,
    why: Why = False,
    by: By = None,
    rest: RestOption = Rest.error,
    sort: Sort = False,
    packs: RulePacks = None,
    text: RulesText = None,
    whole: All = False,
) -> Outcome:
    """Judge every step of a turn."""
    files = turn_files(state, turns)
    result = validator.check(state, files, why=why, rest=rest.word(), sort=sort, rules=packs, rules_text=text, by=by)
    return Outcome(result, lambda _: _report(result, state, by, packs, whole), EXIT_STATUS[result.verdict])


@command
def apply(
    state: StateFile,
    turns: TurnFiles,
    output: Annotated[str, typer.Option("--output", "-o", metavar="NEW", help="Where to write, or - to print it.")],
    why: Why = False,
    by: By = None,
    rest: RestOption = Rest.error,
    sort: Sort = False,
    packs: RulePacks = None,
    whole: All = False,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Check a turn, and write the new state only if all of it is legal."""
    from validator.commands.apply import Apply
    from validator.reports.sheets import wrote
    from validator.state.saving import state_text

    files, file = turn_files(state, turns), None if output == "-" else output
    request = Apply(state, files, file, why=why, rest=rest.word(), sort=sort, rules=packs, by=by)
    with progress_if_slow():
        result, backup = request.run_and_back_up()
    if result.verdict == "legal" and file is None:
        return show(Outcome(state_text(result.state, as_json=as_json)))
    page = _report(result, state, by, packs, whole, copying=result.verdict == "legal")
    page.heading(
        wrote(output, backup) if result.verdict == "legal" else f"The turn is {result.verdict}, so nothing was written."
    )
    return show(Outcome(result, lambda _: page, EXIT_STATUS[result.verdict]), as_json, style)


@reporting
def agenda(
    state: StateFile, turns: EarlierTurns = None, by: By = None, packs: RulePacks = None, whole: All = False
) -> Outcome:
    """Show what is running, armed, owed and about to expire."""
    from validator.reports.outlook import agenda_report

    result = validator.agenda(state, turn_files(state, turns), by=by, rules=packs)
    return Outcome(result, partial(agenda_report, whole=whole))


@reporting
def odds(
    state: StateFile,
    turns: TurnFiles,
    rounds: Annotated[int, typer.Option(metavar="N", help="How far to follow a step that is repeated.")] = 6,
    packs: RulePacks = None,
) -> Outcome:
    """Give the exact odds of the last step, whose dice are left out."""
    from validator.reports.odds import odds_report

    result = validator.odds(state, turn_files(state, turns), rounds=rounds, rules=packs)
    return Outcome(result, odds_report, EXIT_STATUS[result.verdict])
