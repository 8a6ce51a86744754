"""A module: one rule file, cut into its clauses, with the declarations that stand beside it."""

from __future__ import annotations

import pickle
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from validator.core.errors import InputError, RuleError
from validator.files.documents import Document, parse_document
from validator.logic.syntax import Statement, statements, without_comments

Status = Literal["enforced", "referred", "heading"]

_ID = r"[A-Za-z0-9][\w]*(?:\.[\w-]+)*"
_HEADER = rf"%% (?P<ids>{_ID}(?:, {_ID})*)(?: \[(?P<status>heading|referred)(?:: (?P<why>.+))?\])?"
# A header is an unbroken run of `%%` lines: the ids, and then the summary.
_BLOCK = r"(?:%% .*\n?)*(?:(?!%% ).*\n?)*"
_WORKED_OUT_AHEAD = ("program", "predicates", "words", "strings", "tested_readings", "_hooks", "occasions", "events")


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
    line: int = 0  # in a pack's file


@dataclass
class Draft:
    """A pack's module before it is screened."""

    stem: str
    rules_file: str
    rules: list[tuple[int, str]] = field(default_factory=list)  # each piece with its first line
    declarations: list[Document] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Module:
    name: str
    blocks: tuple[Block, ...]
    declared: Mapping[str, Any]

    def __getstate__(self) -> dict[str, Any]:
        """All that a `check` asks of it. The statements stay packed, and cost nothing until the module is loaded."""
        state = {name: getattr(self, name) for name in ("name", "blocks", "declared", *_WORKED_OUT_AHEAD)}
        return {**state, "_packed": vars(self).get("_packed") or pickle.dumps(self.statements)}

    @property
    def clauses(self) -> list[Clause]:
        return [clause for block in self.blocks for clause in block.clauses]

    @cached_property
    def text(self) -> str:
        return "".join(block.text for block in self.blocks)

    @cached_property
    def program(self) -> str:
        """The rules without their comments."""
        return without_comments(self.text)

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        if packed := vars(self).get("_packed"):
            return tuple(pickle.loads(packed))
        return tuple(each for block in self.blocks for each in statements(block.text))

    @cached_property
    def predicates(self) -> frozenset[str]:
        return frozenset(name for each in self.statements for name in each.mentions)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for each in self.statements for word in each.words)

    @cached_property
    def strings(self) -> frozenset[str]:
        return frozenset(text for each in self.statements for text in each.strings)

    @cached_property
    def tested_readings(self) -> frozenset[str]:
        return frozenset(node.text for each in self.statements for node in each.first_arguments("reading"))

    @cached_property
    def _hooks(self) -> frozenset[tuple[str, str]]:
        return frozenset(
            (edge, phase.text if phase.kind == "word" else "*")
            for edge in ("entering", "leaving")
            for each in self.statements
            for phase in each.first_arguments(edge)
        )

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
    return Module(name, tuple(_block(name, text) for text in re.findall(_BLOCK, rules) if text), declared)


def _block(module: str, text: str) -> Block:
    if not text.startswith("%% "):
        return Block((), text)
    first, *rest = text.splitlines()
    header = re.fullmatch(_HEADER, first.rstrip())
    summary = " ".join(line[3:].strip() for line in rest if line.startswith("%% "))
    if not header or not summary:
        raise RuleError(f"{module}.lp: {first!r} must be a clause id, with a summary on the next `%%` line")
    encoding = "\n".join(line for line in rest if not line.startswith("%% ")).strip()
    status = cast(Status, header["status"] or "enforced")
    ids = header["ids"].split(", ")
    return Block(tuple(Clause(each, status, summary, header["why"], encoding, module) for each in ids), text)
