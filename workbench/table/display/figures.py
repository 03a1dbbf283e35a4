"""The figures that a look works out afresh at each move: `status`, `highlight`, `asks` and `paths`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from contextlib import suppress

from ...compiler import types
from ...compiler.check.figures import Settled
from ...compiler.constants import Locals, NotConstant, in_words
from ...compiler.model import Routine
from ...compiler.syntax import nodes
from ...compiler.tree import Column, Expr, Function, Op, Read
from ...compiler.tree import Ref as Named
from ...compiler.types import NUMBER, TEXT, TRUTH, Field, Kind, ListOf, Type, Value, bare
from ...presentation.looks.screen import board_in, variables_of
from ...presentation.scene import Ref
from ...runtime import graphs, internals
from ...runtime.program import Move
from ...runtime.sight import Sight
from ...runtime.state import State
from ...runtime.world import World
from ...words import title_of
from . import Counter, Counters, Entry, Lines
from .captions import Captions, Vocabulary, key_of

_LONGEST_COUNTER = 9  # characters, as in "10 of 12"
_SEARCHES: dict[str, Callable[..., Value]] = {"reachable": graphs.reachable, "groups": graphs.groups}


class Figures:
    """They read only what the seat may know. A `status` that needs more shows as a question mark."""

    def __init__(self, state: State, seat: int | None, captions: Captions) -> None:
        self._world, self._seat = internals.world(state), seat
        self._captions, self._words, self._look = captions, captions.vocabulary, captions.vocabulary.look
        self._sight = Sight(self._world, seat)

    def status(self, ref: Ref | None, kind: Kind | None) -> Iterator[Entry]:
        """Of a thing, or of the game. A figure that is none, no or empty is left out."""
        for name, figure in (self._words.style(kind) if kind else self._look.game).status:
            label, looks = title_of(self._look.unit_for("2", name)), self._words.looks_of(name, kind)
            try:
                value, type_ = self._value(figure, kind, ref)
            except NotConstant:
                yield Counters("", "top", [Counter(label, "?", None, *looks)])
                continue
            if value is None or value == () or value is False or not (words := self._say(value, type_)):
                continue
            if bare(type_) == NUMBER or (words[0].isdigit() and len(words) <= _LONGEST_COUNTER):
                yield Counters("", "top", [Counter(label, words, value if bare(type_) == NUMBER else None, *looks)])
            else:
                yield Lines(label, "top", [] if bare(type_) == TRUTH else [words])

    def highlight(self) -> list[str]:
        return [*dict.fromkeys(self._spaces(self._look.game.highlight, {}))]

    def path(self, move: Move) -> list[str]:
        """The spaces that the look says this move goes through."""
        if move.action is None or (figure := dict(self._look.game.paths).get(move.action.name)) is None:
            return []
        variables = variables_of(self._words.model, move.action.name, figure.span)
        return self._spaces(figure, dict(zip(variables, (self._seat, *move.arguments), strict=True)))

    def asking(self, action: str, parameter: str) -> str | list[str] | None:
        """The look's words for a parameter; for a list, it may have words for each item."""
        if figure := dict(self._look.game.asks).get((action, parameter)):
            me = variables_of(self._words.model, action, figure.span)[0]
            with suppress(NotConstant):
                value, type_ = self._value(figure, given={me: self._seat})
                if isinstance(type_, ListOf):
                    return [self._say(item, type_.item) for item in value]
                return self._say(value, type_)
        return None

    def _spaces(self, figure: nodes.Expr | None, given: Locals) -> list[str]:
        with suppress(NotConstant):
            value, type_ = self._value(figure, given=given) if figure else (None, TEXT)
            if board := board_in(type_):
                spaces = value if isinstance(value, tuple) else [value]
                return [key_of(self._ref(board, each)) for each in spaces if each is not None]
        return []

    def _value(
        self, figure: nodes.Expr, kind: Kind | None = None, ref: Ref | None = None, given: Locals | None = None
    ) -> tuple[Value, Type]:
        expr, this = self._words.model.components.figures.for_play(figure, kind, [*(given or ())])
        known = {this: self._words.family(ref.kind).find(ref.name)} if this and ref else given
        return _InPlay(self._words, self._world, self._sight).constant(expr, known), expr.type

    def _ref(self, kind: Kind, index: int) -> Ref:
        return Ref(kind.root.name, self._words.family(kind.name).describe(index)[0])

    def _say(self, value: Value, type_: Type) -> str:
        match bare(type_):
            case _ if value is None:
                return "none"
            case types.Veiled(inner=inner):
                return self._say(value[0], inner)
            case Kind() as kind:
                return self._captions.title(self._ref(kind, value))
            case ListOf(item=item):
                return ", ".join(self._say(each, item) for each in value)
            case types.Record(parts=parts, defaults=defaults):
                given = ((name, part, each) for (name, part), each in zip(parts.items(), value, strict=True))
                said = ((name, self._say(each, part)) for name, part, each in given if each != defaults.get(name, ...))
                return ", ".join(f"{words} {self._look.unit_for(words, name)}" for name, words in said)
        if bare(type_) != TEXT:
            return in_words(value, type_)
        message, *holes = value
        filled = [self._say(*hole) for hole in zip(holes, message.holes, strict=True)]
        return "".join(piece + hole for piece, hole in zip(message.pieces, [*filled, ""], strict=True))


class _InPlay(Settled):
    """The evaluator of looks, reading a position. A value has each `modify` in force, but for those that work once."""

    passed_over = ()

    def __init__(
        self, words: Vocabulary, world: World, sight: Sight, being_modified: Set[Routine] = frozenset()
    ) -> None:
        super().__init__(words.model, words.model.components.figures.values, being_modified)
        self._words, self._world, self._sight = words, world, sight

    def _judge(self, being_modified: set[Routine]) -> Settled:
        return _InPlay(self._words, self._world, self._sight, being_modified)

    def value(self, expr: Expr, env: Locals) -> Value:
        match expr:
            case Read() if expr.field.is_state:
                return self._amended(expr.field, [self.value(key, env) for key in expr.keys])
            case Read(field=Field(owner=None)):
                return expr.field.start_value(0, *(self.value(key, env) for key in expr.keys))
            case Column(field=Field(owner=Kind() as kind) as field):
                spaces = range(len(kind.root.numbered))
                return tuple(self._amended(field, [at]) if field.is_state else self.cell(field, at) for at in spaces)
            case Op(name="everything", type=ListOf(item=Kind() as kind)):
                if kind.grows and self._words.family(kind.name) in self._world.program.piled:
                    raise NotConstant  # Which face-down things have been made is itself a secret.
                return self._world.members(kind.name)
            case Op(name="length", operands=(Read() as pile,)) if pile.field in self._model.components.piles:
                return len(self._read(pile.field, [self.value(key, env) for key in pile.keys], is_counted=True))
            case Op(name="is_kind", operands=(thing, Named(target=Kind() as kind))):
                found, family = self.value(thing, env), self._words.family(kind.name)
                return found is not None and kind in self._words.kinds[family.describe(found)[2]].lineage
            case Op(name="during", operands=(Named(target=Function() as phase),)):
                return self._world.during(phase.name)
            case Op(name="game_over"):
                return self._world.game_over()
            case Op(name="winners"):
                return self._world.winners()
            case Op(name="veil", operands=(secret, *_)):
                return self.value(secret, env), None
            case Op() if expr.name in _SEARCHES:
                return _SEARCHES[expr.name](*(self.value(operand, env) for operand in expr.operands))
        return super().value(expr, env)

    def _amended(self, field: Field, keys: list[int]) -> Value:
        value, routine = self._read(field, keys), self._model.modified_fields.get(field)
        if routine is None:
            return value
        return self._modified(routine, value, dict(zip(routine.function.params, keys, strict=False)))

    def _read(self, field: Field, keys: list[int], *, is_counted: bool = False) -> Value:
        """Anyone can count a pile."""
        stored, sight = self._words.stored.get(field), self._sight
        if stored is None or None in keys:
            raise NotConstant
        owner = keys[0] if stored.owner else None
        is_hidden = stored.owner and (stored.owner.family, owner) in sight.lone_hidden
        if is_hidden or (stored.viewers and not is_counted and not sight.can_read(stored, owner)):
            raise NotConstant
        cells = getattr(self._world, stored.slot)
        value = cells[(owner or 0) * stored.width + (keys[-1] if stored.key else 0)] if stored.is_array else cells
        if stored.is_pointer and any(piece in sight.viewpoint.hidden for piece in stored.shape.pieces(value)):
            raise NotConstant
        return value
