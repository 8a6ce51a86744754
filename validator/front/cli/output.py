"""What all commands share: their common options, and how a result is printed."""

import errno
import inspect
import json
import os
import sys
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TextIO, TypeVar

import typer

from validator.core.errors import InputError
from validator.front.cli.progress import progress_if_slow
from validator.reports.page import Page

Function = TypeVar("Function", bound=Callable[..., object])
EXIT_STATUS = {"legal": 0, "illegal": 1, "undecided": 3}
COMMANDS: dict[str, Callable[..., object]] = {}
GROUPS: dict[str, typer.Typer] = {}  # commands that have commands of their own


class Style(StrEnum):
    text = "text"
    markdown = "markdown"


StateFile = Annotated[str, typer.Argument(metavar="STATE", help="YAML, JSON, a campaign, or - for standard input.")]
RulePacks = Annotated[
    list[str] | None, typer.Option("--rules", metavar="DIR", help="A folder of house rules. It may be repeated.")
]
RulesText = Annotated[
    str | None, typer.Option("--rules-text", metavar="FILE", help="Your copy of the rules, to quote the clauses from.")
]
Jobs = Annotated[
    int | None, typer.Option("--jobs", min=1, max=256, metavar="N", help="Worker processes. Default: one a core.")
]
All = Annotated[bool, typer.Option("--all", help="Fold nothing: every note, effect, assumption and reading.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
FormatOption = Annotated[Style, typer.Option("--format", help="Plain text, or Markdown for a forum.")]
Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write to this file, in UTF-8, instead of printing."),
]


class Outcome(NamedTuple):
    """What a command prints, and its exit status. Without a report, text is printed as it is and data as JSON."""

    result: Any
    report: Callable[[Any], Page] | None = None
    status: int = 0


def command(function: Function) -> Function:
    """Make a function a command of the same name. It prints for itself."""
    COMMANDS[function.__name__.rstrip("_")] = function
    return function


def reporting(function: Callable[..., Outcome]) -> Callable[..., None]:
    """Make a function a command, and give it --json, --format and --output."""
    return command(with_output(function))


def with_output(function: Callable[..., Outcome]) -> Callable[..., None]:
    @wraps(function)
    def run(*, as_json: bool, style: Style, file: str | None, **arguments: Any) -> None:
        with progress_if_slow():
            outcome = function(**arguments)
        show(outcome, as_json, style, file)

    shared = [each.replace(kind=each.KEYWORD_ONLY) for each in inspect.signature(show).parameters.values()][1:]
    parameters = [*inspect.signature(function).parameters.values(), *shared]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def show(outcome: Outcome, as_json: Json = False, style: FormatOption = Style.text, file: Output = None) -> None:
    """Print an outcome, and end the command with its status."""
    from validator.files.atomic import write_file

    to_file = file not in (None, "-")
    text = text_of(outcome, as_json, style, on_terminal=not to_file and sys.stdout.isatty())
    if not to_file:
        write(text)
    elif backup := write_file(Path(str(file)), text):
        write(f"The file that {file} replaces is kept as {backup}.\n", sys.stderr)
    raise typer.Exit(outcome.status)


def text_of(outcome: Outcome, as_json: bool, style: Style, *, on_terminal: bool = False) -> str:
    from validator.core import models

    if outcome.report and not as_json:
        return _rendered(outcome.report(outcome.result), style, on_terminal=on_terminal)
    if isinstance(outcome.result, str) and not as_json:
        return outcome.result
    return json.dumps(models.as_json(outcome.result), indent=2) + "\n"


def _rendered(page: Page, style: Style, *, on_terminal: bool) -> str:
    if style is Style.markdown or not on_terminal:
        return page.render("markdown" if style is Style.markdown else "text")
    from rich.console import Console

    console = Console(soft_wrap=True)
    with console.capture() as capture:
        console.print(page.styled(max(console.width, 30)))
    return capture.get()


def write(text: str, stream: TextIO | None = None) -> bool:
    """False if the reader has gone, as `head` does. That is no fault, and changes no verdict."""
    stream = stream or sys.stdout
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Or Python would try again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the latter on Windows
            raise InputError(f"the output cannot be written: {error.strerror}") from None
        return False
    return True


def one_standard_input(*files: str | None) -> None:
    if files.count("-") > 1:
        raise InputError("only one of the files can be standard input")
