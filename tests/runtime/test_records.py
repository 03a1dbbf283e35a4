import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

import rulewright
from rulewright.project import catalogue
from rulewright.runtime import limits


@pytest.fixture
def state():
    state = rulewright.load("pig", settings={"target": 30}).start(seed=7)
    for move in ["roll", "roll", "stop", "roll"]:
        state.play(move)
    return state


@pytest.fixture
def save(state, tmp_path):
    state.save(tmp_path / "pig.json")
    return tmp_path / "pig.json"


def complaint(path):
    with pytest.raises(rulewright.RulesError) as failure:
        rulewright.resume(path)
    assert str(failure.value).startswith("error: ")
    assert str(path) in str(failure.value)
    return str(failure.value)


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")


def test_a_save_holds_the_game_and_all_its_rules(save):
    document = json.loads(save.read_bytes())
    assert (document["format"], document["version"]) == ("rulewright-save", 1)
    assert (document["players"], document["seed"], document["settings"]) == (2, 7, {"target": "30"})
    assert [entry["move"] for entry in document["moves"]] == ["roll", "roll", "stop", "roll"]
    assert len(document["chance"]) == 3
    assert document["files"].keys() == {"game.rules", "<library>/standard.rules"}


def test_a_save_opens_after_the_bundled_rules_change(tmp_path, monkeypatch):
    bundled = shutil.copytree(catalogue.BUNDLED, tmp_path / "rules")
    monkeypatch.setattr(catalogue, "BUNDLED", bundled)
    state = rulewright.load("pig").start(seed=7)
    state.play("roll")
    state.save(tmp_path / "pig.json")
    (bundled / "pig" / "game.rules").write_text("Another game altogether")
    (bundled / "library" / "standard.rules").unlink()
    with pytest.raises(rulewright.RulesError):
        rulewright.load("pig")
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "empty"))
    assert rulewright.resume(tmp_path / "pig.json").view(0) == state.view(0)


def test_a_save_holds_its_variant_and_spreadsheet(tmp_path):
    folder = tmp_path / "variant"
    folder.mkdir()
    (folder / "variant.rules").write_text('variant "Aces" of kuhn_poker\nextend Card from "more.csv"\n')
    (folder / "more.csv").write_bytes("name,rank\r\nAce,3\r\n".encode("utf-16"))
    rulewright.load("kuhn_poker", variants=[folder]).start(chance="manual").save(tmp_path / "kuhn.json")
    shutil.rmtree(folder)
    assert "chance Ace" in rulewright.resume(tmp_path / "kuhn.json").moves()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_a_windows_editor(state, save, encoding):
    save.write_bytes(save.read_text().replace("\n", "\r\n").encode(encoding))
    assert rulewright.resume(save).view(0) == state.view(0)


def test_a_resumed_game_can_be_undone_and_saved_again(save, tmp_path):
    resumed = rulewright.resume(save)
    resumed.undo()
    resumed.play("roll")
    resumed.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == save.read_bytes()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "format version 2"),
        ({"format": "other"}, "is not a saved game"),
        ({"players": 9}, "is for 2 players, not 9"),
        ({"players": "2"}, "`players` is missing, or is not"),
        ({"seed": 8}, "damaged"),
        ({"chance": ["6", "6", "6"]}, "does not give the chance outcomes"),
        ({"checksum": "0"}, "do not lead to the position"),
        ({"moves": [{"seat": 0, "move": "fly"}]}, "move 1, “fly”, cannot be played"),
        ({"moves": [{"seat": 1, "move": "roll"}]}, "waiting for Red"),
        ({"moves": [{"seat": 5, "move": "roll"}]}, "no seat 5"),
        ({"settings": {"targte": "30"}}, "targte"),
        ({"files": {}}, "game.rules is missing"),
        ({"files": {"game.rules": {"base64": "!"}}}, "its copy of game.rules is garbled"),
    ],
)
def test_damage_is_named(save, changes, cause):
    rewrite(save, **changes)
    assert cause in complaint(save)


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\xfd", b"[1]", b"[" * 100_000, b'game "Pig"'], ids=len)
def test_another_kind_of_file_is_not_a_save(save, data):
    save.write_bytes(data)
    assert "is not a saved game" in complaint(save)


def test_a_file_that_is_cut_short_missing_or_too_large(save, tmp_path, monkeypatch):
    save.write_bytes(save.read_bytes()[:500])
    assert "cut short" in complaint(save)
    assert "cannot open" in complaint(tmp_path / "absent.json")
    assert "cannot open" in complaint(tmp_path)
    monkeypatch.setattr(limits, "SAVE_BYTES", 100)
    assert "over the limit" in complaint(save)


def test_a_save_never_reads_a_file_that_it_does_not_hold(save, tmp_path, monkeypatch):
    """Each save names rules that are on disk and would make it open."""
    document = json.loads(save.read_bytes())
    files, on_disk = document["files"], tmp_path / "pig.rules"
    on_disk.write_text(files["game.rules"]["text"], encoding="utf-8")
    (tmp_path / "empty.rules").write_text('variant "Empty" of pig\n')
    monkeypatch.chdir(tmp_path)
    for changes in [
        {"game": "pig.rules"},
        {"game": str(on_disk)},
        {"game": "<library>/../pig/game.rules"},
        {"variants": {"empty": str(tmp_path / "empty.rules")}},
        {"files": {"game.rules": files["game.rules"]}},
        {"files": files | {"game.rules": {"text": 'include "pig.rules"\n'}}},
        {"files": files | {"game.rules": {"text": f'include "{on_disk}"\n'}}},
    ]:
        save.write_text(json.dumps(document | changes))
        message = complaint(save)
        assert "is missing" in message or "outside the folder" in message, changes


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


def opens_true_or_complains(save, state):
    """Damage to a comment or to the wording leaves the same game, and then the save may open."""
    try:
        resumed = rulewright.resume(save)
    except rulewright.RulesError as failure:
        assert str(failure).startswith(f"error: {save}")
        return False
    assert (resumed.history, resumed._record().checksum) == (state.history, state._record().checksum)
    return True


def test_any_part_may_be_missing_or_of_any_type(state, save):
    intact, opened = save.read_bytes(), []
    for number in range(len([*places_in(json.loads(intact))])):
        for wrong in [..., None, True, -1, 2**70, 1.5, "", "\0\ud800", [], [[]], {}, {"": None}]:
            document = json.loads(intact)
            holder, key = [*places_in(document)][number]
            if wrong is ...:
                del holder[key]
            else:
                holder[key] = wrong
            save.write_text(json.dumps(document))
            opened.append(opens_true_or_complains(save, state))
    assert sum(opened) < len(opened) / 10


def test_random_damage_to_the_bytes(state, save, effort):
    intact, random, opened = save.read_bytes(), Random(1), []
    for _ in range(150 * effort):
        # As often among the moves, which come first, as among the rules.
        start = random.randrange(random.choice([intact.index(b'"files"'), len(intact)]))
        noise = random.choice([b"", random.randbytes(1), bytes([random.choice(intact)])])
        save.write_bytes(intact[:start] + noise + intact[start + random.choice([0, 1, 1, 20]) :])
        opened.append(opens_true_or_complains(save, state))
    assert sum(opened) < len(opened) * 0.7


def test_a_failed_write_keeps_the_earlier_save(state, save, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    earlier = save.read_bytes()
    state.play("stop")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(rulewright.RulesError, match="No space left"):
        state.save(save)
    assert (save.read_bytes(), [*save.parent.iterdir()]) == (earlier, [save])


def test_saving_replaces_no_folder_link_or_rules_file(state, save, tmp_path):
    rules = tmp_path / "game.rules"
    rules.write_text("months of work")
    for path in (tmp_path, tmp_path / "absent" / "pig.json", rules, Path("a\0b")):
        with pytest.raises(rulewright.RulesError, match="cannot save to"):
            state.save(path)
    assert rules.read_text() == "months of work"
    (tmp_path / "link.json").symlink_to(save)
    state.play("stop")
    state.save(tmp_path / "link.json")
    assert rulewright.resume(save).history == state.history
