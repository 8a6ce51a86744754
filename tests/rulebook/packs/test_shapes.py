"""Every key of a declaration, given a wrong value, is refused with its file and line, or else the game still runs."""

import re
from copy import deepcopy

import pytest

from validator.core.errors import InputError, RuleError
from validator.files.documents import parse_document
from validator.files.writing import dump_yaml
from validator.packs import rulebook_with
from validator.questions.options import list_options
from validator.rulebook import mail_words
from validator.rulebook.asking import KeptPack
from validator.rulebook.packs import shapes
from validator.turns.table import replay

RULES = """%% a.1
%% Red may throw.
grants("a.1", throw("Red")) :- reading(doubt, yes).
tells("a.1", thrown(Roll)) :- under("a.1"), given(roll, Roll).
"""
SETTINGS = """
format: 1
game: toy
title: Toy
drop: []
keep: []
tables: {}
readings: {doubt: 'yes'}
"""
DECLARED = """
game: {title: Toy, players: [Red, Blue], actor: player, phases: [play], event_phase: play, starter: "game: toy"}
events: {E.1: {title: Rain, times: 2, example: "{since: 1}", clause: a.1, called: [rain]}}
serves: [E.1]
load: [always]
needs: []
surveys: {player: [always]}
names: {place: {Rome: [Roma]}}
types:
  place: {stand_ins: 1}
  die: {min: 1, max: 6, samples: [3]}
  colour: {words: [red, blue], aliases: {red: [crimson]}, groups: {dark: [blue]}}
facts:
  wet: {path: wet, label: it is wet, denial: it is dry, default: false, fixed: true, quiet: false, opaque: false}
  dye(player): {path: "dye/{player}", type: colour, label: the dye, absent: none, optional: true}
  owner(place): {path: "places/{place}/owner", type: player, label: the owner, inverse: "players/{player}/places"}
  friends(one:player, other:player): {path: "friends/{one}/[other]", label: they are friends, mutual: true}
  feud(one:player, other:player): {path: feuds, label: the feud, columns: {by: one, against: [other]}}
  heat(one:player, other:player): {path: heat, row: feud, type: die, label: the heat}
  drops: {path: events/E.1/drops, type: die, label: the drops, initial: 1}
actions:
  throw(by):
    slots:
      roll: {type: die, die: true, help: The die.}
      more: {type: die, shape: sequence, length: 2, optional: true}
      stakes: {type: number, keys: colour, optional: true}
      place: {new: true, optional: true}
    phases: [play]
    wording: "{by} throws {roll}"
    help: Throw.
    clauses: [a.1]
    ways: false
    mail: {phrases: ["throw {roll}"], words: die dice, cues: {roll: for}, values: {place: {Rome: city}}, traits: [once]}
readings:
  doubt: {clauses: [a.1], flaw: It is unclear., choices: {'yes': It may., 'no': It may not.}}
says: {thrown(roll): "it is {roll}"}
mail: {fillers: please, spellings: {throw: [thow]}, names: {place: {Rome: [Urbs]}}, adjectives: {Rome: [Roman]}}
"""
WRONG = [["Scotland"], {"a": ["b"]}, "odd word", -1, None]
PYTHON_SPEAKS = re.compile(r"object|wrong form|NoneType|unhashable|invalid literal|argument must|indices")


def paths(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key)
        yield from paths(value, (*path, key))


def changed(data, path, value):
    holder = data = deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return data


FILES = {name: parse_document(text, name).data for name, text in (("pack.yaml", SETTINGS), ("toy.yaml", DECLARED))}
KEYS = [(name, path) for name, data in FILES.items() for path in paths(data)]


def refusal(files):
    texts = (("toy.lp", RULES), *((name, dump_yaml(data)) for name, data in files.items()))
    try:
        rulebook = rulebook_with("toy", [KeptPack("toy", texts)])
    except (RuleError, InputError) as error:
        return str(error)
    list_options(replay({"game": "toy"}, [{"event": "E.1"}], rulebook=rulebook), None, None)
    return None


def badly_told(keys, values):
    told = (
        (path, value, refusal(FILES | {name: changed(FILES[name], path, value)}))
        for name, path in keys
        for value in values
    )
    return [
        (path, value, message)
        for path, value, message in told
        if message and (PYTHON_SPEAKS.search(message) or not re.match(r"toy/(toy|pack)\.(yaml|lp):\d+: ", message))
    ]


def test_the_declarations_are_sound_to_begin_with():
    assert refusal(FILES) is None


def test_a_list_in_the_place_of_each_section():
    assert badly_told([(name, path) for name, path in KEYS if len(path) == 1], WRONG[:1]) == []


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        (("types", "die", "min"), 7, "`min` must not be above `max`"),
        (("types", "colour", "aliases"), {"rde": ["x"]}, "Did you mean red?"),
        (("events", "E.1", "times"), 0, "1 or more"),
        (("events", "E.1", "clause"), "a.2", "there is no clause a.2"),
        (("facts", "wet", "default"), 7, "Give the fact a `type`"),
        (("facts", "dye(player)", "absent"), "green", "expected one of red, blue"),
        (("facts", "drops", "initial"), "one", "expected a number"),
        (("actions", "throw(by)", "mail", "words"), ["die"], "expected words on one line"),
    ],
)
def test_a_value_that_cannot_be_meant_is_refused(path, value, told):
    assert told in refusal(FILES | {"toy.yaml": changed(FILES["toy.yaml"], path, value)})


def test_the_table_has_every_key_of_the_mail_words():
    assert (set(shapes._PARLANCE.keys), set(shapes._MAIL.keys)) == (
        set(mail_words._KEYS),
        set(vars(mail_words.GameWords())),
    )


@pytest.mark.slow
def test_every_key_with_every_wrong_value():
    assert badly_told(KEYS, WRONG) == []
