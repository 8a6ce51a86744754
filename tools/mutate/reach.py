"""Which cases can tell a mutant from its rule. Leaving a case out can only lower the score."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tools.mutate.mutants import Mutant, rule_text
from validator.core.errors import RuleError
from validator.logic.grounding import Grounding
from validator.logic.terms import Fn, as_int
from validator.questions.cases.loading import LoadedCase, cases_of_packs
from validator.questions.cases.running import run_case
from validator.rulebook.modules import Module
from validator.rulebook.packs.folder import clingo_complaint
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.solver.program import Program
from validator.solver.pruning import all_rules
from validator.solver.selection import Topic
from validator.state.position import Position

_PROBE = "mutant_reached"
PERHAPS, SURELY = 1, 2  # under some doubt or other; as the case stands


@dataclass(frozen=True)
class Trace:
    """One case, run on the rules as they are."""

    passes: bool
    seconds: float
    claims: str  # all that it expects, as text
    reached: Mapping[int, int]  # by the mutant's number


def vocabulary_cases() -> list[LoadedCase]:
    """Much of the short vocabulary serves packs alone, so its cases stand in a pack."""
    pack = Path(__file__).parents[2] / "tests" / "games" / "eu" / "vocabulary.md"
    return [replace(case, pack=pack) for case in cases_of_packs([pack], "eu")]


def may_load(case: LoadedCase, module: Module, rulebook: Rulebook) -> bool:
    """False for an event's module and a case that names neither the event nor one of its actions."""
    if module.name in case.loads or (case.pack and not module.events):
        return True
    text = json.dumps([case.state, case.steps], default=str)
    short = module.name.partition("/")[2]
    users = [each for each in rulebook.modules.values() if short in each.declared.get("needs", ())]
    for each in (module, *users):
        verbs = [str(head).partition("(")[0] for head in each.declared.get("actions") or ()]
        occasions = [word for word in each.declared.get("load", ()) if word in rulebook.actions]
        if not each.events or "always" in each.declared.get("load", ()):
            return True
        if any(f'"{word}"' in text or f": {word}" in text for word in (*each.events, *verbs, *occasions)):
            return True
    return False


class Probes:
    """A rule for each mutant, which holds where the mutant might derive something else than the original."""

    def __init__(self, mutants: Sequence[Mutant], *, pruning: bool) -> None:
        self._rules: dict[str, list[str]] = {}  # by module
        self._numbers: dict[str, list[int]] = {}
        self._unprobed: set[int] = set()
        # The kernel's constraints remove the very answer sets that would show its own mutants at work.
        self._in_kernel = {number for number, mutant in enumerate(mutants) if is_kernel(mutant.rule.module)}
        for number, mutant in enumerate(mutants):
            name = mutant.rule.module.name
            self._numbers.setdefault(name, []).append(number)
            rules = [rule_text(f"{_PROBE}({number})", body) for body in dict.fromkeys(mutant.reached_if)]
            # Probed while options are listed, such a sum would be grounded over every basket.
            costly = "not listing" in mutant.change and any("= #sum" in rule for rule in rules)
            # The probes are solved with `diagnosing` on, so they cannot speak for a rule that reads it.
            if (
                pruning
                and not costly
                and "diagnosing" not in mutant.rule.text
                and clingo_complaint(" ".join(rules)) is None
            ):
                self._rules.setdefault(name, []).extend(rules)
            else:
                self._unprobed.add(number)

    def trace(self, case: LoadedCase) -> Trace:
        asked: list[tuple[Position, Topic, list[str]]] = []
        build = Program.__init__

        def recording(
            program: Program,
            position: Position,
            topic: Topic,
            question: Sequence[str] = (),
            *args: Any,
            **keywords: Any,
        ) -> None:
            asked.append((position.copy(), topic, list(question)))
            build(program, position, topic, question, *args, **keywords)

        start = time.process_time()
        with patch.object(Program, "__init__", recording):
            passes = not run_case(case).failures
        seconds = time.process_time() - start
        # The referee leaves out the rules that cannot fire. Their mutants may, so the probes need them all.
        with patch("validator.solver.program.live_rules", lambda modules, *_: all_rules(modules)):
            whole = (Program(*each) for each in asked)
            programs = {each.text([f"{_PROBE}/1"]): [module.name for module in each.modules] for each in whole}
        reached: dict[int, int] = {}
        for text, modules in programs.items():
            for number, how in self._reached(text, modules).items():
                reached[number] = max(how, reached.get(number, 0))
        return Trace(passes, seconds, repr((case.expectations, case.end)), reached)

    def _reached(self, text: str, modules: list[str]) -> dict[int, int]:
        loaded = {number for name in modules for number in self._numbers.get(name, ())}
        probes = [rule for name in modules for rule in self._rules.get(name, ())]
        if not probes:
            return dict.fromkeys(loaded, PERHAPS)
        try:
            # With `diagnosing`, no completion is ruled out: a mutant might let it in.
            grounding = Grounding("\n".join([text, "diagnosing.", *probes]))
        except RuleError:
            return dict.fromkeys(loaded, PERHAPS)
        perhaps = _numbers(grounding.consequences("brave", [])) | (loaded & self._unprobed)
        perhaps |= _numbers(grounding.atoms(_PROBE, 1)) & self._in_kernel
        surely = _numbers(grounding.consequences("brave", [-grounding.literal(Fn("doubting"))]))
        return dict.fromkeys(perhaps, PERHAPS) | dict.fromkeys(surely, SURELY)


def _numbers(atoms: Iterable[Fn] | None) -> set[int]:
    return {as_int(atom.args[0]) for atom in atoms or () if atom.name == _PROBE}
