"""Each reader of users' input as a function of bytes, which returns if it gave a result or a message.

test_targets.py runs them briefly. campaign.py searches for longer.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from compiler.sheets.sheet_files import write
from fuzz.models import MODELS
from fuzz.printing import PRINTING
from fuzz.workshop import WORKSHOP

import rulewright
from rulewright import Game, IllegalMove, RulesError, State
from rulewright.compiler.pipeline import analyse, compile_game
from rulewright.compiler.sources import LIBRARY, Request, SourceFiles
from rulewright.project import replay
from rulewright.project.catalogue import BUNDLED, GAME_FILE
from rulewright.project.engines import assemble, compiling
from rulewright.runtime import records

MARKET = b"""\
game "Market" for 2 players
enum Good = fish, sea_salt
record Lot:
    good: Good
    amount: Number = 1
kind Boat:
    cargo: list of Lot
players:
    coins: Number
    stock[Good]: Number
    hand: list of Good seen by this
state deck: list of Good = Good
state lot: Lot?
state risk: Odds = 1 in 6
phase play:
    new Boat()
    repeat: Red acts
action bid(amount: Number, keen: Truth):
    require sane: amount in -5 to 5
    me.coins += amount * roll(2)
action load_up(boat: Boat, goods: list of Good):
    require held: goods in subsets(Good)
    lot = me may choose [Lot(good) for good in goods] "Which?"
    risk = 1 in 3
    me.stock[fish] += 1
    me.hand += draw(deck)
"""
DECK = """\
game "Deck" for 2 players
enum Suit = red, black
table Card from "{file}":
    cost: Number = 0
    rare: Truth = no
    suits: list of Suit = []
value price = 1
phase play: Red acts
action rest: say "{{Card}}"
"""
CARDS = [
    ["Name", "Qty", "Cost", "Rare", "Suits", "Text", "Logic"],
    ["Imp", 2, 1, "x", "red, black", "Pay {cost}.", ""],
    ["Café", 1, "{1 + 1}", "", "", 'A "wall".', "modify price: add 1"],
]


def sources_of(files: dict[str, bytes]) -> SourceFiles:
    return SourceFiles({LIBRARY: BUNDLED / "library"}, files)


def game_of(text: bytes) -> Game:
    request, sources = Request(GAME_FILE), sources_of({GAME_FILE: text})
    with compiling():
        return Game(assemble(compile_game(request, sources).files, request, sources))


def rules(data: bytes) -> bool:
    with suppress(RulesError):
        state, random = game_of(data).start(seed=1), Random(1)
        while not state.is_over and len(state.history) < 5:
            state.view(0)
            state.play(random.choice(state.moves()))
        return True
    return False


def sheet(file: str, data: bytes) -> bool:
    with suppress(RulesError), compiling():
        analyse(Request(GAME_FILE), sources_of({GAME_FILE: DECK.format(file=file).encode(), file: data}))
        return True
    return False


@cache
def sample_sheet(file: str) -> bytes:
    with TemporaryDirectory() as folder:
        return write(Path(folder, file), CARDS).read_bytes()


def workbook(file: str, part: str, xml: bytes) -> bool:
    """A sound workbook, but for the XML of its cells."""
    with ZipFile(io.BytesIO(sample_sheet(file))) as sound, ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in sound.namelist():
            archive.writestr(name, xml if name == part else sound.read(name))
    return sheet(file, packed.getvalue())


@cache
def market() -> State:
    return game_of(MARKET).start(seed=1)


def moves(data: bytes) -> bool:
    """Each line is a move, or after `!` an adjustment. One that is refused must change nothing."""
    state = market().copy()
    for line in data.decode(errors="surrogateescape").split("\n"):
        before = state.view(0)
        try:
            state.adjust(line[1:]) if line.startswith("!") else state.play(line)
        except (IllegalMove, rulewright.Fault):
            assert state.view(0) == before
            return False
    return True


def save(data: bytes) -> bool:
    """A save that opens must also be fit to show and to save again."""
    try:
        state = replay(records.decode(data, "a.json"), "a.json")
    except RulesError:
        return False
    state.view(0)
    records.encode(state._record())
    return True


def sample_save() -> bytes:
    state = market().copy()
    state.play("bid 2 yes")
    state.adjust("Red.coins = 7")
    return records.encode(state._record())


def _workbook_target(file: str, part: str) -> tuple[Callable[[bytes], bool], Callable[[], list[bytes]]]:
    return partial(workbook, file, part), lambda: [ZipFile(io.BytesIO(sample_sheet(file))).read(part)]


# Each target, and what gives it sound inputs to start from.
TARGETS: dict[str, tuple[Callable[[bytes], bool], Callable[[], list[bytes]]]] = {
    "rules": (rules, lambda: [MARKET, *((BUNDLED / game / GAME_FILE).read_bytes() for game in ("hex", "kuhn_poker"))]),
    "csv": (partial(sheet, "cards.txt"), lambda: [sample_sheet("cards.csv"), sample_sheet("cards.tsv")]),
    "xlsx": _workbook_target("cards.xlsx", "xl/worksheets/sheet1.xml"),
    "ods": _workbook_target("cards.ods", "content.xml"),
    "moves": (
        moves,
        lambda: [
            b"bid -2 no\nload up boat1 [fish, sea salt]\n(good: fish, amount: 1)",
            b"!Red.stock[fish] += 2\n!draw deck to Red.hand\n!boat1.cargo = [(fish 2)]\n!risk = 1 in 2\n!remove boat1",
        ],
    ),
    **MODELS,
    **PRINTING,
    **WORKSHOP,
    "save": (save, lambda: [sample_save()]),
}
