"""The whole answer to "why not?"."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from validator.core.effort import Budget, tracked
from validator.core.explanations import Suggestion, Why
from validator.core.results import StepResult
from validator.questions.why.case import Case
from validator.questions.why.chain import chain
from validator.questions.why.facts import other_facts
from validator.questions.why.freed import FreedFacts
from validator.questions.why.steps import earlier_place, missing_steps
from validator.questions.why.values import other_values
from validator.state.position import Position
from validator.state.steps import Step

SECONDS_A_SEARCH = 5  # for each kind of remedy


def explain_last(played: Sequence[tuple[Position, Step]], results: Sequence[StepResult]) -> Why:
    case = Case(played, results)
    freed = FreedFacts(case)
    # The chain comes first: the search for other facts narrows the program as it goes.
    links = chain(case, freed)
    searches = (other_values, earlier_place, missing_steps, partial(other_facts, freed=freed))
    suggestions: list[Suggestion] = []
    complete = True
    for search in tracked(f"Explaining step {len(played)}", searches):
        case.budget = Budget(SECONDS_A_SEARCH)
        suggestions += search(case)
        complete &= not case.budget.ran_out
    return Why(chain=links, suggestions=tuple(suggestions), complete=complete)
