"""The checks. Each yields faults, in time linear in the document's size."""

from collections.abc import Iterator

from validator.prose.checks import (
    bars,
    contents,
    country_codes,
    currency,
    event_references,
    events,
    footnotes,
    labels,
    names,
    numbering,
    ranges,
    references,
    spelling,
    style,
    twins,
)
from validator.prose.citations import Link
from validator.prose.codes import Fault
from validator.prose.document import Document
from validator.prose.index import Index


def faults(document: Document, index: Index) -> Iterator[Fault]:
    yield from (each for each in followed_references(document, index) if isinstance(each, Fault))
    yield from contents.check(document, index)
    yield from numbering.check(document, index)
    for module in (country_codes, names, labels, footnotes, events, bars, ranges, currency, twins, spelling, style):
        yield from module.check(document)


def followed_references(document: Document, index: Index) -> Iterator[Fault | Link]:
    """Where each reference leads, and what is wrong with it."""
    yield from event_references.follow(document)
    yield from references.follow(document, index)
