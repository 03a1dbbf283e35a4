"""A world that one seat cannot tell from the real one, with every secret and all future chance drawn afresh."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from . import limits
from .chance import Generator
from .machine import Machine
from .program import Field, Message
from .shapes import TEXT, TRUTH, InPile, ListOf, Maybe, Piece, Relabel, Shape, Thing, Value, Veiled, Viewpoint
from .sight import Sight, Slot, items_of
from .sizes import bounded
from .world import CHANCE, WAIT, Question, World

_LOOKALIKES = 4
_FIRST_NUMBER = 1  # of a list of numbers, when the seat sees none


def sample(real: Machine, seat: int, seed: int) -> Machine:
    machine, dice = real.copy(), Generator(seed)
    machine.world.steps = limits.STEPS
    world, sight = machine.world, Sight(real.world, seat)
    viewpoint, dealt = sight.viewpoint, _redeal(world, sight.hidden_slots, dice)
    _relabel(world, sight, dealt)
    _lay(world, dealt)
    for secret in world.program.secrets:
        if not secret.is_pile:
            _redraw(world, secret, viewpoint, dice)
    world.questions = [_without_secrets(world, question, viewpoint) for question in world.questions]
    for question in world.questions:
        if world.answers and question[1] in world.answers and question[1] != seat:
            moves = machine.offers(question)
            world.answers[question[1]] = moves[dice.below(len(moves))]
    world.dice, world.outcomes = world.dice and dice, None
    world.log = (world.log, None, viewpoint.seats, None)
    world.firing = world.firing and world.firing.unwatched()
    world.used.clear()
    machine.run(WAIT)
    return machine


def lookalikes(real: Machine, seat: int) -> Iterator[Machine]:
    """A few games that the seat cannot tell from this one. What is worked out in them alone can tell it no secret."""
    if real.world.program.secrets and seat != CHANCE:
        yield from (sample(real, seat, seed) for seed in range(_LOOKALIKES))
    else:
        machine = real.copy()
        machine.world.dice = machine.world.dice and Generator(0)
        yield machine


def _redeal(world: World, slots: Sequence[Slot], dice: Generator) -> dict[Slot, int]:
    """What now lies in each hidden slot. Sorting first wipes out the real order."""
    dealt: dict[Slot, int] = {}
    for kind in world.program.kinds:
        things, of_kind = world.members(kind.shape.kind), [slot for slot in slots if slot.pile.holds == kind.shape]
        for keeper in sorted({*map(_keeper, of_kind)}):
            own = [slot for slot in of_kind if _keeper(slot) == keeper]
            stock = iter(dice.shuffled(sorted(slot.piece[1] for slot in own if not slot.pile.is_made_up)))
            for slot in own:
                dealt[slot] = things[dice.below(len(things))] if slot.pile.is_made_up else next(stock)
    return dealt


def _keeper(slot: Slot) -> int:
    """The player whom the thing is known to stay with, or -1."""
    return (slot.place or 0) // slot.pile.width if slot.pile.is_personal else -1


def _labels(dealt: dict[Slot, int], recognised: set[Piece]) -> dict[Piece, int]:
    """Which thing takes the place of each hidden one. Of several copies, a mention is taken to mean the first."""
    return {slot.piece: thing for slot, thing in reversed(dealt.items()) if slot.piece not in recognised}


def _labels_by_pile(sight: Sight, dealt: dict[Slot, int], labels: dict[Piece, int]) -> dict[str, Relabel]:
    """A card from the deck is a card of the deck, although the seat holds another copy."""
    by_pile: dict[str, Relabel] = {}
    for pile in {slot.pile for slot in dealt} if sight.repeated else ():
        recognised = sight.offered | {slot.piece for slot in sight.slots if slot.pile is pile and slot not in dealt}
        own = {slot: thing for slot, thing in dealt.items() if slot.pile is pile}
        by_pile[pile.slot] = labels | _labels(own, recognised)
    return by_pile


def _lay(world: World, dealt: dict[Slot, int]) -> None:
    for (pile, place), slots in groupby(dealt, key=lambda slot: (slot.pile, slot.place)):
        items = [*items_of(pile, _fetch(world, pile, place))]
        for slot in slots:
            items[slot.position] = dealt[slot]
        _store(world, pile, place, tuple(items) if isinstance(pile.shape, ListOf) else items[0])


def _relabel(world: World, sight: Sight, dealt: dict[Slot, int]) -> None:
    """Swaps the hidden things wherever they stand for a place in a pile, even in a rule that is half-way through."""
    if not dealt:
        return
    labels, is_one_for_one = _labels(dealt, sight.recognised), not sight.repeated
    for field in world.program.fields:
        if field.is_pointer:
            for _, place, value in [*world.cells(field)]:
                _store(world, field, place, field.shape.relabel(value, labels))
        if is_one_for_one and not field.is_internal:
            _move_with_owners(world, field, labels)
    shapes, by_pile = dict(world.program.frames), _labels_by_pile(sight, dealt, labels)

    def relabelled(shape: Shape, value: Value) -> Value:
        if isinstance(shape, InPile):
            return _relabelled(shape.inner, value, by_pile.get(shape.pile, labels))
        return _relabelled(shape, value, labels)

    world.stack[:] = [
        (code, tuple(relabelled(shape, value) for shape, value in zip(shapes[code], saved, strict=True)))
        if code in shapes
        else (code, saved)
        for code, saved in world.stack
    ]
    world.questions = [_relabelled_question(question, labels) for question in world.questions]
    if is_one_for_one:
        world.known = {(piece[0], labels.get(piece, piece[1])): seats for piece, seats in world.known.items()}


def _relabelled(shape: Shape, value: Value, labels: Relabel) -> Value:
    return Maybe(shape).relabel(value, labels)


def _relabelled_question(question: Question, labels: Relabel) -> Question:
    site, seat, options, prompt = question
    options = options if site.holds_names else _relabelled(ListOf(site.answer), options, labels)
    return site, seat, options, prompt if seat == CHANCE else TEXT.relabel(prompt, labels)


def _without_secrets(world: World, question: Question, viewpoint: Viewpoint) -> Question:
    """It was put before the secrets were redrawn, so it may quote a real one, or offer a real hand."""
    site, seat, options, prompt = question
    if site.pile:
        options = _fetch(world, site.pile, seat)
    return question if seat == CHANCE else (site, seat, options, _blanked(TEXT, prompt, viewpoint))


def _blanked(shape: Shape, value: Value, viewpoint: Viewpoint) -> Value:
    if shape is TEXT:
        message, *holes = bounded(value)
        return message, *(_blanked(inner, hole, viewpoint) for inner, hole in zip(message.holes, holes, strict=True))
    return (None, 0) if type(shape) is Veiled and not viewpoint.may_read(value[1]) else value


def _move_with_owners(world: World, field: Field, labels: Relabel) -> None:
    """What play has done to a hidden thing stays with its place. What is printed on it does not."""
    if field.owner is None or field.gives_name or len(set(field.start)) > 1:
        return
    cells, width = getattr(world, field.slot), field.width
    before = cells.copy()
    for (family, old), new in labels.items():
        if family is field.owner.family:
            cells[new * width : (new + 1) * width] = before[old * width : (old + 1) * width]


def _redraw(world: World, secret: Field, viewpoint: Viewpoint, dice: Generator) -> None:
    cells = [
        (place, value, viewpoint.may_read(world.open_to(secret, owner))) for owner, place, value in world.cells(secret)
    ]
    unseen = [(place, value) for place, value, is_seen in cells if not is_seen]
    if isinstance(secret.shape, ListOf) and secret.is_made_up:
        seen = (item for _, items, is_seen in cells if is_seen for item in items)
        candidates = [*_all_values(world, secret.shape.item)] or [*seen] or [_FIRST_NUMBER]
        for place, items in unseen:
            _store(world, secret, place, tuple(candidates[dice.below(len(candidates))] for _ in items))
        return
    if isinstance(secret.shape, ListOf):
        pool = iter(dice.shuffled(sorted((item for _, items in unseen for item in items), key=partial(_rank, world))))
        for place, items in unseen:
            _store(world, secret, place, tuple(next(pool) for _ in items))
        return
    # A number has no range to draw from, so it becomes its starting value or one that the seat can see.
    candidates = [*_all_values(world, secret.shape)] or [
        secret.default,
        *(value for _, value, is_seen in cells if is_seen),
    ]
    for place, _ in unseen:
        _store(world, secret, place, candidates[dice.below(len(candidates))])


def _rank(world: World, value: Value) -> Value:
    """An order for values of any one type. None comes first."""
    if isinstance(value, tuple):
        return 1, [_rank(world, part) for part in bounded(value)]
    return (0,) if value is None else (1, world.program.messages.index(value) if isinstance(value, Message) else value)


def _all_values(world: World, shape: Shape) -> Iterator[Value]:
    if isinstance(shape, Maybe):
        yield from _all_values(world, shape.inner)
    elif isinstance(shape, Thing):
        yield from world.members(shape.kind)
    elif shape is TRUTH:
        yield from (False, True)


def _fetch(world: World, field: Field, place: int | None) -> Value:
    return getattr(world, field.slot) if place is None else getattr(world, field.slot)[place]


def _store(world: World, field: Field, place: int | None, value: Value) -> None:
    if place is None:
        setattr(world, field.slot, value)
    else:
        getattr(world, field.slot)[place] = value
