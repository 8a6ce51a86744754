"""The base of every result."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


def as_json(result: BaseModel | dict[str, Any] | str) -> dict[str, Any]:
    """What a command prints with `--json`."""
    if isinstance(result, BaseModel):
        return result.model_dump(mode="json")
    return {"text": result} if isinstance(result, str) else result
