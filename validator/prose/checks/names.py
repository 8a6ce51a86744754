"""Names that are misspelt, spelt in two ways, or run together."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from validator.prose.checks.country_codes import known_codes
from validator.prose.codes import Fault, habit, listed, quoted
from validator.prose.document import Document, Spot
from validator.prose.mentions import Mention, mentions
from validator.prose.similarity import Neighbours, within
from validator.prose.vocabulary import Name, gazetteer, is_english, names, style

_ENDINGS = ("s", "n", "ns", "an", "ans", "ian", "ians", "ean", "eans", "ese", "ish", "ic", "er", "ers", "i")
_LIST_BEFORE = re.compile(r"\b[A-Z][\w-]+(?:, |/)$")
_LIST_AFTER = re.compile(r"(?:, |/|,? (?:and|or|and/or) )[A-ZÀ-Þ]")

Uses = dict[str, list[Mention]]


def check(document: Document) -> Iterator[Fault]:
    found = mentions(document)
    uses: Uses = {}
    for mention in found:
        uses.setdefault(mention.key, []).append(mention)
    yield from _misspelt(uses)
    yield from _written_differently(uses)
    yield from _aliases(uses)
    yield from _adjectives(uses)
    yield from _run_together(found, uses)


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
    return in_body and text.isupper() and len(text) > 3 and text not in style().abbreviations


def _derived(word: str, name: str) -> bool:
    """Prussian from Prussia, Saxonian from Saxony."""
    stems = (name, name[:-1]) if name[-1] in "aeys" else (name,)
    return any(word.startswith(stem) and word[len(stem) :] in _ENDINGS for stem in stems)


def _like(spelling: str, model: str) -> str:
    return spelling.upper() if model.isupper() else spelling


@cache
def _listed_names() -> Neighbours:
    return Neighbours(key for key in (*names(), *gazetteer()) if len(key) > 3)


def _misspelt(uses: Uses) -> Iterator[Fault]:
    strange = {
        key: each
        for key, each in uses.items()
        if len(key) > 2 and not each[0].known and key not in gazetteer() and not is_english(key)
        if each[0].spot.text not in (*style().abbreviations, *style().codes)
    }
    own = Neighbours(key for key in strange if len(key) > 4)
    for key, each in strange.items():
        near = _listed_names().of(key) or _two_slips_from(key)
        if any(_derived(key, other) for other in near if other != key + "s"):
            continue
        # One letter is much of a short name, and a changed initial makes another name more often than not.
        near = [other for other in near if other in uses or len(key) > 5 or _keeps_initial(key, other, each[0])]
        if near:
            meant = max(near, key=lambda other: (len(uses.get(other, ())), other in names()))
            yield from _near_listed(each, meant, uses)
        elif rivals := [other for other in own.of(key) if not _derived(key, other) and not _derived(other, key)]:
            yield from _near_own(each, max((uses[other] for other in rivals), key=len))


def _keeps_initial(key: str, other: str, mention: Mention) -> bool:
    swapped = sorted(key) == sorted(other)
    return swapped or (key[0] == other[0] and (len(key) > 4 or (other in names() and _in_capitals(mention))))


def _two_slips_from(key: str) -> list[str]:
    if len(key) < 8:
        return []
    return [other for other in names() if len(other) > 8 and other[:2] == key[:2] and within(key, other, 2)]


def _near_listed(each: list[Mention], meant: str, uses: Uses) -> Iterator[Fault]:
    known, rivals = names().get(meant), uses.get(meant, [])
    spelling = known.spelling if known else gazetteer()[meant]
    spots = [mention.spot for mention in each]
    if not known and not rivals and _may_be_foreign(each[0].key, meant):
        message = f"{quoted(spots[0].text)} is usually spelt {spelling}"
        yield habit("name-variant", spots, message, None, each[0].key)
        return
    for spot in spots:
        right = _like(spelling, spot.text)
        others = [mention.spot for mention in rivals[:1]]
        if _is(known, "place") or _is(known, "country"):
            message = f"{quoted(spot.text)} is not a known name, but is nearly {right}"
            yield Fault("misspelt-name", spot, message, f"write {right}", others)
        else:
            message = f"{quoted(spot.text)} looks like another spelling of {right}"
            yield Fault("two-spellings", spot, message, f"write {right}", others)


def _may_be_foreign(key: str, place: str) -> bool:
    """A map may have Tirol, Hannover or Normandie. No language swaps or drops letters in mid-word."""
    if sorted(key) == sorted(place):
        return key[:-2] == place[:-2]
    undoubled = [re.sub(r"(.)\1", r"\1", word) for word in (key, place)]
    same_stem = key[:-1].startswith(place[:-2]) or undoubled[0] == undoubled[1]
    return len(key) == len(place) or len(place) < 6 or key[0] != place[0] or same_stem


def _near_own(each: list[Mention], rivals: list[Mention]) -> Iterator[Fault]:
    """Neither spelling is listed, so the commoner is taken to be right; in a tie both are shown."""
    if len(each) > len(rivals):
        return
    other = rivals[0].spot
    mend = f"write {other.text}" if len(each) < len(rivals) else "keep one spelling"
    message = f"{quoted(each[0].spot.text)} and {quoted(other.text)} look like two spellings of one name"
    if _is_place(each[0]) or _is_place(rivals[0]):
        yield from (Fault("two-spellings", mention.spot, message, mend, [other]) for mention in each)
    else:
        yield habit("name-variant", [*(mention.spot for mention in each), other], message, mend, each[0].key)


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
            if _is_place(each[0]) or (_is(each[0].known, "country") and within(each[0].key, commonest[0].key)):
                yield from _against(commonest[0], each)


def _against(model: Mention, strays: list[Mention]) -> Iterator[Fault]:
    def words(spot: Spot) -> tuple[str, str]:
        message = f"{quoted(spot.text)} is written {quoted(model.spot.text)} elsewhere"
        return message, f"write {_like(model.spot.text, spot.text)}"

    spots = [mention.spot for mention in strays]
    if _is(model.known, "place") or (not model.known and _is_place(model)):
        yield from (Fault("two-spellings", spot, *words(spot), [model.spot]) for spot in spots)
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
        codes = all(each.spot.text in known_codes() or each.spot.text in style().codes for each in pair)
        titled = all(each.spot.text.istitle() and (_is_place(each) or _is(each.known, "country")) for each in pair)
        if first.key != second.key and ((provinces and alone) or (in_list and (codes or (titled and alone)))):
            message = f"{first.spot.text} and {second.spot.text} are two names, but read as one"
            yield Fault("missing-comma", spot, message, f"write {first.spot.text}, {second.spot.text}")
