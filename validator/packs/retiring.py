"""Taking clauses out of a game, without changing what its other clauses mean.

Whatever speaks in a retired clause's name falls silent, wherever it stands. The other rules under its header go
with it, unless a clause that stays shares the header. If a rule that stays reads one of them, the pack must say
what is to become of it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from validator.errors import Problem
from validator.packs.editing import Edits
from validator.packs.folder import MANIFEST, Pack, refuse
from validator.packs.survey import Rule, Survey, is_kernel
from validator.packs.syntax import Atom, Run, Signature, choices, spelt, split, variables, walk
from validator.rulebook.modules import Module

_OVERRIDES = ("overrides", 2)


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
        self.problems: list[Problem] = []
        self.used: set[str] = set()  # the entries of `keep` and `drop` that decided something
        self.texts: dict[Rule, str] = {}  # empty for a rule that is gone
        self.silenced: set[str] = set()

    def result(self) -> list[Module]:
        rules = [rule for rule in self.old.rules if not is_kernel(rule.module)]
        for rule in rules:
            self._silence(rule)
        self._remove_helpers([rule for rule in rules if self._goes(rule) and rule not in self.texts])
        self._guard_variables([rule for rule in rules if self._stays(rule)])
        self._check_shared_headers(rules)
        self._check_dependants(rules)
        for key, entries in (("keep", self.keep), ("drop", self.drop - self.retired.keys())):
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
        wanted = {_OVERRIDES, *self.new.readers} - anew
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
            if readers and signature not in anew and not self._is_speech(rule):
                name = spelt(signature)
                self._complain(
                    rule.owner,
                    f"{rule.owner} also defines {name}, which {readers[0].owner} reads. "
                    f"Define it anew, or list {name} under `keep` or `drop` in {MANIFEST}",
                )

    def _is_speech(self, rule: Rule) -> bool:
        """Whether the rule speaks for whichever clause of its own header a variable holds."""
        atom = rule.statement.defines[0]
        first = variables(atom.arguments[0]) if atom.arguments else set()
        own = [each for each in self.old.rules if each.block is rule.block]
        return any(variable in first for variable, _ in self._bindings(rule, self._carriers(own)))

    def _carriers(self, rules: Sequence[Rule]) -> dict[tuple[Signature, int], set[str]]:
        """The arguments through which these rules hand a retired clause's id to others, as data."""
        carriers: dict[tuple[Signature, int], set[str]] = {}
        size = -1
        while size < (size := sum(map(len, carriers.values()))):
            for rule in rules:
                bindings = list(self._bindings(rule, carriers))
                for atom in (atom for atom in rule.statement.defines if atom.signature != _OVERRIDES):
                    for at, argument in list(enumerate(atom.arguments))[0 if self._goes(rule) else 1 :]:
                        texts = {each[0].text for each in choices(argument)}
                        if ids := (texts & self.quoted) | {clause for name, clause in bindings if name in texts}:
                            carriers.setdefault((atom.signature, at), set()).update(ids)
        return carriers

    def _bindings(self, rule: Rule, carriers: Mapping[tuple[Signature, int], set[str]]) -> Iterator[tuple[str, str]]:
        """Each variable that the rule fills with a retired clause's id, and that id."""
        positive = [atom for atom in rule.statement.reads if not atom.negated]
        for atom in positive if carriers else ():
            for at, argument in enumerate(atom.arguments):
                for clause in carriers.get((atom.signature, at), ()):
                    yield from ((name, clause) for name in variables(argument))
        for literal in rule.statement.literals:
            if len(split(literal, "=")) == 2 and (ids := {node.text for node in walk(literal)} & self.quoted):
                # Where an atom binds the variable, the equation only filters what others say.
                free = variables(literal) - variables(atom.node for atom in positive)
                yield from ((name, clause) for name in free for clause in ids)

    def _guard_variables(self, rules: Sequence[Rule]) -> None:
        """Where a rule takes its clause from a list, let it skip the retired ones."""
        carriers = self._carriers(rules) if self.retired else {}
        for rule in rules if self.retired else ():
            speakers = {name for atom in rule.statement.defines for name in self._speakers(atom)}
            if guards := sorted({pair for pair in self._bindings(rule, carriers) if pair[0] in speakers}):
                self.silenced.update(clause for _, clause in guards)
                conditions = "".join(f"; {name} != {clause}" for name, clause in guards)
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
                for signature in _helpers(rule, self.old) & self.new.definers.keys():
                    self._complain(leaving[0].id, f"{shared}, which still use {spelt(signature)}: rename yours")

    def _check_dependants(self, rules: Sequence[Rule]) -> None:
        dropped = {f'"{clause}"' for clause in self.drop} & self.quoted
        for rule in (rule for rule in rules if dropped and self._stays(rule) and rule.block.clauses):
            owners = {clause.id for clause in rule.block.clauses}
            for clause in _needed_clauses(rule, dropped) if owners.isdisjoint(self.retired) else ():
                self.used |= owners
                if owners.isdisjoint(self.keep):
                    advice = f"Replace or drop it too, or list it under `keep` in {MANIFEST}"
                    self._complain(clause, f"{rule.owner} builds on {clause}. {advice}")


def _helpers(rule: Rule, survey: Survey) -> set[Signature]:
    """The predicates of its head that only its own block defines and reads."""
    heads = {atom.signature for atom in rule.statement.defines} - survey.announced
    return {
        signature
        for signature in heads
        if all(each.block is rule.block for each in survey.definers[signature])
        and any(each.block is rule.block for each in survey.readers.get(signature, ()))
    }


def _needed_clauses(rule: Rule, dropped: Collection[str]) -> list[str]:
    arguments = [each for atom in rule.statement.reads if not atom.negated for each in atom.arguments]
    return [each[0].text[1:-1] for each in arguments if each[0].text in dropped]


def _source(text: str, run: Run) -> str:
    return text[run[0].start : run[-1].end]
