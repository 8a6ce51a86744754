"""What is known of a stretch of a sentence before a frame is filled from it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from validator.mail import english
from validator.mail.english import ARTICLES
from validator.mail.match import Match, Setting
from validator.mail.mentions import Mention
from validator.mail.pairs import pairs
from validator.mail.sentence import Sentence
from validator.rulebook.declarations import Slot


class Stretch:
    def __init__(self, sentence: Sentence, start: Match, active: Sequence[int], setting: Setting) -> None:
        """`start` has its keywords, and nothing filled. `active` are the places outside remarks and reasons."""
        self.sentence, self.start, self.active, self.setting = sentence, start, active, setting
        named = [each for each in sentence.within(start.places) if each.start in active]
        # `spent` are the places that the entries of a map use up.
        paired, self.spent = pairs(sentence, start.frame, named, setting.actor)
        self.mentions = [
            *named,
            *paired,
            *(each for at in active for slot in start.frame.slots.values() for each in self._own_values(at, slot)),
        ]

    def _own_values(self, at: int, slot: Slot) -> Iterator[Mention]:
        """What only this frame reads as a value: its words for one, a flag by its name, and `no CB`."""
        sentence, word, name = self.sentence, self.sentence.words[at], slot.name
        meanings = [value for value, said in self.start.frame.values.get(name, {}).items() if word.stem in said]
        is_named = word.stem == english.stem(name)
        for value in meanings or (["yes"] if is_named and slot.type.kind == "flag" else []):
            start = at - 1 - (sentence.text_at(at - 1) in ARTICLES)
            if slot.type.kind == "flag" and sentence.text_at(start) in ("not", "non"):
                yield Mention(start, at + 1, slot.type.name, "no", slot=name)
            else:
                yield Mention(at, at + 1, slot.type.name, value, slot=name)
        if not is_named:
            return
        if word.text == name and slot.type.kind == "number" and (rank := sentence.text_at(at - 1)) in english.RANKS:
            yield Mention(at - 1, at + 1, slot.type.name, english.RANKS.index(rank) + 1, slot=name)  # `second level`
        denials = [each for each in range(max(at - 3, 0), at) if sentence.text_at(each) in ("no", "without")]
        if denials and slot.optional and at not in self.start.keywords:
            between = range(denials[-1] + 1, at)
            if all(sentence.is_filler(each) or sentence.text_at(each) == "any" for each in between):
                yield Mention(denials[-1], at + 1, slot.type.name, None, slot=name)
