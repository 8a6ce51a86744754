"""The commands of a campaign."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import validator
from validator.core.errors import InputError
from validator.front.cli.output import (
    EXIT_STATUS,
    GROUPS,
    All,
    Json,
    Outcome,
    RulePacks,
    StateFile,
    Style,
    one_standard_input,
    show,
    text_of,
    with_output,
)
from validator.front.cli.play import Rest, RestOption, Sort, TurnFiles, Why
from validator.front.cli.sheets import Game, MappingFile, Partial, Sheets, TurnNumber
from validator.reports.page import Page

if TYPE_CHECKING:
    from validator.campaigns.results import Briefing, DraftResult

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
    lines: MappingFile = None,
    game: Game = None,
    turn: TurnNumber = None,
) -> Outcome:
    """Begin a campaign from a state, a workbook or a folder of sheets. It never replaces a file."""
    from validator.reports.campaign import start_report

    one_standard_input(state, lines)
    result = validator.campaign_start(campaign, state, title=title, rules=packs, mapping=lines, game=game, turn=turn)
    return Outcome(result, start_report)


@subcommand
def update(
    campaign: Campaign,
    sheets: Sheets = None,
    lines: MappingFile = None,
    lists: Partial = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
) -> Outcome:
    """Bring the campaign up to date with the group's sheets."""
    from validator.reports.campaign import update_report

    one_standard_input(*(sheets or ()), lines)
    result = validator.campaign_update(campaign, sheets or [], mapping=lines, partial=lists or (), dry_run=dry_run)
    return Outcome(result, update_report, EXIT_STATUS[result.verdict])


@subcommand
def mapping(
    campaign: Campaign,
    lines: Annotated[str | None, typer.Argument(metavar="[MAPPING]", help="A file of lines to add.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Keep no line but these.")] = False,
) -> Outcome:
    """Show or set the group's own words for sheets, headers and values."""
    from validator.commands.sheets import MAPPING
    from validator.reports.sheets import mapping_report

    result = validator.campaign_mapping(campaign, lines, replace=replace)
    return Outcome(result.settings.get(MAPPING, {}), mapping_report)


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
    whole: All = False,
) -> Outcome:
    """Judge the files, or else the draft, and keep the rulings."""
    from validator.reports.campaign import play_report

    files = [Path(each) for each in turns] if turns else None
    result = validator.campaign_play(campaign, files, end_turn=end_turn, why=why, rest=rest.word(), sort=sort)
    return Outcome(result, partial(play_report, whole=whole), EXIT_STATUS[result.verdict])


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


class Form(StrEnum):
    text = "text"
    markdown = "markdown"
    mail = "mail"


_SUFFIXES = {Form.text: ".txt", Form.markdown: ".md", Form.mail: ".eml"}


@group.command()
def report(
    campaign: Campaign,
    by: Annotated[str | None, typer.Option("--by", metavar="WHO", help="The player.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Write each player's into the folder that -o names.")] = False,
    number: Annotated[int | None, typer.Option("--turn", metavar="N", help="Left out: the last one played.")] = None,
    form: Annotated[Form | None, typer.Option("--format", help="Left out: by the ending of -o, or else text.")] = None,
    as_json: Json = False,
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="PATH", help="Where to write.")] = None,
) -> None:
    """Write a player's briefing. It tells no other player's secrets."""
    if everyone == (by is not None):
        raise InputError("give either --by WHO, or --all with -o DIR")
    if by is not None:
        form = form or next((each for each, end in _SUFFIXES.items() if str(output).lower().endswith(end)), Form.text)
        briefing = validator.campaign_report(campaign, by, number)
        return show(*_printed(briefing, form, as_json), file=output)
    if output in (None, "-"):
        raise InputError("--all writes a file for each player: give a folder with -o DIR")
    return _write_all(campaign, number, Path(str(output)), form or Form.text, as_json)


def _printed(briefing: "Briefing", form: Form, as_json: bool) -> tuple[Outcome, bool, Style]:
    from validator.reports.briefing import briefing_report, message_of

    if form is Form.mail and not as_json:
        return Outcome(message_of(briefing)), False, Style.text
    return Outcome(briefing, briefing_report), as_json, Style.markdown if form is Form.markdown else Style.text


def _write_all(campaign: str, number: int | None, folder: Path, form: Form, as_json: bool) -> None:
    from validator.campaigns.exporting import make_folder
    from validator.campaigns.results import ExportResult
    from validator.files.atomic import write_file
    from validator.reports.campaign import briefings_report

    briefings, files = validator.campaign_reports(campaign, number).briefings, dict[str, Path]()
    make_folder(folder)
    for each in briefings:
        stem = re.sub(r"\W+", "_", each.by)
        while stem.lower() in files:
            stem += "+"
        files[stem.lower()] = folder / f"{stem}{'.json' if as_json else _SUFFIXES[form]}"
        write_file(files[stem.lower()], text_of(*_printed(each, form, as_json)))
    unaddressed = [each.by for each in briefings if form is Form.mail and not each.address]
    result = ExportResult(files=tuple(map(str, files.values())))
    show(Outcome(result, lambda _: briefings_report(result, unaddressed)), as_json)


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
