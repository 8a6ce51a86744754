"""The stated limits on input. Each is far above what a long campaign needs."""

from typing import Final

MAX_FILE_BYTES: Final = 5_000_000
"""The size of one file, or of standard input."""

MAX_NESTING: Final = 50
"""Lists and mappings inside one another."""

MAX_NODES: Final = 150_000
"""Keys, values, lists and mappings in one document, with its aliases written out."""

MAX_ALIAS_NODES: Final = 50_000
"""What a document's YAML aliases may add to it. A long text counts as several nodes."""

MAX_SCALAR_LENGTH: Final = 100_000
"""Characters in one key or value."""

MAX_DIGITS: Final = 100
"""Digits in a whole number, before anyone knows what it stands for."""

MAX_NUMBER: Final = 1_000_000
"""The size of a number in a game. clingo silently wraps at 32 bits, so sums need room."""

MAX_PACK_FILES = 200
MAX_STEPS: Final = 10_000
"""Steps in one run."""
