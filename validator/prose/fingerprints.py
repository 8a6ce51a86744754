"""Tell which clause of a text an encoded clause was made from, without keeping its words."""

from __future__ import annotations

import hashlib
import json
import struct
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from validator.core.errors import InputError
from validator.core.resources import FACTS
from validator.prose.document import Block, Document

_HASHES = 64
_MOST_WORDS = 1000
_UNPACK = struct.Struct(f">{_HASHES}I").unpack
# The share of words and word pairs that two wordings of one clause have in common, at the least.
_ALIKE = 0.45
# A text with so many strange clauses for each encoded one is not worth a search for rewordings.
_STRANGERS = 10
_LEAST_EXCERPT = 5


@dataclass(frozen=True)
class Fingerprint:
    exact: str
    near: bytes


@dataclass(frozen=True)
class Comparison:
    game: str
    encoded: dict[str, Fingerprint]
    pairs: dict[str, Block]  # by encoded id
    whole: bool  # the text has most of the encoded clauses
    excerpt: bool  # or else most of the text is encoded

    def reworded(self, clause: str) -> bool:
        return self.pairs[clause].digest != self.encoded[clause].exact


def sketch(block: Block) -> bytes:
    """A MinHash of the words and word pairs, cut to one byte a hash: too little to give words back."""
    words = [token for token in block.tokens if token.isalnum()][:_MOST_WORDS]
    shingles = {*words, *map(" ".join, pairwise(words))} or {""}
    hashes = (_UNPACK(hashlib.shake_128(each.encode()).digest(4 * _HASHES)) for each in shingles)
    return bytes(min(column) % 256 for column in zip(*hashes, strict=True))


def fingerprints_json(document: Document) -> str:
    counts = Counter(block.id for block in document.clauses)
    if repeated := [str(clause) for clause, count in counts.items() if count > 1]:
        raise InputError(f"more than one clause has the id {', '.join(repeated)}: mend the numbers first")
    entries = (
        f"  {json.dumps(block.id)}: {json.dumps({'exact': block.digest, 'near': sketch(block).hex()})}"
        for block in document.clauses
    )
    return "{\n" + ",\n".join(entries) + "\n}\n"


@cache
def encodings() -> dict[str, dict[str, Fingerprint]]:
    return {
        path.parent.name: {
            clause: Fingerprint(entry["exact"], bytes.fromhex(entry["near"]))
            for clause, entry in json.loads(path.read_text(encoding="utf-8")).items()
        }
        for path in sorted(FACTS.glob("*/fingerprints.json"))
    }


def compare(document: Document) -> list[Comparison]:
    """The text's clauses paired with each game's: by exact wording, then near wording, then number."""
    clauses = document.clauses
    sketch_once = cache(sketch)
    comparisons = []
    for game, encoded in encodings().items():
        pairing = _Pairing(encoded, clauses)
        pairing.pair_same_wording()
        if len(pairing.free) <= _STRANGERS * len(encoded):
            pairing.pair_near_wording({block: sketch_once(block) for block in pairing.free})
        found = len(pairing.pairs)
        whole = 2 * found > len(encoded)
        # Other periods share stock clauses with this one, but not under the same ids.
        in_place = sum(_without_period(block) == _tail(clause) for clause, block in pairing.pairs.items())
        excerpt = not whole and in_place >= _LEAST_EXCERPT and 3 * in_place >= 2 * len(clauses)
        pairing.pair_same_number()
        comparisons.append(Comparison(game, encoded, pairing.pairs, whole, excerpt))
    return comparisons


def _tail(clause: str) -> str:
    return clause.partition(".")[2]


def _without_period(block: Block) -> str:
    clause = block.id or ""
    return clause if clause[:1].isdigit() else _tail(clause)


def same_id(clause: str, block: Block) -> bool:
    """A text whose period is unknown has ids without it."""
    return block.id in (clause, _tail(clause))


def _closeness(clause: str, block: Block) -> float:
    """From 0 to 1. It decides between clauses of equal wording, as in parallel cases."""
    ours, theirs = _tail(clause).split("."), _without_period(block).split(".")
    shared = next((i for i, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), len(ours))
    return (3 * shared / len(ours) + (ours[1:] == theirs[1:])) / 4


class _Pairing:
    def __init__(self, encoded: dict[str, Fingerprint], clauses: list[Block]) -> None:
        self.waiting = dict(encoded)
        self.free = dict.fromkeys(clauses)
        self.pairs: dict[str, Block] = {}

    def pair_same_wording(self) -> None:
        by_digest: dict[str, list[str]] = {}
        for clause, fingerprint in self.waiting.items():
            by_digest.setdefault(fingerprint.exact, []).append(clause)
        self._take_best(
            [(_closeness(each, block), each, block) for block in self.free for each in by_digest.get(block.digest, ())]
        )

    def pair_near_wording(self, sketches: dict[Block, bytes]) -> None:
        numbers = {block: int.from_bytes(near, "big") for block, near in sketches.items()}
        encoded = {clause: int.from_bytes(each.near, "big") for clause, each in self.waiting.items()}
        self._take_best(
            [
                (likeness + _closeness(clause, block) / 3, clause, block)
                for clause, theirs in encoded.items()
                for block, ours in numbers.items()
                if (likeness := (ours ^ theirs).to_bytes(_HASHES, "big").count(0) / _HASHES) >= _ALIKE
            ]
        )

    def pair_same_number(self) -> None:
        by_id = {block.id: block for block in reversed(self.free)}
        blocks = ((clause, by_id.get(clause) or by_id.get(_tail(clause))) for clause in self.waiting)
        self._take_best([(0.0, clause, block) for clause, block in blocks if block])

    def _take_best(self, candidates: list[tuple[float, str, Block]]) -> None:
        for _, clause, block in sorted(candidates, key=lambda candidate: -candidate[0]):
            if clause in self.waiting and block in self.free:
                self.pairs[clause] = block
                del self.waiting[clause], self.free[block]
