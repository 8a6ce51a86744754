"""Changing the rows of a game's tables. A pack names the old row too, so it cannot miss in silence."""

from __future__ import annotations

from collections.abc import Sequence

from validator.core.errors import Problem, RuleError
from validator.core.spelling import suggestion
from validator.logic.grounding import Grounding
from validator.logic.syntax import statements
from validator.logic.terms import Fn, asp
from validator.rulebook.modules import Module
from validator.rulebook.packs.editing import Edits
from validator.rulebook.packs.folder import Pack, refuse
from validator.rulebook.packs.screening import screen
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import is_kernel

_MARKS = ("-", "#inf", "#sup")


class _BadRowError(ValueError):
    pass


def change_tables(modules: Sequence[Module], pack: Pack) -> list[Module]:
    if not pack.settings.get("tables"):
        return list(modules)
    survey = Survey(module for module in modules if not is_kernel(module))
    before: dict[Rule, list[Fn]] = {}
    changes: dict[Fn, list[Fn]] = {}
    problems: list[Problem] = []
    for written, replacements in pack.settings["tables"].items():
        try:
            old = _row(written)
            listed = replacements if isinstance(replacements, list) else [] if replacements is None else [replacements]
            new = [_row(each) for each in listed]
            if any((row.name, len(row.args)) != (old.name, len(old.args)) for row in new):
                raise _BadRowError(f"the new row must be of the same table, {old.name}/{len(old.args)}")
            if changes.setdefault(old, new) is not new:
                raise _BadRowError("this row is changed twice")
            table = [rule for rule in survey.definers.get((old.name, len(old.args)), ()) if not rule.statement.body]
            before |= {rule: _rows(rule.text) for rule in table if rule not in before}
            rows = [row for rule in table for row in before[rule]]
            if old not in rows:
                advice = suggestion(asp(old), map(asp, rows)) if rows else suggestion(old.name, _tables(survey))
                raise _BadRowError(f"the rules have no such {'row' if rows else 'table'}.{advice}")
        except _BadRowError as error:
            problems.append(pack.manifest.problem(("tables", str(written)), str(error)))
    refuse(problems)
    edits = Edits()
    for rule, rows in before.items():
        if changes.keys() & rows:
            edits.rewrite(rule, " ".join(f"{asp(new)}." for old in rows for new in changes.get(old, [old])))
            for old in (old for old in rows if old in changes):
                edits.remark(rule, f"House rule: {_in_words(old, changes[old], rule)}.")
    return [edits.applied(module) for module in modules]


def _in_words(old: Fn, new: list[Fn], rule: Rule) -> str:
    """The clause's summary is quoted in rulings, and still has the old values."""
    ids = {clause.id for clause in rule.block.clauses}

    def cells(rows: list[Fn]) -> str:
        return "; ".join(", ".join(asp(cell).strip('"') for cell in row.args if cell not in ids) for row in rows)

    if old in new:
        return f"also ({cells([row for row in new if row != old])})"
    return f"({cells(new)}) in place of ({cells([old])})" if new else f"not ({cells([old])})"


def _tables(survey: Survey) -> list[str]:
    return [name for (name, _), rules in survey.definers.items() if any(not rule.statement.body for rule in rules)]


def _row(written: object) -> Fn:
    text = f"{str(written).strip().removesuffix('.')}."
    if problems := screen(text, ""):
        raise _BadRowError(problems[0].message)
    found = statements(text)
    if len(found) == 1 and all(n.kind in ("word", "string", "number") or n.text in _MARKS for n in found[0].nodes):
        try:
            if not found[0].body and len(rows := _rows(text)) == 1:
                return rows[0]
        except RuleError:
            pass
    raise _BadRowError(f"expected one whole row, such as price(pike, 3); found {str(written)[:80]}")


def _rows(fact: str) -> list[Fn]:
    return sorted(Grounding(fact).consequences("brave", []) or (), key=asp)
