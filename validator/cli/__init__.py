"""The command line, where installed scripts look for it: a released import path."""

from validator.front.cli import app, main, run

__all__ = ["app", "main", "run"]
