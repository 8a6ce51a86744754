"""One plain text, with a paragraph or a row to a line, as other publishers and programs would set it.

Each layout gives the file's bytes, and its lines as a reader would count them.
"""

import html
import io
import re
import textwrap
from itertools import groupby

HEADING = re.compile(r"(\d\.\d+ )?[A-Z]\w+( and \w+| Table)?")


def _level(line):
    """Of a heading. The lines of the contents list are marked by a leading space."""
    return (2 if re.match(r"\d\.0", line) else 3) if HEADING.fullmatch(line) else 0


def _lines(text):
    listed = re.sub(r"(?<=Contents\n)(.+\n)+", lambda found: textwrap.indent(found[0], " "), text)
    return listed.splitlines()


def _saved(lines):
    return "\n".join(lines).encode(), lines


def _wrapped(text, width):
    return [
        piece
        for line in text.splitlines()
        for piece in textwrap.wrap(line, width, expand_tabs=False, replace_whitespace=False, break_on_hyphens=False)
        or [""]
    ]


def plain(text):
    return _saved(text.splitlines())


def typewritten(text):
    """Wrapped, with headings in capitals and columns made of spaces."""
    text = re.sub(r"(?m)^\d\.0 .*", lambda found: found[0].upper(), text)
    return _saved([line.expandtabs(12) for line in _wrapped(text, 62)])


def bracketed(text):
    """In the style `[2.11]`, with a blank line after each case."""
    text = re.sub(r"(?<![\d.])(\d\.\d)\.(\d)\b(?!\.\d)", r"\1\2", text)
    text = re.sub(r"(?m)^(\d\.\d+) (.*\.)$", r"\1 \2\n", text)
    return _saved(re.sub(r"(?m)^(\d\.\d+) ", r"[\1] ", text).splitlines())


def markdown(text):
    lines = []
    for line in _lines(text):
        if "\t" in line:
            lines += [f"| {line.replace(chr(9), ' | ')} |", *["|---|---|"] * (not lines[-1])]
        elif line.startswith(" "):
            lines.append(f"- [{line.strip()}](#here)")
        else:
            lines += [
                "#" * _level(line) + " " + line if _level(line) else re.sub(r"^\d\.[\d.]+", r"**\g<0>**", line),
                "",
            ]
    return _saved(lines)


def page(text):
    lines = ["<!DOCTYPE html>"]
    for in_table, run in groupby(map(html.escape, _lines(text)), lambda line: "\t" in line):
        if in_table:
            lines += ["<table>", *("<tr><td>" + line.replace("\t", "<td>") for line in run), "</table>"]
        else:
            lines += ["<{0}>{1}</{0}>".format(f"h{_level(line)}" if _level(line) else "p", line) for line in run]
    return _saved(lines)


def word(text):
    import docx

    document, lines = docx.Document(), _lines(text)
    for in_table, run in groupby(lines, lambda line: "\t" in line):
        table = document.add_table(0, 2) if in_table else None
        for line in run:
            if in_table:
                for cell, words in zip(table.add_row().cells, line.split("\t"), strict=True):
                    cell.text = words
            elif _level(line):
                document.add_heading(line, _level(line))
            else:
                document.add_paragraph(line)
    document.save(saved := io.BytesIO())
    return saved.getvalue(), lines


def pdf(text):
    """One page of two columns."""
    lines = _wrapped(text, 50)
    half = next(index for index in range(len(lines) // 2, len(lines)) if not lines[index])
    content = "".join(
        f"BT /F 9 Tf {left + 60 * column} {800 - 11 * row} Td <{cell.encode().hex()}> Tj ET\n"
        for left, part in ((40, lines[:half]), (320, lines[half + 1 :]))
        for row, line in enumerate(part)
        for column, cell in enumerate(line.split("\t"))
    )
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(content)}>>\nstream\n{content}endstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    )
    body, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    return f"{body}{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF".encode(), list(
        filter(None, lines)
    )


LAYOUTS = [plain, typewritten, bracketed, markdown, page, word, pdf]
