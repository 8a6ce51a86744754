"""The run on shapes keeps the rules that can matter, and drops the others."""

import pytest

from validator.logic.syntax import statements
from validator.solver.demand import ANYTHING, AS_STATED, Demand, Rule, bit


def demand(text, worlds=None):
    rules = [Rule.of(each.skeleton, frozenset({"fact", "first", "second"})) for each in statements(text)]
    found = Demand(rules, worlds or {})
    return found, found.add(["", "goal"])


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("p(a). goal :- p(b).", set()),
        ("p(a). goal :- p(b; a).", {0, 1}),
        ("p(a). p(b). goal :- p(a).", {0, 2}),
        ("p(a). p(b). goal :- not p(a).", {0, 2}),
        ("p(1 + 1). goal :- p(2).", {0, 1}),
        ("p(a, x). p(b, y). q(Y) :- p(a, Y). goal :- q(y).", set()),
        ("p(a). p(b). goal :- #count { X : p(X) } > 1.", {0, 1, 2}),
        ("p(a). :- p(a). unheard :- p(a).", {0, 1}),
        ("step(f(a)). goal :- step(f(b)). goal :- step(g(a)). goal :- step(f(_)).", {0, 3}),
        ("step(f(a)). taken(A) :- step(A). p(X) :- taken(f(X)). goal :- p(b). goal :- p(a).", {0, 1, 2, 4}),
        ("q(a). q(b). 1 { p(X) : q(X) } 1. goal :- p(a).", {0, 1, 2, 3}),
        ("p(a) :- p(b). p(b) :- p(a). goal :- p(a).", set()),
    ],
)
def test_the_rules_that_are_kept(text, kept):
    assert demand(text)[0].kept == kept


def test_a_fact_is_read_only_for_the_names_that_reach_it():
    _, read = demand('wanted("Nord"). goal :- wanted(P), fact(P, _).')
    assert read["fact"] == ((bit('"Nord"'), ANYTHING, ANYTHING),)


def test_a_rule_that_needs_two_empty_facts_never_fires():
    worlds = {"first": bit("first"), "second": bit("second")}
    found, read = demand("p :- first. goal :- p, second. goal :- p, fact.", worlds)
    assert found.kept == {0, 2}
    assert not read["fact"][0][-1] & AS_STATED
