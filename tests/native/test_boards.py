"""Searches along routes, features across tiles and placing shapes: against networkx or trial, on both engines."""

from itertools import permutations, product
from random import Random

import networkx as nx
import pytest
from native.parity import Twins

import rulewright
from rulewright.runtime import trails
from rulewright.runtime.errors import Failure
from rulewright.simulation import Closing


def load(folder, rules):
    (folder / "game.rules").write_text(rules, encoding="utf-8")
    return rulewright.load(folder)


def assert_engines_agree(game, seeds):
    """The rules `say` what they find, and the logs are compared."""
    twins = Twins(game)
    for seed in seeds:
        assert twins.compare_transcripts(1, seed, 100)[1] is None
    assert Closing.FAULT not in twins.compare_rows(1, seeds, 100)
    assert twins.native.handed_over == 0


def longest_by_trial(routes, through, at, length=0):
    onward = [
        longest_by_trial([*routes[:place], *routes[place + 1 :]], through, far, length + own)
        if far in through
        else length + own
        for place, (ends, own) in enumerate(routes)
        for near, far in permutations(ends)
        if near == at
    ]
    return max(onward, default=length)


def assert_is_a_trail(walked, through):
    def goes_on(at, rest):
        if not rest or at not in rest[0]:
            return not rest
        (far,) = set(rest[0]) - {at}
        return (len(rest) == 1 or far in through) and goes_on(far, rest[1:])

    assert not walked or any(goes_on(start, walked) for start in walked[0])


NETWORK = """game "Network" for 1 player
board Town:
    | name |
{towns}
table Route = routes(on: Town):
    | ends | length |
{routes}
state mine: list of Route
state open: list of Town
state trail: list of Route
state steps: list of Number?
state near: list of Town
state parts: list of list of Town
state paths: list of (list of Route)?
phase play:
    mine = top(shuffled(Route), pick(0 to 9))
    open = top(shuffled(Town), pick([4, 7, 7]))
    trail = longest_trail(mine, through: open)
    steps = [distance(T0, town, along: mine) for town in Town]
    near = reachable(T0, steps: 2, through: open, along: route in Route where route in mine)
    parts = groups(Town, along: mine)
    paths = [shortest_path(T0, town, mine) for town in Town]
    say "{{trail}} {{longest_trail(Route)}} {{steps}} {{near}} {{parts}} {{paths}} {{within(T1, 2, along: mine)}}"
    Red acts
action stop: Red wins
"""


@pytest.mark.parametrize("seed", range(2))
def test_searches_along_routes(seed, tmp_path):
    random, towns = Random(seed), [f"T{number}" for number in range(7)]
    rows = [(random.sample(towns, 2), random.randint(1, 5)) for _ in range(14)]
    rules = NETWORK.format(
        towns="\n".join(f"    | {town} |" for town in towns),
        routes="\n".join(f"    | {', '.join(ends)} | {length} |" for ends, length in rows),
    )
    game = load(tmp_path, rules)
    names = [
        "_".join(ends) + (f"_{nth}" if (nth := [row[0] for row in rows[: place + 1]].count(ends)) > 1 else "")
        for place, (ends, _) in enumerate(rows)
    ]
    routes = dict(zip(names, rows, strict=True))
    for deal in range(100):
        found = game.start(seed=deal).view(0)["state"]
        mine, through = [routes[name] for name in found["mine"]], found["open"]
        graph = nx.MultiGraph((*ends, {"length": length}) for ends, length in mine)
        graph.add_nodes_from(towns)

        assert len({*found["trail"]} & {*found["mine"]}) == len(found["trail"])
        assert_is_a_trail([routes[name][0] for name in found["trail"]], through)
        longest = max(longest_by_trial(mine, through, town) for town in towns)
        assert sum(routes[name][1] for name in found["trail"]) == longest

        assert found["steps"] == [*map(nx.shortest_path_length(graph, "T0").get, towns)]
        assert sorted(found["near"]) == sorted(nx.ego_graph(graph.subgraph([*through, "T0"]), "T0", 2))
        assert sorted(map(sorted, found["parts"])) == sorted(map(sorted, nx.connected_components(graph)))
        shortest = nx.shortest_path_length(graph, "T0", weight="length")
        for town, path in zip(towns, found["paths"], strict=True):
            assert (None if path is None else sum(routes[name][1] for name in path)) == shortest.get(town)
            assert_is_a_trail([routes[name][0] for name in path or ()], towns)
            assert not path or ("T0" in routes[path[0]][0] and town in routes[path[-1]][0])
    assert_engines_agree(game, range(40))


@pytest.mark.parametrize("seed", range(10))
def test_no_trail_is_longer(seed):
    random = Random(seed)
    for _ in range(40):
        spaces = range(random.randint(2, 10))
        ends = tuple(tuple(random.sample(spaces, 2)) for _ in range(random.randint(0, min(11, len(spaces) + 4))))
        lengths = tuple(random.choices(range(1, random.choice([2, 3, 9])), k=len(ends)))
        through = tuple(space for space in spaces if random.random() < 0.85)
        found = trails.longest_trail(tuple(range(len(ends))), ends, lengths, through)
        assert len(set(found)) == len(found)
        assert_is_a_trail([ends[place] for place in found], through)
        longest = max(longest_by_trial([*zip(ends, lengths, strict=True)], through, start) for start in spaces)
        assert sum(lengths[place] for place in found) == longest


def test_a_dense_network_is_searched_whole():
    """All ten spaces are odd, so four routes must go."""
    ends = tuple(nx.complete_graph(10).edges)
    assert len(trails.longest_trail(tuple(range(45)), ends, (1,) * 45, None)) == 41


def test_too_many_trails_are_a_fault(monkeypatch):
    monkeypatch.setattr(trails, "MOST_TRIALS", 100)
    ends = tuple(nx.balanced_tree(2, 4).edges)
    with pytest.raises(Failure, match="too many trails"):
        trails.longest_trail(tuple(range(len(ends))), ends, (1,) * len(ends), None)


TILES = """game "Tiles" for 1 player
enum Land = grass, road
board Plot = {board}
table Tile = tiles(on: Plot):
    | name | edges | parts |
{tiles}
state features: list of list of TileEdge
state closed: list of Truth
phase play:
    for plot in Plot:
        let ways = [[number, turn] for number in 1 to count(Tile)
            for turn in rotations(Tile[number]) where fits(Tile[number], plot, turn)]
        if any(ways) and chance(9 in 10):
            let way = pick(ways)
            plot.tile = Tile[way[1]]
            plot.rotation = way[2]
    features = [feature for plot in Plot for feature in features_on(plot)]
    closed = [is_closed(feature) for feature in features]
    say "{{features}} {{closed}}"
    Red acts
action stop: Red wins
"""
SQUARE = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
HEX = {"east": (1, 0), "south_east": (0, 1), "south_west": (-1, 1), "west": (-1, 0)}
HEX |= {"north_west": (0, -1), "north_east": (1, -1)}


@pytest.mark.parametrize(
    ("board", "axes", "steps"),
    [("grid(columns: 4, rows: 4, grows: yes)", ("column", "row"), SQUARE), ("hexagon(radius: 2)", "qr", HEX)],
)
def test_features_are_the_connected_edges(board, axes, steps, tmp_path):
    random, sides = Random(1), [*steps]
    # Odd parts are roads.
    tiles = {f"T{number}": [random.randint(1, 4) for _ in sides] for number in range(12)}
    rows = (
        f"    | {name} | {', '.join('road' if part % 2 else 'grass' for part in parts)} | {parts} |"
        for name, parts in tiles.items()
    )
    game = load(tmp_path, TILES.format(board=board, tiles="\n".join(rows)))
    at = {tuple(node[axis] for axis in axes): name for name, node in game.board.nodes(data=True)}
    closures = set()
    for seed in range(15):
        view = game.start(seed=seed).view(0)
        parts = {
            (name, sides[(side + plot["rotation"]) % len(sides)]): part
            for name, plot in view["things"]["Plot"].items()
            for side, part in enumerate(tiles.get(plot["tile"], ()))
        }
        graph, loose = nx.Graph(), set()
        graph.add_edges_from((a, b) for a, b in product(parts, parts) if a[0] == b[0] and parts[a] == parts[b])
        for ((x, y), name), (place, side) in product(at.items(), enumerate(sides)):
            beyond = (at.get((x + steps[side][0], y + steps[side][1])), sides[place - len(sides) // 2])
            if (name, side) in parts and beyond in parts:
                assert parts[name, side] % 2 == parts[beyond] % 2
                graph.add_edge((name, side), beyond)
            else:
                loose.add((name, side))
        features = [sorted((edge["space"], edge["side"]) for edge in each) for each in view["state"]["features"]]
        # Each is found once from each of its tiles.
        groups = [sorted(group) for group in nx.connected_components(graph) for _ in {name for name, _ in group}]
        assert sorted(features) == sorted(groups)
        assert view["state"]["closed"] == [loose.isdisjoint(feature) for feature in features]
        closures |= {*view["state"]["closed"]}
    assert closures == {True, False}
    assert_engines_agree(game, range(5))


PENTOMINOES = """game "Pentominoes" for 1 player
board Square = grid(columns: 10, rows: 6)
table Piece = shapes(on: Square):
    | name | pattern         |
    | F    | .XX / XX. / .X. |
    | I    | XXXXX           |
    | L    | XXXX / X...     |
    | N    | XXX. / ..XX     |
    | P    | XXX / XX.       |
    | T    | XXX / .X. / .X. |
    | U    | X.X / XXX       |
    | V    | X.. / X.. / XXX |
    | W    | X.. / XX. / .XX |
    | X    | .X. / XXX / .X. |
    | Y    | XXXX / .X..     |
    | Z    | XX. / .X. / .XX |
state ways: list of list of list of Square
state unflipped: list of Number
state as_drawn: list of Square
state over: list of list of Square
phase play:
    ways = [placements(piece) for piece in Piece]
    unflipped = [count(placements(piece, flipping: no)) for piece in Piece]
    as_drawn = first(placements(F, turning: no, flipping: no))
    over = placements_over(F, [a1, c3, c4])
    say "{ways} {over}"
    Red acts
action stop: Red wins
"""


def test_shapes_are_turned_and_flipped(tmp_path):
    game = load(tmp_path, PENTOMINOES)
    found = game.start().view(0)["state"]
    # Knuth, "Dancing links": the rows of the exact cover problem for a 6 by 10 box.
    assert sum(map(len, found["ways"])) == 2056
    assert found["as_drawn"] == ["a2", "b1", "b2", "b3", "c3"]
    assert sorted(found["over"]) == sorted(way for way in found["ways"][0] if {*way} & {"a1", "c3", "c4"})
    patterns = [line.split("|")[2].split("/") for line in PENTOMINOES.splitlines()[4:16]]
    for pattern, ways, unflipped in zip(patterns, found["ways"], found["unflipped"], strict=True):
        cells = [complex(x, -y) for y, row in enumerate(pattern) for x, mark in enumerate(row.strip()) if mark == "X"]
        turned, flipped = (
            {
                frozenset(f"{chr(97 + int(cell.real))}{int(cell.imag) + 1}" for cell in moved)
                for quarter, x, y in product((1, 1j, -1, -1j), range(-4, 14), range(-4, 10))
                if (moved := [cell * quarter + complex(x, y) for cell in side])
                and all(0 <= cell.real < 10 and 0 <= cell.imag < 6 for cell in moved)
            }
            for side in (cells, [cell.conjugate() for cell in cells])
        )
        assert sorted(map(sorted, ways)) == sorted(map(sorted, turned | flipped))
        assert unflipped == len(turned)
    assert_engines_agree(game, range(1))


def test_a_link_that_is_made_twice_counts_once(tmp_path):
    rules = """game "Roads" for 1 player
board Cell = grid(columns: 2, rows: 1)
state found: list of list of Cell
phase play:
    a1.adjacent += b1
    found = groups(Cell) + [reachable(a1), cheapest_network(Cell, [1, 1], 2, through: []) otherwise []]
    say "{found}"
    Red acts
action stop: Red wins
"""
    game = load(tmp_path, rules)
    assert game.start().view(0)["state"]["found"] == [["a1", "b1"]] * 3
    assert_engines_agree(game, range(1))


LARGE = """game "Large" for 1 player
board Cell = grid(columns: 50, rows: 50)
state last: Cell = y25
value is_near(one: Cell, other: Cell) = distance(one, other) <= 2
phase play:
    repeat 4 times: Red acts
action put(cell: Cell):
    require near: is_near(cell, last) and distance(last, cell) > 0
    last = cell
    say "{distance(a1, cell)}"
"""


def test_either_end_of_a_distance_may_range_over_a_large_board(tmp_path):
    game = load(tmp_path, LARGE)
    state, last = game.start(), "y25"
    while not state.is_over:
        cells = [str(move).split()[1] for move in state.moves()]
        assert sorted(cells) == sorted(nx.ego_graph(game.board, last, 2, center=False))
        state.play(f"put {(last := cells[-1])}")
    assert_engines_agree(game, range(2))


def test_links_that_change_on_a_large_board_may_run_one_way(tmp_path):
    rules = """game "Chute" for 1 player
board Cell = track(spaces: 1001)
state steps: list of Number?
phase play:
    steps += distance(s1, s1001)
    s1.adjacent += s1001
    steps += [distance(s1, s1001), distance(s1001, s1)]
"""
    assert load(tmp_path, rules).start().view(0)["state"]["steps"] == [1000, 1, 1000]
