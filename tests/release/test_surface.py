"""Whatever a release offered is still offered."""

from pathlib import Path

import pytest

from tests.release import surface
from tests.support import ROOT
from validator.front.web.app import create_app
from validator.front.web.setting import Setting

RELEASES = sorted(Path(__file__).parent.glob("*.txt"))


@pytest.fixture(scope="module")
def offered():
    routes = surface.routes(create_app(Setting()).openapi())
    return {*surface.library(), *surface.command_line(), *routes, *surface.ids(ROOT), *surface.for_packs(ROOT)}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_nothing_released_has_gone(release, offered):
    assert [line for line in release.read_text(encoding="utf-8").splitlines() if line not in offered] == []
