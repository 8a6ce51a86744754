"""Words that take an earlier order back, or change it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from validator.mail import english
from validator.mail.completing import Meaning, Scene, meaning_of
from validator.mail.lexicon import Lexicon
from validator.mail.match import MARGIN, Match
from validator.mail.matching import hints
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.prospects import ANSWERS, Data, verb_of
from validator.mail.results import Condition, Kind
from validator.mail.sentence import Sentence

_MAILS = english.stems("mail email message letter")
_EVERYTHING = _MAILS | english.stems("all everything")
_MOST_AMENDED = 12  # of the latest steps
_ITEMS = ("number", "item", "point", "line", "order")
_LIKEWISE = ("same", "too", "also", "ditto")
_REFERRING = english.stems(
    "previous earlier above last line item point one insteadof sent send wrote payment order about"
)


@dataclass(eq=False)
class Entry:
    """A line while the mail is read: a later one may still change it."""

    text: str
    kind: Kind
    meaning: Meaning = field(default_factory=Meaning)
    condition: Condition | None = None
    line: int = 0
    remark: str | None = None
    withdraws: list[int] = field(default_factory=list)
    earlier: int | None = None  # its place among the lines of earlier mails

    @property
    def steps(self) -> tuple[Data, ...]:
        """Its steps, or its best guess."""
        is_live = self.kind in ("order", "conditional", "unclear") and self.meaning.readings
        return self.meaning.readings[0] if is_live else ()

    def doubt(self, why: str) -> None:
        if self.kind in ("order", "conditional", "unclear"):
            self.kind, self.meaning = "unclear", self.meaning.doubting(why)


class Target(NamedTuple):
    entry: Entry
    step: Data


def targets(entries: Sequence[Entry]) -> list[Target]:
    """The steps that can still be corrected, the latest first."""
    return [Target(entry, step) for entry in entries for step in entry.steps][::-1]


def take_back(by: Entry, found: Sequence[Target], *, surely: bool = True) -> None:
    """If `by` is not sure, neither is what it may correct."""
    for entry in dict.fromkeys(each.entry for each in found):
        kept = tuple(step for step in entry.steps if Target(entry, step) not in found)
        if kept and all(step.get("by") != entry.steps[0].get("by") for step in kept):
            kept = ()  # a receipt goes with its payment
        if entry.earlier is not None:
            # An earlier mail's line can only be withdrawn whole.
            by.withdraws.append(entry.earlier)
            if kept:
                by.meaning, by.condition = Meaning((kept,)) + by.meaning, by.condition or entry.condition
                by.kind = (
                    "unclear" if "unclear" in (by.kind, entry.kind) else "conditional" if by.condition else "order"
                )
            if not surely:
                by.kind, by.meaning = "unclear", by.meaning.doubting("it may take back an order of an earlier mail")
        if not surely or by.kind == "unclear":
            entry.doubt("a later line may change it")
        elif kept and entry.earlier is None:
            entry.meaning = replace(entry.meaning, readings=(kept,))
        else:
            entry.kind = "withdrawn"


def referred_to(
    sentence: Sentence, places: range, entries: Sequence[Entry], speaker: str | None
) -> tuple[list[Target], bool]:
    """The steps that `cancel ...` or `no ...` is about, and whether that is sure."""
    live = targets(entries)
    if items := cited(sentence, places, entries):
        return [each for each in live if each.entry in items], len(items) == 1 and len(
            sentence.named & set(places)
        ) == 1
    named = [each for each in sentence.within(places) if each.is_firm and each.value != speaker]
    said = {sentence.words[at].stem for at in places if not sentence.is_filler(at)} - english.CANCELS
    is_plain = not any(
        sentence.is_foreign(at) and sentence.words[at].stem not in _REFERRING | _EVERYTHING for at in places
    )
    spoken = {sentence.words[at].stem for at in places}
    if not named and said.isdisjoint(sentence.lexicon.telling | sentence.lexicon.base_game) and is_plain:
        is_all = bool(spoken & _EVERYTHING) or any(sentence.text_at(at) == "orders" for at in places)
        if is_all:
            before = [each for each in live if each.entry.earlier is not None]
            return (before if spoken & _MAILS else live), True
        last = next((each for each in reversed(entries) if each.kind != "chatter"), None)
        is_clear = last is not None and (last.earlier is None or len(live) == 1) and len(last.steps) < 2
        return [each for each in live if each.entry is last], is_clear
    found = [each for each in live if _is_about(each.step, said, named, sentence.lexicon)]
    if not found and any(each.type == NUMBER for each in named) and spoken & _REFERRING:
        return live, False  # `ignore item 2`
    return found, len(found) == 1 and is_plain


def cited(sentence: Sentence, places: range, entries: Sequence[Entry]) -> list[Entry]:
    """The lines of a numbered list that `item 2` names."""
    numbers = (at for at in places if sentence.words[at].kind == "number" and sentence.text_at(at - 1) in _ITEMS)
    marks = [re.compile(rf"\(?{sentence.text_at(at)}[.)/]") for at in numbers]
    return [entry for entry in entries if any(mark.match(entry.text) for mark in marks)]


def _is_about(step: Data, said: set[str], named: Sequence[Mention], lexicon: Lexicon) -> bool:
    frames = lexicon.frames_of(verb_of(step))
    values = {str(each) for value in step.values() for each in members(value)}
    values |= {event for frame in frames for event in frame.events}
    spans = {(each.start, each.end) for each in named}
    is_given = all(any(str(m.value) in values for m in named if (m.start, m.end) == span) for span in spans)
    has_key = any(said & frame.keys for frame in frames)
    is_other = any(word in lexicon.keys and all(word not in frame.known for frame in frames) for word in said)
    return is_given and (has_key or bool(named)) and not (is_other and not has_key)


def members(value: object) -> list[object]:
    return [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else [value]


def amended(sentence: Sentence, places: range, entries: Sequence[Entry], scene: Scene) -> tuple[Target, Meaning] | None:
    """`make that 50`, `otherwise Bavaria`: an earlier step, with the values that the words give."""
    live = targets(entries)
    found = [(each, *_upon(each.step, sentence, places, scene)) for each in live[:_MOST_AMENDED]]
    found = [(each, match, meaning | _recounted(sentence, places, each.step)) for each, match, meaning in found]
    found = [(each, match, meaning) for each, match, meaning in found if meaning.readings]
    if not found:
        return None
    target, match, meaning = found[0]
    frame = sentence.lexicon.frames_of(verb_of(target.step))[0]
    has_key = any(sentence.words[at].stem in frame.keys for at in places)
    is_adding = any(sentence.text_at(at) in english.ADDITIONS for at in places)
    is_last = target == live[0] and (target.entry.earlier is None or len(live) == 1)
    stated = (at for part in sentence.parts(places) if not sentence.is_idle(part) for at in part)
    content = [
        at for at in stated if sentence.is_content(at) and sentence.words[at].stem not in sentence.lexicon.measures
    ]
    is_bare = match is None or match.used.issuperset(content)
    is_rivalled = not scene.regardless and any(
        verb_of(each.step) != frame.verb and other and match and other.cost <= match.cost for each, other, _ in found
    )
    is_sure = (
        (has_key or (is_last and is_bare and not is_rivalled)) and not is_adding and target.entry.kind != "unclear"
    )
    for _, _, other in found[1:] if not is_sure else ():
        meaning |= other
    return target, meaning if is_sure else meaning.doubting("it is not clear what it changes")


def repeated(sentence: Sentence, places: range, last: Entry, scene: Scene) -> Meaning:
    """`Same for Saxony`, `Denmark too`: the order before, with other values."""
    if last.kind not in ("order", "conditional") or not any(sentence.text_at(at) in _LIKEWISE for at in places):
        return Meaning()
    step = last.steps[-1]
    match, meaning = _upon(step, sentence, places, scene)
    if not match or any(each.type == NEW for _, each in match.filled):
        return Meaning()
    has_a_remark = any(
        map(sentence.is_idle, (part for part in sentence.parts(places) if any(map(sentence.is_content, part))))
    )
    is_whole = (
        not (last.condition or has_a_remark)
        and step.keys() <= {"do", "by", *match.slots}
        and meaning.readings != ((step,),)
    )
    return meaning if is_whole else meaning.doubting("it is not clear what stays the same")


def _upon(step: Data, sentence: Sentence, places: range, scene: Scene) -> tuple[Match | None, Meaning]:
    """The step with the values that the words give, if they say nothing else."""
    frames = sentence.lexicon.frames_of(verb_of(step))[:1]
    found = (each for frame in frames for each in hints(sentence, places, frame, scene.setting))
    whole = [each for each in found if not (each.strange or each.negators) and each.slots.keys() - {each.frame.subject}]
    meaning = Meaning()
    for match in (each for each in whole if each.cost < whole[0].cost + MARGIN):
        meaning |= meaning_of(match, sentence, replace(scene, subject=step.get("by")), upon=step)
    return next(iter(whole), None), meaning


def _recounted(sentence: Sentence, places: range, step: Data) -> Meaning:
    """`Make that 3`, after an order that counts one kind of thing."""
    counts = [(name, key) for name, value in step.items() if isinstance(value, dict) for key in value]
    said = [
        sentence.words[at]
        for part in sentence.parts(places)
        if not sentence.is_idle(part)
        for at in part
        if not sentence.is_filler(at)
    ]
    if len(counts) != 1 or len(said) != 1 or not said[0].text.isdecimal():
        return Meaning()
    name, key = counts[0]
    return Meaning((({**step, name: {key: int(said[0].text)}},),)) if isinstance(step[name][key], int) else Meaning()


def rivals(step: Data, entries: Sequence[Entry], lexicon: Lexicon) -> list[Target]:
    """The earlier steps that this one might replace: of its verb or the opposite, the most alike first."""
    family = _family(verb_of(step), lexicon)
    found = [each for each in targets(entries) if _family(verb_of(each.step), lexicon) == family]
    found = [each for each in found if each.step.get("by") == step.get("by")]
    most = max((_likeness(each.step, step) for each in found), default=0)
    return [each for each in found if _likeness(each.step, step) == most]


def clashes(step: Data, entries: Sequence[Entry], lexicon: Lexicon) -> Iterator[Target]:
    """The earlier steps that cannot be meant beside this one."""
    is_once = any("once" in frame.parlance.traits for frame in lexicon.frames_of(verb_of(step)))
    for each in rivals(step, [entry for entry in entries if entry.condition is None], lexicon):
        is_opposite = verb_of(each.step) != verb_of(step) and each.step.get("event") == step.get("event")
        is_opposite |= verb_of(step) in ANSWERS and "event" not in step  # it may answer the same offer again
        if is_once or is_opposite or (each.step == step and "by" in step):
            yield each


def _family(verb: str, lexicon: Lexicon) -> str:
    return lexicon.refusals.get(verb, verb)


def _likeness(one: Data, other: Data) -> int:
    return sum(value == other.get(key) for key, value in one.items() if key != "do")
