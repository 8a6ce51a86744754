"""A pack in Markdown: its prose alone, with the events and ids that the rules know it by."""

from __future__ import annotations

from validator.prose.formats.lines import Source
from validator.prose.formats.markdown import markdown_lines
from validator.rulebook.packs.manuscript import Manuscript
from validator.rulebook.packs.marks import DECLARATIONS, RULES
from validator.rulebook.packs.outline import body_of, outline
from validator.rulebook.rulebook import games, load_rulebook


def manuscript_source(content: str, name: str, filled: int) -> Source:
    game = Manuscript(content, name).game
    places = outline(content, load_rulebook(game).phases[1:-1] if game in games() else ())
    events = {place.event.line for place in places if place.event}
    lines = markdown_lines(body_of(content), name, fences=False)
    for line in lines:
        line.is_event = line.passage.line in events
    fences = (fence for place in places for fence in place.fences)
    return Source(
        name,
        lines,
        filled,
        clause_ids={place.line: place.id for place in places if place.id},
        figures={each.line: each.text for each in fences if each.language not in (*RULES, *DECLARATIONS)},
    )
