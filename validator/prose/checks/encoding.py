"""What has changed in a text since its clauses were encoded."""

from __future__ import annotations

from collections.abc import Iterator

from validator.prose.codes import Fault, habit
from validator.prose.document import Document
from validator.prose.fingerprints import Comparison, same_id


def differences(document: Document, source: Comparison) -> Iterator[Fault]:
    paired = set(source.pairs.values())
    for added in document.clauses:
        if added not in paired:
            message = "this clause is not encoded, so rulings ignore it"
            mend = "encode it, then record the fingerprints again"
            yield Fault("clause-added", added.opening, message, mend)
    present = {_section(clause) for clause in source.pairs}
    above = document.blocks[0]
    absent = 0
    for clause in source.encoded:
        block = source.pairs.get(clause)
        if block is None and not source.whole and _section(clause) not in present:
            absent += 1
        elif block is None:
            message = f"{clause} is encoded, but is no longer in the text; it stood below this clause"
            mend = "restore it, or remove it from the encoding"
            yield Fault("clause-dropped", above.opening, message, mend, subject=clause, clause=clause)
        elif source.reworded(clause):
            message = f"this clause was reworded since it was encoded as {clause}; rulings follow the older wording"
            mend = "check the encoding, then record the fingerprints again"
            yield Fault("clause-reworded", block.opening, message, mend, clause=clause)
        elif not same_id(clause, block):
            message = f"{block.id} is encoded, and cited in rulings, as {clause}"
            yield Fault("clause-moved", block.opening, message, subject=clause, clause=clause)
        above = block or above
    if absent:
        message = f"this is part of an encoded text: {absent} clauses of other events or tables were not compared"
        yield habit("partial-text", [document.blocks[0].opening], message, None, source.game)


def _section(clause: str) -> tuple[str, ...]:
    """The event or table."""
    return tuple(clause.split(".")[:2])
