import shutil
from pathlib import Path

import pytest
from workbench.table.hosting import Server

HERE = Path(__file__).parent
SEED = 7


def pytest_collection_modifyitems(items):
    """One process runs all of these, so that they share one server. Those with a browser share that instead."""
    for item in items:
        if item.path.parent == HERE and "browser" not in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("table"))


@pytest.fixture(scope="package")
def bazaar(tmp_path_factory):
    """The file of a small game, which the server offers first and tests may rewrite."""
    return Path(shutil.copy(HERE / "bazaar.rules", tmp_path_factory.mktemp("bazaar") / "game.rules"))


@pytest.fixture(scope="package")
def server(tmp_path_factory, bazaar):
    with Server(tmp_path_factory.mktemp("table") / "tables.sqlite", bazaar, "--seed", SEED) as running:
        yield running


@pytest.fixture
def rewrite(bazaar):
    original = bazaar.read_text(encoding="utf-8")

    def save(old, new):
        assert old in original
        bazaar.write_text(original.replace(old, new), encoding="utf-8")

    yield save
    bazaar.write_text(original, encoding="utf-8")
