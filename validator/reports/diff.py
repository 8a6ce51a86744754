"""The report of a comparison of two rule sets."""

from __future__ import annotations

from validator.consistency.diff_results import Difference, DiffResult, SideRuling
from validator.files.writing import dump_yaml
from validator.reports.page import Page
from validator.state.wording import counted


def diff_report(result: DiffResult) -> Page:
    page = Page()
    for difference in result.differences:
        _difference(page, difference)
    if result.alike:
        page.heading("Touched, with no difference found")
        page.item(", ".join(result.alike))
        board = f"the names that the rules mention and {result.spare_names} more of each type that a state can add to"
        page.item(f"That is proved for runs of any length, on boards with {board}.")
    for each in page.section("Neither shown nor ruled out", result.unsettled):
        page.item(each.message, clause=", ".join(each.clauses))
    count = len(result.differences)
    nothing = "A difference was neither shown nor ruled out" if result.unsettled else "No difference found"
    page.heading(f"They rule differently on {counted(count, 'clause')}" if count else nothing)
    return page


def _difference(page: Page, difference: Difference) -> None:
    page.heading(difference.clause, difference.change)
    page.item("In this state:")
    page.code(dump_yaml(difference.state.model_dump(mode="json", exclude={"format"})))
    for order in difference.orders:
        page.item(order, tag="step")
    for name, side in (("old", difference.old), ("new", difference.new)):
        page.item(_ruling(side, has_step=bool(difference.turn.steps)), tag=name)


def _ruling(side: SideRuling, *, has_step: bool) -> str:
    if not has_step and side.verdict != "refused":
        return " ".join(side.says) or "Nothing of this clause is in force or owed."
    outcome = f", outcome {side.outcome}" if side.outcome else ""
    total = "" if side.total is None else f", total {side.total}"
    return " ".join([f"{side.verdict}{outcome}{total}.", *side.says])
