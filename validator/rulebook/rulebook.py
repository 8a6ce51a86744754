"""Everything that is known of one game, gathered from its modules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from validator.core.errors import InputError, RuleError
from validator.core.resources import ASP, FACTS
from validator.core.spelling import suggestion
from validator.rulebook import parsing
from validator.rulebook.cache import cached
from validator.rulebook.declarations import Action, Event, Fact, Parlance, Phrase, Reading, ValueType
from validator.rulebook.layout import Layout
from validator.rulebook.mail_words import GameWords, parse_parlances
from validator.rulebook.modules import Clause, Module, read_module
from validator.rulebook.names import Vocabulary

KERNEL = "kernel"
STAND_IN_GAME = f"{KERNEL}/no_players"  # the module that a whole game takes the place of
START, END = "start", "end"  # the moments before a turn's first phase and after its last

_SECTIONS = (
    *("game", "events", "serves", "load", "needs", "surveys"),
    *("names", "types", "facts", "actions", "readings", "says", "news", "mail"),
)
_GAME_KEYS = ("title", "actor", "players", "phases", "event_phase", "event_spellings", "other_events", "starter")


class Rulebook:
    def __init__(self, game: str, modules: Sequence[Module]) -> None:
        self.game = game
        self.suspects: tuple[str, ...] = ()  # where to look if a pack's rules run away
        self.pack_clauses: frozenset[str] = frozenset()  # those that packs brought or replaced
        self.pack_files: dict[str, str] = {}  # by module, the file of a pack that its rules stand in
        self.sentences: dict[str, int] = {}  # the line of each clause that stands in Markdown, in its author's words
        self.modules = {module.name: module for module in modules}
        for module in modules:
            with _blame(module, "top level"):
                parsing.fields(module.declared, _SECTIONS)
        self._definer = max(reversed(modules), key=lambda module: "game" in module.declared)
        self._read_game()
        self._read_types()
        self._read_declarations()
        self._read_news()
        self._read_mail_words()
        self.layout = Layout(self)
        self.clauses: dict[str, Clause] = {}
        for clause in (c for module in modules for c in module.clauses):
            if self.clauses.setdefault(clause.id, clause) is not clause:
                raise RuleError(f"{clause.module}.lp: clause {clause.id} is already encoded")

    def _entries(self, section: str) -> Iterator[tuple[Module, str, Any]]:
        for module in self.modules.values():
            entries = module.declared.get(section) or {}
            if not isinstance(entries, dict):
                raise RuleError(f"{module.name}.yaml: {section}: expected a mapping")
            for head, raw in entries.items():
                yield module, head, raw

    def _read_game(self) -> None:
        spec = {key: raw for _, key, raw in self._entries("game")}
        with _blame(self._definer, "game"):
            parsing.fields(spec, _GAME_KEYS, required=("title", "actor", "phases"))
        self.title: str = spec["title"]
        self.actor: str = spec["actor"]
        self.phases: tuple[str, ...] = (START, *spec["phases"], END)
        self.event_phase: str = spec.get("event_phase", self.phases[1])
        self._players: list[str] | None = spec.get("players")
        self.starter: str = spec.get("starter", f"format: 1\ngame: {self.game}\n")
        self._event_spellings: dict[str, str] = spec.get("event_spellings", {})
        self._other_events: str | None = spec.get("other_events")

    def _read_types(self) -> None:
        self.types = dict(parsing.BUILT_IN_TYPES)
        with _blame(self._definer, "game: phases"):
            self.types["phase"] = parsing.parse_phases(self.phases, self.event_phase)
        if self._players is not None:
            self.types[self.actor] = ValueType(self.actor, "name", stand_ins=0, closed=True)
        for module, name, raw in self._entries("types"):
            with _blame(module, f"types: {name}"):
                self.types[name] = parsing.parse_type(name, raw, self.types.get(name))
        aliases: dict[str, dict[str, list[str]]] = {n: {} for n, t in self.types.items() if t.kind == "name"}
        with _blame(self._definer, "game"):
            if self.actor not in aliases:
                mend = "list them under `players`, or name under `actor` a type that is declared with `stand_ins`"
                raise parsing.DeclarationError(f"it does not say who plays: {mend}")
        aliases[self.actor] = {player: [] for player in self._players or ()}
        for module, name, raw in self._entries("names"):
            with _blame(module, f"names: {name}"):
                parsing.fields({name: raw}, aliases)
                for canonical, others in raw.items():
                    aliases[name].setdefault(canonical, []).extend(others or ())
        self.vocabularies = {name: Vocabulary(known) for name, known in aliases.items()}

    def _read_declarations(self) -> None:
        self.facts: dict[str, Fact] = {}
        self.actions: dict[str, Action] = {}
        self.events: dict[str, Event] = {}
        self.readings: dict[str, Reading] = {}
        self.phrases: dict[tuple[str, int], Phrase] = {}
        self.declarers: dict[str, list[Module]] = {}  # by verb
        for module, head, raw in self._entries("facts"):
            with _blame(module, f"facts: {head}"):
                fact = parsing.parse_fact(head, raw, self.types, self.facts)
                _add_once(self.facts, fact.name, fact)
        slot_types = {**self.types, "by": self.types[self.actor]}
        for module, head, raw in self._entries("actions"):
            with _blame(module, f"actions: {head}"):
                phases = [self.event_phase if p == "event_phase" else p for p in raw.get("phases", ())]
                action = parsing.parse_action(head, {**raw, "phases": phases}, slot_types, self.actions)
                self.actions[action.verb] = action
                if raw.keys() != {"mail"}:  # words alone bring no rules
                    self.declarers.setdefault(action.verb, []).append(module)
        for module, head, raw in self._entries("events"):
            with _blame(module, f"events: {head}"):
                _add_once(self.events, head, parsing.parse_event(head, raw))
        self.events = dict(sorted(self.events.items(), key=lambda item: natural_order(item[0])))
        tested = {name for m in self.modules.values() for name in m.tested_readings}
        for module, head, raw in self._entries("readings"):
            with _blame(module, f"readings: {head}"):
                _add_once(self.readings, head, parsing.parse_reading(head, raw, tested))
        for module, head, raw in self._entries("says"):
            with _blame(module, f"says: {head}"):
                _add_once(self.phrases, *parsing.parse_phrase(head, raw))

    def _read_news(self) -> None:
        self.news: set[str] = set()  # the verbs, facts and wordings of which every player hears
        known = {*self.actions, *self.facts, *(name for name, _ in self.phrases)}
        for module in self.modules.values():
            with _blame(module, "news"):
                if not isinstance(names := module.declared.get("news", []), list):
                    raise parsing.DeclarationError("expected a list of verbs, facts and wordings")
                for name in (each for each in names if each not in known):
                    advice = suggestion(str(name).partition("(")[0], known)
                    raise parsing.DeclarationError(f"{name!r} is no verb, fact or wording.{advice}")
                self.news.update(names)

    def _read_mail_words(self) -> None:
        self.mail_words = GameWords()
        self.parlances: dict[str, list[Parlance]] = {}  # by verb
        for module, key, raw in self._entries("mail"):
            with _blame(module, f"mail: {key}"):
                self.mail_words.add(key, raw, self.types, self.facts)
        for module, head, raw in self._entries("actions"):
            with _blame(module, f"actions: {head}: mail"):
                action = self.actions[parsing.signature(head)[0]]
                parlances = parse_parlances(raw.get("mail", []), action.slots, self.types)
                self.parlances.setdefault(action.verb, []).extend(parlances)

    def event_id(self, text: str) -> str | None:
        """The id of the event that `text` names, be it one of ours or one that can only be recorded."""
        typed = "".join(text.split())
        if typed in self.events:
            return typed
        typed = typed.upper()
        for pattern, spelling in self._event_spellings.items():
            if found := re.fullmatch(pattern, typed):
                typed = found.expand(spelling)
        if self._other_events and re.fullmatch(self._other_events, typed):
            return typed
        return next((known for known in self.events if known.upper() == typed), None)

    def event_of(self, clause: str) -> str | None:
        """The event that a clause belongs to: by its id, or else as the only one that its module serves."""
        served = self.modules[self.clauses[clause].module].events if clause in self.clauses else ()
        named = (each.id for each in self.events.values() if f"{clause}.".startswith(f"{each.clause or each.id}."))
        return next(named, served[0] if len(served) == 1 and served[0] in self.events else None)

    def needs_of(self, module: Module) -> Iterator[Module]:
        """Each is sought in the module's own top folder, and then in the game's."""
        for need in module.declared.get("needs", ()):
            names = (f"{folder}/{need}" for folder in (module.name.partition("/")[0], self.game))
            if not (name := next((name for name in names if name in self.modules), None)):
                raise RuleError(f"{module.name}.yaml: needs: there is no module {need!r}")
            yield self.modules[name]

    def with_needs(self, modules: Iterable[Module]) -> set[Module]:
        """These, and all that they need, however indirectly."""
        found: set[Module] = set()
        waiting = list(modules)
        while waiting:
            if (module := waiting.pop()) not in found:
                found.add(module)
                waiting += self.needs_of(module)
        return found

    @property
    def is_bare(self) -> bool:
        return STAND_IN_GAME in self.modules

    def is_general(self, clause: Clause) -> bool:
        """Whether the clause is the tool's own bookkeeping, and no part of the game's text."""
        return clause.id.startswith((f"{KERNEL}.", "base."))


def is_kernel(module: Module) -> bool:
    return module.name.startswith(f"{KERNEL}/")


def natural_order(text: str) -> list[tuple[int, str]]:
    return [(int(part), "") if part.isdecimal() else (0, part) for part in re.split(r"([0-9]+)", text)]


def _add_once(declared: dict[Any, Any], key: object, value: object) -> None:
    if key in declared:
        raise parsing.DeclarationError("it is already declared")
    declared[key] = value


@contextmanager
def _blame(module: Module, place: str) -> Iterator[None]:
    try:
        yield
    except parsing.DeclarationError as error:
        raise RuleError(f"{module.name}.yaml: {place}: {error}") from None
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise RuleError(f"{module.name}.yaml: {place}: a value has the wrong form ({error})") from None


@cache
def games() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in ASP.glob("*/game.yaml")))


def folder_modules(folder: Path, prefix: str) -> list[Module]:
    stems = {path.with_suffix("") for suffix in ("lp", "yaml") for path in folder.rglob(f"[!.]*.{suffix}")}
    # The game's own declarations come first: the others build on them.
    ordered = sorted(stems, key=lambda stem: (stem.name != "game", stem.parts))
    return [read_module(f"{prefix}/{stem.relative_to(folder).as_posix()}", stem) for stem in ordered]


def unknown_game(game: str) -> InputError:
    advice = suggestion(game, games()) or " A game of your own needs --rules that declare it under `game:`."
    return InputError(f"unknown game {game!r}: expected {' or '.join(games())}.{advice}")


@lru_cache(maxsize=8)
def bare_rulebook(game: str) -> Rulebook:
    """The kernel alone, for a pack to build a whole game on. What it says of the game are the defaults."""
    spec = {"title": game, "actor": "player", "phases": ["play"]}
    defaults = Module(f"{KERNEL}/game", (), {"game": spec})
    nobody = Module(STAND_IN_GAME, (), {"game": {"players": []}})
    kernel = cached(KERNEL, [ASP / KERNEL], lambda: folder_modules(ASP / KERNEL, KERNEL))
    return Rulebook(game, [defaults, nobody, *kernel])


@cache
def load_rulebook(game: str) -> Rulebook:
    if game not in games():
        raise unknown_game(game)
    folders = {KERNEL: ASP / KERNEL, "facts": FACTS / game, game: ASP / game}

    def read() -> Rulebook:
        return Rulebook(game, [each for prefix, folder in folders.items() for each in folder_modules(folder, prefix)])

    return cached(game, folders.values(), read)
