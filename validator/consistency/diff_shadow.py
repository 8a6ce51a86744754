"""Two rule sets in one program. One leads the run; the other judges each of its steps again, as a shadow."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from validator.consistency.diff_changes import RuleSet, essence, rereads
from validator.logic.syntax import Signature, Statement, statements
from validator.logic.terms import as_fn, asp
from validator.rulebook.modules import Block, Module
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.search.numbers import Numbers
from validator.search.outline import changed_words
from validator.search.scenes import Scene, modules_of, scene_of, verbs_of
from validator.search.search import Search
from validator.solver.program import action_facts, game_facts, pattern

_PREFIX = "shadow_"
STANDING = "standing"

# What each side says of a step or a position. Reasons for a refusal are left out: they are only its wording.
_SUMMARY = """
diff_answer(verdict(Verdict)) :- verdict(Verdict).
diff_answer(result(Outcome)) :- result(Outcome).
diff_answer(total(Total)) :- total(Total).
diff_role(Clause, refuses) :- fault(Clause, _).
diff_role(Clause, allows) :- under(Clause), stands.
diff_role(Clause, clashes) :- clash(Clause, _).
diff_role(Clause, decides(Outcome)) :- decides(Clause, Outcome, _).
diff_role(Clause, reckons(Why)) :- grounds(Clause, Why), total(_).
diff_effect(Clause, sets(Fact, Value)) :- decrees(Clause, Fact, Value).
diff_effect(Clause, adds(Fact, Amount)) :- gains(Clause, Fact, Amount, _).
diff_effect(Clause, tells(What)) :- tells(Clause, What).
diff_effect(Clause, refers(What)) :- refers(Clause, What).
diff_effect(Clause, warns(What)) :- warns(Clause, What).
diff_effect(Clause, then(Action)) :- then(Clause, _, Action).
diff_stands :- stands.
diff_standing(Clause, holds(What, Until)) :- in_force(Clause, What, Until).
diff_standing(Clause, owes(Who, Task, Phase)) :- owed(Clause, Who, Task, Phase).
"""
_COMPARISON = """
diff_matters :- {one}diff_stands.
diff_other_answer :- diff_matters, {one}diff_answer(Answer), not {other}diff_answer(Answer).
diff_found(Clause, ruling) :- diff_other_answer, {one}diff_role(Clause, Role), not {other}diff_role(Clause, Role).
diff_found(Clause, ruling) :-
    {one}diff_stands, {other}diff_stands, {one}diff_effect(Clause, What), not {other}diff_effect(Clause, What).
diff_found(Clause, standing) :- {one}diff_standing(Clause, What), not {other}diff_standing(Clause, What).
"""
_GOAL = """
audit_goal(differs(Clause, ruling)) :- diff_found(Clause, ruling), diff_sought(Clause), audit_judged.
audit_goal(differs(Clause, standing)) :-
    diff_found(Clause, standing), diff_sought(Clause), audit_judged, audit_at_rest.
"""
_ALWAYS_SHADOWED = {atom.signature for each in statements(_SUMMARY) for atom in each.defines} | {("reading", 2)}


def shadowed_search(
    lead: RuleSet, other: RuleSet, scene: Scene, clauses: Iterable[str], spare_names: int, sample: int = 0
) -> Search:
    """A search of the lead's runs, with a goal `differs(Clause, Kind)` for each way in which the other may disagree."""
    found = (module for side in (lead, other) for module in _modules(side.rulebook, scene.events, set(scene.modules)))
    names = {module.name for module in found}
    ours, theirs = ([m for m in side.rulebook.modules.values() if m.name in names] for side in (lead, other))
    lines = _shadow(lead, other, ours, theirs)
    games_own = {module.program for module in theirs if not is_kernel(module)}
    text = "\n".join(line for source, line in lines if source in games_own)
    kinds = [lead.rulebook.types[name] for name in lead.rulebook.vocabularies]
    types = {kind.name: {"stand_ins": max(spare_names, kind.stand_ins)} for kind in kinds if not kind.closed}
    shadow = Module(f"{lead.rulebook.game}/shadow", (Block((), text),), {"load": [], "types": types})
    # As a module, it brings the names and facts that only the other side reads into the search's world.
    # It is only needed, and not part of the scene, lest the scene grow by all that it mentions.
    game = lead.rulebook.game
    needs = [each.name.removeprefix(f"{game}/") for each in (*ours, shadow) if each.name.startswith(f"{game}/")]
    anchor = Module(f"{game}/shadow_anchor", (), {"load": [], "needs": needs})
    rulebook = Rulebook(game, [*lead.rulebook.modules.values(), shadow, anchor])
    verbs = verbs_of(lead.rulebook, ours)
    actions = [pattern(lead.rulebook.actions[verb]) for verb in sorted(verbs)]
    extra = [
        *(line for source, line in lines if source not in games_own),
        _SUMMARY,
        _COMPARISON.format(one="", other=_PREFIX),
        _COMPARISON.format(one=_PREFIX, other=""),
        _GOAL,
        *(f"diff_sought({asp(clause)})." for clause in clauses),
        *(f"#external step({action}) : {_PREFIX}grants(_,{action}). [free]" for action in actions),
        f"#external given(Slot,Value) : {_PREFIX}pool(_,_,Slot,Value), audit_numeric(_,Slot,_,_). [free]",
        f"#external given(Slot,N) : {_PREFIX}range(_,_,Slot,Low,High), N = (Low;High). [free]",
    ]
    events = scene_of(rulebook, [event for event in scene.events if event in rulebook.events]).events
    modules = (*(name for name in scene.modules if name in rulebook.modules), anchor.name)
    one, two = ({essence(each): each for module in side for each in module.statements} for side in (ours, theirs))
    changed = [each for key, each in (*one.items(), *two.items()) if key not in one or key not in two]
    numbers = Numbers(rulebook, [*dict.fromkeys((*ours, *theirs))], map(rulebook.actions.__getitem__, verbs), changed)
    return Search(
        rulebook,
        Scene(events, modules),
        readings=lead.readings,
        sample=sample,
        extra="\n".join(extra),
        numbers=numbers,
        asked=lambda atom: as_fn(atom.args[0]).name == "differs",
        disputed=frozenset().union(*map(changed_words, ours)),
    )


def _modules(rulebook: Rulebook, events: Iterable[str], names: set[str]) -> tuple[Module, ...]:
    known = [event for event in events if event in rulebook.events]
    return modules_of(rulebook, scene_of(rulebook, known, names & rulebook.modules.keys()))


def _program(side: RuleSet, modules: Sequence[Module], verbs: Iterable[str]) -> Iterator[tuple[str, Statement]]:
    rulebook = side.rulebook
    actions = [rulebook.actions[verb] for verb in sorted(verbs) if verb in rulebook.actions]
    supplied = [
        *game_facts(rulebook, rulebook.events),
        *(line for action in actions for line in action_facts(action) if not line.startswith("do(")),
        *(f"reading({name},{choice})." for name, choice in side.choices.items()),
        'permits("kernel.set") :- step(set).',
        _SUMMARY,
    ]
    for text in (*(module.program for module in modules), "\n".join(supplied)):
        yield from ((text, each) for each in statements(text) if each.defines and not each.directive)


def _shadow(lead: RuleSet, other: RuleSet, ours: Sequence[Module], theirs: Sequence[Module]) -> list[tuple[str, str]]:
    """The other side's rules under new names, each with its source. What must come out the same is shared."""
    verbs = verbs_of(lead.rulebook, ours)
    own = [statement for _, statement in _program(lead, ours, verbs)]
    program = list(_program(other, theirs, verbs))
    both = [*own, *(statement for _, statement in program)]
    common = set(map(essence, own)) & {essence(statement) for _, statement in program}
    changed = [each for each in both if essence(each) not in common or rereads(each, lead, other)]
    readers: dict[Signature, list[Statement]] = defaultdict(list)
    for statement in both:
        for atom in statement.reads:
            readers[atom.signature].append(statement)
    renamed = set(_ALWAYS_SHADOWED)
    while changed:
        for signature in {atom.signature for atom in changed.pop().defines} - renamed:
            renamed.add(signature)
            changed += readers[signature]
    lines = []
    for text, statement in program:
        if statement.defines[0].signature in renamed:
            atoms = (*statement.defines, *statement.reads)
            cuts = sorted({atom.node.start for atom in atoms if atom.signature in renamed})
            ends = zip([statement.start, *cuts], [*cuts, statement.end], strict=True)
            lines.append((text, _PREFIX.join(text[start:end] for start, end in ends)))
    return lines
