"""Probes for the course of a game: how it starts, which actions are taken and where, and how it ends."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod
from typing import Any

from ..counters import CounterLayout, Heat, Measure, Start
from ..diagnostics import Span
from ..model import Model
from ..tree import (
    Assign,
    Body,
    Cond,
    Const,
    Each,
    Expr,
    For,
    Function,
    If,
    Message,
    New,
    Node,
    Op,
    Read,
    Stmt,
    Store,
    Var,
    call,
    is_op,
    nest,
    number,
    op,
    read,
)
from ..types import NOTHING, NUMBER, TRUTH, Field, Kind, ListOf, Maybe, bare
from .code import after, count, nodes_of, nodes_under, ordinal, plus, rewrite, times, together
from .picks import Picks

_MOST_VALUES = 200  # of a start, or of the holes in one ending
_MOST_FACTIONS = 40


def count_actions(model: Model, layout: CounterLayout) -> None:
    actions, seats = model.actions, model.most_players
    layout.actions = tuple(action.name for action in actions)
    layout.made = layout.allot(len(actions) * seats)
    layout.listed = layout.allot(len(actions) * seats * (len(actions) > 1))
    for place, action in enumerate(actions):
        me = action.function.params[0]
        action.when_made += (count(action.span, plus(layout.made[place * seats], me)),)
        if layout.listed:
            action.when_listed += (count(action.span, plus(layout.listed[place * seats], me)),)


def count_measures(model: Model, layout: CounterLayout) -> None:
    span, steps = model.span, list[Stmt]()
    for label, function in model.measures.items():
        counters = layout.allot(model.most_players if function.params else 1)
        layout.measures.append(Measure(label, counters, bool(function.params)))
        if function.params:
            steps.append(_for_players(model, counters, partial(call, function)))
        else:
            steps.append(count(span, counters.start, call(function)))
    # A game that was cut short is not measured, so a measure may rely on there being a result.
    model.closing = Function("take_measures", [], NOTHING, span, (If(span, op("game_over", TRUTH), tuple(steps)),))


def _for_players(model: Model, counters: range, value_of: Callable[[Var], Expr]) -> Stmt:
    player = Var("player", model.player)
    note = count(model.span, plus(counters.start, player), value_of(player))
    return For(model.span, player, op("everything", ListOf(model.player)), (note,))


# ---- Starts


def start_fields(model: Model) -> list[Field]:
    """A player's field that holds one declared thing, such as a faction, or the game's that singles out a player."""
    own = [
        column
        for column in model.player.fields.values()
        if isinstance(kind := bare(column.type), Kind) and not kind.grows and len(kind.root.numbered) <= _MOST_VALUES
    ]
    shared = [column for column in model.state if bare(column.type) is model.player]
    stored = {node.field for node in nodes_under(model, model.setup) if isinstance(node, Store)}
    return [column for column in [*own, *shared] if column in stored and not column.key]


def count_starts(model: Model, layout: CounterLayout, picks: Picks) -> None:
    for column in start_fields(model):
        assert model.play is not None
        kind = bare(column.type)
        assert isinstance(kind, Kind)
        source = picks.source_of(column)
        values = _titles(kind) if column.owner else ("no", "yes")
        layout.starts.append(start := Start(column.name, values, layout.allot(model.most_players), source))
        if column.owner and kind.sort != "board" and len(values) <= _MOST_FACTIONS:
            layout.faction = layout.faction or start
        model.play.body = (_for_players(model, start.counters, partial(_start_value, column)), *model.play.body)


def _start_value(column: Field, player: Var) -> Expr:
    if column.owner:
        return ordinal(read(column, player))
    return Cond(op("eq", TRUTH, read(column), player), number(1), number(0), NUMBER)


def _titles(kind: Kind) -> tuple[str, ...]:
    """By `ordinal`. Copies of a row share its title."""
    return "none", *((thing.copies or [thing])[0].title for thing in kind.root.numbered)


# ---- Endings


def count_endings(model: Model, layout: CounterLayout) -> None:
    def probed(node: Any, span: Span, written: Node) -> Any:
        match node:
            case Op(name="finish", operands=(who, Op(operands=(Const(value=Message() as text), *holes)) as ending)):
                if layout.ending is None:
                    layout.ending = layout.allot(1).start
                winners = Var("winners", who.type)  # Working them out may change what the ending says.
                steps = Assign(span, winners, who), count(span, layout.ending, _ending_number(layout, text, holes))
                return after(steps, op("finish", NOTHING, winners, ending))
        return node

    endings = (node for node in nodes_of(model) if isinstance(node, Op) and node.name == "finish")
    layout.may_have_losers = not all(_is_all_or_none(ending.operands[0]) for ending in endings)
    rewrite(model, probed)


def _is_all_or_none(players: Expr) -> bool:
    return is_op(players, "everything") or (isinstance(players, Const) and not players.value)


def _ending_number(layout: CounterLayout, text: Message, holes: list[Expr]) -> Expr:
    """Endings that differ in a named thing are told apart. Numbers and the like show as an ellipsis."""
    fillings = [_fillings(hole) for hole in holes]
    if prod(map(len, fillings)) > _MOST_VALUES:
        fillings = [("…",)] * len(holes)
    found: Expr = number(0)
    for hole, words in zip(holes, fillings, strict=True):
        if len(words) > 1:
            found = plus(times(found, number(len(words))), ordinal(hole))
    first = len(layout.endings)
    for words in product(*fillings):
        layout.endings += ("".join(piece + word for piece, word in zip(text.pieces, [*words, ""], strict=True)),)
    layout.ending_lines.append(("…".join(text.pieces), range(first, len(layout.endings))))
    return plus(first, found)


def _fillings(hole: Expr) -> tuple[str, ...]:
    kind = bare(hole.type)
    return _titles(kind) if isinstance(kind, Kind) and not kind.grows and isinstance(hole, Read | Var) else ("…",)


# ---- The board


def count_visits(model: Model, layout: CounterLayout) -> None:
    """Where pieces go; in a game without pieces, which spaces change; failing that, which spaces moves name."""
    board = next((kind for kind in model.kinds if kind.name == next(iter(model.boards), None)), None)
    if board is None:
        return
    counters = layout.allot(len(board.numbered))

    def visit(span: Span, space: Expr) -> Body:
        if isinstance(space.type, Maybe):
            return nest(span, [Each(there := Var("space", board), space)], visit(span, there))
        return (count(span, plus(counters.start, space)),)

    writes = [node for node in nodes_of(model) if isinstance(node, Store | New)]
    written = {column for node in writes for column in (node.fields if isinstance(node, New) else [node.field])}
    places = [column for column in model.fields if column in written and column.owner and bare(column.type) is board]
    contents = [] if places else [column for column in board.fields.values() if column in written]

    def probed(node: Any, span: Span, written: Node) -> Any:
        match node:
            case Store(value=Const(value=None)):
                pass
            case Store() if node.field in places:
                return together(span, node, *visit(span, read(node.field, *node.keys)))
            case Store() if node.field in contents:
                return together(span, node, *visit(span, node.keys[0]))
            case New() if placed := [column for column in node.fields if column in places]:
                thing = Var("thing", node.type)
                return after((Assign(span, thing, node), *visit(span, read(placed[0], thing))), thing)
        return node

    if places or contents:
        rewrite(model, probed)
        names = " or ".join(map(str, places or contents))
        meaning = f"times that {names} was set {'to' if places else 'on'} each space"
    else:
        for action in model.actions:
            for space in [param for param in action.function.params if bare(param.type) is board][-1:]:
                action.when_made += visit(action.span, space)
        meaning = "moves that name each space"
    layout.heat = Heat(board.name, tuple(space.name for space in board.numbered), counters, meaning)
