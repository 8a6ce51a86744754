"""The reader of ASP text must see what clingo's own parser sees."""

import pickle

import pytest
from clingo import ast

from validator.core.resources import DATA
from validator.logic.syntax import statements, without_comments, words_in
from validator.rulebook.modules import parse_module

Kind = ast.ASTType
FILES = [path for folder in ("asp", "facts", "examples") for path in sorted((DATA / folder).rglob("*.lp"))]
AWKWARD = [
    'p("a. b :- c.", "%", "\\"", "\\\\"). q("%* no comment"). r("Liège").',
    'p :- % a "quote, and a stop.\n q. % r.\n%% V.1\n s.',
    "p. %* q. %* r. *% s. *% t. %* u. % hidden *% \n v. *% w :- %**% x.",
    "p(1..3).q(X):-X=1..2,p(X).r(1 .. 2).",
    "p(a; b, c; ). q((a; b), (c,), ()). r(). s :- p(a; b, c), not q(1; 2).",
    "p'(X') :- _q(X', _), not not r(_X), s(_X), X' != none.",
    "p(|X|, -X, ~X, X \\ 2, X ? 1, X ^ 1, X & 1, 0x1F, 0b1) :- q(X), |X - 1| <= 2, 0 < X < 9.",
    "p :- q(X) : r(X), not s(X); t, u.",
    "p :- q, r(X) : s(X), t; u.",
    "p(N) :- N = #sum+ { W, a : q(W), not r; 1, b(c) : s }, not 2 #count { x : t } 3, u.",
    "p :- few <= #max { X : q(X) } < #sup, 1 { r(X) : s(X); not t } many, #true, #count { } = 0.",
    "1 { p(X) : q(X), r; s } 1 :- t. { u }. { }.",
    "p; q : r, s; t :- u. v | w. not x :- y.",
    "#sum { 1, a : p(X) : q(X); 2 : r } >= 1 :- s.",
    ":- p, not q. #false :- r. s :- .",
    "-p(1) :- not -q, - r(2), s.",
    '#external p(X) : q(X), r. [free] s. #external t. %\n [ true ] :~ u(X). [X@1, "]", v] w.',
    "#defined p/1. q :- p(1).\r\n\tr\r\n:-\r\nq\r\n.",
]


def parsed(text):
    found = []
    ast.parse_string(text, found.append)
    return [each for each in found if each.ast_type not in (Kind.Program, Kind.Comment)]


def signatures(term, sign=""):
    if term.ast_type == Kind.Pool:
        return {each for argument in term.arguments for each in signatures(argument, sign)}
    if term.ast_type == Kind.UnaryOperation:
        return signatures(term.argument, "-")
    return {(sign + term.name, len(term.arguments))}


def atoms(tree):
    if not isinstance(tree, ast.AST):
        return {each for branch in tree or () for each in atoms(branch)}
    if tree.ast_type == Kind.SymbolicAtom:
        return signatures(tree.symbol)
    return atoms([getattr(tree, key) for key in tree.child_keys if key not in ("terms", "term", "guards")])


def is_plain(literal):
    return literal.ast_type == Kind.Literal and not literal.sign and literal.atom.ast_type == Kind.SymbolicAtom


def outline(tree):
    """What the statement defines, reads and needs."""
    if tree.ast_type == Kind.External:
        return atoms(tree.atom), atoms(tree.body), {name for name, _ in atoms(filter(is_plain, tree.body))}
    body = list(getattr(tree, "body", ()))
    needs = {name for name, _ in atoms(filter(is_plain, body)) if name[0] != "-"}
    literals = [tree.head] if tree.ast_type == Kind.Rule else []
    if literals and tree.head.ast_type != Kind.Literal:
        elements = [each.condition if tree.head.ast_type == Kind.HeadAggregate else each for each in tree.head.elements]
        literals = [each.literal for each in elements]
        body += [each.condition for each in elements]
    return atoms(filter(is_plain, literals)), atoms([*body, *(each for each in literals if each.sign)]), needs


def assert_read_alike(text):
    for ours, theirs in zip(statements(text), parsed(text), strict=True):
        assert ours.line == theirs.location.begin.line
        assert parsed(ours.text) == [theirs]
        defines, reads = ({atom.signature for atom in each} for each in (ours.defines, ours.reads))
        assert (defines, reads, {each[0][0] for each in ours.skeleton.needs}) == outline(theirs), ours.text
        assert len(ours.literals) == (0 if ours.directive else len(theirs.body)), ours.text


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(DATA).as_posix())
def test_rule_files_are_read_as_clingo_reads_them(path):
    assert_read_alike(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_texts_are_read_as_clingo_reads_them(text):
    assert_read_alike(text)
    assert parsed(without_comments(text)) == parsed(text)


@pytest.mark.parametrize("text", ["p :- q", "p(", ") .", '"', "[", ".", "é.", "p. [", "p :- {.", "#", "p :- ;,:."])
def test_a_faulty_text_is_kept_for_clingo_to_refuse(text):
    found = pickle.loads(pickle.dumps(statements(text)))
    assert "".join(each.text for each in found) == text


def test_words_are_not_taken_from_strings_comments_or_variables():
    assert words_in('p(Big, "quoted", f(g)) :- #count { }. % remark') == {"p", "f", "g"}


def test_a_module_waits_for_each_phase_of_a_pool_also_after_the_cache():
    rules = "p :- entering(events; peace), reading((one; other), on).\nq :- step(leaving(Phase)). % entering(war)"
    module = pickle.loads(pickle.dumps(parse_module("m", rules, "")))
    assert [module.acts_on("entering", phase) for phase in ("events", "peace", "war")] == [True, True, False]
    assert module.acts_on("leaving", "war")
    assert module.tested_readings == {"one", "other"}
    assert [atom.signature for atom in module.statements[1].reads] == [("step", 1)]
