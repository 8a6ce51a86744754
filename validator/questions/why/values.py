"""Other values that would make a step legal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from validator.core.explanations import Change, Suggestion
from validator.logic.terms import NONE, Fn, Term, as_fn, asp, fn, is_stand_in
from validator.questions.why.case import Case, Raw, after_legal
from validator.questions.why.search import MOST_SUGGESTIONS, Search, nearest
from validator.rulebook.declarations import Slot
from validator.solver.program import Program, pattern
from validator.solver.scope import Scope
from validator.state.steps import EVENT, SlotValue, Step, write_step

_MOST_FREED_TOGETHER = 5
_NEARBY_IN_A_MAP = 1
_NEARBY = 12  # numbers tried on each side of the one that is written


def other_values(case: Case) -> list[Suggestion]:
    """One slot at a time keeps the program small. Several are freed together only if no single one will do."""
    free = [slot for slot in case.step.action.slots.values() if _is_free(slot, case.step)]
    # A false claim is mended by the true one, not by other forces that would have made it true.
    free.sort(key=lambda slot: (slot.name != "outcome", slot.name == "by"))
    found: list[Suggestion] = []
    for slot in case.budget.within(free):
        found += _freeing(case, [slot])
        if len(found) >= MOST_SUGGESTIONS or (found and slot.name == "outcome"):
            break
    together = [slot for slot in free if not (slot.keys and slot.type.kind == "number")]
    if not found and 1 < len(together) <= _MOST_FREED_TOGETHER and case.budget.allows_more():
        found = _freeing(case, together)
    return found[:MOST_SUGGESTIONS]


def _freeing(case: Case, free: Sequence[Slot]) -> list[Suggestion]:
    step = case.step
    position, topic, lines = case.question
    fixed = {f"{asp(a)}." for a in step.givens if step.action.slots[as_fn(a.args[0]).name] in free}
    question = [line for line in lines if line not in fixed and line != f"step({asp(step.term)})."]
    any_step = f"step({pattern(step.action)}). given(Slot,Value). given(Slot,Key,Value). mentions(Slot)."
    program = Program(position, topic.including("options"), [*question, any_step], ("verdict", "offers", "filled"))
    program.lines.remove(any_step)  # it only says which rules are needed
    program.lines += _term_lines(step, free, program.scope)
    for slot in free:
        if slot.name not in step.action.term:
            program.lines += _slot_lines(step, slot, program.scope)
    search = Search(program, "values.lp")
    found: dict[str, Suggestion] = {}
    least: list[int] | None = None
    for changes, cost in case.budget.within(search.candidates()):
        if len(found) == MOST_SUGGESTIONS or (least is not None and cost > least):
            break
        # A first sieve, far cheaper than a check: it must be legal however the unknown facts turn out.
        if search.example([*search.exactly(changes), -search.legal]) is not None:
            continue
        raw = write_step(_changed(step, changes), position)
        if after_legal(case.position, [raw]) is None:
            continue
        least = cost
        slots = [slot for slot in free if any(atom.args[0] == Fn(slot.name) for atom in changes)]
        if all(slot.type.kind == "number" and slot.shape == "one" for slot in slots):
            search.forbid_altering(changes)
        elif all(slot.type.kind == "number" for slot in slots):
            search.forbid(search.true_among("touched", 2, changes))
        suggestion = _suggestion(case, _with_nearest_numbers(case, raw), slots)
        found[suggestion.message] = suggestion
    return sorted(found.values(), key=lambda each: each.message)


def _is_free(slot: Slot, step: Step) -> bool:
    """What the dice have said stays."""
    rolled = slot.die or (step.verb == EVENT and slot.name == EVENT)
    return not rolled and slot.type.kind not in ("text", "data")


def _natural(slot: Slot, old: Term | None, scope: Scope) -> list[Term]:
    """The values to try besides those that a clause offers."""
    value_type = slot.type
    if value_type.kind == "number" and (value_type.sampled or slot.shape != "one"):
        reach = _NEARBY_IN_A_MAP if slot.keys else _NEARBY
        nearby = range(old - reach, old + reach + 1) if isinstance(old, int) else ()
        return [n for n in sorted({0, 1, *nearby}) if value_type.low <= n <= value_type.high]
    return [value for value in scope.values(value_type) if not is_stand_in(value)]


def _term_lines(step: Step, free: Sequence[Slot], scope: Scope) -> Iterator[str]:
    """The step's term may become one that a clause grants, or differ in one argument."""
    action, term = step.action, step.term
    yield f"proposed_step({asp(term)})."
    kept = "".join(
        f", Slot{at} = {asp(term.args[at])}" for at, name in enumerate(action.term) if action.slots[name] not in free
    )
    yield f"proposed_step({pattern(action)}) :- grants(_,{pattern(action)}){kept}."
    for at, name in enumerate(action.term):
        slot = action.slots[name]
        if slot in free:
            yield f"written({name},{asp(term.args[at])}). one_pick({name})."
            yield f"slot_holds({name},Slot{at}) :- step({pattern(action)})."
            for value in [*_natural(slot, term.args[at], scope), *[NONE] * slot.optional]:
                yield f"proposed_step({asp(Fn(term.name, (*term.args[:at], value, *term.args[at + 1 :])))})."


def _picks(step: Step, slot: Slot) -> list[Term]:
    givens = (atom.args[1:] for atom in step.givens if atom.name == "given" and atom.args[0] == Fn(slot.name))
    return [given[0] if len(given) == 1 else Fn("entry", given) for given in givens]


def _slot_lines(step: Step, slot: Slot, scope: Scope) -> Iterator[str]:
    name, picks = slot.name, _picks(step, slot)
    keyed = slot.shape in ("map", "sequence")
    traits = {
        "free_slot": True,
        "keyed": keyed,
        "one_pick": slot.shape == "one",
        "needs_pick": not slot.optional and (slot.shape == "one" or bool(picks)),
        "mentions": not slot.optional,
        "was_mentioned": name in step.values,
        "counts": slot.type.kind == "number",
    }
    yield from (f"{trait}({name})." for trait, holds in traits.items() if holds)
    yield from (f"written({name},{asp(pick)})." for pick in picks)
    if not keyed:
        others = _natural(slot, picks[0] if picks else None, scope)
        yield from (f"candidate_pick({name},{asp(value)})." for value in others)
    for key, old in (as_fn(pick).args for pick in picks) if keyed else ():
        others = [value for value in _natural(slot, old, scope) if value != 0 or slot.shape == "sequence"]
        yield from (f"candidate_pick({name},{asp(fn('entry', key, value))})." for value in others)
        if slot.length:
            yield f"needs_key({name},{asp(key)})."


def _changed(step: Step, changes: Sequence[Fn]) -> Step:
    values: dict[str, SlotValue] = dict(step.values)
    for name, slot in step.action.slots.items():
        own = [as_fn(atom.args[1]) for atom in changes if atom.args[0] == Fn(name)]
        if not own:
            continue
        picks = [pick for pick in _picks(step, slot) if fn("dropped", pick) not in own]
        picks += [change.args[0] for change in own if change.name == "added"]
        if not picks and slot.optional:
            del values[name]
        elif slot.shape in ("one", "set"):
            values[name] = picks[0] if slot.shape == "one" else picks
        else:
            entries = {as_fn(pick).args[0]: as_fn(pick).args[1] for pick in picks}
            values[name] = entries if slot.keys else [entries[at] for at in sorted(entries, key=lambda k: int(str(k)))]
    return replace(step, values=values)


def _with_nearest_numbers(case: Case, raw: Raw) -> Raw:
    for name, slot in case.step.action.slots.items():
        old, new = case.raw.get(name), raw.get(name)
        if slot.type.kind == "number" and isinstance(old, int) and isinstance(new, int):
            raw = {**raw, name: nearest(old, new, partial(_works, case, raw, name, None))}
        elif slot.type.kind == "number" and isinstance(old, dict) and isinstance(new, dict):
            for key in old:
                count = nearest(old[key], new.get(key, 0), partial(_works, case, raw, name, key))
                raw = {**raw, name: {**raw[name], key: count}} if count else raw
    return raw


def _works(case: Case, raw: Raw, name: str, key: str | None, number: int) -> bool:
    value = number if key is None else {**raw[name], key: number}
    return after_legal(case.position, [{**raw, name: value}]) is not None


def _suggestion(case: Case, raw: Raw, slots: Sequence[Slot]) -> Suggestion:
    return Suggestion(
        kind="value",
        message=f"It would be legal as `{case.text(raw)}`.",
        size=len(slots),
        first=case.index + 1,
        steps=(raw,),
        mended=1,
        changes=tuple(Change(slot=slot.name, old=case.raw.get(slot.name), new=raw.get(slot.name)) for slot in slots),
    )
