"""The command that reads a mail."""

from typing import Annotated

import typer

import validator
from validator.front.cli.output import Outcome, RulePacks, StateFile, one_standard_input, reporting
from validator.front.cli.play import EarlierTurns, turn_files


@reporting
def read(
    state: StateFile,
    mail: Annotated[str, typer.Option("--mail", metavar="FILE", help="A saved message or plain text, or -.")],
    turns: EarlierTurns = None,
    sender: Annotated[str | None, typer.Option("--from", metavar="WHO", help="A player, or master.")] = None,
    packs: RulePacks = None,
) -> Outcome:
    """Show what each line of a mail orders."""
    from validator.reports.mail import mail_report

    one_standard_input(state, mail, *(turns or ()))
    result = validator.read_mail(state, mail, turn_files(state, turns), sender=sender, rules=packs)
    return Outcome(result, mail_report)
