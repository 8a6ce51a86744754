"""A rule validator for historical board games.

Inputs are paths, mappings or models. Results are frozen pydantic models. Bad input raises `InputError`.
"""

from lazy_loader import attach_stub

# The names stand in __init__.pyi. Each is imported when first used, so that a command pays only for what it needs.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
