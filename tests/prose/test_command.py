"""The command, waivers, and the manual."""

import json
import re

import pytest
import typer
from typer.testing import CliRunner

from tests.prose.samples import EVENTS, EXAMPLES, ROOT, edited
from validator.core.errors import InputError
from validator.front.cli.lint import lint as command
from validator.prose import lint, lint_text
from validator.prose.codes import SEVERITIES

DRAFT = str(EXAMPLES / "draft.txt")
MANUAL = ROOT / "docs" / "lint.md"


def run(*arguments, **options):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, arguments, catch_exceptions=False, **options)


def test_a_clean_text_exits_0():
    result = run("-", input=EVENTS)
    assert result.exit_code == 0
    assert "0 errors, 0 warnings, 0 notes" in result.output


def test_findings_read_like_a_compiler_s_and_exit_1():
    result = run(DRAFT)
    assert result.exit_code == 1
    lines = result.output.splitlines()
    at = next(index for index, line in enumerate(lines) if line.endswith("[misspelt-code]"))
    assert lines[at].startswith(f"{DRAFT}:8: error: FAR")
    assert lines[at + 2].index("^^^") == lines[at + 1].index("FAR")
    assert lines[at + 3].strip() == "mend: write FRA"


def test_notes_are_folded_until_asked_for():
    assert "write temporary" not in run(DRAFT).output
    assert "write temporary" in run(DRAFT, "--notes").output


def test_json_is_the_model():
    printed = json.loads(run(DRAFT, "--json", "--period", "iv").output)
    assert printed == lint(DRAFT, period="IV").model_dump(mode="json")
    assert [(each["line"], each["severity"]) for each in printed["findings"]] == [
        *((5, "error"), (7, "error"), (8, "error"), (8, "note"), (11, "error"))
    ]


def test_the_user_s_words_are_not_taken_for_markup():
    assert "[bold]FAR[/bold]" in run("-", input=edited(EVENTS, "TUR scores", "[bold]FAR[/bold] scores")).output


def test_a_missing_file_is_bad_input():
    with pytest.raises(InputError, match="no such file"):
        run("nowhere.txt")


def test_the_example_waivers_silence_their_findings():
    result = lint(DRAFT, waivers=EXAMPLES / "waivers.txt")
    assert [each.code for each in result.waived] == ["spelling", "range-overlap"]
    assert (len(result.findings), result.unused_waivers) == (3, ())


def test_waiving_everything_exits_0(tmp_path):
    path = tmp_path / "waivers.txt"
    path.write_text("".join(f"- {each.id}  meant so\n" for each in lint(DRAFT).findings) + "twin\n")
    result = run(DRAFT, "--waivers", str(path))
    assert result.exit_code == 0
    assert "The waiver twin silences nothing" in result.output


def test_an_id_survives_edits_elsewhere_and_silences_no_other_finding():
    text = edited(EVENTS, "2. TUR ignores", "2. TRU ignores")
    (waiver,) = (each.id for each in lint_text(text).findings)
    text = edited(text, "2. TRU ignores the weather, ", "2. FAR pays.\n3. TRU ignores the weather,\n")
    result = lint_text("A new preface.\n\n" + text, waivers=[waiver])
    assert [each.clause for each in result.waived] == ["III.2.military.3"]
    assert [each.clause for each in result.findings] == ["III.2.military.2"]


def test_the_id_of_any_place_of_a_flaw_silences_it():
    ids = [lint_text(edited(EVENTS, f"TUR {verb}", f"TRU {verb}")).findings[0].id for verb in ("ignores", "scores 5")]
    text = edited(edited(EVENTS, "TUR ignores", "TRU ignores"), "TUR scores 5", "TRU scores 5")
    for waivers in (ids, ids[:1], ids[1:]):
        result = lint_text(text, waivers=waivers)
        assert (len(result.waived), result.findings, result.unused_waivers) == (1, (), ())


def test_a_wrong_waiver_names_its_line():
    with pytest.raises(InputError, match=r"waivers:2: 'range-gapp'.*did you mean range-gap"):
        lint_text(EVENTS, waivers="# reasons\nrange-gapp")


def test_the_manual_lists_every_code_with_its_severity():
    rows = re.findall(r"^\| `([a-z-]+)` \| (error|warning|note) \|", MANUAL.read_text(encoding="utf-8"), re.M)
    assert dict(rows) == SEVERITIES


def test_the_manual_shows_real_output(monkeypatch):
    monkeypatch.chdir(ROOT)
    shown = re.search(r"```text\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    printed = run("examples/lint/draft.txt").output
    assert all(part in printed for part in shown.split("...\n"))
