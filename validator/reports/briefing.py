"""A player's briefing, as a page or as a message that is ready to send."""

from __future__ import annotations

from collections.abc import Sequence
from email.message import EmailMessage
from email.policy import SMTP
from itertools import groupby

from validator.campaigns.results import Briefing, Fate, Told
from validator.core.spelling import fold
from validator.reports.page import Page, harmless

_MAIL_WIDTH = 72


def _subject(briefing: Briefing) -> str:
    return f"{briefing.campaign}: turn {briefing.turn}{'' if briefing.over else ' so far'}, for {briefing.by}"


def briefing_report(briefing: Briefing) -> Page:
    page = Page()
    page.heading(_subject(briefing))
    _section(page, "News", briefing.news or [Told(text="None.")])
    page.heading("Your orders" if briefing.orders else "You gave no orders under these rules.")
    for order in (each for each in briefing.orders if each.fate != "base_game"):
        _order(page, order)
    if elsewhere := [f'"{each.written}"' for each in briefing.orders if each.fate == "base_game"]:
        page.item(" ".join(elsewhere), tag="base game")
    _section(page, "Your changes", briefing.changes)
    page.heading("For you to decide" if briefing.decisions else "You owe no decision.")
    for each in sorted(briefing.decisions, key=lambda each: not each.owed):
        when = f"{'By the end of' if each.owed else 'In'} the {each.phase} phase of turn {each.turn}"
        page.item(f"{when}: {each.text}", tag="must" if each.owed else "may", clause=", ".join(each.clauses))
    _section(page, "At stake for you", briefing.stakes)
    for reading in page.section("Where the text is unclear", briefing.readings):
        page.item(reading.message, clause=", ".join(reading.clauses))
    return page


def _section(page: Page, heading: str, sentences: Sequence[Told]) -> None:
    if sentences:
        page.heading(heading)
    for event, group in groupby(sentences, lambda each: each.event):
        if event:
            page.item(event)
        for each in group:
            page.item(each.text, depth=bool(event), clause=", ".join(each.clauses))


def _order(page: Page, order: Fate) -> None:
    judged = order.fate in ("played", "bounced", "undecided", "amended")
    cited = order.clauses if order.fate == "played" else ()
    page.item(str(order.order) if judged else f'"{order.written}"', tag=order.fate, clause=", ".join(cited))
    if order.fate == "bounced" and order.written and fold(order.written) != fold(str(order.order)):
        page.item(f'"{order.written}"', depth=1, tag="you wrote")
    for each in order.why:
        clauses = ", ".join(clause for clause in each.clauses if clause not in cited)
        page.item(each.text, depth=1, tag="so" if order.fate == "played" else "why", clause=clauses)


def message_of(briefing: Briefing) -> str:
    """The text of an .eml file, which a mail program opens as a draft."""
    message = EmailMessage(SMTP.clone(cte_type="7bit"))
    headers = {"From": briefing.master, "To": briefing.address, "Subject": _subject(briefing), "X-Unsent": "1"}
    for name, value in headers.items():
        if value:
            message[name] = harmless(value).replace("=?", "= ?")  # or it would be decoded, line breaks and all
    message.set_content(briefing_report(briefing).render(width=_MAIL_WIDTH))
    return message.as_string()
