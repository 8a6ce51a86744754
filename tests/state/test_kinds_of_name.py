import pytest

import validator
from validator.core.errors import InputError


@pytest.mark.parametrize(
    ("name", "message"), [("madras", "is among the state's `colonies`"), ("Ohio", "is the name of an area")]
)
def test_a_name_of_another_kind_is_not_called_unknown(name, message):
    state = {"game": "eu", "colonies": [{"province": "Madras", "owner": "ENG"}]}
    with pytest.raises(InputError, match=f"{message}, and a province is needed here"):
        validator.check(state, [{"by": "ENG", "do": "collect_income", "province": name}])
