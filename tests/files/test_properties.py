import json

import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from validator.core.errors import InputError
from validator.files.documents import Document, parse_document
from validator.files.text import decode
from validator.files.writing import dump_yaml

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)

PIECES = [
    *"-?:,[]{}#&*!|>'\"%@`\\~= \t\n\r019aé🎲\x1b\x7f\x85\xa0\u2028\ufeff“”\u2018\u2019",
    *[
        "- ",
        ": ",
        "\n  ",
        "---",
        "...",
        "<<",
        "&a ",
        "*a",
        "!!int ",
        "%TAG ",
        "%YAML ",
        "\\U",
        "null",
        "tRue",
        "no",
    ],
]
yaml_like = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
texts = yaml_like | st.text(st.characters(min_codepoint=1, exclude_categories=["Cs"]))
json_like = st.recursive(
    st.none() | st.booleans() | st.integers() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=8,
)


@pytest.mark.usefixtures("either_parser")
@seeded
@given(st.binary() | st.text(st.characters()) | yaml_like | yaml_like.map(str.encode))
def test_any_input_gives_a_document_or_an_input_error(content):
    try:
        document = parse_document(decode(content, "f") if isinstance(content, bytes) else content, "f")
    except InputError as error:
        assert error.problems
        assert all(problem.file == "f" and str(problem).encode() for problem in error.problems)
    else:
        assert isinstance(document, Document)
        assert json.loads(json.dumps(document.data)) == document.data


@seeded
@given(json_like)
@example({"🎲\t" * 63: ["09", "+1", "tRUE", "1:30", "“a”", "a:\xa0b"], "<<": {"": "a\n%TAG b\n\n"}})
def test_dumped_yaml_reads_back_here_and_elsewhere(data):
    text = dump_yaml(data)
    # repr tells True from 1, and shows the order of keys.
    assert repr(parse_document(text, "f").data) == repr(data)
    assert repr(yaml.safe_load(text)) == repr(data)


@seeded
@given(json_like, st.sampled_from([None, 2, "\t"]), st.booleans())
def test_json_reads_back(data, indent, ensure_ascii):
    assert repr(parse_document(json.dumps(data, indent=indent, ensure_ascii=ensure_ascii), "f").data) == repr(data)


def test_dumped_yaml_looks_like_what_people_write():
    text = """\
turn: 40
wars:
  - {attackers: [TUR], defenders: [Habsburgs, Poland]}
fleets: []
provinces:
  Franche-Comté: {owner: SPA, hre: true}
notes:
  - text: |
      Dutch truce
      until turn 42
"""
    assert dump_yaml(yaml.safe_load(text)) == text


def test_long_entries_take_a_line_for_each_item():
    assert dump_yaml({"names": ["Luxemburg"] * 20}) == "names:\n" + "  - Luxemburg\n" * 20
