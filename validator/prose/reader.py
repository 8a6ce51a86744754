"""Turn a text into a document. Every step takes time linear in the text's size."""

from __future__ import annotations

import re

from validator.core.errors import InputError, Problem
from validator.prose.charts import ChartReader, is_heading, is_row, is_title, name_clauses
from validator.prose.document import Block, Document
from validator.prose.events import EventReader
from validator.prose.headings import inner_heading
from validator.prose.markup import TAG, text_lines, tidy
from validator.prose.pages import is_page, page_lines
from validator.prose.passage import Passage
from validator.prose.period import find_period, parse_period

MOST_CHARACTERS = 2_000_000
_COLUMN_GAP = re.compile(r"(?<=\S) {2,}")
_CLAUSE = re.compile(r"(?:[0-9]{1,2}|[a-z])[.)]\s")
_NO_STRUCTURE = (
    "found no event and no table. An event starts with a line such as '3: THE TITLE'; "
    "a table has tabs or Markdown bars between its columns"
)


def read(content: str, *, period: str | int | None = None, name: str | None = None) -> Document:
    given = None if period is None else parse_period(period)
    if len(content) > MOST_CHARACTERS:
        raise InputError(Problem(f"the text is longer than {MOST_CHARACTERS:,} characters", name))
    if "\0" in content or content.startswith(("%PDF-", "{\\rtf")):
        raise InputError(Problem("this is not plain text, Markdown or HTML: save it as one of those", name))
    content = tidy(content)
    if not content.strip():
        raise InputError(Problem("the text is empty", name))
    document = _structure(page_lines(content)) if is_page(content) else _read_text(content)
    if not document.events and not document.clauses:
        raise InputError(Problem(_NO_STRUCTURE, name))
    if document.events:
        document.period, document.period_source = (given, "given") if given else find_period(document)
    for block in document.clauses:
        if block.id and document.period:
            block.id = f"{document.period}.{block.id}"
    name_clauses(document)
    return document


def _read_text(content: str) -> Document:
    document = _structure(text_lines(content))
    if not document.events and not document.clauses:
        # Mail programs and editors turn tabs into spaces. Prose has wide gaps too, so ask for a title.
        spaced = _structure(text_lines(_COLUMN_GAP.sub("\t", content)))
        if any(is_title(table.title) for table in spaced.tables):
            document = spaced
    for number, line in enumerate(content.split("\n"), 1):
        if "<" in line:
            document.stray_tags += Block(Passage.on_line(number, line), "prose").find(TAG)
    return document


def _structure(lines: list[Passage]) -> Document:
    document = Document()
    events, charts = EventReader(document, lines), ChartReader(document)
    filled = [(line, index > 0 and not lines[index - 1].text) for index, line in enumerate(lines) if line.text]
    texts = [*(line.text for line, _ in filled), "", ""]
    for index, (line, after_blank) in enumerate(filled):
        text, following, third = texts[index : index + 3]
        rows_follow = is_row(following) or (is_heading(following) and is_row(third))
        if not (charts.table and is_row(text)) and (heading := events.heading_at(line, following)):
            charts.table = None
            events.begin_event(heading, line.without_tabs())
        elif is_title(text) and rows_follow and text[0].isupper():
            events.close()
            charts.begin_table(line)
        elif charts.table and not (document.events and _resumes_event(text)):
            charts.read(line, following, after_blank=after_blank)
        elif is_row(text) and is_row(following) and not _resumes_event(text):
            events.close()
            charts.read(line, following, after_blank=after_blank)
        elif not document.events and is_heading(text) and is_row(following) and is_row(third):
            events.close()
            charts.begin_table(line)
        else:
            charts.table = None
            events.read(line.without_tabs(), following)
    events.end_section()
    return document


def _resumes_event(text: str) -> bool:
    return bool(_CLAUSE.match(text) or inner_heading(text))
