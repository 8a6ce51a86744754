"""One sentence of a mail: is it a question, under a condition, or a correction, and what does it order?"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from validator.mail import english
from validator.mail.announcing import without_the_offer
from validator.mail.clauses import sense_of
from validator.mail.completing import Meaning, Scene, checked
from validator.mail.conditions import Awaited, Cut, awaited, cuts, marker, with_its_terms
from validator.mail.corrections import Entry, Target, amended, referred_to, repeated, take_back
from validator.mail.prospects import verb_of
from validator.mail.results import Condition
from validator.mail.revising import Revision
from validator.mail.senses import Sense
from validator.mail.sentence import MOODS, Sentence
from validator.mail.vetting import strict_sense, vetted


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

    @property
    def _revision(self) -> Revision:
        return Revision(self.sentence, self.entry, self.before, self.first, self.scene)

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
            self._revision.doubt_the_last()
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
        is_lone &= not any(sentence.text_at(each) in english.SPEAKER for each in ways[-1].order)  # `so do I`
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
        if sense.kind == "unclear" and len(sense.clauses) == 1:
            sense = replace(sense, meaning=with_its_terms(sense.meaning, sentence, cut.condition, self.scene))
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
        is_spelt_out = any(each.match.keywords or each.match.frame.verb == "event" for each in sense.clauses)
        if sense.kind != "order" and not (sense.denied or is_spelt_out) and len(self.before) > self.first:
            again = repeated(self.sentence, places, self.before[-1], scene)
            if again.readings:
                return Sense("order", again) if again.is_sure else Sense("unclear", again | sense.meaning)
        return sense

    def _settle(
        self, sense: Sense, places: range, *, corrects: bool, cancelled: tuple[list[Target], bool] | None = None
    ) -> None:
        sentence, entry = self.sentence, self.entry
        is_adding = any(map(sentence.is_an_addition, range(len(sentence.words))))
        corrects = corrects or cancelled is not None or (self._revision.hesitates and not is_adding)
        replaced: list[Target] = []
        refers = any(sentence.text_at(at) in ("that", "it", "same") for at in places)
        if corrects and (sense.kind != "order" or refers) and places and not sense.denied:
            sense, replaced = self._revision.amendment(sense, places, cancelled)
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
            self._revision.replace(replaced)
        elif entry.steps:
            self._revision.beside_the_earlier(corrects=corrects, is_adding=is_adding)
        is_bookkeeping = any(verb_of(step) == "set" for step in entry.steps)
        if not (cancelled or replaced or self.awaited or entry.kind == "order" or is_bookkeeping):
            self._revision.afterthought(places, corrects=corrects, is_adding=is_adding)


_SALUTATION = re.compile(r"(?i:hi|hello|hey|dear) [A-Z]\w+,")
_APPLYING = english.stems("be do apply hold stand count valid above following below follow both")


def _is_in_brackets(sentence: Sentence, at: int) -> bool:
    """`(I get +5, right?)` asks about something else than the order."""
    opened = [each for each in range(1, at) if sentence.text_at(each) == "("]
    return sentence.text_at(at + 1) == ")" and bool(opened) and at - opened[-1] > 3


def _is_question(sentence: Sentence) -> bool:
    """`Colbert? Yes.` has its answer."""
    marks = [at for at, word in enumerate(sentence.words) if word.text == "?" and not _is_in_brackets(sentence, at)]
    if marks:
        return sentence.text_at(marks[-1] + 1) not in ("yes", "no", "accept", "decline")
    at = sentence.opening(range(len(sentence.words)))
    is_inverted = sentence.text_at(at) in english.AUXILIARIES - {"should", "have", "were", "may"}
    actors = (each.start for each in sentence.mentions if each.type == sentence.lexicon.rulebook.actor)
    return is_inverted and at + 1 in actors
