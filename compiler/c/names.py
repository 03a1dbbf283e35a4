"""Gives everything in a generated C file a name or a number. A designer's names end in `_`, as no others do."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..lower import Lowered
from ..model import Routine
from ..naming import Supply
from ..tree import Function, Site
from ..types import Field, Kind, Value
from .data import Constants, Unsupported

_MOST_ALLOWANCES = 2**12


def is_grown(field: Field) -> bool:
    """Whether it needs more cells as things are made."""
    return bool(field.owner and field.owner.grows)


def cells(field: Field) -> int:
    return (len(field.owner.root.numbered) if field.owner else 1) * field.width


class Names:
    def __init__(self, lowered: Lowered) -> None:
        self.module = Supply()
        self.rosters = set(lowered.rosters.values())
        self.constants = Constants(lowered.messages)
        self.tables: dict[Field, str] = {}
        self.arrays: dict[tuple[str, str], str] = {}  # the type and the items of a constant array, and its name
        self.allowances: dict[int, str] = {}  # and the phase that renews each
        self.families = [kind for kind in lowered.model.kinds if kind.parent is None]
        self.grown = [field for field in lowered.state if is_grown(field)]
        self._phases = {name: number for number, name in enumerate(lowered.phases)}
        actions = [action.routine for action in lowered.actions]
        groups: list[Sequence[Hashable]] = [self.families, lowered.state, [*lowered.sites], lowered.frames, actions]
        self._numbers = {member: number for group in groups for number, member in enumerate(group)}
        # Locals are named last, and keep clear of these.
        for function in lowered.functions:
            self.module.name(function, function.name)
        for field in lowered.model.fields:
            self.field(field)

    def function(self, function: Function) -> str:
        return f"{self.module.name(function, function.name)}_"

    def field(self, field: Field) -> str:
        return self.module.name(field, f"{field.owner or 'Game'}_{field.name}") + "_"

    def number(self, target: Kind | Field | Site | Routine | Function) -> int:
        """Of a family, a field of the state, a site, an action or a frame."""
        return self._numbers[target.root if isinstance(target, Kind) else target]

    def phase(self, phase: Function | None) -> str:
        return str(self._phases[phase.name]) if phase else "NONE"

    def allowance(self, number: int, phase: Function | None) -> str:
        if number >= _MOST_ALLOWANCES:
            raise Unsupported(f"more than {_MOST_ALLOWANCES:,} rules work once per phase")
        self.allowances[number] = self.phase(phase) if phase else "-1"
        return str(number)

    def storage(self, field: Field) -> str:
        if not field.is_state:
            return self.tables.setdefault(field, self.field(field))
        return f"s->grown[{self.field(field)}]" if is_grown(field) else f"s->{self.field(field)}"

    def owners(self, kind: Kind) -> str:
        """How many indexes a field of this kind has cells for."""
        return f"s->things[{self.number(kind)}]" if kind.grows else str(len(kind.root.numbered))

    def array(self, items: Sequence[Value]) -> str:
        return self._array("V", ", ".join(map(self.constants.word, items)))

    def bits(self, numbers: Sequence[int], words: int) -> str:
        mask = sum(1 << number for number in set(numbers))
        return self._array("uint64_t", ", ".join(f"{mask >> 64 * word & 2**64 - 1:#x}u" for word in range(words)))

    def _array(self, type_: str, items: str) -> str:
        return self.arrays.setdefault((type_, items), f"ARRAY{len(self.arrays) + 1}")
