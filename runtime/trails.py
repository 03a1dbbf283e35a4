"""The longest trail: a walk that uses no route twice, though it may visit a space again.

By Euler's theorem, connected routes make a trail if at most two spaces are odd, that is, at the end of an odd number
of them. So the search is for the routes to leave out, which are few however many ways there are to walk the rest.
"""

from __future__ import annotations

from collections import defaultdict

from .errors import Failure
from .graphs import Spaces

# The problem is NP-hard, so one search may weigh only this many sets of routes.
MOST_TRIALS = 100_000


def longest_trail(
    routes: tuple[int, ...], ends: tuple[Spaces, ...], lengths: tuple[int, ...], through: Spaces | None
) -> tuple[int, ...]:
    """The routes in the order walked. The trail may start and end anywhere, but passes only spaces in `through`."""
    if min(lengths, default=1) < 1:
        raise Failure("a route cannot have a length of less than 1")
    if through is not None:  # Each route into any other space gets a dead end of its own.
        ends = tuple(
            tuple(space if space in through else ~(2 * place + side) for side, space in enumerate(pair))
            for place, pair in enumerate(ends)
        )
    search = _Search(ends, lengths)
    return tuple(routes[place] for place in search.in_order(search.run()))


class _Search:
    """Branch and bound. A set of routes is a bit mask of their places."""

    def __init__(self, ends: tuple[Spaces, ...], lengths: tuple[int, ...]) -> None:
        self._ends, self._lengths = ends, lengths
        self._shortest_first = sorted(range(len(ends)), key=lengths.__getitem__)
        self._exits: dict[int, list[tuple[int, int]]] = defaultdict(list)  # the place and far end of each route
        for place in self._shortest_first:
            one, other = ends[place]
            self._exits[one].append((place, other))
            self._exits[other].append((place, one))

    def run(self) -> int:
        # Each task is a space on the trail, the routes that it may use, and those that it must. The last is done first.
        tasks, allowed = [], 0
        for place in self._shortest_first:
            allowed |= 1 << place
            tasks.append((self._ends[place][0], allowed, 1 << place))
        best = best_length = trials = 0
        while tasks:
            if (trials := trials + 1) > MOST_TRIALS:
                raise Failure("there are too many trails along these routes", "give fewer routes")
            root, allowed, needed = tasks.pop()
            joined, length, odd = self._network(root, allowed, needed)
            choices = [spare for spare in odd.values() if spare]
            free_ends = 2 - (len(odd) - len(choices))
            if needed & ~joined or free_ends < 0:
                continue
            # Each odd space that is not an end loses a route, and one route serves at most two of them.
            losses = sorted((self._lengths[spare[0]] for spare in choices), reverse=True)[free_ends:]
            if length - (sum(losses) + 1) // 2 <= best_length:
                continue
            if len(odd) <= 2:
                best, best_length = joined, length
                continue
            # The space with the least choice loses one of its routes, or else keeps them all and is an end.
            branches = []
            for place in min(choices, key=len):
                branches.append((root, joined & ~(1 << place), needed))
                needed |= 1 << place
            tasks += [(root, joined, needed), *reversed(branches)]
        return best

    def _network(self, root: int, allowed: int, needed: int) -> tuple[int, int, dict[int, list[int]]]:
        """The allowed routes that are joined to a space, their length, and what each odd space could do without."""
        queue, seen = [root], {root}
        joined, twice, odd = 0, 0, {}
        for space in queue:
            exits = [(place, end) for place, end in self._exits[space] if allowed >> place & 1]
            for place, end in exits:
                joined, twice = joined | 1 << place, twice + self._lengths[place]
                if end not in seen:
                    seen.add(end)
                    queue.append(end)
            if len(exits) % 2:
                odd[space] = [place for place, _ in exits if not needed >> place & 1]
        return joined, twice // 2, odd

    def in_order(self, routes: int) -> list[int]:
        """Hierholzer's walk over routes that make a trail."""
        if not routes:
            return []
        root = self._ends[routes.bit_length() - 1][0]
        stack, walked = [(next(iter(self._network(root, routes, 0)[2]), root), -1)], []
        while stack:
            for place, end in self._exits[stack[-1][0]]:
                if routes >> place & 1:
                    routes &= ~(1 << place)
                    stack.append((end, place))
                    break
            else:
                walked.append(stack.pop()[1])
        return walked[:-1]
