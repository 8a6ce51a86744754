"""The commands that are about the rules, and those for other programs."""

from __future__ import annotations

import json
import sys
from typing import Annotated

import typer

import validator
from validator.front.cli.output import (
    FormatOption,
    Json,
    RulePacks,
    RulesText,
    StateFile,
    Style,
    one_standard_input,
    show,
)
from validator.front.cli.progress import progress_bar

Game = Annotated[str | None, typer.Option("--game", metavar="GAME", help="Only this game.")]


def rules(
    wanted: Annotated[str | None, typer.Argument(metavar="[ID]", help="A game, event, clause or reading.")] = None,
    game: Game = None,
    text: RulesText = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """List the clauses, or show one event or clause with its encoding and readings."""
    from validator.reports.rules import rules_report

    show(validator.rules(wanted, game=game, rules=packs, rules_text=text), rules_report, as_json, style)


def test(
    cases: Annotated[list[str] | None, typer.Argument(help="Files or folders. Default: the built-in cases.")] = None,
    packs: RulePacks = None,
    as_json: Json = False,
) -> None:
    """Run ruling cases, and report which clauses they cover."""
    from validator.reports.rules import cases_report

    with progress_bar("Testing") as progress:
        result = validator.test(*(cases or ()), rules=packs, progress=progress)
    show(result, cases_report, as_json)
    raise typer.Exit(1 if result.failed else 0)


def export(
    state: StateFile,
    turn: Annotated[str | None, typer.Argument(metavar="[TURN]", help="Its last step is the one judged.")] = None,
    facts: Annotated[bool, typer.Option("--facts", help="The facts alone, without the rules.")] = False,
    packs: RulePacks = None,
) -> None:
    """Print one self-contained program that plain clingo runs."""
    one_standard_input(state, turn)
    sys.stdout.write(validator.export(state, turn, facts=facts, rules=packs))


def schema(
    kind: Annotated[str, typer.Argument(metavar="state|turn|result")],
    game: Game = None,
    packs: RulePacks = None,
    as_json: Json = True,
) -> None:
    """Print a JSON Schema."""
    sys.stdout.write(json.dumps(validator.schema(kind, game=game, rules=packs), indent=2) + "\n")
