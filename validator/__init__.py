"""A rule validator for historical board games.

Inputs are paths, mappings or models. Results are frozen pydantic models. Bad input raises `InputError`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from validator.core.errors import InputError, RuleError
from validator.core.version import __version__

if TYPE_CHECKING:
    from validator.consistency.audit import audit
    from validator.consistency.diff import diff
    from validator.consistency.diff_results import DiffResult
    from validator.consistency.results import AuditResult
    from validator.core.results import AgendaResult, CheckResult, EventsResult, OptionsResult, State, Turn
    from validator.front.batch import batch
    from validator.prose import lint
    from validator.questions.api import agenda, apply, check, events, export, odds, options
    from validator.questions.cases.running import test
    from validator.questions.catalogue import RulesResult, rules
    from validator.questions.odds import OddsResult
    from validator.questions.schemas import schema
    from validator.questions.starter import new
    from validator.sheets.importing import import_sheets
    from validator.sheets.results import ImportResult
    from validator.sheets.templates import sheet_templates
    from validator.turns.sources import Orders

# Each name is imported when it is first used, so that a command pays only for what it needs.
_HOMES = {
    "questions.api": ("agenda", "apply", "check", "events", "export", "odds", "options"),
    "front.batch": ("batch",),
    "questions.cases.running": ("test",),
    "questions.catalogue": ("RulesResult", "rules"),
    "consistency.audit": ("audit",),
    "consistency.results": ("AuditResult",),
    "consistency.diff": ("diff",),
    "consistency.diff_results": ("DiffResult",),
    "questions.odds": ("OddsResult",),
    "turns.sources": ("Orders",),
    "prose": ("lint",),
    "core.results": ("AgendaResult", "CheckResult", "EventsResult", "OptionsResult", "State", "Turn"),
    "questions.schemas": ("schema",),
    "sheets.importing": ("import_sheets",),
    "sheets.results": ("ImportResult",),
    "sheets.templates": ("sheet_templates",),
    "questions.starter": ("new",),
}

__all__ = [
    "AgendaResult",
    "AuditResult",
    "CheckResult",
    "DiffResult",
    "EventsResult",
    "ImportResult",
    "InputError",
    "OddsResult",
    "OptionsResult",
    "Orders",
    "RuleError",
    "RulesResult",
    "State",
    "Turn",
    "__version__",
    "agenda",
    "apply",
    "audit",
    "batch",
    "check",
    "diff",
    "events",
    "export",
    "import_sheets",
    "lint",
    "new",
    "odds",
    "options",
    "rules",
    "schema",
    "sheet_templates",
    "test",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"validator.{home}"), name)
    raise AttributeError(f"module 'validator' has no attribute {name!r}")
