"""The `import` command."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from validator.core.errors import InputError
from validator.front.cli.output import FormatOption, Json, RulePacks, Style, one_standard_input, show

Sheets = Annotated[
    list[str] | None, typer.Argument(metavar="[SHEET]...", help="CSV or TSV files, workbooks, or folders of them.")
]
Output = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE", help="Where to write. Left out: standard output.")
]
UpdateOption = Annotated[
    str | None, typer.Option("--update", metavar="STATE", help="Write the steps that bring this state up to date.")
]
Game = Annotated[str | None, typer.Option("--game", metavar="GAME", help="Left out: the game that fits the sheets.")]
TurnNumber = Annotated[int | None, typer.Option("--turn", metavar="N", help="The number of the turn.")]
Partial = Annotated[
    list[str] | None, typer.Option("--partial", metavar="LIST", help="A list whose sheet may lack rows. Repeatable.")
]
TableOption = Annotated[
    str | None, typer.Option("--table", metavar="NAME", help="What the sheets hold, if their names do not say.")
]
Templates = Annotated[str | None, typer.Option("--templates", metavar="DIR", help="Write sheets to start from.")]
From = Annotated[str | None, typer.Option("--from", metavar="STATE", help="Fill the templates with this board.")]


def import_(
    sheets: Sheets = None,
    output: Output = None,
    update: UpdateOption = None,
    game: Game = None,
    turn: TurnNumber = None,
    partial: Partial = None,
    table: TableOption = None,
    templates: Templates = None,
    board: From = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Read a state, or an update to one, from spreadsheets."""
    from validator.core.results import EXIT_STATUS
    from validator.reports.sheets import import_report, templates_report, wrote
    from validator.sheets.importing import import_sheets, outcome_text, refuse_to_replace, save
    from validator.sheets.templates import sheet_templates

    if templates is not None:
        if sheets or output or update or turn or partial or table:
            raise InputError("--templates writes sheets and reads none: it takes --game, --from and --rules")
        show(sheet_templates(templates, game=game, state=board, rules=packs), templates_report, as_json, style)
        return
    if board is not None:
        raise InputError("--from goes with --templates. To bring a state up to date, give --update")
    files, path = sheets or [], None if output in (None, "-") else Path(str(output))
    one_standard_input(*files, update)
    if path:
        refuse_to_replace(path, [*files, update])
    result = import_sheets(files, game=game, update=update, turn=turn, partial=partial or (), table=table, rules=packs)
    page = import_report(result)
    if path:
        page.heading(wrote(output, save(result, path)))
    if path or as_json:
        show(result, lambda _: page, as_json, style)
    else:
        sys.stdout.write(outcome_text(result))
        sys.stderr.write(page.render("markdown" if style is Style.markdown else "text"))
    raise typer.Exit(EXIT_STATUS[result.verdict])
