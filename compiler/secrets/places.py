"""The fields in which a game keeps its secrets."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from ..model import Model
from ..tree import Const, Function, Op, Return, Var
from ..types import TEXT, Field, Kind, ListOf, Maybe, Record, Type, bare
from .origins import Origin, Who, may_be_one


def item_of(type_: Type) -> Type:
    return bare(type_.item) if isinstance(type_ := bare(type_), ListOf) else type_


def parts_of(type_: Type) -> list[Type]:
    """The types of the single values in it, at any depth."""
    match type_:
        case Maybe(inner=inner) | ListOf(item=inner):
            return parts_of(inner)
        case Record():
            return [each for part in type_.parts.values() for each in parts_of(part)]
    return [type_]


def seat(index: int) -> Who:
    return "seat", index


class Places:
    """A piece is a thing that can lie face down, because some secret list holds its kind."""

    def __init__(self, model: Model) -> None:
        self._player = model.player
        self.secrets = [field for field in model.fields if field.viewers]
        self._items = {item_of(field.type) for field in self.secrets if isinstance(field.type, ListOf)}
        self._pieces = {
            item.root for item in self._items if isinstance(item, Kind) and item.root.sort not in ("enum", "players")
        }
        self._has_pieces: dict[Type, bool] = {}

    def family(self, type_: Type) -> Kind | None:
        """Of a piece, or a list of them."""
        item = item_of(type_)
        return item.root if isinstance(item, Kind) and item.root in self._pieces else None

    def has_pieces(self, type_: Type) -> bool:
        if type_ not in self._has_pieces:
            self._has_pieces[type_] = any(map(self.family, parts_of(type_)))
        return self._has_pieces[type_]

    def repeats(self, type_: Type) -> bool:
        """Whether the rules plainly keep one piece of this type in several places at once."""
        return self.family(type_) in self._repeating

    @cached_property
    def _repeating(self) -> set[Kind | None]:
        starts: defaultdict[Kind | None, list[int]] = defaultdict(list)
        for field in self.secrets:
            if isinstance(field.type, ListOf) and (family := self.family(field.type)):
                starts[family] += [piece for cell in field.start_values() for piece in cell or () if piece is not None]
        identical = {kind for kind in self._pieces if any(len({*t.copies}) < len(t.copies) for t in kind.numbered)}
        return {*identical, *(family for family, pieces in starts.items() if len({*pieces}) < len(pieces))}

    def may_quote_pieces(self, type_: Type) -> bool:
        return bool(self._pieces) and TEXT in parts_of(type_)

    def is_followed(self, type_: Type) -> bool:
        """Whether it matters where a value of this type comes from, although it is no secret yet."""
        return self.has_pieces(type_) or item_of(type_) in self._items

    def is_pile(self, field: Field) -> bool:
        """A single piece that a player merely names, as in a secret vote, does not lie there."""
        is_only_named = field.is_made_up and not isinstance(field.type, ListOf)
        is_plain = isinstance(field.type, ListOf) or isinstance(bare(field.type), Kind)
        return field.viewers is not None and is_plain and self.family(field.type) is not None and not is_only_named

    def may_be_face_down(self, origin: Origin) -> bool:
        field = origin.field
        return field is not None and origin.standing != "out" and (field.is_pointer or self.is_pile(field))

    def somewhere(self, type_: Type) -> list[Origin]:
        """The origin of a piece that may lie in any pile."""
        families = {*map(self.family, parts_of(type_))} - {None}
        return [Origin("moved", field) for field in self.secrets if self.family(field.type) in families]

    def is_seen_by_owner(self, field: Field) -> bool:
        """Whether it is a player's, and `seen by this`."""
        match field.viewers:
            case Function(body=(Return(value=Op(name="list", operands=(Var(),))),)):
                return field.owner is self._player
        return False

    def is_kept_from(self, origin: Origin, who: Who) -> bool:
        """Whether that player certainly cannot see the secret. Of viewers that are worked out, nothing is certain."""
        assert origin.field is not None and origin.field.viewers is not None
        match origin.field.viewers.body:
            case (Return(value=Const(value=())),):
                return True
            case (Return(value=Op(name="list", operands=(Const(value=viewer),))),):
                return not may_be_one(seat(viewer), who)
        return self.is_seen_by_owner(origin.field) and not may_be_one(origin.owner, who)
