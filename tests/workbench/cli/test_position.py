"""How positions and menus are laid out."""

from textwrap import dedent, indent

import pytest

PLACING = """
phase play:
    repeat: Red acts "Where?"
action place(cell: Cell):
    require empty: cell.stone == none
    cell.stone = me
"""


def picture(text):
    return indent(dedent(text).lstrip("\n"), "  ")


@pytest.mark.parametrize(
    ("board", "drawing"),
    [
        (
            "rhombus(3, 3)",
            """
             a b c
            1 . . .
             2 . R .
              3 . . .
            """,
        ),
        (
            "hexagon(1)",
            """
              b1  c1
              .   .
            a2  b2  c2
            .   R   .
              a3  b3
              .   .
            """,
        ),
        (
            "hexagon(1, flat: yes)",
            """
               b1
            a2 .  c1
            .  b2 .
            a3 R  c2
            .  b3 .
               .
            """,
        ),
    ],
)
def test_hexes_are_drawn_where_they_lie(run, tiny, board, drawing):
    result = run("play", tiny(f"board Cell = {board}:\n    stone: Player?\n{PLACING}"), typing=["b2"])
    assert picture(drawing) in result.out
    assert "  stone: R = Red" in result.lines


def test_a_board_too_wide_to_draw_is_listed(run, tiny):
    result = run("play", tiny(f"board Cell = grid(60, 3):\n    stone: Player?\n{PLACING}"), typing=["b2", "moves b3"])
    assert "  Cell  stone\n  b2    Red\n" in result.out
    assert "179 moves, such as `place a1`; type `place` to list them" in result.out
    assert "  place  5) b3\n" in result.out


def test_other_boards_say_what_is_where_and_empty_rows_are_left_out(run, harbour):
    result = run("play", harbour, "--players", 3, typing=["sail boat1 Ness", "trade", "2"])
    last = result.out.rpartition("Blue lands 2 fish.")[2]
    where = """
        Port  here
        Quay  Boat2 (owner Blue)
              Boat3 (owner Green)
        Ness  Boat1 (owner Red)
        """
    players = """
                  Red     Blue    Green
        coins     4       6       5
        stock     -       fish 2  -
        password  hidden  hidden  0
        """
    assert picture(where) in last
    assert picture(players) in last


def test_moves_are_grouped_and_numbered_in_the_order_shown(run):
    result = run("play", "breakthrough", typing=["4"])
    assert "  move a7  1) a6  2) b6\n  move b7  3) a6  4) b6  5) c6\n" in result.out
    assert "  7 B . B B B B B B\n  6 . B . . . . . .\n" in result.out


def test_a_large_board_shows_its_backdrop_only_on_looking(run, tiny):
    board = "enum Region = west, east\nboard Cell = grid(8, 8):\n    stone: Player?\n    region: Region?\n"
    setup = "phase setup:\n    for cell in Cell: cell.region = if cell.column < 5 then west else east\n"
    result = run("play", tiny(board + setup + PLACING), typing=["b2", "look"])
    glance, _, look = result.out.partition("Red> b2")[2].partition("Red> look")
    assert "  2 . R . . . . . .\n" in glance
    assert "  2 W. WR W. W. E. E. E. E.\n" in look
    assert "region: E = east, W = west" in look
