"""An arrangement as a room for virtualtabletop.io: a ZIP file of widgets and their images."""

from __future__ import annotations

import json
from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo
from zlib import crc32

from ...compiler.diagnostics import error
from ...presentation.looks.hints import Size
from ..typesetting import page_count
from .arrangement import Arrangement, Book, Die, Flat, Heap, Page, Placed, Seat, Single, Tally, as_pngs, pages_in

Widget = dict[str, object]
_Sides = tuple[str, str, Size]  # the addresses of a back and a front

_VERSION = 13  # of the format; a later server brings a room up to date as it loads it
_ROOM, _MARGIN, _LARGEST_SCALE = (1600, 1000), 20, 1.7  # pixels, and pixels to a millimetre
_PIXELS_TO_A_MILLIMETRE, _MOST_PIXELS, _PAGE_PIXELS = 6, 2400, 1100
_LARGEST_ASSET, _LARGEST_STATE = 10 * 2**20, 20 * 2**20
_ENLARGED = 420  # the height of a card when it is pointed at


def room_file(arrangement: Arrangement) -> bytes:
    room = _Room(arrangement)
    for thing in arrangement.area.things:
        room.add(thing)
    state = json.dumps(room.widgets | {"_meta": {"version": _VERSION, "info": {"name": arrangement.title}}}).encode()
    if len(state) >= _LARGEST_STATE or any(len(asset) >= _LARGEST_ASSET for asset in room.assets.values()):
        raise error("this game is too large for virtualtabletop.io", None, "use smaller pictures, or fewer components")
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in {"0.json": state, **room.assets}.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # With no date, the same game gives the same bytes.
    return file.getvalue()


class _Room:
    """Tokens and tiles are cards too, since only cards form piles. So is the rulebook, with a face for each page."""

    def __init__(self, arrangement: Arrangement) -> None:
        area, faces = arrangement.area, arrangement.faces
        self.widgets: dict[str, Widget] = {}
        self.assets: dict[str, bytes] = {}
        self._scale = min(
            _LARGEST_SCALE, *((room - 2 * _MARGIN) / max(1, side) for room, side in zip(_ROOM, area.size, strict=True))
        )
        self._corner = [(room - side * self._scale) / 2 for room, side in zip(_ROOM, area.size, strict=True)]
        self._decks: dict[Size, dict[str, Widget]] = {}  # the types of card, by their size
        self._types: dict[_Sides, str] = {}
        pages = pages_in(area)
        images = as_pngs([(page, _pixels(size, _PIXELS_TO_A_MILLIMETRE * max(size))) for page, size in pages.items()])
        self._images = {page: self._asset(image) for page, image in zip(pages, images, strict=True)}
        sides = faces.sides(faces.decks)
        distinct = [*dict.fromkeys(face for pair in sides.values() for face in pair)]
        drawn = dict(
            zip(
                distinct,
                map(self._asset, faces.images(distinct, "png", ppi=25.4 * _PIXELS_TO_A_MILLIMETRE)),
                strict=True,
            )
        )
        self._cards = {key: (drawn[back], drawn[front], front.size) for key, (front, back) in sides.items()}

    def _asset(self, content: bytes) -> str:
        """The server names each by its length and its CRC, which it reads as a signed number."""
        name = f"assets/{int.from_bytes(crc32(content).to_bytes(4), signed=True)}_{len(content)}"
        self.assets[name] = content
        return f"/{name}"

    def add(self, thing: Placed) -> None:
        place = self._place(thing)
        match thing:
            case Single(is_fixed=True):
                self._widget("board", place | {"image": self._images[thing.flat.front], "movable": False, "layer": -4})
            case Single():
                self._card(
                    self._sides(thing.flat), {"x": place["x"], "y": place["y"], "rotation": thing.turn, "activeFace": 1}
                )
            case Heap():
                self._heap(thing, place, [*map(self._cards.__getitem__, thing.cards), *map(self._sides, thing.flats)])
            case Tally():
                self._label(thing)
                self._widget("label", place | {"type": "label", "text": thing.amount, "editable": True})
            case Die():
                self._widget("dice", place | {"type": "dice", "faces": [*range(1, thing.sides + 1)], "movable": True})
            case Seat():
                seat = {"type": "seat", "id": _seat(thing.number), "index": thing.number + 1, "color": thing.colour}
                self._widget("seat", place | seat | {"displayEmpty": thing.title})
            case Book():
                pages = [
                    (Page(thing.pdf, at + 1), _pixels(thing.size, _PAGE_PIXELS)) for at in range(page_count(thing.pdf))
                ]
                faces = [
                    self._face(thing.size, {"value": self._asset(image), "color": "white"}) for image in as_pngs(pages)
                ]
                deck = self._deck(thing.size, faces, {"rulebook": {}}, _ROOM[1] - 2 * _MARGIN)
                self._widget(
                    "card", {"type": "card", "deck": deck, "cardType": "rulebook", "x": place["x"], "y": place["y"]}
                )

    def _heap(self, heap: Heap, place: Widget, cards: Sequence[_Sides]) -> None:
        face, size = {"activeFace": int(heap.lies != "face_down")}, self._size(cards[0][2] if cards else heap.size)
        holder = place | {"type": "holder", "onEnter": face, "dropOffsetX": 0, "dropOffsetY": 0}
        step = 0.0
        if heap.lies == "in_hand":
            step = heap.size[0] * self._scale / max(8, len(cards) + 3)
            holder |= {"onlyVisibleForSeat": [_seat(heap.seat)], "stackOffsetX": step}
        self._label(heap)
        parent = self._widget("holder", holder)
        if len(cards) > 1 and not step:
            parent = self._widget("pile", {"type": "pile", "parent": parent, "x": 0, "y": 0, **size})
        for number, card in enumerate(cards):
            self._card(card, {"parent": parent, "x": round(number * step), "y": 0, **face})

    def _card(self, sides: _Sides, place: Widget) -> None:
        back, front, size = sides
        if size not in self._decks:
            faces = [self._face(size, {"dynamicProperties": {"value": side}}) for side in ("back", "front")]
            self._decks[size] = {}
            self._deck(size, faces, self._decks[size], min(_ENLARGED, 4 * size[1]), _deck_id(size))
        name = self._types.setdefault(sides, f"type{len(self._types) + 1}")
        self._decks[size][name] = {"back": back, "front": front}
        self._widget("card", {"type": "card", "deck": _deck_id(size), "cardType": name, **place})

    def _deck(
        self, size: Size, faces: list[Widget], types: dict[str, Widget], enlarged: float, id_: str = "rulebook"
    ) -> str:
        """It only describes its cards, so it lies outside the room."""
        defaults = self._size(size) | {"enlarge": round(enlarged / (size[1] * self._scale), 2)}
        deck = {"type": "deck", "id": id_, "x": -200, "y": -200, "cardDefaults": defaults}
        return self._widget("deck", deck | {"faceTemplates": faces, "cardTypes": types})

    def _face(self, size: Size, image: Widget) -> Widget:
        return {"objects": [{"type": "image", "x": 0, "y": 0, "color": "transparent", **self._size(size), **image}]}

    def _sides(self, flat: Flat) -> _Sides:
        return self._images[flat.back or flat.front], self._images[flat.front], flat.size

    def _label(self, thing: Placed) -> None:
        """In the gap under it."""
        height = max(8, round(11 * self._scale))
        below = self._place(thing) | {"y": round(self._corner[1] + (thing.centre[1] + thing.size[1] / 2) * self._scale)}
        style = f"font-size: {min(14, 0.6 * height):.0f}px"
        self._widget("label", below | {"type": "label", "text": thing.title, "height": height, "css": style})

    def _place(self, thing: Placed) -> Widget:
        x, y = (
            corner + (at - side / 2) * self._scale
            for corner, at, side in zip(self._corner, thing.centre, thing.size, strict=True)
        )
        return {"x": round(x), "y": round(y), **self._size(thing.size)}

    def _size(self, size: Size) -> Widget:
        return {"width": max(1, round(size[0] * self._scale)), "height": max(1, round(size[1] * self._scale))}

    def _widget(self, sort: str, properties: Widget) -> str:
        """Each lies over those before it."""
        number = len(self.widgets) + 1
        widget = {"id": f"{sort}{number}", "z": number, **properties}
        self.widgets[name := str(widget["id"])] = widget
        return name


def _pixels(size: Size, longest: float) -> tuple[int, int]:
    scale = min(_MOST_PIXELS, longest) / max(size)
    return round(size[0] * scale), round(size[1] * scale)


def _deck_id(size: Size) -> str:
    return f"deck{size[0]:g}x{size[1]:g}"


def _seat(number: int) -> str:
    return f"seat-{number + 1}"
