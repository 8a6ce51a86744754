"""The lines that `check --why` adds under an illegal step."""

from __future__ import annotations

from validator.core.explanations import Why
from validator.reports.page import Page


def why_lines(page: Page, why: Why) -> None:
    """They stand in place of the step's violations, which the chain repeats."""
    for link in why.chain:
        page.item(link.message, depth=1, tag="why", clause=link.clause)
        if link.rule and link.rule not in link.message:
            page.item(link.rule, depth=2, tag="rule")
        for premise in link.facts:
            cause = f" Step {premise.step} made it so." if premise.step else ""
            page.item(premise.message + cause, depth=2, tag="fact", clause=premise.clause)
    for suggestion in why.suggestions:
        page.item(suggestion.message, depth=1, tag="remedy")
    if not why.complete:
        page.item("The search ran out of time, so it may have missed a way to make it legal.", depth=1, tag="mind")
    elif not why.suggestions:
        page.item("No small change was found that makes it legal.", depth=1, tag="remedy")
