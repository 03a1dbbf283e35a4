"""How often the search bot wins: against the random bot, against a scenario, and against OpenSpiel's search.

Seats alternate. Every game is seeded, so a run gives the same counts on any machine and either engine.
"""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import dataclass
from functools import cache

import pyspiel
from measure import report
from scipy.stats import binomtest

import rulewright
from rulewright.bots import Lineup, play_bot_game
from rulewright.playtest.running import run
from rulewright.simulation import simulator_of

AGAINST_RANDOM = ("meridian", "gaia_project", "galactic_empires", "emperor_of_space")
EQUAL_SIMULATIONS = 1_000


@cache
def loaded(name: str) -> rulewright.Game:
    easy_start = {"scenario": "Defend_the_Satellite", "difficulty": "Easy"}
    return rulewright.load(name, settings=easy_start if name == "stars_of_akarios" else {})


def played_out(name: str, bots: list[str], seed: int) -> rulewright.State:
    played = play_bot_game(loaded(name), seed, len(bots), Lineup(dict(enumerate(bots)), seed))
    if played.fault:
        raise played.fault
    return played.state


def result_for(seat: int, state: rulewright.State) -> str:
    if not state.is_over:
        return "unfinished"
    return {(seat,): "won", (1 - seat,): "lost"}.get(tuple(state.winners), "drawn")


def against_random(name: str, bot: str, seed: int) -> str:
    seat = seed % 2
    return result_for(seat, played_out(name, ["random", bot] if seat else [bot, "random"], seed))


def against_the_scenario(name: str, bot: str, seed: int) -> str:
    state = played_out(name, [bot] * (1 + seed % 4), seed)
    return "won" if state.winners else "lost" if state.is_over else "unfinished"


def against_openspiel(name: str, bot: str, seed: int) -> str:
    """Its bot has the defaults of its own example: an exploration constant of 2, one rollout, and its solver on."""
    seat, peer = seed % 2, pyspiel.load_game(name)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    rival = pyspiel.MCTSBot(peer, rollouts, 2, EQUAL_SIMULATIONS, 1_000, solve=True, seed=seed, verbose=False)
    ours, theirs, lineup = loaded(name).start(seed=seed), peer.new_initial_state(), Lineup({seat: bot}, seed)
    while not ours.is_over:
        column = int(lineup.choose(ours, seat).split()[1]) if ours.waiting == [seat] else rival.step(theirs) + 1
        ours.play(f"drop {column}")
        theirs.apply_action(column - 1)
    assert theirs.is_terminal()
    return result_for(seat, ours)


@dataclass(frozen=True)
class Match:
    name: str
    bot: str
    games: int
    first_seed: int
    largest_batch: int = 10

    def play(self, numbers: range) -> Counter[str]:
        special = {"stars_of_akarios": against_the_scenario, "connect_four": against_openspiel}
        play_one = special.get(self.name, against_random)
        return Counter(play_one(self.name, self.bot, self.first_seed + number) for number in numbers)


def measure(match: Match, jobs: int | None) -> None:
    game, results = loaded(match.name), Counter[str]()
    simulator_of(game)  # built once, before the workers start
    if run(match, results.update, jobs=jobs) < match.games:
        raise KeyboardInterrupt
    rival, target, points = "random", 90, results["won"]
    if match.name == "stars_of_akarios":
        rival, target = "its first scenario on easy", 50
    elif match.name == "connect_four":
        rival, target, points = "OpenSpiel's, with a draw as half", 45, points + results["drawn"] / 2
    low, high = binomtest(round(points), match.games).proportion_ci(method="wilson")
    counts = ", ".join(f"{count} {result}" for result, count in results.most_common())
    title, detail = f"{game.title}: {match.bot} against {rival}", f"95% interval {low:.0%} to {high:.0%}; {counts}"
    report(title, 100 * points / match.games, at_least=target, unit="%", detail=detail)


def main() -> None:
    everything = [*AGAINST_RANDOM, "stars_of_akarios", "connect_four"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=everything, default=everything)
    parser.add_argument("--games", type=int, default=40, help="of each but Connect Four")
    parser.add_argument("--peer-games", type=int, default=300, help="of Connect Four, whose sides are closely matched")
    parser.add_argument("--bot", default="search", help="in all but Connect Four")
    parser.add_argument("--seed", type=int, default=1_000, help="of the first game")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    for name in options.only:
        against_peer = f"search:{EQUAL_SIMULATIONS}", options.peer_games
        bot, games = against_peer if name == "connect_four" else (options.bot, options.games)
        measure(Match(name, bot, games, options.seed), options.jobs)


if __name__ == "__main__":
    main()
