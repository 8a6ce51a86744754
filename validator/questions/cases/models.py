"""The form of a file of ruling cases, and of the result of running them."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from validator.core.models import Frozen
from validator.core.results import Verdict

Ids = Annotated[list[str], BeforeValidator(lambda raw: [raw] if isinstance(raw, str | int) else raw)]
# An id alone, or a mapping of ids to some of their arguments.
Expected = str | dict[str, dict[str, Any]]
Reasons = Annotated[list[Expected], BeforeValidator(lambda raw: raw if isinstance(raw, list) else [raw])]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, frozen=True, defer_build=True)


class StepExpectation(Strict):
    verdict: Verdict = "legal"
    clause: Ids = []
    outcome: str | None = None
    total: int | None = None
    fires: Ids = []
    misses: Ids = []
    refers: Ids | None = None
    ended: Ids | None = None
    missing: Ids | None = None
    reasons: Reasons = []
    not_reasons: Reasons = []
    says: Ids = []
    never_says: Ids = []


class OptionsExpectation(Strict):
    by: str | None = None
    do: str | None = None
    legal: Ids
    undecided: Ids = []
    mandatory: bool | None = None
    choices: dict[str, dict[str, dict[str, Any]]] = {}


class OddsExpectation(Strict):
    step: dict[str, Any]
    outcomes: dict[str, str | int] | None = None
    rounds: list[str | int] | None = None


class EndExpectation(Strict):
    state: dict[str, Any] = {}
    in_force: dict[str, Reasons] = {}
    not_in_force: Ids = []
    pending: Ids | None = None
    at_stake: dict[str, Ids] | None = None
    readings: Ids = []
    not_readings: Ids = []
    assumed: Ids = []
    not_assumed: Ids = []
    warnings: Ids | None = None
    refused: str | None = None
    options: OptionsExpectation | None = None
    odds: OddsExpectation | None = None


class Case(Strict):
    name: str
    loads: Ids = []
    state: dict[str, Any] = {}
    steps: list[Any] = []
    expect: EndExpectation = EndExpectation()


class CaseFile(Strict):
    state: dict[str, Any] = {}
    cases: list[Case]


class CaseResult(Frozen):
    file: str
    name: str
    failures: tuple[str, ...]
    fires: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    refuses: tuple[str, ...] = ()
    line: int | None = None


class Coverage(Frozen):
    """Of a game's enforced clauses, or those of its packs: how many fire in a passing case, and have a near miss."""

    game: str
    enforced: int
    fired: int
    missed: int
    never_fired: tuple[str, ...]
    never_missed: tuple[str, ...]


class CasesResult(Frozen):
    passed: int
    failed: int
    cases: tuple[CaseResult, ...]
    coverage: tuple[Coverage, ...]
