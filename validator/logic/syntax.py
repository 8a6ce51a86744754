"""The one reader of ASP text: statements, literals and terms, each with its place in the text.

clingo's own syntax tree cannot be used here. Building it opens `#include`d files, and walking it is slow.
This reader accepts any text, and leaves it to clingo to say what is a syntax error. It does not understand scripts
and theory atoms, which no rule file may hold.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from sys import intern
from typing import Any, NamedTuple, TypeAlias

_TEXT = r"""(?P<comment>%[^\n]*)|(?P<string>"(?:[^"\\\n]|\\[^\n])*")"""
_TOKEN = re.compile(
    _TEXT
    + r"""|(?P<directive>\#sum\+|\#\w*)|(?P<word>[_']*[a-z][\w']*)|(?P<variable>[_']*[A-Z][\w']*|_)
    |(?P<number>0[xob]\w+|\d+)|(?P<sign>:-|:~|\.\.|\*\*|[<>!=]=|<>|[^ \t\r\n])""",
    re.VERBOSE | re.ASCII,
)
_STRETCH = re.compile(_TEXT + r'|[^%".\[\]\s][^%".\[\]]*|\.\.|\S', re.ASCII)  # enough to tell where statements end
_IN_A_BLOCK_COMMENT = r"%\*|\*%|%[^\n]*"
BUILT_INS = frozenset({"#count", "#sum", "#sum+", "#min", "#max", "#true", "#false", "#inf", "#sup"})
_CLOSERS = {"(": ")", "{": "}"}
_OF_A_STEP = ("step", "taken")  # their one argument is a whole step, so a skeleton looks into it
_PARTS_OF_A_STEP = 4
RELATIONS = frozenset({"=", "==", "!=", "<>", "<", "<=", ">", ">="})

Signature: TypeAlias = tuple[str, int]


class Node(NamedTuple):
    """A token, or a bracket. A word followed by a bracket is one node, of the kind `word`."""

    kind: str
    text: str
    start: int
    end: int
    rows: tuple[Row, ...] = ((),)  # the alternatives between `;`, each with its arguments between `,`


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


Use: TypeAlias = tuple[str, tuple[int, ...]]  # a predicate, the blank of each argument, and -1 for one that all share


class Skeleton(NamedTuple):
    """A rule in which every term is a blank. Those of one variable are the same blank."""

    blanks: tuple[tuple[str, ...], ...]  # how each may begin: constants and names of functions. None: in any way
    heads: tuple[Use, ...]
    needs: tuple[tuple[Use, ...], ...]  # the literals without which it cannot fire, each with its alternatives
    reads: tuple[Use, ...]
    chooses: bool  # each of its heads depends on the others
    about: tuple[str, ...]  # how the argument begins, where it reads a predicate that has just one


class Statement:
    """A rule or a directive. It is parsed when first needed, and pickled as what a `check` asks of it."""

    def __init__(self, text: str, start: int, line: int) -> None:
        self.text, self.start, self.line = text, start, line

    def __getstate__(self) -> dict[str, Any]:
        names = ("text", "start", "line", "gives", "skeleton", "mentions", "words")
        return {name: getattr(self, name) for name in names}

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def _parts(self) -> list[Run]:
        flat = (token for token in tokens(self.text, self.start) if token.kind != "comment")
        return [*split(split(_nested(flat), ".")[0], ":-", ":~"), ()]

    @property
    def head(self) -> Run:
        return self._parts[0]

    @property
    def body(self) -> Run:
        return self._parts[1]

    @property
    def directive(self) -> str | None:
        first = self.head[0].text if self.text.startswith("#") else None
        return None if first in BUILT_INS else first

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
    def _elements(self) -> list[list[Run]]:
        """The literals of the head, each followed by its condition if it has one."""
        head = self.head
        if self.directive:
            first, *conditions = split(head[1:], ":")
            return [[first if self.directive == "#external" else (), *conditions]]
        for at, node in enumerate(head):
            if node.kind == "braces":
                return [split(_joined(row), ":")[_is_aggregate(head, at) :] for row in node.rows]
        return [split(part, ":") for part in split(head, ";", "|")]

    @cached_property
    def defines(self) -> list[Atom]:
        return [atom for parts in self._elements for run in parts[:1] for atom in _atoms(run) if not atom.negated]

    @cached_property
    def reads(self) -> list[Atom]:
        runs = [*(run for parts in self._elements for run in parts), self.body]
        defined = {atom.node.start for atom in self.defines}
        return [atom for run in runs for atom in _atoms(run) if atom.node.start not in defined]

    @cached_property
    def gives(self) -> tuple[str, ...]:
        return _distinct(atom.node.text for atom in self.defines)

    @cached_property
    def skeleton(self) -> Skeleton:
        blanks: list[tuple[str, ...]] = []
        numbers: dict[object, int] = {}

        def blank(term: Run, part: int = 0) -> int:
            if part and len(term) == 1 and term[0].kind == "word" and len(term[0].rows) == 1:
                term, part = (term[0].rows[0][part - 1], 0) if part <= len(term[0].rows[0]) else (term, part)
            variable = len(term) == 1 and term[0].kind == "variable" and term[0].text != "_"
            key = (term[0].text if variable else term[0].start, part)
            if key not in numbers:
                numbers[key] = len(blanks)
                blanks.append(_beginnings(term, part))
            return numbers[key]

        def use(atom: Atom) -> Use:
            parts = range(_PARTS_OF_A_STEP if atom.node.text in _OF_A_STEP else 1)
            return intern(atom.node.text), (*(blank(term, part) for term in atom.arguments for part in parts), -1)

        literals = self.literals
        if self.directive == "#external":
            literals = [each for condition in self._elements[0][1:] for each in split(condition, ",", ";")]
        positive = (each[0] for each in literals if len(each) == 1 and each[0].kind == "word")
        needs = tuple(tuple(use(Atom(node, row)) for row in node.rows) for node in positive)
        heads, reads = tuple(map(use, self.defines)), tuple(map(use, self.reads))
        about = (name for atom in self.reads if len(atom.arguments) == 1 for name in _beginnings(atom.arguments[0]))
        return Skeleton(
            tuple(blanks), heads, needs, reads, len(self.head) > 1 or _holds(self.head, "{"), _distinct(about)
        )

    @cached_property
    def mentions(self) -> tuple[str, ...]:
        """Every predicate in it."""
        announced = self.announces[:1] if self.announces else ()
        return _distinct([*announced, *(atom.node.text for atom in (*self.defines, *self.reads))])

    @cached_property
    def words(self) -> tuple[str, ...]:
        return _distinct(node.text for node in self.nodes if node.kind == "word")

    @cached_property
    def strings(self) -> frozenset[str]:
        return frozenset(node.text[1:-1] for node in self.nodes if node.kind == "string")

    def first_arguments(self, name: str) -> list[Node]:
        """How the first argument begins, wherever `name` is used as a predicate or a function."""
        rows = (row for node in (self.nodes if name in self.words else ()) if node.text == name for row in node.rows)
        return [term[0] for row in rows if row for term in choices(row[0])]

    @cached_property
    def nodes(self) -> list[Node]:
        return walk((*self.head, *self.body))

    @property
    def announces(self) -> Signature | None:
        """The predicate that a `#defined` names."""
        texts = [node.text for node in self.head]
        is_announcement = len(texts) == 4 and texts[0] == "#defined" and texts[3].isdecimal()
        return (texts[1], int(texts[3])) if is_announcement else None


def _scan(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, int, int]]:
    """The kind, start and end of each match. Block comments nest, and a `%` within one hides the rest of its line."""
    end = 0
    while found := pattern.search(text, end):
        start, end = found.span()
        if found.lastgroup == "comment" and text.startswith("%*", start):
            depth, end = 0, len(text)
            for mark in re.compile(_IN_A_BLOCK_COMMENT).finditer(text, start):
                if not (depth := depth + (mark[0] == "%*") - (mark[0] == "*%")):
                    end = mark.end()
                    break
        yield found.lastgroup or "", start, end


def tokens(text: str, offset: int = 0) -> Iterator[Node]:
    """All but white space, comments too."""
    return (Node(kind, text[start:end], offset + start, offset + end) for kind, start, end in _scan(_TOKEN, text))


def without_comments(text: str) -> str:
    comments = [(start, end) for kind, start, end in _scan(_STRETCH, text) if kind == "comment"]
    return "".join(text[start:end] for (_, start), (end, _) in pairwise([(0, 0), *comments, (len(text), 0)]))


@lru_cache(maxsize=4096)
def statements(text: str) -> tuple[Statement, ...]:
    """An unfinished one too, so that clingo gets to refuse it."""
    spans: list[list[int]] = []
    closer = ""
    for kind, start, end in _scan(_STRETCH, text):
        if kind == "comment":
            continue
        if not closer and text[start] == "[" and spans:  # a weight, or the truth value of an `#external`
            closer = "]"
        elif not closer:
            closer = "."
            spans.append([start, end])
        spans[-1][1] = end
        closer = "" if text[start:end] == closer else closer
    found, line, counted = [], 1, 0
    for start, end in spans:
        line, counted = line + text.count("\n", counted, start), start
        found.append(Statement(text[start:end], start, line))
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


def split(run: Sequence[Node], *signs: str) -> list[Run]:
    parts: list[list[Node]] = [[]]
    for node in run:
        if node.text in signs:
            parts.append([])
        else:
            parts[-1].append(node)
    return [tuple(part) for part in parts]


def walk(run: Iterable[Node]) -> list[Node]:
    """Each node, followed by those within it."""
    found = []
    for node in run:
        found.append(node)
        for argument in chain.from_iterable(node.rows):
            found += walk(argument)
    return found


def words(run: Iterable[Node]) -> frozenset[str]:
    return frozenset(node.text for node in walk(run) if node.kind == "word")


def words_in(text: str) -> set[str]:
    return {text[start:end] for kind, start, end in _scan(_TOKEN, text) if kind == "word"}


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


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(intern, names)))  # a pickle holds an interned string once


def _beginnings(term: Run, part: int = 0) -> tuple[str, ...]:
    """Those of the term, or of one of its arguments, counted from 1. None if it may begin in any way."""
    found: list[str] = []
    for node, *rest in filter(None, choices(term)):
        if rest or node.kind not in ("word", "string"):
            return ()
        inner = (
            [_beginnings(row[part - 1]) if len(row) >= part else () for row in node.rows] if part else [(node.text,)]
        )
        if not all(inner):
            return ()
        found += chain.from_iterable(inner)
    return _distinct(found)


def _is_aggregate(run: Run, at: int) -> bool:
    """Whether the elements in the braces at this place begin with a tuple of terms."""
    return at > 0 and run[at - 1].kind == "directive"


def _atoms(run: Run) -> list[Atom]:
    found: list[Atom] = []
    for literal in split(run, ";", ",", ":"):
        rest = tuple(node for node in literal if node.text != "not")
        match rest:
            case [Node(kind="word") as node]:
                found += [Atom(node, row, len(rest) < len(literal)) for row in node.rows]
            case [Node(text="-"), Node(kind="word") as node]:
                found += [Atom(node._replace(text=f"-{node.text}"), row, len(rest) < len(literal)) for row in node.rows]
        for at, node in enumerate(rest):
            for row in node.rows if node.kind == "braces" else ():
                inner = [atom for part in split(_joined(row), ":")[_is_aggregate(rest, at) :] for atom in _atoms(part)]
                found += [atom._replace(negated=True) for atom in inner]  # like a negation, it binds nothing outside
    return found
