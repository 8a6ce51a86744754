"""The `lint` command."""

from functools import partial
from typing import Annotated

import typer

from validator.front.cli.output import Outcome, reporting


@reporting
def lint(
    text: Annotated[
        str,
        typer.Argument(metavar="TEXT", help="Plain text, Markdown, HTML, PDF or Word; - for standard input."),
    ],
    period: Annotated[
        str | None,
        typer.Option(metavar="NUMERAL", help="An event list's period, such as V. Inferred if left out."),
    ] = None,
    waivers: Annotated[
        str | None, typer.Option(metavar="FILE", help="Findings to silence: one id or code a line.")
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="OLD", help="An older draft: tell what changed, and which references broke.")
    ] = None,
    notes: Annotated[bool, typer.Option("--notes", help="Show the notes in full.")] = False,
    as_sarif: Annotated[bool, typer.Option("--sarif", help="Print the findings as SARIF, for editors and CI.")] = False,
) -> Outcome:
    """Check a prose rules text."""
    from validator.commands.lint import Lint
    from validator.reports.lint import report
    from validator.reports.sarif import sarif

    result = Lint(text, period=period, waivers=waivers, since=since).run()
    status = 0 if result.clean else 1
    return Outcome(sarif(result), status=status) if as_sarif else Outcome(result, partial(report, notes=notes), status)
