"""What a short report leaves out, and the one line that counts it. A result's data is never folded."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from validator.core.results import Answer, Assumed, Effect, ReadingUsed, StepResult
from validator.reports.page import Page
from validator.state.wording import counted, series

PLAIN_OUTCOMES = (None, "occurs", "offered")
LONG_TURN = 10  # With more steps, the net changes stand for each step's effects.
_FEW = 3  # so many are told in full, since a line that stood for them would save nothing


def deciding_clauses(steps: Sequence[StepResult]) -> set[str]:
    """Those that refuse a step, leave it undecided, or pick one outcome among several."""
    cited = {each.clause for step in steps for each in (*step.violations, *step.risks, *step.overridden)}
    for step in steps:
        if step.verdict != "legal" or _picks_an_outcome(step):
            cited |= {*step.clauses, *(each.clause for each in step.grounds), *(each.clause for each in step.missing)}
    return cited


class Folding:
    """With `whole`, nothing is folded."""

    def __init__(self, *, whole: bool) -> None:
        self.whole = whole
        self._counts: Counter[str] = Counter()

    def folds(self, kind: str, count: int = 1) -> bool:
        if not self.whole:
            self._counts[kind] += count
        return not self.whole

    def step(self, step: StepResult, *, bare: bool) -> StepResult:
        """The step without the effects that its own line implies, or that `agenda` lists.

        If `bare`, only what the dice decided and what is in doubt stay.
        """
        if self.whole:
            return step
        # An undecided step is never stored.
        effects = [] if step.verdict == "undecided" else [each for each in step.effects if not _is_implied(each, step)]
        if bare and not _picks_an_outcome(step):
            effects = [each for each in effects if not each.certain]
        lasting = [each for each in effects if "until" in each.arguments and each.certain]
        if len(lasting) > _FEW:
            clauses = ", ".join(dict.fromkeys(each.clause for each in lasting))
            told = Effect(clause=clauses, message=f"{len(lasting)} rights, bans and bonuses come into force.")
            effects = [*(each for each in effects if each not in lasting), told]
            self.folds("effect")
        lapsed = step.lapsed if step.step.get("do") == "end_turn" and len(step.lapsed) <= _FEW and not bare else ()
        self.folds("effect", len(step.effects) + len(step.lapsed) - len(effects) - len(lapsed))
        return step.model_copy(update={"effects": effects, "lapsed": lapsed})

    def phases(self, step: StepResult) -> StepResult:
        """The step without what the rules surely did by themselves on the way to it."""
        kept = {
            field: [each for each in getattr(step, field) if not (each.phase and each.certain and self.folds("effect"))]
            for field in ("effects", "lapsed")
        }
        return step.model_copy(update=kept)

    def caveats(self, page: Page, answer: Answer, deciding: Collection[str] = (), *, refused: bool = False) -> None:
        """`deciding` clauses have their readings told. If anything was `refused`, an old fact may be the cause."""
        told = [each for each in answer.assumed if refused or each.because == "left_out" or not self.folds("old fact")]
        self._assumed(page, told)
        self._readings(page, answer.readings, deciding)
        if counts := [counted(count, kind) for kind, count in self._counts.items() if count]:
            page.heading(f"Folded: {series(counts)}. --all shows everything.")

    def _assumed(self, page: Page, assumed: Sequence[Assumed]) -> None:
        if assumed:
            page.heading("Assumed")
        for because, lead in (("left_out", "Left out, so as usual"), ("stated_earlier", "As in an earlier turn")):
            alike = [each for each in assumed if each.because == because]
            if len(alike) > _FEW and self.folds("assumption", len(alike)):
                page.item(f"{lead}: {', '.join(each.fact for each in alike)}")
                continue
            for each in alike:
                page.item(each.message, clause=each.fact)

    def _readings(self, page: Page, readings: Sequence[ReadingUsed], deciding: Collection[str]) -> None:
        named = []
        for each in page.section("Readings of unclear text", readings):
            if each.alternatives or any(clause in deciding for clause in each.clauses) or not self.folds("reading"):
                others = f" (Other choices: {', '.join(each.alternatives)}.)" if each.alternatives else ""
                page.item(f"{each.id}: {each.message}{others}", clause=", ".join(each.clauses))
            else:
                named.append(each.id)
        if named:
            page.item(f"Also followed, with no other choice: {', '.join(named)}")


def _picks_an_outcome(step: StepResult) -> bool:
    return step.outcome not in PLAIN_OUTCOMES or step.total is not None


def _is_implied(effect: Effect, step: StepResult) -> bool:
    starts = effect.reason == "event_starts" and effect.arguments.get("event") == step.step.get("event")
    return effect.certain and (starts or effect.reason == "uses_cb")
