"""The predicates that rules may read and say, each with an example. The YAML files beside this one list them."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from validator.files.documents import load_document
from validator.files.writing import dump_yaml

PARTS = ("kernel", "eu", "hre")
_WIDTH = 120
_HEAD = """\
# Predicates

Made by `python -m tools.reference`. These are the predicates that a rule may read or say, and a test runs every
example. [Writing rules](writing-rules.md) explains how they fit together. Each declared fact is a predicate too: see
[Europa Universalis](reference-eu.md#facts-in-rules) and [Holy Roman Empire](reference-hre.md#facts-in-rules).

`C` is a clause and `E` an event, which Markdown writes `this` and `this_event`. A `Reason`, `Task`, `What` or
`Question` is a term with a wording under `says`, or `summary(this)` for the clause's own sentence."""


def part(name: str) -> Any:
    return load_document(Path(__file__).with_name(f"{name}.yaml")).data


def orders(source: Any, entry: Any) -> list[Any]:
    return list(entry.get("play", [f"Event {source['event']}"]))


def _paragraph(text: str) -> Iterator[str]:
    yield from ("", textwrap.fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False))


def _fence(language: str, text: str) -> Iterator[str]:
    yield from ("", f"```{language}", text.strip(), "```")


def _entry(source: Any, entry: Any) -> Iterator[str]:
    yield from ("", "#### " + ", ".join(f"`{form}`" for form in entry["is"].split("; ")), *_paragraph(entry["means"]))
    yield from _fence("yaml", entry["declare"]) if "declare" in entry else ()
    steps = " / ".join(str(each).replace("'", "") for each in orders(source, entry))
    yield from _fence(
        "prolog", f"{entry['rule'].strip()}\n% {entry.get('ask', 'check')}: {steps}\n% => {entry['gives']}"
    )


def _lines() -> Iterator[str]:
    yield _HEAD
    for source in map(part, PARTS):
        yield from ("", f"## {source['title']}", *_paragraph(source["intro"]))
        if not source.get("hidden"):
            yield from (*_fence("yaml", source["setting"]), *_paragraph("They start from this state."))
        yield from _fence("yaml", dump_yaml(source["state"]))
        for title, entries in source["groups"].items():
            yield from ("", f"### {title}", *(line for entry in entries for line in _entry(source, entry)))


def page() -> str:
    return "\n".join(_lines()) + "\n"
