"""A small game of a fair, which the audit's code has never heard of, and faults to plant in it."""

import yaml

from validator.packs import rulebook_with

DECLARATIONS = """
events:
  F.1: {title: The Fair}
  F.2: {title: The Tollgate}
types:
  wagons: {min: 0, max: 3}
facts:
  flooded: {path: flooded, label: the road is flooded}
  muddy: {path: muddy, label: the road is muddy}
  paved: {path: paved, label: the road is paved, fixed: true}
  wagons: {path: wagons, type: wagons, label: the number of wagons}
  fair_stage: {path: events/F.1/stage, type: wagons, initial: 0, label: the stage of the fair}
  fair_paid: {path: events/F.1/paid, label: the toll is paid}
  fair_swept: {path: events/F.1/swept, label: the square is swept}
actions:
  pay_toll(by): {phases: [income], wording: "{by} pays the toll", help: Pay., clauses: [F.2.1]}
  sweep(by): {phases: [income], wording: "{by} sweeps", help: Sweep., clauses: [F.2.1]}
says:
  in_flood: the road is flooded
  in_mud: the road is muddy
  fair_unpaid: the fair has not paid
  must_pay: HOL must pay the toll
  must_sweep: HOL must sweep
  who_pays: who pays the toll
"""
TOLLGATE = """
%% F.2.1
%% The tollgate opens and is done with.
ends("F.2.1", "F.2") :- begins("F.2").
"""
ENDS = """
%% F.1.9
%% The fair is over with the turn.
ends("F.1.9", "F.1") :- running("F.1"), step(end_turn).
"""
PAYS = """
%% F.1.2
%% HOL may pay a toll.
grants("F.1.2", pay_toll("HOL")) :- running("F.1"), not fair_paid.
sets("F.1.2", fair_paid, true) :- under("F.1.2").
"""
MUST_PAY = PAYS + 'duty("F.1.2", "HOL", must_pay, income) :- running("F.1"), not fair_paid.\n'


def clause(name, rules):
    return f"%% {name}\n%% A clause of the fair.\n{rules}\n"


def bar(name, outcome, condition, event="F.1"):
    return clause(name, f'guards("{name}", "{event}").\nbars("{name}", "{event}", {outcome}, in_mud) :- {condition}.')


def fair(folder, rules, declarations=""):
    """The rules of Europa Universalis, under a pack with these rules."""
    folder.mkdir(exist_ok=True)
    (folder / "fair.lp").write_text(rules + ("" if "%% F.2.1" in rules else TOLLGATE))
    usual, more = yaml.safe_load(DECLARATIONS), yaml.safe_load(declarations) or {}
    declared = {section: {**usual.get(section, {}), **more.get(section, {})} for section in {**usual, **more}}
    (folder / "fair.yaml").write_text(yaml.safe_dump(declared, sort_keys=False))
    return rulebook_with("eu", [folder])


def _three_stages(last):
    return clause(
        "F.1.3",
        'adds("F.1.3", fair_stage, 1) :- running("F.1"), step(end_turn), fair_stage(Stage), Stage < 3.\n'
        'then("F.1.3", 1, fair_closes) :- running("F.1"), step(end_turn), fair_stage(3).\n'
        'ends("F.1.3", "F.1") :- step(fair_closes).\n'
        'sets("F.1.3", muddy, true) :- step(fair_closes).',
    ) + clause("F.1.4", f'sets("F.1.4", muddy, {last}) :- step(fair_closes), flooded.')


def _two_duties(spoils):
    return MUST_PAY + clause(
        "F.1.3",
        'duty("F.1.3", "HOL", must_sweep, income) :- running("F.1"), not fair_swept.\n'
        f'grants("F.1.3", sweep("HOL")) :- running("F.1"), not fair_swept{spoils}.\n'
        'sets("F.1.3", fair_swept, true) :- under("F.1.3").',
    )


def _toll_ban(when):
    return PAYS + clause("F.1.3", f'bans("F.1.3", in_mud) :- step(pay_toll(_)), {when}.')


def _question(answered):
    rules = f'asks("F.1.1", who_pays) :- begins("F.1").\nanswers("F.1.1", who_pays, "HOL") :- begins("F.1"){answered}.'
    return clause("F.1.1", rules)


def _lock(until):
    return PAYS + bar("F.2.2", "reroll", until, "F.2")


def _late_clause(condition):
    return bar("F.1.1", "mark_off", "paved") + clause("F.1.3", f'tells("F.1.3", in_mud) :- {condition}.')


# By name: the kind, the clauses, the steps of the shortest witness, the faulty rules, and the mended ones.
FAULTS = {
    "two outcomes": (
        "conflict", ("F.1.1", "F.1.2"), 1,
        ENDS + bar("F.1.1", "reroll", "flooded") + bar("F.1.2", "mark_off", "muddy"),
        ENDS + bar("F.1.1", "reroll", "flooded") + bar("F.1.2", "mark_off", "muddy, not flooded"),
    ),
    "two values in a follow-on step four turns on": (
        "conflict", ("F.1.3", "F.1.4"), 5, _three_stages("false"), _three_stages("true"),
    ),
    "a right meets a ban": (
        "conflict", ("F.1.2", "F.1.3"), 2, ENDS + _toll_ban("muddy"),
        ENDS + _toll_ban("muddy") + 'overrides("F.1.3", "F.1.2").\n',
    ),
    "two duties exclude each other": (
        "conflict", ("F.1.2", "F.1.3"), 3, ENDS + _two_duties(", not fair_paid"), ENDS + _two_duties(""),
    ),
    "a question without an answer": ("gap", ("F.1.1",), 1, ENDS + _question(", not muddy"), ENDS + _question("")),
    "a duty with no way to meet it": (
        "gap", ("F.1.2",), 2,
        ENDS + MUST_PAY + 'unmet("F.1.2", in_mud) :- step(pay_toll(_)), wagons(2), muddy.\n', ENDS + MUST_PAY,
    ),
    "a count below zero": (
        "broken", ("F.1.1",), 1,
        ENDS + clause("F.1.1", 'adds("F.1.1", wagons, -1) :- begins("F.1").'),
        ENDS + clause("F.1.1", 'adds("F.1.1", wagons, -1) :- begins("F.1"), not wagons(0).'),
    ),
    "an invariant is broken": (
        "broken", ("base.fair",), 1,
        ENDS + clause("base.fair", 'impossible("base.fair", in_mud) :- muddy, paved.')
        + clause("F.1.1", 'sets("F.1.1", muddy, true) :- begins("F.1").'),
        ENDS + clause("base.fair", 'impossible("base.fair", in_mud) :- muddy, paved.')
        + clause("F.1.1", 'sets("F.1.1", muddy, true) :- begins("F.1"), not paved.'),
    ),
    "no clause ends the event": (
        "stuck", ("F.1.2",), 2, PAYS + 'tells("F.1.2", in_mud) :- begins("F.1").\n', PAYS + ENDS,
    ),
    "the chance to end it passes": (
        "stuck", ("F.1.9",), 2,
        clause("F.1.9", 'grants("F.1.9", sweep("HOL")) :- running("F.1"), this_turn("F.1").\n'
               'tells("F.1.9", in_mud) :- begins("F.1").\nends("F.1.9", "F.1") :- under("F.1.9").'),
        clause("F.1.9", 'grants("F.1.9", sweep("HOL")) :- running("F.1").\nends("F.1.9", "F.1") :- under("F.1.9").'),
    ),
    "an event is locked out": (
        "stuck", ("F.2.2",), 3, ENDS + _lock('status("F.1", finished), not fair_paid'),
        ENDS + _lock('running("F.1"), not fair_paid'),
    ),
    "conditions that exclude each other": (
        "dead", ("F.1.3",), 0, ENDS + _late_clause('begins("F.1"), paved'), ENDS + _late_clause('begins("F.1"), muddy'),
    ),
    "a position that no run reaches": (
        "dead", ("F.1.3",), 0, ENDS + _late_clause('running("F.1"), step(end_turn), paved'),
        ENDS + _late_clause('running("F.1"), step(end_turn), muddy'),
    ),
}  # fmt: skip
