"""What the page may ask about changing a game by clicking. The work is imported only when it is asked for."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Literal

from ...compiler.marked import At, Mark, Numeral, Slot
from ...project.catalogue import name_at
from ..context import Context
from ..protocol import Message, RulesMessage
from ..values import Change, Declined, Place
from .values import CardDraft, CardForm, CardView, CellText, Grid, HouseRule, NewCard, Offer, Overview, Switch

if TYPE_CHECKING:
    from ...compiler.types import Thing
    from .rewriting import Rewriter


class _AboutProject(RulesMessage):
    project: str

    def _rewriter(self, context: Context) -> Rewriter:
        from .rewriting import Rewriter

        variant = context.project(self.project).variant
        return Rewriter(context.loaded(self.project, examples=False), name_at(variant) if variant else None)


class _Editing(_AboutProject):
    """A request for a change, which is given only if the game still checks with it."""

    def answer(self, context: Context) -> Change:
        rewriter = self._rewriter(context)
        label, edits = self.edit(rewriter, context), []
        for source, content in rewriter.result().items():
            path = rewriter.rules.sources.path(source)
            if not (name := path and context.folder.name_of(path)):
                raise Declined("That is in a file outside the workshop’s folder.")
            edits.append(context.folder.edit(name, content))
        if rewriter.after and not rewriter.pictures:
            context.keep_checked(self.project, rewriter.after)
        return Change(label, edits)

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        """Gives what it has done, in a few words."""
        raise NotImplementedError


# ---- House rules


class Inspect(_AboutProject):
    """What a click on this mark of a page can change."""

    mark: Mark

    def answer(self, context: Context) -> Offer:
        from .offers import Offers

        return Offers(self._rewriter(context)).of(self.mark)


class Locate(_AboutProject):
    at: At

    def answer(self, context: Context) -> Place | None:
        from .offers import Offers

        span = Offers(rewriter := self._rewriter(context)).span_at(self.at)
        return context.place(span, rewriter.rules.sources) if span else None


class SetNumber(_Editing):
    source: Slot | Numeral
    value: int
    twins: list[Numeral] = []  # noqa: RUF012

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .offers import Offers

        return Offers(rewriter).turn(self.source, self.value, self.twins)


class UseNumbers(_Editing):
    """Gives settings and cells the values that tuning has found."""

    numbers: dict[str, str]

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .assignments import OUT_OF_DATE, Assignables, Assigner

        assigner = Assigner(rewriter)
        slots = {each.name: slot for slot, each in Assignables(rewriter.rules.model).numbers()}
        if not slots.keys() >= self.numbers.keys():
            raise Declined(OUT_OF_DATE)
        for name, value in self.numbers.items():
            assigner.set_text(slots[name], value)
        return "Set " + ", ".join(f"{name.replace('_', ' ')} to {value}" for name, value in self.numbers.items())


def _copies_left_out() -> defaultdict[str, dict[tuple[str, str], str]]:
    """By project, table and row. A sheet has no place to note how many there were of a card."""
    return defaultdict(dict)


class Flip(_Editing):
    switch: Switch

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .offers import Offers

        return Offers(rewriter).switches.flip(self.switch, context.kept(_copies_left_out)[self.project])


class HouseRules(_AboutProject):
    def answer(self, context: Context) -> Overview:
        from .listing import overview_of

        return overview_of(self._rewriter(context))


class TakeBack(_Editing):
    change: HouseRule

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .listing import take_back

        take_back(rewriter, self.change)
        return f"Take back “{self.change.title}”"


class OpenCardForm(_AboutProject):
    def answer(self, context: Context) -> CardForm:
        from .card_form import CardBuilder

        return CardBuilder(self._rewriter(context)).form()


class DraftCard(_AboutProject):
    card: NewCard

    def answer(self, context: Context) -> CardDraft:
        from ...compiler.tables import identifier
        from .card_form import CardBuilder

        return CardBuilder(self._rewriter(context)).draft(self.card, identifier(self.card.title) or "New_card")


class AddCard(_Editing):
    card: NewCard

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .card_form import CardBuilder

        CardBuilder(rewriter).add(self.card)
        return f"Add {self.card.title.strip()}"


# ---- Cards


class OpenGrid(_AboutProject):
    """A deck as a grid: the first, if there is none of this name. There is no reply for a game with no table."""

    deck: str

    def answer(self, context: Context) -> Grid | None:
        from .grid import open_grid, tables_of

        rewriter = self._rewriter(context)
        names = [kind.name for kind in tables_of(rewriter)]
        return open_grid(rewriter, self.deck if self.deck in names else names[0]).grid() if names else None


class WriteCells(_Editing):
    deck: str
    cells: list[CellText]
    seen: list[str]  # the card in each row, as the page shows them

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .grid import open_grid

        grid = open_grid(rewriter, self.deck)
        grid.check_unmoved({cell.row for cell in self.cells}, self.seen)
        is_new = all(cell.row >= grid.height for cell in self.cells)
        grid.write(self.cells)
        if is_new:
            return "Add a row" if len({cell.row for cell in self.cells}) == 1 else "Add rows"
        return "Change a cell" if len(self.cells) == 1 else f"Change {len(self.cells):,} cells"


class DeleteRow(_Editing):
    deck: str
    row: int
    seen: list[str]

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .grid import open_grid

        grid = open_grid(rewriter, self.deck)
        grid.check_unmoved([self.row], self.seen)
        grid.delete(self.row)
        return "Delete a row"


class AddColumn(_Editing):
    deck: str
    title: str
    is_number: bool

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .grid import open_grid

        open_grid(rewriter, self.deck).add_column(self.title, is_number=self.is_number)
        return f"Add the column {self.title.strip()}"


def _card(rewriter: Rewriter, deck: str, card: str) -> Thing:
    from .assignments import OUT_OF_DATE, Assignables

    if not (row := Assignables(rewriter.model).row(deck, card)):
        raise Declined(OUT_OF_DATE)
    return row


class ViewCard(_AboutProject):
    """One card as it will print. There is no reply for a row that is not printed as a card."""

    deck: str
    card: str

    def answer(self, context: Context) -> CardView | None:
        from .assignments import Assignables
        from .boxes import card_view

        row = Assignables((rewriter := self._rewriter(context)).model).row(self.deck, self.card)
        return card_view(rewriter, row) if row else None


class DropArt(_Editing):
    deck: str
    card: str
    file: str
    data: bytes

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .art import give_art

        give_art(rewriter, row := _card(rewriter, self.deck, self.card), self.file, self.data)
        return f"Give {rewriter.rules.look.title_of(row)} a picture"


class PlaceBox(_Editing):
    """Moves and sizes a box, in millimetres from the top left corner of the card."""

    deck: str
    card: str
    box: str
    left: float
    top: float
    width: float
    height: float

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .boxes import LayoutEditor

        layout = LayoutEditor(rewriter, _card(rewriter, self.deck, self.card))
        layout.place(self.box, self.left, self.top, self.width, self.height)
        return f"Place the box “{self.box}”"


class ChangeLayout(_Editing):
    deck: str
    card: str
    how: Literal["choose", "add", "remove", "reset", "letter"]
    name: str  # of a layout, a column or a box
    size: float = 0

    def edit(self, rewriter: Rewriter, context: Context) -> str:
        from .boxes import LayoutEditor

        layout, name = LayoutEditor(rewriter, _card(rewriter, self.deck, self.card)), self.name.replace("_", " ")
        if self.how == "letter":
            layout.letter(self.name, self.size)
            return f"Size the words of “{name}”"
        do, label = {
            "choose": (layout.choose, "Choose the layout"),
            "add": (layout.add, "Add a box for"),
            "remove": (layout.remove, "Remove the box"),
            "reset": (layout.reset, "Put back the box"),
        }[self.how]
        do(self.name)
        return f"{label} “{name}”"


MESSAGES: list[type[Message]] = [
    *(Inspect, Locate, SetNumber, UseNumbers, Flip, HouseRules, TakeBack, OpenCardForm, DraftCard, AddCard),
    *(OpenGrid, WriteCells, DeleteRow, AddColumn, ViewCard, DropArt, PlaceBox, ChangeLayout),
]
