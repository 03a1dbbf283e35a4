"""All that a page or a host can ask of a referee. `replies.py` types the answers.

A job is a `Struct`: a host checks a page's JSON against it, and hands it to a referee.
"""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

from . import limits, replies
from .display import Control, Details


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
    """What a page wishes to see. It says so first, and whenever that changes."""

    seat: int | None = None  # to look from
    at: int | None = None  # an earlier number of moves
    known: list[str] | None = None  # the digests of the empty boards that it has, which are most of a drawing
    whole_log: bool | None = None
    in_words: bool = False  # a `Screen`, and not the view as data


class Describe(LinkJob):
    pass


class Inspect(LinkJob):
    subject: str  # the key of a thing
    seat: int | None = None
    at: int | None = None


class Download(LinkJob):
    pass


class WhyNot(LinkJob):
    move: str
    seat: int | None = None


class Objections(LinkJob):
    seat: int
    clicks: list[list[str]]  # for each, the keys of all that it could mean
    action: str | None = None


class Quote(LinkJob):
    seat: int | None
    moves: Annotated[list[str], Meta(max_length=limits.QUOTES)]


class Rehearse(LinkJob):
    seat: int | None
    move: str


class DescribeForm(LinkJob):
    seat: int
    action: str


class DescribeAdjusting(LinkJob):
    subject: str = ""
    seat: int | None = None  # whose hands the host's screen is in


# ---- Changing a table. `version` is the one that the page showed.


class Play(Change):
    version: int
    move: str
    seat: int | None = None


class Undo(Change):
    version: int
    seat: int | None = None  # whose hands a shared screen is in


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


# ---- What the lobby sends. It chooses among the games on offer, and never names a path.


class GameChoice(Struct):
    game: int
    variants: list[str]
    settings: dict[str, str]
    id: str | None = None  # of the game; it counts for more than its place in the list


class TableChoice(GameChoice, kw_only=True):
    seats: list[tuple[str, str]]  # each one's name, and who plays it


# ---- The jobs that only a host makes. An `address` is an encoded `Address`.


class ListGames(Job):
    addresses: list[str]


class ListOptions(Job):
    address: str


class Open(Job):
    address: str
    seats: list[tuple[str, str]]
    seed: int | None = None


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


class Printing(Job):
    digest: str  # of a table's rules


class WriteRulebook(Printing):
    pass


class WriteReference(Printing):
    address: str | None = None  # whose examples it quotes, if the rules there are still the same
    saves: int = 0  # how often the files there have changed


class FindParagraph(Printing):
    subject: str


class DrawFace(Printing):
    deck: str
    card: str


class PrintKit(Job):
    address: str


# ---- By the end of its route, the type of each request and of its reply. The pages' types are written from these.

TABLE_ROUTES: dict[str, tuple[Any, Any]] = {
    "legend": (Describe, replies.Legend),
    "inspect": (Inspect, Details),
    "download": (Download, Any),
    "why_not": (WhyNot, replies.Reason | None),
    "objections": (Objections, list[replies.Objection]),
    "quote": (Quote, dict[str, replies.Quotation]),
    "rehearse": (Rehearse, replies.Rehearsal),
    "form": (DescribeForm, list[Control]),
    "adjustable": (DescribeAdjusting, replies.Adjustable),
    "play": (Play, replies.Played),
    "undo": (Undo, None),
    "rename": (Rename, None),
    "adjust": (Adjust, None),
    "reseat": (Reseat, None),
    "carry_on": (CarryOn, replies.CarriedOn),
    "stop": (Stop, None),
    "remove": (Remove, None),
    "kit": (None, replies.Kit),
}
LOBBY_ROUTES: dict[str, tuple[Any, Any]] = {
    "tables": (None, replies.Tables),
    "games": (None, list[replies.GameSummary]),
    "options": (GameChoice, replies.GameOptions),
    "open": (TableChoice, replies.Opened),
    "upload": (None, replies.Opened),
}
FOR_PAGES = (Look, replies.Update)
LINK_JOBS: dict[str, type[LinkJob]] = {route: job for route, (job, _) in TABLE_ROUTES.items() if job}
