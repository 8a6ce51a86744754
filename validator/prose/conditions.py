"""Sentences that say when an event occurs, recognised by their shape: a subject, a verdict and a condition."""

from __future__ import annotations

import re
from typing import NamedTuple

from validator.prose.document import Block, Spot

_NEGATION = (
    r"(?:can ?not|\w+n['\u2019]t|(?:can|may|must|shall|will|does|do|is|should|could) (?:not|never"
    r"|no longer)|never|fails? to)"
)
_HAPPENS = r"(?:occurs?|takes? place|happens?|be played)"
_ALSO_HAPPENS = (
    r"(?:appl(?:y|ies)|(?:takes?|comes? into|goes? into) (?:effect|play|force)|fires?|triggers?|arises?"
    r"|go(?:es)? ahead|play(?:ed)?"
    r"|(?:be )?(?:triggered|drawn|resolved|applied|used|activated|rolled)"
    r"|(?:be )?(?:possible|valid|allowed|permitted|playable|available|applicable))"
)
_IS_VOID = (
    r"(?:(?:null and )?void(?:ed)?|cancell?ed|ignored?|impossible|invalid|barred|blocked|skip(?:ped)?|prevented"
    r"|forbidden|prohibited"
    r"|suspended|unplayable|unavailable|ruled out|disregard(?:ed)?|(?:has|have) no effect|no effect|does nothing"
    r"|lapses)"
)
_VERDICT = re.compile(
    rf"\b(?P<only>only (?:be )?)?(?:(?P<no>{_NEGATION}|not) )?(?:(?P<plain>{_HAPPENS})|{_ALSO_HAPPENS}"
    rf"|(?P<void>{_IS_VOID}))\b"
    r"(?: (?:this|the) (?:event|card))?(?P<only_after> only\b)?",
    re.I,
)
_THE_EVENT = r"(?:th(?:is|e) (?:event|card|result)|it|this|event)"
_SUBJECT = re.compile(
    rf"(?:^|, (?:then )?|\bthen )(?:{_THE_EVENT} )?(?:(?:is|can|may|will|shall|must|becomes|considered|be"
    rf"|to) ){{0,3}}$",
    re.I,
)
_WHEN = (
    r"if|when(?:ever)?|while|whilst|(?:as|so) long as|provided|providing|on condition|in case|in the event"
    r"|once|during|should"
)
_PROVIDED = re.compile("provid|on condition", re.I)
_UNLESS = r"unless|except (?:if|when|while|during)|without"
_CONJUNCTION = re.compile(rf"\b(?:(?P<unless>{_UNLESS})|(?P<timed>until|before|after)|{_WHEN})\b", re.I)
_FOR_THE_EVENT = (
    rf"(?:for {_THE_EVENT} to|before {_THE_EVENT} (?:can|may)|if {_THE_EVENT} is to) (?:{_HAPPENS}|{_ALSO_HAPPENS})\b"
)
_NEEDS = r"(?:must|has to|have to|needs? to|is required|are required|is needed)"
_REQUIRES = re.compile(
    rf"\b{_NEEDS}\b[^.]{{0,150}}?{_FOR_THE_EVENT}|^(?:in order )?{_FOR_THE_EVENT}[^.]{{0,150}}?\b{_NEEDS}\b"
    rf"|^(?:{_THE_EVENT} )?(?:requires|needs|presupposes|is conditional (?:up)?on)\b|^(?:pre-?requisite"
    rf"|precondition|requirement|condition)s?:"
    r"|^only (?:if|when|while)\b",
    re.I,
)
_FORBIDS = re.compile(
    r"\b(?:prevents|blocks|bars|cancels|voids|rules out) th(?:is|e) event\b|^(?:not|never) (?:if|when|while)\b", re.I
)
_REFUSABLE = re.compile(r"\b(?:can|may) (?:refuse|decline|reject) (?:to accept )?th(?:is|e) event\b", re.I)
_SENTENCE = re.compile(r"\S.*?(?:[.;](?= |$)|$)")
_DENIED = re.compile(r"\b(?:not|no|never|neither)\b|n['\u2019]t\b", re.I)
_LONGEST_SENTENCE = 600


class Bar(NamedTuple):
    spot: Spot
    sentence: Spot
    # Whether the event is stopped when the condition holds, or when it fails. None if it reads either way.
    stops: bool | None
    denied: bool = False  # the condition itself has a negation


def sentences(block: Block) -> list[Spot]:
    return block.find(_SENTENCE)


def bar_in(sentence: Spot, *, opens_event: bool) -> Bar | None:
    """Where it `opens_event`, whatever occurs or does not is the event."""
    text = sentence.text[:_LONGEST_SENTENCE]

    def spot(found: re.Match[str]) -> Spot:
        return Spot(sentence.block, sentence.start + found.start(), sentence.start + found.end())

    if found := _REQUIRES.search(text):
        denied = _DENIED.search(text) is not None
        return Bar(spot(found), sentence, None if denied else False, denied) if opens_event or "event" in text else None
    for found in _VERDICT.finditer(text):
        before = text[: found.start()]
        about_event = _SUBJECT.search(before) is not None and (
            opens_event or "event" in text[: found.end()].lower() or bool(found["plain"])
        )
        if not (about_event or (opens_event and found["plain"])):
            continue
        after = _CONJUNCTION.search(text, found.end())
        conjunction = after or _CONJUNCTION.match(text)
        negative = bool(found["no"]) != bool(found["void"])
        only = found["only"] or found["only_after"] or (after and text[: after.start()].endswith(" only "))
        only = only or (conjunction and not negative and _PROVIDED.match(conjunction[0]))
        if conjunction is None and not (found["plain"] and (negative or only)) and not only:
            continue
        if not (negative or only or (conjunction and conjunction["unless"])):
            continue
        stops = None if conjunction is None or conjunction["timed"] else negative != bool(conjunction["unless"])
        adjacent = after is not None and after.start() == found.end() + 1 and not after["timed"]
        own = spot(found)._replace(end=spot(after).end) if after and adjacent else spot(found)
        return Bar(own, sentence, stops, bool(_DENIED.search(text[found.end() :] if after else before)))
    if found := _FORBIDS.search(text) or _REFUSABLE.search(text):
        return Bar(spot(found), sentence, True) if opens_event or "event" in found[0] else None
    return None
