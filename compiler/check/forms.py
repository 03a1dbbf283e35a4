"""Gives a table of routes, tiles or shapes its fields, checks their cells, and files the table in the model."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import networkx as nx

from ..board_tables import Routes, Shapes, Tiles
from ..boards import BadBoard, sides_of, squares_in, walk_over
from ..constants import in_words
from ..diagnostics import CompileError, Span, error, listing
from ..syntax import nodes
from ..tables import COLUMNS_OF_FORMS, ENDS, title_of_ends
from ..types import NUMBER, TEXT, Field, Invalid, Kind, ListOf, Maybe, Record, Thing, Type, Value, bare
from .arguments import match_arguments
from .calls import callee_and_arguments
from .context import twice
from .fields import attach, declare_column
from .things import Row, Things

DIRECTION = "Direction"


@dataclass
class Form:
    """The `= routes(on: Town)` of a table. The declarer calls these methods in order, one at each of its stages."""

    things: Things
    kind: Kind
    board: Kind
    span: Span
    columns: tuple[str, ...]

    def declare_things(self) -> None:
        """The boards have their spaces, and nothing has its declared fields."""

    def declare_fields(self) -> None:
        """The declared fields exist, and the other columns are about to be inferred."""

    def reject_misspelt_columns(self) -> None:
        """`Length` or `lenght` would make a column of its own, and leave every route with a length of 1."""
        cells = {name: cell for row in self.rows for name, cell in row.cells.items() if not self.kind.find_field(name)}
        for (name, cell), wanted in product(cells.items(), self.columns):
            if wanted not in cells and name[0].lower() == wanted[0] and sorted(name.lower()) == sorted(wanted):
                hint = f"head it `{wanted}`; if it means something else, declare it above the rows"
                self.complain(f"{self.kind} has no column `{name}`", cell.span, hint)

    def check_rows(self) -> None:
        """Every cell is worked out."""

    @property
    def graph(self) -> nx.Graph[str]:
        return self.things.scope.context.model.boards[self.board.name]

    @property
    def rows(self) -> list[Row]:
        return [row for member in self.kind.family() for row in self.things.rows.get(member, [])]

    def column(self, owner: Kind, name: str, type_: Type, default: Value = None) -> Field:
        """A field that the form needs. The rules may declare it too, to give it a starting value or a heading."""
        if (declared := owner.find_field(name)) is None:
            return declare_column(self.things, Field(name, type_, self.span, owner), default)
        if isinstance(declared.type, Invalid):
            raise declared.type.failure
        if declared.type != type_ or declared.key:
            raise self.wrong_type(declared, str(type_))
        return declared

    def wrong_type(self, column: Field, wanted: str) -> CompileError:
        hint = f"declare it as `{column.name}: {wanted}`, or choose another name"
        return error(f"`{column.name}` has a meaning for {self.kind}", column.span, hint, (self.span, "from here"))

    def cells(self, column: Field) -> Iterator[tuple[Thing, Value, Span]]:
        """Each row, its value in this column, and where that is written."""
        for row in self.rows:
            yield row.thing, column.start_value(row.thing.index), row.cells.get(column.name, row.thing).span

    def complain(self, title: str, span: Span, hint: str = "") -> None:
        self.things.scope.context.report.add(error(title, span, hint))

    def directions(self) -> Kind:
        """The library speaks of `Direction`, so it must be this board's."""
        onward = self.board.fields.get("next")
        if onward is None or onward.key is None:
            hint = f"give it a shape, as in `board {self.board} = grid(columns: 9, rows: 9)`"
            raise error(f"the spaces of {self.board} are neither squares nor hexes", self.span, hint)
        if onward.key.name != DIRECTION:
            hint = f"declare {self.board} before the other boards, and call nothing else `{DIRECTION}`"
            raise error(f"the directions of {self.board} must be called `{DIRECTION}`", self.span, hint)
        return onward.key


class RoutesForm(Form):
    routes: Routes

    def declare_things(self) -> None:
        """A table with no rows has a route for each link of the board's shape."""
        if self.rows:
            return
        if self.graph.graph["shape"] == "free":
            raise error(
                f"{self.kind} has no routes", self.span, f"give it rows, under the heading `| {ENDS} | length |`"
            )
        for ends in self.graph.edges:
            # A route between two corners runs along the side of two spaces, and is called after those.
            one, other = (self.graph.nodes[end].get("spaces", ()) for end in ends)
            beside = [space for space in one if space in other]
            words = beside if len(beside) == 2 else ends
            cell = nodes.ListLiteral(self.span, tuple(nodes.Name(self.span, end) for end in ends))
            self.things.add(self.kind, nodes.Name(self.span, "_".join(words)), title_of_ends(words), {ENDS: cell})

    def declare_fields(self) -> None:
        ends, length = self.column(self.kind, ENDS, ListOf(self.board)), self.column(self.kind, "length", NUMBER, 1)
        owner = self.kind.find_field("owner") or self.column(self.kind, "owner", Maybe(self.things.scope.player))
        if not isinstance(owner.type, Maybe) or not isinstance(owner.type.inner, Kind) or owner.key:
            raise self.wrong_type(owner, "Player?")
        self.routes = Routes(self.kind, self.board, ends, length, owner)
        self.things.scope.context.model.routes.append(self.routes)

    def check_rows(self) -> None:
        colour = self.routes.colour = self.kind.find_field("colour") or self.kind.find_field("color")
        if colour and (colour.key or not isinstance(bare(colour.type), Kind)):
            hint = f"declare `enum Colour = red, blue`, and then `{colour.name}: Colour?`"
            self.complain("a route's colour is a member of an enum or a row of a table", colour.span, hint)
        for row, ends, span in self.cells(self.routes.ends):
            if len(ends) != 2 or ends[0] == ends[1]:
                sample = ", ".join(space.title for space in self.board.numbered[:2])
                self.complain(f"{row.title} needs two different ends", span, f"list them under `{ENDS}`: `{sample}`")
        for row, length, span in self.cells(self.routes.length):
            if length < 1:
                self.complain(f"{row.title} has a length of {length}", span, "a route has at least 1 space")


class TilesForm(Form):
    parts: Field

    def declare_things(self) -> None:
        context = self.things.scope.context
        if other := context.symbols.get("TileEdge"):
            hint = f"a game has one table of tiles, which declares it; for more, write `table {self.kind} is ...`"
            raise twice("`TileEdge` is declared twice", self.span, other.span, hint)
        record = Record("TileEdge", self.span, {"space": self.board, "side": self.directions()})
        context.declare(nodes.Name(self.span, record.name), record)
        context.model.records.append(record)
        # On other boards of hexes, `tile` numbers the centres that the board was made from.
        self.board.fields.pop("tile", None)

    def declare_fields(self) -> None:
        self.parts = self.column(self.kind, "parts", ListOf(NUMBER))
        self.column(self.board, "tile", Maybe(self.kind))
        self.column(self.board, "rotation", NUMBER)

    def check_rows(self) -> None:
        sides = [thing for thing in self.directions().numbered if thing.name in sides_of(self.graph)]
        in_order = f"give one for each side, in this order: {', '.join(side.name for side in sides)}"
        edges = self.kind.find_field("edges")
        if not edges or edges.key or not isinstance(edges.type, ListOf) or not isinstance(edges.type.item, Kind):
            hint = f"declare what an edge may show, as in `enum Land = grass, road`, and under `edges` {in_order}"
            raise error(f"{self.kind} needs a column `edges`", edges.span if edges else self.span, hint)
        for (row, shown, span), (_, parts, where) in zip(self.cells(edges), self.cells(self.parts), strict=True):
            if len(shown) != len(sides):
                self.complain(f"{row.title} needs {len(sides)} edges, and has {len(shown)}", span, in_order)
            elif not parts:
                alike = tuple(shown.index(edge) + 1 for edge in shown)
                self.parts.initial.update({copy.index: alike for copy in row.copies or [row]})
            elif len(parts) != len(sides):
                self.complain(f"{row.title} needs {len(sides)} parts, and has {len(parts)}", where, in_order)
            elif len({*zip(parts, shown, strict=True)}) > len({*parts}):
                hint = "edges with the same number are joined, so give unlike edges different numbers"
                self.complain(f"{row.title} joins edges that are not alike", where, hint)
        tile, rotation = self.board.fields["tile"], self.board.fields["rotation"]
        tiles = Tiles(self.kind, self.board, sides, edges, self.parts, tile, rotation)
        self.things.scope.context.model.tiles.append(tiles)


class ShapesForm(Form):
    def declare_fields(self) -> None:
        if self.graph.graph["shape"] != "square":
            hint = f"declare it as `board {self.board} = grid(columns: 9, rows: 9)`"
            raise error(f"shapes cover squares, and {self.board} has none", self.span, hint)
        context, directions = self.things.scope.context, self.directions()
        context.model.shapes.append(shapes := Shapes(self.kind, self.board))
        pattern, index = self.column(self.kind, "pattern", TEXT), {way.name: way.index for way in directions.numbered}

        def walks() -> Iterator[tuple[Thing, Value]]:
            for row, text, span in self.cells(pattern):
                try:
                    squares = squares_in(in_words(text, TEXT))
                    yield row, tuple(index[step] for step in walk_over(squares))
                    shapes.cells.update(dict.fromkeys(row.copies or [row], squares))
                except BadBoard as failure:
                    hint = "draw it with `X` for a square, `.` for a gap and `/` between rows, as in `X. / XX`"
                    self.complain(f"the pattern of {row.title} {failure}", span, hint)

        # The library lays a shape by starting on each square of the board, and walking from there over its own.
        walk = self.column(self.kind, "walk_over_squares", ListOf(directions))
        spaces = tuple(space.index for space in self.board.things)
        starts = Field("squares_of_board", ListOf(self.board), self.span, self.kind, default=spaces, has_default=True)
        attach(starts)
        walk.is_internal = starts.is_internal = True
        self._work_out(walk, pattern, walks)
        squares = self.column(self.kind, "squares", NUMBER)
        self._work_out(squares, walk, lambda: ((row, len(cells)) for row, cells in shapes.cells.items()))

    def _work_out(self, column: Field, after: Field, values: Callable[[], Iterator[tuple[Thing, Value]]]) -> None:
        """Gives a column values that follow from another's, as soon as anything reads it."""
        context = self.things.scope.context
        if given := next((row.cells[column.name] for row in self.rows if column.name in row.cells), None):
            raise error(f"`{column.name}` is worked out from the pattern", given.span, "leave out this column")
        fill_cells = context.unfilled[column]

        def fill() -> None:
            fill_cells()
            context.fill(after)
            for row, value in values():
                column.initial.update({copy.index: value for copy in row.copies or [row]})

        context.unfilled[column] = fill


FORMS: dict[str, type[Form]] = {"routes": RoutesForm, "tiles": TilesForm, "shapes": ShapesForm}


def form_of(things: Things, kind: Kind, call: nodes.Expr) -> Form:
    scope = things.scope
    if isinstance(call, nodes.Name):
        raise error("say which board this table is for", call.span, f"as in `{call.text}(on: Town)` for `board Town`")
    name, arguments = callee_and_arguments(call)
    if name.text not in FORMS:
        hint = f"a table may be {listing(FORMS)}; only a board has a shape"
        raise scope.context.unknown("form of table", name, [*FORMS], hint)
    argument = match_arguments(name.text, arguments, ["on"], (), call.span)["on"]
    board = scope.type(argument) if isinstance(argument, nodes.Name) else None
    if not isinstance(board, Kind) or board.sort != "board":
        raise error("expected the name of a board", argument.span, f"as in `{name.text}(on: Town)` for `board Town`")
    return FORMS[name.text](things, kind, board, call.span, COLUMNS_OF_FORMS[name.text])
