"""For each declared verb, ruling cases that use it: a new verb brings its own positions and steps."""

from functools import cache
from random import Random

from validator.questions.cases.loading import load_cases
from validator.rulebook.rulebook import load_rulebook

STATED_BY_HAND = ("set", "note", "settle")
ANSWERS_TO_AN_OFFER = ("accept_event", "decline_event")


def verb_of(step):
    return step.get("do", "event")


def verbs(game):
    rulebook = load_rulebook(game)
    has_offers = any("declinable" in module.predicates for module in rulebook.modules.values() if module.events)
    return sorted(rulebook.actions.keys() - {*STATED_BY_HAND, *(() if has_offers else ANSWERS_TO_AN_OFFER)})


@cache
def uses(game):
    """By verb, each state with the steps that lead up to a legal use of the verb, and that use."""
    found = {verb: [] for verb in verbs(game)}
    for case in load_cases():
        if case.state["game"] != game or case.end.refused or "readings" in case.state or "rules" in case.state:
            continue
        steps = []
        for step, expected in zip(case.steps, case.expectations, strict=True):
            if "override" in step or verb_of(step) in STATED_BY_HAND or expected.verdict == "undecided":
                break
            if expected.verdict == "legal":
                steps.append(step)
                found[verb_of(step)].append((case.state, [*steps]))
    return found


def drawn(game, verb, count, longest=4):
    """The same few uses on every run."""
    every = uses(game)[verb]
    assert every, f"no ruling case has a legal {verb}"
    short = [use for use in every if len(use[1]) <= longest] or every
    return Random(verb).sample(short, min(count, len(short)))


def fronts(state):
    """The pairs that are surely at war, or None if the state does not list them."""
    wars = state.get("wars")
    if not isinstance(wars, list) or any("exists" in war for war in wars):
        return None
    return {frozenset((one, other)) for war in wars for one in war["attackers"] for other in war["defenders"]}


def owners(state):
    """Each province whose owner is known."""
    countries, provinces = state.get("countries", {}), state.get("provinces", {})
    listed = {name: country for country, facts in countries.items() for name in facts.get("provinces", ())}
    stated = {name: facts.get("owner", "unknown") for name, facts in provinces.items()} | listed
    return {name: owner for name, owner in stated.items() if isinstance(owner, str) and owner != "unknown"}
