"""The search in C chooses the move that the search in Python does, for every seed."""

import _thread
from threading import Timer

import pytest
from native.parity import Twins

import rulewright
from rulewright.bots.search import searched_move
from rulewright.simulation import simulator_of

# Sealed and open choices among three players, secrets, chance, advice, a score, ties, and lists as answers.
# Its moves are worth nearly the same, so the slightest difference between two searches changes their choice.
MEDLEY = """\
game "Medley" for 1 to 3 players
setting trouble = 0
players:
    coins: Number
    bid: Number seen by this
value depth(levels: Number) -> Number = if levels == 0 then 0 else depth(levels - 1) + 1
phase play:
    repeat 3 times:
        for player in Player at once: player.bid = player chooses 1 to 3 "Bid?"
        for player in Player:
            player.coins += (player.bid + count(player chooses subsets(1 to 2) "Which?")) mod 2
            player acts
    highest(player in Player by player.coins) win
action gamble(stake: Number):
    require small: stake in 1 to 5
    me.coins += pick([0 - stake, stake])
    if trouble == 1 and me.coins == 6: me.coins = 1 / (me.coins - 6)
    if trouble == 2 and me.coins == 6: me.coins = depth(me.coins * 25) - 144
action rest: return
bots avoid gamble when stake == 4
bots score player = player.coins
"""


def positions(game, players, moves):
    state, random = game.start(players, seed=1), rulewright.bots.RandomBot(1)
    while not state.is_over and len(state.history) < moves:
        yield state
        state.play(random.choose(state, state.waiting[0]))


@pytest.mark.parametrize(("name", "simulations"), [("tic_tac_toe", 300), ("kuhn_poker", 60), ("connect_four", 40)])
def test_in_small_games(name, simulations, effort):
    twins = Twins(rulewright.load(name))
    for state in positions(twins.game, 2, 8 * effort):
        twins.compare_searches(state, range(2 * effort), simulations)
    assert twins.native.handed_over == 0


@pytest.mark.parametrize("trouble", ["none", "faults", "moves that outgrow C"])
def test_in_a_game_with_a_little_of_everything(tmp_path, trouble, effort):
    (tmp_path / "game.rules").write_text(MEDLEY, encoding="utf-8")
    setting = ["none", "faults", "moves that outgrow C"].index(trouble)
    twins, chosen = Twins(rulewright.load(tmp_path, settings={"trouble": setting})), []
    for players in (1, 3):
        for state in positions(twins.game, players, 6):
            chosen.append(twins.compare_searches(state, range(2 * effort), 80))
    assert any(len(set(moves)) > 1 for moves in chosen)
    assert (twins.native.handed_over > 0) == (trouble == "moves that outgrow C")


def test_with_the_usual_budget():
    twins = Twins(rulewright.load("pig"))
    *_, state = (state.copy() for state in positions(twins.game, 2, 6) if len(state.moves()) > 1)
    twins.compare_searches(state, range(3), None)


def test_a_long_search_lets_other_threads_run_and_stops_on_ctrl_c():
    game = rulewright.load("hex")
    simulator, state = simulator_of(game, "native"), game.start(seed=1)
    before = searched_move(simulator, state, 0, 1, 50)
    with pytest.raises(KeyboardInterrupt):
        Timer(0.05, _thread.interrupt_main).start()
        searched_move(simulator, state, 0, 1, 10**9)
    assert searched_move(simulator, state, 0, 1, 50) == before
