"""Putting a program together: the rules in play, the position, and the step or steps in question."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from validator.logic.terms import ANY, Fn, asp
from validator.rulebook.declarations import Action
from validator.rulebook.rulebook import Rulebook
from validator.solver.facts import Facts, pool
from validator.solver.pruning import all_rules, live_rules
from validator.solver.scope import Scope
from validator.solver.selection import Topic, awaited_markers, select
from validator.state.position import Position
from validator.state.steps import Step


class Program:
    """Rules that cannot fire are left out, with the facts that only they read: put all additions in `question`.

    With `goals`, so is all on which those predicates do not depend. With `watched`, only what they read is doubted.
    """

    def __init__(
        self,
        position: Position,
        topic: Topic,
        question: Sequence[str] = (),
        goals: Iterable[str] = (),
        watched: Iterable[str] = (),
    ) -> None:
        self.position = position
        self.topic = topic
        rulebook = position.rulebook
        doubting = "doubts" in topic.occasions
        selection = select(position, topic)
        if topic.whole:
            self.rules = all_rules(selection.modules)
        else:
            # A marker that is left out can only be doubted if the rules that wait for it are there.
            markers = awaited_markers(position) if doubting else frozenset()
            wider = select(position, topic, markers).modules
            self.rules = live_rules(wider, position, topic, question, goals, watched)
            heard = self.rules.speakers.difference(selection.modules)
            selection = select(position, topic, markers & {name for each in heard for name in each.occasions})
            self.rules = self.rules.within(selection.modules)
        self.modules = selection.modules
        self.scope = Scope(position, selection, topic, self.rules)
        readings = [each for each in rulebook.readings.values() if each.encoded and each.id in self.rules.words]
        self.facts = Facts(self.scope, readings, doubting=doubting, told=topic.told)
        events = [str(event) for event in self.scope.names["event"]]
        declared = (line for line in game_facts(rulebook, events) if self.rules.uses(line.partition("(")[0]))
        self.lines = [f"now({position.now}).", *declared, *self.facts.lines, *question]
        if "step" in topic.occasions and self.rules.uses("initial"):
            self.lines += self._initial_details(events)

    def _initial_details(self, events: list[str]) -> Iterable[str]:
        for fact in self.position.rulebook.facts.values():
            # A marker that was never set needs no clearing.
            untouched = fact.default == fact.initial and not self.position.stored(fact.name)
            if fact.event in events and fact.initial is not None and not fact.row and not untouched:
                everything = Fn(fact.name, (ANY,) * len(fact.keys))
                yield f"initial({asp(fact.event)},{asp(everything)},{asp(fact.initial)})."

    def text(self, shown: Iterable[str]) -> str:
        return "\n".join([self.rules.text, *self.lines, "#show.", *(f"#show {signature}." for signature in shown)])


def game_facts(rulebook: Rulebook, events: Iterable[str]) -> list[str]:
    """What the kernel needs to know of the game's declarations."""
    known = [rulebook.events[event] for event in events if event in rulebook.events]
    return [
        *(f"phase_order({phase},{at})." for at, phase in enumerate(rulebook.phases)),
        f"event_phase({rulebook.event_phase}).",
        *(f"times({asp(event.id)},{event.times})." for event in known),
        *(f"event_clause({asp(event.id)},{asp(event.clause)})." for event in known if event.clause),
    ]


def pattern(action: Action) -> str:
    """The action's term, with a variable for each argument."""
    variables = ",".join(f"Slot{at}" for at in range(len(action.term)))
    return f"{action.verb}({variables})" if variables else action.verb


def action_facts(action: Action) -> list[str]:
    """What the kernel needs to know of one action's declaration."""
    return [
        f"do({action.verb}) :- step({pattern(action)}).",
        f"grants_verb(Clause,{action.verb}) :- grants(Clause,{pattern(action)}).",
        *(f"usual_clause({action.verb},{asp(clause)})." for clause in action.clauses),
    ]


def step_facts(step: Step, phase: str | None, position: Position) -> list[str]:
    """A player's step, taken in `phase`, or in whichever phase it is."""
    lines = [
        f"step({asp(step.term)}).",
        *(f"{asp(atom)}." for atom in step.givens),
        *action_facts(step.action),
    ]
    if phase:
        lines.append(f"moment({step.verb},{phase}).")
    if step.override:
        lines.append("overridden.")
    if step.as_rolled:
        lines.append("claim_optional.")
    if step.clause:
        lines.append(f"chosen({asp(step.clause)}).")
    if step.verb == "settle":
        lines += [f"open_entry({entry.id})." for entry in position.journal if entry.settled is None]
    return lines


def automatic_facts(action: Fn) -> list[str]:
    """A step that the rules take by themselves."""
    return [f"step({asp(action)}). do({action.name}). automatic."]


def free_step_facts(phases: Mapping[Action, str | None]) -> list[str]:
    """Leave the solver to choose a step with one of these actions, each taken in its phase."""
    lines = ["listing."]
    for action, phase in phases.items():
        verb = action.verb
        lines += action_facts(action)
        lines.append(f"#external step({pattern(action)}) : grants(_,{pattern(action)}). [free]")
        if phase:
            lines.append(f"moment({verb},{phase}).")
        for slot in action.slots.values():
            if slot.name in action.term:
                continue
            if slot.shape == "one":
                lines.append(f"single_slot({verb},{slot.name}).")
            if slot.optional:
                continue
            lines.append(f"required_slot({verb},{slot.name}).")
            if slot.type.values and slot.shape == "one":
                lines.append(f"natural({verb},{slot.name},{pool(slot.type.values)}).")
            elif slot.type.values and slot.length:
                lines.append(f"natural({verb},{slot.name},1..{slot.length},{pool(slot.type.values)}).")
    return lines
