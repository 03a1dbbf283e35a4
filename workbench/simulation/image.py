"""Writes a Python world as the words that `rw_load` in `runtime/native/exports.h` reads."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from ..runtime.chance import splitmix64
from ..runtime.machine import ask_again, take_sealed
from ..runtime.program import Move, Program
from ..runtime.shapes import Family, Value
from ..runtime.world import Frame, World, phase_ends, seat_mask

_NONE = -(2**63)
_MASK_BITS, _THING_BITS, _ALLOWANCE_BITS = 32, 17, 12
_FLAT = frozenset({int, bool, type(None)})
_GOLDEN, _WORD = 0x9E3779B97F4A7C15, 2**64


class Numbering:
    """The native engine's numbers for the parts of a program."""

    def __init__(self, program: Program) -> None:
        self.families = [kind.shape.family for kind in program.kinds if len(kind.lineage) == 1]
        frames = [phase_ends, ask_again, take_sealed, *(code for code, _ in program.frames)]
        groups: list[Sequence[object]] = [self.families, frames, program.sites, program.actions, program.messages]
        # By identity, since sites and actions are dictionaries.
        self._numbers = {id(member): number for group in groups for number, member in enumerate(group)}
        self._phases = {name: number for number, name in enumerate(program.phases)}
        self._answer = len(program.actions)

    def __getitem__(self, part: object) -> int:
        return self._phases[part] if isinstance(part, str) else self._numbers[id(part)]

    def action_of(self, move: Move) -> int:
        return self._answer if move.action is None else self[move.action]

    def key_of(self, move: Move) -> int:
        """As `key_of` in `runtime/native/positions.h`."""
        key = _GOLDEN * (self.action_of(move) + 1) % _WORD
        for argument in move.arguments:
            key = scrambled(key + self._digest(argument))
        return _signed(key)

    def _digest(self, value: Value) -> int:
        if not isinstance(value, tuple):
            return value if isinstance(value, int) else _NONE if value is None else self[value]
        total = len(value) + 1
        for part in value:
            total = ((total << 23 | total >> 41) * _GOLDEN + self._digest(part)) % _WORD
        return scrambled(total)


class Image:
    """Raises `OverflowError` if the world holds a number that has no word."""

    def __init__(self, world: World, numbering: Numbering, base: int) -> None:
        self.words = array("q")
        self._numbering, self._base, self._program = numbering, base, world.program
        self._written: dict[int, tuple[Value, int]] = {}  # by identity, which holding the value keeps unique
        self.root = self._word(self._whole(world))

    def _whole(self, world: World) -> Value:
        assert world.dice is not None
        families = self._numbering.families
        made = {family: [world.made.get((family, stem), 0) for stem in range(len(family.stems))] for family in families}
        stored = [(field, getattr(world, field.slot)) for field in self._program.fields]
        return (
            world.players,
            _signed(world.dice.state),
            world.game_over(),
            seat_mask(world.winners()),
            tuple(map(_allowance, world.used)),
            tuple(word for piece, seats in world.known.items() if seats for word in (self._piece(*piece), seats)),
            tuple(_count_things(family, made[family]) for family in families),
            tuple(count for counts in made.values() for count in counts),
            tuple(tuple(cells) if field.is_array else (cells,) for field, cells in stored),
            tuple(_allowance(key) for key, times in world.spent.items() for _ in range(times)),
            tuple(map(self._frame, world.stack)),
            tuple(question[:3] for question in world.questions),
            None if world.answers is None else tuple(world.answers.items()),
        )

    def _piece(self, family: Family, index: int) -> int:
        return self._numbering[family] << _THING_BITS | index

    def _frame(self, frame: Frame) -> Value:
        code, saved = frame
        return code, (saved,) if code is phase_ends else saved

    def _word(self, value: Value) -> int:
        if isinstance(value, int):
            return value
        if value is None:
            return _NONE
        if isinstance(value, Move):
            return self._word((self._numbering.action_of(value), *value.arguments))
        if not isinstance(value, tuple):
            return self._numbering[value]
        if id(value) not in self._written:
            # Most of a world is numbers and nones, which are not worth a call each.
            words = [part if isinstance(part, int) else _NONE if part is None else self._word(part) for part in value]
            self._written[id(value)] = value, self._base + len(self.words)
            self.words.extend([_signed(_nesting(value) << _MASK_BITS | len(value)), *words])
        return self._written[id(value)][1]


def _nesting(parts: tuple[Value, ...]) -> int:
    if _FLAT.issuperset(map(type, parts)):
        return 0
    nested = [place for place, part in enumerate(parts) if isinstance(part, (tuple, Move))]
    if nested and len(nested) + parts.count(None) == len(parts):
        return (1 << _MASK_BITS) - 1
    return sum({1 << min(place, _MASK_BITS - 1) for place in nested})


def scrambled(bits: int) -> int:
    return splitmix64(bits - _GOLDEN)[1]


def _signed(bits: int) -> int:
    return bits - (bits >> 63 << 64)


def _count_things(family: Family, made: list[int]) -> int:
    return max(
        [len(family.declared), *(family.created(stem, count - 1) + 1 for stem, count in enumerate(made) if count)]
    )


def _allowance(key: tuple[Value, ...]) -> int:
    _, number, *owners = key
    if not all(0 <= owner < 2**_THING_BITS for owner in owners):
        raise OverflowError
    return int(number) | sum(owner << _ALLOWANCE_BITS + _THING_BITS * place for place, owner in enumerate(owners))
