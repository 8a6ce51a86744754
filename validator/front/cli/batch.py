"""The `batch` command."""

import os
import sys
from contextlib import closing
from typing import Annotated

import typer

from validator.front.cli.output import Jobs, Json, Outcome, Output, RulePacks, command, show, write
from validator.front.cli.progress import progress_bar, shows_progress

# Worst first. The command ends with the status of its worst line.
_STATUS = {"tool": 4, "rules": 4, "input": 2, "illegal": 1, "undecided": 3, "legal": 0}
_BROKEN_PIPE = 141  # as a shell reports it


@command
def batch(
    file: Annotated[str, typer.Argument(metavar="[FILE]", help="One JSON request a line; - is standard input.")] = "-",
    jobs: Jobs = None,
    seconds: Annotated[float, typer.Option(metavar="N", help="The time limit for one line.")] = 60,
    packs: RulePacks = None,
    as_json: Json = True,
    output: Output = None,
) -> None:
    """Answer requests in JSON Lines: one result a line, in order."""
    from validator.front.batch import batch_lines, numbered_lines

    answers = batch_lines(numbered_lines(file), jobs=jobs, rules=packs, seconds=seconds)
    typed = file == "-" and sys.stdin is not None and sys.stdin.isatty()
    countable = shows_progress() and file != "-" and os.path.isfile(file)  # noqa: PTH113 (Path.is_file can raise)
    total = sum(1 for _ in numbered_lines(file)) if countable else None
    seen, kept = {"legal"}, list[str]()
    to_file = output not in (None, "-")
    with progress_bar("Answering", wanted=not typed) as progress, closing(answers):
        progress(0, total)
        for done, (verdict, text) in enumerate(answers, 1):
            if to_file:
                kept.append(text + "\n")
            elif not write(text + "\n"):
                raise typer.Exit(_BROKEN_PIPE)
            seen.add(verdict)
            progress(done, total)
    show(Outcome("".join(kept), status=next(each for verdict, each in _STATUS.items() if verdict in seen)), file=output)
