"""The search for a run on which a rule fires: a released import path."""

from validator.search.search import reach

__all__ = ["reach"]
