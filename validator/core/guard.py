"""A call in a child process, under limits of time and memory. Nothing else can stop a grounding."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO, Any, TypeVar, cast

from validator.core.errors import InputError, RuleError

Result = TypeVar("Result")

SECONDS = 30.0
MEGABYTES = 2048
_START = "from validator.core.guard import _serve; _serve()"
_MOST_SUSPECTS = 5

_to_parent: IO[bytes] | None = None


def report_to(parent: IO[bytes]) -> None:
    """Declare this process a child whose parent keeps the time, and hears of suspects on this stream."""
    global _to_parent
    _to_parent = parent


def is_guarded() -> bool:
    """Whether this process is the child of a `guarded` call."""
    return _to_parent is not None


def guarded(
    function: Callable[..., Result], *args: Any, seconds: float = SECONDS, megabytes: int = MEGABYTES, **keywords: Any
) -> Result:
    """Return `function(*args, **keywords)`, or raise its InputError or RuleError. Past a limit, raise RuleError.

    The function, its arguments and its result are pickled. It has no standard input. A guarded call within a
    guarded call runs in place, under the outer limits.
    """
    if is_guarded():
        return function(*args, **keywords)
    request = pickle.dumps(megabytes) + pickle.dumps((function, args, keywords))
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(path or os.curdir for path in sys.path)}
    # Files, not pipes: the child can never block on them. A fresh interpreter, since a fork is unsafe among threads.
    with tempfile.TemporaryFile() as replies, tempfile.TemporaryFile() as noise:
        command = [sys.executable, "-P", "-c", _START]
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=replies, stderr=noise, env=environment)
        late = _attend(child, request, seconds)
        told = _messages(replies)
        noise.seek(0)
        last_words = noise.read()[-2000:].decode(errors="replace").strip()
    if "result" in told:
        return cast(Result, told["result"])
    if "error" in told:
        raise told["error"]
    if "crash" in told:
        raise RuntimeError(f"a guarded call failed:\n{told['crash']}")
    if late:
        fault = f"no answer within {seconds:g} seconds: a rule probably makes terms without end, or too many"
    elif "memory" in told or any(sign in last_words for sign in ("bad_alloc", "MemoryError", "allocate memory")):
        fault = f"no answer within {megabytes} MB of memory: a rule probably makes terms without end, or too many"
    else:
        fault = f"the solver stopped with status {child.returncode}, perhaps on a term without end. {last_words}"
    raise RuleError("\n".join([fault.strip(), *told.get("suspects", ())]))


def name_suspects(lines: Iterable[str]) -> None:
    """Say, while there is still time, where to look if this call runs away."""
    _tell("suspects", list(lines)[:_MOST_SUSPECTS])


def _attend(child: subprocess.Popen[bytes], request: bytes, seconds: float) -> bool:
    """Hand over the request and wait. The child is gone afterwards. True if its time ran out."""
    late = threading.Event()

    def stop() -> None:
        late.set()
        child.kill()

    timer = threading.Timer(seconds, stop)
    timer.daemon = True
    assert child.stdin is not None
    try:
        timer.start()
        with suppress(OSError):
            child.stdin.write(request)
            child.stdin.flush()
        child.wait()
    finally:
        timer.cancel()
        child.kill()
        child.wait()
        with suppress(OSError):
            child.stdin.close()
    return late.is_set()


def _messages(replies: IO[bytes]) -> dict[str, Any]:
    replies.seek(0)
    told: dict[str, Any] = {}
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            kind, content = pickle.load(replies)
            told[kind] = content
    return told


def _tell(kind: str, content: object) -> None:
    if _to_parent is not None:
        _to_parent.write(pickle.dumps((kind, content)))
        _to_parent.flush()


def _serve() -> None:
    global _to_parent
    _to_parent, lifeline = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(0), "rb")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        megabytes = pickle.load(lifeline)
        function, args, keywords = pickle.load(lifeline)
        threading.Thread(target=_die_with_parent, args=(lifeline,), daemon=True).start()
        limit_memory(megabytes)
        _tell("result", function(*args, **keywords))
    except MemoryError:
        _tell("memory", None)
    except (InputError, RuleError) as error:
        _tell(*(("memory", None) if "bad_alloc" in str(error) else ("error", error)))
    except Exception:
        _tell("crash", traceback.format_exc())
    finally:
        os._exit(0)


def _die_with_parent(lifeline: IO[bytes]) -> None:
    # The pipe closes however the parent ends, and clingo lets other threads run while it grounds.
    lifeline.read()
    os._exit(1)


def limit_memory(megabytes: int) -> None:
    """Cap this process's memory, where the system allows it."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, resource.getrlimit(resource.RLIMIT_AS)[1]))
