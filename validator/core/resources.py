"""Where the rules and facts that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASP = DATA / "asp"
FACTS = DATA / "facts"
CASES = DATA / "tests" / "cases"
