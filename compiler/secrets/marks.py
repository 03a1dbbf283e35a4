"""Writes what a trace has found into the model, for the engines to act on."""

from __future__ import annotations

from dataclasses import replace

from ..tree import Const, Op, Site, Var, op
from ..types import INTERNAL, NUMBER, TRUTH, Field, Kind, ListOf, Veiled
from .findings import Findings
from .places import item_of


def mark_fields(findings: Findings) -> bool:
    """Marks the pointers, and the secrets whose contents are made up. Gives whether any is new."""
    places, made_up, pointers = findings.places, set(), set()
    for leak in (leak for leak in findings.leaks if leak.way == "pointer"):
        source, target = leak.origin.field, leak.target
        assert source is not None and target is not None
        if source.viewers or source.is_pointer:
            pointers.add(target)
        elif isinstance(source.type, ListOf) and not isinstance(target.type, ListOf):
            made_up.add(target)  # a secret choice among things that lie in the open
        else:
            pointers.add(source)
    made_up.update(field for field in places.secrets if _is_made_up(field, findings))
    # A field that turns out to be made up may have been taken for a pile, so its pointers wait for the next trace.
    if found := [field for field in made_up if not field.is_made_up]:
        for field in found:
            field.is_made_up = True
        return True
    found = [each for each in pointers if not each.is_pointer and not (each.viewers and places.repeats(each.type))]
    for field in found:
        field.is_pointer = True
    return bool(found)


def _is_made_up(field: Field, findings: Findings) -> bool:
    """Dice and votes are, unlike cards that are dealt from a stock which every player could count."""
    origins, has_pieces = findings.stored[field], findings.places.has_pieces(field.type)
    item = item_of(field.type)
    if item != NUMBER and item != TRUTH and not (isinstance(item, Kind) and item.things and not item.grows):
        return False  # A sample would have nothing to draw it from.
    dealt = {origin.source for origin in findings.removed}
    if any(origin.standing == "picked" and origin.source not in dealt for origin in origins):
        return isinstance(field.type, ListOf) or (
            has_pieces and all(each.field is not field for each in findings.removed)
        )
    is_chosen = any(origin.standing == "chosen" for origin in origins)
    if isinstance(field.type, ListOf):
        lists = (each.field for each in origins if each.field and isinstance(each.field.type, ListOf))
        return (is_chosen and not has_pieces) or any(other.is_made_up for other in lists)
    return is_chosen and has_pieces and not any(origin.is_secret and origin.field is not field for origin in origins)


def mark_names(findings: Findings) -> None:
    """Marks the locals, options and holes whose pieces never come out of a pile."""
    for holder, piles in findings.piles.items():
        match holder:
            case Var():
                holder.holds_names = not piles
                holder.pile = next((pile for pile in piles if pile and pile.viewers and len(piles) == 1), None)
            case Site():
                holder.holds_names = not piles
            case (Op() as text, hole) if not piles:
                _mark_name(text, hole)
            case (Op() as text, hole) if len(holders := findings.holders[text, hole]) == 1:
                for player in filter(None, holders):
                    _mark_held(text, hole, player)


def _mark_name(text: Op, hole: int) -> None:
    heading, *holes = text.operands
    assert isinstance(heading, Const)
    text.operands = (Const(replace(heading.value, names=(*heading.value.names, hole)), INTERNAL), *holes)


def _mark_held(text: Op, hole: int, player: Var | Const) -> None:
    """Its holder can read a card, although other copies of it are hidden from them."""
    heading, *holes = text.operands
    assert isinstance(heading, Const)
    seats = op("seat_mask", NUMBER, op("list", ListOf(player.type), player))
    holes[hole] = op("record", Veiled(holes[hole].type, is_held=True), holes[hole], seats)
    text.operands = (Const(replace(heading.value, holes=tuple(each.type for each in holes)), INTERNAL), *holes)
