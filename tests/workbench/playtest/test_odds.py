"""Uniform random play, against OpenSpiel 2.0.2: by walking the whole tree, or in the number of games given."""

from math import hypot, sqrt

import pytest
from workbench.playtest.lab import again, holds, played, trial_of

from rulewright.playtest.counts import counts_of
from rulewright.playtest.statistics.analysis import analyse

# The games to play; OpenSpiel's games; the first player's wins; draws; the mean length and its standard error.
ODDS = {
    "tic_tac_toe": (200_000, None, 737 / 1260, 8 / 63, 3203 / 420, 0),
    "kuhn_poker": (50_000, None, 9 / 16, 0, 9 / 4, 0),
    "connect_four": (30_000, 1_000_000, 0.5562, 0.00261, 21.313, 0.007),
    "breakthrough": (5_000, 200_000, 0.5084, 0, 64.119, 0.036),
    "hex": (3_000, 100_000, 0.5223, 0, 107.531, 0.034),
    "othello": (2_000, 40_000, 0.4513, 0.0425, 60.419, 0.006),
    "pig": (10_000, 200_000, 0.5121, 0, 120.925, 0.050),
}


def analysed(trial):
    counts = counts_of(trial.plan, played(trial).tally)
    return counts, analyse(trial.plan, counts, trial.sums, ())


@pytest.mark.parametrize("game", ODDS)
def test_random_play_has_the_known_odds(game, effort):
    games, theirs, first_wins, draws, length, length_error = ODDS[game]
    counts, analysis = analysed(trial_of(game, games := games * effort, engine=None))
    for found, share in ((counts.wins[0], first_wins), (counts.draws, draws)):
        error = sqrt(share * (1 - share) * (1 / games + (1 / theirs if theirs else 0)))
        assert found / games == pytest.approx(share, abs=4 * error)
    mean = analysis.mean_length
    assert mean.value == pytest.approx(length, abs=4 * hypot(mean.margin / 1.96, length_error))
    assert counts.unfinished == 0


def test_intervals_hold_the_exact_odds_as_often_as_they_say():
    trial = trial_of("tic_tac_toe", 200, engine=None)
    runs = [analysed(again(trial, seed=seed))[1] for seed in range(400)]
    _, _, first_wins, draws, length, _ = ODDS["tic_tac_toe"]
    # 95% of 400 is 380, with a standard deviation of 4.4.
    assert sum(holds(run.seats[0].wins, first_wins) for run in runs) in range(367, 394)
    assert sum(holds(run.shares["results"]["nobody wins"], draws) for run in runs) in range(367, 394)
    assert sum(holds(run.mean_length, length) for run in runs) in range(367, 394)
