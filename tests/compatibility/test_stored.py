"""The tables, models and links of every earlier release still open. make_fixtures.py adds a release's own."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from compatibility.tables import seen_through
from workbench.workshop.asking import Workshop

import rulewright
from rulewright.bots import model_for
from rulewright.bots.matches import match
from rulewright.table.store import open_store

HERE = Path(__file__).parent


def each(pattern):
    paths = sorted(HERE.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.stem}")


@each("tables/*/dump.sql")
def test_each_link_to_a_table_shows_what_it_did(path, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript(path.read_text(encoding="utf-8"))
    seen = json.loads(path.with_name("seen.json").read_bytes())
    with closing(open_store(tmp_path / "tables.sqlite")) as store:
        assert {key: seen_through(store, key) for key in seen} == seen


@each("models/*/*.model")
def test_a_model_still_beats_a_random_player(path):
    frozen = HERE / "games" / path.parent.name / path.stem
    game = rulewright.load(frozen if frozen.exists() else path.stem)
    assert sum(result.won for result in match(game, "trained:0", "random", 2, range(8), model_for(game, path))) >= 7


@each("links/*/*.txt")
def test_a_link_gives_the_files_that_were_sent(path, tmp_path):
    shop, sent = Workshop(tmp_path), HERE / "games" / path.parent.name / path.stem
    shop.start("files/UnpackLink", packed=path.read_text(encoding="ascii").strip())
    received = {Path(name).name: data for name, data in shop.on_disk().items() if data}
    assert received == {own.name: own.read_bytes() for own in sent.iterdir()}
