"""A position and a step as one program that plain clingo runs."""

from __future__ import annotations

from validator.referee.log import Log
from validator.referee.referee import Referee
from validator.solver.program import Program
from validator.solver.selection import Topic
from validator.state.steps import Step

_HOW_TO_RUN = """\
% Run it with:  clingo --project 0 FILE
% An answer set is one way in which the unknown facts may be. With --project there is one for each verdict:
% if they disagree, the step is undecided.
"""
_OF_A_STEP = "#show verdict/1.\n#show fault/2.\n#show clash/2.\n#project verdict/1.\n"
_OF_A_POSITION = "#show owed/4.\n#show in_force/3.\n#project verdict/1.\n"


def export_program(referee: Referee, step: Step | None, *, facts_only: bool = False) -> str:
    position, topic, question = referee.position, Topic(), list[str]()
    if step:
        position, topic, question = referee.prepare(step, Log(referee.caveats))
    program = Program(position, Topic(topic.occasions - {"doubts"}, topic.names, whole=True), question)
    facts = "\n".join(program.lines) + "\n"
    if facts_only:
        return facts
    rules = [f"% ---- {m.name} ----\n{m.text}" for m in program.modules if m.text]
    # A fact that is false everywhere has no atom, which clingo would remark on.
    defined = [f"#defined {f.name}/{len(f.keys) + (not f.yes_or_no)}." for f in program.scope.facts]
    shown = _OF_A_STEP if step else _OF_A_POSITION
    return "\n".join([_HOW_TO_RUN, *rules, "% ---- the position ----", *defined, facts, shown])
