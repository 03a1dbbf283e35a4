"""How the players fare who start with each faction, home or place in the order, and what the winners do differently."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..names import Names
from ..plan import Plan
from .figures import EVERYONE, Name
from .intervals import RISK, Estimate, difference, ratio
from .sums import Sums

Basis = Literal["experiment", "correlation"]
FAMILY_RISK = RISK / 4


@dataclass(frozen=True)
class Habit:
    """A measure, or the times that an action is taken, for one player in one game."""

    sort: str  # "measure" or "action"
    name: str
    mean: Estimate | None
    winners: Estimate | None
    losers: Estimate | None
    gap: Estimate | None  # of winners over losers. It is only a correlation.


@dataclass(frozen=True)
class Start:
    field: str
    value: str
    title: str  # of the value, or of the field if that only singles a player out
    players: int  # how many had it, in all the finished games
    wins: Estimate | None
    edge: Estimate | None  # over players with another value
    basis: Basis
    restates: str | None  # an earlier start that always goes with this one
    habits: list[Habit]  # only for the first start that the players have a value of, which is taken for their faction


def telling_starts(sums: Sums) -> list[Name]:
    """The starts that some seat has in some games and not in others. The rest say no more than the seat does."""
    varying = [name[:2] for name, item in sums.topics["start seats"].items() if 0 < item.sums[0] < item.sums[1]]
    return [name for name in dict.fromkeys(varying) if name[1] != "no"]


def starts_of(plan: Plan, sums: Sums, names: Names) -> Iterator[Start]:
    items, telling = sums.topics["starts"], telling_starts(sums)
    are_picks_random = plan.has_random_picks or plan.is_all_random
    for start in plan.layout.starts:
        is_random = start.source == "chance" or (start.source == "pick" and are_picks_random)
        own = [name for name in telling if name[0] == start.name]
        # Equal sums and equal products mean the same seats of the same games.
        earlier = {items[name]: name[0] for name in telling[: telling.index(own[0])]} if own else {}
        restated = [earlier[items[name]] for name in own if items[name] in earlier]
        for name in sorted(own, key=lambda name: -items[name].sums[0] / items[name].sums[1]):
            yield Start(
                field=start.name,
                value=name[1],
                title=names.start(*name),
                players=items[name].sums[1],
                wins=ratio(items[name].part(0, 1), is_share=True),
                edge=difference(items[name], FAMILY_RISK / len(telling), is_share=True),
                basis="experiment" if is_random else "correlation",
                restates=restated[0] if restated and len(restated) >= len(own) - 1 else None,
                habits=habits_of(sums, name[1]) if start is plan.layout.faction else [],
            )


def habits_of(sums: Sums, faction: str = EVERYONE) -> list[Habit]:
    """The gaps of one faction share a risk of their own."""
    own = {name[1:]: item for name, item in sums.topics["habits"].items() if name[0] == faction}
    return [
        Habit(
            sort,
            name,
            mean=ratio(item.part((0, 2), (1, 3)), is_share=False),
            winners=ratio(item.part(0, 1), is_share=False),
            losers=ratio(item.part(2, 3), is_share=False),
            gap=difference(item, RISK / len(own), is_share=False),
        )
        for (sort, name), item in own.items()
        if sort == "measure" or item.sums[0] or item.sums[2]
    ]
