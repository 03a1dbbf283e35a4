import pytest


@pytest.fixture
def game_with(tmp_path):
    """Writes a game for Red and Blue."""

    def write(rules: str):
        (tmp_path / "small.rules").write_text(f'game "Small" for 2 players\nlanguage 1\n{rules}\n', encoding="utf-8")
        return tmp_path / "small.rules"

    return write
