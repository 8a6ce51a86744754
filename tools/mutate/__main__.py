"""python -m tools.mutate"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from tools.mutate.killers import Killers
from tools.mutate.reach import vocabulary_cases
from tools.mutate.trial import Fate, Tally, all_mutants, run, sample
from validator.core.errors import InputError, RuleError
from validator.questions.cases.loading import load_cases


def mutate(
    module: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="Only rule files with this in their path. Repeatable.")
    ] = None,
    size: Annotated[int | None, typer.Option("--sample", min=1, help="Only so many mutants.")] = None,
    seed: Annotated[int, typer.Option(help="Which sample.")] = 0,
    min_kill: Annotated[float, typer.Option(min=0, max=1, help="Exit 1 if a smaller share is killed.")] = 0,
    cases: Annotated[list[Path] | None, typer.Option(help="Only these case files or folders. Repeatable.")] = None,
    line: Annotated[list[int] | None, typer.Option(help="Only mutants on this line. Repeatable.")] = None,
    workers: Annotated[int, typer.Option(min=1, help="Processes.")] = os.cpu_count() or 1,
    seconds: Annotated[float, typer.Option(min=0.1, help="Processor time for one case on one mutant.")] = 30,
    prune: Annotated[bool, typer.Option(help="Skip the cases in which a mutant derives nothing else.")] = True,
    patience: Annotated[int | None, typer.Option(min=1, help="The most cases that one mutant meets.")] = None,
    killers: Annotated[
        Path | None, typer.Option(help="Remember in this file which case kills each mutant, and try that one first.")
    ] = None,
    unkilled: Annotated[bool, typer.Option("--unkilled", help="Only mutants with no killer in that file.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Spoil one rule at a time, and list the mutants that no ruling case notices."""
    try:
        known = Killers(killers)
        mutants = sample([each for each in all_mutants(module or ()) if not line or each.line in line], size, seed)
        mutants = [each for each in mutants if not (unkilled and known.knows(each))]
        if not mutants:
            raise InputError("there is nothing to mutate there")
        tally = run(
            mutants,
            load_cases(cases) if cases else [*load_cases(), *vocabulary_cases()],
            workers=workers,
            seconds=seconds,
            pruning=prune,
            patience=patience,
            killers=known,
            progress=_progress,
        )
    except (InputError, RuleError) as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(2 if isinstance(error, InputError) else 4) from None
    _progress("")
    for name in tally.failing_cases:
        print(f"warning: left out, since it fails on the rules as they are: {name}", file=sys.stderr)
    print(_json(tally) if as_json else _text(tally))
    raise typer.Exit(int(tally.score() < min_kill))


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{line}", end="", file=sys.stderr, flush=True)


def _text(tally: Tally) -> str:
    count = {fate: len(tally.having(fate)) for fate in Fate}
    lines = [
        f"{each.file}:{each.line}: {each.change}" + "  (no case reaches it)" * (tally.fates[each] is Fate.unreached)
        for each in tally.survivors
    ]
    return "\n".join(
        [
            *lines,
            f"killed {count[Fate.killed]} of {count[Fate.killed] + len(lines)}: {tally.score():.1%}",
            f"with the {count[Fate.equivalent]} proved equivalent: {tally.score(counting_equivalents=True):.1%}",
            f"not counted, since they do not ground: {count[Fate.ungroundable]}",
        ]
    )


def _json(tally: Tally) -> str:
    mutants = [
        {"file": each.file, "line": each.line, "kind": each.kind, "change": each.change, "fate": tally.fates[each]}
        for each in tally.having(*Fate)
    ]
    scores = {"score": tally.score(), "score_with_equivalents": tally.score(counting_equivalents=True)}
    return json.dumps({**scores, "mutants": mutants}, indent=2)


if __name__ == "__main__":
    typer.run(mutate)
