"""What the public `check` says of a finding's witness."""

from validator.core.errors import InputError
from validator.turns.table import replay


def named_by_check(finding, rulebook):
    try:
        steps = replay(finding.state, finding.turn, rulebook=rulebook).result().steps
    except InputError as refusal:
        return {clause for clause in rulebook.clauses if f"({clause})" in str(refusal)}
    assert all(step.verdict == "legal" for step in steps[:-1])
    assert not steps[-1].missing
    # A clash shows in the last step. A dead end comes of the whole run.
    whole = ":endless" in finding.id or ":duty" in finding.id
    return {c for step in steps for c in (*step.clauses, *step.applied)} if whole else set(steps[-1].clauses)
