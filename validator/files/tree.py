"""A tree of values and their lines, built from a parser's events within the stated limits.

PyYAML's own `compose` reads everything before it returns, and recurses in C: deep nesting kills the process.
Taking the events one at a time lets a refusal come as soon as a limit is passed.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn

import yaml

from validator.core.errors import InputError, Problem
from validator.files import scalars
from validator.files.limits import MAX_ALIAS_NODES, MAX_NESTING, MAX_NODES
from validator.files.text import display_name

TOO_DEEP = f"nested too deeply: the limit is {MAX_NESTING} levels"
TOO_MANY_NODES = f"too many keys and values: the limit is {MAX_NODES:,}"
STANDARD_TAG = "tag:yaml.org,2002:"

_SCALAR_TAGS = {int: "int", bool: "bool", type(None): "null", str: "str"}
_CHARACTERS_PER_NODE = 100
_MAX_PROBLEMS = 1_000


@dataclass(slots=True)
class Node:
    value: scalars.Scalar | list[Node] | dict[str, Node]
    line: int
    """Where it starts or, in a mapping, where its key stands."""
    text: str | None = None
    """A scalar as typed, for use as a key."""
    merges: bool = False
    """Whether it is the merge key, `<<`."""
    weight: int = 1
    """What an alias of it adds to the document."""
    height: int = 0

    def data(self) -> object:
        """Plain data. Each alias gets a copy of its own."""
        if isinstance(self.value, dict):
            return {key: child.data() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.data() for child in self.value]
        return self.value


@dataclass(slots=True)
class _OpenCollection:
    line: int
    anchor: str | None
    is_mapping: bool
    children: list[Node]
    key_lines: dict[tuple[str, bool], int]


def build_tree(events: Iterable[yaml.Event], name: str) -> Node:
    """The one document in these events. An InputError from the parser joins the problems found before it."""
    builder = _Builder(name)
    problems: tuple[Problem, ...] = ()
    try:
        root = builder.build(events)
    except InputError as error:
        problems = error.problems
    if problems or builder.problems:
        raise InputError(*sorted(builder.problems, key=lambda problem: problem.line or 0), *problems)
    return root


def excerpt(text: str) -> str:
    """A user's text, made short and safe enough for a message."""
    return display_name(text if len(text) <= 60 else text[:57] + "...")


class _Builder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.problems: list[Problem] = []
        self.open: list[_OpenCollection] = []
        self.anchors: dict[str, Node] = {}
        self.nodes = 0
        self.alias_nodes = 0

    def build(self, events: Iterable[yaml.Event]) -> Node:
        root: Node | None = None
        for event in events:
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.ScalarEvent):
                node = self._scalar(event, line)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._start(event, line)
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                node = self._end()
            elif isinstance(event, yaml.AliasEvent):
                node = self._alias(event.anchor or "", line)
            else:
                if root is not None and isinstance(event, yaml.DocumentStartEvent):
                    self._stop("a second document starts here, but a file holds one: remove the `---`", line)
                continue
            if self.open:
                self._add(node, self.open[-1])
            else:
                root = node
        return root or Node(None, 1)

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        self._count(1, line)
        text = event.value
        node = Node(text, line, text, False, 1 + len(text) // _CHARACTERS_PER_NODE)
        if fault := scalars.text_fault(text):
            self._report(fault, line)
        elif event.tag != STANDARD_TAG + "str":
            if event.tag or not event.style:
                self._read_plain(node, text)
            if event.tag:
                self._check_tag(event.tag, _SCALAR_TAGS[type(node.value)], line)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _read_plain(self, node: Node, text: str) -> None:
        if text and text[0] in scalars.OPENING_QUOTES:
            if (inside := scalars.inside_curly_quotes(text)) is not None:
                node.value = node.text = inside
            elif text[0] in scalars.OPENING_DOUBLE_QUOTES and not {"\u201c", "\u201d"} & set(text[1:]):
                message = f'the curly quote in {excerpt(text)} is not closed: use straight quotes (")'
                self._report(message, node.line)
            return
        node.merges = text == "<<"
        try:
            node.value = scalars.plain_value(text)
        except OverflowError as error:
            self._report(str(error), node.line)

    def _check_tag(self, tag: str, fitting: str, line: int) -> None:
        if tag != STANDARD_TAG + fitting:
            shown = excerpt(tag.replace(STANDARD_TAG, "!!"))
            self._report(f"the YAML tag `{shown}` is not supported here; if it is text, put it in quotes", line)

    def _start(self, event: yaml.CollectionStartEvent, line: int) -> None:
        self._count(1, line)
        if len(self.open) >= MAX_NESTING:
            self._stop(TOO_DEEP, line)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        if event.tag:
            self._check_tag(event.tag, "map" if is_mapping else "seq", line)
        self.open.append(_OpenCollection(line, event.anchor, is_mapping, [], {}))

    def _end(self) -> Node:
        collection = self.open.pop()
        children = collection.children
        weight, height = sum(each.weight for each in children), max((each.height for each in children), default=0)
        node = Node(children, collection.line, weight=1 + weight, height=1 + height)
        if collection.is_mapping:
            node.value = self._mapping(children)
        if collection.anchor:
            self.anchors[collection.anchor] = node
        return node

    def _add(self, node: Node, collection: _OpenCollection) -> None:
        if collection.is_mapping and len(collection.children) % 2 == 0:
            self._check_key(node, collection.key_lines)
        collection.children.append(node)

    def _check_key(self, key: Node, key_lines: dict[tuple[str, bool], int]) -> None:
        if key.text is None:
            self._report("a key must be a name, not a list or a mapping", key.line)
        elif first := key_lines.get((key.text, key.merges)):
            where = f" on line {first}" if first == key.line else f", on lines {first} and {key.line}"
            self._report(f"`{excerpt(key.text)}` is given twice{where}", key.line)
        else:
            key_lines[key.text, key.merges] = key.line

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merge: Node | None = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            value.line = key.line
            if key.merges:
                merge = value
            elif key.text is not None:
                own[key.text] = value
        return self._merged(merge) | own if merge else own

    def _merged(self, merge: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            if not isinstance(source.value, dict):
                self._report("`<<` takes a mapping or a list of mappings", merge.line)
                break
            merged |= {key: value for key, value in source.value.items() if key not in merged}
        return merged

    def _alias(self, anchor: str, line: int) -> Node:
        shown = excerpt(anchor)
        if any(collection.anchor == anchor for collection in self.open):
            self._stop(f"the alias `*{shown}` is inside what it refers to", line)
        target = self.anchors.get(anchor)
        if target is None:
            self._stop(f"the alias `*{shown}` has no `&{shown}` before it; if it is text, put it in quotes", line)
        self.alias_nodes += target.weight
        if self.alias_nodes > MAX_ALIAS_NODES:
            self._stop(f"aliases expand too far: the limit is {MAX_ALIAS_NODES:,} keys and values", line)
        if len(self.open) + target.height > MAX_NESTING:
            self._stop(TOO_DEEP, line)
        self._count(target.weight, line)
        return Node(target.value, line, target.text, target.merges, target.weight, target.height)

    def _count(self, nodes: int, line: int) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            self._stop(TOO_MANY_NODES, line)

    def _report(self, message: str, line: int) -> None:
        if len(self.problems) >= _MAX_PROBLEMS:
            self._stop(f"more than {_MAX_PROBLEMS:,} problems: the rest are not listed", line)
        self.problems.append(Problem(message, self.name, line))

    def _stop(self, message: str, line: int) -> NoReturn:
        raise InputError(Problem(message, self.name, line))
