"""The conditions under which an event occurs, and what happens when it does not."""

from __future__ import annotations

import re
from collections.abc import Iterator

from validator.prose.codes import Fault, quoted
from validator.prose.conditions import Bar, bar_in, sentences
from validator.prose.document import Block, Document, Section, Spot

_SET_ASIDE = (
    r"re-? ?(?:roll|draw)\w*|(?:roll|draw|throw)\w* (?:the di\w+ )?(?:again|anew|a new|another|for another"
    r"|a replacement|once more)"
    r"|mark(?:ed)?|ignored?|treat(?:ed)?|discard(?:ed)?|skip(?:ped)?|nothing happens|no e(?:vent|ffect)"
    r"|(?:put|shuffle|return|set|cross|strike|leave)s? (?:it|the (?:event|card))"
)
_OUTCOME = re.compile(
    rf"\b(?:{_SET_ASIDE}|played|instead|otherwise|else|failing (?:that|this|which)"
    r"|in (?:that|this|which|such a|either) case|if (?:so|not))\b",
    re.I,
)
_TURNING = re.compile(
    r"\b(?:(?P<other>otherwise|(?:or )?else(?=,| re| roll| draw)|failing (?:that|this|which)|in (?:any|every"
    r"|all) other cases?|(?P<not>if not|if (?:it|he|she|they) (?:is|are|do|does|has|have)(?: not|n.t)(?=,)))"
    r"|in (?:that|this|which|such a) case|if so|if (?:that|this) is (?:so|the case))\b",
    re.I,
)
_SETS_ASIDE = re.compile(rf"(?<!not )(?<!n't )(?<!n\u2019t )(?<!never )\b(?:{_SET_ASIDE})\b", re.I)
_GOES_AHEAD = re.compile(
    r"\b(?:appl(?:y|ies)|occurs|resolve|proceed|continue|as (?:normal|usual|follows|below))\b|:", re.I
)
_ANSWERS_ALL = re.compile(
    r"(?:In (?:any|all|both|either|these|those|that|this)|Otherwise|If (?:any|either|not|so|it|th(?:is|e event|ese)))\b"
)
_GENERAL_RULE = re.compile(r"\b(?:an|any|every|each) event\b|\bevents (?:that|which|whose)\b", re.I)
_MARK_OFF = re.compile(r"(?<!not )(?<!n't )(?<!n\u2019t )(?<!never )\bmark (?:it |the event )?off\b", re.I)
_ENDING = re.compile(r"\(duration: ((?:until|as long as)[^()]{1,200})\)", re.I)
# What is lost for good is not a state that the event keeps up.
_LASTING = re.compile(
    r"\b(?:permanent(?:ly)?\b(?! (?:lost|lose|loses|removed|cancelled|eliminated|destroyed))"
    r"|for the rest of the game)",
    re.I,
)


def check(document: Document) -> Iterator[Fault]:
    openings = [part.of_kind("clause") for event in document.events for part in event.parts]
    bars = {block: _bars(block, opens_event=True) for run in openings for clause in run for block in clause.blocks[:1]}
    stated = any(_GENERAL_RULE.search(block.text) and _OUTCOME.search(block.text) for block in document.preamble)
    # A list that never says what becomes of a barred event leaves that to its rulebook.
    phased = any(section.kind == "phase" for section in document.sections)
    usual = (
        phased
        or document.period
        or any(_has_outcome(block.section, found[0]) for block, found in bars.items() if found)
    )
    for run in openings:
        for index, clause in enumerate(run):
            if found := bars[clause.blocks[0]]:
                # A clause of its own may give the outcome of the bars above it.
                later = (each.blocks[0] for each in (*run[index + 1 : index + 2], run[-1]) if each is not clause)
                answered = (
                    stated or not usual or any(_ANSWERS_ALL.match(each.text) and not bars[each] for each in later)
                )
                yield from _outcome(clause, found[0], answered=answered)
    for block in document.clauses:
        if _TURNING.search(block.text):
            yield from _inverted(bars[block] if block in bars else _bars(block, opens_event=False))
    for event in document.events:
        yield from _outlasting(event)


def _bars(block: Block, *, opens_event: bool) -> list[Bar]:
    return list(filter(None, (bar_in(sentence, opens_event=opens_event) for sentence in sentences(block)[:20])))


def _has_outcome(clause: Section, bar: Bar) -> bool:
    whole = " ".join(block.text for block in clause.body)
    return (
        _OUTCOME.search(
            whole if re.match("(?i)ignore|skip|no effect", bar.spot.text) else whole.replace(bar.spot.text, "", 1)
        )
        is not None
    )


def _outcome(clause: Section, bar: Bar, *, answered: bool) -> Iterator[Fault]:
    if not answered and not _has_outcome(clause, bar):
        mend = "say whether to re-roll, and whether the event is marked off or played"
        yield Fault("no-outcome", bar.spot, "this bar does not say what happens when it stops the event", mend)
    marked = clause.blocks[0].find(_MARK_OFF)
    if marked and not any(re.search(r"\bplayed\b", block.text) for block in clause.body):
        message = "the event is marked off, but it is not said whether it counts as played"
        yield Fault("partial-outcome", marked[0], message, "add 'as played' or 'not as played'")


def _inverted(bars: list[Bar]) -> Iterator[Fault]:
    """After bars of both kinds, or with another sentence between, the turning word may answer either."""
    if not bars or len({bar.stops for bar in bars}) > 1:
        return
    bar, block = bars[0], bars[0].spot.block
    turning = _TURNING.search(block.text, bar.spot.end)
    if turning is None or bar.stops is None or (turning["not"] and bar.denied):
        return
    last = max(each.sentence.end for each in bars if each.spot.start < turning.start())
    consequence = block.text[turning.end() : turning.end() + 80].partition(". ")[0]
    aside = _SETS_ASIDE.search(consequence)
    if turning.start() > last + 2 or _SETS_ASIDE.search(block.text, bar.spot.end, turning.start()):
        return
    if aside and not _GOES_AHEAD.search(consequence, 0, aside.start()) and bar.stops == bool(turning["other"]):
        message = f"after {quoted(bar.spot.text)}, {quoted(turning[0])} sets the event aside just when it may occur"
        mend = f"write {quoted('In that case' if bar.stops else 'Otherwise')}"
        yield Fault("inverted-condition", Spot(block, *turning.span()), message, mend, [bar.spot])


def _outlasting(event: Section) -> Iterator[Fault]:
    if ending := _ENDING.search(event.opening.block.text):
        spots = [spot for part in event.parts for block in part.body for spot in block.find(_LASTING)]
        if spots:
            message = f"{quoted(spots[0].text)} stands in an event that lasts {quoted(ending[1])}"
            yield Fault("outlasts-event", spots[0], message, "say which term holds", spots[1:])
