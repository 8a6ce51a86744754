"""What words might order, where no phrase explains them. Nothing here is ever sure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from validator.mail import english
from validator.mail.completing import MOST_GUESSES, Meaning, Scene, meaning_of, slots_of
from validator.mail.lexicon import Frame
from validator.mail.match import STRANGE, Match
from validator.mail.matching import hints
from validator.mail.mentions import NUMBER
from validator.mail.sentence import MOODS, Sentence

_MOST_STEPS = 8  # in one guess
_REMARKING = english.GREETINGS | english.stems(
    "be have look seem like love hate wish congratulations congrats welcome good well sorry trust fear know see feel"
)


class Guesser:
    def __init__(self, sentence: Sentence, frames: Sequence[Frame], scene: Scene) -> None:
        self._sentence, self._frames, self._scene = sentence, frames, scene

    def from_words(self, places: range) -> Meaning:
        """What the words hint at. Only the likeliest hints are put to the solver."""
        is_negated = any(map(self._sentence.is_negator, places))
        found = (
            each
            for frame in self._frames
            if not is_negated or frame.parlance.refusal
            for each in self._hint(places, frame)
        )
        guesses = Meaning()
        for _, must_stand, match in sorted(found, key=lambda each: each[0])[:MOST_GUESSES]:
            meaning = meaning_of(
                match, self._sentence, self._scene, change=match.frame.parlance.refusal if is_negated else None
            )
            readings = tuple(
                each for each in meaning.readings if not must_stand or self._scene.prospects.stands(each[0])
            )
            if readings or (not must_stand and not is_negated and match.slots.keys() - {match.frame.subject}):
                why = (
                    f"not understood: {self._sentence.quoted(match.strange)}"
                    if match.strange
                    else "it does not say what is to be done"
                )
                guesses |= Meaning(readings, (why,))
        return guesses

    def _hint(self, places: range, frame: Frame) -> Iterator[tuple[float, bool, Match]]:
        """A frame's best filling, if the words have one of its nouns, or its values, or its verb while it is owed."""
        sentence, scene = self._sentence, self._scene
        said = {sentence.words[at].stem for at in places}
        keys = said & frame.keys - sentence.lexicon.base_game
        if len(phrased := said & frame.phrased - sentence.lexicon.base_game - english.FILLERS) > 2:
            keys |= phrased
        has_verb = not said.isdisjoint(frame.phrased - english.FILLERS)
        if scene.setting.speaker and not frame.subject:
            return
        is_other = any(map(sentence.is_base_game, sentence.parts(places)))
        if not keys and (is_other or not (has_verb or sentence.named.intersection(places))):
            return
        for match in hints(sentence, places, frame, scene.setting)[:1]:
            objects = [
                each
                for name, each in match.filled
                if name != frame.subject and each.is_firm and each.value != scene.setting.speaker
            ]
            is_named = any(each.type != NUMBER and (each.type != scene.setting.actor or has_verb) for each in objects)
            is_owed = frame.action and scene.prospects.is_owed(frame.action, scene.setting.speaker)
            cost = match.cost - STRANGE * (len(keys) + bool(is_owed)) - has_verb
            if len(slots_of(match, sentence, scene)) > _MOST_STEPS:
                return
            if keys or (frame.verb == "event" and is_named):
                yield cost, False, match
            elif (is_owed and (objects or has_verb)) or (
                is_named and not match.missing and scene.prospects.in_play(frame.verb)
            ):
                yield cost, True, match
            elif has_verb and is_named and not match.missing and len(match.strange) < 2 and not frame.events:
                yield cost, False, match

    def may_answer(self, places: range) -> bool:
        """Whether the words speak of something that can be refused."""
        nouns = (frame.phrased & self._sentence.lexicon.telling for frame in self._frames if frame.parlance.refusal)
        return any(
            self._sentence.having(places, each - english.CANCELS - self._sentence.lexicon.base_game) for each in nouns
        )

    def as_a_last_resort(self, places: range) -> Meaning:
        """An order must not pass as chatter for its unknown words. The guesses are steps with a slot for each name."""
        sentence, scene = self._sentence, self._scene
        is_likely = self._sounds_like_an_order(places)
        # A pack that gives no words may well use those of the base game.
        is_plain = not sentence.having(places, MOODS) and not any(map(sentence.is_negator, places))
        frames = [each for each in self._frames if is_likely or (is_plain and each.is_only_worded)]
        found = [each for frame in frames for each in self._by_names(places, frame)]
        guesses = Meaning(doubts=("it may be an order, in words that are not known",))
        for known, _, match in sorted(found, key=lambda each: (-each[0], each[1]))[: MOST_GUESSES + 2]:
            meaning = meaning_of(match, sentence, scene)
            if meaning.stands(scene) or known > 1:
                guesses |= Meaning(meaning.readings[:1])
                if match.frame.parlance.refusal:
                    guesses |= meaning_of(match, sentence, scene, change=match.frame.parlance.refusal)
        return guesses if is_likely or guesses.readings else Meaning()

    def _by_names(self, places: range, frame: Frame) -> Iterator[tuple[int, float, Match]]:
        """The frame's best filling, with the number of its own words that are there."""
        sentence, scene = self._sentence, self._scene
        if not frame.action or frame.verb == "event" or (scene.setting.speaker and not frame.subject):
            return
        is_told = bool(sentence.having(places, frame.phrased & sentence.lexicon.telling))
        known = len(sentence.having(places, frame.known - sentence.lexicon.common)) + is_told
        for match in hints(sentence, places, frame, scene.setting)[:1]:
            is_whole = match.slots.keys() - {frame.subject} and sentence.named.isdisjoint(match.strange)
            if is_told or (is_whole and not match.missing and scene.prospects.in_play(frame.verb)):
                yield known, match.cost, match

    def _sounds_like_an_order(self, places: range) -> bool:
        sentence, (speaker, actor) = self._sentence, self._scene.setting
        stated = [part for part in sentence.parts(places) if not sentence.is_idle(part)]
        if not stated or any(map(sentence.is_negator, places)):
            return False
        if sentence.having(places, MOODS - english.stems("may")):
            return False
        said = range(stated[0].start, stated[-1].stop)
        things = [each for each in sentence.within(said) if each.is_firm and each.value != speaker]
        telling = sentence.having(said, sentence.lexicon.telling - sentence.lexicon.base_game)
        if any(map(sentence.is_base_game, stated)):
            is_a_gift = any(each.measure for each in things) and any(each.type == actor for each in things) and telling
            return (
                bool(is_a_gift)
                or len(telling) > 1
                or self.may_answer(said)
                or any(each.type == "event" for each in things)
            )
        if any(each.measure or each.type not in (NUMBER, actor) for each in things) or self.may_answer(said):
            return True
        if not speaker and {each.type for each in things} >= {NUMBER, actor}:  # `Spain 2, France 9`
            return True
        if not speaker:
            return bool(things) and bool(telling or sentence.having(said, english.stems("event roll die dice atwar")))
        first = next((at for at in said if not sentence.is_filler(at)), said.start)
        is_remark = sentence.having(places, _REMARKING) or any(
            sentence.text_at(at) in ("you", "your", "he", "she", "they") for at in places
        )
        is_named = any(each.type == actor for each in things)
        return is_named and (bool(telling) or (not is_remark and things[0].start > first))
