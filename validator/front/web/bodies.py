"""What only the page asks. It is no part of the public API."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from validator.commands.as_data import STRICT

Step = dict[str, Any]
Name = Annotated[str, Field(max_length=255)]


class Body(BaseModel):
    model_config = STRICT


class Upload(Body):
    name: Name
    base64: str


class Game(Body):
    game: Name


class NewGame(Body):
    """It starts from the state, or the text of one, or the served state, or else a blank of the game."""

    title: Name
    state: dict[str, Any] | None = None
    text: str | None = None
    served: bool = False
    game: Name | None = None
    steps: list[Step] = []
    rules_of: Name | None = None
    """The campaign whose house rules it takes, in place of the server's."""


class Command(Body):
    """A request of the public API, without its state."""

    request: dict[str, Any]


class AtStep(Body):
    step: int


class Moment(Body):
    before: int | None = None
    """A step's id. Left out: now."""


class Fact(Moment):
    fact: str


class Download(Body):
    kind: Literal["state", "start", "steps", "text", "markdown"]
    turn: int | None = None


class Briefings(Body):
    by: Name | None = None
    turn: int | None = None


class Change(Body):
    revision: int
    """The one that the page showed."""


class Play(Change):
    """Steps, or the text of a turn file, or else the draft."""

    steps: list[Step] | None = None
    text: str | None = None
    end_turn: bool = False
    only_legal: bool = False


class Steps(Body):
    at: int
    steps: list[Step]


class Edit(Change):
    replace: list[Steps] = []
    insert: list[Steps] = []
    remove: list[int] = []
    dry_run: bool = False


class Statement(Change):
    fact: str
    new: Any
    old: Any = None
    whole: bool | None = None
    before: int | Literal["where_lacked"] | None = None


class Mail(Body):
    name: Name = "mail"
    text: str | None = None
    base64: str = ""


class Receive(Change):
    mails: list[Mail] = Field(min_length=1, max_length=200)
    sender: Name | None = None


class Settle(Change):
    line: int | None = None
    """Left out, `order` is added to the draft."""
    how: Literal["accept", "type", "drop"]
    guess: int | None = None
    order: str | Step = ""


class Details(Change):
    title: Name | None = None
    players: dict[str, str] | None = None
