"""What a published site's page is told, and what it asks. `web/src/site/messages.ts` is generated from this module."""

from __future__ import annotations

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

    save: str
    seats: list[tuple[str, str]]  # each one's name, and who plays it
    moves: int
    is_over: bool


class Sit(Struct):
    """Opens a table. A seat's player is `host`, `random`, or `bot` for the best that is quick enough."""

    seats: list[tuple[str, str]]
    save: str | None = None


class Seated(Struct):
    key: str


SITE_ROUTES = {"sit": (Sit, Seated), "progress": (None, Progress)}
