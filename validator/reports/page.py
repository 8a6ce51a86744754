"""A report as a list of lines, and its two renderings. Users' text is never read as markup."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

if TYPE_CHECKING:
    from rich.text import Text

Item = TypeVar("Item")
Format = Literal["text", "markdown"]
_COLOURS = {"legal": "green", "illegal": "red", "undecided": "yellow"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = r"[\\`*_\[\]<>|~&#!@]|(?<=:)/|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)"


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

    def section(self, heading: str, items: Iterable[Item]) -> list[Item]:
        """The items, for the caller to tell. The heading is left out if there are none."""
        if listed := list(items):
            self.heading(heading)
        return listed

    def item(self, text: str, *, depth: int = 0, tag: str = "", clause: str | None = None) -> None:
        self.lines.append(Line("item", text, depth, tag, clause or ""))

    def text(self, text: str) -> None:
        self.lines.append(Line("text", text))

    def code(self, text: str) -> None:
        self.lines.append(Line("code", text))

    def render(self, style: Format = "text", *, width: int | None = None) -> str:
        """Plain text is wrapped only if a width is given."""
        parts = [_markdown(line) if style == "markdown" else _plain(line, width) for line in self.lines]
        return "\n".join(parts).strip("\n") + "\n"

    def styled(self, width: int) -> Text:
        """For a terminal: wrapped, with headings in bold and verdicts in colour."""
        from rich.text import Text

        lines: list[Text] = []
        for line in self.lines:
            text = Text(_plain(line, width).lstrip("" if lines else "\n"))
            if colour := _COLOURS.get(line.tag.lower()):
                start = text.plain.index(line.tag)
                text.stylize(f"bold {colour}", start, start + len(line.tag))
            elif line.kind == "heading":
                text.stylize("bold")
            lines.append(text)
        return Text("\n").join(lines)


def harmless(text: str) -> str:
    """Text that cannot move a terminal's cursor or forge a line of a report."""
    return _CONTROL.sub(lambda found: " " if found[0].isspace() else f"\\x{ord(found[0]):02x}", text)


def _plain(line: Line, width: int | None) -> str:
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
    return f"\n{text}" if line.kind == "heading" else text


def _escaped(text: str) -> str:
    return re.sub(_MARKDOWN, lambda found: f"\\{found[0]}", harmless(text).strip())


def _markdown(line: Line) -> str:
    if line.kind == "code":
        # Indented code would run on in a list item above it. No run of backticks in the text can close this fence.
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", line.text))])
        return "\n".join(["", fence, *map(harmless, line.text.splitlines()), fence, ""])
    tag = f"**{_escaped(line.tag)}**: " if line.tag else ""
    text = tag + _escaped(line.text) + (f" ({_escaped(line.clause)})" if line.clause else "")
    return {"heading": f"\n### {text}\n", "item": f"{'  ' * line.depth}- {text}", "text": f"\n{text}\n"}[line.kind]
