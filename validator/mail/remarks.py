"""A sentence that gives no sure order may still change one. Its words, place and shape must tell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from validator.mail import english
from validator.mail.corrections import Entry, cited, members, rivals, targets
from validator.mail.layout import Piece
from validator.mail.mentions import NEW, NUMBER
from validator.mail.prospects import Data, verb_of
from validator.mail.sentence import MOODS, Sentence
from validator.prose.vocabulary import is_english

_LONGEST_OUTBURST, _LONGEST_FRAGMENT = 6, 4  # words
_MOST_MEANT = 3  # lines, by `those`
_TURNING = english.POINTERS | english.texts("or but except though although")
_COURTESIES = english.GREETINGS | english.stems("hope luck sorry apology good")
_RESULTING = english.stems("set make bring leave give mean trigger finish complete take cost put start open end")
_CHANGING = english.stems("""
    misread miscount misclick misspoke reconsider plenty suffice half haggle shelf april fool prank instead prefer meant
    overrule veto talk dissuade persuade intervene reprieve relent""")
_REVISING = (english.CANCELS | english.UNDOING | _CHANGING) | english.stems(
    "suspend postpone halve double enough back hold keep actually change"
)
_WAITING = english.texts("if unless until")
_DEPENDING = english.stems("assume lapse apply depend")
_AGAIN = english.stems("later reroll better")
_DEFINITE = english.texts("the that those these my our")
_ROOT = 6  # letters that a noun shares with its verb: `confirm`, `confirmation`
_HALTING = english.ONGOING | english.stems("back wait same enough better")  # of what a pronoun stands for
_HESITATING = english.MISTAKES | english.stems("actually correction hmm")
_LEAVING = english.stems("leave drop remove kill")  # as often said of troops as of orders
_RELAYING = english.stems("dictate relay forward behalf phoned texted")
_SEVERAL = english.texts("these those them above both first second former")
_PRONOUNS = english.POINTERS | english.THIRD_PARTIES | {"his", "same"}


class Remark:
    """`entry` is what the sentence has been read as, and `before` are the mail's lines so far."""

    def __init__(
        self, sentence: Sentence, piece: Piece, entry: Entry, before: Sequence[Entry], speaker: str | None
    ) -> None:
        self._sentence, self._piece, self._entry, self._before, self._speaker = sentence, piece, entry, before, speaker
        self._places = range(len(sentence.words))
        self._parts = sentence.parts(self._places) if self._places else []
        self._stated = [at for at in sentence.stated(self._places) if sentence.words[at].kind != "mark"]
        self._said = [sentence.words[at] for at in self._stated]
        self._texts, self._stems = {word.text for word in self._said}, {word.stem for word in self._said}
        self._is_denying = bool(self._texts & (english.NEGATORS - {"nothing", "nobody"}))

    @cached_property
    def unsaid(self) -> list[Entry]:
        """The lines that it speaks of, with a word that cancels, denies or restricts: `so the subsidy is off`."""
        return list(self._unsaid())

    def _unsaid(self) -> Iterator[Entry]:
        for part in () if self._is_bookkeeping else self._parts:
            yield from cited(self._sentence, part, self._before)
            if self._sentence.is_contrast(part):  # `only 2 in Prague, not 3`
                named = {str(each.value) for each in self._sentence.within(part) if each.is_firm}
                yield from (entry for entry, step in targets(self._before) if named & _values(step))
            is_cancelling = self._sentence.having(part, english.CANCELS | (english.UNDOING - _LEAVING))
            texts = {self._sentence.text_at(at) for at in part}
            if is_cancelling and ("everything" in texts or {"all", "above"} <= texts):
                yield from self._before
            elif is_cancelling or self._is_limiting(part):
                yield from (entry for entry, step in targets(self._before) if self._speaks_of(part, step))
        if self._is_revising and not self._is_bookkeeping:
            yield from (entry for entry, step in targets(self._before) if self._refers_to(step))

    @property
    def _is_revising(self) -> bool:
        """Whether any of its words could withdraw, change or restrict what it refers to."""
        sentence = self._sentence
        is_waiting = any(word.text in _WAITING for word in sentence.words) and not self._entry.steps
        return not sentence.text.endswith("?") and (is_waiting or bool(sentence.having(self._places, _REVISING)))

    def _refers_to(self, step: Data) -> bool:
        """`my declaration`, `the Caribbean one`, `those four crowns`."""
        sentence, lexicon = self._sentence, self._sentence.lexicon
        frames = lexicon.frames_of(verb_of(step))
        nouns = frozenset().union(*((frame.phrased & lexicon.telling) | frame.keys for frame in frames))
        roots = tuple(word[:_ROOT] for word in verb_of(step).split("_") if len(word) >= _ROOT)
        counted = (
            frame.after[name] for frame in frames for name, slot in frame.slots.items() if slot.type.kind == "number"
        )
        measures, values = frozenset().union(*counted), _values(step)
        if any(word.capital and word.stem in nouns and not is_english(word.text) for word in sentence.words):
            return True  # `About Versailles`
        for at in self._places:
            if sentence.text_at(at) not in _DEFINITE:
                continue
            phrase = [each for each in range(at + 1, at + 3) if each in self._places]
            phrase = phrase[: next((n for n, each in enumerate(phrase) if sentence.is_filler(each)), 2)]
            words = [sentence.words[each] for each in phrase]
            named = (each for each in sentence.mentions if each.start in phrase and each.type != NUMBER)
            # `the gun` is any kind of artillery.
            is_a_kind = any(word.text in value.split("_") for word in words for value in values if "_" in value)
            if is_a_kind or any(str(each.value) in values and each.type != lexicon.rulebook.actor for each in named):
                return True
            is_pointed = sentence.text_at(at) in ("those", "these")
            if any(w.stem in nouns or w.text.startswith(roots) or (is_pointed and w.stem in measures) for w in words):
                return True
        return False

    def _is_limiting(self, part: range) -> bool:
        sentence, opening = self._sentence, self._sentence.opening(part)
        texts = [sentence.text_at(at) for at in range(opening, part.stop)]
        pairs = list(pairwise(texts))
        is_recounting = (
            any(one in ("only", "just") and other.isdecimal() for one, other in pairs) or ("down", "to") in pairs
        )
        is_waiting = (
            ("only" in texts and not english.CONDITIONS.isdisjoint(texts)) or "unless" in texts or "until" in texts
        )
        is_refusing = texts[:1] == ["no"] and len(part) < 4 and english.ADDITIONS.isdisjoint(texts)
        is_changing = texts[:2] == ["make", "the"] or bool(sentence.having(part, english.CORRECTIONS))
        return is_recounting or (is_waiting and not self._entry.steps) or is_refusing or is_changing

    def _speaks_of(self, part: range, step: Data) -> bool:
        sentence, lexicon = self._sentence, self._sentence.lexicon
        names = [
            each
            for each in sentence.within(part)
            if each.is_firm and each.type != NUMBER and each.value != self._speaker
        ]
        phrased = frozenset().union(*(frame.phrased for frame in lexicon.frames_of(verb_of(step))))
        nouns = phrased if sentence.having(part, english.CANCELS) else phrased & lexicon.telling  # `forget signing`
        said = [at for at in sentence.having(part, nouns) if at not in sentence.named and not sentence.is_filler(at)]
        if sentence.having(part, lexicon.keys - phrased) and not said:
            return False
        is_definite = any(sentence.text_at(at - 1) in ("the", "that", "my", "this") for at in said)
        return any(str(each.value) in _values(step) for each in names) or is_definite or (bool(said) and not names)

    def casts_doubt_on(self) -> Sequence[Entry]:
        """The lines that it may take back without naming them. Mostly that is the one before it."""
        sentence, texts, stems = self._sentence, self._texts, self._stems
        if not self._said or self._said[0].text == "otherwise" or self._is_bookkeeping:
            return ()
        is_a_slip = (
            stems & english.MISTAKES and "excuse" not in texts and not sentence.having(self._places, english.CANCELS)
        )
        is_choosing = "whichever" in texts and not sentence.named
        if is_a_slip or is_choosing or ({"one", "of", "only"} <= stems and texts & _SEVERAL):
            return self._before if texts & {*_SEVERAL, "whichever"} else self._before[-1:]
        if self._sets_a_condition:
            return self._before[-_MOST_MEANT if texts & {"these", "those"} else -1 :]
        if self.is_of_several:
            return self._before[-_MOST_MEANT:]
        named = {str(each.value) for each in sentence.mentions if each.value != self._speaker and each.is_firm}
        things = {str(each.value) for each in sentence.mentions if each.is_firm and each.type != NUMBER} & named
        holding = [entry for entry, step in targets(self._before) if things & _values(step)]
        if holding and stems & (_REVISING | _AGAIN) and not sentence.text.endswith("?"):  # it says which
            return holding if texts.isdisjoint(_PRONOUNS) else [*holding, *self._before[-1:]]
        if self._changes_the_last or (self._entry.kind != "base_game" and self._unsays_the_last):
            return self._before[-1:]
        if (
            self._speaker and self._is_a_fragment and (named or "one" in stems)
        ):  # `Two will do`, `For Denmark read Sweden`
            return [*(entry for entry, step in targets(self._before) if named & _values(step)), *self._before[-1:]]
        return ()

    @property
    def is_of_several(self) -> bool:
        """`Drop the first of those two`."""
        is_undoing = self._sentence.having(self._places, english.CANCELS | english.UNDOING)
        return bool(is_undoing) and not self._texts.isdisjoint(("these", "those"))

    @property
    def _sets_a_condition(self) -> bool:
        """`Mind you, that is only in case ...`, `Unless it costs too much`, `Both of these assume ...`."""
        words = self._sentence.words
        at = next((at for at, word in enumerate(words) if word.text in _WAITING or word.stem in _DEPENDING), None)
        if at is None or not self._speaker:
            return False
        lead = {word.text for word in words[:at]}
        is_an_afterthought = not (self._piece.starts_line or at or self._entry.steps) or words[0].text == "unless"
        return is_an_afterthought or not lead.isdisjoint(_PRONOUNS) or {"do", "so"} <= lead

    @property
    def _is_bookkeeping(self) -> bool:
        return any(verb_of(step) == "set" for step in self._entry.steps)

    @property
    def _changes_the_last(self) -> bool:
        """`England has talked me out of it`, `so they stay in barracks`, `the receipt says 2`."""
        sentence, last = self._sentence, self._before[-1]
        if not last.steps:
            return False
        lexicon, step = sentence.lexicon, last.steps[-1]
        is_another = any(verb_of(each) != verb_of(step) for each in self._entry.steps) and sentence.having(
            self._places, lexicon.keys
        )
        if (is_another and self._speaker) or self.unsaid:
            return False
        pronouns = [at for at in self._stated if sentence.text_at(at) in _PRONOUNS]
        lead = range(min(pronouns, default=0))
        has_its_own = any(map(sentence.is_content, lead)) or not sentence.named.isdisjoint(lead)  # noun to stand for
        is_pointing = bool(pronouns) and (sentence.text_at(lead.stop - 1) == "so" or not has_its_own)
        is_likewise = any(sentence.text_at(at + 1) in ("for", "with", "as", "place") for at in pronouns[:1])
        if self._stems & _HALTING and is_pointing and not (is_another or is_likewise):
            return True
        if sentence.having(self._places, english.CANCELS) and self._texts & {"last", "previous", "above", "latter"}:
            return True
        if self._stems & _CHANGING and (self._entry.kind != "base_game" or is_pointing):
            return True
        if any(word.text == "actually" for word in self._said[:2]) and not self._texts & english.ADDITIONS:
            return True
        is_adding = not self._texts.isdisjoint(english.ADDITIONS | {"and"})
        if self._entry.steps and not is_adding and rivals(self._entry.steps[0], [last], lexicon):
            shared = _values(step) & _values(self._entry.steps[0])
            return any(self._speaker or not each.isdecimal() for each in shared)
        if self._said[0].kind == "number" and [word.text for word in self._said[1:3]] in (
            ["of", "those"],
            ["of", "them"],
        ):
            return True  # `Two of those will do`
        numbers = [each for each in sentence.mentions if each.type == NUMBER and each.is_firm and not each.measure]
        is_counted = any(isinstance(each, int) for value in step.values() for each in members(value))
        is_free = not (
            self._entry.kind == "base_game"
            or is_another
            or sentence.text.endswith("?")
            or self._said[0].text in english.POINTERS
        )
        return (
            is_counted
            and is_free
            and not self._entry.steps
            and any(each.end - 1 in self._last_places for each in numbers)
        )

    @property
    def _last_places(self) -> set[int]:
        """Where the parts end: a number there counts nothing that the sentence names."""
        return {
            at
            for part in self._parts
            for at in [each for each in part if self._sentence.words[each].kind != "mark"][-1:]
        }

    @property
    def _unsays_the_last(self) -> bool:
        sentence, said, stems = self._sentence, self._said, self._stems
        is_pointing = any(word.text in english.POINTERS for word in said[:2]) or said[-1].text in ("that", "this")
        if said[0].text in _TURNING or (is_pointing and stems & (MOODS - english.MILD)):  # `Poland would love that`
            is_doubting = self._is_denying or stems & ((MOODS - english.MILD) | english.SCORN | english.WEIGHTY)
            return said[0].text not in english.POINTERS or bool(is_doubting) or self._is_a_correction
        if said[0].text == "not" and all(map(sentence.is_filler, self._parts[0][1:])):
            return True  # `Not this turn, though`
        if sentence.named or sentence.having(self._places, sentence.lexicon.keys | sentence.lexicon.base_game):
            return False
        if stems & _COURTESIES and not self._is_denying:
            return False
        is_short = len(said) <= _LONGEST_OUTBURST
        is_bare_denial = self._is_denying and not any(map(sentence.is_foreign, self._stated))
        is_doubting = is_bare_denial or stems & (english.HEDGES - english.MILD)
        return bool((is_short and stems & english.SCORN) or (is_doubting and (is_short or not self._piece.starts_line)))

    @property
    def _is_a_correction(self) -> bool:
        """`That is Sweden`, `That should be 50`."""
        is_a_result = any(word.stem in _RESULTING for word in self._said[1:2])
        return len(self._said) <= _LONGEST_FRAGMENT and bool(self._sentence.named) and not is_a_result

    @property
    def _is_a_fragment(self) -> bool:
        sentence = self._sentence
        if self.unsaid:
            return False
        if self._entry.steps or self._is_denying or self._stems & _COURTESIES or len(self._said) > _LONGEST_FRAGMENT:
            return False
        if sentence.having(self._places, sentence.lexicon.keys | sentence.lexicon.base_game):
            return False
        is_plain = not any(map(sentence.is_foreign, self._stated)) and len(self._places) <= _LONGEST_OUTBURST
        return is_plain or "read" in self._texts


def _values(step: Data) -> set[str]:
    return {str(each) for name, value in step.items() for each in members(value) if name not in ("by", "do")}


def is_a_second_thought(sentence: Sentence) -> bool:
    """`Oops, I cannot add up`, but not `Oops, I forgot one`."""
    is_adding = any(word.text in english.ADDITIONS or word.text == "forgot" for word in sentence.words)
    return not is_adding and bool(sentence.having(range(min(len(sentence.words), 3)), _HESITATING))


def adds_to(sentence: Sentence, steps: Sequence[Data]) -> bool:
    """Whether a sentence beside an order names something for which that has an empty slot."""
    rulebook, places = sentence.lexicon.rulebook, range(len(sentence.words))
    empty = [slot for step in steps for slot in rulebook.actions[verb_of(step)].slots.values() if slot.name not in step]
    types = {(slot.keys or slot.type).name for slot in empty} - {rulebook.actor, "event"}
    given = {str(each) for step in steps for value in step.values() for each in members(value)}
    is_named = any(each.is_firm and each.type in types and str(each.value) not in given for each in sentence.mentions)
    flags = english.stems(" ".join(slot.name.split("_")[0] for slot in empty if slot.type.kind == "flag"))
    return (is_named and not sentence.is_base_game(places)) or bool(sentence.having(places, flags))


def speaks_for_another(sentence: Sentence, speaker: str, *, is_heading: bool) -> bool:
    """`Poland dictated this to me`, `His part:`, `To pass on to Madrid:`."""
    places, texts = range(len(sentence.words)), {word.text for word in sentence.words}
    if sentence.having(places, _RELAYING) and "own" not in texts:
        return is_heading or bool(texts & {"this", "these", "following", "below", "follows", "orders"})
    if not is_heading or texts & (english.SPEAKER | {"my", "our", "mine"}):
        return False
    names = (
        each
        for each in sentence.mentions
        if each.type == NEW
        and each.form == "name"
        and sentence.words[each.start].capital
        and sentence.named.isdisjoint(each.places)
    )
    return bool(texts & (english.THIRD_PARTIES | {"his", "her", "their"})) or any(
        each.preposition in ("for", "from", "to") or "'s" in each.after for each in names
    )
