"""Does compiling a deck take time in proportion to its size?

Compiles a sheet of 200 cards and one of 2,000, every card with logic of its own. The larger may take at most 12 times
as long. Run `python benchmarks/sheets.py`; it exits with 1 on a miss.
"""

from __future__ import annotations

import csv
import gc
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.catalogue import locate
from rulewright.compiler.pipeline import compile_game
from rulewright.engines import assemble

SMALL, LARGE, MOST_RATIO, ROUNDS = 200, 2_000, 12, 3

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


def write_game(folder: Path, cards: int) -> Path:
    folder.mkdir()
    (folder / "game.rules").write_text(GAME, encoding="utf-8")
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Qty", "Cost", "Suit", "Text", "Logic", "Notes"])
        for number in range(cards):
            suit, logic = ("Sun", "Moon", "Star")[number % 3], LOGIC[number % len(LOGIC)].format(number=number)
            writer.writerow([f"Card no. {number}", 1 + number % 2, number % 7, suit, "Pay {cost}.", logic, "try it"])
    return folder


def seconds_to_compile(folder: Path) -> float:
    """From the files to a loaded engine, past the cache."""
    gc.collect()
    start = time.process_time()
    request, shelf = locate(folder)
    assemble(compile_game(request, shelf).files, request, shelf)
    return time.process_time() - start


def main() -> int:
    with TemporaryDirectory() as scratch:
        folders = {cards: write_game(Path(scratch, str(cards)), cards) for cards in (SMALL, LARGE)}
        seconds_to_compile(folders[SMALL])  # Loads the parser, whose fixed cost would flatter the ratio.
        rounds = [[seconds_to_compile(folder) for folder in folders.values()] for _ in range(ROUNDS)]
    small, large = map(min, zip(*rounds, strict=True))
    print(f"{SMALL:>5,} cards  {small:6.2f} s\n{LARGE:>5,} cards  {large:6.2f} s")
    is_met = large <= MOST_RATIO * small
    print(f"ratio {large / small:.1f}, target at most {MOST_RATIO}: {'met' if is_met else 'MISSED'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
