"""The cases that stand in the example's own file."""

import pytest

import validator
from tests.support import EXAMPLES


@pytest.mark.slow
def test_they_pass_and_cover_every_clause():
    result = validator.test(EXAMPLES / "games/morris")
    [coverage] = result.coverage
    assert (result.failed, coverage.enforced, coverage.never_fired, coverage.never_missed) == (0, 10, (), ())
