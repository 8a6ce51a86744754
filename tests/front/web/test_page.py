"""The page, in a real browser."""

import json

import pytest

import validator
from tests.front.web.serving import serving
from tests.support import EXAMPLES, example
from validator.files.documents import parse_document

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


def test_france_annexes_a_province_and_holland_declares_war(table, expect):
    table.roll("V.3")
    table.click("FRA annexes Luxemburg")
    expect(table.page.get_by_role("region", name="Timeline")).to_contain_text("HOL has a free CB against FRA")
    table.page.get_by_role("button", name="HOL declares war on FRA").click()
    expect(table.page.get_by_role("region", name="Wars")).to_contain_text("HOL, Sweden against FRA")
    expect(table.page.locator("svg.wars .front")).to_have_count(5)  # TUR's two, FRA's one, and two against FRA
    assert table.verdicts() == ["legal"] * 3

    table.step(2).get_by_role("button", name="Clause V.3.second.events.1").first.click()
    expect(table.page.get_by_role("dialog")).to_contain_text("no comma between Nord and Alsace")
    table.click("Close")

    table.click("Download")
    played = validator.check(example("1688.yaml"), {"steps": example("augsburg.yaml")["steps"][1:4]})
    assert parse_document(table.download("State"), "state").data == played.state.model_dump(mode="json")
    assert table.download("Whole log, as text").startswith("LEGAL: 3 steps")
    backup = [json.loads(table.download(name)) for name in ("Starting state", "Steps")]
    assert validator.check(*backup) == played


def test_undecided_steps_are_settled_by_answering(table, expect):
    table.start((EXAMPLES / "unknown.yaml").read_text())
    table.paste("Event V.3\nFRA annexes Alsace")
    assert table.verdicts() == ["undecided", "undecided"]

    table.step(2).get_by_label("The owner of Alsace").fill("Spain")
    table.click("Answer", table.step(2))
    assert table.verdicts() == ["undecided", "legal", "undecided"]

    # Asked at the last step, the wars are still stated before the event, which needed them first.
    question = table.step(3).locator("details.question", has_text="State wars.")
    expect(question).to_have_attribute("open", "")
    table.click("Add to wars", question)
    question.get_by_label("Attackers 1", exact=True).fill("TUR")
    question.get_by_label("Defenders 1", exact=True).fill("Poland")
    table.click("These are all", question)
    assert table.verdicts() == ["legal"] * 4
    expect(table.step(1)).to_contain_text("wars")
    expect(table.step(4)).to_contain_text("FRA is now at war with SPA")


def test_an_illegal_step_is_explained_undone_and_mended(table, expect):
    table.roll("V.3")
    form = table.tab("Any step")
    form.get_by_label("Action").select_option("annex")
    form.get_by_label("By", exact=True).fill("France")
    form.get_by_label("Province").fill("Hainot")
    table.click("Play", form)
    expect(form.get_by_role("alert")).to_contain_text("Did you mean Hainaut?")
    assert table.verdicts() == ["legal"]

    form.get_by_label("Province").fill("Hainaut")
    table.click("Play", form)
    assert table.verdicts() == ["legal", "illegal"]
    for told in ("Hainaut is not one of", "V.3.second.events.1", "It would be legal as FRA annexes Luxemburg"):
        expect(table.step(2)).to_contain_text(told)

    table.click("Undo")
    assert table.verdicts() == ["legal"]
    table.click("Redo")
    table.click("Do that: It would be legal as `FRA annexes Luxemburg`.")
    assert table.verdicts() == ["legal", "legal"]
    table.click("Undo")
    table.click("Override step 2")
    table.page.get_by_label("Reason").fill("Agreed by all")
    table.page.get_by_label("Under clause").select_option("V.3.second.events.1")
    table.click("Override")
    expect(table.page.get_by_role("region", name="Journal")).to_contain_text("Agreed by all")


def test_the_odds_follow_the_siege_form(table, expect):
    table.start("game: hre")
    form = table.tab("Any step")
    table.click("Siege")
    form.get_by_label("By", exact=True).fill("Spain")
    for side, count in (("Attacker", "2"), ("Defender", "2")):
        form.get_by_label(f"{side} 1: unit").select_option("infantry")
        form.get_by_label(f"{side} 1: count").fill(count)
    table.settle()
    odds = form.get_by_role("table", name="Odds")
    surrender = odds.get_by_role("row").filter(has=table.page.get_by_text("Surrender"), has_not_text="lose")
    expect(odds).to_contain_text("Besieger loses 2")
    expect(surrender).to_have_count(0)  # it takes a total of 7

    form.get_by_label("Attacker 1: count").fill("6")  # 3:1 gives +2
    expect(surrender).to_contain_text("on 5, 6")
    expect(surrender).to_contain_text("1/3")
    bar, track = (surrender.locator(part).bounding_box()["width"] for part in (".bar", ".track"))
    assert bar / track == pytest.approx(1 / 3, abs=0.01)

    form.get_by_label("Roll", exact=True).select_option("5")
    table.click("Play", form)
    expect(table.step(1)).to_contain_text("surrender, total 7")
    expect(form.get_by_label("Roll", exact=True)).to_have_value("")
    expect(table.page.get_by_role("region", name="Wars")).to_be_hidden()


def test_a_reload_or_a_stopped_server_loses_nothing(visit, expect):
    with serving(EXAMPLES / "1688.yaml") as server:
        table = visit(server.address)
        table.roll("V.3")
        table.click("FRA annexes Lorraine")
        table.page.reload()
        table.settle()
        assert table.verdicts() == ["legal", "legal"]
    assert server.process.returncode == 0

    table.click("End turn")
    expect(table.page.get_by_role("alert")).to_contain_text("The server does not answer")
    table.click("Download")
    assert len(json.loads(table.download("Steps"))["steps"]) == 2

    with serving(port=server.port):
        table.page.reload()
        table.settle()
        expect(table.step(2)).to_contain_text("FRA annexes Lorraine")
        table.click("Undo")
        assert table.verdicts() == ["legal"]


def test_a_long_log_is_not_replayed_and_its_remedies_count_from_its_start(table, expect):
    notes = [f"note: matter {number}" for number in range(22)]
    table.paste("\n".join([*notes, "end turn", "end turn", "Event V.3", "FRA annexes Luxemburg"]))
    table.requests.clear()
    table.page.reload()
    table.settle()
    table.click("End turn")
    checks = [each.post_data_json for each in table.requests if each.url.endswith("/api/check")]
    assert [len(each["turn"]["steps"]) for each in checks] == [3]

    table.paste("HOL declares war on FRA using V.3")
    table.step(28).get_by_role("button", name="Do that: It would be legal before step 27").click()
    expect(table.step(27)).to_contain_text("HOL is now at war with FRA")


def test_a_name_like_a_tag_is_shown_as_typed(table, expect):
    provinces = {MARKUP: {"owner": "SPA"}}
    wars = [{"attackers": ["<b>"], "defenders": ["TUR"]}]
    table.start(json.dumps(example("1688.yaml", provinces=provinces, wars=wars)), name=MARKUP)
    steps = [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": MARKUP}, {"do": "note", "text": MARKUP}]
    table.paste(json.dumps({"steps": steps}))
    expect(table.step(2)).to_contain_text(f"{MARKUP} is not one of")
    expect(table.page.get_by_role("region", name="Journal")).to_contain_text(MARKUP)
    expect(table.page.locator("svg.wars")).to_contain_text("<b>")
    expect(table.view("Position").get_by_role("rowheader", name=MARKUP)).to_be_visible()
    expect(table.view("Games")).to_contain_text(MARKUP)
    expect(table.page.locator("img")).to_have_count(0)


def test_it_works_with_a_keyboard_on_a_narrow_screen(visit, address, expect):
    table = visit(address, width=340, height=700)

    def press(name):
        focused = "() => document.activeElement.ariaLabel ?? document.activeElement.textContent"
        for _ in range(40):
            table.page.keyboard.press("Tab")
            if table.page.evaluate(focused) == name:
                table.page.keyboard.press("Enter")
                return table.settle()
        pytest.fail(f"Tab does not reach {name}")

    press("Roll V.3")
    press("FRA annexes Luxemburg")
    expect(table.page.get_by_role("status")).to_contain_text("legalFRA annexes Luxemburg")
    assert table.page.evaluate("document.activeElement.closest('#next') !== null")
    for view in ("Position", "Rules", "Audit", "Lint", "Games", "Play"):
        table.view(view)
        assert table.page.evaluate("document.documentElement.scrollWidth") <= 340, view


def test_a_fact_is_corrected_from_the_position(table, expect):
    view = table.view("Position")
    table.click("countries.FRA.treasury: 400")
    table.page.get_by_label("The treasury of FRA").fill("250")
    table.click("Answer")
    expect(view.get_by_role("button", name="countries.FRA.treasury: 250")).to_be_visible()


def test_the_rules_are_browsed_and_a_text_is_linted(table, expect):
    rules = table.view("Rules")
    rules.get_by_label("Search").fill("reunions_both_bars")
    expect(rules.locator(".clauses > li")).to_have_count(2)

    lint = table.view("Lint")
    lint.get_by_label("Or take it from a file").set_input_files(EXAMPLES / "lint/draft.txt")
    expect(lint.get_by_label("Rules text")).not_to_have_value("")
    table.click("Lint", lint)
    expect(lint.locator("mark", has_text="termporary")).to_be_visible()


def test_the_audit_of_a_house_rule_opens_its_witness(visit, expect):
    with serving(EXAMPLES / "1688.yaml", "--rules", EXAMPLES / "house-rules/bank-draft") as server:
        table = visit(server.address)
        audit = table.view("Audit")
        audit.get_by_label("Event").select_option("H.1")
        audit.get_by_label("Longest run").fill("3")
        table.click("Run the audit")
        audit.locator(".finding", has_text="conflict").get_by_role("button", name="Open the witness").click()
        for told in ("undecided", "H.1.pre.1", "H.1.pre.2"):
            expect(table.step(1)).to_contain_text(told)
        expect(table.view("Games").get_by_role("button", name="Open 1688.yaml")).to_be_visible()
