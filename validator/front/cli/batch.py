"""The `batch` command."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from validator.front.cli.output import Json, RulePacks
from validator.front.cli.progress import progress_bar, shows_progress

# Worst first. The command ends with the status of its worst line.
_STATUS = {"tool": 4, "rules": 4, "input": 2, "illegal": 1, "undecided": 3, "legal": 0}
_BROKEN_PIPE = 141  # as a shell reports it


def batch(
    file: Annotated[str, typer.Argument(metavar="[FILE]", help="One JSON request a line; - is standard input.")] = "-",
    jobs: Annotated[
        int | None, typer.Option("--jobs", min=1, max=256, metavar="N", help="Worker processes. Default: one a core.")
    ] = None,
    seconds: Annotated[float, typer.Option(metavar="N", help="The time limit for one line.")] = 60,
    packs: RulePacks = None,
    as_json: Json = True,
) -> None:
    """Answer requests in JSON Lines: one result a line, in order."""
    from validator.front.batch import batch_lines, numbered_lines

    answers = batch_lines(numbered_lines(file), jobs=jobs, rules=packs, seconds=seconds)
    typed = file == "-" and sys.stdin is not None and sys.stdin.isatty()
    countable = shows_progress() and file != "-" and os.path.isfile(file)  # noqa: PTH113 (Path.is_file can raise)
    total = sum(1 for _ in numbered_lines(file)) if countable else None
    seen = {"legal"}
    try:
        with progress_bar("Answering", wanted=not typed) as progress, closing(answers):
            progress(0, total)
            for done, (verdict, text) in enumerate(answers, 1):
                sys.stdout.write(text + "\n")
                sys.stdout.flush()
                seen.add(verdict)
                progress(done, total)
    except BrokenPipeError:
        # Or Python would try the last line again on its way out, and complain.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        raise typer.Exit(_BROKEN_PIPE) from None
    raise typer.Exit(next(status for verdict, status in _STATUS.items() if verdict in seen))
