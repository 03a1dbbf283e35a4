"""Finds the size at which the words in each box fit it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from ...presentation.faces import Box, Face, Words
from ..typesetting import measure
from .material import Material

# No card could hold this much at the smallest size, so it is refused without being typeset.
_MOST_CHARACTERS = 20_000
# typst holds on to every layout that it has tried, so a large deck is measured in parts.
_MEASURED_AT_ONCE = 150
_MOST_GIVEN_UP = 0.8  # of a picture's height
# A line may break at a space or a hyphen, and anywhere in Chinese, Japanese, Korean or Thai, or among emoji.
_UNBROKEN = "[^ \t\n\u0e00-\u0eff\u2e80-\ud7ff\uff00-\uffef\U0001f000-\U0003ffff]"
_WORD = re.compile(rf"{_UNBROKEN}+?(?:(?<=[^\W\d])-(?=[^\W\d])|(?!{_UNBROKEN}))")
_LONGEST_MEASURED = 4


class Overflow(NamedTuple):
    box: str
    smallest: float


class _Question(NamedTuple):
    words: Words
    width: float
    height: float
    spare: float  # the height that it may take from another box


class Fitter:
    """It remembers its answers, since many cards share a footer, a type or a figure."""

    def __init__(self, material: Callable[[], Material]) -> None:
        self._material = material
        self._answers: dict[_Question, tuple[float, float] | None] = {}

    def fit(self, faces: list[Face]) -> list[Face | Overflow]:
        asked = (_question(face, box) for face in faces for box in face.boxes)
        new = [each for each in dict.fromkeys(asked) if each and each not in self._answers]
        new = [each for each in new if len(each.words.plain) <= _MOST_CHARACTERS]
        for start in range(0, len(new), _MEASURED_AT_ONCE):
            batch = new[start : start + _MEASURED_AT_ONCE]
            with self._material() as material:
                data = [
                    each._asdict() | {"words": material.words(each.words), "longest": _longest(each.words)}
                    for each in batch
                ]
                self._answers.update(zip(batch, measure("fit.typ", data, material.files)[0], strict=True))
        return [*map(self._fitted, faces)]

    def _fitted(self, face: Face) -> Face | Overflow:
        boxes = [*face.boxes]
        for number, box in enumerate(face.boxes):
            if question := _question(face, box):
                if not (answer := self._answers.get(question)):
                    return Overflow(box.name, question.words.smallest)
                size, more = answer
                boxes[number] = replace(boxes[number], content=replace(question.words, size=size))
                if more and (giver := _giver(face, box)) is not None:
                    boxes[number], boxes[giver] = _moved(boxes[number], boxes[giver], more)
        return Face(face.size, tuple(boxes))


def _question(face: Face, box: Box) -> _Question | None:
    if not isinstance(box.content, Words):
        return None
    width, height = box.place.width - 2 * box.padding, box.place.height - 2 * box.padding
    if box.turn in (90, 270):
        return _Question(box.content, height, width, 0)
    giver = _giver(face, box)
    spare = 0 if giver is None else face.boxes[giver].place.height * _MOST_GIVEN_UP
    return _Question(box.content, width, height, spare)


def _giver(face: Face, box: Box) -> int | None:
    """Only a picture or a frame can give way: other words have been fitted to the room that they have."""
    found = [number for number, each in enumerate(face.boxes) if each.name == box.takes_from]
    return found[0] if len(found) == 1 and not isinstance(face.boxes[found[0]].content, Words) else None


def _moved(taker: Box, giver: Box, more: float) -> tuple[Box, Box]:
    took, gave = taker.place, giver.place
    if gave.top < took.top:
        took, gave = took._replace(top=took.top - more), gave._replace(bottom=gave.bottom - more)
    else:
        took, gave = took._replace(bottom=took.bottom + more), gave._replace(top=gave.top + more)
    return replace(taker, place=took), replace(giver, place=gave)


def _longest(words: Words) -> list[dict[str, object]]:
    """The words that are likeliest to be the widest. An icon is about as wide as an M."""
    found: dict[str, bool] = {}
    for each in words.paragraphs:
        is_bold = bool(each.label) or any(run.bold for run in each.runs)
        text = f"{each.label} {''.join(run.text or 'M' for run in each.runs)}"
        found |= {word: is_bold or found.get(word, False) for word in _WORD.findall(text)}
    longest = sorted(found, key=lambda word: len(word) + sum(letter.isupper() or letter in "mw" for letter in word) / 2)
    return [{"text": word, "bold": found[word]} for word in longest[-_LONGEST_MEASURED:]]
