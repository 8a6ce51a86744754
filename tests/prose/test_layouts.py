"""A case-numbered rulebook in each layout: clean as it is, and with each kind of flaw planted at a seeded place."""

import random
import re

import pytest

from tests.prose.layouts import LAYOUTS, markdown, page, pdf, typewritten, word
from tests.prose.samples import RULES
from validator.core.errors import InputError
from validator.prose import lint

# The code expected, where the flaw may go, and what replaces the text there. No other line has the replacement.
PLANTS = [
    ("broken-reference", r"(?<=see )3\.1|(?<=rule )4\.1|(?<=as in )4\.2|(?<=storm \()3\.2", "4.8"),
    ("broken-reference", r"(?<=on the )(?:Weather|Raid)(?= Table)", "Flood"),
    ("title-mismatch", r"(?<=Towing \()2\.2\)", "2.1)"),
    ("title-mismatch", r"2\.3, Locks", "2.2, Locks"),
    ("contents-mismatch", r"(?:Movement|Weather|Raids)(?=\n\d\.0)", "Trade"),
    ("repeated-number", r"^1\.3 A barge", "1.2 A barge"),
    ("repeated-number", r"^3\. Settle", "2. Settle"),
    ("skipped-number", r"^(?:4\.3|5\.2) ", lambda found: f"{found[0][0]}.6 "),
    ("range-overlap", r"^(?:5-7|8-10|4-6|7-8)\t", lambda found: f"{int(found[0][0]) - 1}{found[0][1:]}"),
    ("range-gap", r"^(?:5-7|8-10|4-6)\t", lambda found: f"{int(found[0][0]) + 1}{found[0][1:]}"),
    ("range-reversed", r"^(5|8|4)-(7|10|6)\t", r"\2-\1\t"),
    ("range-exceeds-die", r"11-12|5-6(?= =)", lambda found: found[0][:-1] + "7"),
    ("wrong-die", r"(?:2D6|D10)(?= on the)", "1D8"),
    ("two-spellings", r"Velmora", "Velmorra"),
    ("two-spellings", r"Karsholt", "Karhsolt"),
    ("mixed-currency", r"(\d) crowns", r"£\1"),
    ("missing-footnote", r"(?<=\t)(?:Storm|Rain|Fair)", r"\g<0>*"),
]


def linted(data, folder):
    (folder / "rules").write_bytes(data)
    return lint(folder / "rules")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_sample_is_read_whole_and_is_clean(layout, tmp_path):
    result = linted(layout(RULES)[0], tmp_path)
    assert [each.message for each in result.findings] == ["rule 9.4 is outside this text, so it was not checked"]
    assert result.coverage.read == result.coverage.lines
    assert {"1.1", "1.2.3", "4.3", "raid.4"} < set(result.clauses)


@pytest.mark.parametrize(
    "layout",
    [pytest.param(each, marks=[pytest.mark.slow] * (each not in (typewritten, markdown, page))) for each in LAYOUTS],
)
@pytest.mark.parametrize(("code", "where", "change"), PLANTS, ids=[plant[0] for plant in PLANTS])
def test_a_planted_flaw_is_the_one_finding_and_on_its_line(layout, code, where, change, tmp_path):
    place = random.Random(f"{layout.__name__} {where}").choice(list(re.finditer(where, RULES, re.M)))
    new = change(place) if callable(change) else place.expand(change)
    data, lines = layout(RULES[: place.start()] + new + RULES[place.end() :])
    # The first line that differs has the flaw, unless wrapping has pushed it to the next.
    line, written = next(
        (n, ours) for n, (ours, clean) in enumerate(zip(lines, layout(RULES)[1], strict=False), 1) if ours != clean
    )
    line += new.split()[0].lower() not in written.lower()
    findings = linted(data, tmp_path).findings
    assert [(each.code, each.line) for each in findings if each.severity != "note"] == [(code, line)], new


@pytest.mark.parametrize(("layout", "cause"), [(pdf, "PDF is damaged"), (word, "not a Word file")])
def test_a_file_that_is_cut_short_is_refused(layout, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        linted(layout(RULES)[0][:300], tmp_path)
