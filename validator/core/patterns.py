"""Regular expressions that most commands never use. Compiling them all would slow every start."""

from __future__ import annotations

import re
from typing import Any, cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(self._source, self._flags), name)
        return found


def deferred(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, on the first use of one of its methods."""
    return cast("re.Pattern[str]", _Deferred(source, flags))
