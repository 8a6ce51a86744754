"""The commands that are about the rules, and those for other programs."""

from functools import partial
from typing import Annotated

import typer

import validator
from validator.front.cli.output import (
    All,
    FormatOption,
    Json,
    Outcome,
    Output,
    RulePacks,
    RulesText,
    StateFile,
    Style,
    command,
    one_standard_input,
    reporting,
    show,
)
from validator.front.cli.progress import progress_bar

Game = Annotated[str | None, typer.Option("--game", metavar="GAME", help="Only this game.")]


@reporting
def rules(
    wanted: Annotated[str | None, typer.Argument(metavar="[ID]", help="A game, event, clause or reading.")] = None,
    game: Game = None,
    text: RulesText = None,
    packs: RulePacks = None,
    asp: Annotated[bool, typer.Option("--asp", help="Show how the clauses of ID are encoded.")] = False,
    whole: All = False,
) -> Outcome:
    """List the clauses, or tell one event or clause in the order of play, with its readings."""
    from validator.reports.rules import rules_report

    result = validator.rules(wanted, game=game, rules=packs, rules_text=text)
    return Outcome(result, partial(rules_report, asp=asp or whole, whole=whole))


@reporting
def scaffold(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A new folder. A new game takes its name.")],
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="Write a pack for this game.")] = None,
    packs: RulePacks = None,
) -> Outcome:
    """Begin a game of your own, or a pack of house rules."""
    from validator.reports.rules import scaffold_report

    return Outcome(validator.scaffold(folder, game=game, rules=packs), scaffold_report)


@reporting
def test(
    cases: Annotated[list[str] | None, typer.Argument(help="Files, folders or a pack. Default: all built in.")] = None,
    packs: RulePacks = None,
) -> Outcome:
    """Run ruling cases, and report which clauses they cover."""
    from validator.reports.rules import cases_report

    with progress_bar("Testing") as progress:
        result = validator.test(*(cases or ()), rules=packs, progress=progress)
    return Outcome(result, cases_report, 1 if result.failed else 0)


@command
def edition(
    source: Annotated[str, typer.Argument(metavar="PACK|GAME", help="A pack, a game in a folder, or a game's id.")],
    packs: RulePacks = None,
    text: RulesText = None,
    waivers: Annotated[str | None, typer.Option(metavar="FILE", help="Findings of lint to leave out.")] = None,
    audit: Annotated[bool | None, typer.Option(help="Add the audit's findings. Default: if there are packs.")] = None,
    html: Annotated[bool, typer.Option("--html", help="One page to print, as for a file named .html.")] = False,
    as_json: Json = False,
    style: FormatOption = Style.text,
    file: Output = None,
) -> None:
    """Print the rules with their errata, readings and open findings."""
    from validator.reports.edition import edition_html, edition_report

    with progress_bar("Searching") as progress:
        result = validator.edition(
            source, rules=packs, rules_text=text, waivers=waivers, audit=audit, progress=progress
        )
    as_page = not as_json and (html or str(file).lower().endswith((".html", ".htm")))
    show(Outcome(edition_html(result)) if as_page else Outcome(result, edition_report), as_json, style, file)


@reporting
def export(
    state: StateFile,
    turn: Annotated[str | None, typer.Argument(metavar="[TURN]", help="Its last step is the one judged.")] = None,
    facts: Annotated[bool, typer.Option("--facts", help="The facts alone, without the rules.")] = False,
    packs: RulePacks = None,
) -> Outcome:
    """Print one self-contained program that plain clingo runs."""
    one_standard_input(state, turn)
    return Outcome(validator.export(state, turn, facts=facts, rules=packs))


@reporting
def schema(
    kind: Annotated[str, typer.Argument(metavar="state|turn|result")],
    game: Game = None,
    packs: RulePacks = None,
) -> Outcome:
    """Print a JSON Schema."""
    return Outcome(validator.schema(kind, game=game, rules=packs))
