"""Words that only colour an order: `our loyal merchants`, `in the usual way`. Their place in the clause must tell.

A word that could be the clause's verb, its object or a name is never colour, and neither is one of those that
`english` lists as able to change an order.
"""

from __future__ import annotations

from dataclasses import replace

from validator.mail import english
from validator.mail.english import ARTICLES, PREPOSITIONS
from validator.mail.match import LEFT_OVER, STRANGE, Match, Setting
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.sentence import Sentence
from validator.mail.words import BREAKS
from validator.prose.vocabulary import in_dictionary

_MOST = 6  # words of colour in one clause
_COST = 0.5
_LEADING = PREPOSITIONS | {"as", "out", "off"}
_OWNING = ("my", "our", "the")
_USUAL = english.stems("usual new regular routine customary standard formal official yearly")
_PARTICLES = ("up", "down", "out", "along")
_UNDOING = (
    english.ATTITUDES | english.UNDOING | english.REPORTING | english.SYNONYMS["lose"] | english.SYNONYMS["dismiss"]
)


def without_colour(match: Match, sentence: Sentence, setting: Setting) -> Match:
    """The match with its unexplained words passed over, if all of them are colour."""
    if not 0 < len(match.strange) <= _MOST or match.tier not in ("plain", "if_open"):
        return match
    clause = _Clause(match, sentence, setting)
    if not (clause.may_have_colour and all(map(clause.is_colour, match.strange))):
        return match
    names = [each for at in match.strange if (each := clause.name_at(at))]
    refund = (STRANGE - _COST) * (len(match.strange) - len(names))
    refund += sum(LEFT_OVER / len(each.places) / 2 for each in names)
    return replace(match, strange=(), colour=match.strange, cost=match.cost - refund)


class _Clause:
    def __init__(self, match: Match, sentence: Sentence, setting: Setting) -> None:
        self._match, self._sentence, self._setting = match, sentence, setting
        self._frame, self._text = match.frame, sentence.text_at
        self._verb = match.verb

    @property
    def may_have_colour(self) -> bool:
        """`Orders for V.9 by Friday` only speaks of the event."""
        events = self._match.slots.get("event", ())
        if self._frame.verb == "event":
            return not any(each.preposition or each.form != "name" for each in events)
        return not any(
            self._verb is not None and each.end == self._verb for each in events
        )  # `Colbert refuses to work`

    @property
    def _takes_leaders(self) -> bool:
        """Then `the king` may be one."""
        return not self._frame.types.isdisjoint(self._sentence.lexicon.game.agents)

    def name_at(self, at: int) -> Mention | None:
        return next((each for each in self._sentence.mentions if each.is_firm and at in each.places), None)

    def is_colour(self, at: int) -> bool:
        if at in self._match.used:
            return False
        if name := self.name_at(at):
            return self._has_no_slot(name) and (self._is_in_a_phrase(name.start) or self._describes(name.end - 1))
        if self._text(at) in _PARTICLES and self._is_a_particle(at):
            return True
        if not self._is_harmless(at):
            return False
        if self._sentence.words[at].stem in self._sentence.lexicon.keys and not self._is_in_a_dedication(at):
            return self._is_in_a_phrase(at) and self._opens_the_clause(at)
        if self._describes(at) or self._is_in_a_phrase(at) or self._is_agent(at) or self._is_a_participle(at):
            return True
        return self._is_the_verb(at) or self._follows_the_order(at) or self._links_a_report(at)

    def _links_a_report(self, at: int) -> bool:
        """`The detachment musters in Ulster`: a verb between an event's noun and its value."""
        word, frame = self._sentence.words[at], self._frame
        is_told = (frame.events or "report" in frame.parlance.traits) and frame.verb != "event" and not frame.doubts
        is_present = word.text.endswith("s") or (word.is_past and self._text(at - 1) in ("is", "are"))
        is_between = min(self._match.used) < at < max(self._match.filled_places, default=0)
        is_plain = self._match.tier == "plain" and not self._match.missing and word.stem not in _UNDOING
        return bool(is_told) and is_present and is_between and is_plain and not self._has_a_verb

    def _is_a_particle(self, at: int) -> bool:
        """`pick up`, `down to Saxony`."""
        if any(each.kind == "number" for each in self._sentence.words[at + 2 : at + 3]) and self._text(at + 1) == "to":
            return False
        return self._text(at + 1) in ("to", "into") or self._is_the_verb(at - 1) or at - 1 == self._verb

    def _is_the_verb(self, at: int) -> bool:
        """`We mount a competition`: the order's nouns say what is done, and this word only that it is."""
        sentence, word = self._sentence, self._sentence.words[at]
        if self._match.tier != "plain" or at not in self._match.strange or word.stem in _UNDOING or self._has_a_verb:
            return False
        nouns = [each for each in self._match.keywords if each > at]
        if any(self._text(each) in english.SEQUELS | BREAKS for each in range(at, min(nouns, default=at))):
            return False  # it is the verb of another clause
        if any(self._text(each - 1) in ("to", "that", "from", *english.SPEAKER) for each in nouns[:1]):
            return False
        if any(self._text(each).endswith("ing") for each in self._match.keywords) or self._text(at + 1) == "that":
            return False
        before = next((each for each in range(at - 1, -1, -1) if not self._text(each).endswith("ly")), -1)
        if word.is_past:
            return self._text(before) == "be"
        is_own = any(each.end == before + 1 and each.value == self._setting.speaker for each in sentence.mentions)
        if is_own or self._text(before) in ("will", "shall", "please", "must"):
            return self._setting.speaker is not None
        # `Hustling the reiter ...` is a verb only if no other follows.
        has_another = len(self._match.strange) > 1 or any(
            each.text in english.AUXILIARIES for each in sentence.words[at:]
        )
        is_first = at == sentence.opening(self._match.places) and not word.text.endswith("s")
        is_first &= not (word.text.endswith("ing") and has_another)
        has_an_object = self._text(at + 1) in (*ARTICLES, *_PARTICLES, "in") or self._text(at + 1).isdecimal()
        return is_first and has_an_object and self._setting.speaker is not None

    def _follows_the_order(self, at: int) -> bool:
        """`Collect from the Madras post`: after a whole order with its verb, and not as what a name owns."""
        owners = (each for each in self._sentence.mentions if each.form == "adjective" and each.end == at)
        is_owned = self._is_after_an_owner(at) or any(owners)
        is_last = at > max(self._match.used) and not self._match.missing
        return is_last and self._has_a_verb and not is_owned and self._match.tier == "plain"

    def _has_no_slot(self, name: Mention) -> bool:
        """`War on France over Alsace`."""
        types = {each.type for each in self._sentence.mentions if each.places == name.places and each.is_firm}
        return types.isdisjoint((NUMBER, self._setting.actor, *self._frame.types, *self._sentence.lexicon.counted))

    def _is_harmless(self, at: int) -> bool:
        sentence, word = self._sentence, self._sentence.words[at]
        if not sentence.is_content(at) or (word.stem in sentence.lexicon.base_game and self._match.tier != "plain"):
            return False
        if not any(each.type == NEW and at in each.places for each in sentence.mentions):
            return word.stem in sentence.lexicon.known or in_dictionary(word.text)
        # A name that nobody knows may be a misspelt value, or another player.
        if self._is_after_a_title(at) or (self._is_in_a_dedication(at) and not self._takes_leaders):
            return True
        is_listed = self._text(at - 1) in english.CONJUNCTIONS or self._text(at + 1) == "and"
        is_party = self._text(at - 1) in (*english.DIRECTED, "for", "to", "with", "on") or self._text(at + 1) == "'s"
        places = (each for each in self._frame.slots.values() if each.type.name != self._setting.actor)
        has_a_place = any((each.keys or each.type).kind == "name" for each in places)
        return word.capital and not (
            is_listed or is_party or has_a_place or self._frame.lacks_a_name(self._match.slots)
        )

    def _is_in_a_dedication(self, at: int) -> bool:
        """`for King James`."""
        start = self._start_of_run(at)
        return self._text(start) in ("for", "of") and self._text(start + 1) in english.TITLES

    def _is_after_a_title(self, at: int) -> bool:
        """`Tsar Alexis dies`."""
        is_subject = at + 1 == self._verb or self._text(at + 1) in english.AUXILIARIES
        return is_subject and at - 1 in self._match.used and self._sentence.words[at - 1].capital

    def _is_explained(self, at: int) -> bool:
        is_own = at in self._match.places and self._sentence.words[at].stem in self._frame.known
        return at in self._match.used or (is_own and self._text(at) not in english.FILLERS | english.AUXILIARIES)

    def _start_of_run(self, at: int) -> int:
        """The place before the unexplained words that lead up to this one."""
        while at - 1 in self._match.strange or self._text(at - 1) == "'s":
            at -= 1
        return at - 1

    def _describes(self, at: int) -> bool:
        """`the usual pasha`, `Colbert's shipbuilding money`, `Tsar Alexis`."""
        head, before = at + 1, self._start_of_run(at)
        while head in self._match.strange:
            head += 1
        if self._is_after_a_title(at):
            return True
        if not self._is_explained(head) or (
            self._takes_leaders and at < min(self._match.used) and self._text(head).endswith("s")
        ):
            return False
        is_counted = before >= 0 and self._sentence.words[before].kind == "number"
        is_ordered = self._text(before) in english.ORDINALS or (
            at == self._sentence.opening(self._match.places) and self._sentence.words[at].stem in _USUAL
        )
        return self._text(before) in ARTICLES | _LEADING or is_counted or is_ordered or self._is_after_an_owner(at)

    def _is_after_an_owner(self, at: int) -> bool:
        return any(self._text(each) == "'s" for each in range(self._start_of_run(at) + 1, at))

    def _is_in_a_phrase(self, at: int) -> bool:
        """`in the ordinary way`, `at my wife's insistence`."""
        start = self._start_of_run(at)
        is_bare = True
        while self._text(start) in (*ARTICLES, "own", "all"):
            start, is_bare = start - 1, False
        if self._text(start) not in _LEADING or start < self._match.places.start:
            return False
        if self._text(start) == "with" and self._takes_leaders:
            return False  # `with the king`
        is_a_verb = is_bare and self._text(start) == "to" and self._verb is not None and at < self._verb
        return not is_a_verb and not self._ends_in_a_verb(start, at)

    def _ends_in_a_verb(self, start: int, at: int) -> bool:
        """`The war with the north drags on`: of several words, only the last is the phrase's noun."""
        word = self._sentence.words[at]
        is_second = at - 1 > start and at - 1 in self._match.strange and not word.capital
        return is_second and (word.is_past or word.text.endswith("s")) and not self._has_a_verb

    def _opens_the_clause(self, at: int) -> bool:
        subjects = self._match.slots.get(self._frame.subject or "", ())
        return any(at < each.start and each.value == self._setting.speaker for each in subjects)

    def _is_agent(self, at: int) -> bool:
        """`My settlers found`, `the intendants will collect`."""
        before = self._start_of_run(at)
        head = next(each for each in range(at, len(self._sentence.words) + 1) if each not in self._match.strange)
        is_subject = head == self._verb or self._text(head) in ("will", "shall")
        return (
            is_subject
            and self._text(before) in _OWNING
            and self._setting.speaker is not None
            and not self._takes_leaders
        )

    def _is_a_participle(self, at: int) -> bool:
        """`relying on the CB that is conferred by`."""
        word = self._sentence.words[at]
        if self._verb is None or at < self._verb or self._text(at + 1) not in ARTICLES | PREPOSITIONS:
            return False
        return word.text.endswith("ing") or (word.is_past and self._has_a_verb)

    @property
    def _has_a_verb(self) -> bool:
        """Whether the phrase's first word follows its subject, or is an imperative. No later word can then be one."""
        if self._verb is None or self._text(self._verb).endswith("ing") or self._text(self._verb - 1) in ARTICLES:
            return False
        subjects = self._match.slots.get(self._frame.subject or "", ())
        opens = self._sentence.opening(self._match.places) == self._verb
        has_an_object = self._text(self._verb + 1) in ARTICLES or self._verb + 1 in self._sentence.named
        follows = (each for each in subjects if all(map(self._sentence.is_filler, range(each.end, self._verb))))
        return any(each.end <= self._verb and each.form != "adjective" for each in follows) or (opens and has_an_object)
