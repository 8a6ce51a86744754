"""The command line: a released import path."""

from validator.__main__ import run
from validator.front.cli import application, main

app = application()

__all__ = ["app", "main", "run"]
