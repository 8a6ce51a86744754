"""A sentence with its words, its mentions, and the places at which it can be cut."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from validator.mail import english
from validator.mail.english import FILLERS, stem
from validator.mail.lexicon import Lexicon
from validator.mail.mentions import Mention
from validator.mail.words import BREAKS, Word
from validator.prose.vocabulary import is_english

MOODS = english.HEDGES | english.OTHER_TIMES | english.CANCELS
CORRECTING = english.CORRECTIONS | english.SECOND_THOUGHTS
_TOWARDS = ("to", "into", "towards", "from")
_QUANTITIES = english.SYNONYMS["all"] | english.stems("half rest twice thrice double maximum max minimum same each")


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    words: Sequence[Word]
    mentions: Sequence[Mention]
    lexicon: Lexicon

    def source(self, places: Sequence[int]) -> str:
        return self.text[self.words[places[0]].start : self.words[places[-1]].end] if places else ""

    def said(self, part: range) -> str:
        """A part as it was typed, without the mark or conjunction before it."""
        return self.source(range(min(self.opening(part), part.stop - 1), part.stop))

    def quoted(self, places: Sequence[int]) -> str:
        return ", ".join(dict.fromkeys(repr(self.source([at])) for at in places[:4]))

    def text_at(self, at: int) -> str:
        return self.words[at].text if 0 <= at < len(self.words) else ""

    def within(self, places: range) -> list[Mention]:
        return [each for each in self.mentions if places.start <= each.start and each.end <= places.stop]

    def having(self, places: range, stems: frozenset[str]) -> list[int]:
        """The places of these stems, outside names."""
        return [at for at in places if self.words[at].stem in stems and at not in self._proper]

    @cached_property
    def _proper(self) -> frozenset[int]:
        kinds = ("event", *self.lexicon.rulebook.vocabularies)
        return frozenset(at for each in self.mentions if each.is_firm and each.type in kinds for at in each.places)

    @cached_property
    def named(self) -> frozenset[int]:
        return frozenset(at for each in self.mentions if each.is_firm for at in each.places)

    def is_a_person(self, at: int) -> bool:
        """Whether the word is a name that the game does not know, such as a player's own."""
        word = self.words[at]
        return word.capital and not (at in self.named or is_english(word.text) or word.stem in self.lexicon.known)

    def is_negator(self, at: int) -> bool:
        return self.words[at].text in english.NEGATORS or self.words[at].stem in english.SYNONYMS["decline"]

    def is_an_addition(self, at: int) -> bool:
        """`another 50` and `I forgot one`, but not `and no more` or `it is worth more`."""
        if self.text_at(at) == "more":
            return (
                self.words[at - 1].kind == "number"
                or self.words[at - 1].stem in self.lexicon.measures
                or (at + 1 < len(self.words) and self.words[at + 1].kind != "mark")
            )
        return self.text_at(at) in (*english.ADDITIONS, "other", "forgot")

    def is_filler(self, at: int) -> bool:
        word, following = self.words[at], self.words[at + 1 : at + 3]
        if word.kind == "mark":
            return word.text in BREAKS or word.text == "?"
        if word.stem in MOODS:
            return False
        if word.capital and [each.text for each in following] == ["and", "i"] and at not in self.named:
            return True  # `Olga and I have agreed`: the order must still name her country
        if word.stem == "be" and self.text_at(at - 1) == "it" and following and following[0].stem in self.lexicon.keys:
            return True  # `so it is war`
        if word.stem in ("be", stem("have")):  # as auxiliaries: `is declaring`, `has died`, `are to`
            return any(
                each.is_past or each.text.endswith("ing") or each.text in ("to", "put", "welcome") for each in following
            )
        if word.stem in ("go", stem("come")) and following and following[0].text in _TOWARDS:
            return True
        if word.stem == "go" and self.text_at(at + 1) == "on" and self.words[at - 1].stem in self.lexicon.measures:
            return True  # `5 crowns go on upkeep`
        if word.stem == "get" and following and following[0].is_past:
            return True
        is_adverb = word.text.endswith("ly") and len(word.text) > 5 and word.stem not in self.lexicon.known
        is_plain = word.text in FILLERS | english.SPEAKER_AS_OBJECT or word.stem in self.lexicon.fillers | CORRECTING
        return (is_plain or is_adverb) and (at not in self.named)

    def is_foreign(self, at: int) -> bool:
        """Whether the word is nothing to the game, and no part of the grammar that changes an order."""
        word = self.words[at]
        if word.kind != "word" or at in self.named or self.is_filler(at) or self.is_negator(at):
            return False
        return not any(word.stem in each for each in (self.lexicon.known, MOODS, _QUANTITIES))

    def is_content(self, at: int) -> bool:
        """Whether it is a noun, verb or adjective that cannot by itself change an order."""
        word = self.words[at]
        if word.kind != "word" or word.text in english.GRAMMAR or self.is_filler(at) or self.is_negator(at):
            return False
        return not any(word.stem in each for each in (MOODS, _QUANTITIES, english.WEIGHTY, english.UNSAYING))

    def is_clause(self, places: range) -> bool:
        """Whether a part seems to have a subject and a verb of its own."""
        first, *rest = self.words[self.opening(places) : places.stop] or self.words[:1]
        if not rest or first.text in english.AUXILIARIES:
            return False
        if first.text in (*english.SPEAKER, "he", "she", "they", "it", "you", "there"):
            return True
        if any(each.text in (*english.AUXILIARIES, "being", "having", "had") for each in rest):
            return True
        is_named = first.text in english.ARTICLES or first.capital
        verbs = (each for each in rest[:-1] if each.is_past or (each.text.endswith("s") and each.text.isalpha()))
        return is_named and first.text not in english.PREPOSITIONS and any(each.text not in FILLERS for each in verbs)

    def is_idle(self, places: range) -> bool:
        """Whether a part can belong to no order: it is a remark, a reason, or what is not meant."""
        if self.is_reason(places) or self.is_contrast(places):
            return True
        if self.is_interjection(places):
            return True
        if any(self.words[at].stem in english.SYNONYMS["accept"] for at in places):
            return False
        spoken = any(
            each.start in places and each.form not in ("article", "speaker", "owner") for each in self.mentions
        )
        return not spoken and all(self.is_foreign(at) or self.is_filler(at) for at in places)

    def is_base_game(self, places: range) -> bool:
        return not self.is_reason(places) and bool(self.having(places, self.lexicon.base_game))

    def is_interjection(self, places: range) -> bool:
        """`No,` or `Oops, no:` before the sentence proper."""
        lead = self.words[: places.stop]
        is_plain = all(each.text in ("no", "oh") or each.kind == "mark" or each.stem in CORRECTING for each in lead)
        return (
            is_plain
            and self.opening(range(places.stop, len(self.words))) < len(self.words)
            and self.text_at(places.stop) in BREAKS
        )

    def is_label(self, places: range) -> bool:
        """`Diplomacy:` before the sentence proper."""
        topics = english.TOPICS | english.stems(" ".join(self.lexicon.rulebook.phases).replace("_", " "))
        is_topic = all(self.words[at].stem in topics or self.is_filler(at) for at in places)
        return is_topic and not places.start and self.text_at(places.stop) in (":", "-")

    def opening(self, places: range) -> int:
        """The place of a part's first word, past marks and conjunctions."""
        passed = (BREAKS | english.SEQUELS) - {"or", "nor"}
        return next((at for at in places if self.words[at].text not in passed), places.stop)

    def is_reason(self, places: range) -> bool:
        at = self.opening(places)
        subjects = english.SPEAKER | english.THIRD_PARTIES | {"it", "you"}
        is_joining = self.text_at(at) == "as" or (self.text_at(at) == "for" and self.text_at(at - 1) in BREAKS)
        is_clause = is_joining and self.text_at(at + 1) in subjects - {"them", "him"}
        is_a_result = self.text_at(at - 1) == "so" and self.text_at(at) in ("no", "nothing") and at > 3
        is_clause |= (
            is_a_result
            and not any(each.kind == "number" for each in self.words[at:])
            and any(each.kind == "number" for each in self.words[:at])
        )
        is_clause |= self.text_at(at - 1) == "but" and self._explains_an_outcome(at)
        is_clause |= self.text_at(at) == "as" and self._ends_in_a_leave(at)
        return at in places and (self.text_at(at) in english.REASONS or is_clause or self._is_purpose(at))

    def _explains_an_outcome(self, at: int) -> bool:
        """`V.4 came up, but Prussia fails the condition, so it is marked off`."""
        end = next((each for each in range(at, len(self.words)) if self.words[each].text in (",", "so")), at)
        is_of_an_event = any(each.type == "event" and each.is_firm and each.end <= at for each in self.mentions)
        return is_of_an_event and "so" in (self.text_at(end), self.text_at(end + 1))

    def _ends_in_a_leave(self, at: int) -> bool:
        """`as the event requires`."""
        end = next((each for each in range(at, len(self.words)) if self.words[each].text in BREAKS), len(self.words))
        return end - at < 7 and any(each.stem in english.ALLOWING for each in self.words[max(at, end - 2) : end])

    def _is_purpose(self, at: int) -> bool:
        """`to teach them a lesson`."""
        if self.words[at - 1].stem in english.SYNONYMS["try"] or self.text_at(at - 1) in ("is", "are"):
            return False
        if self.text_at(at) != "to" or at + 2 >= len(self.words) or not self.is_foreign(at + 1):
            return False
        things = (each for each in self.mentions if each.is_firm and each.type in self.lexicon.rulebook.vocabularies)
        has_a_place = any(
            each.start > at
            and each.type != self.lexicon.rulebook.actor
            and self.text_at(each.start - 1) in ("of", "in")
            for each in things
        )
        return not any(each.start == at + 1 for each in self.mentions) and self._seems_whole(at) and not has_a_place

    def _seems_whole(self, at: int) -> bool:
        return any(each.stem in self.lexicon.known for each in self.words[:at])

    def is_contrast(self, places: range) -> bool:
        """`not Portugal`, `instead of 100 ducats`."""
        at = self.opening(places)
        rest = range(at + 1, places.stop)
        if self.text_at(at) == "insteadof":  # not `instead of the elites get 3 reiters`
            return not any(
                self.words[each].stem in self.lexicon.verbs & self.lexicon.common
                and not self.is_filler(each)
                and self.words[each].text.isalpha()
                and not self.words[each].text.endswith("ing")
                for each in rest[1:]
            )
        things = [each for each in rest if each in self.named or self._is_a_noun(each)]
        plain = (
            each in things or self.is_filler(each) or self.words[each].stem in self.lexicon.measures for each in rest
        )
        return self.text_at(at) == "not" and all(plain) and bool(things) and at > 0

    def _is_a_noun(self, at: int) -> bool:
        word = self.words[at]
        return word.stem in self.lexicon.keys and (word.stem not in self.lexicon.verbs or not is_english(word.text))

    def stated(self, places: range) -> list[int]:
        """The places outside reasons."""
        return [at for part in self.parts(places) if not self.is_reason(part) for at in part] if places else []

    def parts(self, places: range) -> list[range]:
        """The stretches between the marks and conjunctions. Each but the first starts with its own."""
        inner = {at for each in self.mentions if each.is_firm for at in each.places[1:]}
        cuts = [places.start]
        for at in places[1:]:
            is_inside = at in inner or (self._goes_on_listing(at) and self.is_reason(range(cuts[-1], at)))
            if not is_inside and self._cuts(at, places) and self.opening(range(cuts[-1], at)) < at:
                cuts.append(at)
        return [range(start, end) for start, end in pairwise([*cuts, places.stop])]

    def _goes_on_listing(self, at: int) -> bool:
        """`since I hold Artois and Flandre, ...`"""
        ends = (each.end for each in self.mentions if each.is_firm and each.start == at + 1)
        return self.text_at(at) == "and" and at - 1 in self.named and any(self.text_at(end) == "," for end in ends)

    def _cuts(self, at: int, places: range) -> bool:
        text = self.words[at].text
        if text in BREAKS or text in english.SEQUELS or self.is_reason(range(at, places.stop)) or text == "insteadof":
            return True
        if text in english.SPEAKER and at > 2 and self.text_at(0) in ("because", "since", "although"):
            # `Since Spain is coming I confirm the alliance`, without a comma
            breaks = [each for each in self.words[:-1] if each.text in BREAKS]
            return not breaks and not any(each.text in english.SPEAKER for each in self.words[at + 1 :])
        end = next((each for each in range(at, places.stop) if self.words[each].text in BREAKS), places.stop)
        if text == "not":
            return (at - 1 in self.named or self._is_a_noun(at - 1)) and self.is_contrast(range(at, end))
        # `with a heavy heart`, `for the glory of the realm`
        tail = range(at + 1, end)
        return (
            text in ("with", "for") and self._seems_whole(at) and any(map(self.is_foreign, tail)) and self.is_idle(tail)
        )
