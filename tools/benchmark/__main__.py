"""Print the table of speed and memory, as Markdown. Run it on an idle Linux machine with two cores or more."""

from __future__ import annotations

import argparse
import platform
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path

from tools.benchmark import calls, maps, tasks
from tools.benchmark.measures import HEADING, Cost, Row, Trial, WrongAnswerError, fresh_number, side_by_side, summary
from tools.benchmark.positions import USUAL_PROVINCES
from tools.benchmark.processes import Commands
from tools.benchmark.tasks import Task
from validator.workers import usable_cores


@dataclass(frozen=True)
class Effort:
    runs: int
    long_runs: int
    batch_lines: int
    memory_lines: int
    audit_options: tuple[str, ...] = ()


MOST_MEGABYTES = 500
SECONDS_FOR_ONE_RUN = 10  # a command that takes so long is not repeated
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

    def against_imports(measure: str, target: float, task: Task) -> Row:
        def costs() -> tuple[Cost, Cost]:
            commands.fill_caches()
            found = [commands.answer(task, fresh_number())]
            more = long_runs - 1 if found[0].seconds < SECONDS_FOR_ONE_RUN else 0
            found += [commands.answer(task, fresh_number()) for _ in range(more)]
            return summary(found), commands.usual_imports()

        return Row(measure, "the same imports", target, costs, most_megabytes=MOST_MEGABYTES)

    def tenfold(measure: str, against: str, task: Callable[[int], Task]) -> Row:
        def costs() -> tuple[Cost, Cost]:
            commands.fill_caches()
            small = summary([commands.answer(task(1), fresh_number()) for _ in range(long_runs)])
            return commands.answer(task(10), fresh_number()), small

        return Row(measure, against, 12, costs, ("time", "memory"), MOST_MEGABYTES)

    def war(tenths: int) -> Task:
        return tasks.options(partial(maps.great_war, parties=30 * tenths), "take_royal_marines")

    return {
        "process": Row(
            "`validator check` as a process",
            "Python importing clingo, typer, yaml and pydantic's `BaseModel`",
            1.9,
            lambda: side_by_side(commands.check, commands.imports, 3 * runs),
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
        "map-options": against_imports("`options` on the full map", 10, tasks.map_options()),
        "map-events": against_imports("`events` on the full map", 8, tasks.events()),
        "peace": against_imports("`check` of the peace that ends V.7, in its case A", 10, tasks.peace()),
        "peace-b": against_imports("the same in case B", 10, tasks.peace(heir="Habsburgs")),
        "peace-c": against_imports("the same in case C", 10, tasks.peace(heir="Bavaria")),
        "peace-x3": against_imports("the peace on three times the map", 30, tasks.peace(3)),
        "why": against_imports("`check --why` of a war without its CB", 12, tasks.WHY),
        "other-events": against_imports(
            "`options` with V.1, V.3, V.10, V.13 and V.17 just rolled",
            10,
            tasks.options(maps.other_events, "declare_war"),
        ),
        "little-known": against_imports(
            "`options` with four events and almost no facts", 15, tasks.options(maps.little_known, "pay_versailles")
        ),
        "famine": against_imports("`options` after a famine on 60 provinces", 10, tasks.famine(60)),
        "sort": against_imports("`check --sort` with illegal steps and missing facts", 20, tasks.SORT),
        "example": against_imports("`check` of `examples/campaign`", 15, tasks.LOG),
        "resumed": Row(
            "its last step, resumed",
            "all its steps",
            0.1,
            lambda: _warm(
                partial(calls.example_log, resumed=True), partial(calls.example_log, resumed=False), long_runs
            ),
        ),
        "check-x10": tenfold("the peace on ten times the map", "the full map", tasks.peace),
        "options-x10": tenfold("`options` on ten times the map", "the full map", tasks.map_options),
        "events-x10": tenfold("`events` on ten times the map", "the full map", tasks.events),
        "famine-x10": tenfold("`options` after a famine on 600 provinces", "on 60", lambda n: tasks.famine(60 * n)),
        "war-x10": tenfold("`options` with 300 more parties to V.7's war", "with 30 more", war),
        "ask": against_imports(
            "`ask` for V.1.diplomacy.2 at the example campaign's start", 25, tasks.ask("possible", "V.1.diplomacy.2")
        ),
        "ask-used-up": against_imports(
            "the same after two turns, when V.1 is used up", 25, tasks.ask("impossible", "V.1.diplomacy.2", turns=2)
        ),
        "ask-deep": against_imports(
            "`ask` for V.7.B.peace.2b before Spain's king dies", 25, tasks.ask("possible", "V.7.B.peace.2b", turns=6)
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
        wrong = []
        for name, row in rows(commands, QUICK if arguments.quick else FULL).items():
            if name in (arguments.only or [name]):
                try:
                    print(row.markdown(), flush=True)
                except WrongAnswerError as error:
                    wrong.append(f"{name}: {error}")
        sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
