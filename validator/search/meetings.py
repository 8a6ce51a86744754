"""Which scenes can get in each other's way, from what their rules bring about and what they read.

All the game's rules are run on patterns, once for each kind of step. Two scenes meet where a clause of one speaks
because of something that comes from the other, however many shared rules lie between, and where both settle the same
thing in one step.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, cached_property, lru_cache
from itertools import combinations, product
from typing import NamedTuple, cast

from validator.logic import patterns
from validator.logic.patterns import Deduction, Marks, Pattern, Row, Rows, Sketch, may_equal, signature
from validator.logic.syntax import Signature, statements
from validator.logic.terms import as_fn, asp
from validator.rulebook.rulebook import Rulebook
from validator.rulebook.vocabulary import SPEECH, SUPPLIED
from validator.search.outline import changed_words, open_verbs
from validator.search.scenes import Scene, events_of, is_judging, modules_of, single_scenes
from validator.search.world import has_many_kinds, is_recorded

# As much of the kernel as tells one step from another.
_KERNEL = """
taken(Action) :- step(Action).
granted(Clause) :- step(Action), grants(Clause, Action).
under(Clause) :- granted(Clause).
under(Clause) :- permits(Clause).
rolled(Event) :- step(event(Event)).
begins(Event) :- rolled(Event).
entering(Phase) :- step(entering(Phase)).
leaving(Phase) :- step(leaving(Phase)).
during(_) :- do(_).
claimed(_) :- do(_).
mentions(_) :- do(_).
filled(_) :- do(_).
imposed(_) :- do(_).
permitted :- do(_).
stands :- do(_).
ending(Event) :- ends(_, Event).
answer(Question, Value) :- answers(_, Question, Value).
final_outcome(Outcome) :- decides(_, Outcome, _).
result(Outcome) :- final_outcome(Outcome).
"""
_INPUTS = {"step", "do", "given"}
_VOICES = {key for key, kinds in SPEECH.items() if kinds[0] == "clause"} - {("overrides", 2)}
_ONLY_WORDS = {"tells", "refers", "warns", "grounds", "in_force", "dormant", "leftover", "presets"}
_CONSEQUENCES = {"sets", "adds", "then", "ends", "starts", "arms"}
_REFUSALS = {"bans", "forbids", "invalid", "unmet"}
ANY_FACT = "*"
_Scenes = frozenset[Scene]


class Meeting(NamedTuple):
    """A `clause` of the hearer speaks because of the source, or settles what the source may settle otherwise."""

    hearer: Scene
    source: Scene
    clause: str | None = None  # None: the hearer's rules name the source or read its standing, or it ends the hearer
    hinders: str | None = None  # the source's right, if the clause may stand in its way
    faint: bool = False  # the hearer only tells of it, or acts as on a step that anyone may take, or by shared rules
    rivals_on: str | None = None  # the fact or the question that both settle, or ANY_FACT


class _Occasion(NamedTuple):
    """A kind of step, and the scenes that bring it about."""

    term: Pattern
    marks: _Scenes
    rights: frozenset[str] = frozenset()
    pools: frozenset[Row] = frozenset()  # a slot, and a value that it may have


def meetings(rulebook: Rulebook, focus: Collection[Scene] | None = None) -> frozenset[Meeting]:
    """Among the `single_scenes`. With a `focus`, only those of these scenes, and none is faint."""
    found = (each for each in _Tracer(rulebook, focus).meetings() if each.hearer != each.source)
    if focus is None:
        return frozenset(found)
    return frozenset(each._replace(faint=False) for each in found if each.hearer in focus or each.source in focus)


@lru_cache(maxsize=4096)
def _sketches(text: str, blurred: frozenset[str]) -> list[Sketch]:
    return [patterns.sketch(each, blurred) for each in statements(text) if each.gives and not each.directive]


class _Tracer:
    def __init__(self, rulebook: Rulebook, focus: Collection[Scene] | None) -> None:
        self._rulebook, self._focus = rulebook, focus
        self._modules = [module for module in rulebook.modules.values() if not is_judging(module)]
        scenes = single_scenes(rulebook)
        loaded = [{module.name for module in modules_of(rulebook, scene)} for scene in scenes if scene.events]
        # A file that every event loads is a shared rule, and no party.
        everywhere = set.intersection(*loaded) if loaded else set()
        self._scenes = {name: s for s in scenes for name in (*s.subjects, *s.modules) if name not in everywhere}
        self._owners, self._named = cache(self._owners_of), cache(self._named_in)
        self._rules: list[tuple[Sketch, _Scenes]] = [(each, frozenset()) for each in _sketches(_KERNEL, frozenset())]
        self._rules += self._owned_rules()
        kernel = (module.predicates for module in rulebook.modules.values() if is_judging(module))
        derived = {str(head[0]) for rule, _ in self._rules for head in rule.heads} | {name for name, _ in SPEECH}
        free = {*rulebook.types, *(name for name, _ in SUPPLIED)}.union(*kernel) - _INPUTS - derived
        rules = (rule._replace(marks=owners) if len(owners) == 1 else rule for rule, owners in self._rules)
        self._deduction = Deduction(rules, free | rulebook.facts.keys(), self._named)

    def _owned_rules(self) -> Iterator[tuple[Sketch, _Scenes]]:
        types = self._rulebook.types.values()
        kinds = frozenset(as_fn(word).name for each in types if has_many_kinds(each) for word in each.words)
        for module in self._modules:
            files = frozenset(self._scenes[name] for name in module.events or [module.name] if name in self._scenes)
            for block in module.blocks:
                owners = frozenset[Scene]().union(*(self._owners(asp(clause.id)) for clause in block.clauses))
                owners = owners or (files if len(files) == 1 else frozenset())
                yield from ((each, owners) for each in _sketches(block.text, kinds))

    def _owners_of(self, constant: str) -> _Scenes:
        """The scenes of an event or a clause, given in quotes, or those that alone can change a fact."""
        rulebook, name = self._rulebook, constant.strip('"')
        names: Collection[str | None] = [name]
        if name == constant:
            fact = rulebook.facts.get(name)
            names = [fact.event] if fact else []
            if fact and fact.fixed and not is_recorded(fact):
                changing = (module for module in self._modules if name in changed_words(module))
                names = [each for module in changing for each in module.events or [module.name]]
        elif clause := rulebook.clauses.get(name):
            names = [] if rulebook.is_general(clause) else events_of(rulebook, name) or [clause.module]
        return frozenset(self._scenes[each] for each in names if each in self._scenes)

    def _named_in(self, row: Row) -> _Scenes:
        return frozenset[Scene]().union(*map(self._owners, patterns.constants(row)))

    def meetings(self) -> Iterator[Meeting]:
        always = self._deduction.always
        yield from (Meeting(*pair) for rule, owners in self._rules for pair in self._reliances(rule, owners))
        yield from self._heard(always, self._deduction.always_fired, _Occasion(None, frozenset()), set())
        occasions = dict.fromkeys([*self._open_steps(), *self._rights(always)])
        waiting, familiar = list(occasions), set[str]()
        for occasion in filter(self._is_in_focus, waiting):
            found, fired = self._deduction.given(self._inputs(occasion))
            yield from self._heard(found, fired, occasion, familiar)
            yield from self._rivals(found, frozenset[Scene]().union(*(self._rules[at][1] for at in fired)))
            for _, clause, _, action in (row for rows in (always, found) for row in rows.get(("then", 3), {})):
                if (sequel := _Occasion(action, self._owners(str(clause)))) not in occasions:
                    occasions[sequel] = None
                    waiting.append(sequel)

    @cached_property
    def _makers(self) -> dict[Signature, list[_Scenes]]:
        makers = defaultdict(list)
        for rule, owners in self._rules:
            for head in rule.heads:
                makers[signature(head)].append(owners)
        return makers

    def _reliances(self, rule: Sketch, owners: _Scenes) -> Iterator[tuple[Scene, Scene]]:
        for row in rule.reads if owners else ():
            makers = self._makers.get(signature(row), [frozenset()])
            private = frozenset[Scene]().union(*makers) if all(makers) and signature(row) not in SPEECH else frozenset()
            sources = self._named(row).union(private if private.isdisjoint(owners) else ())
            yield from product(owners, sources - owners)
        for head in (head for head in rule.heads if signature(head) in SPEECH and head[0] != "overrides"):
            written = self._named(head[2:3]) if head[0] in {*_CONSEQUENCES, "bars", "grants"} else frozenset()
            yield from product(written - owners, owners)

    def _open_steps(self) -> Iterator[_Occasion]:
        ticks = ((edge, phase) for phase in self._rulebook.phases for edge in ("entering", "leaving"))
        yield from (_Occasion(term, frozenset()) for term in ("end_turn", *ticks, *self._open_terms))
        yield from (_Occasion(("event", name), self._owners(name)) for name in map(asp, self._rulebook.events))

    @cached_property
    def _open_terms(self) -> list[Pattern]:
        actions = self._rulebook.actions
        verbs = frozenset[str]().union(*(open_verbs(module, frozenset(actions)) for module in self._modules))
        terms: list[Pattern] = []
        for action in (actions[verb] for verb in sorted(verbs - {"event"})):
            # Only a right ties a step to an event.
            slots = (action.slots[name] for name in action.term)
            term = ["none" if slot.optional and slot.type.kind == "event" else None for slot in slots]
            terms.append((action.verb, *term) if term else action.verb)
        return terms

    def _rights(self, always: Rows) -> Iterator[_Occasion]:
        grantors: dict[tuple[Pattern, frozenset[Row]], set[str]] = defaultdict(set)
        for _, clause, action in always.get(("grants", 2), {}):
            pools = (row[3:] for row in always.get(("pool", 4), {}) if may_equal(row[:3], ("pool", clause, action)))
            grantors[action, frozenset(pools)].add(str(clause))
        for (action, pooled), clauses in grantors.items():
            yield _Occasion(action, frozenset[Scene]().union(*map(self._owners, clauses)), frozenset(clauses), pooled)

    def _inputs(self, occasion: _Occasion) -> dict[Row, Marks]:
        verb = occasion.term[0] if isinstance(occasion.term, tuple) else occasion.term
        action = self._rulebook.actions.get(str(verb))
        rows: list[Row] = [("step", occasion.term), ("do", verb), *(("given", *each) for each in occasion.pools)]
        unnamed: list[Pattern] = [] if verb else [None]
        for slot in action.slots if action else unnamed:
            rows.append(("given", slot, None, None))
            rows += [] if any(slot == pooled for pooled, _ in occasion.pools) else [("given", slot, None)]
        return dict.fromkeys(rows, occasion.marks)

    def _is_in_focus(self, occasion: _Occasion) -> bool:
        if self._focus is None or self._awaited is None or not occasion.marks.isdisjoint(self._focus):
            return True
        return any(may_equal(occasion.term, term) for term in self._awaited)

    @cached_property
    def _awaited(self) -> list[Pattern] | None:
        """The steps that the rules in focus name. None if they listen to what shared rules make of any step."""
        own = [rule for rule, owners in self._rules if not owners.isdisjoint(self._focus or ())]
        others = [rule for rule, owners in self._rules[_KERNEL.count(":-") :] if owners.isdisjoint(self._focus or ())]
        kernel = {str(rule.heads[0][0]) for rule in _sketches(_KERNEL, frozenset())} | _INPUTS
        stirred = set(kernel)
        while (
            fresh := {
                str(head[0]) for rule in others if any(row[0] in stirred for row in rule.reads) for head in rule.heads
            }
            - stirred
        ):
            stirred |= fresh
        terms: list[Pattern] = []
        for name, *rest in (row for rule in own for row in rule.reads):
            foreign = name in ("under", "granted") and self._named(tuple(rest)).isdisjoint(self._focus or ())
            if name in ("step", "taken", "rolled", "begins", "entering", "leaving"):
                wrapper = {"rolled": "event", "begins": "event", "entering": name, "leaving": name}.get(str(name))
                terms.append((wrapper, *rest) if wrapper else rest[0])
            elif name in ("do", "during", "ending", "final_outcome", "result") or name in stirred - kernel or foreign:
                return None
        verbs = {term[0] if isinstance(term, tuple) else term for term in terms}
        sequels = {next(patterns.constants(h[3]), None) for rule in others for h in rule.heads if h[0] == "then"}
        return terms if verbs.isdisjoint(sequels) else None

    def _heard(
        self, found: Rows, fired: dict[int, Marks], occasion: _Occasion, familiar: set[str]
    ) -> Iterator[Meeting]:
        """`familiar` gathers the clauses that draw consequences from steps that no scene brings about."""
        direct = {pair for at, marks in fired.items() for pair in product(self._rules[at][1], marks)}
        # A right to a step that is open to all brings about nothing new, but it can meet a ban.
        is_open = occasion.rights and any(may_equal(occasion.term, each) for each in self._open_terms)
        for (voice, quoted, *_), marks in (each for key in _VOICES for each in found.get(key, {}).items()):
            clause = str(quoted).strip('"')
            familiar.update([clause] if voice in _CONSEQUENCES and not occasion.marks else [])
            faint = voice in _ONLY_WORDS or (voice in _CONSEQUENCES and clause in familiar)
            for hearer, source in product(self._owners(str(quoted)), cast(_Scenes, marks)):
                rights = [x.strip('"') for x in occasion.rights if voice in _REFUSALS and source in self._owners(x)]
                unnamed: list[str | None] = [] if is_open else [None]
                for right in rights or unnamed:
                    yield Meeting(hearer, source, clause, right, faint or (hearer, source) not in direct)

    def _rivals(self, found: Rows, acting: _Scenes) -> Iterator[Meeting]:
        """Two clauses that answer one question or change one fact, unless they surely agree."""
        for kinds in ([("answers", 3)], [("sets", 3), ("adds", 3), ("adds", 4)]):
            rows = [
                (row, owners) for key in kinds for row in found.get(key, {}) if (owners := self._owners(str(row[1])))
            ]
            for (one, ours), (other, theirs) in combinations(rows, 2):
                if ours != theirs and may_equal(one[2], other[2]) and self._may_clash(one, other):
                    faint = acting.isdisjoint(ours) or acting.isdisjoint(theirs)
                    clause, topic = str(one[1]).strip('"'), next(patterns.constants((one[2], other[2])), ANY_FACT)
                    yield from (Meeting(*pair, clause, None, faint, topic) for pair in product(ours, theirs))

    def _may_clash(self, one: Row, other: Row) -> bool:
        if "adds" not in (one[0], other[0]):
            return one[3] != other[3] or not patterns.is_exact(one[3])
        fact = self._rulebook.facts.get(next(patterns.constants(one[2]), ""))
        return fact is None or fact.type.low >= 0 or not fact.type.sampled  # together they might leave its range
