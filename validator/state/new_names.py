"""Telling a new name from what people type in its place: a list, a doubt, a word for "nothing"."""

from __future__ import annotations

import re
from collections.abc import Callable

from validator.core.spelling import fold

IsKnown = Callable[[str], object]

# Spreadsheets translate their errors: #REF!, #BEZUG!, #NOM?, #N/A, #NV.
FORMULA_ERROR = re.compile(r"#([^\sa-z]{2,14}[!?]|\w/\w|NV|GETTING_DATA|#+)|(Err|Fehler) ?:\d+|=.+", re.DOTALL)
JOINTS = re.compile(r" and |[,;&+/|]", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r" or | vs\.? |[,;+/|\\]", re.IGNORECASE)
_ALSO_IN_NAMES = re.compile(r" and |[&()\[\]]", re.IGNORECASE)
_PLAIN = re.compile(r"(?!.*\b(?:And|Or|Vs)\b)[A-Z][a-z]+(?:[ -](?:[A-Z][a-z]*|[0-9]+))*")
_PLACEHOLDER = re.compile(
    r"no(ne|ne?yet|one|body|thing|tyet|t?known|tsure|tapplicable|idea)?|yes|true|false|0|n/?[akd]|nan|nil|null|tb[acd]"
    r"|todo|unk(nown)?|un(sure|clear|defined|decided|owned|occupied)|dontknow|empty|blank|vacant|neutral|independent"
    r"|same|ditto|various|several|maybe|any(one|body)?|some(one|body)|all|others?|etc|xx+"
)


def _parts(joints: re.Pattern[str], text: str) -> list[str]:
    return list(filter(None, map(str.strip, joints.split(f" {text} "))))


def names_in(text: str, is_known: IsKnown, enough: Callable[[list[object]], bool] = all) -> list[str]:
    """`Red & Blue` and `RED BLUE` are two names each, if `enough` parts are known and the whole is not."""
    text = " ".join(text.split())
    if is_known(text):
        return [text]
    if (parts := _parts(JOINTS, text)) and enough(list(map(is_known, parts))):
        return parts
    return text.split() if text and all(map(is_known, text.split())) else [text]


def _is_plain(text: str, is_known: IsKnown) -> bool:
    """Whether it is capitalised words that do not begin with a known name, as nearly all names are."""
    if not _PLAIN.fullmatch(text) or _PLACEHOLDER.fullmatch(fold(text)):
        return False
    return not any(is_known(text.partition(joint)[0]) for joint in " -" if joint in text)


def why_no_name(text: str, is_known: IsKnown) -> str | None:
    """What the text is instead, and what to write, if it is surely no name."""
    if _is_plain(text, is_known):
        return None
    bare = re.sub(r"^\W+|\W+$", "", text)
    if not re.search(r"[^\W_]", text) or _PLACEHOLDER.fullmatch(fold(bare)) or FORMULA_ERROR.fullmatch(text):
        return "write `none` or `unknown`, or leave it out"
    if "?" in text:
        return "drop the question mark, or write `unknown` or `{one_of: [...]}`"
    if fold(bare) != fold(text) and is_known(bare):
        return f"write {bare} without the marks around it"
    several = "give one name here, or each by itself in a list"
    if text not in (parts := _parts(_BETWEEN_NAMES, text)) and any(map(is_known, parts)):
        return several
    return several if any(len(p) > 1 and all(map(is_known, p)) for p in (_parts(JOINTS, text), text.split())) else None


def is_odd(text: str, is_known: IsKnown) -> bool:
    """Whether it may be something other than one name: two of them, say, or a name with a remark."""
    if _is_plain(text, is_known):
        return False
    parts, halves = _parts(_ALSO_IN_NAMES, text), text.split("-")
    words = re.findall(r"\w+", text) or [text]
    hedged = len(words) > 1 and (words[0].islower() or words[-1].islower() or ">" in text)
    return bool(
        why_no_name(text, is_known)
        or re.search("[,;]", text)
        or (len(parts) > 1 and any(map(is_known, parts)))
        or (hedged and any(map(is_known, words)))
        or (len(halves) > 1 and all(map(is_known, halves)))
    )
