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
    assert "  2 .W RW .W .W .E .E .E .E\n" in look
    assert "region: E = east, W = west" in look


def test_what_lies_on_edges_and_corners_is_drawn_between_the_spaces(run, tiny):
    rules = """
board Cell = grid(3, 2):
    stone: Player?
board Road = edges(of: Cell):
    builder: Player?
board Spot = corners(of: Cell):
    settler: Player?
phase setup:
    a2_b2.builder = Blue
    c1_c2.builder = Red
    a1_a2_b1_b2.settler = Red
"""
    drawing = """
        a2    b2    c2
        .  B  .  |  .
        -  R  -  +  R
        a1    b1    c1
        .  |  .  |  .
        """
    assert picture(drawing) in run("play", tiny(rules + PLACING)).out


def test_a_menu_gives_the_figures_of_its_cards_once_for_all_copies(run, tiny):
    rules = """
table Card:
    | name | cost | points | copies |
    | Tea  | 2    | 1      | 2      |
    | Silk | 5    | 3      | 1      |
    | Jade | 9    | 6      | 1      |
phase play:
    repeat: Red acts
action buy(card: Card):
    require cheap: card.cost < 9
    say "{me} buys {card}."
"""
    out = run("play", tiny(rules)).out
    assert "  Tea:   cost 2, points 1\n  Silk:  cost 5, points 3\n" in out
    assert "Jade" not in out and out.count("cost 2") == 1


def test_a_mistake_in_a_look_does_not_stop_play(run, tiny):
    rules = f"board Cell = grid(2, 1):\n    stone: Player?\nlook Cell:\n    colour = mauvish\n{PLACING}"
    assert "  1 R .\n" in run("play", tiny(rules), typing=["a1"]).out
