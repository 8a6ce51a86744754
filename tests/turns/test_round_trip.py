"""Every step prints as a line that reads back as the same step, and no line does worse than an InputError."""

from contextlib import suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from validator.core.errors import InputError
from validator.files.documents import Document
from validator.rulebook.rulebook import games, load_rulebook
from validator.state.order_printing import order_text
from validator.state.steps import StepReader, write_step
from validator.turns.orders.reading import read_order
from validator.turns.playing import open_turn
from validator.turns.sources import Orders
from validator.turns.table import open_state

AWKWARD = [
    *("Trinidad and Tobago", "Trinidad", "Tobago", 'The "Rock"', "a, b", "on", "using V.3", "St. John's", "# 1"),
    *("Isle of Man", "x: y", "> quoted", "1. Mark", "Åland!", "back\\slash", "nothing", "東京", "{a}", "level", "7"),
]
SEEDED = {"derandomize": True, "deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
TEXT = st.one_of(
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1, max_size=12),
    st.sampled_from([*AWKWARD, "a, until 4", "truce, override x", "none", "Dutch truce.", "a to b"]),
).filter(str.strip)
DATA = st.recursive(
    st.booleans() | st.integers(-99, 99) | TEXT | st.sampled_from(["yes", "true", "12"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(AWKWARD), inner, max_size=2),
    max_leaves=3,
)


@cache
def position_of(game):
    position = open_state({"game": game}).position
    for type_name in position.rulebook.vocabularies:
        for name in AWKWARD:
            position.names.learn(type_name, name)
    return position


def values_of(value_type, position):
    match value_type.kind:
        case "name":
            return st.sampled_from(position.names.all(value_type.name))
        case "word":
            return st.sampled_from(list(value_type.words.values()))
        case "number":
            return st.integers(value_type.low, value_type.high)
        case "event":
            return st.sampled_from(list(position.rulebook.events))
    turns = st.integers(1, 99) | st.just({"turns_from_now": 2})
    return {"flag": st.booleans(), "turn": turns, "text": TEXT, "data": DATA}[value_type.kind]


def slot_values(slot, position):
    one = values_of(slot.type, position)
    if slot.keys:
        return st.dictionaries(values_of(slot.keys, position), one, max_size=3)
    sizes = {"min_size": slot.length or 0, "max_size": slot.length or 3}
    return one if slot.shape == "one" else st.lists(one, unique=slot.shape == "set", **sizes)


@cache
def steps_of(action, position):
    required = {n: slot_values(s, position) for n, s in action.slots.items() if not s.optional and not s.die}
    optional = {n: slot_values(s, position) for n, s in action.slots.items() if n not in required}
    common = {"override": TEXT, "note": TEXT, "clause": st.sampled_from(list(position.rulebook.clauses))}
    return st.fixed_dictionaries({"do": st.just(action.verb), **required}, optional=common | optional)


def written(raw, position):
    reader = StepReader(Document(raw, "step"), position)
    step = reader.step(raw, (), dice_left_out=True)
    assert step, reader.problems
    return write_step(step, position)


@pytest.mark.parametrize("game", games())
@settings(max_examples=6, phases=[Phase.generate], **SEEDED)
@given(data=st.data())
def test_every_action_reads_back(game, data):
    position = position_of(game)
    for action in load_rulebook(game).actions.values():
        step = written(data.draw(steps_of(action, position)), position)
        line = order_text(action, step)
        assert len(line.splitlines()) == 1
        assert written(read_order(line, position), position) == step, line


WORDS = ["France", "annexes", "declares war on", "Event", "3:V", "set", "to", "note", "and", "end turn", "using", "5"]
MARKS = [*',:."[]{}#>\n\\?', "none", "override", "cede", "war between", "their enemies", "{a: [1]}", "[[1]]", "9" * 200]


@pytest.mark.slow
@settings(max_examples=300, phases=[Phase.generate], **SEEDED)
@given(st.lists(st.sampled_from(WORDS + MARKS) | st.text(max_size=3), max_size=9), st.sampled_from([None, "note"]))
def test_any_text_gives_steps_or_an_input_error(pieces, rest):
    with suppress(InputError):
        steps = open_turn(Orders(" ".join(pieces)), position_of("eu"), rest=rest)
        assert all(raw["do"] in load_rulebook("eu").actions for _, raw, _ in steps)
