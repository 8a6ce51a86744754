"""A referee who is resumed answers as one who has played the whole log."""

import pytest

from tests.support import example
from validator.core.errors import InputError
from validator.turns.table import replay, resume

STATE = example("campaign/start.yaml")
STEPS = example("campaign/log.yaml")["steps"][:10]


def test_a_log_that_is_played_step_by_step_gives_the_result_of_the_whole():
    referee = replay(STATE, None)
    for step in STEPS:
        referee = resume(referee, {"steps": [step]})
    assert referee.result() == replay(STATE, {"steps": STEPS}).result()


def test_the_earlier_referee_stays_as_it_was():
    earlier = replay(example("1688.yaml"), None)
    before = earlier.result()
    annexation = {"steps": [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Luxemburg"}]}
    first = resume(earlier, annexation).result()
    with pytest.raises(InputError):
        resume(earlier, {"steps": [{"event": "V.3"}, {"do": "no_such_thing"}]})
    assert first.assumed or first.readings
    assert earlier.result() == before
    assert resume(earlier, annexation).result() == first
