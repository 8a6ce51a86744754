"""Slips that clingo would pass in silence: a misspelt predicate, name, fact or reading just never holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import TypeAlias

from validator.core.errors import Problem
from validator.core.spelling import fold, nearly, suggestion
from validator.logic.syntax import Atom, Node, Run, Signature, choices, spelt
from validator.logic.terms import Fn
from validator.rulebook.declarations import PLACEHOLDER, Fact, ValueType
from validator.rulebook.modules import Module
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.rulebook.vocabulary import (
    AFTER_THE_VERDICT,
    BEFORE_THE_VERDICT,
    BUILT_IN_WORDING,
    OCCASIONS,
    QUESTIONS,
    SPEECH,
    SUPPLIED,
)

Fault: TypeAlias = tuple[Node, str]
Meaning: TypeAlias = str | ValueType
_PASSED_ON = ("clause", "wording", "span")


def signature_of(fact: Fact) -> Signature:
    return fact.name, len(fact.keys) + (not fact.yes_or_no)


class Checks:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.survey = Survey(rulebook.modules.values())
        self._facts = {signature_of(f): f for f in rulebook.facts.values() if f.type.kind not in ("text", "data")}
        self._given = {*self._facts, *SUPPLIED, *((name, 1) for name in rulebook.vocabularies)}
        self._known = {*self._given, *self.survey.definers, *self.survey.announced, *SPEECH}
        self._names = {name for vocabulary in rulebook.vocabularies.values() for name in vocabulary.names}

    def rule_problems(self, module: Module, *, strict: bool = True) -> list[Problem]:
        """Without `strict`, the module may define predicates for others to use, and those of the kernel."""
        found = [
            Problem(message, f"{module.name}.lp", rule.line(node))
            for rule in self.survey.rules
            if rule.module is module
            for node, message in dict(self._faults(rule, strict)).items()
        ]
        return list(dict.fromkeys(found))

    def _faults(self, rule: Rule, strict: bool) -> Iterator[Fault]:
        statement = rule.statement
        for node in statement.nodes:
            if node.kind == "string" and not self._is_known_string(text := node.text[1:-1]):
                known = (*self._names, *self.rulebook.events, *self.rulebook.clauses)
                advice = self._name_advice(text, known) if "." not in text else suggestion(text, known)
                yield node, f"{node.text} is no clause, event or name.{advice}"
        for atom in statement.reads:
            if atom.signature not in self._known:
                yield atom.node, f"nothing defines {spelt(atom.signature)}.{_nearest(atom.signature, self._known)}"
            if rule.module.name.endswith(".md"):  # a pack of rule files with this slip has always loaded
                yield from self._absence_faults(atom)
        for atom in statement.defines if strict else ():
            yield from self._head_faults(atom)
            yield from self._form_faults(atom)
            for read in statement.reads if atom.node.text in BEFORE_THE_VERDICT else ():
                if self._waits_for_verdict(read, rule.module, set()):
                    why = "is only known once the step is judged: read `step`, `rolled` or the event record"
                    yield read.node, f"`{atom.node.text}` cannot depend on `{read.node.text}`, which {why}"
        for atom in (*statement.defines, *statement.reads):
            if atom.signature == ("reading", 2):
                yield from self._reading_faults(*atom.arguments)
            for at, argument in enumerate(atom.arguments):
                for meaning in self._meanings.get((atom.signature, at), ()):
                    yield from self._term_faults(argument, meaning)
            if atom.signature in (("sets", 3), ("presets", 3)):
                for target in _single_nodes(atom.arguments[1]):
                    if fact := self.rulebook.facts.get(target.text):
                        yield from self._term_faults(atom.arguments[2], fact.type)

    def _absence_faults(self, atom: Atom) -> Iterator[Fault]:
        fact = self._facts.get(atom.signature)
        for node in _single_nodes(atom.arguments[-1]) if fact and not fact.yes_or_no else ():
            if node.text == "none":
                yield node, f"a fact that is `none` has no atom: ask `not {atom.node.text}(...)`, with `_` as the value"

    def _head_faults(self, atom: Atom) -> Iterator[Fault]:
        signature = atom.signature
        if signature in self._facts:
            yield atom.node, f"{spelt(signature)} is a fact of the position: change it with `sets`"
        elif signature in SPEECH:
            return
        elif signature in self._given or signature in self._kernel_own:
            yield atom.node, f"{spelt(signature)} belongs to the kernel: give your predicate another name"
        elif signature not in self.survey.readers and signature != ("applies", 1):  # the referee reads that
            wanted = {*SPEECH, *self.survey.readers} - self._given - self._kernel_own
            yield atom.node, f"nothing reads {spelt(signature)}.{_nearest(signature, wanted)}"

    @cached_property
    def _kernel_own(self) -> set[Signature]:
        kernel = [rule.statement for rule in self.survey.rules if is_kernel(rule.module)]
        own = {atom.signature for each in kernel for atom in (*each.defines, *each.reads)} - SPEECH.keys()
        # Where the game's own rules add to one, a pack that replaces them must be able to.
        shipped = [r for r in self.survey.rules if not is_kernel(r.module) and "/packs/" not in r.module.name]
        return own - {atom.signature for rule in shipped for atom in rule.statement.defines}

    def _waits_for_verdict(self, atom: Atom, module: Module, seen: set[Signature]) -> bool:
        """Whether the atom, or every rule for it, needs the step to stand."""
        if atom.signature in AFTER_THE_VERDICT:
            return True
        rules = self.survey.definers.get(atom.signature, [])
        if atom.signature in seen or not rules or any(rule.module is not module for rule in rules):
            return False
        seen = seen | {atom.signature}
        return all(any(self._waits_for_verdict(a, module, seen) for a in rule.statement.reads) for rule in rules)

    @cached_property
    def _meanings(self) -> dict[tuple[Signature, int], list[Meaning]]:
        """What each argument of each predicate stands for, as far as that can be told."""
        found: dict[tuple[Signature, int], list[Meaning]] = defaultdict(list)
        for signature, kinds in (*SPEECH.items(), *QUESTIONS.items()):
            for at, kind in enumerate(kinds):
                found[signature, at].append(self.rulebook.types[kind] if kind in ("event", "phase") else kind)
        for signature, fact in self._facts.items():
            for at, value_type in enumerate([*(key.type for key in fact.keys), fact.type][: signature[1]]):
                found[signature, at].append(value_type)
        # A clause or a reason that a rule passes on must have been one where the rule got it.
        waiting = [(place, kind) for place, kinds in found.items() for kind in kinds if kind in _PASSED_ON]
        while waiting:
            (signature, at), kind = waiting.pop()
            for place in self._sources(signature, at):
                if place[0] not in self._facts and kind not in found[place]:
                    found[place].append(kind)
                    waiting.append((place, kind))
        return found

    def _sources(self, signature: Signature, at: int) -> Iterator[tuple[Signature, int]]:
        for rule in (each for each in self.survey.definers.get(signature, ()) if not is_kernel(each.module)):
            heads = (atom for atom in rule.statement.defines if atom.signature == signature)
            passed = {n.text for atom in heads for n in _single_nodes(atom.arguments[at]) if n.kind == "variable"}
            for atom in rule.statement.reads if passed else ():
                for place, argument in enumerate(atom.arguments):
                    if not atom.negated and len(argument) == 1 and argument[0].text in passed:
                        yield atom.signature, place

    def _term_faults(self, term: Run, meaning: Meaning) -> Iterator[Fault]:
        for node in _single_nodes(term):
            if node.kind not in ("word", "string", "number") or meaning == "-":
                continue
            if isinstance(meaning, ValueType):
                yield from self._value_faults(node, meaning)
            elif meaning == "clause":
                text = node.text.strip('"')
                if node.kind != "string" or not (text in self.rulebook.clauses or text in self.rulebook.events):
                    yield node, f"there is no clause {node.text}.{suggestion(text, self.rulebook.clauses)}"
            elif meaning == "wording":
                yield from self._wording_faults(node)
            else:
                yield from self._word_faults(node, meaning)

    def _word_faults(self, node: Node, meaning: str) -> Iterator[Fault]:
        known = self._vocabularies[meaning]
        for row in node.rows:
            if (node.text, len(row)) not in known:
                name = spelt((node.text, len(row))) if meaning in ("fact", "action", "sequel") else node.text
                noun = {"bar": "outcome", "verb": "action", "sequel": "rule that reads the step"}.get(meaning, meaning)
                noun = {"call": "entry under `rolls` or `choices` for", "table": "roll or table"}.get(meaning, noun)
                yield node, f"there is no {noun} {name}.{_nearest((node.text, len(row)), known)}"
            else:
                for argument, value_type in zip(row, known[node.text, len(row)], strict=False):
                    yield from self._term_faults(argument, value_type)

    @cached_property
    def _vocabularies(self) -> dict[str, dict[Signature, list[ValueType]]]:
        rulebook = self.rulebook
        statements = [rule.statement for rule in self.survey.rules]
        started = _last_terms(atom for each in statements for atom in each.defines if atom.signature == ("then", 3))
        steps = [atom for each in statements for atom in each.reads if atom.node.text in ("step", "taken", "do")]
        # A shared module may wait for a follow-on step that no event takes yet.
        shared = [rule.statement for rule in self.survey.rules if rule.module.name.startswith(f"{rulebook.game}/base/")]
        offered = _last_terms(atom for each in shared for atom in each.reads if atom.signature == ("step", 1))
        awaited = _last_terms(steps)
        actions: dict[Signature, list[ValueType]] = {signature: [] for signature in (*started, *offered)}
        actions |= {(edge, 1): [rulebook.types["phase"]] for edge in ("entering", "leaving")}
        actions |= {(a.verb, len(a.term)): [a.slots[slot].type for slot in a.term] for a in rulebook.actions.values()}
        outcomes = [word.name for word in rulebook.types["outcome"].words if isinstance(word, Fn)]
        return {
            "action": actions,
            "sequel": {each: [] for each in (*awaited, *started) if each in awaited or (each[0], 0) in awaited},
            "verb": {(verb, 0): [] for verb, _ in actions},
            "slot": {(slot, 0): [] for action in rulebook.actions.values() for slot in action.slots},
            "fact": {(f.name, len(f.keys)): [key.type for key in f.keys] for f in rulebook.facts.values()},
            "call": {each: [] for each in _last_terms(self._atoms(("called_on", 3)))},
            "table": {each: [] for each in _last_terms(self._atoms(("consults", 1), ("consults", 2)))},
            "span": {("turns", 1): [], ("while_running", 0): [], ("for_good", 0): []},
            "bar": {(word, 0): [] for word in (*outcomes, "unstated")},
        }

    def _atoms(self, *signatures: Signature) -> Iterator[Atom]:
        statements = (rule.statement for rule in self.survey.rules)
        return (atom for each in statements for atom in (*each.defines, *each.reads) if atom.signature in signatures)

    def _form_faults(self, atom: Atom) -> Iterator[Fault]:
        """Where a shared predicate is only ever read with certain forms, such as `turns(N)`, no other has a meaning."""
        readers = self.survey.readers.get(atom.signature, ()) if atom.signature in self.survey.announced else ()
        read = [each for rule in readers for each in rule.statement.reads if each.signature == atom.signature]
        for at, argument in enumerate(atom.arguments if read else ()):
            forms = {(each.arguments[at][0].text, len(each.arguments[at][0].rows[0])) for each in read}
            if all(name[0].islower() and arity for name, arity in forms):
                for node in (each for each in _single_nodes(argument) if each.kind != "variable"):
                    if (node.text, len(node.rows[0])) not in forms:
                        known = ", ".join(sorted(map(spelt, forms)))
                        yield node, f"`{atom.node.text}` takes no {node.text} here: it takes {known}"

    def _value_faults(self, node: Node, value_type: ValueType) -> Iterator[Fault]:
        text, kind = node.text.strip('"'), value_type.kind
        known: Collection[str]
        if node.kind == "word" and text in ("none", "any", "unnamed", "unknown"):
            return
        if kind in ("word", "flag"):
            known = [word.name for word in value_type.values if isinstance(word, Fn)]
            fits = node.kind == "word" and text in known
        elif kind == "name":
            known = self.rulebook.vocabularies[value_type.name].names
            fits = node.kind == "string" and text in known
        elif kind == "event":
            known = self.rulebook.events
            fits = node.kind == "string" and self.rulebook.event_id(text) == text
        else:
            known, fits = (), node.kind == "number" or kind in ("text", "data")
        if not fits:
            quoted = [f'"{each}"' for each in known] if kind == "event" else known
            advice = self._canonical(text) or suggestion(f'"{text}"' if quoted is not known else text, quoted)
            if kind == "name":
                advice = self._name_advice(text, known, value_type.name)
            yield node, f"{node.text} is no {value_type.name} that the rules know.{advice}"

    def _wording_faults(self, node: Node, *, nested: bool = False) -> Iterator[Fault]:
        for row in node.rows if node.kind == "word" else ():
            signature = node.text, len(row)
            if signature in self.rulebook.phrases:
                for inner in (each for argument in row for each in _single_nodes(argument)):
                    yield from self._wording_faults(inner, nested=True)
            elif signature not in BUILT_IN_WORDING and (row or not nested):
                advice = _nearest(signature, self.rulebook.phrases)
                yield node, f"{spelt(signature)} has no wording under `says`.{advice}"

    def _reading_faults(self, names: Run, settings: Run) -> Iterator[Fault]:
        for name in _single_nodes(names):
            if reading := self.rulebook.readings.get(name.text):
                for node in _single_nodes(settings):
                    if node.kind != "variable" and node.text not in reading.settings:
                        yield node, f"{reading.id} has no choice {node.text}: it has {', '.join(reading.settings)}"
            elif name.kind != "variable":
                yield name, f"there is no reading {name.text}.{suggestion(name.text, self.rulebook.readings)}"

    def _is_known_string(self, text: str) -> bool:
        return text in self._names or text in self.rulebook.clauses or self.rulebook.event_id(text) == text

    def _name_advice(self, text: str, known: Collection[str], type_name: str = "TYPE") -> str:
        """A name that is more than a slip from any other is a new one."""
        if text in known:
            return " Put it in double quotes."
        spelt_as = {fold(each): each for each in known}
        near = "".join(f' Did you mean "{spelt_as[each]}"?' for each in nearly(fold(text), list(spelt_as))[:1])
        return self._canonical(text) or f"{near} Declare a new name under `names`: {{{type_name}: {{{text}: []}}}}."

    def _canonical(self, text: str) -> str:
        names = [each.spellings.get(fold(text)) for each in self.rulebook.vocabularies.values()]
        return next((f' Rules write it "{name}".' for name in names if name and name != text), "")

    def declaration_problems(
        self, module: Module, written: Module | None = None
    ) -> Iterator[tuple[tuple[str, ...], str]]:
        """Each with its path in the module's YAML. `written` is a pack's module before it was fitted in."""
        rulebook, declared = self.rulebook, (written or module).declared
        for section in ("actions", "readings"):
            for head, spec in (declared.get(section) or {}).items():
                for clause in spec.get("clauses", ()):
                    if str(clause) not in rulebook.clauses:
                        advice = suggestion(str(clause), rulebook.clauses)
                        yield (section, head, "clauses"), f"there is no clause {clause}.{advice}"
        for head, spec in (declared.get("actions") or {}).items():
            slots = rulebook.actions[head.partition("(")[0]].slots
            for used in PLACEHOLDER.findall(spec.get("wording", "")):
                if used not in slots:
                    yield ("actions", head, "wording"), f"there is no slot {used}.{suggestion(used, slots)}"
        for event, spec in (declared.get("events") or {}).items():
            if (clause := spec.get("clause")) and clause not in rulebook.clauses:
                yield ("events", event, "clause"), f"there is no clause {clause}.{suggestion(clause, rulebook.clauses)}"
        for head, spec in (declared.get("facts") or {}).items():
            fact = rulebook.facts[head.partition("(")[0]]
            if fact.event and fact.event not in rulebook.events:
                yield ("facts", head, "path"), f"there is no event {fact.event}"
            if any(rule.module is not module for rule in self.survey.definers.get(signature_of(fact), ())):
                yield ("facts", head), f"the rules already define {spelt(signature_of(fact))}"
            for used in PLACEHOLDER.findall(f"{spec['label']} {spec.get('denial')}"):
                if used not in [key.name for key in fact.keys]:
                    yield ("facts", head), f"the wording uses {{{used}}}, which is not in the signature"
        statuses = [str(word) for word in rulebook.types["event_status"].words.values()]
        occasions = (*OCCASIONS, *statuses, *rulebook.facts, *(verb for verb, _ in self._vocabularies["verb"]))
        surveys = declared.get("surveys") or {}
        lists: list[tuple[str, str, Iterable[str], Collection[str]]] = [
            ("load", "occasion", declared.get("load", ()), occasions),
            ("serves", "event", module.events, rulebook.events),
            ("surveys", "type of name", surveys, (*rulebook.vocabularies, *rulebook.facts)),
            ("surveys", "occasion", [each for when in surveys.values() for each in when], occasions),
        ]
        for section, noun, used_words, known in lists:
            for word in used_words:
                if word not in known:
                    yield (section,), f"there is no {noun} {word}.{suggestion(word, known)}"


def _single_nodes(term: Run) -> list[Node]:
    return [each[0] for each in choices(term) if len(each) == 1]


def _last_terms(atoms: Iterable[Atom]) -> set[Signature]:
    nodes = [node for atom in atoms if atom.arguments for node in _single_nodes(atom.arguments[-1])]
    return {(node.text, len(row)) for node in nodes if node.kind == "word" for row in node.rows}


def _nearest(signature: Signature, known: Collection[Signature]) -> str:
    if others := sorted(arity for name, arity in known if name == signature[0]):
        return f" It takes {' or '.join(map(str, others))} argument{'' if others == [1] else 's'}."
    return suggestion(signature[0], sorted(name for name, _ in known))
