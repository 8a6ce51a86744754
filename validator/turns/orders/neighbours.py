"""An order may depend on a line beside it. If that line was not understood, the order is not played."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from validator.core.errors import Problem
from validator.state.position import Position
from validator.state.values import shown
from validator.turns.sources import Read

_CONDITION = r"if|unless|provided|providing|assuming|in case|in the event|(?:as|so) long as|when|once|until|should"
_RESERVED = re.compile(
    rf"(?i)\b(?:{_CONDITION}|otherwise|else|failing|not|no|never|maybe|perhaps|might|may|could|would|either|next|last"
    r"|later|draft|example|plans?|ideas?|options?|wrote|writes|said|says)\b|n['\u2019]t\b"
)
_BARE_CONDITION = re.compile(rf"(?i)\W*(?:(?:but|and|this|that|is|all|only) )*(?:{_CONDITION})\b(?!.*(?:,| I | we ).)")
_GOES_ON = re.compile(
    r"\(|(?:and|or|but|with|without|using|on|to|for|from|in|at|by|against|except|after|only|not|next)\b|[&+] "
)
_DANGLES = re.compile(r"(?i)\b(?:not|never|that|then|and|or|but|if|unless|otherwise|else|whether)\W?$")
_TAKES_BACK = re.compile(
    r"(?i)\b(?:scratch|scrap|cancel|ignore|disregard|forget|correction|instead|make (?:it|that)|never mind|I meant?"
    r"|take (?:it|that) back|second thoughts?|changed my mind|joking|kidding)\b"
)
_PLAIN_HEADING = re.compile(r"(?i).*\b(?:orders?|moves|events|rolls|phase|turn)\b|(?:\S+ ?){1,3}$")
_LONG = 60  # characters in a line that a mail program may have wrapped


def dependent_orders(lines: Sequence[Read], position: Position) -> Iterator[Problem]:
    """The orders of one file that hang on or run into a line that was not understood."""
    for _, voice in groupby(lines, lambda each: each.line.quoted):
        above: Read | None = None
        unread: list[Read] = []  # since the order above
        for read in voice:
            if read.step is None:
                runs_on = above and not unread and _adjacent(above, read) and _continues(above, read.text, position)
                if above and (runs_on or _TAKES_BACK.search(read.text)):
                    yield _refusal(above, "may be changed by", read.text)
                    above, unread = None, []
                else:
                    unread.append(read)
            elif read.step["do"] not in ("note", "end_turn"):
                heads = (each.text for each in unread if _governs(each.text, is_next=_adjacent(each, read)))
                if head := next(heads, None):
                    yield _refusal(read, "may hang on", head)
                above, unread = read, []


def _adjacent(first: Read, second: Read) -> bool:
    upper, lower = first.line.at.line, second.line.at.line
    return upper is None or lower is None or lower <= upper + 1


def _continues(order: Read, text: str, position: Position) -> bool:
    if order.text.endswith(",") or _BARE_CONDITION.match(text):
        return True
    if order.text.endswith((".", "!")):
        return False
    names = {position.names.find(position.rulebook.actor, each) for each in re.split(r", | and ", text.rstrip("."))}
    is_signature = order.step is not None and names == {order.step.get("by")}
    is_wrapped = len(order.text) >= _LONG and text[0].islower()
    return bool(_GOES_ON.match(text)) or is_wrapped or (None not in names and not is_signature)


def _governs(text: str, *, is_next: bool) -> bool:
    if text.endswith(":"):
        return bool(_RESERVED.search(text)) or not _PLAIN_HEADING.match(text)
    is_open = not text.endswith((".", "!", "?"))
    is_unfinished = is_open and (_DANGLES.search(text) or (text.endswith(",") and _RESERVED.search(text)))
    return is_next and bool(is_unfinished or _BARE_CONDITION.match(text))


def _refusal(order: Read, how: str, text: str) -> Problem:
    advice = "Write out what is meant, or start that line with `note:` if it is only a remark."
    return order.line.problem((), f"this order {how} {shown(text)}, which is not understood. {advice}")
