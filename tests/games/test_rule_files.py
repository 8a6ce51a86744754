"""The checks that a pack must pass, on the rules that ship."""

import re
from functools import cache

import pytest

from tests.support import ROOT
from validator.logic.syntax import statements, walk
from validator.logic.terms import Fn
from validator.rulebook.packs.checks import Checks
from validator.rulebook.packs.folder import clingo_problems
from validator.rulebook.packs.screening import screen
from validator.rulebook.rulebook import games, is_kernel, load_rulebook

MODULES = [(game, name) for game in games() for name in load_rulebook(game).modules]


@cache
def checks(game):
    return Checks(load_rulebook(game))


@pytest.mark.parametrize(("game", "name"), MODULES)
def test_module_is_sound(game, name):
    module = load_rulebook(game).modules[name]
    problems = clingo_problems(module.text, name) + ([] if is_kernel(module) else screen(module.text, name))
    # A shared module may offer a predicate that only packs use.
    problems += checks(game).rule_problems(module, strict=bool(module.declared.get("events")))
    assert [*map(str, problems), *checks(game).declaration_problems(module)] == []


@pytest.mark.parametrize("game", games())
def test_every_wording_is_used(game):
    python = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "validator").rglob("*.py"))
    documented = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("writing-rules.md", "predicates.md"))
    documented += "".join(path.read_text(encoding="utf-8").replace(" ", "`") for path in ROOT.glob("asp/templates/*"))
    offered = {*re.findall(r'[Ff]n\("(\w+)"', python), *re.findall(r"`(\w+)[`(]", documented)}
    nodes = (node for rule in checks(game).survey.rules for node in rule.statement.nodes if node.kind == "word")
    used = {(node.text, len(row)) for node in nodes for row in node.rows}
    used |= {
        (word.name, 0) for each in load_rulebook(game).types.values() for word in each.words if isinstance(word, Fn)
    }
    assert [(name, arity) for name, arity in load_rulebook(game).phrases.keys() - used if name not in offered] == []


@pytest.mark.parametrize("game", games())
def test_every_needed_module_exists(game):
    modules = load_rulebook(game).modules
    for module in modules.values():
        for need in module.declared.get("needs", ()):
            assert f"{game}/{need}" in modules or f"{module.name.partition('/')[0]}/{need}" in modules, module.name


@pytest.mark.parametrize("game", games())
def test_the_rules_keep_their_style(game):
    faults = []
    for name, module in load_rulebook(game).modules.items():
        for rule in statements(module.text):
            if len(rule.literals) > 2 and rule.text.count("\n") < len(rule.literals) - 1:
                faults.append(f"{name}:{rule.line}: one literal a line")
            # clingo 6 calls it unsafe.
            if any(run[0].text == "not" and "_" in [node.text for node in walk(run)] for run in rule.literals):
                faults.append(f"{name}:{rule.line}: `_` under `not`")
            if not name.startswith("kernel/") and ("open", 2) in [atom.signature for atom in rule.reads]:
                faults.append(f"{name}:{rule.line}: is_unknown/1 in place of open/2")
    assert faults == []
