"""A game's words, made ready for matching: a frame for each way to speak of an action or a fact."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from validator.core.spelling import fold, nearly
from validator.mail import english
from validator.mail.english import FILLERS, SYNONYMS, stem, stems
from validator.mail.words import Word, words_of
from validator.prose.vocabulary import in_dictionary, is_english
from validator.rulebook.declarations import PLACEHOLDER, RECORD, Action, Fact, Parlance, Slot
from validator.rulebook.rulebook import Rulebook
from validator.state.order_wording import WORD, form_of

Tier = Literal["plain", "if_open", "in_conditions", "hint"]
VALUE = "value"  # the slot of a fact's frame that holds its value
_SHORTEST_MENDED = 5  # letters in a word whose slip of the hand is mended
_ENDINGS = ("", "e", "s", "es", "ed", "ing")
_MOST_FRAMES = 3  # that share a word which still tells what is meant
_ROLLING = "~roll be come up show get give"
_STATING = "be now stand have set correct correction book become go note total current level fix read wrong should must"


class Phrase(NamedTuple):
    groups: tuple[frozenset[str], ...]  # a stem of each must be there; the first is the verb, if there is one
    slots: tuple[str, ...]
    tier: Tier


@dataclass(eq=False)
class Frame:
    slots: Mapping[str, Slot]
    parlance: Parlance
    action: Action | None = None
    fact: Fact | None = None
    events: frozenset[str] = frozenset()  # those whose clauses grant it
    is_only_worded: bool = False  # its action has no words for mails
    before: dict[str, frozenset[str]] = field(default_factory=dict)  # by slot: the stems that announce its value
    after: dict[str, frozenset[str]] = field(default_factory=dict)

    @property
    def verb(self) -> str:
        return self.action.verb if self.action else "set"

    @cached_property
    def subject(self) -> str | None:
        return self.parlance.subject or ("by" if "by" in self.slots else None)

    @cached_property
    def phrases(self) -> list[Phrase]:
        said = self.parlance
        tiers: dict[Tier, tuple[str, ...]] = {"plain": said.phrases, "if_open": said.if_open}
        tiers["in_conditions"] = said.in_conditions
        return [
            Phrase(
                tuple(expanded(part.split("|")) for part in text.split() if not part.startswith("{")),
                tuple(PLACEHOLDER.findall(text)),
                tier,
            )
            for tier, texts in tiers.items()
            for text in texts
        ]

    @cached_property
    def phrased(self) -> frozenset[str]:
        return frozenset().union(*(group for phrase in self.phrases for group in phrase.groups))

    @cached_property
    def known(self) -> frozenset[str]:
        """The stems that may stand in such an order."""
        cues = (stems for side in (self.before, self.after) for stems in side.values())
        kinds = (slot.type.name for slot in self.slots.values() if slot.type.kind == "name")
        rolled = _ROLLING.split() if any(slot.die for slot in self.slots.values()) else ()
        return self.phrased.union(expanded((*self.parlance.words, *kinds, *rolled)), self.doubts, *cues)

    @cached_property
    def types(self) -> frozenset[str]:
        """Those of the things for which it has a slot."""
        return frozenset(each.name for slot in self.slots.values() for each in (slot.type, slot.keys) if each)

    def lacks_a_name(self, filled: Collection[str]) -> bool:
        """Whether a name that nobody knows might belong to a slot that is not filled, or to a map."""
        named = (slot for slot in self.slots.values() if (slot.keys or slot.type).kind == "name")
        return any(slot.keys or (slot.name not in filled and slot.name != self.subject) for slot in named)

    @cached_property
    def doubts(self) -> frozenset[str]:
        return expanded(self.parlance.doubts)

    @cached_property
    def new(self) -> frozenset[str]:
        return expanded(self.parlance.new)

    @cached_property
    def values(self) -> dict[str, dict[str, frozenset[str]]]:
        listed = self.parlance.values.items()
        return {slot: {value: expanded(words) for value, words in values.items()} for slot, values in listed}

    @cached_property
    def keys(self) -> frozenset[str]:
        """The stems that call it to mind by themselves: the nouns of its phrases."""
        own = stems(
            " ".join(WORD.findall(f"{self.verb} {PLACEHOLDER.sub('', self.action.wording if self.action else '')}"))
        )
        narrow = (group for each in self.phrases if each.tier == "plain" for group in each.groups if len(group) <= 3)
        counted = (self.after[name] for name, slot in self.slots.items() if slot.type.kind == "number")
        return (own & self.phrased).union(*narrow).difference(_COMMON, *counted)


_COMMON = stems(" ".join(FILLERS) + " be go end over out new between back down off correction instead").union(
    *SYNONYMS.values()
)


def expanded(words: Iterable[str]) -> frozenset[str]:
    """The stems of these words. `~pay` is `pay` and its synonyms."""
    sets = (SYNONYMS.get(word[1:], {stem(word[1:])}) if word.startswith("~") else {stem(word)} for word in words)
    return frozenset().union(*sets)


class Lexicon:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.game = game = rulebook.mail_words
        self._spellings = {**english.IDIOMS, **{other.lower(): word for other, word in game.spellings.items()}}
        self.fillers, self.base_game = expanded(game.fillers), expanded(game.base_game)
        self.frames = [frame for action in rulebook.actions.values() for frame in self._frames(action)]
        self.fact_frames = [frame for fact in rulebook.facts.values() if (frame := _fact_frame(fact))]
        self.keys = frozenset().union(*(frame.keys for frame in self.frames))
        self.verbs = frozenset().union(*(each.groups[0] for f in self.frames for each in f.phrases if each.groups))
        self.known = frozenset().union(*(frame.known for frame in self.frames)) | self.base_game
        self.known |= {each for f in self.frames for values in f.values.values() for s in values.values() for each in s}
        self.known |= stems(" ".join(s.name for f in self.frames for s in f.slots.values() if s.type.kind == "flag"))
        counted = (f.after[name] for f in self.frames for name, slot in f.slots.items() if slot.type.kind == "number")
        self.measures = frozenset().union(*counted)
        self.counted = {s.keys.name for f in self.frames for s in f.slots.values() if s.keys and s.keys.kind == "word"}
        self.common = _COMMON | stems("have late")
        phrased = Counter(word for frame in self.frames for word in frame.phrased - self.common - self.base_game)
        self.nouns = frozenset(phrased)
        self.telling = frozenset(word for word, frames in phrased.items() if frames <= _MOST_FRAMES) | self.keys
        self.refusals = {frame.parlance.refusal.get("do"): frame.verb for frame in self.frames}
        self.titles: dict[tuple[str, ...], list[str]] = {}
        for event in rulebook.events.values():
            for name in (event.title, *event.called):
                self.titles.setdefault(title_key(self.plain_words(name)), []).append(event.id)
        self._learn_short_titles()

    def plain_words(self, text: str) -> list[Word]:
        return words_of(text, self.rulebook, self._spellings)

    def words(self, text: str) -> list[Word]:
        """The words of a sentence, with slips of the hand in the game's own words mended."""
        words = words_of(text, self.rulebook, self._spellings, self._mended)
        # In `Competition -> FRA` the arrow is a colon.
        arrows = (at for at, word in enumerate(words) if at and text[word.start : word.end].endswith((">", "\u2192")))
        for at in (at for at in arrows if words[at - 1].stem in self.keys - self.base_game):
            words[at] = words[at].meaning(":")
        return words

    def _mended(self, word: Word) -> Word:
        is_known = word.stem in self.known or word.stem in self._titled or word.text in self._long_words
        if word.kind != "word" or len(word.text) < _SHORTEST_MENDED or is_known or is_english(word.text):
            return word
        near = {stem(each): each for each in nearly(word.text, list(self._long_words))[::-1] if each[0] == word.text[0]}
        if word.capital and word.start:  # it may well be a name
            near = {root: each for root, each in near.items() if root in self.keys | self._titled}
        return word.meaning(*near.values()) if len(near) == 1 and not in_dictionary(word.text) else word

    @cached_property
    def _titled(self) -> set[str]:
        return {word for title in self.titles for word in title}

    @cached_property
    def _long_words(self) -> Collection[str]:
        """The game's words as they might be written."""
        worded = (each for kind in self.rulebook.types.values() for each in kind.words.values())
        said = {*re.findall("[a-z]{5,}", " ".join([*worded, *self._spellings]))}
        roots = (each for each in self.known | self._titled if len(each) >= 4)
        forms = (root + double + end for root in roots for double in ("", root[-1]) for end in _ENDINGS)
        return dict.fromkeys(
            sorted(said | {each for each in forms if stem(each) in self._titled | self.keys or is_english(each)})
        )

    def _learn_short_titles(self) -> None:
        """An event with no other names is also known by a word that only its title has, if that is no game term."""
        for event in (each for each in self.rulebook.events.values() if not each.called):
            for word in title_key(self.plain_words(event.title)):
                named = any(fold(word) in {stem(s) for s in v.spellings} for v in self.rulebook.vocabularies.values())
                owners = {each for title, events in self.titles.items() if word in title for each in events}
                if owners == {event.id} and not named and word not in self.known and not is_english(word):
                    self.titles[word,] = [event.id]

    def _frames(self, action: Action) -> Iterator[Frame]:
        free = [slot for slot in action.slots.values() if slot.type.kind in ("text", "data")]
        if free and not (self.rulebook.parlances[action.verb] and all(slot.optional for slot in free)):
            return  # free text can only be told from the order around it in the strict wording
        events = events_of(action, self.rulebook)
        for parlance in self.rulebook.parlances[action.verb] or [self._from_wording(action)]:
            slots = {name: slot for name, slot in action.slots.items() if slot not in free}
            frame = Frame({**slots, **parlance.spare}, parlance, action, events=events)
            frame.is_only_worded = not self.rulebook.parlances[action.verb]
            _set_cues(frame, self._worded_cues(action))
            yield frame

    def _from_wording(self, action: Action) -> Parlance:
        """The words of the wording, each with its synonyms. If the step is open, its verb and slots are enough."""
        parts = form_of(action).parts
        said = self.plain_words(" ".join(word for part in parts if not part.optional for word in part.words))
        measures = {cue[1:] for cues in self._worded_cues(action).values() for cue in cues if cue.startswith("_")}
        content = [w.text for w in said if w.text not in FILLERS | measures and w.stem != "be" and len(w.text) > 1]
        groups = [next((f"~{key}" for key in SYNONYMS if stem(key) == stem(word)), word) for word in content]
        slots = [f"{{{slot.name}}}" for part in parts if not part.optional for slot in part.slots if slot.name != "by"]
        rest = [word.text for word in self.plain_words(" ".join(word for part in parts for word in part.words))]
        return Parlance(
            phrases=(" ".join(groups or action.verb.split("_")),),
            if_open=tuple(" ".join([group, *slots]) for group in groups) if slots else (),
            words=(*rest, *action.verb.split("_")),
            traits=frozenset(["report"] if any(slot.die for slot in action.slots.values()) else []),
        )

    def _worded_cues(self, action: Action) -> dict[str, list[str]]:
        """The preposition before each slot of the wording, and the name of a number, as in `level 3`."""
        cues = {name: [name] if slot.type.kind in ("number", "event") else [] for name, slot in action.slots.items()}
        for word, name in re.findall(r"(\w+) \{(\w+)\}", action.wording):
            cues.setdefault(name, []).extend([word] if word in english.PREPOSITIONS else [])
        for name, word in re.findall(r"\{(\w+)\} ?([^\W_]+)", action.wording):
            is_number = name in action.slots and action.slots[name].type.kind == "number"
            cues[name] += [f"_{self.plain_words(word)[0].text}"] if is_number and word not in FILLERS else []
        return cues

    def frames_of(self, verb: str) -> list[Frame]:
        return [frame for frame in self.frames if frame.verb == verb]


@lru_cache(maxsize=8)
def lexicon_of(rulebook: Rulebook) -> Lexicon:
    return Lexicon(rulebook)


@lru_cache(maxsize=256)
def events_of(action: Action, rulebook: Rulebook) -> frozenset[str]:
    """The events under whose clauses the action stands."""
    starts = {event.id: f"{event.clause or event.id}." for event in rulebook.events.values()}
    return frozenset(
        event for event, start in starts.items() if any(f"{each}.".startswith(start) for each in action.clauses)
    )


def title_key(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(
        word.stem for word in words if word.kind != "mark" and word.text not in ("the", "a", "of", "'s", "and")
    )


def _set_cues(frame: Frame, worded: Mapping[str, list[str]]) -> None:
    for name in frame.slots:
        cues = frame.parlance.cues.get(name) or worded.get(name, ())
        frame.before[name] = expanded(cue for cue in cues if not cue.startswith("_"))
        frame.after[name] = frozenset(cue[1:] if cue == "_'s" else stem(cue[1:]) for cue in cues if cue.startswith("_"))


def _fact_frame(fact: Fact) -> Frame | None:
    """`Russia's treasury is 95`, `France occupies Artois`: a plain value of the board, by its name or its verb."""
    name = fact.path[-1]
    if fact.shape != "value" or fact.row or fact.path[0] in RECORD or fact.type.kind not in ("number", "name", "word"):
        return None
    if not isinstance(name, str) or not name.isalpha() or any(key.type.kind != "name" for key in fact.keys):
        return None
    slots = {key.name: Slot(key.name, key.type) for key in fact.keys} | {VALUE: Slot(VALUE, fact.type)}
    verb = re.sub(r"ier$", "y", name).removesuffix("er") if fact.type.kind == "name" else name
    phrase = " ".join([f"{name}|{verb}", *(f"{{{slot}}}" for slot in slots)])
    cues = {key.name: ("of", "for", "in", "_'s", "_have") for key in fact.keys} | {
        VALUE: ("be", "to", "at", "on", "by", "have", "now")
    }
    parlance = Parlance((phrase,), words=tuple(_STATING.split()), cues=cues, traits=frozenset(["report"]))
    frame = Frame(slots, parlance, fact=fact)
    _set_cues(frame, {})
    return frame
