"""A formula's models are the answer sets of its rules, with sums and loops."""

from itertools import product
from random import Random

import clingo
import pytest

from validator.logic.formula import ALWAYS, Formula, Template

INPUTS, DERIVED = range(2, 5), range(5, 11)
ATOMS = [*INPUTS, *DERIVED]


def random_rules(random):
    def literals(most):
        return [each if random.random() < 0.8 else -each for each in random.sample(ATOMS, random.randint(1, most))]

    bodies = {atom: [literals(2) for _ in range(random.randint(0, 2))] for atom in DERIVED}
    sums = {
        atom: [(random.randint(0, 9), [(each, random.randint(1, 4)) for each in literals(5)])]
        for atom in random.sample(DERIVED, 2)
    }
    return {**bodies, 0: [literals(4)]}, sums


def answer_sets(bodies, sums):
    control = clingo.Control(["0"])
    with control.backend() as backend:
        backend.add_rule(list(INPUTS), choice=True)
        for head, own in bodies.items():
            for body in own:
                backend.add_rule([head] if head else [], body)
        for head, ((bound, weighed),) in sums.items():
            backend.add_weight_rule([head], bound, weighed)
    with control.solve(yield_=True) as models:
        return {frozenset(filter(model.is_true, ATOMS)) for model in models}


@pytest.mark.parametrize("seed", range(0, 200, 50))
def test_the_models_are_those_that_clingo_finds(seed):
    for bodies, sums in (random_rules(Random(seed + more)) for more in range(50)):
        formula = Formula()
        ours = {atom: formula.new() for atom in ATOMS} | {ALWAYS: ALWAYS}
        formula.copy(Template(max(ATOMS), [0, *DERIVED], bodies, sums), ours | {-a: -x for a, x in ours.items()})
        found = set()
        while (answer := formula.solve([])).found:
            found.add(frozenset(atom for atom in ATOMS if answer.holds(ours[atom])))
            formula.add([-ours[atom] if answer.holds(ours[atom]) else ours[atom] for atom in ATOMS])
        assert found == answer_sets(bodies, sums), (bodies, sums)


def test_a_solve_that_runs_out_of_its_budget_says_neither_yes_nor_no():
    formula = Formula()
    seated = {place: formula.new() for place in product(range(7), range(6))}
    for pigeon in range(7):
        formula.add([seated[pigeon, hole] for hole in range(6)])
    for hole in range(6):
        formula.at_most_one(seated[pigeon, hole] for pigeon in range(7))
    answer = formula.solve([], budget=5)
    assert (answer.found, answer.refuted) == (False, False)
    assert formula.solve([]).refuted
