"""Reports on the rules and their cases."""

from __future__ import annotations

import shlex
from collections import Counter

from validator.questions.cases.models import CasesResult
from validator.questions.catalogue import RulesResult
from validator.questions.scaffolding import ScaffoldResult
from validator.reports.page import Page
from validator.reports.play import quotations


def rules_report(result: RulesResult) -> Page:
    page = Page()
    detailed = any(clause.encoding is not None for clause in (*result.clauses, *result.general))
    for game in dict.fromkeys(clause.game for clause in result.clauses):
        counts = Counter(clause.status for clause in result.clauses if clause.game == game)
        tally = ", ".join(f"{count} {status}" for status, count in counts.most_common())
        page.heading(f"{game}: {counts.total()} clause{'s' * (counts.total() != 1)} ({tally})")
        for clause in (each for each in result.clauses if each.game == game):
            page.item(f"{clause.id}  {clause.summary}", tag=clause.status)
            if clause.reason:
                page.item(clause.reason, depth=1, tag="because")
            if clause.encoding:
                page.code(clause.encoding + "\n\n")
    if result.general:
        page.heading("The tool's own bookkeeping")
    for clause in result.general:
        page.item(f"{clause.id}  {clause.summary}")
        if detailed and clause.encoding:
            page.code(clause.encoding + "\n\n")
    if result.readings:
        page.heading("Readings of unclear text")
    for reading in result.readings:
        page.item(f"{reading.id}: {reading.flaw}", clause=", ".join(reading.clauses))
        for choice, meaning in reading.choices.items():
            page.item(meaning, depth=1, tag=f"{choice} (default)" if choice == reading.default else choice)
    quotations(page, result.quotations)
    return page


def scaffold_report(result: ScaffoldResult) -> Page:
    page = Page()
    page.heading(f"Wrote rules for {result.game} to {result.rules}. Try them:")
    page.code(shlex.join(["validator", "check", result.state, result.turn]))
    page.code(shlex.join(["validator", "test", *(f"--rules={each}" for each in result.below), result.rules]))
    return page


def cases_report(result: CasesResult) -> Page:
    page = Page()
    for case in result.cases:
        if case.failures:
            page.heading(f"{case.file}{f':{case.line}' if case.line else ''}: {case.name}", "FAILED")
        for failure in case.failures:
            page.item(failure)
    for game in result.coverage:
        page.heading(
            f"{game.game}: of {game.enforced} enforced clauses, {game.fired} fire and {game.missed} have a near miss"
        )
        # A few files cover few clauses, and the rest would only bury the failures.
        for tag, clauses in (("never fire", game.never_fired), ("no near miss", game.never_missed)):
            if clauses:
                page.item(f"{tag}: {', '.join(clauses[:20])}{' and more (see --json)' * (len(clauses) > 20)}")
    page.heading(f"{result.passed} passed, {result.failed} failed")
    return page
