"""The README's console sessions, and how to try one."""

import re
import shlex
import shutil

from tests.support import EXAMPLES, ROOT

SESSIONS = re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)


def lines_not_printed(session, folder, run):
    """What the session shows and its commands, given to `run` in a copy of the examples, do not print in that order."""
    shutil.copytree(EXAMPLES, folder / "examples")
    absent = []
    for exchange in re.split(r"(?m)^\$ ", session)[1:]:
        command, *shown = exchange.splitlines()
        words = shlex.split(command)[1:]
        arguments = [p.relative_to(folder) if p else w for w in words for p in sorted(folder.glob(w)) or [None]]
        printed = iter(run(*arguments, cwd=folder).stdout.splitlines())
        absent += [line for line in shown if line != "..." and line not in printed]
    return absent
