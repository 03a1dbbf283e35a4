"""The types of the plain data that is public: views and decisions (docs/api.md), and saved games (docs/formats.md)."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

Shown: TypeAlias = "bool | int | str | list[Shown] | dict[str, Shown] | None"  # a value, as a seat sees it
Fields: TypeAlias = "dict[str, Shown]"  # by name


class Form(TypedDict):
    """The type of an answer or of a parameter."""

    type: Literal["number", "truth", "odds", "thing", "list", "record", "text"]
    kind: NotRequired[str]  # of a thing
    of: NotRequired[Form]  # of a list
    name: NotRequired[str]  # of a record
    fields: NotRequired[dict[str, Form]]
    defaults: NotRequired[Fields]  # of a record's fields; only the table gives these, and the form of a text
    optional: NotRequired[bool]


class OfferedAction(TypedDict):
    name: str
    parameters: dict[str, Form]


class Decision(TypedDict):
    seat: int | None
    prompt: str
    rule: str
    form: Literal["action", "choice", "chance"]
    actions: list[OfferedAction]
    complete: bool
    answer: NotRequired[Form]
    options: NotRequired[list[str]]
    weights: NotRequired[list[int]]


class Payment(TypedDict):
    what: str
    amount: int


class Preview(TypedDict):
    price: list[Payment]
    because: list[str]
    is_final: bool


class FieldValues(TypedDict):
    """The fields of the game, and of each thing by kind and then by name."""

    state: Fields
    things: dict[str, dict[str, Fields]]


class View(FieldValues):
    game: str
    seat: int | None
    players: list[str]
    phases: list[str]
    waiting: list[int]
    decision: Decision | None
    is_over: bool
    winners: list[int]
    ending: str | None
    log: list[str]


class SavedMove(TypedDict, total=False):
    """A seat and its move, or else an adjustment."""

    seat: int | None
    move: str
    adjust: str


class SavedFile(TypedDict, total=False):
    """Rules are kept as text, and any other file in Base64."""

    text: str
    base64: str


class SavedComment(TypedDict):
    after: int
    text: str


class SavedGame(TypedDict):
    format: str
    version: int
    game: str
    variants: dict[str, str]
    settings: dict[str, str]
    players: int
    seed: int | None
    moves: list[SavedMove]
    chance: list[str]
    checksum: str
    files: dict[str, SavedFile]
    comments: NotRequired[list[SavedComment]]
