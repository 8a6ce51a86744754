"""What an entry of the event record leaves unsaid: `finished`, `{played: 1}`, `{since: 36}`."""

from __future__ import annotations

from collections.abc import Mapping

from validator.logic.terms import Fn, Key
from validator.rulebook.declarations import Fact
from validator.rulebook.layout import NOTE_FIELDS
from validator.rulebook.rulebook import Rulebook
from validator.state.cells import Cell, alternatives, may_be, one_of
from validator.state.position import UNPLAYED

RUNNING, FINISHED = Fn("running"), Fn("finished")


def implied_status(played: Cell | None, *, under_way: bool) -> Cell:
    if under_way:
        return RUNNING
    if played is None or played == 0:
        return UNPLAYED
    return one_of([UNPLAYED, FINISHED]) if may_be(played, 0) else FINISHED


def implied_played(event: str, status: Cell, rulebook: Rulebook) -> Cell:
    times = rulebook.events[event].times if event in rulebook.events else 1
    counts: list[Cell] = []
    for each in alternatives(status) or (UNPLAYED, RUNNING):
        counts += [0] if each == UNPLAYED else [times] if each == FINISHED else range(1, times + 1)
    return one_of(counts)


def complete_entry(
    event: str, stated: Mapping[tuple[Fact, Key], Cell], rulebook: Rulebook
) -> dict[tuple[Fact, Key], Cell]:
    """The status and the count of one event, given what its entry states."""
    status, played = ((rulebook.facts[name], (event,)) for name in ("status", "played"))
    under_way = any((fact.event or fact.name == "since") and fact.path[-1] not in NOTE_FIELDS for fact, _ in stated)
    cell = stated.get(status, implied_status(stated.get(played), under_way=under_way))
    return {status: cell, played: stated.get(played, implied_played(event, cell, rulebook))}
