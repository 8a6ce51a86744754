"""From each fault back to the facts that force it, and to the steps that made those so."""

from __future__ import annotations

from collections import defaultdict

from validator.core.explanations import Link, Premise
from validator.logic.terms import FALSE, NONE, Fn, Term, as_fn, fn
from validator.questions.why.case import Case
from validator.questions.why.freed import FreedFacts
from validator.referee.ruling import Ruling
from validator.rulebook.declarations import Fact
from validator.state.paths import cell_path, path_of
from validator.state.values import write_value
from validator.state.wording import Wording, sentence

_MOST_DENIALS = 3  # of one list's entries, before the list is named in their place


def chain(case: Case, freed: FreedFacts) -> tuple[Link, ...]:
    ruling = Ruling(*case.question)
    faults = {ruling.wording.citations([atom])[0]: atom for atom in ruling.outlook.surely("fault")}
    clauses = case.position.rulebook.clauses
    # Facts that the state leaves to their defaults are spared first.
    stored = case.question[0].stored
    terms = sorted(map(as_fn, freed.stated), key=lambda term: term.args in stored(term.name))
    unchanged = {-freed.altered[fn("altered", term)]: term for term in terms}
    links = []
    for violation in case.results[-1].violations:
        # Where the fault depends on unknown facts, only the verdict is certain.
        fault = freed.literal(faults.get(violation, fn("verdict", Fn("illegal"))))
        needed = freed.fewest([-fault], list(unchanged))
        rule = clauses[violation.clause].summary if violation.clause in clauses else ""
        premises = _premises(case, freed, [unchanged[literal] for literal in needed])
        links.append(Link(clause=violation.clause, rule=rule, message=violation.message, facts=premises))
    return tuple(links)


def _premises(case: Case, freed: FreedFacts, terms: list[Fn]) -> tuple[Premise, ...]:
    denials: dict[str, list[Fn]] = defaultdict(list)
    terms = [term for term in terms if not _goes_without_saying(freed.fact(term), freed.stated[term])]
    for term in terms:
        if freed.fact(term).shape != "value" and freed.stated[term] == FALSE:
            denials[path_of(freed.fact(term), term.args, freed.position)].append(term)
    lists = {path: members for path, members in denials.items() if len(members) > _MOST_DENIALS}
    premises = [_premise(case, freed, term) for term in terms if not any(term in each for each in lists.values())]
    premises += [Premise(fact=path, value=None, message=f"`{path}` has no other entry that counts.") for path in lists]
    return tuple(sorted(premises, key=lambda premise: (premise.step or 0, premise.fact)))


def _goes_without_saying(fact: Fact, value: Term) -> bool:
    """A bookkeeping marker that is not set."""
    return fact.quiet and value == fact.default and value in (FALSE, NONE)


def _premise(case: Case, freed: FreedFacts, term: Fn) -> Premise:
    fact, key, position, value = freed.fact(term), term.args, freed.position, freed.stated[term]
    path = cell_path(fact, key, position)
    premise = Premise(
        fact=path,
        value=write_value(value, fact.type, position),
        message=sentence(Wording(position).statement(fact, key, value)),
    )
    at = next((at for at in range(case.index, -1, -1) if case.positions[at].get(fact, key) != value), None)
    if at is None or at == case.index:
        return premise
    result = case.results[at]
    told = [effect.clause for effect in result.effects if effect.fact == path]
    # The event record changes quietly, under the event's own id.
    recorded = [key[0]] if fact.keys and fact.keys[0].type.kind == "event" and key[0] in result.applied else []
    clause = next(iter((*told, *recorded, *result.clauses)), None)
    return premise.model_copy(update={"step": at + 1, "clause": clause})
