"""Every later release must open the saved games of every earlier one. make_fixtures.py adds a release's own."""

import json
import lzma
from pathlib import Path

import pytest

import rulewright
from rulewright.project.catalogue import bundled_games

SAVES = sorted(Path(__file__).parent.glob("saves/*/*.json.xz"))
FORMATS = Path(__file__).parents[2] / "docs" / "formats.md"


def test_every_bundled_game_has_a_save():
    assert {path.name.removesuffix(".json.xz") for path in SAVES} >= {*bundled_games()}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_earlier_save_replays_to_the_position_that_it_recorded(path, tmp_path):
    data = lzma.decompress(path.read_bytes())
    (tmp_path / "old.json").write_bytes(data)
    rulewright.resume(tmp_path / "old.json").save(tmp_path / "new.json")
    old, new = json.loads(data), json.loads((tmp_path / "new.json").read_bytes())
    assert old["moves"]
    for key in ("moves", "chance", "checksum", "files"):
        assert new[key] == old[key]


def test_every_key_of_a_save_is_documented(tmp_path):
    rulewright.load("hex").start().save(tmp_path / "hex.json")
    page = FORMATS.read_text(encoding="utf-8")
    assert [key for key in json.loads((tmp_path / "hex.json").read_bytes()) if f"`{key}`" not in page] == []
