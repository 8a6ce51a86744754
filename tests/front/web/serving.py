"""`validator serve`, as a process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

PATIENCE = 180  # seconds


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    port: int


@contextmanager
def serving(*arguments, home, port=0):
    """`home` stands for the user's data folder."""
    command = [sys.executable, "-m", "validator", "serve", *map(str, arguments), "--port", str(port), "--no-browser"]
    environment = {**os.environ, "XDG_DATA_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as process:
        try:
            found = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert found, "the server did not start"
            yield Server(process, found[0], int(found[1]))
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(20)
            finally:
                process.kill()
