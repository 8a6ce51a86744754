"""How a game master tells of an event: its place in the turn, its story, and who may refuse it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from validator.mail import english
from validator.mail.mentions import NEW, NUMBER, Mention
from validator.mail.sentence import Sentence
from validator.mail.words import Word
from validator.rulebook.rulebook import Rulebook

_MOST_IN_A_TURN = 6
_COUNTED = english.stems("event roll draw card")
_CHOOSING = english.stems(
    "want wish like choice choose call decision decide answer agree accept approval consent take await wait will"
)
# With one of these the words after an event's name may say that it did not come up, or came to nothing.
_UNDOING = (
    english.UNSAYING
    | (english.OTHER_TIMES - english.stems("before"))
    | english.stems(
        "would again reroll redraw exhausted use mark markoff markoffplayed played still remind reminder was see"
    )
    | english.SYNONYMS["decline"]
    | english.ONGOING
)


def without_its_place(words: Sequence[Word], mentions: Sequence[Mention]) -> list[Word]:
    """In `Event 2: Chambers of Reunion` the number only counts the turn's events."""
    for at, word in enumerate(words[1:], 1):
        is_counted = word.kind == "number" and words[at - 1].stem in _COUNTED and 0 < int(word.text) <= _MOST_IN_A_TURN
        is_apart = [each.text for each in words[at + 1 : at + 2]] in ([":"], ["-"], ["is"], ["was"], [")"])
        names = {each.value for each in mentions if each.type == "event" and each.is_firm and each.start > at}
        own = {each.value for each in mentions if each.type == "event" and each.start == at}
        is_numbered = any(each.text == "number" for each in words[at + 2 : at + 3])
        is_apart |= not word.stem.isdecimal() or words[at - 1].stem == "card"
        if is_counted and is_apart and (is_numbered or (names and names.isdisjoint(own))):
            return [*words[:at], *words[at + 1 :]]
    return list(words)


def with_its_period(words: Sequence[Word], text: str, rulebook: Rulebook) -> list[Word]:
    """`Number 2 of period VI` is one id."""
    numbers = [at for at, word in enumerate(words) if word.kind == "number"]
    periods = [at for at, word in enumerate(words) if at and words[at - 1].text == "period" and word.capital]
    if len(numbers) != 1 or len(periods) != 1:
        return list(words)
    number, period = words[numbers[0]], words[periods[0]]
    event = rulebook.event_id(f"{text[period.start : period.end]}.{number.text}")
    if event is None:
        return list(words)
    named = number._replace(text=event, stem=event, kind="event")
    return [named if word is number else word for word in words if word is not period]


def without_the_offer(sentence: Sentence, places: range) -> range | None:
    """`Colbert, if France wants him` and `Colbert, France's choice`, less the words that only say who may refuse."""
    events = [each for each in sentence.within(places) if each.type == "event" and each.is_firm]
    if not events:
        return None
    for start in range(events[-1].end, places.stop):
        rest = range(start, places.stop)
        is_cut = sentence.words[start].kind == "mark" or sentence.text_at(start) in ("if", "should")
        if is_cut and speaks_of_a_choice(sentence, rest):
            return range(places.start, start)
    return None


def speaks_of_a_choice(sentence: Sentence, places: range) -> bool:
    """Whether the words say that somebody has yet to choose, and name nothing else."""
    said = [sentence.words[at] for at in places]
    actor = sentence.lexicon.rulebook.actor
    names = [each for each in sentence.within(places) if each.is_firm]
    players = {each.start for each in names if each.type == actor}
    if any(each.start not in players for each in names) or len(said) > 12:
        return False
    if any(map(sentence.is_negator, places)) or any(each.is_past and each.stem != "offer" for each in said):
        return False
    texts = [each.text for each in said]
    is_open = any(each in ("if", "should", "'s", "waiting", "awaiting") for each in texts)
    is_up_to = any(texts[at : at + 2] == ["up", "to"] for at in range(len(texts)))
    return "offer" in texts or is_up_to or (is_open and any(each.stem in _CHOOSING for each in said))


def announcements(sentence: Sentence, places: range) -> Iterator[range]:
    """The words of a sentence that may announce an event, where the rest only tells its story."""
    events = [each for each in sentence.within(places) if each.type == "event" and each.is_firm]
    for part in sentence.parts(places)[1:] if events else ():
        head, rest = range(places.start, part.start), range(part.start, places.stop)
        named = [each for each in events if each.end <= head.stop]
        if not named or {each.value for each in events} != {each.value for each in named}:
            continue
        has_an_id = any(sentence.words[each.start].kind == "event" for each in named)
        is_announced = has_an_id or named[0].start > head.start or sentence.text_at(rest.start) in (":", "-", "(")
        if is_announced and _is_a_story(sentence, rest):
            yield head
    if told := _told_in_passing(sentence, places):
        yield told


def _told_in_passing(sentence: Sentence, places: range) -> range | None:
    """`Event 16 puts a Saxon on the throne`, `China proposes the treaty (V.14)`: the words that give the event."""
    events = [each for each in sentence.within(places) if each.type == "event"]
    for each in events:
        before, after = sentence.text_at(each.start - 1), sentence.text_at(each.end)
        is_set_off = (
            before == "("
            and after == ")"
            and any(m.is_firm and m.value == each.value and m is not each for m in events)
        )
        is_leading = before == "event" and each.start == places.start + 1
        rest = (range(places.start, each.start), range(each.end, places.stop))
        is_alone = all(m.value == each.value for m in events if m.is_firm)
        is_plain = not sentence.having(places, english.HEDGES) and all(_is_a_story(sentence, part) for part in rest)
        if (is_set_off or is_leading) and is_alone and is_plain:
            titles = [m.places for m in events if m.is_firm and m.value == each.value]
            return range(each.start - 1, each.end) if is_leading else titles[0]
    return None


def _is_a_story(sentence: Sentence, places: range) -> bool:
    if sentence.having(places, _UNDOING) or any(map(sentence.is_negator, places)) or sentence.text.endswith("?"):
        return False
    if any(sentence.words[at].is_past and sentence.words[at].stem in english.SYNONYMS["accept"] for at in places):
        return False
    actor = sentence.lexicon.rulebook.actor
    is_drawn = any(actor in frame.types for frame in sentence.lexicon.frames_of("event"))
    told = ("event", NEW) if is_drawn else ("event", NEW, actor)
    names = [each for each in sentence.within(places) if each.is_firm]
    spans = {at for each in names if each.type in told for at in each.places}
    return all(each.start in spans and each.type != NUMBER for each in names)
