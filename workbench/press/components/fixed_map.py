"""The part of a board that set-up lays the same way in every game. Only that may be printed on a board or a tile."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...compiler.types import Field, Kind, bare
from ...runtime.schema import Fields, FieldValues

Spaces = dict[str, Fields]
# Several set-ups for one number of players, each with other chance and other choices.
Trials = Sequence[FieldValues]


def fixed_map(board: Kind, trials: Trials) -> FieldValues:
    return _position(board, _agreed([_terrain(board, trial) for trial in trials]))


def fixed_tiles(board: Kind, region: Field, trials: Trials) -> Iterator[tuple[str, FieldValues | None]]:
    """Each region alone on the board. None for one that lies anywhere and holds different things each time."""
    maps = [_terrain(board, trial) for trial in trials]
    for name in dict.fromkeys(str(at[region.name]) for each in maps for at in each.values() if at.get(region.name)):
        laid = [{space: at for space, at in each.items() if at.get(region.name) == name} for each in maps]
        laid = [spaces for spaces in laid if spaces]
        if all(spaces.keys() == laid[0].keys() for spaces in laid) and not _is_only_turned(laid):
            tile = _agreed(laid)
        elif _is_only_turned(laid):
            tile = laid[0]
        else:
            yield name, None
            continue
        yield name, _position(board, {space: tile.get(space, {region.name: None}) for space in maps[0]})


def _is_only_turned(laid: list[Spaces]) -> bool:
    """Whether it holds the same things wherever it lies."""
    held = [Counter(str(at | {"adjacent": None}) for at in spaces.values()) for spaces in laid]
    return all(each == held[0] for each in held)


def _agreed(maps: list[Spaces]) -> Spaces:
    """Links that differ are left as the board declares them, and any other field that differs is empty."""
    agreed: Spaces = {}
    for space, fields in maps[0].items():
        differing = {key for key, value in fields.items() if any(each[space].get(key) != value for each in maps)}
        agreed[space] = {
            key: None if key in differing else fields[key] for key in fields.keys() - (differing & {"adjacent"})
        }
    return agreed


def _terrain(board: Kind, set_up: FieldValues) -> Spaces:
    """The part of a position that belongs to the map: the rows that its spaces hold, and no player's pieces."""
    held = {name: bare(field.type) for name, field in board.fields.items()}
    rows = [name for name, kind in held.items() if isinstance(kind, Kind) and kind.sort in ("table", "enum")]
    spaces = set_up["things"].get(board.name, {})
    return {name: {key: at[key] for key in ("adjacent", *rows) if key in at} for name, at in spaces.items()}


def _position(board: Kind, spaces: Spaces) -> FieldValues:
    return {"state": {}, "things": {board.name: spaces}}
