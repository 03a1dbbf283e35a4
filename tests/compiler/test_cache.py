"""The disk cache gives back what was put in whole, or nothing."""

import os
import subprocess
import sys

import pytest

from rulewright.compiler.cache import Cache
from rulewright.project.catalogue import BUNDLED

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one bit flipped": lambda data: data[:-1] + bytes([data[-1] ^ 1]),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_serves_only_its_key_and_version():
    cache = Cache("things", 8)
    cache.write("key", b"first", version=1)
    assert [cache.read("key", 1), cache.read("key", 2), cache.read("other", 1)] == [b"first", None, None]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_entry_or_file_is_a_miss(folder, damage):
    cache = Cache("things", 8)
    cache.write("key", b"some data")
    [entry] = (folder / "things").iterdir()
    file = cache.keep_file(["library"], b"some code", ".so")
    assert (cache.read("key"), cache.find_file("library").read_bytes()) == (b"some data", b"some code")
    for path in (entry, file):
        path.write_bytes(damage(path.read_bytes()))
    assert (cache.read("key"), cache.find_file("library")) == (None, None)


def test_the_entry_that_was_used_longest_ago_goes_first(folder):
    cache = Cache("things", 2)
    for key in ("old", "idle"):
        cache.write(key, b"data")
    for path in (folder / "things").iterdir():
        os.utime(path, (0, 0))
    cache.read("old")
    cache.write("new", b"data")
    assert [cache.read(key) for key in ("old", "idle", "new")] == [b"data", None, b"data"]


def test_it_works_on_a_system_without_users(monkeypatch):
    monkeypatch.delattr(os, "geteuid", raising=False)
    Cache("things", 8).write("key", b"data")
    assert Cache("things", 8).read("key") == b"data"


def test_a_game_plays_natively_after_every_file_in_the_cache_is_cut_short(folder, tmp_path):
    """In processes of their own, since loading half a library would end this one."""
    rules = (BUNDLED / "pig" / "game.rules").read_text(encoding="utf-8")
    (tmp_path / "game.rules").write_text(rules + "# Long enough for its tree to be kept.\n" * 40, encoding="utf-8")
    script = (
        "import sys, rulewright; from rulewright.simulation import simulator_of;"
        "print(*simulator_of(rulewright.load(sys.argv[1]), 'native').random_games(2, range(3), 1000).rows)"
    )

    def play():
        ran = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)
        return ran.stdout, ran.stderr

    first = play()
    assert {path.name for path in folder.iterdir()} == {"parser", "syntax", "templates", "engines", "native"}
    for path in folder.glob("*/*"):
        path.write_bytes(DAMAGE["cut short"](path.read_bytes()))
    assert play() == first
    [library] = folder.glob("native/*.so")
    library.write_bytes(DAMAGE["cut short"](library.read_bytes()))
    assert play() == first
