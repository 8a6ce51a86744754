"""References to events, clauses, cases, table rows and rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from validator.prose.citations import CITATION, Citation, Titles, citations, looks_like_title, title_words
from validator.prose.codes import Fault, habit, quoted
from validator.prose.dice import rolled_rows
from validator.prose.document import Block, Clause, Document, Event, Part, Phase, Spot
from validator.prose.events import letter
from validator.prose.similarity import fold
from validator.prose.vocabulary import style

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
_RULES = re.compile(
    rf"\b(?:[Rr]ules?|[Ss]ections?) [0-9]{{1,3}}\.[0-9]{{1,3}}\.?"
    rf"(?:{_MORE}[0-9]{{1,3}}\.[0-9]{{1,3}}\.?){{0,9}}"
)
_RULE_NUMBER = re.compile(r"[0-9]+\.[0-9]+")
_TABLE = re.compile(r"\b(?:the|[Ss]ee|on) ((?:[A-Z][a-z]{1,20} ){1,4}(?:Table|Chart))\b")
_SENTENCE_END = re.compile(r"[.;] [A-Z]")
_NEARBY = 120


def check(document: Document) -> Iterator[Fault]:
    outside: dict[str, list[Spot]] = {}
    titles = Titles(document.events)
    rows = _Rows(document)
    for citation in citations(document):
        if citation.period in (None, document.period) and document.events:
            yield from _own_event(citation, titles)
        elif citation.period is None and rows.of_events:
            yield from rows.check(citation.spot, citation.number, rows.of_events)
        elif fault := _misplaced(citation, titles, document.period):
            yield fault
        else:
            period = "" if citation.period in (None, "?") else f":{citation.period}"
            outside.setdefault(f"event {citation.number}{period}", []).append(citation.spot)
    yield from _Steps(document).check()
    yield from rows.check_all()
    for spot in document.find(_RULES):
        for found in _RULE_NUMBER.finditer(spot.text):
            number = Spot(spot.block, spot.start + found.start(), spot.start + found.end())
            outside.setdefault(f"rule {found[0]}", []).append(number)
    own_tables = {title_words(table.title) for table in document.tables}
    for spot in document.find(_TABLE, 1):
        if title_words(spot.text) not in own_tables:
            outside.setdefault(f"the {spot.text}", []).append(spot)
    for subject, spots in outside.items():
        yield habit(
            "outside-reference",
            spots,
            f"{subject} is outside this text, so it was not checked",
            None,
            subject,
        )
    if document.events and document.period is None:
        message = "the period cannot be inferred, so references with a period were not checked"
        yield habit("unknown-period", [document.events[0].heading.opening], message, "give --period", "period")


def _own_event(citation: Citation, titles: Titles) -> Iterator[Fault]:
    spot, target = citation.spot, titles.by_number.get(citation.number)
    called = titles.called(citation.title) if citation.title else []
    if called and all(event.number != citation.number for event in called):
        message = f"{quoted(citation.title or '')} is event {called[0].number}, not event {citation.number}"
        mend = f"write {spot.text.replace(str(citation.number), str(called[0].number))}"
        yield Fault("title-mismatch", spot, message, mend, [called[0].heading.opening])
    elif target is None:
        yield Fault(
            "broken-reference",
            spot,
            f"the text has no event {citation.number}",
            "mend the number or the period",
        )
    elif citation.title and not called and looks_like_title(citation.title):
        words = title_words(citation.title)
        if 2 * len(words & title_words(target.title)) <= len(words):
            message = f"event {target.number} is {quoted(target.title)}, not {quoted(citation.title)}"
            yield Fault("doubtful-title", spot, message, "mend the number, period or title", [target.heading.opening])


def _misplaced(citation: Citation, titles: Titles, period: str | None) -> Fault | None:
    """Another period's numeral beside the number and the title of one of this text's events."""
    called = titles.called(citation.title) if citation.title and period else []
    event = next((each for each in called if each.number == citation.number), None)
    if event is None:
        return None
    message = f"{quoted(citation.title or '')} is event {event.number} of this text, whose period is {period}"
    return Fault("title-mismatch", citation.spot, message, f"write {event.number}:{period}", [event.heading.opening])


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
            yield Fault("broken-reference", spot, f"the table has no row {roll}", "mend the number")


@dataclass
class _Labels:
    """The clause labels of one event, by part and phase."""

    by_section: dict[tuple[str, str], set[str]] = field(default_factory=dict)
    by_phase: dict[str, set[str]] = field(default_factory=dict)
    cases: set[str] = field(default_factory=set)


class _Steps:
    """`steps 2 and 3 above`, `peace phase clause 1b`, `c. above`, `case B`."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._labels = {event: _Labels() for event in document.events}
        self._numbered = {event.number: event for event in document.events}
        self._phases = {fold(each): name for name, spellings in style().phases.items() for each in spellings}
        for event, part, phase in document.phases():
            own = {f"{clause.number}{tail}" for clause in phase.clauses for tail in ("", *_letters(clause))}
            labels = self._labels[event]
            labels.by_section.setdefault((part.name, phase.name), set()).update(own)
            for key in (phase.name, ""):
                labels.by_phase.setdefault(key, set()).update(own)
            if part.is_case:
                labels.cases.add(part.name[-1])

    def check(self) -> Iterator[Fault]:
        for event, part, phase in self._document.phases():
            for index, clause in enumerate(phase.clauses):
                # An option may be named from the clause before or after the one that lists it.
                nearby = [clause] if clause.items else phase.clauses[max(0, index - 3) : index + 2]
                letters = {each for other in nearby for each in _letters(other)}
                for block in clause.blocks:
                    yield from self._numbers(event, part, phase, clause, block)
                    yield from self._letters(block, letters)
                    yield from self._cases(event, block)

    def _numbers(self, event: Event, part: Part, phase: Phase, clause: Clause, block: Block) -> Iterator[Fault]:
        for found in _STEPS.finditer(block.text):
            sentence = _sentence(Spot(block, *found.span()))
            target = event if found[2] else self._event_meant(event, sentence)
            if target is None:
                continue
            labels, named = self._labels[target], self._phase_named(Spot(block, *found.span()))
            if named or target is not event or _CASE.search(sentence):
                existing = labels.by_phase.get(named or "", set())
                where = f"the {named} phase of event {target.number}" if named else f"event {target.number}"
            else:
                existing, where = labels.by_section[part.name, phase.name], "this phase"
                if found[2] == " above" and clause.number == 1:  # all that is above is in other phases
                    existing, where = labels.by_phase[""], f"event {event.number}"
            for step in re.finditer(r"[0-9]+[a-z]?", found[1]):
                spot = Spot(block, found.start(1) + step.start(), found.start(1) + step.end())
                if step[0] not in existing:
                    yield Fault("broken-reference", spot, f"{where} has no clause {step[0]}", "mend the number")
                elif where == "this phase" and step[0].isdigit() and _wrong_side(found[2], int(step[0]), clause.number):
                    message = f"clause {step[0]} is not{found[2]} clause {clause.number}"
                    yield Fault("broken-reference", spot, message, "mend the number")

    def _event_meant(self, event: Event, sentence: str) -> Event | None:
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
            if spot.text not in letters and not CITATION.search(_sentence(spot)):
                yield Fault("broken-reference", spot, f"there is no item {spot.text} here", "mend the letter")

    def _cases(self, event: Event, block: Block) -> Iterator[Fault]:
        cases = self._labels[event].cases
        for spot in block.find(_CASE, 1) if cases else ():
            if spot.text not in cases and not CITATION.search(_sentence(spot)):
                yield Fault(
                    "broken-reference",
                    spot,
                    f"event {event.number} has no case {spot.text}",
                    "mend the letter",
                )


def _letters(clause: Clause) -> list[str]:
    return [letter(item.number) for item in clause.items[:26]]


def _wrong_side(side: str | None, number: int, own: int) -> bool:
    return (side == " above" and number >= own) or (side == " below" and number <= own)


def _sentence(spot: Spot) -> str:
    return _SENTENCE_END.split(spot.before(_NEARBY))[-1] + spot.text + _SENTENCE_END.split(spot.after(_NEARBY))[0]
