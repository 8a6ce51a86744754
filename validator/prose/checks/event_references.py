"""References to events, to their clauses and cases, and to the rows of tables."""

from __future__ import annotations

import re
from collections.abc import Iterator

from validator.core.spelling import fold
from validator.prose.checks.references import broken, outside, sentence_around
from validator.prose.citations import CITATION, Citation, Link, Titles, citations, looks_like_title, title_words
from validator.prose.codes import Fault, gathered, habit, quoted
from validator.prose.dice import rolled_rows
from validator.prose.document import PARTS, Block, Document, Section, Spot
from validator.prose.reading.outline import EVENT_LIST
from validator.prose.reading.period import NUMERALS
from validator.prose.vocabulary import game

_MORE = r"(?:,? (?:and|or|to) |, |-)"
_STEP = r"[0-9]{1,2}[a-z]?\b(?![.:/][0-9IV])"
_STEPS = re.compile(
    rf"(?<!-)\b(?:[Ss]teps?|[Cc]lauses?|[Pp]aragraphs?|[Ii]tems?) "
    rf"({_STEP}(?:\.?{_MORE}{_STEP}){{0,9}})\.?( above| below)?"
)
_LETTERS = re.compile(r"(?<![\w.'\u2019])\(?([a-z])[.)] (?:above|below)\b|\b(?:step|clause|item|option) \(?([a-z])[.)]")
_CASE = re.compile(r"\b[Cc]ase ([A-Z])\b(?![-+])")
_ROW = re.compile(
    r"\b(?:[Aa]s per|[Aa]s in|[Ss]ame as|[Ss]ee|[Rr]ow|[Aa]s for) #?([0-9]{1,3})\b"
    r"(?![.:/-]\w| (?!above|below|but|and|except)[a-zA-Z])"
)
_TO_COME = re.compile(r"\b(?:again|recurs?|returns?|repeat\w*|later|will|once more|instead|same as|see also)\b", re.I)


def follow(document: Document) -> Iterator[Fault | Link]:
    away: dict[str, list[Spot]] = {}
    events = document.events or _listed_events(document)
    titles, rows, cited = Titles(events), _Rows(document), list(citations(document))
    by_number: dict[int, list[Section]] = {}
    for event in events:
        by_number.setdefault(event.number, []).append(event)
    own = {citation.number for citation in cited if citation.period and citation.period == document.period}
    faults: list[Fault] = []
    for citation in cited:
        if citation.period in (None, document.period) and events:
            targets = by_number.get(citation.number, [])
            yield Link(citation.spot, targets[0] if targets else None)
            faults += _own_event(citation, targets, titles)
        elif citation.period is None and rows.of_events:
            yield from rows.check(citation.spot, citation.number, rows.of_events)
        elif fault := _misplaced(citation, titles, document.period, cited_as_own=citation.number in own):
            yield fault
        else:
            period = "" if citation.period in (None, "?") else f":{citation.period}"
            away.setdefault(f"event {citation.number}{period}", []).append(citation.spot)
    yield from gathered(faults)
    yield from _Steps(document).follow()
    yield from rows.check_all()
    yield from (outside(subject, spots) for subject, spots in away.items())
    if document.events and document.period is None and not document.source.clause_ids:
        message = "the period cannot be inferred, so references with a period were not checked"
        yield habit("unknown-period", [document.events[0].opening], message, "give --period", "period")


def _listed_events(document: Document) -> list[Section]:
    """Short events are the entries of a list, under a heading that says so."""
    lists = (each for each in document.sections if each.kind == "heading" and EVENT_LIST.search(each.title))
    return [entry for each in lists for entry in each.of_kind("clause", "heading") if entry.label.isdigit()]


def _own_event(citation: Citation, targets: list[Section], titles: Titles) -> Iterator[Fault]:
    spot = citation.spot
    called = titles.called(citation.title) if citation.title else []
    if called and all(event.number != citation.number for event in called):
        message = f"{quoted(citation.title or '')} is event {called[0].number}, not event {citation.number}"
        mend = f"write {spot.text.replace(str(citation.number), str(called[0].number))}"
        yield Fault("title-mismatch", spot, message, mend, [called[0].opening])
    elif not targets:
        yield broken(spot, f"the text has no event {citation.number}", "mend the number or the period")
    elif citation.title and not called and looks_like_title(citation.title) and (target := targets[0]).title:
        words = title_words(citation.title)
        if 2 * len(words & title_words(target.title)) <= len(words):
            message = f"event {target.number} is {quoted(target.title)}, not {quoted(citation.title)}"
            yield Fault("doubtful-title", spot, message, "mend the number, period or title", [target.opening])


def _misplaced(citation: Citation, titles: Titles, period: str | None, *, cited_as_own: bool) -> Fault | None:
    """Another period's numeral beside the number and title of an event of this text.

    That period may have such an event too. But one that is yet to come cannot be a condition now.
    """
    called = titles.called(citation.title) if citation.title and period else []
    event = next((each for each in called if each.number == citation.number), None)
    if event is None or event is citation.spot.block.section.within("event"):
        return None
    later = citation.period in NUMERALS[NUMERALS.index(period or "I") :]
    if not cited_as_own and (not later or _TO_COME.search(sentence_around(citation.spot))):
        return None
    message = f"{quoted(citation.title or '')} is event {event.number} of this text, whose period is {period}"
    return Fault("title-mismatch", citation.spot, message, f"write {event.number}:{period}", [event.opening])


class _Rows:
    """The rolls that each table has a row for."""

    def __init__(self, document: Document) -> None:
        self._tables = []
        self.of_events: set[int] = set()
        for table in document.tables:
            ranges = [each for _, ranges in rolled_rows(table) for each in ranges]
            rolls = {roll for each in ranges for roll in range(max(each.low, 0), min(each.high, 100) + 1)}
            self._tables.append((table, rolls))
            if "event" in table.title.lower():
                self.of_events |= rolls

    def check_all(self) -> Iterator[Fault]:
        anywhere = {roll for _, rolls in self._tables for roll in rolls}
        for table, rolls in self._tables:
            for block in table.clauses if rolls else ():
                for spot in block.find(_ROW, 1):
                    names_table = re.match(r" (?:of|on|in) ", spot.after(4))
                    yield from self.check(spot, int(spot.text), anywhere if names_table else rolls)

    @staticmethod
    def check(spot: Spot, roll: int, rolls: set[int]) -> Iterator[Fault]:
        if roll not in rolls and roll <= 100:
            yield broken(spot, f"the table has no row {roll}")


def _labels(holder: Section) -> dict[str, Section]:
    """Its clauses and their items, as `2` and `2b`."""
    clauses = holder.of_kind("clause")
    return {each.name: each for each in clauses} | {
        each.name + item.name: item for each in clauses for item in each.children
    }


def _phase_name(holder: Section) -> str:
    return holder.name if holder.kind == "phase" else "pre"


class _Steps:
    """`steps 2 and 3 above`, `peace phase clause 1b`, `c. above`, `case B`."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._numbered = {event.number: event for event in document.events}
        self._phases = {fold(each): name for name, spellings in game().phases.items() for each in spellings}
        self._in_phase: dict[tuple[Section, str], dict[str, Section]] = {}
        self._cases = {event: {each.name for each in event.parts if each.kind == "case"} for event in document.events}
        for event in document.events:
            for holder in event.walk("phase", *PARTS):
                self._phases.setdefault(fold(_phase_name(holder)), _phase_name(holder))
                for key in (_phase_name(holder), ""):
                    self._in_phase.setdefault((event, key), {}).update(_labels(holder))

    def follow(self) -> Iterator[Fault | Link]:
        for event in self._document.events:
            for holder in event.walk("phase", *PARTS):
                clauses, own = holder.of_kind("clause"), _labels(holder)
                for index, clause in enumerate(clauses):
                    # An option may be named from the clause before or after the one that lists it.
                    nearby = [clause] if clause.children else clauses[max(0, index - 3) : index + 2]
                    letters = {item.name for other in nearby for item in other.children[:26]}
                    for block in clause.body:
                        yield from self._numbers(event, own, clause, block)
                        yield from self._letters(block, letters)
                        yield from self._case(event, block)

    def _numbers(
        self, event: Section, own: dict[str, Section], clause: Section, block: Block
    ) -> Iterator[Fault | Link]:
        for found in _STEPS.finditer(block.text):
            sentence = sentence_around(Spot(block, *found.span()))
            target = event if found[2] else self._event_meant(event, sentence)
            if target is None:
                continue
            named = self._phase_named(Spot(block, *found.span()))
            if named or target is not event or _CASE.search(sentence):
                existing = self._in_phase.get((target, named or ""), {})
                where = f"the {named} phase of event {target.number}" if named else f"event {target.number}"
            elif found[2] == " above" and clause.number == 1:  # all that is above is in other phases
                existing, where = self._in_phase[event, ""], f"event {event.number}"
            else:
                existing, where = own, "this phase"
            for step in re.finditer(r"[0-9]+[a-z]?", found[1]):
                spot = Spot(block, found.start(1) + step.start(), found.start(1) + step.end())
                if existing is own or (named and len(target.parts) == 1):
                    yield Link(spot, existing.get(step[0]))
                if step[0] not in existing:
                    yield broken(spot, f"{where} has no clause {step[0]}")
                elif existing is own and step[0].isdigit() and _wrong_side(found[2], int(step[0]), clause.number):
                    message = f"clause {step[0]} is not{found[2]} clause {clause.number}"
                    yield broken(spot, message)

    def _event_meant(self, event: Section, sentence: str) -> Section | None:
        """None where the sentence points out of the text."""
        cited = CITATION.search(sentence)
        if cited is None:
            return None if re.search(r"\b[Rr]ules? [0-9]|\b(?:procedure|sequence|rulebook)\b", sentence) else event
        if (cited["period"] or cited["period_first"]) not in (None, self._document.period):
            return None
        return self._numbered.get(int(cited["number"] or cited["number_last"] or cited["bare"]))

    def _phase_named(self, spot: Spot) -> str | None:
        before = re.search(r"(\w+)(?: survival)? phase,? \(?$", spot.before(40), re.I)
        after = re.match(r" (?:of|in|under) (?:the |its )?(\w+)(?: survival)? phase", spot.after(45), re.I)
        found = before or after
        return self._phases.get(fold(found[1])) if found else None

    @staticmethod
    def _letters(block: Block, letters: set[str]) -> Iterator[Fault]:
        for found in _LETTERS.finditer(block.text):
            spot = Spot(block, *found.span(1 if found[1] else 2))
            if spot.text not in letters and not CITATION.search(sentence_around(spot)):
                yield broken(spot, f"there is no item {spot.text} here", "mend the letter")

    def _case(self, event: Section, block: Block) -> Iterator[Fault]:
        cases = self._cases[event]
        for spot in block.find(_CASE, 1) if cases else ():
            if spot.text not in cases and not CITATION.search(sentence_around(spot)):
                yield broken(spot, f"event {event.number} has no case {spot.text}", "mend the letter")


def _wrong_side(side: str | None, number: int, own: int) -> bool:
    return (side == " above" and number >= own) or (side == " below" and number <= own)
