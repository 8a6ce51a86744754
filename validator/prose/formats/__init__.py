"""Every format, reduced to the lines that a reader would see. Each library is imported when its format is met."""

from __future__ import annotations

import re
from pathlib import Path

from validator.core.errors import InputError, Problem
from validator.files.text import decode, read_bytes
from validator.prose.formats.lines import Source, tidy
from validator.prose.formats.plain import plain_lines, stray_tags
from validator.rulebook.packs.marks import is_manuscript

MOST_CHARACTERS = 2_000_000

_PAGE_OPENING = re.compile(r"\s*<(?:!doctype|\?xml|html|head|body|meta|title)\b", re.I)
_BLOCK_OPENING = re.compile(r"\s*<(?:!--|(?:table|div|pre|h[1-6]|p|[ou]l|section|article|main)\b)", re.I)
_PAGE_TAG = re.compile(r"<(?:html|body)[\s>]", re.I)
_BREAK_TAG = re.compile(r"<(?:br|p|tr)[\s/>]", re.I)
_PAGE_LINK = re.compile(r"""href=["']?(#?)[^<>]{0,300}>(?:<\w{1,6}>)?([^<>]{1,80})""", re.I)
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]{1,80})\]\((#?)")
_MARKDOWN_BLOCK = re.compile(r"^(?:#{1,6} +[^\s=]| {0,9}```|[ |:]{0,9}-[- :]{0,200}\|[-| :]*$)", re.M)
_MARKDOWN_SPAN = re.compile(
    r"(?<![\w*(\\])(\*\*|__|[*_`])\w[^*_`\n]{1,200}(?<=[\w.:)])\1(?![\w*])|\]\([^()\s]{1,300}\)"
)


def open_source(path: str | Path) -> Source:
    data, name = read_bytes(path)
    if not data.startswith((b"%PDF-", b"PK\x03\x04")):
        return text_source(decode(data, name), name)
    try:
        if data.startswith(b"%PDF-"):
            from validator.prose.formats.pdf import pdf_source as extract
        else:
            from validator.prose.formats.word import word_source as extract
    except ModuleNotFoundError:
        message = "PDF and Word files need an extra: pip install 'eu-rule-validator[documents]'"
        raise InputError(Problem(message, name)) from None
    source = extract(data, name)
    _check_length(sum(len(line.text) for line in source.lines), name)
    return source


def text_source(content: str, name: str, *, is_pack: bool = False) -> Source:
    _check_length(len(content), name)
    if "\0" in content or content.startswith(("%PDF-", "{\\rtf")):
        raise InputError(Problem("this is not plain text, Markdown or HTML: give the file itself", name))
    content = tidy(content)
    filled = sum(bool(line.strip()) for line in content.split("\n"))
    if not filled:
        raise InputError(Problem("the text is empty", name))
    if is_pack or is_manuscript(content, beside_rule_files=False):
        from validator.prose.formats.manuscript import manuscript_source

        return manuscript_source(content, name, filled)
    if _is_page(content):
        from validator.prose.formats.html import page_lines

        lines, links = page_lines(content, name), [(words, mark) for mark, words in _PAGE_LINK.findall(content)]
    elif (
        name.lower().endswith((".md", ".markdown")) or _MARKDOWN_BLOCK.search(content) or _MARKDOWN_SPAN.search(content)
    ):
        from validator.prose.formats.markdown import markdown_lines

        lines, links = markdown_lines(content, name), _MARKDOWN_LINK.findall(content)
    else:
        return Source(name, plain_lines(content), filled, stray_tags=stray_tags(content))
    outer, inner = [words for words, mark in links if not mark], {words.strip("*_") for words, mark in links if mark}
    return Source(name, lines, filled, links=outer, inner_links=inner)


def _check_length(characters: int, name: str) -> None:
    if characters > MOST_CHARACTERS:
        raise InputError(Problem(f"the text is longer than {MOST_CHARACTERS:,} characters", name))


def _is_page(content: str) -> bool:
    if _PAGE_OPENING.match(content) or _PAGE_TAG.search(content[:4000]):
        return True
    if _MARKDOWN_BLOCK.search(content):
        return False
    breaks = len(_BREAK_TAG.findall(content))
    return bool(_BLOCK_OPENING.match(content)) or (breaks >= 3 and breaks * 4 > content.count("\n"))
