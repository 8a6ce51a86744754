"""The API's description, from the request classes."""

from __future__ import annotations

import inspect
from typing import Any, Literal, get_type_hints

from pydantic import BaseModel

from validator.commands.as_data import data_model
from validator.commands.request import Request
from validator.core.errors import Problem


class TextResult(BaseModel):
    text: str


class Fault(BaseModel):
    kind: Literal["input", "rules", "tool"]
    message: str
    problems: list[Problem]


class Failure(BaseModel):
    error: Fault


def operation(request: type[Request[Any]]) -> dict[str, Any]:
    """The arguments that describe a command's route."""
    result, body = (
        get_type_hints(getattr(request, "answer", request.run))["return"],
        data_model(request).model_json_schema(),
    )
    return {
        "operation_id": request.command(),
        "summary": f"What `validator {request.command()}` prints",
        "description": inspect.getdoc(request),
        "response_model": TextResult if result is str else result,
        "responses": {
            "4XX": {"model": Failure, "description": "Bad input, or a refused request."},
            "5XX": {"model": Failure, "description": "A fault of the tool or of a rule file, or no answer in time."},
        },
        "openapi_extra": {"requestBody": {"required": True, "content": {"application/json": {"schema": body}}}},
    }
