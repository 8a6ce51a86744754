"""The whole answer to "why not?"."""

from __future__ import annotations

from collections.abc import Sequence

from validator.core.explanations import Why
from validator.core.results import StepResult
from validator.questions.why.case import Case
from validator.questions.why.chain import chain
from validator.questions.why.facts import other_facts
from validator.questions.why.freed import FreedFacts
from validator.questions.why.steps import MissingSteps, earlier_place
from validator.questions.why.values import other_values
from validator.state.position import Position
from validator.state.steps import Step


def explain_last(played: Sequence[tuple[Position, Step]], results: Sequence[StepResult]) -> Why:
    case = Case(played, results)
    freed = FreedFacts(case)
    # The chain comes first: the search for other facts narrows the program as it goes.
    links = chain(case, freed)
    suggestions = [*other_values(case), *earlier_place(case), *MissingSteps(case).suggestions()]
    return Why(chain=links, suggestions=(*suggestions, *other_facts(case, freed)))
