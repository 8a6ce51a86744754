"""Judging a turn, and saving the position after it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from validator.campaigns.header import is_campaign
from validator.commands.play import Check, state_and_packs
from validator.commands.request import LocalFile, as_function
from validator.core.results import CheckResult
from validator.files.atomic import Snapshot
from validator.rulebook.asking import KeptPack, folders_of, kept
from validator.rulebook.rulebook import Rulebook
from validator.state.saving import check_readable, save_state


@dataclass(frozen=True)
class Apply(Check):
    """Check a turn and, only if all of it is legal, write the new state to `output`. It is whole, even with `by`."""

    output: LocalFile = None

    def run(self) -> CheckResult:
        return self.run_and_back_up()[0]

    def answer(self, rulebook: Rulebook) -> CheckResult:
        referee = self._played(rulebook)
        result = self._seen(referee)
        if self.by:
            result = result.model_copy(update={"state": referee.result().state})
        if result.verdict == "legal":
            check_readable(result.state.model_dump(mode="json"), rulebook)
        return result

    def run_and_back_up(self) -> tuple[CheckResult, Path | None]:
        """The result, and the backup of the file that was replaced."""
        seen = None if self.output is None else Snapshot(self.output)
        result = super().run()
        if result.verdict != "legal" or self.output is None:
            return result, None
        output = Path(self.output)
        return result, save_state(result.state, output, [*self._packs_beside(output), *folders_of(self.rules)], seen)

    def _packs_beside(self, output: Path) -> list[Path]:
        """A state can only name its house rules, so those of a campaign are written out."""
        if not is_campaign(self.state) or is_campaign(output):
            return []
        from validator.campaigns.exporting import write_packs

        named = list(map(kept, folders_of(self.rules)))
        packs = [each for each in state_and_packs(self.state)[1] if isinstance(each, KeptPack) and each not in named]
        return write_packs(packs, output.parent / f"{output.stem}-rules")


apply = as_function(Apply)
