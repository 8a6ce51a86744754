"""Which facts and sentences are one player's business."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from validator.campaigns.results import Told
from validator.core.results import Citation
from validator.logic.terms import Key
from validator.questions.secrecy import Veil
from validator.rulebook.declarations import ValueType
from validator.state.lookup import fact_at
from validator.state.position import Position
from validator.state.values import BadValueError


class Viewpoint(Veil):
    """`opening` is the position at the start of the turn."""

    def __init__(self, opening: Position, position: Position, player: str) -> None:
        super().__init__(position, player)
        self.opening = opening

    @cached_property
    def holdings(self) -> set[tuple[ValueType, Key]]:
        """The things of which some fact of the board has the player as its value, before the turn or after."""
        facts = (each for each in self.position.rulebook.facts.values() if len(each.keys) == 1 and each.is_on_the_board)
        cells = ((fact, each.stored(fact.name)) for fact in facts for each in (self.opening, self.position))
        return {(f.keys[0].type, key) for f, stored in cells for key, cell in stored.items() if cell == self.player}

    def owns(self, path: str) -> bool:
        try:
            fact, key = fact_at(self.position, path)
        except BadValueError:  # a whole list
            return False
        actor = self.position.rulebook.actor
        keyed = any(part == self.player and each.type.name == actor for part, each in zip(key, fact.keys, strict=True))
        values = (each.get(fact, key) for each in (self.opening, self.position))
        held = bool(key) and (fact.keys[0].type, key[:1]) in self.holdings
        return keyed or held or self.player in values


def told(citation: Citation) -> Told:
    return Told(text=citation.message, clauses=(citation.clause,))


def merged(sentences: Iterable[Told]) -> tuple[Told, ...]:
    """Each sentence once, with all its clauses."""
    found: dict[str, Told] = {}
    for each in sentences:
        first = found.get(each.text, each)
        found[each.text] = first.model_copy(update={"clauses": tuple(dict.fromkeys((*first.clauses, *each.clauses)))})
    return tuple(found.values())
