"""Files, shells and terminals as Windows and macOS have them. Each is imitated."""

import io
import os
import sys
from types import SimpleNamespace

import pytest
from rich.console import Console

from rulewright.cli.output import command_line
from rulewright.cli.terminal import screen


def test_the_hidden_twins_that_macos_makes_are_not_rules(run, tmp_path):
    assert run("new", "gems").status == 0
    (tmp_path / "gems/game.rules").rename(tmp_path / "gems/main.rules")
    (tmp_path / "gems/examples").mkdir()
    for twin in ("._main.rules", "examples/._dig.rules"):
        (tmp_path / "gems" / twin).write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X\xff")
    assert run("test", "gems").lines[-1] == "1 passed, 0 failed"


@pytest.mark.parametrize("arguments", [["~$cards.xlsx"], ["cards.csv", "--layout", "~mine.rules"]])
def test_a_name_may_start_with_a_tilde(run, write, arguments):
    write("cards.csv", "Name\nSpark\n")
    result = run("print", *arguments)
    assert (result.status, arguments[-1] in result.err) == (1, True)


@pytest.mark.parametrize(("folder", "title"), [("E\u0301lan vital", "Élan vital"), ("शतरंज", "शतरंज")])
def test_a_new_games_title_keeps_its_accents_and_vowel_signs(run, folder, title):
    run("new", folder)
    assert run("check", folder, "--json").json["game"] == title


def test_a_command_to_paste_is_quoted_for_the_system(monkeypatch):
    words = ("replay", r"C:\Games\one.json", "my game", "a&b")
    monkeypatch.setattr(sys, "platform", "linux")
    assert command_line(*words) == r"rulewright replay 'C:\Games\one.json' 'my game' 'a&b'"
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(*words) == r'rulewright replay C:\Games\one.json "my game" "a&b"'


def test_a_console_that_takes_no_codes_is_erased_too(monkeypatch):
    monkeypatch.setattr(os, "system", (commands := []).append)
    shared = screen.Screen(["Red"])
    shared.console = Console(file=io.StringIO(), force_terminal=True, legacy_windows=True)
    shared.erase()
    assert (commands, shared.console.file.getvalue()) == (["cls"], "")


@pytest.mark.parametrize(("library", "binding"), [("GNU", "tab: complete"), ("libedit", "bind ^I rl_complete")])
def test_tab_is_bound_in_the_syntax_of_the_library(monkeypatch, library, binding):
    bindings = []
    readline = SimpleNamespace(set_completer_delims=id, set_completer=id, parse_and_bind=bindings.append)
    readline.__doc__ = f"Importing this module enables command line editing using {library} readline."
    monkeypatch.setitem(sys.modules, "readline", readline)
    screen._complete_from(["pass"])
    assert bindings == [binding]
