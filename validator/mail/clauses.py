"""What a stretch of a sentence orders. It is sure only if every word is explained, and one reading is left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from validator.mail import english
from validator.mail.announcing import announcements
from validator.mail.completing import Meaning, Scene
from validator.mail.doubts import doubts_of
from validator.mail.guessing import Guesser
from validator.mail.lexicon import Frame
from validator.mail.match import LEFT_OVER, STRANGE
from validator.mail.senses import Clause, Sense
from validator.mail.sentence import Sentence
from validator.mail.weighing import NOT_OPEN, Weigher

MOST_WORDS, _MOST_PARTS = 70, 14  # in a sentence that is read as a whole


def sense_of(sentence: Sentence, places: range, scene: Scene) -> Sense:
    sense = _Reading(sentence, places, scene).sense()
    if sense.kind != "order" and scene.setting.speaker is None:
        for head in announcements(sentence, places):
            told = _Reading(sentence, head, scene).sense()
            is_an_event = told.kind == "order" and all(each.match.frame.verb == "event" for each in told.clauses)
            if is_an_event and (head.start == places.start or told.meaning.stands(scene)):
                return replace(told, remark=f"Taken to change nothing: all but {sentence.said(head)!r}")
    return sense


def frames_for(sentence: Sentence, scene: Scene) -> list[Frame]:
    """A player who names an event is not rolling it, and one who gives a figure is not correcting the books."""
    lexicon = sentence.lexicon
    if scene.setting.speaker is None:
        return [*lexicon.frames, *lexicon.fact_frames]
    is_rolled = any(word.stem == "event" for word in sentence.words[:1])
    return [frame for frame in lexicon.frames if frame.verb != "event" or is_rolled]


def _each_once(meanings: Sequence[Meaning]) -> list[Meaning]:
    """`The edict is revoked: I accept the expulsion` is one order."""
    return [each for at, each in enumerate(meanings) if each not in meanings[:at]]


class _Reading:
    def __init__(self, sentence: Sentence, places: range, scene: Scene) -> None:
        self._sentence, self._places, self._scene = sentence, places, scene
        self._parts = sentence.parts(places)
        self._frames = frames_for(sentence, scene)
        self._weigher = Weigher(sentence, self._parts, self._frames)
        self._guesser = Guesser(sentence, self._frames, scene)

    def sense(self) -> Sense:
        if len(self._places) > MOST_WORDS or len(self._parts) > _MOST_PARTS:
            is_order = self._sentence.having(self._places, self._sentence.lexicon.keys)
            return Sense("unclear", Meaning(doubts=("it is too long to read",))) if is_order else Sense("chatter")
        first = self._best_cut(only_sure=False)
        sense = self._sense_of(first)
        if sense.kind == "unclear" and len(self._parts) > 1 and not all(each.meaning.is_sure for each in first):
            # What seemed an unclear order may be a remark beside a sure one.
            other = self._sense_of(self._best_cut(only_sure=True))
            if other.kind == "order" and self._drops_no_order(first, other):
                return other
        return sense

    def _drops_no_order(self, first: Sequence[Clause], other: Sense) -> bool:
        verbs = {each.match.frame.verb for each in other.clauses}
        whole = (
            each.match
            for each in first
            if not each.match.strange and each.match.tier == "plain" and not each.match.missing
        )
        return all(
            each.frame.verb in verbs and any(each.places == kept.match.places for kept in other.clauses)
            for each in whole
        )

    def _sense_of(self, cut: Sequence[Clause]) -> Sense:
        clauses = self._with_subjects(list(cut))
        orders = [each for each in clauses if not each.is_denial]
        denied = tuple(each for each in clauses if each.is_denial)
        used = {at for each in clauses for at in self._explained(each)}
        asides = [part for part in self._parts if used.isdisjoint(part)]
        meaning = sum(_each_once([each.meaning for each in orders]), Meaning())
        if orders:
            meaning = meaning.doubting(*doubts_of(self._sentence, self._places, clauses, asides, self._scene))
        if meaning.is_sure:
            return Sense("order", meaning, denied, tuple(orders), self._remark(orders, asides))
        return self._unsure(meaning, orders, denied, asides)

    def _remark(self, orders: Sequence[Clause], asides: Sequence[range]) -> str | None:
        """What the game master may want to look at, though the order is sure."""
        sentence = self._sentence
        others = [part for part in asides if sentence.is_base_game(part)]
        unread = [
            repr(sentence.said(part)) for part in asides if part not in others and any(map(sentence.is_foreign, part))
        ]
        unread += [sentence.quoted(each.match.colour) for each in orders if each.match.colour]
        remarks = [f"These rules do not cover: {'; '.join(map(sentence.said, others))}"] if others else []
        remarks += [f"Taken to change nothing: {', '.join(unread)}"] if unread else []
        return ". ".join(remarks) or None

    def _explained(self, clause: Clause) -> Iterator[int]:
        match = clause.match
        for part in self._parts:
            is_inside = part.start in match.places and not self._sentence.is_idle(part)
            if is_inside or not {at for at in match.used if at in match.places}.isdisjoint(part):
                yield from part

    def _best_cut(self, *, only_sure: bool) -> list[Clause]:
        """The cheapest way to see the parts as clauses and asides."""
        parts = self._parts

        @cache
        def rest(first: int) -> tuple[float, tuple[Clause, ...]]:
            if first == len(parts):
                return 0, ()
            cost, clauses = rest(first + 1)
            best = (cost + self._aside_cost(parts[first]), clauses)
            for last in range(len(parts) - 1, first - 1, -1):
                if last > first and not (self._may_bound(parts[first]) and self._may_bound(parts[last])):
                    continue
                cost, clauses = rest(last + 1)
                clause = self._weigher.best(
                    range(parts[first].start, parts[last].stop), best[0] - cost - 1, self._scene
                )
                if clause and (clause.meaning.is_sure or not only_sure) and cost + clause.cost + 1 < best[0]:
                    best = (cost + clause.cost + 1, (clause, *clauses))
            return best

        return list(rest(0)[1])

    def _may_bound(self, part: range) -> bool:
        """Whether a clause of several parts may start or end with this one."""
        return not self._sentence.is_idle(part) or any(each.form == "speaker" for each in self._sentence.within(part))

    def _aside_cost(self, part: range) -> float:
        sentence = self._sentence
        if sentence.is_reason(part) or sentence.is_contrast(part):
            return 0
        words = [at for at in part if not sentence.is_filler(at)]
        if sentence.is_idle(part):
            return 0
        if sentence.is_label(part):
            return 1.4
        known = 0.8 if sentence.is_clause(part) else 1.5
        return 2.2 + sum(
            0.3 if sentence.is_foreign(at) else STRANGE if sentence.words[at].stem in sentence.lexicon.keys else known
            for at in words
        )

    def _with_subjects(self, clauses: list[Clause]) -> list[Clause]:
        """A clause without a subject has that of the clause before it. Each is read as if those were played."""
        scene = self._scene
        for number, clause in enumerate(clauses):
            match = clause.match
            if number and (again := self._weigher.best(match.places, clause.cost + NOT_OPEN, scene)):
                clauses[number] = clause = again
            if clause.meaning.is_sure and not clause.is_denial:
                scene = replace(scene, prospects=scene.prospects.after(clause.meaning.readings[0]))
            if subject := match.slots.get(match.frame.subject or ""):
                scene = replace(scene, subject=None if subject[0].value == scene.setting.speaker else subject[0].value)
        return clauses

    def _unsure(self, meaning: Meaning, orders: list[Clause], denied: tuple[Clause, ...], asides: list[range]) -> Sense:
        sentence = self._sentence
        is_base_game = any(map(sentence.is_base_game, self._parts))
        if self._leaves_as_it_is(orders):
            return Sense("base_game" if is_base_game else "chatter", denied=denied)
        firm = [each for each in orders if not self._is_faint(each)]
        if firm:
            if not meaning.readings or max(each.cost for each in orders) > LEFT_OVER:
                meaning |= self._guesser.from_words(self._places)
            return Sense("unclear", meaning, denied, tuple(orders))
        is_negated = any(map(sentence.is_negator, self._places))
        rest = [
            part
            for part in (asides if denied else self._parts if is_negated else [self._places])
            if not sentence.is_reason(part)
        ]
        guesses = Meaning()
        for part in rest:
            guesses |= self._guesser.from_words(part)
        if not is_base_game:
            guesses |= meaning
        if not (guesses.readings or guesses.doubts):
            guesses = self._despite_a_negation(denied) if is_negated else self._guesser.as_a_last_resort(self._places)
        if guesses.readings or guesses.doubts:
            return Sense("unclear", guesses, denied, tuple(orders))
        return Sense(
            "base_game" if is_base_game and not any(map(sentence.is_negator, self._places)) else "chatter",
            denied=denied,
        )

    def _despite_a_negation(self, denied: Sequence[Clause]) -> Meaning:
        """A negation makes chatter only of its own part, and only if it is plain what is denied."""
        sentence, guesses = self._sentence, Meaning()
        for part in (each for each in self._parts if not sentence.is_reason(each)):
            negators = [at for at in part if sentence.is_negator(at) and sentence.text_at(at) not in ("nor", "neither")]
            is_told = any(map(sentence.is_foreign, part)) or sentence.having(part, sentence.lexicon.telling)
            is_news = is_told and not self._scene.setting.speaker and not denied
            if not negators:
                guesses |= self._guesser.as_a_last_resort(part)
            elif (len(negators) > 1 and sentence.having(part, sentence.lexicon.keys)) or (
                is_news
                and any(
                    each.type == self._scene.setting.actor for each in sentence.within(part)
                )  # `The Tsar did not survive`
            ):
                guesses |= Meaning(doubts=("it is not clear what is denied",))
        return guesses if denied or guesses.doubts else self._guesser.as_a_last_resort(self._places)

    def _leaves_as_it_is(self, orders: Sequence[Clause]) -> bool:
        """`Russia continues the war`, `we keep our minister`."""
        sentence = self._sentence
        stated = (part for part in self._parts if not sentence.is_reason(part))
        found = [at for part in stated for at in sentence.having(part, english.ONGOING)]
        found = [at for at in found if sentence.text_at(at - 1) != "to" or at < 3]
        is_own = any(
            sentence.words[at].stem in frame.known
            for at in found
            for frame in self._frames
            if sentence.having(self._places, frame.keys) or any(each.match.frame is frame for each in orders)
        )
        return (
            bool(found)
            and not is_own
            and sentence.named.isdisjoint(found)  # `keep` may be the very word to choose
            and not self._guesser.may_answer(self._places)
            and sum(not sentence.is_idle(part) for part in self._parts) == 1
            and not any(map(sentence.is_negator, self._places))
        )

    def _is_faint(self, clause: Clause) -> bool:
        """Whether the words are better explained as an order of the base game."""
        sentence, match = self._sentence, clause.match
        is_other = any(sentence.words[at].stem in sentence.lexicon.base_game for at in match.strange)
        has_key = any(sentence.words[at].stem in match.frame.keys - sentence.lexicon.base_game for at in match.places)
        if is_other and not has_key:
            return not (match.frame.events and len(match.slots) > 1 and clause.meaning.stands(self._scene))
        if len(match.slots) > 1 and not match.strange and self._scene.prospects.in_play(match.frame.verb):
            return False
        return match.tier != "plain" and not has_key and not clause.meaning.stands(self._scene)
