"""The cheapest way to join places on a board: an exact search for a Steiner tree with a quota."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from .errors import Failure
from .graphs import Links, Spaces, groups

# The problem is NP-hard, so one search may weigh only this many partial networks.
MOST_TRIALS = 2_000_000


def cheapest_network(
    links: Links, sites: Spaces, worth: tuple[int, ...], needed: int, through: Spaces, most: int | None
) -> Spaces | None:
    """A connected set whose sites are worth `needed`, with the fewest spaces of `through`; None if that is over `most`.

    Sites cost nothing, and every site that touches the set is part of it.
    """
    if len(worth) != len(sites):
        raise Failure(f"there are {len(sites)} sites, but {len(worth)} numbers for their worth")
    if min(worth, default=0) < 0:
        raise Failure("a site cannot be worth less than 0")
    return _remembered(tuple(links), sites, worth, needed, through, len(through) if most is None else most)


# Moves are listed again after every small step of a turn, mostly on an unchanged board.
@lru_cache(maxsize=256)
def _remembered(
    links: Links, sites: Spaces, worth: tuple[int, ...], needed: int, through: Spaces, most: int
) -> Spaces | None:
    worth_of = dict(zip(sites, worth, strict=True))
    clusters = groups(links, sites)
    worths = [sum(worth_of[site] for site in cluster) for cluster in clusters]
    if most < 0 or sum(worths) < needed:
        return None
    if needed <= 0:
        return ()
    for cluster, own in zip(clusters, worths, strict=True):
        if own >= needed:
            return tuple(sorted(cluster))
    bought = _Search(links, clusters, worths, needed, set(through).difference(sites), most).run() if most else None
    if bought is None:
        return None
    beside = {neighbour for space in bought for neighbour in links[space]}
    return tuple(sorted({*bought, *(site for cluster in clusters if beside.intersection(cluster) for site in cluster)}))


class _Search:
    """Dreyfus and Wagner's recurrence, taken best first.

    A partial network has a tip, where it may grow by one space or merge with another that has the same tip.
    Of those with one tip and one set of joined clusters (a bit mask), only the cheapest matters.
    """

    def __init__(
        self, links: Links, clusters: Sequence[Spaces], worths: Sequence[int], needed: int, open_: set[int], most: int
    ) -> None:
        self._needed, self._most = needed, most
        self._onward = {space: open_.intersection(links[space]) for space in open_}
        self._touches = dict.fromkeys(sorted(open_), 0)
        shores = [{end for site in cluster for end in links[site]} & open_ for cluster in clusters]
        for shore in shores:
            for space in shore:
                self._onward[space] |= shore  # Crossing a cluster is free.
        self._worths = {1 << place: worth for place, worth in enumerate(worths) if worth}
        self._nearest: dict[int, list[tuple[int, int, int]]] = {space: [] for space in open_}
        for bit, worth in self._worths.items():
            for space, steps in self._spread(shores[bit.bit_length() - 1]):
                self._nearest[space].append((steps, bit, worth))
                self._touches[space] |= 0 if steps else bit
        for clusters_in_reach in self._nearest.values():
            clusters_in_reach.sort()
        self._missing: dict[int, int] = {}
        self._cheapest: dict[tuple[int, int], int] = {}
        self._queue: list[tuple[int, int, int, int, Spaces]] = []

    def run(self) -> Spaces | None:
        for space, joined in self._touches.items():
            if joined:
                self._offer(space, joined, (space,))
        settled: dict[int, list[tuple[int, Spaces]]] = {}
        trials = 0
        while self._queue:
            _, missing, tip, joined, spaces = heappop(self._queue)
            if missing <= 0:
                return spaces
            if len(spaces) > self._cheapest[tip, joined]:
                continue
            for space in self._onward[tip]:
                self._offer(space, joined | self._touches[space], (*spaces, space))
            partners = settled.setdefault(tip, [])
            room = self._most + 1 - len(spaces)
            for other_joined, other in partners:
                if len(other) <= room and joined & other_joined not in (joined, other_joined):
                    self._offer(tip, joined | other_joined, other[:-1] + spaces)
            partners.append((joined, spaces))
            trials += len(partners) + len(self._onward[tip])
            if trials > MOST_TRIALS:
                raise Failure(
                    "there are too many ways to join these sites", "give fewer sites, or a lower `most`", code="steps"
                )
        return None

    def _spread(self, shore: set[int]) -> Iterator[tuple[int, int]]:
        """Each space within the budget, and how many more must be bought to get from it to the shore."""
        seen, ring = set(shore), shore
        for steps in range(min(self._most, len(self._onward))):
            yield from ((space, steps) for space in ring)
            ring = set().union(*(self._onward[space] for space in ring)) - seen
            seen |= ring

    def _offer(self, tip: int, joined: int, spaces: Spaces) -> None:
        cost = len(spaces)
        if cost >= self._cheapest.get((tip, joined), self._most + 1):
            return
        self._cheapest[tip, joined] = cost
        if joined not in self._missing:
            self._missing[joined] = self._needed - sum(worth for bit, worth in self._worths.items() if bit & joined)
        # The rest of the network must stretch from the tip at least as far as enough of the other clusters.
        short = missing = self._missing[joined]
        bound = cost
        for steps, bit, worth in self._nearest[tip]:
            if short <= 0:
                break
            if not bit & joined:
                short, bound = short - worth, cost + steps
        if short <= 0 and bound <= self._most:
            heappush(self._queue, (bound, missing, tip, joined, spaces))
