"""An edition as plain text or Markdown, and as one HTML page to print."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from validator.questions.edition import EditionResult, Note, Paragraph
from validator.reports.page import Page, harmless

_TAGS = {"erratum": "Erratum", "reading": "Reading", "finding": "Open finding", "referred": "Referred"}
_STYLE = """
@page { margin: 2cm }
body { font: 11pt/1.45 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1, h2, h3, h4, h5, h6 { font-family: system-ui, sans-serif; line-height: 1.2; break-after: avoid }
p { margin: .45em 0 }
.item { margin-left: 2em }
.id { float: right; margin-left: 1em }
.id, aside, .about { font: 9pt/1.35 system-ui, sans-serif; color: #333 }
aside { margin: .3em 0 .3em 2em; padding: .1em .7em; border-left: 3px solid #777; break-inside: avoid }
aside.erratum { border-left-style: double } aside.finding { border-color: #a00 }
aside.referred { border-left-style: dotted }
table { border-collapse: collapse; margin: .6em 0 } td { border-bottom: 1px solid #bbb; padding: .15em .6em }
tr, pre { break-inside: avoid }
section + section { break-before: page }
"""


def _sections(result: EditionResult) -> Iterator[Sequence[Paragraph]]:
    yield from (text.paragraphs for text in result.texts)
    if result.further_rules:
        yield [Paragraph(kind="heading", text="Further rules", depth=1), *result.further_rules]
    if result.unplaced:
        yield [Paragraph(kind="heading", text="On clauses that are not printed here", depth=1, notes=result.unplaced)]


def _about(result: EditionResult) -> str:
    notes = (note for section in _sections(result) for each in section for note in each.notes)
    counts = Counter(kind for kind, _ in {(note.kind, note.id or id(note)) for note in notes})
    search = "lint and the audit, which is bounded" if result.audited else "lint alone: the rules were not audited"
    return (
        f"{result.title}. Errata: {counts['erratum']}. Readings taken: {counts['reading']}."
        f" Open findings: {counts['finding']}, from {search}. The notes are the validator's, and no part of the text."
    )


def _worded(note: Note) -> str:
    return note.text + (f" ({note.id})" if note.id else "")


def edition_report(result: EditionResult) -> Page:
    page = Page()
    page.text(_about(result))
    for each in (each for section in _sections(result) for each in section):
        if each.kind == "heading":
            page.heading(each.text)
        elif each.kind == "figure":
            page.code(each.text)
        else:
            page.item(each.text.replace("\t", " | "), clause=each.clause)
        for note in each.notes:
            page.item(_worded(note), depth=1, tag=_TAGS[note.kind])
    return page


def edition_html(result: EditionResult) -> str:
    sections = "".join(f"<section>\n{''.join(_html(each))}</section>\n" for each in _sections(result))
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{_safe(result.title)}</title>\n'
        f'<style>{_STYLE}</style>\n<p class="about">{_safe(_about(result))}</p>\n{sections}</html>\n'
    )


def _safe(text: str) -> str:
    return escape(harmless(text))


def _html(paragraphs: Sequence[Paragraph]) -> Iterator[str]:
    for in_table, group in groupby(paragraphs, lambda each: each.kind == "row"):
        run = list(group)
        width = max(each.text.count("\t") + 1 for each in run)
        body = "".join(_row(each, width) if in_table else _paragraph(each) + _asides(each) for each in run)
        yield f"<table>\n{body}</table>\n" if in_table else body


def _row(row: Paragraph, width: int) -> str:
    cells = [*map(_safe, row.text.split("\t")), *[""] * width][:width]
    notes = f'<tr><td colspan="{width + 1}">{_asides(row)}</td></tr>\n' if row.notes else ""
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in (*cells, _id(row)))}</tr>\n{notes}"


def _paragraph(each: Paragraph) -> str:
    if each.kind == "figure":
        return "<pre>" + "\n".join(map(_safe, each.text.splitlines())) + "</pre>\n"
    tag = f"h{min(max(each.depth, 1), 6)}" if each.kind == "heading" else "p"
    indented = ' class="item"' if tag == "p" and each.depth else ""
    return f"<{tag}{indented}>{_id(each)}{_safe(each.text)}</{tag}>\n"


def _id(each: Paragraph) -> str:
    return f'<span class="id">{_safe(each.clause)}</span>' if each.clause else ""


def _asides(each: Paragraph) -> str:
    return "".join(f'<aside class="{n.kind}"><b>{_TAGS[n.kind]}.</b> {_safe(_worded(n))}</aside>\n' for n in each.notes)
