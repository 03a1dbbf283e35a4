"""What the model says of routes, tiles and shapes, wherever their rows come from, and how mistakes in them read."""

import pytest

import rulewright
from rulewright.project import Rules

GAME = """game "Boards" for 2 players
enum Land = grass, road
enum Colour = red, blue
board Town:
    | name  |
    | Ashby |
    | Brill |
    | Corfe |
board Plot = grid(columns: 5, rows: 5)
phase play: nobody wins
"""
ROUTES = "table Route = routes(on: Town):\n"
TILES = "table Tile = tiles(on: Plot):\n"
SHAPES = "table Patch = shapes(on: Plot):\n"


def rows(*lines):
    return "".join(f"    | {line} |\n" for line in lines)


ONE_ROUTE = ROUTES + rows("ends", "Ashby, Brill")


def model_of(folder, rules, variant=None):
    (folder / "game.rules").write_text(GAME + rules, encoding="utf-8")
    if variant:
        (folder / "other.rules").write_text(f'variant "Other" of boards\n{variant}', encoding="utf-8")
    return Rules.find(folder, [folder / "other.rules"] if variant else []).model


def test_routes_and_tiles_come_from_spreadsheets(tmp_path):
    (tmp_path / "routes.csv").write_text('Name,Ends,Length,Colour\nHigh Road,"Ashby, Corfe",3,Red\n', encoding="utf-8")
    (tmp_path / "tiles.csv").write_text('Name,Edges\nBend,"road, road, grass, grass"\n', encoding="utf-8")
    model = model_of(tmp_path, f'{ROUTES[:-2]} from "routes.csv"\n{TILES[:-2]} from "tiles.csv"\n')
    (routes,), (tiles,) = model.routes, model.tiles
    assert [column.start_value(0) for column in (routes.ends, routes.length, routes.colour)] == [(0, 2), 3, 0]
    assert [column.start_value(0) for column in (tiles.edges, tiles.parts)] == [(1, 1, 0, 0), (1, 1, 3, 3)]
    assert [side.name for side in tiles.sides] == ["north", "east", "south", "west"]


def test_a_variant_adds_and_removes_routes_with_their_links(tmp_path):
    variant = "remove Ashby_Brill\nextend Route:\n" + rows("ends", "Brill, Corfe", "Brill, Corfe")
    graph = model_of(tmp_path, ROUTES + rows("ends", "Ashby, Brill", "Ashby, Corfe"), variant).boards["Town"]
    assert {(one, other): routes for one, other, routes in graph.edges(data="routes")} == {
        ("Ashby", "Corfe"): ["Ashby_Corfe"],
        ("Brill", "Corfe"): ["Brill_Corfe", "Brill_Corfe_2"],
    }
    assert graph.graph["sites"] == {}


def test_a_pattern_gives_the_cells_of_every_copy(tmp_path):
    (shapes,) = model_of(tmp_path, SHAPES + rows("name | pattern | copies", "Ell | .x./ . X X | 2")).shapes
    assert [*shapes.cells.values()] == [((0, 0), (0, 1), (1, 1))] * 2


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (ROUTES + rows("ends", "Ashby - Brill"), "put a comma between them"),
        (ROUTES + rows("ends", "Ashby, Ashby"), "needs two different ends"),
        (ROUTES + rows("name | from | to", "Lane | Ashby | Brill"), "list them under `ends`"),
        (ROUTES + rows("ends | Length", "Ashby, Brill | 3"), "head it `length`"),
        (ROUTES + rows("ends | length", "Ashby, Brill | 0"), "at least 1 space"),
        (ROUTES + rows("ends | colour", "Ashby, Brill | 4"), "member of an enum"),
        (ROUTES + "    owner: Number\n" + rows("ends", "Ashby, Brill"), "declare it as `owner: Player?`"),
        ("table Route = routes(on: Town)\n", "Route has no routes"),
        ("table Route = routes\n", "say which board"),
        ("table Route = routes(on: Land)\n", "expected the name of a board"),
        (ONE_ROUTE + "unlink Ashby from Brill\n", "`remove Ashby_Brill`"),
        (ONE_ROUTE + "procedure move: Ashby_Brill.ends = [Ashby, Corfe]\n", "cannot change during play"),
        (ONE_ROUTE + "value far = distance(a1, a2, along: Route)\n", "join spaces of Town, not of Plot"),
        (ONE_ROUTE + "value trail = longest_trail(Town)\n", "expected a list of routes"),
        (TILES + rows("name | north", "Bend | road"), "needs a column `edges`"),
        (TILES + rows("name | edges", "Bend | road, grass"), "north, east, south, west"),
        (TILES + rows("name | edges | parts", "Bend | road, road, road, grass | 1, 2"), "needs 4 parts"),
        (TILES + rows("name | edges | parts", "Bend | road, road, road, grass | 1, 1, 2, 2"), "not alike"),
        ("table Tile = tiles(on: Town)\n", "neither squares nor hexes"),
        ("table Patch = shapes(on: Town)\n", "Town has none"),
        (SHAPES + rows("name | pattern", "Ell | ## / #."), "holds `#`"),
        (SHAPES + rows("name | pattern", "Ell | X / XX"), "rows of different lengths"),
        (SHAPES + rows("name | pattern", "Ell | X.X"), "in several pieces"),
        (SHAPES + rows("name | pattern | squares", "Ell | XX | 5"), "worked out from the pattern"),
    ],
)
def test_a_mistake_says_what_to_write(rules, message, tmp_path):
    (tmp_path / "game.rules").write_text(GAME + rules, encoding="utf-8")
    with pytest.raises(rulewright.RulesError) as failure:
        rulewright.load(tmp_path)
    assert message in str(failure.value)
