"""The report on odds: tables with bars."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from validator.questions.odds import Chance, OddsResult, Series
from validator.reports.page import Page
from validator.reports.play import caveats, outcome_words
from validator.state.wording import capitalised

BAR_WIDTH = 20
_MOST_ROLLS_SHOWN = 6


def odds_report(result: OddsResult) -> Page:
    page = Page()
    page.heading("Odds of the last step", "" if result.verdict == "legal" else result.verdict.upper())
    if result.outcomes:
        page.code(_table([(*_share(each.probability), _described(each)) for each in result.outcomes]))
    for ground in result.grounds:
        page.item(ground.message, clause=ground.clause)
    for violation in result.violations:
        page.item(violation.message, tag="why", clause=violation.clause)
    if result.series and result.series.rounds:
        _series(page, result.series)
    caveats(page, result)
    return page


def _series(page: Page, series: Series) -> None:
    page.heading(f"The chance that {series.goal}, round by round")
    page.code(_table([(f"round {each.round}", *_share(each.probability), "") for each in series.rounds]))
    last = series.rounds[-1]
    if Fraction(last.failed):
        page.item(f"By round {last.round}, the attempt has failed with a chance of {last.failed}.")
    page.item(capitalised(f"supposing that {series.supposing}."))


def _share(probability: str) -> tuple[str, str, str]:
    chance = Fraction(probability)
    # Only the impossible has an empty bar or 0%, and only the certain a full one or 100%.
    marks, tenths = (
        round(chance * scale) if chance in (0, 1) else min(max(round(chance * scale), 1), scale - 1)
        for scale in (BAR_WIDTH, 1000)
    )
    return probability, f"{tenths / 10:.1f}%", "#" * marks + "." * (BAR_WIDTH - marks)


def _described(chance: Chance) -> str:
    single = all(len(roll) == 1 and isinstance(next(iter(roll.values())), int) for roll in chance.rolls)
    faces = [str(face) for roll in chance.rolls for face in roll.values()]
    rolls = f" (on {', '.join(faces)})" if single and len(faces) <= _MOST_ROLLS_SHOWN else ""
    cited = f"  [{', '.join(chance.clauses)}]" if chance.clauses else ""
    return (chance.outcome if " " in chance.outcome else outcome_words(chance.outcome)) + rolls + cited


def _table(rows: Sequence[Sequence[str]]) -> str:
    """Columns set to the right, and then a free text."""
    widths = [max(len(row[at]) for row in rows) for at in range(len(rows[0]) - 1)]
    return "\n".join("  ".join([*map(str.rjust, row, widths), " ".join(row[-1].splitlines())]) for row in rows)
