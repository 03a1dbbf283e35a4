"""Builds a scene from a plan and one viewer's view."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from ...runtime.schema import Fields, FieldValues, Shown, View
from ...runtime.shapes import HIDDEN
from . import STEPS, Board, Choice, Counter, Fact, Item, Marker, Mat, MatTrack, Pile, Place, Ref, Scene, Track, Value
from .plan import FieldPlan, KindPlan, Plan
from .words import in_words, is_empty

# By place: what stood there, what the view said of the place and of each thing in it, and the result.
Built = dict[Ref, tuple[list[Ref], dict[Ref, object], Place]]


def scene_of(plan: Plan, view: View, choices: Sequence[Choice] = (), built: Built | None = None) -> Scene:
    seen = _Seen(plan, view, built)
    boards = _with_own_copies(plan, view, seen)
    drawn = {seen.ref(place.kind, place.name) for board in boards for place in board.places}
    on_boards = drawn.union(*(things for place, things in seen.standing.items() if place in drawn))
    others = [seen.item(ref) for ref in seen.things if ref not in on_boards and seen.is_worth_listing(ref)]
    named = dict.fromkeys(target for choice in choices for target in choice.targets)
    players = tuple(_off_boards(seen.item(Ref("Player", name)), plan, view) for name in view["players"])
    return Scene(
        boards,
        players=players,
        tracks=tuple(seen.tracks(view)),
        items=tuple(others),
        shared=seen.values(plan.state, view["state"], with_tracks=False),
        choices=tuple(choices),
        offered=tuple((ref, seen.item(ref)) for ref in named),
        mats=tuple(each for mat in plan.mats for each in seen.in_use(mat, players)),
    )


def boards_of(plan: Plan, view: FieldValues | None, built: Built | None = None) -> tuple[Board, ...]:
    """A scene's boards alone. With no view, they are as they come out of the box.

    Given the same `built` each time, it builds only the places that have changed.
    """
    return tuple(map(_Seen(plan, view or {"state": {}, "things": {}}, built).board, plan.boards))


def boards_in(plan: Plan, view: View, built: Built | None = None) -> tuple[Board, ...]:
    """As `boards_of`, but where each player has a copy of a board, it gives each that the viewer can see."""
    return _with_own_copies(plan, view, _Seen(plan, view, built))


def _with_own_copies(plan: Plan, view: View, seen: _Seen) -> tuple[Board, ...]:
    return tuple(each for board in plan.boards for each in [*_own_copies(plan, board, view)] or [seen.board(board)])


def _own_copies(plan: Plan, board: Board, view: View) -> Iterator[Board]:
    """Each player's copy of a board, filled in as if their fields were its own. One that is all secret is left out."""
    kind = plan.kinds[board.name]
    own_plan = replace(plan, kinds=plan.kinds | {board.name: replace(kind, fields=kind.fields | kind.players_own)})
    for player in view["players"] if kind.players_own else ():
        spaces = {space: {**fields} for space, fields in view["things"].get(board.name, {}).items()}
        if own := _own_fields(kind, player, view):
            for name, by_space in own.items():
                for space, value in by_space.items():
                    spaces.setdefault(space, {})[name] = value
            filled = _Seen(own_plan, {"state": view["state"], "things": view["things"] | {board.name: spaces}})
            yield replace(filled.board(board), owner=player)


def _own_fields(board: KindPlan, player: str, view: View) -> dict[str, dict[str, Shown]]:
    """Those of a player's fields on their own board that the viewer can see."""
    fields = view["things"].get("Player", {}).get(player, {})
    keyed = {name: value for name in board.players_own if isinstance(value := fields.get(name), dict)}
    return {name: by_space for name, by_space in keyed.items() if any(each != HIDDEN for each in by_space.values())}


def _off_boards(player: Item, plan: Plan, view: View) -> Item:
    """A player without the values that their own boards show."""
    drawn = {name for board in plan.boards for name in _own_fields(plan.kinds[board.name], player.name, view)}
    return replace(player, values=tuple(value for value in player.values if value.name not in drawn))


class _Seen:
    """The things in a view, and where each is."""

    def __init__(self, plan: Plan, view: FieldValues, built: Built | None = None) -> None:
        self._plan, self._kinds, self._built = plan, plan.kinds, {} if built is None else built
        self.things: dict[Ref, tuple[str, Fields]] = {
            self.ref(kind, name): (kind, fields)
            for kind, things in view["things"].items()
            for name, fields in things.items()
        }
        self.standing: dict[Ref, list[Ref]] = defaultdict(list)
        for ref, (kind, _) in self.things.items():
            field = self._kinds[kind].place
            if field and (place := self._named(kind, field, self._fields(ref, kind))):
                self.standing[place].append(ref)

    def ref(self, kind: str, name: str) -> Ref:
        return Ref(self._kinds[kind].root, name)

    def is_worth_listing(self, ref: Ref) -> bool:
        """Players are listed apart, and a space that its board leaves out is no part of the game."""
        return ref.kind != "Player" and self._kinds[ref.kind].role != "board"

    def board(self, board: Board) -> Board:
        """A space in no region is left out if it is empty, unless none has a region."""
        spaces = [self._place(place) for place in board.places if place.sort == "space"]
        if any(space.region is not None for space in spaces):
            spaces = [space for space in spaces if space.region is not None or space.items]
        if board.grows:
            spaces = _in_use(spaces, [self._place(place) for place in board.places if place.sort != "space"])
        spaces = [*_joined(spaces)]
        names = {space.name for space in spaces}
        others = (place for place in board.places if place.sort != "space" and names.issuperset(place.between))
        return replace(board, places=(*spaces, *map(self._place, others)))

    def item(self, ref: Ref, *, without: str | None = None) -> Item:
        kind = self.things[ref][0] if ref in self.things else ref.kind
        plan, fields = self._kinds[kind], self._fields(ref, kind)
        owner, design, facing = (self._named(kind, field, fields) for field in (plan.owner, plan.design, plan.facing))
        rows = (self._named(kind, name, fields) for name in fields if plan.fields[name].is_row)
        faces = (self._kinds[each.kind].faces.get(each.name) for each in (ref, design) if each)
        shown = {name: value for name, value in self.things.get(ref, (kind, {}))[1].items() if name != without}
        return Item(
            kind,
            ref.name,
            role=plan.role,
            owner=ref.name if kind == "Player" else _name(owner),
            facing=_name(facing),
            design=design,
            rows=tuple(filter(None, rows)),
            face=next(filter(None, faces), None),
            values=self.values(plan.fields, shown, with_tracks=kind != "Player"),
        )

    def values(self, plans: Mapping[str, FieldPlan], fields: Fields, *, with_tracks: bool = True) -> tuple[Value, ...]:
        left_out = ("unshown",) if with_tracks else ("unshown", "track")
        return tuple(
            self._value(name, plans[name], value) for name, value in fields.items() if plans[name].sort not in left_out
        )

    def tracks(self, view: FieldValues) -> Iterator[Track]:
        """The players' tracks, with a marker for each, and then the game's own."""
        players: list[tuple[str | None, Fields]] = [*view["things"].get("Player", {}).items()]
        for plans, holders in ((self._kinds["Player"].fields, players), (self._plan.state, [(None, view["state"])])):
            for name, plan in plans.items():
                markers: dict[str, list[Marker]] = defaultdict(list)
                for owner, fields in holders if plan.sort == "track" else ():
                    levels = fields.get(name, {})
                    for key, level in levels.items() if isinstance(levels, dict) else [("", levels)]:
                        markers[key].append(
                            Marker(owner, level if isinstance(level, int | str) and level != HIDDEN else None)
                        )
                for key, own in markers.items():
                    yield Track(name, Ref(plan.key, key) if plan.key else None, plan.spaces, tuple(own))

    def in_use(self, mat: Mat, players: Sequence[Item]) -> Iterator[Mat]:
        """A shared mat with its markers. A row's mat is there for each player who owns the row, or names it."""
        if mat.row is None:
            yield replace(mat, tracks=tuple(self._with_markers(track, mat.marked, players) for track in mat.tracks))
            return
        owner = self.item(mat.row).owner if mat.row in self.things else None
        yield from (replace(mat, owner=each.name) for each in players if each.name == owner or mat.row in each.rows)

    def _with_markers(self, track: MatTrack, field: str | None, players: Sequence[Item]) -> MatTrack:
        if not (field and track.row):
            return track
        held = ((player.name, self._fields(Ref("Player", player.name), "Player").get(field)) for player in players)
        markers = (Marker(name, _amount(levels[track.row.name])) for name, levels in held if isinstance(levels, dict))
        return replace(track, markers=tuple(markers))

    def _place(self, place: Place) -> Place:
        ref = self.ref(place.kind, place.name)
        standing = self.standing.get(ref, [])
        stood, said, filled = self._built.get(ref, (None, {}, place))
        if stood != standing or any(self.things.get(each) != fields for each, fields in said.items()):
            filled = self._filled(place, ref, standing)
            inside = [ref, *(self.ref(item.kind, item.name) for item in filled.items if item.kind)]
            self._built[ref] = standing, {each: self.things.get(each) for each in inside}, filled
        return filled

    def _filled(self, place: Place, ref: Ref, standing: list[Ref]) -> Place:
        plan, fields = self._kinds[place.kind], self._fields(ref, place.kind)
        if not fields and not standing:
            return place
        items = [item for name, value in fields.items() for item in self._put(name, plan.fields[name], value)]
        if plan.rotation:
            turn = _amount(fields.get(plan.rotation)) or 0
            items = [self._turned(item, turn) if item.sort == "tile" else item for item in items]
        items += [self.item(each, without=self._kinds[self.things[each][0]].place) for each in standing]
        shown = {
            name: None if self._goes_without_saying(plan.fields[name], value, standing) else value
            for name, value in self.things.get(ref, (place.kind, {}))[1].items()
        }
        owner = self._named(place.kind, plan.owner, fields) if place.sort in ("site", "route") else None
        values = self.values(plan.fields, shown) if not is_empty(shown) else ()
        region = fields.get(plan.region or "")
        return replace(
            place,
            neighbours=tuple(_listed(fields["adjacent"])) if "adjacent" in fields else place.neighbours,
            region=None if region is None else str(region),
            owner=_name(owner),
            values=values if any(not value.is_empty for value in values) else (),
            items=tuple(items),
        )

    def _goes_without_saying(self, plan: FieldPlan, value: Shown, standing: list[Ref]) -> bool:
        """A word that spaces start with, such as a terrain `Open`, or a list of the very things that stand here."""
        if not (plan.holds and value) or plan.key:
            return False
        return value == plan.usual or all(self.ref(plan.holds, name) in standing for name in _listed(value))

    def _put(self, field: str, plan: FieldPlan, value: Shown) -> Iterator[Item]:
        if plan.puts and value is True:
            yield Item("", field, "stone", held_in=field)
        if not (plan.puts and plan.holds):
            return
        for name in _listed(value):
            if name == HIDDEN:
                yield Item(plan.holds, "hidden", "face_down", held_in=field)
            elif plan.puts == "stone":
                yield Item(plan.holds, name, "stone", owner=name, held_in=field)
            else:
                yield replace(self.item(self.ref(plan.holds, name)), sort=plan.puts, held_in=field)

    def _turned(self, tile: Item, turn: int) -> Item:
        sides = self._kinds[self._kinds[tile.kind].root].sides[tile.name]
        lying = (replace(sides[(at - turn) % len(sides)], direction=side.direction) for at, side in enumerate(sides))
        return replace(tile, turn=turn % len(sides), sides=tuple(lying))

    def _value(self, name: str, plan: FieldPlan, value: Shown) -> Value:
        words, empty = in_words(value), is_empty(value)
        if plan.sort == "counter" and value is not None:
            return Counter(name, words, empty, _amount(value), plan.is_marked and not empty and value != plan.usual)
        if plan.sort == "pile" and plan.holds:
            cards = (None if card == HIDDEN else self.ref(plan.holds, card) for card in _listed(value))
            return Pile(name, words, empty, tuple(cards), plan.is_secret)
        return Fact(name, words, empty, isinstance(value, list | dict))

    def _fields(self, ref: Ref, kind: str) -> Fields:
        """Those in the view, and those that the plan holds because they never change."""
        seen = self.things[ref][1] if ref in self.things else {}
        return {**fixed, **seen} if (fixed := self._kinds[kind].fixed.get(ref.name)) else seen

    def _named(self, kind: str, field: str | None, fields: Fields) -> Ref | None:
        """The thing that a field names, if the viewer can see that it does."""
        name = fields.get(field or "")
        holds = self._kinds[kind].fields[field].holds if field else None
        return self.ref(holds, name) if holds and isinstance(name, str) and name != HIDDEN else None


def _in_use(spaces: list[Place], others: list[Place]) -> list[Place]:
    """Of a board that grows: the spaces that hold something and those beside them. It starts from the middle."""
    filled = {space.name for space in spaces if _is_filled(space)}
    filled.update(name for place in others if _is_filled(place) for name in place.between)
    if not filled:
        middle = [sum(axis) / len(spaces) for axis in zip(*(space.at for space in spaces), strict=True)]
        filled.add(min(spaces, key=lambda space: math.dist(space.at, middle)).name)
    return [space for space in spaces if space.name in filled or filled.intersection(space.neighbours)]


def _is_filled(place: Place) -> bool:
    """A number that every space starts with does not count."""
    told = (value.is_marked if isinstance(value, Counter) else not value.is_empty for value in place.values)
    return bool(place.items) or any(told)


def _joined(spaces: list[Place]) -> Iterator[Place]:
    """Tells each square of a shape which of the squares beside it belong to that shape too."""
    covered = {(item.name, *space.at) for space in spaces for item in space.items if item.sort == "shape"}

    def joins(item: Item, x: float, y: float) -> tuple[tuple[int, int], ...]:
        return tuple((dx, dy) for dx, dy in STEPS if (item.name, x + dx, y + dy) in covered)

    for space in spaces:
        items = (replace(item, joins=joins(item, *space.at)) if item.sort == "shape" else item for item in space.items)
        yield replace(space, items=tuple(items)) if covered else space


def _name(ref: Ref | None) -> str | None:
    return ref.name if ref else None


def _listed(value: Shown) -> list[str]:
    return [name for name in (value if isinstance(value, list) else [value]) if isinstance(name, str)]


def _amount(value: Shown) -> int | None:
    return value if isinstance(value, int) else None
