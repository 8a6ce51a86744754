"""A remark may take back the order before it, in words that no list holds: its place and shape must tell."""

from __future__ import annotations

from collections.abc import Sequence

from validator.mail import english
from validator.mail.corrections import Entry
from validator.mail.layout import Piece
from validator.mail.sentence import MOODS, Sentence
from validator.mail.words import Word

_LONGEST_OUTBURST = {".": 3, ")": 6, "!": 6, "?": 6}  # in words, by its last mark; bare words are a signature
_LONGEST_FRAGMENT = 4
_TURNING = english.POINTERS | english.texts("or but except though although")
_CLOSING = english.stems("all it everything lot more")  # `That is all.`
_COURTESIES = english.GREETINGS | english.stems("hope luck sorry apology")
_SEVERAL = english.texts("these those them above both first second former")


def put_in_doubt(sentence: Sentence, piece: Piece, before: Sequence[Entry], speaker: str | None) -> Sequence[Entry]:
    """The lines of this mail that a sentence which gives no order may unsay."""
    places = range(len(sentence.words))
    parts = [part for part in sentence.parts(places) if not sentence.is_reason(part)] if places else []
    stated = [at for part in parts for at in part if sentence.words[at].kind != "mark"]
    said = [sentence.words[at] for at in stated]
    texts, stems = {word.text for word in said}, {word.stem for word in said}
    if not said or said[0].text == "otherwise":
        return ()
    if stems & english.MISTAKES or "whichever" in texts or ({"one", "of"} <= stems and texts & _SEVERAL):
        return before if texts & {*_SEVERAL, "whichever"} else before[-1:]
    foreign = sum(map(sentence.is_foreign, stated))
    is_denying = bool(texts & (english.NEGATORS - {"nothing", "nobody"}))
    if _points_back(said):
        is_closing = stems & _CLOSING and not (foreign or is_denying or stems & MOODS)
        return () if is_closing else before[-1:]
    if sentence.having(places, sentence.lexicon.keys | sentence.lexicon.base_game):
        return ()
    if (stems & _COURTESIES or (stems & _CLOSING and not foreign)) and not is_denying:
        return ()
    named = [each.value for each in sentence.mentions if each.value != speaker and each.is_firm]
    if named or "one" in stems:  # `Two will do`, `For Denmark read Sweden`
        holding = [each for each in before if any(value in step.values() for step in each.steps for value in named)]
        is_a_fragment = len(said) <= _LONGEST_FRAGMENT and foreign < 2 and not is_denying
        return [*holding, *before[-1:]] if is_a_fragment and speaker else ()
    if sentence.named or all(map(sentence.is_filler, stated)):
        return ()
    return before[-1:] if len(said) <= _LONGEST_OUTBURST.get(piece.text[-1], 0) or not piece.starts_line else ()


def _points_back(said: Sequence[Word]) -> bool:
    """`But Denmark goes first`, `Poland would love that`."""
    is_hedged = any(word.stem in MOODS - english.MILD for word in said)
    is_pointing = any(word.text in english.POINTERS for word in said[:2]) or said[-1].text in ("that", "this")
    return said[0].text in _TURNING or (is_hedged and is_pointing)
