"""The public ways in: loading a game, and opening a saved one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from os import PathLike

from ..runtime import internals, records
from ..runtime.errors import RulesError
from ..runtime.state import State
from .catalogue import Where
from .engines import compiling
from .game import Game, start_as
from .rules import Rules


def load(game: Where, variants: Iterable[Where] = (), settings: Mapping[str, object] | None = None) -> Game:
    """`game` is a bundled name, a folder or a `.rules` file. Raises `RulesError`."""
    variants = [variants] if isinstance(variants, str | PathLike) else variants or ()
    written = {str(name): as_written(value) for name, value in (settings or {}).items()}
    with compiling():
        return Rules.find(game, variants, written).game


def as_written(value: object) -> str:
    """A Python value in the words of the language. A string is taken to be in them already."""
    match value:
        case bool():
            return "yes" if value else "no"
        case None:
            return "none"
        case Mapping():
            return f"({', '.join(f'{name}: {as_written(part)}' for name, part in value.items())})"
        case list() | tuple() | range():
            return f"[{', '.join(map(as_written, value))}]"
    return str(value)


def resume(path: str | PathLike[str]) -> State:
    """Opens a saved game, under the rules that it holds. Raises `RulesError`."""
    return replay(records.read(path), path)


def replay(
    record: records.Record, path: str | PathLike[str], observe: Callable[[int, State], None] | None = None
) -> State:
    """`path` is what errors call the record. `observe` sees every position, with the number of moves so far."""
    try:
        with compiling():
            state = start_as(Rules.of(record.origin).game, record.setup)
    except RulesError as failure:
        raise records.damaged(path, f"its game does not start\n{failure}") from None
    observe = observe or (lambda *_: None)
    observe(0, state)
    for number, (seat, move) in enumerate(record.moves, 1):
        try:
            state.play(move, seat)
        except (ValueError, RulesError) as failure:
            raise records.damaged(path, f"move {number}, “{move[:80]}”, cannot be played\n  {failure}") from None
        observe(number, state)
    replayed = internals.record(state)
    if replayed.outcomes != record.outcomes:
        raise records.damaged(path, "its seed does not give the chance outcomes that it records")
    if replayed.checksum != record.checksum:
        raise records.damaged(path, "its moves do not lead to the position that was saved")
    return state
