"""What one player may see. Whatever tells another's secret fact is left out whole."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import filterfalse
from typing import Any, TypeVar

from pydantic import BaseModel

from validator.core.results import CheckResult, Citation, ReadingUsed, State, StepResult
from validator.logic.terms import ANY
from validator.rulebook.declarations import PLACEHOLDER, Fact
from validator.rulebook.secrets import ACTING, Owner, telltales
from validator.state.cells import UNKNOWN, Unknown
from validator.state.position import Position
from validator.state.writing import write_state

Model = TypeVar("Model", bound=BaseModel)
_FAULTS = ("violations", "risks", "overridden")
_SOMETHING = "\0"


class Veil:
    """A player's view of a position, and of what is said about it."""

    def __init__(self, position: Position, player: str) -> None:
        self.position, self.player = position, player
        rulebook = position.rulebook
        actors = sorted(position.names.all(rulebook.actor), key=len, reverse=True)
        self._actor = rf"(?<!\w)(?P<owner>{'|'.join(map(re.escape, actors))})(?!\w)"
        self._telltales = telltales(rulebook)
        self._secrets = [fact for fact in rulebook.facts.values() if fact.secret]
        self._patterns: list[tuple[re.Pattern[str], Owner]] = []
        for fact in self._secrets:
            for template in filter(None, (fact.label, fact.denial, _path_template(fact))):
                self._watch(template, [key.name for key in fact.keys], fact.keeper)
        for signature, owners in self._telltales.phrases.items():
            for owner in owners:
                self._watch(rulebook.phrases[signature].template, rulebook.phrases[signature].parameters, owner)

    def _watch(self, template: str, parameters: Iterable[str], owner: Owner) -> None:
        mark = f"{{{list(parameters)[owner]}}}" if isinstance(owner, int) else None
        parts = [PLACEHOLDER.sub(_SOMETHING, part) for part in (template.split(mark, 1) if mark else [template])]
        parts[0] = parts[0].lstrip(_SOMETHING)
        parts[-1] = parts[-1].rstrip(_SOMETHING)
        pattern = self._actor.join(re.escape(part).replace(_SOMETHING, ".{1,200}?") for part in parts)
        if any(character.isalpha() for character in "".join(parts)):
            self._patterns.append((re.compile(pattern, re.IGNORECASE), None if mark else owner))

    def named_in(self, text: str) -> set[str]:
        return set(re.findall(self._actor, text))

    def names_me(self, *texts: str) -> bool:
        return any(self.player in self.named_in(text) for text in texts)

    def hides(self, thing: Any, *, acting: bool = False) -> bool:
        """`acting`: it is said of the player's own step."""
        mine = (self.player, ACTING) if acting else (self.player,)
        return any(owner not in mine for owner in self._owners(thing))

    def _owners(self, thing: Any) -> Iterator[object]:
        if isinstance(thing, BaseModel):
            thing = thing.model_dump()
        if isinstance(thing, str):
            for pattern, owner in self._patterns:
                yield from (found.groupdict().get("owner", owner) for found in pattern.finditer(thing))
        elif isinstance(thing, dict):
            # A ruling on record keeps its reason when the wording changes.
            arguments = thing.get("arguments") or {}
            for signature, owners in self._telltales.phrases.items():
                if signature[0] == thing.get("reason"):
                    names = self.position.rulebook.phrases[signature].parameters
                    yield from (arguments.get(names[each]) if isinstance(each, int) else each for each in owners)
            yield from self._owners([*thing.values()])
        elif isinstance(thing, list | tuple):
            yield from (owner for each in thing for owner in self._owners(each))

    def sift(self, result: Model, *, acting: bool = False) -> Model:
        """The result without those entries of its lists that tell a secret."""
        lists = {name: value for name, value in result if isinstance(value, tuple) and name != "steps"}
        kept = {name: tuple(e for e in value if not self.hides(e, acting=acting)) for name, value in lists.items()}
        return result.model_copy(update=kept)

    def step(self, step: StepResult) -> StepResult:
        own, verb = step.step.get("by") == self.player, step.step.get("do")
        seen = self.sift(step, acting=own)
        update: dict[str, Any] = {}
        for name in _FAULTS:
            faults = getattr(step, name)
            kept = () if not own and verb in self._telltales.verbs else getattr(seen, name)
            update[name] = tuple(dict.fromkeys(each if each in kept else _withheld(each.clause) for each in faults))
        # What would have made a step legal is as telling as the fault itself.
        if step.why:
            update["why"] = (
                self.sift(step.why, acting=True) if own and update["violations"] == step.violations else None
            )
        if self._keeps_back(step, seen):
            update |= {"step": {"do": verb}, "text": f"{verb} (withheld)"}
        return seen.model_copy(update=update)

    def _keeps_back(self, step: StepResult, seen: StepResult) -> bool:
        if step.step.get("do") == "note":
            return self._is_private(str(step.step.get("text")))
        return self.hides(step.text) or (step.step.get("do") == "set" and seen.effects != step.effects)

    def _is_private(self, note: str) -> bool:
        """A note may be another player's line, and say anything."""
        return self.hides(note) or not self.names_me(note)

    def check(self, result: CheckResult) -> CheckResult:
        steps = tuple(map(self.step, result.steps))
        notes = [str(each.step["text"]) for each in result.steps if each.step.get("do") == "note"]
        private = list(filter(self._is_private, notes))
        seen = self.sift(result)
        mine = {clause for step in steps for clause in self.my_clauses(step)}
        quotable = mine | {each.clause for each in (*seen.pending, *seen.referrals)}
        update = {
            "steps": steps,
            "state": self.state(),
            "warnings": tuple(each for each in seen.warnings if not each.message.endswith(tuple(private))),
            "readings": touching(seen.readings, mine),
            "quotations": tuple(each for each in result.quotations if each.clause in quotable),
        }
        return seen.model_copy(update=update)

    def my_clauses(self, step: StepResult) -> set[str]:
        """Those that judged the player's own step, or did something to the player."""
        said = (*step.violations, *step.risks, *step.effects, *step.lapsed, *step.referrals)
        if step.step.get("by") == self.player:
            return {*step.clauses, *(each.clause for each in said)}
        return {each.clause for each in said if self.names_me(each.message)}

    def state(self) -> State:
        position = self.position.copy()
        hidden: set[object] = set()
        for fact in self._secrets:
            for key, cell in list(position.stored(fact.name).items()):
                if fact.keeper is None or key[fact.keeper] not in (self.player, ANY):
                    hidden |= {cell, *(part for at, part in enumerate(key) if at != fact.keeper)}
                    position.store(fact.name, key, None if fact.default is None else UNKNOWN)
        for name in position.stored_names():
            for key, cell in list(position.stored(name).items()):
                if isinstance(cell, Unknown) and self.hides(cell.hinges):
                    position.store(name, key, replace(cell, hinges=tuple(filterfalse(self.hides, cell.hinges))))
        position.changed_by = {path: change for path, change in position.changed_by.items() if not self.hides(path)}
        position.restated = frozenset(path for path in position.restated if not self.hides(path))
        position.journal = tuple(
            entry
            for entry in position.journal
            if not (self._is_private(entry.text) if entry.kind == "note" else self.hides(entry.text))
        )
        data = write_state(position)
        if "names" in data:  # those that no fact mentions any more
            data["names"] = {kind: [n for n in names if n not in hidden] for kind, names in data["names"].items()}
        return State(**data)


def touching(readings: Iterable[ReadingUsed], clauses: Iterable[str]) -> tuple[ReadingUsed, ...]:
    cited = set(clauses)
    return tuple({each.id: each for each in readings if cited.intersection(each.clauses)}.values())


def _withheld(clause: str) -> Citation:
    return Citation(clause=clause, message="The reason is another player's secret.", reason="withheld")


def _path_template(fact: Fact) -> str:
    """As much of the fact's path as tells it from any other, and names its keeper."""
    row = [*fact.row.path, *range(fact.row.outer_keys, len(fact.row.keys))] if fact.row else []
    parts = [*row, *fact.path, *range(fact.outer_keys, 0 if fact.keeper is None else fact.keeper + 1)]
    return ".".join(part if isinstance(part, str) else f"{{{fact.keys[part].name}}}" for part in parts)
