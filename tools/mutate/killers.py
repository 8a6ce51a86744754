"""Which case killed each mutant in earlier runs. It only decides what is tried first."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

from tools.mutate.mutants import Mutant
from validator.core.errors import InputError
from validator.questions.cases.loading import LoadedCase


def label(case: LoadedCase) -> str:
    return f"{Path(case.file).name}: {case.name}"


class Killers:
    """Kept as JSON Lines, so that a run that is stopped loses nothing. A later line replaces an earlier one."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        try:
            self._labels: dict[str, str | None] = dict(map(json.loads, lines))
        except (ValueError, TypeError):
            raise InputError(f"{path}: this is not a file that --killers wrote") from None

    def knows(self, mutant: Mutant) -> bool:
        return self._labels.get(mutant.id) is not None

    def among(self, mutants: Iterable[Mutant], cases: Iterable[LoadedCase]) -> dict[Mutant, LoadedCase]:
        labelled: dict[str | None, LoadedCase] = {label(case): case for case in cases}
        return {mutant: case for mutant in mutants if (case := labelled.get(self._labels.get(mutant.id)))}

    def note(self, mutant: Mutant, killer: LoadedCase | None) -> None:
        name = label(killer) if killer else None
        if self._path and self._labels.get(mutant.id) != name:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps([mutant.id, name]) + "\n")
        self._labels[mutant.id] = name
