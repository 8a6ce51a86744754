"""A position's events, options and agenda, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from validator.core.outlooks import AgendaResult, Choice, EventsResult, Option, OptionsResult
from validator.reports.folding import PLAIN_OUTCOMES, Folding
from validator.reports.page import Page
from validator.reports.play import all_alike, caveats, citation_lines, outcome_words, pending_lines


def events_report(result: EventsResult, *, whole: bool = True) -> Page:
    page = Page()
    page.heading("If rolled now" if result.events else "These rules have no events.")
    for event in result.events:
        among = f" ({' or '.join(map(outcome_words, event.possible))})" if event.possible else ""
        page.item(f"{event.event} {event.title}: {outcome_words(event.outcome)}{among}")
        citation_lines(page, [] if all_alike(event.grounds) else event.grounds, "as")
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
                page.item(choice.in_words(), depth=1, tag=choice.slot)
    pending_lines(page, result.pending)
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
    pending_lines(page, result.pending)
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
