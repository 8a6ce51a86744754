"""The checks. Each takes a document and yields faults, in time linear in the document's size."""

from collections.abc import Callable, Iterable

from validator.prose.checks import (
    bars,
    country_codes,
    currency,
    footnotes,
    labels,
    names,
    ranges,
    references,
    spelling,
    structure,
    style,
    twins,
)
from validator.prose.codes import Fault
from validator.prose.document import Document

CHECKS: tuple[Callable[[Document], Iterable[Fault]], ...] = (
    country_codes.check,
    names.check,
    labels.check,
    references.check,
    footnotes.check,
    structure.check,
    bars.check,
    ranges.check,
    currency.check,
    twins.check,
    spelling.check,
    style.check,
)
