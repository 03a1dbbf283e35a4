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
    assert "  5) place b3\n" in result.out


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


@pytest.mark.parametrize("hint", ["colour = mauvish", "regions = nowhere", "show = [1 / 0]", "role = track"])
def test_a_mistake_in_a_look_does_not_stop_play(run, tiny, hint):
    looks = "".join(f"look {subject}:\n    {hint}\n" for subject in ("Cell", "Card", "mood"))
    cards = "state mood: Number\ntable Card:\n    | name | cost |\n    | Tea | 1 |\n"
    rules = f"board Cell = grid(2, 1):\n    stone: Player?\n{cards}{looks}{PLACING}"
    assert "  1 R .\n" in run("play", tiny(rules), typing=["a1"]).out


WAITING = 'phase play:\n    repeat: Red acts\naction rest:\n    say "{me} rests."\n'


def test_a_route_shows_its_spaces_and_who_has_them(run, tiny):
    rules = """
enum Colour = red, green
board Town:
    | name  | x | y |
    | Ashby | 0 | 0 |
    | Brill | 1 | 0 |
table Route = routes(on: Town):
    | ends         | length | colour |
    | Ashby, Brill | 3      | red    |
    | Ashby, Brill | 2      | green  |
phase setup:
    Ashby_Brill_2.owner = Blue
"""
    routes = """
        Ashby_Brill    Ashby  o-o-o  Brill  red
        Ashby_Brill_2  Ashby  B-B    Brill  green  owner Blue
        """
    assert picture(routes) in run("play", tiny(rules + WAITING)).out


def test_a_tile_shows_its_sides_as_it_is_turned_among_the_spaces_in_use(run, tiny):
    rules = """
enum Land = grass, road
board Plot = grid(columns: 9, rows: 9, grows: yes)
table Tile = tiles(on: Plot):
    | name | edges                    |
    | Bend | road, road, grass, grass |
phase setup:
    e5.tile = Bend
    e5.rotation = 1
"""
    drawing = """
                e6

              +--g--+
        d5    g e5  r   f5
              +--r--+

                e4
        edges: r = road, g = grass
        """
    out = run("play", tiny(rules + WAITING), typing=["look"]).out
    assert picture(drawing) in out
    assert "e5  Bend: north grass, east road, south road, west grass" in out


def test_a_ring_goes_round_clockwise(run, tiny):
    rules = "board Stop = ring(spaces: 8):\n    stone: Player?\nphase setup:\n    s8.stone = Red\n"
    drawing = """
        s1 s2 s3
        .  .  .
        s8    s4
        R     .
        s7 s6 s5
        .  .  .
        """
    assert picture(drawing) in run("play", tiny(rules + WAITING)).out


def test_a_track_lists_its_markers_from_its_start(run, tiny):
    rules = "extend Player:\n    fame: Number\nlook Player.fame:\n    role = track\n    spaces = 0 to 9\n"
    assert "  fame  Blue 0, Red 4\n" in run("play", tiny(f"{rules}phase setup:\n    Red.fame = 4\n{WAITING}")).out


def test_each_player_s_own_board_is_drawn_and_a_shape_s_squares_are_put_in_order(run, tiny):
    rules = """
board Cell = grid(3, 1)
table Bed = shapes(on: Cell):
    | name  | pattern |
    | Leeks | XX      |
extend Player:
    plot[Cell]: Bed?
phase play:
    repeat: Red acts
action plant(cells: list of Cell):
    require its_shape: cells in placements(Leeks)
    for cell in cells: me.plot[cell] = Leeks
"""
    result = run("play", tiny(rules), typing=["plant [c1, b1]", "plant [b1, c1]"])
    assert "In this order it is legal: plant [b1, c1]" in result.lines
    assert "  Red's board\n\n    a b c\n  1 . L L\n  plot: L = Leeks\n" in result.out
    assert "  Blue's board\n\n    a b c\n  1 . . .\n" in result.out.partition("L = Leeks")[2]


def test_tiles_that_are_too_wide_for_their_frames_are_drawn_small(run, tiny):
    rules = """
enum Land = grass, road
board Plot = grid(15, 1, grows: yes)
table Tile = tiles(on: Plot):
    | name | edges                    |
    | End  | road, grass, grass, grass |
phase play:
    for plot in Plot: plot.tile = End
    b1.rotation = 1
    Red acts
action rest: return
"""
    lines = [line[:19] for line in run("play", tiny(rules), typing=["quit"]).lines]
    assert "\n".join(["       a    b    c ", "       r    g    r ", "    1 g+g  g+r  g+g", "       g    g    g "]) in (
        "\n".join(lines)
    )


def test_what_is_printed_on_the_spaces_is_listed(run, tiny):
    rules = """
board Cell = ring(spaces: 6):
    stone: Player?
    | name | toll | text        |
    | s2   | 1    |             |
    | s4   | 1    |             |
    | s5   |      | Miss a turn |
"""
    assert "  s2, s4  1 toll\n  s5      Miss a turn\n" in run("play", tiny(rules + PLACING), typing=["quit"]).out
