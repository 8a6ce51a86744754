"""What each event would do if it were rolled now."""

from __future__ import annotations

from validator.core.results import EventOutlook, EventsResult
from validator.logic.terms import as_str
from validator.referee.log import unique_missing
from validator.referee.referee import Referee
from validator.referee.ruling import Ruling
from validator.solver.program import step_facts
from validator.turns.table import step_from


def list_events(referee: Referee) -> EventsResult:
    referee.warn_of_faulty_steps()
    events = tuple(if_rolled(referee, event) for event in referee.position.rulebook.events)
    missing = unique_missing(each for event in events for each in event.missing)
    return EventsResult(events=events, missing=missing, **referee.caveats.fields())


def if_rolled(referee: Referee, event: str) -> EventOutlook:
    position = referee.position
    step = step_from(referee, {"event": event}, dice_left_out=True)
    # The question is about the event's conditions, so the clock stays out of it.
    topic = referee.topic.including("step", step.verb, names=step.names)
    ruling = Ruling(position, topic, step_facts(step, None, position))
    referee.caveats.rests_on(ruling.doubts(["result/1"]), position)
    outcome = ruling.outcome() or "undecided"
    grounds = ruling.outlook.maybe("grounds")
    certain = [*ruling.outlook.surely("grounds"), *ruling.outlook.surely("clash")]
    undecided = outcome == "undecided"
    clauses = tuple(dict.fromkeys(as_str(a.args[0]) for a in (grounds if undecided else certain or grounds)))
    referee.caveats.cites(clauses, position)
    return EventOutlook(
        event=event,
        title=position.rulebook.events[event].title,
        outcome=outcome,
        clauses=clauses,
        grounds=ruling.wording.citations(certain),
        possible=tuple(ruling.results()) if undecided else (),
        missing=ruling.missing(ruling.result_hinges()) if undecided else (),
    )
