"""Generated packs, each with one flaw that shows only beside a built-in event, and the same packs without it."""

from random import Random

import pytest
import yaml

from validator.consistency.audit import audit_rulebook
from validator.packs import rulebook_with

# By game: events, and rights of events with the clause that grants each.
EVENTS = {"eu": ["V.6", "V.10", "V.15"], "hre": ["13", "45", "46"]}
RIGHTS = {"eu": [('roll_term("TUR")', "V.15.events.1")], "hre": [("roll_raid", "HRE.event.13")]}
ONLY_ONCE = {"eu": ["V.10", "V.15"], "hre": ["16"]}
ENDS = 'ends("X.1.9", "X.1") :- running("X.1"), step(end_turn).'


def right_meets_ban(random, game):
    action, right = random.choice(RIGHTS[game])
    ban = f'bans("X.1.1", x_why) :- running("X.1"), step({action}), x_flag.'
    return "conflict", [ban], [f'{ban}\noverrides("{right}", "X.1.1").']


def unanswered_question(random, game):
    asks = 'asks("X.1.1", x_why) :- begins("X.1").\nanswers("X.1.1", x_why, 1) :- begins("X.1")'
    return "gap", [f'{asks}, played("{random.choice(EVENTS[game])}", 0).'], [f"{asks}."]


def two_values(random, game):
    when = f'running("X.1"), rolled("{random.choice(EVENTS[game])}")'
    one, other = random.sample(range(3), 2)
    rules = f'sets("X.1.1", x_count, {one}) :- {when}.', f'sets("X.1.2", x_count, {{}}) :- {when}, x_flag.'
    return "conflict", [rules[0], rules[1].format(other)], [rules[0], rules[1].format(one)]


def out_of_range(random, game):
    adds = f'adds("X.1.1", x_count, {random.randint(1, 2)}) :- running("X.1"), rolled("{random.choice(EVENTS[game])}")'
    return "broken", [f"{adds}."], [f"{adds}, x_count(0)."]


def between_two_thresholds(random, game):
    edge, event = random.randint(70, 900), random.choice(EVENTS[game])
    rules = f'asks("X.1.1", x_why) :- running("X.1"), rolled("{event}").\n'
    rules += f'answers("X.1.1", x_why, 1) :- asks(_, x_why), x_money(Money), Money < {edge}.\n'
    rules += 'answers("X.1.1", x_why, 2) :- asks(_, x_why), x_money(Money), Money '
    return "gap", [f"{rules}> {edge}."], [f"{rules}>= {edge}."]


def waits_for_a_spent_event(random, game):
    ends = 'tells("X.1.9", x_why) :- begins("X.1").\n'
    ends += f'ends("X.1.9", "X.1") :- running("X.1"), begins("{random.choice(ONLY_ONCE[game])}").'
    return "stuck", [ends], [f"{ends}\n{ENDS}"]


KINDS = [
    right_meets_ban,
    unanswered_question,
    two_values,
    out_of_range,
    between_two_thresholds,
    waits_for_a_spent_event,
]


def audited(game, folder, clauses):
    declared = {
        "events": {"X.1": {"title": "Generated"}},
        "types": {"x_few": {"min": 0, "max": 2}},
        "facts": {
            "x_flag": {"path": "x_flag", "label": "the flag is up"},
            "x_money": {"path": "x_money", "type": "number", "label": "the money"},
            "x_count": {"path": "events/X.1/count", "type": "x_few", "initial": 0, "label": "the count"},
        },
        "says": {"x_why": "the generated matter"},
    }
    clauses = clauses if '"X.1.9"' in clauses[-1] else [*clauses, ENDS]
    folder.mkdir()
    ids = [text.split('"')[1] for text in clauses]
    (folder / "x.lp").write_text("".join(f"%% {a}\n%% Generated.\n{b}\n" for a, b in zip(ids, clauses, strict=True)))
    (folder / "x.yaml").write_text(yaml.safe_dump(declared))
    return audit_rulebook(rulebook_with(game, [folder]), changed=True, jobs=1).findings


@pytest.mark.slow
@pytest.mark.parametrize("game", EVENTS)
@pytest.mark.parametrize("seed", range(len(KINDS)))
def test_a_seeded_flaw_is_found_with_no_false_alarm(game, seed, tmp_path):
    kind, flawed, mended = KINDS[seed % len(KINDS)](Random(f"{game} {seed}"), game)
    (finding,) = audited(game, tmp_path / "flawed", flawed)
    assert finding.kind == kind
    assert any(clause.startswith("X.1") for clause in finding.clauses)
    assert audited(game, tmp_path / "mended", mended) == ()
