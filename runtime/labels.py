"""What a menu calls a move whose action has no `label` line."""

from __future__ import annotations

from .program import Move, Site
from .shapes import NUMBER, REFEREE, TRUTH, ListOf, Maybe, Shape, Value

# A parameter with one of these names reads as part of a sentence: `Move Skiff 1 to Ness`.
_JOINING_WORDS = {
    "against",
    "at",
    "by",
    "for",
    "from",
    "in",
    "into",
    "on",
    "onto",
    "over",
    "through",
    "to",
    "via",
    "with",
}


def plain_label(move: Move, site: Site) -> str:
    """`Build Frigate at B3 (world: Barlow, crew: 2)`, with a name for every argument that would not explain itself."""
    if move.action is None:
        answer = move.arguments[0]
        if answer is None and site.is_optional:
            return "Done"
        return _words(site.answer, answer) if _names_itself(site.answer) else capitalised(_words(site.answer, answer))
    label, aside = move.action.name.replace("_", " "), []
    for place, ((name, shape), value) in enumerate(zip(move.action.parameters.items(), move.arguments, strict=True)):
        words = _words(shape, value)
        if value is None or value == ():
            continue
        if name in _JOINING_WORDS:
            label += f" {name} {words}"
        elif (len(move.arguments) == 1 and shape is not TRUTH) or (place == 0 and _names_itself(shape)):
            label += f" {words}"
        else:
            aside.append(f"{name.replace('_', ' ')}: {words}")
    return capitalised(label) + (f" ({', '.join(aside)})" if aside else "")


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _words(shape: Shape, value: Value) -> str:
    return shape.say(value, REFEREE).replace("_", " ")  # A move spells out its arguments, so they are no secret.


def _names_itself(shape: Shape) -> bool:
    shape = shape.inner if isinstance(shape, Maybe) else shape.item if isinstance(shape, ListOf) else shape
    return shape not in (NUMBER, TRUTH)
