"""Both engines play every bundled game and variant alike."""

import pytest
from games.playthrough import EVERYTHING
from native import parity
from native.sanitizers import run_sanitized, sanitizer

import rulewright


@pytest.mark.parametrize(
    "rules", [pytest.param(rules, marks=[pytest.mark.slow] * bool(rules.variants)) for rules in EVERYTHING], ids=str
)
def test_it_plays_alike(rules):
    parity.compare_in_every_way(rulewright.load(*rules), parity.QUICKLY_BUILT)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [rules for rules in EVERYTHING if not rules.variants], ids=str)
def test_a_game_plays_alike_under_the_sanitizers(rules, effort):
    sanitizer()
    parity.library(rulewright.load(*rules), parity.SANITIZED)  # Compiling is quicker in this process.
    run_sanitized(parity.__file__, rules.game, str(effort))
