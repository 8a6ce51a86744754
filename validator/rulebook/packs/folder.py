"""A pack as it lies on disk: its manifest and its modules, screened and parsed."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from validator.core.errors import InputError, Problem, RuleError
from validator.core.spelling import suggestion
from validator.files.documents import Document, parse_document
from validator.files.limits import MAX_PACK_FILES
from validator.files.text import display_name, line_at, read_text
from validator.logic.grounding import Grounding
from validator.logic.syntax import statements
from validator.rulebook.modules import Module, parse_module
from validator.rulebook.packs.screening import screen

FORMAT = 1
MANIFEST = "pack.yaml"
_MOST_PROBLEMS = 20
_MANIFEST_KEYS = {
    "format": int,
    "game": str,
    "title": str,
    "drop": list,
    "keep": list,
    "tables": dict,
    "readings": dict,
}
_MODULE_KEYS = {
    **dict.fromkeys(("events", "surveys", "names", "types", "facts", "actions", "readings", "says", "mail"), dict),
    **dict.fromkeys(("serves", "load", "needs"), list),
}
_FORMS = {int: "a number", str: "text", list: "a list of words", dict: "a mapping"}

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


def read_files(folder: Path) -> Files:
    """The pack's own files. Its subfolders are the author's, for cases and examples."""
    name = display_name(folder)
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        strays = [path for path in folder.glob("[!.]*/*.lp") if not path.name.startswith(".")]
    except (OSError, ValueError) as error:
        why: dict[type, str] = {
            FileNotFoundError: "no such folder",
            NotADirectoryError: "a pack is a folder, not a file",
        }
        raise InputError(Problem(why.get(type(error), f"cannot be read: {error}"), name)) from None
    own = [path for path in paths if path.suffix.lower() in (".lp", ".yaml", ".yml", ".asp")]
    if not 0 < len(own) <= MAX_PACK_FILES:
        raise InputError(Problem(f"this is no pack: expected from 1 to {MAX_PACK_FILES} .lp and .yaml files", name))
    problems = [Problem("move it up: a pack's subfolders are not read", display_name(path)) for path in strays]
    files = []
    for path in own:
        if path.suffix not in (".lp", ".yaml") or not path.is_file():
            problems.append(Problem("expected a plain file whose name ends in .lp or .yaml", display_name(path)))
        elif path.resolve().parent != folder.resolve():
            problems.append(Problem("a pack cannot link to a file outside it", display_name(path)))
        else:
            try:
                files.append((path.name, read_text(path)[0]))
            except InputError as error:
                problems += error.problems
    refuse(problems)
    return tuple(files)


def parse_pack(folder: Path, files: Files, game: str, prefix: str) -> Pack:
    texts = dict(files)
    problems: list[Problem] = []

    def document(name: str, keys: Mapping[str, type]) -> Document:
        shown = display_name(folder / name)
        try:
            found = parse_document(texts.pop(name, ""), shown)
        except InputError as error:
            problems.extend(error.problems)
            return Document({}, shown)
        if name == MANIFEST:
            _check_purpose(found, game)
        problems.extend(_form_problems(found, keys))
        return found

    manifest = document(MANIFEST, _MANIFEST_KEYS)
    sources = []
    for stem in sorted({name.rpartition(".")[0] for name in texts}):
        file, text = display_name(folder / f"{stem}.lp"), texts.get(f"{stem}.lp", "")
        text = re.sub(r"(?m)^%%[^\S\n].*", lambda line: re.sub(r"\s", " ", line[0]), text)  # pasted no-break spaces
        declarations = document(f"{stem}.yaml", _MODULE_KEYS)
        faults = screen(text, file) or _header_problems(text, file) or clingo_problems(text, file)
        problems += faults
        if not problems:
            name = f"{prefix}/{display_name(stem)}"
            sources.append(
                Source(Module(name, parse_module(name, text, "").blocks, _given(declarations)), file, declarations)
            )
    refuse(problems)
    return Pack(prefix, manifest, _given(manifest), tuple(sources))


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


def _form_problems(document: Document, keys: Mapping[str, type]) -> list[Problem]:
    data = document.data
    if data is None:
        return []
    if not isinstance(data, dict):
        return [document.problem((), f"expected a mapping with some of {', '.join(keys)}")]
    if "game" not in keys and data.keys() & {"game", "steps", "cases"}:
        advice = f"keep states, turns and cases in a subfolder, and the pack's settings in {MANIFEST}"
        return [document.problem((), f"this is not a module's declarations: {advice}")]
    problems = []
    for key, value in _given(document).items():
        if key not in keys:
            problems.append(document.problem((key,), f"unknown key.{suggestion(str(key), keys)}"))
        elif type(value) is not keys[key] or (
            isinstance(value, list) and not all(type(v) in (str, int) for v in value)
        ):
            problems.append(document.problem((key,), f"expected {_FORMS[keys[key]]}"))
    return problems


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
            if unsafe := re.findall(r"note: '([A-Z_][\w']*)' is unsafe", message):
                names = ", ".join(dict.fromkeys(unsafe))
                message = f"unsafe variable {names}: it must occur in a condition that is not negated or a comparison"
            elif "unsafe" in message:
                message = "unsafe variable: `_` cannot stand in a head or a comparison"
            else:
                message = message.splitlines()[0].removeprefix("error: ")
                message += ". Is a full stop or a comma missing?" if "unexpected" in message else ""
            problems.append(Problem(message, file, statement.line))
    return problems or [Problem(str(clingo_complaint(text)), file)]


def clingo_complaint(text: str) -> str | None:
    try:
        # A part of its own is parsed and checked, but not grounded.
        Grounding(f"#program unused. {text}")
    except RuleError as error:
        return str(error)
    return None
