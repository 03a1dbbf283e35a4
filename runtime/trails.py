"""The longest trail: a walk that uses no route twice, though it may visit a space again."""

from __future__ import annotations

from collections import defaultdict

from .errors import Failure
from .graphs import Spaces

# The problem is NP-hard, so one search may try only this many trails.
MOST_TRAILS = 1_000_000


def longest_trail(
    routes: tuple[int, ...], ends: tuple[Spaces, ...], lengths: tuple[int, ...], through: Spaces | None
) -> tuple[int, ...]:
    """The routes in the order walked. The trail may start and end anywhere, but passes only spaces in `through`."""
    if min(lengths, default=1) < 1:
        raise Failure("a route cannot have a length of less than 1")
    exits: dict[int, list[tuple[int, int]]] = defaultdict(list)  # the place of each route, and its far end
    for place, (one, other) in enumerate(ends):
        exits[one].append((place, other))
        exits[other].append((place, one))
    closed = exits.keys() - through if through is not None else set()
    # A trail that cannot be made longer starts at a closed or an odd space, or is a round trip over a whole network.
    awkward = [space for space in exits if space in closed or len(exits[space]) % 2]
    visited: set[int] = set()
    tried: set[int] = set()  # each trail's tip, above a bit for each route that it uses: their order does not matter
    best: list[int] = []
    best_length, whole = 0, sum(lengths)
    for turn, start in enumerate([*awkward, *exits]):
        if turn >= len(awkward) and start in visited:
            continue
        trail: list[int] = []
        stack = [(iter(exits[start]), 0, 0)]
        while stack and best_length < whole:
            onward, used, length = stack[-1]
            for place, tip in onward:
                if used >> place & 1 or (key := tip << len(routes) | used | 1 << place) in tried:
                    continue
                used, length = used | 1 << place, length + lengths[place]
                tried.add(key)
                if len(tried) > MOST_TRAILS:
                    raise Failure("there are too many trails along these routes", "give fewer routes")
                visited.add(tip)
                trail.append(place)
                if length > best_length:
                    best, best_length = [*trail], length
                stack.append((iter(() if tip in closed else exits[tip]), used, length))
                break
            else:
                stack.pop()
                del trail[-1:]
    return tuple(routes[place] for place in best)
