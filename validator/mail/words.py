"""A sentence, cut into words in their plain forms."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from validator.core.spelling import fold
from validator.mail.english import ARTICLES, AUXILIARIES, CONTRACTIONS, NUMBERS, PAST, SPEAKER, stem
from validator.rulebook.rulebook import Rulebook

BREAKS = frozenset(",;:()-!.")
_TOKEN = re.compile(
    r"""(?P<id>(?<![\w.])(?:[A-Za-z]{1,4}(?:[-.:/\u2013]|\.?\ )?[0-9]{1,3}|[0-9]{1,3}[-.:/][A-Za-z]{1,4})(?!\w))
      | (?P<arrow>[-=\u2013\u2014]+>|(?<=[^\W\d]\ )>(?=\ [^\W\d])|[\u2192\u21d2])
      | (?P<leader>\.{4,}|\||(?<=\ )/(?=\ ))
      | (?P<odd>[0-9]+(?:[.,/][0-9]+)+|[0-9]+(?:st|nd|rd|th)\b|[0-9]{10,})
      | (?P<number>(?:(?<![0-9])\+|(?<![\w-])[-\u2212])?[0-9]+)
      | (?P<negation>(?i:cannot|(?:[a-z]+n['\u2019]|(?:ca|wo|do|does|did|is|are|would|should)n)t)\b)
      | (?P<ending>(?<=[^\W\d_])['\u2019](?i:s|ll?|d|m|re|ve)\b|(?<=s)['\u2019](?!\w))
      | (?P<word>[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*)
      | (?P<sign>\+|(?<=[^\W\d_])-(?=[\s,.)]|$)|(?<=\()-(?=\)))
      | (?P<joint>(?<=\w)[-\u2010\u2011.](?=\w)|(?<=\b[A-Za-z])\.(?!$))
      | (?P<mark>[-,;:()\[\]!?.&=@%<>\u2013\u2014\u2026\u2717\u274c])""",
    re.VERBOSE,
)
_MARKS = {"[": "(", "]": ")", "\u2013": "-", "\u2014": "-", "\u2026": ".", "&": "and", "=": ":", "@": "at"}
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth"}
_LONGEST_IDIOM = 7
_ORDERED = {"purchase", "payment", "order", "move", "placement"}  # `Make the purchase 2 infantry`
_NUMBERED = ("round", "rule", "page", "section")


class Word(NamedTuple):
    text: str  # folded; a number's digits; an event's id
    stem: str
    start: int
    end: int
    kind: Literal["word", "number", "event", "mark"] = "word"
    capital: bool = False

    @property
    def is_past(self) -> bool:
        return self.text in PAST or (self.text.endswith("ed") and not self.text.endswith("eed"))

    def meaning(self, text: str) -> Word:
        return self._replace(text=text, stem=stem(text), kind="mark" if text in BREAKS else "word")


def words_of(
    text: str, rulebook: Rulebook, spellings: Mapping[str, str], mended: Callable[[Word], Word] = lambda word: word
) -> list[Word]:
    words = _with_numbers(list(_respelt(list(map(mended, _cut(text, rulebook))), spellings)))
    return _in_their_places([word for at, word in enumerate(words) if not _counts_nothing(words, at)])


def _in_their_places(words: list[Word]) -> list[Word]:
    """Some words mean another thing beside certain others."""
    said = [word.text for word in words]
    for at, text in enumerate(said):
        before, after = said[at - 1] if at else "", said[at + 1] if at + 1 < len(words) else "."
        meant: dict[int, str] = {}
        match text:
            case "no" if before in (":", "-", "?") and after in BREAKS and at > 1:  # `Colbert: no`
                meant = {at: "decline"}
            case "should" if after == "be" and at:  # `should be placed`, `should be 50`
                is_passive = any(each.is_past for each in words[at + 2 : at + 3])
                meant = {at: "will"} if is_passive else {at: "correction", at + 1: "please"}
            case "die" if before in ("the", "a", "'s", "its", "my", "his", "her"):
                meant = {at: "roll"}
            case "turn" | "turning" if before in (*SPEAKER, "am", "are", "will") and "down" in said[at + 2 : at + 5]:
                meant = {at: "decline", said.index("down", at): "please"}
            case "make" | "change" if not at and after in ("the", "that", "my") and _ORDERED & set(said[2:4]):
                meant = {at: "correction"}
            case "reroll" if not at and after == ":":  # what the new roll gave
                meant = {at: "roll"}
            case "below" if after.isdecimal():
                meant = {at: "under"}
            case "wait" if after in BREAKS:
                meant = {at: "actually"}
        for place, plain in meant.items():
            words[place] = words[place].meaning(plain)
    return words


def _counts_nothing(words: Sequence[Word], at: int) -> bool:
    """`round 3`, and the whole of which a part is meant: `one of my two levels`."""
    before = [each.text for each in words[max(at - 2, 0) : at]]
    if words[at].kind != "number" or not before:
        return False
    if [each.text for each in words[at + 1 : at + 2]] == ["dice"] and not words[at].stem.isdecimal():
        return True
    if before[0] == "of" and before[-1] in ARTICLES - {"a", "an"}:
        others = words[at + 1 :] if at < 4 and words[0].kind != "number" else words[max(at - 4, 0) : at]
        return any(each.kind == "number" for each in others)
    return before[-1] in _NUMBERED


def _cut(text: str, rulebook: Rulebook) -> Iterator[Word]:
    at = 0
    while found := _TOKEN.search(text, at):
        typed, kind, at = found[0], found.lastgroup, found.end()
        if kind == "id":
            event = rulebook.event_id(typed) or rulebook.event_id(re.sub(r"\W+|(?<=[A-Za-z])(?=\d)", ".", typed))
            event = event or rulebook.event_id(re.sub(r"\W", ":", typed))
            # With a space, only capitals are an id, and never the pronoun.
            if event and not re.match(r"I |.*[a-z].* ", typed):
                yield Word(event, event, *found.span(), "event")
                continue
            if " " in typed or not any(fold(typed) in each.spellings for each in rulebook.types.values()):  # not `a1`
                typed = re.split(r"(?<=[A-Za-z])(?![A-Za-z])|(?<=\d)(?!\d)", typed)[0]
            kind, at = "number" if typed.isdecimal() else "word", found.start() + len(typed)
        word = Word(typed, typed, found.start(), at, capital=typed[0].isupper())
        match kind:
            case "number":
                yield word._replace(text=typed.replace("\u2212", "-"), kind="number")
            case "negation":
                verb = re.sub(r"n?n[o'\u2019]?t$", "", typed.lower())
                yield word.meaning(verb if verb in AUXILIARIES else "will")
                yield word.meaning("not")
            case "ending":
                ending = typed[1:].lower()
                is_verb = re.search(r"(?i)\b(?:it|that|he|there|what)$", text[: found.start()])
                plain = "us" if text[: found.start()].lower().endswith("let") else "is" if is_verb else "'s"
                yield word._replace(
                    text=(said := CONTRACTIONS.get(ending, plain)), stem=said if said == "'s" else stem(said)
                )
            case "mark":
                yield word.meaning(_MARKS[typed]) if typed in _MARKS else word._replace(kind="mark")
            case "arrow" | "sign":
                yield word.meaning({"+": "plus", "-": "minus"}.get(typed, "to"))
            case "leader":
                yield word.meaning(":")
            case "odd":
                yield word.meaning(_ORDINALS[typed]) if typed in _ORDINALS else word
            case "word" if typed.lower() in ("no", "nr") and re.match(r"\. ?[0-9]", text[at:]):
                at += 1
                yield word.meaning("number")
            case "word":
                yield word.meaning(fold(typed))


def _respelt(words: Sequence[Word], spellings: Mapping[str, str]) -> Iterator[Word]:
    at = 0
    while at < len(words):
        for end in range(min(at + _LONGEST_IDIOM, len(words)), at, -1):
            if plain := spellings.get(" ".join(word.text for word in words[at:end])):
                yield from (words[at]._replace(end=words[end - 1].end).meaning(each) for each in plain.split())
                break
        else:
            yield words[at]
        at = end


def _with_numbers(words: list[Word]) -> list[Word]:
    """`one hundred and fifty` is one number."""
    result: list[Word] = []
    spelt = None  # the place of the last number, if it was in words
    for word in words:
        if word.kind != "word" or word.text not in NUMBERS:
            result.append(word)
            continue
        number = NUMBERS[word.text]
        if spelt is not None:
            before, between = int(result[spelt].text), [each.text for each in result[spelt + 1 :]]
            adds = (before % 100 == 0 and between in ([], ["and"])) or (
                before % 10 == 0 and number < 10 and not between
            )
            if (number == 100 and not between) or (adds and before >= 20):
                number = before * 100 if number == 100 else before + number
                word = word._replace(start=result[spelt].start)
                del result[spelt:]
        spelt = len(result)
        # The stem keeps the word, as `one` and `both` are often no numbers.
        result.append(word._replace(text=str(number), stem=word.text, kind="number"))
    return result
