"""Trained bots in the lab."""

from dataclasses import replace
from pathlib import Path

import pytest
from workbench.playtest.lab import rules_of, trial_of

from rulewright.bots import Training
from rulewright.playtest.batches import play_games, play_move_by_move
from rulewright.playtest.jobs import BadOption, Compare, Options, Playtest
from rulewright.playtest.tuning import Tune

pytestmark = pytest.mark.slow

# Each player chooses a guild in setting up, and then buys four wares.
MARKET = Path(__file__).parent / "games" / "market.rules"


@pytest.fixture(scope="module")
def model():
    return Training(rules_of(MARKET).game, games=4_000, players=2, seed=1).finish()


@pytest.mark.parametrize("has_random_picks", [True, False])
def test_lots_are_drawn_alike_in_c_and_move_by_move(model, has_random_picks):
    plan = trial_of(MARKET, bots=("trained:0", "trained:0"), engine="native", has_random_picks=has_random_picks).plan
    plan, seeds = replace(plan, model=model), plan.seeds(range(30))
    games = play_games(plan, seeds)[0]
    assert games.rows == play_move_by_move(plan, seeds)[0].rows
    surprises = [games.rows[4 + counter :: games.width] for counter in plan.layout.picked]
    assert any(map(any, surprises)) == has_random_picks


def test_both_sides_of_a_comparison_practise_so_a_changed_card_is_used(model, tmp_path):
    (tmp_path / "bot.model").write_bytes(model.data)
    options = Options(200, ["trained:0"], seed=1, has_random_picks=False, model=tmp_path / "bot.model")
    job = Compare(rules_of(MARKET, settings={"Candle.points": 9}), options)
    practice = [step.total for step in job.steps() if step.doing == "The bot is practising" and step.done == step.total]
    assert len(practice) == 2 and practice[0] == practice[1]
    before, after = ({card.name: card.copies for card in side.analysis.cards} for side in job.found.results.values())
    assert before["Candle"] < before["Banner"] and after["Candle"] > after["Banner"]


def test_a_model_needs_a_trained_bot(tmp_path):
    with pytest.raises(BadOption, match="only a trained bot"):
        Playtest(rules_of(MARKET), Options(model=tmp_path))


def test_tuning_finds_the_number_that_suits_a_bot_which_has_practised(model, tmp_path):
    """Four candles make 36 points, but only for a bot that has learnt to stop buying banners."""
    measure = 'measure "Points" for player = sum(ware.points for ware in player.wares)\n'
    (tmp_path / "game.rules").write_text(MARKET.read_text(encoding="utf-8") + measure, encoding="utf-8")
    (tmp_path / "bot.model").write_bytes(model.data)
    options = Options(60, ["trained:0"], seed=1, has_random_picks=False, model=tmp_path / "bot.model")
    job = Tune(rules_of(tmp_path), options, vary=["Candle.points=0,9"], aims=["Points=36"])
    assert any(step.doing == "The bot is practising" for step in [*job.steps()])
    assert job.found.met and job.found.best == {"Candle.points": 9}
