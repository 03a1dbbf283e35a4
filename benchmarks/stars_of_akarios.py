"""Random bots at each scenario of Stars of Akarios and at its campaign, against four at Catanatron."""

from collections import Counter
from functools import partial

from measure import rate, report, side_by_side
from meridian import Series, catan

import rulewright
from rulewright.bots import RandomBot, verdicts

GAMES = 300
SCENARIOS = ["Defend_the_Satellite", "The_Veil", "Silent_Outpost", "Running_the_Gap"]


def play(game: rulewright.Game, endings: Counter[str], seed: int) -> int:
    """Seeds go round one to four players. The bots follow the game's advice, and the time that takes is counted."""
    state, bot, decisions = game.start(1 + seed % 4, seed), RandomBot(seed), 0
    while not state.is_over and not any(verdict.stops for verdict in verdicts(state)):
        state.play(bot.choose(state, state.waiting[0]))
        decisions += 1
    endings["unfinished" if not state.is_over else "won" if state.winners else "lost"] += 1
    return decisions


def survey(title: str, game: rulewright.Game) -> None:
    endings: Counter[str] = Counter()
    for seed in range(GAMES):
        try:
            play(game, endings, seed)
        except rulewright.Fault as fault:
            endings["faults"] += 1
            print(f"seed {seed}: {fault}")
    detail = ", ".join(f"{number} {ending}" for ending, number in endings.most_common())
    report(f"{title}, faults in {GAMES} games", endings["faults"], at_most=0, unit="", detail=detail)


def main() -> None:
    campaign = rulewright.load("stars_of_akarios")
    our_games, their_games = Series(partial(play, campaign, Counter())), Series(catan)
    ours, theirs = side_by_side(partial(rate, our_games, 2), partial(rate, their_games, 2))
    detail = f"{ours:,.0f} and {theirs:,.0f} decisions a second"
    report("Stars of Akarios, against Catanatron", ours / theirs, at_least=0.15, detail=detail)
    for scenario in SCENARIOS:
        survey(scenario.replace("_", " "), rulewright.load("stars_of_akarios", settings={"scenario": scenario}))
    survey("The campaign", campaign)


if __name__ == "__main__":
    main()
