"""Random bots at Galactic Empires: their speed against Catanatron's, and a long run that must find no fault."""

import argparse
from collections import Counter
from functools import partial

from measure import rate, report, side_by_side
from meridian import Series, catan

import rulewright
from rulewright.bots import MOST_DECISIONS, RandomBot, broken_invariants

# Between them these switch on nearly every option. Games take them in turn, at each number of players.
OPTIONS = [
    {"ambush": True, "monster_deck": True, "mystery_deck": True, "mercenary_deck": True, "one_modifier": False},
    {"start": "home", "territory": True, "acquire": "drawing", "line_of_psy": True, "mystery_deck": True},
    {"lazy_map": True, "pool": "shared", "show_purchases": True, "goal_dealing": "at_random", "secret_goals": True},
    {"pool": "drafted", "tracks": True, "great_empire": "hold_all", "goal_dealing": "by_choice"},
]
# Only the standard game runs its full 40 rounds. The great empire is judged in round 15.
TABLES = [{}, *({**options, "rounds": 16} for options in OPTIONS)]


def timed_game(game: rulewright.Game, seed: int) -> int:
    """The bots follow the game's advice, and the time that takes is counted."""
    state, bot, decisions = game.start(2 + seed % 2, seed), RandomBot(seed), 0
    while not state.is_over:
        state.play(bot.choose(state, state.waiting[0]))
        decisions += 1
    return decisions


def checked_game(game: rulewright.Game, seed: int) -> str:
    """How the game ended. A fault in the rules stops the run, with its message."""
    state, bot = game.start(2 + seed % 2, seed), RandomBot(seed)
    for _ in range(MOST_DECISIONS):
        if broken := broken_invariants(state):
            raise SystemExit(f"seed {seed} breaks {', '.join(broken)}")
        if state.is_over:
            return state.view(None)["ending"]
        state.play(bot.choose(state, state.waiting[0]))
    raise SystemExit(f"seed {seed} does not end")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="how many games to check")
    games = parser.parse_args().games

    our_games = Series(partial(timed_game, rulewright.load("galactic_empires")))
    ours, theirs = side_by_side(partial(rate, our_games, 2), partial(rate, Series(catan), 2))
    detail = f"{ours:,.0f} and {theirs:,.0f} decisions a second"
    report("Galactic Empires, against Catanatron", ours / theirs, at_least=0.15, detail=detail)

    tables = [rulewright.load("galactic_empires", settings=settings) for settings in TABLES]
    endings = Counter(checked_game(tables[seed % len(tables)], seed) for seed in range(games))
    detail = ", ".join(f"{number} by {ending}" for ending, number in endings.most_common())
    report("Galactic Empires, games with no fault", endings.total(), at_least=1000, unit=" games", detail=detail)


if __name__ == "__main__":
    main()
