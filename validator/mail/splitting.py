"""Where one sentence holds two that are better read apart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from validator.mail import english
from validator.mail.asides import Aside
from validator.mail.clauses import sense_of
from validator.mail.completing import Scene
from validator.mail.conditions import marker
from validator.mail.layout import Piece
from validator.mail.prospects import verb_of
from validator.mail.senses import Sense
from validator.mail.sentence import CORRECTING, MOODS, Sentence

# Where a sentence goes on with an order that has a condition of its own.
_BRANCH = re.compile(
    r"""(?ix)(?<=\S)(?:
        ;\s+(?=(?:only\ )?if\b|unless\b|should\b) | ,\s+(?=if\b[^,]*,\s*\w)
      | [,;]?\s+(?=(?:and|but)\ (?:if|unless|should|in\ case|assuming|provided)\b)
      | [,;]\s+(?=so\ (?:if|unless|should|in\ case|assuming|provided)\b)
      | (?:[,;]|\s-)\s+(?=(?:and\ |but\ |or\ )?(?:otherwise|else|failing\ (?:that|which|this))\b)
      | \s+(?=\((?:otherwise|(?:or\ )?else|failing\ (?:that|which|this))\b[^()]*\)\W*$)
      | (?<![,;(-])(?<!and)(?<!but)(?<!or)\s+(?=otherwise\ \w|or\ else\ \w))"""
)
_JOINTS = (",", ";", "and", "then")
_BREAKS = (*_JOINTS, "-", ":", "but")  # a game master lists more loosely
_MOST_TRIED = 4


def branches(piece: Piece) -> Iterator[Piece]:
    texts = _BRANCH.split(piece.text)
    if len(texts) > 1 and not re.search(r"\w{2}", replace(piece, text=texts[0] + " x").content[:-2]):
        texts = [piece.text]
    for number, text in enumerate(texts):
        yield replace(piece, text=text, starts_line=piece.starts_line and not number)


def halves(piece: Piece, sentence: Sentence, scene: Scene) -> tuple[Piece, Piece] | None:
    """Two orders, of which the first is sure: the second may need it to be played, or be unclear by itself."""
    places = range(len(sentence.words))
    parts = sentence.parts(places) if places else []
    if len(parts) < 2 or "?" in sentence.text or marker(sentence, places) is not None:
        return None
    if sentence.having(places, MOODS | CORRECTING) or sense_of(sentence, places, scene).kind != "unclear":
        return None
    speaker = scene.setting.speaker
    marks = (range(each.start, sentence.opening(each)) for each in parts[1:])
    joints = [
        at
        for each in marks
        for at in [at for at in each if sentence.text_at(at) in (_JOINTS if speaker else _BREAKS)][:1]
    ]
    for joint in (joints[::-1] if speaker else joints)[:_MOST_TRIED]:
        first, rest = sense_of(sentence, range(joint), scene), range(joint, places.stop)
        step = first.meaning.readings[0][0] if first.kind == "order" else None
        if step is None or step.get("by") != speaker or not scene.prospects.stands(step):
            continue
        later = replace(scene, prospects=scene.prospects.after(first.meaning.readings[0]))
        second = sense_of(sentence, range(sentence.opening(rest), rest.stop), later)
        if _stands_apart(sentence, rest, first, second, scene):
            word = sentence.words[joint]
            cut = len(piece.text) - len(piece.content) + (word.end if word.kind == "mark" else word.start)
            head, tail = piece.text[:cut].strip(), piece.text[cut:].strip()
            return replace(piece, text=head), replace(piece, text=tail, starts_line=False)
    return None


def _stands_apart(sentence: Sentence, rest: range, first: Sense, second: Sense, scene: Scene) -> bool:
    frames = [each.match.frame for each in second.clauses]
    if scene.setting.speaker is None and not all(frame.events or frame.verb == "event" for frame in frames):
        return False  # it may only tell the event's story
    if second.kind == "order":
        return not any(
            "once" in each.match.frame.parlance.traits and each.match.frame in frames for each in first.clauses
        )
    if second.kind != "unclear" or not second.meaning.readings or any(map(sentence.is_negator, rest)):
        return False
    if scene.setting.speaker and sentence.opening(rest) in sentence.named:
        return False  # the list of the first may go on
    verbs = {verb_of(step) for step in first.meaning.readings[0]}
    is_joined = not {"and", ";", "then"}.isdisjoint(map(sentence.text_at, range(rest.start, sentence.opening(rest))))
    is_joined |= scene.setting.speaker is None and bool(sentence.having(rest, english.SYNONYMS["roll"]))
    aside = Aside(sentence, rest, [each.match for each in first.clauses], scene.setting)
    is_another = verbs.isdisjoint(map(verb_of, second.meaning.readings[0])) and not aside.has_a_detail
    return is_joined and is_another and not sentence.having(rest, english.WEIGHTY)
