"""The commands that read and write sheets."""

import sys
from typing import Annotated

import typer

from validator.core.errors import InputError
from validator.front.cli.output import (
    EXIT_STATUS,
    FormatOption,
    Json,
    Outcome,
    Output,
    RulePacks,
    StateFile,
    Style,
    command,
    one_standard_input,
    reporting,
    show,
    write,
)

Sheets = Annotated[
    list[str] | None, typer.Argument(metavar="[SHEET]...", help="CSV or TSV files, workbooks, or folders of them.")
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
From = Annotated[str | None, typer.Option("--from", metavar="STATE", help="Fill the templates with this state.")]
MappingFile = Annotated[
    str | None, typer.Option("--mapping", metavar="FILE", help="Your own words for sheets, headers and values.")
]


@reporting
def sheets(
    state: StateFile,
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A sheet that is replaced is kept as a backup.")],
    mapping: MappingFile = None,
    packs: RulePacks = None,
) -> Outcome:
    """Write a state as sheets that import back to it."""
    from validator.commands.sheets import sheet_templates
    from validator.reports.sheets import templates_report

    one_standard_input(state, mapping)
    return Outcome(sheet_templates(folder, state=state, mapping=mapping, rules=packs), templates_report)


@command
def import_(
    sheets: Sheets = None,
    output: Output = None,
    update: UpdateOption = None,
    game: Game = None,
    turn: TurnNumber = None,
    partial: Partial = None,
    table: TableOption = None,
    mapping: MappingFile = None,
    templates: Templates = None,
    board: From = None,
    packs: RulePacks = None,
    as_json: Json = False,
    style: FormatOption = Style.text,
) -> None:
    """Read a state, or an update to one, from spreadsheets."""
    from validator.commands.sheets import ImportSheets, sheet_templates
    from validator.reports.sheets import import_report, templates_report, wrote
    from validator.sheets.importing import outcome_text

    if templates is not None:
        if sheets or output or update or turn or partial or table:
            raise InputError("--templates writes sheets and reads none: it takes --game, --from and --rules")
        written = sheet_templates(templates, game=game, state=board, mapping=mapping, rules=packs)
        return show(Outcome(written, templates_report), as_json, style)
    if board is not None:
        raise InputError("--from goes with --templates. To bring a state up to date, give --update")
    one_standard_input(*(sheets or ()), update, mapping)
    file = None if output == "-" else output
    request = ImportSheets(
        sheets or [],
        file,
        game=game,
        update=update,
        turn=turn,
        partial=partial or (),
        table=table,
        mapping=mapping,
        rules=packs,
    )
    result, backup = request.run_and_back_up()
    page, status = import_report(result), EXIT_STATUS[result.verdict]
    if file is not None:
        page.heading(wrote(file, backup))
    elif not as_json:
        write(page.render("markdown" if style is Style.markdown else "text"), sys.stderr)
        return show(Outcome(outcome_text(result), status=status))
    return show(Outcome(result, lambda _: page, status), as_json, style)
