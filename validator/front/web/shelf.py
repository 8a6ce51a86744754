"""The campaigns that the page may open. A request names one by an id, which is looked up and never made into a path."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_data_dir

from validator.campaigns.exporting import make_folder
from validator.campaigns.record import reading
from validator.core.errors import InputError
from validator.files.text import display_name
from validator.front.web.gate import RefusalError

_NAME = "eu-rule-validator"


def data_folder() -> Path:
    home = os.environ.get("XDG_DATA_HOME")
    return (Path(home, _NAME) if home else Path(user_data_dir(_NAME, appauthor=False))) / "campaigns"


def id_of(file: Path) -> str:
    return sha256(os.fsencode(file.resolve())).hexdigest()[:16]


@dataclass(frozen=True)
class Shelf:
    folder: Path = field(default_factory=data_folder)
    served: Path | None = None
    """The campaign that the page opens with. It may lie elsewhere."""

    def files(self) -> dict[str, Path]:
        own = [each for each in self.folder.glob("*.campaign") if each.is_file()]
        return {id_of(each): each for each in ([self.served, *own] if self.served else own)}

    def file(self, campaign: str) -> Path:
        if found := self.files().get(campaign):
            return found
        raise RefusalError(404, "this game is not among your games any more")

    def listing(self) -> list[dict[str, Any]]:
        """The latest first. One that cannot be read has a `fault`."""
        entries = []
        for campaign, file in self.files().items():
            entry: dict[str, Any] = {
                "id": campaign,
                "title": display_name(file.stem),
                "file": display_name(file.absolute()),
                "saved": 0,
            }
            try:
                with reading(file) as record:
                    entry |= {**record.overview().model_dump(mode="json"), "saved": file.stat().st_mtime}
            except InputError as error:
                entry["fault"] = " ".join(each.message for each in error.problems)
            entries.append({**entry, "own": file.parent.resolve() == self.folder.resolve()})
        return sorted(entries, key=lambda entry: entry["saved"], reverse=True)

    def new_file(self, title: str) -> Path:
        return _free(self.folder, title)

    def discard(self, file: Path) -> None:
        """It is only moved aside."""
        if file.parent.resolve() != self.folder.resolve():
            raise InputError("the page deletes only the games in its own folder")
        try:
            file.rename(_free(self.folder / "deleted", file.stem))
        except OSError as error:
            raise InputError(f"the game cannot be deleted: {error.strerror}") from None


def _free(folder: Path, title: str) -> Path:
    make_folder(folder)
    # The number also keeps clear of the names that Windows reserves.
    stem = "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "game"
    return next(each for number in count(1) if not os.path.lexists(each := folder / f"{stem}-{number}.campaign"))
