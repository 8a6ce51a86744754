"""The condition of an order: where it stands in a sentence, and what it waits for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from validator.mail import english
from validator.mail.completing import Meaning, Scene, checked, meaning_of, slots_of, stated_fact
from validator.mail.lexicon import VALUE
from validator.mail.match import LOOSE, MARGIN, MISSING, Match
from validator.mail.matching import matches
from validator.mail.prospects import verb_of
from validator.mail.results import Condition, Steps
from validator.mail.sentence import Sentence
from validator.mail.words import BREAKS
from validator.state.values import BadValueError, read_value, write_value

_MOST_CUTS = 5
_UNDERSTANDING = english.stems("read understand remember recall correct correctly mistaken mail")


class Cut(NamedTuple):
    condition: range  # with the word that opens it
    order: range
    is_faint: bool = False  # nothing but a verb suggests it


class Awaited(NamedTuple):
    condition: Condition
    steps: Steps = ()  # to suppose, while the order is read
    is_vague: bool = False  # it names nothing of the game, and may be mere politeness: `if I may`


def marker(sentence: Sentence, places: range) -> int | None:
    """The place of the word that opens a condition."""
    for part in sentence.parts(places):
        for at in part:
            text, rest = sentence.text_at(at), range(at + 1, part.stop)
            if text not in english.CONDITIONS or at in sentence.named:
                continue
            is_modal = (
                text == "should"
                and at != sentence.opening(part)
                and not any(each.start == at + 1 for each in sentence.mentions)
            )
            is_manner = text in ("after", "once") and sentence.is_idle(rest)  # `after long thought`
            is_manner |= text == "after" and sentence.text_at(at + 1) in ("much", "long", "some", "careful")
            is_manner |= text == "after" and sentence.text_at(at + 1) in english.SPEAKER_AS_OBJECT
            is_manner |= text == "once" and sentence.text_at(at + 1) in english.PREPOSITIONS
            is_manner |= (
                text == "after"
                and sentence.text_at(at + 1) in ("it", "him")
                and sentence.text_at(at + 2) in (*english.ARTICLES, ",")
            )
            if not is_modal and not is_manner:
                return at
    return None


def cuts(sentence: Sentence, places: range, at: int) -> Iterator[Cut]:
    """The ways to part the condition from its order, the likeliest first."""
    lead = range(places.start, at)
    is_labelled = at > 1 and sentence.is_label(lead[:-1])  # `Peace: if ...`
    if not is_labelled and (not all(map(sentence.is_filler, lead)) or _has_subject(sentence, lead)):
        yield Cut(range(at, places.stop), range(places.start, at))
        return
    later = range(at + 2, places.stop)
    marks = [each for each in later if sentence.text_at(each) in (BREAKS | {"then"}) - {"(", ")"}]
    marks = [each for each in marks if not all(map(sentence.is_filler, range(each, places.stop)))]
    free = [each for each in later if sentence.text_at(each - 1) not in (*english.SEQUELS, *english.PREPOSITIONS)]
    subjects = [
        each for each in free if sentence.text_at(each) in (*english.SPEAKER, "they", "he", "she", "you", "there")
    ]
    verbs = [each for each in free[1:] if sentence.words[each].stem in sentence.lexicon.verbs]
    for cut in list(dict.fromkeys((*marks, *subjects) if marks else (*subjects, *verbs)))[:_MOST_CUTS]:
        yield Cut(range(at, cut), range(cut, places.stop), is_faint=not marks and cut not in subjects)
    if not marks and not subjects:
        yield Cut(range(at, places.stop), range(places.stop, places.stop))


def _has_subject(sentence: Sentence, places: range) -> bool:
    return any(sentence.text_at(at) in english.SPEAKER for at in places)


def awaited(sentence: Sentence, places: range, scene: Scene) -> Awaited:
    """Unless every word is explained, the condition is left as text for the game master."""
    end = next(at for at in reversed(places) if sentence.text_at(at) not in BREAKS or at == places.start) + 1
    plain = Condition(text=sentence.source(range(places.start, end)))
    opener, said = sentence.text_at(places.start), range(places.start + 1, end)
    is_about_someone = any(at in sentence.named or sentence.text_at(at) in english.THIRD_PARTIES for at in said)
    is_about_the_game = (
        is_about_someone
        or any(map(sentence.is_a_person, said))
        or sentence.having(said, sentence.lexicon.known - sentence.lexicon.common)
    )
    is_courtesy = sentence.text_at(said.start) == "you" or sentence.having(said, _UNDERSTANDING)
    if not is_about_the_game or (is_courtesy and not is_about_someone):
        return Awaited(plain, is_vague=True)
    if opener in ("until", "till") or not said or any(map(sentence.is_idle, sentence.parts(said))):
        return Awaited(plain)
    scene = replace(scene, subject=None)
    frames = (*sentence.lexicon.frames, *sentence.lexicon.fact_frames)
    found: list[tuple[float, Awaited]] = []
    for match in matches(sentence, said, frames, scene.setting):
        if not match.strange and len(match.negators) < 2 and all(at in said for at in match.keywords):
            negated = bool(match.negators) != (opener == "unless")
            if each := _awaited(match, sentence, scene, plain.model_copy(update={"negated": negated})):
                is_a_report = bool(match.frame.action and not match.frame.subject)  # of what a player's step tells too
                found.append((match.cost - MISSING * len(match.missing) / 2 + LOOSE * is_a_report, each))
    least = min((cost for cost, _ in found), default=0)
    best = [each for cost, each in found if cost < least + MARGIN]
    return best[0] if best and all(each.condition == best[0].condition for each in best) else Awaited(plain)


def with_its_terms(meaning: Meaning, sentence: Sentence, condition: range, scene: Scene) -> Meaning:
    """`If Spain hands over Artois, I make peace`: the first guess is that the sender gets what the condition names."""
    step = meaning.readings[0][0] if meaning.readings else {}
    slots = scene.position.rulebook.actions[verb_of(step)].slots.values() if "by" in step else ()
    for slot in (
        each for each in slots if each.keys and each.type.name == scene.setting.actor and each.name not in step
    ):
        named = [
            each.value
            for each in sentence.within(condition)
            if each.is_firm and slot.keys and each.type == slot.keys.name
        ]
        if named and (fuller := checked({**step, slot.name: dict.fromkeys(named, step["by"])}, scene.position)[0]):
            return Meaning(((fuller,),), meaning.doubts) | meaning
    return meaning


def _awaited(match: Match, sentence: Sentence, scene: Scene, plain: Condition) -> Awaited | None:
    frame, said = match.frame, slots_of(match, sentence, scene)
    if len(said) > 1 or any(each.doubt for _, each in match.filled):
        return None
    slots = {name: value for name, value in said[0].items() if name in match.slots}
    if frame.fact:
        path = stated_fact(match, slots, scene.position)
        return Awaited(plain.model_copy(update={"fact": path, "value": slots[VALUE]})) if path else None
    if match.tier == "if_open" and not scene.prospects.in_play(frame.verb):
        return None
    meaning = meaning_of(match, sentence, scene)
    whole = meaning.readings[0] if meaning.readings and (meaning.is_sure or not match.missing) else ()
    if match.tier == "if_open" and not (whole and scene.prospects.stands(whole[0])):
        return None
    assert frame.action
    step = {"do": frame.verb}
    try:
        for name, value in slots.items():
            slot = frame.action.slots.get(name)
            if slot is None or slot.keys or value is None:
                return None
            is_plain = slot.shape == "one" and slot.type.kind != "name"
            step[name] = (
                write_value(read_value(value, slot.type, scene.position), slot.type, scene.position)
                if is_plain
                else value
            )
    except BadValueError:
        return None
    return Awaited(plain.model_copy(update={"step": step}), () if plain.negated else whole)
