"""Settling a draft's lines at a terminal, one key each. Every answer is stored at once."""

import sys
from typing import Any

import typer

import validator
from validator.campaigns.results import DraftResult, Left
from validator.core.errors import InputError
from validator.front.cli.output import write
from validator.reports.campaign import line_with_fate
from validator.reports.page import Page, harmless


def at_a_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def settle_by_keys(file: str, draft: DraftResult) -> DraftResult:
    """The draft afterwards. The verdicts are worked out again only when all open questions have been put."""
    asked: set[tuple[int, str]] = set()
    while questions := [each for each in draft.left if each.unsettled and (each.line.id, each.because) not in asked]:
        latest = draft
        for left in questions:
            asked.add((left.line.id, left.because))
            if left.line in latest.lines and (latest := _settle(file, latest, left)) is _QUIT:
                return validator.campaign_draft(file)
        draft = draft if latest is draft else validator.campaign_draft(file)
    return draft


_QUIT = DraftResult(turn=0, revision=0)


def _settle(file: str, draft: DraftResult, left: Left) -> DraftResult:
    line, page = left.line, Page()
    page.heading(f"From {line.sender}")
    line_with_fate(page, line, (), left, draft.turn)
    write(f"\n{page.render()}")
    keys = {str(number): f"guess {number}" for number in range(1, len(line.guesses) + 1)}
    if not keys and (left.because == "undecidable" or (line.kind == "unclear" and line.takes_back)):
        keys = {"y": "yes, it holds" if line.steps else "yes, it takes that back"}
    keys |= {"t": "type the order", "d": "drop", "s": "skip", "q": "quit"}
    while True:
        write("  ".join(f"[{key}] {meaning}" for key, meaning in keys.items()) + " ")
        key = typer.getchar().lower()
        write(f"{key if key in keys else ''}\n")
        if key in ("s", "q"):
            return draft if key == "s" else _QUIT
        if key not in keys:
            continue
        how: dict[str, Any] = {"drop": [line.id]}
        if key == "t":
            how = {"orders": {line.id: typer.prompt("Order")}}
        elif key != "d":
            how = {"accept": {line.id: int(key.replace("y", "1"))}}
        try:
            return validator.campaign_draft(file, **how, preview=False, revision=draft.revision)
        except validator.OvertakenError:
            raise
        except InputError as error:
            write(f"{harmless(str(error))}\n")
