"""Boards in the formats that other tools read."""

from __future__ import annotations

import json

import networkx as nx

from .templates import fit_for_xml


def node_link(board: nx.Graph[str]) -> str:
    """JSON that `networkx.node_link_graph` reads, with a line for each space and link."""
    parts = []
    for key, value in nx.node_link_data(board, edges="edges").items():
        rows = ",\n  ".join(map(json.dumps, value)) if isinstance(value, list) else None
        parts.append(f' "{key}": ' + (json.dumps(value) if rows is None else f"[\n  {rows}\n ]"))
    return "{\n" + ",\n".join(parts) + "\n}\n"


def graphml(board: nx.Graph[str]) -> str:
    """GraphML holds no lists, so a position becomes `pos_x` and `pos_y`, and other lists become text."""

    def flat(attributes: dict[str, object]) -> dict[str, object]:
        return {key: " ".join(value) if isinstance(value, list) else value for key, value in attributes.items()}

    graph: nx.Graph[str] = nx.Graph(name=board.name, shape=board.graph["shape"])
    for space, attributes in board.nodes(data=True):
        x, y = attributes["pos"]
        graph.add_node(space, pos_x=x, pos_y=y, **flat({k: v for k, v in attributes.items() if k != "pos"}))
    graph.add_edges_from((one, other, flat(attributes)) for one, other, attributes in board.edges(data=True))
    return "".join(f"{fit_for_xml(line)}\n" for line in nx.generate_graphml(graph))
