"""A choice in a Meridian combat stands deep: inside procedures, inside an action, and made by another player."""

from random import Random

import rulewright
from rulewright.bots import advised_moves


def defender_about_to_resist():
    game = rulewright.load("meridian")
    for seed in range(50):
        state, random = game.start(players=4, seed=seed), Random(seed)
        while not state.is_over and len(state.history) < 2000:
            [seat, *_], decision = state.waiting, state.decision()
            if decision["form"] == "action":
                on_turn = seat
            elif decision["rule"] == "resist" and seat != on_turn and len(state.moves()) > 1:
                return state
            moves = advised_moves(state, seat)
            state.play(random.choice([move for move in moves if move.startswith(("attack", "raid"))] or moves))
    raise AssertionError("no game came to a combat")


def test_a_save_in_the_middle_of_a_combat_resumes_there(tmp_path):
    state = defender_about_to_resist()
    state.save(tmp_path / "combat.json")
    resumed = rulewright.resume(tmp_path / "combat.json")
    assert resumed.view(None)["phases"][-1] == "combat"
    assert resumed.decision() == state.decision()

    outcomes = set()
    for answer in state.moves():
        futures = [state.copy(), resumed.copy()]
        for future in futures:
            future.play(answer)
            while "combat" in future.view(None)["phases"]:
                future.play(future.moves()[-1])
        for seat in range(4):
            assert futures[0].view(seat) == futures[1].view(seat)
        outcomes.add(repr(futures[1].view(None)["things"]))
    assert len(outcomes) > 1, "resisting makes a difference"
