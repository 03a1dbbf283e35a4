"""Random bots at Emperor of Space: their speed against Catanatron, and 1,000 games with every invariant checked."""

import sys
from collections import Counter
from functools import partial

from gaia import random_game
from measure import rate, report, side_by_side
from meridian import Series, catan

import rulewright
from rulewright.playtest.bot_game import play_bot_game

GAMES = 1000


def main() -> None:
    game = rulewright.load("emperor_of_space")
    ours, theirs = side_by_side(partial(rate, Series(partial(random_game, game)), 2), partial(rate, Series(catan), 2))
    detail = f"{ours:,.0f} and {theirs:,.0f} decisions a second"
    report("Emperor of Space, against Catanatron", ours / theirs, at_least=0.15, detail=detail)

    fewest, most = game.players
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    results = [play_bot_game(game, seed, fewest + seed % (most - fewest + 1)) for seed in range(games)]
    troubles = Counter(result.fault or result.stopped for result in results if result.fault or result.stopped)
    title = f"Emperor of Space, faulty or unfinished in {games:,} games"
    report(title, troubles.total(), at_most=0, unit="", detail="\n".join(map(str, troubles)))


if __name__ == "__main__":
    main()
