"""Reports on turns, events, options and the agenda."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from validator.core.results import Answer, CheckResult, Citation, Pending, Quoted, StepResult
from validator.reports.folding import LONG_TURN, Folding, deciding_clauses
from validator.reports.page import Page
from validator.reports.sheets import changes_lines
from validator.state.wording import counted

_OUTCOMES = {
    "reroll": "re-roll",
    "mark_off": "mark off, not played",
    "mark_off_played": "mark off as played",
    "mark_off_reroll": "mark off and re-roll",
}


def outcome_words(outcome: str) -> str:
    return _OUTCOMES.get(outcome, outcome.replace("_", " "))


def check_report(result: CheckResult, player: str | None = None, *, whole: bool = True, copying: bool = False) -> Page:
    """For one player: the steps that name it, and what it owes. The verdict is still the whole turn's.

    With `copying`, it ends with the changes to copy back to a sheet.
    """
    page, folding = Page(), Folding(whole=whole)
    name = re.compile(rf"(?<!\w){re.escape(player)}(?!\w)" if player else "")
    counts = Counter(step.verdict for step in result.steps)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common())
    page.heading(
        f"{counted(len(result.steps), 'step')} ({tally or 'none'})",
        result.verdict.upper(),
    )
    remarks = sum(map(_is_a_remark, result.steps))
    long = not whole and not player and len(result.steps) - remarks > LONG_TURN
    for number, step in enumerate(result.steps, 1):
        if step.step.get("do") != "end_turn":
            step = _phases_apart(page, folding.phases(step) if long else step, name)
        lines = (*step.violations, *step.effects, *step.lapsed, *step.referrals)
        is_named = name.search(" ".join([step.text, *(each.message for each in lines)]))
        if is_named and not (remarks > 1 and _is_a_remark(step) and folding.folds("note")):
            _step(page, number, folding.step(step, bare=long))
    if long and not copying:
        changes_lines(page, result.changes, "What the steps change", by_row=True)
    pending_lines(page, [task for task in result.pending if player is None or task.by in (player, None)])
    referrals = [each for each in result.referrals if name.search(each.message)]
    for referral in page.section("For the table to do by hand", referrals):
        page.item(f"#{referral.id} {referral.message}", clause=referral.clause)
    deciding = deciding_clauses(result.steps) | {task.clause for task in result.pending}
    caveats(page, result, folding, deciding, refused=result.verdict != "legal")
    quotations(page, result.quotations)
    if copying:
        changes_lines(page, result.changes, by_row=not whole)
    return page


def _is_a_remark(step: StepResult) -> bool:
    """A note with a deadline is a duty."""
    return step.step.get("do") == "note" and step.verdict == "legal" and "until" not in step.step


def quotations(page: Page, quoted: Sequence[Quoted]) -> None:
    for each in page.section("In your copy of the rules", quoted):
        page.item(f"{each.clause}, line {each.line}: {each.text}")
        if each.reworded:
            page.item("The ruling follows an older wording of this clause.", depth=1, tag="mind")


def _phases_apart(page: Page, step: StepResult, name: re.Pattern[str]) -> StepResult:
    """Print what the rules did by themselves on the way to the step, and return the step without it."""
    told = [each for each in (*step.effects, *step.lapsed) if name.search(each.message)]
    for phase in dict.fromkeys(each.phase for each in told if each.phase):
        page.item(f"In the {phase} phase, by the rules alone:")
        citation_lines(page, (each for each in step.effects if each.phase == phase), "so")
        citation_lines(page, (each for each in step.lapsed if each.phase == phase), "ended")
    own = {field: [each for each in getattr(step, field) if not each.phase] for field in ("effects", "lapsed")}
    return step.model_copy(update=own)


def _step(page: Page, number: int, step: StepResult) -> None:
    outcome = f" -> {outcome_words(step.outcome)}" if step.outcome and step.step.get("outcome") != "offered" else ""
    total = f" (total {step.total})" if step.total is not None else ""
    source = f"  ({step.source})" if step.source else ""
    cited = ", ".join(step.clauses) if step.verdict == "legal" else ""
    page.item(f"{number}. {step.text}{outcome}{total}{source}", tag=step.verdict, clause=cited)
    told = {reason for each in step.violations for reason, _ in each.reasons()}
    # What a violation already says, and that nothing stood in the way, go without saying.
    grounds = [each for each in step.grounds if each.reason not in told]
    if step.outcome != "occurs" or step.total is not None or not all_alike(grounds):
        citation_lines(page, grounds, "as")
    if step.why:
        from validator.reports.why import why_lines

        why_lines(page, step.why)
    else:
        citation_lines(page, step.violations, "why")
    citation_lines(page, step.risks, "perhaps illegal")
    citation_lines(page, step.overridden, "overridden")
    citation_lines(page, step.effects, "so")
    citation_lines(page, step.lapsed, "ended")


def all_alike(citations: Sequence[Citation]) -> bool:
    return all(each.reason == "conditions_met" for each in citations)


def citation_lines(page: Page, citations: Iterable[Citation], tag: str) -> None:
    clauses: dict[str, list[str]] = {}
    for each in citations:
        clauses.setdefault(each.message, []).append(each.clause)
    for message, ids in clauses.items():
        page.item(message, depth=1, tag=tag, clause=", ".join(ids))


def pending_lines(page: Page, pending: Sequence[Pending]) -> None:
    for task in page.section("Owed", pending):
        page.item(f"{task.message} Due in the {task.phase} phase.", clause=task.clause)


def caveats(
    page: Page, answer: Answer, folding: Folding | None = None, deciding: Collection[str] = (), *, refused: bool = False
) -> None:
    """What is missing, assumed or read into the text."""
    for fact in page.section("Missing facts", dict.fromkeys(each.fact for each in answer.missing)):
        same = [each for each in answer.missing if each.fact == fact]
        text = fact if same[0].message == f"State `{fact}`." else f"{fact}: {same[0].message}"
        page.item(text, clause=", ".join(dict.fromkeys(each.clause for each in same)))
    for warning in page.section("Warnings", answer.warnings):
        page.item(warning.message, clause=warning.clause)
    (folding or Folding(whole=True)).caveats(page, answer, deciding, refused=refused)
