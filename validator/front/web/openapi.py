"""The API's description. Requests are read by hand, so that their faults are worded as on the command line."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel

import validator
from validator.commands import COMMANDS
from validator.core.errors import Problem
from validator.front.web.bodies import Body
from validator.prose.results import LintResult

Schema = dict[str, Any]


class TextResult(BaseModel):
    text: str


class Fault(BaseModel):
    kind: Literal["input", "rules", "tool"]
    message: str
    problems: list[Problem]


class Failure(BaseModel):
    error: Fault


_RESULTS: dict[str, type[BaseModel]] = {
    "check": validator.CheckResult,
    "apply": validator.CheckResult,
    "events": validator.EventsResult,
    "options": validator.OptionsResult,
    "agenda": validator.AgendaResult,
    "odds": validator.OddsResult,
    "rules": validator.RulesResult,
    "audit": validator.AuditResult,
    "lint": LintResult,
    "export": TextResult,
    "new": TextResult,
}
_KEYS: dict[str, Schema] = {
    "state": {"type": "object", "description": "A state, without `rules`. /api/schema gives its JSON Schema."},
    "turn": {"type": ["object", "array", "string"], "description": "`{steps: [...]}`, its steps, or lines of orders."},
    **{key: {"type": "boolean"} for key in ("why", "sort", "facts")},
    **{key: {"type": ["string", "integer"]} for key in ("event", "id")},
    **{key: {"type": "string"} for key in ("by", "do", "game")},
    "rest": {"enum": ["error", "note"]},
    "kind": {"enum": ["state", "turn", "result"]},
    "rounds": {"type": "integer"},
}


def operation(name: str, body: type[Body] | None = None) -> dict[str, Any]:
    """The arguments that describe a command's route."""
    request = body.model_json_schema() if body else _request(name)
    return {
        "operation_id": name,
        "summary": f"What `validator {name}` prints",
        "response_model": _RESULTS.get(name, dict[str, Any]),
        "responses": {
            "4XX": {"model": Failure, "description": "Bad input, or a refused request."},
            "5XX": {"model": Failure, "description": "A fault of the tool or of a rule file, or no answer in time."},
        },
        "openapi_extra": {"requestBody": {"required": True, "content": {"application/json": {"schema": request}}}},
    }


def _request(name: str) -> Schema:
    command = COMMANDS[name]
    return {
        "type": "object",
        "properties": {key: _KEYS[key] for key in (*command.required, *command.optional)},
        "required": list(command.required),
        "additionalProperties": False,
    }
