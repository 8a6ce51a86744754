"""The command line."""

from __future__ import annotations

import gc
import io
import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Annotated

import typer

from validator.core.errors import InputError, RuleError
from validator.core.version import __version__

BAD_INPUT, FAULT = 2, 4

# In the order of the help. Each is imported when it is called: typer prepares all that it is given at every start.
_COMMANDS = {
    "new": "play.new",
    "events": "play.events",
    "options": "play.options",
    "check": "play.check",
    "apply": "play.apply",
    "agenda": "play.agenda",
    "odds": "odds.odds",
    "serve": "serve.serve",
    "rules": "rules.rules",
    "test": "rules.test",
    "audit": "audit.audit",
    "diff": "diff.diff",
    "lint": "lint.lint",
    "export": "rules.export",
    "schema": "rules.schema",
    "batch": "batch.batch",
    "import": "sheets.import_",
}
_LEAVE_NOTHING_BEHIND = {"events", "options", "check", "agenda"}

app: typer.Typer
"""All the commands. It is built when first asked for."""


def __getattr__(name: str) -> typer.Typer:
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _application(tuple(_COMMANDS))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"validator {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@cache
def _application(commands: tuple[str, ...]) -> typer.Typer:
    application = typer.Typer(
        help="Check turns, list legal choices and audit the rules of historical board games.",
        epilog="Exit status: 0 legal or clean, 1 illegal or findings, 2 bad input, 3 undecided, 4 a fault of the tool.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        callback=_top,
    )
    for name in commands:
        module, _, function = _COMMANDS[name].partition(".")
        application.command(name)(getattr(import_module(f"{__name__}.{module}"), function))
    return application


def main() -> None:
    # A command makes few cycles, and most end before a collection would pay.
    gc.set_threshold(200_000)
    # No model here is meant for a plugin, and the search for them reads every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Output is often a file for this tool or for clingo, and both read UTF-8.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        _application(tuple(_COMMANDS.keys() & sys.argv[1:2] or _COMMANDS))(prog_name="validator")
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


def run() -> None:
    """`main` as a whole process. After a question of play, it ends without taking the interpreter apart."""
    try:
        main()
    except SystemExit as ending:
        if isinstance(ending.code, int) and _LEAVE_NOTHING_BEHIND.intersection(sys.argv[1:2]):
            with suppress(OSError):  # the usual exit reports output that could not be written
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(ending.code)
        raise


def _fail(lines: list[str], status: int) -> None:
    from validator.reports.page import harmless

    sys.stderr.write("".join(f"{harmless(line)}\n" for line in lines))
    sys.exit(status)
