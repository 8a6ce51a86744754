"""The conditions under which an event occurs, and what happens when it does not."""

from __future__ import annotations

import re
from collections.abc import Iterator

from validator.prose.codes import Fault, quoted
from validator.prose.document import Clause, Document, Event, Spot

_HAPPEN = r"(?:occurs?|takes? place|happens?|be played)"
_FORBIDS = re.compile(
    rf"\b(?:can ?not|can['\u2019]t|may not|does not|will not|must not|never) {_HAPPEN}\b"
    r"(?: (if|when|while|unless))?",
    re.I,
)
_REQUIRES = re.compile(rf"\b(?:{_HAPPEN} only|only {_HAPPEN})\b(?: (if|when|while))?", re.I)
_REFUSABLE = re.compile(r"\b(?:can|may) (?:refuse|decline|reject) (?:to accept )?th(?:is|e) event\b", re.I)
_OUTCOME = re.compile(
    r"\b(?:re-? ?roll|roll (?:again|a new|another|for another)|mark(?:ed)?\b|played|ignore|no e(?:vent|ffect)"
    r"|instead|otherwise|in (?:that|this|which|such a|either) case|if (?:so|not)|treat)",
    re.I,
)
_TURNING = re.compile(
    r"\b(?:(otherwise|if not)|in (?:that|this|which) case|if so)\b,?"
    r"(?= (?:re-? ?roll|mark|roll|ignore|treat))",
    re.I,
)
_MARK_OFF = re.compile(r"\bmark (?:it |the event )?off\b", re.I)
_ENDING = re.compile(r"\(duration: ((?:until|as long as)[^()]{1,200})\)", re.I)
# What is lost for good is not a state that the event keeps up.
_LASTING = re.compile(
    r"\b(?:permanent(?:ly)?\b(?! (?:lost|lose|loses|removed|cancelled|eliminated|destroyed))"
    r"|for the rest of the game)",
    re.I,
)


def check(document: Document) -> Iterator[Fault]:
    for _, _, phase in document.phases():
        if phase.name == "pre":
            # One closing clause may give the outcome of all the bars above it.
            closing = phase.clauses[-1].block.text if phase.clauses else ""
            shared = re.match(r"(?:In (?:any|all|both|either|these|those)|Otherwise|If (?:any|either))\b", closing)
            for clause in phase.clauses:
                yield from _bar(clause, answered=bool(shared))
    for event in document.events:
        yield from _outlasting(event)


def _bar(clause: Clause, *, answered: bool) -> Iterator[Fault]:
    block = clause.block
    forbids, requires = _FORBIDS.search(block.text), _REQUIRES.search(block.text)
    bar = forbids or requires or _REFUSABLE.search(block.text)
    if bar is None:
        return
    spot = Spot(block, *bar.span())
    whole = " ".join(each.text for each in clause.blocks)
    has_outcome = _OUTCOME.search(whole.replace(bar[0], "", 1))
    if not has_outcome and not answered:
        mend = "say whether to re-roll, and whether the event is marked off or played"
        yield Fault("no-outcome", spot, "this bar does not say what happens when it stops the event", mend)
    if (marked := _MARK_OFF.search(block.text)) and not re.search(r"\bplayed\b", whole):
        message = "the event is marked off, but it is not said whether it counts as played"
        yield Fault("partial-outcome", Spot(block, *marked.span()), message, "add 'as played' or 'not as played'")
    turning = _TURNING.search(block.text, bar.end())
    # Another sentence between the two may be what the turning word answers.
    if turning is None or (forbids and requires) or block.text.count(". ", bar.end(), turning.start()) > 1:
        return
    conjunction = (bar[1] or "").lower() if forbids or requires else "if"
    names_the_bar = not requires and conjunction != "unless"
    if conjunction and names_the_bar == bool(turning[1]):
        word = turning[0].rstrip(",")
        message = f"after {quoted(bar[0])}, {quoted(word)} sets the event aside just when it may occur"
        mend = f"write {quoted('In that case' if names_the_bar else 'Otherwise')}"
        yield Fault("inverted-condition", Spot(block, *turning.span()), message, mend, [spot])


def _outlasting(event: Event) -> Iterator[Fault]:
    if ending := _ENDING.search(event.heading.text):
        spots = [spot for part in event.parts for block in part.blocks for spot in block.find(_LASTING)]
        if spots:
            message = f"{quoted(spots[0].text)} stands in an event that lasts {quoted(ending[1])}"
            yield Fault("outlasts-event", spots[0], message, "say which term holds", spots[1:])
