"""The clauses of a game, with their encodings and readings."""

from __future__ import annotations

import re

from validator.core.errors import InputError
from validator.core.models import Frozen
from validator.core.results import Quoted
from validator.core.spelling import suggestion
from validator.rulebook.declarations import Reading
from validator.rulebook.modules import Clause, Status
from validator.rulebook.rulebook import Rulebook

_ORDINALS = {word: str(at) for at, word in enumerate(("first", "second", "third", "fourth", "fifth"))}


class ReadingInfo(Frozen):
    id: str
    clauses: tuple[str, ...]
    flaw: str
    default: str
    choices: dict[str, str]
    """What a state's `readings` may set it to, each with its meaning."""
    switchable: bool


class ClauseInfo(Frozen):
    id: str
    game: str
    status: Status
    summary: str
    reason: str | None = None
    """Why a referred clause is not enforced."""
    readings: tuple[str, ...] = ()
    encoding: str | None = None
    """Its rules, when one event or clause is asked for."""


class EventInfo(Frozen):
    id: str
    game: str
    title: str


class Section(Frozen):
    """The clauses of one phase or topic, in the order of their numbers."""

    game: str
    event: str | None
    case: str | None
    """The part of the event that it belongs to, if its ids name one: `second` of V.3.second.pre.1."""
    topic: str | None
    """`conditions`, a phase, or whatever else the ids say."""
    is_phase: bool
    clauses: tuple[str, ...]


class RulesResult(Frozen):
    clauses: tuple[ClauseInfo, ...]
    readings: tuple[ReadingInfo, ...]
    events: tuple[EventInfo, ...]
    general: tuple[ClauseInfo, ...] = ()
    """The tool's own rules of bookkeeping, which verdicts cite too."""
    quotations: tuple[Quoted, ...] = ()
    outline: tuple[Section, ...] = ()
    """The clauses in the order of play: event by event, conditions first and then phase by phase."""


def catalogue(rulebooks: list[Rulebook], wanted: str | None) -> RulesResult:
    if wanted and [wanted.lower()] == [rulebook.game for rulebook in rulebooks]:
        wanted = None
    clauses: list[ClauseInfo] = []
    general: dict[str, ClauseInfo] = {}
    readings: list[ReadingInfo] = []
    events: list[EventInfo] = []
    outline: list[Section] = []
    for rulebook in rulebooks:
        found = list(rulebook.clauses.values()) if wanted is None else _matching(rulebook, wanted)
        for clause in found:
            info = _clause_info(clause, rulebook, with_encoding=wanted is not None)
            if rulebook.is_general(clause):
                general.setdefault(clause.id, info)
            else:
                clauses.append(info)
        outline += _outline([clause for clause in found if not rulebook.is_general(clause)], rulebook)
        ids, modules = {c.id for c in found}, {rulebook.modules[c.module] for c in found}
        readings += [_reading_info(r) for r in rulebook.readings.values() if ids.intersection(r.clauses)]
        served = {event for module in modules for event in module.events}
        events += [
            EventInfo(id=event.id, game=rulebook.game, title=event.title)
            for event in rulebook.events.values()
            if wanted is None or event.id in served
        ]
    if wanted is not None and not clauses and not general:
        known = [name for rulebook in rulebooks for name in (*rulebook.clauses, *rulebook.readings)]
        raise InputError(f"there is no event, clause or reading {wanted!r}.{suggestion(wanted, known)}")
    return RulesResult(
        clauses=tuple(clauses),
        readings=tuple(readings),
        events=tuple(events),
        general=tuple(general.values()),
        outline=tuple(outline),
    )


def _outline(clauses: list[Clause], rulebook: Rulebook) -> list[Section]:
    stages = ["pre", *rulebook.phases]
    owns = {event.id: event.clause or event.id for event in rulebook.events.values()}
    sections: dict[tuple[str | None, str, str], list[str]] = {}
    for clause in clauses:
        event = next((name for name, own in owns.items() if _is_within(clause.id, own)), None)
        rest = clause.id.removeprefix(owns[event]) if event else clause.id
        words = [word for word in rest.split(".")[1:] if word[0].isalpha()] or [rest.split(".")[0]] * (not event)
        at = next((at for at, word in enumerate(words) if word in stages and event), None)
        case, topic = ("", words[0] if words else "") if at is None else (" ".join(words[:at]), words[at])
        sections.setdefault((event, case, topic), []).append(clause.id)
    events, met = [None, *sorted(owns, key=_numbered)], list(sections)

    def rank(key: tuple[str | None, str, str]) -> tuple[object, ...]:
        event, case, topic = key
        stage = stages.index(topic) if event and topic in stages else len(stages) if topic else -1
        # A case with conditions of its own is an occasion, told whole. Others are branches within a phase.
        occasion = _ORDINALS.get(case, case) if (event, case, "pre") in sections else ""
        return events.index(event), occasion, stage, case, met.index(key)

    return [
        Section(
            game=rulebook.game,
            event=event,
            case=case or None,
            topic="conditions" if topic == "pre" else topic or None,
            is_phase=bool(event) and topic in rulebook.phases,
            clauses=tuple(sorted(sections[event, case, topic], key=_numbered)),
        )
        for event, case, topic in sorted(sections, key=rank)
    ]


def _numbered(clause: str) -> list[str]:
    return [part.zfill(9) if part.isdecimal() else part for part in re.findall(r"\d+|[^\d.]+", clause)]


def _matching(rulebook: Rulebook, wanted: str) -> list[Clause]:
    every = rulebook.clauses.values()
    if wanted in rulebook.readings:
        return [clause for clause in every if clause.id in rulebook.readings[wanted].clauses]
    event = rulebook.event_id(wanted)
    own = rulebook.events[event].clause if event in rulebook.events else None
    prefix = (own or event or wanted).lower()
    found = [clause for clause in every if _is_within(clause.id.lower(), prefix)]
    return found or [clause for clause in every if event in rulebook.modules[clause.module].events]


def _is_within(clause: str, prefix: str) -> bool:
    rest = clause.removeprefix(prefix)
    lettered = len(rest) == 1 and rest.isalpha() and prefix[-1:].isdigit() and prefix.count(".") > 1
    return clause.startswith(prefix) and (not rest or rest[0] == "." or lettered)


def _clause_info(clause: Clause, rulebook: Rulebook, *, with_encoding: bool) -> ClauseInfo:
    return ClauseInfo(
        id=clause.id,
        game=rulebook.game,
        status=clause.status,
        summary=clause.summary,
        reason=clause.why_referred,
        readings=tuple(r.id for r in rulebook.readings.values() if clause.id in r.clauses),
        encoding=clause.encoding if with_encoding else None,
    )


def _reading_info(reading: Reading) -> ReadingInfo:
    return ReadingInfo(**vars(reading), default=reading.default, switchable=len(reading.choices) > 1)
