"""One turn as each player may know it. What happened is read from the record, and nothing is replayed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from validator.campaigns.conditions import verb_of
from validator.campaigns.playing import under_its_rules
from validator.campaigns.prospect import Prospect
from validator.campaigns.record import CampaignFile, Present, Record, reading
from validator.campaigns.recorder import ends_turn
from validator.campaigns.results import Briefing, DraftLine, Fate, RecordedStep, RecordedTurn, Told
from validator.campaigns.viewpoint import Viewpoint, merged, told
from validator.core.errors import InputError, Problem
from validator.core.results import Effect, ReadingUsed, State, StepResult
from validator.logic.terms import FALSE, NONE, Fn
from validator.mail.reading import sender_named
from validator.mail.results import MASTER
from validator.questions.secrecy import touching
from validator.referee.bookkeeping import SET
from validator.rulebook.rulebook import Rulebook
from validator.state.cells import Unknown
from validator.state.lookup import fact_at
from validator.state.reading import read_state
from validator.state.steps import EVENT
from validator.state.wording import Wording, sentence
from validator.turns.sources import document_of
from validator.turns.table import open_state

_BOOKKEEPING = ("set", "note", "settle")
_NOT_PLAYED = {
    "withdrawn": "You took it back.",
    "dropped": "The game master set it aside.",
    "lapsed": "Its condition did not come about.",
    "unclear": "It was not understood for sure, so the game master must settle it.",
    "waiting": "It is still in the draft.",
}


class _Turn(NamedTuple):
    played: RecordedTurn
    amended: tuple[RecordedStep, ...]
    lines: tuple[DraftLine, ...]
    closing: State
    next_number: int


def brief(file: CampaignFile, by: str | None, number: int | None) -> tuple[Briefing, ...]:
    """One player's briefing, or else everyone's."""
    with reading(file) as record:
        present, numbers = record.present(), record.turn_numbers()
        number = _latest(present, numbers) if number is None else number
        following = numbers[min(record.place_of(number) + 1, len(numbers) - 1)]
        turn = _Turn(
            record.turn(number),
            record.replaced_steps(number),
            record.lines(number),
            record.state_after(number),
            following,
        )
        players = [by] if by is not None else _everyone(record, present)
    return under_its_rules(present, partial(_briefings, present, turn, players, everyone=by is None))


def _latest(present: Present, numbers: Sequence[int]) -> int:
    begun = any(verb_of(step.result.step) not in _BOOKKEEPING for step in present.steps)
    return numbers[-1] if begun or len(numbers) == 1 else numbers[-2]


def _everyone(record: Record, present: Present) -> list[str]:
    """Those who are listed or have written. In a campaign without either: those who have taken a step."""
    players = sorted({*present.overview.players, *(sender for sender, _ in record.fingerprints())} - {MASTER})
    steps = (step.result.step for turn in ([] if players else record.turns()) for step in turn.steps)
    return players or sorted({str(step["by"]) for step in steps if step.get("by")})


def _briefings(
    present: Present, turn: _Turn, players: Sequence[str], rulebook: Rulebook, *, everyone: bool
) -> tuple[Briefing, ...]:
    referee = open_state(turn.closing, rulebook=rulebook)
    opening = read_state(document_of(turn.played.opening, "state"), rulebook)[0]
    try:
        names = [sender_named(referee, each) for each in players]
    except InputError as error:
        raise InputError(f"by: {str(error).removeprefix('from: ')}") from None
    if MASTER in names:
        raise InputError("by: a briefing is for a player. `agenda` shows the game master's view")
    if everyone:
        owing = (task.by for task in referee.observation.pending if task.by and task.certain)
        seated = () if rulebook.types[rulebook.actor].stand_ins else opening.names.all(rulebook.actor)
        if not (names := sorted({*names, *owing, *seated})):
            raise InputError(Problem("nobody is known to play. List them with `campaign players`", present.state.name))
    prospect, steps = Prospect(referee, turn.next_number), turn.played.steps

    def briefing(view: Viewpoint) -> Briefing:
        past = _Past(view, turn)
        orders, decisions = tuple(past.orders()), prospect.decisions(view)
        whole = Briefing(
            campaign=present.overview.title,
            by=view.player,
            turn=turn.played.number,
            over=bool(steps) and ends_turn(steps[-1].result),
            address=present.overview.players.get(view.player),
            master=present.overview.players.get(MASTER),
            news=merged(each for each in past.news() if not any(d.text.startswith(each.text) for d in decisions)),
            orders=orders,
            changes=merged(past.changes()),
            decisions=decisions,
            stakes=prospect.stakes(view, {each.id for step in steps for each in step.result.referrals}),
            readings=past.readings(),
        )
        # A player's own words are no secret from that player, and the rest of each order is veiled already.
        return view.sift(whole).model_copy(update={"orders": orders})

    return tuple(briefing(Viewpoint(opening, referee.position, name)) for name in names)


class _Past:
    def __init__(self, view: Viewpoint, turn: _Turn) -> None:
        self.view, self.turn = view, turn
        self.rulebook = view.position.rulebook

    def _is_own(self, step: RecordedStep) -> bool:
        """A step for the player's minor is the player's too, and so is one that the game master entered."""
        me, result = self.view.player, step.result
        in_my_name = result.step.get("by") == me and step.sender == MASTER
        return verb_of(result.step) != "end_turn" and (step.sender == me or in_my_name)

    def news(self) -> Iterator[Told]:
        """Events, what the rules declare to be news, and what others did to the player."""
        view, declared = self.view, self.rulebook.news
        for step in (each for each in self.turn.played.steps if each.result.verdict == "legal"):
            result, own, verb = view.step(step.result), self._is_own(step), verb_of(step.result.step)
            tellings = [each for each in result.effects if self._is_worth_telling(each) and (each.phase or not own)]
            if verb == EVENT:
                yield self._event(result)
            elif verb == "decline_event" and not own:
                yield Told(text=sentence(result.text))
            elif not own and verb not in (*_BOOKKEEPING, "end_turn"):
                touches = view.names_me(result.text) or any(view.owns(each.fact) for each in step.changes)
                if verb in declared or not declared or (touches and not any(map(self._is_news, tellings))):
                    yield Told(text=sentence(result.text))
            for effect in tellings:
                if self._is_news(effect) and not (effect.fact and view.owns(effect.fact)):
                    yield told(effect) if view.names_me(effect.message) else Told(text=effect.message)
                elif not effect.fact and verb not in _BOOKKEEPING and view.names_me(effect.message):
                    yield told(effect)

    def _is_news(self, effect: Effect) -> bool:
        what = effect.arguments.get("what") if effect.fact else None
        name = what["reason"] if isinstance(what, dict) else what or effect.reason
        return effect.certain and (name in self.rulebook.news or name == "event_starts")

    def _is_worth_telling(self, effect: Effect) -> bool:
        """A right that still stands is among the stakes, and an event that was rolled has its own line."""
        rolled = (step.result.step.get(EVENT) for step in self.turn.played.steps if verb_of(step.result.step) == EVENT)
        if effect.reason == "event_starts":
            return set(map(str, rolled)).isdisjoint(effect.arguments.values())
        return "until" not in effect.arguments and not (effect.fact or "").startswith("events.")

    def _event(self, result: StepResult) -> Told:
        position, event = self.view.position, str(result.step[EVENT])
        wording, outcome, status = Wording(position), result.outcome or "occurs", position.value("status", event)
        if outcome not in ("occurs", "offered"):
            ending = ": " + wording.say(Fn(outcome)).strip("'")
        else:
            ending = " is on offer" if status == Fn("offered") else " is pending" * (status == Fn("armed"))
        title = wording.say(Fn("title", (event,)))
        return Told(text=f"Event {title}{ending * (f'({ending[2:]})' not in title.lower())}.")

    def readings(self) -> tuple[ReadingUsed, ...]:
        """A reading is on record with the first step that it decided, which may be another's of the same kind."""
        steps = self.turn.played.steps
        verbs = {verb_of(step.result.step) for step in steps if self._is_own(step)}
        mine = [s for s in steps if self._is_own(s) or any(self.view.owns(each.fact) for each in s.changes)]
        clauses = {
            *(clause for step in filter(self._is_own, steps) for clause in step.result.clauses),
            *(each.clause or "" for step in mine for each in step.changes if self.view.owns(each.fact)),
        }
        deciding = (step for step in steps if step in mine or verb_of(step.result.step) in verbs)
        # One without another choice is how its clause is always read.
        return touching((each for step in deciding for each in step.caveats.readings if each.alternatives), clauses)

    def orders(self) -> Iterator[Fate]:
        view, lines = self.view, {line.id: line for line in self.turn.lines if line.sender == self.view.player}
        standing = {step.id for step in self.turn.played.steps}
        gone = {step.id: step for step in self.turn.amended if step.id not in standing}
        for step in filter(self._is_own, (*self.turn.played.steps, *gone.values())):
            result, line = view.step(step.result), lines.get(step.line or 0)
            fields: dict[str, Any] = {
                "order": result.text,
                "written": line.text if line else None,
                "clauses": result.clauses,
            }
            if step.replaced:
                yield Fate(fate="amended", why=(Told(text="The game master has taken it off the record."),), **fields)
            elif result.verdict == "illegal":
                yield Fate(fate="bounced", why=merged(map(told, result.violations)), **fields)
            elif result.verdict == "undecided":
                why = (Told(text=each.message, clauses=(each.clause,)) for each in result.missing)
                yield Fate(fate="undecided", why=merged(why), **fields)
            else:
                yield Fate(fate="played", why=merged(self._upshot(result, step)), **fields)
        judged = {step.line for step in (*self.turn.played.steps, *self.turn.amended)}
        for line in (each for each in lines.values() if each.id not in judged or each.status == "open"):
            order = "; ".join(text for at, text in enumerate(line.orders) if at not in line.done) or None
            if line.status == "no_order" and line.kind == "base_game":
                yield Fate(fate="base_game", written=line.text)
            elif line.status == "played":
                yield Fate(fate="waiting", written=line.text, why=(Told(text="It was judged in a later turn."),))
            elif line.status != "no_order":
                fate: Any = line.status if line.status != "open" else "unclear" if line.kind == "unclear" else "waiting"
                yield Fate(fate=fate, order=order, written=line.text, why=(Told(text=_NOT_PLAYED[fate]),))

    def _upshot(self, result: StepResult, step: RecordedStep) -> Iterator[Told]:
        own = [each.fact for each in step.changes if self.view.owns(each.fact)]
        if result.outcome or result.total is not None:
            yield from map(told, result.grounds)
        yield from (
            Told(text=f"The game master let it stand: {e.message}", clauses=(e.clause,)) for e in result.overridden
        )
        for effect in (each for each in result.effects if self._is_worth_telling(each) and not each.phase):
            if not effect.fact or not any(each.startswith(effect.fact) for each in own):
                yield told(effect)

    def changes(self) -> Iterator[Told]:
        """Each of the player's facts that ended the turn otherwise than it began it."""
        view, wording = self.view, Wording(self.view.position)
        causes: dict[str, list[str]] = {}
        for change in (each for step in self.turn.played.steps if step.stands for each in step.changes):
            causes.setdefault(change.fact, []).extend(filter(None, [change.clause]))
        for path in filter(view.owns, causes):
            fact, key = fact_at(view.position, path)
            old, new = view.opening.get(fact, key), view.position.get(fact, key)
            row = [each.get(fact.row, key[: len(fact.row.keys)]) for each in (view.opening, view.position) if fact.row]
            if fact.quiet or not fact.is_on_the_board or old == new or FALSE in row[1:]:
                continue
            if isinstance(old, Unknown) and set(causes[path]) == {SET}:
                continue  # it was only stated
            if fact.shape == "table" and old == FALSE and any(each.startswith(f"{path}.") for each in causes):
                continue  # its fields tell of the new row
            known = fact.type.kind != "flag" and not isinstance(old, Unknown) and old != NONE and FALSE not in row
            text = wording.statement(fact, key, new, "is now") + (f" (was {wording.value(old, fact.type)})" * known)
            yield Told(text=sentence(text), clauses=tuple(dict.fromkeys(causes[path])), fact=path)
