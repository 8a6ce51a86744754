"""The ways in which a stretch of a sentence can fill a frame, each with what it leaves unexplained."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from validator.mail.english import CONJUNCTIONS
from validator.mail.leftovers import Leftovers
from validator.mail.lexicon import Frame, Phrase
from validator.mail.match import LOOSE, Match, Setting
from validator.mail.mentions import NUMBER
from validator.mail.roles import Roles
from validator.mail.sentence import Sentence
from validator.mail.stretch import Stretch

_BEAM = 24


def matches(sentence: Sentence, places: range, frames: Sequence[Frame], setting: Setting) -> Iterator[Match]:
    """Every good way to read the stretch by one of the frames' phrases."""
    active = _active_places(sentence, places)
    present = {sentence.words[at].stem for at in active}
    # In `raise DTI and FTI`, one verb serves both.
    is_joined = (
        sentence.text_at(places.start) in (*CONJUNCTIONS, "or", "nor", "but") or sentence.text_at(places.stop) == "and"
    )
    lent = [at for at in sentence.stated(range(len(sentence.words))) if at not in places] if is_joined else []
    # In `if the Asiento comes to me, I accept it`, the pronoun stands for a noun.
    meant = list(range(places.start)) if _leaves_out_its_object(sentence, active) else []
    # In `2 levels in the Baltic and 1 in the Caribbean`, all the words of the first serve the second.
    opening, before = sentence.opening(places), list(range(places.start))
    is_gapped = is_joined and any(m.start == opening for m in sentence.mentions if m.is_firm or m.type == NUMBER)
    for frame, phrase in ((each, phrase) for each in frames for phrase in each.phrases):
        is_whole = all(group & present for group in phrase.groups[1:])
        is_a_pair = len(phrase.groups) == 2 and phrase.tier == "plain" and not phrase.slots
        is_meant = bool(meant) and is_a_pair and bool(phrase.groups[0] & present)
        if is_whole or is_meant:
            keywords = (
                _keywords(sentence, phrase, active, lent)
                if is_whole
                else _keywords(sentence, phrase, [*active, *meant], [])
            )
        else:
            keywords = _keywords(sentence, phrase, before, []) if is_gapped else None
        if keywords is not None:
            found = _fillings(Stretch(sentence, Match(frame, phrase.tier, places, keywords), active, setting), phrase)
            yield from (m for m in found if is_whole or is_meant or (len(m.slots) > 1 and not (m.strange or m.missing)))


def _leaves_out_its_object(sentence: Sentence, active: Sequence[int]) -> bool:
    """`I accept it`, `so remove him`, `and is dismissed`."""
    said = [sentence.text_at(at) for at in active]
    return (
        any(each in ("it", "him", "he") for each in said)
        or said[:2] == ["and", "is"]
        or said[-2:] in (["i", "decline"], ["we", "decline"])
    )


def hints(sentence: Sentence, places: range, frame: Frame, setting: Setting) -> list[Match]:
    """The ways to fill the frame's slots, whether or not one of its phrases is there."""
    active = _active_places(sentence, places)
    keywords = tuple(at for at in active if sentence.words[at].stem in frame.phrased and at not in sentence.named)
    return _fillings(Stretch(sentence, Match(frame, "hint", places, keywords), active, setting), Phrase((), (), "hint"))


def _active_places(sentence: Sentence, places: range) -> list[int]:
    return [at for part in sentence.parts(places) if not sentence.is_idle(part) for at in part] or sentence.stated(
        places
    )


def _keywords(sentence: Sentence, phrase: Phrase, active: list[int], lent: list[int]) -> tuple[int, ...] | None:
    found: list[int] = []
    for number, group in enumerate(phrase.groups):
        fitting = [at for at in active if sentence.words[at].stem in group and at not in found]
        if not fitting and not number and (phrase.slots or len(phrase.groups) > 1):
            fitting = sorted(
                (at for at in lent if sentence.words[at].stem in group), key=lambda at: abs(at - min(active, default=0))
            )
        if not fitting:
            return None
        found.append(min(fitting, key=lambda at: at in sentence.named))
    return tuple(found)


def _fillings(stretch: Stretch, phrase: Phrase) -> list[Match]:
    """Goes through the words from left to right. Each is part of a slot's value, or is passed over at a cost."""
    start, slots = stretch.start, stretch.start.frame.slots
    roles, leftovers = Roles(stretch), Leftovers(stretch)
    if not stretch.active or not all(
        any(roles.fits(m, slots[name]) for m in stretch.mentions) for name in phrase.slots
    ):
        return []
    is_borrowed = start.verb is None and bool(phrase.groups)
    reached: dict[int, list[Match]] = {start.places.start: [replace(start, cost=LOOSE * is_borrowed)]}
    for at in start.places:
        options = [(m, s) for m in stretch.mentions if m.start == at for s in slots.values() if roles.fits(m, s)]
        for match in sorted(reached.pop(at, ()), key=lambda each: each.cost)[:_BEAM]:
            reached.setdefault(at + 1, []).append(leftovers.passing(match, at))
            for mention, slot in options:
                if (cost := roles.cost(match, mention, slot)) is not None:
                    longer = replace(match, filled=(*match.filled, (slot.name, mention)), cost=match.cost + cost)
                    reached.setdefault(mention.end, []).append(longer)
    whole = [leftovers.finished(each) for each in reached[start.places.stop] if each.slots.keys() >= set(phrase.slots)]
    whole.sort(key=lambda each: each.cost)
    return [each for each in whole if each.cost < whole[0].cost + 1][:6]
