"""The progress bar of long work."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from time import monotonic

from validator.core.effort import listening

_PATIENCE = 1  # seconds


def shows_progress() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


@contextmanager
def progress_bar(label: str, *, wanted: bool = True) -> Iterator[Callable[[int, int | None], None]]:
    """Give a `progress(done, total)` that draws on standard error if that is a terminal. The total may be None."""
    if not (wanted and shows_progress()):
        yield lambda done, total: None
        return
    with _bar() as draw, listening(None):  # what goes on within gets no bar of its own
        draw(label, 0, None)
        yield partial(draw, label)


@contextmanager
def progress_if_slow() -> Iterator[None]:
    """Draw what the library reports of its work, once that has taken a while."""
    start = monotonic()
    with ExitStack() as stack:
        bar = cache(lambda: stack.enter_context(_bar()))

        def listener(label: str, done: int, total: int) -> None:
            if monotonic() - start > _PATIENCE:
                bar()(label, done, total)

        with listening(listener if shows_progress() else None):
            yield


@contextmanager
def _bar() -> Iterator[Callable[[str, int, int | None], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    console = Console(stderr=True, soft_wrap=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
    # Output to the terminal is printed above the bar. Output to a file must stay there.
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("", total=None)
        yield lambda label, done, total: bar.update(task, description=label, completed=done, total=total)
