"""The options of one verb in one position: the program that judges a step, with the step left to the solver."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from validator.core.outlooks import Choice, Option
from validator.core.results import Missing
from validator.logic.terms import Fn, Key, Term, as_fn, as_int, as_str, fn, has_stand_in, is_stand_in
from validator.referee.clock import phase_indexes
from validator.referee.log import Caveats, missing_fact
from validator.referee.referee import Referee
from validator.rulebook.declarations import Action, Slot
from validator.rulebook.vocabulary import OFFERS
from validator.solver.inquiry import Hinge, Inquiry, named_if_any
from validator.solver.program import Program, free_step_facts
from validator.solver.selection import Topic
from validator.state.order_printing import order_text
from validator.state.paths import key_text
from validator.state.position import Position
from validator.state.steps import SlotValue, Step, write_step
from validator.state.values import write_value

MAX_WAYS = 200
_TOGETHER = 20  # options whose ways one solve finds, as each solve costs as much as the program is large
_MOST_ATTEMPTS = 8  # at a step that is legal however the unknown facts turn out
_MOST_GUESSES = 12  # options for one clause of which even the right itself is in doubt
_SHOWN = (*OFFERS, "option/2", "owed/4")
_WATCHED = ("option", "verdict")
_GOALS = (*_WATCHED, "owed", "then", "given", "step", "choosing")  # what is on offer comes with them
_MOST_PATTERNS = 3  # of what options under one clause lack, before one is worked out anew


@dataclass(eq=False)
class _Candidate:
    """A step that stands in some completion."""

    clause: str
    term: Fn
    wanted: list[int]  # what any other values for its slots must meet
    chosen: set[int]
    choices: tuple[Choice, ...]
    legal: bool = True


class Listing:
    def __init__(
        self,
        position: Position,
        action: Action,
        phase: str | None,
        topic: Topic,
        caveats: Caveats,
        by: str | None,
    ) -> None:
        self._position, self._action, self._phase, self._caveats = position, action, phase, caveats
        question = free_step_facts({action: phase})
        program = Program(position, topic.including("step", "options"), question, _GOALS, _WATCHED)
        self._inquiry = inquiry = Inquiry(program, _SHOWN)
        self._choosing, self._legal = inquiry.literal(Fn("choosing")), inquiry.verdict("legal")
        self._outlook = inquiry.outlook(self._choosing)
        atoms = {**inquiry.grounding.atoms("given", 2), **inquiry.grounding.atoms("given", 3)}
        self._givens = {literal: atom for atom, literal in atoms.items()}
        self._nameless = [-literal for literal, atom in self._givens.items() if has_stand_in(atom)]
        self._offers: dict[tuple[Term, ...], list[Fn]] = defaultdict(list)
        for offer in (each for name in ("pool", "picks", "range") for each in self._outlook.maybe(name)):
            if not any(map(is_stand_in, offer.args)):
                self._offers[offer.name, *offer.args[:3]].append(offer)
        owed = (each.args[:2] for each in self._outlook.surely("owed"))
        self._owed = {(clause, who if isinstance(who, str) else None) for clause, who in owed}
        self._patterns: dict[object, list[tuple[list[Term], list[int]]]] = defaultdict(list)
        self.missing: list[Missing] = []
        options: dict[str, Option] = {}
        for option in self._options(list(self._candidates(by))):
            if option.mandatory > options.setdefault(option.text, option).mandatory:
                options[option.text] = option
        self.options = list(options.values())
        every = inquiry.grounding.atoms("option", 2).items()
        unlisted = [lit for a, lit in every if a not in self._outlook.possible and self._is_by(a, by)]
        caveats.rests_on(inquiry.doubts(unlisted, [self._choosing]), position)

    def _candidates(self, by: str | None) -> Iterator[_Candidate]:
        guesses: Counter[str] = Counter()
        with_ways: list[Fn] = []
        for atom in (each for each in self._outlook.maybe("option") if self._is_by(each, by)):
            clause, guess = as_str(atom.args[0]), Fn("grants", atom.args) not in self._outlook.certain
            guesses[clause] += guess and not has_stand_in(atom)
            if guess and guesses[clause] > _MOST_GUESSES:
                self._caveats.warn(f"More steps under {clause} than those listed depend on missing facts.", clause)
            elif self._action.ways and not has_stand_in(atom):
                with_ways.append(atom)
            else:
                yield from self._filled(atom)
        for start in range(0, len(with_ways), _TOGETHER):
            yield from self._ways(with_ways[start : start + _TOGETHER])

    def _ways(self, atoms: Sequence[Fn]) -> Iterator[_Candidate]:
        """Every way to fill the slots of these options."""
        grounding = self._inquiry.grounding
        options = {grounding.literal(atom): (as_str(atom.args[0]), as_fn(atom.args[1])) for atom in atoms}
        wanted = [*self._inquiry.trusting, self._choosing, grounding.any_of(options), *self._nameless]
        ways = grounding.examples(wanted, [*options, *self._givens], MAX_WAYS)
        if len(ways) == MAX_WAYS and len(atoms) > 1:
            yield from (candidate for atom in atoms for candidate in self._ways([atom]))
            return
        if len(ways) == MAX_WAYS:
            self._caveats.warn(f"Only the first {MAX_WAYS} ways are listed.", as_str(atoms[0].args[0]))
        for way in ways:
            yield from (
                _Candidate(*options[each], [], way & self._givens.keys(), ()) for each in options if each in way
            )

    def _actor(self, term: Fn) -> Term | None:
        slots = self._action.term
        return term.args[slots.index("by")] if "by" in slots else None

    def _is_by(self, option: Fn, by: str | None) -> bool:
        return by is None or self._actor(as_fn(option.args[1])) == by

    def _filled(self, atom: Fn) -> Iterator[_Candidate]:
        clause, term = as_str(atom.args[0]), as_fn(atom.args[1])
        inquiry, action = self._inquiry, self._action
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
        if len(pools) == 1 and _is_single(pools[0], action):
            choices.remove(pools[0])
            slot = Fn(pools[0].slot)
            values = [a.args[3] for a in self._about("pool", clause, term, pools[0].slot) if len(a.args) == 4]
            variants = [[inquiry.literal(fn("given", slot, value))] for value in values]
            if pools[0].picks and pools[0].picks[0] == 0:
                variants.append([-literal for (literal,) in variants])
        lowest = [inquiry.literal(fn("given", Fn(c.slot), c.range[0])) for c in choices if c.range]
        wishes = dict.fromkeys(map(tuple, ([*surely_offered, *lowest], surely_offered, lowest, [])))
        for variant in variants:
            examples = (inquiry.example([*wanted, *variant, *each], self._givens) for each in wishes)
            if (chosen := next((each for each in examples if each is not None), None)) is not None:
                yield _Candidate(clause, term, [*wanted, *variant], chosen, tuple(choices))

    def _options(self, candidates: Sequence[_Candidate]) -> Iterator[Option]:
        """Each question is put once, about all the candidates."""
        inquiry = self._inquiry
        for candidate in self._among(candidates, -self._legal):
            self._seek_legal_values(candidate)
        legal = [each for each in candidates if each.legal]
        if inquiry.program.facts.doubts:
            self._caveats.rests_on(inquiry.doubts(self._taken(legal, -self._legal)), self._position)
        follow_ons = inquiry.grounding.atoms("then", 3).values()
        going_on = self._among(legal, inquiry.grounding.any_of(follow_ons)) if follow_ons else []
        return (self._option(each, goes_on=each in going_on) for each in candidates)

    def _taken(self, candidates: Sequence[_Candidate], condition: int) -> list[int]:
        """For each a literal: the step is exactly that one, and the condition holds."""
        grounding = self._inquiry.grounding
        more = {count: grounding.more_than(count, self._givens) for count in {len(each.chosen) for each in candidates}}
        steps = (grounding.literal(fn("step", each.term)) for each in candidates)
        bodies = [[step, *c.chosen, -more[len(c.chosen)], condition] for step, c in zip(steps, candidates, strict=True)]
        return grounding.defined([body] for body in bodies) if bodies else []

    def _among(self, candidates: Sequence[_Candidate], condition: int) -> list[_Candidate]:
        """Those for which the condition holds in some completion."""
        inquiry, taken = self._inquiry, self._taken(candidates, condition)
        found = inquiry.grounding.possible([*inquiry.trusting, inquiry.grounding.any_of(taken)], taken) if taken else ()
        return [candidate for candidate, literal in zip(candidates, taken, strict=True) if literal in found]

    def _pinned(self, term: Fn, chosen: set[int]) -> list[int]:
        givens = (literal if literal in chosen else -literal for literal in self._givens)
        return [self._inquiry.literal(fn("step", term)), *givens]

    def _seek_legal_values(self, candidate: _Candidate) -> None:
        """Its values fail in some completion. Try for others that are legal there, and so perhaps in all."""
        inquiry, tried = self._inquiry, [candidate.chosen]
        candidate.legal = False
        while candidate.choices and len(tried) <= _MOST_ATTEMPTS:
            completion = inquiry.example([*self._pinned(candidate.term, tried[-1]), -self._legal], inquiry.choices)
            if completion is None:
                candidate.chosen, candidate.legal = tried[-1], True
                return
            if (other := inquiry.example([*candidate.wanted, *completion, self._legal], self._givens)) is None:
                return
            tried.append(other)

    def _lacking(self, candidate: _Candidate) -> list[Hinge]:
        """What an undecided option turns on. Under one clause, that is mostly the same facts about other names."""
        inquiry, pinned = self._inquiry, self._pinned(candidate.term, candidate.chosen)
        names = [*candidate.term.args, *(self._givens[each].args[1] for each in sorted(candidate.chosen))]
        hinges = []
        for literal in (self._legal, -self._legal):
            patterns = self._patterns[candidate.clause, len(names), literal]
            renamed = (inquiry.renamed(needed, dict(zip(theirs, names, strict=True))) for theirs, needed in patterns)
            guesses = list(filter(None, renamed))
            needed = inquiry.enough(literal, pinned, guesses)
            if needed not in guesses:
                patterns[:] = [(names, needed), *patterns][:_MOST_PATTERNS]
            hinges += inquiry.named(needed, literal, pinned)
        return named_if_any(hinges)

    def _option(self, candidate: _Candidate, *, goes_on: bool) -> Option:
        clause, term, legal = candidate.clause, candidate.term, candidate.legal
        position, action = self._position, self._action
        missing = () if legal else tuple(missing_fact(hinge, clause, position) for hinge in self._lacking(candidate))
        self.missing += missing
        step = Step(action, self._values(term, candidate.chosen))
        data = write_step(step, position)
        if goes_on:
            # Clauses may clash in the steps that follow from it, which only playing it shows.
            referee = Referee(position)
            referee.topic = Topic()
            legal = referee.play(step).verdict == "legal"
        return Option(
            step=data,
            text=order_text(action, data),
            verdict="legal" if legal else "undecided",
            clause=clause,
            mandatory=not self._owed.isdisjoint({(clause, self._actor(term)), (clause, None)}),
            phase=self._phase or position.rulebook.phases[phase_indexes(position)[-1]],
            choices=candidate.choices,
            missing=missing,
        )

    def _values(self, term: Fn, chosen: set[int]) -> dict[str, SlotValue]:
        action = self._action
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
        return self._offers.get((name, clause, term, Fn(slot)), [])

    def _choice(self, clause: str, term: Fn, slot: Slot) -> Choice | None:
        if slot.name in self._action.term:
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
