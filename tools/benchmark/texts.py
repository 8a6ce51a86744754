"""A made-up rulebook of any size."""

from __future__ import annotations

from random import Random

_WORDS = """army fleet leader river bridge winter supply attack retreat siege garrison harbour cavalry march road
forest castle player enemy friendly never always each may must loses gains enters leaves holds the of in with"""


def rulebook(seed: int, size: int) -> tuple[str, list[str]]:
    """Chapters of numbered cases, with names, references and a die table; and the codes of its flaws, in order."""
    random, words = Random(seed), _WORDS.split()
    chapters: list[str] = []
    while size > 0:
        number = len(chapters) + 1
        place = "".join(random.choice("bdgklmnprstv") + random.choice("aeiou") for _ in range(6)).title()
        lines = [f"{number}.0 THE {place.upper()} FRONT"]
        for section in range(1, 10):
            lines.append(f"{number}.{section} {' '.join(random.sample(words[:18], 2)).title()}")
            for case in range(1, 10):
                cited = f"{random.randint(1, number)}.{random.randint(1, 9)}.{random.randint(1, 9)}"
                first, second = (" ".join(random.choices(words, k=12)) for _ in range(2))
                lines.append(f"{number}.{section}.{case} At {place} {first} (see {cited}). Then {second}.")
        lines.append(f"{number}.9.10 Roll a D6 on the {place} Table, but see {number}.9.11.")
        lines += ["", f"{place} Table", "D6\tResult", "1-3\tHold", "3-6\tRetreat", "", ""]
        chapters.append("\n".join(lines))
        size -= len(chapters[-1])
    return "".join(chapters), ["broken-reference", "range-overlap"] * len(chapters)
