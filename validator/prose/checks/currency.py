"""Sums of money in more than one currency."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from validator.prose.codes import Fault, quoted
from validator.prose.document import Document, Spot
from validator.prose.vocabulary import style

_AMOUNT = r"[0-9]{1,9}(?:[.,][0-9]{1,3})?"


def check(document: Document) -> Iterator[Fault]:
    currencies = {unit: name for name, units in style().currencies.items() for unit in units}
    units = "|".join(map(re.escape, sorted(currencies, key=len, reverse=True)))
    signs = "|".join(re.escape(unit) for unit in currencies if not unit.isalpha())
    pattern = re.compile(rf"(?<![\w.])(?:({_AMOUNT})( ?(?:{units}))(?![\w+%-]|\.? above)|({signs}) ?({_AMOUNT}))", re.I)
    sums = []
    for block in document.blocks:
        for found in pattern.finditer(block.text):
            spot, unit = Spot(block, *found.span()), found[2] or found[3]
            if not re.search(r"\b(?:clause|step|item|rule|case|see)s? $", spot.before(9)):  # as in "clause 2d"
                sums.append((currencies.get(unit.strip().lower(), ""), spot, found[1] or found[4], unit))
    votes = Counter(currency for currency, *_ in sums)
    heads = (word.text.lower() for table in document.tables for block in table.headings for word in block.words)
    votes.update(currencies[word] for word in heads if len(word) > 1 and word in currencies)
    if len(votes) < 2:
        return
    # In a tie, the game's own money is the one listed first.
    usual = max(style().currencies, key=lambda name: votes[name])
    model = next(((spot, unit) for currency, spot, _, unit in sums if currency == usual), None)
    for currency, spot, amount, _ in sums:
        # A game may have two kinds of money, and outside an event list pounds may be a weight.
        rare = 3 * votes[currency] <= votes[usual] or (document.tables and votes[currency] == 1 < votes[usual])
        if currency != usual and (document.period or (rare and not spot.text.endswith(("pound", "pounds", "D")))):
            unit = model[1] if model and len(model[1].strip()) == 1 else f" {usual}"
            message = f"{quoted(spot.text)} is in {currency}, but the text counts in {usual}"
            yield Fault("mixed-currency", spot, message, f"write {amount}{unit}", model[:1] if model else ())
