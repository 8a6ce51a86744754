"""The command for odds."""

from __future__ import annotations

from typing import Annotated

import typer

import validator
from validator.front.cli.output import FormatOption, Json, RulePacks, StateFile, Style, show
from validator.front.cli.play import TurnFiles, turn_files


def odds(
    state: StateFile,
    turns: TurnFiles,
    rounds: Annotated[int, typer.Option(metavar="N", help="How far to follow a step that is repeated.")] = 6,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Give the exact odds of the last step, whose dice are left out."""
    from validator.core.results import EXIT_STATUS
    from validator.reports.odds import odds_report

    result = validator.odds(state, turn_files(state, turns) or [], rounds=rounds, rules=packs)
    show(result, odds_report, as_json, style)
    raise typer.Exit(EXIT_STATUS[result.verdict])
