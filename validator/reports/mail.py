"""A mail as it was read: each line beside its steps."""

from __future__ import annotations

from collections import Counter

from validator.mail.results import Condition, MailLine, MailResult
from validator.reports.page import Page
from validator.state.wording import sentence

_TAGS = {"conditional": "waits", "base_game": "base game"}


def mail_report(result: MailResult) -> Page:
    page = Page()
    page.heading(f"Mail from {result.sender}")
    for line in result.lines:
        mail_line(page, line)
    for warning in result.warnings:
        page.item(warning, tag="warning")
    kinds = Counter(line.kind for line in result.lines)
    steps = sum(len(line.steps) for line in result.lines)
    page.heading(f"Steps read: {steps}. Unclear lines: {kinds['unclear']}. Nothing was played or judged.")
    return page


def mail_line(page: Page, line: MailLine) -> None:
    page.item(line.text, tag=_TAGS.get(line.kind, line.kind))
    if line.condition:
        page.item(condition_text(line.condition), depth=1, tag="condition")
    for order in line.orders:
        page.item(order, depth=1, tag="step")
    if line.reason:
        page.item(sentence(line.reason.removesuffix(".")), depth=1, tag="why" if line.kind == "unclear" else "note")
    for number, orders in enumerate(line.guessed_orders, 1):
        page.item("; ".join(orders), depth=1, tag=f"guess {number}")


def condition_text(condition: Condition) -> str:
    if condition.fallback_of is not None:
        return "the order before it does not stand"
    if condition.fact is not None:
        return f"{condition.fact} is {'not ' * condition.negated}{condition.value}"
    if condition.step is None:
        return f"the game master must say whether this holds: {condition.text}"
    slots = (
        f"{key} {' and '.join(value) if isinstance(value, list) else value}"
        for key, value in condition.step.items()
        if key != "do"
    )
    return f"{'no' if condition.negated else 'a'} step {', '.join([condition.step['do'], *slots])}"
