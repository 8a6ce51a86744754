"""For developers: `python -m validator.prose.record TEXT > facts/GAME/fingerprints.json`."""

from __future__ import annotations

import argparse
import sys

from validator.core.errors import InputError
from validator.prose.fingerprints import fingerprints_json
from validator.prose.formats import open_source
from validator.prose.reading import read


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Print the fingerprints of a rules text's clauses.")
    parser.add_argument("text", help="the text that the rules were encoded from")
    parser.add_argument("--period", help="the text's period, if it cannot be inferred")
    options = parser.parse_args(arguments)
    try:
        document = read(open_source(options.text), options.period)
        if document.events and document.period is None:
            raise InputError("the period cannot be inferred: give --period")
        sys.stdout.write(fingerprints_json(document))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
