"""All that passes between a page, the server and a referee.

A job is a `Struct`: the server checks a page's JSON against it, and sends it to a referee. A reply is a `TypedDict`,
which the referee writes as JSON, and the server mostly passes on unread.
"""

from __future__ import annotations

from typing import ClassVar, Literal, NotRequired, TypedDict

from msgspec import Struct

from ..runtime.schema import Form, Shown, View

Role = Literal["host", "seat", "newcomer", "spectator"]  # of a link


class Job(Struct):
    changes: ClassVar[bool] = False  # whether the table's pages must be told afterwards
    is_slow: ClassVar[bool] = False  # whether it may have to compile rules


class LinkJob(Job, kw_only=True):
    """A job that a page asks for at a table."""

    key: str = ""  # of the page's link


class Change(LinkJob):
    changes = True


# ---- Looking


class Look(LinkJob):
    """What a page wishes to see. It says so over its socket, first and whenever that changes."""

    seat: int | None = None  # to look from
    at: int | None = None  # an earlier number of moves
    known: list[str] | None = None  # the digests of the empty boards that it has, which are most of a drawing
    whole_log: bool | None = None


class Describe(LinkJob):
    pass


class Download(LinkJob):
    pass


class WhyNot(LinkJob):
    move: str
    seat: int | None = None


class Objections(LinkJob):
    seat: int
    clicks: list[list[str]]
    action: str | None = None


# ---- Changing a table. `version` is the one that the page showed.


class Play(Change):
    version: int
    move: str
    seat: int | None = None


class Undo(Change):
    version: int


class Rename(Change):
    seat: int
    name: str


class Adjust(Change):
    version: int
    change: str


class Reseat(Change):
    seat: int
    player: str


class CarryOn(Change):
    """Goes on under the rules that are now on disk."""

    is_slow = True
    version: int
    keep: int | None = None  # the number of moves that the host has agreed to be left with


class Stop(Change):
    pass


class Remove(Change):
    pass


LINK_JOBS: dict[str, type[LinkJob]] = {  # by the end of their route
    "legend": Describe,
    "download": Download,
    "why_not": WhyNot,
    "objections": Objections,
    "play": Play,
    "undo": Undo,
    "rename": Rename,
    "adjust": Adjust,
    "reseat": Reseat,
    "carry_on": CarryOn,
    "stop": Stop,
    "remove": Remove,
}


# ---- What the lobby sends. It chooses among the games that the command line gave, and never names a path.


class GameChoice(Struct):
    game: int
    variants: list[str]
    settings: dict[str, str]


class TableChoice(GameChoice):
    seats: list[tuple[str, str]]  # each one's name, and who plays it


# ---- The jobs that only the server makes. An `address` is an encoded `Address`.


class ListGames(Job):
    addresses: list[str]


class ListOptions(Job):
    address: str


class Open(Job):
    address: str
    seats: list[tuple[str, str]]
    seed: int | None


class Upload(Job):
    save: bytes


class Think(Job):
    table: int


class PlayForBot(Job):
    changes = True
    table: int
    version: int
    seat: int
    move: str


class ReviewRules(Job):
    address: str


class WriteRulebook(Job):
    digest: str


class WriteReference(Job):
    digest: str


class FindParagraph(Job):
    digest: str
    subject: str


class DrawFace(Job):
    digest: str
    deck: str
    card: str


class PrintKit(Job):
    address: str


# ---- Replies


class Reason(TypedDict):
    """Why a request was declined, or a move would be."""

    text: str
    rule: str | None
    because: NotRequired[tuple[str, ...]]  # the cards and rules that are to blame, if any


class Objection(Reason):
    action: str | None


class Opened(TypedDict):
    key: str  # of the host's link


class Played(TypedDict):
    version: int
    key: str | None  # of the seat that a newcomer's move has earned


class BotMove(TypedDict):
    version: int
    seat: int
    move: str


class Obstacle(TypedDict):
    """The first move that new rules do not allow."""

    number: int
    lost: int
    player: str
    move: str | None  # None if it could give a secret away
    told: list[str]
    rule: str | None
    reason: str


class CarriedOn(TypedDict):
    obstacle: Obstacle | None
    version: NotRequired[int]


class Review(TypedDict):
    """How the rules on disk stand."""

    rules: str | None  # their digest
    errors: str | None
    saves: NotRequired[int]  # how often they have changed; the server adds it


class Printed(TypedDict):
    files: dict[str, str]  # in Base64
    warnings: str


class Kit(TypedDict):
    files: list[str]
    warnings: str
    ticket: str


class SeatHolder(TypedDict):
    name: str
    player: str


class TableSummary(TypedDict):
    key: str
    title: str
    seats: list[SeatHolder]
    is_finished: bool
    changed_at: float


class GameSummary(TypedDict):
    title: str
    players: list[int] | None  # the fewest and the most
    variants: dict[str, str]
    chosen: list[str]
    settings: dict[str, str]


class Setting(TypedDict):
    name: str
    label: str
    value: str
    is_number: bool
    choices: list[str] | None
    words: str


class PlayerStyle(TypedDict):
    name: str
    title: str
    mark: str
    colour: str
    ink: str


class GameOptions(TypedDict):
    blurb: str
    fewest: int
    players: list[PlayerStyle]
    settings: list[Setting]


class SharedLink(TypedDict):
    key: str
    role: Role
    seat: int | None


class OfferedMoves(TypedDict):
    name: str  # of an action; empty for the answers to a choice
    parameters: dict[str, Form]
    lists_all: bool
    moves: list[list[Shown]]  # each one's spelling, and then its arguments


class Turn(TypedDict):
    seat: int | None
    prompt: str | None
    rule: str
    actions: list[OfferedMoves]


class BoardLayers(TypedDict):
    digest: str
    backdrop: str | None  # None if the page has it
    figures: list[str]


class Picture(TypedDict):
    """All that one page is told about a position."""

    version: int
    rules: str
    title: str
    role: Role
    seats: list[SeatHolder]
    own: list[int]
    wanted: int | None
    next_up: int | None
    links: list[SharedLink]
    notice: str
    is_finished: bool
    has_source: bool
    at: int
    played: int
    may_undo: bool
    turn: Turn | None
    view: View
    lines_skipped: int
    boards: dict[str, BoardLayers]


class News(TypedDict):
    """What the server sends along with each picture."""

    review: Review | None
    trouble: str | None  # why the bots have stopped
    url: str | None
