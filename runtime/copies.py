"""Copies of a row that are things of their own (`Ditch`, `Ditch_2`), as a person names them and is told of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from .notation import abbreviated
from .program import Move, Site
from .shapes import REFEREE, TEXT, Family, Piece, Shape, Value
from .world import World


def by_printed_name(world: World, site: Site, text: str, listed: Sequence[Move]) -> Move | None:
    """The listed move that `play Ditch` means when the player holds `Ditch_2`, unless it matters which copy that is."""
    marked = {each.family for field in world.program.fields for each in (field.owner, field.key) if each}
    if not any(kind.shape.family.has_copies and kind.shape.family not in marked for kind in world.program.kinds):
        return None
    namesakes: dict[Move, list[tuple[Move, list[Piece]]]] = {}
    for move in listed:
        parts = [
            *zip(
                move.action.parameters.values() if move.action is not None else [site.answer],
                move.arguments,
                strict=True,
            )
        ]
        pieces = [piece for shape, value in parts if value is not None for piece in shape.pieces(value)]
        if labels := {piece: first for piece, first in _first_copies(pieces) if piece[0] not in marked}:
            firsts = tuple(shape.relabel(value, labels) for shape, value in parts)
            printed = move.action.move(firsts) if move.action is not None else site[firsts[0]]
            namesakes.setdefault(printed, []).append((move, pieces))
    if (meant := abbreviated(text, namesakes)) is None:
        return None
    places = {tuple(_places(world, piece) for piece in pieces) for _, pieces in namesakes[meant]}
    return namesakes[meant][0][0] if len(places) == 1 else None


def _places(world: World, piece: Piece) -> frozenset[tuple[str, int | None]]:
    cells = (
        (field, place, value)
        for field in world.program.fields
        if not field.is_internal
        for _, place, value in world.cells(field)
    )
    return frozenset((field.slot, place) for field, place, value in cells if piece in field.shape.pieces(value))


def _first_copies(pieces: Iterable[Piece]) -> Iterator[tuple[Piece, int]]:
    """For those that are further copies."""
    for family, index in pieces:
        if (first := _first_copy(family, index)) != index:
            yield (family, index), first


def _first_copy(family: Family, index: int) -> int:
    """A row's copies follow one another, and share a title."""
    while 0 < index < len(family.declared) and family.declared[index - 1][1:] == family.declared[index][1:]:
        index -= 1
    return index


def telling_copies_apart(finding: Value) -> str:
    """What an example found. Copies print alike, so where there are any it gives the names that the rules use."""
    message, *values = finding
    holes: list[tuple[Shape, Value]] = [*zip(message.holes, values, strict=True)]
    for (family, index), first in _first_copies(TEXT.pieces(finding)):
        words = [shape.say(value, REFEREE) if shape is TEXT else shape.spell(value) for shape, value in holes]
        found = "".join(piece + word for piece, word in zip(message.pieces, [*words, ""], strict=True))
        copy, row = family.declared[index][0], family.declared[first][0]
        return (
            f"{found}; `{copy}` and `{row}` are different copies of {family.declared[first][1]}: "
            "test with `alike` or `copies_of`, or give their table `identical copies`"
        )
    return TEXT.say(finding, REFEREE)
