"""Warnings for what would leave a kit unfit to play: a guessed count or place, and things that nothing shows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..diagnostics import Diagnostic, Span, listing
from ..sheets.tabs import CellSource
from ..sources import is_library
from ..types import NUMBER, TRUTH, Field, Kind, bare, describe, kind_in
from .component import Component

if TYPE_CHECKING:
    from ..model import Model
    from . import Components


def gaps_of(model: Model, components: Components) -> Iterator[Diagnostic]:
    for component in components.box:
        if component.form and component.subject:
            yield from _guessed_count(component, component.subject)
    for kind in model.kinds:
        yield from _guessed_place(kind, components)
        yield from _unprinted_sheet(kind, components)
        if _is_kept(kind, model, components) and not _is_accounted_for(kind, components):
            hint = f"under `look {kind}:`, write `role = token` and a `count`, or `role = nothing`"
            yield _warning(f"the rules make {describe(kind)}, and no component shows it", kind.span, hint)
        for column in kind.all_fields if kind.sort == "board" and components.role(kind) else ():
            if _is_unshown(column, kind, components):
                hint = f"under `look {column}:`, write `role = token` and a `count`, or `role = nothing`"
                yield _warning(f"play changes `{column}` on the board, and no component shows it", column.span, hint)


def written_down(model: Model, components: Components) -> list[Field]:
    made, fields = components.usage.made, components.fields
    pieces = [kind for kind in model.kinds if kind in made and fields.place(kind) and fields.owner(kind)]
    return [
        column
        for column in dict.fromkeys(column for kind in (model.player, *pieces) for column in kind.all_fields)
        if bare(column.type) == NUMBER and column in components.usage.changed_in_play and not column.is_internal
        if not _is_accounted_for(column, components)
    ]


def _guessed_count(component: Component, subject: Kind | Field) -> Iterator[Diagnostic]:
    if guessed := [design for design in component.designs if design.is_guessed]:
        first = guessed[0]
        amount = f"{first.each}" + " of each" * (len(guessed) > 1) + " for each player" * first.is_per_player
        title = f"the rules do not say how many {component.role}s `{subject}` needs, so the kit has {amount}"
        column = "; the number may be a column" * (first.row is not None)
        yield _warning(title, subject.span, f"under `look {subject}:`, write `count = {first.each}` or another{column}")


def _guessed_place(kind: Kind, components: Components) -> Iterator[Diagnostic]:
    place, rivals = components.fields.place(kind), components.fields.rival_places(kind)
    is_drawn = kind in components.usage.made or place in components.usage.changed
    if place and rivals and is_drawn and components.role(kind) == "piece":
        others = listing(column.name for column in rivals)
        title = f"{describe(kind)} is drawn on its `{place.name}`, but it might stand on its {others}"
        yield _warning(title, rivals[0].span, f"under `look {kind}:`, write `place = {place.name}` or the other")


def _unprinted_sheet(kind: Kind, components: Components) -> Iterator[Diagnostic]:
    """A spreadsheet mostly holds cards, but one with no text may as well be a chart that the rules consult."""
    is_from_sheet = any(row.kind is kind and isinstance(row.span.source, CellSource) for row in kind.rows)
    if is_from_sheet and not _is_accounted_for(kind, components):
        title = (
            f"the rows of `{kind}` come from a spreadsheet, but nothing says that they are cards, so none is printed"
        )
        yield _warning(title, kind.span, f"under `look {kind}:`, write `role = card`, or `role = nothing`")


def _is_kept(kind: Kind, model: Model, components: Components) -> bool:
    """Whether players come to own things of this kind. The others, like a library's, only keep track of a move."""
    is_held = any(kind_in(column.type) in kind.lineage for column in model.player.all_fields)
    is_own = kind in components.usage.made and not is_library(kind.root.span)
    return is_own and (is_held or components.fields.owner(kind) is not None)


def _is_unshown(column: Field, board: Kind, components: Components) -> bool:
    if column not in components.usage.changed_in_play or column.is_internal or _is_accounted_for(column, components):
        return False
    if (held := kind_in(column.type)) is None or column.key:
        return bare(column.type) not in (NUMBER, TRUTH)
    is_part_of_board = held.sort == "board" or column is components.fields.region(board)
    is_shown = (
        held.grows
        or components.fields.is_direction(held)
        or any(_is_accounted_for(each, components) for each in held.family())
    )
    return not (is_part_of_board or is_shown)


def _is_accounted_for(subject: Kind | Field, components: Components) -> bool:
    """It is a component, or its look says that it is none."""
    return bool(components.role(subject) or components.hints.declared(subject).is_nothing)


def _warning(title: str, span: Span, hint: str) -> Diagnostic:
    return Diagnostic(title, span, hint, severity="warning")
