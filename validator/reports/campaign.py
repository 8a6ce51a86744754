"""Reports on a campaign: its mails, its draft, and its record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from validator.campaigns.results import (
    AmendResult,
    DraftLine,
    DraftResult,
    ExportResult,
    HistoryResult,
    Left,
    Overview,
    PlayResult,
    ReceiveResult,
    Started,
    UpdateResult,
)
from validator.core.results import Answer, StepResult
from validator.reports.page import Page
from validator.reports.play import caveats, check_report
from validator.reports.sheets import import_report
from validator.state.wording import counted, series

_TAGS = {"base_game": "base game", "undecidable": "yours"}
_HOW_TO_SETTLE = 'Settle a line with `campaign draft` and --accept N, --accept N=GUESS, --order "N=ORDER" or --drop N.'


def _value(value: object) -> str:
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else "-" if value is None else str(value)


def update_report(result: UpdateResult) -> Page:
    page = import_report(result)
    page.heading("The campaign is up to date." if result.stored else "Nothing was stored.")
    return page


def start_report(result: Overview) -> Page:
    page = import_report(result.imported) if isinstance(result, Started) else Page()
    under = f", under its own copy of {series(result.rules)}" if result.rules else ""
    page.heading(f"The campaign {result.title} begins in turn {result.turn}{under}.")
    return page


def players_report(result: Overview) -> Page:
    page = Page()
    page.heading("Players" if result.players else "No players are listed. Give each as WHO=ADDRESS.")
    for who, address in result.players.items():
        page.item(address, tag=who)
    return page


def receive_report(result: ReceiveResult) -> Page:
    page = Page()
    page.heading(f"Turn {result.turn}: {counted(len(result.mails), 'mail')}")
    for mail in result.mails:
        kinds = Counter(line.kind for line in mail.lines if line.kind != "chatter")
        told = [counted(n, kind) if kind == "order" else f"{n} {_TAGS.get(kind, kind)}" for kind, n in kinds.items()]
        summary = "received before" if mail.repeated else ", ".join(told) or "no orders"
        page.item(f"{mail.name}: {summary}", tag=mail.sender)
        for warning in mail.warnings:
            page.item(warning, depth=1, tag="mind")
    if result.unclear:
        page.heading(f"The draft has {counted(len(result.unclear), 'unclear line')}, which `campaign draft` shows.")
    _silent(page, result.not_heard_from)
    return page


def _silent(page: Page, players: Sequence[str]) -> None:
    if players:
        page.heading(f"Not heard from: {series(players)}.")


def draft_report(result: DraftResult) -> Page:
    page = Page()
    left = {each.line.id: each for each in result.left}
    unsettled = sum(each.unsettled for each in result.left)
    page.heading(f"Draft of turn {result.turn}: {counted(len(result.steps), 'step')} to play, {unsettled} to settle")
    for (sender, _), lines in groupby(result.lines, lambda line: (line.sender, line.mail)):
        page.heading(f"From {sender}")
        for line in lines:
            steps = [each.result for each in result.steps if each.line == line.id]
            line_with_fate(page, line, steps, left.get(line.id), result.turn)
    for task in page.section("Owed after these steps", result.pending):
        page.item(f"{task.message} Due in the {task.phase} phase.", clause=task.clause)
    caveats(page, Answer(missing=result.missing, warnings=result.warnings))
    if result.missing:
        page.text('State a fact with --add "set PATH to VALUE".')
    _silent(page, result.not_heard_from)
    if unsettled:
        page.text(_HOW_TO_SETTLE)
    return page


def line_with_fate(page: Page, line: DraftLine, steps: Sequence[StepResult], left: Left | None, turn: int) -> None:
    fate: str = left.because if left else line.kind if line.status in ("open", "no_order") else line.status
    sent = f" (sent for turn {line.turn})" if line.turn != turn else ""
    page.item(f"{line.id}: {line.text}{sent}", tag=_TAGS.get(fate, fate).replace("conditional", "fires"))
    for step in steps:
        _verdict(page, step, depth=1)
    for at, order in enumerate(line.orders) if left or not steps else ():
        if line.status == "open" and at not in line.done:
            page.item(order, depth=1, tag="not played")
    if left:
        page.item(left.message[:1].upper() + left.message[1:], depth=1, tag="why")
    for number, guess in enumerate(line.guessed_orders if line.status == "open" else (), 1):
        page.item("; ".join(guess), depth=1, tag=f"guess {number}")
    if line.takes_back:
        verb = "may take back" if line.kind == "unclear" else "takes back"
        page.item(series(f"line {each}" for each in line.takes_back), depth=1, tag=verb)


def _verdict(page: Page, step: StepResult, depth: int) -> None:
    page.item(step.text, depth=depth, tag=step.verdict, clause=", ".join(step.clauses))
    for fault in step.violations:
        page.item(fault.message, depth=depth + 1, tag="why", clause=fault.clause)


def play_report(result: PlayResult, *, whole: bool = True) -> Page:
    page = check_report(result, whole=whole) if result.steps else Page()
    for line in page.section("Conditional orders that fired", result.fired):
        page.item(f"{line.id}: {line.text}", tag=line.sender)
    for each in page.section("Not played", result.left):
        named = each.line.model_copy(update={"text": f"({each.line.sender}) {each.line.text}"})
        line_with_fate(page, named, (), each, each.line.turn)
    if result.stored:
        refused = [step.step.get("do") for step in result.steps if step.verdict == "illegal"]
        if "end_turn" in refused:
            page.heading("The turn cannot end yet: see what is owed.")
        bounced = len(refused) - refused.count("end_turn")
        kept = sum(each.line.status == "open" for each in result.left)
        told = [f"{counted(bounced, 'step')} bounced"] * bool(bounced)
        told += [f"{counted(kept, 'line')} left in the draft"] * bool(kept)
        page.heading(f"Stored{', with ' * bool(told)}{series(told) if told else ''}. It is turn {result.turn}.")
    elif result.steps:
        page.heading("A step is undecided, so nothing was stored.")
        page.text('State what is missing in a `set` step. `campaign draft --add "set PATH to VALUE"` adds one.')
    else:
        page.heading("There is nothing to play.")
    return page


def amend_report(result: AmendResult) -> Page:
    page = Page()
    page.heading(f"turn {result.turn} with {counted(len(result.steps), 'step')}", result.verdict.upper())
    for step in result.steps:
        if step.verdict != "legal":
            _verdict(page, step, depth=0)
    page.heading("Verdicts that change" if result.changed_verdicts else "No verdict changes.")
    for each in result.changed_verdicts:
        page.item(f"Turn {each.turn}: {each.text} (was {each.old})", tag=each.new, clause=", ".join(each.clauses))
        for fault in each.violations:
            page.item(fault.message, depth=1, tag="why", clause=fault.clause)
    if result.changed_facts or not result.obstacle:
        page.heading("Facts that change" if result.changed_facts else "No fact of the present state changes.")
    for change in result.changed_facts:
        page.item(f"{change.fact}: {_value(change.old)} -> {_value(change.new)}")
    caveats(page, Answer(missing=result.missing, warnings=result.warnings))
    page.heading("Stored." if result.stored else f"Nothing was stored. {result.obstacle or 'This was a dry run.'}")
    return page


def history_report(result: HistoryResult) -> Page:
    page = Page()
    page.heading(result.fact if result.changes else f"{result.fact} has not changed since the campaign began.")
    for each in result.changes:
        what = "" if each.fact == result.fact else f"{each.fact}: "
        page.item(f"{what}{_value(each.old)} -> {_value(each.new)}", tag=f"turn {each.turn}", clause=each.clause)
        page.item(each.text, depth=1, tag="at")
        if each.rule:
            page.item(each.rule, depth=1, tag="why")
    return page


def export_report(result: ExportResult) -> Page:
    page = Page()
    page.heading(f"Wrote {series(result.files)}.")
    return page


def briefings_report(result: ExportResult, unaddressed: Sequence[str]) -> Page:
    page = export_report(result)
    if unaddressed:
        page.text(f"No address is listed for {series(unaddressed)}. `campaign players` sets one.")
    return page
