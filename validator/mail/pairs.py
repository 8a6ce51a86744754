"""The entries of a slot that is a map: `2 infantry`, `3 levels in the Caribbean`, `Spain cedes Artois`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from validator.mail.english import CONJUNCTIONS, PREPOSITIONS, SYNONYMS, stems
from validator.mail.lexicon import Frame
from validator.mail.mentions import NUMBER, Mention
from validator.mail.sentence import Sentence
from validator.rulebook.declarations import Slot

PAIR = "pair"  # in place of a type
_GIVING, _GETTING = SYNONYMS["give"] | SYNONYMS["lose"], SYNONYMS["take"] | stems("receive gain")


class Party(NamedTuple):
    """The receiver of something that is handed over, where the words only say who gives or takes it."""

    name: str | None  # None: the subject of the order
    gives: bool


def pairs(sentence: Sentence, frame: Frame, mentions: Sequence[Mention], actor: str) -> tuple[list[Mention], set[int]]:
    """The entries, and the places of the names outside them that they use up."""
    found: list[Mention] = []
    spent: set[int] = set()
    for slot in frame.slots.values():
        for key in (each for each in mentions if slot.keys and each.type == slot.keys.name and each.form != "pronoun"):
            if slot.type.kind == "number":
                found += _counted(sentence, frame, slot, key, mentions)
            elif slot.type.name == actor:
                party, named = _receiver(sentence, key, [each for each in mentions if each.type == actor])
                found.append(replace(key, type=PAIR, value=(key.value, party), slot=slot.name))
                spent.update(at for each in named for at in each.places)
    return found, spent


def _counted(
    sentence: Sentence, frame: Frame, slot: Slot, key: Mention, mentions: Sequence[Mention]
) -> Iterator[Mention]:
    def is_plain(at: int) -> bool:
        word = sentence.words[at]
        is_joint = word.kind == "mark" or word.text in CONJUNCTIONS or word.kind == "number"
        return not is_joint and (word.stem in frame.known or word.text == "x" or sentence.is_filler(at))

    entry = replace(key, type=PAIR, slot=slot.name)
    prices = frozenset().union(*(frame.after[name] for name, each in frame.slots.items() if not each.keys))
    numbers = [each for each in mentions if each.type == NUMBER and each.value >= 0 and each.measure not in prices]
    counted = False
    for number in numbers:
        if (
            number.end <= key.start
            and all(map(is_plain, range(number.end, key.start)))
            and _counts(sentence, number, key)
        ):
            counted = True
            yield replace(entry, start=number.start, value=(key.value, number.value), preposition=number.preposition)
        elif number.start == key.end + 1 and sentence.text_at(key.end) in ("x", ":") and not counted:
            counted = True
            yield replace(entry, end=number.end, value=(key.value, number.value))
    if not counted:
        yield replace(entry, value=(key.value, 1), doubt=f"it does not say how many {sentence.source(key.places)}")


def _counts(sentence: Sentence, number: Mention, key: Mention) -> bool:
    """`3 of my reiters` and `3 levels in the Baltic`, but not `3 on a new leader`."""
    first = sentence.text_at(number.end)
    is_measured = key.type not in sentence.lexicon.counted
    between = {sentence.text_at(at) for at in range(number.end, key.start)}
    return is_measured or (first not in PREPOSITIONS - {"of"} and between.isdisjoint(("them", "a", "an")))


def _receiver(sentence: Sentence, key: Mention, actors: Sequence[Mention]) -> tuple[Party | None, list[Mention]]:
    """Who gets it, and the mentions that say so."""
    alike = {at for each in sentence.mentions if each.type == key.type for at in each.places}

    def is_listed(at: int) -> bool:
        return at in alike or sentence.text_at(at) in (*CONJUNCTIONS, "the")

    end = next((at for at in range(key.end, len(sentence.words)) if not is_listed(at)), key.end)
    start = next((at for at in range(key.start - 1, -1, -1) if not is_listed(at)), -1)
    receivers = [each for each in actors if each.preposition == "to" and end < each.start <= end + 3][:1]
    if sentence.text_at(end) in ("becomes", "become", "is", "are"):  # `Crete becomes Turkish`
        receivers = receivers or [each for each in actors if each.form == "adjective" and each.start == end + 1][:1]
    if indirect := [each for each in actors if each.end == start + 1][:1]:  # `give me Crete`
        start = indirect[0].start - 1
    verb = sentence.words[start].stem if start >= 0 else ""
    if verb not in _GIVING | _GETTING:
        return (Party(receivers[0].value, gives=False) if receivers else None), receivers
    subject = [each for each in actors if each.end == start][:1]
    if receivers := receivers or indirect:
        return Party(receivers[0].value, gives=False), [*receivers, *subject]
    return Party(subject[0].value if subject else None, gives=verb in _GIVING), subject
