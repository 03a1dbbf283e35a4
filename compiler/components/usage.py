"""What a game's logic does with its fields and kinds: what it draws from, shuffles, moves and makes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ..sources import is_library
from ..tree import Assign, Block, Body, Call, Const, Expr, For, Function, If, Loop, New, Node, Op, Read, Store, walk
from ..types import Field, Kind, ListOf, bare

if TYPE_CHECKING:
    from ..model import Model, Routine


class Usage:
    """It reads only what a game can reach, so an example's own procedures add nothing to the box."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.routines = {routine.function: routine for routine in model.routines}
        self.in_play = self.reached([*filter(None, [model.play]), *model.actions])
        self.in_game = self.reached([*filter(None, [model.setup]), *self.in_play])

    def reached(self, routines: Iterable[Routine]) -> list[Routine]:
        """These, and all that they call."""
        found = [*dict.fromkeys(routines)]
        seen = {*found}
        for routine in found:
            for other in (*self.called_by(*steps_of(routine)), *(cost.routine for cost in routine.costs)):
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        return found

    def called_by(self, *steps: Node) -> Iterator[Routine]:
        """Values are left out, since they change nothing."""
        for node in walk(*steps):
            if isinstance(node, Call) and (routine := self.routines.get(node.function)) and has_effects(routine):
                yield routine

    @cached_property
    def _nodes_in_play(self) -> list[Node]:
        return [*nodes_of(self.in_play)]

    @cached_property
    def _nodes(self) -> list[Node]:
        return [*self._nodes_in_play, *nodes_of({*self.in_game} - {*self.in_play})]

    @cached_property
    def made(self) -> set[Kind]:
        return {node.type for node in self._nodes if isinstance(node, New)}

    @cached_property
    def made_in_play(self) -> set[Kind]:
        return {node.type for node in self._nodes_in_play if isinstance(node, New)}

    @cached_property
    def changed(self) -> set[Field]:
        return {node.field for node in self._nodes if isinstance(node, Store)}

    @cached_property
    def changed_in_play(self) -> set[Field]:
        return {node.field for node in self._nodes_in_play if isinstance(node, Store)}

    @cached_property
    def lists(self) -> dict[Field, Kind]:
        """The fields that keep a list of things, and the kind of those things."""
        return {
            column: column.type.item
            for column in self._model.fields
            if isinstance(column.type, ListOf) and isinstance(column.type.item, Kind)
            if column.type.item.sort not in ("board", "players") and not column.is_internal
            if column in self.changed or column.viewers or column.owner is None
        }

    @cached_property
    def decks(self) -> set[Field]:
        """The lists that are drawn from or shuffled."""
        drawn = {pile.field for node in self._nodes if isinstance(pile := drawn_from(node), Read)}
        return drawn | {node.field for node in self._nodes if isinstance(node, Store) and is_shuffle(node.value)}

    def only_moves(self, column: Field) -> bool:
        """Whether play fills this field of one space only beside a step that empties it on another."""
        for block in (block for routine in self.in_play for body in bodies_of(routine) for block in _blocks(body)):
            stores = [step for step in block if isinstance(step, Store) and step.field is column]
            if 2 * sum(_is_empty(store.value) for store in stores) < len(stores):
                return False
        return True


def has_effects(routine: Routine) -> bool:
    return routine.role not in ("value", "setting")


def bodies_of(routine: Routine) -> list[Body]:
    return [routine.body, *(trigger.function.body for trigger in routine.triggers)]


def steps_of(routine: Routine) -> list[Node]:
    return [step for body in bodies_of(routine) for step in body]


def nodes_of(routines: Iterable[Routine]) -> Iterator[Node]:
    return walk(*(step for routine in routines for step in steps_of(routine)))


def drawn_from(node: object) -> Expr | None:
    """The pile, if this is what the checker makes of `draw(pile)`."""
    match node:
        case Block(body=(*_, Assign(var=drawn, value=taken), _), result=result) if drawn is result:
            match taken:
                case Op(name="head", operands=(pile,)) | Call(function=Function(name="top"), arguments=(pile, _)):
                    return pile
    return None


def is_shuffle(value: Expr) -> bool:
    return isinstance(value, Call) and value.function.name == "shuffled" and is_library(value.function.span)


def held_by(column: Field) -> Kind | None:
    """The kind of the one thing that a field holds."""
    return kind if isinstance(kind := bare(column.type), Kind) else None


def _blocks(body: Body) -> Iterator[Body]:
    yield body
    for node in walk(*body):
        if isinstance(node, If):
            yield from (node.then, node.otherwise)
        elif isinstance(node, For | Loop | Block):
            yield node.body


def _is_empty(value: Expr) -> bool:
    return isinstance(value, Const) and (value.value is None or value.value is False)
