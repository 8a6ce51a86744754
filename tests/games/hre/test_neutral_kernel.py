"""Neither the kernel nor the Python that solves and judges names a concept of either game."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
FOLDERS = [
    "asp/kernel",
    "validator/rulebook",
    "validator/state",
    "validator/solver",
    "validator/referee",
    "validator/logic",
]
CONCEPTS = re.compile(
    r"(?<![a-z])(countr(y|ies)|provinces?|wars?|peace|treasury|ducats?|monarchs?|colon(y|ies)|fleets?|stability|faith"
    r"|diplomacy|casus|emperor|annex\w*|(be)?sieges?|besieg\w+|fortress|march(es)?|crowns?|infantry|artillery|cavalry"
    r"|famine|plague|marauders?|leaders?|spain|france|sweden|austria|habsburgs?|hre|europa)(?![a-z])",
    re.IGNORECASE,
)


def test_the_pattern_finds_concepts_inside_names():
    assert [found[0] for found in CONCEPTS.finditer("at_war(Country) :- forward, siege_row")] == [
        "war",
        "Country",
        "siege",
    ]


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_game_is_named(folder):
    files = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".lp", ".yaml", ".py")]
    assert files
    found = {(path.name, word[0]) for path in files for word in CONCEPTS.finditer(path.read_text())}
    assert not found
