"""All that the package offers to programs and stored files, one line each.

Run as a script in a release's checkout, it prints the record that `test_surface.py` holds later versions to. It
therefore uses nothing but what a release offers.
"""

import inspect
import json
import re
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import typer
import yaml
from clingo import ast
from pydantic import BaseModel

DEEP_IMPORTS = {
    "validator.cli": ["app", "main", "run"],
    "validator.consistency.search": ["reach"],
    "validator.packs": ["guarded", "rulebook_with"],
    "validator.prose": ["Finding", "LintResult", "Quotation", "lint", "lint_text", "quotations"],
    "validator.prose.record": [],
}


def library():
    package = import_module("validator")
    for module, names in {"validator": package.__all__, **DEEP_IMPORTS}.items():
        yield f"module {import_module(module).__name__}"
        for name in names:
            offered = getattr(import_module(module), name)
            yield f"name {module}.{name}"
            if inspect.isfunction(offered):
                yield from _parameters(f"{module}.{name}", offered)
            elif inspect.isclass(offered) and issubclass(offered, BaseModel):
                yield from _fields(name, offered.model_json_schema(mode="serialization"))


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values(), 1):
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.VAR_POSITIONAL):
            yield f"argument {name} {place} {each.name}"
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            yield f"keyword {name} {each.name}"
        if each.default is not each.empty:
            yield f"optional {name} {each.name}"


def _fields(path, schema, root=None, within=()):
    """JSON fields by their path, since the names of the inner models are not promised."""
    root = root or schema
    if (reference := schema.get("$ref")) and reference not in within:
        yield from _fields(path, root["$defs"][reference.split("/")[-1]], root, (*within, reference))
    for name, inner in schema.get("properties", {}).items():
        yield f"field {path}.{name}"
        yield from _fields(f"{path}.{name}", inner, root, within)
    for inner in (*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from _fields(path, inner, root, within)


def command_line():
    for name, command in typer.main.get_command(import_module("validator.cli").app).commands.items():
        yield f"command {name}"
        yield from (f"flag {name} {flag}" for each in command.params for flag in each.opts if flag[0] == "-")


def routes(description):
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            yield f"route {method} {path}"
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            yield from (f"key {path} {key}" for key in body.get("properties", ()))


def ids(root):
    package = import_module("validator")
    for game in ("eu", "hre"):
        rules = package.rules(game)
        yield from (f"clause {game} {each.id}" for each in (*rules.clauses, *rules.general))
        yield from (f"event {game} {each.id}" for each in rules.events)
        yield from (f"reading {game} {each.id} {choice}" for each in rules.readings for choice in each.choices)
        for step in package.schema("turn", game=game)["properties"]["steps"]["items"]["anyOf"]:
            yield from (f"slot {game} {step['title']} {slot}" for slot in step["properties"])
        fields = _fields(f"state.{game}", package.schema("state", game=game)["oneOf"][0])
        yield from (each for each in fields if not re.search(r"\.(one_of|hinges_on|link|turns_from_now)\b", each))
    lint = (root / "docs/lint.md").read_text(encoding="utf-8")
    yield from (f"finding-code {code}" for code in re.findall(r"(?m)^\|(?: \w+ \|)? `([a-z]+(?:-[a-z]+)+)` \|", lint))
    draft = package.lint(root / "examples/lint/draft.txt")
    yield from (f"waiver {each.id}" for each in draft.findings if each.severity != "note")


def for_packs(root, *, shared_only=False):
    """Modules, facts and predicates. A release promises those that the kernel, a base or a table shares."""
    for game in ("eu", "hre"):
        seen, common = Counter(), set()
        for folder in (root / "asp/kernel", root / "asp" / game, root / "facts" / game):
            for file in folder.rglob("*.lp"):
                seen.update(found := _predicates(file))
                common.update(found if file.parent != root / "asp" / game else ())
        for file in (root / "asp" / game).rglob("*.yaml"):
            yield f"rule-module {file.relative_to(root / 'asp').with_suffix('').as_posix()}"
            declared = yaml.safe_load(file.read_text(encoding="utf-8")) or {}
            yield from (f"fact {game} {signature.partition('(')[0]}" for signature in declared.get("facts", ()))
        yield from (
            f"predicate {game} {each}" for each in seen if (seen[each] > 1 and each in common) or not shared_only
        )


def _predicates(file):
    found = set()

    class Atoms(ast.Transformer):
        def visit_SymbolicAtom(self, atom):
            terms = atom.symbol.arguments if atom.symbol.ast_type == ast.ASTType.Pool else [atom.symbol]
            found.update(f"{term.name}/{len(term.arguments)}" for term in terms)
            return atom

    ast.parse_string(file.read_text(encoding="utf-8"), Atoms())
    return found


if __name__ == "__main__":
    # Its argument is a file with the release's /openapi.json.
    here, description = Path.cwd(), json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    sys.path.insert(0, str(here))
    parts = (library(), command_line(), routes(description), ids(here), for_packs(here, shared_only=True))
    print("\n".join(sorted({line for part in parts for line in part})))
