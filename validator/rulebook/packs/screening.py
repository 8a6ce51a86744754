"""What a pack's rule file may hold. Nothing reaches clingo before it has passed here."""

from __future__ import annotations

import re
from collections.abc import Iterator

from validator.core.errors import Problem
from validator.files.limits import MAX_NESTING, MAX_NUMBER
from validator.files.text import line_at
from validator.logic.syntax import BUILT_INS, Node, Statement, statements, tokens

_HARMLESS = BUILT_INS | {"#defined"}
_ADVICE = {
    "#include": "every .lp file of a pack is read, and `needs` names other modules",
    "#script": "a pack holds rules, and no code",
    "#const": "it would rewrite that word in every rule of the game; state a fact instead",
    "#show": "the tool chooses what is shown",
    "#external": "declare a fact in the .yaml file instead",
}
_SIGNS = {
    "@": "`@` calls a script, and a pack holds no code",
    ":~": "a weak constraint is not allowed: it would hide some of the ways in which unknown facts may be",
    '"': "this string is not closed on its line",
    "`": "a backtick has no meaning in a rule; remove any Markdown fence",
}
_LONGEST_STATEMENT = 5000  # tokens; clingo recurses on a chain of operators


def screen(text: str, file: str) -> list[Problem]:
    """The reasons not to give this text to clingo."""
    found = list(_token_faults(text)) or [fault for each in statements(text) for fault in _shape_faults(each)]
    return [Problem(message, file, line_at(text, start)) for start, message in found[:50]]


def _token_faults(text: str) -> Iterator[tuple[int, str]]:
    opened: list[Node] = []
    last, length = None, 0
    for token in tokens(text):
        if fault := _fault(token):
            yield token.start, fault
            if token.text in ('"', "#script"):
                return  # what follows is not rules
        if token.kind == "comment":
            continue
        last, length = token, 0 if token.text == "." else length + 1
        if token.text in ("(", "{"):
            opened.append(token)
        elif token.text in (")", "}") and (not opened or opened.pop().text + token.text not in ("()", "{}")):
            yield token.start, f"syntax error: this `{token.text}` closes nothing"
            return
        if token.text == "." and opened:
            break
        if len(opened) > MAX_NESTING or length > _LONGEST_STATEMENT:
            yield token.start, "this rule is too long, or too deeply nested"
            return
    if opened:
        yield opened[-1].start, f"syntax error: this `{opened[-1].text}` is not closed"
    elif last and last.text != ".":
        yield last.start, "syntax error: the last rule has no full stop"


def _fault(token: Node) -> str | None:
    text = token.text
    if odd := re.search(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", text):
        return f"the control character U+{ord(odd[0]):04X} is not allowed"
    if token.kind == "comment":
        # clingo nests these, and hides their end behind a `%`: two readers could disagree on what is a rule.
        return "block comments are not allowed: start each line with `% `" if text.startswith("%*") else None
    if token.kind == "string":
        escapes = set(re.findall(r"\\(.)", text)) - set('n"\\')
        return f"a string cannot hold the escape \\{min(escapes)}" if escapes else None
    if not text.isascii():
        return f"the character U+{ord(text):04X} is allowed only in a comment or between straight double quotes"
    if token.kind == "directive" and text not in _HARMLESS:
        return f"`{text}` is not allowed in a pack" + (f": {_ADVICE[text]}" if text in _ADVICE else "")
    if token.kind == "number" and not (text.isdecimal() and len(text) < 10 and int(text) <= MAX_NUMBER):
        return f"a number must be in decimal digits, and at most {MAX_NUMBER}"
    if text == "**":
        return "`**` is not allowed: clingo's numbers overflow without notice"
    return _SIGNS.get(text)


def _shape_faults(statement: Statement) -> Iterator[tuple[int, str]]:
    """The kernel reads each answer set as one way in which unknown facts may be. A pack may not add or remove any."""
    head = statement.head
    if any(node.text == "&" for literal in (head, *statement.literals) for node in literal[:2]):
        yield statement.start, "theory atoms are not allowed in a pack"
    elif statement.directive == "#defined":
        return
    elif not head or head[0].text in ("not", "#false"):
        yield statement.start, "a constraint cites no clause: derive `bans`, `invalid` or `impossible` instead"
    elif any(node.kind == "braces" or node.text in (";", "|", ",", ":") for node in head):
        yield statement.start, "a rule must have one head: for a player's choice, derive `grants` and `pool`"
    elif len(head) > 1 and [node.kind for node in head[:2]] == ["word", "word"]:
        yield head[0].start, "syntax error: a full stop or `:-` is missing"
    elif len(head) > 1 or head[0].kind != "word":
        yield statement.start, "syntax error: a rule must start with a predicate, in lower case"
