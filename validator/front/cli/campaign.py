"""The commands of a campaign."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

import validator
from validator.front.cli.output import EXIT_STATUS, GROUPS, Outcome, RulePacks, StateFile, with_output
from validator.front.cli.play import Rest, RestOption, Sort, TurnFiles

group = GROUPS["campaign"] = typer.Typer(
    help="Run a game from the players' mails, in one file.", no_args_is_help=True, rich_markup_mode=None
)
Campaign = Annotated[str, typer.Argument(metavar="FILE", help="The campaign.")]


def subcommand(function: Callable[..., Outcome]) -> None:
    """Make a function a command under `campaign`, with --json, --format and --output."""
    group.command(function.__name__)(with_output(function))


@subcommand
def start(
    campaign: Campaign,
    state: StateFile,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Left out: the file's name.")] = None,
    packs: RulePacks = None,
) -> Outcome:
    """Begin a campaign. It never replaces a file."""
    return Outcome(validator.campaign_start(campaign, state, title=title, rules=packs))


@subcommand
def play(campaign: Campaign, turns: TurnFiles, rest: RestOption = Rest.error, sort: Sort = False) -> Outcome:
    """Judge the files, and keep the rulings."""
    from validator.reports.play import check_report

    result = validator.campaign_play(campaign, [Path(each) for each in turns], rest=rest.word(), sort=sort)
    return Outcome(result, check_report, EXIT_STATUS[result.verdict])


@subcommand
def export(campaign: Campaign, folder: Annotated[str, typer.Argument(metavar="DIR")]) -> Outcome:
    """Write start.yaml, log.yaml and the house rules."""
    return Outcome(validator.campaign_export(campaign, folder))
