"""What each of a playtest's counters means. It is plain data, which travels to wherever games are played."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Source = Literal["chance", "pick", "other"]  # a pick can be made at random
# A surprise is counted in parts of this size, since counters hold whole numbers.
SURPRISE = 2**20
CHOSEN, OFFERED = 1, 2  # the counters that follow each of `CounterLayout.picked`
# The game's own field that holds one of `CounterLayout.picked`. Bots avoid the moves that would count there.
REFUSED = "refused_pick"
MOST_ROUNDS = 50  # after which the standings are noted


@dataclass(frozen=True)
class CountedCard:
    """One row of a deck, with all its copies."""

    name: str
    title: str
    deck: str
    is_held: bool  # by players; otherwise it comes into play for the whole table
    is_picked: bool  # a move can take it
    is_refusable: bool  # and that move is an action, which bots can be told to avoid
    is_playable: bool  # a move can name it
    has_rules: bool  # of its own, whose firing is counted


@dataclass(frozen=True)
class Start:
    """Something that differs among the players when play begins. A counter for each seat holds its value."""

    name: str
    values: tuple[str, ...]  # by the number in the counter
    counters: range
    source: Source


@dataclass(frozen=True)
class Rule:
    label: str
    place: str
    counter: int


@dataclass(frozen=True)
class Measure:
    label: str
    counters: range  # one, or one for each seat
    is_by_seat: bool


@dataclass(frozen=True)
class Heat:
    board: str
    spaces: tuple[str, ...]
    counters: range
    meaning: str


@dataclass(frozen=True)
class Rounds:
    counter: int
    place: str  # of the loop


@dataclass(frozen=True)
class Standings:
    field: str | None  # of the players; None for the `bots score`
    counters: range  # by round and seat


@dataclass
class CounterLayout:
    """Where each count stands in a game's row of counters.

    A range with several numbers for each item keeps them together: `made` goes by action, and then by seat.
    """

    seats: tuple[str, ...]
    counters: int = 0
    actions: tuple[str, ...] = ()
    made: range = range(0)
    listed: range = range(0)  # empty if there is only one action
    endings: tuple[str, ...] = ("",)  # by the number in `ending`
    ending: int | None = None
    ending_lines: list[tuple[str, range]] = field(default_factory=list)  # each `wins by`, and its part of `endings`
    may_have_losers: bool = False  # some ending can make winners of only some of the players
    rounds: Rounds | None = None
    standings: Standings | None = None
    measures: list[Measure] = field(default_factory=list)
    starts: list[Start] = field(default_factory=list)
    faction: Start | None = None  # the first start that gives each player one of a few things
    rules: list[Rule] = field(default_factory=list)
    heat: Heat | None = None
    # From here on, cards count from 1, and 0 takes any other thing. After the last seat comes the table.
    cards: list[CountedCard] = field(default_factory=list)
    held: range = range(0)  # by card and seat
    got: range = range(0)  # by card and seat: copies that came from outside the player's own, and not by chance
    # Surprises, by card and seat: how often chance gave it, less how often chance was expected to. Each may be empty.
    dealt: range = range(0)  # from a shared pile
    drawn: range = range(0)  # from a player's own
    picked: range = range(0)  # by a move that was made at random
    in_hand: range = range(0)  # by card: it was held where cards are played from
    usable: range = range(0)  # by card
    used: range = range(0)  # by card
    prices: set[str] = field(default_factory=set)  # the columns of cards that decide whether a move can take one

    def allot(self, counters: int) -> range:
        self.counters += counters
        return range(self.counters - counters, self.counters)
