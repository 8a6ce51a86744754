"""The whole answer to "why not?"."""

from __future__ import annotations

from collections.abc import Sequence

from validator.results import StepResult
from validator.state.position import Position
from validator.state.steps import Step
from validator.why.case import Case
from validator.why.chain import chain
from validator.why.facts import other_facts
from validator.why.freed import FreedFacts
from validator.why.models import Why
from validator.why.steps import MissingSteps, earlier_place
from validator.why.values import other_values


def explain_last(played: Sequence[tuple[Position, Step]], results: Sequence[StepResult]) -> Why:
    case = Case(played, results)
    freed = FreedFacts(case)
    # The chain comes first: the search for other facts narrows the program as it goes.
    links = chain(case, freed)
    suggestions = [*other_values(case), *earlier_place(case), *MissingSteps(case).suggestions()]
    return Why(chain=links, suggestions=(*suggestions, *other_facts(case, freed)))
