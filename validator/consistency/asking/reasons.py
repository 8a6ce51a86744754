"""What bars a goal that is proved impossible, by clause and in words."""

from __future__ import annotations

from collections.abc import Iterator

from validator.consistency.asking.barring import Bar
from validator.consistency.asking.goals import STEP, FactGoal
from validator.consistency.asking.stage import Stage
from validator.core.results import Citation
from validator.logic.syntax import words_in
from validator.referee.referee import Referee
from validator.search.outline import changed_words
from validator.state.wording import Wording, sentence, series
from validator.turns.table import step_from


def reasons_for(proof: Bar, stage: Stage, referee: Referee) -> Iterator[Citation]:
    start, goals, wording = stage.start, stage.goals, Wording(stage.start)
    stated = [wording.statement(c.fact, c.term.args, start.get(c.fact, c.term.args)) for c in proof.because if c.fact]
    as_things_stand = f": {series(stated)}" if stated and not stage.any_board else ""
    for clause in (each for each in goals.clauses if each in proof.never or not proof.never):
        others = series(each for each in goals.clauses if each != clause) or "the other goals"
        why = f"it can no longer apply{as_things_stand}" if proof.never else f"no run has both it and {others}"
        rule = start.rulebook.clauses.get(clause)
        message = f"{sentence(why)} {rule.summary if rule else ''}".strip()
        yield Citation(clause=clause, message=message, reason="never_again" if proof.never else "excluded")
    if goals.step and STEP in proof.never:
        faults = [each for each in referee.fork().play(goals.step).violations if each.reason != "still_owed"]
        yield from faults
        clause = next(iter([*(each.clause for each in faults), *goals.step.action.clauses]), "kernel.right")
        yield Citation(clause=clause, message=sentence(f"no run makes it legal{as_things_stand}"), reason="never_legal")
    elif goals.step and not proof.never:
        for clause in goals.step.action.clauses:
            yield Citation(clause=clause, message="No run has both the step and the other goals.", reason="excluded")
    for goal in goals.facts if not proof.never else ():
        rest = ", together with the other goals" * bool(goals.clauses or goals.step or len(goals.facts) > 1)
        why = f"no run ends with this{rest}: {wording.statement(goal.fact, goal.key, goal.value)}"
        yield from (Citation(clause=each, message=sentence(why), reason="never_so") for each in _setting(goal, stage))
    for event in stage.scene.subjects if proof.never or not goals.clauses else ():
        trial = referee.fork()
        roll = trial.play(step_from(trial, {"event": event, "outcome": "exhausted"}))
        yield from roll.grounds if roll.outcome == "exhausted" else ()


def _setting(goal: FactGoal, stage: Stage) -> list[str]:
    """The clauses that change the fact. If none does, only a `set` could."""
    name = goal.fact.name
    blocks = ((b, words_in(b.text)) for each in stage.modules if name in changed_words(each) for b in each.blocks)
    changing = [c.id for block, words in blocks if name in words and words & {"sets", "adds"} for c in block.clauses]
    return changing[:3] or ["kernel.progress" if goal.fact.path[0] == "events" else "kernel.set"]
