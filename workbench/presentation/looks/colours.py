"""Colours, always as `#rrggbb`."""

from __future__ import annotations

NAMED = {
    "red": "#c8372d",
    "blue": "#2468b4",
    "green": "#2e8b57",
    "yellow": "#f0c330",
    "purple": "#74489d",
    "orange": "#e8812c",
    "black": "#26262b",
    "white": "#fbfaf6",
    "pink": "#e583ad",
    "brown": "#84573a",
    "teal": "#1b8a8f",
    "grey": "#8b9099",
    "lime": "#9bc53d",
    "navy": "#1c2f5c",
    "gold": "#d6a419",
    "silver": "#c3c8cf",
}
INK, PAPER = "#1d1d24", "#ffffff"
# For decks and tokens that name no colour: all are deep enough to carry white words.
SERIES = ("#2b5f8c", "#9c3d34", "#3d7050", "#6b4a8c", "#9a6420", "#22707a", "#555b68")


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(own + (added - own) * share):02x}" for own, added in pairs)


def is_light(colour: str) -> bool:
    return _brightness(colour) > 0.55


def ink_on(colour: str) -> str:
    return INK if is_light(colour) else PAPER


def deepened(colour: str) -> str:
    """The same hue, dark enough to be read on white."""
    while _brightness(colour) > 0.42:
        colour = mix(colour, "#10121c", 0.1)
    return colour


def _brightness(colour: str) -> float:
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
