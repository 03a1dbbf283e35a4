"""Tracks and mats, with the markers that stand on them."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from ...compiler.types import Field
from ...presentation import scene
from ...presentation.scene import Mat, MatTrack, Ref, Scene
from . import Area, Track, TrackSpace
from .captions import Captions, Vocabulary, key_of

_MOST_SPACES = 30  # A longer track reads better as a number.


def area_of(mat: Mat, words: Vocabulary) -> Area:
    return Area(mat.title, [_of_mat(track, words) for track in mat.tracks])


def _of_mat(track: MatTrack, words: Vocabulary) -> Track:
    """A start such as "Level 2:" heads its space."""
    spaces = []
    for number, text in enumerate(track.spaces):
        heading, rest = text.split(": ", 1) if ": " in text else ("", text)
        spaces.append(TrackSpace(heading, words.runs(rest), _on(number, track.markers, words)))
    return Track(track.title, spaces, track.note, key_of(track.row) if track.row else None)


def _on(space: int | str, markers: tuple[scene.Marker, ...], words: Vocabulary) -> list[int | None]:
    return [words.seats.get(each.owner or "") for each in markers if each.at == space]


class Tracks:
    def __init__(self, seen: Scene, captions: Captions) -> None:
        self._scene, self._captions, self._words = seen, captions, captions.vocabulary
        self._drawn = [track for track in seen.tracks if self._is_drawn(track)]
        self.marked = {mat.marked for mat in seen.mats}  # the players' fields that mats show
        self.rows = {track.row for mat in seen.mats for track in mat.tracks if track.row}
        self.named = {ref for row in self.rows for ref in self._beside(row)}
        # The game's own fields that have a track which is not drawn.
        others = (track for track in seen.tracks if track not in self._drawn and not track.markers[0].owner)
        self.too_long = [*dict.fromkeys(track.field for track in others)]

    def shared(self) -> list[Area]:
        areas = [self._with_things(mat) for mat in self._scene.mats if not mat.row]
        return [*areas, Area("Tracks", [*map(self._of_field, self._drawn)])] if self._drawn else areas

    def of_player(self, name: str) -> list[str]:
        return [key_of(mat.row) for mat in self._scene.mats if mat.row and mat.owner == name]

    def _column(self, track: scene.Track) -> Field:
        return self._words.column(self._words.model.player if track.markers[0].owner else None, track.field)

    def _is_drawn(self, track: scene.Track) -> bool:
        return len(track.spaces) <= _MOST_SPACES and self._words.style(self._column(track)).screen in (None, "panel")

    def _of_field(self, track: scene.Track) -> Track:
        column, spaces = self._column(track), []
        holds = self._words.stored[column].holds
        # A marker that has left the printed spaces gets one of its own.
        places = [*dict.fromkeys([*track.spaces, *(each.at for each in track.markers if each.at is not None)])]
        for space in places if holds else sorted(places, key=int):
            ref = self._words.ref(holds.kind, str(space)) if holds else None
            heading, key = (self._captions.title(ref), key_of(ref)) if ref else (str(space), None)
            spaces.append(TrackSpace(heading, markers=_on(space, track.markers, self._words), key=key))
        title = self._captions.title(track.key) if track.key else self._words.label(column)
        return Track(title, spaces, key=key_of(track.key) if track.key else None)

    def _with_things(self, mat: Mat) -> Area:
        area, beside = area_of(mat, self._words), ([*map(key_of, self._beside(track.row))] for track in mat.tracks)
        return Area(area.title, [replace(track, things=keys) for track, keys in zip(area.tracks, beside, strict=True)])

    def _beside(self, row: Ref | None) -> Iterator[Ref]:
        """The things in a row's fields."""
        for name, value in self._captions.fields(row).items() if row else ():
            assert row is not None
            column = self._words.column(self._captions.kind(row), name)
            yield from self._captions.named(value, self._words.stored[column].shape)
