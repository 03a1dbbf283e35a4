"""Counts the features of a position as one seat sees it. `layout.py` says what the steps mean.

`native/reading.h` gives the same counts, though it works out only those that a move has changed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...runtime import limits
from ...runtime.shapes import Value
from ...runtime.world import World
from .layout import FARTHEST, MOST_COUNT, WIDEST_GROUP, Layout, Operation, Side, Step

Entries = Sequence[tuple[Value, Value, int]]  # each a subject, a value and an index


def counts_in(layout: Layout, world: World, seat: int, lead: int = 0) -> dict[int, int]:
    """By the feature's place in `layout.names`. A feature that is missing counts 0."""
    reading = _Reading(layout, world, seat, lead)
    reading.follow(layout.steps, [(seat, seat, 0)])
    return {feature: min(count, MOST_COUNT) for feature, count in reading.counts.items() if count}


class _Survey(NamedTuple):
    holders: dict[int, Side]  # of the spaces that are held
    away: dict[int, Sequence[int]]  # for the seat and for its rivals, how far each space is from the nearest of theirs


class _Reading:
    """It has a method for each `Operation`."""

    def __init__(self, layout: Layout, world: World, seat: int, lead: int) -> None:
        self._layout, self._world, self._seat, self._lead = layout, world, seat, lead
        self._program = world.program
        self._surveys: dict[int, _Survey] = {}
        self.counts: defaultdict[int, int] = defaultdict(int)

    def follow(self, steps: Sequence[Step], entries: Entries) -> None:
        for step in steps:
            if passed := _METHODS[step.operation](self, step, entries):
                self.follow(step.below, passed)

    def _stored(self, field: int) -> Value:
        return getattr(self._world, self._program.fields[field].slot)

    def _things(self, kind: int) -> Sequence[int]:
        return self._world.members(self._program.kinds[kind].shape.kind)

    def _side(self, player: int | None) -> Side:
        return Side.NOBODYS if player is None else Side.MINE if player == self._seat else Side.RIVALS

    def _survey(self, territory: int) -> _Survey:
        if territory not in self._surveys:
            land = self._layout.territories[territory]
            held: dict[Side, set[int]] = {side: set() for side in Side}
            for claim in land.claims:
                owners, places = self._stored(claim.owner), self._stored(claim.place) if claim.place >= 0 else None
                for thing in self._things(claim.kind):
                    if (space := thing if places is None else places[thing]) is not None:
                        held[self._side(owners[thing])].add(space)
            survey = self._surveys[territory] = _Survey({}, {})
            for side in (Side.RIVALS, Side.MINE):
                survey.holders.update(dict.fromkeys(held[side], side))
                rows = [land.distances[space * land.spaces : (space + 1) * land.spaces] for space in held[side]]
                survey.away[side] = bytes(map(min, zip(b"\xff" * land.spaces, *rows, strict=True)))
        return self._surveys[territory]

    # ---- New subjects or values. These stand at the top of the tree, and so have one entry.

    def members(self, step: Step, entries: Entries) -> Entries:
        return [(thing, thing, 0) for thing in self._things(step.other)]

    def others(self, step: Step, entries: Entries) -> Entries:
        return [(player, player, 0) for player in range(self._world.players) if player != self._seat]

    def asked(self, step: Step, entries: Entries) -> Entries:
        world, sites = self._world, [*map(id, self._program.sites)]
        return [(0, seat, sites.index(id(site))) for site, seat, _, _ in world.questions if seat in world.waiting()]

    def phases(self, step: Step, entries: Entries) -> Entries:
        return [(0, 1, self._program.phases.index(phase)) for phase in {*self._world.phases()}]

    def spent(self, step: Step, entries: Entries) -> Entries:
        wanted = {number: (index, place) for index, (number, place) in enumerate(_in_twos(step.table))}
        spent = ((*wanted[key[1]], key[2:], times) for key, times in self._world.spent.items() if key[1] in wanted)
        return [(0, times, index) for index, place, owners, times in spent if place < 0 or owners[place] == self._seat]

    def lead(self, step: Step, entries: Entries) -> Entries:
        return [(0, self._lead, 0)]

    def spaces(self, step: Step, entries: Entries) -> Entries:
        holders, away = self._survey(step.other)
        if step.field != Side.NOBODYS:
            return [(space, space, 0) for space, side in holders.items() if side == step.field]
        return [
            (space, space, 0) for space, far in enumerate(away[Side.MINE]) if far <= FARTHEST and space not in holders
        ]

    # ---- Reading from the value

    def cell(self, step: Step, entries: Entries) -> Entries:
        stored, width = self._stored(step.field), step.classes
        cells = stored if self._program.fields[step.field].is_array else [stored]
        return [
            (subject, cell, index * width + key)
            for subject, value, index in entries
            for key in range(width)
            if (cell := cells[step.other * value * width + key]) is not None
        ]

    def cells(self, step: Step, entries: Entries) -> Entries:
        piles = [*map(self._stored, step.table)]
        return [(subject, pile[value], index) for subject, value, index in entries for pile in piles]

    def items(self, step: Step, entries: Entries) -> Entries:
        return [(item, item, index) for _, value, index in entries for item in value if item is not None]

    def after(self, step: Step, entries: Entries) -> Entries:
        marker = self._stored(step.field)
        rests = ((row[row.index(marker) + 1 :] if marker in row else row, index) for _, row, index in entries)
        return [(item, item, 2 * index + (place > 0)) for rest, index in rests for place, item in enumerate(rest)]

    def part(self, step: Step, entries: Entries) -> Entries:
        return [(subject, part, index) for subject, value, index in entries if (part := value[step.other]) is not None]

    def length(self, step: Step, entries: Entries) -> Entries:
        return [(subject, len(value), index) for subject, value, index in entries]

    def my_place(self, step: Step, entries: Entries) -> Entries:
        return [(subject, row.index(self._seat) + 1, index) for subject, row, index in entries if self._seat in row]

    def look_up(self, step: Step, entries: Entries) -> Entries:
        return [(subject, step.table[value], index) for subject, value, index in entries]

    def scatter(self, step: Step, entries: Entries) -> Entries:
        return [(space, space, index) for _, value, index in entries for space, _ in _pairs(step, value)]

    def group(self, step: Step, entries: Entries) -> Entries:
        land, places = self._layout.territories[step.other], self._stored(step.field)
        placed = [(places[subject], subject, value, index) for subject, value, index in entries]
        grouped = []
        for space, subject, _, index in (each for each in placed if each[0] is not None):
            near = [(land.distances[space * land.spaces + at], value) for at, _, value, _ in placed if at is not None]
            for radius in range(WIDEST_GROUP):
                total = sum(value for far, value in near if far <= radius + 1)
                grouped.append((subject, total, index * WIDEST_GROUP + radius))
        return grouped

    # ---- Keeping some

    def if_seen(self, step: Step, entries: Entries) -> Entries:
        def is_seen(owner: int) -> bool:
            self._world.steps = limits.STEPS
            seats = self._world.open_to(self._program.fields[step.field], owner if step.other else None)
            return bool(seats >> self._seat & 1)

        return [entry for entry in entries if is_seen(entry[1])]

    def if_owned(self, step: Step, entries: Entries) -> Entries:
        owners = self._stored(step.field)
        return [entry for entry in entries if self._side(owners[entry[1]]) == step.other]

    def if_outside(self, step: Step, entries: Entries) -> Entries:
        places, listed = self._stored(step.field), self._stored(step.other)[self._seat]
        return [entry for entry in entries if places[entry[1]] not in listed]

    # ---- Classing

    def by_class(self, step: Step, entries: Entries) -> Entries:
        table, classes = step.table, step.classes
        return [
            (subject, subject, index * classes + own) for subject, value, index in entries if (own := table[value]) >= 0
        ]

    def by_my_class(self, step: Step, entries: Entries) -> Entries:
        mine = self._stored(step.field)[self._seat]
        if mine is None or step.table[mine] < 0:
            return []
        return [(subject, value, index * step.classes + step.table[mine]) for subject, value, index in entries]

    def by_side(self, step: Step, entries: Entries) -> Entries:
        return [(subject, subject, 2 * index + (value != self._seat)) for subject, value, index in entries]

    def by_distance(self, step: Step, entries: Entries) -> Entries:
        away, places = (
            self._survey(step.other).away[step.table[0]],
            self._stored(step.field) if step.field >= 0 else None,
        )
        return [
            (subject, value, index * step.classes + radius)
            for subject, value, index in entries
            if (space := subject if places is None else places[subject]) is not None
            for radius in range(away[space], step.classes)
        ]

    # ---- Counting

    def count(self, step: Step, entries: Entries) -> None:
        for _, _, index in entries:
            self.counts[step.first + index] += 1

    def sum(self, step: Step, entries: Entries) -> None:
        for _, value, index in entries:
            self.counts[step.first + 2 * index + (value < 0)] += abs(value)

    def most(self, step: Step, entries: Entries) -> None:
        for _, value, index in entries:
            feature = step.first + 2 * index + (value < 0)
            self.counts[feature] = max(self.counts[feature], abs(value))

    def traits(self, step: Step, entries: Entries) -> None:
        for _, value, index in entries:
            for trait, amount in _pairs(step, value):
                self.counts[step.first + index * step.classes + trait] += amount

    def variety(self, step: Step, entries: Entries) -> None:
        self.counts[step.first] = len({index % 64 for _, _, index in entries})


_METHODS: list[Callable[[_Reading, Step, Entries], Entries | None]] = [
    getattr(_Reading, operation.name.lower()) for operation in Operation
]


def _in_twos(numbers: Sequence[int]) -> Iterator[tuple[int, int]]:
    return zip(numbers[0::2], numbers[1::2], strict=True)


def _pairs(step: Step, thing: int) -> Iterator[tuple[int, int]]:
    return _in_twos(step.table[step.table[thing] : step.table[thing + 1]])
