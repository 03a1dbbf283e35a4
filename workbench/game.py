"""Loading a game, and opening a saved one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import index
from os import PathLike
from secrets import randbits
from typing import TYPE_CHECKING, Literal

from .catalogue import Where, locate
from .compiler.sources import Request, SourceFiles
from .engines import compiling, edition_of
from .runtime import internals, records
from .runtime.edition import Edition
from .runtime.errors import RulesError
from .runtime.state import State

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


class WrongPlayerCount(RulesError, ValueError):
    """The game is not for this many players."""


def load(game: Where, variants: Iterable[Where] = (), settings: Mapping[str, object] | None = None) -> Game:
    """`game` is a bundled name, a folder or a `.rules` file. Raises `RulesError`."""
    variants = [variants] if isinstance(variants, str | PathLike) else variants or ()
    with compiling():
        return Game(
            edition_of(
                *locate(game, variants, {str(name): as_written(value) for name, value in (settings or {}).items()})
            )
        )


def as_written(value: object) -> str:
    """A Python value in the words of the language. A string is taken to be in them already."""
    match value:
        case bool():
            return "yes" if value else "no"
        case None:
            return "none"
        case Mapping():
            return f"({', '.join(f'{name}: {as_written(part)}' for name, part in value.items())})"
        case list() | tuple() | range():
            return f"[{', '.join(map(as_written, value))}]"
    return str(value)


def resume(path: str | PathLike[str]) -> State:
    """Opens a saved game, under the rules that it holds. Raises `RulesError`."""
    return replay(records.read(path), path)


def replay(record: records.Record, path: str | PathLike[str]) -> State:
    """`path` is what errors call the record."""
    origin = record.origin
    try:
        with compiling():
            game = Game(
                edition_of(Request(origin.game, origin.variants, origin.settings), SourceFiles({}, origin.files))
            )
        state = game.start(record.setup.players, record.setup.seed, "manual" if record.setup.seed is None else "auto")
    except RulesError as failure:
        raise records.damaged(path, f"its game does not start\n{failure}") from None
    for number, (seat, move) in enumerate(record.moves, 1):
        try:
            state.play(move, seat)
        except (ValueError, RulesError) as failure:
            raise records.damaged(path, f"move {number}, “{move[:80]}”, cannot be played\n  {failure}") from None
    replayed = internals.record(state)
    if replayed.outcomes != record.outcomes:
        raise records.damaged(path, "its seed does not give the chance outcomes that it records")
    if replayed.checksum != record.checksum:
        raise records.damaged(path, "its moves do not lead to the position that was saved")
    return state
