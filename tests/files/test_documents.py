import json

import pytest

from validator.core.errors import InputError, Problem
from validator.files.documents import load_document, parse_document

pytestmark = pytest.mark.usefixtures("either_parser")

TURN = """\
# a turn
steps:
  - {event: V.3}
  - by: FRA
    province: Luxemburg
    against:
      - SPA
events:
  13: {roll: 4}
"""


def read(text):
    return parse_document(text, "f").data


def problems(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return caught.value.problems


@pytest.mark.parametrize(
    ("typed", "value"),
    [("010", 10), ("09", 9), ("-3", -3), ("+3", 3), ("'7'", "7"), ("!!str 7", "7"), ("!!int '7'", 7)]
    + [("null", None), ("~", None), ("", None), ("''", ""), ("tRuE", True), ("FALSE", False)]
    + [(text, text) for text in ["3:V", "1:30", "1.10", "0x1F", "1_000", "1e3", "2024-01-02", "٣", "="]]
    + [(text, text) for text in ["yes", "No", "on", "OFF", "Null", "<<", "“a” and “b”", "\u2018s-Hertogenbosch"]],
)
def test_scalars_mean_what_was_typed(typed, value):
    for text in (f"key: {typed}\n", f"{{key: {typed} }}"):
        assert repr(read(text)) == repr({"key": value})


def test_keys_are_strings_as_typed():
    assert list(read("010: a\n10: b\nno: c\ntrue: d\n~: e\n1.10: f")) == [
        "010",
        "10",
        "no",
        "true",
        "~",
        "1.10",
    ]


@pytest.mark.parametrize("text", ["", "\n", "# nothing\n", "---\n"])
def test_an_empty_document(text):
    assert read(text) is None


def test_a_text_may_keep_its_mark_and_line_ends():
    assert read('\ufeff{\r\n\t"a": 1\r}') == {"a": 1}


def test_json_that_yaml_parsers_refuse():
    data = {"k" * 2000: ["🎲", "a/b\x7f\x85", {"<<": None}], "n": -5, "t": True}
    for ensure_ascii in (True, False):
        assert read("\t" + json.dumps(data, indent="\t", ensure_ascii=ensure_ascii)) == data
    assert read('{"a"\n:1.10}') == {"a": "1.10"}


def test_every_duplicate_key_is_reported_with_both_lines():
    assert [str(each) for each in problems("a: 1\na: 2\nb:\n  1: x\n  '1': y\nc: {d: 1, d: 2}\n")] == [
        "f:2: `a` is given twice, on lines 1 and 2",
        "f:5: `1` is given twice, on lines 4 and 5",
        "f:6: `d` is given twice on line 6",
    ]
    assert "lines 2 and 3" in problems('{\n\t"a": 1,\n\t"a": 2\n}')[0].message


def test_problems_before_a_syntax_error_are_reported_with_it():
    assert [each.line for each in problems("a: 1\na: 2\nb: {c: 1, c: 2}\nd: @\n")] == [2, 3, 4]


def test_merge_keys_prefer_own_keys_then_earlier_sources():
    data = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: {<<: *b, '<<': 4}")
    assert data["c"] == {"x": 3, "y": 1, "z": 2}
    assert data["d"] == {"y": 2, "z": 2, "<<": 4}


def test_an_alias_is_a_copy():
    data = read("a: &a {x: [1]}\nb: *a")
    data["a"]["x"].append(2)
    assert data["b"] == {"x": [1]}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: !mine x", 2, "tag `!mine`"),
        ("a: !!python/tuple [1]", 1, "tag `!!python/tuple`"),
        ("a: !!int x", 1, "tag `!!int`"),
        ("# c\n%TAG ! tag:a,2000:\n---\na: 1", 2, "tags"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a: 1\nb: \0", 2, "NUL"),
        ('a: 1\nb: "\\0"', 2, "NUL"),
        ('{\n"a": "\\u0000"}', 2, "NUL"),
        ("a: \ud800", 1, "lone surrogate"),
        ('a: "\\ud800"', 1, "lone surrogate"),
        ('{"a": "\\ud800"}', 1, "lone surrogate"),
        ("a: 1\n[b]: 2", 2, "key must be a name"),
        ("a: 1\n<<: 2", 2, "takes a mapping"),
        ("<<: {a: 1}\n<<: {b: 1}", 2, "given twice"),
        ("```yaml\na: 1\n```", 1, "code fence"),
        ('// mine\n{\n "a": 1\n}', 1, "not `//`"),
        ("a: *b", 1, "no `&b`"),
        ("a: &a [1, *a]", 1, "inside what it refers to"),
        ("a:\n\tb: 1", 2, "indented with a tab"),
        ("a:\n  b: 1\n\tc: 1", 3, "indented with a tab"),
        ("a:\n    b: 1\n  c: 2", 3, "indentation"),
        ("a: 1\nb:2\nc: 3", 2, "space after the colon"),
        ("a: 1\ntext: truce: Dutch", 2, "put it in quotes"),
        ("a: 'b\nc: 1\n", 1, "quote opened on line 1"),
        ("- {a: 1\n- {b: 2}\n", 2, "`{` on line 1"),
        ("a: [1, 2\n\n\n", 1, "`[` on line 1"),
        ('a: "C:\\games"', 1, "backslash"),
        ("a: 1\nb: “truce: Dutch”", 2, "curly quote"),
        ("{text: “truce, Dutch”}", 1, "curly quote"),
        ('{\n\t"a": 1\n\t"b": 2\n}', 3, "not valid JSON: expecting ','"),
    ],
)
def test_a_refusal_gives_file_line_and_cause(text, line, cause):
    problem = problems(text)[0]
    assert (problem.file, problem.line) == ("f", line)
    assert cause in problem.message


def test_an_escape_past_the_end_of_unicode():
    assert "names no character" in problems('a: "\\UFFFFFFFF"')[0].message


def test_curly_quotes_work_as_quotes():
    assert read("{“by”: “FRA”, n: \u20187\u2019, text: „Friede“}") == {
        "by": "FRA",
        "n": "7",
        "text": "Friede",
    }


@pytest.mark.parametrize("spaces", [" ", "  ", ": ", "- "])
def test_non_breaking_spaces_from_a_mail_work_as_spaces(spaces):
    assert read(TURN.replace(spaces, spaces.replace(" ", "\u00a0"))) == read(TURN)


def test_non_breaking_spaces_in_text_are_kept():
    assert read("a: Louis\u00a0XIV\nb: '\u00a0'") == {"a": "Louis\u00a0XIV", "b": "\u00a0"}


@pytest.mark.parametrize(
    ("path", "line", "place"),
    [
        ((), 2, None),
        (("steps", 0, "event"), 3, "steps[1].event"),
        (("steps", 1, "province"), 5, "steps[2].province"),
        (("steps", 1, "against"), 6, "steps[2].against"),
        (("steps", 1, "against", 0), 7, "steps[2].against[1]"),
        (("steps", 1, "absent", "deeper"), 4, "steps[2].absent.deeper"),
        (("steps", 9), 2, "steps[10]"),
        (("events", 13, "roll"), 9, "events.13.roll"),
    ],
)
def test_a_problem_is_placed_at_the_nearest_node(path, line, place):
    assert parse_document(TURN, "turn.yaml").problem(path, "bad") == Problem("bad", "turn.yaml", line, place)


def test_a_problem_in_json_has_its_line():
    document = parse_document('[\n\t{"a": 1},\n\t{\n\t\t"b": 2\n\t}\n]', "f")
    assert str(document.problem((1, "b"), "bad")) == "f:4: [2].b: bad"


def test_loading_a_path(tmp_path):
    path = tmp_path / "turn.yaml"
    path.write_text("turn: 40", encoding="utf-16")
    for source in (path, str(path)):
        document = load_document(source, "unused")
        assert (document.data, document.name) == ({"turn": 40}, str(path))


def test_data_in_memory_is_wrapped_as_it_is():
    step = {"do": "end_turn"}
    data = {"steps": [step, step]}
    document = load_document(data, "turn")
    assert document.data is data
    assert document.problem(("steps", 1, "do"), "bad") == Problem("bad", "turn", None, "steps[2].do")
