"""Waiver files: one finding's id, or one code, a line; whatever follows it is a remark."""

from __future__ import annotations

import re

from validator.core.errors import InputError, Problem
from validator.core.spelling import nearly
from validator.prose.codes import SEVERITIES, quoted

_ENTRY = re.compile(r"([a-z-]+)(?::[0-9a-f]{8}(?:-[0-9]+)?)?")
_MOST_PROBLEMS = 20


def parse_waivers(content: str, name: str) -> list[str]:
    waivers: list[str] = []
    problems: list[Problem] = []
    for number, line in enumerate(content.splitlines(), 1):
        words = line.partition("#")[0].strip().removeprefix("- ").split()
        if not words:
            continue
        entry = words[0].lower().strip("\"',;:")
        found = _ENTRY.fullmatch(entry)
        if found and found[1] in SEVERITIES:
            waivers.append(entry)
        elif len(problems) < _MOST_PROBLEMS:
            close = [] if not found else nearly(found[1][:40], list(SEVERITIES), 4)
            hint = f"did you mean {close[0]}?" if close else "an id looks like range-gap:1a2b3c4d"
            problems.append(Problem(f"{quoted(entry)} is not a finding's id or a code; {hint}", name, number))
    if problems:
        raise InputError(*problems)
    return list(dict.fromkeys(waivers))
