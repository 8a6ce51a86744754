"""Which action a line that is no order comes close to. Such a line is a slip, and never a remark."""

from __future__ import annotations

import re

from validator.core.spelling import nearly
from validator.rulebook.declarations import Action, Slot
from validator.state.order_wording import Part, form_of, stem
from validator.turns.orders.grammar import FILLERS
from validator.turns.orders.values import Values

_SMALL_WORDS = FILLERS | set(
    map(stem, ("and", "on", "to", "with", "for", "from", "by", "in", "at", "as", "is", "i", "we", "will", "s", "d"))
)
_MOST_TOKENS = 80
_MOST_STRANGE_WORDS = 2


def nearest_actions(values: Values) -> list[Action]:
    """The actions that the line is nearly an order for, the closest first."""
    if re.match(r"set \w+\.\S", values.line, re.IGNORECASE):  # No remark starts with a path.
        return [values.position.rulebook.actions["set"]]
    scores = {action: _Likeness(values, action).score() for action in values.position.rulebook.actions.values()}
    return sorted((action for action, score in scores.items() if score), key=lambda action: -scores[action])


class _Likeness:
    def __init__(self, values: Values, action: Action) -> None:
        self._values = values
        self._parts = form_of(action).parts
        tokens = values.tokens[:_MOST_TOKENS]
        count = next((at for at, token in enumerate(tokens) if token.kind == "comment"), len(tokens))
        self._unused = dict(enumerate(tokens[:count]))

    def score(self) -> int:
        """How many of the action's words and slots the line has; 0 if it is about something else."""
        required = [part for part in self._parts if not part.optional]
        keywords = [word for part in required for word in _keywords(part)]
        slots = [slot for part in required for slot in part.slots]
        exact = [word for word in keywords if self._take_word(word)]
        words = len(exact) + sum(self._take_slip(word, bold=bool(exact)) for word in keywords if word not in exact)
        if not words and len(self._unused) > 4 * _MOST_STRANGE_WORDS + 4:
            return 0
        filled = sum(map(self._take_value, slots))
        extras = sum(self._take_part(part) for part in self._parts if part.optional)
        strange = sum(t.kind != "mark" and t.text not in _SMALL_WORDS for t in self._unused.values())
        if words == len(keywords):
            near = strange <= _MOST_STRANGE_WORDS or (filled > 0 and filled >= len(slots) - 1) or (words > 1 and filled)
        elif words:
            near = (not strange and filled > 0) or (2 * words > len(keywords) and filled == len(slots) > 0)
        else:
            near = filled == len(slots) > 0 and (extras > 0 or (not strange and slots[0].type.kind == "event"))
        return 2 * words + filled + extras if near else 0

    def _take_word(self, word: str) -> bool:
        at = next((at for at, token in self._unused.items() if token.text == word), None)
        return at is not None and bool(self._unused.pop(at))

    def _take_slip(self, word: str, *, bold: bool) -> bool:
        """A short word is only looked for where another has been found: `end` is too like `and`."""
        for token in self._unused.values():
            typed = token.text
            if token.kind != "word" or typed[0] != word[0] or typed in _SMALL_WORDS:
                continue
            inflected = typed in (f"{word}{ending}" for ending in ("ed", "d", "ing", "ation"))
            jumbled = sorted(typed) == sorted(word)
            # A slip may have hidden the ending from `stem`.
            forms = [word + ending for ending in ("", "e", "es", "s")]
            if inflected or jumbled or ((bold or len(word) > 4) and nearly(typed, forms)):
                return self._take_word(typed)
        return False

    def _take_value(self, slot: Slot) -> bool:
        value_type = slot.keys or slot.type
        for at in list(self._unused) if value_type.kind not in ("text", "data") else ():
            for found in reversed(self._values.typed(value_type, at)):
                if all(each in self._unused for each in range(at, found.end)):
                    for each in range(at, found.end):
                        del self._unused[each]
                    if slot.shape != "one":
                        self._take_value(slot)
                    return True
        return False

    def _take_part(self, part: Part) -> bool:
        keywords = _keywords(part)
        return all(map(self._take_word, keywords)) and all(map(self._take_value, part.slots)) and bool(keywords)


def _keywords(part: Part) -> list[str]:
    return [word for word in map(stem, part.words) if word not in _SMALL_WORDS]
