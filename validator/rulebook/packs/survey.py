"""All the rules of a set of modules, indexed by the predicates that they define and read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from validator.logic.syntax import Node, Signature, Statement, statements
from validator.rulebook.modules import Block, Module
from validator.rulebook.rulebook import KERNEL

# What a game's rules may tell the kernel, with the meaning of each argument: see docs/writing-rules.md.
SPEECH: Mapping[Signature, tuple[str, ...]] = {
    (name, len(kinds)): tuple(kinds)
    for name, *kinds in map(
        str.split,
        (
            *("guards clause event", "bars clause event bar wording", "declinable clause event -"),
            *("arms clause event", "starts clause event", "ends clause event", "repeatable event"),
            *("grants clause action", "permits clause", "picks clause action slot - -"),
            *("pool clause action slot -", "pool clause action slot - -"),
            *("range clause action slot - -", "range clause action slot - - -"),
            *("unmet clause wording", "bans clause wording", "forbids clause wording", "invalid clause wording"),
            *("duty clause - wording phase", "in_force clause wording wording"),
            *("sets clause fact -", "presets clause fact -", "adds clause fact -", "adds clause fact - -"),
            *("tells clause wording", "refers clause wording", "warns clause wording", "then clause - sequel"),
            *("asks clause wording", "answers clause wording -", "overrides clause clause", "breaks clause wording"),
            *("decides clause - wording", "total -", "grounds clause wording", "impossible clause wording"),
            *("leftover clause wording", "dormant clause wording"),
            *("face slot -", "needless slot", "upshot wording", "series - -", "series_ends -"),
            *("repeats_with slot", "repeats_with slot -", "repeats_with slot - -"),
        ),
    )
}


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
        return self.block.text[self.statement.start : self.statement.end]

    @property
    def owner(self) -> str:
        """The clause or the file that it belongs to, for a message."""
        return self.block.clauses[0].id if self.block.clauses else f"{self.module.name}.lp"


def rules_of(module: Module) -> Iterator[Rule]:
    line = 1
    for block in module.blocks:
        for statement in statements(block.text):
            yield Rule(module, block, statement, line)
        line += block.text.count("\n")


def is_kernel(module: Module) -> bool:
    return module.name.startswith(f"{KERNEL}/")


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
