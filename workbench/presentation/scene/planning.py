"""Makes a game's `Plan`. This is the only part of a scene that reads the model and its components."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import networkx as nx
from msgspec.structs import replace

from ...compiler.diagnostics import CompileError
from ...compiler.model import Model
from ...compiler.sources import SourceFiles
from ...compiler.types import NUMBER, Field, Kind, ListOf, Thing, bare
from .. import geometry
from ..looks import Look, read_look
from ..looks.decks import cards_of
from . import Board, Face, Place, Sort
from .plan import FieldPlan, FieldSort, KindPlan, Plan

_AXES = (("column", "row"), ("q", "r"), ("depth", "sector"))


def plan_of(model: Model, look: Look) -> Plan:
    planner = _Planner(model, look)
    return Plan(
        {kind.name: planner.kind(kind) for kind in model.kinds},
        {field.name: planner.field(field) for field in model.state if not field.is_internal},
        tuple(planner.board(name) for name, graph in model.boards.items() if "of" not in graph.graph),
    )


def plan_for_play(model: Model, sources: SourceFiles) -> Plan:
    """Reads no pictures. A mistake in a look is for `check` and `print` to report, and does not stop play."""
    try:
        return plan_of(model, read_look(model, SourceFiles({}, sources.files)))
    except CompileError:
        return plan_of(model, Look(model))


def spaces_alone(graph: nx.Graph[str]) -> Board:
    """A board without its edges, corners and sites."""
    spaces = (
        Place(
            graph.name,
            space,
            "space",
            _point(node),
            cell=next(((node[x], node[y]) for x, y in _AXES if x in node), None),
            neighbours=tuple(end for end, link in graph[space].items() if "adjacent" in link["relations"]),
        )
        for space, node in graph.nodes.items()
    )
    return Board(graph.name, graph.graph["shape"], tuple(spaces))


class _Planner:
    def __init__(self, model: Model, look: Look) -> None:
        self._model, self._look = model, look
        self._kinds = {kind.name: kind for kind in model.kinds}
        self._faces: dict[Kind, dict[str, Face]] = defaultdict(dict)
        rows = model.components.cards
        for row, card in zip(rows, cards_of(rows, model, look), strict=True):
            if card.stats:
                self._faces[row.kind.root] |= {copy.name: Face(card.title, tuple(card.stats)) for copy in row.copies}

    def kind(self, kind: Kind) -> KindPlan:
        fields = self._model.components.fields
        named = {
            "place": fields.place(kind),
            "owner": fields.owner(kind),
            "facing": fields.facing(kind),
            "design": fields.design(kind),
            "region": fields.region(kind) if kind.sort == "board" else None,
        }
        constant = [field for field in named.values() if field and not field.is_state]
        own = [thing for thing in kind.things if thing.kind is kind] if constant else []
        return KindPlan(
            kind.root.name,
            {field.name: self.field(field, kind) for field in kind.all_fields if not field.is_internal},
            role=self._model.components.role(kind),
            **{part: field.name for part, field in named.items() if field},
            fixed={thing.name: dict(_cells(thing, constant)) for thing in own},
            faces=self._faces.get(kind, {}),
        )

    def field(self, field: Field, kind: Kind | None = None) -> FieldPlan:
        held, is_list = _held(field), isinstance(field.type, ListOf)
        is_on_board = kind is not None and kind.sort == "board"
        is_link = is_on_board and is_list and held is kind
        sort: FieldSort
        usual = None
        if is_on_board and held and not is_list and field.default is not None:
            usual = held.root.numbered[field.default].name
        if is_link or (kind and field is kind.named_after):  # The board shows the one, and a thing's name the other.
            sort = "unshown"
        elif bare(field.type) == NUMBER and not field.key:
            sort, usual = "counter", None if self._look.is_hinted(field) else field.default
        elif is_list and held and not field.key and held.root in self._faces:
            sort = "pile"
        else:
            sort = "fact"
        return FieldPlan(
            sort,
            holds=held.name if held else None,
            key=field.key.root.name if field.key else None,
            usual=usual,
            is_secret=field.viewers is not None,
            is_marked=kind is not None and field in self._model.components.fields.counters(kind),
            is_row=self._is_row(field),
            puts=self._puts(field, held) if is_on_board and held else None,
        )

    def _is_drawn(self, field: Field) -> bool:
        return not field.key and not self._model.components.hints.is_undrawn(field)

    def _is_row(self, field: Field) -> bool:
        return isinstance(held := bare(field.type), Kind) and held.sort in ("table", "enum") and self._is_drawn(field)

    def _puts(self, field: Field, held: Kind) -> Sort | None:
        if not (field.is_assigned and self._is_drawn(field)) or held.sort == "board":
            return None
        if held is self._model.player:
            return "stone"
        return None if self._model.components.fields.place(held) else "terrain" if self._is_row(field) else "piece"

    def board(self, name: str) -> Board:
        spaces = spaces_alone(self._model.boards[name])
        return replace(spaces, places=(*spaces.places, *self._sites(spaces), *self._edges_and_corners(name)))

    def _sites(self, board: Board) -> Iterator[Place]:
        """A card that lists spaces which do not meet, such as a ticket, is not itself on the board."""
        outlines = geometry.spaces_of(board)
        for name, site in self._model.boards[board.name].graph.get("sites", {}).items():
            row = next(row for row in self._kinds[site["kind"]].declared if row.name == name)
            is_printed = not self._model.components.hints.declared(row).is_nothing
            if is_printed and geometry.meet([outlines[each] for each in site["spaces"]]):
                yield Place(site["kind"], name, "site", _point(site), between=tuple(site["spaces"]))

    def _edges_and_corners(self, board: str, spaces_of: Mapping[str, list[str]] | None = None) -> Iterator[Place]:
        """Edges may have edges of their own; `spaces_of` then gives the spaces that each lies between."""
        for kind, graph in self._model.boards.items():
            if graph.graph.get("of") != board:
                continue
            between = {name: node.get("spaces", []) for name, node in graph.nodes.items()}
            if spaces_of:
                between = {name: sorted({s for end in ends for s in spaces_of[end]}) for name, ends in between.items()}
            for name, spaces in between.items():
                at = _point(graph.nodes[name])
                yield Place(kind, name, "edge" if len(spaces) == 2 else "corner", at, between=tuple(spaces))
            yield from self._edges_and_corners(kind, between)


def _held(field: Field) -> Kind | None:
    """The kind of thing that it holds, singly or in a list."""
    held = bare(field.type.item if isinstance(field.type, ListOf) else field.type)
    return held if isinstance(held, Kind) else None


def _cells(thing: Thing, columns: list[Field]) -> Iterator[tuple[str, str]]:
    for column in columns:
        if (value := column.start_value(thing.index)) is not None:
            kind = bare(column.type)
            yield column.name, kind.root.numbered[value].name if isinstance(kind, Kind) else str(value)


def _point(node: Mapping[str, Any]) -> tuple[float, float]:
    x, y = node["pos"]
    return float(x), float(y)
