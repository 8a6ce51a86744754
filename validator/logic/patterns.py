"""Rules run on patterns in place of atoms, to see what might follow from what without grounding them.

Whatever a position could say may hold, and no denial is heeded. So all that can be derived matches some
pattern here, and more besides. Each pattern carries marks, which say from whose rules it came.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple, TypeAlias

from validator.logic.syntax import Atom, Run, Signature, Statement, choices, split

# None is any term. A string is a constant as it is written, and a tuple a name with its arguments.
Pattern: TypeAlias = "str | tuple[Pattern, ...] | None"
Row: TypeAlias = tuple[Pattern, ...]  # a predicate's name, and its arguments
Marks: TypeAlias = frozenset[Hashable]
Rows: TypeAlias = dict[Signature, dict[Row, Marks]]
_Binding: TypeAlias = dict[str, Pattern]
_MOST_BINDINGS = 500
_DEEPEST = 5
_CLASH = "#clash"


class _Variable(str):
    __slots__ = ()


class Sketch(NamedTuple):
    """A rule. Each literal is a list of the alternatives that its pools allow."""

    heads: list[Row]
    needs: list[list[Row]]
    consults: list[Row]  # under a `not`, in a condition or in an aggregate
    equal: list[tuple[list[Pattern], list[Pattern]]]
    marks: Marks = frozenset()

    @property
    def reads(self) -> list[Row]:
        return [*self.consults, *(row for literal in self.needs for row in literal)]


class Consequences(NamedTuple):
    rows: Rows
    fired: dict[int, Marks]  # by the number of each rule that added to them


def sketch(statement: Statement, blurred: Container[str] = ()) -> Sketch:
    """The `blurred` words stand for any term, which saves a pattern for each."""
    plain = {literal[0].start for literal in statement.literals if len(literal) == 1}
    needs: dict[int, list[Row]] = defaultdict(list)
    consults: list[Row] = []
    for atom in statement.reads:
        (needs[atom.node.start] if atom.node.start in plain else consults).extend(_rows(atom, blurred))
    sides = (split(literal, "=") for literal in statement.literals if len(literal) == 3)
    equal = [(_patterns(each[0], blurred), _patterns(each[1], blurred)) for each in sides if len(each) == 2]
    heads = [row for atom in statement.defines for row in _rows(atom, blurred)]
    return Sketch(heads, [*needs.values()], consults, equal)


def _rows(atom: Atom, blurred: Container[str]) -> Iterator[Row]:
    return product([atom.node.text], *(_patterns(each, blurred) for each in atom.arguments))


def _patterns(term: Run, blurred: Container[str]) -> list[Pattern]:
    found: list[Pattern] = []
    for node, *rest in choices(term):
        if rest or node.kind == "number" or node.text == "_" or (node.text in blurred and node.rows == ((),)):
            found.append(None)
        elif node.rows == ((),):
            found.append(_Variable(node.text) if node.kind == "variable" else node.text)
        else:
            for row in node.rows:
                found += product([node.text], *(_patterns(each, blurred) for each in row))
    return list(dict.fromkeys(found)) if len(found) <= _MOST_BINDINGS else [None]


def signature(row: Row) -> Signature:
    return str(row[0]), len(row) - 1


def constants(pattern: Pattern) -> Iterator[str]:
    if isinstance(pattern, tuple):
        for each in pattern:
            yield from constants(each)
    elif pattern:
        yield pattern


def is_exact(pattern: Pattern) -> bool:
    return all(map(is_exact, pattern)) if isinstance(pattern, tuple) else pattern is not None


@lru_cache(maxsize=200_000)
def may_equal(one: Pattern, other: Pattern) -> bool:
    return _match(one, other, {}) != _CLASH


def _match(term: Pattern, value: Pattern, binding: _Binding) -> Pattern:
    """What both allow. The term's variables are narrowed to it, in `binding`."""
    if type(term) is _Variable:
        known = binding.get(term)
        binding[term] = narrowed = value if known is None else _match(known, value, binding)
        return narrowed
    if type(term) is tuple and type(value) is tuple:
        if len(term) != len(value) or term[0] != value[0]:
            return _CLASH
        parts = []
        for ours, theirs in zip(term, value, strict=True):
            if (part := _match(ours, theirs, binding)) == _CLASH:
                return _CLASH
            parts.append(part)
        return tuple(parts)
    return value if term is None else term if value is None or term == value else _CLASH


def _filled(term: Pattern, binding: _Binding, depth: int = _DEEPEST) -> Pattern:
    if type(term) is _Variable:
        term = binding.get(term)
    if type(term) is tuple:
        return tuple(_filled(each, binding, depth - 1) for each in term) if depth else None
    return term


class Deduction:
    """Any atom of the `free` predicates may hold. `marks_of` tells the marks that an atom earns by what it names."""

    def __init__(self, rules: Iterable[Sketch], free: Container[str], marks_of: Callable[[Row], Marks]) -> None:
        self._rules, self._marks_of = list(rules), marks_of
        self._free = free
        self._readers: dict[Signature, dict[int, None]] = defaultdict(dict)
        for at, rule in enumerate(self._rules):
            for row in rule.reads:
                self._readers[signature(row)][at] = None
        self.always: Rows = {}
        self.always, self.always_fired = self._saturated({}, dict.fromkeys(range(len(self._rules))))

    def given(self, inputs: Mapping[Row, Marks]) -> Consequences:
        """What follows from these, beyond what `always` does."""
        found: Rows = {}
        for row, marks in inputs.items():
            found.setdefault(signature(row), {})[row] = marks
        return self._saturated(found, {at: None for each in found for at in self._readers[each]})

    def _saturated(self, found: Rows, waiting: dict[int, None]) -> Consequences:
        fired: dict[int, Marks] = defaultdict(frozenset)
        while waiting:
            del waiting[at := next(iter(waiting))]
            for row, marks in list(self._fire(self._rules[at], found)):
                key = signature(row)
                known = found.get(key, {}).get(row, self.always.get(key, {}).get(row))
                if not marks <= self.always.get(key, {}).get(row, frozenset()):
                    fired[at] |= marks
                if known is None or not marks <= known:
                    found.setdefault(key, {})[row] = marks | (known or frozenset())
                    waiting |= self._readers[key]
        return Consequences(found, fired)

    def _fire(self, rule: Sketch, found: Rows) -> Iterator[tuple[Row, Marks]]:
        def held(row: Row) -> list[tuple[Row, Marks]]:
            key = signature(row)
            return [*self.always.get(key, {}).items(), *found.get(key, {}).items()]

        joins = []
        for literal in (each for each in rule.needs if each[0][0] not in self._free):
            joins.append([(term, row, marks) for term in literal for row, marks in held(term) if may_equal(term, row)])
            if not joins[-1]:
                return
        states: list[tuple[_Binding, Marks]] = [({}, rule.marks)]
        for join in sorted(joins, key=len):
            narrowed = list(islice(_joined(states, join), _MOST_BINDINGS + 1))
            if len(narrowed) > _MOST_BINDINGS:
                every = frozenset().union(*(marks for _, _, marks in join))
                narrowed = [(binding, marks | every) for binding, marks in states]
            if not (states := narrowed):
                return
        for lefts, rights in rule.equal:
            for terms, values in ((lefts, rights), (rights, lefts)):
                states = [
                    each
                    for state in states
                    for each in _joined([state], [(a, _filled(b, state[0]), state[1]) for a in terms for b in values])
                ]
        read = [row for literal in rule.needs for row in literal if row[0] in self._free]
        for binding, marks in states:
            for term in (*rule.consults, *read):
                row = _filled_row(term, binding)
                marks = marks.union(self._marks_of(row), *(m for each, m in held(row) if m and may_equal(row, each)))
            for head in rule.heads:
                row = _filled_row(head, binding)
                yield row, marks | self._marks_of(row)


def _filled_row(row: Row, binding: _Binding) -> Row:
    return tuple(_filled(each, binding) for each in row)


def _joined(
    states: Iterable[tuple[_Binding, Marks]], join: list[tuple[Pattern, Pattern, Marks]] | list[tuple[Row, Row, Marks]]
) -> Iterator[tuple[_Binding, Marks]]:
    seen = set()
    for (binding, marks), (term, value, more) in product(states, join):
        narrowed = dict(binding)
        if _match(term, value, narrowed) != _CLASH and (key := (*narrowed.items(), marks | more)) not in seen:
            seen.add(key)
            yield narrowed, marks | more
