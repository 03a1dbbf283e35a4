import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from workbench.press.printed import looked_at, placed, printed, write_game

import rulewright
from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.presentation.drawing import draw_board
from rulewright.press.components import print_parts
from rulewright.press.components.parts import parts_of
from rulewright.press.options import Options

ORBITS = """
enum Ring = A, B
board Zone = polar(rings: [A, B], sectors: 4)
table World:
    orbit: list of Zone
    holder: Player?
    | name  | orbit          |
    | Vesta | A1, A2, B1, B2 |
kind Ship:
    at: Zone seen by this.owner
    owner: Player
    crew: Number
phase setup:
    Vesta.holder = Blue
    repeat 7 times: new Ship(at: B1, owner: Red, crew: 13)
    new Ship(at: A3, owner: Blue)
"""


def drawn(game, view=None, **options):
    return ElementTree.fromstring(draw_board(*looked_at(game)[:2], view, **options))


def every(svg, class_name):
    return [element for element in svg.iter() if element.get("class") == class_name]


def disc(element):
    x, y, scale = map(float, re.findall(r"-?[\d.]+", element.get("transform")))
    return x, y, scale * 10


@pytest.mark.parametrize(
    ("board", "spaces", "links", "walls"),
    [
        ("board B = grid(columns: 3, rows: 2, diagonals: yes)", 6, 0, 0),
        ("board B = grid(columns: 3, rows: 2)\nlink a1 to c2\nunlink a1 from b1", 6, 1, 1),
        ("board B = hexagon(radius: 2)\nboard Road = edges(of: B)", 19, 0, 0),
        ("board B = hexagon(radius: 1, flat: yes)\nunlink b2 from b1", 7, 0, 1),
        ("enum R = A, C\nboard B = polar(rings: [A, C], sectors: 5)\nunlink A1 from A5", 10, 0, 1),
        ("enum R = A\nboard B = polar(rings: [A], sectors: 1)", 1, 0, 0),
        ("board B:\n    | name |\n    | Rome |\n    | Oslo |\n    | Kyiv |\nlink Rome to Oslo, Kyiv", 3, 2, 0),
    ],
)
def test_every_shape_is_drawn_with_its_unusual_links(tmp_path, board, spaces, links, walls):
    game = write_game(tmp_path, board + "\n")
    svg = drawn(game)
    assert [len(every(svg, part)) for part in ("space", "link", "wall")] == [spaces, links, walls]
    assert sorted(printed(game).files) == ["board.pdf", "board.svg"]


def test_stones_stand_on_their_spaces():
    state = rulewright.load("tic_tac_toe").start()
    for move in ("a1", "c3", "c1"):
        state.play(next(legal for legal in state.moves() if legal.endswith(move)))
    stones = sorted(
        (piece.get("data-name"), *disc(piece)[:2]) for piece in every(drawn("tic_tac_toe", state.view(0)), "piece")
    )
    assert stones == [("O", 300, 100), ("X", 100, 300), ("X", 300, 300)]


def test_a_piece_on_an_edge_stands_between_its_two_spaces(tmp_path):
    rules = """
board B = grid(columns: 2, rows: 1)
board Road = edges(of: B):
    builder: Player?
phase setup:
    a1_b1.builder = Red
"""
    game = write_game(tmp_path, rules)
    [road] = every(drawn(game, rulewright.load(game).start().view(0)), "piece")
    assert disc(road)[:2] == (150, 100)


def test_a_crowd_shares_its_wedge_without_touching_each_other_or_a_site(tmp_path):
    game = write_game(tmp_path, ORBITS)
    svg = drawn(game, rulewright.load(game).start().view(0))
    ships, [site] = [*map(disc, every(svg, "piece"))], every(svg, "site")
    assert len(ships) == 7
    # B1 is the upper right quarter of the second ring; the site is where the four wedges meet.
    assert all(x >= r and -y >= r and 200 + r <= math.hypot(x, y) <= 300 - r for x, y, r in ships)
    assert disc(site)[:2] == (200, 0)
    assert all(math.dist(a[:2], b[:2]) >= a[2] + b[2] for a, b in combinations([*ships, disc(site)], 2))
    assert "".join(svg.itertext()).count("13") == 7
    assert "#2468b4" in [shape.get("fill") for shape in site]


def test_a_drawing_shows_only_what_its_seat_may_know(tmp_path):
    game = write_game(tmp_path, ORBITS)
    state = rulewright.load(game).start()
    assert [len(every(drawn(game, state.view(seat)), "piece")) for seat in (0, 1, None)] == [7, 1, 0]


def test_a_map_that_set_up_lays_out_prints_with_its_regions_and_without_pieces(tmp_path):
    rules = """
enum Land = Hill, Marsh
board Plot = grid(columns: 3, rows: 2):
    land: Land?
    farmer: Player?
phase setup:
    for plot in Plot where plot.column < 3: plot.land = if plot.column == 1 then Hill else Marsh
    a1.farmer = Red
look Plot:
    regions = land
    laid_out = yes
"""
    game = write_game(tmp_path, rules)
    parts = parts_of(*looked_at(game), Options(), Report(), [[rulewright.load(game).start().view(None)]])
    files = print_parts(parts, Options(), Report())
    svg = ElementTree.fromstring(files["board.svg"])
    assert [space.get("data-name") for space in every(svg, "space")] == ["a1", "a2", "b1", "b2"]
    assert [piece.get("data-name") for piece in every(svg, "piece")] == ["Hill", "Hill", "Marsh", "Marsh"]
    assert len(every(svg, "frontier")) == 2


def test_cropping_closes_in_on_the_highlight():
    svg = drawn("othello", highlight={"d4"}, crop=True)
    left, top, width, height = map(float, svg.get("viewBox").split())
    assert (left + width / 2, top + height / 2, len(every(svg, "highlight"))) == (400, 500, 1)
    assert width < 400


def test_names_stay_text(tmp_path):
    title = "<script>#$x$ & Ёж"
    game = write_game(tmp_path, f'board B:\n    | name |\n    | Rome |\nlook Rome:\n    title = "{title}"\n')
    assert title in drawn(game).itertext()
    assert title in printed(game).text("board.pdf")


def test_a_large_board_is_tiled_at_its_real_size(tmp_path):
    result = printed(write_game(tmp_path, "board B = grid(columns: 6, rows: 6)\nlook B:\n    size = 50\n"))
    pages = result.pages("board.pdf")
    assert len(pages) == 4
    assert all(result.code in page.extract_text() for page in pages)
    assert ElementTree.fromstring(result.files["board.svg"]).get("width") == "330mm"
    # A drawing's words come out letter by letter. The first two spaces are a1 and a2.
    first, second, *_ = (y for letter, _, y, _ in placed(pages[0]) if letter == "a")
    assert second - first == pytest.approx(50, abs=0.1)


def test_a_board_of_too_many_sheets_is_refused(tmp_path):
    with pytest.raises(CompileError, match="smaller `size`"):
        printed(write_game(tmp_path, "board B = grid(columns: 20, rows: 20)\nlook B:\n    size = 150\n"))


def test_the_reverse_of_a_token_lands_behind_it(tmp_path):
    rules = 'state lamps: Number\nlook lamps:\n    print = tokens\n    title = "8"\n    reverse = "0"\n    count = 11\n'
    front, back = printed(write_game(tmp_path, rules)).pages("tokens.pdf")
    # A figure is placed by its left edge, so its mirror image is out by its width.
    lit = sorted((round(y), round(x)) for words, x, y, _ in placed(front)[1:] if words == "8")
    unlit = sorted((round(y), 210 - x) for words, x, y, _ in placed(back) if words == "0")
    assert len(lit) == len(unlit) == 11
    assert all(y == back_y and 0 < back_x - x < 7 for (y, x), (back_y, back_x) in zip(lit, unlit, strict=True))
