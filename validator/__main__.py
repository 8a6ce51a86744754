"""The `validator` program."""

import sys


def run() -> None:
    try:
        # Imported here, since Ctrl-C may come before the command line is ready for it.
        from validator.front.cli import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
