"""Misspelt, doubled and shortened words. These are notes: a reader gets past them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from string import ascii_lowercase

from validator.core.spelling import fold, nearly
from validator.prose.codes import Fault, habit, quoted
from validator.prose.document import Document, Spot
from validator.prose.vocabulary import english, gazetteer, in_dictionary, is_english, names, past_tense, style

_SOUND_ALIKE = ("aei", "aou", "eo", "iy", "csz", "ck")
_DOUBLED = re.compile(
    r"\b(?:(?!that|had)([a-z]{1,20}) \1|(?:the|an) (?:the|this|these|those|its|their|an?)|a (?:the|an))"
    r"\b(?![-+])",
    re.I,
)
# A text with more strange words than this is not in English.
_MOST_STRANGE_WORDS = 3000
_SET_PHRASE = 3


def check(document: Document) -> Iterator[Fault]:
    yield from _strange_words(document)
    yield from _broken_phrases(document)
    doubled: dict[str, list[Spot]] = {}
    for spot in document.find(_DOUBLED):
        doubled.setdefault(spot.text.lower(), []).append(spot)
    for words, spots in doubled.items():
        yield habit("doubled-word", spots, f"{quoted(words)} has a word too many", "drop one", words)


def _strange_words(document: Document) -> Iterator[Fault]:
    counts = document.word_counts
    unknown = {word for word in counts if len(word) > 2 and word.isascii() and not _is_known(word)}
    strange: dict[str, list[Spot]] = {}
    # The headings of phases and cases have a check of their own.
    for block in (each for each in document.blocks if each.kind != "heading" or not each.text.isupper()):
        for spot in block.words:
            if spot.text.lower() in unknown and not re.match(r"['\u2019]t\b", spot.after(3)):
                strange.setdefault(spot.text.lower(), []).append(spot)
    in_full = {
        word[:length]: word
        for word in sorted(filter(is_english, counts), key=counts.__getitem__)
        for length in range(3, min(6, len(word) - 3))
    }
    for word, spots in islice(strange.items(), _MOST_STRANGE_WORDS):
        written = spots[0].text
        if meant := _meant(word, all(spot.text[0].isupper() for spot in spots), counts):
            mend = f"write {' or '.join(_cased(each, written) for each in meant[:2])}"
            yield habit("spelling", spots, f"{quoted(written)} looks misspelt", mend, word)
        elif (
            word in in_full
            and not written.isupper()
            and spots[0].after(1) != "-"
            and not (written.islower() and len(word) > 3 and in_dictionary(word))
        ):
            message = f"{quoted(written)} seems short for {quoted(in_full[word])}, which the text also uses"
            yield habit("abbreviation", spots, message, "keep one", word)


def _is_known(word: str) -> bool:
    return is_english(word) or fold(word) in names() or word in gazetteer()


def _cased(word: str, model: str) -> str:
    return word.upper() if model.isupper() else word.capitalize() if model.istitle() else word


def _meant(word: str, proper: bool, counts: Counter[str]) -> list[str]:
    """The word list is short, so the slip must be a typical one unless the text has the right word too."""
    if irregular := [past for verb, past in style().irregular.items() if past_tense(verb) == word]:
        return irregular
    if len(word) < 4 or (proper and len(word) < 7):
        return []
    # A long word is seldom one letter away from another by chance.
    long = len(re.sub(r"(?:ing|ed|ers?|ly|s)$", "", word)) > 6
    found: dict[str, bool] = {}
    for other, typical in _slips(word):
        if other != word and other[0] == word[0] and other in english():
            used = counts[other] > counts[word] and len(word) > 4
            if long or used or (typical and (len(word) > 4 or counts[other])):
                found[other] = found.get(other, False) or typical
    likeliest = [other for other, typical in found.items() if typical] or found
    if likeliest and word not in style().mistaken and in_dictionary(word):
        return []
    return sorted(likeliest, key=lambda other: (-len(other), -counts[other], other))


def _slips(word: str) -> Iterator[tuple[str, bool]]:
    """Each word one slip away, and whether writers tend to make that slip."""
    for index in range(len(word) + 1):
        head, tail = word[:index], word[index:]
        for letter in ascii_lowercase:
            after_vowel = head[-1:] in "aeiou" and letter in "aeiouy"
            yield (head + letter + tail, bool(tail) and (head.endswith(letter) or (after_vowel and len(word) > 4)))
            if tail:
                alike = any(letter in group and tail[0] in group for group in _SOUND_ALIKE)
                yield head + letter + tail[1:], alike and len(word) > 5
        if tail:
            yield head + tail[1:], head.endswith(tail[0])
            yield head + tail[1:2] + tail[0] + tail[2:], True


def _broken_phrases(document: Document) -> Iterator[Fault]:
    """A real word where a phrase that the text keeps using has a very like one."""
    fillers: dict[tuple[str, str, str], dict[str, list[Spot]]] = {}
    for block in document.clauses:
        words = [spot.text.lower() for spot in block.words]
        for index in range(2, len(words) - 1):
            frame = (words[index - 2], words[index - 1], words[index + 1])
            fillers.setdefault(frame, {}).setdefault(words[index], []).append(block.words[index])
    for frame, uses in fillers.items():
        usual = max(uses, key=lambda word: len(uses[word]))
        if len(uses[usual]) < _SET_PHRASE:
            continue
        for word, (spot, *more) in uses.items():
            plural = len(word) > 2 and word.removesuffix("s") == usual.removesuffix("s")
            if not more and not plural and spot.text.islower() and is_english(word) and nearly(word, [usual]):
                phrase = " ".join((*frame[:2], usual, frame[2]))
                message = f"{quoted(word)} stands where the text otherwise has {quoted(phrase)}"
                yield Fault("spelling", spot, message, f"write {usual}", uses[usual][:1])
