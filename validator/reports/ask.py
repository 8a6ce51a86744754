"""The answer to "can this still happen?"."""

from __future__ import annotations

from itertools import groupby

from validator.consistency.asking.results import AskResult
from validator.reports.page import Page
from validator.reports.play import caveats
from validator.state.wording import counted, series


def ask_report(result: AskResult) -> Page:
    page = Page()
    if result.answer == "possible":
        _run(page, result)
    elif result.answer == "impossible":
        page.heading("no run of any length meets the goals", "IMPOSSIBLE")
        for reason in result.reasons:
            page.item(reason.message, clause=reason.clause)
    else:
        page.heading("no run was found, and none is ruled out", "UNKNOWN")
        for each in result.bounds:
            reach = f"none of up to {each.steps} step{'s' * (each.steps > 1)}; " if each.steps else ""
            page.item(f"{' + '.join(each.events or each.modules) or 'No event'}: {reach}{each.stopped}.")
    caveats(page, result)
    return page


def _run(page: Page, result: AskResult) -> None:
    count = len(result.orders)
    page.heading(f"in {counted(count, 'step')}" if count else "it is so already", "POSSIBLE")
    numbered = enumerate(result.orders, 1)
    several = len({order.turn for order in result.orders}) > 1
    for turn, orders in groupby(numbered, lambda each: each[1].turn):
        if several:
            page.item(f"Turn {turn}")
        for number, order in orders:
            clauses = [each for each in order.clauses if not each.startswith("kernel.")]
            page.item(f"{number}. {order.text}", depth=several, clause=", ".join(clauses))
    if actors := dict.fromkeys(order.by for order in result.orders if order.by):
        table = " The rest is the dice and the game master's reports." * any(not each.by for each in result.orders)
        page.text(f"{series(actors)} must act.{table}")
    for each in page.section("It supposes", result.supposed):
        page.item(each.message, clause=each.fact)
