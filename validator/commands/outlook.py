"""Questions about what may come after the steps so far."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field

from validator.commands.play import GivenTurn, Question, actor
from validator.commands.request import as_function
from validator.core.errors import InputError
from validator.core.outlooks import AgendaResult, EventsResult, OptionsResult
from validator.questions.agenda import list_agenda
from validator.questions.events import list_events
from validator.questions.export import export_program
from validator.questions.odds import ROUNDS, OddsResult, odds_of_turn
from validator.questions.options import list_options
from validator.rulebook.rulebook import Rulebook
from validator.state.statements import field_name
from validator.state.values import BadValueError
from validator.turns.playing import Rest, open_turn, play_turn, read_step
from validator.turns.table import open_state, step_from


@dataclass(frozen=True)
class Events(Question[EventsResult]):
    """What each event would do if it were rolled now."""

    def answer(self, rulebook: Rulebook) -> EventsResult:
        return list_events(self.replay(rulebook))


@dataclass(frozen=True, kw_only=True)
class Options(Question[OptionsResult]):
    """The steps that a clause grants or demands. `event` supposes that it has just been rolled."""

    event: str | int | None = None
    by: str | None = None
    do: str | None = None
    rest: Rest | None = None
    sort: bool = False

    def answer(self, rulebook: Rulebook) -> OptionsResult:
        try:
            verb = None if self.do is None else field_name(self.do, rulebook.actions)
        except BadValueError as error:
            raise InputError(f"do: {error}".replace("unknown key", "there is no action")) from None
        referee = self.replay(rulebook, rest=self.rest, sort=self.sort)
        by = actor(referee, self.by)
        if self.event is not None:
            referee.play(step_from(referee, {"event": self.event}, "--event"))
        return list_options(referee, by, verb)


@dataclass(frozen=True, kw_only=True)
class Agenda(Question[AgendaResult]):
    """What is running, armed, owed and about to expire, for the table or for one player."""

    by: str | None = None

    def answer(self, rulebook: Rulebook) -> AgendaResult:
        referee = self.replay(rulebook)
        if not (player := actor(referee, self.by)):
            return list_agenda(referee)
        from validator.questions.secrecy import Veil

        return Veil(referee.position, player).sift(list_agenda(referee, player))


@dataclass(frozen=True)
class Odds(Question[OddsResult]):
    """Exact odds of the last step, whose dice are left out. A step that repeats is followed for `rounds`."""

    turn: GivenTurn = field()
    _: KW_ONLY
    rounds: int = ROUNDS

    def answer(self, rulebook: Rulebook) -> OddsResult:
        return odds_of_turn(rulebook, self.state, self.turn, rounds=self.rounds)


@dataclass(frozen=True, kw_only=True)
class Export(Question[str]):
    """The game's rules and the position, as a program that judges the turn's last step."""

    facts: bool = False

    def answer(self, rulebook: Rulebook) -> str:
        referee = open_state(self.state, rulebook=rulebook)
        steps = open_turn(self.turn, referee.position)
        play_turn(referee, steps[:-1])
        return export_program(referee, read_step(referee, steps[-1]) if steps else None, facts_only=self.facts)


events, options, agenda = as_function(Events), as_function(Options), as_function(Agenda)
odds, export = as_function(Odds), as_function(Export)
