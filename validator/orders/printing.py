"""A step as a line of orders, worded by its action's declaration."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from validator.play.wording import fill, series
from validator.rulebook.declarations import Action

_OPTIONAL_PART = re.compile(r"\[([^\]]*)\]")


def order_text(action: Action, step: Mapping[str, Any]) -> str:
    values = {name: _value(value) for name, value in step.items() if name != "do"}

    def optional(found: re.Match[str]) -> str:
        return found[1] if all(name in values for name in re.findall(r"\{(\w+)\}", found[1])) else ""

    template = _OPTIONAL_PART.sub(optional, action.wording)
    others = [f", {name} {text}" for name, text in values.items() if f"{{{name}}}" not in template]
    return fill(template, values) + "".join(others)


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list) and not any(isinstance(each, dict | list) for each in value):
        return series(map(_value, value)) or "none"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)
