"""The printable edition."""

import re

import pytest

import validator
from tests.rulebook.packs.test_markdown import TOY, UNION, written
from tests.support import EXAMPLES, ROOT, run
from validator.core.errors import InputError
from validator.reports.edition import edition_html, edition_report

RULEBOOKS = ROOT.parent / "shared" / "rulebooks"
MORRIS = EXAMPLES / "games/morris"


def notes(result):
    paragraphs = (*(each for text in result.texts for each in text.paragraphs), *result.further_rules)
    return [(each.clause, note.kind, note.text) for each in paragraphs for note in each.notes]


def test_the_prose_is_printed_with_its_reading_and_without_its_rules():
    result = validator.edition(MORRIS, audit=False)
    [(clause, kind, text)] = notes(result)
    assert (clause, kind) == ("end.3", "reading")
    assert "Taken: The game ends after 200 turns" in text
    printed = edition_report(result).render()
    assert "2. A point holds one man at most.  [board.2]" in printed
    assert "a7 ------- d7 ------- g7" in printed
    assert "the rules were not audited" in printed
    assert ":-" not in printed


@pytest.mark.slow
def test_a_later_pack_gives_errata_and_the_reading_taken(tmp_path):
    settings = "---\ngame: morris\ndrop: [mills.2]\nreadings: {turn_limit: unlimited}\n---\n"
    pack = written(tmp_path, f"{settings}# Variant\n## End\n2. A player who cannot move has drawn.\n")
    found = notes(validator.edition(pack, rules=MORRIS, audit=False))
    assert [each[:2] for each in found] == [
        *(("mills.2", "erratum"), ("end.2", "erratum"), ("end.3", "reading"), ("end.2", "referred"))
    ]
    assert found[1][2].endswith("A player who cannot move has drawn.")
    assert "Taken: The game goes on until" in found[2][2]


@pytest.mark.slow
def test_lints_findings_stand_under_their_clause_unless_waived(tmp_path):
    pack = written(tmp_path, UNION.replace("receives 10d", "or EGN receives 10d"))
    assert ("VI.8.events.1", "finding") in [each[:2] for each in notes(validator.edition(pack, audit=False))]
    waived = validator.edition(pack, audit=False, waivers=written(tmp_path, "misspelt-code", "waivers.txt"))
    assert [each[1] for each in notes(waived)] == ["referred"]


def test_the_authors_text_stays_text_on_the_page(tmp_path):
    text = TOY.replace("may hop", "may `<script>hop()</script>` & skip") + "\n| Roll | Gain |\n|--|--|\n| 1 | `<b>` |\n"
    page = edition_html(validator.edition(written(tmp_path, text), audit=False))
    assert "&lt;script&gt;hop()&lt;/script&gt; &amp; skip" in page
    assert "<td>1</td><td>&lt;b&gt;</td>" in page


def test_a_built_in_game_needs_a_copy_of_its_own_text():
    with pytest.raises(InputError, match="--rules-text"):
        validator.edition("eu")
    with pytest.raises(InputError, match="not a copy of the text of hre"):
        validator.edition("hre", rules_text=EXAMPLES / "lint/events.txt")


@pytest.mark.slow
def test_the_audits_findings_are_printed_by_default(tmp_path):
    pack = written(tmp_path, TOY + "2. Never.\n   ```prolog\n   permits(this) :- do(hop), not do(hop).\n   ```\n")
    assert run("edition", pack, "-o", tmp_path / "toy.html").returncode == 0
    assert re.search(r'2\. Never\.</p>\n<aside class="finding">.*dead:play\.2', (tmp_path / "toy.html").read_text())


@pytest.mark.slow
@pytest.mark.skipif(not RULEBOOKS.is_dir(), reason="the rulebooks are not part of the project")
@pytest.mark.parametrize(("game", "name"), [("eu", "eu-period-5.txt"), ("hre", "hre-charts.txt")])
def test_a_copy_keeps_every_word_and_gains_every_reading(game, name):
    result = validator.edition(game, rules_text=RULEBOOKS / name)
    [text] = result.texts
    copy = re.sub("<[^>]*>", "", (RULEBOOKS / name).read_text(encoding="utf-8"))
    original = re.findall(r"\w+", copy)
    assert re.findall(r"\w+", " ".join(each.text for each in text.paragraphs)) == original
    told = {note.id for note in (*result.unplaced, *(note for each in text.paragraphs for note in each.notes))}
    assert told >= {each.id for each in validator.rules(game).readings}
