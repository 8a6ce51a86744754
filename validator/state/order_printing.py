"""A step as a line of orders, worded by its action's declaration. Every line reads back as the same step."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any, Literal

from validator.files.scalars import CURLY_QUOTES, reads_as_itself
from validator.rulebook.declarations import Action, Slot, ValueType
from validator.state.order_wording import LEFT_OUT_DIE, WORD, Form, form_of, is_plain, is_proper, stem
from validator.state.wording import series

Place = Literal["inside", "before a comma", "last"]


def order_text(action: Action, step: Mapping[str, Any]) -> str:
    form = form_of(action)
    pieces: list[str | Slot] = []
    for part in form.parts:
        if not part.optional or all(slot.name in step for slot in part.slots):
            pieces += part.pieces
    worded = {piece.name for piece in pieces if isinstance(piece, Slot)}
    in_wording = len(pieces)
    for name, slot in form.slots.items():
        if name in step and name not in worded:
            pieces += [f", {name} ", slot]

    def place(number: int) -> Place:
        return "last" if number == len(pieces) else "inside" if number < in_wording else "before a comma"

    return "".join(
        piece if isinstance(piece, str) else _slot(piece, step, form, place(number))
        for number, piece in enumerate(pieces, 1)
    )


def _slot(slot: Slot, step: Mapping[str, Any], form: Form, place: Place) -> str:
    if slot.name not in step:
        return "none" if slot.optional else LEFT_OUT_DIE
    value = step[slot.name]

    def one(item: Any, value_type: ValueType = slot.type) -> str:
        if value_type.kind == "name" and slot.name != "clause":
            return item if (is_proper if slot.new else is_plain)(str(item), form) else _json(item)
        if value_type.kind == "text":
            return _text(str(item), form, place) if slot.shape == "one" else _json(item)
        if value_type.kind == "data":
            return _data(item, form)
        if isinstance(item, bool):
            return "yes" if item else "no"
        return _json(item) if isinstance(item, Mapping) else str(item)

    if slot.shape == "one":
        return one(value)
    if not value:
        # For an optional slot, `none` says that it is left out.
        return _json(value) if slot.optional else "none"
    if slot.keys is None:
        return series(map(one, value))
    if slot.keys.kind not in ("name", "word"):
        template = "{key}: {value}"
    else:
        template = {"number": "{value} {key}", "name": "{key} to {value}"}.get(slot.type.kind, "{key}: {value}")
    return series(template.format(key=one(key, slot.keys), value=one(each)) for key, each in value.items())


def _text(text: str, form: Form, place: Place) -> str:
    """Text needs no quotes at the end of a line, or if it is as simple as a path."""
    words = {stem(word) for word in WORD.findall(text)}
    if place == "before a comma":
        return _json(text)
    if place == "last":
        after_commas = {stem(word) for word in re.findall(r"[,;]\W*([^\W\d_]+)", text)}
        bare = text[:1].isalnum() and not text.casefold().startswith("none") and form.reserved.isdisjoint(after_commas)
    else:
        bare = bool(re.fullmatch(r"\w[\w .*-]{0,80}(?<![.])", text)) and form.reserved.isdisjoint(words)
    return text if bare and text.isprintable() and text == text.strip() else _json(text)


def _data(value: Any, form: Form) -> str:
    bare = isinstance(value, str) and (is_plain(value, form) or value == "none") and reads_as_itself(value)
    return str(value) if bare else _json(value)


def _json(value: Any) -> str:
    """One line, in which nothing is invisible or could be taken for a closing quote."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return "".join(c if c.isprintable() and c not in CURLY_QUOTES[:2] else json.dumps(c)[1:-1] for c in text)
