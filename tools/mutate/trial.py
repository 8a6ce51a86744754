"""Putting mutants to the cases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from tools.mutate.equivalence import Prover
from tools.mutate.mutants import Mutant, mutants_of
from tools.mutate.reach import Probes, Trace, may_load
from tools.mutate.workers import allow, in_workers
from validator.cases.loading import LoadedCase
from validator.cases.running import run_case
from validator.errors import InputError, RuleError
from validator.packs.survey import is_kernel
from validator.rulebook.rulebook import games, load_rulebook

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
    progress: Callable[[str], None] = lambda _: None,
) -> Tally:
    tally = Tally({mutant: Fate.equivalent for mutant in mutants if _is_equivalent(mutant)})
    mutants = [mutant for mutant in mutants if mutant not in tally.fates]
    modules = {(game, mutant.rule.module) for mutant in mutants for game in _games(mutant)}
    cases = [c for c in cases if any(g == _game(c) and may_load(c, m, load_rulebook(g)) for g, m in modules)]
    probes = Probes(mutants, pruning=pruning)

    def trace(first: int) -> list[Trace]:
        allow(seconds * _CASES_A_JOB)
        return [probes.trace(case) for case in cases[first : first + _CASES_A_JOB]]

    traces: dict[int, Trace] = {}
    for first, found in in_workers(trace, range(0, len(cases), _CASES_A_JOB), workers):
        if found is None:
            raise RuleError(f"the cases from {cases[first].name!r} on, in {cases[first].file}, do not run")
        traces |= dict(enumerate(found, first))
        progress(f"traced {len(traces)} of {len(cases)} cases")
    tally.failing_cases = [f"{cases[at].file}: {cases[at].name}" for at in sorted(traces) if not traces[at].passes]
    claims = [repr((case.expectations, case.end)) for case in cases]

    def judge(number: int) -> Fate:
        mutant = mutants[number]

        def promise(at: int) -> tuple[bool, int, float]:
            cited = any(f"'{clause.id}'" in claims[at] for clause in mutant.rule.block.clauses)
            return not cited, -traces[at].reached[number], traces[at].seconds

        able = [
            at
            for at, each in traces.items()
            if each.passes and number in each.reached and _game(cases[at]) in _games(mutant)
        ]
        return _fate(mutant, [cases[at] for at in sorted(able, key=promise)], seconds)

    for number, fate in in_workers(judge, range(len(mutants)), workers):
        tally.fates[mutants[number]] = fate or Fate.ungroundable
        progress(f"judged {len(tally.fates)} mutants, of which {len(tally.survivors)} survive")
    return tally


def _fate(mutant: Mutant, cases: Sequence[LoadedCase], seconds: float) -> Fate:
    rulebook = cache(mutant.rulebook)
    for case in cases:
        allow(seconds)
        try:
            if run_case(case, rulebook(_game(case))).failures:
                return Fate.killed
        except (RuleError, MemoryError):
            return Fate.ungroundable
        except Exception:
            return Fate.killed  # the case passed before, and now it ends in an error
    return Fate.survived if cases else Fate.unreached


def _game(case: LoadedCase) -> str:
    return str(case.state.get("game"))


def _games(mutant: Mutant) -> tuple[str, ...]:
    return games() if is_kernel(mutant.rule.module) else (mutant.file.split("/")[1],)


@cache
def _prover(game: str) -> Prover:
    return Prover(load_rulebook(game))


def _is_equivalent(mutant: Mutant) -> bool:
    return all(_prover(game).is_equivalent(mutant) for game in _games(mutant))
