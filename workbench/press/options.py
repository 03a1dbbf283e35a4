"""What the person at the printer may choose."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..compiler.diagnostics import did_you_mean, error, listing
from ..compiler.model import Model
from ..presentation.looks.hints import Size
from ..presentation.looks.layout import LAYOUTS
from ..words import player_count
from .typesetting import PAPERS

_WIDEST_BLEED = 6
_FURTHEST_OFFSET = 10
_LAYOUTS = [name for name in LAYOUTS if name != "blank"]


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    card_size: str | None = None  # for every deck, in place of the look's
    bleed: float = 0  # millimetres of colour beyond each card's edge
    backs: bool = True
    low_ink: bool = False
    tabletop: bool = False
    changed_since: Path | None = None
    layout: str | None = None  # for every deck, in place of the look's
    fonts: tuple[Path, ...] = ()
    cards: tuple[str, ...] = ()  # print only these cards, types or decks
    fold: bool = False  # each back lies beside its front
    back_offset: tuple[float, float] = (0, 0)  # millimetres right and down, on a sheet of backs
    exports: tuple[str, ...] = ()  # of "images", "shop", "tts" and "vtt"
    maker: str | None = None  # "gamecrafter" or "makeplayingcards", whose sizes and bleed the exports take
    hosted_at: str = ""  # the address of the folder `tabletop`

    def __post_init__(self) -> None:
        if self.paper.casefold() not in PAPERS:
            raise error(f"there is no paper size `{self.paper}`", None, f"choose {listing(PAPERS)}")
        if not 0 <= self.bleed <= _WIDEST_BLEED:
            raise error(f"the bleed is from 0 to {_WIDEST_BLEED} mm, not {self.bleed:g}", None)
        if max(map(abs, self.back_offset)) > _FURTHEST_OFFSET:
            raise error(f"the backs can be moved by at most {_FURTHEST_OFFSET} mm", None)
        if self.layout not in (None, *_LAYOUTS):
            advice = did_you_mean(self.layout or "", _LAYOUTS, f"choose {listing(_LAYOUTS)}")
            raise error(f"there is no layout `{self.layout}`", None, advice)
        if self.fold and not self.backs:
            raise error("`--fold` puts each back beside its front, so it cannot go with `--no-backs`", None)

    @property
    def page(self) -> Size:
        return PAPERS[self.paper.casefold()]


def seated(model: Model, players: int | None) -> int:
    """The number of players that a kit is for: by default, the most."""
    fewest, most = model.fewest_players, model.most_players
    if players is not None and not fewest <= players <= most:
        raise error(f"{model.title} is for {player_count(fewest, most)}, not {players}", None)
    return most if players is None else players
