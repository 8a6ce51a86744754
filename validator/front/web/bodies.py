"""What only the page asks. It is no part of the public API."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field

from validator.commands.as_data import STRICT


class Body(BaseModel):
    model_config = STRICT


class Upload(Body):
    name: str = Field(max_length=255)
    base64: str


class Text(Body):
    text: str
    name: str = Field(default="text", max_length=255)


class Position(Body):
    state: dict[str, Any]


class FactQuery(Position):
    turn: dict[str, Any] | None = None
    fact: str


class Report(Position):
    turn: dict[str, Any]
    format: Literal["text", "markdown"] = "text"
