"""Why a step is illegal, and the smallest changes that would make it legal. Importing this loads no solver."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from validator.why.models import Change, Link, Premise, Suggestion, Why

if TYPE_CHECKING:
    from validator.results import StepResult
    from validator.state.position import Position
    from validator.state.steps import Step

__all__ = ["Change", "Link", "Premise", "Suggestion", "Why", "explain"]


def explain(played: Sequence[tuple[Position, Step]], results: Sequence[StepResult]) -> Why:
    """Explain the last of these steps, each of which comes with the position before it and its result."""
    from validator.why.explaining import explain_last

    return explain_last(played, results)
