"""No legal step leaves a board that cannot be."""

from copy import deepcopy

import pytest

from tests.properties.samples import drawn, fronts, owners, verbs
from tests.support import dumped
from validator.turns.table import replay

VERBS = [(game, verb) for game in ("eu", "hre") for verb in verbs(game)]


def with_armies(state):
    """On every front, each side occupies one province of the other and besieges a second."""
    state = deepcopy(state)
    countries = state.get("countries", {})
    for front in sorted(map(sorted, fronts(state) or ())):
        for owner, enemy in (front, front[::-1]):
            # A whole list of provinces is left as the case has it.
            for marker in () if "provinces" in countries.get(owner, {}) else ("occupier", "besieger"):
                place = f"{marker} {enemy} in {owner}"
                state.setdefault("provinces", {})[place] = {"owner": owner, marker: enemy}
    return state


def stale_in_europe(state):
    wars, owner = fronts(state), owners(state)
    if wars is None:
        return set()
    gone = {name for name, facts in state.get("countries", {}).items() if facts.get("eliminated") is True}
    stale = {front for front in wars if front & gone}
    for name, facts in state.get("provinces", {}).items():
        for marker, foes in (("occupier", [owner.get(name)]), ("besieger", [owner.get(name), facts.get("occupier")])):
            army = facts.get(marker, "none")
            known = name in owner and isinstance(army, str) and army not in ("none", "unknown")
            if known and not any(frozenset((army, foe)) in wars for foe in foes if isinstance(foe, str)):
                stale.add((name, marker))
    return stale


def stale_in_the_empire(state):
    return {
        name
        for name, facts in state.get("provinces", {}).items()
        if facts.get("besieged") is True
        and isinstance(facts.get("stacks"), list)
        and f"provinces.{name}.stacks" not in state.get("partial", ())
        and not any(stack.get("besieger") for stack in facts["stacks"])
    }


def flaws(state):
    """What the game's own invariants say of a state as it opens, and what a look at it shows."""
    opened = replay(state, []).result()
    look = stale_in_europe if state["game"] == "eu" else stale_in_the_empire
    return {warning.message for warning in opened.warnings if warning.clause} | look(dumped(opened))


def leaves_no_new_flaw(game, verb, count):
    for state, steps in drawn(game, verb, count):
        start = with_armies(dumped(replay(state, []).result()))
        after = dumped(replay(start, steps).result())
        if found := flaws(after):
            assert found <= flaws(start), steps


@pytest.mark.parametrize(("game", "verb"), [("eu", "make_peace"), ("eu", "accept_peace"), ("eu", "annex")])
def test_a_step_that_ends_wars_leaves_a_possible_board(game, verb):
    leaves_no_new_flaw(game, verb, 2)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "verb"), VERBS)
def test_every_verb_leaves_a_possible_board(game, verb):
    leaves_no_new_flaw(game, verb, 2)


def test_the_look_and_the_invariants_both_see_a_stale_occupation():
    state = {"game": "eu", "wars": [], "provinces": {"Artois": {"owner": "SPA", "occupier": "FRA"}}}
    found = flaws(state)
    assert ("Artois", "occupier") in found
    assert len(found) == 2
