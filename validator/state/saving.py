"""Saving a state."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from validator.core.results import State
from validator.files.atomic import Snapshot, write_file
from validator.files.documents import load_document
from validator.files.text import check_size
from validator.files.writing import dump_yaml
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import read_state


def state_text(state: State, *, as_json: bool = False) -> str:
    data = state.model_dump(mode="json")
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n" if as_json else dump_yaml(data)


def check_readable(state: Mapping[str, object], rulebook: Rulebook) -> None:
    """Raise InputError for a state that could be saved, but not opened again."""
    read_state(load_document(state, "the new state"), rulebook)


def save_state(state: State, path: Path, packs: Sequence[Path] = (), seen: Snapshot | None = None) -> Path | None:
    """Returns the backup of the file that it replaced, if there was one.

    The file names the `packs` that it was played under, lest the next command go by the plain rules in silence.
    """
    folders = {each.resolve(): each for each in (*map(Path, (state.model_extra or {}).get("rules", ())), *packs)}
    if folders:
        rules = [_way_to(each, path).as_posix() for each in folders.values()]
        data = state.model_dump(mode="json")
        state = State.model_validate({"rules": None, **data} | {"rules": rules})
    text = state_text(state, as_json=path.suffix.lower() == ".json")
    check_size(len(text.encode()), "the new state")
    return write_file(path, text, seen)


def _way_to(folder: Path, file: Path) -> Path:
    """A file names a pack from where it really lies, since `..` in a linked folder leads out of the link's target."""
    if folder.is_absolute():
        return folder
    whole, home = folder.parent.resolve() / folder.name, file.parent.resolve()
    # No relative path crosses drives, or serves both a link and a file in another folder.
    if whole.anchor != home.anchor or Path(os.path.realpath(file)).parent != home:
        return whole
    return Path(os.path.relpath(whole, home))
