"""What a sentence that corrects, repeats or denies does to the orders before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from validator.mail import english
from validator.mail.completing import Scene
from validator.mail.corrections import (
    Entry,
    Target,
    amended,
    clashes,
    referred_to,
    rivals,
    take_back,
    targets,
)
from validator.mail.prospects import Data, verb_of
from validator.mail.senses import Sense
from validator.mail.sentence import CORRECTING, MOODS, Sentence
from validator.mail.words import BREAKS

_BETTERING = english.stems("better wait no or")
_SLIPS = english.stems("misread miscount misclick misspoke")
_APOLOGIES = english.stems("sorry apology")


@dataclass(frozen=True)
class Revision:
    sentence: Sentence
    entry: Entry
    before: list[Entry]
    first: int  # the place of this mail's first entry in `before`
    scene: Scene

    @property
    def hesitates(self) -> bool:
        """`Sorry, 50`, `No, Sweden` and `Sweden, not Denmark`, but not `sorry for the delay`."""
        sentence, whole = self.sentence, range(len(self.sentence.words))
        for at in sentence.having(whole, english.SECOND_THOUGHTS | _SLIPS):
            if sentence.words[at].stem not in _APOLOGIES or sentence.text_at(at + 1) in (
                "",
                *BREAKS,
                "i",
                "correction",
            ):
                return True
        contrasted = (
            each for part in sentence.parts(whole) if sentence.is_contrast(part) for each in sentence.within(part)
        )
        is_unsaid = any(each.value in earlier.step.values() for each in contrasted for earlier in targets(self.before))
        return is_unsaid or (sentence.text_at(0), sentence.text_at(1)) == ("no", ",")

    def amendment(
        self, sense: Sense, places: range, cancelled: tuple[list[Target], bool] | None
    ) -> tuple[Sense, list[Target]]:
        entries = list(dict.fromkeys(each.entry for each in cancelled[0])) if cancelled else self.before
        said = [at for at in places if self.sentence.text_at(at) == "correction"]  # `I am short, make it 2`
        found = amended(self.sentence, places, entries, self.scene)
        found = found or (amended(self.sentence, range(said[0], places.stop), entries, self.scene) if said else None)
        if found is None:
            return sense, []
        return Sense("order" if found[1].is_sure else "unclear", found[1]), [found[0]]

    def replace(self, found: Sequence[Target], *, surely: bool = True) -> None:
        """A correction keeps the condition of what it corrects."""
        entry, condition = self.entry, found[0].entry.condition
        if entry.condition and not condition and any(word.text.startswith("instead") for word in self.sentence.words):
            surely = False  # `If he refuses, Bavaria instead` leaves the first order standing in the other case
        if condition and not entry.condition:
            is_apart = found[0].entry.earlier is not None
            entry.condition = condition.model_copy(update={"fallback_of": None}) if is_apart else condition
            entry.doubt("it may keep the condition of the order that it corrects")
        take_back(entry, found, surely=surely)
        if entry.kind == "unclear" and not entry.condition:
            self._doubt_the_like()

    def _doubt_the_like(self) -> None:
        """A correction that is not understood may be aimed at any order with a place for what it names."""
        sentence = self.sentence
        types = {each.type for each in sentence.mentions if each.is_firm and each.value != self.scene.setting.speaker}
        for entry, step in targets(self.before[self.first :]):
            slots = self.scene.position.rulebook.actions[verb_of(step)].slots.values()
            if any((slot.keys or slot.type).name in types for slot in slots if slot.name != "by" and slot.name in step):
                entry.doubt("a later line may change it")

    def beside_the_earlier(self, *, corrects: bool, is_adding: bool) -> None:
        entry, sentence, lexicon = self.entry, self.sentence, self.sentence.lexicon
        steps = entry.steps
        if corrects and verb_of(steps[0]) == "set":
            self._replace_the_same_fact(steps[0])
            return
        if corrects:
            contrasts = (each for each in sentence.parts(range(len(sentence.words))) if sentence.is_contrast(each))
            for part in (each for each in contrasts if sentence.having(each, lexicon.keys)):  # `instead of the war`
                named, is_sure = referred_to(sentence, part, self.before, self.scene.setting.speaker)
                if named:
                    self.replace(named, surely=is_sure)
                    return
            found = [rivals(step, self.before, lexicon) for step in steps]
            if any(found):
                is_sure = all(len(each) < 2 for each in found)
                self.replace([each for some in found for each in some], surely=is_sure)
                return
            if not is_adding and any(
                w.text == "actually" or w.stem in english.CORRECTIONS for w in self.sentence.words
            ):
                take_back(entry, targets(self.before)[:1], surely=False)
            return
        if entry.condition or is_adding:
            return
        if entry.kind == "unclear":
            self._doubt_its_rivals(steps[0])
            return
        for step in steps:
            for each in [each for each in clashes(step, self.before, lexicon) if each.entry.kind != "unclear"]:
                if each.step == step and each.entry.earlier is not None:
                    take_back(entry, [each])  # orders that are sent again count once
                    continue
                entry.doubt("it repeats or contradicts an earlier order")
                if each.step != step:
                    take_back(entry, [each], surely=False)

    def _doubt_its_rivals(self, guess: Data) -> None:
        """`I have gone off the DTI`, `Better still, court Sweden`."""
        sentence, lexicon, ours = self.sentence, self.sentence.lexicon, self.before[self.first :]
        whole = range(len(sentence.words))
        is_plain = not any(map(sentence.is_foreign, whole)) and not sentence.having(whole, MOODS | english.WEIGHTY)
        if (is_plain and any(guess == each.step for each in targets(ours))) or any(
            w.text == "you" for w in sentence.words
        ):
            return
        lead = sentence.parts(whole)[0]
        is_named = any(sentence.having(whole, frame.keys) for frame in lexicon.frames_of(verb_of(guess)))
        is_led = sentence.is_idle(lead) and bool(sentence.having(lead, _BETTERING))
        clashing = clashes(guess, ours, lexicon) if is_named or not any(map(sentence.is_foreign, lead)) else ()
        for each in (*clashing, *rivals(guess, ours[-1:] if is_led else (), lexicon)):
            each.entry.doubt("a later line may change it")

    def _replace_the_same_fact(self, step: Data) -> None:
        """A correction to the books is none to the mail, unless that has stated the fact."""
        if found := [each for each in targets(self.before) if each.step.get("fact") == step.get("fact")]:
            self.replace(found)

    def afterthought(self, places: range, *, corrects: bool, is_adding: bool) -> None:
        """`No DTI after all.` `Only joking.`"""
        sentence = self.sentence
        stated = [part for part in sentence.parts(places) if not sentence.is_reason(part)] if places else []
        is_bare = not sentence.named and not any(
            sentence.is_foreign(at) or sentence.words[at].stem in sentence.lexicon.keys | sentence.lexicon.base_game
            for at in places
        )
        denying = [
            part for part in stated if any(map(sentence.is_negator, part)) and not sentence.is_interjection(part)
        ]
        points_back = any(sentence.text_at(at) in english.POINTERS for part in stated for at in part)
        is_unsaying = sentence.having(places, (MOODS | CORRECTING) - english.MILD - _APOLOGIES)
        points_back |= sentence.text_at(sentence.opening(places)) == "wait"
        is_denying = denying and not is_adding and not sentence.having(places, sentence.lexicon.base_game)
        if (is_unsaying or is_denying) and (
            (is_bare and not is_adding)
            or (points_back and not sentence.named and not sentence.having(places, sentence.lexicon.keys))
        ):
            self.doubt_the_last()
        is_edit = corrects and self.entry.kind == "base_game"  # `Edit: the war is on hold`
        for part in stated:
            is_undoing = sentence.having(part, english.UNDOING) and not sentence.is_base_game(part)
            if not is_undoing and not (is_edit and sentence.having(part, sentence.lexicon.keys)):
                continue
            if found := referred_to(sentence, part, self.before, self.scene.setting.speaker)[0]:
                take_back(self.entry, found, surely=False)
                return
        if is_adding or is_bare:
            return
        for part in denying:
            found, is_sure = referred_to(sentence, part, self.before, self.scene.setting.speaker)
            if (
                found
                and (sentence.having(part, sentence.lexicon.keys) or corrects)
                and (is_sure or corrects or not any(map(sentence.is_foreign, part)))
            ):
                others = (each for each in sentence.mentions if each.is_firm and each.start not in part)
                if sentence.is_contrast(part) and any(others):  # `That is Sweden, not Denmark`
                    self.entry.kind = "unclear"
                    self.entry.meaning = self.entry.meaning.doubting("it may correct an earlier order")
                is_sure &= bool(sentence.having(part, sentence.lexicon.keys)) or not sentence.named.isdisjoint(part)
                take_back(self.entry, found, surely=is_sure and (corrects or found[0].entry.earlier is not None))
                return
        if (
            corrects
            and (sentence.having(places, english.CORRECTIONS) or sentence.named)
            and self.entry.kind != "base_game"
            and (last := targets(self.before)[:1])
        ):
            self.entry.kind, self.entry.meaning = (
                "unclear",
                self.entry.meaning.doubting("it may correct an earlier order"),
            )
            take_back(self.entry, last, surely=False)
            self._doubt_the_like()

    def doubt_the_last(self) -> None:
        if len(self.before) > self.first:
            self.before[-1].doubt(f"it is followed by {self.sentence.text!r}")
