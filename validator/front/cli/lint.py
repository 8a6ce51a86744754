"""The `lint` command."""

from typing import Annotated

import typer

from validator.front.cli.output import command


@command
def lint(
    text: Annotated[
        str,
        typer.Argument(metavar="TEXT", help="Plain text, Markdown or a saved HTML page; - for standard input."),
    ],
    period: Annotated[
        str | None,
        typer.Option(metavar="NUMERAL", help="The text's period, such as V. Inferred if left out."),
    ] = None,
    waivers: Annotated[
        str | None, typer.Option(metavar="FILE", help="Findings to silence: one id or code a line.")
    ] = None,
    notes: Annotated[bool, typer.Option("--notes", help="Show the notes in full.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check a prose rules text."""
    from validator import prose

    result = prose.lint(text, period=period, waivers=waivers)
    if as_json:
        import json

        typer.echo(json.dumps(result.model_dump(mode="json"), indent=2))
    else:
        from rich.console import Console
        from rich.text import Text

        from validator.prose.report import report

        Console(soft_wrap=True).print(Text("\n").join(report(result, notes=notes)))
    raise typer.Exit(0 if result.clean else 1)
