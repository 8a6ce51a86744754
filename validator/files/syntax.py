"""YAML or JSON text as a parser's events, with syntax errors in plain words."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from validator.core.errors import InputError, Problem
from validator.files.scalars import CURLY_QUOTES, ODD_SPACES
from validator.files.text import describe_character, line_at
from validator.files.tree import TOO_DEEP, Node, build_tree, excerpt

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_TAG_DIRECTIVE = re.compile(r"%TAG(?<![^\n\x85\u2028\u2029]%TAG)")
_SPACE_AS_SYNTAX = f"^-?[{ODD_SPACES}]|:[{ODD_SPACES}]|[{ODD_SPACES}](?:#|$)"
_SLASH_COMMENT = re.compile(r"^[ \t]*+//", re.MULTILINE)
_JSON_START = re.compile(r'[\s\[]*+\{\s*+"')
_JSON_TOKEN = r'([\s,:]*+)("(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,\]}]++|\Z)'

_INDENTATION = "the indentation does not fit the lines above, or a `-`, a `:` or a quote is missing"
_QUOTE_IT = "if it is text, put it in quotes"
# Parts of what libyaml and PyYAML say, and what to say instead. `{start}` is where the construct began.
_CAUSES = (
    (
        "mapping values are not allowed",
        f"unexpected `:`. Check the indentation and the line above; {_QUOTE_IT}",
    ),
    ("sequence entries are not allowed", f"unexpected `-`. A list starts on a line of its own; {_QUOTE_IT}"),
    ("mapping keys are not allowed", f"unexpected `?`. Write `unknown` if that is meant; {_QUOTE_IT}"),
    ("while scanning a simple key", "expected `key: value`, with a space after the colon"),
    ("maximum nesting depth", TOO_DEEP),
    ("escape", "a backslash in double quotes starts no valid escape: write `\\\\`, or use single quotes"),
    ("quoted scalar", "the quote opened on line {start} is not closed"),
    ("flow mapping", "the `{{` on line {start} is not closed, or a comma or quotes are missing inside it"),
    ("flow sequence", "the `[` on line {start} is not closed, or a comma or quotes are missing inside it"),
    ("flow node", "a value is missing, or a bracket is not closed"),
    ("block mapping", _INDENTATION),
    ("block collection", _INDENTATION),
    ("cannot start any token", f"a value cannot start with this character; {_QUOTE_IT}"),
    ("an alias", f"`*` starts a YAML alias; {_QUOTE_IT}"),
    ("an anchor", f"`&` starts a YAML anchor; {_QUOTE_IT}"),
    ("block scalar", f"`>` and `|` start a block of text on the next line; {_QUOTE_IT}"),
    ("document start", "unexpected text after the end of the document: check the indentation and brackets"),
)


class _OddSpacesError(Exception):
    """Non-breaking spaces seem to stand where YAML needs ordinary ones."""


def parse_json(text: str, name: str | None = None, *, twins: bool = False) -> Any:
    """Strict JSON. Without the `name` of a file, a problem has no line. `twins` lets a key stand twice."""
    hook = None if twins else _object
    try:
        return json.loads(text, object_pairs_hook=hook, parse_float=_fraction, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        message = f"not valid JSON: {cause[0].lower()}{cause[1:]} at column {error.colno}"
        message += _curly_hint(text, error.lineno)
        raise InputError(Problem(message, name, error.lineno if name else None)) from None
    except RecursionError:
        raise InputError(Problem(TOO_DEEP, name)) from None
    except ValueError:
        raise InputError(Problem("a number has too many digits", name)) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key `{excerpt(key)}` is given twice")
    return found


def _fraction(text: str) -> float | str:
    """`1.000` stays as typed, since it may mean a thousand."""
    return text if text.endswith(".000") else float(text)


def _refuse_constant(word: str) -> None:
    raise InputError(f"not valid JSON: {word} is no number")


def parse_tree(text: str, name: str) -> Node:
    """The document in a text whose lines end in `\\n`."""
    try:
        parse_json(text, name, twins=True)  # The tree names both of their lines.
    except InputError as error:
        json_problem = replace(error.problems[0], file=name) if _JSON_START.match(text) else None
    else:
        return build_tree(_json_events(text), name)

    _screen(text, name)
    try:
        return build_tree(_yaml_events(text, name, json_problem), name)
    except _OddSpacesError:
        for space in ODD_SPACES:
            text = text.replace(space, " ")
        return parse_tree(text, name)


def _json_events(text: str) -> Iterator[yaml.Event]:
    """The events of valid JSON. YAML parsers refuse some: tabs, surrogate pairs, long keys."""
    mark = yaml.Mark("", 0, 0, 0, None, 0)
    for match in re.finditer(_JSON_TOKEN, text):
        gap, token = match.groups()
        if "\n" in gap:
            mark = yaml.Mark("", 0, mark.line + gap.count("\n"), 0, None, 0)
        if token == "{":
            yield yaml.MappingStartEvent(None, None, True, mark)
        elif token == "[":
            yield yaml.SequenceStartEvent(None, None, True, mark)
        elif token in ("}", "]"):
            yield yaml.CollectionEndEvent(mark)
        elif token.startswith('"'):
            value = json.loads(token) if "\\" in token else token[1:-1]
            yield yaml.ScalarEvent(None, None, (False, True), value, mark, style='"')
        elif token:
            yield yaml.ScalarEvent(None, None, (True, False), token, mark)


def _screen(text: str, name: str) -> None:
    if found := _UNPRINTABLE.search(text):
        message = f"text cannot hold {describe_character(found[0])}"
        raise InputError(Problem(message, name, line_at(text, found.start())))
    # libyaml compares every such directive with all the others before its first event.
    if found := _TAG_DIRECTIVE.search(text):
        raise InputError(Problem("custom YAML tags are not supported", name, line_at(text, found.start())))


def _yaml_events(text: str, name: str, json_problem: Problem | None) -> Iterator[yaml.Event]:
    has_odd_spaces = any(space in text for space in ODD_SPACES)
    loader = _LOADER(text)
    try:
        for event in iter(loader.get_event, None):
            if has_odd_spaces and _takes_space_for_text(event):
                raise _OddSpacesError
            yield event
    except yaml.MarkedYAMLError as error:
        if has_odd_spaces:
            raise _OddSpacesError from None
        raise InputError(json_problem or _explain(error, text, name)) from None
    except (ValueError, OverflowError):
        # An escape, in a tag or in quotes, for a character that does not exist.
        raise InputError(Problem("not valid YAML: an escape names no character", name)) from None
    finally:
        loader.dispose()


def _takes_space_for_text(event: yaml.Event) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style and bool(re.search(_SPACE_AS_SYNTAX, event.value))


def _explain(error: yaml.MarkedYAMLError, text: str, name: str) -> Problem:
    said = f"{error.context or ''} {error.problem}".strip()
    last_line = line_at(text, len(text.rstrip()))
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, last_line)
    start = min(error.context_mark.line + 1, last_line) if error.context_mark else line
    if re.match(r"[ -]*\t", _line(text, line)):
        return Problem("not valid YAML: this line is indented with a tab; use spaces", name, line)
    if _line(text, line).startswith("```"):
        return Problem("not valid YAML: remove the ``` lines of the Markdown code fence", name, line)
    comment = _SLASH_COMMENT.search(text)
    if comment and (comment_line := line_at(text, comment.start())) <= line:
        return Problem("not valid YAML: a comment starts with `#`, not `//`", name, comment_line)
    if "invalid Unicode" in said:
        return Problem("not valid YAML: this escape is a lone surrogate, or names no character", name, line)
    cause = next((plain.format(start=start) for part, plain in _CAUSES if part in said), said)
    # The parser notices these only further on.
    if "escape" not in said and any(part in said for part in ("simple key", "quoted scalar")):
        line = start
    return Problem(f"not valid YAML: {cause}{_curly_hint(text, line)}", name, line)


def _curly_hint(text: str, line: int) -> str:
    is_curly = any(quote in _line(text, line) for quote in CURLY_QUOTES)
    return ' (this line has curly quotes: use straight ones, ")' if is_curly else ""


def _line(text: str, number: int) -> str:
    return text.split("\n", number)[number - 1]
