"""What generated engines import: the primitives that do not need the state of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, NoReturn

from . import limits
from .errors import Failure
from .graphs import Links
from .graphs import distances as distances
from .graphs import groups as groups
from .graphs import neighbours as neighbours
from .graphs import reachable as reachable
from .networks import cheapest_network as cheapest_network
from .shapes import REFEREE, TEXT, Value
from .trails import longest_trail as longest_trail
from .world import AGAIN as AGAIN
from .world import NO_MOVE as NO_MOVE
from .world import TABLE_METER
from .world import WAIT as WAIT
from .world import World as World
from .world import seat_mask as seat_mask

Items = tuple[Value, ...]
NONE_WAS_USED = ("this uses something that is none", "test it with `exists` first, or add `otherwise`")
_SMALLEST_NUMBER, _LARGEST_NUMBER = -limits.LARGEST_NUMBER, limits.LARGEST_NUMBER


class Memo(dict[Value, Value]):
    """A function of its arguments alone, as a table that fills as it is used."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._takes_one = function.__code__.co_argcount == 2

    def __missing__(self, key: Value) -> Value:
        if len(self) >= limits.REMEMBERED:
            self.clear()
        try:
            TABLE_METER.metered(range(limits.STEPS_PER_ROUND))
            result = self[key] = self._function(TABLE_METER, *((key,) if self._takes_one else key))
        except Failure:
            TABLE_METER.steps = limits.STEPS
            raise
        return result


# The distances from the spaces that were asked about last. Holding the links keeps their `id` from being reused.
_recent_distances: dict[tuple[int, int], tuple[Links, tuple[int | None, ...]]] = {}


def distance_between(links: Links, start: int, end: int) -> int | None:
    """For a large board whose links never change, and so run both ways.

    A loop mostly holds one end still. Nothing says which, so both are searched from, and that one stays recent.
    """
    for origin, target in ((start, end), (end, start)):
        if known := _recent_distances.pop((id(links), origin), None):
            _recent_distances[id(links), origin] = known
            return known[1][target]
    for origin in (end, start):
        TABLE_METER.metered(row := distances(links, origin))
        _recent_distances[id(links), origin] = links, row
        if len(_recent_distances) > limits.RECENT_DISTANCES:
            del _recent_distances[next(iter(_recent_distances))]
    return row[end]


def fit(number: int) -> int:
    if _SMALLEST_NUMBER <= number <= _LARGEST_NUMBER:
        return number
    raise Failure("a number here has grown too large", f"the limit is {_LARGEST_NUMBER:,}", code="limit")


def present(value: Value) -> Value:
    if value is None:
        raise Failure(*NONE_WAS_USED, code="none")
    return value


def confirm(thing: Value, is_of_kind: bool) -> Value:
    if not is_of_kind:
        raise Failure("a thing here is not of the kind that this line needs", "test it with `is` first")
    return thing


def fault(title: str) -> NoReturn:
    raise Failure(title)


def insist(refusal: Value) -> None:
    if refusal is not None:
        # A fault is for the designer, so it may show a secret.
        title = f"the rules did something that `{refusal[0].rule}` forbids: {TEXT.say(refusal, REFEREE)}"
        raise Failure(title, "test it with `can` first, or make it a `cost`")


def _allow_length(length: int) -> None:
    if length > limits.LIST_ITEMS:
        raise Failure("a list here has grown too long", f"the limit is {limits.LIST_ITEMS:,} items", code="limit")


def span(low: int, high: int) -> Items:
    if high - low >= limits.LIST_ITEMS:
        _allow_length(high - low + 1)
    return tuple(range(low, high + 1))


def join(one: Items, other: Items) -> Items:
    if len(both := one + other) > limits.LIST_ITEMS:
        _allow_length(len(both))
    return both


def item(items: Items, place: int) -> Value:
    if not 1 <= place <= len(items):
        raise Failure(f"there is no item {place} in a list of {len(items)}", "lists count from 1")
    return items[place - 1]


def head(items: Items) -> Value:
    return items[0] if items else None


def without(items: Items, unwanted: Value) -> Items:
    if unwanted not in items:
        return items
    place = items.index(unwanted)
    return items[:place] + items[place + 1 :]


def difference(items: Items, unwanted: Items) -> Items:
    to_drop = Counter(unwanted)
    kept = []
    for each in items:
        if to_drop.get(each):
            to_drop[each] -= 1
        else:
            kept.append(each)
    return tuple(kept)


def distinct(items: Items) -> Items:
    return tuple(dict.fromkeys(items))


def subsets(items: Items) -> Items:
    """Smallest first, each in the order of `items`."""
    _allow_length(2 ** min(len(items), 64))
    return tuple(subset for size in range(len(items) + 1) for subset in combinations(items, size))


def is_subset(part: Items, whole: Items) -> bool:
    return len(set(part).intersection(whole)) == len(part)


def sort_by(items: Sequence[Value], keys: Sequence[Value]) -> Items:
    return tuple(items[place] for place in sorted(range(len(items)), key=keys.__getitem__))
