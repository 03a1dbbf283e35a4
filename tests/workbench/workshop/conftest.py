import pytest
from workbench.workshop.asking import RACE, Workshop


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "games").mkdir()
    return Workshop(tmp_path / "games")


@pytest.fixture
def race(shop):
    return shop.put("race/game.rules", RACE)
