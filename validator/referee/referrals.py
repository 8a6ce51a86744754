"""Closing the referrals that later steps have met."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from validator.logic.terms import ANY
from validator.referee.log import Log, Write
from validator.state.cells import Unknown
from validator.state.lookup import fact_at
from validator.state.paths import cell_path
from validator.state.position import Entry, Position
from validator.state.values import BadValueError
from validator.state.wording import Reason

MET = "met by later steps"


def close_referrals(position: Position, is_met: Callable[[Entry], bool], log: Log) -> None:
    """Settle them in this position, which must be a copy."""
    met = [each for each in position.journal if each.kind == "referral" and each.settled is None and is_met(each)]
    position.journal = tuple(each._replace(settled=MET) if each in met else each for each in position.journal)
    for entry in met:
        told = Reason(f"entry {entry.id} of the journal has been met, and is settled", "met", {"entry": entry.id})
        log.effect("kernel.settle", told)


def facts_in_doubt(writes: Iterable[Write], position: Position) -> tuple[str, ...]:
    """The paths that these writes left unknown. None, if they reached facts that cannot be named one by one."""
    doubts = [each for each in writes if not each.fact.quiet and isinstance(position.get(each.fact, each.key), Unknown)]
    if any(ANY in each.key for each in doubts):
        return ()
    return tuple(sorted({cell_path(each.fact, each.key, position) for each in doubts}))


def is_answered(entry: Entry, position: Position) -> bool:
    """Whether all the facts that a referral left to the table have been stated."""
    try:
        places = [fact_at(position, path) for path in entry.awaits]
    except BadValueError:
        return False
    there = ((f, key) for f, key in places if not position.lacks_row(f, key))
    return bool(places) and not any(isinstance(position.get(fact, key), Unknown) for fact, key in there)
