"""A mail's sentences in their order: headings, conditions and corrections reach from one to another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from validator.mail import english
from validator.mail.announcing import speaks_of_a_choice, with_its_period, without_its_place
from validator.mail.clauses import sense_of
from validator.mail.completing import Meaning, Scene
from validator.mail.conditions import Awaited, marker
from validator.mail.corrections import Entry, rivals
from validator.mail.layout import Piece, pieces_of
from validator.mail.lexicon import lexicon_of
from validator.mail.match import Setting
from validator.mail.mentions import NUMBER, Finder, Mention
from validator.mail.prospects import Prospects, verb_of
from validator.mail.remarks import Remark, adds_to, is_a_second_thought, speaks_for_another
from validator.mail.sentence import CORRECTING, MOODS, Sentence
from validator.mail.splitting import branches, halves
from validator.mail.statement import Statement
from validator.mail.vetting import vetted
from validator.referee.referee import Referee

MAX_SENTENCES = 300  # of the sender's own, in one mail
_HARMLESS = english.stems("delay hope luck")  # in a heading
_LONGEST = 1_000  # characters in a sentence


@dataclass
class _Heading:
    """A line that says something of those under it."""

    piece: Piece
    awaited: Awaited | None = None
    doubt: str | None = None
    subject: str | None = None
    is_prefix: bool = False
    corrects: bool = False
    governed: Piece | None = None  # the last so far


class Discourse:
    def __init__(self, referee: Referee, speaker: str | None, earlier: Sequence[Entry]) -> None:
        self._referee, self._speaker = referee, speaker
        self._lexicon = lexicon_of(referee.position.rulebook)
        self._finder = Finder(self._lexicon, referee.position, speaker)
        self._prospects = Prospects(referee)
        self._earlier = list(earlier)
        self._entries: list[Entry] = []
        self._recent: Sequence[Mention] = ()
        self._heading: _Heading | None = None
        self._awaited: Awaited | None = None  # by the sentence before
        self._doubt: str | None = None  # about all that follows
        self._relayed: str | None = None  # the same, until the sender's own orders begin

    def read(self, body: str) -> list[Entry]:
        pieces = [
            each
            for piece in pieces_of(body, self._opens_an_order, self._only_names)
            for each in (branches(piece) if piece.voice == "own" and len(piece.text) <= _LONGEST else [piece])
        ]
        own = 0
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            own += piece.voice != "quoted"
            if piece.voice == "quoted":
                self._entries.append(Entry(piece.text, "chatter", line=piece.line))
            elif own > MAX_SENTENCES or len(piece.text) > _LONGEST:
                why = f"only {MAX_SENTENCES} sentences of a mail are read, of {_LONGEST:,} characters at most"
                self._entries.append(Entry(piece.text, "unclear", Meaning(doubts=(why,)), line=piece.line))
            elif piece.voice == "signature":
                self._signature(piece)
            else:
                self._own_in_halves(piece, following if following and following.voice == "own" else None)
        return self._entries

    @property
    def _all(self) -> list[Entry]:
        return [*self._earlier, *self._entries]

    def _sentence(self, text: str) -> Sentence:
        words = self._lexicon.words(text[:_LONGEST])
        position = self._referee.position
        for at in range(len(words) - 1, 0, -1):
            if words[at].kind == "number" and words[at - 1].text == "turn":
                is_now = not position.dated or int(words[at].text) == position.now
                words[at - 1 : at + 1] = [
                    words[at - 1]._replace(end=words[at].end).meaning("turn" if is_now else "later")
                ]
        if self._speaker is None:
            words = with_its_period(words, text, position.rulebook)
            words = without_its_place(words, self._finder.mentions(text, words, ()))
        return Sentence(text, words, self._finder.mentions(text, words, self._recent), self._lexicon)

    def _opens_an_order(self, text: str) -> bool:
        sentence = self._sentence(text)
        first = next((at for at, word in enumerate(sentence.words) if word.text not in english.ARTICLES), 0)
        is_verb = any(
            word.stem in self._lexicon.verbs | self._lexicon.base_game | self._lexicon.keys
            for word in sentence.words[first : first + 3]
        )
        is_signed = self._is_a_name(sentence) and any(each.value == self._speaker for each in sentence.mentions)
        is_greeting = any(word.stem in english.GREETINGS for word in sentence.words[:2])
        return is_verb or is_signed or is_greeting or sentence.text_at(0) in english.SPEAKER | english.CONDITIONS

    def _only_names(self, text: str) -> bool:
        """`Poland and Denmark`, but not the sender's own name under the mail."""
        sentence = self._sentence(text)
        names = [each for each in sentence.mentions if each.is_firm and each.type not in ("event", NUMBER)]
        listed = {at for each in names for at in each.places}
        is_list = all(
            at in listed or word.text in (*english.CONJUNCTIONS, ".") for at, word in enumerate(sentence.words)
        )
        return is_list and len({each.start for each in names}) > 1

    def _scene(self, before: Sequence[Entry]) -> Scene:
        steps = (step for entry in before if entry.kind == "order" for step in entry.steps)
        position = self._referee.position
        return Scene(position, Setting(self._speaker, position.rulebook.actor), self._prospects.after(steps))

    def _signature(self, piece: Piece) -> None:
        sentence = self._sentence(piece.content)
        sense = sense_of(sentence, range(len(sentence.words)), self._scene(self._all))
        meaning = sense.meaning.doubting("it stands in the signature")
        self._entries.append(
            Entry(piece.text, "unclear" if sense.kind == "order" else "chatter", meaning, line=piece.line)
        )

    def _own_in_halves(self, piece: Piece, following: Piece | None) -> None:
        heading = self._heading
        is_free = not heading or not (heading.awaited or heading.is_prefix or heading.subject)
        while is_free and (both := halves(piece, self._sentence(piece.content), self._scene(self._all))):
            self._own(*both)
            piece = both[1]
        self._own(piece, following)

    def _own(self, piece: Piece, following: Piece | None) -> None:
        sentence = self._sentence(piece.content)
        heading, is_firm = self._heading_over(piece)
        scene = replace(self._scene(self._all), subject=heading.subject if heading else None)
        entry = Entry(piece.text, "chatter", line=piece.line)
        above = heading.awaited if heading else None
        is_heading = following is not None and _looks_like_a_heading(sentence, piece, following)
        line = Statement(sentence, entry, self._all, len(self._earlier), scene, above, self._awaited)
        if heading and heading.is_prefix:
            line = self._under_a_prefix(heading, piece, line)
        line.read(corrects=bool(heading and heading.corrects), is_heading=is_heading)
        self._recent = sentence.mentions if sentence.named else self._recent
        if self._restates_the_offer(sentence):
            self._entries.append(Entry(piece.text, "chatter", line=piece.line))
            return
        if not line.lone_condition and not heading and self._completes_the_last(piece, sentence, entry):
            return
        if line.lone_condition:
            self._lone_condition(line.lone_condition, piece, following, is_heading=is_heading)
            return
        is_heading &= not entry.steps or piece.text.endswith(":") or not sentence.named
        if entry.kind not in ("order", "conditional") and following and (is_heading or self._is_a_name(sentence)):
            self._open_heading(piece, sentence, entry)
        elif heading and entry.steps and (heading.doubt or (above and not is_firm)):
            entry.doubt(heading.doubt or "it may hang on the condition above it")
        if heading and heading.awaited and heading.governed is piece and heading.piece.text:
            entry.text, entry.line = f"{heading.piece.text} {entry.text}", heading.piece.line
            heading.piece = replace(heading.piece, text="")
        self._beside_the_others(piece, sentence, entry, is_heading=is_heading)
        if self._speaker and piece.text.strip("| ").count("|") > 1:
            entry.doubt("it stands in a table, whose columns are not understood")
        self._frame(sentence, entry)
        self._awaited = line.awaited
        self._entries.append(entry)

    def _restates_the_offer(self, sentence: Sentence) -> bool:
        """`France may refuse it`, after an event that is on offer."""
        steps = self._entries[-1].steps if self._entries else ()
        is_offered = any(step.get("outcome") == "offered" for step in steps[-1:])
        return is_offered and speaks_of_a_choice(sentence, range(len(sentence.words)))

    def _completes_the_last(self, piece: Piece, sentence: Sentence, entry: Entry) -> bool:
        """`Besiege Breda. I rolled a 2.` is one order."""
        last, places = self._entries[-1] if self._entries else None, range(len(sentence.words))
        if not last or piece.starts_line or entry.kind not in ("unclear", "chatter") or not sentence.named:
            return False
        if last.condition or entry.condition or last.kind == "withdrawn" or last.withdraws or entry.withdraws:
            return False
        text = replace(piece, text=last.text, starts_line=True).content
        whole = self._sentence(f"{text.removesuffix('.')}, {piece.content}")
        both = range(len(whole.words))
        if not text.endswith(".") or piece.text.endswith("?") or whole.having(both, MOODS | CORRECTING):
            return False
        scene = self._scene(self._all[:-1])
        sense = sense_of(whole, both, scene)
        meaning = vetted(sense.meaning, whole, scene)
        if sense.kind == "order" and meaning.is_sure and len(steps := meaning.readings[0]) == 1 and not self._doubt:
            kept = last.steps[0] if last.kind == "order" else {}
            if steps[0] != kept and all(steps[0].get(key) == value for key, value in kept.items()):
                last.text, last.kind, last.meaning = f"{last.text} {piece.text}", "order", meaning
                return True
        is_apart = entry.steps and all(verb_of(step) != verb_of(each) for step in entry.steps for each in last.steps)
        is_apart = is_apart and (self._speaker is None or not sentence.named.isdisjoint(range(3)))
        if entry.kind == "unclear" and not is_apart and any(sentence.text_at(at) in ("them", "it") for at in places):
            last.doubt(f"{piece.text!r} may belong to it")
        return False

    def _beside_the_others(self, piece: Piece, sentence: Sentence, entry: Entry, *, is_heading: bool) -> None:
        """What the sentence does to the lines before it, and the last of them to it."""
        if not self._entries:
            return
        last = self._entries[-1]
        if entry.kind in ("order", "conditional"):
            self._after_a_remark(piece, sentence, entry, last)
            return
        remark = Remark(sentence, piece, entry, self._entries, self._speaker)
        for each in remark.unsaid:
            each.doubt(f"it may be taken back by {piece.text!r}")
        is_spent = last.kind == "withdrawn" and not remark.is_of_several
        for each in () if is_heading or is_spent else remark.casts_doubt_on():
            each.doubt(f"it is followed by {piece.text!r}")
        if not (piece.starts_line or entry.kind == "base_game") and adds_to(sentence, last.steps):
            last.doubt(f"{piece.text!r} may belong to it")

    def _after_a_remark(self, piece: Piece, sentence: Sentence, entry: Entry, last: Entry) -> None:
        """`One more insult. Then I declare war.` `Oops, I cannot add up. Buy 2 infantry.`"""
        if last.kind not in ("chatter", "unclear"):
            return
        remark = self._sentence(last.text)
        if (
            sentence.text_at(0) == "then"
            and last.kind == "chatter"
            and not (entry.condition or last.text.endswith((",", ":")))
        ):
            entry.doubt(f"it may hang on {last.text!r}")
        elif not piece.starts_line and adds_to(remark, entry.steps):
            entry.doubt(f"{last.text!r} may belong to it")
        elif not last.steps and is_a_second_thought(remark):
            for each in [each for step in entry.steps for each in rivals(step, self._entries, self._lexicon)]:
                each.entry.doubt("a later line may change it")
                entry.doubt("it may correct an earlier order")

    def _frame(self, sentence: Sentence, entry: Entry) -> None:
        """`This is only a draft` casts doubt on the whole mail, and `Here is what I sent last turn` on the rest."""
        if (why := self._doubt or self._relayed) and entry.steps:
            entry.doubt(why)
        is_supposing = sentence.text_at(0) in ("suppose", "imagine", "hypothetically", "draft")
        if entry.steps and not is_supposing:
            return
        if {"my", "own"} <= {word.text for word in sentence.words}:
            self._relayed = None
        places, said = range(len(sentence.words)), {word.text for word in sentence.words}
        points_on = not said.isdisjoint(("here", "below", "following", "follows"))
        is_unsettled = sentence.having(places, english.UNSETTLED) or (
            sentence.having(places, english.PROCESSING) and not said.isdisjoint(english.NEGATORS)
        )
        is_about_orders = points_on or not said.isdisjoint(("orders", "these", "this", "mail", "everything"))
        is_relayed = self._speaker and speaks_for_another(sentence, self._speaker, is_heading=False)
        if is_relayed:
            self._relayed = f"the mail says {sentence.text!r}"
        if is_supposing or (is_unsettled and is_about_orders) or (points_on and said & {"earlier", "later"}):
            self._doubt = f"the mail says {sentence.text!r}"
            for each in self._entries if is_unsettled and not points_on and not is_supposing else ():
                each.doubt(self._doubt)

    def _under_a_prefix(self, heading: _Heading, piece: Piece, line: Statement) -> Statement:
        """`Declare war on:` and `In Prague:` are part of each line under them."""
        head, own = self._sentence(heading.piece.content), range(len(line.sentence.words))
        if not head.named and (
            marker(line.sentence, own) is not None or sense_of(line.sentence, own, line.scene).kind == "order"
        ):
            return line
        whole = self._sentence(f"{heading.piece.content.rstrip(':')} {piece.content}")
        if sense_of(whole, range(len(whole.words)), line.scene).kind == "order":
            return replace(line, sentence=whole)
        if any(
            each.is_firm and each.type not in (NUMBER, "event") and each.value != self._speaker
            for each in head.mentions
        ):
            heading.doubt = f"it stands under {heading.piece.text!r}"
        return line

    def _heading_over(self, piece: Piece) -> tuple[_Heading | None, bool]:
        """The heading that covers the piece, and whether it surely does."""
        heading = self._heading
        if heading is None:
            return None, False
        last, heading.governed = heading.governed, piece
        if (
            last is None
            or (last.is_item and piece.is_item and last.paragraph == piece.paragraph)
            or last.line == piece.line
        ):
            return heading, True
        if (last.paragraph == piece.paragraph and not last.is_item) or (last.is_item and piece.is_item):
            return heading, False
        self._heading = None
        return None, False

    def _is_a_name(self, sentence: Sentence) -> bool:
        actors = [
            each for each in sentence.mentions if each.type == self._referee.position.rulebook.actor and each.is_firm
        ]
        return len(actors) == 1 and all(
            at in actors[0].places or sentence.is_filler(at) for at in range(len(sentence.words))
        )

    def _open_heading(self, piece: Piece, sentence: Sentence, entry: Entry) -> None:
        places = range(len(sentence.words))
        self._heading = heading = _Heading(piece)
        heading.corrects = bool(sentence.having(places, english.CORRECTIONS | english.CANCELS))
        if self._is_a_name(sentence):
            heading.subject = next(
                each.value for each in sentence.mentions if each.type == self._referee.position.rulebook.actor
            )
        elif (
            sentence.having(places, (MOODS - english.CANCELS - _HARMLESS) | english.LISTINGS)
            or (self._speaker and speaks_for_another(sentence, self._speaker, is_heading=True))
            or any(map(sentence.is_negator, sentence.stated(places)))
            or (
                sentence.having(places, english.CANCELS)
                and not entry.withdraws
                and not any(each.kind == "withdrawn" for each in self._entries)
            )
        ):
            heading.doubt = f"it stands under {piece.text!r}"
        else:
            heading.is_prefix = not heading.corrects and bool(
                sentence.named or sentence.having(places, self._lexicon.keys)
            )
            heading.is_prefix &= not any(word.kind == "number" for word in sentence.words)
        if piece.text.endswith(":") and not entry.withdraws:
            entry.kind = "chatter"

    def _lone_condition(self, waited: Awaited, piece: Piece, following: Piece | None, *, is_heading: bool) -> None:
        """A condition without an order belongs to the line before it or to those after it."""
        last = self._entries[-1] if self._entries and self._entries[-1].steps else None
        points_back = not piece.starts_line or re.match(r"[a-z(]|(?i:but|th(?:is|at)|all)\b", piece.content)
        is_a_new_line = piece.starts_line and last is not None and last.text.islower()  # as all of this sender's start
        if following and (is_heading or not last):
            self._heading = _Heading(piece, waited)
        elif last and last.condition is None and (points_back or not following) and not is_a_new_line:
            last.text, last.condition = f"{last.text} {piece.text}", waited.condition
            last.kind = "conditional" if last.kind == "order" else last.kind
            for entry in self._entries if re.search(r"(?i)\b(?:all|both|above|these)\b", piece.text) else ():
                entry.doubt(f"it may hang on {piece.text!r}")
        else:
            why = f"it may hang on {piece.text!r}"
            self._entries.append(Entry(piece.text, "chatter", line=piece.line))
            self._heading = _Heading(piece, doubt=why)
            if last:
                last.doubt(why)


def _looks_like_a_heading(sentence: Sentence, piece: Piece, following: Piece) -> bool:
    if [word.text for word in sentence.words[-2:]] == ["so", ":"]:
        return False  # it gives a reason for what follows
    points_on = any(word.text in ("following", "below", "follows") for word in sentence.words)
    is_over_a_list = (
        following.is_item and not piece.is_item and following.starts_line and not piece.text.endswith(("!", "?", ","))
    )
    return piece.text.rstrip("*_ ").endswith(":") or points_on or is_over_a_list
