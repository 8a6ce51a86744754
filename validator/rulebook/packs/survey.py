"""All the rules of a set of modules, indexed by the predicates that they define and read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from validator.logic.syntax import Node, Signature, Statement, statements
from validator.rulebook.modules import Block, Module


@dataclass(frozen=True, eq=False)
class Rule:
    """A statement in its place. Its positions count from the start of its block."""

    module: Module
    block: Block
    statement: Statement
    first_line: int  # of the block

    def line(self, node: Node | None = None) -> int:
        return self.first_line + self.block.text.count("\n", 0, (node or self.statement).start)

    @property
    def text(self) -> str:
        return self.statement.text

    @property
    def owner(self) -> str:
        """The clause or the file that it belongs to, for a message."""
        return self.block.clauses[0].id if self.block.clauses else f"{self.module.name}.lp"


def rules_of(module: Module) -> Iterator[Rule]:
    line = 1
    for block in module.blocks:
        line = block.line or line
        for statement in statements(block.text):
            yield Rule(module, block, statement, line)
        line += block.text.count("\n")


class Survey:
    def __init__(self, modules: Iterable[Module]) -> None:
        self.rules = [rule for module in modules for rule in rules_of(module)]
        self.definers: dict[Signature, list[Rule]] = defaultdict(list)
        self.readers: dict[Signature, list[Rule]] = defaultdict(list)
        self.announced = {signature for rule in self.rules if (signature := rule.statement.announces)}
        for rule in self.rules:
            for signature in dict.fromkeys(atom.signature for atom in rule.statement.defines):
                self.definers[signature].append(rule)
            for signature in dict.fromkeys(atom.signature for atom in rule.statement.reads):
                self.readers[signature].append(rule)
