"""The words that fill no slot: which are harmless, and which are left unexplained."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from validator.mail import english
from validator.mail.match import LEFT_OVER, MISSING, STRANGE, VAGUE, Match
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.pairs import PAIR
from validator.mail.stretch import Stretch

_CAUSING = ("have", "let", "make", "order", "use")


class Leftovers:
    def __init__(self, stretch: Stretch) -> None:
        self._sentence, self._start, self._setting = stretch.sentence, stretch.start, stretch.setting
        self._active, self._mentions, self._spent = stretch.active, stretch.mentions, stretch.spent
        self._frame, self._verb = stretch.start.frame, stretch.start.verb

    def passing(self, match: Match, at: int) -> Match:
        sentence, word = self._sentence, self._sentence.words[at]
        if at not in self._active or at in self._start.keywords or at in self._spent:
            return match
        covering = [each for each in self._mentions if at in each.places and (each.is_firm or each.slot)]
        if word.stem in self._frame.doubts:
            return replace(match, cost=match.cost + MISSING)
        if word.text in english.SPEAKER:
            return replace(match, cost=match.cost + 0.2)
        if word.text in ("same", "ditto") and match.tier == "hint":
            return match
        if self._contradicts(match, covering):
            return replace(match, strange=(*match.strange, at), cost=match.cost + STRANGE)
        if word.stem in self._frame.known and sentence.words[at].text not in english.NEGATORS:
            # A word that gives a value may not be passed over for being the frame's own.
            is_value = any(
                each.slot and each.slot not in match.slots for each in covering if each.type not in (PAIR, NEW)
            )
            return replace(match, cost=match.cost + 1) if is_value else match
        if sentence.is_negator(at) and at not in sentence.named:
            return replace(match, negators=(*match.negators, at), cost=match.cost + 0.2 + bool(covering))
        if covering := [each for each in covering if each.type != NEW]:
            return replace(match, strange=(*match.strange, at), cost=match.cost + LEFT_OVER / len(covering[0].places))
        return match if self._is_empty(at) else replace(match, strange=(*match.strange, at), cost=match.cost + STRANGE)

    def _contradicts(self, match: Match, covering: Sequence[Mention]) -> bool:
        """`We lose, a victory`: a word for another value than the one that a word has given."""
        given = {name: each.value for name, each in match.filled if each.slot and each.type not in (PAIR, NEW)}
        values = [each.value == given[each.slot] for each in covering if each.slot in given]
        return bool(values) and not any(values)

    def _is_empty(self, at: int) -> bool:
        sentence, word = self._sentence, self._sentence.words[at]
        match word.text:
            case "them" | "him":  # unless it is another subject, or one of a list
                is_listed = sentence.text_at(at + 1) == "and" and at + 2 in sentence.named
                return not is_listed and (self._verb is None or at > self._verb)
            case "he":
                return any(each < self._start.places.start for each in self._start.keywords)
            case "x":
                return any(each.kind == "number" for each in sentence.words[max(at - 1, 0) : at + 2])
            case "want":
                return sentence.text_at(at - 1) in english.SPEAKER
        return sentence.is_filler(at) or word.stem == "one" or self._is_a_pair(at)

    def _is_a_pair(self, at: int) -> bool:
        """`both DTI and FTI`, but not `both pashas`."""
        sentence = self._sentence
        is_counting = sentence.text_at(at + 1).endswith("s") and at + 1 not in sentence.named
        return sentence.words[at].stem == "both" and not is_counting and any(w.text == "and" for w in sentence.words)

    def finished(self, match: Match) -> Match:
        """Forgive the mentions that only repeat what the order says anyway."""
        excused: set[int] = set()
        refund = 0.0
        for mention in self._mentions:
            left = set(mention.places) & set(match.strange) - excused
            if left and (price := self._excuse(match, mention)) is not None:
                excused |= left
                refund += LEFT_OVER * len(left) / len(mention.places) - price
        strange = [at for at in match.strange if at not in excused]
        # In `on Spain, and Portugal will too`, the last name is a subject.
        objects = (
            each for name, each in match.filled if name != self._frame.subject and each.type == self._setting.actor
        )
        verbs = [
            each.end
            for each in objects
            if self._verb is not None and each.start > self._verb and each.end in match.places
            if self._sentence.text_at(each.end) in ("will", "shall", "do", "does", "must")
        ]
        pronouns = [
            each.start
            for each in self._mentions
            if each.form == "pronoun"
            and (self._sentence.text_at(each.start) == "there" or self._is_the_object(each, match))
            and each.start not in match.used
            and each.type in self._frame.types
        ]
        subjects = [each.value for each in match.slots.get(self._frame.subject or "", ())]
        if subjects and self._setting.speaker and self._setting.speaker not in subjects:
            # `I have Denmark join` is Denmark's step, and any other `I` is the subject of something else.
            spoken = (at for at in self._active if self._sentence.text_at(at) in english.SPEAKER)
            verbs += [at for at in spoken if at not in match.used and self._sentence.text_at(at + 1) not in _CAUSING]
        verbs += self._said_of_another(match)
        match = replace(match, strange=tuple(sorted({*strange, *verbs, *pronouns})))
        cost = max(match.cost - refund, len(strange))
        return replace(match, cost=cost + STRANGE * (len(verbs) + len(pronouns)) + MISSING * len(match.missing))

    def _is_the_object(self, pronoun: Mention, match: Match) -> bool:
        """`Besiege it`, while the step has an empty slot for what `it` stands for."""
        empty = (slot for slot in self._frame.slots.values() if slot.name not in match.slots)
        return pronoun.start - 1 == self._verb and any(slot.type.name == pronoun.type for slot in empty)

    def _said_of_another(self, match: Match) -> Iterator[int]:
        """In `Venice has lost, and we make peace` the result is not the subject's."""
        others = [m for name, m in match.filled if name != self._frame.subject and m.type == self._setting.actor]
        required = {name for name in self._frame.values if not self._frame.slots[name].optional}
        for value in (each for each in self._mentions if each.slot in required and self._frame.subject):
            between = (
                range(each.end, value.start) for each in others if not each.preposition and each.end <= value.start
            )
            if any(all(self._sentence.text_at(at) in english.AUXILIARIES for at in each) for each in between):
                yield value.start

    def _excuse(self, match: Match, mention: Mention) -> float | None:
        frame = self._frame
        if frame.verb == "event" and mention.type == self._setting.actor and not self._setting.speaker:
            is_named = any(each.form == "name" for each in match.slots.get("event", ()))
            has_slot = any(slot.type.name == mention.type for slot in frame.slots.values())
            is_affected = mention.preposition in ("for", "to", "in") or "offer" in mention.after
            return VAGUE if is_named and is_affected and not has_slot else None
        if mention.type == NUMBER:
            is_its_roll = any(
                mention.start < each.start and str(mention.value) in str(each.value)
                for each in match.slots.get("event", ())
            )
            # `the two revolts`, which are then named
            is_summed = self._sentence.text_at(mention.start - 1) in ("the", "my") and not mention.measure
            is_summed &= mention.value in (2, 3) and any(each.text == "and" for each in self._sentence.words)
            is_needless = mention.value == 1 or (mention.value == 0 and mention.measure) or is_summed
            return 0.2 if is_its_roll and frame.verb == "event" else 0.6 if is_needless else None
        if mention.type == self._setting.actor:
            subject = match.slots.get(frame.subject or "")
            is_opposed = mention.preposition in ("against", "on")
            is_opposed |= mention.preposition == "with" and mention.form == "speaker"
            is_self = mention.value == (subject[0].value if subject else self._setting.speaker)
            return 0.35 if is_self and frame.subject and not is_opposed else None
        if mention.type == "event" and mention.value in frame.events and "event" not in frame.slots:
            return 0.1
        if mention.type in self._sentence.lexicon.game.agents and frame.subject:
            return 1.0
        return (
            0.1 if any((each.type, each.value) == (mention.type, mention.value) for _, each in match.filled) else None
        )
