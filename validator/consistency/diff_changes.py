"""Where two rule sets differ in their text, and the clauses that this can touch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from validator.logic.syntax import Statement, walk
from validator.rulebook.packs.speakers import Speakers
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.rulebook.vocabulary import SPEECH


@dataclass(frozen=True, eq=False)
class RuleSet:
    """A rulebook, and the readings that are chosen over its defaults."""

    rulebook: Rulebook
    readings: Mapping[str, str]

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.rulebook.modules.values())

    @cached_property
    def choices(self) -> dict[str, str]:
        tested = (each for each in self.rulebook.readings.values() if each.encoded)
        return {each.id: self.readings.get(each.id, each.default) for each in tested}


def essence(statement: Statement) -> tuple[object, ...]:
    """The same for two rules that differ only in layout."""
    shapes = ((node.text, [[len(each) for each in row] for row in node.rows]) for node in statement.nodes)
    return len(statement.head), *map(str, shapes)


def rereads(statement: Statement, one: RuleSet, other: RuleSet) -> bool:
    """Whether the rule tests a reading on which the two disagree."""
    names = (atom.arguments[0] for atom in statement.reads if atom.signature == ("reading", 2))
    return any(
        node.kind == "variable" or one.choices.get(node.text) != other.choices.get(node.text)
        for name in (names if one.choices != other.choices else ())
        for node in walk(name)
    )


def touched_clauses(one: RuleSet, other: RuleSet) -> dict[str, set[str]]:
    """The clauses whose rules are not the same on both sides, each with the modules that hold or read them.

    An event that speaks in its own name counts as a clause.
    """
    first, second = one.rulebook, other.rulebook
    touched: dict[str, set[str]] = defaultdict(set)
    touched |= {
        name: set() for name in first.events.keys() & second.events.keys() if _times_differ(name, first, second)
    }
    for side, rival in ((one, other), (other, one)):
        speakers, rulebook = Speakers(side.survey.rules), side.rulebook
        for rule in _affected(side, rival):
            voices = {value[1:-1] for _, value in speakers.of(rule) if value}
            named = voices | {node.text[1:-1] for node in walk(rule.statement.head)}
            ids = named & rulebook.clauses.keys()
            ids |= {clause.id for clause in rule.block.clauses if clause.status != "heading"}
            if any(atom.signature in SPEECH for atom in rule.statement.defines):
                ids |= voices & rulebook.events.keys()
            for clause in ids:
                touched[clause].update(each.module.name for each in (rule, *_readers(rule, side.survey)))
    return dict(touched)


def _times_differ(event: str, one: Rulebook, other: Rulebook) -> bool:
    return one.events[event].times != other.events[event].times


def _affected(side: RuleSet, rival: RuleSet) -> set[Rule]:
    """The rules that the rival lacks or reads otherwise, and those that build on their helpers."""
    theirs = {essence(rule.statement) for rule in rival.survey.rules}
    rules = [rule for rule in side.survey.rules if rule.statement.defines and not is_kernel(rule.module)]
    found = {rule for rule in rules if essence(rule.statement) not in theirs or rereads(rule.statement, side, rival)}
    waiting = list(found)
    while waiting:
        rule = waiting.pop()
        for reader in _readers(rule, side.survey):
            # What a general rule does with a clause's words is already told under that clause.
            passes_on = _is_general(reader, side.rulebook) and not _is_general(rule, side.rulebook)
            passes_on |= _reacts(reader, rule, side.rulebook)
            if reader not in found and not is_kernel(reader.module) and not passes_on:
                found.add(reader)
                waiting.append(reader)
    return found


def _reacts(reader: Rule, rule: Rule, rulebook: Rulebook) -> bool:
    """Whether the reader is another event's response to what a clause does, which makes it a later consequence."""
    firsts = (atom.arguments[0][0].text[1:-1] if atom.arguments else "" for atom in rule.statement.defines)
    events = set(reader.module.events), set(rule.module.events)
    return all(events) and events[0].isdisjoint(events[1]) and all(first in rulebook.clauses for first in firsts)


def _readers(rule: Rule, survey: Survey) -> Iterable[Rule]:
    helpers = {atom.signature for atom in rule.statement.defines} - SPEECH.keys()
    return [reader for signature in helpers for reader in survey.readers.get(signature, ())]


def _is_general(rule: Rule, rulebook: Rulebook) -> bool:
    if rule.block.clauses:
        return all(map(rulebook.is_general, rule.block.clauses))
    return not rule.module.events


def redeclarations(one: Rulebook, other: Rulebook) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The actions that both declare, but with other phases or slots, each with its clauses."""
    for verb in sorted(one.actions.keys() & other.actions.keys()):
        ours, theirs = one.actions[verb], other.actions[verb]
        if (ours.phases, ours.slots.keys()) != (theirs.phases, theirs.slots.keys()):
            yield verb, tuple(dict.fromkeys((*ours.clauses, *theirs.clauses)))
