"""Changing the steps of a turn, and replaying from there."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from validator.campaigns.conditions import verb_of, was_played
from validator.campaigns.differences import differences
from validator.campaigns.draft_play import END_TURN, DraftPlay
from validator.campaigns.playing import under_its_rules
from validator.campaigns.record import CampaignFile, Played, Present, reading, writing
from validator.campaigns.recorder import Origin, Recorder, ends_turn
from validator.campaigns.results import AmendResult, ChangedVerdict, DraftLine, RecordedStep, RecordedTurn
from validator.core.errors import InputError, Problem
from validator.core.results import Verdict
from validator.files.documents import Document, load_document
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import read_state
from validator.state.statements import Where
from validator.state.steps import write_step
from validator.turns.playing import open_turn, play_turn, read_step
from validator.turns.sources import RawStep, TurnInput


class Rewrite(NamedTuple):
    """New steps for a whole turn."""

    turn: int
    steps: TurnInput


class Edits(NamedTuple):
    """Changes to single steps, by their ids."""

    replace: Mapping[int, TurnInput]
    remove: Sequence[int]
    insert: Mapping[int, TurnInput]
    """Before that step."""
    keep_undecided: bool = False


@dataclass(frozen=True)
class _OnRecord(Document):
    def problem(self, path: Where, message: str) -> Problem:
        return Problem(message, place=self.name)


def amend(file: CampaignFile, change: Rewrite | Edits, revision: int | None, *, dry_run: bool) -> AmendResult:
    with reading(file, revision) as record:
        if isinstance(change, Rewrite):
            first = change.turn
        elif ids := [*change.replace, *change.remove, *change.insert]:
            first = min(map(record.turn_of_step, ids), key=record.place_of)
        else:
            raise InputError("nothing to change was given")
        present, place, turns = record.present(), record.place_of(first), record.turns(first)
        sent = [record.lines(turn.number) for turn in turns]
    work = partial(_amended, present, turns, sent, change)
    result, played, lines = under_its_rules(present, work, len(turns))
    if played is None or dry_run:
        return result
    verdicts = {step.id: step.result.verdict for turn in turns for step in turn.steps}
    alike = [step.id for turn in played.turns for step in turn.steps if verdicts.get(step.id) == step.result.verdict]
    with writing(file, present.overview.revision) as record:
        record.take_out(place, alike)
        record.add_turns(place, *played)
        record.put_lines(present, lines)
        return result.model_copy(update={"stored": True, "revision": record.revision})


class Replay:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def again(self, old: RecordedStep) -> None:
        recorder = self.recorder
        recorder.origin = Origin(old.sender, old.line, old.id)
        document = _OnRecord(old.result.step, f"turn {old.turn}, `{old.result.text}`, can no longer be read")
        recorder.play(read_step(recorder, (document, old.given, ())), old.result.source)

    def anew(self, steps: Sequence[RawStep], olds: Sequence[RecordedStep] = ()) -> None:
        """A step that is the same as one of the `olds` is that step still, and keeps its id and its sender."""
        recorder, unclaimed = self.recorder, list(olds)
        for raw_step in steps:
            data = write_step(read_step(recorder, raw_step), recorder.position)
            old = next((each for each in unclaimed if each.result.step == data), None)
            unclaimed = [each for each in unclaimed if each is not old]
            recorder.origin = Origin(old.sender, old.line, old.id) if old else Origin()
            play_turn(recorder, [raw_step], sourced=False)

    def rewrite(self, turn: RecordedTurn, steps: TurnInput) -> None:
        """A turn that was over stays so, whether or not the new steps end it."""
        self.anew(open_turn(steps, self.recorder.position), turn.steps)
        results = self.recorder.steps
        if any(map(ends_turn, results[:-1])):
            raise InputError(f"these steps go on after the end of turn {turn.number}. Amend one turn at a time")
        if _is_over(turn) and not (results and verb_of(results[-1].step) == END_TURN):
            self.again(turn.steps[-1])

    def edit(self, turn: RecordedTurn, edits: Edits) -> None:
        for old in turn.steps:
            self.anew(open_turn(edits.insert.get(old.id), self.recorder.position))
            if old.id in edits.replace:
                self.anew(open_turn(edits.replace[old.id], self.recorder.position), [old])
            elif old.id not in edits.remove:
                self.again(old)

    def obstacle(self, turn: RecordedTurn, since: int, later: Sequence[RecordedTurn]) -> str | None:
        """Later steps must not slide into another turn."""
        results = self.recorder.steps[since:]
        if any(map(ends_turn, results[:-1])) or (later and any(map(ends_turn, results)) and not _is_over(turn)):
            return f"Turn {turn.number} would end twice."
        if not _is_over(turn) or (results and ends_turn(results[-1])):
            return None
        if results and verb_of(results[-1].step) == END_TURN and results[-1].verdict == "illegal":
            why = " ".join(f"{each.message.rstrip('.')} ({each.clause})." for each in results[-1].violations)
            advice = "If that is a later turn, amend it first: a step that is bounced there is judged again."
            return f"Turn {turn.number} could no longer end. {why} {advice}"
        return f"Turn {turn.number} must end, since later steps follow it." if any(t.steps for t in later) else None


def _is_over(turn: RecordedTurn) -> bool:
    return bool(turn.steps) and ends_turn(turn.steps[-1].result)


def _amended(
    present: Present,
    turns: Sequence[RecordedTurn],
    sent: Sequence[Sequence[DraftLine]],
    change: Rewrite | Edits,
    rulebook: Rulebook,
) -> tuple[AmendResult, Played | None, list[DraftLine]]:
    before = read_state(present.state, rulebook)[0]
    # The number of a note that goes must not pass to another of the same words.
    removed = [s for t in turns for s in t.steps if isinstance(change, Edits) and s.id in change.remove]
    gone = {each.arguments["entry"] for step in removed for each in step.result.effects if each.reason == "noted"}
    earlier = [entry for entry in before.journal if entry.id not in gone]
    opening = load_document(turns[0].opening.model_dump(mode="json"), present.state.name)
    recorder = Recorder(opening, rulebook, turns[0].number, present.counters, earlier)
    replay, obstacle, own = Replay(recorder), None, None
    draft = DraftPlay(recorder, present.lines, ())
    for at, turn in enumerate(turns):
        since = len(recorder.steps)
        if isinstance(change, Rewrite) and at == 0:
            replay.rewrite(turn, change.steps)
        else:
            replay.edit(turn, change if isinstance(change, Edits) else Edits({}, (), {}))
        own = tuple(recorder.steps) if own is None else own
        if obstacle := replay.obstacle(turn, since, turns[at + 1 :]):
            break
        for doubt in _conditions_overturned(turn, sent[at], recorder, since):
            recorder.caveats.warn(doubt)
        if turn is turns[-1]:
            draft.take_in(recorder.steps[since:])
            draft.left()
    played = recorder.outcome()
    olds = {step.id: step for turn in turns for step in turn.steps}
    steps = [step for turn in played.turns for step in turn.steps]
    news = [step for step in steps if step.id not in olds or olds[step.id].result.verdict != step.result.verdict]
    verdicts = {step.result.verdict for step in news}
    if "undecided" in verdicts and not (isinstance(change, Edits) and change.keep_undecided):
        obstacle = obstacle or "A step would be undecided. State what it lacks among the new steps."
    verdict: Verdict = "undecided" if "undecided" in verdicts else "legal"
    ruled = recorder.result()
    result = AmendResult(
        **{name: getattr(ruled, name) for name in ("missing", "assumed", "warnings", "readings")},
        verdict="illegal" if "illegal" in verdicts or (obstacle and verdict == "legal") else verdict,
        stored=False,
        revision=present.overview.revision,
        turn=turns[0].number,
        steps=own or (),
        changed_verdicts=tuple(_changed(olds[step.id], step) for step in news if step.id in olds),
        # A replay that stopped short has no present state to compare.
        changed_facts=tuple(differences(before, recorder.settled_position)) if turn is turns[-1] else (),
        obstacle=obstacle,
        state=played.state,
    )
    return result, None if obstacle else played, list(draft.lines.values())


def _changed(old: RecordedStep, new: RecordedStep) -> ChangedVerdict:
    told: dict[str, Any] = {name: getattr(new.result, name) for name in ("step", "text", "clauses", "violations")}
    return ChangedVerdict(id=new.id, turn=new.turn, old=old.result.verdict, new=new.result.verdict, **told)


def _conditions_overturned(
    turn: RecordedTurn, lines: Sequence[DraftLine], recorder: Recorder, since: int
) -> Iterator[str]:
    """Orders are not fired or taken back behind the game master's back."""
    old, new = [step.result for step in turn.steps], recorder.steps[since:]
    for line in (each for each in lines if each.fired is not None and each.condition):
        condition = line.condition
        firsts = [step.result.step for step in turn.steps if step.line == (line.stands_in_for or 0)]
        named = [condition.step] if condition and condition.step else firsts
        if any(was_played(each, old) != was_played(each, new) for each in named):
            fate = "fired, and is judged as before" if line.fired else "did not fire, and is still not played"
            yield f"The step that line {line.id} turns on has changed. That line {fate}: {line.text}"
