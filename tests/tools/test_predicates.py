"""Every example of docs/predicates.md, run."""

import pytest

from tools import predicates
from tools.reference import DOCS, fact_examples
from validator.core.errors import InputError
from validator.logic.syntax import statements
from validator.questions.odds import odds_of_turn
from validator.questions.stakes import list_stakes
from validator.reports.odds import odds_report
from validator.reports.play import check_report
from validator.rulebook.packs.layering import rulebook_with
from validator.rulebook.packs.survey import Survey
from validator.rulebook.rulebook import games, load_rulebook
from validator.rulebook.vocabulary import QUESTIONS, SPEECH
from validator.turns.table import replay

SOURCES = {name: predicates.part(name) for name in predicates.PARTS}
ENTRIES = [(name, entry) for name, source in SOURCES.items() for group in source["groups"].values() for entry in group]
PLUMBING = {("stated", 2), ("expects_a_row", 2), ("span_wanted", 2)}  # between shared rules, and not for authors


def signatures(rules):
    return {atom.signature for rule in statements(rules) for atom in (*rule.defines, *rule.reads)}


def described(entry):
    return signatures(entry["is"].replace("; ", ". ") + ".")


def pack(folder, game, event, declarations, rules, general=""):
    (folder / "setting.yaml").write_text(declarations)
    (folder / "setting.lp").write_text(general)
    period, _, number = event.rpartition(".")
    (folder / "fair.md").write_text(
        f"---\ngame: {game}\n---\n# {'Period ' * bool(period)}{period}\n## {number}: The Fair\n"
        f"1. The fair comes to town.\n\n{rules}"
    )
    return rulebook_with(game, [folder])


def answer(source, entry, folder):
    fences = f"```yaml\n{entry.get('declare', '')}\n```\n```prolog\n{entry['rule']}\n```\n"
    rulebook = pack(folder, source["game"], source["event"], source["setting"], fences, source.get("setting_rules", ""))
    state, turn = {"game": source["game"], **source["state"]}, predicates.orders(source, entry)
    try:
        if entry.get("ask") == "odds":
            return odds_report(odds_of_turn(rulebook, state, turn)).render()
        if entry.get("ask") == "briefing":
            return " ".join(each.what.message for each in list_stakes(replay(state, turn, rulebook=rulebook).position))
        return check_report(replay(state, turn, rulebook=rulebook).result()).render()
    except InputError as error:
        return str(error)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "entry"), ENTRIES, ids=[f"{name} {entry['is']}" for name, entry in ENTRIES])
def test_an_example_uses_its_predicates_and_gives_what_it_says(name, entry, tmp_path):
    assert described(entry) <= signatures(entry["rule"])
    assert entry["gives"] in answer(SOURCES[name], entry, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("game", games())
def test_the_example_of_each_fact_is_a_sound_rule(game, tmp_path):
    examples = list(fact_examples(load_rulebook(game)))
    rules = "".join(
        f"tells(this, summary(this)) :- begins(this_event), {reading}.\n{change} :- begins(this_event), {reading}.\n"
        for _, reading, change in examples
    )
    rulebook = pack(tmp_path, game, SOURCES[game]["event"], "", f"```prolog\n{rules}```\n")
    assert rulebook.clauses[f"{SOURCES[game]['event']}.pre.1"].encoding.count(":-") == 2 * len(examples) > 40


def test_all_that_the_kernel_offers_is_described():
    known = {signature for name, entry in ENTRIES if name == "kernel" for signature in described(entry)}
    assert {*SPEECH, *QUESTIONS} - PLUMBING - known == set()


def test_all_that_an_event_may_tell_the_base_rules_of_europa_is_described():
    survey = Survey(module for name, module in load_rulebook("eu").modules.items() if name.startswith("eu/base/"))
    heard = {each for each in survey.announced if each in survey.readers}
    assert heard - {signature for _, entry in ENTRIES for signature in described(entry)} == set()


def test_the_page_is_up_to_date():
    assert (DOCS / "predicates.md").read_text(encoding="utf-8") == predicates.page(), "run: python -m tools.reference"
