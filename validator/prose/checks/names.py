"""Names that are misspelt, spelt in two ways, or run together."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from validator.core.spelling import nearly
from validator.prose.codes import Fault, gathered, habit, listed, quoted
from validator.prose.document import Document, Spot
from validator.prose.mentions import Mention, mentions
from validator.prose.vocabulary import Name, game, gazetteer, in_dictionary, is_english, known_codes, names, style

_ENDINGS = ("s", "n", "ns", "an", "ans", "ian", "ians", "ean", "eans", "ese", "ish", "ic", "er", "ers", "i")
_LIST_BEFORE = re.compile(r"\b[A-Z][\w-]+(?:, |/)$")
_LIST_AFTER = re.compile(r"(?:, |/|,? (?:and|or|and/or) )[A-ZÀ-Þ]")
_AND = re.compile(r", |,? (?:and|or) ")
_PARTICLE = re.compile(r"\b(?:la|le|les|el|los|las|san|santa|den|del|al|da|di)[ -]$", re.I)
_ABBREVIATION = re.compile(r"[A-Z]{2,}s|[A-Z]+[a-z]{1,2}[A-Z]+s?")
_SOUNDS = str.maketrans("eiouyjkqzwd", "aaaaaaccsvt", "h")
_MOST_NAMES = 3000

Uses = dict[str, list[Mention]]


def check(document: Document) -> Iterator[Fault]:
    found = mentions(document)
    uses: Uses = {}
    for mention in found:
        uses.setdefault(mention.key, []).append(mention)
    yield from _misspelt(uses, document)
    yield from _written_differently(uses)
    yield from _aliases(uses)
    yield from _adjectives(uses)
    yield from gathered(_run_together(found, uses))


def _is(name: Name | None, group: str) -> bool:
    return name is not None and name.kind in style().kinds[group]


def _is_place(mention: Mention) -> bool:
    """A listed place, or what the text sets in capitals as it does its provinces."""
    if mention.known:
        return _is(mention.known, "place") or (_is(mention.known, "country") and _in_capitals(mention))
    return mention.key in gazetteer() or (_in_capitals(mention) and not is_english(mention.key))


def _in_capitals(mention: Mention) -> bool:
    text = mention.spot.text
    in_body = mention.spot.block.kind in ("clause", "prose")
    return in_body and text.isupper() and len(text) > 3 and text not in game().abbreviations


def _derived(word: str, name: str) -> bool:
    """Prussian from Prussia, Saxonian from Saxony."""
    stems = (name, name[:-1]) if name[-1] in "aeys" else (name,)
    return any(word.startswith(stem) and word[len(stem) :] in _ENDINGS for stem in stems)


def _like(spelling: str, model: str) -> str:
    return spelling.upper() if model.isupper() else spelling


@cache
def _listed_names() -> list[str]:
    return [key for key in dict.fromkeys((*names(), *gazetteer())) if len(key) > 3]


def _misspelt(uses: Uses, document: Document) -> Iterator[Fault]:
    strange = [
        key
        for key, each in uses.items()
        if len(key) > 3 and not each[0].known and key not in gazetteer() and not is_english(key)
        if each[0].spot.text not in game().abbreviations and not _ABBREVIATION.fullmatch(each[0].spot.text)
    ][:_MOST_NAMES]
    spellings = sorted((key for key in uses if len(key) > 3), key=lambda key: -len(uses[key]))[:_MOST_NAMES]
    for key in strange:
        near = nearly(key, spellings, 1 + (len(key) > 9))
        rivals = [uses[other] for other in near if _may_be_slip(uses[key][0], uses[other][0])]
        # Many a short name is one letter from a common word, by chance.
        rivals = [each for each in rivals if not _is_common(each, document) or (len(key) > 6 and len(each) > 2)]
        if rivals and not in_dictionary(key):
            yield from _beside_usual(uses[key], max(rivals, key=len))
        elif document.period and not rivals:
            yield from _near_listed(uses[key])


def _is_common(uses: list[Mention], document: Document) -> bool:
    key = uses[0].key
    return not uses[0].known and key not in gazetteer() and (is_english(key) or document.word_counts[key] > len(uses))


def _may_be_slip(stray: Mention, usual: Mention) -> bool:
    key, other = stray.key, usual.key
    if key == other or _derived(other, key) or (_derived(key, other) and not key.endswith(other[-1] * 2)):
        return False
    if stray.spot.block is usual.spot.block and _are_listed_together(stray.spot, usual.spot):
        return False
    if len(key) < 6 and usual.known is None and key[:-1] == other[:-1] and in_dictionary(other):
        return False
    if not nearly(key, [other]):
        return usual.known is not None and key[:2] == other[:2]
    if _PARTICLE.search(stray.spot.before(6)) and not _PARTICLE.search(usual.spot.before(6)):
        return False
    # One letter is much of a short name, and a changed initial makes another name more often than not.
    short = len(key) < 5 and not (usual.known and _in_capitals(stray))
    return sorted(key) == sorted(other) or not (short or (key[0] != other[0] and len(key) < 7))


def _are_listed_together(first: Spot, second: Spot) -> bool:
    return _AND.fullmatch(first.block.text, min(first.end, second.end), max(first.start, second.start)) is not None


def _beside_usual(strays: list[Mention], usual: list[Mention]) -> Iterator[Fault]:
    """The commoner spelling is taken to be right. In a tie a listed one is, or else both are shown."""
    first, model = strays[0], usual[0]
    listed_place = model.known is not None or model.key in gazetteer()
    tie = len(strays) == len(usual)
    if len(strays) > len(usual) and not listed_place:
        return
    spot, right = (
        first.spot,
        _like(model.spot.text.title() if model.spot.text.isupper() else model.spot.text, first.spot.text),
    )
    others, repeats = [model.spot], [each.spot for each in strays[1:]]
    message = f"{quoted(spot.text)} and {quoted(model.spot.text)} look like two spellings of one name"
    if len(strays) > len(usual):
        yield Fault(
            "two-spellings", model.spot, message, f"write {spot.text}", [each.spot for each in (*usual[1:], first)]
        )
    elif _is(model.known, "place") or _is(model.known, "country"):
        message = f"{quoted(spot.text)} is not a known name, but is nearly {right}"
        yield Fault("misspelt-name", spot, message, f"write {right}", others, repeats=repeats)
    elif listed_place or _is_place(first) or (2 * len(strays) <= len(usual) and _is_name(usual)):
        mend = "keep one spelling" if tie and not listed_place else f"write {right}"
        yield Fault("two-spellings", spot, message, mend, others, repeats=repeats)
    elif not is_english(model.key) and (not tie or spot.line <= model.spot.line):
        yield habit("name-variant", [spot, *repeats, *others], message, "keep one spelling", first.key)


def _is_name(uses: list[Mention]) -> bool:
    """It has its capital where no sentence starts, or is no word."""
    return any(re.search(r"[a-z,] $", each.spot.before(2)) for each in uses) or not in_dictionary(uses[0].key)


def _near_listed(each: list[Mention]) -> Iterator[Fault]:
    """In a text for our game, a name that it has nowhere else may yet be a slip in one of the game's."""
    key, spots = each[0].key, [mention.spot for mention in each]
    near = [other for other in nearly(key, _listed_names()) if key[0] == other[0] and len(other) > 4]
    if (
        not near
        or any(_derived(key, other) for other in near)
        or in_dictionary(key)
        or _PARTICLE.search(spots[0].before(6))
    ):
        return
    meant = max(near, key=lambda other: other in names())
    known = names().get(meant)
    spelling = known.spelling if known else gazetteer()[meant]
    right = _like(spelling, spots[0].text)
    if len(each) > 1 or _may_be_foreign(key, meant):
        yield habit("name-variant", spots, f"{quoted(spots[0].text)} is usually spelt {spelling}", None, key)
    elif _is(known, "place") or _is(known, "country"):
        message = f"{quoted(spots[0].text)} is not a known name, but is nearly {right}"
        yield Fault("misspelt-name", spots[0], message, f"write {right}")
    else:
        message = f"{quoted(spots[0].text)} looks like another spelling of {right}"
        yield Fault("two-spellings", spots[0], message, f"write {right}")


def _may_be_foreign(key: str, place: str) -> bool:
    """A map may have Tirol, Hannover or Normandie. No language swaps letters, or drops a consonant, in mid-word."""
    if sorted(key) == sorted(place):
        return False
    sounds = [re.sub(r"(.)\1", r"\1", word.translate(_SOUNDS)) for word in (key, place)]
    return sounds[0] == sounds[1] or key[: len(place) - 1] == place[:-1] or len(place) < 6


def _written_differently(uses: Uses) -> Iterator[Fault]:
    """The same letters with other accents, hyphens or spaces."""
    for each in uses.values():
        forms = Counter(mention.spot.text.casefold() for mention in each)
        if len(forms) > 1:
            usual = each[0].known.spelling.casefold() if each[0].known else ""
            best = max(forms, key=lambda form: (form == usual, forms[form], not form.isascii(), "-" in form))
            model = next(mention for mention in each if mention.spot.text.casefold() == best)
            yield from _against(model, [mention for mention in each if mention.spot.text.casefold() != best])


def _aliases(uses: Uses) -> Iterator[Fault]:
    by_name: dict[tuple[str, str], list[list[Mention]]] = {}
    for each in uses.values():
        if known := each[0].known:
            by_name.setdefault((known.kind, known.name), []).append(each)
    for groups in by_name.values():
        commonest, *rest = sorted(groups, key=len, reverse=True)
        for each in rest:
            # France beside FRA is no second spelling, and the labels of charts have a check of their own.
            if _is_place(each[0]) or (_is(each[0].known, "country") and nearly(each[0].key, [commonest[0].key])):
                yield from _against(commonest[0], each)


def _against(model: Mention, strays: list[Mention]) -> Iterator[Fault]:
    def words(spot: Spot) -> tuple[str, str]:
        message = f"{quoted(spot.text)} is written {quoted(model.spot.text)} elsewhere"
        return message, f"write {_like(model.spot.text, spot.text)}"

    spots = [mention.spot for mention in strays]
    if _is(model.known, "place") or (not model.known and _is_place(model)):
        yield Fault("two-spellings", spots[0], *words(spots[0]), [model.spot], repeats=spots[1:])
    else:
        yield habit("name-variant", [*spots, model.spot], *words(spots[0]), strays[0].key)


def _adjectives(uses: Uses) -> Iterator[Fault]:
    """Two adjectives for one country."""
    for key, each in uses.items():
        if _is(each[0].known, "country") or key in gazetteer():
            stem = key[:-1] if key[-1] in "aey" else key
            candidates = dict.fromkeys(
                base + ending for base in (stem, key) for ending in ("", "n", "an", "ian", "ean")
            )
            forms = [uses[form] for form in candidates if len(form) > 4 and form != key and form in uses]
            if len(forms) > 1:
                forms.sort(key=len)
                wordings = listed([quoted(form[0].spot.text) for form in forms])
                spots = [mention.spot for form in forms for mention in form]
                message = f"{wordings} both stand for {each[0].spot.text}"
                yield habit("name-variant", spots, message, "keep one", f"adjective {key}")


def _run_together(found: list[Mention], uses: Uses) -> Iterator[Fault]:
    adjacent = [
        (first, second)
        for first, second in pairwise(found)
        if first.spot.block is second.spot.block and first.spot.block.kind in ("clause", "prose")
        if second.spot.start == first.spot.end + 1 and first.spot.after(1) == " "
    ]
    together = Counter((first.key, second.key) for first, second in adjacent)
    for first, second in adjacent:
        pair, spot = (first, second), first.spot._replace(end=second.spot.end)
        # Each must be a name by itself: listed, or met without the other.
        alone = all(
            each.known or each.key in gazetteer() or len(uses[each.key]) > together[first.key, second.key]
            for each in pair
        )
        in_list = _LIST_BEFORE.search(spot.before(40)) or _LIST_AFTER.match(spot.after(12))
        provinces = all(_in_capitals(each) and _is_place(each) for each in pair)
        provinces = provinces and bool(in_list or any(each.known or each.key in gazetteer() for each in pair))
        codes = all(each.spot.text in known_codes() for each in pair)
        titled = all(each.spot.text.istitle() and (_is_place(each) or _is(each.known, "country")) for each in pair)
        if first.key != second.key and ((provinces and alone) or (in_list and (codes or (titled and alone)))):
            message = f"{first.spot.text} and {second.spot.text} are two names, but read as one"
            yield Fault("missing-comma", spot, message, f"write {first.spot.text}, {second.spot.text}")
