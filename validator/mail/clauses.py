"""What a stretch of a sentence orders. It is sure only if every word is explained, and one reading is left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from validator.mail import english
from validator.mail.announcing import announcements
from validator.mail.asides import Aside
from validator.mail.colour import without_colour
from validator.mail.completing import Meaning, Scene, meaning_of
from validator.mail.guessing import Guesser
from validator.mail.lexicon import Frame
from validator.mail.matching import LEFT_OVER, LOOSE, MARGIN, MISSING, STRANGE, Match, matches
from validator.mail.results import Kind
from validator.mail.sentence import Sentence

MOST_WORDS, _MOST_PARTS = 70, 14  # in a sentence that is read as a whole
_NOT_OPEN, _FOR_ANOTHER = 2.5, 0.7
_ANSWERS = english.stems("accept decline refuse reject")
_DEFINITE = english.ARTICLES - {"a", "an"}
_MOST_WEIGHED = 8  # matches of one stretch that are put to the solver


@dataclass(frozen=True)
class Clause:
    match: Match
    meaning: Meaning
    cost: float
    is_denial: bool = False  # it says that its steps are not taken


@dataclass(frozen=True)
class Sense:
    kind: Kind
    meaning: Meaning = field(default_factory=Meaning)
    denied: tuple[Clause, ...] = ()
    clauses: tuple[Clause, ...] = ()
    remark: str | None = None  # of an order: the part that these rules do not cover


def sense_of(sentence: Sentence, places: range, scene: Scene) -> Sense:
    sense = _Reading(sentence, places, scene).sense()
    if sense.kind != "order" and scene.setting.speaker is None:
        for head in announcements(sentence, places):
            told = _Reading(sentence, head, scene).sense()
            if told.kind == "order" and all(each.match.frame.verb == "event" for each in told.clauses):
                gloss = sentence.said(range(head.stop, places.stop))
                return replace(told, remark=f"Taken to change nothing: {gloss!r}")
    return sense


def frames_for(sentence: Sentence, scene: Scene) -> list[Frame]:
    """A player who names an event is not rolling it, and one who gives a figure is not correcting the books."""
    lexicon = sentence.lexicon
    if scene.setting.speaker is None:
        return [*lexicon.frames, *lexicon.fact_frames]
    is_rolled = any(word.stem == "event" for word in sentence.words[:1])
    return [frame for frame in lexicon.frames if frame.verb != "event" or is_rolled]


def _may_come_to_stand(clause: Clause, scene: Scene) -> bool:
    """What it answers may be in another player's mail."""
    frame = clause.match.frame
    return "in_play" in frame.parlance.traits and scene.prospects.in_play(frame.verb)


def _each_once(meanings: Sequence[Meaning]) -> list[Meaning]:
    """`The edict is revoked: I accept the expulsion` is one order."""
    return [each for at, each in enumerate(meanings) if each not in meanings[:at]]


class _Reading:
    def __init__(self, sentence: Sentence, places: range, scene: Scene) -> None:
        self._sentence, self._places, self._scene = sentence, places, scene
        self._parts = sentence.parts(places)
        self._frames = frames_for(sentence, scene)
        self._guesser = Guesser(sentence, self._frames, scene)

    def sense(self) -> Sense:
        if len(self._places) > MOST_WORDS or len(self._parts) > _MOST_PARTS:
            is_order = self._sentence.having(self._places, self._sentence.lexicon.keys)
            return Sense("unclear", Meaning(doubts=("it is too long to read",))) if is_order else Sense("chatter")
        first = self._best_cut(only_sure=False)
        sense = self._sense_of(first)
        if sense.kind == "unclear" and len(self._parts) > 1 and not all(each.meaning.is_sure for each in first):
            # What seemed an unclear order may be a remark beside a sure one.
            other = self._sense_of(self._best_cut(only_sure=True))
            if other.kind == "order" and self._drops_no_order(first, other):
                return other
        return sense

    def _drops_no_order(self, first: Sequence[Clause], other: Sense) -> bool:
        verbs = {each.match.frame.verb for each in other.clauses}
        whole = (
            each.match
            for each in first
            if not each.match.strange and each.match.tier == "plain" and not each.match.missing
        )
        return all(
            each.frame.verb in verbs and any(each.places == kept.match.places for kept in other.clauses)
            for each in whole
        )

    def _sense_of(self, cut: Sequence[Clause]) -> Sense:
        clauses = self._with_subjects(list(cut))
        orders = [each for each in clauses if not each.is_denial]
        denied = tuple(each for each in clauses if each.is_denial)
        used = {at for each in clauses for at in self._explained(each)}
        asides = [part for part in self._parts if used.isdisjoint(part)]
        meaning = sum(_each_once([each.meaning for each in orders]), Meaning())
        if orders:
            meaning = meaning.doubting(*self._doubts(orders, denied, asides))
        if meaning.is_sure:
            return Sense("order", meaning, denied, tuple(orders), self._remark(orders, asides))
        return self._unsure(meaning, orders, denied, asides)

    def _remark(self, orders: Sequence[Clause], asides: Sequence[range]) -> str | None:
        """What the game master may want to look at, though the order is sure."""
        sentence = self._sentence
        if others := [sentence.said(part) for part in asides if sentence.is_base_game(part)]:
            return f"These rules do not cover: {'; '.join(others)}"
        unread = [repr(sentence.said(part)) for part in asides if any(map(sentence.is_foreign, part))]
        unread += [sentence.quoted(each.match.colour) for each in orders if each.match.colour]
        return f"Taken to change nothing: {', '.join(unread)}" if unread else None

    def _explained(self, clause: Clause) -> Iterator[int]:
        match = clause.match
        for part in self._parts:
            is_inside = part.start in match.places and not self._sentence.is_idle(part)
            if is_inside or not {at for at in match.used if at in match.places}.isdisjoint(part):
                yield from part

    def _best_cut(self, *, only_sure: bool) -> list[Clause]:
        """The cheapest way to see the parts as clauses and asides."""
        parts = self._parts

        @cache
        def rest(first: int) -> tuple[float, tuple[Clause, ...]]:
            if first == len(parts):
                return 0, ()
            cost, clauses = rest(first + 1)
            best = (cost + self._aside_cost(parts[first]), clauses)
            for last in range(len(parts) - 1, first - 1, -1):
                if last > first and not (self._may_bound(parts[first]) and self._may_bound(parts[last])):
                    continue
                cost, clauses = rest(last + 1)
                clause = self._clause(range(parts[first].start, parts[last].stop), best[0] - cost - 1, self._scene)
                if clause and (clause.meaning.is_sure or not only_sure) and cost + clause.cost + 1 < best[0]:
                    best = (cost + clause.cost + 1, (clause, *clauses))
            return best

        return list(rest(0)[1])

    def _may_bound(self, part: range) -> bool:
        """Whether a clause of several parts may start or end with this one."""
        return not self._sentence.is_idle(part) or any(each.form == "speaker" for each in self._sentence.within(part))

    def _aside_cost(self, part: range) -> float:
        sentence = self._sentence
        if sentence.is_reason(part) or sentence.is_contrast(part):
            return 0
        words = [at for at in part if not sentence.is_filler(at)]
        if sentence.is_idle(part):
            return 0
        if sentence.is_label(part):
            return 1.4
        known = 0.8 if sentence.is_clause(part) else 1.5
        return 2.2 + sum(
            0.3 if sentence.is_foreign(at) else STRANGE if sentence.words[at].stem in sentence.lexicon.keys else known
            for at in words
        )

    def _clause(self, places: range, most: float, scene: Scene) -> Clause | None:
        """The best reading of a stretch, if it costs less than `most`."""
        sentence, setting = self._sentence, self._scene.setting
        found = [without_colour(each, sentence, setting) for each in matches(sentence, places, self._frames, setting)]
        found.sort(key=lambda each: each.cost)
        clauses: list[Clause] = []
        for match in found:
            hope = match.cost - LOOSE - MISSING * len(match.missing)
            if hope > min([most, *(each.cost + 1 for each in clauses)]) or len(clauses) == _MOST_WEIGHED:
                continue
            if clause := self._weighed(match, scene):
                clauses.append(clause)
        if not clauses:
            return None
        best, *others = sorted(clauses, key=lambda each: each.cost)
        tied = [
            each for each in others if each.cost < best.cost + MARGIN and each.meaning.readings != best.meaning.readings
        ]
        if tied and not best.match.strange:
            standing = [each for each in (best, *tied) if each.meaning.stands(scene) or _may_come_to_stand(each, scene)]
            best, *tied = standing or (best, *tied)
            tied = [each for each in tied if each.meaning.readings not in (best.meaning.readings, ())]
        meaning = best.meaning.doubting("it can be read in more than one way") if tied else best.meaning
        if not meaning.is_sure:
            for other in (*tied, *(each for each in others if each.cost < best.cost + STRANGE)):
                meaning |= other.meaning
        return replace(best, meaning=meaning)

    def _weighed(self, match: Match, scene: Scene) -> Clause | None:
        sentence = self._sentence
        is_bare = match.tier == "if_open" and not any(
            sentence.words[at].stem in match.frame.keys for at in match.places
        )
        is_thin = is_bare and (
            match.strange or match.colour or not match.keywords or not match.filled
        )  # nothing, unless it is open
        if is_thin and (len(match.strange) > 2 or not scene.prospects.in_play(match.frame.verb)):
            return None
        refusal = match.frame.parlance.refusal if match.negators else None
        meaning, cost = meaning_of(match, sentence, scene, change=refusal), match.cost
        if is_bare and len(match.keywords) == 1 and match.slots.keys() <= {match.frame.subject}:
            # `OK` is seldom an answer, and `I accept` is one only if the sentence is about nothing else.
            others = sentence.having(range(len(sentence.words)), sentence.lexicon.nouns - match.frame.known)
            is_alone = all(sentence.is_idle(each) or each.start in match.places for each in self._parts)
            if match.strange or match.colour or not is_alone or any(at < self._places.start for at in others):
                return None
            if sentence.words[match.keywords[0]].stem not in _ANSWERS:
                meaning = meaning.doubting("it does not say what it answers")
        events = [each for each in sentence.within(match.places) if each.type == "event" and each.is_firm]
        is_announcing = any(set(each.places).isdisjoint(match.keywords) for each in events)
        if match.frame.verb == "event":
            meaning = meaning.doubting(*self._doubts_of_an_event(match))
        if (
            is_announcing
            and not scene.setting.speaker
            and match.frame.events
            and not scene.prospects.in_play(match.frame.verb)
        ):
            cost += LEFT_OVER  # in `De Witt, term roll 4` the event is a step of its own
        is_told = any(each.value in match.frame.events for each in events) and match.frame.verb != "event"
        if is_told and not scene.setting.speaker and not scene.prospects.in_play(match.frame.verb):
            meaning = meaning.doubting("its event is not in play, and may be a step of its own")
        if meaning.readings and not scene.may_order(meaning.readings[0][0], sentence):
            cost += _FOR_ANOTHER
        if "in_play" in match.frame.parlance.traits and not scene.prospects.in_play(match.frame.verb):
            meaning = meaning.doubting("no event calls for this step")
        if meaning.is_sure:
            cost -= MISSING * len(match.missing)
        if match.tier == "if_open":
            if not meaning.stands(scene):
                if is_thin:
                    return None
                meaning, cost = meaning.doubting("no such step is open to the sender"), cost + _NOT_OPEN
            else:
                cost -= LOOSE
        elif match.tier != "plain":
            meaning, cost = meaning.doubting("its words are not those of an order"), cost + STRANGE
        if match.strange:
            meaning = Meaning(
                meaning.readings, (f"not understood: {self._sentence.quoted(match.strange)}", *meaning.doubts)
            )
        if match.negators and not self._is_plainly_negated(match):
            return Clause(match, meaning.doubting("it is not clear what is denied"), cost + STRANGE)
        return Clause(match, meaning, cost, is_denial=bool(match.negators) and not refusal)

    def _doubts_of_an_event(self, match: Match) -> Iterator[str]:
        sentence = self._sentence
        names = [each for each in sentence.mentions if each.type == "event" and each.is_firm]
        lead = [each.text for each in sentence.words[: match.slots["event"][0].start]] if "event" in match.slots else []
        is_said = "event" in lead or ("events" in lead and lead[-1] != "(")
        numbered = (each for each in sentence.mentions if each.form == "part")
        has_dice = any(match.frame.slots[name].die for name in match.slots)
        is_said |= any(each.type == "event" and each.value in {name.value for name in names} for each in numbered)
        if has_dice and not is_said and all(sentence.words[each.start].kind == "word" for each in names):
            yield "it may be the event, or only its roll"
        is_listed = all(each.kind != "word" for each in sentence.words) or not english.ORDINALS.isdisjoint(lead)
        if not (names or is_said or is_listed):
            yield "the number may be no event"

    def _is_plainly_negated(self, match: Match) -> bool:
        """One negation, which nothing parts from the order's own words."""
        sentence, (at, *more) = self._sentence, match.negators
        if more and not all(sentence.text_at(each) in ("nor", "neither") for each in more):
            return False
        if match.frame.verb in sentence.lexicon.refusals and not match.frame.parlance.refusal:
            return False
        own = [each for each in match.used if each in match.places] or [at]
        is_apart = any(each.kind == "mark" for each in sentence.words[max(match.keywords, default=at) : at])
        if at > max(own):
            is_answer = (
                sentence.text_at(at - 1) in (":", "-", "?", ",")
                and sentence.opening(range(at + 1, match.places.stop)) == match.places.stop
            )
            return (
                is_answer
                or (sentence.text_at(at) in ("nobody", "none", "nothing", "nowhere") and not is_apart)
                or sentence.words[at].is_past
            )
        if is_apart:
            return False  # `a pasha is replaced (not the old one)`
        following = min(each for each in own if each >= at)
        between = [
            each
            for each in range(at + 1, following)
            if sentence.text_at(each) not in (*english.ADDITIONS, "other", "any", "new")
        ]
        return not any(each in match.strange or sentence.words[each].kind == "mark" for each in between)

    def _with_subjects(self, clauses: list[Clause]) -> list[Clause]:
        """A clause without a subject has that of the clause before it. Each is read as if those were played."""
        scene = self._scene
        for number, clause in enumerate(clauses):
            match = clause.match
            if number and (again := self._clause(match.places, clause.cost + _NOT_OPEN, scene)):
                clauses[number] = clause = again
            if clause.meaning.is_sure and not clause.is_denial:
                scene = replace(scene, prospects=scene.prospects.after(clause.meaning.readings[0]))
            if subject := match.slots.get(match.frame.subject or ""):
                scene = replace(scene, subject=None if subject[0].value == scene.setting.speaker else subject[0].value)
        return clauses

    def _doubts(self, orders: Sequence[Clause], denied: Sequence[Clause], asides: Sequence[range]) -> Iterator[str]:
        sentence = self._sentence
        stated = [at for part in self._parts if not sentence.is_reason(part) for at in part]
        if sentence.text_at(0) in english.SPEAKER_AS_OBJECT and sentence.text_at(2) not in english.SPEAKER:
            yield "it may be said in scorn"  # `Me, declare war!`
        rolled = [
            step["event"]
            for each in orders
            for steps in each.meaning.readings[:1]
            for step in steps
            if "do" not in step
        ]
        if len(set(rolled)) < len(rolled):
            yield "it tells of one event twice"
        for clause in orders:
            match, frame = clause.match, clause.match.frame
            if doubtful := [at for at in stated if sentence.words[at].stem in frame.doubts and at not in match.used]:
                yield f"with {self._sentence.quoted(doubtful)} it may be no such step"
            nouns = (at for at in match.keywords if sentence.words[at].stem in frame.new and at not in sentence.named)
            is_named = any(sentence.words[at].stem == english.stem(frame.verb.split("_")[0]) for at in match.keywords)
            if any(sentence.text_at(at - 1) in _DEFINITE for at in nouns) and not is_named:
                yield "it may speak of one that is under way"
            is_a_label = sentence.text_at(match.places.stop) == ":" and clause is not orders[-1]
            if is_a_label and self._scene.setting.speaker and not clause.meaning.stands(self._scene):
                yield "its first words may be a condition"
            if self._is_past(match):
                yield "it may tell of what was done before"
            is_after_a_denial = any(each.match.places.start < match.places.start for each in denied)
            is_joined = sentence.text_at(match.places.start) in ("and", "or", "nor", ",")
            if is_after_a_denial and is_joined and match.frame.subject not in match.slots:
                yield "the negation may cover this too"
        ordered = [each.match for each in orders]
        for part in (each for each in asides if Aside(sentence, each, ordered, self._scene.setting).matters):
            yield f"not understood: {sentence.said(part)!r}"

    def _is_past(self, match: Match) -> bool:
        """`I raised my DTI`, but not `toll paid`."""
        if not match.keywords or "report" in match.frame.parlance.traits or self._scene.setting.speaker is None:
            return False
        words = self._sentence.words
        subjects = match.slots.get(match.frame.subject or "", ())
        verbs = (at for at in match.places if words[at].stem in match.frame.phrased)
        for at in (at for at in verbs if words[at].is_past and not match.negators):
            lead = [each.text for each in words[max(at - 2, 0) : at]]
            if {"was", "were", "had"} & set(lead) or any(
                0 <= at - each.end <= 1 and "is" not in lead for each in subjects
            ):
                return True
        return any(words[at].text in ("did", "was", "were", "went") for at in match.places)

    def _unsure(self, meaning: Meaning, orders: list[Clause], denied: tuple[Clause, ...], asides: list[range]) -> Sense:
        sentence = self._sentence
        is_base_game = any(map(sentence.is_base_game, self._parts))
        if self._leaves_as_it_is(orders):
            return Sense("base_game" if is_base_game else "chatter", denied=denied)
        firm = [each for each in orders if not self._is_faint(each)]
        if firm:
            if not meaning.readings or max(each.cost for each in orders) > LEFT_OVER:
                meaning |= self._guesser.from_words(self._places)
            return Sense("unclear", meaning, denied, tuple(orders))
        is_negated = any(map(sentence.is_negator, self._places))
        rest = [
            part
            for part in (asides if denied else self._parts if is_negated else [self._places])
            if not sentence.is_reason(part)
        ]
        guesses = Meaning()
        for part in rest:
            guesses |= self._guesser.from_words(part)
        if not is_base_game:
            guesses |= meaning
        if not (guesses.readings or guesses.doubts):
            guesses = self._despite_a_negation(denied) if is_negated else self._guesser.as_a_last_resort(self._places)
        if guesses.readings or guesses.doubts:
            return Sense("unclear", guesses, denied, tuple(orders))
        return Sense(
            "base_game" if is_base_game and not any(map(sentence.is_negator, self._places)) else "chatter",
            denied=denied,
        )

    def _despite_a_negation(self, denied: Sequence[Clause]) -> Meaning:
        """A negation makes chatter only of its own part, and only if it is plain what is denied."""
        sentence, guesses = self._sentence, Meaning()
        for part in (each for each in self._parts if not sentence.is_reason(each)):
            negators = [at for at in part if sentence.is_negator(at) and sentence.text_at(at) not in ("nor", "neither")]
            is_told = any(map(sentence.is_foreign, part)) or sentence.having(part, sentence.lexicon.telling)
            is_news = is_told and not self._scene.setting.speaker and not denied
            if not negators:
                guesses |= self._guesser.as_a_last_resort(part)
            elif (len(negators) > 1 and sentence.having(part, sentence.lexicon.keys)) or (
                is_news
                and any(
                    each.type == self._scene.setting.actor for each in sentence.within(part)
                )  # `The Tsar did not survive`
            ):
                guesses |= Meaning(doubts=("it is not clear what is denied",))
        return guesses if denied or guesses.doubts else self._guesser.as_a_last_resort(self._places)

    def _leaves_as_it_is(self, orders: Sequence[Clause]) -> bool:
        """`Russia continues the war`, `we keep our minister`."""
        sentence = self._sentence
        found = sentence.having(self._places, english.ONGOING)
        is_own = any(
            sentence.words[at].stem in frame.known
            for at in found
            for frame in self._frames
            if sentence.having(self._places, frame.keys) or any(each.match.frame is frame for each in orders)
        )
        return (
            bool(found)
            and not is_own
            and sentence.named.isdisjoint(found)  # `keep` may be the very word to choose
            and not self._guesser.may_answer(self._places)
            and sum(not sentence.is_idle(part) for part in self._parts) == 1
            and not any(map(sentence.is_negator, self._places))
        )

    def _is_faint(self, clause: Clause) -> bool:
        """Whether the words are better explained as an order of the base game."""
        sentence, match = self._sentence, clause.match
        is_other = any(sentence.words[at].stem in sentence.lexicon.base_game for at in match.strange)
        has_key = any(sentence.words[at].stem in match.frame.keys - sentence.lexicon.base_game for at in match.places)
        if is_other and not has_key:
            return not (match.frame.events and len(match.slots) > 1 and clause.meaning.stands(self._scene))
        return match.tier != "plain" and not has_key and not clause.meaning.stands(self._scene)
