"""Both engines play every bundled game and variant alike."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from games.playthrough import EVERYTHING
from native import parity

import rulewright


@pytest.mark.parametrize(
    "rules", [pytest.param(rules, marks=[pytest.mark.slow] * bool(rules.variants)) for rules in EVERYTHING], ids=str
)
def test_it_plays_alike(rules):
    parity.compare_in_every_way(rulewright.load(*rules), parity.QUICKLY_BUILT)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [rules for rules in EVERYTHING if not rules.variants], ids=str)
def test_a_game_plays_alike_under_the_sanitizers(rules, effort):
    asked = subprocess.run(["cc", "-print-file-name=libasan.so"], capture_output=True, text=True, check=False)
    if not Path(sanitizer := asked.stdout.strip()).is_file():
        pytest.skip("this C compiler has no AddressSanitizer")
    parity.library(rulewright.load(*rules), parity.SANITIZED)  # Compiling is quicker in this process.
    # The sanitizer must be in a process from its start. Python itself leaks.
    environment = {**os.environ, "LD_PRELOAD": sanitizer, "ASAN_OPTIONS": "detect_leaks=0"}
    command = [sys.executable, parity.__file__, rules.game, str(effort)]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
