import pytest

from validator.core.spelling import fold, nearly, suggestion


@pytest.mark.parametrize("typed", ["FRANCHE COMTE", "franche_comté", "Franche\u2011Comte\u0301", "Franche\u00a0Comté"])
def test_case_accents_and_separators_are_folded_away(typed):
    assert fold(typed) == fold("Franche-Comté")


def test_a_question_mark_is_not_folded_away():
    assert fold("SPA?") != fold("SPA")


@pytest.mark.parametrize("typed", ["polannd", "polnd", "polend", "polnad"])
def test_a_slip_adds_drops_changes_or_swaps(typed):
    assert nearly(typed, ["holland", "poland", "portugal"]) == ["poland"]


def test_the_closest_choice_comes_first():
    assert nearly("poland", ["holland", "roland", "poland", "spain"], slips=2) == ["poland", "roland", "holland"]


def test_a_suggestion_is_spelt_as_the_choice_is():
    assert suggestion("franche", ["Artois", "Franche-Comté"]) == " Did you mean Franche-Comté?"
    assert suggestion("Milan", ["Artois", "Franche-Comté"]) == ""
