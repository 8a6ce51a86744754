"""Reports on turns, events, options and the agenda."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from validator.core.results import (
    AgendaResult,
    Answer,
    CheckResult,
    Choice,
    Citation,
    EventsResult,
    Option,
    OptionsResult,
    Pending,
    Quoted,
    StepResult,
)
from validator.reports.folding import LONG_TURN, PLAIN_OUTCOMES, Folding, deciding_clauses
from validator.reports.page import Page
from validator.reports.sheets import changes_lines
from validator.state.wording import choice_words, counted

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
    _pending(page, [task for task in result.pending if player is None or task.by in (player, None)])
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
        _citations(page, (each for each in step.effects if each.phase == phase), "so")
        _citations(page, (each for each in step.lapsed if each.phase == phase), "ended")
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
    _citations(page, [] if step.outcome == "occurs" and step.total is None and _alike(grounds) else grounds, "as")
    if step.why:
        from validator.reports.why import why_lines

        why_lines(page, step.why)
    else:
        _citations(page, step.violations, "why")
    _citations(page, step.risks, "perhaps illegal")
    _citations(page, step.overridden, "overridden")
    _citations(page, step.effects, "so")
    _citations(page, step.lapsed, "ended")


def _alike(citations: Sequence[Citation]) -> bool:
    return all(each.reason == "conditions_met" for each in citations)


def _citations(page: Page, citations: Iterable[Citation], tag: str) -> None:
    clauses: dict[str, list[str]] = {}
    for each in citations:
        clauses.setdefault(each.message, []).append(each.clause)
    for message, ids in clauses.items():
        page.item(message, depth=1, tag=tag, clause=", ".join(ids))


def _pending(page: Page, pending: Sequence[Pending]) -> None:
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


def events_report(result: EventsResult, *, whole: bool = True) -> Page:
    page = Page()
    page.heading("If rolled now" if result.events else "These rules have no events.")
    for event in result.events:
        among = f" ({' or '.join(map(outcome_words, event.possible))})" if event.possible else ""
        page.item(f"{event.event} {event.title}: {outcome_words(event.outcome)}{among}")
        _citations(page, [] if _alike(event.grounds) else event.grounds, "as")
        if event.missing:
            facts = ", ".join(each.fact for each in event.missing)
            page.item(facts, depth=1, tag="needs", clause=", ".join(event.clauses))
    barred = [event for event in result.events if event.outcome not in PLAIN_OUTCOMES]
    deciding = {clause for event in barred for clause in (*event.clauses, *(each.clause for each in event.grounds))}
    refused = any(event.outcome != "exhausted" for event in barred)
    caveats(page, result.model_copy(update={"missing": ()}), Folding(whole=whole), deciding, refused=refused)
    return page


def options_report(result: OptionsResult, *, whole: bool = True) -> Page:
    page = Page()
    if not result.options:
        unsure = "No such step can be named without the missing facts."
        page.heading(unsure if result.missing else "No clause grants or demands such a step now.")
    for (phase, ahead), options in groupby(result.options, lambda option: (option.phase, option.ahead)):
        page.heading(f"In the {phase} phase" + ", if nothing else happens before it" * ahead)
        for option, pool in _pooled(sorted(options, key=lambda option: option.verdict != "legal")):
            owed = " (a choice here is owed)" if option.mandatory else ""
            page.item(option.text + owed, tag=option.verdict, clause=option.clause)
            for choice in (*pool, *option.choices):
                page.item(choice_words(choice), depth=1, tag=choice.slot)
    _pending(page, result.pending)
    deciding = {option.clause for option in result.options if option.mandatory or option.verdict != "legal"}
    caveats(page, result, Folding(whole=whole), deciding, refused=not result.options)
    return page


def _pooled(options: Sequence[Option]) -> Iterator[tuple[Option, list[Choice]]]:
    """A player's options that differ in one name are told once: the first of them, with the names as a choice."""
    families: dict[tuple[str, str], dict[int, str]] = {}
    for at, option in enumerate(options):
        for slot, value in option.step.items():
            name = value[0] if isinstance(value, list) and len(value) == 1 else value
            if slot not in ("do", "by") and isinstance(name, str) and all(slot != c.slot for c in option.choices):
                rest = {**option.step, slot: None}, option.verdict, option.clause, option.mandatory, option.choices
                families.setdefault((slot, repr(rest)), {})[at] = name
    entries: dict[int, list[Choice]] = {at: [] for at in range(len(options))}
    for (slot, _), family in sorted(families.items(), key=lambda item: -len(item[1])):
        members = [at for at in family if entries.get(at) == []]
        if len(members) > 1:
            entries[members[0]] = [Choice(slot=slot, pool=tuple(family[at] for at in members), picks=(1, 1))]
            for at in members[1:]:
                del entries[at]
    return ((options[at], pool) for at, pool in entries.items())


def agenda_report(result: AgendaResult, *, whole: bool = True) -> Page:
    page, folding = Page(), Folding(whole=whole)
    page.heading(f"{f'Turn {result.turn}' if result.turn else 'This turn'}, {result.phase} phase")
    for event in result.events:
        since = f" since turn {event.since}" if event.since else ""
        since += (
            ", ends with this turn" if event.expiring else f", through turn {event.last_turn}" * bool(event.last_turn)
        )
        page.item(f"{event.event} {event.title}: {event.status}{since}")
    if not result.events:
        page.item("No event is running or armed.")
    _pending(page, result.pending)
    for expiring, heading in ((True, "Ends with this turn"), (False, "In force")):
        standings = [each for each in result.in_force if each.expiring == expiring]
        for each in page.section(heading, standings):
            text = each.message if expiring else f"{each.message.rstrip('.')}, {each.until}."
            page.item(text if each.certain else f"Perhaps: {text}", clause=each.clause)
    journal = {
        "Notes": [each for each in result.notes if each.until or each.expiring or not folding.folds("note")],
        "For the table to do by hand": result.referrals,
        "Overrides": result.overrides,
    }
    for heading, entries in journal.items():
        for entry in page.section(heading, entries):
            when = [f"turn {entry.turn}"] if entry.turn else []
            when += ["ends with this turn"] if entry.expiring else [f"until turn {entry.until}"] if entry.until else []
            page.item(f"#{entry.id} {entry.text}" + (f" ({', '.join(when)})" if when else ""), clause=entry.clause)
    caveats(page, result, folding, {task.clause for task in result.pending})
    return page
