"""Which slot a name or number can fill, and how well its place in the sentence suits that."""

from __future__ import annotations

from validator.mail import english
from validator.mail.english import ARTICLES, CONJUNCTIONS
from validator.mail.match import LOOSE, VAGUE, Match
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.pairs import PAIR
from validator.mail.stretch import Stretch
from validator.rulebook.declarations import Slot

_SIDES = english.stems("side call aid")


class Roles:
    def __init__(self, stretch: Stretch) -> None:
        self._sentence, self._start, self._setting = stretch.sentence, stretch.start, stretch.setting
        self._active, self._mentions, self._spent = stretch.active, stretch.mentions, stretch.spent
        self._frame, self._verb = stretch.start.frame, stretch.start.verb

    def fits(self, mention: Mention, slot: Slot) -> bool:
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

    def cost(self, match: Match, mention: Mention, slot: Slot) -> float | None:
        """What it costs to put the mention into the slot, or None if it cannot stand there."""
        if (
            mention.form == "speaker"
            and slot.name != self._frame.subject
            and self._sentence.text_at(mention.start) in english.SPEAKER
        ):
            return None
        if mention.type != NUMBER and any((m.type, m.value) == (mention.type, mention.value) for _, m in match.filled):
            return None
        if mention.form == "owner":  # `on my side`
            is_cued = slot.name != self._frame.subject and mention.after & self._frame.after[slot.name] & _SIDES
            return 0 if is_cued and slot.name not in match.slots else None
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
        if slot.name == "by":
            return None  # where it is not the subject, only its cue tells who acts
        rivals = [each for each in frame.slots.values() if each.type.kind == slot.type.kind and each is not slot]
        rivals = [each for each in rivals if not each.keys and (each.type is slot.type or slot.type.kind == "number")]
        if any(
            each.name in frame.parlance.spare and mention.before & frame.before[each.name] - english.PREPOSITIONS
            for each in rivals
        ):
            return None  # `keep Denmark`
        others = (each for each in frame.slots.values() if each.new and each is not slot)
        if slot.new and any(mention.before & frame.before[each.name] - english.PREPOSITIONS for each in others):
            return None  # `area Ceylon` is no region
        if slot.new and not mention.preposition and self._sentence.text_at(mention.end) in english.SPEAKER:
            return None  # `To replace Formosa I open ...`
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
        if self._start.tier == "hint" and "same" in map(self._sentence.text_at, (mention.start - 2, mention.start - 3)):
            return LOOSE  # `same for England`
        if mention.preposition == "for" and not is_actor and self._is_a_player(mention):
            return None
        if mention.preposition and slot.type.kind != "word":
            is_taken = any(mention.preposition in frame.before[each.name] for each in rivals)
            if is_actor or is_taken or mention.preposition in english.DIRECTED:
                return None
        if is_actor and not frame.subject and rivals and self._sentence.text_at(mention.end) == "and":
            return None  # `Denmark and Sweden go to war` does not say who attacks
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
