"""From a match to steps: what the words leave out is looked for among the open steps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

from validator.core.outlooks import Option
from validator.files.documents import load_document
from validator.logic.terms import TRUE
from validator.mail import english
from validator.mail.lexicon import VALUE, events_of
from validator.mail.match import Match, Setting
from validator.mail.mentions import NUMBER, Mention
from validator.mail.pairs import PAIR, Party
from validator.mail.prospects import Data, Prospects, verb_of
from validator.mail.results import Steps
from validator.mail.sentence import Sentence
from validator.rulebook.declarations import Slot
from validator.state.paths import path_of
from validator.state.position import Position
from validator.state.steps import StepReader, write_step
from validator.state.values import write_value
from validator.state.wording import series

MOST_GUESSES = 3
_MOST_TRIED = 40  # players


@dataclass(frozen=True)
class Scene:
    """What a sentence is read against."""

    position: Position
    setting: Setting
    prospects: Prospects
    subject: str | None = None
    """Who acts where nobody is named, if that is not the sender."""
    regardless: Prospects | None = None
    """For an order under a condition: what is open without it."""
    cause: Data | None = None
    """The step that its condition waits for."""

    def may_order(self, step: Data, sentence: Sentence) -> bool:
        """Whether the step is the sender's, or that of a minor which the sender controls."""
        sender, controller, by = self.setting.speaker, sentence.lexicon.game.controller, step.get("by")
        return sender in (None, by) or bool(by and controller and self.position.value(controller, by) == sender)


@dataclass(frozen=True)
class Meaning:
    """The readings of some words, the best first. They are sure if there is one, and no doubt."""

    readings: tuple[Steps, ...] = ()
    doubts: tuple[str, ...] = ()

    @property
    def is_sure(self) -> bool:
        return len(self.readings) == 1 and not self.doubts

    def stands(self, scene: Scene) -> bool:
        return bool(self.readings) and scene.prospects.stands(self.readings[0][0])

    def doubting(self, *doubts: str) -> Meaning:
        return replace(self, doubts=(*self.doubts, *doubts))

    def __or__(self, other: Meaning) -> Meaning:
        new = (each for each in other.readings if each not in self.readings)
        return Meaning((*self.readings, *new)[:MOST_GUESSES], self.doubts or other.doubts)

    def __add__(self, other: Meaning) -> Meaning:
        """One after the other."""
        both = (first + second for first, second in product(self.readings or [()], other.readings or [()]))
        return Meaning(tuple(each for each in islice(both, MOST_GUESSES) if each), self.doubts + other.doubts)


def checked(step: Data, position: Position) -> tuple[Data | None, str | None]:
    """The step as results write it; or None, and what is wrong with it."""
    reader = StepReader(load_document(step, "step"), position)
    read = reader.step(step, ())
    return (write_step(read, reader.position), None) if read else (None, reader.problems[0].message)


def slots_of(match: Match, sentence: Sentence, scene: Scene) -> list[Data]:
    """What the words say. A list where one value belongs gives several steps."""
    frame = match.frame
    values: dict[str, list[Any]] = {}
    for name, mentions in match.slots.items():
        said = [_value(each, name, match, scene.position) for each in mentions]
        said = [
            part
            for each, value in zip(mentions, said, strict=True)
            for part in (value if each.form == "pronoun" and isinstance(value, tuple) else [value])
        ]
        slot = frame.slots[name]
        if said == [frame.parlance.usual.get(name)] != [None]:
            continue
        values[name] = said if slot.shape == "one" or said == [None] else [dict(said) if slot.keys else said]
    if frame.subject and frame.subject not in values:
        owner = next(about_agents(match, sentence, scene.position, scene.setting.actor), None)
        if subject := owner or scene.subject or scene.setting.speaker:
            values[frame.subject] = [subject]
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def _value(mention: Mention, name: str, match: Match, position: Position) -> Any:
    if (fact := match.frame.parlance.through.get(name)) and mention.type != NUMBER:
        value = position.value(fact, mention.value)
        return value if isinstance(value, int) else None
    return mention.value


def about_agents(match: Match, sentence: Sentence, position: Position, wanted: str) -> Iterator[str]:
    """Whose the agents are that the words name, such as leaders, or where they are: the names of the wanted type."""
    for mention in sentence.within(match.places):
        if name := sentence.lexicon.game.agents.get(mention.type):
            types = [key.type.name for key in position.rulebook.facts[name].keys]
            for key in position.stored(name) if wanted in types else ():
                if key[types.index(mention.type)] == mention.value and position.value(name, *key) == TRUE:
                    yield str(key[types.index(wanted)])


def meaning_of(
    match: Match, sentence: Sentence, scene: Scene, *, change: Mapping[str, Any] | None = None, upon: Data | None = None
) -> Meaning:
    """`change` replaces some of the steps' keys, as a refusal does. `upon` gives those that the words do not."""
    meaning = Meaning()
    for slots in slots_of(match, sentence, scene):
        if match.frame.fact:
            meaning += _statement(match, slots, sentence, scene)
        else:
            meaning += Completion(match, sentence, scene).of(
                {**(upon or {}), "do": match.frame.verb, **slots, **(change or {})}
            )
    doubted = [(name, each) for name, each in match.filled if each.doubt]
    doubts = (
        each.doubt
        for name, each in doubted
        if each.doubt and not _is_the_only_one(name, each, meaning, sentence, scene)
    )
    return Meaning(meaning.readings, (*doubts, *meaning.doubts))


def _is_the_only_one(name: str, mention: Mention, meaning: Meaning, sentence: Sentence, scene: Scene) -> bool:
    """`the reiter` counts one, if the rules would not have two. `The infantry` does only if they would have one."""
    if mention.type != PAIR or not meaning.is_sure or sentence.text_at(mention.start - 1) not in ("the", "my", "our"):
        return False
    step, typed = meaning.readings[0][0], sentence.source(mention.places)
    counts = step.get(name)
    if (
        not isinstance(counts, dict)
        or typed.endswith("s")
        or (typed.endswith("y") and not scene.prospects.stands(step))
    ):
        return False
    return not scene.prospects.stands({**step, name: {**counts, mention.value[0]: 2}})


def stated_fact(match: Match, slots: Data, position: Position) -> str | None:
    fact = match.frame.fact
    assert fact
    key = tuple(slots.get(each.name) for each in fact.keys)
    return None if None in key or VALUE not in slots else path_of(fact, key, position)  # type: ignore[arg-type]


def _statement(match: Match, slots: Data, sentence: Sentence, scene: Scene) -> Meaning:
    if (path := stated_fact(match, slots, scene.position)) is None:
        return Meaning(doubts=("it does not say whose",))
    value = match.slots[VALUE][0]
    is_the_new_value = (
        value.before & match.frame.before[VALUE]
        or sentence.having(match.places, english.CORRECTIONS)
        or sentence.text_at(value.start).isdecimal()
    )
    is_change = value.type == NUMBER and (value.preposition == "by" or not is_the_new_value)
    meaning = Meaning((({"do": "set", "fact": path, "value": slots[VALUE]},),))
    return Meaning(doubts=("the number may be a change, and not the new value",)) if is_change else meaning


class Completion:
    def __init__(self, match: Match, sentence: Sentence, scene: Scene) -> None:
        self._match, self._sentence, self._scene = match, sentence, scene
        self._said = {sentence.words[at].stem for at in match.places}

    def of(self, step: Data) -> Meaning:
        scene, frame = self._scene, self._match.frame
        action = scene.position.rulebook.actions[step["do"]]
        doubts: list[str] = []
        for name, other, rate in (
            (n, o, r) for n, rates in frame.parlance.rates.items() for o, r in rates.items() if o in step
        ):
            step.setdefault(name, step[other] // rate)
            if int(step[name]) * rate != step[other]:
                doubts.append(f"its `{name}` and its `{other}` do not agree")
        parties = [
            name for name, slot in frame.slots.items() if slot.type.name == scene.setting.actor and not slot.keys
        ]
        if any(step.get("by") in _listed(step[name]) for name in parties if name != "by" and name in step):
            doubts.append(f"it names {step['by']} on both sides")
        elif len(listed := [each for name in parties if name in step for each in _listed(step[name])]) > len(
            set(listed)
        ):
            doubts.append("it names one player on both sides")
        missing = [slot for slot in action.slots.values() if not slot.optional and slot.name not in step]
        unsaid = [action.slots[name] for name in action.term if name not in step and action.slots[name].optional]
        drafts = [step]
        if missing or unsaid:
            drafts = self._filled(step, missing, unsaid, doubts)
        readings: list[Steps] = []
        for draft in drafts:
            whole = [{key: value for key, value in draft.items() if key == "do" or key in action.slots}]
            whole[0] = self._with_receivers(whole[0], doubts)
            if then := frame.parlance.then:
                whole.append({key: draft.get(text.strip("{}"), text) for key, text in then.items()})
            results = [checked(each, scene.position) for each in whole]
            doubts += [problem for _, problem in results if problem]
            steps = tuple(each for each, _ in results if each)
            if len(steps) == len(whole) and steps not in readings:
                readings.append(steps)
        return Meaning(tuple(readings[:MOST_GUESSES]), tuple(doubts))

    def _filled(self, step: Data, missing: Sequence[Slot], unsaid: Sequence[Slot], doubts: list[str]) -> list[Data]:
        scene, verb = self._scene, step["do"]
        if dice := [slot.name for slot in missing if slot.die]:
            doubts.append(f"it gives no {dice[0]}")
            return []
        options = [each for each in scene.prospects.options(verb) if self._agrees(each, step)]
        # An order under a condition means the right that the condition brings.
        held = (
            {each.clause for each in scene.regardless.options(verb) if self._agrees(each, step)}
            if options and scene.regardless
            else set()
        )
        brought = [each for each in options if scene.regardless and each.clause not in held]
        options = brought or options
        drafts: list[Data] = []
        for option in options:
            offered = [self._offered(option, slot) for slot in (*missing, *unsaid)]
            names = [slot.name for slot in (*missing, *unsaid)]
            filled = ({**step, **dict(zip(names, each, strict=True))} for each in islice(product(*offered), 4))
            drafts += [each for each in filled if each not in drafts]
        is_named = any(english.stem(slot.name) in self._said for slot in unsaid)
        if missing:
            is_firm = len(drafts) == 1 and all(self._may_be_implied(slot, options[0]) for slot in missing)
            doubts += [] if is_firm else [f"it does not give its {_names(missing)}"]
            return drafts or self._any_word(step, missing, unsaid)
        drafts = [each for each in drafts if any(each[slot.name] is not None for slot in unsaid)]
        if drafts and (is_named or brought or self._match.tier == "if_open"):
            return drafts
        # The right may hang on what others write, too.
        drafts = drafts or [
            {**step, **right} for right in self._rights_of_the_cause(unsaid) or self._rights_to_come(unsaid)
        ]
        if drafts or (is_named and verb not in ("accept_event", "decline_event") and unsaid[0].type.kind == "event"):
            doubts.append(f"it does not say which {_names(unsaid)}, if any")
        return [*drafts[:2], step]

    def _may_be_implied(self, slot: Slot, option: Option) -> bool:
        """A number or an enemy is not chosen for a player, unless the words point at it."""
        if slot.type.kind == "number":
            return not self._said.isdisjoint(english.SYNONYMS["all"]) and "all" in self._match.frame.known
        if slot.name in self._match.frame.values:
            return False  # the player has words for it, and chose none
        action = self._scene.position.rulebook.actions[verb_of(option.step)]
        return slot.name in action.term or self._scene.regardless is not None or slot.type.kind == "word"

    def _agrees(self, option: Option, step: Data) -> bool:
        """Whether the open step could be this one."""
        events = {each.value for each in self._sentence.within(self._match.places) if each.type == "event"}
        events &= self._match.frame.events
        if events and not any(option.clause.startswith(f"{each}.") for each in events if "." in each):
            return False
        pools = {choice.slot: (*choice.pool, *choice.perhaps) for choice in option.choices}
        for name, value in step.items():
            if name in option.step and not isinstance(value, dict) and (name == "by" or not isinstance(value, int)):
                allowed = {str(each) for each in (*_listed(option.step[name]), *pools.get(name, ()))}
                if allowed.isdisjoint(map(str, _listed(value))):
                    return False
        return True

    def _offered(self, option: Option, slot: Slot) -> list[Any]:
        choice = next((each for each in option.choices if each.slot == slot.name), None)
        if choice and choice.range:
            return [choice.range[1]]
        if choice and (pool := [*choice.pool, *choice.perhaps]) and not slot.keys:
            return pool if slot.shape == "one" else [[each] for each in pool]
        return [option.step.get(slot.name)]

    def _any_word(self, step: Data, missing: Sequence[Slot], unsaid: Sequence[Slot]) -> list[Data]:
        """Guesses where no step is open: each of a few words, or the sender as the other party."""
        if len(missing) > 1:
            return []
        slot, speaker = missing[0], self._scene.setting.speaker
        if known := next(about_agents(self._match, self._sentence, self._scene.position, slot.type.name), None):
            return [{**step, slot.name: known}]
        cause = self._scene.cause
        if slot.type.name == self._scene.setting.actor and cause and cause.get("by", speaker) != speaker:
            # The answer to a step is aimed at its player, perhaps by a right that the step's event gives.
            return [{**step, slot.name: cause["by"], **right} for right in (*self._rights_of_the_cause(unsaid), {})]
        if (
            slot.type.name == self._scene.setting.actor
            and speaker
            and any(map(self._sentence.is_a_person, range(len(self._sentence.words))))
        ):
            # `Olga and I have agreed`: she plays one of those with whom such a step would stand.
            others = [each for each in self._scene.position.names.all(slot.type.name) if each != speaker][:_MOST_TRIED]
            drafts = ({**step, slot.name: each if slot.shape == "one" else [each]} for each in others)
            if standing := list(islice(filter(self._scene.prospects.stands, drafts), MOST_GUESSES)):
                return standing
        if slot.type.name == self._scene.setting.actor and (offering := self._offering()):
            return [{**step, slot.name: each} for each in offering]
        if slot.type.name != self._scene.setting.actor and (earlier := self._scene.prospects.last_value(slot)):
            return [{**step, slot.name: earlier}]  # `If that costs me a unit, take the reiter`
        if slot.type.name == self._scene.setting.actor and speaker and speaker not in step.values():
            return [{**step, slot.name: speaker}]
        words = slot.type.words if len(slot.type.words) <= MOST_GUESSES else ()
        return [{**step, slot.name: write_value(each, slot.type, self._scene.position)} for each in words]

    def _offering(self) -> list[str]:
        """For an answer: the other players to whom the same event gives a step, which may be the offer."""
        frame, prospects = self._match.frame, self._scene.prospects
        if "in_play" not in frame.parlance.traits:
            return []
        others = (
            each for each in self._sentence.lexicon.frames if each is not frame and "in_play" in each.parlance.traits
        )
        players = (
            option.step.get("by")
            for each in others
            if each.events == frame.events
            for option in prospects.options(each.verb)
        )
        return [each for each in dict.fromkeys(players) if each and each != self._scene.setting.speaker]

    def _rights_of_the_cause(self, unsaid: Sequence[Slot]) -> list[Data]:
        """The events of the step that the condition waits for, as values of a slot that names an event."""
        cause, rulebook = self._scene.cause, self._scene.position.rulebook
        if not cause:
            return []
        action = rulebook.actions[verb_of(cause)]
        named = {cause[name] for name, slot in action.slots.items() if slot.type.kind == "event" and name in cause}
        events = sorted(named or events_of(action, rulebook))
        return [{slot.name: event} for slot in unsaid if slot.type.kind == "event" for event in events]

    def _rights_to_come(self, unsaid: Sequence[Slot]) -> list[Data]:
        """Any event under way might give a right that the order speaks of, or that its condition brings."""
        is_named = any(english.stem(slot.name) in self._said for slot in unsaid)
        if not is_named and (self._scene.regardless is None or self._scene.cause):
            return []
        rights = (slot.name for slot in unsaid if slot.type.kind == "event")
        return [{name: event} for name in rights for event in self._scene.prospects.events_that_speak_of(name)]

    def _with_receivers(self, step: Data, doubts: list[str]) -> Data:
        """`Spain cedes Artois` gives it to the other party of the step."""
        slots = self._match.frame.slots
        others = [
            each
            for name, slot in slots.items()
            if slot.type.name == self._scene.setting.actor and not slot.keys and not slot.optional and name != "by"
            for each in _listed(step.get(name, []))
        ]

        def receiver(key: str, party: Party | None) -> str | None:
            owner = party and (party.name or _listed(step.get(self._match.frame.subject or "by"))[0])
            if party and not party.gives:
                return owner
            if party and owner in others:
                return step.get("by")
            if party is None or owner != step.get("by") or len(others) != 1:
                doubts.append(f"it does not say who gets {key}")
            return step.get("by") if party is None or not others else others[0]

        return {
            name: {
                key: receiver(key, each) if each is None or isinstance(each, Party) else each
                for key, each in value.items()
            }
            if isinstance(value, dict)
            else value
            for name, value in step.items()
        }


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _names(slots: Sequence[Slot]) -> str:
    return series(f"`{slot.name}`" for slot in slots)
