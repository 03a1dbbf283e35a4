"""Gaia Project against games recorded by another engine, in the folder that GAIA_RECORDS names."""

import json
import os
from pathlib import Path

import pytest
from conformance import gaia_records

import rulewright

FOLDER = os.environ.get("GAIA_RECORDS")
RECORDS = sorted(Path(FOLDER).glob("*.json")) if FOLDER else []
STRIDE = 11  # A state holds running totals, so a wrong one is nearly always still wrong a few moves later.
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not FOLDER, reason="set GAIA_RECORDS to a folder of recorded games")]


def record(name):
    path = Path(FOLDER, f"{name}.json")
    if not path.exists():
        pytest.skip(f"GAIA_RECORDS has no {path.name}")
    return json.loads(path.read_text(encoding="utf-8"))


def test_the_folder_holds_records():
    assert RECORDS


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_matches(path, effort):
    assert gaia_records.disagreement(path, stride=STRIDE if effort == 1 else 1) is None


def test_the_exact_search_finds_the_two_federations_that_the_recording_engine_overlooked():
    replay = gaia_records.Replay(record("real-06"), STRIDE)
    replay.run()
    assert [place.partition(",")[0] for place in replay.unlisted_federations] == ["moves[200]", "moves[212]"]


@pytest.mark.parametrize("name", ["generated-03", "generated-02"])
def test_the_first_game_map_is_the_recorded_one(name):
    setup = record(name)["setup"]
    game = rulewright.load("gaia_project")
    hexes = game.start(len(setup["players"]), seed=1).view(None)["things"]["Hex"]
    ours = [
        [f"{at['q']},{at['r']}", hexes[hex_]["planet"] or "space", hexes[hex_]["sector"].removeprefix("S")]
        for hex_, at in game.board.nodes(data=True)
        if hexes[hex_]["sector"]
    ]
    assert sorted(ours) == sorted(setup["hexes"])


def test_a_changed_state_list_or_score_is_noticed(tmp_path, capsys):
    state, legal, score = (record("generated-33") for _ in range(3))
    state["moves"][0]["after"][1] += 1
    next(move for move in legal["moves"] if "legal" in move)["legal"]["pass"].pop()
    score["final"][1]["total"] += 1
    for name, changed in [("a", state), ("b", legal), ("c", score), ("d", {})]:
        (tmp_path / f"{name}.json").write_text(json.dumps(changed), encoding="utf-8")
    assert gaia_records.main([str(tmp_path)]) == 1
    lines = capsys.readouterr().out.splitlines()
    expected = ["moves[0], place: seat 0", "legal pass", "seat 1's total", "cannot be read", "0 of 4 records match"]
    assert [part in line for part, line in zip(expected, lines, strict=True)] == [True] * 5
