"""The commands that search the rules."""

from typing import Annotated

import typer

import validator
from validator.core.errors import InputError
from validator.front.cli.output import Jobs, Outcome, RulePacks, reporting
from validator.front.cli.progress import progress_bar


@reporting
def audit(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game whose rules are searched.")],
    literal: Annotated[
        bool, typer.Option("--literal", help="Audit the text as written: turn the readings off, one at a time.")
    ] = False,
    event: Annotated[str | None, typer.Option("--event", metavar="ID", help="Only this event.")] = None,
    reading: Annotated[str | None, typer.Option("--reading", metavar="ID", help="Turn off only this reading.")] = None,
    max_steps: Annotated[
        int | None, typer.Option("--max-steps", min=1, max=200, metavar="N", help="The longest run to search.")
    ] = None,
    jobs: Jobs = None,
    rules: RulePacks = None,
) -> Outcome:
    """Search the rules for conflicts, gaps, breakages, stuck events and dead clauses."""
    from validator.reports.audit import audit_report

    with progress_bar("Searching") as progress:
        result = validator.audit(
            game,
            literal=literal,
            rules=rules,
            event=event,
            reading=reading,
            max_steps=max_steps,
            jobs=jobs,
            progress=progress,
        )
    return Outcome(result, audit_report, 1 if result.findings else 0)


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
        old_readings=_readings(old_reading),
        new_readings=_readings(new_reading),
        max_steps=max_steps,
        seconds=seconds,
    )
    return Outcome(result, diff_report, 1 if result.differences else 3 if result.unsettled else 0)


def _readings(settings: list[str] | None) -> dict[str, str]:
    readings: dict[str, str] = {}
    for setting in settings or ():
        name, equals, choice = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"expected a reading as NAME=CHOICE, found {setting!r}")
        if readings.setdefault(name, choice) != choice:
            raise InputError(f"the reading {name} is given two choices")
    return readings
