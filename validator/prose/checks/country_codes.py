"""Codes and abbreviations that stray from those which the text keeps using."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from validator.core.spelling import fold, nearly
from validator.prose.citations import ROMAN
from validator.prose.codes import Fault, gathered
from validator.prose.document import Document, Spot
from validator.prose.vocabulary import game, gazetteer, is_english, known_codes, names, style

_CAPITALS = re.compile(r"(?<!\w)[A-Z]{2,4}(?=s?(?!\w))")
_WORD_BEFORE = re.compile(r"\b([A-Z]{2,})[ -]$")
_WORD_AFTER = re.compile(r"[ -]([A-Z]{2,})\b")
_DEFINED = re.compile(r"[a-z] \(([A-Z]{2,4})s?\)|\b([A-Z]{2,4}) ?= ?[A-Za-z]")
_DETERMINER = re.compile(r"\b(?:the|an?|this|so|too) $", re.I)
_PLACE_WORD = re.compile(r"\b(?:areas?|provinces?(?: of)?|(?:city|port|island) of) $", re.I)
_PLACE_BESIDE = re.compile(r"\b[A-Z]{5,}(?:,| and| or| and/or) \0|\0(?:,| and| or| and/or) [A-Z]{5,}\b")
_COUNTED = re.compile(r"(?:\b(?:the|an?|one|two|its|their|each|per|no|any)|[0-9]) $", re.I)
# A code used this often is the text's own.
_ESTABLISHED = 3
_MOST_CODES = 500


def check(document: Document) -> list[Fault]:
    return gathered(_faults(document))


def _faults(document: Document) -> Iterator[Fault]:
    listed = {*known_codes(), *game().abbreviations}
    listed |= {found[1] or found[2] for block in document.blocks for found in _DEFINED.finditer(block.text)}
    spots = [
        spot
        for block in document.blocks
        if block.kind in ("clause", "prose")
        for spot in block.find(_CAPITALS)
        if not _in_longer_name(spot, listed)
    ]
    counts = Counter(spot.text for spot in spots)
    usual = [
        code
        for code, count in counts.most_common(_MOST_CODES)
        if len(code) > 2 and not _is_other_word(code)
        if code in known_codes() or (count >= _ESTABLISHED and not is_english(code))
    ]
    # A country goes by its bare code; a thing takes an article or a number.
    counted = Counter(spot.text for spot in spots if _is_thing(spot))
    countries = {code for code in usual if len(code) == 3 and 3 * counted[code] <= counts[code] and document.events}
    countries -= set(game().abbreviations)
    ours = document.period is not None and bool(countries & known_codes())
    candidates = sorted({*usual, *(known_codes() if ours else ())})
    for spot in spots:
        word = spot.text
        if word in listed or len(word) < 3 or counts[word] >= _ESTABLISHED or _is_other_word(word):
            continue
        swapped = [code for code in nearly(word, candidates) if code != word and sorted(code) == sorted(word)]
        near = [code for code in swapped if code in countries or (ours and code in known_codes())]
        if not counted[word]:
            near += sorted(nearly(word, countries), key=lambda code: -counts[code])
        if near and _may_be_slip(spot, near[0]) and (ours or counts[near[0]] >= _ESTABLISHED * counts[word]):
            message = f"{word} is not a country code, but is nearly {near[0]}"
            yield Fault("misspelt-code", spot, message, f"write {near[0]}")
        elif swapped and counts[word] == 1 and counts[swapped[0]] >= _ESTABLISHED and not is_english(word):
            message = f"{word} stands only here, and is {swapped[0]} with two letters swapped"
            yield Fault("misspelt-code", spot, message, f"write {swapped[0]}")
        elif ours and len(word) == 3 and not (counted[word] or is_english(word) or _is_place(spot)):
            yield from _unknown(spot, counts[word])


def _is_thing(spot: Spot) -> bool:
    return bool(_COUNTED.search(spot.before(9))) or spot.after(1) == "s"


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
