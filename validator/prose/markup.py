"""Plain text and Markdown, reduced to bare lines."""

from __future__ import annotations

import html
import re
import unicodedata

from validator.prose.passage import Passage

_LINE_END = re.compile(r"\r\n?")
# Colour codes, soft hyphens, and marks of width or direction.
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_ACCENTED = re.compile("[A-Za-z][\u0300-\u036f]{1,3}")
_DASHES = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")

TAG = re.compile(r"</?(?:[abipu]|br|em|strong|[ou]l|li|span|font|su[bp]|div|small)(?:\s[^<>]{0,200})?/?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,8};")
_RULE = re.compile(r"[-=_*|:+ \t]{3,}|(?:```|~~~)\w*")
_LEAD = re.compile(r"(?:> ?){0,5}(?:#{1,6} )?(?:[-*+] (?=\W{0,2}\w{1,2}[.)]\W{0,2} ))?")
_STRONG = re.compile(r"(?<![\w*\\])(\*\*|__)(?=[\w(*])(?!\))(.{1,400}?)(?<=[^\s\\])\1(?![\w*])")
_EMPHASIS = re.compile(r"(?<![\w*\\])([*_`])(?=[\w(])([^*_`]{1,400})(?<=[^\s\\(])\1(?!\w)")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{0,300}\)")
_ESCAPE = re.compile(r"\\([-\\`*_{}\[\]()#+.!|<>])|\\$")
_CELL_WALL = re.compile(r"(?<!\\)\|")


def tidy(content: str) -> str:
    """One kind of line end and of dash, composed accents, and nothing that could steer a terminal."""
    content = _INVISIBLE.sub("", _LINE_END.sub("\n", content)).translate(_DASHES)
    content = _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), content)
    return _CONTROL.sub(" ", content)


def decode_entities(text: str) -> str:
    return tidy(_ENTITY.sub(lambda found: html.unescape(found[0]), text)) if "&" in text else text


def text_lines(content: str) -> list[Passage]:
    """One passage a line. Plain text goes the same way, since it has no markup to lose."""
    lines = []
    sources = [source.strip(" ") for source in content.split("\n")]
    in_pipe_table = False
    for number, source in enumerate(sources, 1):
        following = sources[number] if number < len(sources) else ""
        above_rule = "|" in following and _RULE.fullmatch(following) is not None
        in_pipe_table = "|" in source and (in_pipe_table or above_rule or source.startswith("|"))
        if _RULE.fullmatch(source):
            continue
        cells = _CELL_WALL.split(source.strip("|")) if in_pipe_table else source.split("\t")
        lines.append(Passage.on_line(number, "\t".join(filter(None, map(_bare, cells)))))
    return lines


def _bare(cell: str) -> str:
    cell = " ".join(cell.split())
    if lead := _LEAD.match(cell):
        cell = cell[lead.end() :].rstrip("# ") if "#" in lead[0] else cell[lead.end() :]
    cell = _LINK.sub(r"\1", TAG.sub(_in_place_of_tag, cell))
    cell = _EMPHASIS.sub(r"\2", _STRONG.sub(r"\2", cell))
    cell = _ESCAPE.sub(lambda found: found[1] or "", cell)
    return " ".join(decode_entities(cell).split())


def _in_place_of_tag(tag: re.Match[str]) -> str:
    name = tag[0].lower()
    if name.startswith("<li"):
        return " - "
    return " " if name.startswith(("<br", "<p", "<ul", "<ol", "<div")) else ""
