"""A scene's one-step program: its rules as they are, step.lp, and the facts that describe its world."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise, product
from pathlib import Path

from validator.logic.terms import ANY, FALSE, NONE, TRUE, Fn, Term, asp
from validator.rulebook.declarations import Action, Fact, Slot
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.search.outline import deriving, open_verbs
from validator.search.scenes import loaders, verbs_of
from validator.search.world import Cell, World
from validator.solver.facts import bridge, pool
from validator.solver.program import action_facts, game_facts, pattern
from validator.solver.selection import IN_PLAY
from validator.state.position import NOMINAL_TURN

LONGEST_SEQUENCE = 6  # of a slot that does not declare its length
_MOST_NUMBERS = 12  # tried in one slot, besides the ends of its range
_FIRST = 1  # the clock's tick, and the seat, at the start of a turn


def clock_cells(rulebook: Rulebook) -> list[Cell]:
    last = len(rulebook.phases) - 1
    return [
        Cell(Fn("audit_clock"), tuple(range(_FIRST, 3 * last + 2)), start=_FIRST),
        Cell(Fn("audit_seat"), tuple(range(_FIRST, last + 1)), start=_FIRST),
    ]


def one_step_program(world: World, readings: Mapping[str, str], switchable: Iterable[str], extra: str = "") -> str:
    rulebook = world.rulebook
    lines = [
        *(module.program for module in world.modules),
        Path(__file__).with_name("step.lp").read_text(encoding="utf-8"),
        extra,
        f"now({NOMINAL_TURN}).",
        *game_facts(rulebook, world.events),
        *(f"{name}({pool(names)})." for name, names in world.names.items() if names),
        *(f"audit_reading({each.id},{readings.get(each.id, each.default)})." for each in world.readings),
        *(f"audit_switchable({name})." for name in switchable),
        *_cells(world),
        *_clock(world),
        *_actions(world),
        *_clauses(world),
    ]
    return "\n".join(lines)


def offers(world: World) -> str:
    """The part of the program that frees the steps which the rules grant or take by themselves."""
    actions = (world.rulebook.actions[verb] for verb in sorted(verbs_of(world.rulebook, world.modules)))
    granted = (f"#external step({pattern(action)}) : grants(_,{pattern(action)}). [free]" for action in actions)
    return "\n".join([Path(__file__).with_name("offers.lp").read_text(encoding="utf-8"), *granted])


def _cells(world: World) -> Iterator[str]:
    described = set()
    for cell in (*world.cells, *clock_cells(world.rulebook)):
        term, name, fact = asp(cell.term), cell.term.name, cell.fact
        if len(cell.values) == 1:
            yield f"value({term},{asp(cell.values[0])})."
            continue
        yield f"audit_cell({term},{name})."
        if name not in described:
            described.add(name)
            yield from _domain(cell)
        if cell.yes_or_no:
            yield f"audit_flag({term})."
        if world.drifts(cell):
            yield f"audit_drifts({term}). audit_open(set)."
        if fact and fact.type.kind == "turn":
            yield f"audit_dated({term})."
        if fact and fact.row:
            row = Fn(fact.row.name, cell.term.args[: len(fact.row.keys)])
            yield f"audit_field({term},{asp(row)})."
            yield "" if fact.default is None else f"audit_column({term},{asp(row)},{asp(fact.default)})."
    for fact in world.facts:
        yield bridge(fact)
        yield from _blankets(fact)
        if fact.event in world.rollable and fact.initial is not None and not fact.row:
            yield f"initial({asp(fact.event)},{asp(Fn(fact.name, (ANY,) * len(fact.keys)))},{asp(fact.initial)})."
    oldest = NOMINAL_TURN - world.numbers.oldest
    yield f"audit_older(none,none; {oldest},{oldest}). audit_older(T,T-1) :- T = {oldest + 1}..{NOMINAL_TURN}."


def _domain(cell: Cell) -> Iterator[str]:
    name = cell.term.name
    yield f"audit_domain({name},{pool(cell.values)})."
    if cell.fact and cell.fact.type.kind in ("flag", "word"):
        yield f"audit_closed({name})."
    if cell.fact and cell.fact.type.kind == "number":
        low, high = cell.fact.type.low, cell.fact.type.high
        numbers = sorted(value for value in cell.values if isinstance(value, int))
        cuts = [low, *((below + above) // 2 + 1 for below, above in pairwise(numbers)), high + 1]
        yield f"audit_limits({name},{low},{high})."
        yield from (f"audit_span({name},{n},{a},{b})." for n, (a, b) in zip(numbers, pairwise(cuts), strict=True))
        gains = sorted({0, *(cut - number for cut in cuts for number in (0, *numbers))})
        yield from (f"audit_cut({name},{gain},{following})." for gain, following in pairwise([*gains, NONE.name]))


def _blankets(fact: Fact) -> Iterator[str]:
    """Rules that spread a change with `any` in its key over the cells that it covers."""
    keys = [f"Key{at}" for at in range(len(fact.keys))]
    cell = f"{fact.name}({','.join(keys)})"
    for wide in product(*((key, ANY.name) for key in keys)):
        if ANY.name in wide:
            yield f"audit_blanket({cell},V) :- audit_writes({fact.name}({','.join(wide)}),V), audit_cell({cell})."


def _clock(world: World) -> Iterator[str]:
    phases = world.rulebook.phases
    last = 3 * (len(phases) - 1) + 1
    yield f"audit_last_tick({last})."
    # The kernel defines the hooks for every phase, and waits for none.
    modules = [module for module in world.modules if not is_kernel(module)]
    for (place, phase), (offset, edge) in product(enumerate(phases), ((0, "entering"), (2, "leaving"))):
        tick = 3 * place + offset
        for module in (each for each in modules if place and tick < last and each.acts_on(edge, phase)):
            yield f"audit_hook({tick},{edge}({phase}))."
            yield from (f"audit_awake({tick}) :- {condition}." for condition in _when_loaded(world, module))


def _when_loaded(world: World, module: Module) -> Iterator[str]:
    """Conditions of which one holds whenever the referee loads the module between two steps."""
    for each in loaders(world.rulebook, module, world.modules):
        occasions = set(each.declared.get("load", IN_PLAY if each.events else ["always"]))
        if "always" in occasions or (not each.events and occasions & world.rulebook.facts.keys()):
            yield "#true"
        statuses = IN_PLAY if occasions & world.rulebook.facts.keys() else IN_PLAY & occasions
        yield from (f"status({asp(event)},{status})" for event in each.events for status in sorted(statuses))


def _actions(world: World) -> Iterator[str]:
    rulebook = world.rulebook
    verbs = verbs_of(rulebook, world.modules)
    unlisted = frozenset().union(*(open_verbs(module, verbs) for module in world.modules)) | {"event"}
    yield f"audit_place(set,Seat,Seat) :- Seat = {_FIRST}..{len(rulebook.phases) - 1}."
    for verb in sorted(verbs):
        action = rulebook.actions[verb]
        yield from (line for line in action_facts(action) if not line.startswith("do("))
        yield from _places(action, rulebook)
        if verb in unlisted:
            domains = (_term_values(world, action, action.slots[name]) for name in action.term)
            yield from (f"audit_open({asp(Fn(verb, arguments))})." for arguments in product(*domains))
        for slot in action.slots.values():
            if slot.name not in action.term:
                yield from _slot(world, verb, slot)


def _places(action: Action, rulebook: Rulebook) -> Iterator[str]:
    """The phase in which the referee takes the action, for each phase that it may be in."""
    own = sorted(map(rulebook.phases.index, action.phases))
    if own:
        yield f"audit_phased({action.verb})."
    for seat in range(_FIRST, len(rulebook.phases)):
        if (place := next((at for at in own if at >= seat), None) if own else seat) is not None:
            yield f"audit_place({action.verb},{seat},{place})."


def _term_values(world: World, action: Action, slot: Slot) -> tuple[Term, ...]:
    values = world.values(slot.type)
    if slot.type.kind == "number":
        values = tuple(dict.fromkeys((*values, *world.numbers.of_slot(action, slot))))
    # A step that anyone may take does not tie itself to an event: only a right does that.
    if slot.optional:
        return (NONE,) if slot.type.kind == "event" else (NONE, *values)
    return values


def _slot(world: World, verb: str, slot: Slot) -> Iterator[str]:
    place = f"{verb},{slot.name}"
    if not slot.optional:
        yield f"audit_required({place})."
    values = () if slot.optional and slot.type.kind == "event" else world.values(slot.type)
    if slot.type.kind == "number" and len(values) > _MOST_NUMBERS and not slot.die:
        values = tuple(dict.fromkeys((*values[:_MOST_NUMBERS], *slot.type.samples, values[-1])))
    if slot.type.kind == "number" and not slot.keys:
        values = tuple(dict.fromkeys((*values, *world.numbers.of_slot(world.rulebook.actions[verb], slot))))
    if slot.type.kind == "flag" and slot.optional and slot.shape == "one":
        values = (TRUE, FALSE)
    if slot.shape == "map":
        values = tuple(value for value in values if value != 0)
    if slot.shape == "one" and slot.type.kind not in ("text", "data"):
        yield f"audit_single({place})."
    if slot.shape == "sequence":
        yield f"audit_sequence({place},{slot.length or 0})."
        place += f",1..{slot.length or LONGEST_SEQUENCE}"
    elif slot.keys:
        if not world.keys(slot.keys):
            return
        place += f",{pool(world.keys(slot.keys))}"
    if values:
        yield f"audit_tried({place},{pool(values)})."
    if slot.type.kind == "number":
        yield f"audit_numeric({place},{slot.type.low},{slot.type.high})."


def _clauses(world: World) -> Iterator[str]:
    yield from (f"audit_own({asp(event)})." for event in world.scene.events)
    for module in world.modules:
        granting = {name for each in deriving(module, "grants", "permits") for name in each.strings}
        for clause in module.clauses:
            name = asp(clause.id)
            yield f"audit_may_owe({name})."
            if clause.id in world.enforced:
                yield f"audit_enforced({name})."
                yield from [] if clause.id in granting else [f"audit_only_refuses({name})."]
            yield from (f"audit_part_of({name},{asp(event)})." for event in module.events)
