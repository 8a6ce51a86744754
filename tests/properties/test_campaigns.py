"""What must hold at every step of any campaign."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import validator
from tests.properties.campaigns import END, moves, position, with_a_fact_hidden
from tests.support import dumped, seeded, verdicts

OPEN_TO_ALL = ("base.", "kernel.")


def covers(option, step):
    """Whether an option's concrete step, with the freedom that it declares, includes this step."""
    choices = {choice.slot: choice for choice in option.choices}
    for slot, listed in option.step.items():
        value, choice = step.get(slot), choices.get(slot)
        if choice is None:
            same = sorted(value) == sorted(listed) if isinstance(value, list) else value == listed
        elif choice.range:
            same = choice.range[0] <= value <= choice.range[1]
        elif choice.limits or isinstance(value, dict):
            same = True
        else:
            same = set(value if isinstance(value, list) else [value]) <= {*choice.pool, *choice.perhaps}
        if not same:
            return False
    return True


def play(seed, length):
    random = Random(seed)
    start = position(random)
    steps, results = [], []
    for state, options, step, result in moves(random, start, length):
        legal = [each for each in options if each.verdict == "legal"]
        for option in random.sample(legal, min(len(legal), 2)):
            assert validator.check(state, [option.step]).verdict == "legal", option.text
        (judged,) = result.steps
        granted = any(not clause.startswith(OPEN_TO_ALL) for clause in judged.clauses)
        if judged.verdict == "legal" and granted and "do" in step:
            assert any(covers(option, judged.step) for option in options), judged.text
        if judged.verdict == "illegal":
            assert dumped(result) == state, judged.text
        if not legal:
            assert validator.check(state, [END]).verdict == "legal" or any(each.mandatory for each in options)
        steps.append(step)
        results.append(result)

    # The campaign above was saved and opened again after every step.
    whole = validator.check(start, steps)
    assert verdicts(whole) == [result.verdict for result in results]
    assert dumped(whole) == dumped(results[-1])

    guessed = validator.check(with_a_fact_hidden(random, start), steps)
    for known, guess in zip(whole.steps, guessed.steps, strict=True):
        if (known.verdict, guess.verdict) == ("illegal", "legal"):
            # Only a duty that has become a referral may do that, and from there on the two games differ.
            assert {each.clause for each in guessed.referrals} & set(known.clauses), known.text
            break
        assert known.verdict == "undecided" or guess.verdict in (known.verdict, "undecided"), known.text


@pytest.mark.slow
@seeded(2)
@given(st.integers(0, 10**6))
def test_short_campaigns(seed):
    play(seed, 18)


@pytest.mark.slow
@seeded(8)
@given(st.integers(10**6, 10**7))
def test_long_campaigns(seed):
    play(seed, 35)
