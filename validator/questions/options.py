"""The legal next steps, in this phase and the later ones of the turn."""

from __future__ import annotations

from collections.abc import Set

from validator.core.effort import tracked
from validator.core.outlooks import Option, OptionsResult
from validator.core.results import Missing
from validator.questions.listing import Listing
from validator.referee.clock import acts_on, advance, phase_for, phase_indexes
from validator.referee.log import Log, unique_missing
from validator.referee.observation import observe
from validator.referee.referee import Referee
from validator.rulebook.declarations import Action
from validator.solver.granting import grantable
from validator.solver.selection import Topic
from validator.state.position import Position


def list_options(
    referee: Referee, by: str | None = None, verb: str | None = None, *, clauses: Set[str] | None = None
) -> OptionsResult:
    """With `clauses`, kinds of step that none of those can grant may be left out."""
    referee.warn_of_faulty_steps()
    start, topic = referee.position, referee.topic
    phases = start.rulebook.phases
    by_phase: dict[int, dict[Action, str | None]] = {}
    for action in start.rulebook.actions.values():
        phase = phase_for(action, start)
        if verb in (None, action.verb):
            by_phase.setdefault(phases.index(phase) if phase else 0, {})[action] = phase

    # Phases between which nothing happens share one position.
    stretches: list[tuple[Position, dict[Action, str | None]]] = [(start, {})]
    for target, actions in sorted(by_phase.items()):
        position = stretches[-1][0]
        if _something_happens(position, target, topic):
            arrival = advance(position, phases[target], Topic(whole=topic.whole), Log(referee.caveats))
            if arrival.blocked:
                break
            stretches.append((arrival.position, {}))
        stretches[-1][1].update(actions)

    options: list[Option] = []
    missing: list[Missing] = []
    # A program for each verb holds only what bears on it, and so each of its many solves is quick.
    kinds = [(at, each, timed[each]) for at, timed in stretches for each in grantable(at, topic, timed, clauses)]
    for position, action, phase in tracked("Listing options", kinds):
        listing = Listing(position, action, phase, topic, referee.caveats, by)
        options += listing.options
        missing += listing.missing
    owed = {duty.clause for duty in referee.observation.duties}
    options = [
        each.model_copy(update={"mandatory": False, "ahead": True})
        if each.mandatory and each.clause not in owed
        else each
        for each in options
    ]
    options.sort(key=lambda each: (each.ahead, phases.index(each.phase), not each.mandatory, each.clause, each.text))
    referee.caveats.cites((option.clause for option in options), start)
    return OptionsResult(
        options=tuple(options),
        missing=unique_missing(missing),
        pending=tuple(task for task in referee.observation.pending if by in (None, task.by)),
        **referee.caveats.fields(),
    )


def _something_happens(position: Position, target: int, topic: Topic) -> bool:
    """Whether a duty falls due, or a rule acts by itself, on the way to a phase."""
    phases = position.rulebook.phases
    passed = range(phase_indexes(position)[0], target)
    if passed and any(phases.index(duty.phase) < target for duty in observe(position, topic).duties):
        return True
    return any(
        acts_on(position, "leaving", phases[at], topic) or acts_on(position, "entering", phases[at + 1], topic)
        for at in passed
    )
