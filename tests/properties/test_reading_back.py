"""Whatever is saved reads back. Facts and steps are drawn from the declarations, with values at their limits."""

from random import Random

import pytest

import validator
from tests.support import dumped
from validator.files.documents import load_document, parse_document
from validator.files.writing import dump_yaml
from validator.rulebook.rulebook import games, load_rulebook
from validator.state.position import Position
from validator.state.reading import read_state
from validator.state.values import LAST_TURN, MAX_NAME_LENGTH, write_value
from validator.state.writing import write_state

pytestmark = pytest.mark.slow

ODD_NAMES = ["N" * MAX_NAME_LENGTH, "St. Gall: on", "1e3", "Trinidad and Tobago"]
SEEDS = 4


def extreme(random, value_type, rulebook):
    match value_type.kind:
        case "number":
            return random.choice([value_type.low, value_type.high])
        case "turn":
            return random.choice([1, {"turns_from_now": 0}, {"turns_from_now": -LAST_TURN}])
        case "name":
            return random.choice([*sorted(rulebook.vocabularies[value_type.name].names)[:6], *ODD_NAMES])
        case "event":
            return random.choice(list(rulebook.events))
        case "text" | "data":
            return random.choice(["no", "1.000", "a: b\n  # c", "\u201cd\u201d"])
    return write_value(random.choice(value_type.values), value_type, Position(rulebook))


def reopened(state, rulebook):
    position, _ = read_state(parse_document(dump_yaml(state), "saved"), rulebook)
    return write_state(position)


def board(random, rulebook, turn):
    """A state in which every number that the game's first names have is at one of its ends."""
    state = {"game": rulebook.game, "turn": turn}
    for fact in rulebook.facts.values():
        if fact.type.kind == "number" and fact.attached and fact.shape == "value" and len(fact.path) == 3:
            vocabulary = rulebook.vocabularies.get(fact.keys[0].type.name)
            for name in sorted(vocabulary.names) if vocabulary and not fact.row else ():
                entry = state.setdefault(fact.path[0], {}).setdefault(name, {})
                entry[fact.path[2]] = extreme(random, fact.type, rulebook)
    return state


def under_way(action, rulebook):
    """The record in which the event that grants this action is running."""
    own = [each for each in rulebook.events.values() if any(c.startswith(f"{each.id}.") for c in action.clauses)]
    return {event.id: parse_document(event.example, "example").data for event in own[:1] if event.example}


def step(random, action, rulebook):
    slots = {}
    for slot in action.slots.values():
        values = [extreme(random, slot.type, rulebook) for _ in range(slot.length or 1)]
        if not slot.optional or random.random() < 0.3:
            one = {extreme(random, slot.keys, rulebook): values[0]} if slot.keys else values[0]
            slots[slot.name] = values if slot.shape in ("set", "sequence") else one
    return {"do": action.verb, **slots, "override": "to the limit"}


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", games())
def test_no_step_leads_beyond_what_a_state_may_hold(game, seed):
    """The seeds share the verbs out. An override lets each take its effects."""
    random, rulebook = Random(seed), load_rulebook(game)
    start = board(random, rulebook, [LAST_TURN, LAST_TURN - 1, 40, None][seed])
    actions = [*list(rulebook.actions.values())[seed::SEEDS], *[rulebook.actions["event"]] * 3]
    taken = 0
    for action in [*actions, rulebook.actions["end_turn"]]:
        steps = [step(random, action, rulebook)]
        try:
            saved = dumped(validator.check({**start, "events": under_way(action, rulebook)}, steps))
        except validator.InputError:
            continue
        assert reopened(saved, rulebook) == saved, steps
        taken += 1
    assert taken > len(actions) / 3


@pytest.mark.parametrize("game", games())
def test_every_fact_reads_back_at_its_limits(game):
    random, rulebook = Random(0), load_rulebook(game)
    for fact in rulebook.facts.values():
        if fact.row or fact.shape == "table" or fact.name == "phase":
            continue
        keys = [extreme(random, each.type, rulebook) for each in fact.keys]
        value = extreme(random, fact.type, rulebook)
        value = {"set": keys[-1:], "map": {str(keys[-1:] and keys[-1]): value}}.get(fact.shape, value)
        for part in reversed(fact.path):
            value = {part if isinstance(part, str) else keys[part]: value}
        saved = write_state(read_state(load_document({"game": game, **value}), rulebook)[0])
        assert reopened(saved, rulebook) == saved, fact.name
