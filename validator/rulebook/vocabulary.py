"""The kernel's vocabulary: what rules may say and read, and what Python supplies and asks for.

docs/predicates.md gives the meanings.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping


def _predicates(table: str) -> Mapping[tuple[str, int], tuple[str, ...]]:
    """By signature, what each argument stands for. `-` is anything."""
    return {(name, len(kinds)): tuple(kinds) for name, *kinds in map(str.split, table.split(","))}


def names_of(shown: Iterable[str]) -> tuple[str, ...]:
    return tuple(signature.partition("/")[0] for signature in shown)


# What a game's rules may tell the kernel.
SPEECH = _predicates("""
    guards clause event, bars clause event bar wording, declinable clause event -, repeatable event,
    arms clause event, starts clause event, ends clause event, grants clause action, permits clause,
    pool clause action slot -, pool clause action slot - -, picks clause action slot - -,
    range clause action slot - -, range clause action slot - - -,
    unmet clause wording, bans clause wording, forbids clause wording, invalid clause wording,
    duty clause - wording phase, in_force clause wording wording, dormant clause wording,
    sets clause fact -, presets clause fact -, adds clause fact -, adds clause fact - -,
    tells clause wording, refers clause wording, warns clause wording, then clause - sequel,
    fulfils clause, fulfils clause wording, at_stake clause -, at_stake clause - wording,
    asks clause wording, answers clause wording -, overrides clause clause, breaks clause wording,
    decides clause - wording, total -, grounds clause wording, impossible clause wording, leftover clause wording,
    face slot -, needless slot, upshot wording, series - -, series_ends -,
    repeats_with slot, repeats_with slot -, repeats_with slot - -,
    bars clause event bar, lasts clause event -, applies_for clause event span,
    must clause - call, may clause - call, offers clause - call -,
    consults clause -, modifier clause table - -, table_row clause table - - -,
    stated clause -, expects_a_row clause -
""")
# What they may ask it, where an argument has a vocabulary.
QUESTIONS = _predicates("""
    step action, taken action, do verb, given slot -, given slot - -, mentions slot,
    under clause, granted clause, during phase, entering phase, leaving phase,
    rolled event, begins event, running event, took_effect event, this_turn event, age event -,
    on_row clause, in_effect clause, span_wanted event span
""")
# What a program may be given beside the declared facts and the question.
SUPPLIED = _predicates("""
    now -, phase_order - -, event_phase -, times - -, event_clause - -, initial - - -, reading - -,
    value - -, open - -, domain - -, possible - -, linked - - - -, presumed - - - -, unknown -
""")
BUILT_IN_WORDING = _predicates("turn -, signed -, title -, summary -, label -, unnamed - -")
OCCASIONS = ("always", "named", "options", "checking", "odds", "stakes", "step", "doubts")

# What decides whether a step stands cannot depend on whether it does.
BEFORE_THE_VERDICT = {"unmet", "bans", "invalid", "bars", "grants", "permits", "duty", "pool", "picks", "range"}
BEFORE_THE_VERDICT |= {"must", "may", "offers", "consults", "modifier", "table_row"}
AFTER_THE_VERDICT = _predicates("permitted, taken -, under -, begins -")

# What is read from a solution.
ANSWER = ("verdict/1", "result/1", "final_outcome/1", "total/1")
REASONS = ("fault/2", "clash/2", "grounds/2", "decides/3", "warns/2", "applies/1")
DEEDS = ("gains/4", "tells/2", "refers/2", "then/3")
CONSEQUENCES = ("becomes/3", "changed/1", "fulfils/1", "fulfils/2", *DEEDS)
STANDING = ("owed/4", "owes/2", "in_force/3", "holds/2", "dormant/2")
OFFERS = ("grants/2", "pool/4", "pool/5", "picks/5", "range/5", "range/6")
