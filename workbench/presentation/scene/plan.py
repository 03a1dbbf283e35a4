"""All that a scene needs from the rules. It is stored with each engine, so play can start without the compiler."""

from __future__ import annotations

from typing import Literal

import msgspec
from msgspec import Struct

from . import Board, Face, Mat, Side, Sort

FieldSort = Literal["counter", "pile", "track", "fact", "unshown"]


class FieldPlan(Struct, frozen=True, omit_defaults=True):
    sort: FieldSort
    holds: str | None = None  # a kind
    key: str | None = None  # a root kind
    usual: int | str | None = None  # a starting value that goes without saying on a board
    is_secret: bool = False
    is_marked: bool = False  # of a counter
    is_row: bool = False  # it names one row, which gives the thing its looks
    puts: Sort | None = None  # what it puts on its space
    spaces: tuple[int | str, ...] = ()  # of a track


class KindPlan(Struct, frozen=True, omit_defaults=True):
    root: str
    fields: dict[str, FieldPlan]
    role: str | None = None
    # Each of these names a field.
    place: str | None = None
    owner: str | None = None
    facing: str | None = None
    design: str | None = None
    region: str | None = None
    rotation: str | None = None
    fixed: dict[str, dict[str, int | str]] = {}  # by thing, those of them that play never changes, and so no view holds
    faces: dict[str, Face] = {}  # of a root kind, by card
    sides: dict[str, tuple[Side, ...]] = {}  # of a root kind, by tile, before it is turned
    players_own: dict[str, FieldPlan] = {}  # of a board: the players' fields that fill their own copies of it


class Plan(Struct, frozen=True):
    kinds: dict[str, KindPlan]
    state: dict[str, FieldPlan]
    boards: tuple[Board, ...]  # whole, and empty
    mats: tuple[Mat, ...] = ()  # with no owners or markers

    def encode(self) -> str:
        return msgspec.json.encode(self).decode() + "\n"

    @staticmethod
    def decode(text: str) -> Plan:
        return msgspec.json.decode(text, type=Plan)
