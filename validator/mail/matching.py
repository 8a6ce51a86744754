"""The ways in which a stretch of a sentence can fill a frame, each with what it leaves unexplained."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from validator.mail import english
from validator.mail.english import ARTICLES, CONJUNCTIONS
from validator.mail.lexicon import Frame, Phrase, Tier
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.pairs import PAIR, pairs
from validator.mail.sentence import Sentence
from validator.rulebook.declarations import Slot

# What counts against a reading. Two readings that are nearer than MARGIN are equally good.
MARGIN, LOOSE, VAGUE, MISSING, STRANGE, LEFT_OVER = 0.3, 0.4, 0.7, 1.5, 2.0, 3.0
_BEAM = 24
_SIDES = english.stems("side call aid")
_CAUSING = ("have", "let", "make", "order", "use")


class Setting(NamedTuple):
    """Who speaks: a player, or for the game master nobody."""

    speaker: str | None
    actor: str  # the type of the players


@dataclass(frozen=True)
class Match:
    frame: Frame
    tier: Tier
    places: range
    keywords: tuple[int, ...]  # the places of the phrase's words; the first may lie outside, if it is borrowed
    filled: tuple[tuple[str, Mention], ...] = ()
    strange: tuple[int, ...] = ()
    negators: tuple[int, ...] = ()
    cost: float = 0
    colour: tuple[int, ...] = ()  # unexplained, and passed over

    @cached_property
    def slots(self) -> dict[str, list[Mention]]:
        slots: dict[str, list[Mention]] = {}
        for name, mention in self.filled:
            slots.setdefault(name, []).append(mention)
        return slots

    @cached_property
    def used(self) -> frozenset[int]:
        return self.filled_places.union(self.keywords)

    @cached_property
    def filled_places(self) -> frozenset[int]:
        return frozenset(at for _, mention in self.filled for at in mention.places)

    @property
    def missing(self) -> list[str]:
        """The required slots that it does not fill, but for its subject."""
        slots = self.frame.slots.values()
        return [s.name for s in slots if not s.optional and s.name not in self.slots and s.name != self.frame.subject]


def matches(sentence: Sentence, places: range, frames: Sequence[Frame], setting: Setting) -> Iterator[Match]:
    """Every good way to read the stretch by one of the frames' phrases."""
    active = active_places(sentence, places)
    present = {sentence.words[at].stem for at in active}
    # In `raise DTI and FTI`, one verb serves both.
    is_joined = (
        sentence.text_at(places.start) in (*CONJUNCTIONS, "or", "nor", "but") or sentence.text_at(places.stop) == "and"
    )
    stated = [at for part in sentence.parts(range(len(sentence.words))) if not sentence.is_reason(part) for at in part]
    lent = [at for at in stated if at not in places] if is_joined else []
    # In `if the Asiento comes to me, I accept it`, the pronoun stands for a noun.
    meant = list(range(places.start)) if _leaves_out_its_object(sentence, active) else []
    # In `2 levels in the Baltic and 1 in the Caribbean`, so do all its words.
    is_gapped = is_joined and any(
        each.start == sentence.opening(places) for each in sentence.mentions if each.is_firm or each.type == NUMBER
    )
    before = {each.stem for each in sentence.words[: places.start]}
    for frame in frames:
        for phrase in frame.phrases:
            if all(group & present for group in phrase.groups[1:]):
                keywords = _keywords(sentence, phrase, active, lent)
                if keywords is not None:
                    start = Match(frame, phrase.tier, places, keywords)
                    yield from _Filling(sentence, start, active, setting).best(phrase)
            elif (
                len(phrase.groups) == 2
                and phrase.tier == "plain"
                and not phrase.slots
                and phrase.groups[0] & present
                and meant
            ):
                if keywords := _keywords(sentence, phrase, [*active, *meant], []):
                    yield from _Filling(sentence, Match(frame, phrase.tier, places, keywords), active, setting).best(
                        phrase
                    )
            elif is_gapped and all(group & before for group in phrase.groups):
                start = Match(
                    frame, phrase.tier, places, _keywords(sentence, phrase, list(range(places.start)), []) or ()
                )
                found = _Filling(sentence, start, active, setting).best(phrase)
                yield from (each for each in found if len(each.slots) > 1 and not each.strange and not each.missing)


def _leaves_out_its_object(sentence: Sentence, active: Sequence[int]) -> bool:
    """`I accept it`, `so remove him`, `and is dismissed`."""
    said = [sentence.text_at(at) for at in active]
    return any(each in ("it", "him", "he") for each in said) or said[:2] == ["and", "is"]


def hints(sentence: Sentence, places: range, frame: Frame, setting: Setting) -> list[Match]:
    """The ways to fill the frame's slots, whether or not one of its phrases is there."""
    active = active_places(sentence, places)
    keywords = tuple(at for at in active if sentence.words[at].stem in frame.phrased and at not in sentence.named)
    return _Filling(sentence, Match(frame, "hint", places, keywords), active, setting).best(Phrase((), (), "hint"))


def active_places(sentence: Sentence, places: range) -> list[int]:
    return [at for part in sentence.parts(places) if not sentence.is_idle(part) for at in part] or [
        at for part in sentence.parts(places) if not sentence.is_reason(part) for at in part
    ]


def _keywords(sentence: Sentence, phrase: Phrase, active: list[int], lent: list[int]) -> tuple[int, ...] | None:
    found: list[int] = []
    for number, group in enumerate(phrase.groups):
        fitting = [at for at in active if sentence.words[at].stem in group and at not in found]
        if not fitting and not number and (phrase.slots or len(phrase.groups) > 1):
            fitting = sorted(
                (at for at in lent if sentence.words[at].stem in group), key=lambda at: abs(at - min(active, default=0))
            )
        if not fitting:
            return None
        found.append(min(fitting, key=lambda at: at in sentence.named))
    return tuple(found)


class _Filling:
    """Goes through the words from left to right. Each is part of a slot's value, or is passed over at a cost."""

    def __init__(self, sentence: Sentence, start: Match, active: list[int], setting: Setting) -> None:
        self._sentence, self._start, self._active, self._setting = sentence, start, active, setting
        self._frame = start.frame
        self._mentions = [each for each in sentence.within(start.places) if each.start in active]
        self._verb = start.keywords[0] if start.keywords and start.keywords[0] in start.places else None

    def best(self, phrase: Phrase) -> list[Match]:
        if not self._active:
            return []
        paired, self._spent = pairs(self._sentence, self._frame, self._mentions, self._setting.actor)
        self._mentions += [*paired, *self._own_values()]
        slots = self._frame.slots
        if not all(any(self._fits(each, slots[name]) for each in self._mentions) for name in phrase.slots):
            return []
        last, borrowed = self._start.places.stop, self._verb is None and bool(phrase.groups)
        reached: dict[int, list[Match]] = {self._start.places.start: [replace(self._start, cost=LOOSE * borrowed)]}
        for at in self._start.places:
            options = [(m, s) for m in self._mentions if m.start == at for s in slots.values() if self._fits(m, s)]
            for match in sorted(reached.pop(at, ()), key=lambda each: each.cost)[:_BEAM]:
                reached.setdefault(at + 1, []).append(self._passing(match, at))
                for mention, slot in options:
                    if (cost := self._cost(match, mention, slot)) is not None:
                        filled = (*match.filled, (slot.name, mention))
                        reached.setdefault(mention.end, []).append(
                            replace(match, filled=filled, cost=match.cost + cost)
                        )
        whole = [self._finished(each) for each in reached[last] if each.slots.keys() >= set(phrase.slots)]
        whole.sort(key=lambda each: each.cost)
        return [each for each in whole if each.cost < whole[0].cost + 1][:6]

    def _own_values(self) -> Iterator[Mention]:
        """What only this frame reads as a value: its words for one, a flag by its name, and `no CB`."""
        words = self._sentence.words
        for at in self._active:
            for name, slot in self._frame.slots.items():
                meanings = [value for value, said in self._frame.values.get(name, {}).items() if words[at].stem in said]
                is_named = words[at].stem == english.stem(name)
                for value in meanings or (["yes"] if is_named and slot.type.kind == "flag" else []):
                    start = at - 1 - (self._sentence.text_at(at - 1) in ARTICLES)
                    if slot.type.kind == "flag" and self._sentence.text_at(start) in ("not", "non"):
                        yield Mention(start, at + 1, slot.type.name, "no", slot=name)
                    else:
                        yield Mention(at, at + 1, slot.type.name, value, slot=name)
                if (
                    words[at].text == name
                    and slot.type.kind == "number"
                    and self._sentence.text_at(at - 1) in english.RANKS
                ):
                    rank = english.RANKS.index(words[at - 1].text) + 1  # `at the second level`
                    yield Mention(at - 1, at + 1, slot.type.name, rank, slot=name)
                if is_named and slot.optional and at not in self._start.keywords:
                    lead = [each for each in range(max(at - 3, 0), at) if words[each].text in ("no", "without")]
                    if lead and all(
                        self._sentence.is_filler(i) or words[i].text == "any" for i in range(lead[-1] + 1, at)
                    ):
                        yield Mention(lead[-1], at + 1, slot.type.name, None, slot=name)

    def _fits(self, mention: Mention, slot: Slot) -> bool:
        if mention.type == NEW:
            kind = slot.keys or slot.type
            needs_kind = kind.name in self._sentence.lexicon.game.qualifiers
            is_own = all(self._sentence.words[at].stem in self._frame.known for at in mention.places)
            return (
                slot.new
                and not slot.keys
                and not is_own
                and (mention.slot == kind.name or not (mention.slot or needs_kind))
            )
        if mention.slot or slot.keys or mention.type == PAIR:
            return mention.slot == slot.name
        if not self._spent.isdisjoint(mention.places):
            return False
        if mention.type not in (NUMBER, "event") and slot.type.kind == "name" and mention.start in self._start.keywords:
            return False
        if slot.name in self._frame.parlance.through:
            keys = self._sentence.lexicon.rulebook.facts[self._frame.parlance.through[slot.name]].keys
            if mention.type == keys[0].type.name:
                return True
        return mention.type == (NUMBER if slot.type.kind == "number" else slot.type.name)

    def _cost(self, match: Match, mention: Mention, slot: Slot) -> float | None:
        """What it costs to put the mention into the slot, or None if it cannot stand there."""
        if (
            mention.form == "speaker"
            and slot.name != self._frame.subject
            and self._sentence.text_at(mention.start) in english.SPEAKER
        ):
            return None
        if mention.form == "owner":  # `on my side`
            is_cued = slot.name != self._frame.subject and mention.after & self._frame.after[slot.name] & _SIDES
            return (
                0
                if is_cued
                and slot.name not in match.slots
                and not any(m.value == mention.value for _, m in match.filled)
                else None
            )
        if mention.type != NUMBER and any((m.type, m.value) == (mention.type, mention.value) for _, m in match.filled):
            return None
        vague = VAGUE * (mention.form == "pronoun" or mention.type == NEW) + 0.2 * (mention.form in ("part", "article"))
        if slot.name in match.slots:
            return vague if self._goes_on(match, mention, slot) else None
        if self._frame.verb == "event" and mention.type == NUMBER and "event" not in match.slots:
            return None  # dice before an event's name are those that rolled it
        if mention.type == NEW:  # `Surat, Gujarat` are in the order of the slots
            names = list(self._frame.slots)
            vague += LOOSE * any(
                self._frame.slots[name].new and name not in match.slots for name in names[: names.index(slot.name)]
            )
        if mention.type == PAIR or (mention.slot and mention.type != NEW):
            return 0
        cost = self._as_subject(match, mention) if slot.name == self._frame.subject else self._as_object(mention, slot)
        if cost is None and self._follows_the_subject(match, mention):
            cost = 0.1 if "and" in self._frame.before[slot.name] else None
        return None if cost is None else cost + vague

    def _goes_on(self, match: Match, mention: Mention, slot: Slot) -> bool:
        """Whether the mention is the next in a list."""
        name, last = match.filled[-1]
        between = [self._sentence.words[at] for at in range(last.end, mention.start)]
        if slot.keys:
            return name == slot.name and mention.value[0] not in (each.value[0] for each in match.slots[name])
        if name != slot.name or slot.type.kind in ("word", "flag") or (mention.type == NUMBER and slot.shape == "one"):
            return False
        if mention.type == NUMBER:
            return all(each.text in (*CONJUNCTIONS, "a", "an") for each in between)
        if name == self._frame.subject and any("and" in cues for cues in self._frame.before.values()):
            return False
        allowed = (*CONJUNCTIONS, *ARTICLES, last.preposition, "also", "then")
        is_joined = any(each.text in CONJUNCTIONS for each in between)
        return is_joined and all(each.text in allowed or each.stem in last.before | last.after for each in between)

    def _follows_the_subject(self, match: Match, mention: Mention) -> bool:
        """`Russia and China sign`, and `between Poland and Sweden`."""
        if not match.filled or match.filled[-1][1].type != mention.type:
            return False
        if self._frame.slots[match.filled[-1][0]].shape != "one" and self._frame.subject:
            return False  # the list goes on
        return [self._sentence.text_at(at) for at in range(match.filled[-1][1].end, mention.start)] in (
            ["and"],
            ["and", "the"],
        )

    def _is_cued(self, mention: Mention, name: str) -> bool:
        return bool(mention.before & self._frame.before[name] or mention.after & self._frame.after[name])

    def _leads(self, mention: Mention) -> bool:
        """Whether it stands where a subject does."""
        if mention.preposition or (
            self._start.tier == "hint" and not self._start.keywords and mention.value != self._setting.speaker
        ):
            return False
        if self._verb is not None:
            between = range(mention.end, self._verb)
            is_displaced = any(self._sentence.text_at(at) in english.SPEAKER for at in between)  # `Spain I court`
            return mention.end <= self._verb and not (
                is_displaced or self._is_done_to(mention) or self._is_owner(mention)
            )
        return all(self._sentence.is_filler(at) for at in self._active if at < mention.start)

    def _is_done_to(self, mention: Mention) -> bool:
        """`Sweden is courted`, in the mail of another player."""
        sentence, speaker = self._sentence, self._setting.speaker
        assert self._verb is not None
        between = {sentence.text_at(at) for at in range(mention.end, self._verb)}
        is_passive = bool(between & {"is", "are", "be"}) and between <= {"is", "are", "be", "to", "will", "shall"}
        return is_passive and sentence.words[self._verb].is_past and speaker not in (None, mention.value)

    def _is_owner(self, mention: Mention) -> bool:
        """`End the Swedish war`, in the mail of another player."""
        is_attributive = mention.form == "adjective" or "'s" in mention.after
        is_plural = self._sentence.text_at(mention.end - 1).endswith("s") and "'s" not in mention.after
        is_other = self._setting.speaker not in (None, mention.value)
        has_an_object = any(
            s.type.name == mention.type and not s.optional and s.name != self._frame.subject
            for s in self._frame.slots.values()
        )
        return is_attributive and not is_plural and is_other and has_an_object

    def _is_with_the_speaker(self, mention: Mention) -> bool:
        """`Poland and I`."""
        return [self._sentence.text_at(mention.end + each) for each in (0, 1)] in (["and", "i"], ["and", "we"])

    def _as_subject(self, match: Match, mention: Mention) -> float | None:
        text = self._sentence.text_at(mention.start)
        if self._is_with_the_speaker(mention):
            return None
        if mention.form == "speaker":
            is_cued = mention.preposition == "by" or self._is_cued(mention, self._frame.subject or "")
            return 0 if text in english.SPEAKER or is_cued else None
        is_own_word = self._sentence.words[mention.start].stem in self._frame.known
        attributive = mention.form == "adjective" or "'s" in mention.after
        if mention.form == "pronoun" and text in ("them", "him"):
            return None
        if mention.form == "pronoun" and text in ("her", "his") and self._setting.speaker:
            return None
        if self._leads(mention):
            return 0.6 if attributive and is_own_word else 0.5 if attributive else 0
        if (
            mention.preposition == "by"
            or self._is_cued(mention, self._frame.subject or "")
            or "behalf" in mention.before
        ):
            return 0
        if self._is_owner(mention):
            return None
        if self._setting.speaker is None and mention.preposition in ("for", "of", None):
            return LOOSE
        return 0.6 if attributive and not is_own_word and not mention.preposition else None

    def _as_object(self, mention: Mention, slot: Slot) -> float | None:
        frame, text = self._frame, self._sentence.text_at(mention.start)
        is_actor = mention.type == self._setting.actor
        is_cued = self._is_cued(mention, slot.name)
        if mention.type == NUMBER:
            is_named = bool(mention.before & frame.before[slot.name] - english.PREPOSITIONS)
            if mention.measure and mention.measure not in frame.after[slot.name] and not is_named:
                return None
            if slot.die and self._counts_something(mention):
                return None
            if text in ("a", "an", "another") and (not mention.measure or slot.optional):
                return None
        if is_actor and "and" in frame.before[slot.name] and self._is_with_the_speaker(mention):
            return 0
        if is_actor and frame.subject and (text in (*english.SPEAKER, "they", "he", "she") or self._leads(mention)):
            is_heading = self._sentence.text_at(mention.end) == ":" and mention.value != self._setting.speaker
            return 0 if mention.after & frame.after[slot.name] else VAGUE if is_heading else None
        if is_cued:
            return 0
        rivals = [each for each in frame.slots.values() if each.type.kind == slot.type.kind and each is not slot]
        rivals = [each for each in rivals if not each.keys and (each.type is slot.type or slot.type.kind == "number")]
        if any(
            each.name in frame.parlance.spare and mention.before & frame.before[each.name] - english.PREPOSITIONS
            for each in rivals
        ):
            return None  # `keep Denmark`
        if slot.name in frame.parlance.spare and frame.before[slot.name] | frame.after[slot.name]:
            is_plain = not mention.preposition or (
                self._start.tier == "hint" and mention.preposition not in english.DIRECTED
            )
            return LOOSE if is_actor and is_plain and frame.parlance.then else None
        if slot.name in frame.parlance.spare:
            return VAGUE if mention.type != NUMBER or text.startswith("+") else None
        if slot.type.kind == "number" and slot.optional and not slot.die:
            return None
        if mention.form == "part" and mention.type not in ("event", NEW) and mention.preposition != "in":
            is_qualified = mention.after & english.stems(mention.type)
            is_only = self._sentence.named.isdisjoint(mention.places)  # `the Baltic`, but not `France`
            return LOOSE if is_qualified or is_only or mention.preposition in ("to", "from") else None
        if (
            mention.preposition == "for"
            and slot.new
            and any(each.new for each in frame.slots.values() if each is not slot)
        ):
            return None  # `to make up for Formosa`
        if mention.type == NEW and self._is_a_player(mention) and not mention.preposition:
            return None
        if mention.type == "event":
            return None if mention.form == "part" and not self._is_bare_event(mention) else 0.1
        if mention.preposition == "for" and not is_actor and self._is_a_player(mention):
            return None
        if mention.preposition and slot.type.kind != "word":
            is_taken = any(mention.preposition in frame.before[each.name] for each in rivals)
            if is_actor or is_taken or mention.preposition in english.DIRECTED:
                return None
        if is_actor and slot.optional and any(each.name != frame.subject for each in rivals):
            return None
        return LOOSE + 0.1 * slot.optional

    def _counts_something(self, number: Mention) -> bool:
        counted = self._sentence.lexicon.counted
        return any(each.start == number.end and each.type in counted for each in self._mentions)

    def _is_a_player(self, mention: Mention) -> bool:
        return any(each.places == mention.places and each.type == self._setting.actor for each in self._mentions)

    def _is_bare_event(self, mention: Mention) -> bool:
        """A number is an event in the game master's list of them, or before the word for what it gives."""
        before = [each for each in self._sentence.mentions if each.is_firm and each.end <= mention.start]
        words = self._sentence.words
        titled = {each.value for each in before if each.type == "event" and words[each.start].kind == "word"}
        is_roll = mention.value not in titled and (titled or any(each.type not in ("event", NUMBER) for each in before))
        is_other = any(map(self._sentence.is_foreign, range(mention.start)))  # `Deadline: 15`
        return self._frame.verb == "event" and not (mention.measure or is_roll or is_other)

    def _passing(self, match: Match, at: int) -> Match:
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
        given = {(name, each.value) for name, each in match.filled if each.slot}
        values = {
            (each.slot, each.value) for each in covering if each.slot in match.slots and each.type not in (PAIR, NEW)
        }
        if (
            values and values.isdisjoint(given) and match.slots[next(iter(values))[0] or ""][0].slot
        ):  # `we lose, a victory`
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
        is_other_subject = word.text in ("them", "him") and self._verb is not None and at < self._verb
        is_other_subject |= (
            word.text in ("them", "him") and sentence.text_at(at + 1) == "and" and at + 2 in sentence.named
        )
        if word.text == "x" and any(each.kind == "number" for each in sentence.words[max(at - 1, 0) : at + 2]):
            return match
        if word.text == "he" and any(each < self._start.places.start for each in self._start.keywords):
            return match
        is_wanted = word.text == "want" and sentence.text_at(at - 1) in english.SPEAKER
        if (sentence.is_filler(at) and not is_other_subject) or word.stem == "one" or is_wanted or self._is_a_pair(at):
            return match
        return replace(match, strange=(*match.strange, at), cost=match.cost + STRANGE)

    def _is_a_pair(self, at: int) -> bool:
        """`both DTI and FTI`, but not `both pashas`."""
        sentence = self._sentence
        is_counting = sentence.text_at(at + 1).endswith("s") and at + 1 not in sentence.named
        return sentence.words[at].stem == "both" and not is_counting and any(w.text == "and" for w in sentence.words)

    def _finished(self, match: Match) -> Match:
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
        there = [
            each.start
            for each in self._mentions
            if each.form == "pronoun" and self._sentence.text_at(each.start) == "there" and each.start not in match.used
        ]
        subjects = [each.value for each in match.slots.get(self._frame.subject or "", ())]
        if subjects and self._setting.speaker and self._setting.speaker not in subjects:
            # `I have Denmark join` is Denmark's step, and any other `I` is the subject of something else.
            spoken = (at for at in self._active if self._sentence.text_at(at) in english.SPEAKER)
            verbs += [at for at in spoken if at not in match.used and self._sentence.text_at(at + 1) not in _CAUSING]
        verbs += self._said_of_another(match)
        match = replace(match, strange=tuple(sorted({*strange, *verbs, *there})))
        cost = max(match.cost - refund, len(strange))
        return replace(match, cost=cost + STRANGE * len(verbs) + MISSING * len(match.missing))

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
            return (
                VAGUE
                if is_named
                and not has_slot
                and (mention.preposition in ("for", "to", "in") or "offer" in mention.after)
                else None
            )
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
            is_opposed = mention.preposition in ("against", "on") or (mention.preposition, mention.form) == (
                "with",
                "speaker",
            )
            is_self = mention.value == (subject[0].value if subject else self._setting.speaker)
            return 0.35 if is_self and frame.subject and not is_opposed else None
        if mention.type == "event" and mention.value in frame.events and "event" not in frame.slots:
            return 0.1
        if mention.type in self._sentence.lexicon.game.agents and frame.subject:
            return 1.0
        return (
            0.1 if any((each.type, each.value) == (mention.type, mention.value) for _, each in match.filled) else None
        )
