"""The outline of a rule file: statements, literals and terms, each with its place in the text.

clingo's own syntax tree cannot be used here. Building it opens `#include`d files, and walking it is slow.
This reader accepts any text, and leaves it to clingo to say what is a syntax error.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

_TOKEN = re.compile(
    r"""(?P<space>[ \t\r\n]+)|(?P<comment>%\*.*?\*%|%[^\n]*)|(?P<string>"(?:[^"\\\n]|\\[^\n])*")
    |(?P<directive>\#\w*\+?)|(?P<word>[_']*[a-z][\w']*)|(?P<variable>[_']*[A-Z][\w']*|_)
    |(?P<number>0[xob]\w+|\d+)|(?P<sign>:-|:~|\.\.|\*\*|[<>!=]=|<>|.)""",
    re.DOTALL | re.VERBOSE | re.ASCII,
)
_CLOSERS = {"(": ")", "{": "}"}
RELATIONS = frozenset({"=", "==", "!=", "<>", "<", "<=", ">", ">="})

Signature: TypeAlias = tuple[str, int]


class Node(NamedTuple):
    """A token, or a bracket. A word followed by a bracket is one node, of the kind `word`."""

    kind: str
    text: str
    start: int
    end: int
    rows: tuple[Row, ...] = ((),)  # the alternatives between `;`, each with its arguments between `,`

    def walk(self) -> Iterator[Node]:
        yield self
        for row in self.rows:
            for argument in row:
                for node in argument:
                    yield from node.walk()


Run: TypeAlias = tuple[Node, ...]
Row: TypeAlias = tuple[Run, ...]


class Atom(NamedTuple):
    """One alternative of a predicate's use."""

    node: Node
    arguments: Row
    negated: bool = False

    @property
    def signature(self) -> Signature:
        return self.node.text, len(self.arguments)


@dataclass(frozen=True, eq=False)
class Statement:
    head: Run
    body: Run
    start: int
    end: int  # after the full stop
    line: int

    @property
    def directive(self) -> str | None:
        return self.head[0].text if self.head and self.head[0].kind == "directive" else None

    @cached_property
    def literals(self) -> list[Run]:
        """The body's literals. A condition reaches to the next `;`, and stays with its literal."""
        found: list[Run] = []
        for part in split(self.body, ";"):
            pieces = split(part, ",")
            plain = next((at for at, piece in enumerate(pieces) if _holds(piece, ":")), len(pieces))
            found += pieces[:plain]
            if plain < len(pieces):
                found.append(part[part.index(pieces[plain][0]) :])
        return [literal for literal in found if literal]

    @cached_property
    def defines(self) -> list[Atom]:
        if self.directive == "#external":
            return _atoms(split(self.head[1:], ":")[0])
        return [] if self.directive else [a for part in _elements(self.head) for a in _atoms(split(part, ":")[0])]

    @cached_property
    def reads(self) -> list[Atom]:
        conditions = [run for part in _elements(self.head) for run in split(part, ":")[1:]]
        return [atom for run in (*conditions, self.body) for atom in _atoms(run)]

    @cached_property
    def nodes(self) -> list[Node]:
        return walk((*self.head, *self.body))

    @property
    def announces(self) -> Signature | None:
        """The predicate that a `#defined` names."""
        texts = [node.text for node in self.head]
        is_announcement = len(texts) == 4 and texts[0] == "#defined" and texts[3].isdecimal()
        return (texts[1], int(texts[3])) if is_announcement else None


def tokens(text: str) -> Iterator[Node]:
    """All but white space, comments too."""
    for found in _TOKEN.finditer(text):
        if found.lastgroup != "space":
            yield Node(found.lastgroup or "", found[0], found.start(), found.end())


@lru_cache(maxsize=4096)
def statements(text: str) -> tuple[Statement, ...]:
    found: list[Statement] = []
    run: list[Node] = []
    line, counted = 1, 0
    for node in _nested(token for token in tokens(text) if token.kind != "comment"):
        if node.text != ".":
            run.append(node)
        elif run:
            line, counted = line + text.count("\n", counted, run[0].start), run[0].start
            head, *body = split(run, ":-")
            # What follows the full stop of an `#external` is its truth value.
            head = head[3:] if head and head[0].text == "[" else head
            found.append(Statement(head, body[0] if body else (), (head or run)[0].start, node.end, line))
            run = []
    return tuple(found)


def _nested(flat: Iterable[Node]) -> list[Node]:
    level: list[Node] = []
    outer: list[tuple[Node, list[Node]]] = []
    for token in flat:
        if token.text in _CLOSERS:
            outer.append((token, level))
            level = []
        elif outer and token.text == _CLOSERS[outer[-1][0].text]:
            rows = tuple(tuple(each for each in split(part, ",") if each) for part in split(level, ";"))
            opener, level = outer.pop()
            if opener.text == "(" and level and level[-1].kind == "word" and level[-1].text != "not":
                opener = level.pop()
            kind = {"(": "tuple", "{": "braces"}.get(opener.text, "word")
            level.append(Node(kind, opener.text, opener.start, token.end, rows))
        else:
            level.append(token)
    return outer[0][1] if outer else level


def split(run: Sequence[Node], sign: str) -> list[Run]:
    parts: list[list[Node]] = [[]]
    for node in run:
        if node.text == sign:
            parts.append([])
        else:
            parts[-1].append(node)
    return [tuple(part) for part in parts]


def walk(run: Iterable[Node]) -> list[Node]:
    return [inner for node in run for inner in node.walk()]


def variables(run: Iterable[Node]) -> set[str]:
    return {node.text for node in walk(run) if node.kind == "variable" and node.text != "_"}


def choices(run: Run) -> list[Run]:
    """The terms of a pool, or the term itself."""
    if len(run) == 1 and run[0].kind == "tuple" and all(len(row) == 1 for row in run[0].rows):
        return [each for row in run[0].rows for each in choices(row[0])]
    return [run]


def spelt(signature: Signature) -> str:
    return f"{signature[0]}/{signature[1]}"


def _holds(run: Run, sign: str) -> bool:
    return any(node.text == sign for node in run)


def _joined(row: Row) -> Run:
    comma = Node("sign", ",", 0, 0)
    return tuple(node for argument in row for node in (*argument, comma))


def _elements(head: Run) -> list[Run]:
    braces = [node for node in head if node.kind == "braces"]
    return [_joined(row) for row in braces[0].rows] if braces else split(head, ";")


def _atoms(run: Run) -> list[Atom]:
    found: list[Atom] = []
    for literal in (each for part in split(run, ";") for piece in split(part, ",") for each in split(piece, ":")):
        rest = [node for node in literal if node.text != "not"]
        if len(rest) == 1 and rest[0].kind == "word":
            found += [Atom(rest[0], row, len(rest) < len(literal)) for row in rest[0].rows]
        # In an aggregate, what comes before the colon is a tuple of terms.
        first = int(any(node.kind == "directive" for node in rest))
        for row in (row for node in rest if node.kind == "braces" for row in node.rows):
            inner = [atom for part in split(_joined(row), ":")[first:] for atom in _atoms(part)]
            found += [atom._replace(negated=True) for atom in inner]  # like a negation, it binds nothing outside
    return found
