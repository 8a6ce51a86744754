"""Exact odds of a step whose dice are left out, and of the series of steps that it may begin."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from validator.core.errors import InputError
from validator.core.models import Frozen
from validator.core.results import Answer, Citation, Missing, StepResult, Verdict
from validator.logic.terms import Fn, as_fn, as_str, fn
from validator.questions.dice import Cast, Die, UnknownFacesError, casts, dice_of, repetition
from validator.referee.log import missing_fact, unique_missing
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook
from validator.solver.inquiry import Hinge, named_if_any
from validator.solver.selection import Topic
from validator.state.steps import EVENT, SlotValue, Step, write_step
from validator.state.wording import Wording
from validator.turns.playing import open_turn, play_turn, read_step
from validator.turns.sources import StateInput, TurnInput
from validator.turns.table import open_state

ROUNDS, MAX_ROUNDS = 6, 20
UNDECIDED, ILLEGAL = "undecided", "illegal"
_WATCHED = ("verdict/1", "result/1", "upshot/1")


class Chance(Frozen):
    outcome: str
    """A table's result, an event, or the effects that set these rolls apart."""
    probability: str
    """An exact fraction, such as 1/3."""
    rolls: tuple[dict[str, Any], ...]
    """The falls of the dice that give it."""
    clauses: tuple[str, ...] = ()


class Round(Frozen):
    round: int
    probability: str
    """That the series has reached its goal, in this round or an earlier one."""
    failed: str
    """That it has ended short of its goal."""


class Series(Frozen):
    """The same step, taken again and again. Round 1 is the step itself."""

    goal: str
    supposing: str
    rounds: tuple[Round, ...]


class OddsResult(Answer):
    verdict: Verdict
    step: dict[str, Any]
    outcomes: tuple[Chance, ...] = ()
    """They sum to 1. There are none if the step is illegal, or if nobody knows what the dice can show."""
    series: Series | None = None
    grounds: tuple[Citation, ...] = ()
    """What holds however the dice fall."""
    violations: tuple[Citation, ...] = ()


@dataclass(frozen=True)
class _Fall:
    """What one cast comes to."""

    cast: Cast
    outcome: str
    clauses: tuple[str, ...] = ()
    missing: tuple[Missing, ...] = ()


def odds_of_turn(rulebook: Rulebook, state: StateInput, turn: TurnInput, *, rounds: int = ROUNDS) -> OddsResult:
    """Play all steps but the last, and give the odds of that one."""
    referee = open_state(state, rulebook=rulebook)
    steps = open_turn(turn, referee.position, last_dice_left_out=True)
    if not steps:
        raise InputError("the turn has no step to give the odds of")
    play_turn(referee, steps[:-1])
    return list_odds(referee, read_step(referee, steps[-1], dice_left_out=True), rounds=rounds)


def list_odds(referee: Referee, step: Step, *, rounds: int = ROUNDS) -> OddsResult:
    if isinstance(rounds, bool) or not isinstance(rounds, int) or not 1 <= rounds <= MAX_ROUNDS:
        raise InputError(f"rounds: expected a whole number from 1 to {MAX_ROUNDS}")
    referee.warn_of_faulty_steps()
    step = replace(step, values={name: value for name, value in step.values.items() if name != "outcome"})
    data, wording = write_step(step, referee.position), Wording(referee.position)
    try:
        dice = dice_of(referee, step)
    except UnknownFacesError as error:
        missing = _missing(error.hinges, _own_clause(step, referee), referee)
        return OddsResult(verdict="undecided", step=data, missing=missing, **referee.caveats.fields())
    if not dice and step.verb != EVENT:
        raise InputError(step.problem("the last step leaves out no die, so it has no odds"))

    every = list(casts(referee, step, dice))
    for cast in every:
        _note_caveats(cast, referee)
    faults = wording.citations(atom for cast in every for atom in cast.outlook.surely("fault"))
    if all(_verdicts(cast) == {ILLEGAL} for cast in every):
        faults = faults or wording.citations(atom for cast in every for atom in cast.outlook.maybe("fault"))
        return OddsResult(verdict="illegal", step=data, violations=faults, **referee.caveats.fields())
    for fault in faults:
        referee.caveats.warn(f"On some rolls the step could not stand as it is. {fault.message}", fault.clause)

    falls = _falls(every, dice, referee)
    open_casts = [cast for cast in every if _verdicts(cast) not in ({"legal"}, {ILLEGAL})]
    undecided = bool(open_casts) or any(fall.outcome == UNDECIDED for fall in falls)
    doubts = [each for cast in open_casts for each in _missing(cast.hinges("verdict"), _blamed(cast), referee)]
    common = frozenset.intersection(*(frozenset(cast.outlook.surely("grounds")) for cast in every))
    common -= {atom for atom in common if atom.args[1] == Fn("conditions_met")}
    series = None if undecided else _series(every, dice, rounds, referee)
    return OddsResult(
        verdict="undecided" if undecided else "legal",
        step=data,
        outcomes=_chances(falls, dice, referee),
        series=series,
        grounds=wording.citations(atom for atom in every[0].outlook.surely("grounds") if atom in common),
        violations=wording.citations(atom for cast in every for atom in cast.outlook.maybe("clash")),
        missing=unique_missing([*doubts, *(each for fall in falls for each in fall.missing)]),
        **referee.caveats.fields(),
    )


def _verdicts(cast: Cast) -> set[str]:
    return {as_fn(atom.args[0]).name for atom in cast.outlook.maybe("verdict")}


def _missing(hinges: Iterable[Hinge], clause: str, referee: Referee) -> tuple[Missing, ...]:
    return unique_missing(missing_fact(hinge, clause, referee.position) for hinge in named_if_any(hinges))


def _own_clause(step: Step, referee: Referee) -> str:
    event = referee.position.rulebook.events.get(str(step.values.get("event")))
    return (event.clause or event.id) if event else step.action.clauses[0]


def _blamed(cast: Cast) -> str:
    """A clause that reads the facts which leave a cast in doubt."""
    atoms = [atom for name in ("fault", "clash", "grounds") for atom in cast.outlook.maybe(name)]
    doubtful = [atom for atom in atoms if atom not in cast.outlook.certain]
    return as_str(doubtful[0].args[0]) if doubtful else cast.step.action.clauses[0]


def _note_caveats(cast: Cast, referee: Referee) -> None:
    inquiry, caveats, position = cast.inquiry, referee.caveats, referee.position
    caveats.rests_on(inquiry.doubts(inquiry.departures(cast.outlook, _WATCHED), cast.given), position)
    caveats.cites((as_str(atom.args[0]) for atom in cast.outlook.surely("applies")), position)
    for caution in Wording(position).citations(cast.outlook.surely("warns")):
        caveats.warn(caution.message, caution.clause)


def _falls(every: Sequence[Cast], dice: Sequence[Die], referee: Referee) -> list[_Fall]:
    if any(cast.outlook.maybe(name) for cast in every for name in ("upshot", "result")):
        which_event = any(die.slot.type.kind == "event" for die in dice)
        return [_named(cast, referee, which_event=which_event) for cast in every]
    # The rules name no outcomes, so rolls are told apart by what they do.
    played = [Referee(referee.position).play(cast.step) for cast in every]
    common = frozenset.intersection(*(frozenset(each.effects) for each in played if each.verdict != ILLEGAL))
    return [_by_effects(cast, result, common) for cast, result in zip(every, played, strict=True)]


def _named(cast: Cast, referee: Referee, *, which_event: bool) -> _Fall:
    name = "upshot" if cast.outlook.maybe("upshot") and not which_event else "result"
    atoms = cast.outlook.maybe(name)
    if len(atoms) != 1 or not cast.sure(name) or cast.outlook.surely("clash"):
        if _verdicts(cast) == {ILLEGAL} and not atoms:
            return _Fall(cast, ILLEGAL)
        return _Fall(cast, UNDECIDED, missing=_missing(cast.hinges(name), _blamed(cast), referee))
    wording, what = Wording(referee.position), as_fn(atoms[0].args[0])
    outcome = wording.say(what) if name == "upshot" else what.name
    if which_event and outcome == "occurs":
        outcome = referee.position.rulebook.events[str(cast.step.values["event"])].title
    deciding = [as_str(atom.args[0]) for atom in cast.outlook.surely("decides") if atom.args[1] == what]
    return _Fall(cast, outcome, tuple(deciding) or (_own_clause(cast.step, referee),))


def _by_effects(cast: Cast, result: StepResult, common: frozenset[Citation]) -> _Fall:
    if result.verdict == ILLEGAL:
        return _Fall(cast, ILLEGAL, result.clauses)
    own = [effect for effect in result.effects if effect not in common]
    if result.verdict == UNDECIDED or not all(effect.certain for effect in own):
        paths = {(path, each.clause) for each in result.referrals for path in each.missing}
        asked = [Missing(fact=path, clause=clause, message=f"State `{path}`.") for path, clause in sorted(paths)]
        return _Fall(cast, UNDECIDED, result.clauses, (*result.missing, *asked))
    return _Fall(cast, " ".join(effect.message for effect in own) or "no_further_effect", result.clauses)


def _chances(falls: Sequence[_Fall], dice: Sequence[Die], referee: Referee) -> tuple[Chance, ...]:
    groups: dict[str, list[_Fall]] = defaultdict(list)
    for fall in falls:
        groups[fall.outcome].append(fall)

    def rolls(fall: _Fall) -> dict[str, Any]:
        written = write_step(fall.cast.step, referee.position)
        return {die.slot.name: written[die.slot.name] for die in dice}

    return tuple(
        Chance(
            outcome=outcome,
            probability=str(Fraction(len(group), len(falls))),
            rolls=tuple(map(rolls, group)),
            clauses=tuple(dict.fromkeys(clause for fall in group for clause in fall.clauses)),
        )
        for outcome, group in groups.items()
    )


def _series(first: Sequence[Cast], dice: Sequence[Die], rounds: int, referee: Referee) -> Series | None:
    """Follow the steps that the rules say repeat this one, solving each distinct step once."""
    declared = first[0].outlook.surely("series")
    if not declared:
        return None
    plain = Referee(referee.position)
    plain.topic = Topic(whole=referee.topic.whole)
    solved: dict[str, Sequence[Cast]] = {"": first}
    steps: dict[str, Mapping[str, SlotValue]] = {}
    running, success, failure = {"": Fraction(1)}, Fraction(0), Fraction(0)
    table: list[Round] = []
    while running and len(table) < rounds:
        following: dict[str, Fraction] = defaultdict(Fraction)
        for key, chance in running.items():
            if key not in solved:
                solved[key] = list(casts(plain, replace(first[0].step, values=steps[key]), dice))
            for cast in solved[key]:
                share = chance / len(solved[key])
                if _verdicts(cast) != {"legal"} or not cast.sure("repeats_with") or not cast.sure("series_ends"):
                    referee.caveats.warn(f"The rules do not settle round {len(table) + 1}, so the table stops short.")
                    return _told(declared[0], table, referee)
                if fn("series_ends", Fn("success")) in cast.outlook.certain:
                    success += share
                elif (values := repetition(cast)) is None:
                    failure += share
                else:
                    steps[repr(values)] = values
                    following[repr(values)] += share
        running = following
        table.append(Round(round=len(table) + 1, probability=str(success), failed=str(failure)))
    return _told(declared[0], table, referee)


def _told(declared: Fn, table: Sequence[Round], referee: Referee) -> Series:
    goal, supposing = map(Wording(referee.position).say, declared.args)
    return Series(goal=goal, supposing=supposing, rounds=tuple(table))
