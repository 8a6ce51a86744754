"""Reports on the rules and their cases."""

from __future__ import annotations

import shlex
from collections import Counter
from itertools import groupby
from operator import attrgetter

from validator.questions.cases.models import CasesResult
from validator.questions.catalogue import ClauseInfo, ReadingInfo, RulesResult, Section
from validator.questions.scaffolding import ScaffoldResult
from validator.reports.page import Page
from validator.reports.play import quotations
from validator.state.wording import capitalised, counted


def rules_report(result: RulesResult, *, asp: bool = False, whole: bool = False) -> Page:
    """Everything as a list; or, if one thing was asked for, in the order of play with the readings in place."""
    page = Page()
    detailed = any(clause.encoding is not None for clause in (*result.clauses, *result.general))
    untold = {reading.id: reading for reading in result.readings}
    titles = {(event.game, event.id): event.title for event in result.events}
    for game in dict.fromkeys(clause.game for clause in result.clauses):
        clauses = {clause.id: clause for clause in result.clauses if clause.game == game}
        counts = Counter(clause.status for clause in clauses.values())
        tally = ", ".join(f"{count} {status}" for status, count in counts.most_common())
        page.heading(f"{game}: {counted(counts.total(), 'clause')} ({tally})")
        for event, sections in groupby((each for each in result.outline if each.game == game), attrgetter("event")):
            if event:
                page.heading(f"{event} {titles.get((game, event), '')}".strip())
            for section in sections:
                if (detailed or not event) and (title := _title(section)):
                    page.heading(title)
                for clause in map(clauses.__getitem__, section.clauses):
                    _clause(page, clause, told=detailed)
                    for name in clause.readings if detailed else ():
                        _reading(page, name, untold.pop(name, None))
                    if asp and clause.encoding:
                        page.code(clause.encoding + "\n\n")
    for clause in page.section("The tool's own bookkeeping", result.general):
        page.item(f"{clause.id}  {clause.summary}")
        if asp and clause.encoding:
            page.code(clause.encoding + "\n\n")
    if untold and (detailed or whole):
        page.heading("Readings of unclear text")
        for reading in untold.values():
            page.item(f"{reading.id}: {reading.flaw}", clause=", ".join(reading.clauses))
            for choice, meaning in reading.choices.items():
                page.item(meaning, depth=1, tag=f"{choice} (default)" if choice == reading.default else choice)
    elif untold:
        page.heading(f"Folded: {counted(len(untold), 'reading')}. --all shows everything.")
    quotations(page, result.quotations)
    if detailed and not asp:
        page.heading("--asp shows how each clause is encoded.")
    return page


def _title(section: Section) -> str:
    topic = (section.topic or "").replace("_", " ")
    words = f"in the {topic} phase" if section.is_phase else topic
    words += f" ({section.case})" if section.case else ""
    return capitalised(words)


def _clause(page: Page, clause: ClauseInfo, *, told: bool) -> None:
    if told:
        page.item(clause.summary, tag="by hand" * (clause.status == "referred"), clause=clause.id)
    else:
        page.item(f"{clause.id}  {clause.summary}", tag=clause.status)
    if clause.reason:
        page.item(clause.reason, depth=1, tag="because")


def _reading(page: Page, name: str, reading: ReadingInfo | None) -> None:
    if reading is None:
        return page.item(f"{name}, as above.", depth=1, tag="reading")
    page.item(f"{reading.flaw} {reading.choices[reading.default]}", depth=1, tag="reading", clause=name)
    for choice, meaning in reading.choices.items():
        if choice != reading.default:
            page.item(meaning, depth=2, tag="or", clause=f"{name}: {choice}")
    return None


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
