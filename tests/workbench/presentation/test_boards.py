"""Routes, tiles, shapes, rings and boards that grow: in the scene, as SVG and in print."""

import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from workbench.press.printed import looked_at, placed, printed, write_game

import rulewright
from rulewright.compiler.diagnostics import CompileError
from rulewright.presentation.drawing import Artist, draw_board, draw_token
from rulewright.presentation.looks.colours import NAMED
from rulewright.presentation.looks.tokens import supplies_of
from rulewright.presentation.scene.building import boards_of, scene_of
from rulewright.presentation.scene.planning import plan_of

COACHES = """
enum Colour = red, green
board Town:
    | name  | x | y |
    | Ashby | 0 | 0 |
    | Brill | 1 | 0 |
    | Corfe | 2 | 0 |
table Route = routes(on: Town):
    | ends         | length | colour |
    | Ashby, Brill | 3      | red    |
    | Ashby, Brill | 3      | green  |
    | Ashby, Corfe | 5      |        |
phase setup:
    Ashby_Corfe.owner = Blue
"""
LANES = """
enum Land = grass, road
board Plot = grid(columns: 9, rows: 9, grows: yes):
    height: Number = 1
table Tile = tiles(on: Plot):
    | name | edges                    | copies |
    | Bend | road, road, grass, grass | 5      |
phase setup:
    e5.tile = Bend
    e5.rotation = 1
    e5.height = 1
look road:
    size = 8
"""
QUILT = """
board Square = grid(columns: 3, rows: 3):
    patch: Patch?
table Patch = shapes(on: Square):
    | name | pattern | cost |
    | Ell  | X. / XX | 7    |
phase setup:
    for square in [a1, a2, b1]: square.patch = Ell
"""
ROAD = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect x="4" width="1" height="9"/></svg>'


def drawn(folder, rules):
    game = write_game(folder, rules)
    return ElementTree.fromstring(draw_board(*looked_at(game)[:2], rulewright.load(game).start().view(None)))


def every(svg, class_name):
    return [element for element in svg.iter() if element.get("class") == class_name]


def numbers(text):
    return [*map(float, re.findall(r"-?[\d.]+", text))]


def slots(route):
    x, y, _ = numbers(route.get("transform"))
    return [(x + dx, y + dy) for _, dx, dy, _ in (numbers(slot.get("transform")) for slot in every(route, "slot"))]


def test_a_route_has_a_space_of_its_colour_for_each_of_its_length(tmp_path):
    svg = drawn(tmp_path, COACHES)
    red, green, long = every(svg, "site")
    assert [slot[0].get("fill") for slot in every(red, "slot")] == [NAMED["red"]] * 3
    assert "".join(green.itertext()).split() == ["green"] * 3
    assert (
        [claim.get("fill") for claim in every(svg, "claim")]
        == [NAMED["blue"]] * len(slots(long))
        == [NAMED["blue"]] * 5
    )
    assert every(svg, "link") == []


def test_double_routes_run_side_by_side_and_no_route_crosses_a_town(tmp_path):
    svg = drawn(tmp_path, COACHES)
    red, green, long = map(slots, every(svg, "site"))
    width = float(every(svg, "slot")[0][0].get("height"))
    assert all(
        x == far_x and width <= abs(y - far_y) < 1.5 * width for (x, y), (far_x, far_y) in zip(red, green, strict=True)
    )
    x, top, radius, *_ = numbers(every(svg, "space")[1].get("d"))
    assert all(math.dist(at, (x, top + radius)) > radius + width / 2 for at in long)
    assert all(math.dist(*pair) >= width for pair in combinations(red + green, 2))


def test_a_route_game_prints_a_marker_for_each_space_and_no_warning(tmp_path):
    result = printed(write_game(tmp_path, COACHES))
    assert "Route marker 11 for each player" in result.text("tokens.pdf")
    assert (result.warnings, "cards.pdf" in result.files) == ([], False)
    assert {"Ashby", "Brill", "Corfe"} <= {*ElementTree.fromstring(result.files["board.svg"]).itertext()}


def test_a_growing_board_holds_only_its_tiles_and_their_neighbours(tmp_path):
    game = write_game(tmp_path, LANES)
    [board] = boards_of(plan_of(*looked_at(game)[:2]), rulewright.load(game).start().view(None))
    assert [place.name for place in board.places] == ["d5", "e4", "e5", "e6", "f5"]
    [tile] = board.places[2].items
    assert [side.direction for side in tile.sides if side.shows.name == "road"] == ["east", "south"]


def test_a_tile_fills_its_square_and_its_road_reaches_the_middle_of_two_sides(tmp_path):
    [tile] = every(drawn(tmp_path, LANES), "piece")
    assert numbers(tile.get("transform")) == [500, 500, 5]  # Spaces are 100 apart, and the tile is drawn 20 across.
    assert {*map(abs, numbers(tile[0].get("d")))} == {10}
    assert [band.get("d") for band in every(tile, "band")] == ["M10 0Q0 0 0 10"]


def test_a_tile_s_picture_turns_with_it(tmp_path):
    (tmp_path / "road.svg").write_text(ROAD)
    [tile] = every(drawn(tmp_path, LANES + 'look Bend:\n    picture = "road.svg"\n'), "piece")
    [image] = [element for element in tile.iter() if element.tag.endswith("image")]
    assert (tile[0].get("transform"), image.get("width"), image.get("height")) == ("rotate(90)", "20", "20")


def test_tiles_print_edge_to_edge_at_the_size_of_a_space_and_their_board_does_not(tmp_path):
    result = printed(write_game(tmp_path, LANES + "look Plot:\n    size = 50\nlook Plot.height:\n    role = nothing\n"))
    assert (sorted(result.files), result.warnings) == (["tokens.pdf"], [])
    front, back = result.pages("tokens.pdf")
    # A drawing's words come out letter by letter. Three tiles fit across the page.
    across = [x for letter, x, _, _ in placed(front) if letter == "B"]
    assert [x - across[0] for x in across] == pytest.approx([0, 50, 100, 0, 50], abs=0.1)
    assert sum(letter == "T" for letter, *_ in placed(back)) == 5


def test_a_square_token_s_picture_reaches_its_cut_lines(tmp_path):
    (tmp_path / "road.svg").write_text(ROAD)
    hints = ["print = tokens", "shape = square", "size = 45", 'picture = "road.svg"', 'reverse = "Q"']
    looks = "look Road:\n" + "".join(f"    {hint}\n" for hint in hints)
    game = write_game(tmp_path, f"table Tile:\n    | name | copies |\n    | Road | 2 |\n{looks}")
    model, look, _ = looked_at(game)
    svg = ElementTree.fromstring(draw_token(supplies_of(model, look)[0].tokens[0][1], look))
    [image] = [element for element in svg.iter() if element.tag.endswith("image")]
    assert [float(image.get(part)) for part in ("x", "y", "width", "height")] == numbers(svg.get("viewBox"))
    one, other = (x for letter, x, _, _ in placed(printed(game).pages("tokens.pdf")[1]) if letter == "Q")
    assert one - other == pytest.approx(45, abs=0.1)


def test_a_shape_is_outlined_as_one_piece_and_printed_once(tmp_path):
    svg = drawn(tmp_path, QUILT)
    assert (len(every(svg, "piece")), len(every(svg, "rim"))) == (3, 8)
    result = printed(write_game(tmp_path, QUILT))
    assert (result.text("tokens.pdf").replace(" ", "").count("cost7"), result.warnings) == (1, [])


def test_a_shape_that_is_larger_than_the_paper_is_refused(tmp_path):
    with pytest.raises(CompileError, match="Ell is 200 by 200 mm"):
        printed(write_game(tmp_path, QUILT + "look Square:\n    size = 100\n"))


@pytest.mark.parametrize("shape", ["ring", "track"])
@pytest.mark.parametrize("spaces", [1, 2, 3, 25])
def test_the_spaces_of_a_ring_or_track_touch_just_where_they_are_linked(tmp_path, shape, spaces):
    svg = drawn(tmp_path, f"board Stop = {shape}(spaces: {spaces})\n")
    assert [len(every(svg, part)) for part in ("space", "link", "wall")] == [spaces, 0, 0]


def test_a_yes_on_a_space_is_drawn_as_a_marker(tmp_path):
    rules = "board Cell = grid(columns: 2, rows: 1):\n    arrow: Truth\nphase setup:\n    b1.arrow = yes\n"
    [marker] = every(drawn(tmp_path, rules), "piece")
    assert (marker.get("data-at"), "".join(marker.itertext()).strip()) == ("Cell:b1", "Arrow")


def test_each_player_s_own_board_is_printed_and_drawn_unless_it_is_secret(tmp_path):
    rules = """
board Square = grid(columns: 2, rows: 1)
extend Player:
    ship[Square]: Truth seen by this
phase setup:
    Red.ship[a1] = yes
    Blue.ship[b1] = yes
"""
    game = write_game(tmp_path, rules)
    model, look, _ = looked_at(game)
    plan, state = plan_of(model, look), rulewright.load(game).start()
    scene = scene_of(plan, state.view(1))
    [board] = scene.boards
    assert (board.owner, [place.name for place in board.places if place.items]) == ("Blue", ["b1"])
    assert [[value.name for value in player.values] for player in scene.players] == [["ship"], []]
    assert "Ship" in Artist(model, look, plan.boards[0]).draw(board).svg
    assert [(each.owner, each.places) for each in scene_of(plan, state.view(None)).boards] == [
        (None, plan.boards[0].places)
    ]
    assert len(printed(game).pages("board.pdf")) == model.most_players


@pytest.mark.parametrize(("look", "figures"), [("", "jump: s1, 2 toll, Marsh; "), ("look Step:\n    show = []\n", "")])
def test_a_space_prints_its_words_and_the_cells_that_play_never_changes(tmp_path, look, figures):
    rules = """
enum Ground = path, marsh
board Step = track(spaces: 2):
    jump: Step?
    toll: Number
    ground: Ground?
    gold: Number seen by nobody
    | name | jump | toll | ground | gold | text |
    | s2   | s1   | 2    | marsh  | 9    | Fox! |
"""
    texts = [each.text for each in drawn(tmp_path, rules + look).iter() if each.tag.endswith("text")]
    assert " ".join(texts) == f"s1 {figures}Fox! s2 ? ?"  # The secret gold is only a hidden counter.


def test_a_row_takes_the_colour_that_one_of_its_cells_names(tmp_path):
    rules = "enum Coat = brown, roan\ntable Horse:\n    | name | coat |\n    | Bay | brown |\n    | Dot | roan |\n"
    _, look, _ = looked_at(write_game(tmp_path, rules))
    assert [look.style(look.things[name]).colour for name in ("Bay", "Dot")] == [NAMED["brown"], None]
