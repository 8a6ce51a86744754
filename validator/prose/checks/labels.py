"""The labels and values of charts, within one table and between tables that list the same things."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from validator.core.spelling import fold, nearly
from validator.prose.codes import Fault, listed, quoted
from validator.prose.dice import is_range, is_rolled
from validator.prose.document import Document, Row, Spot, Table
from validator.prose.vocabulary import in_dictionary, is_english

_NUMBER = re.compile(r"[-+x]? ?[0-9][0-9.,/]* ?(?:%|[^\W\d_]{1,8})?\*{0,3}")
_SIGN = re.compile(r"[-?]|[(\[][-+]?[0-9]{1,3}[)\]]")
_MOST_LABELS = 200


def check(document: Document) -> Iterator[Fault]:
    first_table: dict[str, int] = {}
    labels = [_labels(table) for table in document.tables]
    for index, table in enumerate(document.tables):
        yield from _repeated(table)
        yield from _signs(table)
        shared = Counter(first_table[key] for key in labels[index] if key in first_table)
        for earlier, count in shared.most_common(1):
            if count > 1 and 2 * count >= len(labels[index]) and 3 * count >= len(labels[earlier]):
                yield from _compare(document.tables[earlier], labels[earlier], table, labels[index])
        for key in labels[index]:
            first_table.setdefault(key, index)


def _key(row: Row) -> str:
    """Signs and ratios tell rows apart."""
    return fold(row.cells[0]) + re.sub(r"[^+:<>]|(?<=\w):$", "", row.cells[0][:120])


def _labels(table: Table) -> dict[str, Spot]:
    return {_key(row): row.label for row in table.rows if row.cells[0] and not is_range(row.cells[0])}


def _repeated(table: Table) -> Iterator[Fault]:
    # Subheadings, and further columns, may rightly repeat a label.
    if len(table.headings) > 2 + bool(table.modifiers):
        return
    for rows in (table.rows, table.modifiers):
        # Where labels often recur, or rolls stand on the right, the first column is not what a row is found by.
        if len(rows) - len({row.cells[0].casefold() for row in rows}) > 1 + len(rows) // 10 or (
            is_rolled(table, 1) and table.columns
        ):
            continue
        seen: dict[str, Row] = {}
        for row in rows:
            if len(row.cells) == 2 and re.search(r"[^\W\d_]", row.cells[0]) and not is_range(row.cells[0]):
                first = seen.setdefault(row.cells[0].casefold(), row)
                if first is not row:
                    message = f"{quoted(row.cells[0])} has a second row in this table"
                    yield Fault("repeated-row", row.label, message, "rename or drop one", [first.label])


def _signs(table: Table) -> Iterator[Fault]:
    if 2 * sum(bool(_NUMBER.fullmatch(row.cells[-1])) for row in table.rows) <= len(table.rows):
        return
    notes = " ".join(note.text for note in table.notes[:20]).lower()[:5000]
    if re.search(r"bracket|parenthes|\bdash", notes):
        return
    for row in table.rows:
        cell = row.cells[-1]
        if _SIGN.fullmatch(cell) and f" {cell} " not in f" {notes} ":
            spot = Spot(row.block, len(row.block.text) - len(cell), len(row.block.text))
            message = f"{quoted(cell)} stands in a column of numbers, and no note explains it"
            yield Fault("unexplained-mark", spot, message, "give a number, or add a note")


def _compare(earlier: Table, old: dict[str, Spot], later: Table, new: dict[str, Spot]) -> Iterator[Fault]:
    unmatched = {key: spot for key, spot in old.items() if key not in new}
    spellings = list(unmatched)[:_MOST_LABELS]
    by_fewer_words = {shorter: key for key, spot in unmatched.items() for shorter in _less_a_word(spot.text)}
    only_new = []
    for key, spot in new.items():
        if key in old:
            continue
        candidates = (*nearly(key, spellings), *_less_a_word(spot.text), by_fewer_words.get(key))
        match = next((each for each in candidates if each in unmatched), None)
        # Two sound words, or two numbers, may differ by one letter.
        if match is None or not _may_be_one(spot, unmatched[match]):
            only_new.append(spot)
            continue
        other = unmatched.pop(match)
        plural = key.removesuffix("s") == match.removesuffix("s")
        stray, model, table = (other, spot, later) if _misspelt(other) > _misspelt(spot) else (spot, other, earlier)
        message = f"{quoted(stray.text)} is called {quoted(model.text)} in {_name(table)}"
        yield Fault("name-variant" if plural else "two-spellings", stray, message, "keep one name", [model])
    for spots, lacking in ((list(unmatched.values()), later), (only_new, earlier)):
        if spots:
            message = f"{_name(lacking)} has no row for {listed([quoted(spot.text) for spot in spots])}"
            yield Fault("unlisted-row", spots[0], message, "add a row, or say that none applies", spots[1:])


def _may_be_one(first: Spot, second: Spot) -> bool:
    ours, theirs = (
        {word.removesuffix("s") for word in re.findall(r"\w+", each.text.lower())} for each in (first, second)
    )
    if ours <= theirs or theirs <= ours:
        return True
    return any(word.isalpha() and len(word) > 3 and not in_dictionary(word) for word in ours ^ theirs)


def _misspelt(label: Spot) -> int:
    return sum(not is_english(word) for word in label.text.split())


def _less_a_word(label: str) -> list[str]:
    words = label.split()
    return [fold("".join(words[:i] + words[i + 1 :])) for i in range(len(words))] if 1 < len(words) < 6 else []


def _name(table: Table) -> str:
    return quoted(table.title) if table.title else "the other table"
