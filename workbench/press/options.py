"""What the person at the printer may choose."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..compiler.diagnostics import error, listing
from ..compiler.model import Model
from ..presentation.looks.hints import Size
from ..words import player_count
from .typesetting import PAPERS

_WIDEST_BLEED = 6


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    card_size: str | None = None  # for every deck, in place of the look's
    bleed: float = 0  # millimetres of colour beyond each card's edge
    backs: bool = True
    low_ink: bool = False
    tabletop: bool = False
    changed_since: Path | None = None

    def __post_init__(self) -> None:
        if self.paper.casefold() not in PAPERS:
            raise error(f"there is no paper size `{self.paper}`", None, f"choose {listing(PAPERS)}")
        if not 0 <= self.bleed <= _WIDEST_BLEED:
            raise error(f"the bleed is from 0 to {_WIDEST_BLEED} mm, not {self.bleed:g}", None)

    @property
    def page(self) -> Size:
        return PAPERS[self.paper.casefold()]


def seated(model: Model, players: int | None) -> int:
    """The number of players that a kit is for: by default, the most."""
    fewest, most = model.fewest_players, model.most_players
    if players is not None and not fewest <= players <= most:
        raise error(f"{model.title} is for {player_count(fewest, most)}, not {players}", None)
    return most if players is None else players
