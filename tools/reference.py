"""Write docs/predicates.md, and docs/reference-GAME.md from the declarations: `python -m tools.reference`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from tools import predicates
from validator.logic.terms import FALSE, NONE, TRUE, Term, asp
from validator.rulebook.declarations import Action, Fact, Slot, ValueType
from validator.rulebook.layout import NOTE_FIELDS
from validator.rulebook.rulebook import Rulebook, games, load_rulebook, natural_order

DOCS = Path(__file__).parent.parent / "docs"


def _table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield ""
    for row in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def _values(value_type: ValueType) -> str:
    if value_type.kind == "word":
        return ", ".join(f"`{word}`" for word in (*value_type.words.values(), *value_type.groups))
    if value_type.kind == "number":
        return "number" if value_type.high > 10_000 else f"{value_type.low} to {value_type.high}"
    return {"flag": "true or false", "data": "anything"}.get(value_type.kind, value_type.name)


def _path(fact: Fact) -> str:
    own = ".".join(part if isinstance(part, str) else fact.keys[part].name.upper() for part in fact.path)
    return f"{_path(fact.row)}[].{own}" if fact.row else own


def _shape(fact: Fact) -> str:
    if fact.shape == "table":
        keys = zip(fact.columns, fact.keys[fact.outer_keys :], strict=True)
        return "rows with " + ", ".join(f"`{c.name}` ({'list of ' * c.many}{_values(k.type)})" for c, k in keys)
    if fact.shape == "set":
        return f"list of {_values(fact.keys[-1].type)}"
    value = _values(fact.type) + (", or `none`" if fact.optional else "")
    return f"mapping of {_values(fact.keys[-1].type)} to {value}" if fact.shape == "map" else value


def _left_out(fact: Fact) -> str:
    if fact.default is None:
        return "unknown"
    plain: dict[Term, str] = {TRUE: "true", FALSE: "false", NONE: "none", **fact.type.words}
    return "empty" if fact.shape != "value" else plain.get(fact.default, str(fact.default))


def _fact_rows(facts: Iterable[Fact]) -> Iterator[list[str]]:
    for fact in sorted(facts, key=lambda fact: natural_order(_path(fact))):
        meaning = fact.label.format_map({key.name: key.name.upper() for key in fact.keys})
        yield [f"`{_path(fact)}`", _shape(fact), _left_out(fact), meaning]
        if fact.inverse:
            path = ".".join(p if isinstance(p, str) else fact.type.name.upper() for p in fact.inverse)
            whole = f"all of which `{_path(fact)}` is {fact.type.name.upper()}"
            yield [f"`{path}`", f"list of {fact.keys[0].type.name}", "unknown", whole]


def fact_examples(rulebook: Rulebook) -> Iterator[tuple[Fact, str, str]]:
    """Each fact of the board, with the literal that reads it and a head that changes it."""
    for fact in sorted(rulebook.facts.values(), key=lambda fact: fact.name):
        if fact.event or fact.type.kind in ("text", "data") or fact.path[0] in ("events", "excused", "phase", "turn"):
            continue
        keys = [key.name.title().replace("_", "") for key in fact.keys]
        term = f"{fact.name}({', '.join(keys)})" if keys else fact.name
        if fact.yes_or_no:
            yield fact, term, f"sets(this, {term}, false)"
            continue
        value = asp(fact.type.values[0]) if fact.type.kind in ("word", "flag") else "Value"
        change = f"adds(this, {term}, 1)" if fact.type.kind == "number" else f"sets(this, {term}, {value})"
        yield fact, f"{fact.name}({', '.join([*keys, value])})", change


def _slot_row(slot: Slot) -> list[str]:
    values = _values(slot.type)
    if slot.keys:
        values = f"mapping of {_values(slot.keys)} to {values}"
    elif slot.shape != "one":
        values = f"list of {values}"
    notes = ["Optional." * slot.optional, "A die." * slot.die, slot.help]
    return [f"`{slot.name}`", values, " ".join(filter(None, notes))]


def _action(action: Action) -> Iterator[str]:
    phases = " or ".join(action.phases) or "any"
    clauses = f" Clauses: {', '.join(dict.fromkeys(action.clauses))}." if action.clauses else ""
    yield from ("", f"### `{action.verb}`", "", f"{action.help} Phase: {phases}.{clauses}")
    term = f"({', '.join(slot.title().replace('_', '') for slot in action.term)})" * bool(action.term)
    yield from ("", f"As an order: `{action.wording}`. In rules: `step({action.verb}{term})`.")
    if action.slots:
        yield from _table(["Slot", "Values", "Notes"], map(_slot_row, action.slots.values()))


def reference(rulebook: Rulebook) -> str:
    facts = [fact for fact in rulebook.facts.values() if fact.path[-1] not in NOTE_FIELDS]
    header = ["Path", "Values", "If left out", "Meaning"]
    lines = [
        f"# Reference: {rulebook.title}",
        "",
        "Made from the declarations by `python -m tools.reference`. [States and turns](states-and-turns.md) explains",
        f"the formats, and `validator rules {rulebook.game}` lists the clauses and readings.",
        *("", "## The board"),
        *_table(header, _fact_rows(fact for fact in facts if not fact.event)),
        *("", "## Details of events"),
        *_table(header, _fact_rows(fact for fact in facts if fact.event)),
        *("", "## Facts in rules", ""),
        "A rule reads a fact by its keys and then its value. `none` and `false` have no atom. Rules write a word",
        "in lower case with underscores, and a name in quotes. [Predicates](predicates.md) lists all else.",
        *_table(
            ["Path", "A rule reads", "A rule changes"],
            ([f"`{_path(fact)}`", f"`{read}`", f"`{change}`"] for fact, read, change in fact_examples(rulebook)),
        ),
        *("", "## Steps"),
        *(line for verb in sorted(rulebook.actions) for line in _action(rulebook.actions[verb])),
    ]
    return "\n".join(lines) + "\n"


def page_of(game: str) -> Path:
    return DOCS / f"reference-{game}.md"


if __name__ == "__main__":
    (DOCS / "predicates.md").write_text(predicates.page(), encoding="utf-8")
    for game in games():
        page_of(game).write_text(reference(load_rulebook(game)), encoding="utf-8")
