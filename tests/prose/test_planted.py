"""Each kind of defect, planted at seeded random places in the samples, is found on its line."""

import random
import re

import pytest

from tests.prose.samples import CHARTS, EVENTS, events_as_page, found, serious

PLACES = r"\b(?:ARTOIS|HAINAUT|ALSACE|ROUSSILLON|FLANDRE|KILDARE|LUXEMBURG|GIBRALTAR|GUJARAT|CARNATIC)\b"
CODES = r"\b(?:FRA|SPA|HOL|ENG|RUS|TUR)\b"
LONG_WORDS = r"\b(?:stability|instead|against|catholic|treaties|collects|protest|suspend|quarrel|pension)\b"


def swap(match, rng):
    word = match[0]
    at = rng.choice([i for i in range(1, len(word) - 1) if word[i] != word[i + 1]])
    return word[:at] + word[at + 1] + word[at] + word[at + 2 :]


def slip(match, rng):
    word, at = match[0], rng.randrange(1, len(match[0]) - 1)
    other = "X" if word.isupper() else "x"
    other = other if word[at] != other else "Q"
    dropped, doubled = word[:at] + word[at + 1 :], word[:at] + word[at] + word[at:]
    return rng.choice([swap(match, rng), dropped, doubled, word[:at] + other + word[at + 1 :]])


def add(amount):
    return lambda match, rng: str(int(match[0]) + amount)


def put(*choices):
    return lambda match, rng: match.expand(rng.choice(choices))


# The code expected, the sample, where the defect may go, and what replaces the text there.
PLANTS = [
    ("misspelt-code", EVENTS, CODES, swap),
    ("misspelt-code", EVENTS, CODES, lambda match, rng: match[0][:2] + rng.choice("XQ")),
    ("unknown-code", EVENTS, CODES, put("ESP", "NED", "GBR", "OTT")),
    ("misspelt-name", EVENTS, PLACES, slip),
    ("misspelt-name", EVENTS, r"\b(?:Denmark|Sweden|Poland|Portugal|Saxony)\b", swap),
    ("two-spellings", EVENTS, r"\b(?:KRONOVIK|LIVONIA|COURLAND)\b", slip),
    ("two-spellings", EVENTS, r"LUXEMBURG(?=\.)", put("LUXEMBOURG")),
    ("two-spellings", CHARTS, r"^(?:Militia|Dragoon|Engineer)(?=\t\d\n(?:.+\n)*\nForaging)", slip),
    ("missing-comma", EVENTS, r"\b([A-Z]{4,}), (?=[A-Z]{4,})", put(r"\1 ")),
    ("missing-comma", EVENTS, r"(Prussia), ", put(r"\1 ")),
    ("broken-reference", EVENTS, r"\d:III \([^)]*\)|(?<=event )4 \([^)]*\)", put("17:III", "9:III")),
    ("broken-reference", EVENTS, r"(?<=step )1|(?<=clauses )1|(?<=1 and )3", add(6)),
    ("broken-reference", EVENTS, r"(?<=case )[AB]\b", put("D", "F")),
    ("broken-reference", EVENTS, r"b(?=\. above)", put("e", "g")),
    ("broken-reference", CHARTS, r"(?<=as per )32", put("72", "7")),
    ("title-mismatch", EVENTS, r"(?<=event )\d(?=:III| \()", add(1)),
    ("title-mismatch", EVENTS, r"(?<=\d:)III", put("II", "IV", "VI")),
    ("doubtful-title", EVENTS, r"(?<=III \()[^)]*", put("the Peace of Riga", "Great Famine")),
    ("missing-footnote", EVENTS, r"(?<!ENG)(?:ROUSSILLON|KILDARE|KRONOVIK|presses)", put(r"\g<0>*")),
    ("missing-footnote", CHARTS, r"retreats|hungry|anywhere", put(r"\g<0>*", r"\g<0>†")),
    ("skipped-number", EVENTS, r"^\d(?=\. )", add(5)),
    ("skipped-number", EVENTS, r"^[2-5](?=: )", add(7)),
    ("skipped-number", EVENTS, r"^[ac](?=\. )", put("f", "h")),
    ("repeated-number", EVENTS, r"^[2-4](?=\. )", add(-1)),
    ("repeated-number", EVENTS, r"^[bc](?=\. )", put("a")),
    ("missing-number", EVENTS, r"^(?:b\. (?=Any|SPA)|2\. (?=TUR scores|The duchy)|a\. (?=He))", put("")),
    ("two-spellings", EVENTS, r"ESTONIA", put("ETSONIA", "ESTNIA")),
    ("inverted-condition", EVENTS, r"(?<=event\. )In that case", put("Otherwise")),
    ("missing-number", EVENTS, r"(?<=PHASE:\n)1\. ", put("")),
    ("misspelt-heading", EVENTS, r"^[A-Z]{5,}(?= PHASE:)", slip),
    ("misspelt-heading", EVENTS, r"PHASE(?=:)|^SECOND|^CASE", swap),
    ("unknown-phase", EVENTS, r"^[A-Z]+(?= PHASE:)", put("HARVEST", "NAVAL")),
    ("phase-order", EVENTS, r"^(?:PEACE|MILITARY|INCOME|ADMINISTRATION)(?= PHASE)", put("MONARCH")),
    ("empty-section", EVENTS, r"^(?=EVENTS PHASE:\n1. [^R])", put("MONARCH PHASE:\n")),
    ("occurrence-count", EVENTS, r"(?<=AMBER FAIR )", put("(3) ", "(4) ")),
    ("no-outcome", EVENTS, r"^(\d\. (?:Cannot|Takes|HOL may refuse).*\.) (?:In|Otherwise).*\.$", put(r"\1")),
    ("inverted-condition", EVENTS, r"^(\d\. Cannot occur if.*)In that case", put(r"\1Otherwise")),
    ("inverted-condition", EVENTS, r"Otherwise", put("In that case", "If so")),
    ("range-overlap", EVENTS, r"^[58](?=-\d+ =)|3(?=-6 it)", add(-1)),
    ("range-overlap", CHARTS, r"^[2479](?=-\d{1,2}\t)|4(?=-6 Denmark)", add(-1)),
    ("range-gap", EVENTS, r"^[158](?=-\d+ =)|3(?=-6 it)", add(1)),
    ("range-gap", CHARTS, r"^(?:[2479]|21|34|41)(?=-\d{1,2}\t)|4(?=-6 Denmark)", add(1)),
    ("range-reversed", CHARTS, r"^(\d+)-(\d+)\t", put(r"\2-\1\t")),
    ("range-exceeds-die", EVENTS, r"(?<=8-)10|(?<=3-)6", add(2)),
    ("range-exceeds-die", CHARTS, r"(?<=9-)10|(?<=41-)66|(?<=4-)6(?= Denmark)", add(2)),
    ("range-uncovered", CHARTS, r" or (?:less|more)", put("")),
    ("repeated-row", CHARTS, r"^(?:Dragoon|Engineer)(?=\t)", put("Militia")),
    ("mixed-currency", EVENTS, r"\b(\d+)d\b", put(r"\1£", r"£\1", r"\1 crowns", r"$\1")),
    ("mixed-currency", CHARTS, r"(\d) crowns?", put(r"\1 ducats", r"\1d")),
    ("spelling", EVENTS, LONG_WORDS, swap),
    ("doubled-word", EVENTS, r"\bthe (?=[a-z])", put("the the ", "the this ")),
    ("punctuation", EVENTS, r"(?<=[a-z],) (?=and|which)", put(" (")),
    ("markup", EVENTS, r"\b(?:ship|road|duke)\b", put(r"<i>\g<0></i>")),
    ("outside-reference", EVENTS, r"(?<=[a-z]{4})\.$", put(" as in event 9:IV.", " under rule 12.4.")),
    (
        "twin",
        EVENTS,
        r"(?<=^2\. )The widow.*|(?<=^1\. )(?:The widow|Every later|Riots).*",
        put("HOL rebuilds its town walls at a cost of 25d."),
    ),
]


@pytest.mark.parametrize(
    ("code", "sample", "where", "change"), PLANTS, ids=[f"{n}-{plant[0]}" for n, plant in enumerate(PLANTS)]
)
@pytest.mark.parametrize("count", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_a_planted_defect_is_found_on_its_line(code, sample, where, change, count):
    rng = random.Random(f"{code} {where}")
    places = list(re.finditer(where, sample, re.M))
    assert places
    for place in rng.sample(places, min(count, len(places))):
        new = change(place, rng)
        text = sample[: place.start()] + new + sample[place.end() :]
        assert (code, sample.count("\n", 0, place.start()) + 1) in found(text), f"{place[0]!r} became {new!r}"


@pytest.mark.parametrize("sample", [EVENTS, CHARTS], ids=["events", "charts"])
def test_the_samples_are_clean(sample):
    assert found(sample) == []


def test_one_wrong_number_makes_one_finding():
    unreferred = list(re.finditer(r"^\d(?=\. (?!The salt|A famous|His host pays))", EVENTS, re.M))
    for place in random.Random(1).sample(unreferred, 5):
        text = EVENTS[: place.start()] + "9" + EVENTS[place.end() :]
        assert serious(text) == [("skipped-number", EVENTS.count("\n", 0, place.start()) + 1)]


def test_a_page_is_reported_by_the_lines_of_its_source():
    for place in random.Random(1).sample(list(re.finditer(CODES, EVENTS)), 2):
        page = events_as_page(EVENTS[: place.start()] + "QQQ" + EVENTS[place.end() :])
        assert found(page) == [("unknown-code", EVENTS.count("\n", 0, place.start()) + 1)]
