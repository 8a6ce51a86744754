"""What all requests share."""

from __future__ import annotations

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Annotated, Any, ClassVar, Generic, ParamSpec, TypeAlias, TypeVar

from validator.rulebook.asking import Packs

Result = TypeVar("Result")
Fields = ParamSpec("Fields")


@dataclass(frozen=True)
class AsData:
    """How a field is given by a request that comes as data: its JSON Schema, and how to read it.

    Without `read` it cannot be given at all. A field that may name a file needs one or the other.
    """

    read: Callable[[Any], object] | None = None
    schema: dict[str, Any] = field(default_factory=dict, compare=False)


LOCAL = AsData()
File: TypeAlias = str | os.PathLike[str]
LocalFile: TypeAlias = Annotated[File | None, LOCAL]
RulePacks: TypeAlias = Annotated[Packs, LOCAL]
"""Folders of house rules, which are laid over the game after those that a state names itself."""
Progress: TypeAlias = Annotated[Callable[[int, int], None] | None, LOCAL]
"""Called with the work done and its total, which may grow."""


class Request(ABC, Generic[Result]):
    """A command with its arguments. A subclass is a frozen dataclass, whose docstring is the command's help."""

    served: ClassVar[bool] = True
    """Whether it may come as data, from `batch` or over HTTP."""
    slow: ClassVar[bool] = False
    """It may take minutes, and its answer depends on the rules alone."""

    @classmethod
    def command(cls) -> str:
        return re.sub(r"\B([A-Z])", r"_\1", cls.__name__).lower()

    @abstractmethod
    def run(self) -> Result: ...

    def game_asked(self) -> object:
        """The game that it names, if any, so that a server can tell whether its house rules apply."""
        return getattr(self, "game", None)


def as_function(request: Callable[Fields, Request[Result]]) -> Callable[Fields, Result]:
    """The library's function for a request class. It has the class's parameters and docstring."""

    @wraps(request, assigned=("__module__", "__doc__"), updated=())
    def function(*arguments: Fields.args, **options: Fields.kwargs) -> Result:
        return request(*arguments, **options).run()

    assert isinstance(request, type) and issubclass(request, Request)
    function.__name__ = function.__qualname__ = request.command()
    return function
