"""A pack in Markdown: ids from position, faults with their lines, and the same guards as any pack."""

import pytest

import validator
from tests.support import dumped
from validator.core.errors import InputError, RuleError
from validator.packs import guarded, rulebook_with
from validator.rulebook.packs.outline import outline
from validator.turns.table import replay

UNION = """\
---
game: eu
---

# Period VI

## 8: The Act of Union

1. Cannot occur if ENG is in a *civil war*.
   In that case re-roll.

   ```yaml
   says: {must_wait: ENG is in a civil war}
   ```

   ```prolog
   guards(this, this_event).
   bars(this, this_event, reroll, must_wait) :- civil_war("ENG").
   ```

### Events phase

1. ENG receives 10d.

   ```prolog
   adds(this, treasury("ENG"), 10) :- begins(this_event).
   ends(this, this_event) :- begins(this_event).
   ```

2. The players drink to the Union.

## Cases

```yaml
cases:
  - name: a civil war bars it
    state: {countries: {ENG: {civil_war: true}}}
    steps: [{event: VI.8, outcome: reroll, expect: {fires: VI.8.pre.1}}]
```
"""
STATE = {"game": "eu", "turn": 44, "countries": {"ENG": {"treasury": 5}}}
TOY = """\
---
game: toy
---
# Toy

```yaml
game: {players: [Red]}
actions: {hop(by): {wording: "{by} hops", help: Hop., clauses: [play.1]}}
```

## Play

1. Red may hop.

   ```prolog
   grants(this, hop("Red")).
   % more
   ```
"""


def written(folder, text, name="rules.md"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("# Game\n## Sea trade\n1. One.\n2. Two:\n   a. Item.", "sea_trade.1 sea_trade.2 sea_trade.2.a"),
        ("# Game\n## Sea\n1. One:\n   1. Item.\n   2. Item.\n1. Two.", "sea.1 sea.1.a sea.1.b sea.2"),
        ("# Game\n## 4. Combat\n1. One.\n\n4.2 Two.", "4.1 4.2"),
        ("# Game\n## Sea\n1. It costs\n10. That is all.\n\nA remark.", "sea.1 sea.10"),
        (
            "# Period 6\n## 8: Union\nOnly this.\n### Peace phase\n1. One:\n   a. Item.",
            "VI.8.pre.1 VI.8.peace.1 VI.8.peace.1a",
        ),
        ("## H.1: Comet\n### Case A\nPEACE PHASE:\n1. One.", "H.1.A.peace.1"),
        (
            "## H.1: Comet (2)\n### Second event\n1. One.\n### Aftermath\n1. Two.",
            "H.1.second.pre.1 H.1.second.aftermath.pre.1",
        ),
        (
            "Period VI\n\n8: THE UNION (duration: 1 turn)\n1. One.\nDIPLOMATIC PHASE:\n1. Two.",
            "VI.8.pre.1 VI.8.diplomacy.1",
        ),
    ],
)
def test_ids_come_from_position(text, ids):
    assert [place.id for place in outline(text, ["diplomacy", "peace"]) if place.id] == ids.split()


def test_a_ruling_quotes_the_author_and_refers_what_has_no_rule(tmp_path):
    result = validator.check(STATE, [{"event": "VI.8"}], rules=written(tmp_path, UNION))
    assert dumped(result)["countries"]["ENG"]["treasury"] == 15
    assert [(each.clause, each.message) for each in result.referrals] == [
        ("VI.8.events.2", "The players drink to the Union.")
    ]
    assert [(each.line, each.text) for each in result.quotations] == [
        (9, "Cannot occur if ENG is in a civil war. In that case re-roll."),
        (23, "ENG receives 10d."),
        (30, "The players drink to the Union."),
    ]


def test_each_clause_has_the_status_of_what_stands_under_it(tmp_path):
    more = "2. Red must be polite.\n3. A hopper is who may hop.\n   ```prolog\n   % a definition\n   ```\n"
    rulebook = rulebook_with("toy", [written(tmp_path, TOY.replace("% more", 'overrides(this, "play.2").') + more)])
    assert [rulebook.clauses[f"play.{n}"].status for n in (1, 2, 3)] == ["enforced", "referred", "heading"]
    result = replay({"game": "toy"}, ["Red hops"], rulebook=rulebook).result()
    assert [each.clause for each in result.warnings] == ["play.2"]


def test_a_heading_with_an_events_title_amends_it(tmp_path):
    title = rulebook_with("eu", []).events["V.10"].title
    text = f"---\ngame: eu\n---\n# Period V\n## 10: {title}\n1. Only on a Sunday.\n"
    clause = rulebook_with("eu", [written(tmp_path, text)]).clauses["V.10.pre.1"]
    assert (clause.status, clause.summary) == ("referred", "Only on a Sunday.")


def test_lint_reads_the_prose_alone_under_the_same_ids(tmp_path):
    result = validator.lint(written(tmp_path, UNION.replace("drink to the Union", "toast ENG and EGN")))
    assert result.clauses == ("VI.8.pre.1", "VI.8.events.1", "VI.8.events.2")
    assert [(each.code, each.line, each.clause) for each in result.findings] == [("misspelt-code", 30, "VI.8.events.2")]


def test_a_packs_cases_give_that_packs_coverage(tmp_path):
    written(tmp_path, UNION)
    result = validator.test(tmp_path)
    [coverage] = result.coverage
    assert (result.passed, result.cases[0].line) == (1, 36)
    assert (coverage.enforced, coverage.fired, coverage.never_fired) == (2, 1, ("VI.8.events.1",))


def test_a_slip_in_a_case_is_named(tmp_path):
    with pytest.raises(InputError, match=r"rules\.md:38: .*unknown key\. Did you mean fires\?"):
        validator.test(written(tmp_path, UNION.replace("fires:", "fire:")))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("```", "~~~").replace("prolog", "{.Prolog}"),
        lambda text: text.replace("\n   ", "\n"),
        lambda text: text.replace("\n   ", "\n    "),
        lambda text: text.replace("\n", "  \n"),
    ],
)
def test_it_is_read_as_editors_save_it(tmp_path, saved):
    rulebook = rulebook_with("toy", [written(tmp_path, saved(TOY))])
    assert (rulebook.clauses["play.1"].status, rulebook.sentences) == ("enforced", {"play.1": 13})


SCREENED = [
    ('#include "other.lp".', "`#include` is not allowed"),
    ("#script (python)\n   print(1)\n   #end.", "`#script` is not allowed"),
    ("a(@f(1)).", "calls a script"),
    (":- do(hop).", "a constraint cites no clause"),
    ("{ a }.", "one head"),
    ("n(0). n(N + 1) :- n(N).", "without end"),
    ("n(1..999999). permits(this) :- n(1).", "an interval may span"),
    ("permitted.", "belongs to the kernel"),
    ("%% kernel.ban\n   %% No bans.", "cannot change the kernel"),
]
SLIPS = [
    ('grants(this, hop("Rde")).', "Did you mean"),
    ('grants(this, hop("Zebulon")).', "Declare a new name under `names`"),
    ("permits(this) :- not do(Verb).", "unsafe variable Verb"),
    ("ends(this, this_event).", "put it under a heading"),
]


@pytest.mark.parametrize(("rule", "cause"), SCREENED + SLIPS)
def test_a_whole_game_in_markdown_is_screened_with_its_lines(tmp_path, rule, cause):
    with pytest.raises(RuleError, match=rf"rules\.md:17: .*{cause}"):
        rulebook_with("toy", [written(tmp_path, TOY.replace("% more", rule))])


@pytest.mark.parametrize(("rule", "cause"), SCREENED[:4])
def test_a_pack_in_markdown_and_a_game_in_rule_files_are_screened_alike(tmp_path, rule, cause):
    with pytest.raises(RuleError, match=rf"rules\.md:17: .*{cause}"):
        rulebook_with("eu", [written(tmp_path, UNION.replace("guards(this, this_event).", rule))])
    (tmp_path / "toy").mkdir()
    written(tmp_path / "toy", "game: {players: [Red]}", "game.yaml")
    written(tmp_path / "toy", rule, "game.lp")
    with pytest.raises(RuleError, match=rf"game\.lp:1: .*{cause}"):
        rulebook_with("toy", [tmp_path / "toy"])


@pytest.mark.parametrize("words", ['#include "no/such.lp". %* ', '&#10;#include "no/such.lp".', "a. :- a. *% @f(1)"])
def test_a_sentence_is_never_taken_for_a_rule(tmp_path, words):
    rulebook = rulebook_with("toy", [written(tmp_path, TOY.replace("Red may hop.", f"Red may hop. {words}"))])
    assert replay({"game": "toy"}, ["Red hops"], rulebook=rulebook).verdict == "legal"


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("```prolog", "```", "15: say what this fence holds"),
        ("```prolog", "```prlog", "15: say what this fence holds"),
        ("## Play", "```text\n## Play", "11: this fence is not closed"),
        ("1. Red may hop.", "Red may hop.", "16: `this` stands for nothing here: number the sentence"),
        ("1. Red may hop.", "1. Hop.\n\nAnd:\n\n1. Red may hop.", "17: line 13 is clause play.1 already"),
        ("[Red]}", "[Red]}\nnames: [Scotland]", "8: names: expected a mapping, such as"),
        ("[Red]}", "[Red]}\nnames: {player: [Blue]}", "8: names.player: expected a mapping, such as"),
        ("{players: [Red]}", "{title: Toy}", "7: game: it does not say who plays"),
    ],
)
def test_a_fault_of_the_file_has_its_line_and_its_mend(tmp_path, old, new, told):
    with pytest.raises(RuleError) as raised:
        rulebook_with("toy", [written(tmp_path, TOY.replace(old, new))])
    assert f"rules.md:{told}" in str(raised.value)


def test_a_fault_that_shows_only_in_play_has_its_line(tmp_path):
    rule = "zero(0) :- do(hop).\n   tells(this, signed(1 / N)) :- zero(N)."
    with pytest.raises(RuleError, match=r"rules\.md:18: operation undefined.*division by 0"):
        validator.check({"game": "toy"}, ["Red hops"], rules=written(tmp_path, TOY.replace("% more", rule)))


def test_the_size_of_the_file_and_its_links_are_guarded(tmp_path):
    with pytest.raises(InputError, match="limit"):
        rulebook_with("toy", [written(tmp_path, TOY + "word " * 1_100_000)])
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy/rules.md").symlink_to(written(tmp_path, TOY))
    with pytest.raises(RuleError, match="cannot link"):
        rulebook_with("toy", [tmp_path / "toy"])


def hop(file):
    return replay({"game": "toy"}, ["Red hops"], rulebook=rulebook_with("toy", [file])).verdict


@pytest.mark.slow
def test_a_game_that_runs_away_is_stopped_and_its_line_named(tmp_path):
    rule = "n(N + 1) :- n(N), N != -1.\n   n(0) :- do(hop).\n   permits(this) :- n(-5)."
    file = written(tmp_path, TOY.replace("% more", rule))
    with pytest.raises(RuleError, match=r"no answer within .*\n.*rules\.md:17: look at this rule"):
        guarded(hop, file, seconds=60, megabytes=300)


@pytest.mark.slow
def test_audit_and_diff_read_it(tmp_path):
    old, new = written(tmp_path, UNION, "old.md"), written(tmp_path, UNION.replace('"), 10)', '"), 20)'), "new.md")
    assert [each.clause for each in validator.diff("eu", old=old, new=new).differences] == ["VI.8.events.1"]
    endless = written(tmp_path, UNION.replace("ends(this", "% ends(this"))
    assert [each.kind for each in validator.audit("eu", rules=endless, event="VI.8", jobs=1).findings] == ["stuck"]
