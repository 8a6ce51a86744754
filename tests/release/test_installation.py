"""The package works away from its checkout."""

import subprocess
import sys
import tomllib
import venv

import pytest

from tests.release.readme import SESSIONS, lines_not_printed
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
    assert "1 of Franche-Comte, Lorraine, Luxemburg" in call(programs / "validator", *question, cwd=tmp_path)
    assert "game: hre" in call(programs / "validator", "new", "hre", cwd=tmp_path)


def test_the_readme_holds_on_the_oldest_versions_allowed(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [
        *project["dependencies"],
        *(each for extra in ("web", "sheets") for each in project["optional-dependencies"][extra]),
    ]
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    call(programs / "pip", "install", f"{ROOT}[web,sheets]", *(each.replace(">=", "==") for each in wanted))

    def run(*arguments, **options):
        return subprocess.run([programs / "validator", *arguments], capture_output=True, encoding="utf-8", **options)

    for number, session in enumerate(SESSIONS):
        assert lines_not_printed(session, tmp_path / str(number), run) == []
    assert "--rules" in run("check", "--help").stdout
    assert "Missing option" in run("apply", "state.yaml", "turn.yaml").stderr
    routes = "from validator.front.web import app, setting; print(app.create_app(setting.Setting()).openapi())"
    assert "/api/check" in call(programs / "python", "-c", routes, cwd=tmp_path)
