"""Applying the solver's consequences to a position. It knows `becomes` and `gains`, and no game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from validator.core.errors import RuleError
from validator.core.results import Citation
from validator.logic.terms import ANY, NONE, Fn, Key, Term, as_fn, as_int, as_str, asp, fn, has_stand_in
from validator.referee.log import Log, Write, lasting
from validator.referee.referrals import close_referrals, facts_in_doubt
from validator.rulebook.declarations import Fact
from validator.rulebook.vocabulary import CONSEQUENCES, names_of
from validator.solver.inquiry import Inquiry, Outlook
from validator.state.cells import UNKNOWN, Cell, Unknown, alternatives, mapped
from validator.state.paths import cell_path, path_of
from validator.state.position import Entry, LastChange, order_of_writing
from validator.state.uncertainty import blur
from validator.state.values import fits, write_value
from validator.state.wording import Reason, Wording, sentence

_MOST_ATOMS_TRACED = 4  # for each clause: its other uncertain effects hinge on much the same
_MOST_DOUBTS_TOLD = 4


class Changes:
    """`after` is the position with the consequences. One that may or may not happen blurs its target."""

    def __init__(
        self, inquiry: Inquiry, outlook: Outlook, given: Sequence[int], log: Log, hinges: Sequence[str] = ()
    ) -> None:
        self.before = inquiry.program.position
        self.after = self.before.copy()
        self._inquiry, self._outlook, self._given, self._log = inquiry, outlook, given, log
        self._wording = Wording(self.before)
        self._known_hinges = list(hinges)
        self._hinges: dict[str, list[str]] = {}
        self._doubtful: dict[str, list[str]] = defaultdict(list)
        self._first_write = len(log.writes)
        self._tell()
        for term, atoms in self._by_target("becomes"):
            self._set(term, atoms)
        for term, atoms in self._by_target("gains"):
            self._add(term, atoms)
        self._close()
        self._refer()

    def hinges(self, clause: str) -> list[str]:
        """The unknown facts on which a clause's uncertain consequences turn."""
        if clause not in self._hinges:
            uncertain = sorted(self._outlook.possible - self._outlook.certain, key=asp)
            own = [atom for atom in uncertain if atom.args[0] == clause and atom.name in names_of(CONSEQUENCES)]
            kinds = {(atom.name, getattr(atom.args[1], "name", ""), has_stand_in(atom)): atom for atom in reversed(own)}
            atoms = list(reversed(kinds.values()))[:_MOST_ATOMS_TRACED]
            traced = [] if self._known_hinges else map(self._inquiry.literal, atoms)
            found = [hinge for literal in traced for hinge in self._inquiry.either_way(literal, self._given)]
            paths = lasting(found)
            named = [path for path in paths if "*" not in path.split(".")]
            self._hinges[clause] = self._known_hinges or named or paths
        return self._hinges[clause]

    def _by_target(self, name: str) -> list[tuple[Fn, list[Fn]]]:
        targets: dict[Fn, list[Fn]] = defaultdict(list)
        for atom in self._outlook.maybe(name):
            targets[as_fn(atom.args[1])].append(atom)

        def order(term: Fn) -> tuple[bool, int, bool]:
            return (*order_of_writing(self._fact(term), term.args), not has_stand_in(term))

        return sorted(targets.items(), key=lambda item: order(item[0]))

    def _fact(self, term: Fn) -> Fact:
        fact = self.before.rulebook.facts.get(term.name)
        if fact is None or len(fact.keys) != len(term.args):
            raise RuleError(f"a rule changes {asp(term)}, which is not a declared fact")
        return fact

    def _is_sure(self, atom: Fn) -> bool:
        return atom in self._outlook.certain and not has_stand_in(atom)

    def _set(self, term: Fn, atoms: list[Fn]) -> None:
        fact, key = self._fact(term), term.args
        if self.after.lacks_row(fact, key):
            return
        clause = as_str(atoms[0].args[0])
        values = list(dict.fromkeys(atom.args[2] for atom in atoms))
        surely = fn("changed", term) in self._outlook.certain
        if len(values) == 1 and surely and not has_stand_in(atoms[0]):
            cell = UNKNOWN if values[0] == Fn("unknown") else self._checked(clause, fact, key, values[0])
            news = cell != self.after.get(fact, key) and ANY not in key
            self._put(clause, fact, key, cell)
            self._wrote(clause, fact, key, cell)
            if fact.shape == "value" and not fact.fixed and self.after.as_of != self.after.now:
                self.after.restated |= {path_of(fact, key, self.after)}
            if news and not fact.quiet:
                change = self._wording.change(fact, key, cell)
                for each in dict.fromkeys(as_str(atom.args[0]) for atom in atoms):
                    self._log.effect(each, change, fact=path_of(fact, key, self.after))
        elif values != [self.after.get(fact, key)] or has_stand_in(term):
            cells = [value if has_stand_in(value) or _fits(value, fact) else UNKNOWN for value in values]
            told = Unknown(tuple(values)) if len(values) > 1 else values[0]
            self._blur(term, atoms, cells, self._wording.change(fact, key, told), surely)

    def _add(self, term: Fn, atoms: list[Fn]) -> None:
        fact, key = self._fact(term), term.args
        if self.after.lacks_row(fact, key):
            return
        sure = [atom for atom in atoms if self._is_sure(atom)]
        doubtful = [atom for atom in atoms if atom not in sure and atom.args[2] != 0]
        cell = self.after.get(fact, key)
        if gain := sum(as_int(atom.args[2]) for atom in sure):
            clause = as_str(sure[-1].args[0])
            self._put(clause, fact, key, self._checked(clause, fact, key, _shifted(cell, gain)))
        known = not doubtful and not isinstance(self.after.get(fact, key), Unknown)
        for atom in sure:
            amount = as_int(atom.args[2])
            cell = _shifted(cell, amount)
            self._wrote(as_str(atom.args[0]), fact, key, cell)
            if amount and not fact.quiet:
                move = self._move(term, amount, cell if known else None)
                move = move._replace(text=move.text + (f", to {cell}" if known else "; the total is unknown"))
                self._log.effect(as_str(atom.args[0]), move, fact=path_of(fact, key, self.after))
        if doubtful:
            amounts = {as_int(atom.args[2]) for atom in doubtful}
            move = self._move(term, amounts.pop() if len(amounts) == 1 else None)
            self._blur(term, doubtful, [UNKNOWN], move, surely=False)

    def _move(self, term: Fn, amount: int | None, total: Cell | None = None) -> Reason:
        moves = "changes" if amount is None else f"{'rises' if amount > 0 else 'falls'} by {abs(amount)}"
        arguments = {"what": self._wording.data(term), "amount": amount, "total": total}
        return Reason(f"{self._wording.say(fn('label', term))} {moves}", "moves", arguments)

    def _put(self, clause: str, fact: Fact, key: Key, cell: Cell) -> None:
        """Make a certain change, and remember what it replaced, so that undoing it by hand can be warned of."""
        after, old = self.after, self.before.get(fact, key)
        after.put(fact, key, cell)
        after.written |= {Fn(fact.name, key)}
        on_the_board = fact.is_on_the_board and ANY not in key and fact.type.kind not in ("turn", "data")
        if isinstance(old, Unknown) or isinstance(cell, Unknown):
            return
        if on_the_board and not self.before.lacks_row(fact, key) and old != cell:
            path = cell_path(fact, key, after)
            was, last = write_value(old, fact.type, after), after.changed_by.get(path)
            after.changed_by = {**after.changed_by, path: LastChange(clause, after.now, was).following(last)}

    def _wrote(self, clause: str, fact: Fact, key: Key, cell: Cell) -> None:
        key = tuple(ANY if has_stand_in(part) else part for part in key)
        self._log.writes.append(Write(clause, fact, key, UNKNOWN if self._log.tentative else cell))

    def _blur(self, term: Fn, atoms: list[Fn], cells: list[Cell], change: Reason, surely: bool) -> None:
        fact, key = self._fact(term), term.args
        clauses = list(dict.fromkeys(as_str(atom.args[0]) for atom in atoms))
        hinges = [path for clause in clauses for path in self.hinges(clause)]
        mentioned = self._inquiry.program.scope.names
        blur(self.after, self.before, (fact, key), cells, hinges, surely=surely, mentioned=mentioned)
        for clause in clauses:
            self._wrote(clause, fact, key, UNKNOWN)
        for clause in clauses if not fact.quiet and ANY not in key else ():
            self._doubt(clause, change, None if has_stand_in(term) else path_of(fact, key, self.after))

    def _checked(self, clause: str, fact: Fact, key: Key, cell: Cell) -> Cell:
        """A value outside the fact's type is the rules' own fault, so nobody can rule on the step."""
        if all(_fits(value, fact) for value in alternatives(cell) or ()):
            return cell
        if not isinstance(cell, Unknown):
            reason = self._wording.reason(fn("cannot_be", fn("label", Fn(fact.name, key)), cell))
            self._log.clashes.append(reason.cited(Citation, clause))
        return UNKNOWN

    def _doubt(self, clause: str, what: Reason, path: str | None = None) -> None:
        self._doubtful[clause].append(what.text)
        if len(self._doubtful[clause]) <= _MOST_DOUBTS_TOLD:
            self._log.effect(clause, what, certain=False, fact=path)

    def _tell(self) -> None:
        for atom in self._outlook.maybe("tells"):
            clause, what = as_str(atom.args[0]), self._wording.reason(atom.args[1])
            if self._is_sure(atom):
                self._log.effect(clause, what)
            else:
                self._doubt(clause, what)

    def _close(self) -> None:
        for atom in () if self._log.tentative else self._outlook.surely("fulfils"):
            tasks = [sentence(self._wording.reason(task).text) for task in atom.args[1:]]

            def is_met(entry: Entry, clause: Term = atom.args[0], tasks: list[str] = tasks) -> bool:
                return entry.clause == clause and all(map(entry.text.startswith, tasks))

            close_referrals(self.after, is_met, self._log)

    def _awaited(self, clause: str) -> tuple[str, ...]:
        writes = (each for each in self._log.writes[self._first_write :] if each.clause == clause)
        return facts_in_doubt(writes, self.after)

    def _refer(self) -> None:
        for atom in self._outlook.maybe("refers"):
            clause, task = as_str(atom.args[0]), self._wording.reason(atom.args[1])
            if self._is_sure(atom):
                # A clause that forgets a fact and refers one task leaves that fact to the table.
                alone = sum(each.args[0] == clause for each in self._outlook.maybe("refers")) == 1
                awaits = self._awaited(clause) if alone and clause not in self._doubtful else ()
                self._log.refer(self.after, clause, task, awaits=awaits)
            else:
                self._doubtful[clause].append(task.text)
        for clause, texts in self._doubtful.items() if not self._known_hinges else ():
            told = [text.rstrip(".") for text in dict.fromkeys(texts)]
            more = "; and the like" if len(told) > _MOST_DOUBTS_TOLD else ""
            text = f"settle by hand which of this holds: {'; '.join(told[:_MOST_DOUBTS_TOLD])}{more}"
            self._log.refer(
                self.after, clause, Reason(text, "settle_which", {}), self.hinges(clause), self._awaited(clause)
            )


def _fits(value: Term, fact: Fact) -> bool:
    return (value == NONE and fact.optional) or fits(value, fact.type)


def _shifted(cell: Cell, amount: int) -> Cell:
    return mapped(cell, lambda value: (0 if value == NONE else as_int(value)) + amount)
