"""Makes the twin of a position: the same for one seat, and with other secrets.

It goes by the rules' own `seen by`, and shares no code with views or samples.
"""

from collections import defaultdict

from rulewright.runtime import internals
from rulewright.runtime.chance import Generator
from rulewright.runtime.shapes import NUMBER, ListOf, Maybe, Thing


def twin_of(state, seat, random):
    twin = state.copy()
    world = internals.world(twin)
    world.dice = Generator(random.getrandbits(63))
    unseen = [*_unseen_cells(world, seat)]
    _shuffle_cards(world, unseen, random)
    for field, place, value in unseen:
        shape = field.shape.inner if isinstance(field.shape, Maybe) else field.shape
        if value is not None and shape is NUMBER:
            _write(world, field, place, value + 1)
        elif value is not None and isinstance(shape, Thing) and shape.family not in world.program.piled:
            _write(world, field, place, random.choice(world.members(shape.kind)))
    return twin


def _unseen_cells(world, seat):
    for field in (field for field in world.program.fields if field.viewers):
        for owner, place, value in world.cells(field):
            viewers = field.viewers(world) if owner is None else field.viewers(world, owner)
            is_revealed = owner is not None and (field.owner.family, owner) in world.known
            if seat not in viewers and not is_revealed:
                yield field, place, value


def _shuffle_cards(world, unseen, random):
    """Among the places of each kind, and in a deck-builder among each player's own.

    A card that was revealed, or that a waiting rule may be using, stays.
    """
    in_use = {*_numbers([saved for _, saved in world.stack]), *_numbers([each[2:] for each in world.questions])}
    piles = {(field, place): [*value] for field, place, value in unseen if isinstance(field.shape, ListOf)}
    places = defaultdict(list)
    for (field, place), cards in piles.items():
        for position, card in enumerate(cards):
            if field.holds and card not in in_use and (field.holds.family, card) not in world.known:
                places[field.holds, place if field.is_personal else None].append((cards, position))
    for own in places.values():
        for (cards, position), card in zip(own, random.sample([cards[at] for cards, at in own], len(own)), strict=True):
            cards[position] = card
    for (field, place), cards in piles.items():
        _write(world, field, place, tuple(cards))


def _numbers(value):
    if isinstance(value, tuple | list):
        for part in value:
            yield from _numbers(part)
    elif isinstance(value, int):
        yield value


def _write(world, field, place, value):
    if place is None:
        setattr(world, field.slot, value)
    else:
        getattr(world, field.slot)[place] = value
