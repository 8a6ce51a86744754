import json
import os
import shutil
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

import validator
from tests.support import EXAMPLES, run
from validator.reports.page import Page

STATE, LEGAL, FAULTS, UNKNOWN = (EXAMPLES / f"{name}.yaml" for name in ("1688", "augsburg", "faults", "unknown"))


@pytest.mark.parametrize(("state", "turn", "status"), [(STATE, LEGAL, 0), (STATE, FAULTS, 1), (UNKNOWN, LEGAL, 3)])
def test_check_prints_the_librarys_result_and_exits_by_its_verdict(state, turn, status):
    done = run("check", state, turn, "--json")
    assert done.returncode == status
    assert json.loads(done.stdout) == validator.check(state, turn).model_dump(mode="json")


def test_the_report_is_in_the_games_words():
    printed = run("check", "-", FAULTS, input=STATE.read_text()).stdout
    assert "FRA may annex one province only, and has taken Franche-Comte.  [V.3.second.events.1]" in printed
    assert '("' not in printed
    assert "\x1b" not in printed


def test_apply_writes_a_legal_turn_and_keeps_a_backup(tmp_path):
    path = shutil.copy(STATE, tmp_path / "state.yaml")
    assert run("apply", path, LEGAL, "-o", path).returncode == 0
    assert validator.agenda(path).turn == 41
    assert (tmp_path / "state.yaml.1.bak").read_bytes() == STATE.read_bytes()


@pytest.mark.parametrize(("state", "turn", "status"), [(STATE, FAULTS, 1), (UNKNOWN, LEGAL, 3), (STATE, STATE, 2)])
def test_apply_writes_nothing_unless_the_whole_turn_is_legal(tmp_path, state, turn, status):
    path = shutil.copy(state, tmp_path / "state.yaml")
    assert run("apply", path, turn, "-o", path).returncode == status
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [state.read_bytes()]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "nowhere.yaml", LEGAL], "nowhere.yaml"),
        (["check", "-", "-"], "only one"),
        (["options", STATE, "--by", "Frence"], "Did you mean France"),
        (["options", STATE, "--do", "anex"], "Did you mean annex"),
        (["rules", "V.3.frist"], "no event, clause or reading"),
        (["new", "chess"], "unknown game"),
        (["schema", "map"], "state, turn or result"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause):
    done = run(*arguments, input="")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_failing_case_is_reported(tmp_path):
    path = tmp_path / "cases.yaml"
    step = {"event": "V.1", "expect": {"verdict": "illegal", "clause": "V.1.pre.1"}}
    path.write_text(json.dumps({"cases": [{"name": "wrong", "state": {"game": "eu", "wars": []}, "steps": [step]}]}))
    done = run("test", path)
    assert done.returncode == 1
    assert "it is legal, not illegal" in done.stdout


def test_rules_shows_a_clause_with_its_encoding_and_readings():
    printed = run("rules", "V.3.first.pre.1", "--asp").stdout
    assert "german_empire" in printed
    assert "reunions_both_bars" in printed


def test_output_survives_an_ascii_locale(tmp_path):
    path = tmp_path / "turn.yaml"
    path.write_text("steps: [{do: note, text: Malmö}]", encoding="utf-8")
    done = run("check", STATE, path, env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert (done.returncode, "Malmö" in done.stdout) == (0, True)


def test_version():
    assert run("--version").stdout == f"validator {validator.__version__}\n"


def test_users_text_stays_text_in_both_formats():
    page = Page()
    page.item("[red]*x*[/red] <b> \x1b[2J\nLEGAL", tag="illegal")
    assert page.styled(80).plain == "  illegal   [red]*x*[/red] <b> \\x1b[2J LEGAL"
    assert [(span.start, span.end, span.style) for span in page.styled(80).spans] == [(2, 9, "bold red")]
    assert page.render("markdown") == "- **illegal**: \\[red\\]\\*x\\*\\[/red\\] \\<b\\> \\\\x1b\\[2J LEGAL\n"


def test_a_narrow_terminal_gets_wrapped_lines():
    page = Page()
    page.item("word " * 30, tag="legal", clause="V.3.second.events.1")
    assert max(map(len, page.render(width=40).splitlines())) <= 40


def test_markdown_keeps_code_after_a_nested_item_and_a_bare_number_as_text():
    page = Page()
    page.item("outer")
    page.item("1.", depth=1)
    page.code("a :- *b*, <c>.\n```\n# d")
    page.text("    2)")
    html = MarkdownIt().render(page.render("markdown"))
    assert "<li>1.</li>" in html
    assert "<pre><code>a :- *b*, &lt;c&gt;.\n```\n# d\n</code></pre>\n<p>2)</p>" in html


@pytest.mark.parametrize(("turn", "status"), [(LEGAL, 0), (FAULTS, 1)])
def test_a_closed_pipe_changes_no_verdict(turn, status):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "validator", "check", STATE, turn]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, b"")


def test_ctrl_c_while_the_libraries_load_prints_nothing(tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")
    done = run("check", STATE, LEGAL, env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr) == (130, "")


def test_a_report_can_be_written_to_a_file(tmp_path):
    done = run("check", STATE, "-", "-o", tmp_path / "report.txt", input="steps: [{do: note, text: Malmö}]")
    assert (done.returncode, done.stdout) == (0, "")
    assert "Malmö" in (tmp_path / "report.txt").read_text(encoding="utf-8")
