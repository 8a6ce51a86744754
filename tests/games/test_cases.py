import pytest

from tools.mutate.reach import vocabulary_cases
from validator.questions.cases.loading import load_cases
from validator.questions.cases.running import run_case

CASES = [*load_cases(), *vocabulary_cases()]


def case_id(case):
    return f"{case.file.rpartition('cases/')[2].rpartition('games/')[2]}: {case.name}"


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_ruling(case):
    assert run_case(case).failures == ()
