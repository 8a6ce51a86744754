"""Running ruling cases, and counting the clauses that they cover."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from validator.core.errors import InputError
from validator.core.outlooks import Option
from validator.core.results import Citation, StepResult
from validator.core.spelling import suggestion
from validator.questions.cases.loading import LoadedCase
from validator.questions.cases.models import (
    CaseResult,
    CasesResult,
    Coverage,
    EndExpectation,
    Expected,
    OddsExpectation,
    OptionsExpectation,
    StepExpectation,
)
from validator.questions.odds import ROUNDS, list_odds
from validator.questions.options import list_options
from validator.questions.stakes import list_stakes
from validator.referee.referee import Referee
from validator.rulebook.packs.layering import laid_over
from validator.rulebook.rulebook import Rulebook, load_rulebook
from validator.rulebook.rulebook import games as known_games
from validator.state.lookup import value_at
from validator.state.values import BadValueError
from validator.state.wording import Wording
from validator.turns.playing import open_turn, read_step
from validator.turns.table import replay


def game_of_case(case: LoadedCase) -> str:
    return str(case.state.get("game")).lower()


def run_cases(
    rulebook: Rulebook | None,
    cases: Sequence[LoadedCase],
    progress: Callable[[int, int], None] | None = None,
    files: Collection[str] = (),
) -> CasesResult:
    """Without a rulebook, each case runs under its game's own. Any `files` of packs narrow the coverage."""
    results = []
    for case in cases:
        results.append(run_case(case, rulebook))
        if progress:
            progress(len(results), len(cases))
    named = {game_of_case(case) for case in cases}
    rulebooks = [rulebook] if rulebook else [load_rulebook(each) for each in known_games() if each in named]
    return summary(results, rulebooks, files)


def summary(results: Sequence[CaseResult], rulebooks: Iterable[Rulebook], files: Collection[str] = ()) -> CasesResult:
    passed = [result for result in results if not result.failures]
    fired = {clause for result in passed for clause in result.fires}
    missed = {clause for result in passed for clause in result.misses}
    refusing = {clause for result in passed for clause in result.refuses}
    coverage = []
    for rulebook in rulebooks:
        fired |= refusing & _only_refusing(rulebook)
        ids = [c.id for c in rulebook.clauses.values() if c.status == "enforced" and not rulebook.is_general(c)]
        ids = [each for each in ids if each in rulebook.pack_clauses or not rulebook.pack_clauses]
        ids = [each for each in ids if not files or rulebook.pack_files.get(rulebook.clauses[each].module) in files]
        coverage.append(
            Coverage(
                game=rulebook.game,
                enforced=len(ids),
                fired=len(fired.intersection(ids)),
                missed=len(missed.intersection(ids)),
                never_fired=tuple(each for each in ids if each not in fired),
                never_missed=tuple(each for each in ids if each not in missed),
            )
        )
    failed = len(results) - len(passed)
    return CasesResult(passed=len(passed), failed=failed, cases=tuple(results), coverage=tuple(coverage))


def _only_refusing(rulebook: Rulebook) -> set[str]:
    """The clauses that have no other way to fire than to make a step illegal."""
    named: dict[bool, set[str]] = {True: set(), False: set()}
    for statement in (each for module in rulebook.modules.values() for each in module.statements):
        named[set(statement.gives) <= {"invalid", "unmet"}] |= statement.strings
    return named[True] - named[False]


def run_case(case: LoadedCase, rulebook: Rulebook | None = None) -> CaseResult:
    try:
        if case.pack:
            rulebook = laid_over(rulebook or load_rulebook(game_of_case(case)), case.pack)
        if case.loads:
            rulebook = _loading(case.loads, rulebook or load_rulebook(game_of_case(case)))
        failures = failures_of(case, replay(case.state, {"steps": case.steps}, rulebook=rulebook))
    except InputError as error:
        wanted = case.end.refused is not None and case.end.refused.lower() in str(error).lower()
        failures = [] if wanted else [f"bad input: {problem}" for problem in error.problems]
    return CaseResult(
        file=case.file,
        line=case.line,
        name=case.name,
        failures=tuple(failures),
        fires=(*(c for each in case.expectations for c in each.fires), *case.end.in_force, *(case.end.pending or ())),
        misses=case.misses,
        refuses=tuple(c for each in case.expectations if each.verdict == "illegal" for c in each.clause),
    )


def _loading(names: Sequence[str], rulebook: Rulebook) -> Rulebook:
    """The rules with these modules loaded on every occasion, as `export` and the audit read them."""
    modules = dict(rulebook.modules)
    for name in names:
        if name not in modules:
            raise InputError(f"loads: there is no module {name!r}.{suggestion(name, modules)}")
        modules[name] = replace(modules[name], declared={**modules[name].declared, "load": ["always"]})
    return Rulebook(rulebook.game, list(modules.values()))


def failures_of(case: LoadedCase, referee: Referee) -> list[str]:
    if len(referee.steps) != len(case.steps):
        return [f"its {len(case.steps)} entries make {len(referee.steps)} steps: give each entry exactly one order"]
    known = referee.position.rulebook.clauses
    failures = [f"there is no clause {clause}" for clause in case.misses if clause not in known]
    for number, (step, expected) in enumerate(zip(referee.steps, case.expectations, strict=True), 1):
        failures += [f"step {number} ({step.text}): {each}" for each in _step_failures(step, expected)]
    return [*failures, *_end_failures(referee, case.end)]


def _step_failures(step: StepResult, expected: StepExpectation) -> Iterator[str]:
    lines = (*step.grounds, *step.violations, *step.risks, *step.effects, *step.referrals)
    told = " | ".join(f"{each.clause}: {each.message}" for each in lines)
    if step.verdict != expected.verdict:
        missing = [each.fact for each in step.missing]
        yield f"it is {step.verdict}, not {expected.verdict}. {told}" + (f" Missing: {missing}" if missing else "")
        return
    for name in ("outcome", "total"):
        if name in expected.model_fields_set and getattr(step, name) != getattr(expected, name):
            yield f"the {name} is {getattr(step, name)}, not {getattr(expected, name)}"
    yield from _lacking("the deciding clauses", expected.clause, step.clauses)
    yield from _lacking("the clauses that fire", expected.fires, step.applied)
    touched = {*step.applied, *(each.clause for each in (*step.effects, *step.referrals))}
    yield from (f"{clause} should not fire. {told}" for clause in expected.misses if clause in touched)
    yield from _differing("the missing facts", expected.missing, [each.fact for each in step.missing])
    yield from _differing("the referrals", expected.refers, [each.clause for each in step.referrals])
    yield from _differing("the clauses that end", expected.ended, [each.clause for each in step.lapsed])
    given = [(each.reason, each.arguments) for each in lines]
    yield from (f"no reason is {each}. There are {given}" for each in expected.reasons if not _gives(lines, each))
    yield from (f"no reason should be {each}. {told}" for each in expected.not_reasons if _gives(lines, each))
    yield from (f"nothing says {text!r}. {told}" for text in expected.says if text.lower() not in told.lower())
    yield from (f"it should not say {t!r}. {told}" for t in expected.never_says if t.lower() in told.lower())


def _gives(citations: Sequence[Citation], expected: Expected) -> bool:
    found = [reason for each in citations for reason in each.reasons()]
    wanted: dict[str, dict[str, Any]] = {expected: {}} if isinstance(expected, str) else expected
    return all(
        any(name == reason and all(item in arguments.items() for item in some.items()) for reason, arguments in found)
        for name, some in wanted.items()
    )


def _end_failures(referee: Referee, expected: EndExpectation) -> Iterator[str]:
    for path, value in expected.state.items():
        try:
            if (found := value_at(referee.position, path)) != value:
                yield f"{path} is {found}, not {value}"
        except BadValueError as error:
            yield str(error)
    observation, wording = referee.observation, Wording(referee.position)
    for clause, pieces in expected.in_force.items():
        standing = (each for each in observation.in_force if each.clause == clause and each.certain)
        held = [each.reason(wording).cited(Citation, clause) for each in standing]
        for piece in pieces or [""]:
            worded = isinstance(piece, str) and any(piece.lower() in each.message.lower() for each in held)
            if not worded and not _gives(held, piece):
                yield f"{clause} should be in force with {piece!r}; it has {held}"
    for each in observation.in_force:
        if each.clause in expected.not_in_force:
            yield f"{each.clause} should not be in force: {each.reason(wording).text}"
    yield from _differing("the pending duties", expected.pending, [task.clause for task in observation.pending])
    if expected.at_stake is not None:
        stakes = [f"{each.player}: {each.what.clause}" for each in list_stakes(referee.position) if each.certain]
        owed = [f"{player}: {clause}" for player, clauses in expected.at_stake.items() for clause in clauses]
        yield from _differing("the stakes", owed, stakes)
    if wanted := expected.options:
        yield from _options_failures(list_options(referee, wanted.by, wanted.do).options, wanted)
    if expected.refused is not None:
        yield f"it should be refused as bad input, with {expected.refused!r}"
    warned = [each.clause for each in referee.caveats.warnings.values() if each.clause]
    yield from _differing("the warnings", expected.warnings, warned)
    readings, assumed = list(referee.caveats.readings), list(referee.caveats.assumed)
    yield from _lacking("the readings", expected.readings, readings)
    yield from _lacking("the assumed facts", expected.assumed, assumed)
    yield from (f"{each} should not be among the readings" for each in expected.not_readings if each in readings)
    yield from (f"{each} should not be assumed" for each in expected.not_assumed if each in assumed)
    if expected.odds:
        yield from _odds_failures(referee, expected.odds)


def _options_failures(options: Sequence[Option], expected: OptionsExpectation) -> Iterator[str]:
    for verdict, texts in (("legal", expected.legal), ("undecided", expected.undecided)):
        yield from _differing(f"the {verdict} options", texts, [o.text for o in options if o.verdict == verdict])
    if expected.mandatory is not None and any(each.mandatory != expected.mandatory for each in options):
        yield f"the options should {'all' if expected.mandatory else 'not'} be mandatory"
    for text, slots in expected.choices.items():
        offered = {c.slot: c.model_dump(mode="json") for each in options if each.text == text for c in each.choices}
        yield from _differing(f"the open slots of {text!r}", list(slots), list(offered))
        for slot in slots.keys() & offered.keys():
            for name, value in slots[slot].items():
                if (found := offered[slot].get(name)) != value:
                    yield f"{text!r} has the {name} {found} for `{slot}`, not {value}"


def _odds_failures(referee: Referee, expected: OddsExpectation) -> Iterator[str]:
    [raw] = open_turn([expected.step], referee.position, last_dice_left_out=True)
    step = read_step(referee, raw, dice_left_out=True)
    odds = list_odds(referee, step, rounds=len(expected.rounds) if expected.rounds else ROUNDS)
    outcomes = {each.outcome: each.probability for each in odds.outcomes}
    if expected.outcomes is not None and outcomes != {name: str(each) for name, each in expected.outcomes.items()}:
        yield f"the odds are {outcomes}, not {expected.outcomes}"
    rounds = [each.probability for each in odds.series.rounds] if odds.series else []
    if expected.rounds is not None and rounds != [str(each) for each in expected.rounds]:
        yield f"the chances by round are {rounds}, not {expected.rounds}"


def _lacking(what: str, expected: Sequence[str], found: Sequence[str]) -> Iterator[str]:
    if not set(expected) <= set(found):
        yield f"{what} are {list(found)}, without {[each for each in expected if each not in found]}"


def _differing(what: str, expected: Sequence[str] | None, found: Sequence[str]) -> Iterator[str]:
    if expected is not None and set(expected) != set(found):
        yield f"{what} are {sorted(set(found))}, not {sorted(expected)}"
