"""`validator serve`, as a process."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

PATIENCE = 90  # seconds


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    port: int


@contextmanager
def serving(*arguments, port=0):
    command = [sys.executable, "-m", "validator", "serve", *map(str, arguments), "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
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
