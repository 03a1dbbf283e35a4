"""What one pass over a game finds."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ..model import Model, Routine
from ..tree import Const, Function, Op, Site, Var
from ..types import Field
from .effects import Leak
from .origins import Flow, Origin, Who
from .places import Places, seat

Hole = tuple[Op, int]  # a text, and which of its holes


class Transfer(NamedTuple):
    """A step that puts pieces in a field."""

    origin: Origin
    target: Field
    owner: Who


class Findings:
    def __init__(self, model: Model, places: Places) -> None:
        self.player, self.places = model.player, places
        self.seats = {seat(index): Const(index, model.player) for index in range(model.most_players)}
        self.leaks: set[Leak] = set()
        # Each local, site and hole that holds pieces, and the piles that they can come from.
        self.piles: defaultdict[Var | Site | Hole, set[Field | None]] = defaultdict(set)
        # For such a hole, the players in whose own pile its pieces lie. None stands for any other place.
        self.holders: defaultdict[Hole, set[Var | Const | None]] = defaultdict(set)
        self.stored: defaultdict[Field, set[Origin]] = defaultdict(set)
        self.transfers: set[Transfer] = set()
        self.picked_from: set[Field | None] = set()  # by chance, as in a shuffle
        self.removed: set[Origin] = set()  # all that is ever taken out of a list
        self.actors: set[tuple[Function | None, Who]] = set()  # who acts in each phase
        self.with_secret_arguments: set[Routine] = set()

    def note(self, holder: Var | Site | Hole, flow: Flow) -> None:
        self.piles[holder].update(origin.field for origin in flow.holds if self.places.may_be_face_down(origin))
