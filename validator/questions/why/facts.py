"""Facts that would have to differ for a step to be legal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from validator.core.explanations import Change, Suggestion
from validator.logic.terms import Fn, Term, as_fn, fn, has_stand_in
from validator.questions.why.case import Case, Raw, after_legal
from validator.questions.why.freed import FreedFacts
from validator.questions.why.search import MOST_SUGGESTIONS, nearest
from validator.state.paths import cell_path, resolve
from validator.state.values import BadValueError, write_value
from validator.state.wording import Wording, series

_MOST_UNKNOWNS = 4  # that a suggestion may have to settle as well
_MOST_TRIALS = 16


def other_facts(case: Case, freed: FreedFacts) -> list[Suggestion]:
    # A step out of its phase is mended by moving it, not by turning the clock back.
    given = [freed.literal(Fn("bounded")), -freed.literal(fn("altered", Fn("phase")))]
    found: list[Suggestion] = []
    trials = 0
    for changes, _ in case.budget.within(freed.candidates(given)):
        if len(found) == MOST_SUGGESTIONS or trials == _MOST_TRIALS or (found and len(changes) > found[0].size):
            break
        settled = _unknowns_to_settle(freed, changes)
        if settled is None:
            freed.forbid(freed.exactly(changes) if _has_closed_values(freed, changes) else _just(freed, changes))
            continue
        trials += 1
        values = {as_fn(atom.args[0]): atom.args[1] for atom in changes} | settled
        if _setting(case, freed, values):
            freed.forbid_altering(changes)
            found.append(_suggestion(case, freed, _with_nearest_numbers(case, freed, values)))
        elif not _has_closed_values(freed, changes):
            freed.forbid(_just(freed, changes))
    return sorted(found, key=lambda each: (len(each.changes), each.message))


def _has_closed_values(freed: FreedFacts, changes: Sequence[Fn]) -> bool:
    """Whether other values of the same facts are few enough to be worth trying."""
    return all(freed.fact(as_fn(atom.args[0])).type.kind in ("flag", "word") for atom in changes)


def _just(freed: FreedFacts, changes: Sequence[Fn]) -> list[int]:
    facts = {atom.args[0] for atom in changes}
    return [literal if atom.args[0] in facts else -literal for atom, literal in freed.altered.items()]


def _unknowns_to_settle(freed: FreedFacts, changes: Sequence[Fn]) -> dict[Fn, Term] | None:
    """Values for unknown facts that make the step surely legal, if there are a few that a user could state."""
    given = freed.exactly(changes)
    if freed.example([*given, -freed.legal]) is None:
        return {}
    choices = {literal: atom for atom, literal in freed.atoms("value", 2).items() if atom.args[0] in freed.opened}
    named = [-lit for lit, atom in choices.items() if has_stand_in(atom.args[1]) and not has_stand_in(atom.args[0])]
    completion = freed.example([*given, freed.legal, *named], choices) or set()
    ordered = sorted(completion, key=lambda literal: (not has_stand_in(choices[literal]), literal))
    needed = [choices[literal] for literal in freed.fewest([*given, -freed.legal], ordered)]
    if not 0 < len(needed) <= _MOST_UNKNOWNS or any(
        has_stand_in(a) or freed.fact(as_fn(a.args[0])).opaque for a in needed
    ):
        return None
    return {as_fn(atom.args[0]): atom.args[1] for atom in needed}


def _written(freed: FreedFacts, term: Fn, value: Term) -> tuple[str, Any]:
    fact = freed.fact(term)
    return cell_path(fact, term.args, freed.position), write_value(value, fact.type, freed.position)


def _setting(case: Case, freed: FreedFacts, values: Mapping[Fn, Term]) -> list[Raw] | None:
    """The game master's steps that state these values, if the step is legal after them."""
    rows_first = sorted(values, key=lambda term: bool(freed.fact(term).row))
    written = [_written(freed, term, values[term]) for term in rows_first]
    steps = [{"do": "set", "fact": path, "value": value} for path, value in written]
    if after_legal(case.position, [*steps, case.raw]):
        return steps
    # Some facts can only change together.
    piece: Any = {}
    try:
        for path, value in written:
            place = resolve(path, case.position)
            piece = _merged(_merged(piece, place.wrap(value)), {"partial": [*place.rows_of]} if place.rows_of else {})
    except BadValueError:
        return None
    together = [{"do": "set", "facts": piece}]
    return together if len(written) > 1 and after_legal(case.position, [*together, case.raw]) else None


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return {**first, **{key: _merged(first.get(key), value) for key, value in second.items()}}
    return [*first, *second] if isinstance(first, list) and isinstance(second, list) else second


def _with_nearest_numbers(case: Case, freed: FreedFacts, values: dict[Fn, Term]) -> dict[Fn, Term]:
    for term, new in values.items():
        old = freed.stated.get(term)
        if freed.fact(term).type.sampled and isinstance(old, int) and isinstance(new, int):

            def works(number: int, term: Fn = term) -> bool:
                return _setting(case, freed, {**values, term: number}) is not None

            values[term] = nearest(old, new, works)
    return values


def _suggestion(case: Case, freed: FreedFacts, values: Mapping[Fn, Term]) -> Suggestion:
    wording = Wording(freed.position)
    steps = _setting(case, freed, values) or []
    changes, statements = [], []
    for term, value in values.items():
        fact, old = freed.fact(term), freed.stated.get(term)
        path, new = _written(freed, term, value)
        changes.append(Change(fact=path, old="unknown" if old is None else _written(freed, term, old)[1], new=new))
        was = "unknown" if old is None else wording.value(old, fact.type)
        now = "" if fact.type.kind == "flag" and old is not None else f" (now {was})"
        statements.append(wording.statement(fact, term.args, value) + now)
    return Suggestion(
        kind="fact",
        message=f"It would be legal in a position where {series(statements)}.",
        size=sum(term in freed.stated for term in values),
        first=case.index + 1,
        steps=(*steps, case.raw),
        mended=len(steps) + 1,
        changes=tuple(changes),
    )
