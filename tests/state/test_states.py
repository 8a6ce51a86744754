import clingo
import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import validator
from tests.support import EXAMPLES, dumped, example, seeded
from validator.files.documents import load_document, parse_document
from validator.logic.terms import asp
from validator.rulebook.rulebook import games, load_rulebook

STATE = example("1688.yaml")


def opened(state):
    return dumped(validator.check(state, []))


def test_a_saved_state_reads_back_unchanged():
    for name in ("1688.yaml", "unknown.yaml"):
        saved = dumped(validator.check(EXAMPLES / name, EXAMPLES / "augsburg.yaml"))
        assert opened(saved) == saved


def test_names_are_read_as_people_type_them():
    typed = {
        "Game": "EU",
        "countries": {"france": {"Faith": "Counter Reform", "civil war": "No"}},
        "provinces": {"FRANCHE COMTÉ": {"owner": "spain"}, "Malmo": {"owner": "DENMARK", "hre": "no"}},
        "events": {"3:v": {"played": "1"}},
    }
    clean = {
        "game": "eu",
        "countries": {"FRA": {"faith": "counter-reform", "civil_war": False}},
        "provinces": {"Franche-Comte": {"owner": "SPA"}, "Malmö": {"owner": "Denmark", "hre": False}},
        "events": {"V.3": {"played": 1}},
    }
    assert opened(typed) == opened(clean) == {**clean, "format": 1, "phase": "monarch"}


def test_notes_are_carried_along():
    notes = {"notes": ["one", {"two": 2}], "countries": {"FRA": {"note": "Jo"}}, "events": {"V.3": {"note": "no"}}}
    wars = [{"attackers": ["TUR"], "defenders": ["Poland"], "note": "since 1683"}]
    saved = dumped(validator.check(example("1688.yaml", **notes, wars=wars), EXAMPLES / "augsburg.yaml"))
    assert (saved["notes"], saved["countries"]["FRA"]["note"], saved["events"]["V.3"]["note"]) == (
        notes["notes"],
        "Jo",
        "no",
    )
    assert wars[0] in saved["wars"]


@pytest.mark.parametrize(
    "name", ['Saxe-"Lauenburg"', "a\\", "%* x", "Königsberg 東", "X). verdict(legal", "St. Gall", "42"]
)
def test_a_new_name_may_hold_any_characters(name):
    state = example("1688.yaml", provinces={"Luxemburg": {"owner": name}, name: {"owner": name}})
    steps = [{"event": "V.3"}, *({"by": "FRA", "do": "annex", "province": each} for each in (name, "Luxemburg"))]
    result = validator.check(state, [*steps, {"do": "set", "fact": f"provinces.{name}.hre", "value": True}])
    assert [step.verdict for step in result.steps] == ["legal", "illegal", "legal", "legal"]
    assert {"attackers": ["FRA"], "defenders": [name], "cause": "V.3"} in result.state["wars"]


@seeded(200)
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")))
def test_strings_are_quoted_as_clingo_quotes_them(text):
    assert asp(text) == str(clingo.String(text))


@pytest.mark.parametrize(("typed", "meant"), [("Luxemberg", "Luxemburg"), ("Rousillon", "Roussillon")])
def test_a_name_that_is_nearly_a_known_one_gets_a_warning(typed, meant):
    (warning,) = validator.check({"game": "eu", "provinces": {typed: {}, "Bar": {}}}, []).warnings
    assert meant in warning.message


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, "game: expected eu"),
        ({"format": 2}, "format 2"),
        ({"turn": "soon"}, "turn: expected a whole number"),
        ({"contries": {}}, "Did you mean countries"),
        ({"countries": {"FRA": {"stability": 9}}}, r"countries.FRA.stability: .* from -3 to 3, found 9"),
        ({"countries": {"FRA": {"treasury": 2**31}}}, "to 1000000"),
        ({"countries": {"FRA": {"faith": "protestent"}}}, "Did you mean protestant"),
        ({"countries": {"France": {}}}, "are the same country"),
        ({"provinces": {"Franche Comté": {}}}, "are the same province"),
        ({"provinces": {"Lorraine": {"owner": "FRA"}}}, "already given another value"),
        ({"provinces": {"Bar": {"owner": "Lorraine"}}}, "this list lacks Bar"),
        ({"wars": [{"attackers": ["FRA"], "defenders": ["France"]}]}, "FRA cannot be at war with itself"),
        ({"wars": [{"attackers": ["FRA"]}]}, "`defenders` is missing"),
        ({"countries": {"TUR": {"at_war": False}}}, "TUR has `at_war: false`"),
        ({"countries": {"FRA": {"eliminated": True}}}, "cannot be eliminated"),
        ({"events": {"V.18": "finished"}}, "no event 'V.18'"),
        ({"events": {"V.3": {"since": 41}}}, "still to come"),
        ({"partial": ["emperor"]}, "not a list"),
        ({"readings": {"reunions_both_bars": "maybe"}}, "expected not_played or played"),
    ],
)
def test_a_bad_state_is_refused_with_its_cause(changes, cause):
    with pytest.raises(validator.InputError, match=cause):
        opened(example("1688.yaml", **changes))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"by": "FRA", "do": "anex", "province": "Nord"}, "Did you mean annex"),
        ({"by": "FRA", "do": "annex", "province": "Luxemberg"}, "Did you mean Luxemburg"),
        ({"by": "FRA", "do": "annex", "provence": "Nord"}, "Did you mean province"),
        ({"by": "FRA", "do": "annex"}, "annex needs `province`"),
        ({"by": "FRA"}, "needs `do:`"),
        ({"event": "V.3", "outcome": "perhaps"}, "expected one of occurs"),
        ({"event": "V.3", "override": True}, "needs its reason"),
    ],
)
def test_a_bad_step_is_refused_with_its_cause(step, cause):
    with pytest.raises(validator.InputError, match=cause):
        validator.check(STATE, [step])


def test_all_errors_come_in_one_run_with_file_and_line(tmp_path):
    path = tmp_path / "state.yaml"
    path.write_text("game: eu\ncountries:\n  FRA: {stability: 9}\n  SPA: {fath: muslim}\n")
    with pytest.raises(validator.InputError) as refusal:
        opened(path)
    assert [(each.file, each.line) for each in refusal.value.problems] == [(str(path), 3), (str(path), 4)]


def test_swapped_arguments_are_named_as_such():
    with pytest.raises(validator.InputError, match="looks like a turn"):
        validator.check(EXAMPLES / "augsburg.yaml", EXAMPLES / "1688.yaml")


@pytest.mark.parametrize("game", games())
def test_the_starter_and_each_of_its_examples_open(game):
    starter = parse_document(validator.new(game), "starter").data
    assert opened(starter)["game"] == game
    for event in load_rulebook(game).events.values():
        if event.example:
            entry = parse_document(event.example, event.id).data
            assert event.id in opened({"game": game, "turn": 42, "events": {event.id: entry}})["events"]


def test_the_schemas_accept_the_examples_and_refuse_a_misspelt_key():
    state, turn, result = (
        jsonschema.Draft202012Validator(validator.schema(kind)) for kind in ("state", "turn", "result")
    )
    for name in ("1688.yaml", "unknown.yaml"):
        checked = validator.check(EXAMPLES / name, EXAMPLES / "augsburg.yaml").model_dump(mode="json")
        result.validate(checked)
        state.validate(example(name))
        state.validate(checked["state"])
    turn.validate(load_document(EXAMPLES / "faults.yaml").data)
    assert not state.is_valid(example("1688.yaml", countries={"FRA": {"fath": "muslim"}}))
    assert not turn.is_valid({"steps": [{"by": "FRA", "do": "annex", "provence": "Nord"}]})


WORDS = [
    *("game", "eu", "turn", "wars", "attackers", "defenders", "cause", "exists", "countries", "FRA", "SPA", "*"),
    *(
        "provinces",
        "owner",
        "borders",
        "name",
        "events",
        "V.1",
        "V.3",
        "since",
        "played",
        "status",
        "victim",
        "unknown",
    ),
    *("one_of", "link", "hinges_on", "partial", "none", "phase", "journal", "readings", "names", "turns_from_now"),
    *("do", "set", "fact", "facts", "value", "note", "text", "event", "by", "annex", "at_war", "colonies", "province"),
]
ANYTHING = st.recursive(
    st.sampled_from([*WORDS, None, True, 0, 1, 40, -1, 1.5, 10**12, ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3),
    max_leaves=5,
)
PATHS = [
    *(
        [key]
        for key in ("turn", "phase", "wars", "partial", "journal", "readings", "names", "as_of", "excused", "events")
    ),
    *(["countries", who, key] for who in ("FRA", "*") for key in ("faith", "provinces", "at_war", "vp")),
    *(["provinces", which, key] for which in ("Nord", "*") for key in ("owner", "borders")),
    *(["events", which, key] for which in ("V.1", "*") for key in ("since", "victim", "confirmed_by", "status")),
    ["events", "V.3"],
]


@seeded(250)
@given(st.sampled_from(PATHS), ANYTHING | st.fixed_dictionaries({"one_of": ANYTHING}), st.booleans())
def test_any_value_anywhere_gives_a_result_or_a_refusal(path, value, as_step):
    piece = value
    for key in reversed(path):
        piece = {key: piece}
    state = {"game": "eu", "turn": 40, "wars": [], **({} if as_step else piece)}
    steps = [{"do": "set", "fact": ".".join(path), "value": value}] if as_step else []
    try:
        saved = dumped(validator.check(state, [*steps, {"event": "V.1"}]))
    except validator.InputError as refusal:
        assert all(problem.message for problem in refusal.problems)
    else:
        assert opened(saved) == saved


def test_an_eliminated_owner_is_refused_in_a_state_and_in_a_set():
    with pytest.raises(validator.InputError, match="Prussia is eliminated, yet owns"):
        validator.events(example("1688.yaml", countries={"Prussia": {"eliminated": True}}))
    with pytest.raises(validator.InputError, match="Prussia is eliminated, yet owns"):
        validator.check(STATE, [{"do": "set", "fact": "countries.Prussia.eliminated", "value": True}])
