"""The `serve` command."""

from importlib.util import find_spec
from typing import Annotated

import typer

from validator.core.errors import InputError
from validator.front.cli.output import RulePacks, command

PORT = 8688


@command
def serve(
    state: Annotated[
        str | None, typer.Argument(metavar="[STATE]", help="A campaign to work on, or a state to begin one from.")
    ] = None,
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, metavar="N", help="The port on 127.0.0.1; 0 takes a free one.")
    ] = PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the page's address.")] = False,
    packs: RulePacks = None,
) -> None:
    """Open the page for the game table, and its HTTP API."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise InputError(
            'serve needs the extra `web`. Install eu-rule-validator[web]: in its checkout, pip install ".[web]"'
        )
    from validator.front.web.server import run
    from validator.front.web.setting import read_setting

    run(read_setting(state, packs or ()), port, browser=not no_browser)
