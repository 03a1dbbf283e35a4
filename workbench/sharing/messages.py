"""What a published site's page is told, and what it asks. `web/src/site/messages.ts` is generated from this module."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct


class KitFile(Struct):
    address: str
    title: str
    bytes: int


class About(Struct):
    """All that the front page shows, so that it need not wait for Python. Addresses are relative to it."""

    title: str
    edition: list[str]  # the titles of its variants
    blurb: str
    version: str  # It changes with the rules.
    fewest: int
    seats: list[str]  # as many as may play
    rules: str
    faces: str
    kit: list[KitFile]


class Progress(Struct):
    """A game as far as it has come. The browser keeps this."""

    key: str
    table: str  # to play on from
    save: str  # for the designer
    moves: int
    is_over: bool


class Start(Struct):
    players: list[Literal["host", "bot", "random"]]  # `bot` is the best that is quick enough.


class Resume(Struct):
    key: str
    table: str


SITE_ROUTES = {
    "prepare": (None, None),
    "start": (Start, Progress),
    "resume": (Resume, Progress),
    "progress": (None, Progress),
}
