"""Print the table of speed and memory, as Markdown. Run it on an idle Linux machine with two cores or more."""

from __future__ import annotations

import argparse
import platform
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path

from tools.benchmark import calls
from tools.benchmark.measures import HEADING, Cost, Row, Trial, WrongAnswerError, side_by_side
from tools.benchmark.positions import USUAL_PROVINCES
from tools.benchmark.processes import Commands
from validator.workers import usable_cores


@dataclass(frozen=True)
class Effort:
    runs: int
    long_runs: int
    batch_lines: int
    memory_lines: int
    audit_options: tuple[str, ...] = ()


FULL = Effort(runs=21, long_runs=3, batch_lines=300, memory_lines=20_000)
QUICK = Effort(runs=3, long_runs=1, batch_lines=20, memory_lines=500, audit_options=("--event", "V.3"))


def _warm(first: Trial, second: Trial, runs: int) -> tuple[Cost, Cost]:
    """Each side has a running process of its own, and so its own peak of memory."""
    spawn = get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as one, ProcessPoolExecutor(1, spawn) as other:
        return side_by_side(lambda n: one.submit(first, n).result(), lambda n: other.submit(second, n).result(), runs)


def rows(commands: Commands, effort: Effort) -> dict[str, Row]:
    runs, long_runs, lines, early = effort.runs, effort.long_runs, effort.memory_lines, effort.memory_lines // 10

    def throughput() -> tuple[Cost, Cost]:
        commands.batch(1, jobs=1)  # fills the caches
        return side_by_side(
            lambda _: commands.batch(effort.batch_lines, jobs=2),
            lambda _: commands.batch(effort.batch_lines, jobs=1),
            long_runs,
            warm_up=False,
        )

    def memory() -> tuple[Cost, Cost]:
        commands.batch(1, jobs=1)
        return commands.batch_memory(lines, early)

    def audit() -> tuple[Cost, Cost]:
        commands.check(0)
        commands.forget_audits()
        return commands.audit(*effort.audit_options), side_by_side(commands.imports, commands.imports, runs)[0]

    def audit_again() -> tuple[Cost, Cost]:
        return side_by_side(lambda _: commands.audit(*effort.audit_options), commands.imports, long_runs)

    return {
        "process": Row(
            "`validator check` as a process",
            "Python importing clingo, typer, yaml and pydantic's `BaseModel`",
            1.75,
            lambda: side_by_side(commands.check, commands.imports, 3 * runs),
        ),
        "call": Row(
            "`validator.check` on mappings, in a running process",
            "plain clingo on the output of `export`, once a step",
            0.25,
            lambda: _warm(calls.check, calls.plain_clingo, runs),
        ),
        "options": Row(
            "`options`, unfiltered, after the usual turn",
            "`check` of that turn",
            2,
            lambda: _warm(calls.options, calls.check, runs),
        ),
        "provinces": Row(
            "ten times the provinces",
            "the usual position",
            10,
            lambda: _warm(partial(calls.check, provinces=10 * USUAL_PROVINCES), calls.check, runs),
            ("time", "memory"),
        ),
        "log": Row(
            "a log of 20 turns with events running",
            "one of 2 turns",
            11,
            lambda: _warm(partial(calls.check_log, turns=20), partial(calls.check_log, turns=2), runs // 3),
        ),
        "campaign": Row(
            "`campaign play` of a turn, after 25 turns",
            "the same turn in a new campaign",
            1.5,
            lambda: _warm(partial(calls.campaign_turn, turns=25), partial(calls.campaign_turn, turns=0), runs),
        ),
        "lint": Row(
            "`lint` of a rulebook of a megabyte",
            "a tenth of it",
            12,
            lambda: _warm(partial(calls.lint, size=1_000_000), partial(calls.lint, size=100_000), long_runs),
            ("time", "memory"),
        ),
        "workers": Row(
            f"`batch` of {effort.batch_lines} lines with two workers", "one worker", 1.7, throughput, ("throughput",)
        ),
        "memory": Row(f"`batch` after {lines:,} lines with new names", f"after {early:,}", 1.2, memory, ("memory",)),
        "audit": Row(f"`{' '.join(('audit eu --literal', *effort.audit_options))}`", "the same imports", 900, audit),
        "audit-again": Row("that audit again, with no rule changed", "the same imports", 25, audit_again),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        commands = Commands(Path(folder))
        parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
        parser.add_argument("--only", action="append", choices=list(rows(commands, FULL)), help="one row; repeatable")
        parser.add_argument("--quick", action="store_true", help="few and small runs, to see that it works")
        arguments = parser.parse_args()
        print(f"Python {platform.python_version()}, clingo {version('clingo')}, {usable_cores()} cores.", end=" ")
        print("A quick run: too short to quote." if arguments.quick else "Times are medians of interleaved runs.")
        print(f"\n{HEADING}", flush=True)
        for name, row in rows(commands, QUICK if arguments.quick else FULL).items():
            if name in (arguments.only or [name]):
                try:
                    print(row.markdown(), flush=True)
                except WrongAnswerError as error:
                    sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main()
