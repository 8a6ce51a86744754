"""References to numbered rules, to the steps of a list, and to tables."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from validator.prose.citations import Link, table_words, title_words, titles_agree
from validator.prose.codes import Fault, gathered, habit, listed, quoted
from validator.prose.dice import ROLL_WORD
from validator.prose.document import Block, Document, Section, Spot
from validator.prose.index import Index
from validator.prose.reading.shapes import CARD_NUMBER, CASE_NUMBER, in_title_case, is_table_title
from validator.prose.vocabulary import is_english

_NAMES = r"(?:rules?|cases?|sections?|sect?\.|paragraphs?|para\.|chapters?|articles?|clauses?)"
_NUMBER = re.compile(
    rf"(?<![\w.,:/$£€#+=*\u00d7])(?:{CASE_NUMBER})(?![\w%°\u00d7\u2033]|[.,:][0-9])"
    rf"|(?:(?<=\b[Rr]ule )|(?<=\b[Ss]ection )|(?<=\b[Cc]hapter )|(?<=§)|(?<=§ ))[0-9]{{1,3}}(?![\w%]|[.,:/-][0-9])"
    r"|(?:(?<=\b[Ss]ection )|(?<=\b[Cc]hapter ))(?:[IVX]{2,5}|[VX])(?![\w-]|\.\w)"
    rf"|(?:(?<=\b[Cc]ard )|(?<=\b[Ss]ee )){CARD_NUMBER}(?![\w-]|\.\w)"
)
_CUE = re.compile(rf"(?:\b(?:{_NAMES}|see(?: also)?|cf\.?|refer to|as per|exceptions?:?|exc:)|§)[ :]?[(\[]?$", re.I)
_HINT = re.compile(r"(?:\b(?:in|under|per|by|to|of|with|from|also|and|or|apply|ignore|despite)|[;,]) $|[(\[]$|^$", re.I)
_JOINED = re.compile(r"\.?(?:,? (?:and|or|to|through|&) |[,;/] ?| ?- ?)")
_FEWEST_LOST = 8
_UNIT = re.compile(
    r" ?(?:x\b|\"(?!\w)(?<!\.\")|to 1\b|: ?[0-9])|[ -](?:times|inch|inches|cm|mm|m|km|kg|miles?|met(?:er|re)s?"
    r"|feet|ft|yards?|hours?"
    r"|minutes?|seconds?|days?|years?|percent|per cent|points?|hex(?:es)?|million|tons?|lbs?|pounds?"
    r"|[A-Z]{1,2}Ps?|[ap]\.?m)\b"
)
_QUANTITY = re.compile(
    r"\b(?:version|v\.?|edition|revision|rev\.?|multipl\w+(?: \w+){0,3}? by|divid\w+(?: \w+){0,3}? by|x|times"
    r"|(?:factor|ratio|average|cost|value|total|rate|odds|strength|multiplier)(?: of| is|:)?) \(?$",
    re.I,
)
_DATE = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{4}|[0-9]{4}\.[0-9]{1,2}\.[0-9]{1,2}")
_BOOK = (
    r"(?:rule ?books?|rules|booklets?|books?|manual|playbook|guide|supplement|module|expansion|edition|game"
    r"|volume|leaflet|errata|handbook)"
)
_BOOK_AFTER = re.compile(
    rf"[,)\]]? \(?(?:of|in|from) (?!th(?:is|ese)\b)((?:[\w'\u2019-]+ ){{0,5}}?{_BOOK}\b"
    rf"|(?-i:(?:the )?[A-Z]\w+(?: [A-Z]\w+){{0,3}}))",
    re.I,
)
_BOOK_BEFORE = re.compile(
    rf"(?<!this )(?<!these )\b((?:[\w'-]+ )?(?:rule ?book|booklet|book|manual|playbook|guide|supplement"
    rf"|handbook)(?:'s)?,?(?: {_NAMES})?"
    rf"|(?:its|their|series|standard|basic|base|core|original|exclusive|main|advanced|scenario|campaign"
    rf"|naval)(?: game)?(?: rules,?)? {_NAMES},?"
    rf"|(?-i:(?<![.] )(?!SEE|EXC|NOTE|RULE|CASE|AND)[A-Z]{{3,5}})(?: {_NAMES})?) \(?§?$",
    re.I,
)
_TITLE = r"[A-Z][\w'\u2019/-]*(?: (?:(?:of|the|and|in|by|to|for|on|a|&) ){0,2}[A-Z][\w'\u2019/-]*){0,6}"
_QUOTED_AFTER = re.compile(r"[,:]? ?\(([^()]{3,60})\)|[,:]? [\"\u201c]([^\"\u201c\u201d]{3,60}?)[.,]?[\"\u201d]")
_BARE_AFTER = re.compile(rf"(?:[,:]| -)? ({_TITLE})(?=[.,;)\]]|$| for | below| above)")
_TITLE_BEFORE = re.compile(rf"({_TITLE})[\"\u201d]?(?: rules?)?(?:,| ?[(\[])(?:[Ss]ee)? ?(?:{_NAMES} )?$")
_TABLE = re.compile(
    r"\b(?:[Tt]he|[Ss]ee|on) [\"\u201c]?((?!The )(?:[A-Z][\w'/-]{1,20} (?:(?:and|of|&|/) )?){1,4})(Table|Chart"
    r"|table|chart)\b"
)
_BY_NAME = re.compile(rf"\b[Ss]ee (?:also )?(?:the )?(?:section )?[\"\u201c]?(?P<title>{_TITLE})(?! [0-9])")
_MOST_NAMED = 100
_RARE = 8
_NUMBERED_TABLE = re.compile(r"\b(?:Table|Chart|table|chart) ([0-9]{1,2}(?:[.-][0-9]{1,2})?|[A-Z])\b(?![.-]\w)")
_ON_A_SHEET = re.compile(
    r"\b(?:map|board|player aids?|aid|cards?|sheets?|screen|back|booklet|book|rulebook|playbook|guide|page|separate)\b",
    re.I,
)
_APART = re.compile(r"\b(?:on|in) (?:the |an? )?(?:separate|player aid|map|back)", re.I)
_STEP = re.compile(r"\b[Ss]tep ([0-9]{1,2})\b(?![.:/-]\w| (?:of|in|loss))")
_OTHER_STEPS = re.compile(r"\b(?:sequence|procedure|phase)\b", re.I)
_SENTENCE_END = re.compile(r"[.;] [A-Z]")
_NEARBY = 120


def sentence_around(spot: Spot) -> str:
    return _SENTENCE_END.split(spot.before(_NEARBY))[-1] + spot.text + _SENTENCE_END.split(spot.after(_NEARBY))[0]


def broken(spot: Spot, message: str, mend: str = "mend the number") -> Fault:
    return Fault("broken-reference", spot, message, mend)


def outside(subject: str, spots: list[Spot]) -> Fault:
    return habit("outside-reference", spots, f"{subject} is outside this text, so it was not checked", None, subject)


@dataclass
class _Reference:
    spot: Spot
    cued: bool  # a word such as "see" shows that it is one
    hinted: bool  # it stands where one might
    elsewhere: bool
    alone: bool  # not one of a list of numbers


def follow(document: Document, index: Index) -> Iterator[Fault | Link]:
    yield from _rules(document, index)
    yield from _steps(document)
    yield from gathered(_named_sections(document))
    yield from _tables(document, index)


def _references(block: Block, index: Index) -> list[_Reference]:
    chains: list[list[Spot]] = []
    for spot in block.find(_NUMBER):
        if chains and _JOINED.fullmatch(block.text, chains[-1][-1].end, spot.start):
            chains[-1].append(spot)
        else:
            chains.append([spot])
    found = []
    for chain in chains:
        before, after = chain[0].before(60), chain[-1].after(70)
        cued = _CUE.search(before) is not None or re.fullmatch(CARD_NUMBER, chain[0].text) is not None
        if not cued and (_QUANTITY.search(before) or (_UNIT.match(after) and chain[-1].text.count(".") < 2)):
            continue
        book = _BOOK_AFTER.match(after) or _BOOK_BEFORE.search(before)
        book = book if book and _is_book(book) else None
        # "Of the Advanced Rules" may be a part of this very text.
        elsewhere = (
            book is not None and not index.titles.called(book[1]) and not re.fullmatch("the (?:rules|game)", book[1])
        )
        hinted = _HINT.search(before) is not None and not (before[-1:] in ("", "\t") and block.section.kind == "text")
        if all(index.has(index.number(spot.text).chapter) for spot in chain):  # its company may show it too
            cued |= sum(bool(index.sections(spot.text)) for spot in chain) > max(1, len(chain) / 2)
        alone = len(chain) == 1 and not after.startswith("-")
        found += [_Reference(spot, cued, hinted, elsewhere, alone) for spot in chain if not _DATE.fullmatch(spot.text)]
    return found


def _is_book(named: re.Match[str]) -> bool:
    """Neither the place of `(7.4) in Wales` nor the word of `TURN (7.4)`."""
    if re.search(rf"\b(?:{_BOOK}|{_NAMES})\b", named[1], re.I):
        return True
    return named[0][0] not in ")]" and not (named[1].isupper() and is_english(named[1]))


def _rules(document: Document, index: Index) -> Iterator[Fault | Link]:
    references = [each for block in document.blocks for each in _references(block, index)]
    entries = _rules_in_one_list(document)
    targets = {
        each.spot: index.sections(each.spot.text) or entries.get(each.spot.text, [])
        for each in references
        if not each.elsewhere
    }
    habits = {_manner(each) for each in references if targets.get(each.spot)}
    strange = {index.number(spot.text).chapter for spot in targets if _CUE.search(spot.before(12))}
    strange = {chapter for chapter in strange if not index.has(chapter)}
    partial = index.is_excerpt or (
        len(strange) > 2 and len(strange) > len({index.number(spot.text).chapter for spot in targets}) / 2
    )
    away: dict[str, list[Spot]] = {}
    faults = []
    for reference in references:
        spot, found = reference.spot, targets.get(reference.spot, [])
        number = index.number(spot.text)
        if found:
            if reference.cued or reference.hinted or spot.text.count(".") > 1:
                yield Link(spot, found[0])
                yield from _title(reference, found, index)
        elif index.has(number) and not reference.elsewhere:
            continue
        elif (
            reference.elsewhere
            or not _could_have(spot.text, index, entries)
            or (partial and not index.has(number.chapter))
            or index.is_excerpt
        ):
            if reference.cued:
                away.setdefault(f"rule {spot.text}", []).append(spot)
        elif reference.cued or _is_evident(reference, index, habits):
            yield Link(spot, None)
            called = _bearers(_title_beside(spot)[0], index)
            mend = f"write {called[0].label}" if called else "mend the number"
            faults.append(broken(spot, f"the text has no rule {spot.text}", mend))
    yield from _one_cause(gathered(faults), len({spot.text for spot, found in targets.items() if found}))
    yield from (outside(subject, spots) for subject, spots in away.items())


def _one_cause(faults: list[Fault], sound: int) -> list[Fault]:
    """Numbers that a word processor made are lost when the text is copied out of it."""
    if len(faults) < max(_FEWEST_LOST, sound):
        return faults
    message = (
        f"the text has no rule {listed([each.spot.text for each in faults], 4)}: most of the numbers that it cites"
    )
    spots = [spot for each in faults for spot in (each.spot, *each.repeats)]
    return [habit("broken-reference", spots, message, "restore the numbers, if copying has lost them", "numbers")]


def _rules_in_one_list(document: Document) -> dict[str, list[Section]]:
    """Short rules are often one list, counted through, in which `rule 7` is the seventh entry."""
    entries = [
        each
        for each in document.sections
        if each.kind == "clause" and each.label.isdigit() and not each.within("event")
    ]
    counted_through = len(entries) > 1 and sum(each.number == 1 for each in entries) == 1 and not document.events
    return (
        {each.label: [each] for each in entries}
        if counted_through and not any(each.within("rule") for each in entries)
        else {}
    )


def _could_have(label: str, index: Index, entries: dict[str, list[Section]]) -> bool:
    """Whether the text numbers its rules in this way at all."""
    number = index.number(label)
    if label.isdigit():
        return bool(entries) or index.has(index.number("1")) or index.has(number.chapter)
    if label.isalpha():
        return index.has(index.number("II"))
    if not index.cases:  # 4.2 may be the second entry of a list in section 4
        return any(index.entries(each) for each in index.sections(label.partition(".")[0]))
    first = index.number(index.cases[0].label)
    # An excerpt that starts at chapter 12 cannot answer for chapter 3, nor for 20.
    whole = number.series != first.series or first.levels[0] <= 1 or index.has(number.chapter)
    return index.has(number.ancestors()[-1]) and whole


def _manner(reference: _Reference) -> str:
    return "" if reference.cued else "bracket" if reference.spot.before(1) in ("(", "[") else "bare"


def _is_evident(reference: _Reference, index: Index, habits: set[str]) -> bool:
    """Without a word such as "see", a number may be a quantity."""
    spot = reference.spot
    if not index.has(index.number(spot.text).chapter):
        whole = index.has(index.number("2")) and "bracket" in habits
        return whole and spot.text.count(".") > 1 and _manner(reference) == "bracket"
    if spot.text.count(".") > 1 or spot.text[0].isalpha() or spot.text[-1].isalpha():
        return reference.hinted or not re.search(r"\.[0-9]{2}\.[0-9]{2}$", spot.text)
    fraction = spot.text.endswith((".5", ".25", ".75"))
    if _manner(reference) == "bracket" and re.match(r"[)\],;]| [A-Z]", spot.after(2)):
        return not fraction or ("bracket" in habits and not re.search(r"[0-9]|half", spot.before(25)))
    pointed = re.search(
        r"\b(?:under|per|(?:as|described|given|listed|set out|explained|defined|stated) in|according to|subject to) $",
        spot.before(16),
    )
    return pointed is not None or bool(re.match(r",? (?:above|below)\b", spot.after(8)))


def _title_beside(spot: Spot) -> tuple[str, bool]:
    """And whether it stands after the number."""
    pointed = spot.before(1) in ("(", "[") or _CUE.search(spot.before(20))
    if after := _QUOTED_AFTER.match(spot.after(70)) or (pointed and _BARE_AFTER.match(spot.after(70))):
        return after[1] or after[2], True
    before = _TITLE_BEFORE.search(spot.before(80)) if pointed or "see " in spot.before(80).lower() else None
    return re.sub(r"^(?:See|The|A|An) ", "", before[1]) if before else "", False


def _bearers(title: str, index: Index) -> list[Section]:
    return [each for each in index.titles.called(title, exactly=True) if each.label]


def _title(reference: _Reference, targets: list[Section], index: Index) -> Iterator[Fault]:
    spot, target = reference.spot, targets[0]
    title, after = _title_beside(spot)
    family = [above for each in targets for above in each.lineage() if above.title]
    if not title or (family and family[0] in targets and titles_agree(title, family[0].title)):
        return
    called, words = _bearers(title, index), title_words(title)
    if any(each in family or index.number(spot.text) in index.number(each.label).ancestors() for each in called):
        return
    # A term before a number may be only something that the rule speaks of.
    blocks = [block for each in islice(target.walk(), 30) for block in (each.heading, *each.blocks) if block]
    treated = words <= {word.removesuffix("s") for block in blocks for word in block.tokens}
    explicit = after or re.search(rf"\b[Ss]ee (?:the )?\W?{re.escape(title)}", spot.before(80))
    if called and ((explicit and target.title) or (not treated and (after or _is_titled(reference, title, index)))):
        message = f"{quoted(title)} is {called[0].label}, not {spot.text}"
        yield Fault("title-mismatch", spot, message, f"write {called[0].label}", [called[0].opening])
    foreign = not (called or treated or any(words & title_words(each.title) for each in family))
    if foreign and after and target.kind == "heading" and in_title_case(title) and not title.isupper():
        message = f"{spot.text} is {quoted(target.title)}, not {quoted(title)}"
        yield Fault("doubtful-title", spot, message, "mend the number or the title", [target.opening])


def _is_titled(reference: _Reference, term: str, index: Index) -> bool:
    """A number in brackets may serve its whole sentence, rather than the term that chances to stand last."""
    spot = reference.spot
    before = spot.before(100).rpartition(term)[0]
    if not reference.alone or re.search(r"[A-Z]\w+,? (?:and|or) $", before):
        return False
    if any(each.title and title_words(each.title) <= title_words(before) for each in index.sections(spot.text)):
        return False
    above = index.number(spot.text).levels[:-1]
    near = any(index.number(each.label).levels[:-1] == above for each in _bearers(term, index))
    return near or " " in term or index.uses(term) <= _RARE


def _named_sections(document: Document) -> Iterator[Fault]:
    """`see "Storms" below`, or a link within the file, where no heading or term has that name."""
    spots = [spot for spot in document.find(_BY_NAME, "title") if _is_meant_here(spot, document)]
    known = {title_words(each) for each in (*document.source.links, *(each.title for each in document.sections))}
    lines = [Spot(block, at, at + 40) for block in document.blocks for at in block.passage.offsets] if spots else []
    for spot in spots[:_MOST_NAMED]:
        name = spot.text.partition(" and ")[0]
        words, start = title_words(name), name[:40].casefold()
        opened = (line.text.casefold().startswith(start) and line[:2] != spot[:2] for line in lines)
        if not any(words <= each for each in known) and not any(opened):
            yield broken(spot, f"the text has no section {quoted(spot.text)}", "mend the name")


def _is_meant_here(spot: Spot, document: Document) -> bool:
    if _ON_A_SHEET.search(sentence_around(spot)) or spot.text.endswith(("Table", "Chart")):
        return False
    return spot.text in document.source.inner_links or bool(
        re.match(r"\W{0,2} (?:section )?\(?(?:below|above)\b", spot.after(20))
    )


def _steps(document: Document) -> Iterator[Fault | Link]:
    """`step 3`, from within a list or beside it. Events have their own check."""
    for section in document.sections:
        if section.kind in ("text", "heading", "rule") and (steps := section.of_kind("clause")):
            labels = {each.label: each for each in steps}
            for spot in (spot for block in section.body for spot in block.find(_STEP, 1) if steps[0].label.isdigit()):
                elsewhere = _NUMBER.search(sentence := sentence_around(spot)) or _OTHER_STEPS.search(sentence)
                if spot.text in labels and len(labels) == len(steps):
                    yield Link(spot, labels[spot.text])
                elif int(spot.text) > len(steps) and not (
                    spot.text in labels or elsewhere or spot.start <= len("Step ")
                ):
                    yield broken(spot, f"this list has no step {spot.text}")


def _tables(document: Document, index: Index) -> Iterator[Fault]:
    titled = [table.title for table in document.tables if table.title]
    heads = [cell for table in document.tables if table.columns for cell in table.columns.cells]
    headings = [each.title for each in document.sections if each.kind == "heading"]
    owned: dict[str, list[frozenset[str]]] = {}
    for words in dict.fromkeys(table_words(title) for title in (*titled, *heads, *headings)):
        for word in words:
            owned.setdefault(word, []).append(words)
    cited: dict[str, list[Spot]] = {}
    found = set()
    for block in document.blocks:
        for match in _TABLE.finditer(block.text):
            spot, words = Spot(block, match.start(1), match.end()), title_words(match[1])
            if any(
                words <= own or (own <= words and len(own) > 1) for word in words for own in owned.get(word, [])[:40]
            ):
                found.add(words)
            else:
                cited.setdefault(spot.text, []).append(spot)
    # A text that has most of the tables which it cites is meant to have them all.
    called_tables = sum(map(is_table_title, titled))
    whole = not document.events and len(cited) <= (
        max(len(found), 1) if called_tables > 1 else len(found) - (not called_tables)
    )
    links = set(map(table_words, document.source.links))
    for name, spots in cited.items():
        placed = any(_ON_A_SHEET.search(sentence_around(spot)) or _APART.search(spot.after(150)) for spot in spots)
        pointed = any(re.match(r",? \(?(?:below|above)\b", spot.after(9)) for spot in spots) and bool(titled)
        placed |= table_words(name) in links
        # A chapter of a longer book often cites another's table in passing.
        needed = index.cases or name[-5].isupper() or any(ROLL_WORD.search(sentence_around(spot)) for spot in spots)
        if pointed or (whole and needed and not placed):
            mend = "mend the name, or add the table"
            yield Fault("broken-reference", spots[0], f"the text has no {name}", mend, repeats=spots[1:])
        elif name.endswith(("Table", "Chart")):
            yield outside(f"the {name}", spots)
    openings = (_NUMBERED_TABLE.match(block.text) for block in document.blocks)
    if numbers := {match[1] for match in openings if match}:
        missing = (spot for spot in document.find(_NUMBERED_TABLE, 1) if spot.text not in numbers)
        yield from gathered(
            broken(spot, f"the text has no table {spot.text}")
            for spot in missing
            if not (_ON_A_SHEET.search(sentence_around(spot)) or ("." in spot.text and index.sections(spot.text)))
        )
