"""The best reading of a stretch as one clause. The solver has a say: an open step is likelier than another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from validator.mail import english
from validator.mail.colour import without_colour
from validator.mail.completing import Meaning, Scene, meaning_of
from validator.mail.lexicon import Frame
from validator.mail.match import LEFT_OVER, LOOSE, MARGIN, MISSING, STRANGE, Match
from validator.mail.matching import matches
from validator.mail.senses import Clause
from validator.mail.sentence import Sentence

NOT_OPEN, _FOR_ANOTHER = 2.5, 0.7
_ANSWERS = english.stems("accept decline refuse reject")
_DRAWING = english.SYNONYMS["roll"] | english.stems("draw get come")
_MOST_WEIGHED = 8  # matches of one stretch that are put to the solver


class Weigher:
    def __init__(self, sentence: Sentence, parts: Sequence[range], frames: Sequence[Frame]) -> None:
        self._sentence, self._parts, self._frames = sentence, parts, frames
        self._found: dict[range, list[Match]] = {}

    def best(self, places: range, most: float, scene: Scene) -> Clause | None:
        """None if every reading costs more than `most`."""
        clauses: list[Clause] = []
        for match in self._matches(places, scene):
            hope = match.cost - LOOSE - MISSING * len(match.missing)
            if hope > min([most, *(each.cost + 1 for each in clauses)]) or len(clauses) == _MOST_WEIGHED:
                continue
            if clause := self._weighed(match, scene):
                clauses.append(clause)
        if not clauses:
            return None
        best, *others = sorted(clauses, key=lambda each: each.cost)
        near = (each for each in others if each.cost < best.cost + MARGIN)
        tied = [each for each in near if each.meaning.readings != best.meaning.readings]
        if tied and not best.match.strange:
            if any(each.meaning.stands(scene) for each in (best, *tied)):
                best, *tied = [each for each in (best, *tied) if _may_stand(each, scene)]
            tied = [each for each in tied if each.meaning.readings not in (best.meaning.readings, ())]
        meaning = best.meaning.doubting("it can be read in more than one way") if tied else best.meaning
        if not meaning.is_sure:
            for other in (*tied, *(each for each in others if each.cost < best.cost + STRANGE)):
                meaning |= other.meaning
        return replace(best, meaning=meaning)

    def _matches(self, places: range, scene: Scene) -> list[Match]:
        if places not in self._found:
            found = matches(self._sentence, places, self._frames, scene.setting)
            plain = (without_colour(each, self._sentence, scene.setting) for each in found)
            self._found[places] = sorted(plain, key=lambda each: each.cost)
        return self._found[places]

    def _weighed(self, match: Match, scene: Scene) -> Clause | None:
        sentence, frame = self._sentence, match.frame
        is_bare = match.tier == "if_open" and not any(sentence.words[at].stem in frame.keys for at in match.places)
        # A thin match is nothing, unless its step is open.
        is_thin = is_bare and (match.strange or match.colour or not match.keywords or not match.filled)
        if is_thin and (len(match.strange) > 2 or not scene.prospects.in_play(frame.verb)):
            return None
        is_an_answer = is_bare and len(match.keywords) == 1 and match.slots.keys() <= {frame.subject}
        if is_an_answer and not self._is_about_nothing_else(match):
            return None
        refusal = frame.parlance.refusal if match.negators else None
        meaning, cost = meaning_of(match, sentence, scene, change=refusal), match.cost
        if is_an_answer and sentence.words[match.keywords[0]].stem not in _ANSWERS:
            meaning = meaning.doubting("it does not say what it answers")
        if refusal and "do" not in refusal and not meaning.stands(scene):
            meaning = meaning.doubting("it may only say that nothing is due")
        meaning, cost = self._beside_its_event(match, meaning, cost, scene)
        if meaning.readings and not scene.may_order(meaning.readings[0][0], sentence):
            cost += _FOR_ANOTHER
        if meaning.is_sure:
            cost -= MISSING * len(match.missing)
        if match.tier == "if_open" and meaning.stands(scene):
            cost -= LOOSE
        elif match.tier == "if_open":
            if is_thin:
                return None
            meaning, cost = meaning.doubting("no such step is open to the sender"), cost + NOT_OPEN
        elif match.tier != "plain":
            meaning, cost = meaning.doubting("its words are not those of an order"), cost + STRANGE
        if match.strange:
            meaning = Meaning(meaning.readings, (f"not understood: {sentence.quoted(match.strange)}", *meaning.doubts))
        if match.negators and not self._is_plainly_negated(match):
            return Clause(match, meaning.doubting("it is not clear what is denied"), cost + STRANGE)
        return Clause(match, meaning, cost, is_denial=bool(match.negators) and not refusal)

    def _is_about_nothing_else(self, match: Match) -> bool:
        """Only then is a bare `I accept` an answer to what is on offer."""
        sentence = self._sentence
        before = range(self._parts[0].start)  # its condition
        is_alone = all(sentence.is_idle(each) or each.start in match.places for each in self._parts)
        others = sentence.having(before, sentence.lexicon.nouns - match.frame.phrased)
        return is_alone and not (match.strange or match.colour or others)

    def _beside_its_event(self, match: Match, meaning: Meaning, cost: float, scene: Scene) -> tuple[Meaning, float]:
        frame = match.frame
        if frame.verb == "event":
            is_drawn = any(frame.slots[name].die for name in match.slots if name != "event")
            if is_drawn and not meaning.stands(scene):
                meaning = meaning.doubting("this event may call for no such draw or roll")
            return meaning.doubting(*self._doubts_of_an_event(match)), cost
        if "in_play" in frame.parlance.traits and not scene.prospects.in_play(frame.verb):
            return meaning.doubting("no event calls for this step"), cost
        events = [each for each in self._sentence.within(match.places) if each.type == "event" and each.is_firm]
        if scene.setting.speaker:
            return meaning, cost
        if frame.new and any(self._sentence.words[at].is_past for at in match.keywords):
            return meaning.doubting("it may be news from the base game"), cost
        if not events and match.tier == "if_open" and scene.prospects.last_event not in frame.events:
            return meaning, cost + LOOSE  # a bare roll belongs to the event before it
        if all(scene.prospects.has_come_up(each.value) for each in events):
            return meaning, cost
        if any(set(each.places).isdisjoint(match.keywords) for each in events):
            cost += LEFT_OVER  # in `De Witt, term roll 4` the event is a step of its own
        return meaning.doubting("its event is not in play, and may be a step of its own"), cost

    def _doubts_of_an_event(self, match: Match) -> Iterator[str]:
        sentence = self._sentence
        names = [each for each in sentence.mentions if each.type == "event" and each.is_firm]
        lead = [each.text for each in sentence.words[: match.slots["event"][0].start]] if "event" in match.slots else []
        is_said = "event" in lead or ("events" in lead and lead[-1] != "(")
        numbered = (each for each in sentence.mentions if each.form == "part")
        has_dice = any(match.frame.slots[name].die for name in match.slots)
        is_said |= any(each.type == "event" and each.value in {name.value for name in names} for each in numbered)
        is_said |= any("".join(filter(str.isdecimal, lead)) == each.value for each in names)  # its dice
        is_ranked = not english.ORDINALS.isdisjoint(lead)
        if has_dice and not (is_said or is_ranked) and all(sentence.words[each.start].kind == "word" for each in names):
            yield "it may be the event, or only its roll"
        is_a_common_word = all(sentence.source(each.places).islower() and len(each.places) == 1 for each in names)
        if (
            names
            and is_a_common_word
            and sentence.words[0].capital
            and len(lead) > 1
            and not (is_said or is_ranked or sentence.having(match.places, _DRAWING))
        ):
            yield "the word may be no event"  # `It is only a revolution`
        if "while" in lead:
            yield "it may only speak of the event"
        if not (names or is_said or is_ranked or all(each.kind != "word" for each in sentence.words)):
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


def _may_stand(clause: Clause, scene: Scene) -> bool:
    """What an answer needs may be in another player's mail."""
    frame = clause.match.frame
    is_an_answer = "in_play" in frame.parlance.traits and scene.prospects.in_play(frame.verb)
    return is_an_answer or clause.meaning.stands(scene)
