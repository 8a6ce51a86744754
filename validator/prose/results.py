"""What lint returns."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from validator.prose.codes import Severity


class _Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Finding(_Result):
    code: str
    severity: Severity
    line: int
    message: str
    suggestion: str | None = Field(description="The likely mend.")
    excerpt: str
    highlight: tuple[int, int] = Field(description="Start and end of the fault within the excerpt.")
    clause: str | None
    other_lines: tuple[int, ...] = Field(description="Further places of the same thing, or its counterpart.")
    id: str = Field(description="What a waiver file lists. Edits to other clauses do not change it.")


class LintResult(_Result):
    findings: tuple[Finding, ...]
    waived: tuple[Finding, ...]
    unused_waivers: tuple[str, ...]
    file: str
    period: str | None
    period_source: Literal["given", "heading", "inferred"] | None
    compared_with: str | None = Field(description="The game whose encoding was made from this text.")
    clauses: tuple[str, ...]

    @property
    def clean(self) -> bool:
        """No errors and no warnings."""
        return all(finding.severity == "note" for finding in self.findings)


class Quotation(_Result):
    """A clause in the user's own copy of the rules."""

    text: str
    line: int
    reworded: bool = Field(description="The ruling follows an older wording.")
