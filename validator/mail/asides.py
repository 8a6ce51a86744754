"""The parts of a sentence that belong to none of its orders: may they change one, or be one themselves?"""

from __future__ import annotations

from collections.abc import Sequence

from validator.mail import english
from validator.mail.match import Match, Setting
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.sentence import MOODS, Sentence

_LONGEST_OUTBURST = 2  # words: `my foot`
_TURNS = english.texts("or only except yet however")
_SUPPOSING = english.texts("had were given failing let without barring")
_PREDICATES = english.texts("is was would costs")  # `Competing there, with his bonus, is hopeless`
_REMAINDERS = english.stems("rest remainder")
_FIRST_PERSON = english.SPEAKER | english.SPEAKER_AS_OBJECT | {"my", "our"}


def _lacks_a_player(order: Match, player: Mention) -> bool:
    """`Religious conversion, and the draw picked Bavaria`."""
    drawn = (slot for slot in order.frame.slots.values() if slot.type.name == player.type and slot.die)
    return any(slot.name not in order.slots for slot in drawn)


class Aside:
    def __init__(self, sentence: Sentence, part: range, orders: Sequence[Match], setting: Setting) -> None:
        self._sentence, self._part, self._orders, self._setting = sentence, part, orders, setting
        self._opening = sentence.opening(part)
        self._texts = {sentence.text_at(at) for at in range(self._opening, part.stop)}
        self._leads = part.stop <= orders[0].places.start
        following = sentence.opening(range(part.stop, len(sentence.words)))
        self._joint_before = {sentence.text_at(at) for at in range(part.start, self._opening)}
        self._joint_after = {sentence.text_at(at) for at in range(part.stop, following)}
        self._is_negated = any(map(sentence.is_negator, part))

    @property
    def matters(self) -> bool:
        sentence, part = self._sentence, self._part
        if sentence.is_reason(part) or sentence.is_contrast(part) or sentence.is_interjection(part):
            return False
        if self._texts <= {"only", ".", "!", ",", ")"} or sentence.is_label(part):
            return False
        if self._leads and self._joint_after & {"so", "therefore"}:
            return False
        if self._leads and self._addresses_a_player:
            return True
        if self._leads and "but" in self._joint_after:  # `Daylight robbery, but I pay`
            return self._may_be_an_order
        is_turned = "but" in self._joint_before or sentence.text_at(self._opening) in _TURNS
        if (
            sentence.having(part, english.UNSAYING)
            or "whichever" in self._texts
            or (is_turned and not self._leads and not self._is_base_game)
        ):
            return True
        if sentence.text_at(self._opening) in (_SUPPOSING if self._leads else _PREDICATES):
            return True
        if self.has_a_detail or sentence.having(part, _REMAINDERS) or self._may_be_an_order:
            return True
        return self._matters_as_a_clause() if sentence.is_clause(part) else self._matters_as_a_fragment()

    @property
    def _is_base_game(self) -> bool:
        return self._sentence.is_base_game(self._part)

    @property
    def _addresses_a_player(self) -> bool:
        """`Dear Pieter, do declare war with me`."""
        said = {self._sentence.text_at(at) for order in self._orders for at in order.places}
        is_quoting = ":" in self._joint_after and self._sentence.text_at(self._part.stop - 1) == "this"
        return ("dear" in self._texts or is_quoting) and said.isdisjoint(english.SPEAKER | {"my", "our"})

    @property
    def _others(self) -> list[Mention]:
        """The things that it names, and the orders do not."""
        given = {str(each.value) for order in self._orders for _, each in order.filled} | {self._setting.speaker}
        found = [each for each in self._sentence.within(self._part) if each.is_firm or each.type == NEW]
        spans = {each.places for each in found if str(each.value) in given and each.type != NUMBER}
        return [each for each in found if each.places not in spans]

    @property
    def has_a_detail(self) -> bool:
        """`Peace with Venice, and Crete is mine`: an order has a place for something that it names."""
        if self._is_base_game and not self._leads:
            return False
        for order in self._orders:
            frame = order.frame
            unsaid = (
                said for name, values in frame.values.items() if name not in order.slots for said in values.values()
            )
            if any(self._sentence.having(self._part, said) for said in unsaid):
                return True
            for each in self._others:
                if each.type == NUMBER:
                    numbers = (slot for slot in frame.slots.values() if slot.type.kind == "number")
                    cues = [frame.after[slot.name] for slot in numbers if slot.name not in frame.parlance.spare]
                    is_bare = each.end not in self._part or not self._sentence.is_foreign(each.end)  # not `two fronts`
                    if any(each.measure in after if each.measure else is_bare for after in cues):
                        return True
                elif each.type == NEW:
                    if frame.lacks_a_name(order.slots) and each.start > self._opening:
                        return True
                elif each.type in frame.types and (each.type != self._setting.actor or _lacks_a_player(order, each)):
                    return True
        return False

    @property
    def _may_be_an_order(self) -> bool:
        sentence, lexicon = self._sentence, self._sentence.lexicon
        keys = {sentence.words[at].stem for at in sentence.having(self._part, lexicon.keys)}
        own = frozenset().union(*(order.frame.known for order in self._orders))
        if (
            self._setting.speaker is None
            and not self._leads
            and sentence.having(self._part, english.SYNONYMS["accept"])
        ):
            return True
        if self._is_negated or sentence.having(self._part, MOODS - english.MILD):
            return any(keys & order.frame.keys for order in self._orders)
        if (
            self._setting.speaker is None
            and "and" in self._joint_before
            and len(sentence.having(self._part, lexicon.nouns)) > 1
        ):
            return True
        if self._texts & {"being", "having"} or (self._leads and keys <= own):
            return False
        kinds = {*lexicon.rulebook.vocabularies, *lexicon.counted} - {self._setting.actor}
        things = [each for each in self._others if each.type in kinds]
        is_a_roll = any(each.type == NUMBER and not each.measure for each in self._others) and (
            self._setting.speaker is None or bool(sentence.having(self._part, english.SYNONYMS["roll"]))
        )
        if self._leads and not self._joint_after & {"and", ";", "then"} and sentence.is_clause(self._part):
            return False  # it tells why
        return bool(keys - own) or (not self._leads and (is_a_roll or (bool(things) and not self._is_base_game)))

    def _matters_as_a_clause(self) -> bool:
        sentence, part = self._sentence, self._part
        is_doubting = self._is_negated or bool(sentence.having(part, MOODS - english.MILD))
        is_empty = not any(map(sentence.is_content, part)) and sentence.named.isdisjoint(part)  # `I guess`
        is_pointing = is_empty or not self._texts.isdisjoint(english.POINTERS | {"so"})
        if (is_pointing and is_doubting) or (is_empty and sentence.having(part, MOODS)):
            return True
        is_of_others = self._texts.isdisjoint(_FIRST_PERSON) or "you" in self._texts
        if is_of_others and sentence.having(part, english.REPORTING):
            return True
        has_a_player = "you" in self._texts or any(each.type == self._setting.actor for each in self._others)
        if self._leads:  # `Poland moves one inch and I declare war`
            is_timed = bool(sentence.having(part, english.OTHER_TIMES - english.MILD))
            return is_timed or (has_a_player and bool(self._joint_after & {"and", "then", "or"}))
        return has_a_player and bool(self._texts & (english.ADDITIONS | {"same", "first"}))

    def _matters_as_a_fragment(self) -> bool:
        sentence, part = self._sentence, self._part
        if self._leaves_out_an_option or self._texts - {"."} == {"nothing", "more"}:
            return False
        if self._is_negated or sentence.having(part, MOODS | english.WEIGHTY | english.LISTINGS):
            return not self._is_base_game or self._leads or bool(sentence.having(part, MOODS))
        if self._is_base_game and not (self._leads and self._joint_after & {"and", "then"} and self._is_a_threat):
            return False
        if any(each.type in (NUMBER, self._setting.actor) for each in self._others):
            return True
        content = [at for at in part if sentence.is_foreign(at) and sentence.words[at].stem not in english.SIGHS]
        if not content or sentence.text_at(self._opening) in english.PREPOSITIONS | {"as"}:
            return False
        if self._leads:
            said = (sentence.text_at(at) for order in self._orders for at in order.places)
            is_own = self._setting.speaker is None or not _FIRST_PERSON.isdisjoint(said)
            is_polite = bool(sentence.having(part, english.MANNERS | english.GREETINGS))
            return bool(self._joint_after & {"and", "then", "or"}) or not (is_own or is_polite)
        is_listed = any(each.start == self._opening for each in self._others)
        if self._joint_before & {"and", "plus"}:  # `and the Danes`, but not `and have done with it`
            return is_listed or sentence.text_at(self._opening) in ("the", "a", "an") or len(part) < 3
        is_outburst = part.stop - self._opening <= _LONGEST_OUTBURST and "(" not in self._joint_before
        return is_listed or (is_outburst and not sentence.having(part, english.MANNERS | english.GREETINGS))

    @property
    def _leaves_out_an_option(self) -> bool:
        """`no provinces`, after an order that cedes none."""
        slots = (slot for order in self._orders for slot in order.frame.slots.values() if slot.name not in order.slots)
        names = english.stems(" ".join(f"{slot.name} {(slot.keys or slot.type).name}" for slot in slots))
        is_denied = self._sentence.text_at(self._opening) == "no" and self._opening + 1 in self._part
        return is_denied and self._sentence.words[self._opening + 1].stem in names

    @property
    def _is_a_threat(self) -> bool:
        """`Attack Poland and I declare war`: an imperative for somebody else."""
        return self._texts.isdisjoint(_FIRST_PERSON) and self._sentence.text_at(self._part.stop + 1) in english.SPEAKER
