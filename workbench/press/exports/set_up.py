"""Lays a game's components out as its set-up leaves them. What it has not put anywhere lies in heaps at the side."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from msgspec.structs import replace as changed

from ...compiler.diagnostics import Report
from ...compiler.types import Field, Kind, Thing
from ...presentation import scene
from ...presentation.cut_outs import CutOuts
from ...presentation.drawing import Artist, draw_token
from ...presentation.looks.mats import sharing_pages
from ...presentation.looks.tokens import Supply, sides_of
from ...presentation.pieces import Pieces
from ...presentation.scene import Item, Ref, geometry
from ...presentation.scene.building import scene_of
from ...presentation.scene.plan import Plan
from ...runtime import internals, views
from ...runtime.schema import Fields, FieldValues, Shown
from ...runtime.shapes import HIDDEN
from ...runtime.state import State
from ...words import title_of
from ..components.board import printed_boards
from ..components.parts import Parts
from ..faces import Key
from .arrangement import Area, Arrangement, Book, Die, Flat, Heap, Page, Placed, Seat, Single, Tally, packed

_LONGEST_ROW = 6  # More cards than this in an open pile are stacked.
_HAND_WIDTH = 4  # cards
_TALLY, _DIE, _SEAT = (46, 26), (16, 16), (90, 24)


class _Token(NamedTuple):
    """One design of token or tile, in one player's colour or in nobody's."""

    subject: Kind | Field
    row: Thing | None
    owner: str | None
    flat: Flat


def arrange_game(
    parts: Parts, plan: Plan, state: State, files: Mapping[str, bytes], page: tuple[float, float], report: Report
) -> Arrangement:
    """`files` are those of the print, whose mats and rulebook go on the table."""
    table = _Table(parts, plan, state, report)
    boards = [*map(table.board, table.scene.boards)]
    piles = {player: [*table.piles(player)] for player in (*table.players, None)}
    mats = [
        Single(title=mat.title, size=page, flat=Flat(mat.title, Page(files["mats.pdf"], number), page), is_fixed=True)
        for number, mat in enumerate(sharing_pages(parts.mats), 1)
    ]
    seats = []
    for number, player in enumerate(table.players):
        seat = Seat(title=title_of(player), size=_SEAT, number=number, colour=parts.look.colour_of(player))
        own = [mat for mat in mats if mat.title in table.titles_named_by(player)]
        mats = [mat for mat in mats if mat not in own]
        seats.append(_together([*own, seat, *piles[player], *table.tallies(player), *table.spare_tokens(player)]))
    # The mat of a faction that nobody plays stays in the box.
    unused = {mat.title for mat in parts.mats if mat.card}
    put_away = [mat.flat for mat in mats if mat.title in unused]
    shared: list[Placed] = [*piles[None], *table.tallies(None), *table.spare_cards(), *table.spare_tokens(None)]
    shared += [Heap(title="Other mats", size=page, flats=put_away)] if put_away else []
    shared += [*table.dice(), Book(title="Rulebook", size=(page[0] / 2, page[1] / 2), pdf=files["rulebook.pdf"])]
    shown = [Area.of(mat) for mat in mats if mat.title not in unused]
    return Arrangement(str(parts.stamp), packed([*boards, *shown, _together(shared), *seats]), parts.faces)


def _together(things: list[Placed]) -> Area:
    return packed([*map(Area.of, things)])


class _Table:
    """It takes each card and token out of the box as it is placed, so that none is lost or doubled."""

    def __init__(self, parts: Parts, plan: Plan, state: State, report: Report) -> None:
        self._parts, self._model, self._look, self._plan = parts, parts.model, parts.look, plan
        self._state, self._report, self._pieces = state, report, Pieces(parts.model, parts.look)
        self._cut_outs = CutOuts(parts.model, parts.look)
        self._seen = state.view(None)
        self._known = views.position(internals.world(state), None)
        self.players = self._seen["players"]
        whole = self._seen.copy()
        whole["state"], whole["things"] = self._known["state"], self._known["things"]
        self.scene = scene_of(plan, whole)
        self._sizes = {deck.name: deck.size for deck in parts.decks}
        self._cards = Counter({(deck.name, card.name): card.copies for deck in parts.decks for card in deck.cards})
        self._keys = {
            design.row: (component.subject.name, design.row.name)
            for component in self._model.components.box
            for design in component.designs
            if component.form == "cards" and component.subject and design.row
        }
        self._tokens = Counter({token: supply.each for supply in parts.supplies for token in self._tokens_of(supply)})
        self._placed: set[Ref] = set()

    def _tokens_of(self, supply: Supply) -> Iterator[_Token]:
        cut_out = self._cut_outs.of(supply.row)
        for (owner, token), player in zip(supply.tokens, self._model.player.things, strict=False):
            if cut_out:
                front, back, size = cut_out.front.svg, cut_out.back, cut_out.front.size
            else:
                front, *backs = (draw_token(each, self._look) for each in sides_of(supply, token))
                back, size = next(iter(backs), None), (supply.size, supply.size)
            is_round = not cut_out and token.shape != "square"
            flat = Flat(supply.title, Page(front.encode()), size, Page(back.encode()) if back else None, is_round)
            yield _Token(supply.subject, supply.row, player.name if owner else None, flat)

    # ---- Boards

    def board(self, board: scene.Board) -> Area:
        """The terrain of a map that set-up lays is drawn on it. All else can be picked up."""
        kind, hints = self._pieces.kinds[board.name], self._model.components.hints
        is_laid = hints.says(kind, "laid_out") or hints.says(kind, "tiles")
        artist = Artist(self._model, self._look, next(each for each in self._plan.boards if each.name == board.name))
        bare = [
            changed(
                place,
                values=(),
                owner=None,
                items=tuple(each for each in place.items if is_laid and each.sort == "terrain"),
            )
            for place in board.places
        ]
        drawing = artist.draw(changed(board, places=tuple(bare)))
        title = " ".join([*filter(None, [board.owner]), self._look.title_of(kind)])
        flat = Flat(title, Page(drawing.svg.encode()), drawing.size)
        is_printed = kind in printed_boards(self._model)
        things = Area.of(Single(title=title, size=flat.size, flat=flat, is_fixed=True)).things if is_printed else []
        centres = artist.centres(board)
        for place, drawn in zip(board.places, bare, strict=True):
            loose = changed(place, items=tuple(item for item in place.items if item not in drawn.items))
            things += self._on(loose, centres[place.kind, place.name], board)
        return Area(drawing.size, things)

    def _on(self, place: scene.Place, centre: scene.Point, board: scene.Board) -> Iterator[Placed]:
        """Tiles lie in the middle, and pieces in a ring if there are several."""
        standing = [*self._counted(place.values, place.owner)]
        if place.owner:
            markers = (routes.owner for routes in self._model.routes if routes.kind.name == place.kind)
            tokens = [
                self._take_token(owner=place.owner, subject=each)
                for each in markers
                for _ in range(place.route.length if place.route else 1)
            ]
            standing += [(token, 0) for token in tokens if token]
        for item in place.items:
            if item.sort == "shape" and Ref(item.kind, item.name) in self._placed:
                continue
            self._placed.add(self._ref(item.kind or place.kind, item.name))
            if token := self._take_piece(item):
                turn = 360 * item.turn / len(item.sides) if item.sides else 0
                if (bearing := geometry.bearing_of(item.facing, board.shape)) is not None:
                    turn = bearing + 90
                if item.sort in ("tile", "shape", "terrain"):
                    yield Single(title=token.title, size=token.size, centre=centre, flat=token, turn=turn)
                else:
                    standing.append((token, turn))
            elif key := self._take_card(self._rows_of(item)):
                yield Heap(title="", size=self._sizes[key[0]], centre=centre, cards=[key])
            standing += self._counted(item.values, item.owner)
        reach = 0.25 * self._pieces.spacing(board.name) if len(standing) > 1 else 0
        for number, (token, turn) in enumerate(standing):
            angle = math.tau * number / len(standing)
            at = (centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle))
            yield Single(title=token.title, size=token.size, centre=at, flat=token, turn=turn)

    def _counted(self, values: tuple[scene.Value, ...], owner: str | None) -> Iterator[tuple[Flat, float]]:
        fields = {token.subject.name: token.subject for token in self._tokens if isinstance(token.subject, Field)}
        for counter in scene.marked(values):
            for _ in range(counter.amount or 0) if counter.name in fields else ():
                if not (token := self._take_token(owner=owner, subject=fields[counter.name])):
                    break
                yield token, 0

    def _take_piece(self, item: Item) -> Flat | None:
        kinds = self._pieces.kinds[item.kind].lineage if item.kind and item.sort != "stone" else []
        for row in self._rows_of(item):
            if token := self._take_token(owner=item.owner, row=row):
                return token
        subjects = dict.fromkeys(token.subject for token in self._tokens if token.row is None)
        fitting = (
            each for each in subjects if each in kinds or (isinstance(each, Field) and each.name == item.held_in)
        )
        return next(filter(None, (self._take_token(owner=item.owner, subject=each) for each in fitting)), None)

    # ---- Piles

    def piles(self, player: str | None) -> Iterator[Placed]:
        """Those of a player, or else of the game and its other things. An open list may only point at a card."""
        holders = [("Player", player)] if player else [("", "")] + [(item.kind, item.name) for item in self.scene.items]
        views_ = [self._known, self._seen, self._state.view(self.players.index(player)) if player else self._seen]
        for kind, name in holders:
            plans = self._plan.kinds[kind].fields if kind else self._plan.state
            known, seen, own = (_fields(view, kind, name) for view in views_)
            for field in sorted(known, key=lambda field: not plans[field].is_secret):
                holds = plans[field].holds
                if holds and (plans[field].sort == "pile" or kind in ("", "Player")):
                    for key, value in _cells(known[field]).items():
                        is_hidden, is_unknown = (_is_hidden(fields.get(field), key) for fields in (seen, own))
                        title = " ".join(filter(None, [title_of(name), title_of(field), title_of(key)]))
                        heap = Heap(title=title, size=(0, 0), seat=self.players.index(player) if player else 0)
                        heap = replace(heap, lies="face_down" if is_unknown else "in_hand" if is_hidden else "face_up")
                        yield from self._filled(
                            heap,
                            holds,
                            value,
                            is_pile=plans[field].sort == "pile" and not key and kind in ("", "Player"),
                        )

    def _filled(self, heap: Heap, holds: str, value: Shown, *, is_pile: bool) -> Iterator[Heap]:
        cards, flats = [], []
        has_copies = self._pieces.kinds[holds].has_identical_copies
        for name in value if isinstance(value, list) else [value]:
            if isinstance(name, str) and ((ref := self._ref(holds, name)) not in self._placed or has_copies):
                self._placed.add(ref)
                rows = self._rows_named(ref)
                if key := self._take_card(rows):
                    cards.append(key)
                elif token := next(filter(None, (self._take_token(owner=None, row=row) for row in rows)), None):
                    flats.append(token)
        decks = (deck for row, (deck, _) in self._keys.items() if row.kind.root is self._pieces.kinds[holds].root)
        size = self._sizes.get(cards[0][0] if cards else next(decks, ""))
        if size and heap.lies == "in_hand" and not flats:
            yield replace(heap, size=(size[0] * _HAND_WIDTH, size[1]), cards=cards)
        elif heap.lies == "face_up" and 1 < len({*cards}) <= len(cards) <= _LONGEST_ROW:
            yield from (replace(heap, size=self._sizes[card[0]], cards=[card]) for card in cards)
        elif size and (cards or (is_pile and not flats)):
            yield replace(heap, size=size, cards=cards)
        if heap.lies == "face_up" and len(flats) <= _LONGEST_ROW:
            yield from (replace(heap, size=flat.size, flats=[flat]) for flat in flats)
        elif flats:
            yield replace(
                heap, size=flats[0].size, flats=flats, lies="face_up" if heap.lies == "face_up" else "face_down"
            )

    def titles_named_by(self, player: str) -> set[str]:
        """Of the rows in a player's fields, such as a faction."""
        plans, fields = self._plan.kinds["Player"].fields, _fields(self._known, "Player", player)
        named = ((plans[field].holds, name) for field, name in fields.items() if isinstance(name, str))
        return {
            self._look.title_of(row)
            for holds, name in named
            if holds
            for row in self._rows_named(self._ref(holds, name))
        }

    def tallies(self, player: str | None) -> Iterator[Tally]:
        """The numbers that the box has tokens or a track for, at their starting values."""
        kind = "Player" if player else ""
        owner = self._model.player if player else None
        shown = {
            each.subject.name
            for each in self._model.components.box
            if isinstance(each.subject, Field) and each.subject.owner is owner
        }
        for field, value in _fields(self._known, kind, player or "").items():
            for key, amount in _cells(value).items() if field in shown else ():
                if type(amount) is int:
                    yield Tally(title=title_of(f"{field} {key}".strip()), size=_TALLY, amount=amount)

    # ---- The box

    def spare_cards(self) -> Iterator[Heap]:
        for deck in self._parts.decks:
            if cards := [key for key in self._cards.elements() if key[0] == deck.name]:
                yield Heap(title=deck.title, size=deck.size, cards=cards)

    def spare_tokens(self, player: str | None) -> Iterator[Heap]:
        """The tiles of one table share a heap. The colours of empty seats are left out."""
        heaps: dict[str, list[Flat]] = {}
        families = {supply.row: supply.family for supply in self._parts.supplies if supply.row}
        for token in self._tokens.elements():
            if token.owner == player:
                heaps.setdefault((token.row and families[token.row]) or token.flat.title, []).append(token.flat)
        for title, flats in heaps.items():
            yield Heap(title=title, size=max(flat.size for flat in flats), flats=flats)

    def dice(self) -> Iterator[Die]:
        for component in self._model.components.box:
            if component.role == "die" and component.subject is None:
                yield from [Die(title=component.name, size=_DIE, sides=int(component.name[1:]))] * component.count
            elif component.role == "die":
                title = f"the virtual table has no `{component.name}`, since these dice have faces of their own"
                self._report.warn(title, None, "add dice there, and say what each number stands for")

    def _take_card(self, rows: list[Thing]) -> Key | None:
        key = next((self._keys[row] for row in rows if row in self._keys and self._cards[self._keys[row]]), None)
        self._cards.subtract([key] if key else [])
        return key

    def _take_token(
        self, *, owner: str | None, row: Thing | None = None, subject: Kind | Field | None = None
    ) -> Flat | None:
        for token, left in self._tokens.items():
            if left and token.owner in (None, owner) and (token.row is row if row else token.subject is subject):
                self._tokens[token] -= 1
                return token.flat
        return None

    def _ref(self, kind: str, name: str) -> Ref:
        return Ref(self._plan.kinds[kind].root, name)

    def _rows_of(self, item: Item) -> list[Thing]:
        """The rows that it is, is made from, or looks like."""
        refs = [self._ref(item.kind, item.name)] if item.kind else []
        return self._declared([*refs, item.design, *item.rows])

    def _rows_named(self, ref: Ref) -> list[Thing]:
        made = next((item for item in self.scene.items if self._ref(item.kind, item.name) == ref), None)
        return self._declared([ref, made.design if made else None])

    def _declared(self, refs: list[Ref | None]) -> list[Thing]:
        things = (self._pieces.declared.get(ref) for ref in refs if ref)
        return [thing.copies[0] if thing.copies else thing for thing in things if thing]


def _fields(view: FieldValues, kind: str, name: str) -> Fields:
    return view["things"].get(kind, {}).get(name, {}) if kind else view["state"]


def _cells(value: Shown) -> Mapping[str, Shown]:
    """By key, for a field that has one."""
    return value if isinstance(value, dict) else {"": value}


def _is_hidden(value: Shown, key: str) -> bool:
    cell = _cells(value).get(key)
    return cell == HIDDEN or (isinstance(cell, list) and HIDDEN in cell)
