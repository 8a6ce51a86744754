"""What a pack may leave unsaid: the actions, facts and rules of its rolls and choices, and what its heads imply.

The rules themselves are in asp/templates and asp/kernel/common.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from validator.core.errors import Problem
from validator.core.resources import ASP
from validator.core.spelling import suggestion
from validator.logic.syntax import Atom, Run, Statement, choices, statements, variables, without_comments, words
from validator.rulebook.declarations import PLACEHOLDER
from validator.rulebook.modules import Block, Module
from validator.rulebook.packs.folder import Pack, Source, refuse
from validator.rulebook.rulebook import Rulebook

_SECTIONS = ("rolls", "choices")
_DICE = re.compile(r"([1-6]?)[dD]([2-9]|[1-9][0-9]|100)")
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_ONCE = ("event", "turn", "game", "always")
_MARGIN = 6  # totals this far beyond the dice are tried when one is unknown
_A_STEP = ("step", "taken", "do")


class _MistakeError(Exception):
    """Its arguments are the key that is wrong, and the message."""


def spelt_out(pack: Pack, below: Rulebook) -> Pack:
    modules = [*below.modules.values(), *(source.module for source in pack.sources)]
    game = {key: value for module in modules for key, value in (module.declared.get("game") or {}).items()}
    types = {*below.types, game["actor"], *(name for each in modules for name in each.declared.get("types") or ())}
    heads = [atom for source in pack.sources for each in source.module.statements for atom in each.defines]
    events = {*below.events, *(str(name) for each in modules for name in each.declared.get("events") or ())}
    watched = {
        atom.arguments[1][0].text
        for module in below.modules.values()
        for each in (module.statements if "stated" in module.predicates else ())
        for atom in each.reads
        if atom.signature == ("stated", 2)
    }
    sources, problems = [], list[Problem]()
    for source in pack.sources:
        module = source.module
        declared = {key: value for key, value in module.declared.items() if key not in _SECTIONS}
        rules = [*_stated(module, watched), *_row_checks(module)]
        for section in _SECTIONS:
            for name, spec in module.declared.get(section, {}).items():
                try:
                    if (event := spec.get("event")) and event not in events:
                        raise _MistakeError("event", f"there is no event {event}.{suggestion(event, events)}")
                    call = _Call(str(name), spec, source, game, heads)
                    call.roll() if section == "rolls" else call.choice(types)
                except _MistakeError as error:
                    problems.append(source.declarations.problem((section, name, *error.args[:-1]), error.args[-1]))
                    continue
                rules += call.rules()
                for key, entries in call.declared.items():
                    taken = {str(head).partition("(")[0] for each in modules for head in each.declared.get(key) or ()}
                    if twins := sorted(taken.intersection(head.partition("(")[0] for head in entries)):
                        message = f"it brings {twins[0]}, which is under `{key}` already: rename one of them"
                        problems.append(source.declarations.problem((section, name), message))
                    declared[key] = {**declared.get(key, {}), **entries}
        blocks = (*module.blocks, *([Block((), "\n" + "\n".join(rules) + "\n")] if rules else ()))
        sources.append(replace(source, module=Module(module.name, blocks, declared)))
    refuse(problems)
    return replace(pack, sources=tuple(sources))


class _Call:
    """One entry under `rolls` or `choices`."""

    def __init__(
        self, name: str, spec: Mapping[str, Any], source: Source, game: Mapping[str, Any], heads: Sequence[Atom]
    ) -> None:
        if not _NAME.fullmatch(name):
            raise _MistakeError("expected a name in lower case, with underscores")
        self.name, self.spec, self._heads, self._actor = name, spec, heads, game["actor"]
        self._about = spec.get("for", name.replace("_", " "))
        self._due = spec.get("phase", game["phases"][-1])
        if self._due not in game["phases"]:
            raise _MistakeError("phase", f"expected one of {', '.join(game['phases'])}")
        events = source.module.events
        self._event = spec.get("event", events[0] if len(events) == 1 else None)
        self._once = spec.get("once", "event" if events or self._event else "turn")
        if self._once not in _ONCE:
            raise _MistakeError("once", f"expected one of {', '.join(_ONCE)}")
        if self._once == "event" and self._event is None:
            raise _MistakeError("say which event it belongs to, with `event`")
        callers = (atom.arguments[0] for atom in self._naming(2, ("must", 3), ("may", 3)))
        clauses = [each[0].text[1:-1] for term in callers for each in choices(term) if each[0].kind == "string"]
        if not self._naming(2, ("must", 3), ("may", 3)):
            raise _MistakeError(f"no rule calls for it: write must(Clause, Who, {name}) or may(Clause, Who, {name})")
        self._clauses = list(dict.fromkeys(clauses)) or ["kernel.right"]
        self.declared: dict[str, dict[str, Any]] = {"types": {}, "facts": {}, "actions": {}}
        self.declared["says"] = {name: self._about}
        self._templates, self._facts, self._verb, self._step = ["call"], list[str](), "", ""

    def roll(self) -> None:
        name = self.name
        if not (dice := _DICE.fullmatch(self.spec["dice"])):
            raise _MistakeError(
                "dice", "expected up to six dice of up to 100 faces, such as d10 or 2d6. Add to them with `modifier`"
            )
        count, faces = int(dice[1] or 1), int(dice[2])
        samples = list(range(count - _MARGIN, count * faces + _MARGIN + 1))
        self.declared["types"][f"{name}_die"] = {"min": 1, "max": faces}
        self.declared["types"][f"{name}_sum"] = {"min": -999, "max": 999, "samples": samples}
        several = {"shape": "sequence", "length": count} if count > 1 else {}
        slots: dict[str, Any] = {"roll": {"type": f"{name}_die", "die": True, **several}}
        self._record("total", f"{name}_sum", "the total of {who} for")
        self._templates.append("roll")
        if rows := self._naming(1, ("table_row", 5)):
            outcomes = [each for atom in rows for each in choices(atom.arguments[4])]
            if any(len(each) > 1 or each[0].kind != "word" or each[0].rows != ((),) for each in outcomes):
                raise _MistakeError("each `table_row` of it must end in a word, the name of its outcome")
            self.declared["types"][f"{name}_row"] = {"words": list(dict.fromkeys(each[0].text for each in outcomes))}
            slots["outcome"] = {"type": f"{name}_row", "optional": True, "help": "What the roll is claimed to give."}
            self._record("outcome", f"{name}_row", "the outcome of {who} for")
            self._templates.append("outcome")
        self._act(f"roll_{name}", "", slots, f"{{by}} rolls[ {{roll}}] for {self._about}", f"Roll for {self._about}.")
        self._end_with("total")

    def choice(self, types: set[str]) -> None:
        name, among = self.name, self.spec["among"]
        is_listed = isinstance(among, list)
        slot, kind = self.spec.get("slot", "choice" if is_listed else among), f"{name}_option" if is_listed else among
        if is_listed and (not among or not all(map(_NAME.fullmatch, among))):
            raise _MistakeError("among", "expected words in lower case, with underscores")
        if not is_listed and among not in types:
            raise _MistakeError("among", f"expected a type, or a list of words.{suggestion(among, types)}")
        if slot == "by" or not _NAME.fullmatch(slot):
            raise _MistakeError("slot", "expected a name in lower case, other than `by`")
        if is_listed:
            self.declared["types"][kind] = {"words": among}
        if not self._naming(2, ("offers", 4)):
            if not is_listed:
                raise _MistakeError(f"no rule says what can be chosen: write offers(Clause, Who, {name}, Value)")
            self._facts.append(f"offers(Clause, Who, {name}, ({'; '.join(among)})) :- {name}_is_open(Clause, Who).")
        self._record("choice", kind, "the choice of {who} for")
        self._templates.append("choice")
        self._act(name, slot, {slot: kind}, f"{{by}} chooses {{{slot}}} for {self._about}", f"Choose {self._about}.")
        self._end_with("choice")

    def _naming(self, at: int, *signatures: tuple[str, int]) -> list[Atom]:
        heads = (atom for atom in self._heads if atom.signature in signatures)
        return [atom for atom in heads if self.name in words(atom.arguments[at])]

    def _record(self, what: str, kind: str, label: str) -> None:
        name = f"{self.name}_{what}"
        if self._once == "event":
            place = {"path": f"events/{self._event}/{name}/{{who}}", "absent": "none"}
        else:
            place = {"path": f"{name}/{{who}}", "default": "none"}
        spec = {**place, "type": kind, "label": f"{label} {self._about}", "fixed": True, "quiet": True}
        self.declared["facts"][f"{name}(who:{self._actor})"] = spec

    def _act(self, verb: str, pick: str, slots: Mapping[str, Any], wording: str, help_text: str) -> None:
        if strange := [
            used for used in PLACEHOLDER.findall(self.spec.get("wording", "")) if used not in ("by", *slots)
        ]:
            raise _MistakeError("wording", f"there is no slot {strange[0]}: it has {', '.join(('by', *slots))}")
        self._verb, self._step = verb, f"{verb}(Who, Pick)" if pick else f"{verb}(Who)"
        self.declared["actions"][f"{verb}(by, {pick})" if pick else f"{verb}(by)"] = {
            "slots": slots,
            "phases": [self._due] if "phase" in self.spec else [],
            "wording": wording,
            "help": help_text,
            "clauses": self._clauses,
            **{key: self.spec[key] for key in ("wording", "help", "mail") if key in self.spec},
        }

    def _end_with(self, record: str) -> None:
        if self._once == "turn":
            self._record("turn", "turn", "the last turn in which {who} took its step for")
            self._templates.append("once_a_turn")
        elif self._once == "always":
            self._facts.append(f"#defined {self.name}_is_done/1.")
        else:
            self._facts.append(f"{self.name}_is_done(Who) :- {self.name}_{record}(Who, _).")

    def rules(self) -> list[str]:
        blanks = {"NAME": self.name, "STEP": self._step, "VERB": self._verb, "PHASE": self._due}
        text = "\n".join(map(_template, self._templates))
        return [re.sub("|".join(blanks), lambda found: blanks[found[0]], text), *self._facts]


@cache
def _template(name: str) -> str:
    return without_comments((ASP / "templates" / f"{name}.lp.in").read_text(encoding="utf-8")).strip()


def _stated(module: Module, watched: set[str]) -> Iterator[str]:
    """The heads that the shared rules want to know of even where their conditions fail. A variable becomes `any`."""
    for rule in module.statements:
        for atom in rule.defines:
            if atom.node.text in watched and atom.arguments and atom.signature != ("bars", 4):
                parts = ["any" if variables(each) else _source(rule, each) for each in atom.arguments]
                if parts[0] != "any":
                    yield f"stated({parts[0]}, {atom.node.text}({', '.join(parts)}))."


def _row_checks(module: Module) -> Iterator[str]:
    """A table that is written with `decides` answers for every total, or else for every fall of its die."""
    tables = [_behind(rule, module) for rule in module.statements if "decides" in rule.gives]
    tables = [table for table in tables if any("given" in rule.mentions for rule in table)]
    unchecked = list(tables)
    for block in module.blocks:
        for rule in statements(block.text):
            if rule.gives != ("total",) or not rule.body:
                continue
            sources = {each for each in _behind(rule, module) if "given" in each.mentions or each is rule}
            fed = [table for table in tables if sources & table]
            unchecked = [table for table in unchecked if table not in fed]
            if fed and block.clauses and rule.defines[0].signature == ("total", 1):
                total = _source(rule, rule.defines[0].arguments[0])
                yield f'expects_a_row("{block.clauses[0].id}", {total}) :- {_source(rule, rule.body)}.'
    read = [atom for table in unchecked for rule in table for atom in rule.reads if atom.arguments]
    named = {atom.arguments[0][0].text.strip('"') for atom in read if atom.node.text in (*_A_STEP, "under")}
    dice = {atom.arguments[0][0].text for atom in read if atom.signature == ("given", 2)}
    for head, spec in (module.declared.get("actions") or {}).items():
        verb, slots = str(head).partition("(")[0], spec.get("slots", {})
        if "wording" in spec and named.intersection([verb, *spec.get("clauses", ())]):
            for slot in (name for name in slots if name in dice and isinstance(slots[name], dict)):
                if slots[slot].get("die") is True:
                    yield f"expects_a_row(Clause, Roll) :- do({verb}), under(Clause), given({slot}, Roll)."


def _behind(rule: Statement, module: Module) -> set[Statement]:
    """The rule, and those of its module that it builds on."""
    found: set[Statement] = set()
    waiting: Iterable[Statement] = [rule]
    while fresh := set(waiting) - found:
        found |= fresh
        read = {atom.signature for each in fresh for atom in each.reads}
        waiting = [each for each in module.statements if any(atom.signature in read for atom in each.defines)]
    return found


def _source(rule: Statement, run: Run) -> str:
    return rule.text[run[0].start - rule.start : run[-1].end - rule.start]
