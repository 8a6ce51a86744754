"""Taking clauses out of a game, without changing what its other clauses mean.

Whatever speaks in a retired clause's name falls silent, wherever it stands. The other rules under its header go
with it, unless a clause that stays shares the header. If a rule that stays reads one of them, the pack must say
what is to become of it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from validator.core.errors import Problem
from validator.logic.syntax import Atom, Run, Signature, choices, spelt, walk
from validator.rulebook.modules import Module
from validator.rulebook.packs.editing import Edits
from validator.rulebook.packs.folder import MANIFEST, Pack, refuse
from validator.rulebook.packs.speakers import Speakers
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import is_kernel
from validator.rulebook.vocabulary import SPEECH

_OVERRIDES = ("overrides", 2)
_ANONYMOUS = {signature for signature, kinds in SPEECH.items() if kinds[0] != "clause"}


def retire(modules: Sequence[Module], pack: Pack, retired: Mapping[str, Problem]) -> list[Module]:
    """`retired` has, for each clause, the place in the pack that replaces or drops it."""
    return _Retirement(modules, pack, retired).result()


class _Retirement:
    def __init__(self, modules: Sequence[Module], pack: Pack, retired: Mapping[str, Problem]) -> None:
        self.modules, self.pack, self.retired = modules, pack, retired
        self.quoted = {f'"{clause}"' for clause in retired}
        self.keep = set(map(str, pack.settings.get("keep", ())))
        self.drop = set(map(str, pack.settings.get("drop", ())))
        self.old = Survey(modules)
        self.new = Survey(source.module for source in pack.sources)
        self.speakers = Speakers(self.old.rules)
        self.staying = {f'"{c.id}"' for module in modules for c in module.clauses} - self.quoted
        self.problems: list[Problem] = []
        self.used: set[str] = set()  # the entries of `keep` and `drop` that decided something
        self.texts: dict[Rule, str] = {}  # empty for a rule that is gone
        self.silenced: set[str] = set()
        self.cut_tables: dict[Signature, str] = {}  # each with a clause whose row it has lost

    def result(self) -> list[Module]:
        rules = [rule for rule in self.old.rules if not is_kernel(rule.module)]
        for rule in rules:
            self._silence(rule)
        self._remove_helpers([rule for rule in rules if self._goes(rule) and rule not in self.texts])
        self._guard_variables([rule for rule in rules if self._stays(rule)])
        self._check_shared_headers(rules)
        self._check_dependants(rules)
        # What builds on what changes from release to release, and it does no harm to keep a clause.
        clauses = {clause.id for module in self.modules for clause in module.clauses}
        for key, entries in (("keep", self.keep - clauses), ("drop", self.drop - self.retired.keys())):
            for entry in sorted(entries - self.used):
                message = f"{entry} is no part of, and does not build on, a clause that this pack replaces or drops"
                self.problems.append(self.pack.manifest.problem((key,), message))
        refuse(self.problems)
        edits = Edits()
        for rule, text in self.texts.items():
            edits.rewrite(rule, text)
        return [edits.applied(module, frozenset(self.retired)) for module in self.modules]

    def _complain(self, clause: str, message: str) -> None:
        place = self.retired[clause]
        self.problems.append(Problem(message, place.file, place.line, place.place))

    def _goes(self, rule: Rule) -> bool:
        return bool(rule.block.clauses) and all(clause.id in self.retired for clause in rule.block.clauses)

    def _stays(self, rule: Rule) -> bool:
        return self.texts.get(rule) != ""

    def _silence(self, rule: Rule) -> None:
        """Take out of a head every alternative whose first argument is a retired clause."""
        head, text = rule.statement.defines, rule.block.text
        speakers = {name for atom in head for name in self._speakers(atom)} & self.quoted
        if not speakers:
            return
        self.silenced |= speakers
        if not rule.statement.body and head[0].signature not in {*SPEECH, *self.old.announced}:
            self.cut_tables.setdefault(head[0].signature, min(speakers))
        rows = []
        for atom in head:
            first = [_source(text, each) for each in choices(atom.arguments[0]) if each[0].text not in self.quoted]
            rest = [_source(text, argument) for argument in atom.arguments[1:]]
            rows += [", ".join([each, *rest]) for each in first]
        after = text[head[0].node.end : rule.statement.end]
        self.texts[rule] = f"{head[0].node.text}({'; '.join(rows)}){after}" if rows else ""

    @staticmethod
    def _speakers(atom: Atom) -> list[str]:
        speaks = atom.arguments and atom.signature != _OVERRIDES
        return [each[0].text for each in choices(atom.arguments[0])] if speaks else []

    def _remove_helpers(self, helpers: list[Rule]) -> None:
        """Remove those that nobody needs or the pack defines anew, and keep those that the pack builds on."""
        going = {rule for rule in helpers if rule.statement.defines}
        self.texts |= dict.fromkeys(going, "")
        anew = set(self.new.definers)
        wanted = {_OVERRIDES, *self.new.readers.keys() - SPEECH.keys()} - anew
        for signature in {atom.signature for rule in going for atom in rule.statement.defines}:
            names = {signature[0], spelt(signature)}
            self.used |= names
            if names & self.keep:
                wanted.add(signature)
            elif names & self.drop:
                anew.add(signature)
        while kept := {rule for rule in going if rule.statement.defines[0].signature in wanted}:
            going -= kept
            for rule in kept:
                del self.texts[rule]
                wanted |= {atom.signature for atom in rule.statement.reads} - anew
        for rule in sorted(going, key=helpers.index):
            signature = rule.statement.defines[0].signature
            readers = [each for each in self.old.readers.get(signature, ()) if self._stays(each)]
            others = self._other_speakers(rule)
            name, advice = spelt(signature), f"list {spelt(signature)} under `keep` or `drop` in {MANIFEST}"
            if others and {signature[0], name}.isdisjoint(self.drop):
                whom = ", ".join(sorted(each.strip('"') for each in others if each)) or "other clauses"
                self._complain(rule.owner, f"a rule of {rule.owner} derives {name} for {whom} too: {advice}")
            elif others is None and readers and not self._is_settled(rule, signature):
                message = f"{rule.owner} also defines {name}, which {readers[0].owner} reads"
                self._complain(rule.owner, f"{message}. Define it anew, or {advice}")

    def _is_settled(self, rule: Rule, signature: Signature) -> bool:
        """Whether the pack drops the helper, or defines it anew for this clause and not just for another."""
        own = {clause.id for clause in rule.block.clauses}
        headers = [{clause.id for clause in each.block.clauses} for each in self.new.definers.get(signature, ())]
        is_private = all(each.block is rule.block for each in self.old.definers[signature])
        is_dropped = not self.drop.isdisjoint((signature[0], spelt(signature)))
        return is_dropped or any(is_private or not ids or ids & own for ids in headers)

    def _other_speakers(self, rule: Rule) -> set[str | None] | None:
        """The clauses that stay and for which the rule may speak. None if it is a helper, and speaks for nobody."""
        head = {node.text for node in walk(rule.statement.head)}
        if rule.statement.defines[0].signature in _ANONYMOUS or (head & self.quoted and not head & self.staying):
            return set()
        values = {value for _, value in self.speakers.of(rule)}
        if rule.statement.defines[0].signature not in SPEECH and not values & self.quoted:
            return None
        return values & {None, *self.staying}

    def _guard_variables(self, rules: Sequence[Rule]) -> None:
        """Where a rule takes its clause from a list, let it skip the retired ones."""
        listed = {node.text for rule in rules for node in rule.statement.nodes} & self.quoted
        speakers = Speakers(rules, silent=listed)
        for rule in rules if listed else ():
            guards = {(name, value) for name, value in speakers.of(rule) if value in listed and name != value}
            if guards and rule.statement.defines[0].signature != _OVERRIDES:
                self.silenced.update(str(clause) for _, clause in guards)
                conditions = "".join(f"; {name} != {clause}" for name, clause in sorted(guards))
                self.texts[rule] = f"{self.texts.get(rule, rule.text)[:-1]}{conditions}."

    def _check_shared_headers(self, rules: Sequence[Rule]) -> None:
        named = {node.text for rule in rules if self._stays(rule) for node in rule.statement.nodes}
        for block in (block for module in self.modules for block in module.blocks):
            leaving = [clause for clause in block.clauses if clause.id in self.retired]
            staying = [clause.id for clause in block.clauses if clause.id not in self.retired]
            if not (leaving and staying) or leaving[0].status == "heading":
                continue
            entangled = any(f'"{clause.id}"' not in self.silenced for clause in leaving)
            entangled |= any(f'"{clause}"' not in named for clause in staying)
            shared = f"{leaving[0].id} shares its rules with {', '.join(staying)}"
            if entangled:
                self._complain(leaving[0].id, f"{shared}, and cannot be told apart: replace or drop them together")
            for rule in (rule for rule in rules if rule.block is block and self._stays(rule)):
                for signature in (_helpers(rule, self.old) & self.new.definers.keys()) - self.cut_tables.keys():
                    self._complain(leaving[0].id, f"{shared}, which still use {spelt(signature)}: rename yours")

    def _check_dependants(self, rules: Sequence[Rule]) -> None:
        for rule in (rule for rule in rules if self._stays(rule) and rule.block.clauses):
            owners = {clause.id for clause in rule.block.clauses}
            for clause in self._builds_on(rule) if owners.isdisjoint(self.retired) else ():
                self.used |= owners
                if owners.isdisjoint(self.keep):
                    advice = f"Replace or drop it too, or list it under `keep` in {MANIFEST}"
                    self._complain(clause, f"{rule.owner} builds on {clause}. {advice}")

        for table in (self.cut_tables.keys() & self.new.readers.keys()) - self.new.definers.keys():
            clause = self.cut_tables[table][1:-1]
            self._complain(clause, f"the pack reads {spelt(table)}, whose row for {clause} is gone: state it anew")

    def _builds_on(self, rule: Rule) -> Iterator[str]:
        """The dropped clauses that the rule waits for, and the retired ones whose table rows it borrows."""
        for atom in (atom for atom in rule.statement.reads if atom.arguments):
            named = (each[0].text[1:-1] for each in atom.arguments if each[0].text in self.quoted)
            yield from (clause for clause in named if clause in self.drop and not atom.negated)
            lost = atom.signature in self.cut_tables and atom.signature not in self.new.definers
            if lost and atom.arguments[0][0].text in ("_", *self.quoted):
                yield self.cut_tables[atom.signature][1:-1]


def _helpers(rule: Rule, survey: Survey) -> set[Signature]:
    """The predicates of its head that only its own block defines and reads."""
    heads = {atom.signature for atom in rule.statement.defines} - survey.announced
    return {
        signature
        for signature in heads
        if all(each.block is rule.block for each in survey.definers[signature])
        and any(each.block is rule.block for each in survey.readers.get(signature, ()))
    }


def _source(text: str, run: Run) -> str:
    return text[run[0].start : run[-1].end]
