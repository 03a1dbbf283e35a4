"""A scene in words, sorted into the parts of a screen. The pages only lay it out, and put no value into words.

A thing goes by its key, which is its root kind and its name: `Holder:Fighter1`. What is printed on it never changes,
so that is in the `Legend`, which a page fetches once.

captions    the titles of things, and values in words
entries     one field as a part of a panel
panels      the players' panels, the shared parts of the table, and the details of one thing
tracks      tracks and mats with their markers
figures     what a look has worked out in play
decisions   what a seat may do, and the forms for moves that cannot all be listed
"""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from msgspec import Struct

Prominence = Literal["top", "panel", "details"]


class Run(TypedDict, total=False):
    """Some text, or an icon within it."""

    text: str
    icon: str
    strong: bool
    italic: bool


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class Counter(_Part, frozen=True):
    label: str
    words: str
    amount: int | None = None  # None if it is hidden, or is more than one number
    icon: str | None = None
    colour: str | None = None
    key: str | None = None  # of the thing that it counts


class _Entry(_Part, frozen=True, tag=True):
    label: str
    prominence: Prominence


class Counters(_Entry, frozen=True):
    """One number with no label of its own, or a number for each of several things."""

    counters: list[Counter]


class Things(_Entry, frozen=True):
    things: list[tuple[str, int]]  # each key, and how many copies lie there
    face_down: int = 0
    is_secret: bool = False
    are_cards: bool = False


class Lines(_Entry, frozen=True):
    """With no lines, the label is simply true."""

    lines: list[str]


Entry = Counters | Things | Lines


class Thing(_Part, frozen=True):
    """What play has made of a thing, in brief."""

    title: str
    face: str | None = None  # the key of the row that it is made from
    owner: int | None = None
    marks: list[Entry] = []  # worth showing wherever it is


class TrackSpace(_Part, frozen=True):
    heading: str
    words: list[Run] = []
    markers: list[int | None] = []  # seats; None is the game's own marker
    key: str | None = None


class Track(_Part, frozen=True):
    title: str
    spaces: list[TrackSpace]
    note: str = ""
    key: str | None = None  # of the row that it stands for
    things: list[str] = []  # that lie beside it


class Area(_Part, frozen=True):
    """A mat, or some tracks that share a place on the screen."""

    title: str
    tracks: list[Track]


class Details(_Part, frozen=True):
    """All that a viewer knows of one thing, beyond what is printed on it."""

    title: str
    kind: str
    face: str | None = None
    owner: int | None = None
    where: str | None = None
    entries: list[Entry] = []


class PlayerPanel(_Part, frozen=True):
    key: str
    entries: list[Entry]
    mats: list[str] = []  # the keys of the rows whose mats the player has


class Display(_Part, frozen=True):
    phase: str
    players: list[PlayerPanel]
    shared: list[Entry]
    mats: list[Area]
    things: dict[str, Thing]  # those in the panels and the decision that differ from what is printed on them
    highlight: list[str]  # the keys of the spaces that the look picks out, such as a winning line


# ---- Deciding


class Option(_Part, frozen=True):
    """One value of a parameter."""

    spelled: str
    words: str
    keys: list[str] = []  # the clicks on the table that lead to it
    value: Any = None  # as a view would show it; only where a form can start from it


class Question(_Part, frozen=True):
    label: str
    sort: Literal["thing", "space", "number", "things", "other"]
    options: list[Option]


class Offered(_Part, frozen=True):
    """An action, or the answers to a choice."""

    name: str  # empty for a choice
    questions: list[Question]
    moves: list[tuple[str, list[int]]]  # each one's spelling, and its option for each question
    has_form: bool = False  # the moves are only suggestions
    has_label: bool = False  # the rules have words of their own for each move


class Decision(_Part, frozen=True):
    seat: int | None  # None for chance that the host enters
    prompt: list[Run] | None  # None if the game is not waiting for this seat
    actions: list[Offered]


class Control(_Part, frozen=True):
    """A part of a form."""

    name: str
    label: str
    type: Literal["number", "truth", "odds", "thing", "list", "record", "text"]
    is_optional: bool = False
    start: Any = None
    options: list[Option] = []  # of a thing
    parts: list[Control] = []  # of a record; a list has one, for its items
    captions: list[str] = []  # of a list whose items each stand for something: one for each
