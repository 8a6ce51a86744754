"""What several test modules share."""

import subprocess
import sys
from pathlib import Path

from hypothesis import HealthCheck, settings

from validator.files.documents import load_document
from validator.questions.cases.loading import merged

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"


def example(name, **changes):
    """An example file as a mapping, with changes merged over it. None removes a key."""
    return merged(load_document(EXAMPLES / name).data, changes)


def run(*arguments, **options):
    """The command line, as a process."""
    command = [sys.executable, "-m", "validator", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False, **options)


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


def verdicts(result):
    return [step.verdict for step in result.steps]


def dumped(result):
    return result.state.model_dump(mode="json")
