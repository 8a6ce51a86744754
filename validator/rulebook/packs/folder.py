"""A pack as it lies on disk: its manifest and its modules, screened and parsed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from validator.core.errors import InputError, Problem, RuleError
from validator.files.documents import Document, parse_document
from validator.files.joining import joined
from validator.files.limits import MAX_PACK_FILES
from validator.files.text import display_name, line_at, read_text
from validator.logic.grounding import Grounding
from validator.logic.syntax import statements
from validator.rulebook.modules import Block, Draft, Module, parse_module
from validator.rulebook.packs.marks import is_manuscript
from validator.rulebook.packs.screening import screen
from validator.rulebook.packs.shapes import module_faults, settings_faults
from validator.rulebook.rulebook import Rulebook, unknown_game

if TYPE_CHECKING:
    from validator.rulebook.packs.manuscript import Manuscript

FORMAT = 1
MANIFEST = "pack.yaml"
_AGGREGATE = "`New = #min { Each : Each = Old + 3; 9 }`"
_MOST_PROBLEMS = 20

Files = tuple[tuple[str, str], ...]  # name and text


@dataclass(frozen=True)
class Source:
    """One module of a pack, and the files that it came from."""

    module: Module
    rules_file: str
    declarations: Document


@dataclass(frozen=True)
class Pack:
    prefix: str  # of its modules' names
    manifest: Document
    settings: Mapping[str, Any]
    sources: tuple[Source, ...]


def refuse(problems: list[Problem]) -> None:
    if problems:
        lines = list(dict.fromkeys(map(str, problems)))
        more = [f"and {len(lines) - _MOST_PROBLEMS} more"] if len(lines) > _MOST_PROBLEMS else []
        raise RuleError("\n".join([*lines[:_MOST_PROBLEMS], *more]))


def read_files(pack: Path) -> Files:
    """The pack's own files. Its subfolders are the author's, for cases and examples."""
    if is_markdown(pack.name) and not pack.is_dir():
        return ((pack.name, read_text(pack)[0]),)
    name = display_name(pack)
    try:
        paths = sorted(path for path in pack.iterdir() if not path.name.startswith("."))
        strays = [path for path in pack.glob("[!.]*/*.lp") if not path.name.startswith(".")]
    except (OSError, ValueError) as error:
        why: dict[type, str] = {
            FileNotFoundError: "no such folder",
            NotADirectoryError: "a pack is a folder, not a file, unless it is Markdown (.md)",
        }
        raise InputError(Problem(why.get(type(error), f"cannot be read: {error}"), name)) from None
    own = [path for path in paths if path.suffix.lower() in (".lp", ".yaml", ".yml", ".asp")]
    has_rule_files = any(path.suffix == ".lp" for path in own)
    own += [path for path in paths[:MAX_PACK_FILES] if _is_manuscript(path, beside_rule_files=has_rule_files)]
    if not 0 < len(own) <= MAX_PACK_FILES:
        message = f"expected from 1 to {MAX_PACK_FILES} .lp and .yaml files, or .md files with `game:` in front matter"
        raise InputError(Problem(f"this is no pack: {message}", name))
    problems = [Problem("move it up: a pack's subfolders are not read", display_name(path)) for path in strays]
    files = []
    for path in own:
        if not is_pack_file(path.name) or not path.is_file():
            problems.append(Problem("expected a plain file whose name ends in .lp or .yaml", display_name(path)))
        elif path.resolve().parent != pack.resolve():
            problems.append(Problem("a pack cannot link to a file outside it", display_name(path)))
        else:
            try:
                files.append((path.name, read_text(path)[0]))
            except InputError as error:
                problems += error.problems
    refuse(problems)
    return tuple(files)


def is_pack(path: Path) -> bool:
    """As against a file or a folder of cases."""
    if not path.is_dir():
        return is_markdown(path.name)
    return any(
        each.name == MANIFEST or each.suffix == ".lp" or _is_manuscript(each, beside_rule_files=False)
        for each in path.glob("[!.]*")
    )


def is_pack_file(name: str) -> bool:
    return name.endswith((".lp", ".yaml")) or is_markdown(name)


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def _is_manuscript(path: Path, *, beside_rule_files: bool) -> bool:
    if not is_markdown(path.name) or not path.is_file():
        return False
    is_a_note = beside_rule_files or path.stem.lower() == "readme"
    try:
        return is_manuscript(read_text(path)[0], beside_rule_files=is_a_note)
    except InputError:
        return not is_a_note


def pack_name(pack: Path) -> str:
    name = pack.resolve().name
    return Path(name).stem if is_markdown(name) else name


def shown_name(pack: Path, name: str) -> str:
    return display_name(pack if is_markdown(name) and pack.name == name else pack / name)


def manuscripts(pack: Path, files: Files, below: Rulebook | None = None) -> dict[str, Manuscript]:
    """The pack's Markdown files, by name."""
    if not any(is_markdown(name) for name, _ in files):
        return {}
    from validator.rulebook.packs.manuscript import Manuscript  # only they pay for Markdown's parser

    phases, events = (below.phases[1:-1], below.events.values()) if below else ((), ())
    titles = {event.id: event.title for event in events}
    return {name: Manuscript(text, shown_name(pack, name), phases, titles) for name, text in files if is_markdown(name)}


def game_of_pack(pack: Path) -> str | None:
    """The game that the pack says it is for. One that defines a game and does not name it gives it its own name."""
    files = read_files(pack)
    settings, drafts, problems = _drafted(pack, files, None)
    named = (_given(each).get("game") for each in settings)
    if game := next((each for each in named if isinstance(each, str)), None):
        return game.strip().lower()
    refuse(problems)
    return pack_name(pack).lower() if any(map(_defines_a_game, drafts)) else None


def _defines_a_game(draft: Draft) -> bool:
    return any(isinstance(_given(each).get("game"), dict) for each in draft.declarations)


def _drafted(pack: Path, files: Files, below: Rulebook | None) -> tuple[list[Document], list[Draft], list[Problem]]:
    """The pack's settings and its modules, from files of either kind."""
    texts = {name: text for name, text in files if not is_markdown(name)}
    problems: list[Problem] = []

    def documents(name: str) -> list[Document]:
        try:
            return [parse_document(texts.pop(name), shown_name(pack, name))] if name in texts else []
        except InputError as error:
            problems.extend(error.problems)
            return []

    settings = documents(MANIFEST)
    drafts = [
        Draft(stem, shown_name(pack, f"{stem}.lp"), [(1, texts.get(f"{stem}.lp", ""))], documents(f"{stem}.yaml"))
        for stem in sorted({name.rpartition(".")[0] for name in texts})
    ]
    for name, manuscript in manuscripts(pack, files, below).items():
        settings += manuscript.settings
        problems += manuscript.problems
        drafts += [replace(each, stem=name + each.stem) for each in manuscript.drafts]
    # A game's own declarations come first: the others build on them.
    return settings, sorted(drafts, key=lambda draft: not _defines_a_game(draft)), problems


def parse_pack(pack: Path, files: Files, below: Rulebook, prefix: str) -> Pack:
    settings, drafts, problems = _drafted(pack, files, below)
    for document in settings:
        _check_purpose(document, below.game)
    if below.is_bare and not problems and not any(map(_defines_a_game, drafts)):
        if not any("game" in _given(each) for each in settings):
            raise unknown_game(below.game)
        mend = "declare it under `game:` with its `players`, or give the folder that does to --rules before this one"
        raise InputError(settings[0].problem(("game",), f"{below.game} is no built-in game: {mend}"))

    def whole(parts: list[Document], name: str, faults: list[Problem]) -> Document:
        problems.extend(faults)
        try:
            return joined([] if faults else parts, name)
        except InputError as error:
            problems.extend(error.problems)
            return Document(None, name)

    manifest = whole(
        settings, shown_name(pack, MANIFEST), [fault for each in settings for fault in settings_faults(each)]
    )
    sources = []
    for draft in drafts:
        faults = [fault for each in draft.declarations for fault in module_faults(each, new_game=below.is_bare)]
        declarations = whole(draft.declarations, draft.rules_file, faults)
        name = f"{prefix}/{display_name(draft.stem)}"
        blocks: list[Block] = []
        for line, written in draft.rules:
            # A header may have been pasted with no-break spaces.
            text = re.sub(r"(?m)^%%[^\S\n].*", lambda header: re.sub(r"\s", " ", header[0]), written)
            file = draft.rules_file
            faults = screen(text, file) or _header_problems(text, file) or clingo_problems(text, file)
            problems += [replace(each, line=(each.line or 1) + line - 1) for each in faults]
            blocks += [] if faults else _placed(parse_module(name, text, "").blocks, line)
        sources.append(Source(Module(name, tuple(blocks), _given(declarations)), draft.rules_file, declarations))
    refuse(problems)
    return Pack(prefix, manifest, _given(manifest), tuple(sources))


def _placed(blocks: Iterable[Block], line: int) -> Iterator[Block]:
    for block in blocks:
        yield block._replace(line=line)
        line += block.text.count("\n")


def _given(document: Document) -> dict[str, Any]:
    entries = document.data.items() if isinstance(document.data, dict) else ()
    return {key: value for key, value in entries if value is not None}


def _check_purpose(manifest: Document, game: str) -> None:
    settings = _given(manifest)
    version = settings.get("format", FORMAT)
    if isinstance(version, int) and version != FORMAT:
        advice = " Upgrade the tool." if version > FORMAT else ""
        refuse([manifest.problem(("format",), f"this version reads format {FORMAT}, not {version}.{advice}")])
    if str(settings.get("game", game)).strip().lower() != game:
        raise InputError(manifest.problem(("game",), f"this pack is for {settings['game']}, not for {game}"))


def _header_problems(text: str, file: str) -> list[Problem]:
    problems = []
    for header in re.finditer(r"(?m)(?:^%% .*\n?)+", text):
        line = line_at(text, header.start())
        try:
            parse_module("", header[0], "")
        except RuleError as error:
            problems.append(Problem(str(error).removeprefix(".lp: "), file, line))
        if any(each.start < header.start() < each.end for each in statements(text)):
            problems.append(Problem("syntax error: the rule above this header has no full stop", file, line))
    return problems


def clingo_problems(text: str, file: str) -> list[Problem]:
    """Syntax errors and unsafe variables in a screened text."""
    if clingo_complaint(text) is None:
        return []
    problems = []
    for statement in statements(text):
        if message := clingo_complaint(statement.text):
            if unsafe := unsafe_variables(message):
                names = ", ".join(dict.fromkeys(unsafe))
                message = f"unsafe variable {names}: it must occur in a condition that is not negated or a comparison"
            elif "unsafe" in message:
                message = "unsafe variable: `_` cannot stand in a head or a comparison"
            elif "global variable in tuple" in message:
                message = f"an outer variable cannot be a term within the braces: copy it, as in {_AGGREGATE}"
            elif misplaced := re.search(r"unexpected (#(?:min|max|sum|count))", message):
                message = (
                    f"`{misplaced[1]}` is no function: give its value a variable in a condition, as in {_AGGREGATE}"
                )
            else:
                message = message.splitlines()[0].removeprefix("error: ").removeprefix("info: ").rstrip(":")
                message += ". Is a full stop or a comma missing?" if "unexpected" in message else ""
            problems.append(Problem(message, file, statement.line))
    return problems or [Problem(str(clingo_complaint(text)), file)]


def unsafe_variables(complaint: str) -> list[str]:
    return re.findall(r"note: '([A-Z_][\w']*)' is unsafe", complaint)


def clingo_complaint(text: str) -> str | None:
    try:
        # A part of its own is parsed and checked, but not grounded.
        Grounding(f"#program unused. {text}")
    except RuleError as error:
        return str(error)
    return None
