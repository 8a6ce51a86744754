"""One sentence of a mail: is it a question, under a condition, or a correction, and what does it order?"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from validator.mail import english
from validator.mail.announcing import without_the_offer
from validator.mail.clauses import sense_of
from validator.mail.completing import Meaning, Scene, checked
from validator.mail.conditions import Awaited, Cut, awaited, cuts, marker
from validator.mail.corrections import (
    Entry,
    Target,
    amended,
    clashes,
    referred_to,
    repeated,
    rivals,
    take_back,
    targets,
)
from validator.mail.prospects import Data, verb_of
from validator.mail.results import Condition
from validator.mail.senses import Sense
from validator.mail.sentence import CORRECTING, MOODS, Sentence
from validator.mail.vetting import strict_sense, vetted
from validator.mail.words import BREAKS


@dataclass
class Statement:
    """One sentence, read into its entry."""

    sentence: Sentence
    entry: Entry
    before: list[Entry]
    first: int  # the place of this mail's first entry in `before`
    scene: Scene
    above: Awaited | None  # the condition of its heading
    last_awaited: Awaited | None  # that of the sentence before
    awaited: Awaited | None = None
    lone_condition: Awaited | None = None

    def read(self, *, corrects: bool, is_heading: bool) -> None:
        sentence, entry = self.sentence, self.entry
        places = range(len(sentence.words))
        if not places or _SALUTATION.fullmatch(sentence.text):
            return
        self.awaited = self.above
        if self.above:
            self.scene = self._supposing(self.above)
        if strict := strict_sense(sentence.text, self.scene):
            self._settle(strict, places, corrects=corrects)
            return
        if _is_question(sentence):
            self._question(places)
            return
        corrects |= bool(sentence.having(places, english.CORRECTIONS)) or any(
            word.text == "insteadof" for word in sentence.words
        )
        corrects |= [word.text for word in sentence.words[:2]] == ["make", "the"] and bool(
            sentence.having(places, _ORDERED)
        )
        places, cancelled = self._cancelling(places)
        if cancelled is not None and (
            is_heading or all(map(sentence.is_idle, sentence.parts(places) if places else ()))
        ):
            take_back(entry, cancelled[0], surely=cancelled[1])
            return
        if is_heading and corrects and sentence.text.endswith(":"):
            return
        places = self._after_a_branch(places)
        if self._offers_an_event(places):
            return
        if sentence.text_at(sentence.opening(places)) == "or" and not self.awaited:
            self._doubt_the_last()
            entry.meaning = entry.meaning.doubting("it is an alternative")
        sense, places = self._conditional(places)
        if not self.lone_condition:
            self._settle(sense, places, corrects=corrects, cancelled=cancelled)

    def _offers_an_event(self, places: range) -> bool:
        """`Colbert, if France wants him` has no condition but that of the event itself."""
        head = None if self.scene.setting.speaker else without_the_offer(self.sentence, places)
        if not head or marker(self.sentence, head) is not None:
            return False
        sense = sense_of(self.sentence, head, self.scene)
        readings = vetted(sense.meaning, self.sentence, self.scene).readings
        if not readings or readings[0][-1].get("outcome") != "offered":
            return False
        self._settle(sense, head, corrects=False)
        return True

    def _supposing(self, waited: Awaited) -> Scene:
        return replace(
            self.scene,
            cause=next(iter(waited.steps), waited.condition.step),
            regardless=self.scene.regardless or self.scene.prospects,
            prospects=self.scene.prospects.after(waited.steps),
        )

    def _question(self, places: range) -> None:
        """A question orders nothing, but one that spells out a whole order may be a polite way to give it."""
        sentence = self.sentence
        first = sentence.opening(places)
        if any(sentence.text_at(at) in english.QUESTION_WORDS for at in range(first, first + 2)):
            return
        skipped = (sentence.text_at(first) in english.AUXILIARIES) + (sentence.text_at(first + 1) == "you")
        rest = range(first + skipped, places.stop)
        sense = sense_of(sentence, rest, self.scene) if rest else Sense("chatter")
        is_a_request = skipped == 2 and sentence.text_at(first) in ("can", "could", "will", "would")
        is_own = any(sentence.text_at(at) in ("my", "me", "our", "us") for at in rest)
        if sense.kind == "order" and is_a_request and is_own and marker(sentence, rest) is None:
            self._settle(sense, rest, corrects=False)  # `Could you raise my DTI?`
        elif sense.kind == "order" or (sense.kind == "unclear" and skipped != 1 and sense.clauses):
            self.entry.kind, self.entry.meaning = "unclear", Meaning(sense.meaning.readings, ("it is a question",))

    def _cancelling(self, places: range) -> tuple[range, tuple[list[Target], bool] | None]:
        """What is left of the sentence after `scratch that`, and the steps that it takes back."""
        sentence = self.sentence
        parts = sentence.parts(places)
        part = next(
            (each for each in parts if sentence.having(each, english.CANCELS) and not sentence.is_reason(each)), None
        )
        if part is None:
            return places, None
        rest = range(part.stop, places.stop)
        found, is_sure = referred_to(sentence, part, self.before, self.scene.setting.speaker)
        lead = range(places.start, part.start)
        if sentence.named.intersection(lead) or sentence.having(lead, sentence.lexicon.keys):
            found, is_sure = referred_to(
                sentence, range(places.start, part.stop), self.before, self.scene.setting.speaker
            )
            is_sure &= not rest
        if not found:
            return places, None
        is_hedged = sentence.having(places, english.HEDGES) or marker(sentence, places) is not None
        return rest, (found, is_sure and not is_hedged and not any(map(sentence.is_negator, part)))

    def _after_a_branch(self, places: range) -> range:
        """`Otherwise` and `in that case` refer to the line before."""
        sentence = self.sentence
        at = next((at for at in places if sentence.text_at(at) in ("otherwise", "thereupon")), None)
        opening = sentence.opening(places) + (sentence.text_at(sentence.opening(places)) == "or")
        if [sentence.text_at(opening + each) for each in range(2)] == ["if", "not"] and sentence.text_at(
            opening + 2
        ) in (",", ":", "then", "i", "we"):
            at = opening + 1
        if (
            at is not None
            and opening + 1 < at < places.stop - 1
            and not all(map(sentence.is_filler, range(at + 1, places.stop)))
        ):
            return places  # `and otherwise watches`
        if at is None:
            is_sequel = sentence.text_at(places.start) == "and" or any(
                sentence.text_at(each) in ("then", "also", "too") for each in places
            )
            if self.last_awaited and not self.above and is_sequel and marker(sentence, places) is None:
                self.awaited = self.last_awaited
                self.entry.meaning = Meaning(doubts=("it may hang on the condition before it",))
            return places
        text = sentence.source(range(min(opening, at), at + 1)) if at <= opening + 1 else sentence.source([at])
        ours = self.before[self.first :]
        last = next((number for number in reversed(range(len(ours))) if ours[number].kind != "chatter"), None)
        if sentence.text_at(at) == "thereupon":
            self.awaited = self.last_awaited or Awaited(Condition(text=text))
        else:
            failing = last if last is not None and ours[last].steps else None
            self.awaited = Awaited(Condition(text=text, fallback_of=failing), is_vague=failing is None)
        self.scene = self._supposing(self.awaited)
        return (
            range(at + 1, places.stop)
            if at <= opening + 1
            else range(places.start, at)
            if all(map(sentence.is_filler, range(at + 1, places.stop)))
            else places
        )

    def _conditional(self, places: range) -> tuple[Sense, range]:
        sentence = self.sentence
        at = marker(sentence, places) if places else None
        if at is None:
            return self._sense(places, self.scene, is_branch=self.awaited is not None and not self.above), places
        ways = list(cuts(sentence, places, at))
        whole = awaited(sentence, ways[-1].condition, self.scene)
        is_lone = all(sentence.is_filler(each) or sentence.words[each].stem in _APPLYING for each in ways[-1].order)
        tried: list[tuple[Sense, range, Awaited]] = []
        for cut in ways[: 0 if is_lone and whole.condition.step else -1 if is_lone else None]:
            sense, waited = self._under(cut)
            if sense.kind == "order" or not cut.is_faint:
                tried.append((sense, cut.order, waited))
            if sense.kind == "order" or (sense.clauses and not any(each.match.strange for each in sense.clauses)):
                break
        if not tried:
            self.lone_condition = whole
            return Sense("chatter"), places
        sense, order, waited = next(
            (each for kind in ("order", "unclear") for each in tried if each[0].kind == kind), tried[0]
        )
        is_own = any(sentence.text_at(each) in english.SPEAKER for each in order) and not sentence.having(order, MOODS)
        if (
            sense.kind == "chatter"
            and is_own
            and self.scene.setting.speaker
            and not any(map(sentence.is_negator, order))
        ):
            sense = Sense("unclear", self._as_an_answer(waited))
        if self.awaited:  # two conditions at once are the game master's to judge
            waited = Awaited(Condition(text=f"{self.awaited.condition.text}, {waited.condition.text}"))
        self.awaited = waited
        return sense, order

    def _as_an_answer(self, waited: Awaited) -> Meaning:
        """`If England confirms, so do I`: the guess is the same step, back."""
        step, speaker = waited.condition.step or {}, self.scene.setting.speaker
        swapped = {
            key: speaker if key == "by" else step.get("by") if value == speaker else value
            for key, value in step.items()
        }
        guess, _ = checked(swapped, self.scene.position) if step else (None, None)
        return Meaning(((guess,),) if guess else (), ("it may be an order, in words that are not known",))

    def _under(self, cut: Cut) -> tuple[Sense, Awaited]:
        sentence = self.sentence
        waited, unread = awaited(sentence, cut.condition, self.scene), Awaited(Condition(text=sentence.text))
        sense = self._sense(cut.order, self._supposing(waited), is_branch=not cut.is_faint)
        if cut.order.start < cut.condition.start and len(sense.clauses) > 1:
            sense = Sense("unclear", sense.meaning.doubting("it is not clear how much hangs on the condition"))
        if sense.denied and sense.kind == "chatter" and sentence.text_at(cut.condition.start) != "if":
            meaning = sum((each.meaning for each in sense.denied), Meaning())  # `no war unless ...`
            return Sense("unclear", meaning.doubting("it says when the step is not taken")), unread
        return sense, unread if cut.order and marker(sentence, cut.order) is not None else waited

    def _sense(self, places: range, scene: Scene, *, is_branch: bool) -> Sense:
        if not places:
            return Sense("chatter")
        sense = sense_of(self.sentence, places, scene)
        if (
            sense.kind != "order"
            and is_branch
            and (found := amended(self.sentence, places, self.before[self.first :], scene))
        ):
            is_instead = self.awaited or any(word.text in ("then", "instead") for word in self.sentence.words)
            meaning = (
                found[1] if is_instead else found[1].doubting("it does not say what is to be done") | sense.meaning
            )
            return Sense("order" if meaning.is_sure else "unclear", meaning)
        if sense.kind != "order" and not sense.denied and len(self.before) > self.first:
            again = repeated(self.sentence, places, self.before[-1], scene)
            if again.readings:
                return Sense("order", again) if again.is_sure else Sense("unclear", again | sense.meaning)
        return sense

    def _settle(
        self, sense: Sense, places: range, *, corrects: bool, cancelled: tuple[list[Target], bool] | None = None
    ) -> None:
        sentence, entry = self.sentence, self.entry
        whole = range(len(sentence.words))
        is_adding = any(word.text in english.ADDITIONS or word.text in ("other", "forgot") for word in sentence.words)
        hesitates = _hesitates(sentence) or [word.text for word in sentence.words[:2]] == ["no", ","]
        contrasted = (
            each for part in sentence.parts(whole) if sentence.is_contrast(part) for each in sentence.within(part)
        )
        hesitates |= any(each.value in earlier.step.values() for each in contrasted for earlier in targets(self.before))
        corrects = corrects or cancelled is not None or (hesitates and not is_adding)
        replaced: list[Target] = []
        refers = any(sentence.text_at(at) in ("that", "it", "same") for at in places)
        if corrects and (sense.kind != "order" or refers) and places and not sense.denied:
            sense, replaced = self._amendment(sense, places, cancelled)
        entry.kind, entry.remark = sense.kind, sense.remark
        if sense.kind in ("order", "unclear"):
            entry.meaning = vetted(sense.meaning.doubting(*entry.meaning.doubts), sentence, self.scene)
            entry.condition = self.awaited.condition if self.awaited else None
            if self.awaited and self.awaited.is_vague:
                entry.meaning = entry.meaning.doubting("its condition names nothing of the game")
            if self.awaited and not self.scene.setting.speaker:
                entry.meaning = entry.meaning.doubting("it may only say what would happen")
            entry.kind = "unclear" if not entry.meaning.is_sure else "conditional" if entry.condition else "order"
        if cancelled:
            take_back(entry, cancelled[0], surely=cancelled[1])
        elif replaced:
            self._replace(replaced)
        elif entry.steps:
            self._beside_the_earlier(corrects=corrects, is_adding=is_adding)
        is_bookkeeping = any(verb_of(step) == "set" for step in entry.steps)
        if not (cancelled or replaced or self.awaited or entry.kind == "order" or is_bookkeeping):
            self._afterthought(places, corrects=corrects, is_adding=is_adding)

    def _amendment(
        self, sense: Sense, places: range, cancelled: tuple[list[Target], bool] | None
    ) -> tuple[Sense, list[Target]]:
        entries = list(dict.fromkeys(each.entry for each in cancelled[0])) if cancelled else self.before
        found = amended(self.sentence, places, entries, self.scene)
        if found is None:
            return sense, []
        return Sense("order" if found[1].is_sure else "unclear", found[1]), [found[0]]

    def _replace(self, found: Sequence[Target], *, surely: bool = True) -> None:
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

    def _beside_the_earlier(self, *, corrects: bool, is_adding: bool) -> None:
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
                    self._replace(named, surely=is_sure)
                    return
            found = [rivals(step, self.before, lexicon) for step in steps]
            if any(found):
                is_sure = all(len(each) < 2 for each in found)
                self._replace([each for some in found for each in some], surely=is_sure)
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
            self._replace(found)

    def _afterthought(self, places: range, *, corrects: bool, is_adding: bool) -> None:
        """`No DTI after all.` `Only joking.`"""
        sentence = self.sentence
        stated = [part for part in sentence.parts(places) if not sentence.is_reason(part)] if places else []
        is_bare = not sentence.named and not any(
            sentence.is_foreign(at) or sentence.words[at].stem in sentence.lexicon.keys | sentence.lexicon.base_game
            for at in places
        )
        denying = [part for part in stated if any(map(sentence.is_negator, part))]
        points_back = any(sentence.text_at(at) in english.POINTERS for part in stated for at in part)
        is_unsaying = sentence.having(places, (MOODS | CORRECTING) - english.MILD - _APOLOGIES)
        points_back |= sentence.text_at(sentence.opening(places)) == "wait"
        is_denying = denying and not is_adding and not sentence.having(places, sentence.lexicon.base_game)
        if (is_unsaying or is_denying) and (
            (is_bare and not is_adding)
            or (points_back and not sentence.named and not sentence.having(places, sentence.lexicon.keys))
        ):
            self._doubt_the_last()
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

    def _doubt_the_last(self) -> None:
        if len(self.before) > self.first:
            self.before[-1].doubt(f"it is followed by {self.sentence.text!r}")


_SALUTATION = re.compile(r"(?i:hi|hello|hey|dear) [A-Z]\w+,")
_ORDERED = english.stems("purchase payment order move placement")  # `Make the purchase 2 infantry`
_BETTERING = english.stems("better wait no or")
_APOLOGIES = english.stems("sorry apology")
_APPLYING = english.stems("be do apply hold stand count valid above following below follow both")


def _hesitates(sentence: Sentence) -> bool:
    """`Sorry, 50`, but not `sorry for the delay`."""
    found = sentence.having(range(len(sentence.words)), english.SECOND_THOUGHTS)
    is_apology = (
        sentence.words[at].stem in _APOLOGIES and sentence.text_at(at + 1) not in ("", *BREAKS, "i", "correction")
        for at in found
    )
    return not all(is_apology)


def _is_in_brackets(sentence: Sentence, at: int) -> bool:
    """`(I get +5, right?)` asks about something else than the order."""
    opened = [each for each in range(1, at) if sentence.text_at(each) == "("]
    return sentence.text_at(at + 1) == ")" and bool(opened) and at - opened[-1] > 3


def _is_question(sentence: Sentence) -> bool:
    """`Colbert? Yes.` has its answer."""
    marks = [at for at, word in enumerate(sentence.words) if word.text == "?" and not _is_in_brackets(sentence, at)]
    if marks:
        return sentence.text_at(marks[-1] + 1) not in ("yes", "no", "decline")
    at = sentence.opening(range(len(sentence.words)))
    is_inverted = sentence.text_at(at) in english.AUXILIARIES - {"should", "have", "were", "may"}
    actors = (each.start for each in sentence.mentions if each.type == sentence.lexicon.rulebook.actor)
    return is_inverted and at + 1 in actors
