"""Writing a file so that nothing is lost, whatever happens half-way."""

from __future__ import annotations

import errno
import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from validator.core.errors import InputError, Problem
from validator.files.text import DATABASE, display_name

_LOCK_SECONDS = 5
_OVERTAKEN = "something else changed it while this command ran. Look at it as it is now, and run the command again"


class Snapshot:
    """What a file held when work on its next version began. Take it before reading anything."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.content = None
        with suppress(OSError, ValueError):
            self.content = Path(path).read_bytes() if Path(path).is_file() else None


def write_file(path: Path, text: str, seen: Snapshot | None = None) -> Path | None:
    """Write UTF-8 text in one atomic step, and return the backup of the file that it replaced, if any.

    The backups of `state.yaml` lie beside it as `state.yaml.1.bak`, `state.yaml.2.bak`, ..., newest last.
    A symbolic link stays, and the file that it points to is replaced.
    A file that is no longer as it was `seen` is left alone, since it holds someone else's work.
    """
    with _explained(path):
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        with _locked(target) if seen else nullcontext():
            if seen and Snapshot(target).content != seen.content:
                raise ValueError(_OVERTAKEN)
            return _write(target, text.encode())


def create_file(path: Path, data: bytes) -> None:
    """Write a new file in one atomic step. Whatever has that name already is left alone."""
    with _explained(path), _staged(path, data, None) as new:
        _publish(new, path)
    _sync_folder(path.parent)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
        return
    except FileExistsError:
        cause = "it exists already"
    except FileNotFoundError:
        cause = "its folder does not exist"
    except OSError as error:
        cause = error.strerror or str(error)
    except ValueError as error:
        cause = str(error)
    raise InputError(Problem(f"cannot be written: {cause}. Nothing was changed", display_name(path)))


@contextmanager
def _locked(target: Path) -> Iterator[None]:
    """Writers take turns. A turn lasts a moment, so a lock that outlasts the wait was left by a killed process."""
    lock = target.parent / f".{target.name}.lock"
    for _ in range(_LOCK_SECONDS * 100):
        with suppress(FileExistsError):
            lock.touch(exist_ok=False)
            break
        time.sleep(0.01)
    try:
        yield
    finally:
        _remove(lock)


def _write(target: Path, data: bytes) -> Path | None:
    old = _replaceable(target)
    with _staged(target, data, old) as new:
        backup = _back_up(target, old) if old else None
        try:
            new.replace(target)
        except OSError:
            if backup:
                _remove(backup)
            raise
    _sync_folder(target.parent)
    return backup


def _replaceable(target: Path) -> os.stat_result | None:
    """The status of the file to be replaced, or None where there is none."""
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, "it is a folder")
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    # A rename would get past the protection that the user set.
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    with target.open("rb") as file:
        if file.read(len(DATABASE)) == DATABASE:
            raise OSError(errno.EINVAL, "it is a campaign or another database")
    return status


@contextmanager
def _staged(target: Path, data: bytes, like: os.stat_result | None) -> Iterator[Path]:
    """A temporary file beside the target, whole and on disk, with the mode and owner of `like`."""
    path = target.with_name(f".validator-{os.urandom(8).hex()}.tmp")
    mode = 0o600 if like else 0o666
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if like:
                _copy_permissions(like, path)
            os.fsync(file.fileno())
        yield path
    finally:
        _remove(path)


def _copy_permissions(status: os.stat_result, path: Path) -> None:
    # Only root may give a file away, and some file systems have no owners or modes.
    if hasattr(os, "chown"):
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(status.st_mode))


def _back_up(target: Path, status: os.stat_result) -> Path:
    pattern = re.compile(re.escape(target.name) + r"\.([0-9]+)\.bak")
    matches = (pattern.fullmatch(sibling.name) for sibling in target.parent.iterdir())
    number = max((int(match[1]) for match in matches if match), default=0)
    with _staged(target, target.read_bytes(), status) as copy:
        while True:
            number += 1
            backup = target.with_name(f"{target.name}.{number}.bak")
            with suppress(FileExistsError):
                _publish(copy, backup)
                return backup


def _publish(copy: Path, name: Path) -> None:
    """Give a file a name, or raise FileExistsError. A plain rename would overwrite."""
    try:
        os.link(copy, name)
    except OSError:
        # Memory sticks and some network drives have no hard links: claim the name, then fill it.
        name.touch(exist_ok=False)
        try:
            copy.replace(name)
        except OSError:
            _remove(name)
            raise


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _sync_folder(folder: Path) -> None:
    """Make the renames outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
