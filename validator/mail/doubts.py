"""Why a sentence may be no order, or not quite that one, though each of its clauses is understood."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from validator.mail import english
from validator.mail.asides import Aside
from validator.mail.completing import Scene
from validator.mail.match import Match
from validator.mail.mentions import NUMBER
from validator.mail.senses import Clause
from validator.mail.sentence import Sentence

_DEFINITE = english.ARTICLES - {"a", "an"}


def doubts_of(
    sentence: Sentence, places: range, clauses: Sequence[Clause], asides: Sequence[range], scene: Scene
) -> Iterator[str]:
    orders = [each for each in clauses if not each.is_denial]
    if sentence.text_at(0) in english.SPEAKER_AS_OBJECT and sentence.text_at(2) not in english.SPEAKER:
        yield "it may be said in scorn"  # `Me, declare war!`
    rolled = [
        step["event"] for each in orders for steps in each.meaning.readings[:1] for step in steps if "do" not in step
    ]
    if len(set(rolled)) < len(rolled):
        yield "it tells of one event twice"
    once = [each.match.frame for each in orders if "once" in each.match.frame.parlance.traits]
    if len(set(once)) < len(once) and scene.setting.speaker:
        yield "it gives one order twice"
    if any(each.is_denial and any(each.match.frame.slots[name].die for name in each.match.slots) for each in clauses):
        yield "it is not clear what is denied"
    for one, other in pairwise(each.match for each in orders):
        is_shared = one.frame is other.frame and one.keywords == other.keywords
        if is_shared and other.slots.keys() - one.slots.keys() - {one.frame.subject}:
            yield "its last words may hold for all of it"  # `2 reiters and a gun for Munich`
        maps = {slot.keys.name for slot in one.frame.slots.values() if slot.keys and slot.name not in one.slots}
        is_a_list = other.frame is not one.frame and sentence.words[sentence.opening(other.places)].kind == "number"
        if is_a_list and any(each.type in maps for _, each in other.filled):
            yield "it may be one order, or two"  # `Spoils: Manila and 3 fleet levels in the Caribbean`
    for clause in orders:
        match = clause.match
        others = {at for each in clauses if each is not clause for at in each.match.places}
        yield from _of_its_words(sentence, places, match, others, scene)
        is_after_a_denial = any(each.is_denial and each.match.places.start < match.places.start for each in clauses)
        is_joined = sentence.text_at(match.places.start) in ("and", "or", "nor", ",")
        if is_after_a_denial and is_joined and match.frame.subject not in match.slots:
            yield "the negation may cover this too"
        if rolled and match.frame.verb != "event" and not match.frame.events and match.frame.action:
            yield "it may only tell the event's story"
        if left := _left_out(sentence, places, match, clauses):
            yield f"not understood: {sentence.quoted(left)}"
    for part in asides:
        if Aside(sentence, part, [each.match for each in orders], scene.setting).matters:
            yield f"not understood: {sentence.said(part)!r}"


def _of_its_words(sentence: Sentence, places: range, match: Match, others: set[int], scene: Scene) -> Iterator[str]:
    """`others` are the places of the sentence's other clauses."""
    frame, words = match.frame, sentence.words
    doubtful = [
        at for at in sentence.stated(places) if words[at].stem in frame.doubts and at not in match.used | others
    ]
    # `the remaining 50`
    doubtful = [
        at for at in doubtful if not (sentence.text_at(at - 1) == "the" and sentence.text_at(at + 1).isdecimal())
    ]
    if doubtful:
        yield f"with {sentence.quoted(doubtful)} it may be no such step"
    nouns = (at for at in match.keywords if words[at].stem in frame.new and at not in sentence.named)
    has_its_verb = any(words[at].stem == english.stem(frame.verb.split("_")[0]) for at in match.keywords)
    if any(sentence.text_at(at - 1) in _DEFINITE for at in nouns) and not has_its_verb:
        yield "it may speak of one that is under way"
    if scene.setting.speaker and any(words[at].text == "your" and at + 1 in match.used for at in match.places):
        yield "it may be advice to another player"
    if scene.setting.speaker and _is_past(sentence, match):
        yield "it may tell of what was done before"


def _is_past(sentence: Sentence, match: Match) -> bool:
    """`I raised my DTI`, but not `toll paid`."""
    if not match.keywords or "report" in match.frame.parlance.traits:
        return False
    words = sentence.words
    subjects = match.slots.get(match.frame.subject or "", ())
    verbs = (at for at in match.places if words[at].stem in match.frame.phrased and at not in match.filled_places)
    for at in (at for at in verbs if words[at].is_past and not match.negators):
        lead = {each.text for each in words[max(at - 2, 0) : at]}
        if (
            lead & {"was", "were", "had"}
            or at - 1 in match.colour
            or any(0 <= at - each.end <= 1 and "is" not in lead for each in subjects)
        ):
            return True
    return any(words[at].text in ("did", "was", "were", "went") for at in match.places)


def _left_out(sentence: Sentence, places: range, match: Match, clauses: Sequence[Clause]) -> list[int]:
    """Values for a slot that is left empty, even in a reason: `Devolution again, which is used up`."""
    frame = match.frame
    used = {at for each in clauses for at in each.match.used}
    spoken = {at for each in clauses for at in each.match.places if not _is_idle(sentence, places, at)}
    empty = [
        slot for slot in frame.slots.values() if slot.name not in match.slots and slot.name not in frame.parlance.spare
    ]
    values = frozenset().union(*(said for slot in empty for said in frame.values.get(slot.name, {}).values()))
    found = [at for at in sentence.having(places, values - english.stems("offer")) if at not in spoken]
    if frame.verb == "event":  # `Colbert, which France has accepted`
        found += (at for at in sentence.having(places, english.SYNONYMS["accept"]) if at not in spoken)
    drawn = {slot.type.name for slot in empty if slot.die and slot.type.kind == "name"}
    names = (each for each in sentence.within(places) if each.is_firm and each.type in drawn - {NUMBER})
    mapped = {slot.keys.name for slot in empty if slot.keys and slot.keys.kind == "name"}
    handed = (
        each.start for each in sentence.mentions if each.is_firm and each.type in mapped and each.start not in places
    )
    if sentence.having(range(len(sentence.words)), english.SYNONYMS["give"] | english.SYNONYMS["lose"]):
        found += handed  # `If Spain hands over Artois, I make peace`
    return [*found, *(each.start for each in names if each.start not in used)]


def _is_idle(sentence: Sentence, places: range, at: int) -> bool:
    return any(at in part and sentence.is_idle(part) for part in sentence.parts(places))
