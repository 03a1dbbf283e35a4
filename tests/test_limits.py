"""docs/limits.md gives the limits that the code has. Far past each, refusal names the line and takes little work."""

import re
import sys
from pathlib import Path

import pytest

import rulewright
from rulewright.bots.trained import layout, model, network
from rulewright.compiler import limits as compiling
from rulewright.compiler.check import routines
from rulewright.compiler.lower import listing
from rulewright.compiler.sheets import tabs
from rulewright.presentation import pictures
from rulewright.presentation.looks import boxes, mats, tokens
from rulewright.press.components import board, cards
from rulewright.project import published
from rulewright.runtime import limits as playing
from rulewright.runtime import networks, trails
from rulewright.workshop import limits as workshop

PAGE = Path(__file__).parent.parent / "docs" / "limits.md"
# By the first words of each row.
DOCUMENTED = {
    "files in a game": compiling.FILES,
    "bytes in one rules": compiling.FILE_BYTES,
    "bytes in all": compiling.RULES_BYTES,
    "lines in a file": compiling.LINES,
    "characters in a line": compiling.LINE_CHARACTERS,
    "characters in one text": compiling.TEXT_CHARACTERS,
    "nesting": compiling.NESTING,
    "types that": routines._MOST_INSTANCES,
    "errors": compiling.ERRORS,
    "players": compiling.PLAYERS,
    "spaces on a board": compiling.BOARD_SPACES,
    "declared things": compiling.THINGS,
    "fields in a record": compiling.RECORD_FIELDS,
    "values in one": compiling.CELLS,
    "values in all": compiling.CELLS_IN_ALL,
    "steps to work out one": compiling.CONSTANT_STEPS,
    "steps to work out all": compiling.CONSTANT_STEPS_IN_ALL,
    "steps between": playing.STEPS,
    "items in a list": playing.LIST_ITEMS,
    "moves listed": listing._MOST_MOVES,
    "things of one kind": playing.THINGS,
    "a number": playing.LARGEST_NUMBER,
    "characters and items": playing.SHOWN,
    "trials": networks.MOST_TRIALS,
    "sets of routes": trails.MOST_TRIALS,
    "characters in a move": playing.MOVE_CHARACTERS,
    "bytes in a saved game": playing.SAVE_BYTES,
    "comments in a saved game": playing.COMMENTS,
    "bytes in the file": compiling.SHEET_BYTES,
    "bytes in its file": model.MOST_BYTES,
    "features": layout.MOST_FEATURES,
    "rows of weights": network.MOST_ROWS,
    "rows of cards": tabs.ROWS,
    "tabs": tabs.TABS,
    "bytes of XML": tabs.UNPACKED_BYTES,
    "cells from": tabs.CELLS,
    "seconds that a Google Sheet": published.SECONDS,
    "files that a game could use": workshop.FILES,
    "files and folders": workshop.ENTRIES,
    "depth of folders": workshop.DEPTH,
    "bytes of files added": workshop.CHANGE_BYTES,
    "cells pasted": workshop.PASTED_CELLS,
    "seconds for one preview": workshop.SECONDS,
    "cards": cards.MOST_CARDS,
    "rounds of an example's loops": playing.EXAMPLE_ROUNDS,
    "tokens": tokens.MOST_TOKENS,
    "sheets of paper": board.MOST_TILES,
    "boxes in": boxes.MOST_BOXES,
    "spaces on one track": mats.MOST_SPACES,
    "pictures": pictures.MOST_PICTURES,
    "bytes in a photograph": compiling.PICTURE_BYTES,
    "pixels in a JPEG": pictures.MOST_PIXELS["jpg"],
    "pixels in a PNG": pictures.MOST_PIXELS["png"],
}


def test_the_page_gives_the_limits_that_the_code_has():
    rows = re.findall(r"^\|[^|]*\| ([^|]+) \| ([\d,]+) \|$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    stated = {next(filter(row.startswith, DOCUMENTED), row): int(most.replace(",", "")) for row, most in rows}
    assert stated == DOCUMENTED
    assert compiling.LARGEST_NUMBER == playing.LARGEST_NUMBER


def chain(line, times):
    """The line over and over, with `@` counting from 0 and `$` from 1."""
    return "".join(line.replace("@", str(n)).replace("$", str(n + 1)) + "\n" for n in range(times))


def go(*steps):
    return "action go:\n" + "".join(f"    {step}\n" for step in steps)


GAME = 'game "Vast" for 2 players\nstate n: Number\nphase play: Red acts\naction rest: n += 1\n'
COPIES = "    | name | copies |\n    | r | 40000 |\n"
# The rules, and what the error must say.
PAST_THE_LIMITS = {
    "lines": ("#\n" * 900_000, "100,000 lines"),
    "line": (f"value sum = {'1 + ' * 400_000}1\n", "100,000 characters"),
    "text": (f'"{"on " * 20_000}"\n', "50,000 characters"),
    "brackets": ("value deep = " + "(\n" * 90_000, "nested more than 100"),
    "special_kinds": ("kind K0\n" + chain("kind K$ is K@", 2000), "nested more than 100"),
    "generic_types": ("procedure wrap(x: any T): wrap([x])\n" + go("wrap(1)"), "too many different types"),
    "errors": (chain("value v@ = unknown", 300), "and at least 80 more"),
    "board": ("board B = grid(100000, 100000)\n", "limit is 10,000"),
    "things": ("table T:\n    | name | copies |\n" + chain("    | r@ | 49000 |", 500), "50,000 things"),
    "records": ("record R0:\n    a: Number\n" + chain("record R$:\n    a: R@\n    b: R@", 50), "1,000 fields"),
    "keyed_field": (f"table T:\n    k[T]: Number\n{COPIES}", "1,000,000 values"),
    "starting_values": (f"table T:\n    a: list of Number = 1 to 90000\n{COPIES}", "2,000,000 values"),
    "doubling_text": (f'setting s0 = "{"a" * 49_000}"\n' + chain('setting s$ = "{s@}{s@}"', 18), "1,000,000 parts"),
    "comparing_doubled_lists": (
        "value same:\n    let a0 = [1]\n    let b0 = [1]\n"
        + chain("    let a$ = [a@, a@]\n    let b$ = [b@, b@]", 50)
        + "    return a50 == b50\nsetting s = same\n",
        "1,000,000 parts",
    ),
    "slow_setting": ("setting s = sum(count(1 to 190000) for i in 1 to 30000)\n", "too many steps"),
    "many_settings": (chain("setting s@ = 1 to 190000", 1000), "2,000,000 steps"),
    "squared_values": ("value v0 = 99999\n" + chain("value v$ = v@ * v@", 50) + go("n = v50"), "grown too large"),
    "squared_in_play": (go("n = 3", "repeat 60 times: n = n * n"), "grown too large"),
    "endless_loop": (go("repeat: n = 1"), "round and round"),
    "nested_loops": (
        "board B = grid(30, 30)\n" + go("for a in B:", "  for b in B:", "    for c in B:", "      for d in B: n = 1"),
        "too many steps",
    ),
    "doubling_calls": (
        "value v0(a: Number) = a + 1\n" + chain("value v$(a: Number) = v@(v@(a))", 50) + go("n = v50(n)"),
        "round and round",
    ),
    "lists_made_in_a_loop": (
        go("let all: list of list of Number = []", "for i in 1 to 90000: all += [1 to 90000 + n]"),
        "too much memory",
    ),
    "long_list": (go("n = count(subsets(1 to 60 + n))"), "100,000 items"),
    "many_moves": ("board B = grid(30, 30)\naction go(a: B, b: B, c: B): n += 1\n", "100,000 legal moves"),
}


@pytest.fixture(scope="module")
def complaint_about():
    if sys.platform != "linux":
        pytest.skip("caps memory as Linux does")
    from capped import complaint_about

    return complaint_about


@pytest.mark.parametrize("name", PAST_THE_LIMITS)
def test_refusal_is_quick_and_names_the_line(name, tmp_path, complaint_about):
    rules, words = PAST_THE_LIMITS[name]
    (tmp_path / "game.rules").write_text(rules + GAME, encoding="utf-8")
    complaint = complaint_about(tmp_path)
    assert words in complaint
    assert re.search(r"game\.rules:\d+", complaint)


@pytest.mark.parametrize(
    ("part", "line", "words"),
    [
        ("", 'include "$.rules"', "at most 200 files"),
        (f"# {'x' * 90_000}\n" * 3, 'include "$.rules"', "4,000,000 bytes"),
        ("", 'table T@ from "cards.csv"', "at most 200 tables"),
    ],
    ids=["files", "bytes", "sheets"],
)
def test_many_files_are_refused_at_the_line_that_names_one_too_many(part, line, words, tmp_path, complaint_about):
    for number in range(1, 211):
        (tmp_path / f"{number}.rules").write_text(part if number < 20 else "", encoding="utf-8")
    (tmp_path / "cards.csv").write_text("name\nImp\n", encoding="utf-8")
    (tmp_path / "game.rules").write_text(chain(line, 210) + GAME, encoding="utf-8")
    complaint = complaint_about(tmp_path)
    assert words in complaint
    assert re.search(r"game\.rules:\d+", complaint)


def test_a_setting_is_no_longer_than_a_line():
    with pytest.raises(rulewright.RulesError, match="100,000 characters"):
        rulewright.load("pig", settings={"target": "1 + " * 1_000_000 + "1"})
