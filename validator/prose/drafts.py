"""What changed between two drafts, and which references the new numbers left behind."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from rapidfuzz import fuzz, process

from validator.prose.checks import followed_references
from validator.prose.citations import Link
from validator.prose.codes import Fault, gathered, listed, quoted
from validator.prose.document import Block, Document, Section
from validator.prose.index import Index
from validator.prose.results import Change, ChangeKind

_ALIKE, _ALIKE_IN_PLACE = 70, 50
# A reworded clause is looked for among so many unpaired ones on either side of its place.
_REACH = 100
_MOST_WORDS = 600


class Drafts:
    def __init__(self, old: Document, new: Document) -> None:
        self.old, self._new = old, new
        self._was: dict[Block, Block] = {}
        self._free = dict.fromkeys(old.blocks)
        # Stock sentences recur, so the heading above them decides first; then their number.
        self._pair_by(lambda block: (_wording(block), block.context), only_unique=True)
        self._pair_by(lambda block: (_wording(block), block.context, _name(block)))
        self._pair_by(lambda block: (_wording(block), block.context))
        self._pair_by(lambda block: (_wording(block), _name(block)))
        self._pair_by(_wording)
        self._pair_alike()
        self._pair_in_place()

    def _pair(self, block: Block, old: Block) -> None:
        self._was[block] = old
        del self._free[old]

    def _unpaired(self) -> list[Block]:
        return [block for block in self._new.blocks if block not in self._was]

    def _pair_by(self, key: Callable[[Block], Hashable], *, only_unique: bool = False) -> None:
        waiting: dict[Hashable, list[Block]] = {}
        for old in reversed(self._free):
            waiting.setdefault(key(old), []).append(old)
        uses = Counter(map(key, self._unpaired()))
        for block in self._unpaired():
            if (alike := waiting.get(key(block))) and not (only_unique and (len(alike), uses[key(block)]) != (1, 1)):
                self._pair(block, alike.pop())

    def _pair_alike(self) -> None:
        olds, news = list(self._free), self._unpaired()
        wordings = [_wording(block)[:2000] for block in olds]
        candidates = []
        for place, block in enumerate(news):
            start = max(0, place * len(olds) // len(news) - _REACH)
            nearby = wordings[start : start + 2 * _REACH]
            for _, score, at in process.extract(
                _wording(block)[:2000], nearby, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=3
            ):
                old = olds[start + at]
                candidates.append(
                    (score + 5 * (old.context == block.context) + (_name(old) == _name(block)), block, old)
                )
        for _, block, old in sorted(candidates, key=lambda each: -each[0]):
            if block not in self._was and old in self._free and block.kind == old.kind:
                self._pair(block, old)

    def _pair_in_place(self) -> None:
        """Between the same neighbours, the same number or a fair likeness is enough."""
        after = dict(zip((None, *self.old.blocks), self.old.blocks, strict=False))
        for above, block in zip((None, *self._new.blocks), self._new.blocks, strict=False):
            old = after.get(above and self._was.get(above)) if above is None or above in self._was else None
            if block in self._was or old is None or old not in self._free or old.kind != block.kind:
                continue
            if _name(old) == _name(block) or fuzz.ratio(old.text[:2000], block.text[:2000]) >= _ALIKE_IN_PLACE:
                self._pair(block, old)

    def changes(self) -> list[Change]:
        """In the order of the new draft, with each removed clause below the one that it followed."""
        removed: dict[Block | None, list[Change]] = {}
        above = None
        for old in self.old.blocks:
            if old in self._free:
                removed.setdefault(above, []).append(_change("removed", None, old, quoted(old.text)))
            else:
                above = old
        changes = removed.get(None, [])
        for block in self._new.blocks:
            was = self._was.get(block)
            if was is None:
                changes.append(_change("added", block, None, quoted(block.text)))
                continue
            if _wording(was) != _wording(block):
                changes.append(_change("reworded", block, was, _difference(was, block)))
            elif _number(was) != _number(block):
                changes.append(_change("renumbered", block, was, "its words are the same"))
            changes += removed.get(was, [])
        return changes

    def stale_references(self) -> list[Fault]:
        return gathered(self._stale())

    def _stale(self) -> Iterator[Fault]:
        """A reference that still has its old number, while what it meant has a new one or is gone."""
        meant = {(link.spot.block, link.spot.text): link.target for link in _links(self.old)}
        became = {
            old.section: new.section
            for new, old in self._was.items()
            if old.section.is_opened_by(old) and new.section.is_opened_by(new)
        }
        for link in _links(self._new):
            spot = link.spot
            target = meant.get((self._was.get(spot.block, spot.block), spot.text))
            now = became.get(target) if target else None
            if target is None or (now is not None and (now is link.target or _cited_as(now) == _cited_as(target))):
                continue
            code = "stale-reference" if link.target else "broken-reference"
            if now is not None:
                message = f"{spot.text} meant {quoted(_gist(now), 40)}, which is now {_cited_as(now)}"
                mend = (
                    f"write {spot.text.replace(_cited_as(target), _cited_as(now))}"
                    if _cited_as(target) in spot.text
                    else "mend the number"
                )
                yield Fault(code, spot, message, mend, [now.opening])
            else:
                message = f"{spot.text} meant {quoted(_gist(target), 40)}, which is no longer in the text"
                yield Fault(code, spot, message, "drop the reference, or mend the number")


def without(faults: list[Fault], stale: list[Fault]) -> list[Fault]:
    """What is known of a reference from the older draft replaces what the new one alone shows."""
    explained = {spot for fault in stale for spot in (fault.spot, *fault.repeats)}
    kept = []
    for fault in faults:
        if fault.spot not in explained or fault.code not in ("broken-reference", "title-mismatch", "doubtful-title"):
            kept.append(fault)
        elif rest := [spot for spot in fault.repeats if spot not in explained]:
            kept.append(replace(fault, spot=rest[0], repeats=rest[1:]))
    return kept


def _links(document: Document) -> list[Link]:
    return [each for each in followed_references(document, Index(document)) if isinstance(each, Link)]


def _cited_as(section: Section) -> str:
    if section.kind == "item" and section.parent:
        return _cited_as(section.parent) + section.name
    return section.label or section.name


def _gist(section: Section) -> str:
    return section.title or section.opening.block.text


def _wording(block: Block) -> str:
    """An event's heading is the same under a new number."""
    numbered = block.kind == "title" and block.section.kind == "event" and block.section.label in block.tokens[:2]
    return " ".join(block.tokens[block.tokens.index(block.section.label) + 1 :] if numbered else block.tokens)


def _name(block: Block) -> str | None:
    if block is block.section.heading and block.section.kind == "event":
        return f"event {block.section.number}"
    return block.id or (block.section.label or None if block is block.section.heading else None)


def _number(block: Block) -> str | None:
    """Its name, as far as a reader can cite it: nobody numbered a paragraph or a row."""
    return _name(block) if block.section.is_opened_by(block) and block.section.label else None


def _change(kind: ChangeKind, new: Block | None, old: Block | None, message: str) -> Change:
    return Change(
        kind=kind,
        clause=_name(new) if new else None,
        line=new.line if new else None,
        old_clause=_name(old) if old else None,
        old_line=old.line if old else None,
        message=message,
    )


def _difference(old: Block, new: Block) -> str:
    before, after = old.text.split(), new.text.split()
    if max(len(before), len(after)) > _MOST_WORDS:
        return "it is too long to compare word by word"
    differences = []
    for kind, old_start, old_end, start, end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        was, now = quoted(" ".join(before[old_start:old_end])), quoted(" ".join(after[start:end]))
        if kind != "equal":
            differences.append(
                {"replace": f"has {now} for {was}", "insert": f"adds {now}", "delete": f"drops {was}"}[kind]
            )
    return listed(differences)
