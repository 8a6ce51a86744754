"""search/step.lp is a second referee. On random runs, each must allow what the other allows, and change the same."""

from random import Random

import pytest

from validator.consistency.replay import Replay
from validator.logic.terms import Fn
from validator.questions.options import list_options
from validator.rulebook.rulebook import load_rulebook
from validator.search.scenes import scene_of
from validator.search.transition import GroundStep, Transition
from validator.search.unrolling import Unrolling
from validator.search.witness import Run, value_in
from validator.search.world import World, is_recorded

JUDGED, LEGAL, AUTOMATIC, BUSY = (Fn(name) for name in ("audit_judged", "audit_legal", "automatic", "audit_busy"))
STEPS, LOOK_AHEAD = 8, 3


class Walk:
    """A run of the search that grows by random steps. `given` pins its board and its steps."""

    def __init__(self, runs, random):
        self.runs, self.random, self.at = runs, random, 0
        self.rulebook = runs.transition.world.rulebook
        board = [list(each.values()) for each in runs.frames[0].state.values()]
        wishes = [random.choice(each) for each in random.sample(board, min(len(board), 6))]
        # A board on which the event cannot occur would make a dull run.
        event = runs.transition.world.scene.subjects[0]
        rolled = self.steps_of(0, lambda term: term == Fn("event", (event,)))
        model = self.with_wishes([runs.from_start, *rolled, runs.at(0, Fn("began"))], wishes)
        self.given = [runs.from_start, *(x for each in board for x in each if model.holds(x))]

    def steps_of(self, at, wanted=lambda _: True):
        return [x for x, atom in self.runs.choices(at).items() if atom.name == "step" and wanted(atom.args[0])]

    def with_wishes(self, given, wishes):
        model = self.runs.solve(given)
        for wish in wishes if model.found else ():
            if (answer := self.runs.solve([*given, wish])).found:
                model, given = answer, [*given, wish]
        return model

    def random_step(self, *, legal):
        runs, at = self.runs, self.at
        verdict = [runs.at(at, LEGAL)] if legal else [runs.at(at, JUDGED), -runs.at(at, LEGAL), -runs.at(at, AUTOMATIC)]
        verbs = sorted({atom.args[0].name for atom in runs.choices(at).values() if atom.name == "step"})
        slots = [x for x, atom in runs.choices(at).items() if atom.name == "given"]
        for verb in ["event"] * (legal and not at) + self.random.sample(verbs, len(verbs)):
            steps = self.steps_of(at, lambda term, verb=verb: term.name == verb)
            wishes = [*self.random.sample(steps, min(len(steps), 2)), *self.random.sample(slots, min(len(slots), 2))]
            wishes = [runs.at(0, Fn("began"))] * (not at) + wishes
            if (model := self.with_wishes([*self.given, *verdict, runs.any_of(steps)], wishes)).found:
                return model, [x if model.holds(x) else -x for x in runs.choices(at)]
        return None, []

    def replayed(self, model, choices):
        run = Run(self.runs, self.at, self.runs.all_of([*self.given, *choices]), model)
        return Replay(self.rulebook, [*run.witnesses({})][-1])

    def allows(self, verb):
        """Whether a step with the verb can be legal now, or after what the rules do by themselves."""
        runs, ways = self.runs, []
        for at in range(self.at, self.at + LOOK_AHEAD):
            waiting = [x for each in range(self.at, at) for x in (runs.at(each, AUTOMATIC), runs.at(each, LEGAL))]
            ways.append([*waiting, runs.at(at, LEGAL), runs.any_of(self.steps_of(at, lambda term: term.name == verb))])
        return runs.solve([*self.given, runs.some(ways)]).found


def compare(runs, seed):
    """How many legal steps, illegal steps and options were compared."""
    walk, counts = Walk(runs, Random(seed)), [0, 0, 0]
    for at in range(STEPS):
        walk.at = at
        model, choices = walk.random_step(legal=False)
        if model:
            replay = walk.replayed(model, choices)
            assert not replay.all_legal, (seed, [step.text for step in replay.referee.steps])
            counts[1] += 1
        model, choices = walk.random_step(legal=True)
        if not model:
            break
        ticks = model.holds(runs.at(at, AUTOMATIC)) and not model.holds(runs.at(at, BUSY))
        replay = None if ticks or model.holds(runs.at(at + 1, BUSY)) else walk.replayed(model, choices)
        walk.given += choices
        if not replay or any(step.missing for step in replay.referee.steps):
            continue
        story = seed, [step.text for step in replay.referee.steps]
        assert replay.all_legal, story
        counts[0] += 1
        position = replay.referee.position
        for cell, literals in runs.frames[at + 1].state.items():
            comparable = cell.fact and cell.fact.type.kind != "turn" and not cell.fact.type.sampled
            if comparable and (is_recorded(cell.fact) or cell.term.name == "war") and not cell.fact.row:
                assert position.value(cell.term.name, *cell.term.args) == value_in(model, literals), (cell.term, story)
        walk.at = at + 1
        for option in list_options(replay.referee, None, None).options:
            if option.verdict == "legal" and (verb := option.step.get("do")) in {
                a.args[0].name for a in runs.choices(0).values() if a.name == "step"
            }:
                assert walk.allows(verb), (option.step, story)
                counts[2] += 1
    return counts


@pytest.mark.parametrize(
    ("game", "event", "seeds"),
    [
        *(pytest.param("eu", event, 3, marks=pytest.mark.slow) for event in ("V.6", "V.13", "V.15", "V.17")),
        *(pytest.param("hre", event, 2, marks=pytest.mark.slow) for event in ("13", "45")),
    ],
)
def test_the_search_and_the_referee_agree(game, event, seeds):
    rulebook = load_rulebook(game)
    shown = "began :- begins(_). #show began/0. #show audit_judged/0. #show audit_busy/0."
    step = GroundStep(World(rulebook, scene_of(rulebook, [event]), tight=True), {}, (), shown)
    everything = [JUDGED, BUSY, Fn("began"), *step.atoms["value"]]
    runs = Unrolling(Transition(step, everything)).grown_to(STEPS + LOOK_AHEAD)
    legal, illegal, _ = map(sum, zip(*(compare(runs, seed) for seed in range(seeds)), strict=True))
    assert legal >= 2 * seeds
    assert illegal >= 2 * seeds
