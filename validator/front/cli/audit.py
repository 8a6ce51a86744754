"""The `audit` command."""

from __future__ import annotations

from typing import Annotated

import typer

from validator.front.cli.output import FormatOption, Json, RulePacks, Style, show
from validator.front.cli.progress import progress_bar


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
    jobs: Annotated[
        int | None, typer.Option("--jobs", min=1, max=256, metavar="N", help="Worker processes. Default: one a core.")
    ] = None,
    rules: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Search the rules for conflicts, gaps, breakages, stuck events and dead clauses."""
    from validator.consistency.audit import audit as run
    from validator.reports.audit import audit_report

    with progress_bar("Searching") as progress:
        result = run(
            game,
            literal=literal,
            rules=rules,
            event=event,
            reading=reading,
            max_steps=max_steps,
            jobs=jobs,
            progress=progress,
        )
    show(result, audit_report, as_json, style)
    raise typer.Exit(1 if result.findings else 0)
