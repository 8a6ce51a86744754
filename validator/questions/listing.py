"""The options in one position: the program that judges a step, with the step left to the solver."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from validator.core.results import Choice, Missing, Option
from validator.logic.terms import Fn, Key, Term, as_fn, as_int, as_str, fn, has_stand_in, is_stand_in
from validator.referee.clock import phase_indexes
from validator.referee.log import Caveats, missing_fact
from validator.referee.referee import Referee
from validator.rulebook.declarations import Action, Slot
from validator.rulebook.vocabulary import OFFERS, names_of
from validator.solver.inquiry import Inquiry
from validator.solver.program import Program, free_step_facts
from validator.solver.selection import Topic
from validator.state.order_printing import order_text
from validator.state.paths import key_text
from validator.state.position import Position
from validator.state.steps import SlotValue, Step, write_step
from validator.state.values import write_value

MAX_WAYS = 200
_MOST_ATTEMPTS = 8  # at a step that is legal however the unknown facts turn out
_MOST_GUESSES = 12  # options for one clause of which even the right itself is in doubt
_SHOWN = (*OFFERS, "option/2", "owed/4")
_WATCHED = ("option", "verdict")
_GOALS = (*names_of(_SHOWN), *_WATCHED, "then", "given", "step", "choosing")


class Listing:
    def __init__(
        self,
        position: Position,
        phases: Mapping[Action, str | None],
        topic: Topic,
        caveats: Caveats,
        by: str | None,
    ) -> None:
        self._position, self._phases, self._caveats = position, phases, caveats
        program = Program(position, topic.including("step", "options"), free_step_facts(phases), _GOALS, _WATCHED)
        self._inquiry = inquiry = Inquiry(program, _SHOWN)
        self._choosing = inquiry.literal(Fn("choosing"))
        self._outlook = inquiry.outlook(self._choosing)
        atoms = {**inquiry.grounding.atoms("given", 2), **inquiry.grounding.atoms("given", 3)}
        self._givens = {literal: atom for atom, literal in atoms.items()}
        self._nameless = [-literal for literal, atom in self._givens.items() if has_stand_in(atom)]
        self._goes_on = inquiry.grounding.any_of(inquiry.grounding.atoms("then", 3).values())
        self.missing: list[Missing] = []
        options: dict[str, Option] = {}
        guesses: Counter[str] = Counter()
        for atom in (each for each in self._outlook.maybe("option") if self._is_by(each, by)):
            clause, guess = as_str(atom.args[0]), Fn("grants", atom.args) not in self._outlook.certain
            guesses[clause] += guess and not has_stand_in(atom)
            if guess and guesses[clause] > _MOST_GUESSES:
                caveats.warn(f"More steps under {clause} than those listed depend on missing facts.", clause)
            else:
                for option in self._options(atom):
                    twin = options.setdefault(option.text, option)
                    if option.mandatory and not twin.mandatory:
                        options[option.text] = option
        self.options = list(options.values())
        every = inquiry.grounding.atoms("option", 2).items()
        unlisted = [lit for a, lit in every if a not in self._outlook.possible and self._is_by(a, by)]
        caveats.rests_on(inquiry.doubts(unlisted, [self._choosing]), position)

    def _action(self, term: Fn) -> Action:
        return self._position.rulebook.actions[term.name]

    def _actor(self, term: Fn) -> Term | None:
        slots = self._action(term).term
        return term.args[slots.index("by")] if "by" in slots else None

    def _is_by(self, option: Fn, by: str | None) -> bool:
        return by is None or self._actor(as_fn(option.args[1])) == by

    def _options(self, atom: Fn) -> Iterator[Option]:
        clause, term = as_str(atom.args[0]), as_fn(atom.args[1])
        inquiry, action = self._inquiry, self._action(term)
        if has_stand_in(term):
            # Something that the state does not name may qualify too.
            hinges = inquiry.hinges(inquiry.literal(fn("grants", clause, term)))
            self.missing += [missing_fact(h, clause, self._position) for h in hinges if "*" not in h.path]
            return
        wanted = [self._choosing, inquiry.literal(atom), *self._nameless]
        choices = [c for slot in action.slots.values() if (c := self._choice(clause, term, slot))]
        pools = [choice for choice in choices if choice.pool or choice.perhaps]
        offered = (atom for choice in pools for atom in self._about("pool", clause, term, choice.slot))
        surely_offered = [-inquiry.literal(Fn("given", a.args[2:])) for a in offered if a not in self._outlook.certain]
        variants: list[list[int]] = [[]]
        if len(pools) == 1 and _is_single(pools[0], action) and not action.ways:
            choices.remove(pools[0])
            slot = Fn(pools[0].slot)
            values = [a.args[3] for a in self._about("pool", clause, term, pools[0].slot) if len(a.args) == 4]
            variants = [[inquiry.literal(fn("given", slot, value))] for value in values]
            if pools[0].picks and pools[0].picks[0] == 0:
                variants.append([-literal for (literal,) in variants])
        for variant in variants:
            for _ in range(MAX_WAYS if action.ways else 1):
                found = self._concrete(term, [*wanted, *variant], choices, surely_offered)
                if found is None:
                    break
                yield self._option(clause, term, *found, () if action.ways else tuple(choices))
                if action.ways:
                    variant.append(inquiry.grounding.any_of(-each for each in self._pinned(term, found[0])))
            else:
                if action.ways:
                    self._caveats.warn(f"Only the first {MAX_WAYS} ways are listed.", clause)

    def _pinned(self, term: Fn, chosen: set[int]) -> list[int]:
        givens = (literal if literal in chosen else -literal for literal in self._givens)
        return [self._inquiry.literal(fn("step", term)), *givens]

    def _concrete(
        self, term: Fn, wanted: list[int], choices: list[Choice], preferred: list[int]
    ) -> tuple[set[int], bool] | None:
        """Values for the open slots, and whether they are legal in every completion."""
        inquiry = self._inquiry
        lowest = [inquiry.literal(fn("given", Fn(c.slot), c.range[0])) for c in choices if c.range]
        wishes = dict.fromkeys(map(tuple, ([*preferred, *lowest], preferred, lowest, [])))
        examples = (inquiry.example([*wanted, *each], self._givens) for each in wishes)
        first = chosen = next((each for each in examples if each is not None), None)
        if first is None:
            return None
        for _ in range(_MOST_ATTEMPTS):
            if chosen is None:
                break
            against = [*self._pinned(term, chosen), -inquiry.verdict("legal")]
            if inquiry.example(against) is None:
                return chosen, True
            # Try for values that are legal in a completion where these were not.
            completion = inquiry.example(against, inquiry.choices) or set()
            chosen = inquiry.example([*wanted, *completion, inquiry.verdict("legal")], self._givens)
        return first, False

    def _option(self, clause: str, term: Fn, chosen: set[int], legal: bool, choices: tuple[Choice, ...]) -> Option:
        inquiry, position, action = self._inquiry, self._position, self._action(term)
        pinned, verdict = self._pinned(term, chosen), inquiry.verdict("legal")
        missing: tuple[Missing, ...] = ()
        if legal:
            self._caveats.rests_on(inquiry.doubts([-verdict], pinned), position)
        else:
            missing = tuple(missing_fact(h, clause, position) for h in inquiry.either_way(verdict, pinned))
            self.missing += missing
        step = Step(action, self._values(term, chosen))
        data = write_step(step, position)
        if legal and inquiry.example([*pinned, self._goes_on]) is not None:
            # Clauses may clash in the steps that follow from it, which only playing it shows.
            referee = Referee(position)
            referee.topic = Topic()
            legal = referee.play(step).verdict == "legal"
        owed = [each.args[:2] for each in self._outlook.surely("owed")]
        return Option(
            step=data,
            text=order_text(action, data),
            verdict="legal" if legal else "undecided",
            clause=clause,
            mandatory=any(c == clause and (who == self._actor(term) or not isinstance(who, str)) for c, who in owed),
            phase=self._phases[action] or position.rulebook.phases[phase_indexes(position)[-1]],
            choices=choices,
            missing=missing,
        )

    def _values(self, term: Fn, chosen: set[int]) -> dict[str, SlotValue]:
        action = self._action(term)
        values: dict[str, SlotValue] = dict(zip(action.term, term.args, strict=True))
        for name, slot in action.slots.items():
            atoms = (self._givens[literal] for literal in chosen)
            given: list[Key] = sorted((a.args[1:] for a in atoms if a.args[0] == Fn(name)), key=_natural_order)
            if name in values or (not given and (slot.optional or slot.shape == "one")):
                continue
            if slot.shape == "map":
                values[name] = {each[0]: each[1] for each in given}
            else:
                values[name] = given[0][0] if slot.shape == "one" else [each[-1] for each in given]
        return values

    def _about(self, name: str, clause: str, term: Fn, slot: str) -> list[Fn]:
        atoms = self._outlook.maybe(name)
        return [a for a in atoms if a.args[:3] == (clause, term, Fn(slot)) and not any(map(is_stand_in, a.args))]

    def _choice(self, clause: str, term: Fn, slot: Slot) -> Choice | None:
        if slot.name in self._action(term).term:
            return None
        fields: dict[str, Any] = {}
        for atom in self._about("pool", clause, term, slot.name):
            value = write_value(atom.args[-1], slot.type, self._position)
            if len(atom.args) == 5:
                value = {self._key(slot, atom.args[3]): value}
            fields.setdefault("pool" if atom in self._outlook.certain else "perhaps", []).append(value)
        ranges = self._about("range", clause, term, slot.name)
        if picks := self._about("picks", clause, term, slot.name):
            if slot.optional and not fields and not ranges and _widest(picks)[0] == 0:
                return None  # nothing can be picked, and nothing needs to be
            fields["picks"] = _widest(picks)
        if ranges and slot.shape == "one":
            fields["range"] = _widest(ranges)
        elif ranges:
            keys = dict.fromkeys(atom.args[3] for atom in ranges)
            fields["limits"] = {self._key(slot, k): _widest([a for a in ranges if a.args[3] == k]) for k in keys}
        elif not fields and not slot.optional and slot.type.kind == "number":
            fields["range"] = (slot.type.low, slot.type.high)
        elif not fields and not slot.optional:
            fields["pool"] = [write_value(value, slot.type, self._position) for value in slot.type.values]
        return Choice(slot=slot.name, **fields) if fields else None

    def _key(self, slot: Slot, key: Term) -> str:
        return key_text(key, slot.keys, self._position) if slot.keys else str(key)


def _is_single(choice: Choice, action: Action) -> bool:
    """Whether it is one pick from a pool that a clause gives."""
    slot = action.slots[choice.slot]
    if slot.shape == "one":
        return slot.optional or slot.type.kind in ("name", "event") or choice.picks is not None
    alone = len(choice.pool) + len(choice.perhaps) == 1
    return slot.shape == "set" and (alone or (choice.picks is not None and choice.picks[1] == 1))


def _widest(bounds: list[Fn]) -> tuple[int, int]:
    return min(as_int(atom.args[-2]) for atom in bounds), max(as_int(atom.args[-1]) for atom in bounds)


def _natural_order(key: Key) -> tuple[int, str]:
    return (key[0], "") if isinstance(key[0], int) else (0, str(key[0]))
