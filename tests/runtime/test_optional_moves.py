"""Moves by a seat that the game is not waiting for, and by one that is still empty."""

import pytest

import rulewright

RULES = """
    players:
        waves: Number
    phase play:
        repeat: first(Player) acts
    action roll:
        me.waves += pick(1 to 1000)
    optional action wave:
        require once: me.waves == 0
        me.waves += 1
"""


@pytest.fixture
def state(game_of):
    return game_of(RULES, players="2 to 3").start(players=2, seed=1)


def test_an_optional_move_leaves_the_question_open(state):
    assert (state.waiting, state.may_act, state.moves(1), state.decision(1)) == ([0], [1, 2], ["wave"], None)
    assert state.why_not("roll", seat=1).rule == "not_your_decision"
    state.play("wave", seat=1)
    assert (state.waiting, state.may_act, state.why_not("wave", seat=1).rule) == ([0], [2], "once")


def test_a_newcomer_is_saved_and_undone_and_stays_out_of_earlier_copies(state, tmp_path):
    earlier = state.copy()
    state.play("wave", seat=2)
    assert (len(state.players), len(earlier.players)) == (3, 2)
    with pytest.raises(ValueError, match="no seat 3"):
        state.play("wave", seat=3)
    state.save(tmp_path / "joined.json")
    assert rulewright.resume(tmp_path / "joined.json").view(2) == state.view(2)
    state.undo()
    assert state.view(0) == earlier.view(0)
