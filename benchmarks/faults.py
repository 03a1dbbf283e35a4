"""Long runs of random bots, with every invariant checked, at the large games and their main options."""

import argparse
from collections import Counter

from measure import report

import rulewright
from rulewright.bots import MOST_DECISIONS
from rulewright.simulation import Closing, simulator_of

# Between them these switch on nearly every option. They play 16 rounds, since the great empire is judged in round 15.
EMPIRE_OPTIONS = [
    {"ambush": True, "monster_deck": True, "mystery_deck": True, "mercenary_deck": True, "one_modifier": False},
    {"start": "home", "territory": True, "acquire": "drawing", "line_of_psy": True, "mystery_deck": True},
    {"lazy_map": True, "pool": "shared", "show_purchases": True, "goal_dealing": "at_random", "secret_goals": True},
    {"pool": "drafted", "tracks": True, "great_empire": "hold_all", "goal_dealing": "by_choice", "payment": "chosen"},
]
SCENARIOS = ["Defend_the_Satellite", "The_Veil", "Silent_Outpost", "Running_the_Gap"]
TABLES = [
    ("meridian", {}),
    ("gaia_project", {}),
    ("emperor_of_space", {}),
    ("galactic_empires", {}),
    *(("galactic_empires", {**options, "rounds": 16}) for options in EMPIRE_OPTIONS),
    ("stars_of_akarios", {}),
    *(("stars_of_akarios", {"scenario": scenario}) for scenario in SCENARIOS),
]


def survey(name: str, settings: dict[str, object], games: int) -> None:
    """The seeds go round the numbers of players."""
    game = rulewright.load(name, settings=settings)
    simulator, counts = simulator_of(game), range(game.players[0], game.players[1] + 1)
    closings: Counter[Closing] = Counter()
    faults = []
    for first, players in enumerate(counts):
        seeds = range(first, games, len(counts))
        played = simulator.random_games(players, seeds, MOST_DECISIONS)
        for seed, closing in zip(seeds, played.rows[1 :: played.width], strict=True):
            closings[Closing(closing)] += 1
            if closing == Closing.FAULT:
                faults.append(f"--players {players} --seed {seed}")
    title = " ".join([name, *(f"{setting}={value}" for setting, value in settings.items())])
    tally = ", ".join(f"{number:,} {closing.name.lower()}" for closing, number in closings.most_common())
    detail = "; ".join([f"{tally}, on the {simulator.engine} engine", *faults[:5]])
    report(f"{title}, faults in {games:,} games", len(faults), at_most=0, unit="", detail=detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="at each table; without the native engine, try 20")
    games = parser.parse_args().games
    for name, settings in TABLES:
        survey(name, settings, games)


if __name__ == "__main__":
    main()
