"""Makes a game's `Plan`. This is the only part of a scene that reads the model and its components."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import networkx as nx
from msgspec.structs import replace

from ...compiler.board_tables import Routes, Tiles
from ...compiler.diagnostics import CompileError
from ...compiler.model import Model
from ...compiler.sources import SourceFiles
from ...compiler.types import NUMBER, Field, Kind, ListOf, Thing, bare, kind_in
from ..looks import Look
from ..looks.decks import cards_of
from ..looks.mats import mats_of
from ..looks.reading import read_look
from ..looks.spaces import writing_on
from . import Board, Face, Mat, MatTrack, Place, Ref, Route, Side, Sort, geometry
from .plan import FieldPlan, FieldSort, KindPlan, Plan

_AXES = (("column", "row"), ("q", "r"), ("depth", "sector"))


def plan_of(model: Model, look: Look, *, with_mats: bool = True) -> Plan:
    planner = _Planner(model, look)
    return Plan(
        {kind.name: planner.kind(kind) for kind in model.kinds},
        {field.name: planner.field(field) for field in model.state if not field.is_internal},
        tuple(planner.board(name) for name, graph in model.boards.items() if "of" not in graph.graph),
        tuple(planner.mats()) if with_mats else (),
    )


def plan_for_play(model: Model, sources: SourceFiles) -> Plan:
    """Reads no pictures. A mistake in a look is for `check` and `print` to report, and does not stop play."""
    try:
        return plan_of(model, read_look(model, SourceFiles({}, sources.files)))
    except CompileError:
        return plan_of(model, Look(model), with_mats=False)


def spaces_alone(graph: nx.Graph[str]) -> Board:
    """A board without its edges, corners and sites."""
    spaces = (
        Place(
            graph.name,
            space,
            "space",
            _point(node),
            cell=_cell(node, graph.graph["shape"]),
            neighbours=tuple(end for end, link in graph[space].items() if "adjacent" in link["relations"]),
        )
        for space, node in graph.nodes.items()
    )
    return Board(graph.name, graph.graph["shape"], tuple(spaces), graph.graph.get("grows", False))


def sides_of(tile: Thing, tiles: Tiles) -> tuple[Side, ...]:
    """Before it is turned."""
    lands = kind_in(tiles.edges.type)
    assert lands is not None
    sides = zip(tiles.sides, tiles.edges.start_value(tile.index), tiles.parts.start_value(tile.index), strict=True)
    return tuple(Side(side.name, _ref(lands, edge), part) for side, edge, part in sides)


class _Planner:
    def __init__(self, model: Model, look: Look) -> None:
        self._model, self._look = model, look
        self._kinds = {kind.name: kind for kind in model.kinds}
        self._faces: dict[Kind, dict[str, Face]] = defaultdict(dict)
        self._routes = {kind: routes for routes in model.routes for kind in routes.kind.family()}
        self._tiles = {tiles.board: tiles for tiles in model.tiles}
        rows = [*model.components.cards, *(row for kind in self._routes for row in kind.rows)]
        # A route's name tells its ends, and the numbers of a tile's parts mean nothing to a player.
        unsaid = {(each.kind.root, each.ends.name) for each in model.routes}
        unsaid |= {(each.kind.root, each.parts.name) for each in model.tiles}
        for row, card in zip(rows, cards_of(rows, model, look), strict=True):
            if figures := tuple(figure for figure in card.stats if (row.kind.root, figure[0]) not in unsaid):
                self._faces[row.kind.root] |= {copy.name: Face(card.title, figures) for copy in row.copies}

    def kind(self, kind: Kind) -> KindPlan:
        fields, tiles = self._model.components.fields, self._tiles.get(kind)
        named = {
            "place": fields.place(kind),
            "owner": self._routes[kind].owner if kind in self._routes else fields.owner(kind),
            "facing": fields.facing(kind),
            "design": fields.design(kind),
            "region": fields.region(kind) if kind.sort == "board" else None,
            "rotation": tiles and tiles.rotation,
        }
        constant = [field for field in (*named.values(), tiles and tiles.tile) if field and not field.is_state]
        own = [thing for thing in kind.things if thing.kind is kind] if constant else []
        return KindPlan(
            kind.root.name,
            {field.name: self.field(field, kind) for field in kind.all_fields if not field.is_internal},
            role="board" if kind.sort == "board" else self._model.components.role(kind),
            **{part: field.name for part, field in named.items() if field},
            fixed={thing.name: dict(_cells(thing, constant)) for thing in own},
            faces=self._faces.get(kind, {}),
            players_own={field.name: self._on_own_board(field, kind) for field in fields.players_own(kind)},
            sides={
                row.name: sides_of(row, each)
                for each in self._model.tiles
                if each.kind.root is kind
                for row in each.kind.declared
            },
        )

    def field(self, field: Field, kind: Kind | None = None) -> FieldPlan:
        held, is_list = kind_in(field.type), isinstance(field.type, ListOf)
        is_on_board = kind is not None and kind.sort == "board"
        is_link = is_on_board and is_list and held is kind
        sort: FieldSort
        usual: int | str | None = None
        if is_on_board and held and not is_list and field.default is not None:
            usual = held.root.numbered[field.default].name
        components, tiles = self._model.components, self._tiles.get(kind) if kind else None
        # The board shows links and tiles, and a thing's name shows what it is named after.
        if is_link or (kind and field is kind.named_after) or (tiles and field in (tiles.tile, tiles.rotation)):
            sort = "unshown"
        elif kind in (None, self._model.player) and components.role(field) == "track":
            sort = "track"
        elif bare(field.type) == NUMBER and not field.key:
            sort, usual = "counter", self._usual_number(field)
        elif field in components.piles and not field.key:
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
            puts=self._puts(field, kind) if kind and is_on_board else None,
            spaces=tuple(map(_named, components.spaces_of(field))) if sort == "track" else (),
        )

    def _on_own_board(self, field: Field, board: Kind) -> FieldPlan:
        """A player's field with a value for each space, as if it were a field of the spaces."""
        plan = replace(self.field(field, board), key=None)
        counter = replace(plan, sort="counter", usual=self._usual_number(field), is_marked=True)
        return counter if field.type == NUMBER else plan

    def _usual_number(self, field: Field) -> int | None:
        """A starting number goes without saying, unless it counts tokens that lie there or has a look of its own."""
        holder = field.key or field.owner
        board = self._model.boards.get(holder.name) if holder else None
        # The spaces of a board that grows are only room on the table, so nothing lies there at the start.
        lies_there = (
            board is not None and not board.graph.get("grows") and self._model.components.role(field) == "token"
        )
        return None if lies_there or self._look.is_hinted(field) else field.default

    def _is_drawn(self, field: Field) -> bool:
        components = self._model.components
        is_single = not field.key or field in components.fields.players_own(field.key)
        return is_single and not components.hints.is_undrawn(field)

    def _is_row(self, field: Field) -> bool:
        return isinstance(held := bare(field.type), Kind) and held.sort in ("table", "enum") and self._is_drawn(field)

    def _puts(self, field: Field, board: Kind) -> Sort | None:
        held = kind_in(field.type)
        if board in self._tiles and field is self._tiles[board].tile:
            return "tile"
        if field not in self._model.components.fields.contents(board):
            return None
        if held in (None, self._model.player):
            return "stone"
        if held and any(shapes.kind in held.lineage and shapes.board is board for shapes in self._model.shapes):
            return "shape"
        return "terrain" if self._is_row(field) else "piece"

    def mats(self) -> Iterator[Mat]:
        for kind, mats in mats_of(self._model, self._look).items():
            if not isinstance(kind, Kind):
                continue
            rows = {row.name.replace("_", " ").casefold(): _ref(kind, row.index) for row in kind.things}
            for mat in mats:
                own, marked = (None, self._look.style(kind).markers) if not mat.card else (mat.card.name, None)
                tracks = (
                    MatTrack(
                        each.title, each.note, tuple(each.spaces), None if own else rows.get(each.title.casefold())
                    )
                    for each in mat.tracks
                )
                yield Mat(mat.title, kind.name, tuple(tracks), Ref(kind.root.name, own) if own else None, None, marked)

    def board(self, name: str) -> Board:
        spaces = spaces_alone(self._model.boards[name])
        writing = writing_on(self._kinds[name], self._model, self._look)
        written = (replace(space, writing=writing[space.name].in_one_line) for space in spaces.places)
        places = [*written, *self._sites(spaces), *self._edges_and_corners(name)]
        known = {Ref(place.kind, place.name): place for place in places}
        routes = (place for routes in self._model.routes for place in _places_of(routes, known))
        return replace(spaces, places=(*places, *routes))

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


def _places_of(routes: Routes, known: Mapping[Ref, Place]) -> Iterator[Place]:
    """Those of the routes whose ends are among these places."""
    colours = routes.colour and kind_in(routes.colour.type)
    for row in routes.kind.things:
        one, other = (_ref(routes.board, end) for end in routes.ends.start_value(row.index))
        if one in known:
            ends, colour = (known[one], known[other]), routes.colour and routes.colour.start_value(row.index)
            yield Place(
                row.kind.name,
                row.name,
                "route",
                ((ends[0].at[0] + ends[1].at[0]) / 2, (ends[0].at[1] + ends[1].at[1]) / 2),
                between=tuple(dict.fromkeys(space for end in ends for space in end.between or [end.name])),
                route=Route(
                    (one, other),
                    routes.length.start_value(row.index),
                    _ref(colours, colour) if isinstance(colours, Kind) and isinstance(colour, int) else None,
                ),
            )


def _cells(thing: Thing, columns: list[Field]) -> Iterator[tuple[str, int | str]]:
    for column in columns:
        if (value := column.start_value(thing.index)) is not None:
            kind = bare(column.type)
            yield (
                column.name,
                _ref(kind, value).name if isinstance(kind, Kind) else value if kind == NUMBER else str(value),
            )


def _ref(kind: Kind, index: int) -> Ref:
    return Ref(kind.root.name, kind.root.numbered[index].name)


def _named(space: int | Thing) -> int | str:
    return space if isinstance(space, int) else space.name


def _cell(node: Mapping[str, Any], shape: str) -> tuple[int, int] | None:
    if "number" in node:
        return (0, node["number"]) if shape == "ring" else (round(node["pos"][0]), round(node["pos"][1]))
    return next(((node[x], node[y]) for x, y in _AXES if x in node), None)


def _point(node: Mapping[str, Any]) -> tuple[float, float]:
    x, y = node["pos"]
    return float(x), float(y)
