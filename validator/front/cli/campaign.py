"""The commands of a campaign."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import validator
from validator.core.errors import InputError
from validator.front.cli.output import (
    EXIT_STATUS,
    GROUPS,
    Outcome,
    RulePacks,
    StateFile,
    one_standard_input,
    with_output,
)
from validator.front.cli.play import Rest, RestOption, Sort, TurnFiles, Why
from validator.reports.page import Page

if TYPE_CHECKING:
    from validator.campaigns.results import DraftResult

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
    from validator.reports.campaign import start_report

    return Outcome(validator.campaign_start(campaign, state, title=title, rules=packs), start_report)


@subcommand
def players(
    campaign: Campaign,
    given: Annotated[
        list[str] | None, typer.Argument(metavar="[WHO=ADDRESS]...", help="Without an address, WHO leaves the list.")
    ] = None,
) -> Outcome:
    """Show or set who plays whom."""
    from validator.reports.campaign import players_report

    return Outcome(validator.campaign_players(campaign, _pairs(given, "WHO=ADDRESS")), players_report)


@subcommand
def receive(
    campaign: Campaign,
    mails: Annotated[list[str], typer.Argument(metavar="MAIL...", help="Saved messages, mailboxes or plain text.")],
    sender: Annotated[
        str | None, typer.Option("--from", metavar="WHO", help="Left out: by the address or the file's name.")
    ] = None,
) -> Outcome:
    """Read mails into the draft of the present turn."""
    from validator.reports.campaign import receive_report

    one_standard_input(*mails)
    return Outcome(validator.campaign_receive(campaign, mails, sender=sender), receive_report)


@subcommand
def draft(
    campaign: Campaign,
    accept: Annotated[
        list[str] | None,
        typer.Option(metavar="N[=GUESS]", help="Take a guess for line N, or say that its condition holds."),
    ] = None,
    order: Annotated[list[str] | None, typer.Option(metavar="N=ORDER", help="Say what line N orders.")] = None,
    drop: Annotated[list[int] | None, typer.Option(metavar="N", help="Set line N aside.")] = None,
    add: Annotated[list[str] | None, typer.Option(metavar="ORDER", help="Add a step, such as a missing fact.")] = None,
    ask: Annotated[bool, typer.Option(help="On a terminal, ask about each line that is not settled.")] = True,
) -> Outcome:
    """Show the draft, and settle its unclear lines. Each option may be repeated."""
    from validator.front.cli.settling import at_a_terminal, settle_by_keys
    from validator.reports.campaign import draft_report

    guesses = _pairs([each if "=" in each else f"{each}=1" for each in accept or ()], "N=GUESS")
    result = validator.campaign_draft(
        campaign,
        accept={_number(line): _number(guess) for line, guess in guesses.items()},
        orders={_number(line): text for line, text in _pairs(order, "N=ORDER").items()},
        drop=drop or (),
        add=add or (),
    )

    def report(shown: "DraftResult") -> Page:
        # Only a report is asked about: with --json, the reader is a program.
        asking = ask and not (accept or order or drop or add) and at_a_terminal()
        return draft_report(settle_by_keys(campaign, shown) if asking else shown)

    return Outcome(result, report)


@subcommand
def play(
    campaign: Campaign,
    turns: Annotated[list[str] | None, typer.Argument(metavar="[TURN]...", help="Left out: the draft.")] = None,
    end_turn: Annotated[bool, typer.Option("--end-turn", help="End the turn after these steps.")] = False,
    why: Why = False,
    rest: RestOption = Rest.error,
    sort: Sort = False,
) -> Outcome:
    """Judge the files, or else the draft, and keep the rulings."""
    from validator.reports.campaign import play_report

    files = [Path(each) for each in turns] if turns else None
    result = validator.campaign_play(campaign, files, end_turn=end_turn, why=why, rest=rest.word(), sort=sort)
    return Outcome(result, play_report, EXIT_STATUS[result.verdict])


@subcommand
def amend(
    campaign: Campaign,
    turns: TurnFiles,
    number: Annotated[int, typer.Option("--turn", metavar="N", help="The turn whose steps these replace.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
) -> Outcome:
    """Put these steps in the place of a turn's, and replay."""
    from validator.reports.campaign import amend_report

    result = validator.campaign_amend(campaign, number, [Path(each) for each in turns], dry_run=dry_run)
    return Outcome(result, amend_report, EXIT_STATUS[result.verdict])


@subcommand
def history(
    campaign: Campaign, fact: Annotated[str, typer.Argument(metavar="FACT", help="A path, such as countries.FRA.vp.")]
) -> Outcome:
    """Show each change of a fact, with its step and its clause."""
    from validator.reports.campaign import history_report

    return Outcome(validator.campaign_history(campaign, fact), history_report)


@subcommand
def export(campaign: Campaign, folder: Annotated[str, typer.Argument(metavar="DIR")]) -> Outcome:
    """Write start.yaml, log.yaml and the house rules."""
    from validator.reports.campaign import export_report

    return Outcome(validator.campaign_export(campaign, folder), export_report)


def _pairs(given: list[str] | None, form: str) -> dict[str, str]:
    pairs = {}
    for text in given or ():
        key, sign, value = (part.strip() for part in text.partition("="))
        if not sign or key in pairs:
            raise InputError(f"{key!r} is given twice" if sign else f"expected {form}, found {text!r}")
        pairs[key] = value
    return pairs


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise InputError(f"expected the number of a line or of a guess, found {text!r}")
    return int(text)
