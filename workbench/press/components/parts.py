"""All that a game has to cut out, as data, and what of it a variant adds or changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from ...compiler.diagnostics import Report
from ...compiler.model import Model
from ...in_browser import IN_BROWSER
from ...presentation.cut_outs import CutOuts
from ...presentation.looks import Look
from ...presentation.looks.decks import Deck, decks_of
from ...presentation.looks.mats import Mat, mats_of
from ...presentation.looks.tokens import Supply, supplies_of
from ..faces import CardFaces
from ..options import Options
from ..stamp import Stamp
from . import versions
from .board import Board, boards_of, tiles_of
from .cards import faces_for
from .fixed_map import Trials


@dataclass(frozen=True)
class Parts:
    model: Model
    look: Look
    stamp: Stamp
    boards: list[Board]
    tiles: list[Board]
    mats: list[Mat]
    decks: list[Deck]
    supplies: list[Supply]
    faces: CardFaces  # of all the game's cards

    def beyond(self, other: Parts) -> Parts:
        """What someone who owns `other` lacks: all that is new or looks different, and any extra copies."""
        boards = {board.drawing.svg: board.copies for board in (*other.boards, *other.tiles)}
        cards: versions.Owned = Counter()
        for deck in other.decks:
            for card in deck.cards:
                cards[deck.name, other.faces.appearance(deck, card)] += card.copies

        def more_boards(own: list[Board]) -> list[Board]:
            lacking = (board._replace(copies=board.copies - boards.get(board.drawing.svg, 0)) for board in own)
            return [board for board in lacking if board.copies > 0]

        return replace(
            self,
            boards=more_boards(self.boards),
            tiles=more_boards(self.tiles),
            mats=[mat for mat in self.mats if _as_printed(mat) not in map(_as_printed, other.mats)],
            decks=versions.lacking(self.decks, self.faces.appearance, cards),
            supplies=[*self._more_tokens({key: supply.each for key, supply in other._tokens()})],
        )

    def _tokens(self) -> Iterator[tuple[Hashable, Supply]]:
        """A supply for each player's colour, with all that decides how it looks."""
        cut_outs = CutOuts(self.model, self.look)
        for supply in self.supplies:
            cut_out = cut_outs.of(supply.row)
            for token in supply.tokens:
                key = (supply.title, token, supply.size, supply.reverse, cut_out and (cut_out.front.svg, cut_out.back))
                yield key, replace(supply, tokens=[token])

    def _more_tokens(self, owned: dict[Hashable, int]) -> Iterator[Supply]:
        lacking: dict[tuple[str, str, int], Supply] = {}
        for key, supply in self._tokens():
            if (each := supply.each - owned.get(key, 0)) > 0:
                colours = lacking.setdefault((supply.title, supply.family, each), replace(supply, tokens=[], each=each))
                colours.tokens.extend(supply.tokens)
        return iter(lacking.values())


def parts_of(
    model: Model, look: Look, stamp: Stamp, options: Options, report: Report, set_ups: Sequence[Trials] = ()
) -> Parts:
    """A board that is `laid_out` is drawn from the first of `set_ups`, and its `tiles` from them all."""
    if IN_BROWSER:  # Elsewhere, reading the look has done this.
        look.album.check()
    report.warnings.update(dict.fromkeys(model.components.gaps))
    faces = faces_for(decks_of(model, look), look, stamp, options, report)
    return Parts(
        *(model, look, stamp),
        [*boards_of(model, look, stamp, options, set_ups[0] if set_ups else ())],
        [*tiles_of(model, look, options, set_ups, report)],
        [mat for family in mats_of(model, look).values() for mat in family],
        faces.decks,
        supplies_of(model, look),
        faces,
    )


def _as_printed(mat: Mat) -> object:
    return replace(mat, card=None), mat.card and (mat.card.text, mat.card.stats, mat.card.ours)
