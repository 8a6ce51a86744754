"""Lint's findings as SARIF 2.1.0, for editors and CI."""

from __future__ import annotations

from pathlib import Path
from typing import Any
from urllib.parse import quote

from validator.core.version import __version__
from validator.prose.codes import SEVERITIES
from validator.prose.results import Finding, LintResult


def sarif(result: LintResult) -> dict[str, Any]:
    path = Path(result.file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    codes = sorted({finding.code for finding in (*result.findings, *result.waived)})
    rules = [{"id": code, "defaultConfiguration": {"level": SEVERITIES[code]}} for code in codes]
    results = [_result(finding, uri) for finding in result.findings]
    results += [{**_result(finding, uri), "suppressions": [{"kind": "external"}]} for finding in result.waived]
    run = {
        "tool": {"driver": {"name": "eu-rule-validator", "version": __version__, "rules": rules}},
        "results": results,
        "properties": {"coverage": result.coverage.model_dump()},
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _result(finding: Finding, uri: str) -> dict[str, Any]:
    def location(line: int) -> dict[str, Any]:
        return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}}

    text = f"{finding.message} (mend: {finding.suggestion})" if finding.suggestion else finding.message
    return {
        "ruleId": finding.code,
        "level": finding.severity,
        # SARIF takes [words](target) for a link.
        "message": {"text": text.replace("](", "] (")},
        "locations": [location(finding.line)],
        "relatedLocations": [{"id": number, **location(line)} for number, line in enumerate(finding.other_lines)],
        "partialFingerprints": {"findingId/v1": finding.id},
    }
