"""The things of the game that a sentence names, each with the words around it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from validator.core.spelling import fold
from validator.mail import english
from validator.mail.english import ARTICLES, FILLERS, PREPOSITIONS
from validator.mail.lexicon import Lexicon, title_key
from validator.mail.words import Word
from validator.prose.vocabulary import in_dictionary, is_english
from validator.rulebook.declarations import ValueType
from validator.rulebook.names import slips_from
from validator.state.position import Position
from validator.turns.orders.values import known_value

NUMBER, NEW = "number", "new name"  # in place of a type: any number; a name that nobody knows
Form = Literal["name", "adjective", "speaker", "pronoun", "part", "article", "owner"]
_OF_PLAYERS = english.THIRD_PARTIES | {"her", "his"}
_LONGEST_NAME = 7  # words
_MOODS = english.HEDGES | english.OTHER_TIMES | english.CANCELS | english.CORRECTIONS | english.SECOND_THOUGHTS
_GRAMMAR = english.NEGATORS | english.AUXILIARIES | english.THIRD_PARTIES | english.CONDITIONS | FILLERS


@dataclass(frozen=True)
class Mention:
    start: int  # among the words
    end: int
    type: str
    value: Any
    form: Form = "name"
    doubt: str | None = None
    preposition: str | None = None
    before: frozenset[str] = frozenset()  # the stems that lead up to it
    after: frozenset[str] = frozenset()
    measure: str | None = None  # what a number counts
    slot: str | None = None  # the only one that it can fill

    @property
    def places(self) -> range:
        return range(self.start, self.end)

    @property
    def is_firm(self) -> bool:
        """Whether a reading that leaves it out has missed something."""
        return self.form in ("name", "adjective") and self.type != NEW


class Finder:
    """Finds mentions in the sentences of one sender."""

    def __init__(self, lexicon: Lexicon, position: Position, speaker: str | None) -> None:
        self._lexicon, self._position, self._speaker = lexicon, position, speaker
        rulebook = position.rulebook
        self._actor = rulebook.actor
        slots = [slot for frame in (*lexicon.frames, *lexicon.fact_frames) for slot in frame.slots.values()]
        types = [each for slot in slots for each in (slot.type, slot.keys) if each and each.kind in ("name", "word")]
        self._types = {each.name: rulebook.types[each.name] for each in types}
        self._others: dict[str, list[tuple[str, Any, Form]]] = {}
        for type_name, names in lexicon.game.names.items():
            for name, others in names.items():
                self._learn(rulebook.types[type_name], name, others, "name")
        for name, others in lexicon.game.adjectives.items():
            self._learn(rulebook.types[self._actor], name, others, "adjective")
        for type_name, qualifiers in lexicon.game.qualifiers.items():
            for name in position.names.spellings(type_name):
                kind, _, rest = name.partition(" ")
                if kind in qualifiers:
                    self._learn(rulebook.types[type_name], name, [f"{rest} {kind}"], "name")
                    self._learn(rulebook.types[type_name], name, [rest], "part")

    def _learn(self, value_type: ValueType, name: str, others: Sequence[str], form: Form) -> None:
        if (value := known_value(name, value_type, self._position)) is not None:
            for other in others:
                self._others.setdefault(fold(other), []).append((value_type.name, value, form))

    def mentions(self, text: str, words: Sequence[Word], recent: Sequence[Mention]) -> list[Mention]:
        """`recent` are the mentions of the sentence before, to which a pronoun may refer."""
        found = list(dict.fromkeys(each for at in range(len(words)) for each in self._starting(text, words, at)))
        whole = [each for each in found if each.type != "event" and each.form == "name"]
        found = [each for each in found if not any(_inside(each, other) for other in whole)]
        found = [m for m in found if not any(o.type == m.type == "event" and _inside(m, o) for o in found)]
        found = [each for each in found if not _is_a_namesake(each, found)]
        found += self._own_zones(words)
        found += self._unknown_names(text, words, found)
        found += self._pronouns(words, found, recent)
        firm = {at for each in found if each.is_firm and each.type in (NUMBER, self._actor) for at in each.places}
        return [self._in_context(each, words, firm) for each in sorted(found, key=lambda each: each.start)]

    def _starting(self, text: str, words: Sequence[Word], at: int) -> Iterator[Mention]:
        word, events = words[at], self._position.rulebook.events
        if word.kind == "event":
            yield Mention(at, at + 1, "event", word.text)
        elif word.kind == "number":
            yield Mention(at, at + 1, NUMBER, int(word.text), "article" if word.stem in ("one", "both") else "name")
            numbered = (each for each in events if word.stem.lstrip("0") == each.rpartition(".")[2])
            yield from (Mention(at, at + 1, "event", each, "part") for each in numbered)
        elif word.text in ("a", "an", "another"):
            yield Mention(at, at + 1, NUMBER, 1, "article")
        elif word.text in english.SPEAKER | english.SPEAKER_AS_OBJECT and self._speaker:
            yield Mention(at, at + 1, self._actor, self._speaker, "speaker")
        elif word.text in ("my", "our") and self._speaker:
            yield Mention(at, at + 1, self._actor, self._speaker, "owner")
        if word.kind != "word" or word.text in FILLERS:
            return
        for end in range(at + 1, min(at + _LONGEST_NAME, len(words)) + 1):
            span = words[at:end]
            if [each.text for each in span[-2:]] == [",", "the"]:
                break  # `the expulsion, the protestants can stay`
            if span[-1].kind == "mark" or span[-1].text in ("the", "a", "of", "'s", "and"):
                continue
            yield from (Mention(at, end, "event", each) for each in self._lexicon.titles.get(title_key(span), ()))
            typed = text[word.start : span[-1].end]
            for spelling in dict.fromkeys([typed] * typed[-1].isalnum() + [" ".join(each.text for each in span)]):
                yield from (Mention(at, end, *each) for each in self._named(spelling))

    def _own_zones(self, words: Sequence[Word]) -> Iterator[Mention]:
        """`my home CTZ` is the one that bears the sender's name."""
        names = self._position.names
        for at, word in enumerate(words):
            start = at - (at > 0 and words[at - 1].text in ("own", "home"))
            if not start or words[start - 1].text not in ("my", "our") or not self._speaker:
                continue
            for type_name in (
                name for name, kinds in self._lexicon.game.qualifiers.items() if word.text.upper() in kinds
            ):
                for kind, _, rest in (each.partition(" ") for each in names.spellings(type_name)):
                    if kind == word.text.upper() and names.find(self._actor, rest) == self._speaker:
                        yield Mention(start, at + 1, type_name, names.find(type_name, f"{kind} {rest}"))

    def _named(self, text: str) -> Iterator[tuple[str, Any, Form]]:
        for value_type in self._types.values():
            # `an` and `am` are words before they are abbreviations.
            is_word = value_type.kind == "word" and not text.isupper() and text.lower() in _GRAMMAR
            if not is_word and (value := known_value(text, value_type, self._position)) is not None:
                yield value_type.name, value, "name"
        if (
            text.endswith("s")
            and (owner := self._position.names.find(self._actor, text[:-1]))
            and not self._position.names.find(self._actor, text)
        ):
            yield self._actor, owner, "adjective"  # `Spains offer`
        yield from self._others.get(fold(text)) or self._others.get(fold(text).removesuffix("s"), [])

    def _unknown_names(self, text: str, words: Sequence[Word], found: Sequence[Mention]) -> Iterator[Mention]:
        """Runs of words that look like a name: a new one, or a known one with a slip."""
        named = {at for each in found if each.is_firm for at in each.places}
        termed = {each.start for each in found if each.type in self._types and self._types[each.type].kind == "word"}
        termed = {at for at in termed if text[words[at].start : words[at].end].isupper()}  # `TP Cochin`
        shouted, capitals = text.isupper(), any(word.capital and word.text != "i" for word in words[1:])

        def is_name(at: int) -> bool:
            word = words[at]
            if word.kind != "word" or word.text in _GRAMMAR or word.stem in _MOODS:
                return False
            if at in termed or (word.stem in self._lexicon.keys and text[word.start : word.end].isupper()):
                return False
            if word.capital and at and not shouted and words[at - 1].kind != "mark":
                return True
            is_verb = at > 0 and words[at - 1].text in english.SPEAKER
            if is_verb or word.stem in self._lexicon.known or is_english(word.text):
                return False
            is_cued = at > 0 and words[at - 1].text in (*PREPOSITIONS, "(", ",", "and", *self._types)
            return (is_cued and not capitals) or (word.capital and at > 0) or not in_dictionary(word.text)

        at = 0
        while at < len(words):
            end = next((each for each in range(at, len(words)) if not is_name(each)), len(words))
            if end > at and not named.issuperset(range(at, end)):
                yield from self._unknown_name(
                    text[words[at].start : words[end - 1].end],
                    at,
                    end,
                    is_in_lower_case=text.islower(),
                    is_definite=at > 0 and words[at - 1].text == "the",
                )
            elif (
                end > at
                and (words[at].capital or text[1:].islower())
                and any(each.start == at and each.type in ("event", *self._position.names.known) for each in found)
            ):
                # A name of one type may be new to another.
                typed = text[words[at].start : words[end - 1].end]
                yield Mention(at, end, NEW, typed if words[at].capital else typed.title(), "part")
            at = max(end, at + 1)

    def _unknown_name(
        self, typed: str, start: int, end: int, *, is_in_lower_case: bool, is_definite: bool
    ) -> Iterator[Mention]:
        is_spelt = (typed[0].isupper() and not typed.isupper()) or (is_in_lower_case and not is_english(typed))
        doubt = None if is_spelt else f"nobody knows the name {typed!r}"
        names = self._position.names
        for type_name in names.known:
            for slip in slips_from(fold(typed), map(fold, names.spellings(type_name))):
                near = names.find(type_name, slip)
                doubt = f"{typed!r} may be {near}, or a new name"
                yield Mention(start, end, type_name, near, doubt=doubt if is_english(typed) else None)
        first, *_, last = (*typed.split(), *typed.split()[-1:])
        for type_name, qualifiers in self._lexicon.game.qualifiers.items():
            if kind := next((each for each in qualifiers if each in (first.upper(), last.upper())), None):
                if rest := " ".join(each for each in typed.split() if each.upper() != kind):
                    known = names.find(type_name, f"{kind} {rest.split()[0]}")  # `Indian Ocean STZ`
                    yield Mention(
                        start, end, NEW, f"{kind} {rest}", doubt=known and f"it may be {known}", slot=type_name
                    )
                return
        for type_name, (kind, *_) in self._lexicon.game.qualifiers.items():
            unsure = f"it does not say what kind of {type_name} {typed!r} is"
            if is_definite and typed.istitle():
                yield Mention(start, end, NEW, f"{kind} {typed}", doubt=unsure, slot=type_name)
        yield Mention(start, end, NEW, typed if typed[0].isupper() else typed.title(), doubt=doubt)

    def _pronouns(self, words: Sequence[Word], found: list[Mention], recent: Sequence[Mention]) -> list[Mention]:
        pronouns = []
        for at, word in enumerate(words):
            if word.text == "them" or word.stem == "both":
                pronouns += self._all_before(at, found)
            if word.text not in (*_OF_PLAYERS, "it", "its", "there"):
                continue
            if word.text in _OF_PLAYERS and any(
                each.type == NEW and each.form == "name" and each.end <= at and _is_a_person(words, each)
                for each in found
            ):
                continue
            has_a_noun = word.text == "it" and any(each.stem in self._lexicon.keys for each in words[: max(at - 2, 0)])
            for earlier in ([each for each in found if each.end <= at], () if has_a_noun else recent):
                meant = {
                    (each.type, each.value)
                    for each in earlier
                    if each.is_firm
                    and each.value != self._speaker
                    and (each.type == "event" or each.type in self._position.names.known)
                    and (each.type == self._actor) == (word.text in _OF_PLAYERS)
                }
                if meant:
                    pronouns += [Mention(at, at + 1, *each, "pronoun") for each in sorted(meant)]
                    break
        return pronouns

    def _all_before(self, at: int, found: Sequence[Mention]) -> list[Mention]:
        """`I hold Artois and Flandre, so I tax them`: its value is a list."""
        things = [each for each in found if each.is_firm and each.end <= at and each.type in self._position.names.known]
        types = {each.type for each in things} - {self._actor}
        lists = {
            kind: list(dict.fromkeys(each.value for each in things if each.type == kind)) for kind in sorted(types)
        }
        return [
            Mention(at, at + 1, kind, tuple(values), "pronoun") for kind, values in lists.items() if len(values) > 1
        ]

    def _in_context(self, mention: Mention, words: Sequence[Word], firm: set[int]) -> Mention:
        before: list[str] = []
        preposition = None
        for at in range(mention.start - 1, -1, -1):
            word = words[at]
            if word.text in ARTICLES or word.text in (":", "all", "only", "just", "also", "'s"):
                continue
            if word.kind == "mark" or at in firm or word.text in english.SEQUELS or len(before) == 2:
                break
            if word.text in PREPOSITIONS:
                preposition = word.text if not before or words[at + 1].text in ARTICLES else None
                before += [word.stem] if preposition else []
                break
            before.append(word.stem)
            if word.stem in self._lexicon.known:
                break
        after: list[str] = []
        for word in words[mention.end : mention.end + 5]:
            if word.kind != "word" or word.text in (PREPOSITIONS | english.SEQUELS) - {"of", "to"}:
                break
            if word.text == "'s" or word.text not in FILLERS:
                after.append(word.stem)
        after = after[: 3 if mention.type == NUMBER else 1]
        measure = next((each for each in after if each in self._lexicon.measures), None)
        if mention.type == NUMBER:
            after = [measure] if measure else after[:1]
        elif after == ["'s"]:
            after += [word.stem for word in words[mention.end + 1 : mention.end + 2]]
        return replace(
            mention,
            preposition=preposition,
            before=frozenset(before),
            after=frozenset(after),
            measure=measure if mention.type == NUMBER else None,
        )


def _is_a_namesake(title: Mention, found: Sequence[Mention]) -> bool:
    """In `34, plague` the number says which of the events with that title is meant."""
    alike = {each.value for each in found if each.type == title.type == "event" and each.places == title.places}
    numbered = {each.value for each in found if each.type == "event" and each.form == "part"} & alike
    return len(alike) > 1 and len(numbered) == 1 and title.value not in numbered


def _is_a_person(words: Sequence[Word], name: Mention) -> bool:
    """A name that nobody knows, where a player's might stand."""
    word = words[name.start]
    return (
        word.capital
        and not is_english(word.text)
        and (not name.start or words[name.start - 1].text not in ("in", "at", "the"))
    )


def _inside(inner: Mention, outer: Mention) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end and inner.places != outer.places
