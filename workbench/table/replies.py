"""A referee's answers. It writes each as JSON, and a host mostly passes that on unread."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from .display import Area, Control, Counter, Decision, Display, Run

Role = Literal["host", "seat", "newcomer", "spectator"]  # of a link
# A line of the rules' own, the label of a move, its price, the table's news, a fault in the rules, or who won.
LineSort = Literal["told", "move", "price", "news", "fault", "result"]


# ---- Moves


class Reason(TypedDict):
    """Why a request was declined, or a move would be."""

    text: str
    rule: str | None
    because: NotRequired[tuple[str, ...]]  # the cards and rules that are to blame, if any
    is_fault: NotRequired[bool]  # the rules themselves went wrong


class Objection(Reason):
    action: str | None


class Quotation(TypedDict):
    label: str
    price: list[Counter]
    because: list[str]  # the titles of the cards and rules that changed the price


class Rehearsal(Quotation):
    """What a move would do. Of a move that would reveal something, the outcome is left out."""

    move: str
    warning: str | None  # why it must be confirmed
    told: list[list[Run]]  # the lines that it would add to the log
    changes: list[Counter]  # to the mover's numbers
    figures: dict[str, list[str]]  # by board, the markup of the places that would change
    paths: list[list[str]]  # for each piece that would move, the keys of the places on its way


class Played(TypedDict):
    version: int
    key: str | None  # of the seat that a newcomer's move has earned


class BotMove(TypedDict):
    version: int
    seat: int
    move: str


# ---- The host's powers


class AdjustableSubject(TypedDict):
    id: str
    title: str
    group: str


class AdjustableCell(TypedDict):
    written: str
    label: str
    words: str  # its value
    type: str
    items: list[str]  # of a list, in words
    control: Control


class Adjustable(TypedDict):
    """All that can be adjusted, and the details of one subject."""

    subjects: list[AdjustableSubject]
    name: str
    cells: list[AdjustableCell]
    lists: list[tuple[str, str, str]]  # every list on the table: as it is written, its label and its type
    can_delete: bool
    making: Control | None
    homes: list[str]  # the types of the lists that could hold a new thing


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


# ---- The lobby


class Opened(TypedDict):
    key: str  # of the host's link


class SeatHolder(TypedDict):
    name: str
    player: str


class TableSummary(TypedDict):
    key: str
    title: str
    seats: list[SeatHolder]
    is_finished: bool
    changed_at: float


class Tables(TypedDict):
    tables: list[TableSummary]
    is_first_chosen: bool
    players: int | None


class GameSummary(TypedDict):
    id: str
    title: str
    players: list[int] | None  # the fewest and the most
    variants: dict[str, str]
    about_variants: dict[str, str]
    chosen: list[str]
    settings: dict[str, str]


class Setting(TypedDict):
    name: str
    label: str
    value: str
    is_number: bool
    choices: list[str] | None
    words: str
    section: str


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
    bots: dict[str, str]  # each one's name and title; the first is the usual opponent


# ---- What is printed


class Face(TypedDict):
    """What is printed on a row."""

    title: str
    kind: str
    name: str
    icon: str | None
    picture: str | None
    colour: str | None
    stats: list[tuple[str, str]]
    text: list[list[Run]]
    is_card: bool
    drawing: str | None  # of a tile or a shape, as a data URI
    ratio: float  # of its width to its height
    is_ours: bool
    is_unenforced: bool
    copy_of: NotRequired[str]  # A further copy has only this, which names the first.


class ActionSummary(TypedDict):
    title: str
    cost: str
    words: list[Run]


class Legend(TypedDict):
    """All that comes from the rules alone, and so is public and never changes."""

    rules: str
    accent: str
    dark: str
    icons: dict[str, str]  # paths in a square of 24
    pictures: dict[str, str]
    players: list[PlayerStyle]
    takes_newcomers: bool
    things: dict[str, dict[str, Face]]  # by root kind and name
    own_mats: dict[str, Area]  # by the key of a row
    spaces: dict[str, dict[str, list[str]]]  # by board and name, the other keys that a click on it stands for
    actions: dict[str, ActionSummary]
    bots: dict[str, str]


# ---- A position


class SharedLink(TypedDict):
    key: str
    role: Role
    seat: int | None


class BoardLayers(TypedDict):
    digest: str
    backdrop: str | None  # None if the page has it
    figures: list[str]


class BoardDrawing(BoardLayers):
    name: str
    title: str
    owner: int | None  # where each player has a copy
    badges: list[Counter]  # what the numbers on its pieces mean


class Standing(TypedDict):
    """What one page is told about a table, apart from the position."""

    version: int
    rules: str
    title: str
    role: Role
    seats: list[SeatHolder]
    own: list[int]
    wanted: int | None
    next_up: int | None  # the seat to which a shared screen must be passed
    links: list[SharedLink]
    notice: str
    is_finished: bool
    has_source: bool
    at: int
    played: int
    lines_skipped: int


class LogLine(TypedDict):
    move: int  # how many had been made
    seat: int | None  # that made the last of them
    sort: LineSort
    words: list[Run]


class Undoing(TypedDict):
    label: str
    why_not: str | None


class Screen(Standing):
    """All that one page is told, with the scene in words."""

    seat: int | None  # that it is seen from
    shows_secrets: bool
    waiting: list[int]
    may_act: list[int]
    winners: list[int]
    result: str | None
    boards: list[BoardDrawing]
    display: Display
    decision: Decision | None
    undo: Undoing
    log: list[LogLine]
    last_moved: int  # how many moves had been made when this seat last moved, if the log goes back so far


class News(TypedDict):
    """What a host sends along with each screen."""

    review: Review | None
    trouble: str | None  # why the bots have stopped
    url: str | None


class Update(TypedDict):
    news: News
    picture: Screen
