"""What becomes of a game's declarations under a pack."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from validator.core.errors import Problem
from validator.core.spelling import suggestion
from validator.logic.syntax import walk
from validator.rulebook.modules import Module
from validator.rulebook.packs.folder import Pack, Source, refuse
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import KERNEL, is_kernel

_OFFERS = ("grants", "pool", "picks", "range")  # their modules may otherwise be loaded for their own verbs alone
_NOTHING_GRANTS_IT = "kernel.right"


def redeclared(module: Module, **sections: Any) -> Module:
    declared = {**module.declared, **sections}
    return module if declared == module.declared else Module(module.name, module.blocks, declared)


def _section(module: Module, name: str) -> dict[Any, Any]:
    return dict(module.declared.get(name) or {})


def _phrase(head: object) -> tuple[str, int]:
    return str(head).partition("(")[0], str(head).count(",") + ("(" in str(head))


def give_way(module: Module, pack: Pack, *, amended: bool) -> Module:
    """A pack may change an event's `times`, and restate the wordings and readings of a module that it amends."""
    own = [source.module for source in pack.sources]
    sections: dict[str, Any] = {}
    if events := _section(module, "events"):
        for event, spec in (item for each in own for item in _section(each, "events").items()):
            if event in events and _amends(spec):
                events[event] = {**events[event], **spec}
        sections["events"] = events
    phrases = {_phrase(head) for each in own for head in _section(each, "says")}
    if amended or (module.name.startswith(f"{KERNEL}/common/") and phrases & {*map(_phrase, _section(module, "says"))}):
        readings = {name for each in own for name in _section(each, "readings")}
        sections["says"] = {k: v for k, v in _section(module, "says").items() if _phrase(k) not in phrases}
        sections["readings"] = {k: v for k, v in _section(module, "readings").items() if k not in readings}
    return redeclared(module, **sections)


def _amends(spec: object) -> bool:
    """An entry with a title is a new event, and must not take an id that is in use."""
    return isinstance(spec, dict) and "title" not in spec and spec.keys() <= {"times", "example"}


def without_amendments(module: Module, earlier: Iterable[Module]) -> Module:
    known = {event for each in earlier for event in _section(each, "events")}
    events = _section(module, "events")
    new = {event: spec for event, spec in events.items() if not (event in known and _amends(spec))}
    return module if new == events else redeclared(module, events=new, serves=list(module.events))


def forget(module: Module, retired: Collection[str], dropped: Collection[str], everyone: Sequence[Module]) -> Module:
    """Strike retired clauses from the module's actions and readings."""
    sections: dict[str, Any] = {"actions": _section(module, "actions"), "readings": _section(module, "readings")}
    for head, spec in sections["actions"].items():
        if any(clause in dropped for clause in spec.get("clauses", ())):
            left = [clause for clause in spec["clauses"] if clause not in dropped]
            sections["actions"][head] = {**spec, "clauses": left or ([_NOTHING_GRANTS_IT] if "help" in spec else [])}
    for name, spec in list(sections["readings"].items()):
        if any(name in each.tested_readings for each in everyone):
            left = [clause for clause in spec["clauses"] if clause not in dropped]
        else:
            # A reading that is built into a clause says nothing of that clause's replacement.
            left = [clause for clause in spec["clauses"] if clause not in retired and len(spec["choices"]) == 1]
            if not left:
                del sections["readings"][name]
                continue
        sections["readings"][name] = {**spec, "clauses": left}
    return redeclared(module, **{key: value for key, value in sections.items() if key in module.declared})


def choose_readings(modules: Sequence[Module], pack: Pack) -> list[Module]:
    """Make the manifest's choices the defaults."""
    chosen: Mapping[Any, Any] = pack.settings.get("readings", {})
    known = {name: spec for module in modules for name, spec in _section(module, "readings").items()}
    problems: list[Problem] = []
    for name, choice in chosen.items():
        if name not in known:
            message = f"there is no such reading.{suggestion(str(name), known)}"
        elif str(choice) not in known[name]["choices"]:
            message = f"expected {' or '.join(known[name]['choices'])}, found {choice}"
        else:
            known[name] = {**known[name], "choices": {choice: None, **known[name]["choices"]}}
            continue
        problems.append(pack.manifest.problem(("readings", name), message))
    refuse(problems)
    return [
        Module(module.name, module.blocks, {**module.declared, "readings": {name: known[name] for name in readings}})
        if chosen.keys() & (readings := _section(module, "readings")).keys()
        else module
        for module in modules
    ]


def with_needs(source: Source, module: Module, survey: Survey, names: Collection[str], game: str) -> Module:
    """A pack's module is always loaded, with all that it builds on and every name in sight.

    Its own `load` and `surveys` are set aside: they could only save time, and a wrong one would change a verdict.
    """
    needs = []
    for need in map(str, module.declared.get("needs", ())):
        found = [name for name in (f"{module.name.rpartition('/')[0]}/{need}", f"{game}/{need}") if name in names]
        if not found:
            advice = suggestion(need, (name.removeprefix(f"{game}/") for name in names))
            refuse([source.declarations.problem(("needs",), f"there is no module {need}.{advice}")])
        needs.append(found[0])
    for rule in (rule for rule in survey.rules if rule.module.name == module.name):
        needs += [each.name for each in _linked(rule, survey) if not is_kernel(each)]
    own = [name for name in dict.fromkeys(needs) if name.startswith(f"{game}/") and name != module.name]
    return redeclared(module, needs=[name.removeprefix(f"{game}/") for name in own], load=["always"], surveys=None)


def _linked(rule: Rule, survey: Survey) -> Iterator[Module]:
    """The modules that must be there for the rule to be judged and heard."""
    statement = rule.statement
    for atom in statement.reads:
        definers = [each.module for each in survey.definers.get(atom.signature, ())]
        if atom.node.text in _OFFERS or not any(map(is_kernel, definers)):
            # An event's own helper may hold before the event does, as a table does.
            yield from [each for each in definers if not _wakes_itself(each)] or definers
    sequels = [atom.arguments[2][0].text for atom in statement.defines if atom.signature == ("then", 3)]
    steps = survey.readers.get(("step", 1), []) if sequels else []
    waiting = [each for each in steps if any(n.text in sequels for n in each.statement.first_arguments("step"))]
    for rules in (survey.readers.get(atom.signature, []) for atom in statement.defines):
        if not any(is_kernel(each.module) for each in rules):
            yield from (each.module for each in rules if not _wakes_itself(each.module))
    yield from [each.module for each in waiting if not _wakes_itself(each.module)] or (each.module for each in waiting)
    started = (atom.arguments[1] for atom in statement.defines if atom.signature in (("starts", 2), ("arms", 2)))
    if events := {node.text[1:-1] for term in started for node in walk(term)} - set(rule.module.events):
        yield from (each.module for each in survey.rules if events.intersection(each.module.events))


def _wakes_itself(module: Module) -> bool:
    """Whether it is loaded by the record of its own event, and has no say before."""
    return bool(module.events) and not {"running", "finished"}.isdisjoint(module.declared.get("load", ["running"]))
