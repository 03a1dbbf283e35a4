"""Both engines play alike on rules that nobody wrote."""

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings
from native.parity import Twins
from native.programs import games
from runtime.card_games import CardGame

import rulewright


@pytest.mark.parametrize("batch", range(2))
def test_random_rules_play_alike(batch, effort, tmp_path):
    @seed(batch)
    @settings(
        max_examples=4 * effort,
        database=None,
        deadline=None,
        suppress_health_check=[*HealthCheck],
        phases=[Phase.generate, *[Phase.shrink] * (effort > 1)],
    )
    @given(games())
    def compare(rules):
        (tmp_path / "game.rules").write_text(rules, encoding="utf-8")
        twins = Twins(rulewright.load(tmp_path))
        twins.compare_rows(3, range(30), 200)
        for number in range(6):
            passed, _ = twins.compare_transcripts(2 + number % 2, number, 200)
            for state in passed:
                twins.compare_samples(state, number, 10)

    compare()


@pytest.mark.parametrize("number", [0, 1, 3])
def test_card_games_are_sampled_alike(number, tmp_path):
    (tmp_path / "game.rules").write_text(CardGame(number).rules, encoding="utf-8")
    twins = Twins(rulewright.load(tmp_path))
    for deal in range(8):
        passed, fault = twins.compare_transcripts(3, deal, 200)
        assert fault is None
        for state in passed:
            twins.compare_samples(state, deal, 60)
