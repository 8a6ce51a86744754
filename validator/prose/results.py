"""What lint returns."""

from __future__ import annotations

from typing import Literal

from pydantic import Field

from validator.core.models import Frozen
from validator.prose.codes import Severity

ChangeKind = Literal["added", "removed", "reworded", "renumbered"]


class Finding(Frozen):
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
    page: int | None = Field(default=None, description="In a PDF.")


class Coverage(Frozen):
    lines: int = Field(description="The text's lines that are not blank.")
    read: int = Field(description="Those whose place in its structure was understood.")


class Change(Frozen):
    """What became of a clause or heading between two drafts."""

    kind: ChangeKind
    clause: str | None
    line: int | None
    old_clause: str | None
    old_line: int | None
    message: str


class LintResult(Frozen):
    findings: tuple[Finding, ...]
    waived: tuple[Finding, ...]
    unused_waivers: tuple[str, ...]
    file: str
    period: str | None
    period_source: Literal["given", "heading", "inferred"] | None
    compared_with: str | None = Field(description="The game whose encoding was made from this text.")
    clauses: tuple[str, ...]
    coverage: Coverage
    since: str | None = Field(default=None, description="The older draft, if one was given.")
    changes: tuple[Change, ...] = ()

    @property
    def clean(self) -> bool:
        """No errors and no warnings."""
        return all(finding.severity == "note" for finding in self.findings)


class Quotation(Frozen):
    """A clause in the user's own copy of the rules."""

    text: str
    line: int
    reworded: bool = Field(description="The ruling follows an older wording.")
