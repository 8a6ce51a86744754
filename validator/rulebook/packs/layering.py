"""Laying packs over a game, one after another."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path

from validator.core.errors import InputError, Problem, RuleError
from validator.core.spelling import suggestion
from validator.files.text import display_name
from validator.rulebook.asking import KeptPack
from validator.rulebook.modules import Module
from validator.rulebook.packs import growth, redeclaring
from validator.rulebook.packs.arithmetic import watched
from validator.rulebook.packs.checks import Checks
from validator.rulebook.packs.folder import Files, Pack, Source, is_markdown, pack_name, parse_pack, read_files, refuse
from validator.rulebook.packs.retiring import retire
from validator.rulebook.packs.shorthand import spelt_out
from validator.rulebook.packs.survey import Survey, rules_of
from validator.rulebook.packs.tables import change_tables
from validator.rulebook.rulebook import KERNEL, STAND_IN_GAME, Rulebook, bare_rulebook, games, is_kernel, load_rulebook
from validator.workers import name_suspects

_MOST_SUSPECTS = 5


def rulebook_with(game: str, folders: Sequence[str | os.PathLike[str] | KeptPack]) -> Rulebook:
    """The game's rules under these packs. A later pack may amend an earlier one, and the first may be a game.

    A folder that is no pack for this game raises InputError, and a fault within a pack RuleError.
    """
    rulebook = bare_rulebook(game) if folders and game not in games() else load_rulebook(game)
    seen: set[Path | Files] = set()
    for pack in folders:
        if isinstance(pack, KeptPack):
            seen.add(pack.files)
            rulebook = _lay(rulebook, Path(pack.name), pack.files)
            continue
        folder = Path(pack)
        files = read_files(folder)
        if seen.isdisjoint((folder.resolve(), files)):
            seen.update((folder.resolve(), files))
            rulebook = _lay(rulebook, folder, files)
    name_suspects(rulebook.suspects)
    return _with_arithmetic_watched(rulebook) if folders else rulebook


def laid_over(below: Rulebook, pack: Path) -> Rulebook:
    return _lay(below, pack, read_files(pack))


def placed(error: RuleError, rulebook: Rulebook) -> RuleError:
    """clingo quotes the line at which a rule fails in play. If that is a pack's, say where it stands."""
    message, _, quoted = str(error).partition("\n  at: ")
    for name, file in rulebook.pack_files.items() if quoted else ():
        for rule in rules_of(rulebook.modules[name]):
            if quoted in rule.text or rule.text in quoted:
                mend = ". Rule out a division by 0, and sums with what is no number" * ("undefined" in message)
                cause = " ".join(message.removeprefix("info: ").split())
                return RuleError(str(Problem(cause + mend, file, rule.line())))
    return error


@lru_cache(maxsize=32)
def _with_arithmetic_watched(rulebook: Rulebook) -> Rulebook:
    """Last of all, lest a later pack take the watchers for rules that it must keep."""
    watching = copy(rulebook)
    modules = {n: m if is_kernel(m) else watched(m, rulebook.pack_files.get(n)) for n, m in rulebook.modules.items()}
    watching.modules = modules
    watching.declarers = {verb: [modules[each.name] for each in own] for verb, own in rulebook.declarers.items()}
    return watching


@lru_cache(maxsize=32)
def _lay(below: Rulebook, folder: Path, files: Files) -> Rulebook:
    prefix = f"{below.game}/packs/{display_name(pack_name(folder))}"
    while any(name.startswith(f"{prefix}/") for name in below.modules):
        prefix += "+"
    pack = spelt_out(parse_pack(folder, files, below, prefix), below)
    rulebook = _rulebook(below.game, _modules(below, pack), pack)
    if pack.settings.get("readings"):
        rulebook = _rulebook(below.game, redeclaring.choose_readings(list(rulebook.modules.values()), pack), pack)
    # A replacement is listed where its original was.
    rulebook.clauses = {c: rulebook.clauses[c] for c in (*below.clauses, *rulebook.clauses) if c in rulebook.clauses}
    checks = Checks(rulebook)
    refuse([problem for source in pack.sources for problem in _problems(source, checks)])
    refuse(list(_table_problems(below, pack, checks)))
    files_by_module = {source.module.name: source.rules_file for source in pack.sources}
    own = [rule for rule in checks.survey.rules if rule.module.name in files_by_module]
    suspects = [
        str(Problem(f"look at this rule, which {why}", files_by_module[rule.module.name], rule.line()))
        for rule, why in growth.suspects(own, checks.survey)
    ]
    homes = {c.id: (source, block) for source in pack.sources for block in source.module.blocks for c in block.clauses}
    rulebook.pack_clauses = below.pack_clauses.union(homes)
    rulebook.pack_files = below.pack_files | files_by_module
    rulebook.sentences = {c: line for c, line in below.sentences.items() if c in rulebook.clauses and c not in homes}
    rulebook.sentences |= {c: block.line for c, (source, block) in homes.items() if is_markdown(source.rules_file)}
    rulebook.suspects = (*suspects, *below.suspects)[:_MOST_SUSPECTS]
    return rulebook


def _modules(below: Rulebook, pack: Pack) -> list[Module]:
    original = [module for module in below.modules.values() if module.name != STAND_IN_GAME]
    retired = _retired(below, pack)
    dropped = retired.keys() & map(str, pack.settings.get("drop", ()))
    old = change_tables(original, pack)
    if retired or pack.settings.keys() & {"keep", "drop"}:
        old = retire(old, pack, retired)
    new = [redeclaring.without_amendments(source.module, original) for source in pack.sources]
    everyone = [*old, *new]
    survey, names = Survey(everyone), [module.name for module in everyone]
    for at, module in enumerate(old):
        module = redeclaring.give_way(module, pack, amended=module is not original[at])
        old[at] = redeclaring.forget(module, retired, dropped, everyone) if retired else module
    for at, source in enumerate(pack.sources):
        new[at] = redeclaring.with_needs(source, new[at], survey, names, below.game)
        if homes := [below.clauses[c.id].module for c in source.module.clauses if c.id in retired]:
            # It stands in for part of another module.
            needs = [*new[at].declared["needs"], *(home.removeprefix(f"{below.game}/") for home in homes)]
            needs = [need for need in needs if f"{below.game}/{need}" in names]
            new[at] = redeclaring.redeclared(new[at], needs=needs)
    return [*old, *new]


def _retired(below: Rulebook, pack: Pack) -> dict[str, Problem]:
    """The clauses that the pack drops or replaces, each with the place that says so."""
    places: dict[str, Problem] = {}
    problems: list[Problem] = []
    for at, entry in enumerate(map(str, pack.settings.get("drop", ()))):
        if entry in below.clauses:
            places[entry] = pack.manifest.problem(("drop", at), "")
        elif "." in entry or not entry[:1].islower():
            message = f"there is no clause {entry}.{suggestion(entry, below.clauses)}"
            problems.append(pack.manifest.problem(("drop", at), message))
    for source in pack.sources:
        for block in source.module.blocks:
            for clause in block.clauses:
                if clause.id in places:
                    message = f"{clause.id} is already encoded or dropped, at {places[clause.id]}"
                    problems.append(Problem(message, source.rules_file, block.line))
                places[clause.id] = Problem("", source.rules_file, block.line)
    for clause_id, place in places.items():
        if clause_id.startswith(f"{KERNEL}."):
            problems.append(Problem("a pack cannot change the kernel's clauses", place.file, place.line))
    refuse(problems)
    return {clause: place for clause, place in places.items() if clause in below.clauses}


def _rulebook(game: str, modules: Sequence[Module], pack: Pack) -> Rulebook:
    try:
        return Rulebook(game, modules)
    except (RuleError, InputError) as error:
        message = str(error)
    for source in pack.sources:
        if message.startswith(place := f"{source.module.name}.yaml: "):
            section, _, rest = message.removeprefix(place).partition(": ")
            heads = source.module.declared.get(section, ())
            head = next((head for head in heads if rest.startswith(f"{head}: ")), None)
            path = (section,) if head is None else (section, str(head))
            raise RuleError(str(source.declarations.problem(path, rest.removeprefix(f"{head}: "))))
    raise RuleError(f"{Path(pack.manifest.name).parent}: {message}")


def _problems(source: Source, checks: Checks) -> Iterator[Problem]:
    module = checks.rulebook.modules[source.module.name]
    for path, message in checks.declaration_problems(module, source.module):
        yield source.declarations.problem(path, message)
    for problem in checks.rule_problems(module):
        yield Problem(problem.message, source.rules_file, problem.line)
    for rule in rules_of(module):
        if why := growth.endless(rule, checks.survey):
            yield Problem(why, source.rules_file, rule.line())


def _table_problems(below: Rulebook, pack: Pack, checks: Checks) -> Iterator[Problem]:
    """A new row may hold a name that the rules do not know."""
    for name, module in checks.rulebook.modules.items() if pack.settings.get("tables") else ():
        if name in below.modules and not is_kernel(module) and module.text != below.modules[name].text:
            for problem in checks.rule_problems(module, strict=False):
                if problem.message.split()[0] in str(pack.settings["tables"]):
                    yield pack.manifest.problem(("tables",), problem.message)
