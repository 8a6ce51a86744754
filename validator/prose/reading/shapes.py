"""What a line looks like, whatever stands around it."""

from __future__ import annotations

import re
from typing import NamedTuple

from validator.prose.formats.lines import numeral

CASE_NUMBER = r"(?:[A-Z]{1,2}\.?)?[0-9]{1,4}(?:\.[0-9]{1,3}){1,5}(?:\.?[a-z](?![a-z]))?|[A-Z]\.[0-9]{1,2}"
CARD_NUMBER = r"([A-Z]{1,2})[0-9]{1,2}"
BRACKETS = re.compile(r" ?\([^()]*\)")

_WORD_FOR_RULE = r"(?:§ ?|(?i:rule|section|case|article|art\.) )"
_RULE = re.compile(
    rf"(?:[♦◆►*†] ?)?{_WORD_FOR_RULE}?(?:\[({CASE_NUMBER})\.?\]|\(({CASE_NUMBER})\)"
    rf"|({CASE_NUMBER}))[.:)]?(?:\s+(?:- )?|$|(?=[A-Z][a-z]))"
)
_CARD = re.compile(rf"(?P<label>{CARD_NUMBER})[.:)]\s+")
_CHAPTER = re.compile(
    r"(?:§ ?|(?i:rule|section|article|chapter|part) )([0-9]{1,3}|[IVX]{1,5}|[A-Z])(?:[.:)]? -|[.:)]|(?= [A-Z])|$)\s*"
    r"|[\[(]?([0-9]{1,3}|[IVX]{1,5}|[A-Z])(?:[.:)\]]| -)\s+|([0-9]{1,3})\s+(?=[A-Z])"
)
_MARKER = re.compile(r"(\(?)([0-9]{1,3}|[a-zA-Z]|[ivx]{2,5})(?:([.)])\s+|(\.)(?=[A-Z][a-zA-Z ]|$))")
_ROMANS = {numeral(number, "i"): number for number in range(1, 40)}
_SMALL_WORD = re.compile("a|an|and|as|at|by|de|for|from|in|into|of|on|or|per|the|to|vs|versus|with|without")
_SENTENCE_BREAK = re.compile(r"(?<!\b[0-9A-Z])(?<!\b(?:vs|St|Mt|No|Dr|Mr|[0-9]{2}))\. ")
_RUN_IN = re.compile(r"([^.:]{2,60}?)(?:[.:]| -)(?: |$)")
_TABLE_TITLE = re.compile(r"(?:^table\b.*|\b(?:table|chart)):?$", re.I)
_NOTE = re.compile(r"notes?\b|\(?[*†‡]", re.I)
# A line that ends so is wrapped before a number or letter of its own sentence.
_AWAITS_NUMBER = re.compile(
    r"(?:(?<!the )(?<!this )(?<!each )(?<!that )(?<!per )(?<!one )(?<!next )\b(?:steps?|clauses?|events?|rules?|turn"
    r"|cases?|sections?)|\b(?:of|to|by|in|see|also|under|per|cf\.)|\d,? (?:and|or)|\d,|[(\[])$",
    re.I,
)


class Marker(NamedTuple):
    """The `2.`, `b)` or `(iv)` that starts an entry of a list."""

    label: str
    number: int
    style: str
    end: int


def marker(text: str, *, roman: bool = False) -> Marker | None:
    """With `roman`, a lone i, v or x is a numeral."""
    found = _MARKER.match(text)
    if found is None:
        return None
    label = found[2]
    if label.isdigit():
        number, kind = int(label), "1"
    elif label in _ROMANS and (roman or len(label) > 1):
        number, kind = _ROMANS[label], "i"
    else:
        number, kind = ord(label[0].lower()) - ord("a") + 1, "a" if label.islower() else "A"
    return Marker(label, number, f"{found[1]}{kind}{found[3] or found[4]}", found.end())


def rule_number(text: str) -> tuple[str, int] | None:
    """The case number that starts a line, and where it ends."""
    found = _RULE.match(text)
    return (found[1] or found[2] or found[3], found.end()) if found else None


def card_numbers(texts: list[str]) -> list[tuple[str, int] | None]:
    """The `Y3.` that starts each line. Without a Y1 and a Y2 it is rather a die or a square."""
    found = [_CARD.match(text) for text in texts]
    labels = {each["label"] for each in found if each}
    return [
        (each["label"], each.end()) if each and {f"{each[2]}1", f"{each[2]}2"} <= labels else None for each in found
    ]


def chapter_number(text: str) -> tuple[str, int] | None:
    found = _CHAPTER.match(text)
    return (found[1] or found[2] or found[3], found.end()) if found else None


def roman_value(label: str) -> int | None:
    return _ROMANS.get(label.lower())


def in_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) > 4 * sum(map(str.islower, text))


def in_title_case(text: str) -> bool:
    words = [word for word in re.findall(r"(?<![\w'\u2019-])[^\W\d_]+", text) if not _SMALL_WORD.fullmatch(word)]
    return bool(words) and all(word[0].isupper() for word in words)


def is_title(text: str) -> bool:
    """Short, and no sentence."""
    bare = BRACKETS.sub("", text[:200]).strip()
    words = bare.split()
    if (
        not words
        or len(text) > 150
        or "\t" in text
        or bare.endswith((",", ";", "-"))
        or _SMALL_WORD.fullmatch(words[-1])
    ):
        return False
    if bare.endswith(".") or _SENTENCE_BREAK.search(bare):
        return in_capitals(bare) and len(words) <= 8 and bare.count(".") == 1 and len(bare) > 5 and bare.endswith(".")
    return len(words) <= 12 if in_title_case(bare) else len(words) <= 6 and bare[0].isupper()


def run_in_title(text: str) -> str:
    """The `Towing` of `Towing. A horse may ...`."""
    found = _RUN_IN.match(text)
    title = found[1] if found else ""
    return title if is_title(title) and (in_title_case(title) or len(title.split()) <= 3) else ""


def is_table_title(text: str) -> bool:
    short = "\t" not in text and len(text) < 100
    return short and text[0].isupper() and _TABLE_TITLE.search(BRACKETS.sub("", text)) is not None


def table_name(title: str) -> str:
    return slug(_TABLE_TITLE.sub("", BRACKETS.sub("", title)))


def slug(title: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", title[:200].lower()))


def is_note(text: str) -> bool:
    return _NOTE.match(text) is not None


def awaits_number(text: str) -> bool:
    return _AWAITS_NUMBER.search(text[-30:]) is not None


def ends_sentence(text: str) -> bool:
    return text.rstrip(")]\"'\u201d\u2019*").endswith((".", ":", "!", "?"))
