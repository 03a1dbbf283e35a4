"""Random games of everything that is bundled, played once and shared by the tests that examine them."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import rulewright
from rulewright import State
from rulewright.bots import advised_moves, broken_invariants, verdicts
from rulewright.project.catalogue import BUNDLED, bundled_games, starters, variants_in

MOST_DECISIONS = 20_000
STOPS = 4
OPENING = 150  # moves
SECOND_CHANCES = 3  # further games, while all so far were cut short
OUT_OF_TURN = 0.05  # how often a seat that has an optional move makes it


class Rules(NamedTuple):
    game: str
    variants: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "+".join([Path(self.game).name, *self.variants])


EVERYTHING = [
    Rules(game, variants)
    for game in [*bundled_games(), *map(str, starters().values())]
    for variants in [(), *((variant,) for variant in variants_in(BUNDLED / game))]
]


@dataclass
class Playthrough:
    players: int
    seed: int
    end: State
    cut_short: str | None = None
    moves: list[tuple[int, str]] = field(default_factory=list)
    offered: dict[str, None] = field(default_factory=dict)  # every move that was ever listed
    broken: dict[str, int] = field(default_factory=dict)  # invariants, and the move after which each first failed
    before: list[State] = field(default_factory=list)  # a copy from before each move
    firsts: dict[str, int] = field(default_factory=dict)  # where each rule first asked for a decision

    def __str__(self) -> str:
        return f"{self.players} players, seed {self.seed}"

    def opening(self, moves: int) -> "Playthrough":
        if moves >= len(self.moves):
            return self
        firsts = {rule: made for rule, made in self.firsts.items() if made < moves}
        return replace(
            self, end=self.before[moves], moves=self.moves[:moves], before=self.before[:moves], firsts=firsts
        )

    def finish(self, state: State, made: int) -> State:
        """Plays the rest of this game on `state`, which stands after `made` moves."""
        for seat, move in self.moves[made:]:
            state.play(move, seat)
        return state


class Stop(NamedTuple):
    """A decision to examine closely."""

    game: Playthrough
    made: int

    def __str__(self) -> str:
        return f"{self.game}, after {self.made} moves"

    def state(self) -> State:
        return self.game.before[self.made].copy()

    def strays(self, count: int = 40) -> list[str]:
        """Moves from any time in the game. Most are illegal now, for all sorts of reasons."""
        offered = [*self.game.offered]
        return Random(self.made).sample(offered, min(count, len(offered)))


@cache
def playthroughs(rules: Rules, effort: int) -> list[Playthrough]:
    """The fewest and the most players, or for a variant the fewest. With more effort, every number of them."""
    game = rulewright.load(*rules)
    fewest, most = game.players
    counts = range(fewest, most + 1) if effort > 1 else sorted({fewest, fewest if rules.variants else most})
    games = [_play(game, players, 10 * turn + players) for players in counts for turn in range(effort)]
    for seed in range(100, 100 + SECOND_CHANCES):
        if not any(each.end.is_over for each in games):
            games.append(_play(game, fewest, seed))
    return games


def examined(rules: Rules, effort: int) -> list[Playthrough]:
    """As much of those games as is worth replaying again and again. With more effort, all of them.

    That is a game's first playthrough, and the opening of any other, as far as each rule that has not asked before.
    In a variant, only the rules that its files name count as new.
    """
    games = playthroughs(rules, effort)
    if effort > 1:
        return games
    if rules.variants:
        files = games[0].end._edition.origin.files
        text = b" ".join(content for name, content in files.items() if name.startswith("<variant"))
        seen, parts = {rule for game in games for rule in game.firsts} - {*re.findall(r"\w+", text.decode())}, []
    else:
        seen, parts = {*games[0].firsts}, games[:1]
    for game in games[len(parts) :]:
        new = {rule: made for rule, made in game.firsts.items() if rule not in seen}
        seen.update(new)
        parts.append(replace(game, firsts=new).opening(max([OPENING, *(made + 1 for made in new.values())])))
    return parts


def stops(games: list[Playthrough]) -> list[Stop]:
    """Decisions spread over each game, and the earliest from every rule that asks for any."""
    places = {
        (number, (len(game.moves) - 1) * step // (STOPS - 1))
        for number, game in enumerate(games)
        for step in range(STOPS)
    }
    firsts = [(made, number, rule) for number, game in enumerate(games) for rule, made in game.firsts.items()]
    by_rule = {rule: (number, made) for made, number, rule in sorted(firsts, reverse=True)}
    return [Stop(games[number], made) for number, made in sorted({*places, *by_rule.values()})]


def _play(game: rulewright.Game, players: int, seed: int) -> Playthrough:
    state, random = game.start(players, seed), Random(seed)
    played = Playthrough(players, seed, state)
    while True:
        made = len(played.moves)
        for invariant in broken_invariants(state):
            played.broken.setdefault(invariant, made)
        if state.is_over or made == MOST_DECISIONS:
            return played
        if stopping := [verdict.label for verdict in verdicts(state) if verdict.stops]:
            played.cut_short = stopping[0]
            return played
        played.firsts.setdefault(state.decision()["rule"], made)
        seat = random.choice((random.random() < OUT_OF_TURN and state.may_act) or state.waiting)
        played.before.append(state.copy())
        played.offered.update(dict.fromkeys(map(str, state.moves(seat))))
        move = random.choice(advised_moves(state, seat))
        state.play(move, seat)
        played.moves.append((seat, str(move)))


def truth(state: State) -> str:
    """A digest of the position as the referee sees it, secrets included."""
    return state._record().checksum


def everything_about(state: State) -> dict:
    seats = range(len(state.players))
    return {
        "truth": truth(state),
        "history": state.history,
        "views": [state.view(seat) for seat in seats],
        "moves": [state.moves(seat) for seat in seats],
    }
