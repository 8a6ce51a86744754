"""The README shows real output, and the docs' links lead somewhere."""

import re

import pytest

from tests.release.readme import SESSIONS, lines_not_printed
from tests.support import ROOT, run


@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session.split()[2])
def test_each_command_prints_what_is_shown(session, tmp_path):
    assert lines_not_printed(session, tmp_path, run) == []


def test_links_lead_to_files():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (page, link) for page in pages for link in re.findall(r"\]\((?!http|#)([^)#\s]+)", page.read_text("utf-8"))
    ]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
