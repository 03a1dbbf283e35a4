"""A cached or committed engine is used when, and only when, it matches the rules."""

import os
import shutil

import pytest

import rulewright
from rulewright.compiler import pipeline
from rulewright.compiler.cache import Cache
from rulewright.project import catalogue, engines


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "engines"


@pytest.fixture
def compilations(monkeypatch):
    calls, compile_game = [], pipeline.compile_game
    monkeypatch.setattr(pipeline, "compile_game", lambda *given: calls.append(given) or compile_game(*given))
    return calls


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game.rules").write_text(
        'game "Sum" for 1 player\ninclude "more.rules"\nsetting own = 1\n'
        'table Card from "cards.csv":\n    worth: Number\n'
        'phase play:\n    say "{own + included + Ace.worth}"\n    nobody wins\n'
    )
    (tmp_path / "more.rules").write_text("setting included = 10\n")
    (tmp_path / "cards.csv").write_text("name,worth\nAce,100\n")
    (tmp_path / "big.rules").write_text('variant "Big" of sum\nset own = 1001\n')
    return tmp_path


def total(*arguments, **keywords):
    return int(rulewright.load(*arguments, **keywords).start().view(0)["log"][0])


def test_unchanged_rules_compile_once(folder, compilations):
    assert [total(folder), total(folder)] == [111, 111]
    assert len(compilations) == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("game.rules", "Ace.worth}", "0 * 12345}", 1011),
        ("more.rules", "10", "20", 1121),
        ("cards.csv", "100", "200", 1211),
        ("big.rules", "1001", "2001", 2111),
    ],
)
def test_an_edit_is_noticed_though_it_keeps_the_size_and_time(folder, file, old, new, expected):
    path, variants = folder / file, [folder / "big.rules"]
    assert total(folder, variants) == 1111
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert total(folder, variants) == expected


def test_a_deleted_file_is_noticed(folder):
    total(folder)
    (folder / "more.rules").unlink()
    with pytest.raises(rulewright.RulesError, match="there is no file"):
        total(folder)


def test_settings_have_engines_of_their_own(folder):
    assert [total(folder), total(folder, settings={"own": 2}), total(folder)] == [111, 112, 111]


@pytest.mark.parametrize("damage", ["", "[]", "{}", '{"engine.py": "("}', '{"engine.py": "PROGRAM = gone"}'])
def test_a_damaged_cache_is_rebuilt(folder, cache, damage):
    total(folder)
    [entry] = cache.iterdir()
    entry.write_text(damage)
    assert total(folder) == 111


def test_a_game_loads_where_no_cache_can_be_written(folder, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(folder / "game.rules"))
    assert total(folder) == 111


def test_the_cache_keeps_only_so_many_engines(folder, cache, monkeypatch):
    monkeypatch.setattr(engines, "_ENGINES", Cache("engines", 2))
    for own in range(4):
        total(folder, settings={"own": own})
    assert len([*cache.iterdir()]) == 2


def test_a_committed_engine_serves_until_its_rules_are_edited(tmp_path, monkeypatch, compilations):
    bundled = shutil.copytree(catalogue.BUNDLED, tmp_path / "rules")
    for module in (catalogue, engines):
        monkeypatch.setattr(module, "BUNDLED", bundled)
    monkeypatch.setattr(engines, "GENERATED", tmp_path)
    (tmp_path / "hex").mkdir()
    for name, text in engines.build_files(*catalogue.locate("hex")).items():
        (tmp_path / "hex" / name).write_text(text, encoding="utf-8")
    compilations.clear()
    assert (len(rulewright.load("hex").board), compilations) == (121, [])
    rules = bundled / "hex" / "game.rules"
    rules.write_text(rules.read_text(encoding="utf-8").replace("size = 11", "size = 4"), encoding="utf-8")
    assert len(rulewright.load("hex").board) == 16
