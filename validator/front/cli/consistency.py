"""The commands that search the rules."""

from typing import Annotated, Any

import typer

import validator
from validator.core.errors import InputError
from validator.front.cli.output import Jobs, Outcome, RulePacks, reporting
from validator.front.cli.play import EarlierTurns, turn_files
from validator.front.cli.progress import progress_bar


@reporting
def audit(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game whose rules are searched.")],
    literal: Annotated[
        bool, typer.Option("--literal", help="Audit the text as written: turn the readings off, one at a time.")
    ] = False,
    event: Annotated[str | None, typer.Option("--event", metavar="ID", help="Only this event.")] = None,
    reading: Annotated[str | None, typer.Option("--reading", metavar="ID", help="Turn off only this reading.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only what the packs of --rules touch.")] = False,
    max_steps: Annotated[
        int | None, typer.Option("--max-steps", min=1, max=200, metavar="N", help="The longest run to search.")
    ] = None,
    jobs: Jobs = None,
    rules: RulePacks = None,
) -> Outcome:
    """Search the rules for conflicts, gaps, breakages, stuck events and dead clauses."""
    from validator.consistency.audit import AuditInterrupted
    from validator.reports.audit import audit_report

    try:
        with progress_bar("Searching") as progress:
            result = validator.audit(
                game,
                literal=literal,
                rules=rules,
                event=event,
                reading=reading,
                changed=changed,
                max_steps=max_steps,
                jobs=jobs,
                progress=progress,
            )
    except AuditInterrupted as interruption:
        return Outcome(interruption.result, audit_report, 130)
    return Outcome(result, audit_report, 1 if result.findings else 0 if result.bounds.complete else 3)


@reporting
def diff(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    old: Annotated[
        list[str] | None, typer.Option("--old", metavar="DIR", help="A pack of the old side. Repeatable.")
    ] = None,
    new: Annotated[
        list[str] | None, typer.Option("--new", "--rules", metavar="DIR", help="A pack of the new side. Repeatable.")
    ] = None,
    old_reading: Annotated[
        list[str] | None, typer.Option(metavar="NAME=CHOICE", help="A reading of the old side. Repeatable.")
    ] = None,
    new_reading: Annotated[
        list[str] | None, typer.Option(metavar="NAME=CHOICE", help="A reading of the new side. Repeatable.")
    ] = None,
    max_steps: Annotated[int | None, typer.Option(min=1, help="The longest run that is searched.")] = None,
    seconds: Annotated[float | None, typer.Option(min=1, help="The time limit, if a side has packs.")] = None,
) -> Outcome:
    """Show a position for each clause on which two rule sets differ. A side left out is the plain game."""
    from validator.reports.diff import diff_report

    if not (old or new or old_reading or new_reading):
        raise InputError("there is nothing to compare: give --old, --new, --old-reading or --new-reading")
    result = validator.diff(
        game,
        old=old,
        new=new,
        old_readings=_pairs(old_reading, "reading"),
        new_readings=_pairs(new_reading, "reading"),
        max_steps=max_steps,
        seconds=seconds,
    )
    return Outcome(result, diff_report, 1 if result.differences else 3 if result.unsettled else 0)


@reporting
def ask(
    state: Annotated[str, typer.Argument(metavar="STATE|GAME", help="A position, or a game for any board.")],
    turns: EarlierTurns = None,
    clause: Annotated[list[str] | None, typer.Option(metavar="ID", help="It has applied. Repeatable.")] = None,
    fact: Annotated[
        list[str] | None, typer.Option(metavar="PATH=VALUE", help="It is so at the end. Repeatable.")
    ] = None,
    step: Annotated[list[str] | None, typer.Option(metavar="ORDER", help="It is legal, and played last.")] = None,
    max_steps: Annotated[int, typer.Option(min=1, max=200, metavar="N", help="The longest run to search.")] = 24,
    seconds: Annotated[float, typer.Option(min=1, max=600, help="When to give up.")] = 120,
    rules: RulePacks = None,
) -> Outcome:
    """Can this still happen? Find the shortest run that meets all the goals."""
    from validator.reports.ask import ask_report

    if len(step or ()) > 1:
        raise InputError("only one step can be played last: give --step once")
    facts = _pairs(fact, "fact", "PATH=VALUE", "values")
    goals: dict[str, Any] = {"clauses": clause or (), "facts": facts, "step": step[0] if step else None}
    with progress_bar("Searching"):
        result = validator.ask(
            state, turn_files(state, turns), **goals, rules=rules, max_steps=max_steps, seconds=seconds
        )
    return Outcome(result, ask_report, {"possible": 0, "impossible": 1, "unknown": 3}[result.answer])


def _pairs(settings: list[str] | None, what: str, form: str = "NAME=CHOICE", values: str = "choices") -> dict[str, str]:
    pairs: dict[str, str] = {}
    for setting in settings or ():
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"expected a {what} as {form}, found {setting!r}")
        if pairs.setdefault(name, value) != value:
            raise InputError(f"the {what} {name} is given two {values}")
    return pairs
