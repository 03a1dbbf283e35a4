"""Searches over a board. `links` holds each space's neighbours; play never consults networkx."""

from __future__ import annotations

from collections.abc import Sequence

Links = Sequence[Sequence[int]]
Spaces = tuple[int, ...]


def neighbours(spaces: int, ends: Sequence[Spaces]) -> Links:
    """The links that some routes make, given the two ends of each."""
    links: list[list[int]] = [[] for _ in range(spaces)]
    for one, other in ends:
        links[one].append(other)
        links[other].append(one)
    return tuple(map(tuple, links))


def reachable(links: Links, starts: Spaces, steps: int | None, through: Spaces | None) -> Spaces:
    """The starts, then the spaces one step on, and so on. Every space entered must be in `through`."""
    depths = dict.fromkeys(starts, 0)
    is_open = range(len(links)) if through is None else set(through)
    queue = [*depths]
    for space in queue:
        depth = depths[space]
        if steps is not None and depth >= steps:
            break
        for neighbour in links[space]:
            if neighbour in is_open and neighbour not in depths:
                depths[neighbour] = depth + 1
                queue.append(neighbour)
    return tuple(queue)


def distances(links: Links, start: int) -> tuple[int | None, ...]:
    steps = {start: 0}
    queue = [start]
    for space in queue:
        for neighbour in links[space]:
            if neighbour not in steps:
                steps[neighbour] = steps[space] + 1
                queue.append(neighbour)
    return tuple(map(steps.get, range(len(links))))


def groups(links: Links, spaces: Spaces) -> tuple[Spaces, ...]:
    """The connected groups among `spaces`, in the order of their first members."""
    left, found = set(spaces), []
    for start in spaces:
        if start in left:
            left.remove(start)
            group = [start]
            for space in group:
                for neighbour in links[space]:
                    if neighbour in left:
                        left.remove(neighbour)
                        group.append(neighbour)
            found.append(tuple(group))
    return tuple(found)
