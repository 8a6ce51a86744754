"""The command line. A command imports the library only when it runs, so that none pays for another."""

import gc
import io
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from validator.core.errors import InputError, RuleError
from validator.core.version import __version__
from validator.front.cli.output import COMMANDS, GROUPS, write
from validator.reports.page import harmless

BAD_INPUT, FAULT = 2, 4
# In the order of the help.
_MODULES = ("play", "mail", "campaign", "sheets", "serve", "rules", "consistency", "lint", "batch")


def _print_version(wanted: bool) -> None:
    if wanted:
        write(f"validator {__version__}\n")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def application(only: str | None = None) -> typer.Typer:
    """All the commands, or the one that is named: typer prepares all that it is given at every start."""
    app = typer.Typer(
        help="Check turns, list legal choices and audit the rules of historical board games.",
        epilog="Exit status: 0 legal or clean, 1 illegal or findings, 2 bad input, 3 undecided, 4 a fault of the tool.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        callback=_top,
    )
    for module in _MODULES:
        import_module(f"{__name__}.{module}")
        if only in COMMANDS:
            break
    for name in [only] if only and only in COMMANDS else COMMANDS:
        app.command(name)(COMMANDS[name])
    for name in GROUPS if only not in COMMANDS else ():
        app.add_typer(GROUPS[name], name=name)
    return app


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
        application(next(iter(sys.argv[1:]), None))(prog_name="validator")
    except InputError as error:
        _fail((f"error: {problem}" for problem in error.problems), BAD_INPUT)
    except RuleError as error:
        _fail(f"fault in the rules: {error}".splitlines(), FAULT)
    except Exception as error:
        if os.environ.get("VALIDATOR_DEBUG"):
            raise
        _fail([f"fault of the tool: {error!r}", "Set VALIDATOR_DEBUG=1 to see where."], FAULT)
    finally:
        gc.freeze()  # spares the interpreter a last collection on its way out


def _fail(lines: Iterable[str], status: int) -> None:
    write("".join(f"{harmless(line)}\n" for line in lines), sys.stderr)
    sys.exit(status)
