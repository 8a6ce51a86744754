"""Every fault in a pack is refused, with its file, its line and its cause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rulebook.packs.building import PACKS, pack
from tests.support import seeded
from validator.core.errors import InputError, RuleError
from validator.packs import rulebook_with
from validator.rulebook.packs.folder import clingo_problems
from validator.rulebook.packs.screening import screen

HEADER = "%% H.1.pre.1\n%% A house rule.\n"
DECLARED = "events: {H.1: {title: Trial}}\nsays: {too_bad: it is too bad}\n"
BAR = 'bars("H.1.pre.1", "H.1", reroll, too_bad) :- '

FAULTY_RULES = [
    ('#include "other.lp".', "`#include` is not allowed"),
    ("#include <incmode>.", "`#include` is not allowed"),
    ('a. #include\n"other.lp".', "`#include` is not allowed"),
    ('%* %* *% % *% #include "other.lp".', "block comments"),
    ('a("\\t #include "other.lp".', "escape"),
    ("#script (python)\nprint(1)\n#end.", "`#script` is not allowed"),
    ("a(@f(1)).", "calls a script"),
    *((f"{name} a.", f"`{name}` is not allowed") for name in ("#program", "#show", "#external", "#project")),
    *((f"{name} a.", f"`{name}` is not allowed") for name in ("#const", "#heuristic", "#edge", "#theory")),
    ("#minimize { 1 : german_empire }.", "`#minimize` is not allowed"),
    (":~ german_empire. [1]", "weak constraint"),
    ("&sum { 1 } = 1.", "theory atoms"),
    (":- german_empire.", "a constraint cites no clause"),
    ("{ a }.", "one head"),
    ("a; b.", "one head"),
    ("café.", "U+00E9"),
    (BAR + "civil_war(\u201cENG\u201d).", "U+201C"),
    ("a.\ufeff", "U+FEFF"),
    ("a.\0 b.", "NUL"),
    ("a(4294967297).", "at most 1000000"),
    ("a(0xFFFFFFFFF).", "decimal digits"),
    ("a(9**99).", "overflow"),
    ("a(" * 60 + ")" * 60 + ".", "too deeply nested"),
    ('a("ENG).', "not closed"),
    (BAR + "civil_war(X.", "`(` is not closed"),
    (BAR + "german_empire", "no full stop"),
    (BAR + "german_empire peter_received.", "syntax error"),
    (BAR + "not civil_war(Who).", "unsafe variable Who"),
    (BAR + 'civil_wra("ENG").', "nothing defines civil_wra/1. Did you mean civil_war?"),
    (BAR + 'owner("Alsace").', "It takes 2 arguments"),
    (BAR + 'civil_war("England").', 'Rules write it "ENG"'),
    (BAR + 'civil_war("Gotland").', "know. Declare a new name under `names`: {country: {Gotland: []}}"),
    (BAR + 'civil_war("Polnad").', 'Did you mean "Poland"?'),
    (BAR + "civil_war(eng).", 'Rules write it "ENG"'),
    (BAR + 'owner("FRA", "Alsace").', '"FRA" is no province'),
    (BAR + 'faith("ENG", protestnt).', "Did you mean protestant?"),
    (BAR + 'stability("ENG", "3").', '"3" is no stability'),
    (BAR + 'running("V.99").', '"V.99" is no event'),
    (BAR + "entering(incom).", "Did you mean income?"),
    (BAR + 'step(anex("FRA", "Nord")).', "Did you mean annex?"),
    (BAR + "reading(reunion_both_bars, played).", "Did you mean reunions_both_bars?"),
    (BAR + "reading(reunions_both_bars, plaid).", "has no choice plaid"),
    ('bars("H.1.pre.2", "H.1", reroll, too_bad).', 'no clause "H.1.pre.2". Did you mean H.1.pre.1?'),
    ('bars("H.1.pre.1", "H.1", re_roll, too_bad).', "Did you mean reroll?"),
    ('bars("H.1.pre.1", "H.1", reroll, so_sad).', "so_sad/0 has no wording"),
    ('h_why(so_sad). bars("H.1.pre.1", "H.1", reroll, Why) :- h_why(Why).', "so_sad/0 has no wording"),
    ('guard("H.1.pre.1", "H.1").', "nothing reads guard/2. Did you mean guards?"),
    ('adds("H.1.pre.1", tresury("ENG"), 5) :- begins("H.1").', "Did you mean treasury?"),
    ('sets("H.1.pre.1", faith("ENG"), catholc) :- begins("H.1").', "catholc is no faith"),
    ('then("H.1.pre.1", 1, deth("ENG")) :- begins("H.1").', "Did you mean death?"),
    ('civil_war("ENG").', "change it with `sets`"),
    ('bans("H.1.pre.1", too_bad) :- taken(end_turn).', "cannot depend on `taken`"),
    ('h_now :- begins("H.1"). ' + BAR + "h_now.", "cannot depend on `h_now`"),
    ("permitted.", "belongs to the kernel"),
    ("h_count(0). h_count(N + 1) :- h_count(N).", "without end"),
    ("h_a(0). h_b(f(N)) :- h_a(N). h_a(N) :- h_b(N).", "without end"),
    ("h_a(0). h_a(M) :- h_a(N), M = N + 1.", "without end"),
    ("h_a(1..999999). " + BAR + "h_a(1).", "an interval may span"),
    ("\n%% Not an id\n", "must be a clause id"),
    ("\n%% H.1.pre.1\n%% Again.\n", "already encoded"),
    ("\n%% kernel.ban\n%% No bans.\n", "cannot change the kernel"),
]


@pytest.mark.parametrize(("rules", "cause"), FAULTY_RULES)
def test_a_faulty_rule_is_named(tmp_path, rules, cause):
    folder = pack(tmp_path, HEADER + rules, DECLARED)
    with pytest.raises(RuleError) as raised:
        rulebook_with("eu", [folder])
    place = f"{folder / 'house.lp'}:{3 + rules.startswith(chr(10))}: "
    assert any(line.startswith(place) and cause in line for line in str(raised.value).splitlines()), raised.value


@pytest.mark.parametrize(
    ("declarations", "manifest", "expected"),
    [
        ("say: {}", None, "house.yaml:1: say: unknown key. Did you mean says?"),
        ("load: always", None, "house.yaml:1: load: expected a list"),
        ("load: [runing]", None, "Did you mean running?"),
        ("needs: [base/mony]", None, "house.yaml:1: needs: there is no module base/mony. Did you mean base/money?"),
        ("facts:\n  mood: {path: mood, label: m, type: numbr}", None, "house.yaml:2: facts.mood: unknown type"),
        ("facts:\n  at_war(country): {path: 'countries/{country}/x', label: m}", None, "already define at_war/1"),
        ("events:\n  V.3: {title: Mine}", None, "house.yaml:2: events.V.3: it is already declared"),
        ("says: {empire_exists: mine}", None, "already declared"),
        ("actions:\n  hop: {wording: hop, help: h, clauses: [H.9]}", None, "there is no clause H.9"),
        ("game: eu\nturn: 3", None, "keep states, turns and cases in a subfolder"),
        ("says: [", None, "house.yaml:1: "),
        (None, "format: 2", "pack.yaml:1: format: this version reads format 1, not 2. Upgrade the tool."),
        (None, "drop: [V.3.first.pre.9]", "pack.yaml:1: drop[1]: there is no clause V.3.first.pre.9"),
        (None, "keep: [reunions]", "reunions is no part of"),
        (None, "readings: {reunions_both_bars: maybe}", "expected not_played or played"),
        (None, 'tables: {reunion_claim("Nort"): null}', 'no such row. Did you mean reunion_claim("Nord")?'),
        (None, 'tables: {reunion_claim("Nord"): major("FRA")}', "of the same table"),
        (None, 'tables: {reunion_claim("Nord"): reunion_claim("Nort")}', '"Nort" is no clause, event or name'),
        (None, 'tables: {reunion_claim("Nord"): reunion_claim(1..9)}', "expected one whole row"),
        (None, 'tables:\n  reunion_claim("Nord"): \'a. #include "x"\'', "`#include` is not allowed"),
    ],
)
def test_a_faulty_declaration_is_named(tmp_path, declarations, manifest, expected):
    with pytest.raises(RuleError) as raised:
        rulebook_with("eu", [pack(tmp_path, None, declarations, manifest)])
    assert expected in str(raised.value)


def test_what_is_no_pack_for_the_game_is_bad_input(tmp_path):
    causes = {
        tmp_path / "absent": "no such folder",
        PACKS / "bank/bank.lp": "a folder, not a file",
        pack(tmp_path): "no pack",
        pack(tmp_path, manifest="game: hre"): "this pack is for hre",
    }
    for folder, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            rulebook_with("eu", [folder])


@pytest.mark.parametrize(("name", "cause"), [("house.yml", "ends in .lp or .yaml"), ("more/deep.lp", "move it up")])
def test_no_rule_file_is_skipped_in_silence(tmp_path, name, cause):
    folder = pack(tmp_path, manifest="format: 1")
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("")
    with pytest.raises(RuleError, match=cause):
        rulebook_with("eu", [folder])


def test_a_link_out_of_the_pack_is_not_followed(tmp_path):
    folder = pack(tmp_path, manifest="format: 1")
    (tmp_path / "outside.lp").write_text("a.")
    (folder / "house.lp").symlink_to(tmp_path / "outside.lp")
    with pytest.raises(RuleError, match="cannot link"):
        rulebook_with("eu", [folder])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_editors_save_them(tmp_path, encoding):
    rules = f'{HEADER}% Déjà vu: #include, @ and "\n{BAR}owner("Malmö", "Sweden").'.replace("\n", "\r\n")
    clause = rulebook_with("eu", [pack(tmp_path, rules.encode(encoding), DECLARED)]).clauses["H.1.pre.1"]
    assert clause.encoding.endswith('owner("Malmö", "Sweden").')


def test_a_bounded_counter_is_allowed(tmp_path):
    rules = f"{HEADER}h_n(0). h_n(N + 1) :- h_n(N), N < 5. {BAR}h_n(5)."
    assert "H.1" in rulebook_with("eu", [pack(tmp_path, rules, DECLARED)]).events


PIECES = [*'"\\%*.,;:(){}\n ab_X1', ":-", "not ", "é", "%*", "*%", '#include "no/such.lp".', "#count", "\r", "'"]


@seeded(500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_what_passes_the_screen_never_makes_clingo_open_a_file(text):
    for candidate in (text, f"a{text}.", f'a("{text}").', f"a. %{text}"):
        problems = screen(candidate, "x") or clingo_problems(candidate, "x")
        assert not any("opened" in problem.message for problem in problems)
