"""Putting mutants to the cases."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, partial
from typing import TypeVar

from tools.mutate.equivalence import Prover
from tools.mutate.killers import Killers, label
from tools.mutate.mutants import Mutant, mutants_of
from tools.mutate.reach import Probes, Trace, may_load
from validator.core.errors import InputError, RuleError
from validator.questions.cases.loading import LoadedCase
from validator.questions.cases.running import run_case
from validator.rulebook.rulebook import games, is_kernel, load_rulebook
from validator.workers import Pool, WorkerError

Job = TypeVar("Job")
Result = TypeVar("Result")

_CASES_A_JOB = 20


class Fate(StrEnum):
    killed = "killed"
    survived = "survived"
    unreached = "unreached"
    equivalent = "equivalent"
    ungroundable = "ungroundable"


@dataclass
class Tally:
    fates: dict[Mutant, Fate] = field(default_factory=dict)
    failing_cases: list[str] = field(default_factory=list)

    def having(self, *fates: Fate) -> list[Mutant]:
        found = [mutant for mutant, fate in self.fates.items() if fate in fates]
        return sorted(found, key=lambda mutant: (mutant.file, mutant.line, mutant.change))

    @property
    def survivors(self) -> list[Mutant]:
        return self.having(Fate.survived, Fate.unreached)

    def score(self, *, counting_equivalents: bool = False) -> float:
        killed = len(self.having(Fate.killed))
        total = killed + len(self.survivors) + counting_equivalents * len(self.having(Fate.equivalent))
        return killed / total if total else 0.0


def all_mutants(filters: Sequence[str] = ()) -> list[Mutant]:
    """Those of the rule files whose path holds one of the filters. Unsafe ones are among them."""
    modules = {}
    for game in games():
        for name, module in load_rulebook(game).modules.items():
            file = f"facts/{game}/{name.removeprefix('facts/')}.lp" if name.startswith("facts/") else f"asp/{name}.lp"
            modules[file] = module
    for wanted in filters:
        if not any(wanted in file for file in modules):
            raise InputError(f"no rule file has {wanted!r} in its path")
    chosen = [file for file in modules if not filters or any(wanted in file for wanted in filters)]
    return [mutant for file in chosen for mutant in mutants_of(modules[file], file)]


def sample(mutants: Sequence[Mutant], size: int | None, seed: int) -> list[Mutant]:
    """Safe mutants only."""
    chosen: list[Mutant] = []
    for mutant in sorted(mutants, key=lambda mutant: mutant.rank(seed)):
        if len(chosen) != size and mutant.is_safe:
            chosen.append(mutant)
    return chosen


def run(
    mutants: Sequence[Mutant],
    cases: Sequence[LoadedCase],
    *,
    workers: int = 1,
    seconds: float = 30,
    pruning: bool = True,
    patience: int | None = None,
    killers: Killers | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Tally:
    """`patience`: the most cases that one mutant meets."""
    tally = Tally({mutant: Fate.equivalent for mutant in mutants if _is_equivalent(mutant)})
    killers = killers or Killers()

    def judge(trials: Mapping[Mutant, Sequence[LoadedCase]]) -> None:
        for (mutant, _), outcome in in_workers(partial(_fate, seconds), list(trials.items()), workers):
            tally.fates[mutant], killer = outcome or (Fate.ungroundable, None)
            killers.note(mutant, None if killer is None else trials[mutant][killer])
            progress(f"judged {len(tally.fates)} of {len(mutants)} mutants")

    # Tracing is the costly part, and a mutant that its last killer still kills needs none.
    known = killers.among([mutant for mutant in mutants if mutant not in tally.fates], cases)
    proven = list({id(case): case for case in known.values()}.values())
    passing = {id(case) for case, passes in in_workers(_is_passed, proven, workers) if passes}
    judge({mutant: [case] for mutant, case in known.items() if id(case) in passing})

    rest = [mutant for mutant in mutants if tally.fates.get(mutant) not in (Fate.killed, Fate.equivalent)]
    modules = {(game, mutant.rule.module) for mutant in rest for game in _games(mutant)}
    cases = [c for c in cases if any(g == _game(c) and may_load(c, m, load_rulebook(g)) for g, m in modules)]
    traces = _traces(cases, Probes(rest, pruning=pruning), workers, seconds, progress)
    tally.failing_cases = [label(case) for case, trace in traces if not trace.passes]
    judge({mutant: _promising(mutant, number, traces)[:patience] for number, mutant in enumerate(rest)})
    return tally


def in_workers(work: Callable[[Job], Result], jobs: Sequence[Job], workers: int) -> Iterator[tuple[Job, Result | None]]:
    """Each job with its result, as they finish. The result is None if the job ran away."""
    with Pool(workers) as pool:
        for job, result in pool.call_each(partial(_with_own_timer, work), jobs):
            yield job, None if isinstance(result, WorkerError) else result


def allow(seconds: float) -> None:
    """End this worker once it has used so much more processor time. A busy machine does not shorten it."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def _with_own_timer(work: Callable[[Job], Result], job: Job) -> Result:
    try:
        return work(job)
    finally:
        allow(0)


def _is_passed(case: LoadedCase) -> bool:
    return not run_case(case).failures


def _trace(probes: Probes, seconds: float, cases: Sequence[LoadedCase]) -> list[Trace]:
    allow(seconds * len(cases))
    return [probes.trace(case) for case in cases]


def _traces(
    cases: Sequence[LoadedCase], probes: Probes, workers: int, seconds: float, progress: Callable[[str], None]
) -> list[tuple[LoadedCase, Trace]]:
    traces: dict[int, Trace] = {}
    jobs = [cases[first : first + _CASES_A_JOB] for first in range(0, len(cases), _CASES_A_JOB)]
    for job, found in in_workers(partial(_trace, probes, seconds), jobs, workers):
        if found is None:
            raise RuleError(f"the cases from {job[0].name!r} on, in {job[0].file}, do not run")
        traces |= dict(zip(map(id, job), found, strict=True))
        progress(f"traced {len(traces)} of {len(cases)} cases")
    return [(case, traces[id(case)]) for case in cases]


def _promising(mutant: Mutant, number: int, traces: Sequence[tuple[LoadedCase, Trace]]) -> list[LoadedCase]:
    """The cases that can tell the mutant from its rule, with the likeliest and quickest first."""

    def promise(traced: tuple[LoadedCase, Trace]) -> tuple[int, bool, float]:
        _, trace = traced
        cited = any(f"'{clause.id}'" in trace.claims for clause in mutant.rule.block.clauses)
        return -trace.reached[number], not cited, trace.seconds

    able = [(c, t) for c, t in traces if t.passes and number in t.reached and _game(c) in _games(mutant)]
    return [case for case, _ in sorted(able, key=promise)]


def _fate(seconds: float, trial: tuple[Mutant, Sequence[LoadedCase]]) -> tuple[Fate, int | None]:
    """With the place of the case that kills it."""
    mutant, cases = trial
    rulebook = cache(mutant.rulebook)
    for at, case in enumerate(cases):
        allow(seconds)
        try:
            if run_case(case, rulebook(_game(case))).failures:
                return Fate.killed, at
        except (RuleError, MemoryError):
            return Fate.ungroundable, None
        except Exception:
            return Fate.killed, at  # the case passed before, and now it ends in an error
    return Fate.survived if cases else Fate.unreached, None


def _game(case: LoadedCase) -> str:
    return str(case.state.get("game"))


def _games(mutant: Mutant) -> tuple[str, ...]:
    return games() if is_kernel(mutant.rule.module) else (mutant.file.split("/")[1],)


@cache
def _prover(game: str) -> Prover:
    return Prover(load_rulebook(game))


def _is_equivalent(mutant: Mutant) -> bool:
    return all(_prover(game).is_equivalent(mutant) for game in _games(mutant))
