"""A pack in Markdown, as the settings, modules and cases that a folder would hold. Each keeps its line in the file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from validator.core.errors import InputError, Problem
from validator.core.spelling import fold, nearly
from validator.files.documents import Document, parse_document
from validator.files.text import line_at
from validator.logic.syntax import statements, tokens
from validator.rulebook.modules import Draft
from validator.rulebook.packs.marks import DECLARATIONS, FRONT_MATTER, RULES
from validator.rulebook.packs.outline import Event, Fence, Place, outline

_SETTINGS = ("format", "title", "drop", "keep", "tables")
_OWN_HEADER = re.compile(r"%% ([\w.-]+)")
_NO_RULE = "no rule stands under it"


class Manuscript:
    """`titles` has those of the game's events. A heading that repeats one amends that event."""

    def __init__(
        self, text: str, file: str, phases: Sequence[str] = (), titles: Mapping[str, str] | None = None
    ) -> None:
        self.file, self._titles = file, titles or {}
        self.settings: list[Document] = []
        self.cases: list[Document] = []
        self.problems: list[Problem] = []
        self.places = outline(text, phases)
        self._drafts: dict[Event | None, Draft] = {}
        codes = (fence.text for place in self.places for fence in place.fences if fence.language in RULES)
        speaking = (each for code in codes for each in statements(code) if each.gives != ("overrides",))
        self._named = {name for each in speaking for name in each.strings}
        if found := FRONT_MATTER.match(text):
            self._declare(Fence("yaml", found[1], line_at(text, found.start(1))), self.places[0])
        lines: dict[str, int] = {}
        for place in self.places:
            if place.id and lines.setdefault(place.id, place.line) != place.line:
                message = f"line {lines[place.id]} is clause {place.id} already: renumber this, or give it a heading"
                self.problems.append(Problem(message, file, place.line))
            if place.event and place.event not in self._drafts:
                self._declare_event(place.event)
            for fence in place.fences:
                if fence.language in DECLARATIONS:
                    self._declare(fence, place)
                elif fault := _language_fault(fence.language):
                    self.problems.append(Problem(fault, file, fence.line - 1))
            if pieces := list(self._rules(place)):
                self._draft(place.event).rules += pieces

    @property
    def game(self) -> str:
        named = (each.data.get("game") for each in self.settings if isinstance(each.data, dict))
        return str(next(filter(None, named), "")).strip().lower()

    @property
    def drafts(self) -> list[Draft]:
        """What is general comes first, since the events build on it."""
        return [self._drafts[each] for each in sorted(self._drafts, key=lambda event: event is not None)]

    def _draft(self, event: Event | None) -> Draft:
        return self._drafts.setdefault(event, Draft(f"-{event.id}" if event else "", self.file))

    def _declare_event(self, event: Event) -> None:
        spec: dict[str, Any] = {"title": event.title}
        if twin := next((each for each in self._drafts if each and each.id == event.id), None):
            message = f"line {twin.line} has event {event.id} already: give this one the next number"
            self.problems.append(Problem(message, self.file, event.line))
        elif (title := self._titles.get(event.id)) and fold(title) != fold(event.title):
            message = f"{event.id} is {title} in this game: use that title to amend it, or another number"
            self.problems.append(Problem(message, self.file, event.line))
        elif title:
            spec = {}
        heading = parse_document("\n" * (event.line - 1) + "events:", self.file)
        spec |= {"times": event.times} if event.times != 1 else {}
        self._draft(event).declarations.append(replace(heading, data={"events": {event.id: spec}}))

    def _declare(self, fence: Fence, place: Place) -> None:
        try:
            document = parse_document("\n" * (fence.line - 1) + fence.text, self.file)
        except InputError as error:
            self.problems += error.problems
            return
        data = document.data
        if isinstance(data, dict) and "cases" in data:
            self.cases.append(document)
            return
        if isinstance(data, dict):
            if settings := {key: value for key, value in data.items() if _is_setting(key, value)}:
                self.settings.append(replace(document, data=settings))
            data = _placed({key: value for key, value in data.items() if key not in settings}, place)
        if data:
            self._draft(place.event).declarations.append(replace(document, data=data))

    def _rules(self, place: Place) -> Iterator[tuple[int, str]]:
        fences = [each for each in place.fences if each.language in RULES]
        own = [each for each in fences if not _OWN_HEADER.match(each.text.lstrip())]
        code, line = "", place.line + 2  # a header takes two lines
        for fence in own:
            code += "\n" * (fence.line - line - code.count("\n")) + self._with_ids(fence, place)
        if place.id:
            status, referral = self._status(place, code, fenced=bool(fences))
            yield place.line, f"%% {place.id}{status}\n%% {place.text or place.id}\n{referral}{code}"
        elif own:
            yield own[0].line, code[max(own[0].line - line, 0) :]
        yield from ((each.line, self._with_ids(each, place)) for each in fences if each not in own)

    def _status(self, place: Place, code: str, *, fenced: bool) -> tuple[str, str]:
        """The rest of a clause's header, and the rule that refers it to the table if it has none.

        One whose rules only define helpers for others never applies by itself, like a heading.
        """
        if place.id in self._named or any(place.id in each.strings for each in statements(code)):
            return "", ""
        if fenced or (place.has_items and place.text.endswith(":")):
            return " [heading]", ""
        clause = f'"{place.id}"'
        if place.event:
            rule = f'refers({clause}, summary({clause})) :- begins("{place.event.id}").\n'
        else:
            rule = f"warns({clause}, not_checked(summary({clause}))) :- do(_).\n"
        return f" [referred: {_NO_RULE}]", rule

    def _with_ids(self, fence: Fence, place: Place) -> str:
        ids = {"this": place.id, "this_event": place.event and place.event.id}
        mends = {"this": "number the sentence above it", "this_event": "put it under a heading such as `## 1: Title`"}
        pieces, end, in_header = [], 0, False
        for token in tokens(fence.text):
            header = _OWN_HEADER.match(token.text)
            if header and not in_header:
                ids["this"] = header[1]
            in_header = token.text.startswith("%%")
            if token.kind == "word" and token.text in ids:
                if not ids[token.text]:
                    message = f"`{token.text}` stands for nothing here: {mends[token.text]}"
                    self.problems.append(Problem(message, self.file, fence.line + line_at(fence.text, token.start) - 1))
                pieces += [fence.text[end : token.start], f'"{ids[token.text]}"']
                end = token.end
        return "".join(pieces) + fence.text[end:]


def _language_fault(language: str) -> str | None:
    if language == "<html>":
        return "a fence within HTML is not read: leave an empty line before it"
    if language == "<open>":
        return "this fence is not closed: end it with a line of ```"
    near = language in ("", "pl", "datalog", "gringo", "json") or nearly(language, ["prolog", "clingo", "yaml"])
    if near and language not in RULES:
        return "say what this fence holds: open it with ```prolog for rules, ```yaml for declarations, or ```text"
    return None


def _is_setting(key: str, value: object) -> bool:
    """`game` and `readings` are settings where they choose, and declarations where they define."""
    if key == "readings" and isinstance(value, dict):
        return not any(isinstance(each, dict) for each in value.values())
    return key in _SETTINGS or (key == "game" and not isinstance(value, dict))


def _placed(declared: dict[str, Any], place: Place) -> dict[str, Any]:
    """Declarations with what their place says of them. Those of a wrong shape are left to be refused."""
    for section in ("actions", "readings", "facts"):
        entries = declared.get(section)
        for spec in entries.values() if isinstance(entries, dict) else ():
            if not isinstance(spec, dict):
                continue
            if place.id and "wording" in spec:
                spec.setdefault("help", place.text)
            if place.id and section != "facts" and isinstance(clauses := spec.get("clauses", ["this"]), list):
                spec["clauses"] = [place.id if each == "this" else each for each in clauses]
            if place.event and isinstance(path := spec.get("path"), str):
                spec["path"] = path.replace("/this_event/", f"/{place.event.id}/")
    if place.event and isinstance(events := declared.get("events"), dict):
        declared["events"] = {place.event.id if key == "this_event" else key: spec for key, spec in events.items()}
    return declared
