"""A rules text with what its reader must know beside each clause: errata, readings and open findings."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from validator.core.models import Frozen
from validator.prose.formats.lines import Source
from validator.prose.linter import lint_source, quotations_in
from validator.prose.reading import read
from validator.rulebook.declarations import Reading
from validator.rulebook.modules import Clause
from validator.rulebook.rulebook import Rulebook, games, load_rulebook


class Note(Frozen):
    kind: Literal["erratum", "reading", "finding", "referred"]
    text: str
    id: str | None = None
    """Of the reading or the finding."""
    clauses: tuple[str, ...] = ()


class Paragraph(Frozen):
    kind: Literal["heading", "text", "row", "figure"]
    text: str
    """A row has a tab between its cells."""
    line: int | None = None
    depth: int = 0
    clause: str | None = None
    notes: tuple[Note, ...] = ()


class Text(Frozen):
    file: str
    paragraphs: tuple[Paragraph, ...]


class EditionResult(Frozen):
    game: str
    title: str
    texts: tuple[Text, ...]
    further_rules: tuple[Paragraph, ...]
    """The packs' clauses that have a summary and no text."""
    unplaced: tuple[Note, ...]
    """Notes on clauses that none of the texts has."""
    audited: bool


class Audited(NamedTuple):
    findings: Sequence[Note]
    searched: bool


def edition_of(
    rulebook: Rulebook, copy: Source | None, manuscripts: Sequence[Source], audit: Audited, waivers: list[str]
) -> EditionResult:
    """`copy` is the user's own of a built-in game's text."""
    places = [(source, {clause: line for line, clause in source.clause_ids.items()}) for source in manuscripts]
    if copy:
        quoted = quotations_in(copy, rulebook.game)
        places.insert(0, (copy, {clause: each.line for clause, each in quoted.items()}))
    printed = {clause for _, lines in places for clause in lines}
    further = [clause for clause in rulebook.clauses.values() if clause.id in rulebook.pack_clauses - printed]
    shown = printed.union(clause.id for clause in further)
    readings = (each for each in rulebook.readings.values() if copy or shown.intersection(each.clauses))
    notes = _by_clause([*map(_reading, readings), *audit.findings], shown)
    texts = []
    for source, lines in places:
        at: dict[int, list[Note]] = defaultdict(list)
        for clause, line in lines.items():
            change = _change(clause, None if source is copy else source.name, rulebook)
            at[line] += [*change, *notes.get(clause, ())]
        for finding in lint_source(source, None, waivers, None).findings:
            if finding.severity != "note":
                mend = f" Likely mend: {finding.suggestion}." if finding.suggestion else ""
                text = f"{finding.message[:1].upper()}{finding.message[1:]}.{mend}"
                at[finding.line].append(Note(kind="finding", text=text, id=finding.id))
        texts.append(Text(file=source.name, paragraphs=_annotated(list(_paragraphs(source)), lines, at)))
    return EditionResult(
        game=rulebook.game,
        title=rulebook.title,
        texts=tuple(texts),
        further_rules=tuple(
            Paragraph(kind="text", text=each.summary, clause=each.id, notes=(*_referral(each), *notes[each.id]))
            for each in further
        ),
        unplaced=tuple(notes[None]),
        audited=audit.searched,
    )


def _reading(reading: Reading) -> Note:
    """Where the flaw leaves no choice, its mend is an erratum."""
    taken, *others = reading.choices.values()
    text = f"{reading.flaw} {'Taken' if others else 'Mended'}: {taken}" + "".join(f" Not taken: {o}" for o in others)
    return Note(kind="reading" if others else "erratum", text=text, id=reading.id, clauses=reading.clauses)


def _by_clause(notes: Iterable[Note], shown: set[str]) -> dict[str | None, list[Note]]:
    """A note stands in full under the first of its clauses, and the others point there."""
    placed: dict[str | None, list[Note]] = defaultdict(list)
    for note in notes:
        others = [each for each in note.clauses if each in shown]
        first = others.pop(0) if others else None
        placed[first].append(note)
        for clause in others:
            placed[clause].append(note.model_copy(update={"text": f"See {first}."}))
    return placed


def _change(clause: str, file: str | None, rulebook: Rulebook) -> list[Note]:
    """What has become of a clause that stands in this pack's file, or else in the game's own text."""
    built_in = load_rulebook(rulebook.game).clauses if rulebook.game in games() else {}
    if (present := rulebook.clauses.get(clause)) is None:
        return [Note(kind="erratum", text="A house rule strikes this clause out.")]
    if rulebook.pack_files.get(present.module) != file or (not file and present.summary != built_in[clause].summary):
        return [Note(kind="erratum", text=f"A house rule changes this clause: {present.summary}")]
    return _referral(present)


def _referral(clause: Clause) -> list[Note]:
    text = f"The table sees to this by hand: {str(clause.why_referred or 'no rule checks it').rstrip('.')}."
    return [Note(kind="referred", text=text)] if clause.status == "referred" else []


def _paragraphs(source: Source) -> Iterator[Paragraph]:
    """Made of the source's own lines, so that no number or word is lost."""
    blocks = {line: block for block in read(source).blocks for line in block.passage.lines}
    for _, group in groupby(source.lines, lambda line: blocks.get(line.passage.line) or line.passage.line):
        first, *rest = group
        block = blocks.get(first.passage.line)
        text = " ".join([*(["\u2022"] if first.bullet else []), first.text, *(each.text for each in rest)])
        line, depth = first.passage.line, 0
        if "\t" in text and (block is None or "\t" in block.text):
            yield Paragraph(kind="row", text=text, line=line)
        elif block and block.kind in ("title", "heading") and not first.bullet:
            depth = first.heading or len(list(block.section.lineage()))
            yield Paragraph(kind="heading", text=" ".join(text.split()), line=line, depth=depth)
        else:
            depth = sum(each.kind == "item" for each in block.section.lineage()) if block else 0
            yield Paragraph(kind="text", text=" ".join(text.split()), line=line, depth=depth)
    yield from (Paragraph(kind="figure", text=text, line=line) for line, text in source.figures.items())


def _annotated(paragraphs: list[Paragraph], lines: dict[str, int], at: dict[int, list[Note]]) -> tuple[Paragraph, ...]:
    paragraphs.sort(key=lambda each: each.line or 0)
    starts, clauses = [each.line or 0 for each in paragraphs], {line: clause for clause, line in lines.items()}
    for line in sorted(at):
        index = max(bisect_right(starts, line) - 1, 0)
        old = paragraphs[index]
        update = {"clause": old.clause or clauses.get(line), "notes": (*old.notes, *at[line])}
        paragraphs[index] = old.model_copy(update=update)
    while len(paragraphs) > 1 and paragraphs[-1].kind == "heading" and not paragraphs[-1].notes:
        paragraphs.pop()  # it stood over cases or declarations
    return tuple(paragraphs)
