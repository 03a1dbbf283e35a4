"""Chooses a game's features from its model and components. They read only what the seat may see.

Each has a name, such as `my hand is Juggler` or `rivals' ore most`, so a model finds its own in a variant of the game.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import networkx as nx

from ...compiler.c.data import is_nested
from ...compiler.model import Model
from ...compiler.secrets.origins import Origin
from ...compiler.secrets.places import Places
from ...compiler.tree import Const, Node, Op, walk
from ...compiler.types import NUMBER, TRUTH, Field, Kind, ListOf, Record, Type, bare, kind_in
from ...runtime.program import Program
from .layout import FARTHEST, MOST_FIELDS, MOST_SPACES, WIDEST_GROUP, Claim, Layout, Operation, Side, Territory
from .paths import Path, Tree, table_of_pairs
from .traits import Detail, class_kind, classes_of, has_few_rows, printed_columns, traits_of

_SIDES = {Side.MINE: "my", Side.RIVALS: "rivals'", Side.NOBODYS: "nobody's"}
_RADII = [f"within {radius}" for radius in range(FARTHEST + 1)]
_ELSE = (-1,)  # what a step reads, if that is not a field
# Beyond this many spaces, only the seat's own are told apart. Beyond twice as many, none are.
_SMALL_BOARD = 128
_FEW_THINGS = 32  # Each thing of such a kind has features of its own.
_DEEPEST_VALUE = 8


class _Land(NamedTuple):
    number: int  # of the territory
    reads: list[int]


def layout_of(model: Model, program: Program) -> Layout:
    return _Features(model, program).layout()


class _Features:
    def __init__(self, model: Model, program: Program) -> None:
        self._model, self._program, self._roles = model, program, model.components.fields
        self._places, self._top = Places(model), Path(Tree())
        numbers = {
            (each.owner.kind if each.owner else "", each.name): place for place, each in enumerate(program.fields)
        }
        self._fields = {
            field: number
            for field in model.fields
            if (number := numbers.get((str(field.owner or ""), field.name), MOST_FIELDS)) < MOST_FIELDS
            if not field.is_internal
        }
        self._territories: list[Territory] = []
        self._lands: dict[Type, _Land] = {}

    def layout(self) -> Layout:
        model, program, tree = self._model, self._program, self._top.tree
        for board in model.kinds:
            if board.sort == "board" and len(board.root.numbered) <= MOST_SPACES and board.name in model.boards:
                self._map(board)
        self._course_of_play()
        self._players()
        self._shared_state()
        for kind in filter(self._is_in_the_open, model.kinds):
            if kind in self._lands:
                self._board(kind)
            elif kind.rows or kind.is_created:
                self._things(kind)
        flat = {number for field, number in self._fields.items() if not is_nested(field.type)}
        bits = [tree.fields_read.get(place, 0) * (1 if place in flat else -1) for place in range(len(program.fields))]
        limits = sorted({number for name, number, _ in self._allowances() if name.startswith("limit")})
        setup = program.phases.index(model.setup.name) if model.setup and model.setup.name in program.phases else -1
        return Layout(tree.names, tree.steps, self._territories, bits, limits, setup)

    # ---- Whose turn it is, and what has been used up

    def _course_of_play(self) -> None:
        top, program, player = self._top, self._program, self._model.player
        sites = _numbered([f"asked in {site.rule} for {site.sort}" for site in program.sites])
        top.then(Operation.ASKED, sites, reads=_ELSE).then(Operation.BY_SIDE, ["me", "a rival"]).count()
        top.then(Operation.PHASES, [f"during {phase}" for phase in program.phases], reads=_ELSE).count()
        allowances = {number: (name, place) for name, number, place in self._allowances()}
        table = [each for number, (_, place) in allowances.items() for each in (number, place)]
        names = _numbered([f"used {name}" for name, _ in allowances.values()])
        top.then(Operation.SPENT, names, table=table, reads=_ELSE).total()
        top.then(Operation.LEAD, "lead", reads=_ELSE).total()
        self._members(player).count()
        seats = range(self._model.most_players)
        top.then(Operation.BY_CLASS, [f"seat {seat}" for seat in seats], table=seats).count()

    def _allowances(self) -> Iterator[tuple[str, int, int]]:
        """Each that is a player's or everyone's: a name, its number, and the place of the player among its owners."""
        for routine in self._model.routines:
            uses: list[tuple[str, Node]] = [(f"once {routine.name}", step) for step in routine.body]
            uses += [(f"once {own.cause.name}", own.allowance) for own in routine.modifiers if own.allowance]
            for trigger in routine.triggers:
                name = f"once {trigger.cause.name}" if trigger.cause else f"limit {routine.name}"
                uses += [(name, step) for step in trigger.function.body]
            for name, code in uses:
                for node in walk(code):
                    match node:
                        case Op(name="allowance", operands=(_, Const(value=number), *owners)):
                            types = [bare(owner.type) for owner in owners]
                            if self._model.player in types or not types:
                                yield name, number, types.index(self._model.player) if types else -1

    # ---- Players and the table

    def _players(self) -> None:
        me, rivals = self._top.called("my"), self._top.then(Operation.OTHERS, "rivals'", reads=self._roster("Player"))
        fields = self._state_of(self._model.player)
        for field in fields:
            is_list = isinstance(bare(field.type), ListOf)
            self._field(me, field, Detail.ALL if is_list else Detail.IDENTITY | Detail.CLASSES, is_mine=True)
            detail = Detail.CLASSES | Detail.NUMBERS if is_list else Detail.IDENTITY
            self._field(rivals, field, detail, Operation.MOST)
        # In a deck-builder, all of a player's cards together are known to everyone, wherever each lies.
        for kind in dict.fromkeys(kind_in(field.type) for field in fields if field.is_personal):
            assert kind is not None
            lists = [field for field in fields if field.type == ListOf(kind) and not (field.key or field.is_pointer)]
            piles = [self._fields[field] for field in lists if field.is_personal or not field.viewers]
            for side in (me, rivals):
                cards = side.then(Operation.CELLS, f"{kind} all", table=piles, reads=piles).then(Operation.ITEMS)
                cards.count()
                self._thing(cards, kind, Detail.ALL)

    def _shared_state(self) -> None:
        fields = [field for field in self._model.state if field in self._fields]
        for field in fields:
            self._field(self._top, field, Detail.IDENTITY | Detail.CLASSES)
        # A marker on a row, such as this round's tile, makes what comes after it matter.
        plain = [field for field in fields if not (field.viewers or field.key or field.is_pointer)]
        for marker, kind in ((field, class_kind(field)) for field in plain):
            for row in (field for field in plain if kind and field.type == ListOf(kind)):
                assert kind is not None
                words, number = [f"{when} after {marker.name}" for when in ("next", "later")], self._fields[marker]
                after = self._cell(self._top, row).then(Operation.AFTER, words, field=number, reads=[number])
                self._thing(after, kind, Detail.IDENTITY)

    # ---- Fields and their values

    def _field(
        self, at: Path, field: Field, detail: Detail, merge: Operation = Operation.SUM, *, is_mine: bool = False
    ) -> None:
        """`merge` says how to put together the numbers of several owners."""
        is_list = isinstance(field.type, ListOf)
        if field.viewers or field.is_pointer:
            if is_list:  # Everyone can count a pile.
                self._cell(at, field).then(Operation.LENGTH, "length").total(merge)
            if self._places.is_seen_by_owner(field):
                if not is_mine:
                    return
            elif not field.viewers or self._places.is_kept_from(Origin("in", field), None):
                return
            else:
                at = at.then(Operation.IF_SEEN, field=self._fields[field], other=bool(field.owner), reads=_ELSE)
            if field.is_pointer:  # It may name a card that lies face down elsewhere.
                return
        self._value(self._cell(at, field), field.type, detail, merge)

    def _cell(self, at: Path, field: Field) -> Path:
        keys = [f"{field.name}[{key.name}]" for key in field.key.root.numbered] if field.key else field.name
        number = self._fields[field]
        return at.then(Operation.CELL, keys, field=number, other=bool(field.owner), reads=[number])

    def _value(self, at: Path, type_: Type, detail: Detail, merge: Operation = Operation.SUM) -> None:
        if len(at.links) > _DEEPEST_VALUE:
            return
        match type_ := bare(type_):
            case Kind() if type_ is self._model.player:
                at.then(Operation.BY_SIDE, ["is me", "is a rival"]).count()
            case Kind():
                self._thing(at, type_, detail)
            case ListOf(item=item):
                at.then(Operation.LENGTH, "length").total(merge)
                if bare(item) is self._model.player:
                    at.then(Operation.MY_PLACE, "my place").total(Operation.MOST)
                else:
                    self._items(
                        at.then(Operation.ITEMS, "item" if isinstance(item, ListOf) else ""), bare(item), detail
                    )
            case Record():
                for place, (name, part) in enumerate(type_.parts.items()):
                    self._value(at.then(Operation.PART, name, other=place), part, detail & Detail.IDENTITY, merge)
            case _ if type_ in (NUMBER, TRUTH):
                at.total(merge)

    def _items(self, at: Path, item: Type, detail: Detail) -> None:
        if isinstance(item, Record):
            self._records(at, item, detail)
        elif not isinstance(item, Kind):
            self._value(at, item, detail)
        elif self._is_in_the_open(item):
            if not (item.grows and self._owner(item)):  # Otherwise `_things` tells more of them.
                self._thing(at, item, detail)
        else:
            self._thing(at, item, detail)
            if owner := self._owner(item):
                self._thing(self._owned(at, owner, Side.MINE), item, Detail.IDENTITY)

    def _records(self, at: Path, record: Record, detail: Detail) -> None:
        """Their numbers are summed apart for each player that they name, as in "from me", and for each word."""
        parts = [(place, name, bare(part)) for place, (name, part) in enumerate(record.parts.items())]
        groups = [
            at.then(Operation.PART, name, other=place).then(Operation.BY_SIDE, ["me", "a rival"])
            for place, name, part in parts
            if part is self._model.player
        ]
        for group in groups or [at]:
            group.count()
            for place, name, part in parts:
                if isinstance(part, Kind) and has_few_rows(part):
                    group = self._by_row(group.then(Operation.PART, name, other=place), part)
                    break
            for place, name, part in parts:
                if part in (NUMBER, TRUTH):
                    group.then(Operation.PART, name, other=place).total()

    def _thing(self, at: Path, kind: Kind, detail: Detail) -> None:
        if kind.grows:
            if (design := self._open(self._roles.design(kind))) and (rows := kind_in(design.type)) and not rows.grows:
                self._thing(self._cell(at, design), rows, detail)
            else:
                at.count()
        elif kind.sort != "board":
            at.traits(*traits_of(kind, detail))
        elif len(kind.declared) <= _SMALL_BOARD:
            at.traits(*traits_of(kind, detail & Detail.IDENTITY))

    # ---- Things that lie in the open

    def _things(self, kind: Kind) -> None:
        fields, owner, design = self._state_of(kind), self._owner(kind), self._roles.design(kind)
        if not fields and not kind.is_created:
            return
        # The numbers that it inherits are counted already, with those of its parent's other things.
        inherited = {field for above in kind.lineage[1:] if above.is_created for field in above.all_fields}
        fields = [field for field in fields if field not in inherited or isinstance(bare(field.type), Kind)]
        everything = self._members(kind)
        sides = {side: self._owned(everything, owner, side) for side in Side} if owner else {Side.NOBODYS: everything}
        is_few = not kind.grows and len(classes_of(kind)[0]) <= _FEW_THINGS
        for side, at in sides.items():
            if owner or kind.grows:
                at.count()
                self._thing(at, kind, Detail.ALL if side != Side.NOBODYS else Detail.IDENTITY)
            # The seat seldom sees the secrets of others' things, and asking whether it does is slow.
            told = (field for field in fields if not (field.viewers and owner and side != Side.MINE))
            for field in (field for field in told if field not in (owner, design)):
                if is_few and (not owner or (bare(field.type) == NUMBER and side != Side.NOBODYS)):
                    self._field(self._by_row(at, kind), field, Detail.IDENTITY)
                if owner or not is_few or bare(field.type) in (NUMBER, TRUTH):
                    self._field(at, field, Detail.IDENTITY)
            self._on_the_board(at, kind, side)

    def _on_the_board(self, at: Path, kind: Kind, side: Side) -> None:
        """How near these things are to the seat's, or the seat's to the rivals'."""
        towards = Side.RIVALS if side == Side.MINE else Side.MINE
        place = self._open(self._roles.place(kind))
        if place and (land := self._lands.get(bare(place.type))):
            self._by_distance(at, land, towards, self._fields[place]).count()
            if not kind.grows and side == Side.NOBODYS and len(kind.declared) <= _FEW_THINGS:
                self._by_distance(self._by_row(at, kind), land, towards, self._fields[place]).count()
            if side == Side.MINE:
                self._groups(at, kind, place, land)
            return
        for column in printed_columns(kind):
            if (held := kind_in(column.type)) and (land := self._lands.get(held)):
                cells = (column.start_value(thing.index) for thing in kind.root.numbered)
                spaces = [() if cell is None else cell if isinstance(cell, tuple) else (cell,) for cell in cells]
                table = table_of_pairs([[(space, 1) for space in own if space is not None] for own in spaces])
                sort = next(filter(class_kind, printed_columns(kind)), None)
                classed = self._by_column(at, sort) if sort else at
                self._by_distance(classed.then(Operation.SCATTER, column.name, table=table), land, towards).count()

    def _groups(self, mine: Path, kind: Kind, place: Field, land: _Land) -> None:
        """How much the seat's pieces are worth where they stand closest, leaving out those on each of its lists."""
        design = self._open(self._roles.design(kind))
        rows = design and class_kind(design)
        weights = [column for column in printed_columns(rows) if column.type == NUMBER] if rows else []
        if not design or not rows or len(weights) > 2:  # Among many numbers, none is likely to be its worth.
            return
        number, radii = self._fields[place], [f"grouped within {radius + 1}" for radius in range(WIDEST_GROUP)]
        spaces = ListOf(bare(place.type))
        lists = [each for each in self._state_of(self._model.player) if each.type == spaces and not each.key]
        outside = [
            mine.then(Operation.IF_OUTSIDE, f"outside {each.name}", field=number, other=own, reads=[number, own])
            for each, own in ((each, self._fields[each]) for each in lists if self._open(each))
        ]
        for pieces in outside or [mine]:
            for column in weights:
                table = [column.start_value(row.index) or 0 for row in rows.root.numbered]
                weighed = self._cell(pieces, design).then(Operation.LOOK_UP, column.name, table=table)
                weighed.total()
                grouped = weighed.then(Operation.GROUP, radii, field=number, other=land.number, reads=[number])
                grouped.total(Operation.MOST)

    # ---- Boards

    def _map(self, board: Kind) -> None:
        claims, reads = [], []
        for kind in filter(self._is_in_the_open, self._model.kinds):
            owner, place = self._owner(kind), self._open(self._roles.place(kind))
            if owner and (kind is board or (place and bare(place.type) is board and (kind.rows or kind.is_created))):
                claims.append(Claim(self._kind(kind), self._fields[owner], self._fields[place] if place else -1))
                reads += [self._fields[owner], *([self._fields[place]] if place else []), *self._roster(kind.name)]
        graph, spaces = self._model.boards[board.name], [space.name for space in board.root.numbered]
        near = [
            nx.single_source_shortest_path_length(graph, each, FARTHEST) if each in graph else {} for each in spaces
        ]
        distances = bytes(own.get(space, 255) for own in near for space in spaces)
        self._lands[board] = _Land(len(self._territories), reads)
        self._territories.append(Territory(len(spaces), distances, claims))

    def _board(self, board: Kind) -> None:
        land, size, owner = self._lands[board], len(board.declared), self._owner(board)
        mine, rivals, free = (
            self._top.then(Operation.SPACES, f"{words} {board}", field=side, other=land.number, reads=land.reads)
            for side, words in _SIDES.items()
        )
        for spaces, most in ((mine, 2 * _SMALL_BOARD), (rivals, _SMALL_BOARD)):
            spaces.count()
            if size <= most and owner:
                spaces.traits(*traits_of(board, Detail.IDENTITY))
        self._by_distance(free, land, Side.MINE).count()
        for field in (field for field in board.all_fields if field is not owner and not field.is_internal):
            if class_kind(field) and not (field.viewers or field.is_pointer):
                self._terrain(mine, free, field, land)
            if field not in self._fields:
                continue
            if size <= _SMALL_BOARD and (class_kind(field) or bare(field.type) in (NUMBER, TRUTH)):
                self._field(self._by_row(self._members(board), board), field, Detail.IDENTITY)
            elif bare(field.type) is self._model.player:
                self._field(self._members(board), field, Detail.IDENTITY)
            if not class_kind(field) and bare(field.type) is not self._model.player and not field.key:
                self._field(mine, field, Detail.NONE)
                self._field(self._by_distance(free, land, Side.MINE), field, Detail.NONE)

    def _terrain(self, mine: Path, free: Path, field: Field, land: _Land) -> None:
        if field.is_state and field not in self._fields:
            return
        self._by_column(mine, field).variety(field.name)
        if field.owner and field is self._roles.region(field.owner):
            return
        self._by_column(mine, field).count()
        near, terrain = self._by_distance(self._by_column(free, field), land, Side.MINE), class_kind(field)
        near.count()
        # What a terrain is worth may depend on the one that the seat, or its faction, calls home.
        assert terrain is not None
        names, classes = classes_of(terrain)
        for own in filter(self._open, self._state_of(self._model.player)):
            if not (rows := class_kind(own)):
                continue
            homes = {own.name: classes} if rows is terrain else {}
            for column in (column for column in printed_columns(rows) if bare(column.type) is terrain):
                homes[f"{own.name}.{column.name}"] = _classes_in(column, classes)
            for name, table in homes.items():
                words, number = [f"with my {name} {each}" for each in names], self._fields[own]
                near.then(Operation.BY_MY_CLASS, words, field=number, table=table, reads=[number]).count()

    # ---- Steps

    def _members(self, kind: Kind) -> Path:
        return self._top.then(Operation.MEMBERS, kind.name, other=self._kind(kind), reads=self._roster(kind.name))

    def _owned(self, at: Path, owner: Field, side: Side) -> Path:
        number = self._fields[owner]
        return at.then(Operation.IF_OWNED, f"({_SIDES[side]})", field=number, other=side, reads=[number])

    def _by_row(self, at: Path, kind: Kind) -> Path:
        names, classes = classes_of(kind)
        return at.then(Operation.BY_CLASS, names, table=classes)

    def _by_column(self, at: Path, column: Field) -> Path:
        held = class_kind(column)
        assert held is not None
        if column.is_state:
            return self._by_row(self._cell(at, column), held)
        names, classes = classes_of(held)
        return at.then(
            Operation.BY_CLASS, [f"{column.name} {each}" for each in names], table=_classes_in(column, classes)
        )

    def _by_distance(self, at: Path, land: _Land, side: Side, place: int = -1) -> Path:
        reads = land.reads if place < 0 else [*land.reads, place]
        return at.then(Operation.BY_DISTANCE, _RADII, field=place, other=land.number, table=[side], reads=reads)

    # ---- What the model says

    def _state_of(self, kind: Kind) -> list[Field]:
        return [field for field in kind.all_fields if field in self._fields]

    def _open(self, field: Field | None) -> Field | None:
        """The field, if play keeps it and everyone sees it."""
        return field if field in self._fields and field and not (field.viewers or field.is_pointer) else None

    def _owner(self, kind: Kind) -> Field | None:
        return self._open(self._roles.owner(kind))

    def _is_in_the_open(self, kind: Kind) -> bool:
        """Things that can lie face down are read only through the lists that the seat sees."""
        return kind is not self._model.player and self._places.family(kind) is None

    def _kind(self, kind: Kind) -> int:
        return self._program.kinds.index(self._program.kinds_by_name[kind.name])

    def _roster(self, kind: str) -> list[int]:
        members = self._program.kinds_by_name[kind].members
        return [] if isinstance(members, tuple) else [self._program.fields.index(members)]


def _classes_in(column: Field, classes: list[int]) -> list[int]:
    """For each thing of a printed column's family, the class of what the column holds."""
    assert column.owner is not None
    own = {*column.owner.declared}
    cells = (column.start_value(thing.index) if thing in own else None for thing in column.owner.root.numbered)
    return [-1 if cell is None else classes[cell] for cell in cells]


def _numbered(names: list[str]) -> list[str]:
    """The same names, with a number after each repeat."""
    seen: Counter[str] = Counter()
    return [f"{name} {seen[name]}" if seen.update([name]) or seen[name] > 1 else name for name in names]
