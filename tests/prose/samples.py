"""The sample texts, and ways to vary them."""

import html
import re
from pathlib import Path

from validator.prose import lint_text, reading
from validator.prose.formats import text_source

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples" / "lint"
EVENTS = (EXAMPLES / "events.txt").read_text(encoding="utf-8")
CHARTS = (EXAMPLES / "charts.txt").read_text(encoding="utf-8")
RULES = (EXAMPLES / "rules.txt").read_text(encoding="utf-8")

STARTS_A_BLOCK = re.compile(r"\d+[.:] |[a-z]\. |\(|[A-Z ]+:$|\d+-\d+ =|Invented|$")


def read(text):
    return reading.read(text_source(text, "text"))


def found(text, **options):
    """Each finding as (code, line)."""
    return [(each.code, each.line) for each in lint_text(text, **options).findings]


def serious(text, **options):
    findings = lint_text(text, **options).findings
    return [(each.code, each.line) for each in findings if each.severity != "note"]


def event(*lines):
    """A text of one event, whose given lines start on line 3."""
    return "\n".join(("Period II", "1: A TRIAL (historical date: 1530)", *lines))


def edited(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)


def line_of(text, words):
    return text.count("\n", 0, text.index(words)) + 1


def unwrapped(text):
    blocks = []
    for line in text.splitlines():
        if STARTS_A_BLOCK.match(line):
            blocks.append(line)
        else:
            blocks[-1] += " " + line
    return "\n".join(blocks)


def events_as_markdown(text):
    lines = []
    for line in unwrapped(text).splitlines():
        line = line.replace("*", "\\*")
        if re.match(r"\d+: |Invented", line):
            line = f"## {line}"
        elif re.fullmatch(r"[A-Z ]+:", line):
            line = f"**{line}**"
        elif line.startswith("(duration"):
            line = f"*{line}*"
        elif re.match(r"[a-z]\. ", line):
            line = f"   - {line}"
        lines += [line.replace("free CB", "[free CB](glossary.md#cb)"), ""]
    return "\n".join(lines)


def events_as_page(text):
    """As an old page editor saves it: each block after a <br>, wrapped where the source is."""
    lines = [
        ("<br>&nbsp;&nbsp; " if STARTS_A_BLOCK.match(line) else "")
        + re.sub(r"^([A-Z ]+):$", r'<font size="+1"><b>\1</b></font>:', html.escape(line))
        for line in text.splitlines()
    ]
    head = "<html><head><style>p {color: red}</style><!-- 9: NO EVENT (duration: none) --></head><body>"
    return head + "\n".join(lines) + "</body></html>"


def charts_as_markdown(text):
    lines = []
    for line in text.splitlines():
        if line.endswith("Table"):
            lines += [f"### {line}", ""]
        elif line:
            heads = bool(lines) and not lines[-1]
            lines.append("| " + " | ".join([*line.split("\t"), ""][:2]) + " |" if lines else line)
            lines += ["|:--|---|"] * heads
        else:
            lines.append("")
    return "\n".join(lines)


def charts_as_page(text):
    rows = (
        "<tr>" + "".join(f"<td><p>{html.escape(cell)}</p></td>" for cell in line.split("\t")) + "</tr>"
        if line
        else "</table><table>"
        for line in text.splitlines()
    )
    return "<!DOCTYPE html><table>" + "\n".join(rows) + "</table>"
