"""Commands that are timed as processes. Memory is read as Linux reports it."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import perf_counter

import yaml

from tools.benchmark.measures import Cost, expect, fresh_number, summary
from tools.benchmark.positions import USUAL_TURN, Data, light_request, position
from tools.benchmark.tasks import WHY, Task, famine
from validator.files.writing import dump_yaml

_IMPORTS = "import clingo, typer, yaml; from pydantic import BaseModel"
# What the installed command runs.
_VALIDATOR = ("-c", "from validator.__main__ import run; run()")
# The kernel's own figure for a child is at least the size of its parent, so these processes tell theirs.
_TELLING_ITS_PEAK = (
    "import atexit, os, pathlib; status = pathlib.Path('/proc/self/status'); "
    "atexit.register(lambda: pathlib.Path(os.environ['STATUS']).write_text(status.read_text()))"
)
_LINES_A_SAMPLE = 50


class Commands:
    """Each method is one timed run, with its files in a scratch folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # An installed package has its bytecode, whatever this shell says.
        self._environment = {
            **os.environ,
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "STATUS": str(folder / "status"),
        }
        self._environment["XDG_CACHE_HOME"] = str(folder / "cache")
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._imports: list[Cost] = []

    def imports(self, _: int) -> Cost:
        self._imports.append(self._run("-c", _IMPORTS, cpu=True)[0])
        return self._imports[-1]

    def usual_imports(self) -> Cost:
        """One run of them can be off by half, so this is the median of all so far, with a few more."""
        for number in range(max(5, 21 - len(self._imports))):
            self.imports(number)
        return summary(self._imports)

    def fill_caches(self) -> None:
        """With the bytecode of the commands, and the rules of both games."""
        if not (self._folder / "filled").exists():
            for task in (famine(1), WHY):
                self.answer(task, 0)
            (self._folder / "filled").touch()

    def answer(self, task: Task, number: int) -> Cost:
        state, turns = task.files(number)
        paths = [
            self._folder / f"{at}.{'txt' if isinstance(each, str) else 'yaml'}"
            for at, each in enumerate([state, *turns])
        ]
        for path, content in zip(paths, [state, *turns], strict=True):
            path.write_text(content if isinstance(content, str) else dump_yaml(content), "utf-8")
        arguments = (task.command, *map(str, paths), *task.options, "--json")
        cost, output = self._run(*_VALIDATOR, *arguments, status=task.status, cpu=True)
        expect(f"whether the answer of {task.command} is right", task.is_right(json.loads(output.read_bytes())), True)
        return cost

    def check(self, number: int) -> Cost:
        state, turn = self._folder / "state.yaml", self._folder / "turn.yaml"
        for path, data in ((state, position(number)), (turn, {"steps": USUAL_TURN})):
            path.write_text(yaml.safe_dump(data, default_flow_style=None, sort_keys=False), "utf-8")
        return self._run(*_VALIDATOR, "check", str(state), str(turn), cpu=True)[0]  # the status 0 says legal

    def forget_audits(self) -> None:
        for kept in (self._folder / "cache").glob("*/audits/*"):
            kept.unlink()

    def audit(self, *options: str) -> Cost:
        cost, output = self._run(*_VALIDATOR, "audit", "eu", "--literal", "--json", *options, status=1)
        expect("the audit has findings", bool(json.loads(output.read_bytes())["findings"]), True)
        return cost

    def batch(self, lines: int, jobs: int) -> Cost:
        requests = ({"command": "check", "state": position(fresh_number()), "turn": USUAL_TURN} for _ in range(lines))
        cost, output = self._run(*_VALIDATOR, "batch", self._write_lines(requests), "--jobs", str(jobs))
        with output.open("rb") as answers:
            expect("legal answers", sum(json.loads(line)["verdict"] == "legal" for line in answers), lines)
        return cost

    def batch_memory(self, lines: int, early: int) -> tuple[Cost, Cost]:
        """The peak of the command and its workers together: over all lines, and over the early ones."""
        file = self._write_lines(light_request(fresh_number()) for _ in range(lines))
        peak, marks, start = 0.0, {}, perf_counter()
        with self._started(*_VALIDATOR, "batch", file, "--jobs", "2", output=subprocess.PIPE) as process:
            assert process.stdout
            for done, line in enumerate(process.stdout, 1):
                expect(f"line {done}", json.loads(line).get("verdict"), "legal")
                if done % _LINES_A_SAMPLE == 0:
                    peak = max(peak, _family_megabytes(process.pid))
                if done in (early, lines):
                    marks[done] = Cost(perf_counter() - start, peak)
            expect("the status of batch", process.wait(), 0)
        expect("lines answered", sorted(marks), [early, lines])
        return marks[lines], marks[early]

    def _write_lines(self, requests: Iterable[Data]) -> str:
        path = self._folder / "requests.jsonl"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(request) + "\n" for request in requests)
        return str(path)

    def _run(self, *arguments: str, status: int = 0, cpu: bool = False) -> tuple[Cost, Path]:
        """`cpu` is for a command without workers: its own CPU time and peak."""
        output = self._folder / "output"
        code = f"{_TELLING_ITS_PEAK}; {arguments[1]}" if cpu else arguments[1]
        with output.open("wb") as file:
            start = perf_counter()
            with self._started("-c", code, *arguments[2:], output=file.fileno()) as process:
                _, ending, usage = os.wait4(process.pid, 0)
                seconds = usage.ru_utime + usage.ru_stime if cpu else perf_counter() - start
                process.returncode = os.waitstatus_to_exitcode(ending)
        errors = (self._folder / "errors").read_text("utf-8")
        expect(f"the status and errors of {arguments[1:]}", (process.returncode, errors), (status, ""))
        peak = (self._folder / "status").read_text().partition("VmHWM:")[2].split()[0] if cpu else usage.ru_maxrss
        return Cost(seconds, int(peak) / 1024), output

    @contextmanager
    def _started(self, *arguments: str, output: int) -> Iterator[subprocess.Popen[bytes]]:
        # Standard error is a file, so that no progress bar is timed.
        with (
            (self._folder / "errors").open("wb") as errors,
            subprocess.Popen([sys.executable, *arguments], stdout=output, stderr=errors, env=self._environment) as run,
        ):
            try:
                yield run
            finally:
                run.kill()


def _family_megabytes(parent: int) -> float:
    pages = 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            fields = path.read_bytes().rpartition(b")")[2].split()
            if parent in (int(path.parent.name), int(fields[1])):
                pages += int(fields[21])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20
