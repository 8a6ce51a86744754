"""In random games, `options` lists exactly the moves of OpenSpiel's `nine_mens_morris`."""

import random
import re
from collections import Counter

import pytest

from tests.support import EXAMPLES
from validator.files.documents import parse_document
from validator.packs import rulebook_with
from validator.questions.options import list_options
from validator.turns.table import open_state, resume

pyspiel = pytest.importorskip("pyspiel")

PLAYERS = ("White", "Black")
# OpenSpiel numbers the points row by row, from the top left.
POINTS = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split()  # noqa: SIM905


def step_of(game, action):
    by, points = (
        PLAYERS[game.current_player()],
        [POINTS[int(n)] for n in re.findall(r"\d+", game.action_to_string(action))],
    )
    if len(points) == 2:
        return {"by": by, "do": "move", "from": points[0], "to": points[1]}
    return {"by": by, "do": "remove" if "Capture time" in str(game) else "place", "point": points[0]}


def random_game(seed, eager):
    """OpenSpiel's actions. Eager players close a mill when they can, so that the game is soon over."""
    chance, game = random.Random(seed), pyspiel.load_game("nine_mens_morris").new_initial_state()
    while not game.is_terminal():
        actions = game.legal_actions()
        mills = [each for each in actions if eager and "Capture time" in str(game.child(each))]
        game.apply_action(chance.choice(mills or actions))
    return game.history()


def follow(actions):
    """What the game has come through."""
    rulebook = rulebook_with("morris", [EXAMPLES / "games/morris"])
    referee = open_state(parse_document(rulebook.starter, "start"), rulebook=rulebook)
    game, seen = pyspiel.load_game("nine_mens_morris").new_initial_state(), Counter()
    for action in [*actions, None]:
        options = list_options(referee, None, None).options
        assert {each.verdict for each in options} <= {"legal"}
        listed = sorted(sorted(each.step.items()) for each in options)
        assert listed == sorted(sorted(step_of(game, each).items()) for each in game.legal_actions()), str(game)
        if action is not None:
            step = step_of(game, action)
            referee = resume(referee, [step])
            assert referee.steps[-1].verdict == "legal"
            seen.update([step["do"], *referee.steps[-1].clauses])
            game.apply_action(action)
    standing = {each.clause for each in referee.observation.in_force if each.certain}
    losers = {each.what.args[0] for each in referee.observation.in_force if each.what.name == "loses"}
    assert losers == {player for player, score in zip(PLAYERS, game.returns(), strict=True) if score < 0}
    return {*seen, *standing}


@pytest.mark.slow
def test_a_short_game_through_mills_flying_and_the_end():
    assert follow(random_game(95, eager=True)) >= {"place", "move", "remove", "turns.4", "end.1"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "eager", "ending"),
    [
        *((seed, True, "end.1") for seed in range(6)),
        *((seed, False, "end.1") for seed in (2, 4)),
        (435, True, "end.2"),
        (3, False, "end.3"),
    ],
)
def test_more_games_with_every_ending(seed, eager, ending):
    assert ending in follow(random_game(seed, eager))
