"""Two drafts of one text, and the findings as SARIF."""

import json

from tests.prose.samples import EVENTS, RULES, edited, line_of
from tests.prose.test_command import DRAFT, run
from validator.prose import lint, lint_text


def changes(result):
    return [(each.kind, each.old_clause, each.clause) for each in result.changes]


def flaws(result):
    return [(each.code, each.line, each.suggestion) for each in result.findings if each.severity != "note"]


def test_new_line_breaks_are_no_change():
    assert changes(lint_text(RULES.replace(", or ", ",\nor "), since=RULES)) == []


def test_an_inserted_rule_leaves_references_behind():
    new = RULES.replace("4.3 A", "4.4 A").replace("4.2 For", "4.3 For")
    new = edited(new, "4.1 Bandits", "4.1 Night hides every barge from sight.\n4.2 Bandits")
    assert lint_text(new).clean
    result = lint_text(new, since=RULES)
    assert changes(result) == [("added", None, "4.1"), *(("renumbered", f"4.{n}", f"4.{n + 1}") for n in (1, 2, 3))]
    assert flaws(result) == [
        ("stale-reference", line_of(new, "as in 4.2"), "write 4.3"),
        ("stale-reference", line_of(new, "rule 4.1"), "write 4.2"),
    ]
    assert lint_text(new.replace("in 4.2", "in 4.3").replace("rule 4.1", "rule 4.2"), since=RULES).clean


def test_a_removed_rule_and_a_reworded_one():
    new = edited(edited(RULES, "3.2 In a storm no barge may move, save as 2.3.2 allows.\n", ""), "earns 5", "earns 6")
    result = lint_text(new, since=RULES)
    assert changes(result) == [("removed", "3.2", None), ("reworded", "5.1", "5.1")]
    assert result.changes[1].message == "has '6' for '5'"
    assert [each[:2] for each in flaws(result)] == [("broken-reference", line_of(new, "(3.2)"))]


def test_a_clause_of_an_event_is_followed_to_its_new_number():
    new = edited(EVENTS, "2. TUR ignores", "2. A comet is seen.\n3. TUR ignores")
    assert changes(lint_text(new, since=EVENTS))[:2] == [
        ("added", None, "III.2.military.2"),
        ("renumbered", "III.2.military.2", "III.2.military.3"),
    ]


def test_the_command_tells_the_changes(tmp_path):
    (tmp_path / "old.txt").write_text(RULES)
    result = run("-", "--since", str(tmp_path / "old.txt"), input=edited(RULES, "earns 5", "earns 6"))
    assert result.exit_code == 0
    assert f"reworded 5.1 (line {line_of(RULES, '5.1 Each')}): has '6' for '5'" in result.output


def test_sarif_has_every_finding_and_marks_the_waived():
    printed = run(DRAFT, "--sarif", "--waivers", DRAFT.replace("draft", "waivers"))
    log = json.loads(printed.output)
    assert (printed.exit_code, log["version"]) == (1, "2.1.0")
    results = log["runs"][0]["results"]
    lines = (each["locations"][0]["physicalLocation"]["region"]["startLine"] for each in results)
    assert {(each["ruleId"], each["level"], line) for each, line in zip(results, lines, strict=True)} == {
        (each.code, each.severity, each.line) for each in lint(DRAFT).findings
    }
    assert [each["ruleId"] for each in results if "suppressions" in each] == ["spelling", "range-overlap"]
