"""A remark may take back the order before it, in words that no list holds: its place and shape must tell."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from validator.mail import english
from validator.mail.corrections import Entry, cited, members, targets
from validator.mail.layout import Piece
from validator.mail.mentions import NEW, NUMBER
from validator.mail.prospects import Data, verb_of
from validator.mail.sentence import MOODS, Sentence
from validator.mail.words import Word

_LONGEST_OUTBURST = 6  # words
_LONGEST_FRAGMENT = 4
_TURNING = english.POINTERS | english.texts("or but except though although")
_CLOSING = english.stems("all it everything lot more")  # `That is all.`
_COURTESIES = english.GREETINGS | english.stems("hope luck sorry apology")
_RESULTING = english.stems("set make bring leave give mean trigger finish complete take cost put start open end")
_AMENDING = english.stems("read want prefer better meant suffice")
_HESITATING = english.MISTAKES | english.stems("actually correction hmm")
_LEAVING = english.stems("leave drop remove kill")  # as often said of troops as of orders
_RELAYING = english.stems("dictate relay forward behalf phoned texted")
_SEVERAL = english.texts("these those them above both first second former")


def put_in_doubt(
    sentence: Sentence, piece: Piece, before: Sequence[Entry], speaker: str | None, *, is_an_order: bool
) -> Sequence[Entry]:
    """The lines of this mail that a sentence which gives no order may unsay."""
    places = range(len(sentence.words))
    parts = [part for part in sentence.parts(places) if not sentence.is_reason(part)] if places else []
    stated = [at for part in parts for at in part if sentence.words[at].kind != "mark"]
    said = [sentence.words[at] for at in stated]
    texts, stems = {word.text for word in said}, {word.stem for word in said}
    if not said or said[0].text == "otherwise":
        return ()
    is_choosing = "whichever" in texts and sentence.named.isdisjoint(places)
    is_a_slip = (
        stems & english.MISTAKES and not sentence.having(places, english.CANCELS) and not (is_an_order and not speaker)
    )
    if is_a_slip or is_choosing or ({"one", "of", "only"} <= stems and texts & _SEVERAL):
        return before if texts & {*_SEVERAL, "whichever"} else before[-1:]
    foreign = sum(map(sentence.is_foreign, stated))
    is_denying = bool(texts & (english.NEGATORS - {"nothing", "nobody"}))
    if _points_back(said):
        is_closing = stems & _CLOSING and not (any(map(sentence.is_foreign, parts[0])) or is_denying or stems & MOODS)
        is_a_result = said[0].text in english.POINTERS and said[1:] and said[1].stem in _RESULTING and not is_denying
        return () if is_closing or is_a_result else before[-1:]
    if sentence.having(places, sentence.lexicon.keys | sentence.lexicon.base_game):
        return ()
    if (stems & _COURTESIES or (stems & _CLOSING and not foreign)) and not is_denying:
        return ()
    named = [each.value for each in sentence.mentions if each.value != speaker and each.is_firm]
    if named or ("one" in stems and len(places) <= _LONGEST_OUTBURST):  # `Two will do`, `For Denmark read Sweden`
        holding = [each for each in before if any(value in step.values() for step in each.steps for value in named)]
        is_a_fragment = len(said) <= _LONGEST_FRAGMENT and foreign < 2 and not is_denying and not is_an_order
        is_a_fragment &= (not foreign and len(places) <= _LONGEST_OUTBURST) or bool(stems & _AMENDING)
        return [*holding, *before[-1:]] if is_a_fragment and speaker else ()
    if sentence.named or all(map(sentence.is_filler, stated)):
        return ()
    is_short = len(said) <= _LONGEST_OUTBURST
    is_unsaying = (is_denying and not foreign) or stems & (english.HEDGES - english.MILD)
    return (
        before[-1:]
        if (is_short and stems & english.SCORN) or (is_unsaying and (is_short or not piece.starts_line))
        else ()
    )


def unsaid(sentence: Sentence, before: Sequence[Entry], speaker: str | None) -> list[Entry]:
    """The lines that a sentence speaks of, with a word that cancels, denies or restricts: `so the subsidy is off`."""
    found: list[Entry] = []
    for part in sentence.parts(range(len(sentence.words))) if sentence.words else ():
        is_cancelling = bool(sentence.having(part, english.CANCELS | (english.UNDOING - _LEAVING)))
        is_changing = bool(sentence.having(part, english.CORRECTIONS)) or (
            sentence.text_at(sentence.opening(part)) == "make" and sentence.text_at(sentence.opening(part) + 1) == "the"
        )
        texts = {sentence.text_at(at) for at in part}
        is_restricting = "only" in texts and not texts.isdisjoint(english.CONDITIONS) or texts & {"unless", "until"}
        is_denying = (
            sentence.text_at(sentence.opening(part)) == "no" and len(part) < 4 and not texts & english.ADDITIONS
        )
        if sentence.is_contrast(part):  # `only 2 in Prague, not 3`
            named = {str(each.value) for each in sentence.within(part) if each.is_firm}
            found += (
                entry for entry, step in targets(before) if named & {str(m) for v in step.values() for m in members(v)}
            )
        found += cited(sentence, part, before)
        is_changing |= any(
            each.text in ("only", "just") and after.kind == "number"
            for each, after in pairwise(sentence.words[part.start : part.stop])
        )
        if not (is_cancelling or is_changing or is_restricting or is_denying):
            continue
        if is_cancelling and (texts & {"everything"} or {"all", "above"} <= texts):
            found += before
        else:
            about = [entry for entry, step in targets(before) if _speaks_of(sentence, part, step, speaker)]
            if not about and sentence.having(part, english.CANCELS):  # `forget signing`
                words = {sentence.words[at].stem for at in part if not sentence.is_filler(at)}
                about = [
                    entry
                    for entry, step in targets(before)
                    if any(words & f.phrased for f in sentence.lexicon.frames_of(verb_of(step)))
                ]
            found += about
    return found


def _speaks_of(sentence: Sentence, part: range, step: Data, speaker: str | None) -> bool:
    values = {str(each) for name, value in step.items() for each in members(value) if name != "by"}
    names = [each for each in sentence.within(part) if each.is_firm and each.type != NUMBER and each.value != speaker]
    is_about_it = any(str(each.value) in values for each in names)
    frames, lexicon = sentence.lexicon.frames_of(verb_of(step)), sentence.lexicon
    nouns = frozenset().union(*(frame.phrased for frame in frames)) - lexicon.common
    said = [at for at in sentence.having(part, nouns) if at not in sentence.named]
    is_definite = any(sentence.text_at(at - 1) in ("the", "that", "my", "this") for at in said)
    if sentence.having(part, lexicon.keys - nouns) and not said:
        return False
    return is_about_it or is_definite or (bool(said) and not names)


def is_a_second_thought(sentence: Sentence) -> bool:
    """`Oops, I cannot add up`, but not `Oops, I forgot one`."""
    is_adding = any(word.text in english.ADDITIONS or word.text == "forgot" for word in sentence.words)
    return not is_adding and bool(sentence.having(range(min(len(sentence.words), 3)), _HESITATING))


def adds_to(sentence: Sentence, steps: Sequence[Data]) -> bool:
    """Whether a sentence beside an order names something for which that has an empty slot."""
    rulebook, places = sentence.lexicon.rulebook, range(len(sentence.words))
    empty = [slot for step in steps for slot in rulebook.actions[verb_of(step)].slots.values() if slot.name not in step]
    types = {(slot.keys or slot.type).name for slot in empty} - {rulebook.actor, "event"}
    given = {str(each) for step in steps for value in step.values() for each in members(value)}
    is_named = any(each.is_firm and each.type in types and str(each.value) not in given for each in sentence.mentions)
    flags = english.stems(" ".join(slot.name.split("_")[0] for slot in empty if slot.type.kind == "flag"))
    return (is_named and not sentence.is_base_game(places)) or bool(sentence.having(places, flags))


def speaks_for_another(sentence: Sentence, speaker: str, *, is_heading: bool) -> bool:
    """`Poland dictated this to me`, `His part:`, `To pass on to Madrid:`."""
    places, texts = range(len(sentence.words)), {word.text for word in sentence.words}
    if sentence.having(places, _RELAYING) and "own" not in texts:
        return is_heading or bool(texts & {"this", "these", "following", "below", "follows", "orders"})
    if not is_heading or texts & (english.SPEAKER | {"my", "our", "mine", "you", "your"}) - {"you", "your"}:
        return False
    names = (
        each
        for each in sentence.mentions
        if each.type == NEW and each.form == "name" and sentence.words[each.start].capital
    )
    return bool(texts & (english.THIRD_PARTIES | {"his", "her", "their"})) or any(
        each.preposition in ("for", "from", "to") or "'s" in each.after for each in names
    )


def _points_back(said: Sequence[Word]) -> bool:
    """`But Denmark goes first`, `Poland would love that`."""
    is_hedged = any(word.stem in MOODS - english.MILD for word in said)
    is_pointing = any(word.text in english.POINTERS for word in said[:2]) or said[-1].text in ("that", "this")
    return said[0].text in _TURNING or (is_hedged and is_pointing)
