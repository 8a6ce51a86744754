"""The package works away from its checkout."""

import subprocess
import sys
import venv

import pytest

from tests.support import EXAMPLES, ROOT

pytestmark = pytest.mark.slow


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def wheel(folder):
    call(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_runs_the_example(source, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    call(programs / "pip", "install", source(tmp_path))
    question = ["options", EXAMPLES / "1688.yaml", "--event", "V.3", "--by", "FRA", "--do", "annex"]
    assert "FRA annexes Luxemburg" in call(programs / "validator", *question, cwd=tmp_path)
    assert "game: hre" in call(programs / "validator", "new", "hre", cwd=tmp_path)
