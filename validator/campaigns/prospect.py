"""The part of a briefing that looks ahead. It is worked out once, and each player gets a share."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import groupby

from validator.campaigns.conditions import verb_of
from validator.campaigns.results import Decision, Told
from validator.campaigns.viewpoint import Viewpoint, merged
from validator.core.outlooks import Choice, Option, Standing
from validator.questions.agenda import list_agenda
from validator.questions.options import list_options
from validator.questions.stakes import list_stakes
from validator.referee.referee import Referee
from validator.rulebook.declarations import Action, Slot
from validator.rulebook.rulebook import natural_order
from validator.state.order_printing import order_text
from validator.state.wording import sentence

_MOST_WAYS = 6


class Prospect:
    """`turn` is the number of the referee's present turn."""

    def __init__(self, referee: Referee, turn: int) -> None:
        self.turn, self.rulebook = turn, referee.position.rulebook
        self._agenda, self._stakes = list_agenda(referee), list_stakes(referee.position)
        # What anyone may always do is no decision that the turn has brought.
        options = list_options(referee).options
        self._options = [each for each in options if not self.rulebook.is_general(self.rulebook.clauses[each.clause])]

    def decisions(self, view: Viewpoint) -> tuple[Decision, ...]:
        return tuple(self._decisions(view))

    def _decisions(self, view: Viewpoint) -> Iterator[Decision]:
        owed = [task for task in self._agenda.pending if task.by == view.player]
        mine = [each for each in self._options if each.step.get("by") == view.player]
        for task in owed:
            ways = [each for each in mine if each.clause == task.clause and each.mandatory]
            text = f"{task.message} The choices: {self._ways(ways)}" if ways else task.message
            yield Decision(text=text, clauses=(task.clause,), owed=True, phase=task.phase, turn=self.turn)
        listed = {task.clause for task in owed}
        rights = (each for each in mine if not (each.mandatory and each.clause in listed))
        for (clause, phase, ahead), ways_of in groupby(rights, lambda each: (each.clause, each.phase, each.ahead)):
            yield Decision(text=self._ways(list(ways_of)), clauses=(clause,), owed=ahead, phase=phase, turn=self.turn)

    def stakes(self, view: Viewpoint, referred: Container[int]) -> tuple[Told, ...]:
        """What is in force, what may yet be won or lost, and which of the `referred` tasks are still open."""
        prizes = [each for each in self._stakes if each.player == view.player]
        named = [each for each in self._agenda.in_force if self._concerns(each, view)]
        events = {self.rulebook.event_of(each.what.clause) for each in prizes}
        # A rule that names nobody binds those who have a stake in its event.
        general = [
            each
            for each in self._agenda.in_force
            if not view.named_in(each.message) and self.rulebook.event_of(each.clause) in events - {None}
        ]
        sentences = [
            (each.clause, "Perhaps: " * (not each.certain) + f"{each.message.rstrip('.')}, {each.until}.")
            for each in self._agenda.in_force
            if each in named or each in general
        ]
        for prize in prizes:
            text = "Perhaps: " * (not prize.certain) + prize.what.message
            at = next((at for at, (clause, _) in enumerate(sentences) if clause == prize.what.clause), None)
            if at is None:
                sentences.append((prize.what.clause, text))
            else:
                sentences[at] = prize.what.clause, f"{sentences[at][1]} {text}"
        by_hand = (each for each in self._agenda.referrals if each.id in referred and view.names_me(each.text))
        sentences += [(each.clause or "", f"Still to be done at the table: {each.text}") for each in by_hand]
        told = (Told(text=text, clauses=(at,) if at else (), event=self._title_of(at)) for at, text in sentences)
        return merged(sorted(told, key=lambda each: natural_order(each.event or "")))

    def _title_of(self, clause: str) -> str | None:
        event = self.rulebook.event_of(clause)
        return event and f"{event} ({self.rulebook.events[event].title})"

    def _concerns(self, standing: Standing, view: Viewpoint) -> bool:
        """It names the player, or something that the player holds."""
        things = {key[0] for _, key in view.holdings}
        arguments = (value for value in standing.arguments.values() if isinstance(value, str))
        if view.names_me(standing.message) or things & {*arguments, *view.named_in(standing.message)}:
            return True
        return not view.named_in(standing.message) and view.names_me(self.rulebook.clauses[standing.clause].summary)

    def _ways(self, options: list[Option]) -> str:
        texts = ["perhaps " * (each.verdict != "legal") + self._way(each) for each in options]
        more = len(texts) - _MOST_WAYS
        return sentence("; or ".join(texts[:_MOST_WAYS]) + f"; or one of {more} more" * (more > 0))

    def _way(self, option: Option) -> str:
        """The order, with blanks for what the player is to fill in."""
        action = self.rulebook.actions[verb_of(option.step)]
        free = [each for each in option.choices if len(each.pool) + len(each.perhaps) != 1 or each.picks == (0, 1)]
        blanks = {each.slot: Slot(each.slot, self.rulebook.types["number"]) for each in free}
        text = order_text(replace(action, slots={**action.slots, **blanks}), option.step | dict.fromkeys(blanks, "..."))
        told = [f"{each.slot}: {_briefly(each).in_words()}" for each in free if not _is_any(each, action)]
        return f"{text} ({'; '.join(told)})" if told else text


def _briefly(choice: Choice) -> Choice:
    """Where the state is silent, every name on the map may be a "perhaps"."""
    return choice.model_copy(update={"perhaps": ("others",)}) if len(choice.perhaps) > _MOST_WAYS else choice


def _is_any(choice: Choice, action: Action) -> bool:
    kind = action.slots[choice.slot].type
    return choice.range == (kind.low, kind.high)
