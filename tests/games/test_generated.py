"""generated/ is the compiler's output for the bundled games, and nothing else."""

import pytest

from rulewright.project.catalogue import bundled_games, locate
from rulewright.project.engines import GENERATED, build_files


@pytest.mark.parametrize("game", bundled_games())
def test_the_committed_engine_is_up_to_date(game):
    committed = {path.name: path.read_text(encoding="utf-8") for path in (GENERATED / game).glob("*.*")}
    fresh = build_files(*locate(game), with_graphml=True)
    stale = sorted(name for name in committed | fresh if committed.get(name) != fresh.get(name))
    assert not stale, f"generated/{game} is stale: run `make generated`"


def test_no_engine_outlives_its_game():
    assert {path.parent.name for path in GENERATED.glob("*/engine.py")} <= set(bundled_games())
