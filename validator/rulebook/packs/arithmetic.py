"""clingo's numbers wrap at 32 bits without notice. So each operation gets a rule beside it that shows its operands.

The kernel derives `overflows` from those, and a program that may hold that atom is refused.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from validator.logic.syntax import Node, Run, split, tokens, variables
from validator.logic.terms import asp
from validator.rulebook.modules import Block, Module
from validator.rulebook.packs.folder import clingo_complaint, unsafe_variables
from validator.rulebook.packs.survey import Rule, rules_of

_WATCHED = {"+": "plus", "-": "minus", "*": "times"}
_BINDS = {"+": 1, "-": 1, "*": 2, "/": 2, "\\": 2, "**": 3}  # any other sign ends a sum
_UNIT = 4096  # a #sum is weighed in these, so that the watcher itself cannot wrap


def watched(module: Module, file: str | None) -> Module:
    """`file` is a pack's. In the game's own rules, only a product can grow that large."""
    text = "".join(
        each
        for rule in (rules_of(module) if file or "*" in module.program else ())
        if re.search(r"[*+]|(?<!:)-|#sum" if file else r"\*", rule.text)
        for each in _Watchers(rule, f"{file or f'{module.name}.lp'}:{rule.line()}").rules()
    )
    return replace(module, blocks=(*module.blocks, Block((), f"\n{text}"))) if text else module


class _Watchers:
    def __init__(self, rule: Rule, place: str) -> None:
        self._source, self._place = rule.block.text, asp(place)
        self._head, self._body = rule.statement.head, rule.statement.literals
        plain = (each for each in self._body if len(split(each, ":")) == 1)
        self._global = variables(node for each in (self._head, *plain) for node in each if node.kind != "braces")

    def rules(self) -> Iterator[str]:
        yield from self._of_terms(self._head, [])
        for literal in self._body:
            yield from self._of_element(literal, literal)
            for before, node in zip((None, *literal), literal, strict=False):
                rows = [row for row in node.rows if row] if node.kind == "braces" else []
                for row in rows:
                    yield from self._of_element(_with_commas(row), literal)
                if rows and before and before.text.startswith("#sum"):
                    weighed = "; ".join(map(self._weighed, rows))
                    heavy = f"#sum {{ {weighed} }} >= {2**31 // _UNIT}"
                    yield from self._rule(f"overflows({self._place})", [heavy], [], [literal])

    def _weighed(self, row: Sequence[Run]) -> str:
        weight = self._spelt(split(row[0], ":")[0])
        return f"|{weight}| / {_UNIT} + 1, {', '.join(map(self._spelt, row))}"

    def _of_element(self, element: Run, literal: Run) -> Iterator[str]:
        terms, *condition = split(element, ":")
        conditions = [each for part in condition for each in split(part, ",") if each]
        for run in (terms, *conditions):
            yield from self._of_terms(run, [run] if run is not terms or not condition else [], conditions, literal)

    def _of_terms(self, run: Run, own: list[Run], conditions: Sequence[Run] = (), literal: Run = ()) -> Iterator[str]:
        for left, sign, right in _operations(run):
            sides = (self._spelt(each, apart=True) for each in (left, right))
            head = f"operands({self._place}, {_WATCHED[sign]}, {', '.join(sides)})"
            # Its own literal reads the result, and is left out unless it is what binds the operands.
            others = [each for each in conditions if each is not run]
            yield from list(self._rule(head, [], others, [literal])) or self._rule(head, [], [*others, *own], [literal])

    def _rule(self, head: str, tests: list[str], conditions: list[Run], without: list[Run]) -> Iterator[str]:
        """Under all the conditions of the rule that do not depend on the result."""
        body = [self._spelt(each) for each in self._body if each not in without]
        body += [self._spelt(each, apart=True) for each in conditions]
        while complaint := clingo_complaint(rule := f"{head} :- {'; '.join(['#true', *body, *tests])}.\n"):
            unsafe = set(unsafe_variables(complaint))
            if body == (body := [each for each in body if unsafe.isdisjoint(variables(tokens(each)))]):
                return
        yield rule

    def _spelt(self, run: Run, *, apart: bool = False) -> str:
        """`apart` renames the variables that are local to a condition, since others may use the same names."""
        found = (each for each in tokens(self._source[run[0].start : run[-1].end]) if each.kind != "comment")
        return " ".join(each.text + "'" * (apart and bool(variables([each]) - self._global)) for each in found)


def _with_commas(row: Sequence[Run]) -> Run:
    return tuple(node for run in row for node in (*run, Node("sign", ",", run[-1].end, run[-1].end)))[:-1]


def _operations(run: Run) -> Iterator[tuple[Run, str, Run]]:
    """Each sum, difference and product, with its two sides. Aggregates are not entered."""
    run = _with_bars_nested(run)
    for at, node in enumerate(run):
        for argument in (each for row in node.rows for each in row) if node.kind != "braces" else ():
            yield from _operations(argument)
        if node.text in _WATCHED and (binds := _binding(run, at)) < 4:
            start = next((i + 1 for i in range(at - 1, -1, -1) if _binding(run, i) < binds), 0)
            end = next((i for i in range(at + 1, len(run)) if _binding(run, i) <= binds), len(run))
            yield run[start:at], node.text, run[at + 1 : end]


def _is_operand(node: Node) -> bool:
    return node.kind != "sign" and node.text != "not"


def _binding(run: Run, at: int) -> int:
    is_unary = run[at].text in ("-", "~") and not (at and _is_operand(run[at - 1]))
    return 4 if is_unary or _is_operand(run[at]) else _BINDS.get(run[at].text, 0)


def _with_bars_nested(run: Run) -> Run:
    levels: list[list[Node]] = [[]]
    for node in run:
        if node.text != "|":
            levels[-1].append(node)
        elif len(levels) > 1 and _is_operand(levels[-1][-1]):
            bar, *inside = levels.pop()
            levels[-1].append(Node("tuple", "(", bar.start, node.end, ((tuple(inside),),)))
        else:
            levels.append([node])
    return tuple(levels[0])
