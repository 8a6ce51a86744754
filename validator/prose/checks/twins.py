"""Clauses that are nearly the same, and clauses that one of several parallel cases has alone."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from validator.prose.codes import Fault, listed, quoted
from validator.prose.document import Block, Document, Section, Spot

_WORD = re.compile(r"[+-]?[0-9]+(?:[/:-][0-9]+){0,3}\+?(?!\w)|[^\W_]+(?:['\u2019][^\W_]+)?\*{0,3}")
_FEWEST_WORDS, _MOST_WORDS = 6, 250
_ALIKE, _ALIKE_IN_CASES = 0.75, 0.5
# Bounds on the search that keep it linear: clauses kept for each word pair, and compared for each clause.
_POSTINGS, _CANDIDATES = 8, 3
_MOST_DIFFERENCES = 8


@dataclass(eq=False)
class _Wording:
    block: Block
    spots: list[Spot]
    words: list[str]
    pairs: list[tuple[str, str]]


def check(document: Document) -> Iterator[Fault]:
    cases = {
        block: (event, part)
        for event in document.events
        for part in event.parts
        for block in (part.body if part.kind == "case" else ())
    }
    postings: dict[tuple[str, str], list[_Wording]] = {}
    by_words: dict[tuple[str, ...], Block] = {}
    paired: set[Block] = set()
    for wording in map(_wording, document.clauses):
        block = wording.block
        if (same := by_words.setdefault(tuple(wording.words), block)) is not block:
            paired |= {same, block}
            continue
        if not _FEWEST_WORDS <= len(wording.words) <= _MOST_WORDS:
            continue
        matches = []
        shared = Counter(other for pair in wording.pairs for other in postings.get(pair, ()))
        for other, count in shared.most_common(_CANDIDATES):
            ours, theirs = cases.get(block), cases.get(other.block)
            parallel = ours and theirs and ours[0] is theirs[0] and ours[1] is not theirs[1]
            least = _ALIKE_IN_CASES if parallel else _ALIKE
            if 4 * count >= least * (len(wording.pairs) + len(other.pairs)):
                matcher = SequenceMatcher(None, other.words, wording.words, autojunk=False)
                if matcher.ratio() >= least:
                    counterpart = bool(parallel) and _label(block) == _label(other.block)
                    matches.append((matcher.ratio() + counterpart / 5, matcher, other))
                    paired |= {block, other.block}
        if matches:
            yield _twin(wording, *max(matches, key=lambda match: match[0])[1:])
        for pair in wording.pairs:
            postings[pair] = [*postings.get(pair, ()), wording][-_POSTINGS:]
    for event in document.events:
        yield from _alone(event, paired)


def _label(block: Block) -> list[str]:
    """Phase and number."""
    return (block.id or "").split(".")[-2:]


def _wording(block: Block) -> _Wording:
    spots = block.find(_WORD)
    words = [spot.text.casefold() for spot in spots]
    pairs = list(dict.fromkeys(pairwise(words)))
    # One word over and over is no sentence, and is the worst case of the comparison.
    return _Wording(block, spots, words, pairs if 2 * len(pairs) >= len(words) else [])


def _twin(ours: _Wording, matcher: SequenceMatcher[str], theirs: _Wording) -> Fault:
    changes = [change for change in matcher.get_opcodes() if change[0] != "equal"]
    differences = []
    for kind, their_start, their_end, start, end in changes:
        here, there = _stretch(ours, start, end).text, _stretch(theirs, their_start, their_end).text
        if kind == "replace":
            differences.append(f"has {quoted(here)} for {quoted(there)}")
        else:
            differences.append(f"adds {quoted(here)}" if kind == "insert" else f"lacks {quoted(there)}")
    shown = listed(list(dict.fromkeys(differences)), _MOST_DIFFERENCES)
    message = f"nearly the same as {theirs.block.id}, but {shown}"
    spot = _stretch(ours, *changes[0][3:])
    others = [ours.block.opening, theirs.block.opening, _stretch(theirs, *changes[0][1:3])]
    return Fault("twin", spot, message, "align them, unless the difference is meant", others)


def _stretch(wording: _Wording, start: int, end: int) -> Spot:
    if start == end:
        edge = wording.spots[start - 1].end if start else 0
        return Spot(wording.block, edge, edge)
    return wording.spots[start]._replace(end=wording.spots[end - 1].end)


def _alone(event: Section, paired: set[Block]) -> Iterator[Fault]:
    for part in event.parts:
        for holder in part.walk("phase", "clause") if part.kind == "case" else ():
            siblings = holder.of_kind("clause", "item")
            lone = [each for each in siblings if each.blocks[0] not in paired and not each.children]
            if 2 * len(lone) <= len(siblings) and any(each.blocks[0] in paired for each in siblings):
                for clause in lone:
                    message = f"only case {part.name} has this clause, while its neighbours recur"
                    yield Fault("no-twin", clause.opening, message, "add it to the others, unless that is meant")
