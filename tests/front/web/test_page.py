"""The page, in a real browser."""

import json
import re

import pytest

import validator
from tests.front.web.serving import serving
from tests.support import EXAMPLES, example, run
from validator.files.documents import parse_document

pytestmark = pytest.mark.slow
STATE, HRE, BLANK = EXAMPLES / "1688.yaml", EXAMPLES / "hre/1631.yaml", {"game": "eu"}
REUNIONS = ("Event V.3", "FRA annexes Luxemburg", "HOL declares war on FRA using V.3")
MAILS = [EXAMPLES / f"mail/{name}.txt" for name in ("master", "france", "holland")]
MARKUP = "<img src=x onerror=alert(1)>"


def legal(*texts):
    return [(text, "legal") for text in texts]


def test_the_page_and_the_library_are_two_views_of_one_record(sit, expect):
    table = sit({"game": "hre", "turn": 1})
    table.roll("51")
    assert table.recorded() == legal("Event 51: no_event")
    validator.campaign_play(table.file, ["note: from elsewhere"])
    expect(table.step(2)).to_contain_text("from elsewhere")


# Playing


def test_a_campaign_is_served_played_from_both_sides_and_outlasts_its_server(visit, expect, tmp_path):
    validator.campaign_start(file := tmp_path / "louis.campaign", STATE)
    with serving(file, home=tmp_path) as server:
        table = visit(server.address)
        table.roll("V.3")
        table.click("FRA annexes Luxemburg")
        assert "HOL has a free CB against FRA" in run("agenda", file).stdout
        (tmp_path / "turn.txt").write_text(REUNIONS[2])
        assert run("campaign", "play", file, tmp_path / "turn.txt").returncode == 0
        expect(table.region("Wars")).to_contain_text("HOL, Sweden against FRA")
        expect(table.page.locator("svg.wars .front")).to_have_count(5)  # TUR's two, FRA's one, and two against FRA

        table.click("Download")
        files = [parse_document(table.download(name), name).data for name in ("Starting state", "Steps", "State")]
        assert validator.check(*files[:2]).state.model_dump(mode="json") == files[2]
        assert table.download("Whole log, as text").startswith("LEGAL: 3 steps")
        table.click("Close")
    assert server.process.returncode == 0
    table.click("End turn")
    expect(table.page.get_by_role("alert")).to_contain_text("The server does not answer")


def test_a_change_on_a_stale_view_is_refused_and_typed_text_stays(sit, visit, address, expect):
    first = sit(STATE, "note: one")
    second = visit(address, first.file)
    second.page.route(re.compile(r"/campaigns/\w+$"), lambda route: route.abort())  # it hears of no change
    form = second.any_step("note", Text="typed meanwhile")
    first.click("Remove step 1")

    second.roll("V.3")
    expect(second.page.get_by_role("alert")).to_contain_text("changed elsewhere")
    expect(second.step(1)).to_have_count(0)
    assert first.recorded() == []
    second.roll("V.3")
    expect(first.step(1)).to_contain_text("Event V.3")

    first.settle()
    first.click("End turn")
    second.click("Play", second.tab("Any step"))
    expect(form.get_by_role("alert")).to_contain_text("changed elsewhere")
    expect(second.page.locator("#turn")).to_have_text("Turn 41")
    second.click("Play", form)
    assert first.recorded() == legal("Event V.3", "end turn", "note: typed meanwhile")


def test_an_answer_that_is_being_typed_outlasts_a_change_from_elsewhere(sit, expect):
    table = sit(BLANK)
    table.roll("V.1")
    table.click("Add to wars")
    table.enter(table.step(1), **{"Attackers 1": "Spain"})
    validator.campaign_play(table.file, ["note: meanwhile"])
    expect(table.step(2)).to_contain_text("meanwhile")
    expect(table.step(1).get_by_label("Attackers 1", exact=True)).to_have_value("Spain")


def test_an_illegal_step_is_explained_undone_mended_and_overridden(sit, expect):
    table = sit(STATE, "Event V.3")
    form = table.any_step("annex", By="France", Province="Hainot")
    table.click("Play", form)
    expect(form.get_by_role("alert")).to_contain_text("Did you mean Hainaut?")
    table.enter(form, Province="Hainaut")
    table.click("Play", form)
    for told in ("Hainaut is not one of", "V.3.second.events.1"):
        expect(table.step(2)).to_contain_text(told)
    assert table.jargon() == []

    table.click("Do that: It would be legal as “FRA annexes Luxemburg”.")
    assert table.verdicts() == ["legal", "legal"]
    table.click("Undo")
    assert table.verdicts() == ["legal", "illegal"]
    table.click("Override step 2")
    table.enter(table.dialog, **{"Reason": "Agreed by all", "Under clause": "V.3.second.events.1"})
    table.click("Override")
    expect(table.region("Journal")).to_contain_text("Agreed by all")

    table.click("Change step 2")
    expect(table.dialog.get_by_role("checkbox", name="Agreed by all")).not_to_be_checked()
    table.enter(table.dialog, By="HOL")
    table.click("Change")
    assert table.recorded()[1] == ("HOL annexes Hainaut", "illegal")
    table.click("Undo")
    table.click("Lift override of step 2")
    assert table.recorded()[1] == ("FRA annexes Hainaut", "illegal")


def test_a_roll_made_in_doubt_follows_the_answer_wherever_that_is_given(sit, expect):
    table = sit(BLANK)
    table.roll("V.12")
    assert table.verdicts() == ["undecided"]
    table.enter(table.step(1), **{"The faith of ENG": "catholic"})
    table.click("Answer", table.step(1))
    expect(table.step(2)).to_contain_text("mark off as played")

    table.roll("V.1")
    assert table.jargon() == []
    table.click("State the wars")
    table.click("There are none", table.dialog)
    expect(table.step(4)).to_contain_text("War of Devolution → occurs")
    assert table.verdicts() == ["legal"] * 4
    expect(table.tab("Options")).not_to_contain_text("list of wars")


def test_a_note_that_is_done_stays_done(sit, expect):
    table = sit(STATE, "note: first", "note: second", "note: third")
    table.click("Done: second")
    table.click("Remove step 1")
    table.click("Amend")
    expect(table.region("Journal").get_by_role("listitem")).to_have_text([re.compile("third")])

    table = sit(BLANK)
    table.roll("V.12")  # undecided; the answer takes its entries out of the journal
    for text in ("first", "second"):
        table.click("Play", table.any_step("note", Text=text))
    table.click("Done: first")
    question = table.unfold("State the faith of ENG", table.step(1))
    table.enter(question, **{"The faith of ENG": "catholic"})
    table.click("Answer", question)
    expect(table.region("Journal").get_by_role("listitem")).to_have_text([re.compile("second")])


def test_an_owed_roll_is_asked_for_and_the_timeline_knows_the_ends(sit, expect):
    table = sit(STATE, "Event V.17")
    table.click("End turn")
    table.step(2).get_by_role("button", name="Do that").click()
    table.enter(table.dialog, Roll="2")
    table.click("Play", table.dialog)
    assert table.recorded() == legal("Event V.17", "HOL rolls 2 for its minister's term", "end turn")
    table.click("Remove step 2")
    expect(table.dialog.get_by_role("alert")).to_contain_text(re.compile(r"could no longer end.*\(V\.17\.events\.1\)"))
    table.click("Leave it as it is")
    table.roll("V.2")
    for title in ("V.17 De Witt", "V.2 War in India"):
        bar = table.region("Timeline").get_by_role("listitem").filter(has_text=title)
        expect(bar).to_contain_text("ends with this turn")
        expect(bar).not_to_have_class(re.compile("open"))


def test_an_owed_choice_is_asked_for_and_an_offer_is_headed_as_one(sit, expect):
    table = sit(STATE, "Event V.9: offered")
    expect(table.step(1).get_by_role("heading")).to_contain_text("→ offered")
    table.click("End turn")
    table.step(2).get_by_role("button", name="Do that").first.click()
    expect(table.dialog.locator("button.option")).to_have_count(2)
    table.click("FRA declines the event V.9", table.dialog)
    assert table.recorded()[1:] == legal("FRA declines the event V.9", "end turn")


def test_no_roll_is_offered_that_must_be_illegal(sit, expect):
    table = sit(STATE, *REUNIONS)
    expect(table.tab("Events")).to_contain_text("No event can be rolled now")
    expect(table.control("Roll V.2")).to_be_disabled()
    table.click("End turn")
    expect(table.control("Roll V.2")).to_be_enabled()

    held = []
    table.page.route("**/command", lambda route: held.append(route))
    table.control("Undo").click()
    expect(table.page.locator("#turn")).to_have_text("Turn 40")
    sent = []
    table.page.on("request", lambda request: sent.append(request.url))
    table.control("Roll V.2").press("Enter")  # the list is still that of turn 41
    table.page.unroute("**/command")
    table.page.reload()
    table.settle()
    assert not [url for url in sent if url.endswith("/play")]


def test_the_habsburg_claim_allows_only_what_is_legal(sit, expect):
    cases = parse_document((EXAMPLES.parent / "tests/cases/eu/v07_defeat.yaml").read_text(), "cases").data
    state = {**cases["state"], "wars": [{"attackers": ["ENG"], "defenders": ["SPA", "Habsburgs"]}]}
    table = sit(state, {"by": "ENG", "do": "make_peace", "with": ["SPA", "Habsburgs"], "result": "victory"})
    table.click("Habsburgs settles the Habsburg claim: Flandre, Lisbon, Luxemburg and Porto")
    assert table.verdicts() == ["legal", "legal"]


def test_a_reading_is_applied_to_a_ruling_already_made(sit, expect):
    table = sit(STATE, "Event V.17", "HOL rolls 1 for its minister's term", "end turn")
    assert table.state()["events"]["V.17"]["status"] == "finished"
    table.step(1).get_by_role("button", name="Clause V.17.events.1").first.click()
    table.click("Use from step 1 on: extra")
    expect(table.dialog.get_by_role("row", name="status of event V.17")).to_contain_text("finishedrunning")
    table.click("Amend")
    assert table.state()["events"]["V.17"]["status"] == "running"


def test_purchases_sieges_and_draws_in_the_empire(sit, expect):
    table = sit(HRE)
    form = table.any_step("buy", By="Spain", **{"Units 1: unit": "infantry", "Units 1: count": "1"})
    table.click("Play", form)
    table.control("Play", form).press("Enter")
    table.settle()
    assert table.recorded() == legal("Spain buys 1 infantry")

    form = table.any_step("siege", By="Austria", **{"Province (optional)": "Magdeburg"})
    expect(form.get_by_role("table", name="Odds")).to_be_visible()
    first = validator.check(table.file, ["Austria besieges Magdeburg, roll 4"]).steps[0].outcome
    table.enter(form, **{"Roll": "4", "Outcome (optional)": first})
    table.click("Play", form)
    for label, value in {"By": "Austria", "Roll": "", "Outcome (optional)": ""}.items():
        expect(form.get_by_label(label, exact=True)).to_have_value(value)
    assert table.jargon() == []
    table.click("Undo")

    table.roll("42")
    draw = table.tab("Options").locator("details.option", has_text="Event 42")
    expect(draw).to_have_count(1)
    table.unfold("Event 42 strikes")
    expect(draw.get_by_role("option")).to_have_text(["—", "Austria", "France", "Spain", "Sweden"])
    table.click("Undo")
    table.roll("23")
    expect(table.step(2)).to_contain_text("Austria in Prague: +1 for a looted province")
    assert table.jargon() == []


def test_the_odds_follow_the_siege_form(sit, expect):
    table = sit({"game": "hre"})
    sides = {
        f"{side} 1: {part}": value
        for side in ("Attacker", "Defender")
        for part, value in (("unit", "infantry"), ("count", "2"))
    }
    form = table.any_step("siege", By="Spain", **sides)
    odds = form.get_by_role("table", name="Odds")
    surrender = odds.get_by_role("row").filter(has=table.page.get_by_text("Surrender"), has_not_text="lose")
    expect(odds).to_contain_text("Besieger loses 2")
    expect(surrender).to_have_count(0)  # it takes a total of 7
    table.enter(form, **{"Attacker 1: count": "6"})  # 3:1 gives +2
    expect(surrender).to_contain_text("1/3")
    for roll in ("5", "6"):
        table.enter(form, Roll=roll)
        table.click("Play", form)
    assert table.verdicts() == ["legal", "legal"]


def test_a_game_of_ones_own_is_played(sit, expect):
    morris = EXAMPLES / "games/morris"
    table = sit(parse_document(validator.new("morris", rules=morris), "state").data, rules=morris)
    table.tab("Options").get_by_role("button", name="a1").click()
    expect(table.tab("Options")).to_contain_text("Black")
    expect(table.view("Position")).to_contain_text("a1 White")
    expect(table.view("Rules")).to_contain_text("24 points")


# The round of a turn


@pytest.mark.parametrize("way", ["singly", "together", "as files"])
def test_the_example_mails_make_one_turn(sit, way):
    table = sit()
    if way == "as files":
        table.view("Orders").get_by_label("Drop saved mails").set_input_files(MAILS)
        table.region("Draft").get_by_text("From HOL").wait_for()
        table.settle()
    texts = [mail.read_text() for mail in MAILS]
    for text in {"singly": texts, "together": ["\n".join(texts)], "as files": []}[way]:
        table.paste(text)
    assert table.jargon() == []
    table.click("Play and end the turn")
    assert table.recorded() == legal("Event V.1: exhausted", *REUNIONS, "end turn")
    assert validator.campaign_draft(table.file, preview=False).lines == ()


def test_a_turn_goes_from_mails_to_briefings(sit, expect):
    table = sit(STATE, "Event V.3")
    view = table.view("Orders")
    table.click("Who plays whom…")
    table.enter(table.dialog, **{"Players 1: country": "France", "Players 1: address": "anne@example.org"})
    table.click("Save")
    table.paste("From: anne@example.org\n\nShall I annex Luxemburg?")
    unclear = view.locator(".draft-line.unsettled")
    expect(unclear).to_contain_text("Shall I annex Luxemburg?")
    unclear.get_by_role("button", name="FRA annexes Luxemburg").click()
    expect(unclear).to_have_count(0)

    mail = {
        "name": "reply.txt",
        "mimeType": "text/plain",
        "buffer": b"If France annexes Luxemburg, I declare war on France using 3:V.",
    }
    view.get_by_label("Drop saved mails").set_input_files(mail)
    expect(view.get_by_role("alert")).to_contain_text("Choose its sender")
    table.enter(view, **{"Sender of reply.txt": "HOL"})
    table.click("Read it")
    table.click("Play and end the turn")
    assert table.recorded() == legal(*REUNIONS, "end turn")

    table.click("Copy: the briefing of FRA")
    briefing = table.page.evaluate("navigator.clipboard.readText()")
    assert briefing == run("campaign", "report", table.file, "--by", "FRA").stdout
    assert "Luxemburg" in briefing


def test_mails_are_dropped_or_split_and_a_draft_asks_for_what_it_lacks(sit, expect):
    table = sit(example("1688.yaml", wars=None))
    view = table.view("Orders")
    table.page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["Event 3:V"], "master.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }""")
    expect(table.region("Draft")).to_contain_text("undecided")
    both = "From: France <a@example.org>\n\nI annex Luxemburg.\n\nFrom: Holland <w@example.org>\n\nGreetings."
    table.enter(view, **{"Or paste a mail": both})
    view.get_by_label("begins another mail").check()
    table.click("Read")
    expect(table.region("Draft").get_by_role("heading", name="From HOL")).to_be_visible()
    table.click("Play")
    expect(view.get_by_role("alert")).to_contain_text("Nothing was played")
    table.click("There are none", view)
    assert table.jargon() == []
    table.click("Play")
    assert table.recorded() == legal("set wars to []", *REUNIONS[:2])


def test_an_old_step_is_amended_after_a_preview_and_a_fact_has_its_history(sit, expect):
    table = sit(STATE, *REUNIONS, "end turn", "note: later")
    table.view("Position")
    table.click("The owner of Luxemburg: FRA")
    expect(table.region("History")).to_contain_text("Turn 40: SPA → FRA. FRA annexes Luxemburg")
    table.click("Close")

    table.view("Play")
    table.unfold("Turn 40")
    before = table.recorded()
    table.click("Remove step 2")
    expect(table.dialog).to_contain_text("HOL declares war on FRA using V.3 ✓ legal becomes ✕ illegal")
    expect(table.dialog.get_by_role("row", name="The owner of Luxemburg")).to_contain_text("FRASPA")
    assert (table.recorded(), table.jargon()) == (before, [])
    table.click("Amend")
    assert table.recorded()[1] == (REUNIONS[2], "illegal")


def test_whether_it_can_still_happen_is_asked_and_the_run_shown(sit, expect):
    table = sit()
    table.view("Ask")
    table.click("A fact has a value…")
    table.enter(table.dialog, Fact="The owner of …")
    table.enter(table.dialog, Province="Luxemburg", Value="SPA")
    table.click("Add this goal")
    table.click("Ask")
    expect(table.region("Answer")).to_contain_text("It is so already")
    table.click("Remove: The owner of Luxemburg: SPA")
    table.click("A step is legal…")
    table.enter(table.dialog, Action="annex", By="FRA", Province="Luxemburg")
    table.click("Add this goal")
    table.click("Ask")
    expect(table.region("Answer").locator(".run li")).to_contain_text(["Event V.3", "FRA annexes Luxemburg"])
    assert table.jargon() == []
    table.click("Open this run as a game of its own")
    expect(table.step(2)).to_contain_text("FRA annexes Luxemburg")
    assert table.recorded() == []


# The position


def test_a_blank_position_is_filled_in_without_paths(sit, expect):
    table = sit(BLANK)
    table.view("Position")
    for kind, values in {
        "country": {"Country": "Bavria", "Faith": "protestant"},
        "province": {"Province": "Munich", "Owner": "Bavria"},
        "war": {"Attackers 1": "TUR", "Defenders 1": "Bavria"},
    }.items():
        table.click(f"Add {kind}")
        table.enter(table.dialog, **values)
        table.click("Add")
    table.click("Rename Bavria")
    table.enter(table.dialog, **{"New name": "Bavaria"})
    table.click("Rename")
    state = table.state()
    assert (state["countries"], state["provinces"]) == (
        {"Bavaria": {"faith": "protestant"}},
        {"Munich": {"owner": "Bavaria"}},
    )
    assert (state["wars"], state["partial"]) == ([{"attackers": ["TUR"], "defenders": ["Bavaria"]}], ["wars"])

    table.click("Any fact…")
    table.enter(table.dialog, Fact="The faith of …")
    table.enter(table.dialog, Country="Hesse")
    table.click("Open it")
    table.enter(table.dialog, **{"The faith of Hesse": "protestant"})
    table.click("Save")
    for name in ("war TUR, Bavaria", "Munich", "Bavaria"):
        table.click(f"Delete {name}")
        table.click("Delete")
    assert table.state()["countries"] == {"Hesse": {"faith": "protestant"}}
    assert not {"wars", "provinces"} & {key for key, value in table.state().items() if value != "unknown"}
    table.view("Play")
    assert table.jargon() == []


def test_a_row_of_a_list_that_may_have_others_goes_when_it_is_deleted_or_changed(sit, expect):
    table = sit()
    view = table.view("Position")
    table.click("Whole list of fleets")
    expect(table.dialog.get_by_label("There may be others")).to_be_checked()
    table.click("Remove fleets 1")
    table.enter(table.dialog, Zone="STZ Caribbean")
    table.click("Save")
    fleets = view.get_by_role("table", name="Fleets").locator("tbody tr")
    expect(fleets).to_have_text([re.compile("HOLSTZ Caribbean2")])
    table.click("Delete colony Goa")
    table.click("Delete")
    expect(view.get_by_role("table", name="Colonies").locator("tbody tr")).to_have_text([re.compile("Havana")])
    assert table.state()["partial"] == ["colonies", "fleets"]


def test_stacks_and_leaders_are_edited_on_a_narrow_screen_by_keyboard(sit, expect):
    table = sit(HRE, width=340, height=700)
    keyboard = table.page.keyboard
    table.press("Position")
    table.press("Add leader")
    table.type("Pappenhiem", "1")
    table.press("Add")
    table.press("Add stack")
    table.type("Vienna", "Austria", "infantry", "2")
    table.press("Leaders 1", key=None)
    keyboard.type("Pappenhiem\n")
    table.settle()
    table.press("The bonus of Gustavus", key="ArrowDown")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        keyboard.press(key)
    table.dialog.get_by_label("New name").wait_for()
    keyboard.press("Control+a")
    keyboard.type("Pappenheim\n")
    table.settle()
    stack = {"power": "Austria", "units": {"infantry": 2}, "leaders": ["Pappenheim"]}
    assert (table.state()["provinces"]["Vienna"], table.jargon()) == ({"stacks": [stack]}, [])

    table.click("Edit stack Magdeburg, Sweden")
    table.click("Remove units 2")
    table.click("Save")
    table.control("The list of units of Sweden in Magdeburg: infantry 3").wait_for()
    table.click("Delete stack Magdeburg, Austria")
    table.click("Delete")
    assert table.state()["provinces"]["Magdeburg"]["stacks"] == [{"power": "Sweden", "units": {"infantry": 3}}]
    for view in ("Orders", "Ask", "Rules", "Audit", "Lint", "Games", "Position", "Play"):
        table.view(view)
        assert table.page.evaluate("document.documentElement.scrollWidth") <= 340, view


def test_a_turn_is_played_by_keyboard_on_a_narrow_screen(sit, expect):
    table = sit(width=340, height=700)
    table.press("Roll V.3")
    table.press("FRA annexes Luxemburg")
    expect(table.page.locator("#news")).to_contain_text("legalFRA annexes Luxemburg")
    assert table.page.evaluate("document.activeElement.closest('#next') !== null")
    table.press("Orders")
    table.press("Or paste a mail", key=None)
    table.page.keyboard.insert_text(REUNIONS[2])
    table.press("Read")
    table.press("Play and end the turn")
    assert table.recorded() == legal(*REUNIONS, "end turn")


def test_a_name_like_a_tag_is_shown_as_typed(sit, expect):
    state = example(
        "1688.yaml", provinces={MARKUP: {"owner": "SPA"}}, wars=[{"attackers": ["<b>"], "defenders": ["TUR"]}]
    )
    table = sit(state, {"event": "V.3"}, {"do": "note", "text": MARKUP})
    expect(table.region("Journal")).to_contain_text(MARKUP)
    expect(table.page.locator("svg.wars")).to_contain_text("<b>")
    expect(table.view("Position").get_by_role("rowheader", name=MARKUP)).to_be_visible()
    table.paste(MARKUP)
    expect(table.page.locator("img")).to_have_count(0)


# Games


def test_a_game_left_in_the_browser_is_imported_whole_and_renamed(sit, expect):
    start = example("1688.yaml", countries={"ENG": {"faith": None}})
    steps = [
        *example("augsburg.yaml")["steps"][1:3],
        {"by": "FRA", "do": "annex", "province": "Hainaut"},
        {"do": "note", "text": "kept"},
        {"do": "end_turn"},
        {"event": "V.12"},
        {"do": "settle", "entry": 1},
    ]
    game = {"format": 1, "id": "7", "name": "Old game", "origin": None, "start": start, "steps": steps, "saved": 1}
    table = sit({"game": "hre"})
    table.page.evaluate("(game) => localStorage.setItem('validator.game.7', game)", json.dumps(game))
    table.page.reload()
    table.click("Import under Games", role="link")
    table.click("Import Old game")
    table.unfold("Turn 40")
    was = validator.check(start, {"steps": steps})
    assert table.verdicts() == [step.verdict for step in was.steps]
    assert {"legal", "illegal", "undecided"} == set(table.verdicts())
    table.click("Download")
    assert parse_document(table.download("State"), "state").data == was.state.model_dump(mode="json")
    table.click("Close")
    expect(table.page.locator("#notice")).to_be_empty()

    table.view("Games")
    table.click("Rename Old game")
    table.enter(table.dialog, Name="The Sun King")
    table.click("Rename")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("The Sun King")
    table.enter(table.page.locator("#games-view"), Name="Blank", Game="hre")
    table.click("Start")
    table.view("Games")
    table.click("Delete The Sun King")
    table.click("Delete")
    expect(table.control("Open The Sun King")).to_have_count(0)


def test_a_ruling_waits_for_no_other_panel(sit, expect):
    table = sit(STATE, *["end turn"] * 11, "note: one", "note: two")
    held = []
    table.page.route(re.compile("/(command|names)$"), lambda route: held.append(route))
    table.control("Remove step 12").click()
    expect(table.dialog).to_contain_text("from turn 51 on")
    table.control("Amend").click()
    expect(table.step(12)).to_contain_text("two")
    table.control("End turn").click()
    expect(table.step(13)).to_contain_text("legal")
    assert held


def test_the_rules_are_searched_and_a_finding_leads_to_its_line(sit, expect):
    table = sit({"game": "hre"})
    rules = table.view("Rules")
    for search, clause in (("famine", "HRE.event.21"), ("forced march", "HRE.march.1"), ("Sieges", "HRE.siege.4")):
        rules.get_by_label("Search").fill(search)
        expect(table.control(f"Clause {clause}", rules)).to_be_visible()

    lint = table.view("Lint")
    lint.get_by_label("Or take it from a file").set_input_files(EXAMPLES / "lint/draft.txt")
    text = lint.get_by_label("Rules text")
    expect(text).not_to_have_value("")
    table.click("Lint", lint)
    lint.locator(".finding", has=table.page.locator("mark", has_text="termporary")).get_by_role("button").first.click()
    assert "termporary" in text.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
    expect(lint.locator(".numbers")).to_contain_text("1\n2\n3")


def test_the_audit_of_a_house_rule_opens_its_witness(sit, expect):
    table = sit(STATE, rules=EXAMPLES / "house-rules/bank-draft")
    audit = table.view("Audit")
    table.enter(audit, **{"Event": "H.1", "Longest run, in steps": "3"})
    table.click("Run the audit")
    audit.locator(".finding", has_text="conflict").get_by_role("button", name="Open the witness").click()
    for told in ("undecided", "H.1.pre.1", "H.1.pre.2"):
        expect(table.step(1)).to_contain_text(told)
