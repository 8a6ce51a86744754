"""Check the prose of a rules text, and find the encoded clauses in it."""

from validator.prose.linter import lint, lint_text, quotations
from validator.prose.results import Finding, LintResult, Quotation

__all__ = ["Finding", "LintResult", "Quotation", "lint", "lint_text", "quotations"]
