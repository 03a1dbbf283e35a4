"""What the page is told about things that it can change."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from ...compiler.marked import At, Numeral, Slot

Switchable = Literal["row", "ability", "condition", "rule", "option"]


class Twin(Struct):
    """Another place in a rule that has the same number, and may be meant to change with it."""

    numeral: Numeral
    before: str  # the text round it
    after: str
    is_logic: bool
    is_likely: bool


class Dial(Struct):
    """One number that can be changed."""

    source: Slot | Numeral
    title: str
    value: int
    original: int | None = None  # in the game beneath, if a variant has changed it
    least: int | None = None
    is_logic: bool = True  # otherwise it is typed in words, and one of its twins must change too
    twins: list[Twin] = []


class Switch(Struct):
    sort: Switchable
    owner: str  # the table of a row, or the rule of a condition
    name: str
    title: str  # what flipping it does
    is_on: bool = True


class TableName(Struct):
    name: str
    title: str


class Offer(Struct):
    """All that a click on one mark can lead to."""

    title: str
    note: str = ""  # how the number comes about, or why something cannot be changed by a click
    dials: list[Dial] = []
    switches: list[Switch] = []
    tables: list[TableName] = []  # that can take another row
    source: At | None = None


class HouseRule(Struct):
    """One declaration of a variant."""

    at: At
    title: str
    detail: str


class Overview(Struct):
    changes: list[HouseRule]
    dials: list[Dial]  # the settings that are numbers
    switches: list[Switch]  # those that are yes or no


class Column(Struct):
    name: str
    title: str
    is_number: bool = False
    is_words: bool = False
    choices: list[str] = []  # if it holds one of a few things
    usual: str = ""  # what a new row starts with


class Choice(Struct):
    """One entry of a list in the form for cards. It is sent back by its id."""

    id: str
    title: str
    about: str = ""  # the game's own words


class Trigger(Choice):
    has_player: bool = False  # it happens to one player
    decks: list[str] = []  # if it is about the card itself, the decks whose cards it can be about


class Price(Choice):
    action: str = ""
    may_fall: bool = False
    has_player: bool = False  # it can be limited to the card's holder


class FormDeck(TableName):
    has_holder: bool
    is_ever_in_force: bool  # otherwise a card acts only when something is done with it
    columns: list[Column]


class CardForm(Struct):
    decks: list[FormDeck]
    triggers: list[Trigger]
    effects: list[Choice]
    periods: list[Choice]
    actions: list[Choice]
    prices: list[Price]


class When(Struct, tag=True):
    trigger: str
    effect: str
    amount: int
    period: str = ""  # it works once in each


class Costs(Struct, tag=True):
    price: str
    amount: int  # below 0 for less


class NewCard(Struct):
    title: str
    deck: str  # empty for a rule that is always in force
    power: When | Costs
    is_for_holder: bool = False
    cells: dict[str, str] = {}
    words: str = ""  # in place of those that the form suggests


class CardDraft(Struct):
    words: str  # as the form suggests them
    text: str  # in the language


class GridRow(Struct):
    card: str  # its name in the rules; empty if this row of a sheet is no card
    cells: list[str]
    may_go: bool  # otherwise it can only be left out
    is_left_out: bool = False


class Grid(Struct):
    decks: list[TableName]
    deck: str
    columns: list[Column]
    rows: list[GridRow]
    note: str = ""  # where the changes go
    is_read_only: bool = False


class CellText(Struct):
    """A row past the last is a new one."""

    row: int
    column: int
    text: str


class LayoutPart(Struct):
    name: str
    sort: str
    left: float
    top: float
    width: float
    height: float
    size: float | None  # of its words, in points
    is_changed: bool


class CardView(Struct):
    title: str
    words: str  # for those who cannot see it
    picture: str  # SVG; empty if its words do not fit
    problem: str
    width: float
    height: float
    layout: str
    layouts: list[str]
    boxes: list[LayoutPart]
    removed: list[str]  # the boxes that the designer has taken away
    showable: list[str]  # the columns that a new box could show
