"""Every kind of finding, and how much it matters. docs/lint.md explains each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from validator.prose.document import Spot

Severity = Literal["error", "warning", "note"]

SEVERITIES: dict[str, Severity] = {
    # Names
    "misspelt-code": "error",
    "unknown-code": "warning",
    "misspelt-name": "error",
    "two-spellings": "warning",
    "missing-comma": "error",
    "name-variant": "note",
    "unlisted-row": "note",
    # References
    "broken-reference": "error",
    "title-mismatch": "error",
    "doubtful-title": "warning",
    "contents-mismatch": "error",
    "stale-reference": "error",
    "missing-footnote": "warning",
    "unused-footnote": "note",
    "unexplained-mark": "note",
    "outside-reference": "note",
    "unknown-period": "note",
    # Structure
    "largely-unread": "warning",
    "unread-lines": "note",
    "skipped-number": "error",
    "repeated-number": "error",
    "missing-number": "warning",
    "misspelt-heading": "error",
    "unknown-phase": "warning",
    "phase-order": "error",
    "empty-section": "warning",
    "occurrence-count": "warning",
    "no-outcome": "warning",
    "inverted-condition": "error",
    "partial-outcome": "note",
    "outlasts-event": "note",
    # Numbers
    "range-overlap": "error",
    "range-gap": "warning",
    "range-reversed": "error",
    "range-exceeds-die": "error",
    "wrong-die": "error",
    "range-uncovered": "warning",
    "repeated-row": "warning",
    "mixed-currency": "error",
    "unnamed-die": "note",
    # Twins
    "twin": "note",
    "no-twin": "note",
    # Spelling and style
    "spelling": "note",
    "doubled-word": "note",
    "abbreviation": "note",
    "term-variant": "note",
    "punctuation": "note",
    "markup": "note",
    # Text against encoding
    "clause-added": "warning",
    "clause-dropped": "warning",
    "clause-reworded": "warning",
    "clause-moved": "note",
    "partial-text": "note",
}


@dataclass(frozen=True)
class Fault:
    """A finding as a check states it."""

    code: str
    spot: Spot
    message: str
    suggestion: str | None = None
    others: Sequence[Spot] = ()
    # Set where the fault is a habit of the whole text, so that its id does not hang on one clause.
    subject: str | None = None
    clause: str | None = None
    repeats: Sequence[Spot] = ()  # where the same flaw shows again


def habit(code: str, spots: Sequence[Spot], message: str, suggestion: str | None, subject: str) -> Fault:
    """One finding for all the places of one thing."""
    return Fault(code, spots[0], message, suggestion, spots[1:], subject)


def gathered(faults: Iterable[Fault]) -> list[Fault]:
    """One flaw is one finding: faults that say the same become the first of them, which lists the others."""
    alike: dict[tuple[str, str], list[Fault]] = {}
    for fault in faults:
        alike.setdefault((fault.code, fault.message), []).append(fault)
    return [replace(first, repeats=[each.spot for each in rest]) for first, *rest in alike.values()]


def quoted(text: str, longest: int = 70) -> str:
    text = text.replace("\t", " | ")
    return f"'{text}'" if len(text) <= longest else f"'{text[: longest - 3].rstrip()}...'"


def listed(items: Sequence[str], most: int = 8) -> str:
    if len(items) > most:
        return f"{', '.join(items[:most])} and {len(items) - most} more"
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
