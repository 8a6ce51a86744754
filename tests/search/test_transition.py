import pytest

from validator.logic.terms import Fn, fn
from validator.rulebook.rulebook import load_rulebook
from validator.search.scenes import scene_of
from validator.search.transition import LEGAL, GroundStep, Transition
from validator.search.unrolling import Unrolling
from validator.search.world import World


@pytest.fixture(scope="module")
def devolution():
    rulebook = load_rulebook("eu")
    shown = 'began :- begins("V.1"). #show began/0.'
    return GroundStep(World(rulebook, scene_of(rulebook, ["V.1"])), {}, (), shown)


def is_legal(transition, *steps):
    runs = Unrolling(transition).grown_to(len(steps))
    taken = [runs.frames[at].literals[transition.choices[fn("step", each)]] for at, each in enumerate(steps)]
    legal = [runs.at(at, LEGAL) for at in range(len(steps))]
    return runs.solve([runs.from_start, runs.at(0, Fn("began")), *taken, *legal]).found


def test_a_run_passes_a_hook_by_only_if_it_would_do_nothing(devolution):
    """As diplomacy ends, V.1 is over if France has not used its CB, and goes on if it has."""
    transition = Transition(devolution, [Fn("began")])
    rolled, declared, ended = fn("event", "V.1"), fn("declare_war", "FRA", "V.1"), Fn("end_turn")
    assert is_legal(transition, rolled, declared, ended)
    assert not is_legal(transition, rolled, ended)
    assert is_legal(transition, rolled, fn("leaving", Fn("diplomacy")), ended)


def test_absent_names_take_no_part(devolution):
    whole = Transition(devolution, [Fn("began")])
    light = Transition(devolution, whole.wanted, absent=frozenset(["RUS", "TUR"]), cells=whole.before)
    assert light.weight < whole.weight
    assert light.before.keys() == whole.before.keys()
    assert fn("step", fn("make_peace", "TUR")) in whole.choices.keys() - light.choices.keys()
    assert is_legal(light, fn("event", "V.1"), fn("declare_war", "FRA", "V.1"))
