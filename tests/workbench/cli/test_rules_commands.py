"""`list`, `check`, `build` and `test`."""

import json
import runpy
import signal
import tomllib
from pathlib import Path
from pkgutil import iter_modules
from xml.etree import ElementTree

import networkx as nx
import pytest

from rulewright.cli import commands

DEAR = """variant "Dear" of harbour
set price = 2

example "Sailing costs two coins":
    play()
    Red: sail boat1 Ness
    expect Red.coins == 3
"""


def test_list_gives_names_players_and_variants(run):
    games = {game["name"]: game for game in run("list", "--json").json}
    assert games["hex"]["players"] == [2, 2]
    assert games["hex"]["variants"] == []
    assert {*games} <= {line.split()[0] for line in run("list").lines}


@pytest.mark.parametrize("command", ["check", "test", "play", "playtest"])
def test_an_unknown_game_is_a_fault_in_the_input(run, command):
    result = run(command, "otello")
    assert (result.status, "did you mean `othello`?" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("check pig --set target", "write NAME=VALUE"),
        ("build pig", "Missing option"),
        ("play pig --bots 2", "the seats are 0 (Red), 1 (Blue)"),
        ("replay any.json --bots all", "this needs --resume"),
        ("playtest pig --games 0", "--games"),
        ("playtest pig --bot random,random,random --players 2", "one for each of the 2 seats"),
    ],
)
def test_wrong_usage(run, arguments, complaint):
    result = run(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert complaint in result.complaint


def test_check_lists_words_without_logic(run, harbour):
    # Shoal's number is read, Fog has a card, and Tide is tested for. Gale is only put in a list.
    result = run("check", harbour, "--json")
    assert result.status == 0
    assert {each["name"]: each["words"] for each in result.json["not_enforced"]} == {
        "Gale": "Nobody may sail today.",
        "courtesy": "Greet each boat that you pass.",
    }
    assert run("check", harbour).lines[-1].endswith("0 errors, 0 warnings, 2 not enforced")


def test_check_shows_how_a_sheet_was_read(run, tiny, write):
    write("cards.csv", "Card Name,Price,Text\nWell,2,Draw water.\n")
    game = tiny('table Card from "cards.csv":\n    price: Number\nphase play: nobody wins')
    result = run("check", game)
    assert "Card Name" in result.out
    assert "  Well: Draw water." in result.lines


def test_check_reports_errors_with_their_places(run, tiny):
    game = tiny("state total: Number\nphase play:\n    totl = 1")
    result = run("check", game)
    assert (result.status, result.out) == (1, "1 error, 0 warnings\n")
    assert "tiny.rules:6:5" in result.err
    [error] = run("check", game, "--json").json["errors"]
    assert (error["file"], error["line"], error["column"]) == ("tiny.rules", 6, 5)


def test_check_compiles_examples(run, tiny):
    result = run("check", tiny('phase play: nobody wins\nexample "Odd":\n    expect Red.luck == 1'))
    assert result.status == 1
    assert "luck" in result.err


def test_check_only_warns_of_an_example_that_a_variant_outdates(run, tiny, write):
    game = tiny('value two = 2\nphase play: nobody wins\nexample "Two":\n    expect two == 2')
    result = run("check", game, "--variant", write("less.rules", 'variant "Less" of tiny\nremove two\n'))
    assert result.status == 0
    assert "warning: the example “Two” no longer fits" in result.err


def test_build_writes_an_engine_and_graphs(run, tmp_path):
    assert run("build", "hex", "-o", "out/hex").status == 0
    folder = tmp_path / "out" / "hex"
    assert runpy.run_path(str(folder / "engine.py"))["PROGRAM"].title == "Hex"
    from_json = nx.node_link_graph(json.loads((folder / "Cell.json").read_text()), edges="edges")
    for graph in (from_json, nx.read_graphml(folder / "Cell.graphml")):
        assert (len(graph), len(graph.edges)) == (11 * 11, 2 * 11 * 10 + 10 * 10)


def test_build_leaves_a_file_in_its_way_alone(run, write):
    notes = write("notes", "mine")
    result = run("build", "pig", "-o", notes)
    assert (result.status, notes.read_text()) == (1, "mine")
    assert "it is a file, not a folder" in result.err


def test_examples_pass(run, harbour):
    result = run("test", harbour)
    assert (result.status, result.lines[-1]) == (0, "3 passed, 0 failed")


def test_a_changed_example_is_told_but_not_failed(run, harbour, write):
    result = run("test", harbour, "--variant", write("dear.rules", DEAR))
    assert (result.status, result.lines[-1]) == (0, "3 passed, 0 failed")
    assert "changed     Sailing costs a coin" in result.lines
    assert "ok          Sailing costs two coins  (dear)" in result.lines
    assert "the left side is 3 and the right side is 4" in result.out


def test_a_superseded_example_is_named(run, harbour, write):
    result = run("test", harbour, "--variant", write("dear.rules", DEAR + 'supersedes "Sailing costs a coin"\n'))
    assert "superseded  Sailing costs a coin  (by dear)" in result.lines
    assert "changed" not in result.out
    assert result.lines[-1] == "3 passed, 0 failed"


def test_a_setting_changes_examples_too(run, harbour):
    counts = run("test", harbour, "--set", "price=3", "--json").json
    assert [counts[status] for status in ("passed", "failed", "changed", "superseded")] == [2, 0, 1, 0]


def test_an_example_that_never_passed_fails_under_a_variant(run, harbour, write):
    game = write("harbour.rules", harbour.read_text().replace("Red.coins == 6", "Red.coins == 60"))
    result = run("test", game, "--variant", write("dear.rules", DEAR.replace("== 3", "== 30")))
    assert (result.status, result.lines[-1]) == (1, "1 passed, 2 failed")


def test_watch_runs_again_and_outlives_errors(terminal, tiny):
    rules = 'phase play: nobody wins\nexample "Sum":\n    expect 1 + 1 == '
    watcher = terminal("test", tiny(rules + "2"), "--watch")
    assert "1 passed, 0 failed" in watcher.until("Watching")
    tiny(rules + "(")
    watcher.until("error:")
    tiny(rules + "3")
    watcher.until("0 passed, 1 failed")
    watcher.process.send_signal(signal.SIGINT)
    assert watcher.status() == 0


def test_the_version_is_the_projects(run):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert run("--version").lines == [f"rulewright {project['version']}"]


@pytest.mark.parametrize("character", "\ufffe\uffff\x01")
def test_a_character_that_xml_lacks_breaks_no_drawing(run, write, character):
    rules = write(
        "odd.rules",
        f'game "Odd{character}" for 2 players\nboard Map = grid(2, 2):\n    note: Text = "a{character}b"\n'
        f"table Card:\n    | name |\n    | Imp{character} |\nstate deck: list of Card = Card\n"
        'phase play: Red acts\n"Go on."\naction go: Red wins\n',
    )
    assert run("print", rules, "-o", "out").status == run("build", rules, "-o", "built").status == 0
    assert ElementTree.parse("built/Map.graphml").getroot().tag.endswith("graphml")


@pytest.mark.parametrize("command", ["", *(found.name for found in iter_modules(commands.__path__))])
def test_every_command_has_help(run, command):
    helped = run(*command.split(), "--help")
    assert helped.status == 0 and f"Usage: rulewright {command}" in helped.out


def test_a_watched_print_is_not_set_off_by_its_own_spreadsheet(run, write, tmp_path, monkeypatch):
    def watch(*_, watch_filter, **__):
        yield set()
        noticed.extend(name for name in ("print/images/cards.csv", "deck.csv") if watch_filter(1, str(tmp_path / name)))

    noticed = []
    monkeypatch.setattr("watchfiles.watch", watch)
    assert run("print", write("deck.csv", "Name\nSpark\n"), "--export", "images", "--watch").status == 0
    assert (tmp_path / "print/images/cards.csv").is_file()
    assert noticed == ["deck.csv"]


def test_explain_puts_the_price_of_getting_a_thing_before_the_price_of_using_it(run):
    found = run("explain", "meridian", "frigate", "cost", "--json").json
    assert [each["name"] for each in found[:2]] == ["Frigate.build_price", "Frigate.move_price"]
    assert run("explain", "meridian", "frigate", "move", "cost", "--json").json[0]["name"] == "Frigate.move_price"
