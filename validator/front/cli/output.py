"""What all commands share: their common options, and how a result is printed."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from validator.core.errors import InputError

if TYPE_CHECKING:
    from pydantic import BaseModel

    from validator.reports.page import Page

Result = TypeVar("Result", bound="BaseModel")


class Style(StrEnum):
    text = "text"
    markdown = "markdown"


StateFile = Annotated[str, typer.Argument(metavar="STATE", help="The position: YAML or JSON, or - for standard input.")]
RulePacks = Annotated[
    list[str] | None, typer.Option("--rules", metavar="DIR", help="A folder of house rules. It may be repeated.")
]
RulesText = Annotated[
    str | None, typer.Option("--rules-text", metavar="FILE", help="Your copy of the rules, to quote the clauses from.")
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
FormatOption = Annotated[Style, typer.Option("--format", help="Plain text, or Markdown for a forum.")]


def one_standard_input(*files: str | None) -> None:
    if files.count("-") > 1:
        raise InputError("only one of the files can be standard input")


def show(result: Result, report: Callable[[Result], Page], as_json: bool, style: Style = Style.text) -> None:
    if as_json:
        import json

        sys.stdout.write(json.dumps(result.model_dump(mode="json"), indent=2) + "\n")
    else:
        print_page(report(result), style)


def print_page(page: Page, style: Style = Style.text) -> None:
    terminal = sys.stdout.isatty()
    colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    width = max(shutil.get_terminal_size().columns, 30) if terminal else None
    sys.stdout.write(page.render("markdown" if style is Style.markdown else "text", width=width, colour=colour))
