"""Finding a C compiler, keeping what it builds, and doing without one."""

import os
import shlex
import shutil
import sys
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

import rulewright
from rulewright.project.catalogue import BUNDLED
from rulewright.simulation import building, processor, simulator_of


@pytest.fixture
def pig(tmp_path):
    """A copy of its own, with a setting that no other test has built."""
    shutil.copytree(BUNDLED / "pig", tmp_path / "pig")
    rules = tmp_path / "pig" / "game.rules"
    rules.write_text(f"{rules.read_text(encoding='utf-8')}\nbots score player = {hash(tmp_path) % 10**9}\n", "utf-8")
    return rules


def same_rows(game):
    native, python = (simulator_of(game, engine).random_games(2, range(20), 1000) for engine in ("native", "python"))
    return native.rows == python.rows


def test_a_build_is_kept_until_the_logic_changes(pig, monkeypatch):
    assert simulator_of(rulewright.load(pig)).engine == "native"
    monkeypatch.setenv("CC", "false")
    pig.write_text(f"# A comment moves every line.\n{pig.read_text(encoding='utf-8')}", encoding="utf-8")
    assert same_rows(rulewright.load(pig))
    pig.write_text(f"{pig.read_text(encoding='utf-8')}invariant always = count(Player) > 0\n", encoding="utf-8")
    with pytest.raises(rulewright.RulesError, match=r"the C compiler `false` failed"):
        simulator_of(rulewright.load(pig), "native")


def test_without_a_compiler_one_line_says_how_to_get_one(pig, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(building, "is_installed", lambda extra: False)
    simulator = simulator_of(rulewright.load(pig))
    assert simulator.engine == "python"
    assert "Python" in simulator.remark and "[native]" in simulator.remark and "\n" not in simulator.remark


@pytest.mark.slow
@pytest.mark.skipif(not find_spec("ziglang"), reason="the `native` extra is not installed")
def test_the_extra_builds_where_the_systems_compiler_fails(pig, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(stub(tmp_path / "bin", "cc", "exit 1").parent))
    assert same_rows(rulewright.load(pig))


def stub(folder, name, script):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    (folder / name).chmod(0o755)
    return folder / name


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in compilers are shell scripts")
def test_a_compiler_that_fails_does_not_hide_one_that_works(pig, tmp_path, monkeypatch):
    working = [*building._compilers()[0]]
    script = f'PATH={shlex.quote(os.environ["PATH"])} exec {shlex.join(working)} "$@"'
    stub(tmp_path / "bin", "cc", "echo 'xcrun: error: invalid active developer path' >&2; exit 1")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setattr(building, "is_installed", lambda extra: False)
    with pytest.raises(rulewright.RulesError, match=r"`cc` failed \(xcrun: error.*\[native\]"):
        simulator_of(rulewright.load(pig), "native")
    stub(tmp_path / "bin", "clang", script)
    assert same_rows(rulewright.load(pig))


@pytest.mark.parametrize(
    ("platform", "line", "words"),
    [
        ("win32", r"C:\mingw64\bin\gcc.exe -m64", [r"C:\mingw64\bin\gcc.exe", "-m64"]),
        ("win32", r'"C:\Program Files\LLVM\clang.exe" -v', [r"C:\Program Files\LLVM\clang.exe", "-v"]),
        ("linux", r"/opt/my\ tools/cc -m64", ["/opt/my tools/cc", "-m64"]),
    ],
)
def test_cc_is_read_as_the_system_writes_commands(platform, line, words, monkeypatch):
    monkeypatch.setattr(building, "sys", SimpleNamespace(platform=platform))
    assert building._command(line) == words


def test_names_and_words_stay_out_of_the_c(tmp_path):
    rules = tmp_path / "é $(x) ;.rules"
    rules.write_text(
        """\
game "*/ #error" for 2 players
kind SIZE:
    MAX: Number
state errno: Number
state été: Number
procedure main(int: Number, s: Number, heap: Number):
    été += int + s + heap + new SIZE(MAX: errno).MAX
    say "\\"); abort(); // {été}"
phase play:
    for auto in Player: auto acts
    if été > 12: Red wins
action fault(listed: Player, NULL: Number):
    require rival: listed in Player - me
    require small: NULL in 1 to 4
    main(NULL, 1, 2)
""",
        encoding="utf-8",
    )
    assert same_rows(rulewright.load(rules))


def test_rules_that_c_cannot_hold_fall_back_to_python(tmp_path):
    parts = "".join(f"    part{number}: Number\n" for number in range(40))
    rules = f'game "Wide" for 1 player\nrecord Wide:\n{parts}    last: list of Number\nstate wide: Wide = Wide()\n'
    (tmp_path / "game.rules").write_text(f"{rules}phase play: wide = Wide(part1: pick([1, 2]))\n", encoding="utf-8")
    simulator = simulator_of(rulewright.load(tmp_path))
    assert (simulator.engine, "more than 32 parts" in simulator.remark) == ("python", True)


def test_a_build_is_kept_for_one_processor_alone(pig, monkeypatch):
    """The two differ in nothing that we ask for, but a compiler may use whatever its machine has."""

    def build_on(*features):
        monkeypatch.setattr(processor, "_features", lambda: frozenset(features))
        return simulator_of(rulewright.load(pig)).engine

    assert build_on("sse2", "avx512f") == "native"
    monkeypatch.setenv("CC", "false")
    assert build_on("sse2") == "python"
    assert build_on("sse2", "avx512f") == "native"
