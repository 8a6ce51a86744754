import contextlib
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.prose.samples import CHARTS, EVENTS, read, unwrapped
from validator.core.errors import InputError
from validator.prose import lint_text

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)

SCRAPS = [
    *(
        "\n",
        "\n",
        "\n",
        "\t",
        " ",
        "(",
        ")",
        "*",
        "**",
        "|",
        "#",
        ":",
        "-",
        "+",
        "=",
        "<",
        ">",
        "&#0;",
        "&#10;",
    ),
    *("<html>", "<br>", "<tr>", "<td>", "<ol>", "<li>", "<pre>", "<!--", "1. ", "a. ", "7 or more", "0-999"),
    *(
        "\n2: WAR (duration: 1)\n",
        "\nCASE A:\n",
        "\nPEACE PHASE:\n",
        "\nLoss Table\n",
        "Roll D10",
        "1:V",
        "ß",
        "İ",
    ),
    *("\ud800", "\x1b", "٣", "²", "FRA", "step 1 above"),
]
scraps = st.sampled_from(SCRAPS) | st.text(max_size=6)


@st.composite
def damaged_samples(draw):
    text = draw(st.sampled_from([EVENTS[:1500], EVENTS[-1500:], CHARTS, "1: A TRIAL\n1. So.\n"]))
    for _ in range(draw(st.integers(1, 10))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(scraps) + text[start + draw(st.integers(0, 20)) :]
    return text


@pytest.mark.slow
@seeded
@given(damaged_samples() | st.lists(scraps, max_size=60).map("".join))
def test_any_text_gets_findings_or_a_refusal(text):
    with contextlib.suppress(InputError):
        result = lint_text(text)
        result.model_dump_json()
        assert len({each.id for each in result.findings}) == len(result.findings)
        for each in result.findings:
            assert 1 <= each.line <= text.count("\n") + text.count("\r") + 1
            assert 0 <= each.highlight[0] <= each.highlight[1] <= len(each.excerpt)
            assert "\x1b" not in each.excerpt + each.message


sentences = st.lists(st.sampled_from(["duke", "pays", "FRA", "NORD,", "20d", "(if", "so)"]), max_size=25).map(
    lambda words: " ".join(["The", *words, "now."])
)
clauses = st.lists(st.tuples(sentences, st.lists(sentences, max_size=2)), min_size=1, max_size=3)
phases = st.dictionaries(st.sampled_from(["monarch", "events", "peace"]), clauses, min_size=1, max_size=2)


@settings(seeded, max_examples=20)
@given(st.lists(st.lists(phases, min_size=1, max_size=2), min_size=1, max_size=2), st.integers(30, 90))
def test_the_reader_gives_back_what_was_written(events, width):
    lines, expected = [], []
    for number, cases in enumerate(events, 1):
        lines.append(f"{number}: THE TRIAL (historical date: 1670)")
        for case, by_phase in zip(["", "A"], cases, strict=False):
            lines += [f"CASE {case}:"] * bool(case)
            for phase, written in by_phase.items():
                lines.append(f"{phase.upper()} PHASE:")
                stem = ".".join(filter(None, ("V", str(number), case, phase)))
                for index, (sentence, items) in enumerate(written, 1):
                    for letter, words in zip(["", "a", "b"], [sentence, *items], strict=False):
                        expected.append((f"{stem}.{index}{letter}", words, len(lines) + 1))
                        lines += textwrap.wrap(f"{letter or index}. {words}", width)
    assert [(block.id, block.text, block.line) for block in read("\n".join(lines)).clauses] == expected


@settings(seeded, max_examples=12)
@given(st.integers(25, 100))
def test_wrapping_changes_no_clause(width):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in unwrapped(EVENTS).splitlines()[1:])
    rewrapped = read("\n".join(lines))
    assert [(b.id, b.text) for b in rewrapped.clauses] == [(b.id, b.text) for b in read(EVENTS).clauses]
