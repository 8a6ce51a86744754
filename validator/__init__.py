"""A rule validator for historical board games.

Inputs are paths, mappings or models. Results are frozen pydantic models. Bad input raises `InputError`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from validator.errors import InputError, RuleError
from validator.version import __version__

if TYPE_CHECKING:
    from validator.api import agenda, apply, check, events, export, odds, options
    from validator.batching import batch
    from validator.cases.running import test
    from validator.catalogue import RulesResult, rules
    from validator.consistency.audit import audit
    from validator.consistency.diff import diff
    from validator.consistency.diff_results import DiffResult
    from validator.consistency.results import AuditResult
    from validator.play.odds import OddsResult
    from validator.play.sources import Orders
    from validator.prose import lint
    from validator.results import AgendaResult, CheckResult, EventsResult, OptionsResult, State, Turn
    from validator.schemas import schema
    from validator.sheets.importing import import_sheets
    from validator.sheets.results import ImportResult
    from validator.sheets.templates import sheet_templates
    from validator.starter import new

# Each name is imported when it is first used, so that a command pays only for what it needs.
_HOMES = {
    "api": ("agenda", "apply", "check", "events", "export", "odds", "options"),
    "batching": ("batch",),
    "cases.running": ("test",),
    "catalogue": ("RulesResult", "rules"),
    "consistency.audit": ("audit",),
    "consistency.results": ("AuditResult",),
    "consistency.diff": ("diff",),
    "consistency.diff_results": ("DiffResult",),
    "play.odds": ("OddsResult",),
    "play.sources": ("Orders",),
    "prose": ("lint",),
    "results": ("AgendaResult", "CheckResult", "EventsResult", "OptionsResult", "State", "Turn"),
    "schemas": ("schema",),
    "sheets.importing": ("import_sheets",),
    "sheets.results": ("ImportResult",),
    "sheets.templates": ("sheet_templates",),
    "starter": ("new",),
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
