"""A cell's text and what a state would write for it, in both directions. The state's reader checks the value."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import partial
from typing import Any

from validator.rulebook.declarations import ValueType
from validator.rulebook.layout import Held, Inverse
from validator.rulebook.names import Names
from validator.state.new_names import FORMULA_ERROR, JOINTS, names_in
from validator.state.values import BadValueError, is_word, shown

_BLANKS = ("-", "--", "\u2013", "\u2014", "n/a", "na", "null")
_TOTAL = re.compile(r"(grand |sub-?)?totals?:?|sum:?", re.IGNORECASE)
_FLAGS = {**dict.fromkeys(("y", "x", "1", "\u2713", "\u2714"), True), **dict.fromkeys(("n", "0"), False)}
_ITEM = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,;\n]|$)|([^,;\n]+))')
_COUNT_FIRST = re.compile(r"([0-9]+) ?(?:[x\u00d7] )?(\D.*)")
_KEY_FIRST = re.compile(r"(.+?)(?: ?[:=] ?| [x\u00d7]?(?=[0-9]+$))(.+)")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([ ,.'\u2019])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,]0+)?")
_TURN = re.compile(r"^t(?:urn)? ?(?=[0-9])", re.IGNORECASE)
_MOST_ITEMS = 500


def is_blank(text: str) -> bool:
    return not text or text.lower() in _BLANKS


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def is_comment(text: str) -> bool:
    return text.startswith(("#", "```")) and not FORMULA_ERROR.fullmatch(text)


def _needs_guard(text: str) -> bool:
    """Whether a spreadsheet program would run it, or this reader take it for something other than text."""
    bare = text.lstrip("'")
    return bool(bare) and (bare[0] in "=+-@#`\t\r" or bare == "?" or is_blank(bare) or is_total(bare))


def guarded(text: str) -> str:
    text = text.strip()
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def write(value: Any) -> str:
    """A value as a cell that stays text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        value = [f"{each} {key}" if isinstance(each, int) else f"{key}: {each}" for key, each in value.items()]
    if isinstance(value, list):
        quoted = ['"{}"'.format(each.replace('"', '""')) if _needs_quotes(each) else each for each in map(str, value)]
        value = ", ".join(quoted) or "none"
    return guarded(value) if isinstance(value, str) else str(value)


def _needs_quotes(item: str) -> bool:
    return bool('"' in item or JOINTS.search(item) or (" " in item and not item[0].isdigit()))


class CellReader:
    def __init__(self, names: Names, delimiter: str) -> None:
        self._names = names
        self._delimiter = delimiter

    def value(self, text: str, node: Held | Inverse, *, member: bool = False) -> Any:
        fact = node.fact
        if fact.type.kind == "data":
            return unguarded(text)
        if text == "?" or is_word(text, "unknown"):
            return "unknown"
        if member or (isinstance(node, Held) and fact.shape == "value"):
            return self.single(text, fact.type)
        if is_word(text, "none"):
            return {} if fact.shape == "map" else []
        if fact.shape != "map":
            return self.items(text, fact.keys[-1].type)
        pairs = [_pair(item) for item, _ in _split(text)]
        if len({key.lower() for key, _ in pairs}) < len(pairs):
            raise BadValueError(f"one {fact.keys[-1].type.name} is given twice")
        return {key: self.single(each, fact.type) for key, each in pairs}

    def single(self, text: str, value_type: ValueType) -> Any:
        _refuse_formula(text)
        text = unguarded(text)
        if value_type.kind == "flag":
            return _FLAGS.get(text.lower(), text)
        if value_type.kind in ("number", "turn"):
            number = _TURN.sub("", text) if value_type.kind == "turn" else text
            return self._number(number.removeprefix("'"))
        is_new = value_type.kind == "name" and not self._names.find(value_type.name, text)
        return " ".join(text.split()) if is_new else text

    def items(self, text: str, value_type: ValueType) -> list[str]:
        items, is_known = [], partial(self._names.find, value_type.name)
        for item, quoted in _split(text):
            items += [item] if quoted or value_type.kind != "name" else names_in(item, is_known, any)
        return items

    def _number(self, text: str) -> str:
        number = " ".join(text.split()).replace("\u2212", "-").replace("\u2013", "-")
        number = "".join(str(unicodedata.decimal(each, each)) for each in number)
        if number.endswith("-"):
            number = f"-{number[:-1]}"
        if number.startswith("(") and number.endswith(")"):
            number = f"-{number[1:-1]}"
        if grouped := _GROUPED.fullmatch(number):
            mark = grouped[1]
            # A file that separates cells with commas does not write decimal commas.
            if mark in ",." and len(re.findall("[,.]", number)) == 1 and mark != self._delimiter:
                raise BadValueError(f"{shown(text)} may have decimals or thousands: write it with digits alone")
            number = number.replace(mark, "")
        return whole[1] if (whole := re.fullmatch(r"([+-]?[0-9]+)[.,]0+", number)) else number


def _refuse_formula(text: str) -> None:
    if FORMULA_ERROR.fullmatch(text):
        raise BadValueError(f"{shown(text)} is a formula or its error, and no value: mend or recalculate it, and save")


def _split(text: str) -> list[tuple[str, bool]]:
    """A list's items, and whether each was in quotes."""
    _refuse_formula(text)
    if len(text) > 20 * _MOST_ITEMS:
        raise BadValueError(f"a list may have {20 * _MOST_ITEMS:,} characters at most")
    found = _ITEM.findall(unguarded(text))
    items = [(quoted.replace('""', '"'), True) if quoted else (bare.strip(), False) for quoted, bare in found]
    if not any(item for item, _ in items):
        raise BadValueError(f"expected a list, or `none`; found {shown(text)}")
    return [item for item in items if item[0]]


def _pair(item: str) -> tuple[str, str]:
    item = " ".join(item.split())
    if found := _COUNT_FIRST.fullmatch(item):
        return found[2], found[1]
    if found := _KEY_FIRST.fullmatch(item):
        return found[1], found[2]
    raise BadValueError(f"expected a number and a name, or `name: value`; found {shown(item)}")
