"""The command line."""

from __future__ import annotations

import gc
import io
import os
import sys
from typing import Annotated

import typer

from validator.cli import audit, batch, diff, lint, odds, play, rules, serve, sheets
from validator.errors import InputError, RuleError
from validator.version import __version__

BAD_INPUT, FAULT = 2, 4

app = typer.Typer(
    help="Check turns, list legal choices and audit the rules of historical board games.",
    epilog="Exit status: 0 legal or clean, 1 illegal or findings, 2 bad input, 3 undecided, 4 a fault of the tool.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    play.new,
    play.events,
    play.options,
    play.check,
    play.apply,
    play.agenda,
    odds.odds,
    serve.serve,
    rules.rules,
    rules.test,
    audit.audit,
    diff.diff,
    lint.lint,
    rules.export,
    rules.schema,
    batch.batch,
):
    app.command()(command)
app.command("import")(sheets.import_)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"validator {__version__}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # A command makes few cycles, and most end before a collection would pay.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Output is often a file for this tool or for clingo, and both read UTF-8.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(prog_name="validator")
    except InputError as error:
        _fail([f"error: {problem}" for problem in error.problems], BAD_INPUT)
    except RuleError as error:
        _fail(f"fault in the rules: {error}".splitlines(), FAULT)
    except Exception as error:
        if os.environ.get("VALIDATOR_DEBUG"):
            raise
        _fail([f"fault of the tool: {error!r}", "Set VALIDATOR_DEBUG=1 to see where."], FAULT)
    finally:
        gc.freeze()  # spares the interpreter a last collection on its way out


def _fail(lines: list[str], status: int) -> None:
    from validator.reports.page import harmless

    sys.stderr.write("".join(f"{harmless(line)}\n" for line in lines))
    sys.exit(status)
