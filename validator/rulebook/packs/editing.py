"""Changes to the text of a module's rules."""

from __future__ import annotations

from collections import defaultdict

from validator.rulebook.modules import Block, Module
from validator.rulebook.packs.survey import Rule


class Edits:
    """New texts for some rules. Each keeps its number of lines, so that messages still name the right ones."""

    def __init__(self) -> None:
        self._texts: dict[int, dict[tuple[int, int], str]] = defaultdict(dict)  # by the block's identity
        self._remarks: dict[int, str] = defaultdict(str)

    def rewrite(self, rule: Rule, text: str) -> None:
        padding = "\n" * (rule.text.count("\n") - text.count("\n"))
        self._texts[id(rule.block)][rule.statement.start, rule.statement.end] = text + padding

    def remark(self, rule: Rule, sentence: str) -> None:
        """Add to the summary of a rewritten rule's clause."""
        self._remarks[id(rule.block)] += f" {sentence}"

    def applied(self, module: Module, without: frozenset[str] = frozenset()) -> Module:
        """The module with these edits, and without the headers of some clauses."""
        blocks = tuple(self._block(block, without) for block in module.blocks)
        return module if blocks == module.blocks else Module(module.name, blocks, module.declared)

    def _block(self, block: Block, without: frozenset[str]) -> Block:
        text = block.text
        for (start, end), new in sorted(self._texts.get(id(block), {}).items(), reverse=True):
            text = text[:start] + new + text[end:]
        clauses = [clause for clause in block.clauses if clause.id not in without]
        if text == block.text and len(clauses) == len(block.clauses):
            return block
        lines = text.split("\n")
        if len(clauses) < len(block.clauses):
            lines[0] = "%% " + ", ".join(clause.id for clause in clauses)
            lines = lines if clauses else ["" if line.startswith("%% ") else line for line in lines]
        encoding = "\n".join(line for line in lines if not line.startswith("%% ")).strip()
        remarks = self._remarks[id(block)]
        edited = tuple(c._replace(encoding=encoding, summary=c.summary + remarks) for c in clauses)
        return Block(edited, "\n".join(lines), block.line)
