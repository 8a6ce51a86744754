"""For developers: `python -m validator.prose.record TEXT > facts/GAME/fingerprints.json`."""

from __future__ import annotations

import argparse
import sys

from validator.core.errors import InputError
from validator.files.text import read_text
from validator.prose.fingerprints import fingerprints_json
from validator.prose.reader import read


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Print the fingerprints of a rules text's clauses.")
    parser.add_argument("text", help="the text that the rules were encoded from")
    parser.add_argument("--period", help="the text's period, if it cannot be inferred")
    options = parser.parse_args(arguments)
    try:
        content, name = read_text(options.text)
        document = read(content, period=options.period, name=name)
        if document.events and document.period is None:
            raise InputError("the period cannot be inferred: give --period")
        sys.stdout.write(fingerprints_json(document))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
