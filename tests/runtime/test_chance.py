from collections import Counter
from itertools import permutations

import pytest

import rulewright
from rulewright.runtime.chance import Generator, splitmix64

# From the task "Pseudo-random numbers/Splitmix64" on Rosetta Code.
FROM_1234567 = [
    6457827717110365317,
    3203168211198807973,
    9817491932198370423,
    4593380528125082431,
    16408922859458223821,
]
FIFTHS_FROM_987654321 = {0: 20027, 1: 19892, 2: 20073, 3: 19978, 4: 20030}

GAMBLE = """
    state lucky: Truth
    state face: Number
    phase play:
        lucky = chance(1 in 4)
        face = pick([1, 1, 1, 2])
        first(Player) acts
    action stop:
        me wins
"""


def test_splitmix64_gives_its_published_numbers():
    state = 1234567
    for expected in FROM_1234567:
        state, bits = splitmix64(state)
        assert bits == expected


def test_bounded_draws_give_the_published_counts():
    dice = Generator(987654321)
    assert Counter(dice.below(5) for _ in range(100_000)) == FIFTHS_FROM_987654321


def test_a_games_rolls_follow_from_the_published_numbers():
    state = rulewright.load("pig").start(seed=1234567)
    for _ in FROM_1234567:
        state.play("roll")
    assert [int(line[-2]) for line in state.view(0)["log"]] == [1 + bits * 6 // 2**64 for bits in FROM_1234567]


def test_every_order_of_a_shuffle_is_as_likely():
    dice = Generator(1)
    counts = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert counts == pytest.approx(dict.fromkeys(permutations("abc"), 1000), abs=120)


def test_odds_and_repeated_items_weigh_as_written(game_of):
    game = game_of(GAMBLE)
    states = [game.start(seed=seed).view(0)["state"] for seed in range(2000)]
    assert sum(state["lucky"] for state in states) == pytest.approx(500, abs=80)
    assert sum(state["face"] == 1 for state in states) == pytest.approx(1500, abs=80)


def test_manual_chance_lists_each_outcome_once_with_its_weight(game_of):
    state = game_of(GAMBLE).start(chance="manual")
    assert (state.waiting, state.is_over, state.seed) == ([], False, None)
    assert (state.moves(), state.decision()["weights"]) == (["chance yes", "chance no"], [1, 3])
    state.play("chance yes")
    assert (state.moves(), state.decision()["weights"]) == (["chance 1", "chance 2"], [3, 1])
    state.play("2")
    assert state.view(0)["state"] == {"lucky": True, "face": 2}
    assert (state.waiting, state.history) == ([0], [(None, "chance yes"), (None, "chance 2")])


def test_manual_chance_refuses_the_impossible_and_any_player(game_of):
    state = game_of(GAMBLE).start(chance="manual")
    assert state.why_not("chance yes", seat=0).rule == "not_your_decision"
    state.play("chance no")
    assert "1, 2" in state.why_not("chance 3")


def test_manual_chance_can_be_undone_saved_and_resumed(tmp_path):
    state = rulewright.load("pig").start(chance="manual")
    for move in ["roll", "chance 6", "roll", "chance 1"]:
        state.play(move)
    state.undo()
    state.save(tmp_path / "pig.json")
    resumed = rulewright.resume(tmp_path / "pig.json")
    resumed.play("chance 5")
    assert resumed.view(0)["state"]["total"] == 11
