"""The requests that are not questions of play. Those are `validator.commands`' own."""

from __future__ import annotations

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from validator.core.errors import InputError, Problem


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Audit(Body):
    game: str
    literal: bool = False
    event: str | int | None = None
    reading: str | None = None
    max_steps: int | None = Field(default=None, ge=1, le=200)


class Lint(Body):
    text: str = Field(description="The rules text itself.")
    period: str | int | None = None
    waivers: list[str] | None = Field(default=None, description="The ids of findings to set aside.")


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


SomeBody = TypeVar("SomeBody", bound=Body)


def read_body(model: type[SomeBody], data: dict[str, Any]) -> SomeBody:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [Problem(each["msg"], place=".".join(map(str, each["loc"]))) for each in error.errors()]
        raise InputError(*problems) from None
