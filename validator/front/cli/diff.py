"""The command that compares two rule sets."""

from __future__ import annotations

from typing import Annotated

import typer

from validator.core.errors import InputError
from validator.front.cli.output import FormatOption, Json, Style, show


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
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Show a position for each clause on which two rule sets differ. A side left out is the plain game."""
    from validator.consistency.diff import diff as compare
    from validator.reports.diff import diff_report
    from validator.rulebook.asking import LONG_WORK
    from validator.search.search import MAX_STEPS

    if not (old or new or old_reading or new_reading):
        raise InputError("there is nothing to compare: give --old, --new, --old-reading or --new-reading")
    result = compare(
        game,
        old=old,
        new=new,
        old_readings=_readings(old_reading),
        new_readings=_readings(new_reading),
        max_steps=max_steps or MAX_STEPS,
        seconds=seconds or LONG_WORK,
    )
    show(result, diff_report, as_json, style)
    raise typer.Exit(1 if result.differences else 3 if result.unsettled else 0)


def _readings(settings: list[str] | None) -> dict[str, str]:
    readings: dict[str, str] = {}
    for setting in settings or ():
        name, equals, choice = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"expected a reading as NAME=CHOICE, found {setting!r}")
        if readings.setdefault(name, choice) != choice:
            raise InputError(f"the reading {name} is given two choices")
    return readings
