"""What the solver knows: the steps that are open, supposing that the mail's earlier orders are played."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from validator.core.errors import InputError
from validator.core.outlooks import Option
from validator.logic.terms import Fn
from validator.mail.lexicon import events_of
from validator.questions.options import list_options
from validator.referee.clock import advance, phase_for
from validator.referee.log import Log
from validator.referee.referee import Referee
from validator.referee.ruling import Ruling
from validator.rulebook.declarations import Action, Slot
from validator.solver.granting import verbs_in_play
from validator.turns.table import step_from

Data = dict[str, Any]
ANSWERS = ("accept_event", "decline_event")
_UNDER_WAY = (Fn("running"), Fn("armed"))
_OFFER = "answer_offer"  # the kernel's duty to accept or decline an event


def verb_of(step: Mapping[str, Any]) -> str:
    return str(step.get("do", "event"))


class Prospects:
    """Duties that others have not met yet hold nothing up here: their mails are read apart."""

    def __init__(self, referee: Referee, steps: tuple[Data, ...] = (), memory: dict[str, Any] | None = None) -> None:
        self._start, self._steps = referee, steps
        self._memory = {} if memory is None else memory
        self._rulebook = referee.position.rulebook

    def after(self, steps: Iterable[Data]) -> Prospects:
        return Prospects(self._start, (*self._steps, *steps), self._memory)

    def in_play(self, verb: str) -> bool:
        """Whether some rule that applies here might grant such a step. It costs no solving."""
        referee = self._after(self._before(verb, only_events=True), accepting=verb not in ANSWERS)
        return verb in verbs_in_play(referee.position, referee.topic)

    def was_played(self, step: Data) -> bool:
        """Whether this very step has stood in the present turn, before the mail."""
        results = takewhile(lambda each: verb_of(each.step) != "end_turn", reversed(self._start.steps))
        return any(each.step == step and each.verdict == "legal" for each in results)

    def has_come_up(self, event: str) -> bool:
        position = self._after(self._before("end_turn", only_events=True), accepting=False).position
        return position.value("status", event) != Fn("unplayed")

    @property
    def last_event(self) -> str | None:
        return next((str(step["event"]) for step in self._steps[::-1] if verb_of(step) == "event"), None)

    def last_value(self, slot: Slot) -> Any:
        """The name that the latest supposed step has in a slot like this one."""
        values = (step.get(slot.name) for step in self._steps[::-1] if slot.type.kind == "name" and slot.shape == "one")
        return next((each for each in values if isinstance(each, str)), None)

    def may_be_refused(self, event: str) -> bool:
        """Whether some rule of the event speaks of a right to refuse. It costs no solving."""
        modules = (module for module in self._rulebook.modules.values() if event in module.events)
        return any("declinable" in module.words for module in modules)

    def events_that_speak_of(self, word: str) -> list[str]:
        """Those under way whose rules have the word, the latest first. It costs no solving."""
        position = self._start.position
        modules = (each for each in self._rulebook.modules.values() if any(word in w.split("_") for w in each.words))
        events = {each for module in modules for each in module.events if position.value("status", each) in _UNDER_WAY}
        since = {each: start if isinstance(start := position.value("since", each), int) else 0 for each in events}
        return sorted(events, key=lambda each: (-since[each], each))

    def is_owed(self, action: Action, by: str | None) -> bool:
        """Whether the sender has a duty that such a step might meet, and no line so far has met."""
        if any(verb_of(step) == action.verb for step in self._steps) and by:
            return False
        referee = self._after(self._before(action.verb, only_events=True), accepting=action.verb not in ANSWERS)
        tasks = (task for task in referee.observation.pending if by in (None, task.by))
        if action.verb in ANSWERS:
            return (
                by is not None
                and not any(verb_of(step) in ANSWERS for step in self._steps)
                and any(task.reason == _OFFER for task in tasks)
            )
        return any(task.clause in action.clauses for task in tasks)

    def options(self, verb: str) -> tuple[Option, ...]:
        key = f"options {verb} {self._before(verb)}"
        if key not in self._memory:
            self._memory[key] = list_options(self._at(verb), verb=verb).options if self.in_play(verb) else ()
        options: tuple[Option, ...] = self._memory[key]
        return options

    def stands(self, step: Data) -> bool:
        """Whether the step would not be illegal."""
        key = f"stands {step} {self._before(verb_of(step))}"
        if key not in self._memory:
            self._memory[key] = False
            referee = self._at(verb_of(step))
            with suppress(InputError):
                ruling = Ruling(*referee.prepare(step_from(referee, step), Log(referee.caveats)))
                self._memory[key] = ruling.verdict != "illegal"
        return bool(self._memory[key])

    def _order(self, action: Action) -> int:
        return self._rulebook.phases.index(phase_for(action, self._start.position) or self._rulebook.phases[0])

    def _before(self, verb: str, *, only_events: bool = False) -> tuple[Data, ...]:
        """The supposed steps that would be played before such a step, in the order of play."""
        actions = self._rulebook.actions
        last = self._order(actions[verb]) if actions[verb].phases else len(self._rulebook.phases)
        events = events_of(actions[verb], self._rulebook)

        def matters(other: str) -> bool:
            others = events_of(actions[other], self._rulebook)
            is_apart = events and others and events.isdisjoint(others)
            return other in ("event", *ANSWERS) or not (only_events or is_apart or verb in ("event", *ANSWERS))

        steps = (step for step in self._steps if matters(verb_of(step)) or (verb == "event" and not only_events))
        timed = sorted(((self._order(actions[verb_of(step)]), step) for step in steps), key=lambda each: each[0])
        return tuple(step for order, step in timed if order <= last and verb_of(step) != "end_turn")

    def _at(self, verb: str) -> Referee:
        key = f"at {self._order(self._rulebook.actions[verb])} {verb in ANSWERS} {self._before(verb)}"
        if key not in self._memory:
            referee = self._after(self._before(verb), accepting=verb not in ANSWERS)
            self._memory[key] = _moved_on(referee, self._rulebook.actions[verb])
        found: Referee = self._memory[key]
        return found

    def _after(self, steps: tuple[Data, ...], *, accepting: bool) -> Referee:
        """With `accepting`, an event on offer is taken as accepted, unless the mail declines it."""
        key = f"after {accepting} {steps}"
        if key not in self._memory:
            referee = self._after(steps[:-1], accepting=accepting) if steps else self._start
            if steps and not (accepting and verb_of(steps[-1]) in ANSWERS):
                referee = _played(referee, steps[-1])
            declined = {step.get("event") for step in self._steps if verb_of(step) == "decline_event"}
            for task in referee.observation.pending if accepting else ():
                if task.reason == _OFFER and (event := task.arguments["event"]) not in declined:
                    referee = _played(referee, {"by": task.by, "do": "accept_event", "event": event})
            self._memory[key] = referee
        found: Referee = self._memory[key]
        return found


def _moved_on(referee: Referee, action: Action) -> Referee:
    twin = referee.fork()
    phase = phase_for(action, twin.position)
    twin.position = advance(twin.position, phase, twin.topic, Log(twin.caveats), excusing=True).position
    return twin


def _played(referee: Referee, step: Data) -> Referee:
    twin = _moved_on(referee, referee.position.rulebook.actions[verb_of(step)])
    with suppress(InputError):
        twin.play(step_from(twin, step))
    return twin
