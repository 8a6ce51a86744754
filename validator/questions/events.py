"""What each event would do if it were rolled now."""

from __future__ import annotations

from validator.core.effort import tracked
from validator.core.outlooks import EventOutlook, EventsResult
from validator.core.results import Citation
from validator.logic.terms import Fn, as_fn, as_str
from validator.referee.log import unique_missing
from validator.referee.referee import Referee
from validator.referee.ruling import Ruling
from validator.solver.program import step_facts
from validator.turns.table import step_from

_OF_THE_CLOCK = ("phase_is_over", "still_owed")


def list_events(referee: Referee) -> EventsResult:
    referee.warn_of_faulty_steps()
    events = tuple(if_rolled(referee, event) for event in tracked("Trying events", referee.position.rulebook.events))
    if events and (late := _out_of_time(referee, events[0].event)):
        events = tuple(each.model_copy(update={"violations": (*late, *each.violations)}) for each in events)
    missing = unique_missing(each for event in events for each in event.missing)
    return EventsResult(events=events, missing=missing, **referee.caveats.fields())


def _out_of_time(referee: Referee, event: str) -> tuple[Citation, ...]:
    """The clock treats all events alike, so one stands for all."""
    ruling = referee.foresee(step_from(referee, {"event": event}, dice_left_out=True))
    return ruling.wording.citations(each for each in ruling.outlook.surely("fault") if _reason(each) in _OF_THE_CLOCK)


def _reason(fault: Fn) -> str:
    return as_fn(fault.args[1]).name


def if_rolled(referee: Referee, event: str) -> EventOutlook:
    position = referee.position
    step = step_from(referee, {"event": event}, dice_left_out=True)
    # The question is about the event's conditions, so the clock stays out of it.
    topic = referee.topic.including("step", step.verb, names=step.names)
    ruling = Ruling(position, topic, step_facts(step, None, position), watched=["result/1"])
    referee.caveats.rests_on(ruling.doubts(), position)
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
        violations=ruling.wording.citations(f for f in ruling.outlook.surely("fault") if _reason(f) != "wrong_outcome"),
    )
