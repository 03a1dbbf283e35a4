"""A sheet of 2,000 different cards against one of 200: compiling their logic, and printing them with art."""

import csv
import gc
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measure import RULEWRIGHT, command_seconds, peak_megabytes, report, seconds, side_by_side
from PIL import Image

from rulewright.compiler.pipeline import compile_game
from rulewright.project.catalogue import locate
from rulewright.project.engines import assemble

SIZES = (2_000, 200)
WORDS = ["draw", "discard", "a", "card", "gain", "two", "[coin]", "each", "opponent", "ship", "of", "your", "choice"]

GAME = """
game "Market" for 2 players

players:
    coins: Number = 20
    hand: list of Card seen by this

enum Suit = Sun, Moon, Star

table Card from "cards.csv":
    cost: Number
    suit: Suit
    owner: Player?
    in force for you in owner

state deck: list of Card = Card seen by nobody

value price(buyer: Player, ware: Card) = ware.cost
value income(player: Player) = 2

phase play:
    shuffle(deck)
    repeat 10 times:
        for player in Player:
            player.hand += draw(deck)
            player.coins += income(player)
            player acts
    highest(player in Player by player.coins) win

action buy(ware: Card):
    require held: ware in me.hand
    require affordable: me.coins >= price(me, ware)
    me.coins -= price(me, ware)
    me.hand -= ware
    ware.owner = me

action rest:
    me.coins += 1
"""

LOGIC = (
    "modify income(you): add this.cost",
    "modify price(you, ware) when ware.suit == this.suit: subtract 1",
    "after buy(ware) when me == you:\n    you.coins += {number}",
    'action cash_{number} once per play:\n    "Gain coins."\n    me.coins += this.cost',
    'add to buy when me != you require tax_{number}: me.coins > this.cost else "You cannot pay the tax."',
)


def write_sheet(path: Path, heading: list[str], rows: Iterable[list[object]]) -> Path:
    path.parent.mkdir()
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([heading, *rows])
    return path


def wordy_sheet(folder: Path, cards: int) -> Path:
    """No two cards are alike, and the longer texts have to shrink."""
    random = Random(cards)

    def row(number: int) -> list[object]:
        text = " ".join(random.choices(WORDS, k=random.randint(5, 90)))
        return [f"Card {number}", random.randint(0, 9), random.choice(["Ship", "Crew", "Event"]), text]

    return write_sheet(folder / "cards.csv", ["name", "cost", "type", "text"], map(row, range(cards)))


def illustrated_sheet(folder: Path, cards: int) -> Path:
    """Each card has a picture of its own, of two megapixels."""
    sheet = wordy_sheet(folder, cards)
    (folder / "art").mkdir()
    for number in range(cards):
        blotches = Image.frombytes("RGB", (80, 60), Random(number).randbytes(80 * 60 * 3))
        blotches.resize((1600, 1200), Image.Resampling.BILINEAR).save(folder / f"art/card {number}.jpg")
    return sheet


def game_with_logic(folder: Path, cards: int) -> Path:
    def row(number: int) -> list[object]:
        suit, logic = ("Sun", "Moon", "Star")[number % 3], LOGIC[number % len(LOGIC)].format(number=number)
        return [f"Card no. {number}", 1 + number % 2, number % 7, suit, "Pay {cost}.", logic, "try it"]

    write_sheet(folder / "cards.csv", ["Name", "Qty", "Cost", "Suit", "Text", "Logic", "Notes"], map(row, range(cards)))
    (folder / "game.rules").write_text(GAME, encoding="utf-8")
    return folder


def seconds_to_print(sheet: Path) -> float:
    return command_seconds(RULEWRIGHT, "print", sheet, "-o", sheet.parent / "print")


def seconds_to_compile(folder: Path) -> float:
    """From the files to a loaded engine, past the cache. It is in this process, whose start would flatter the ratio."""
    gc.collect()
    request, sources = locate(folder)
    return seconds(lambda: assemble(compile_game(request, sources).files, request, sources))


def main() -> None:
    with TemporaryDirectory() as scratch:
        for job, write, time in [
            ("Printing", illustrated_sheet, seconds_to_print),
            ("Compiling", game_with_logic, seconds_to_compile),
        ]:
            inputs = [write(Path(scratch, f"{job}-{cards}"), cards) for cards in SIZES]
            many, few = side_by_side(*(partial(time, each) for each in inputs), rounds=3)
            report(f"{job} 2,000 cards, against 200", many / few, at_most=12, detail=f"{many:.2f} s and {few:.2f} s")
    report("Most memory to print 2,000 cards", peak_megabytes() / 1000, at_most=1, unit=" GB")


if __name__ == "__main__":
    main()
