"""`cheapest_network` against trying every set of spaces."""

from itertools import combinations
from random import Random

import networkx as nx
import pytest

import rulewright
from rulewright.runtime import networks
from rulewright.runtime.errors import Failure
from rulewright.runtime.networks import cheapest_network


def fewest_by_trial(graph, worth, needed, through):
    for size in range(len(through) + 1):
        for bought in combinations(through, size):
            groups = nx.connected_components(graph.subgraph([*worth, *bought]))
            if any(sum(worth.get(space, 0) for space in group) >= needed for group in groups):
                return size
    return None


def links_of(graph):
    return [tuple(graph[space]) for space in range(len(graph))]


@pytest.mark.parametrize("seed", range(120))
def test_it_buys_as_few_spaces_as_any_network(seed):
    random = Random(seed)
    shape = random.choice(
        [nx.grid_2d_graph(4, 4), nx.triangular_lattice_graph(3, 6), nx.random_labeled_tree(16, seed=seed)]
    )
    graph = nx.convert_node_labels_to_integers(shape)
    spaces = random.sample([*graph], 15)
    worth, through = {site: random.randint(0, 3) for site in spaces[:5]}, tuple(spaces[5:])
    needed = max(1, sum(worth.values()) - random.randint(0, 3))
    fewest = fewest_by_trial(graph, worth, needed, through)

    def search(most):
        return cheapest_network(links_of(graph), tuple(worth), tuple(worth.values()), needed, through, most)

    found = search(None)
    if fewest is None:
        assert found is None
        return
    assert len(set(found) - worth.keys()) == fewest
    assert set(found) <= {*worth, *through}
    assert nx.is_connected(graph.subgraph(found))
    assert sum(worth.get(space, 0) for space in found) >= needed
    assert not nx.node_boundary(graph, found) & worth.keys()
    assert search(fewest) is not None
    assert search(fewest - 1) is None


def test_a_search_that_is_too_large_is_a_fault(monkeypatch):
    monkeypatch.setattr(networks, "MOST_TRIALS", 1000)
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(9, 9))
    sites = tuple(range(0, 81, 4))
    with pytest.raises(Failure, match="too many ways"):
        cheapest_network(links_of(graph), sites, (1,) * len(sites), len(sites), tuple(graph), None)


ROADS = """game "Roads" for 1 player
board Cell = grid(columns: 3, rows: 3)
state road: (list of Cell)?
phase play:
    road = cheapest_network([a1, c1, c3], WORTH, 4, through: Cell)
    Red wins
"""


def test_rules_can_call_it(tmp_path):
    (tmp_path / "game.rules").write_text(ROADS.replace("WORTH", "[1, 2, 2]"), encoding="utf-8")
    assert rulewright.load(tmp_path).start().view(0)["state"]["road"] == ["c1", "c2", "c3"]


@pytest.mark.parametrize(("worth", "message"), [("[1, 2]", "3 sites, but 2 numbers"), ("[1, -2, 9]", "less than 0")])
def test_a_wrong_list_of_worths_is_a_fault(tmp_path, worth, message):
    (tmp_path / "game.rules").write_text(ROADS.replace("WORTH", worth), encoding="utf-8")
    with pytest.raises(rulewright.RulesError, match=message):
        rulewright.load(tmp_path).start()
