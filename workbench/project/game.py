"""A game that is ready to play, as the public API gives it."""

from __future__ import annotations

from functools import cached_property
from operator import index
from secrets import randbits
from typing import TYPE_CHECKING, Literal

from ..runtime import records
from ..runtime.edition import Edition
from ..runtime.errors import RulesError
from ..runtime.state import State

if TYPE_CHECKING:
    import networkx as nx


class Game:
    """A game's rules, with any variants and settings, ready to play."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition

    def __repr__(self) -> str:
        return f"<{' with '.join([self.title, *self._edition.origin.variants])}>"

    @property
    def title(self) -> str:
        return self._edition.program.title

    @property
    def players(self) -> tuple[int, int]:
        """The fewest and the most."""
        return self._edition.program.fewest_players, self._edition.program.most_players

    @cached_property
    def boards(self) -> dict[str, nx.Graph[str]]:
        return {name: self._edition.board(name) for name in self._edition.boards}

    @property
    def board(self) -> nx.Graph[str] | None:
        """The first board, if the game has one."""
        return next(iter(self.boards.values()), None)

    def start(
        self, players: int | None = None, seed: int | None = None, chance: Literal["auto", "manual"] = "auto"
    ) -> State:
        """By default: the fewest players, and a seed of its own. With manual chance each outcome is a move."""
        program = self._edition.program
        fewest, most = program.fewest_players, program.most_players
        players = fewest if players is None else int(index(players))
        if not fewest <= players <= most:
            raise WrongPlayerCount(
                f"error: {self.title} is for {fewest}{f' to {most}' * (most > fewest)} players, not {players}"
            )
        if chance == "manual":
            seed = None
        elif chance != "auto":
            raise ValueError(f'chance is "auto" or "manual", not {chance!r}')
        else:
            # A plain int, whatever was given, because a saved game holds it.
            seed = randbits(32) if seed is None else int(index(seed))
        return State(self._edition, records.Setup(players, seed))


def edition_in(game: Game) -> Edition:
    """For the workbench. It is no member of `Game`, whose members are all public."""
    return game._edition  # noqa: SLF001


def start_as(game: Game, setup: records.Setup) -> State:
    """As a saved game or a table was started."""
    return game.start(setup.players, setup.seed, "manual" if setup.seed is None else "auto")


class WrongPlayerCount(RulesError, ValueError):
    """The game is not for this many players."""
