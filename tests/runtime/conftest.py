from textwrap import dedent

import pytest

import rulewright


@pytest.fixture
def game_of(tmp_path):
    """Loads rules written in a test, under a title line, so their first line is line 2."""

    def load(text, players=2, file="game.rules"):
        path = tmp_path / file
        path.write_text(f'game "Test" for {players} players{dedent(text)}', encoding="utf-8")
        return rulewright.load(path)

    return load
