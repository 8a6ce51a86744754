"""A report as a list of lines, and its two renderings. Users' text is never read as markup."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from validator.core.patterns import deferred

Format = Literal["text", "markdown"]
_COLOURS = {"legal": "32", "illegal": "31", "undecided": "33"}
_CONTROL = deferred(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = deferred(r"[\\`*_\[\]<>|~&#!@]|(?<=:)/|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )")


class Line(NamedTuple):
    kind: Literal["heading", "item", "text", "code"]
    text: str
    depth: int = 0
    tag: str = ""  # a word in front, such as a verdict
    clause: str = ""


@dataclass
class Page:
    lines: list[Line] = field(default_factory=list)

    def heading(self, text: str, tag: str = "") -> None:
        self.lines.append(Line("heading", text, tag=tag))

    def item(self, text: str, *, depth: int = 0, tag: str = "", clause: str | None = None) -> None:
        self.lines.append(Line("item", text, depth, tag, clause or ""))

    def text(self, text: str) -> None:
        self.lines.append(Line("text", text))

    def code(self, text: str) -> None:
        self.lines.append(Line("code", text))

    def render(self, style: Format = "text", *, width: int | None = None, colour: bool = False) -> str:
        """Plain text is wrapped only if a width is given."""
        parts = [_markdown(line) if style == "markdown" else _plain(line, width, colour) for line in self.lines]
        return "\n".join(parts).strip("\n") + "\n"


def harmless(text: str) -> str:
    """Text that cannot move a terminal's cursor or forge a line of a report."""
    return _CONTROL.sub(lambda found: " " if found[0].isspace() else f"\\x{ord(found[0]):02x}", text)


def _plain(line: Line, width: int | None, colour: bool) -> str:
    if line.kind == "code":
        return "\n".join(f"      {harmless(each)}".rstrip() for each in line.text.splitlines())
    indent = "  " + "    " * line.depth if line.kind == "item" else ""
    tag = "" if not line.tag else f"{line.tag}: " if line.depth or line.kind == "heading" else f"{line.tag:<9} "
    text = tag + harmless(line.text) + (f"  [{harmless(line.clause)}]" if line.clause else "")
    if width:
        hanging = indent + " " * (min(len(tag), 10) if width > 60 else 2) if indent else ""
        text = textwrap.fill(text, width, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False)
    else:
        text = indent + text
    if colour and line.tag.lower() in _COLOURS:
        text = text.replace(line.tag, f"\x1b[1;{_COLOURS[line.tag.lower()]}m{line.tag}\x1b[0m", 1)
    elif colour and line.kind == "heading":
        text = f"\x1b[1m{text}\x1b[0m"
    return f"\n{text}" if line.kind == "heading" else text


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(lambda found: f"\\{found[0]}", harmless(text))


def _markdown(line: Line) -> str:
    if line.kind == "code":
        return "\n" + "\n".join(f"      {harmless(each)}" for each in line.text.splitlines()) + "\n"
    tag = f"**{_escaped(line.tag)}**: " if line.tag else ""
    text = tag + _escaped(line.text) + (f" ({_escaped(line.clause)})" if line.clause else "")
    return {"heading": f"\n### {text}\n", "item": f"{'  ' * line.depth}- {text}", "text": f"\n{text}\n"}[line.kind]
