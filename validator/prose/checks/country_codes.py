"""Country codes that are unknown, or nearly a known one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from validator.prose.citations import ROMAN
from validator.prose.codes import Fault
from validator.prose.document import Document, Spot
from validator.prose.similarity import Neighbours, fold
from validator.prose.vocabulary import gazetteer, is_english, names, style

_CAPITALS = re.compile(r"(?<!\w)[A-Z]{2,4}(?=s?(?!\w))")
_WORD_BEFORE = re.compile(r"\b([A-Z]{2,})[ -]$")
_WORD_AFTER = re.compile(r"[ -]([A-Z]{2,})\b")
_DEFINED = re.compile(r"[a-z] \(([A-Z]{2,4})s?\)|\b([A-Z]{2,4}) ?= ?[A-Za-z]")
_DETERMINER = re.compile(r"\b(?:the|an?|this|so|too) $", re.I)
_PLACE_WORD = re.compile(r"\b(?:areas?|provinces?(?: of)?|(?:city|port|island) of) $", re.I)
_PLACE_BESIDE = re.compile(r"\b[A-Z]{5,}(?:,| and| or| and/or) \0|\0(?:,| and| or| and/or) [A-Z]{5,}\b")
# A code used this often is the text's own, unless it is near a far commoner one.
_ESTABLISHED = 3


@cache
def known_codes() -> frozenset[str]:
    countries = (each.spelling for each in names().values() if each.kind in style().kinds["country"])
    return frozenset(code for code in countries if len(code) == 3 and code.isupper())


def check(document: Document) -> Iterator[Fault]:
    listed = {*known_codes(), *style().codes, *style().abbreviations}
    listed |= {found[1] or found[2] for block in document.blocks for found in _DEFINED.finditer(block.text)}
    spots = [
        spot
        for block in document.blocks
        if block.kind in ("clause", "prose")
        for spot in block.find(_CAPITALS)
        if not _in_longer_name(spot, listed)
    ]
    counts = Counter(spot.text for spot in spots)
    own = {
        code
        for code, count in counts.items()
        if len(code) == 3 and code not in style().abbreviations and not _is_other_word(code)
        if code in listed or (count >= _ESTABLISHED and not is_english(code))
    }
    if not own and not document.events:
        return
    codes = own | known_codes()
    neighbours = Neighbours(sorted(codes))
    for spot in spots:
        word = spot.text
        if word in listed or _is_other_word(word):
            continue
        near = [code for code in neighbours.of(word) if counts[word] < _ESTABLISHED or 4 * counts[word] <= counts[code]]
        near.sort(key=lambda code: (sorted(code) != sorted(word), -counts[code]))
        if near and _may_be_slip(spot, near[0]):
            yield Fault(
                "misspelt-code",
                spot,
                f"{word} is not a country code, but is nearly {near[0]}",
                f"write {near[0]}",
            )
        elif len(word) == 3 and counts[word] < _ESTABLISHED and not is_english(word) and not _is_place(spot):
            yield from _unknown(spot, counts[word])


def _is_other_word(word: str) -> bool:
    known = fold(word) in gazetteer() or (fold(word) in names() and word not in known_codes())
    return known or re.fullmatch(ROMAN, word) is not None


def _in_longer_name(spot: Spot, listed: set[str]) -> bool:
    beside = (_WORD_BEFORE.search(spot.before(30)), _WORD_AFTER.match(spot.after(30)))
    return spot.text not in listed and any(found and found[1] not in listed for found in beside)


def _is_place(spot: Spot) -> bool:
    return bool(_PLACE_WORD.search(spot.before(20)) or _PLACE_BESIDE.search(f"{spot.before(30)}\0{spot.after(30)}"))


def _may_be_slip(spot: Spot, code: str) -> bool:
    """A word in capitals may be stressed (the END) or a place (in the area TURA)."""
    if len(spot.text) > 3 and _is_place(spot):
        return False
    if is_english(spot.text):
        return not _DETERMINER.search(spot.before(6)) and (len(spot.text) == 3 or code in spot.text)
    return True


def _unknown(spot: Spot, count: int) -> Iterator[Fault]:
    word = spot.text
    begun = {
        each.name
        for key, each in names().items()
        if each.kind in style().kinds["country"] and key.startswith(word.lower())
    }
    # Another language's code tends to share two letters with ours.
    likely = begun & known_codes() or {code for code in known_codes() if word[:2] in code or word[1:] in code}
    message = f"{word} is not a known country code, and the text uses it only {'once' if count == 1 else 'twice'}"
    mend = f"write {' or '.join(sorted(likely))}" if likely else "use the country's usual code or name"
    yield Fault("unknown-code", spot, message, mend)
