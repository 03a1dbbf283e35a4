"""An arrangement as a save for Tabletop Simulator, with its images."""

from __future__ import annotations

import json
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from ...compiler.diagnostics import Report
from ...compiler.markup import unmarked
from ...presentation.faces import Face
from ..faces import Key
from ..faces.grids import CAPACITY, MOST_PIXELS, grid_of
from .arrangement import Arrangement, Book, Die, Flat, Heap, Placed, Seat, Single, Tally, as_pngs, pages_in

Object = dict[str, object]

# In the game's own units: a card's length and a square tile's side at a scale of 1, and the room on its large table.
_CARD, _TILE, _TABLE = 3.06, 2, (54, 34)
_UNITS_TO_A_MILLIMETRE = _CARD / 88
_PIXELS_TO_A_MILLIMETRE = 10
_SURFACE = 1  # the height of the table's top
_DICE = (4, 6, 8, 10, 12, 20)
_SEATS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "White", "Pink", "Teal", "Brown")
_BOX, _CIRCLE = 0, 2  # types of tile
_WHITE = {"r": 1, "g": 1, "b": 1}


def saved_game(arrangement: Arrangement, hosted_at: str, report: Report) -> dict[str, bytes]:
    save = _Save(arrangement, hosted_at, report)
    objects = [each for thing in arrangement.area.things for each in save.objects(thing)]
    content = {
        "SaveName": arrangement.title,
        "GameMode": arrangement.title,
        "Table": "Table_RPG",
        "ObjectStates": objects,
    }
    return {"tabletop/save.json": json.dumps(content, indent=1).encode()} | save.files


class _Save:
    def __init__(self, arrangement: Arrangement, hosted_at: str, report: Report) -> None:
        self._area, self._faces, self._report = arrangement.area, arrangement.faces, report
        self._hosted_at, self._guids = hosted_at.rstrip("/"), count(0x100000)
        self._scale = min(
            _UNITS_TO_A_MILLIMETRE, *(room / max(1, side) for room, side in zip(_TABLE, self._area.size, strict=True))
        )
        self.files: dict[str, bytes] = {}
        # A tile's image is square and the tile is stretched, so that its size does not depend on the image's shape.
        pages = pages_in(self._area)
        sides = (min(MOST_PIXELS, round(_PIXELS_TO_A_MILLIMETRE * max(size))) for size in pages.values())
        images = as_pngs([(page, (side, side)) for page, side in zip(pages, sides, strict=True)])
        self._images = {page: self._address("tile", image) for page, image in zip(pages, images, strict=True)}
        self._designs = {(deck.name, card.name): (deck, card) for deck in self._faces.decks for card in deck.cards}
        self._grids: dict[str, Object] = {}
        self._ids = dict(self._numbered_cards())
        seats = [thing for thing in self._area.things if isinstance(thing, Seat)]
        spare = (colour for colour in _SEATS if colour not in [seat.title for seat in seats])
        self._seats = [seat.title if seat.title in _SEATS else next(spare, "Grey") for seat in seats]

    def _address(self, stem: str, content: bytes, suffix: str = "png") -> str:
        """The game keeps whatever it has fetched for good, so a file that changes must change its name."""
        name = f"{stem}-{sha256(content).hexdigest()[:16]}.{suffix}"
        self.files[f"tabletop/{name}"] = content
        return f"{self._hosted_at}/{name}"

    def _numbered_cards(self) -> Iterator[tuple[Key, int]]:
        """The hundreds of a card's number are its grid's, and the rest is its place there."""
        by_back: dict[Face, list[tuple[Key, Face]]] = {}
        for key, (front, back) in self._faces.sides(self._faces.decks).items():
            by_back.setdefault(back, []).append((key, front))
        for back, cards in by_back.items():
            back_address = self._address("back", grid_of([], back, self._faces).png)
            for start in range(0, len(cards), CAPACITY):
                keys, fronts = zip(*cards[start : start + CAPACITY], strict=True)
                grid, number = grid_of([*fronts], back, self._faces), len(self._grids) + 1
                self._grids[str(number)] = {
                    "FaceURL": self._address("cards", grid.png),
                    "BackURL": back_address,
                    "NumWidth": grid.columns,
                    "NumHeight": grid.rows,
                    "BackIsHidden": True,
                    "UniqueBack": False,
                }
                yield from ((key, 100 * number + place) for place, key in enumerate(keys))

    def objects(self, thing: Placed) -> Iterator[Object]:
        match thing:
            case Single():
                yield self._tile(thing.flat, thing, turn=thing.turn, is_fixed=thing.is_fixed)
            case Heap(lies="in_hand"):
                size = (thing.size[0] * self._scale, 4, thing.size[1] * self._scale)
                yield self._object("HandTrigger", thing, size, 2) | {
                    "FogColor": self._seats[thing.seat],
                    "Locked": True,
                }
                yield from (self._card(key, thing, 1 + 0.05 * at) for at, key in enumerate(thing.cards))
            case Heap(cards=[key]):
                yield self._card(key, thing)
            case Heap(cards=[first, *_]):
                cards, ids = [self._card(key, thing) for key in thing.cards], [self._ids[key] for key in thing.cards]
                deck = self._object("DeckCustom", thing, self._card_scale(first), 1)
                yield deck | {"DeckIDs": ids, "CustomDeck": self._grids_of(ids), "ContainedObjects": cards}
            case Heap(flats=[flat], lies="face_up"):
                yield self._tile(flat, thing)
            case Heap(flats=[_, *_]):
                yield self._object("Bag", thing, self._sized(14)) | {
                    "ContainedObjects": [self._tile(flat, thing) for flat in thing.flats]
                }
            case Tally():
                yield self._object("Counter", thing, self._sized(14)) | {"Counter": {"value": thing.amount}}
            case Die() if thing.sides in _DICE:
                yield self._object(f"Die_{thing.sides}", thing, self._sized(25), 1)
            case Die():
                self._report.warn(f"Tabletop Simulator has no {thing.title}, so the save lacks it", None)
            case Book():
                pdf = {"PDFUrl": self._address("rulebook", thing.pdf, "pdf"), "PDFPage": 0, "PDFPageOffset": 0}
                yield self._object("Custom_PDF", thing, self._sized(30)) | {"CustomPDF": pdf}

    def _tile(self, flat: Flat, where: Placed, *, turn: float = 0, is_fixed: bool = False) -> Object:
        width, depth = (side * self._scale / _TILE for side in flat.size)
        image = {
            "ImageURL": self._images[flat.front],
            "ImageSecondaryURL": self._images[flat.back or flat.front],
            "CustomTile": {
                "Type": _CIRCLE if flat.is_round else _BOX,
                "Thickness": 0.1,
                "Stackable": False,
                "Stretch": False,
            },
        }
        # The smaller a thing, the higher it starts, so that it settles on what it should lie on.
        height = 0 if is_fixed else 0.2 + 10 / max(flat.size)
        tile = self._object("Custom_Tile", where, (width, 1, depth), height, turn)
        return tile | {"Nickname": _plain(flat.title), "Locked": is_fixed, "CustomImage": image}

    def _card(self, key: Key, where: Placed, height: float = 1) -> Object:
        card, number = self._designs[key][1], self._ids[key]
        return self._object("Card", where, self._card_scale(key), height) | {
            "Nickname": _plain(card.title),
            "Description": _plain("\n".join(card.text)),
            "CardID": number,
            "CustomDeck": self._grids_of([number]),
        }

    def _card_scale(self, key: Key) -> tuple[float, float, float]:
        scale = self._designs[key][0].size[1] * self._scale / _CARD
        return scale, 1, scale

    def _sized(self, millimetres: float) -> tuple[float, float, float]:
        return (scale := millimetres * self._scale), scale, scale

    def _grids_of(self, ids: list[int]) -> dict[str, Object]:
        return {str(number // 100): self._grids[str(number // 100)] for number in ids}

    def _object(
        self, name: str, where: Placed, scale: tuple[float, float, float], height: float = 0.2, turn: float = 0
    ) -> Object:
        """Its z runs away from the player, who sees a thing upright when it is turned half round."""
        x, y = ((at - side / 2) * self._scale for at, side in zip(where.centre, self._area.size, strict=True))
        is_face_down = isinstance(where, Heap) and where.lies == "face_down" and name != "Bag"
        parts = {"pos": (x, _SURFACE + height, -y), "rot": (0, (180 + turn) % 360, 180 * is_face_down), "scale": scale}
        transform = {
            part + axis: round(value, 4) for part in parts for axis, value in zip("XYZ", parts[part], strict=True)
        }
        guid = f"{next(self._guids):x}"
        return {
            "GUID": guid,
            "Name": name,
            "Transform": transform,
            "Nickname": _plain(where.title),
            "ColorDiffuse": _WHITE,
        }


def _plain(words: str) -> str:
    """The game takes what stands in square brackets for markup."""
    return unmarked(words).replace("[", "(").replace("]", ")")
