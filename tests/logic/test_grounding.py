"""The questions that take several solves, or many answer sets of one."""

import pytest

from validator.logic.grounding import Grounding
from validator.logic.terms import Fn, fn


def choices(constraints, count=40):
    grounding = Grounding(f"{{ p(0..{count - 1}) }}. {constraints}")
    return grounding, [grounding.literal(fn("p", at)) for at in range(count)]


@pytest.mark.parametrize("count", [4, 40])
def test_the_first_assumptions_are_spared_first(count):
    grounding, p = choices(f":- p(0), p(2). :- p(1), p({count - 1}).", count)
    assert sorted(grounding.needed([], [[each] for each in p])) == [[p[1]], [p[-1]]]


def test_what_is_possible_is_found_in_one_search():
    grounding, p = choices(":- p(X), X > 2. :- #count { X : p(X) } != 1.")
    assert grounding.possible([-p[1]], p) == {p[0], p[2]}


def test_examples_differ_in_what_is_asked_for():
    grounding, p = choices(":- p(0), p(1).")
    assert sorted(map(sorted, grounding.examples([], p[:2], 10))) == [[], [p[0]], [p[1]]]
    assert len(grounding.examples([], p, 10)) == 10


def test_scattered_answer_sets_have_the_same_consequences():
    grounding, _ = choices(":- p(X), X > 0. q. #show p/1. #show q/0.")
    with grounding.scattering():
        assert grounding.consequences("brave", []) == {fn("p", 0), Fn("q")}
        assert grounding.consequences("cautious", []) == {Fn("q")}
