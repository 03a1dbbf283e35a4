import numpy as np
import pytest
from scipy import stats

from rulewright.playtest.statistics.columns import Column
from rulewright.playtest.statistics.intervals import difference, ratio, student_t
from rulewright.playtest.statistics.moments import Moments

RANDOM = np.random.default_rng(1)
LENGTHS = RANDOM.integers(10, 90, 50)
CHANGES = RANDOM.integers(-2, 6, 50)
ONES = np.ones(50, dtype=int)


def moments(*columns):
    return Moments.of(*(Column(column.tolist()) for column in columns))


@pytest.mark.parametrize("risk", [0.05, 0.01, 1e-5])
@pytest.mark.parametrize("freedom", [1, 2, 3, 4.5, 10, 29, 100, 10**6])
def test_students_t_is_scipys(freedom, risk):
    assert student_t(freedom, risk) == pytest.approx(stats.t.isf(risk / 2, freedom), rel=1e-6 if freedom > 20 else 1e-2)


def ends(estimate):
    return estimate.low, estimate.high


@pytest.mark.parametrize("wins", [0, 1, 20, 50])
def test_a_share_of_games_has_wilsons_interval(wins):
    estimate = ratio(moments(np.arange(50) < wins, ONES), is_share=True)
    assert ends(estimate) == pytest.approx(tuple(stats.binomtest(wins, 50).proportion_ci(method="wilson")), abs=1e-9)


def test_seats_that_win_together_count_as_one_game():
    won = np.arange(50) < 20
    alone, together = (ratio(moments(seats * won, seats * ONES), is_share=True) for seats in (1, 4))
    assert ends(together) == pytest.approx(ends(alone))


def test_a_mean_has_students_interval():
    estimate = ratio(moments(LENGTHS, ONES), is_share=False)
    assert ends(estimate) == pytest.approx(tuple(stats.ttest_1samp(LENGTHS, 0).confidence_interval()))


def test_a_paired_difference_has_the_paired_tests_interval():
    estimate = difference(moments(LENGTHS + CHANGES, ONES, LENGTHS, ONES), 0.01, is_share=False, is_paired=True)
    assert ends(estimate) == pytest.approx(tuple(stats.ttest_rel(LENGTHS + CHANGES, LENGTHS).confidence_interval(0.99)))


def test_few_games_claim_nothing():
    for games in (1, 5, 29):
        won = np.ones(games, dtype=int)
        estimate = difference(moments(won, won, 0 * won, won), 0.05, is_share=True)
        assert (estimate.value, estimate.too_few, estimate.is_clear) == (1, True, False)


def test_huge_numbers_lose_nothing():
    small, huge = (ratio(moments(LENGTHS + offset, ONES), is_share=False) for offset in (0, 10**12))
    assert huge.margin == pytest.approx(small.margin, rel=1e-4)
