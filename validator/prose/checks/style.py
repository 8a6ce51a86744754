"""One thing written in several ways, stray punctuation, and markup left in plain text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from validator.prose.codes import Fault, habit, listed, quoted
from validator.prose.document import Block, Document, Spot
from validator.prose.vocabulary import style

_UNDATED = re.compile(r"\(((?:no |historical )[^()0-9]{4,60})\)", re.I)
_SIGNED_CELL = re.compile(r"(?<=\t)[+-] ?[0-9]{1,3}(?=\t|$)")
_RULE_NUMBER = re.compile(r"\b[0-9]{1,3}\.[0-9]{1,3}\.?(?=[,)]| [a-z])")
_NUMBERED_NOUN = re.compile(r"(?<=[a-z] )(?:[Tt]urn|[Pp]eriod|[Pp]hase)(?= [0-9IVX]+\b)")
_CAPITALISED_PAIR = re.compile(r"\b(?=([A-Z][a-z]{3,20} [A-Z][a-z]{3,20})\b)")
_SAME_QUOTES = re.compile(r"(?<!\S)”[^“”]{1,60}”|“[^“”]{1,60}“")
_BRACKET = re.compile(r"[()]")


def check(document: Document) -> Iterator[Fault]:
    for name, pattern in style().terms.items():
        yield from _variants(name, document.find(re.compile(pattern)), str.lower)
    undated = [spot for event in document.events for spot in event.opening.block.find(_UNDATED, 1)]
    yield from _variants("ways to say that an event has no date", undated, str.lower)
    yield from _variants("ways to write a modifier", document.find(_SIGNED_CELL), lambda text: str(" " in text))
    yield from _variants("ways to end a rule's number", document.find(_RULE_NUMBER), lambda text: str(text[-1] == "."))
    yield from _grouped_variants(document.find(_NUMBERED_NOUN), str.lower)
    yield from _grouped_variants(document.find(_CAPITALISED_PAIR, 1), lambda text: re.sub(r"(?:ed|e|ing) ", " ", text))
    if quotes := document.find(_SAME_QUOTES):
        yield habit("punctuation", quotes, "the same quotation mark opens and closes", "pair them: “...”", "quotes")
    for block in document.blocks:
        yield from _brackets(block)
    if tags := [
        Spot(Block(line, "prose", document.root), start, end) for line, start, end in document.source.stray_tags
    ]:
        yield habit("markup", tags, "HTML tags are left in the text", "remove them", "tags")


def _variants(name: str, spots: Iterable[Spot], form: Callable[[str], str]) -> Iterator[Fault]:
    uses: dict[str, list[Spot]] = {}
    for spot in spots:
        uses.setdefault(form(spot.text), []).append(spot)
    if len(uses) > 1:
        ranked = sorted(uses.values(), key=len)
        wordings = listed([f"{quoted(each[0].text)} ({len(each)})" for each in reversed(ranked)])
        message = f"the text has {len(uses)} {name}: {wordings}"
        yield habit(
            "term-variant", [spot for each in ranked for spot in each], message, "keep one, or define each", name
        )


def _grouped_variants(spots: Iterable[Spot], term: Callable[[str], str]) -> Iterator[Fault]:
    terms: dict[str, list[Spot]] = {}
    for spot in spots:
        terms.setdefault(term(spot.text), []).append(spot)
    for each in terms.values():
        yield from _variants(f"forms of {quoted(min(spot.text for spot in each))}", each, str)


def _brackets(block: Block) -> Iterator[Fault]:
    opened: list[Spot] = []
    for spot in block.find(_BRACKET):
        if spot.text == "(":
            opened.append(spot)
        elif opened:
            opened.pop()
        elif not re.search(r"(?:^|\s)\w$", spot.before(2)):  # as in "a)"
            yield Fault("punctuation", spot, "this bracket closes nothing", "open it, or drop it")
            return
    if opened:
        yield Fault("punctuation", opened[0], "this bracket is never closed", "close it")
