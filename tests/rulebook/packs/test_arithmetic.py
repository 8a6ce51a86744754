"""A pack's arithmetic is right, or refused with its file and line."""

import pytest

import validator
from tests.rulebook.packs.building import pack, play
from tests.support import dumped
from validator.core.errors import RuleError
from validator.packs import rulebook_with
from validator.turns.table import replay

DECLARED = "events: {H.1: {title: Windfall}}"
GAIN = '%% H.1.1\n%% ENG gains.\nadds("H.1.1", treasury("ENG"), {gain}) :- begins("H.1"), treasury("FRA", N){more}.'
BILLION = "N * 1000000"  # of a treasury of 1,000


def treasury_after(tmp_path, gain, more, french):
    folder = pack(tmp_path, GAIN.format(gain=gain, more=more), DECLARED)
    state = {"countries": {"ENG": {"treasury": 0}, "FRA": {"treasury": french}}}
    return dumped(play([folder], state, {"event": "H.1"}))["countries"]["ENG"]["treasury"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("gain", "more", "of_one"),
    [
        ("N * 1000000 * 30 / 1000000 / 30", "", 1),
        ("|0 - N * 1000000 * 3| / 1000000", "", 3),
        ("(-N * 1000000 * -3) / 1000000", "", 3),
        (f"({BILLION} + {BILLION} + {BILLION}) / 1000000", "", 3),
        (f"(0 - {BILLION} - {BILLION} - {BILLION}) / -1000000", "", 3),
        ("7", f", {BILLION} * 3 > 0", 7),
        ("7", f", not {BILLION} * 3 < 0", 7),
        ("Less", f", Much = {BILLION} * 3, Less = Much / 1000000, Less > 0", 3),
        ("7", f", {BILLION} * K > 0 : K = 2..3", 7),
        ("Count", f", Count = #count {{ K : K = 1..3, {BILLION} * K > 0 }}, #count {{ K : K = 7 }} = 1", 3),
        ("Sum / 1000000", ", Sum = #sum { Each, K : K = 1..3, Each = N * 1000000 }", 3),
        ("Most / 1000000", f", Most = #max {{ M * K : K = 1..3, M = {BILLION} }}", 3),
    ],
)
def test_what_fits_is_right_and_what_does_not_is_refused(tmp_path, gain, more, of_one):
    assert treasury_after(tmp_path, gain, more, 1) == of_one
    with pytest.raises(RuleError, match=r"house\.lp:3: a number here can overflow"):
        treasury_after(tmp_path, gain, more, 1000)


def test_the_largest_product_and_a_product_with_zero_stand(tmp_path):
    assert treasury_after(tmp_path, "N * N / 1000000", "", 46340) == 2147
    assert treasury_after(tmp_path, "5 + N * 0", "", 1000000) == 5
    with pytest.raises(RuleError, match="overflow"):
        treasury_after(tmp_path, "N * N / 1000000", "", 46341)


def test_a_product_that_the_rule_does_not_reach_is_no_fault(tmp_path):
    assert treasury_after(tmp_path, f"{BILLION} * 3 / 1000000", ", N < 100", 1000) == 0


def test_a_changed_table_cannot_wrap_the_games_own_sums(tmp_path):
    prices = {'"HRE.cost.1", light_artillery': 1, '"HRE.cost.2", light_cavalry': 2, '"HRE.cost.3", infantry': 2}
    rows = (f"  price({row}, {old}): price({row}, 1000000)\n" for row, old in prices.items())
    rulebook = rulebook_with("hre", [pack(tmp_path, manifest="tables:\n" + "".join(rows))])
    step = {"by": "Spain", "do": "buy", "units": {row.split()[1]: 999 for row in prices}}
    with pytest.raises(RuleError, match=r"purchases\.lp:\d+: a number here can overflow"):
        replay({"game": "hre", "powers": {"Spain": {"crowns": 40000}}}, [step], rulebook=rulebook)


@pytest.mark.slow
def test_the_audit_does_not_search_with_wrapped_numbers(tmp_path):
    folder = pack(tmp_path, GAIN.format(gain=f"{BILLION} * 1000000 / 1000000", more=""), DECLARED)
    with pytest.raises(RuleError, match=r"house\.lp:3: a number here can overflow"):
        validator.audit("eu", rules=folder, event="H.1", jobs=1)
