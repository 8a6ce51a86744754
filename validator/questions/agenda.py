"""What is running, armed, owed and about to expire."""

from __future__ import annotations

import re
from functools import cache
from itertools import pairwise

from validator.core.outlooks import AgendaResult, EventInPlay, JournalEntry, Standing
from validator.logic.terms import Fn, Term, strings
from validator.referee.clock import next_turn
from validator.referee.observation import InForce
from validator.referee.referee import Referee
from validator.rulebook.vocabulary import STANDING, names_of
from validator.solver.inquiry import Inquiry
from validator.solver.program import Program, step_facts
from validator.solver.selection import Topic
from validator.state.cells import alternatives
from validator.state.position import Entry, Position
from validator.state.steps import Step
from validator.state.values import LAST_TURN, is_numbered
from validator.state.wording import Wording

_HORIZON = 12  # turns
_OVER = {Fn("unplayed"), Fn("finished"), Fn("cancelled")}


def list_agenda(referee: Referee, by: str | None = None) -> AgendaResult:
    referee.warn_of_faulty_steps()
    position, observation = referee.position, referee.observation
    inquiry = Inquiry(Program(position, referee.topic, goals=names_of(STANDING)), STANDING)
    referee.caveats.rests_on(inquiry.doubts(inquiry.departures(inquiry.outlook(), STANDING)), position)
    referee.caveats.cites((each.clause for each in observation.in_force), position)
    standings = [_standing(each, position) for each in observation.in_force]

    def journal(kind: str) -> tuple[JournalEntry, ...]:
        entries = [entry for entry in position.journal if entry.kind == kind and _is_open(entry, position)]
        return tuple(_entry(entry, position) for entry in entries if _may_concern(entry, by, position))

    return AgendaResult(
        turn=position.now if position.dated else None,
        phase=Wording(position).value(position.value("phase"), position.rulebook.types["phase"]),
        events=_events(referee),
        pending=tuple(task for task in observation.pending if by is None or task.by in (by, None)),
        in_force=tuple(each for each in standings if by is None or by in each.concerns or not each.concerns),
        notes=journal("note"),
        referrals=journal("referral"),
        overrides=journal("override"),
        **referee.caveats.fields(),
    )


def _events(referee: Referee) -> tuple[EventInPlay, ...]:
    position, left = referee.position, _turns_left(referee)
    rulebook, events = position.rulebook, []
    for event in dict.fromkeys([*rulebook.events, *(str(key[0]) for key in position.stored("status"))]):
        status, since = position.value("status", event), position.value("since", event)
        if not _OVER.issuperset(alternatives(status) or [Fn("running")]):
            events.append(
                EventInPlay(
                    event=event,
                    title=rulebook.events[event].title if event in rulebook.events else "",
                    status=Wording(position).value(status, rulebook.facts["status"].type),
                    since=since if isinstance(since, int) and is_numbered(since) else None,
                    last_turn=position.now + left[event] if event in left and position.dated else None,
                    expiring=left.get(event) == 0,
                )
            )
    return tuple(events)


def _turns_left(referee: Referee) -> dict[str, int]:
    """For each running event that time alone will end, the number of turns that it has after this one."""
    position = referee.position
    running = [key for key, status in position.stored("status").items() if status == Fn("running")]
    step, topic = Step(position.rulebook.actions["end_turn"], {}), Topic(frozenset({"step", "end_turn"}))

    @cache
    def is_over_after(turns: int) -> frozenset[Term]:
        later = position.copy()
        for _ in range(turns):
            later = next_turn(later)
        program = Program(later, topic, step_facts(step, None, later), ("value", "ending"))
        return frozenset(atom.args[0] for atom in Inquiry(program, ("ending/1",)).outlook().surely("ending"))

    turns = range(min(_HORIZON, LAST_TURN - position.now) + 1 if position.dated else _HORIZON + 1)
    ending = (event for (event,) in running if event in is_over_after(turns[-1]))
    return {str(event): next(each for each in turns if event in is_over_after(each)) for event in ending}


def _standing(each: InForce, position: Position) -> Standing:
    wording = Wording(position)
    last = None
    match each.until:
        case (Fn("through", (Fn("turn", (int() as turn,)),)),):
            last = turn
    actors = position.names.all(position.rulebook.actor)
    return wording.reason(each.what).cited(
        Standing,
        each.clause,
        until=each.end(wording),
        last_turn=last if position.dated else None,
        expiring=last == position.now,
        certain=each.certain,
        concerns=tuple(dict.fromkeys(name for name in strings(each.what) if name in actors)),
    )


def _is_open(entry: Entry, position: Position) -> bool:
    if entry.until is None or (is_numbered(entry.until) and not position.dated):
        return entry.settled is None
    return entry.settled is None and entry.until >= position.now


def _may_concern(entry: Entry, by: str | None, position: Position) -> bool:
    """An entry is free text: it is left out only if it names others and not this player."""
    words = re.findall(r"\w+", entry.text)
    phrases = [*words, *map(" ".join, pairwise(words))]
    named = {position.names.find(position.rulebook.actor, phrase) for phrase in phrases} - {None}
    return by is None or entry.kind == "note" or not named or by in named


def _entry(entry: Entry, position: Position) -> JournalEntry:
    return JournalEntry(
        id=entry.id,
        kind=entry.kind,
        turn=entry.turn if position.dated else None,
        text=entry.text,
        clause=entry.clause,
        until=entry.until if entry.until and is_numbered(entry.until) else None,
        expiring=entry.until == position.now,
    )
