"""A world that one seat cannot tell from the real one, with every secret and all future chance drawn afresh."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from . import limits
from .chance import Generator
from .machine import Machine
from .program import Field, Message
from .shapes import TEXT, TRUTH, ListOf, Maybe, Piece, Relabel, Shape, Thing, Value, Veiled, Viewpoint
from .sizes import bounded
from .views import viewpoint_of
from .world import CHANCE, WAIT, Question, World


def sample(real: Machine, seat: int, seed: int) -> Machine:
    machine, dice = real.copy(), Generator(seed)
    machine.world.steps = limits.STEPS
    world, viewpoint = machine.world, viewpoint_of(machine.world, seat)
    _relabel(world, _redeal(world, viewpoint, dice))
    for secret in world.program.secrets:
        if secret not in world.program.piles:
            _redraw(world, secret, viewpoint, dice)
    world.questions = [_without_secrets(question, viewpoint) for question in world.questions]
    for question in world.questions:
        if world.answers and question[1] in world.answers and question[1] != seat:
            moves = machine.offers(question)
            world.answers[question[1]] = moves[dice.below(len(moves))]
    world.dice, world.outcomes = world.dice and dice, None
    world.log = (world.log, None, viewpoint.seats, None)
    world.used.clear()
    machine.run(WAIT)
    return machine


def _redeal(world: World, viewpoint: Viewpoint, dice: Generator) -> dict[Piece, int]:
    """Which thing takes the place of each hidden one. Sorting first wipes out the real order."""
    labels: dict[Piece, int] = {}
    for kind in world.program.kinds:
        piles = [pile for pile in world.program.piles if pile.holds == kind.shape]
        held = (piece for pile in piles for _, _, cell in world.cells(pile) for piece in pile.shape.pieces(cell))
        hidden = [piece for piece in dict.fromkeys(held) if piece in viewpoint.hidden and piece not in labels]
        labels.update(zip(hidden, dice.shuffled(sorted(index for _, index in hidden)), strict=True))
    return labels


def _relabel(world: World, labels: Relabel) -> None:
    """Swaps the hidden things wherever they are mentioned, even by a rule that is half-way through."""
    if not labels:
        return
    for field in world.program.fields:
        if not field.is_internal:
            for _, place, value in [*world.cells(field)]:
                _store(world, field, place, field.shape.relabel(value, labels))
            _move_with_owners(world, field, labels)
    shapes = dict(world.program.frames)
    world.stack[:] = [
        (code, tuple(_relabelled(shape, value, labels) for shape, value in zip(shapes[code], saved, strict=True)))
        if code in shapes
        else (code, saved)
        for code, saved in world.stack
    ]
    world.questions = [_relabelled_question(question, labels) for question in world.questions]
    world.known = {(piece[0], labels.get(piece, piece[1])): seats for piece, seats in world.known.items()}


def _relabelled(shape: Shape, value: Value, labels: Relabel) -> Value:
    return Maybe(shape).relabel(value, labels)


def _relabelled_question(question: Question, labels: Relabel) -> Question:
    site, seat, options, prompt = question
    options = _relabelled(ListOf(site.answer), options, labels)
    return site, seat, options, prompt if seat == CHANCE else TEXT.relabel(prompt, labels)


def _without_secrets(question: Question, viewpoint: Viewpoint) -> Question:
    """A prompt was filled in before the secrets were redrawn, so it may quote a real one."""
    site, seat, options, prompt = question
    return question if seat == CHANCE else (site, seat, options, _blanked(TEXT, prompt, viewpoint))


def _blanked(shape: Shape, value: Value, viewpoint: Viewpoint) -> Value:
    if shape is TEXT:
        message, *holes = bounded(value)
        return message, *(_blanked(inner, hole, viewpoint) for inner, hole in zip(message.holes, holes, strict=True))
    return (None, 0) if isinstance(shape, Veiled) and not viewpoint.may_read(value[1]) else value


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


def _store(world: World, field: Field, place: int | None, value: Value) -> None:
    if place is None:
        setattr(world, field.slot, value)
    else:
        getattr(world, field.slot)[place] = value
