"""Long work: telling how far it has come, and knowing when to stop."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import takewhile
from time import thread_time
from typing import TypeAlias, TypeVar

Item = TypeVar("Item")
Listener: TypeAlias = Callable[[str, int, int], None]
"""Hears what is being done, how much of it is done, and how much there is."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(label: str, done: int, total: int) -> None:
    if listener := _listener.get():
        listener(label, done, total)


def tracked(label: str, items: Collection[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        report(label, done, len(items))
        yield item


class Budget:
    """Seconds of this thread's own computing, so that a busy machine gives the same answers."""

    def __init__(self, seconds: float) -> None:
        self._end = thread_time() + seconds
        self.ran_out = False  # some work was left undone

    def allows_more(self) -> bool:
        self.ran_out = thread_time() >= self._end
        return not self.ran_out

    def within(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, for as long as it lasts."""
        return takewhile(lambda _: self.allows_more(), items)
