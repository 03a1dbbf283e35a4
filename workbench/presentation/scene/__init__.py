"""A scene: one position as one viewer sees it, with each thing already taken for what it is.

`planning.py` turns the rules into a `Plan`, once. `building.py` fills that in from a view, and from nothing else, so
a scene holds no secret. SVG, the terminal and the table only draw it. Things go by the names that moves use; `Look`
gives their titles, colours and icons.
"""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

Point = tuple[float, float]
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # to the squares beside one, right and down


class Ref(Struct, frozen=True):
    """A thing's name, and the root kind within which that name is unique."""

    kind: str
    name: str


class _Value(Struct, frozen=True, tag=True):
    name: str  # of its field
    words: str
    is_empty: bool


class Counter(_Value, frozen=True):
    amount: int | None  # None if it is hidden
    is_marked: bool  # it is shown on the piece or space itself


class Pile(_Value, frozen=True):
    """A deck, a hand, a row of cards."""

    cards: tuple[Ref | None, ...]  # None for each that is face down
    is_secret: bool


class Fact(_Value, frozen=True):
    """The value of any other field."""

    is_compound: bool = False  # a list or a record


Value = Counter | Pile | Fact
# A stone is known only by its owner, or its field. Terrain says what its space is, and others stand on it. A tile fills
# its space, and a shape fills several.
Sort = Literal["piece", "stone", "terrain", "tile", "shape", "face_down"]


class Face(Struct, frozen=True):
    """The figures that a card prints. Its copies share them."""

    title: str
    figures: tuple[tuple[str, str], ...]  # each is a label and its value


class Side(Struct, frozen=True):
    """One side of a tile."""

    direction: str
    shows: Ref
    part: int  # sides with the same number are joined across the tile


class Item(Struct, frozen=True, omit_defaults=True):
    """A card, tile, piece, player or other thing."""

    kind: str
    name: str
    sort: Sort = "piece"
    role: str | None = None
    owner: str | None = None
    facing: str | None = None  # a direction
    design: Ref | None = None  # the row that it is made from
    rows: tuple[Ref, ...] = ()  # all that its fields name; it looks like them
    face: Face | None = None
    values: tuple[Value, ...] = ()
    held_in: str | None = None  # the field of its place that holds it, if it does not name the place itself
    turn: int = 0  # of a tile: by how many sides, clockwise
    sides: tuple[Side, ...] = ()  # of a tile as it lies, clockwise
    joins: tuple[tuple[int, int], ...] = ()  # of a shape: the steps, right and down, to its squares beside this one


class Route(Struct, frozen=True):
    ends: tuple[Ref, Ref]
    length: int
    colour: Ref | None


class Place(Struct, frozen=True, omit_defaults=True):
    """Somewhere on a board that things can be."""

    kind: str
    name: str
    sort: Literal["space", "edge", "corner", "site", "route"]
    at: Point  # y grows downwards, and spaces are about 1 apart unless the board is free-form
    cell: tuple[int, int] | None = (
        None  # of a space: column and row, q and r, or depth and sector; on a ring, 0 and its number
    )
    neighbours: tuple[str, ...] = ()  # of a space
    between: tuple[str, ...] = ()  # the spaces that any other place lies between
    region: str | None = None
    writing: str = ""  # what the printed board says on a space, besides its name
    owner: str | None = None  # of a site or a route
    route: Route | None = None
    values: tuple[Value, ...] = ()
    items: tuple[Item, ...] = ()  # from the bottom up


class Board(Struct, frozen=True):
    name: str
    shape: Literal["square", "hex", "flat_hex", "polar", "ring", "track", "free"]
    places: tuple[Place, ...]  # those in use; the spaces come first
    grows: bool = False  # its spaces are only room on the table: those in use are the filled ones and their neighbours
    owner: str | None = None  # where each player has a copy of the board, a scene holds all that the viewer can see


class Marker(Struct, frozen=True):
    owner: str | None
    at: int | str | None  # None if it is hidden, or not on the track


class Track(Struct, frozen=True):
    field: str
    key: Ref | None  # a field with a key makes a track for each
    spaces: tuple[int | str, ...]
    markers: tuple[Marker, ...]


class MatTrack(Struct, frozen=True, omit_defaults=True):
    title: str
    note: str
    spaces: tuple[str, ...]  # the words of each
    row: Ref | None = None  # that it is labelled with the name of
    markers: tuple[Marker, ...] = ()  # each is at the number of a space, from 0


class Mat(Struct, frozen=True, omit_defaults=True):
    """A shared mat, or the mat of a row that a player has."""

    title: str
    kind: str
    tracks: tuple[MatTrack, ...]
    row: Ref | None = None
    owner: str | None = None
    marked: str | None = None  # the players' field that says where their markers stand


class Choice(Struct, frozen=True):
    move: str
    action: str | None  # None for the answer to a question
    arguments: tuple[Any, ...]  # as a view would show them
    targets: tuple[Ref, ...]  # the things and places that it names


class Scene(Struct, frozen=True):
    boards: tuple[Board, ...]
    players: tuple[Item, ...]  # their values are their counters, hands and the rest
    tracks: tuple[Track, ...]
    items: tuple[Item, ...]  # the other things that have fields, except those that name their place on a board
    shared: tuple[Value, ...]  # the game's own fields
    choices: tuple[Choice, ...]
    offered: tuple[tuple[Ref, Item], ...]  # each thing that a choice names
    mats: tuple[Mat, ...] = ()


def marked(values: tuple[Value, ...]) -> list[Counter]:
    return [value for value in values if isinstance(value, Counter) and value.is_marked]
