"""The README shows real output, and the docs' links lead somewhere."""

import re
import shlex
import shutil

import pytest

from tests.support import EXAMPLES, ROOT, run

SESSIONS = re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session.split()[2])
def test_each_command_prints_what_is_shown(session, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    for exchange in re.split(r"(?m)^\$ ", session)[1:]:
        command, *shown = exchange.splitlines()
        words = shlex.split(command)[1:]
        arguments = [p.relative_to(tmp_path) if p else w for w in words for p in sorted(tmp_path.glob(w)) or [None]]
        printed = iter(run(*arguments, cwd=tmp_path).stdout.splitlines())
        assert [line for line in shown if line != "..." and line not in printed] == []


def test_links_lead_to_files():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (page, link) for page in pages for link in re.findall(r"\]\((?!http|#)([^)#\s]+)", page.read_text("utf-8"))
    ]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
