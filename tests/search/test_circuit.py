from itertools import product
from random import Random

import pytest

from validator.logic.formula import ALWAYS
from validator.search.circuit import Circuit, Reducer

STEPS, ATOMS_OF_A_STEP = 5, 6


def holds(circuit, literal, true):
    atom = abs(literal)
    value = atom == ALWAYS or atom in true
    value |= any(all(holds(circuit, each, true) for each in body) for body in circuit.bodies.get(atom, ()))
    for bound, weighed in circuit.sums.get(atom, ()):
        value |= sum(weight for each, weight in weighed if holds(circuit, each, true)) >= bound
    return value == (literal > 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_sum_that_is_split_by_step_says_what_it_said(seed):
    random, source, target = Random(seed), Circuit(), Circuit()
    inputs = {source.atom(): target.atom() for _ in range(STEPS * ATOMS_OF_A_STEP)}
    steps = [list(inputs)[at::STEPS] for at in range(STEPS)]
    weighed = [(random.choice((atom, -atom)), random.randint(1, 9)) for atom in inputs]
    idle = sum(weight for literal, weight in weighed if literal < 0)
    reducer = Reducer(source, target, inputs, {inputs[a]: 1 << at for at, own in enumerate(steps) for a in own})
    for bound in (idle - 40, idle - 7, idle, idle + 1, idle + 8, idle + 60):
        whole = source.atom()
        source.sums[whole] = [(bound, weighed)]
        reduced = reducer.literal(whole)
        for own, values in product(steps, product((False, True), repeat=ATOMS_OF_A_STEP)):
            true = {atom for atom, value in zip(own, values, strict=True) if value}
            assert holds(target, reduced, set(map(inputs.get, true))) == holds(source, whole, true)
    assert all(len(part) <= ATOMS_OF_A_STEP for sums in target.sums.values() for _, part in sums)
