"""The last look at a line's steps: may the sender give them, and is an event only on offer?"""

from __future__ import annotations

import re
from collections.abc import Iterator

from validator.mail.completing import MOST_GUESSES, Meaning, Scene, checked
from validator.mail.prospects import Data, verb_of
from validator.mail.results import Steps
from validator.mail.senses import Sense
from validator.mail.sentence import Sentence
from validator.state.paths import resolve
from validator.state.values import BadValueError
from validator.turns.orders.reading import read_order


def strict_sense(text: str, scene: Scene) -> Sense | None:
    """The line as the strict grammar reads it, unless it is silent on a right or only looks like an order."""
    try:
        raw = read_order(text, scene.position)
        if raw["do"] == "set" and not isinstance(raw.get("facts"), dict):
            resolve(raw.get("fact", ""), scene.position)
    except BadValueError:
        return None
    action = scene.position.rulebook.actions[raw["do"]]
    step, _ = checked(raw, scene.position)
    is_remark = raw["do"] == "note" and (scene.setting.speaker is not None or not text.startswith("note"))
    if step is None or is_remark or not raw.keys() >= set(action.term) or text.endswith("?") or ("note" in raw):
        return None
    return Sense("order", Meaning(((step,),)))


def vetted(meaning: Meaning, sentence: Sentence, scene: Scene) -> Meaning:
    readings = tuple(tuple(_perhaps_offered(step, scene) for step in steps) for steps in meaning.readings)
    doubts = [*_beyond_the_sender(readings[0], sentence, scene)] if readings else []
    if readings and (others := _other_outcomes(readings[0], sentence, scene)):
        readings = (*others, *readings)[:MOST_GUESSES]
        doubts.append("the event cannot occur now, and the line may say so")
    if sentence.text[:1] in "\"\u201c\u201e'\u2018":
        doubts.append("it is in quotation marks")
    elif any(sentence.having(places, sentence.lexicon.keys) for places in _quotations(sentence)):
        doubts.append("part of it is in quotation marks")
    if "~~" in sentence.text or sentence.text.startswith("[ ]"):
        doubts.append("it is struck out, or not ticked")
    return Meaning(readings, (*doubts, *meaning.doubts))


def _quotations(sentence: Sentence) -> Iterator[range]:
    for found in re.finditer(r'["\u201c].*?["\u201d]', sentence.text):
        inside = [at for at, word in enumerate(sentence.words) if found.start() < word.start < found.end()]
        if len(inside) > 2:
            yield range(inside[0], inside[-1] + 1)


def _perhaps_offered(step: Data, scene: Scene) -> Data:
    """An event that a player may refuse waits for that player's answer."""
    if verb_of(step) != "event" or "outcome" in step or str(step["event"]) not in scene.position.rulebook.events:
        return step
    if not scene.prospects.may_be_refused(str(step["event"])):
        return step
    offered = {**step, "outcome": "offered"}
    return offered if scene.prospects.stands(offered) else step


def _other_outcomes(steps: Steps, sentence: Sentence, scene: Scene) -> list[Steps]:
    """`V.17 came up but is spent, so I drew again`: what the rules make of an event that is not merely named."""
    step, slot = steps[0], scene.position.rulebook.actions["event"].slots["outcome"]
    parts = sentence.parts(range(len(sentence.words)))
    is_told = any(sentence.is_content(at) and at not in sentence.named for part in parts[1:] for at in part)
    if len(steps) > 1 or verb_of(step) != "event" or "outcome" in step or not is_told or scene.prospects.stands(step):
        return []
    drafts = (checked({**step, "outcome": each}, scene.position)[0] for each in slot.type.words.values())
    return [(each,) for each in drafts if each and scene.prospects.stands(each)]


def _beyond_the_sender(steps: Steps, sentence: Sentence, scene: Scene) -> Iterator[str]:
    sender = scene.setting.speaker
    sequel: Data = {}  # the other half of the step before, as of a payment
    for step in steps if sender else ():
        by = step.get("by")
        is_sequel = sequel and all(step.get(key) == value for key, value in sequel.items())
        if by is None or "override" in step:
            yield "this is a step for the game master"
        elif scene.prospects.was_played(step) and _is_a_report(step, sentence):
            yield "it may only speak of what has been played"
        elif not is_sequel and not scene.may_order(step, sentence):
            yield f"this is an order for {by}, and the mail is from {sender}"
        then = next((f.parlance.then for f in sentence.lexicon.frames_of(verb_of(step)) if f.parlance.then), {})
        sequel = {key: step.get(text.strip("{}"), text) for key, text in then.items() if key != "by"}


def _is_a_report(step: Data, sentence: Sentence) -> bool:
    return any("report" in frame.parlance.traits for frame in sentence.lexicon.frames_of(verb_of(step)))
