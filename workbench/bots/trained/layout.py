"""The features of a game, as a tree of steps that both engines can follow. `features.py` chooses them.

A step takes a list of entries and gives another. An entry has a subject (the thing in question), a value (what has just
been read of it) and an index (the classes that it has fallen into so far). The first entry's subject and value are the
seat. A step with several `classes` splits each index into that many. A step with none below it counts features.
"""

from __future__ import annotations

from enum import IntEnum

from msgspec import Struct

MOST_COUNT = 2**15 - 1
MOST_FEATURES = 2**16
MOST_DEPTH = 12
MOST_SPACES = 1024
MOST_FIELDS = 4096
FARTHEST = 4  # how many spaces away a thing still counts as near
WIDEST_GROUP = 3
ALWAYS = 1 << 62  # in `Step.watched`: it depends on more than fields


class Side(IntEnum):
    MINE = 0
    RIVALS = 1
    NOBODYS = 2


class Operation(IntEnum):
    # These bring in new subjects or values.
    MEMBERS = 0  # the things of the kind `other`
    OTHERS = 1  # the other players
    ASKED = 2  # each seat that is asked, classed by the site
    PHASES = 3  # 1 for each running phase, classed by it
    SPENT = 4  # how often each allowance in `table` was used; it has pairs of a number and the player's place in a key
    LEAD = 5  # the seat's score, less the best rival's
    SPACES = 6  # those of the territory `other` that the side `field` holds; of nobody's, only the near ones

    # These read from the value. An entry whose new value is none is dropped.
    CELL = 7  # its `field`, classed by the key. `other` is 0 for a field with no owner
    CELLS = 8  # each of its fields in `table`
    ITEMS = 9  # its items, as subjects
    AFTER = 10  # its items after the one that `field` holds, classed as the next or a later one
    PART = 11  # its part number `other`
    LENGTH = 12
    MY_PLACE = 13  # where the seat is in it, from 1
    LOOK_UP = 14  # its number in `table`
    SCATTER = 15  # the spaces that `table` pairs it with, as subjects
    GROUP = 16  # the sum of the values within each radius of the subject, whose place is `field` in territory `other`

    # These keep some of the entries.
    IF_SEEN = 17  # the seat can see the value's `field`. `other` is as for CELL
    IF_OWNED = 18  # the value's `field` holds a player of the side `other`
    IF_OUTSIDE = 19  # the value's place, `field`, is not in the seat's list `other`

    # These class the entries, and drop those of no class.
    BY_CLASS = 20  # by the value's class in `table`; the value is then the subject again
    BY_MY_CLASS = 21  # by the class in `table` of the seat's `field`
    BY_SIDE = 22  # by whether the value is the seat; the value is then the subject again
    BY_DISTANCE = 23  # into each radius round the side `table[0]` in territory `other`. `field` is the place, or -1

    # These count. A sum and a maximum have a second feature, for the values below 0.
    COUNT = 24
    SUM = 25
    MOST = 26
    TRAITS = 27  # adds up the traits and amounts that `table` pairs each value with
    VARIETY = 28  # how many different indexes there are, of up to 64


class Step(Struct, array_like=True):
    """Fields, kinds, phases and sites go by their places in the `Program`.

    A table of pairs starts with where each thing's pairs start, and where the last ones end.
    """

    operation: Operation
    field: int = -1
    other: int = 0
    classes: int = 1
    table: tuple[int, ...] = ()
    below: list[Step] = []
    first: int = 0  # of its features
    end: int = 0
    watched: int = 0  # a bit for each field that it, or any step above or below it, reads


class Claim(Struct, array_like=True, frozen=True):
    """A kind whose things hold spaces for their owners. With no `place` they are the spaces themselves."""

    kind: int
    owner: int
    place: int


class Territory(Struct, array_like=True):
    spaces: int
    distances: bytes  # from each space to each, or 255 beyond `FARTHEST`
    claims: list[Claim]


class Layout(Struct):
    names: list[str]  # of the features; the blank ones are padding
    steps: list[Step]
    territories: list[Territory]
    watch_bits: list[int]  # of each field: its bit, negated if it holds lists; 0 if no step reads it
    limits: list[int]  # the allowances that `bots limit` counts in
    setup: int  # the phase, or -1
