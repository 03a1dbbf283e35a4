"""What a rulebook is made of. The PDF and the HTML templates lay out these same blocks, told apart by `sort`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Run:
    """A stretch of plain text, or one inline icon."""

    text: str = ""
    icon: str = ""  # a picture's file name
    strong: bool = False
    changed: bool = False
    italic: bool = False


Text = list[Run]


@dataclass
class Passage:
    text: Text
    marks: list[str] = field(default_factory=list)  # keys of `wording.MARKS`
    anchor: str = ""
    term: str = ""  # that it defines
    sort: str = "passage"


@dataclass
class Heading:
    title: Text
    cost: Text = field(default_factory=list)
    anchor: str = ""
    sort: str = "heading"


@dataclass
class Items:
    passages: list[Passage]
    start: int | None = None  # the first number of a numbered list
    sort: str = "items"


@dataclass
class Table:
    heading: list[str]
    rows: list[list[Text]]
    numeric: list[bool]  # of each column
    swatches: list[str] = field(default_factory=list)  # a colour for each row, if it is a key to colours
    sort: str = "table"


@dataclass(frozen=True)
class Slot:
    """A card in a hand, a space of a track, or a counter."""

    label: str = ""
    value: str = ""
    markers: tuple[str, ...] = ()  # their colours
    is_changed: bool = False


@dataclass(frozen=True)
class Strip:
    """A row of slots under a picture."""

    title: str
    slots: list[Slot]
    is_pile: bool = False


@dataclass(frozen=True)
class Picture:
    file: str  # empty if it has only strips
    caption: Text = field(default_factory=list)
    strips: list[Strip] = field(default_factory=list)


@dataclass
class Figure:
    pictures: list[Picture]
    floats: bool = False  # It may move to the top or the foot of its column.
    sort: str = "figure"


@dataclass
class Worked:
    """A worked example."""

    title: str
    passages: list[Passage]
    pictures: list[Picture]
    sort: str = "worked"


@dataclass
class Component:
    picture: str
    count: Text
    title: Text
    note: Text


@dataclass
class Components:
    components: list[Component]
    sort: str = "components"


@dataclass
class CardEntry:
    title: Text
    facts: Text
    passages: list[Passage]
    anchor: str = ""
    sort: str = "card"


Block = Passage | Heading | Items | Table | Figure | Worked | Components | CardEntry


@dataclass
class Chapter:
    title: str
    blocks: list[Block] = field(default_factory=list)
    anchor: str = ""


@dataclass(frozen=True)
class Link:
    title: str
    anchor: str


@dataclass
class IndexEntry:
    term: str
    places: list[Link]


@dataclass
class Rulebook:
    title: str
    players: str
    blurb: list[Passage]
    chapters: list[Chapter]
    cover: str = ""  # a picture's file name
    has_title_page: bool = False
    index: list[IndexEntry] = field(default_factory=list)
    landmarks: dict[str, list[str]] = field(default_factory=dict)  # by anchor: the rules that are taught there


def plain(text: Text) -> str:
    return "".join(run.text for run in text)


def passages_in(block: Block) -> Iterator[Passage]:
    if isinstance(block, Passage):
        yield block
    elif isinstance(block, Items | Worked | CardEntry):
        yield from block.passages
