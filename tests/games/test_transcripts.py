"""A change to how a bundled game plays shows as a change to its transcript. If it is meant, run `make transcripts`."""

import pytest
from games.transcript import TRANSCRIPTS, transcript_of

from rulewright.project.catalogue import bundled_games


@pytest.mark.parametrize("game", [pytest.param(game, marks=pytest.mark.xdist_group(game)) for game in bundled_games()])
def test_a_game_plays_as_its_transcript_says(game):
    kept = (TRANSCRIPTS / f"{game}.txt").read_text(encoding="utf-8")
    assert transcript_of(game).splitlines() == kept.splitlines(), "if the change is meant, run `make transcripts`"


def test_every_game_has_a_transcript_and_no_transcript_outlives_its_game():
    assert sorted(path.stem for path in TRANSCRIPTS.glob("*.txt")) == bundled_games(), "run `make transcripts`"
