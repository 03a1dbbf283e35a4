"""How well the bot `trained` plays, against its targets. docs/bots.md has the figures.

Every game is seeded, and no seed here was trained on, so the counts are the same on any machine. Times are CPU time.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from time import process_time

from measure import report

import rulewright
from rulewright import Game, State
from rulewright.bots import Lineup, TrainedModel, Training, model_for, play_bot_game
from rulewright.playtest.statistics.intervals import RISK, student_t, wilson
from rulewright.runtime import internals
from rulewright.simulation import Luck
from rulewright.starters import copy_of_starter

COMPETITIVE = ("meridian", "gaia_project", "galactic_empires", "emperor_of_space")
FIRST_SEED = 5_000_000
GAIA_GAMES_IN_FIVE_MINUTES = 12_000
DECK_BUILDER_GAMES = 1_500


def train(game: Game, games: int, players: int, seed: int) -> tuple[TrainedModel, float]:
    started = process_time()
    return Training(game, games=games, players=players, seed=seed).finish(), process_time() - started


def report_wins(title: str, won: int, games: int, target: int | None, detail: str = "") -> None:
    low, high = wilson(won / games, games)
    detail = f"95% interval {low:.0%} to {high:.0%}; won {won} of {games}{detail}"
    report(title, 100 * won / games, at_least=target, unit="%", detail=detail)


# ---- Gaia Project


class RandomFactions(Lineup):
    def choose(self, state: State, seat: int) -> str:
        answer = internals.question(state, seat).site.answer
        if getattr(answer, "kind", None) == "Faction":
            return Luck(4 * state.seed + seat).among(state.moves(seat))
        return super().choose(state, seat)


def gaia_scores(
    title: str, model: TrainedModel, bot: str, lineup: type[Lineup], games: int, target: int | None
) -> None:
    """The interval is over games, since the four scores of one game hang together."""
    game, means = rulewright.load("gaia_project"), []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state = play_bot_game(game, seed, 4, lineup(dict.fromkeys(range(4), bot), seed, model=model)).state
        assert state.is_over
        means.append(fmean(state.view(None)["things"]["Player"][player]["vp"] for player in state.players))
    mean, margin = fmean(means), student_t(games - 1, RISK) * stdev(means) / games**0.5
    detail = f"95% interval {mean - margin:.1f} to {mean + margin:.1f}, over {games} games"
    report(f"Gaia Project, {title}, {bot}", mean, at_least=target, unit=" VP", detail=detail)


def five_minutes(options: Namespace) -> None:
    game = rulewright.load("gaia_project")
    if options.model:
        model = model_for(game, options.model)
    else:
        model, seconds = train(game, GAIA_GAMES_IN_FIVE_MINUTES, 4, seed=1)
        report(f"Training on {model.games:,} games of Gaia Project", seconds, at_most=300, unit=" s")
    gaia_scores("after five minutes", model, options.bot or "trained:0", Lineup, options.games, 125)


def shipped_gaia(options: Namespace) -> None:
    model = model_for(rulewright.load("gaia_project"), options.model)
    gaia_scores("the shipped model", model, options.bot or "trained", Lineup, options.games, 140)
    gaia_scores("with random factions", model, options.bot or "trained", RandomFactions, options.games, 125)


# ---- Against search


class Timed(Lineup):
    """It times each bot's decisions, leaving out those with only one legal move."""

    seconds: Counter[str]
    decisions: Counter[str]
    # What it takes to copy a position from Python into the native engine. Each bot does so once for a decision.
    copying: Counter[str]

    def choose(self, state: State, seat: int) -> str:
        started, move = process_time(), super().choose(state, seat)
        if len(state.moves(seat)) > 1:
            self.seconds[self.names[seat]] += process_time() - started
            self.decisions[self.names[seat]] += 1
            started = process_time()
            self.simulator(state).position(state)
            self.copying[self.names[seat]] += process_time() - started
        return move


def against_search(options: Namespace) -> None:
    for name in options.game or COMPETITIVE:
        game, bot, results = rulewright.load(name), options.bot or "trained:0", Counter[str]()
        model = model_for(game, options.model)
        play_bot_game(game, 0, 2, Lineup({0: bot, 1: bot}, 0, model=model), most_decisions=20)  # to load it all
        Timed.seconds, Timed.decisions, Timed.copying = Counter(), Counter(), Counter()
        for seed in range(FIRST_SEED, FIRST_SEED + options.games):
            seat = seed % 2
            state = play_bot_game(game, seed, 2, Timed({seat: bot, 1 - seat: "search"}, seed, model=model)).state
            result = {(seat,): "won", (1 - seat,): "lost"}.get(tuple(state.winners), "drawn")
            results[result if state.is_over else "unfinished"] += 1
        others = "".join(f", {count} {result}" for result, count in results.items() if result != "won")
        report_wins(f"{game.title}: {bot} against search", results["won"], options.games, 80, others)
        for title, seconds in {"a decision": Timed.seconds, "thinking alone": Timed.seconds - Timed.copying}.items():
            own, searched = (1000 * seconds[each] / Timed.decisions[each] for each in (bot, "search"))
            report(f"... its time for {title}", own / searched, at_most=0.1, detail=f"{own:.2f} and {searched:.2f} ms")


# ---- The deck-builder


class BuyMoney(Lineup):
    """In the seat named `random` it plays its coins, buys a Big Top if it can or else a Matinee, and finishes."""

    WISHES = (
        *("play Matinee", "play Ticket", "buy Big_Top", "buy Matinee", "finish"),
        *("choose Poster", "choose Big_Top", "choose Ticket", "choose Matinee", "done"),  # when it is heckled
    )

    def choose(self, state: State, seat: int) -> str:
        if self.names[seat] != "random":
            return super().choose(state, seat)
        return next(wish for wish in self.WISHES if wish in state.moves(seat))


def deck_builder(options: Namespace) -> None:
    with TemporaryDirectory() as folder:
        for name, data in copy_of_starter("circus", "deck_builder").items():
            lines = (line for line in data.splitlines(keepends=True) if not line.startswith(b"bots score"))
            Path(folder, name).write_bytes(b"".join(lines))
        game = rulewright.load(folder)
    for training_seed in range(1, 6):
        model, seconds = train(game, DECK_BUILDER_GAMES, 2, training_seed)
        assert model.heading.aim.score is None
        won, games = 0, 5 * options.games
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            lineup = BuyMoney({seed % 2: "trained:0", 1 - seed % 2: "random"}, seed, model=model)
            won += play_bot_game(game, seed, 2, lineup).state.winners == [seed % 2]
        title = f"The deck-builder from wins alone, seed {training_seed}, against buy-money"
        report_wins(title, won, games, 60, f"; trained for {seconds:.0f} s")


def main() -> None:
    parts = {each.__name__: each for each in (five_minutes, shipped_gaia, against_search, deck_builder)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=[*parts])
    parser.add_argument("--games", type=int, default=30, help="for each figure; five times as many in the deck-builder")
    parser.add_argument("--game", nargs="+", help="to play against search, in place of the four large ones")
    parser.add_argument("--bot", help="in place of the one that the target names")
    parser.add_argument("--model", type=Path, help="in place of the shipped one, or of five minutes' training")
    options = parser.parse_args()
    for name in options.only:
        parts[name](options)


if __name__ == "__main__":
    main()
