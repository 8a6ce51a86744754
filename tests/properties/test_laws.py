"""Laws of every game, tried on the ruling cases' own steps, so that a new verb or fact is covered with its case."""

from functools import cache
from random import Random

import pytest

from validator.core.errors import InputError
from validator.logic.terms import ANY, TRUE, Fn
from validator.questions.cases.loading import load_cases
from validator.questions.options import list_options
from validator.referee.referee import Referee
from validator.rulebook.rulebook import games, load_rulebook
from validator.solver.selection import Topic
from validator.state.cells import Unknown
from validator.state.lookup import value_at
from validator.state.paths import path_of
from validator.state.position import UNPLAYED
from validator.turns.table import open_state, step_from

SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 20))]


def law(test):
    return pytest.mark.parametrize("game", games())(pytest.mark.parametrize("seed", SEEDS)(test))


@cache
def cases_by_verb(game):
    """For each verb, the cases that have it, each with the step's place."""
    found = {}
    for case in load_cases():
        if case.state.get("game") == game and case.end.refused is None and not case.loads:
            for at, step in enumerate(case.steps):
                found.setdefault(step.get("do", "event"), []).append((case, at))
    return found


def draw(game, random):
    """A position as it would be typed in, and a step to take there."""
    verbs = sorted(cases_by_verb(game).keys() & load_rulebook(game).actions.keys() - {"set", "note", "settle"})
    case, at = random.choice(cases_by_verb(game)[random.choice(verbs)])
    referee = open_state(case.state)
    referee.topic = Topic()
    for step in case.steps[:at]:
        referee.play(step_from(referee, step))
    return open_state(referee.result().state).position, case.steps[at]


def play(position, step, *, doubting=False):
    referee = Referee(position)
    referee.topic = referee.topic if doubting else Topic()
    return referee, referee.play(step_from(referee, step))


def left_out_markers(position, step, random):
    """Some markers that the position leaves out, each with a key of names in sight and another value."""
    rulebook = position.rulebook
    words = {word for value in step.values() for word in (value if isinstance(value, list | dict) else [value])
             if isinstance(word, str)}  # fmt: skip
    in_play = [key[0] for key, cell in position.stored("status").items() if isinstance(key[0], str)]

    def values(kind):
        if kind.kind == "name":
            return sorted(words.intersection(position.names.all(kind.name)))
        return {"event": in_play, "turn": [position.now], "number": [max(1, kind.low)]}.get(kind.kind, kind.values)

    for fact in rulebook.facts.values():
        if not fact.is_marker or (fact.event and position.value("status", fact.event) == UNPLAYED):
            continue
        rows = [key for key, cell in position.stored(fact.row.name).items() if cell == TRUE] if fact.row else [()]
        others = [value for value in values(fact.type) if value != fact.default]
        pools = [values(each.type) for each in fact.keys[len(fact.row.keys) if fact.row else 0 :]]
        if rows and others and all(pools):
            key = (*random.choice(rows), *map(random.choice, pools))
            left_out = key not in position.stored(fact.name) and position.covering(fact, key) is None
            if left_out and (fact.name != "marked_off" or position.value("status", *key) == Fn("finished")):
                yield fact, key, random.choice(others)


def answer(result):
    changes = {(each.clause, each.fact, each.message) for each in result.effects if each.fact and each.certain}
    return result.verdict, result.outcome, result.total, changes


@law
def test_a_left_out_marker_changes_the_answer_only_if_it_was_assumed(game, seed):
    random = Random(seed)
    position, step = draw(game, random)
    referee, result = play(position, step, doubting=True)
    silent = [m for m in left_out_markers(position, step, random) if path_of(*m[:2], position) not in referee.caveats]
    for fact, key, value in random.sample(silent, min(len(silent), 5)):
        changed = position.copy()
        changed.put(fact, key, value)
        try:
            other = play(changed, step)[1]
        except InputError:  # the marker makes the position impossible
            continue
        assert answer(other) == answer(result), (result.text, path_of(fact, key, position), value)


def with_a_fact_forgotten(position, random):
    known = [
        (fact, key)
        for fact in position.rulebook.facts.values()
        for key in position.stored(fact.name)
        if fact.is_on_the_board and fact.shape == "value" and ANY not in key and fact.type.kind != "data"
    ]
    position = position.copy()
    for fact, key in random.sample(known, min(len(known), random.randint(0, 2))):
        position.put(fact, key, Unknown())
    return position


@law
def test_an_option_has_the_verdict_that_check_gives_it(game, seed):
    random = Random(seed)
    position = with_a_fact_forgotten(draw(game, random)[0], random)
    options = list_options(Referee(position)).options
    for option in random.sample(options, min(len(options), 4)):
        result = play(position, option.step)[1]
        assert option.verdict == result.verdict, option.text
        assert bool(option.missing) == bool(result.missing), option.text


@law
def test_what_an_override_reports_is_what_the_state_keeps(game, seed):
    random = Random(seed)
    position, step = draw(game, random)
    action = position.rulebook.actions[step.get("do", "event")]
    if (claim := action.slots.get("outcome")) and action.verb != "event":
        step = {**step, "outcome": random.choice(sorted(claim.type.words.values()))}
    position = position.copy()
    position.store("phase", (), Fn(random.choice(position.rulebook.phases[1:-1])))
    referee, result = play(position, {**step, "override": "Agreed"})
    if result.verdict != "legal":
        assert "kernel.override" in result.clauses, result.text
        return
    if claim and "outcome" in step and step["outcome"] != "offered":
        assert result.outcome == step_from(referee, step).values["outcome"].name, result.text
        assert not any("follow the die" in message for message in referee.caveats.warnings)
    for path, effect in {each.fact: each for each in result.effects if each.fact}.items():
        told = effect.arguments.get("value", effect.arguments.get("total"))
        fact = position.rulebook.facts[[*effect.reasons()][1][0]]
        if effect.certain and told is not None and fact.shape == "value":
            assert value_at(referee.position, path) == told, (result.text, path)
