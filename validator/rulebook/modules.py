"""A module: one rule file, cut into its clauses, with the declarations that stand beside it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from validator.core.errors import InputError, RuleError
from validator.files.documents import parse_document
from validator.rulebook.statements import Statement, statements_of

Status = Literal["enforced", "referred", "heading"]

_ID = r"[A-Za-z][\w]*(?:\.[\w-]+)*"
_HEADER = re.compile(rf"%% (?P<ids>{_ID}(?:, {_ID})*)(?: \[(?P<status>heading|referred)(?:: (?P<why>.+))?\])?")
_COMMENT_OR_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"|%\*.*?\*%|%[^\n]*', re.DOTALL)
_TOKEN = re.compile(r'"((?:[^"\\\n]|\\.)*)"|(?<![\w#])([a-z]\w*)|([()])')
_HOOK = re.compile(r"\b(entering|leaving)\(\s*(\w+)")


class Clause(NamedTuple):
    id: str
    status: Status
    summary: str
    why_referred: str | None
    encoding: str
    module: str


class Block(NamedTuple):
    """The rules under one `%% id` header. The lines before a file's first header have no ids."""

    clauses: tuple[Clause, ...]
    text: str


@dataclass(frozen=True, eq=False)
class Module:
    name: str
    blocks: tuple[Block, ...]
    declared: Mapping[str, Any]

    def work_ahead(self) -> None:
        """Work out all that a check asks of it, so that the cache can keep that too."""
        for name in ("_statements", "_hooks", "strings", "occasions", "events"):
            getattr(self, name)

    @cached_property
    def text(self) -> str:
        return "".join(block.text for block in self.blocks)

    @cached_property
    def program(self) -> str:
        """The rules without their comments."""
        return _COMMENT_OR_STRING.sub(lambda found: found[0] if found[0][0] == '"' else "", self.text)

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        return tuple(Statement(text, *map(tuple, names)) for text, *names in json.loads(self._statements))

    @cached_property
    def _statements(self) -> str:
        """As one string, which costs the cache nothing until the module is loaded."""
        return json.dumps(statements_of(self.program))

    @cached_property
    def _tokens(self) -> tuple[frozenset[str], frozenset[str]]:
        predicates, words, depth = set(), set(), 0
        for _, word, bracket in _TOKEN.findall(self.program):
            if bracket:
                depth += 1 if bracket == "(" else -1
            elif word:
                words.add(word)
                if depth == 0:
                    predicates.add(word)
        return frozenset(predicates), frozenset(words)

    @property
    def predicates(self) -> frozenset[str]:
        return self._tokens[0]

    @property
    def words(self) -> frozenset[str]:
        return self._tokens[1]

    @cached_property
    def strings(self) -> frozenset[str]:
        return frozenset(string for string, word, bracket in _TOKEN.findall(self.program) if not word and not bracket)

    @cached_property
    def _hooks(self) -> frozenset[tuple[str, str]]:
        found = _HOOK.findall(self.program)
        return frozenset((edge, phase if phase[0].islower() else "*") for edge, phase in found)

    def acts_on(self, edge: str, phase: str) -> bool:
        """Whether a rule waits for `entering` or `leaving` that phase."""
        return (edge, phase) in self._hooks or (edge, "*") in self._hooks

    @cached_property
    def occasions(self) -> frozenset[str]:
        """All that its `load` and `surveys` wait for."""
        return frozenset(self.declared.get("load", ())).union(*(self.declared.get("surveys") or {}).values())

    @cached_property
    def events(self) -> tuple[str, ...]:
        """The events that it serves: its own, unless it names others."""
        return tuple(map(str, self.declared.get("serves", self.declared.get("events", ()))))


def read_module(name: str, stem: Path) -> Module:
    """Read `stem.lp` and `stem.yaml`. Either may be missing."""
    rules, declarations = (stem.with_name(stem.name + suffix) for suffix in (".lp", ".yaml"))
    text = rules.read_text(encoding="utf-8") if rules.exists() else ""
    data = declarations.read_text(encoding="utf-8") if declarations.exists() else ""
    return parse_module(name, text, data)


def parse_module(name: str, rules: str, declarations: str) -> Module:
    try:
        declared = parse_document(declarations, f"{name}.yaml").data if declarations.strip() else {}
    except InputError as error:
        raise RuleError(str(error)) from None
    if not isinstance(declared, dict):
        raise RuleError(f"{name}.yaml: expected a mapping of declarations")
    sections = re.split(r"(?m)^(?=%% )", rules)
    return Module(name, tuple(_blocks(name, sections)), declared)


def _blocks(module: str, lines_from_each_mark: list[str]) -> list[Block]:
    runs: list[str] = []
    in_header = False
    for piece in lines_from_each_mark:
        # A header is an unbroken run of `%%` lines: the ids, and then the summary.
        if in_header:
            runs[-1] += piece
        else:
            runs.append(piece)
        in_header = piece.startswith("%% ") and piece.count("\n") == 1
    return [_block(module, run) for run in runs if run]


def _block(module: str, text: str) -> Block:
    if not text.startswith("%% "):
        return Block((), text)
    first, *rest = text.splitlines()
    header = _HEADER.fullmatch(first.rstrip())
    summary = " ".join(line[3:].strip() for line in rest if line.startswith("%% "))
    if not header or not summary:
        raise RuleError(f"{module}.lp: {first!r} must be a clause id, with a summary on the next `%%` line")
    encoding = "\n".join(line for line in rest if not line.startswith("%% ")).strip()
    status = cast(Status, header["status"] or "enforced")
    ids = header["ids"].split(", ")
    return Block(tuple(Clause(each, status, summary, header["why"], encoding, module) for each in ids), text)
