"""Orders that one mail quotes from another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from validator.state.steps import Step
from validator.turns.sources import Line, RawStep, cautioned, origin


def without_echoes(files: Sequence[Sequence[tuple[RawStep, Step]]]) -> list[list[tuple[RawStep, Step]]]:
    """Drop each quoted order that another file already gives, and say so."""
    kept = {(number, at): each for number, file in enumerate(files) for at, each in enumerate(file)}
    quoted = {place for place, (raw, _) in kept.items() if isinstance(raw[0], Line) and raw[0].quoted}
    originals: dict[str, list[tuple[int, int]]] = defaultdict(list)
    echoed = set()  # a file that quotes an order twice needs two originals
    for place in sorted(kept, key=quoted.__contains__):
        file, twins = place[0], originals[_meaning(kept[place][1])]
        free = (each for each in twins if each[0] != file and (each, file) not in echoed)
        if place in quoted and (original := next(free, None)):
            echoed.add((original, file))
            echo = origin(kept.pop(place)[0]) or "another file"
            raw_step, step = kept[original]
            kept[original] = cautioned(raw_step, f"this is quoted at {echo}, and counts once"), step
        else:
            twins.append(place)
    return [[kept[number, at] for at in range(len(file)) if (number, at) in kept] for number, file in enumerate(files)]


def _meaning(step: Step) -> str:
    return repr((step.verb, sorted(step.values.items()), step.override, step.clause, step.note))
