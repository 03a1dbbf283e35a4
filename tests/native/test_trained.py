"""The trained bot in C chooses the moves that it does in Python, and learns the same on any processor."""

from itertools import groupby
from pathlib import Path

import pytest
from games.playthrough import EVERYTHING
from games.random_models import random_model
from native.parity import Twins
from native.sanitizers import run_sanitized
from native.test_search import MEDLEY

import rulewright
from rulewright.bots import Lineup, RandomBot, Training, adapted, play_bot_game, trained_games
from rulewright.bots.trained import library, trained_move
from rulewright.bots.trained.searching import Effort
from rulewright.bots.trained.weighing import Care
from rulewright.playtest.plan import with_probes
from rulewright.project import Rules
from rulewright.project.catalogue import starters
from rulewright.runtime.errors import RulesError
from rulewright.simulation import simulator_of

pytestmark = pytest.mark.slow
NARROW = Care(breadth=6, samples=2, contenders=3)
GLANCE = Effort(0, NARROW)
SEARCH = Effort(6, NARROW, NARROW, margin=2**40, horizon=2, most_decisions=5)
# Whoever takes the last stone wins. The only winning move is to leave a multiple of 4 (Bouton, 1901).
NIM = """\
game "Nim" for 2 players
setting most = 3
setting risk = 0
state stones: Number
phase play:
    stones = 8 + roll(7)
    repeat:
        for player in Player: player acts
action take(number: Number):
    require few: number in 1 to min(most, stones)
    stones -= number
    if roll(100) <= risk: stones = 1 / (stones - stones)
    if stones == 0: me wins
"""


def compare_moves(twins, players, effort, *, decisions, every=1):
    """Along a random game. Gives the moves that they chose."""
    state, random, model, chosen = twins.game.start(players, seed=1), RandomBot(1), random_model(twins.game), []
    for number in range(decisions):
        if state.is_over:
            break
        seat = state.waiting[-1]
        if number % every == 0:
            moves = [trained_move(each, model, state, seat, number, effort) for each in (twins.python, twins.native)]
            assert moves[0] == moves[1], state.history
            chosen.append(moves[0])
        try:
            state.play(random.choose(state, seat), seat)
        except rulewright.Fault:
            break
    return chosen


@pytest.mark.parametrize("rules", [each for each in EVERYTHING if not each.variants], ids=str)
def test_both_engines_choose_alike(rules, effort):
    twins = Twins(rulewright.load(*rules))
    players = min(3, twins.game.players[1])
    assert compare_moves(twins, players, GLANCE, decisions=120 * effort, every=5)
    assert compare_moves(twins, players, SEARCH, decisions=60 * effort, every=29)
    assert twins.native.handed_over == 0


@pytest.mark.parametrize("trouble", range(3), ids=["no trouble", "faults", "moves that outgrow C"])
def test_with_sealed_choices_and_trouble(tmp_path, trouble):
    (tmp_path / "game.rules").write_text(MEDLEY, encoding="utf-8")
    twins = Twins(rulewright.load(tmp_path, settings={"trouble": trouble}))
    for players in (1, 3):
        assert len({*compare_moves(twins, players, SEARCH, decisions=40)}) > 2
    assert (twins.native.handed_over > 0) == bool(trouble)


def test_whole_games_in_c_give_the_rows_of_games_on_a_state():
    game, bots = with_probes(Rules.find(starters()["routes"])).game, ["trained:0", "random", "trained:2"]
    model = random_model(game)
    in_c = trained_games(game, simulator_of(game, "native"), model, bots, [5], 60)
    on_state = play_bot_game(game, 5, 3, Lineup(dict(enumerate(bots)), 5, "native", model), most_decisions=60)
    assert any(in_c.rows[4:]) and [*in_c.rows] == on_state.row


@pytest.fixture(scope="module")
def nim(tmp_path_factory):
    (path := tmp_path_factory.mktemp("nim") / "game.rules").write_text(NIM, encoding="utf-8")
    return path


def trained(game, games, **others):
    training = Training(game, games=games, **others)
    training.finish()
    return training


def stones_left(game, model):
    """By the move that it makes with each number of stones."""
    left = {}
    for stones in range(1, 12):
        state = game.start(seed=1)
        state.adjust(f"stones = {stones}")
        left[stones] = stones - Lineup({0: "trained:0"}, 1, "python", model).choose(state, 0).arguments[0]
    return left


def test_it_learns_from_wins_alone_and_adapts_to_a_variant(nim):
    game, variant = rulewright.load(nim), rulewright.load(nim, settings={"most": 2})
    model = trained(game, 12_000).model()
    assert model.heading.aim.score is None
    assert all(left % 4 == 0 for stones, left in stones_left(game, model).items() if stones % 4)

    def is_perfect_with_two(model):
        return all(left % 3 == 0 for stones, left in stones_left(variant, model).items() if stones % 3)

    assert not is_perfect_with_two(model)
    assert is_perfect_with_two(adapted(model, variant, players=2, seed=1, games=30_000))


# Both win once they have walked far enough. Between steps they may do nothing, as often as they like.
STROLL = """\
game "Stroll" for 2 players
setting far = 20
state steps: Number
players:
    hat: Number
phase play:
    repeat:
        for player in Player: turn(player)
phase turn(player: Player):
    repeat: player acts
action change_hat(number: Number):
    require few: number in 1 to 8
    me.hat = number
action walk:
    steps += 1
    if steps == far: Player win
    end turn
"""


def test_it_learns_not_to_dawdle(tmp_path):
    (tmp_path / "game.rules").write_text(STROLL, encoding="utf-8")
    game = rulewright.load(tmp_path)
    lineup = Lineup(dict.fromkeys(range(2), "trained:0"), 1, model=trained(game, 2_000).model())
    assert play_bot_game(game, 1, 2, lineup).decisions < 30


def test_long_games_are_cut_short_at_first_if_a_score_guides_them(tmp_path):
    for advice, is_cut in (("bots score player = steps\n", True), ("", False)):
        (tmp_path / "game.rules").write_text(STROLL + advice, encoding="utf-8")
        training = Training(rulewright.load(tmp_path, settings={"far": 400}), games=1_000)
        next(training.steps())
        assert (training.recent().decisions < 400, training.recent().finished) == (is_cut, 1)


def test_whatever_its_network_says_it_lets_others_have_their_turn(tmp_path):
    (tmp_path / "game.rules").write_text(STROLL, encoding="utf-8")
    game = with_probes(Rules.find(tmp_path, settings={"far": "400"})).game
    model, bots = random_model(game), ["trained:0", "trained:2"]
    on_state = play_bot_game(game, 1, 2, Lineup(dict(enumerate(bots)), 1, "native", model), most_decisions=3_000)
    streaks = [len([*moves]) for _, moves in groupby(seat for seat, _ in on_state.moves)]
    assert 50 < max(streaks) < 1_000
    assert [*trained_games(game, simulator_of(game, "native"), model, bots, [1], 3_000).rows] == on_state.row


def test_it_finds_the_number_that_decides_a_game():
    assert trained(rulewright.load("pig"), 1).aim.score == "bank"


def test_a_seed_gives_one_model_with_vector_instructions_or_without(monkeypatch):
    game = rulewright.load(starters()["deck_builder"])
    widest, other_seed = (trained(game, 30, seed=seed).model() for seed in (1, 2))
    plain = library.BotLibrary(["-O1"])  # GCC vectorises nothing at this level.
    monkeypatch.setattr(library, "bot_library", lambda: plain)
    assert trained(game, 30, seed=1).model() == widest != other_seed


def test_it_learns_and_plays_under_the_sanitizers():
    run_sanitized(Path(__file__).with_name("sanitized_bot.py"), starters()["deck_builder"], "meridian")


def test_games_that_meet_a_fault_are_dropped_unless_most_do(nim: Path):
    assert 0 < trained(rulewright.load(nim, settings={"risk": 1}), 300).dropped < 200
    with pytest.raises(RulesError, match="a rule went wrong in"):
        trained(rulewright.load(nim, settings={"risk": 60}), 300)
