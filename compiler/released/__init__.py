"""Lets a game or library gain a name without breaking a file that had already declared it for itself.

Rules come in three layers: the libraries, a game with its own variants, and other people's variants. Where a name that
is not on a lower layer's list of released names is also declared higher up, the lower one is renamed with its uses.
Each file then means what its author meant. A clash with a released name is left for the checker to report.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ..diagnostics import Report
from ..gather import Declaration, Gathered
from ..sources import LIBRARY, SourceFiles
from ..syntax.outline import names_in
from .listing import GAME, STANDARD, Declared, Released, declared_by, part_of, read_released
from .renaming import Renaming


def make_way(gathered: Gathered, builtins: Collection[str], sources: SourceFiles, report: Report) -> Gathered:
    layers = _Layers(gathered, builtins, sources)
    for renaming in [*layers.library_clashes(), *layers.game_clashes(report)]:
        gathered = _renamed(gathered, renaming, builtins)
    return gathered


@dataclass
class _Layers:
    """The lists of released names are read only after a clash is found, so that few saves need to carry them."""

    gathered: Gathered
    builtins: Collection[str]
    sources: SourceFiles

    @cached_property
    def _library_list(self) -> Released:
        return read_released(self.sources, LIBRARY)

    @cached_property
    def _game_list(self) -> Released:
        return read_released(self.sources, "")

    @cached_property
    def _parts(self) -> dict[str, list[Declaration]]:
        parts = {STANDARD: [*map(Declaration, self.gathered.standard)]}
        for declarations in (self.gathered.base, *self.gathered.variants.values()):
            for declaration in declarations:
                parts.setdefault(part_of(declaration), []).append(declaration)
        return parts

    @cached_property
    def _names(self) -> dict[str, list[Declared]]:
        """By their spelling."""
        names = {name: [Declared(STANDARD, "function", name)] for name in self.builtins}
        for declared in declared_by(d for declarations in self._parts.values() for d in declarations):
            names.setdefault(declared.name, []).append(declared)
        return names

    @cached_property
    def _libraries(self) -> set[str]:
        return {part for part in self._parts if part.startswith("library ")}

    @cached_property
    def _published(self) -> set[str]:
        """The game, and the variants that were released with it."""
        return {GAME, *(self._game_list.parts if self.gathered.variants else ())} - self._libraries

    def library_clashes(self) -> Iterator[Renaming]:
        for namesakes in self._names.values():
            own = [each for each in namesakes if each.part not in self._libraries]
            for lower in (each for each in namesakes if each.part in self._libraries):
                if not (uppers := [upper for upper in own if _hides_from_library(upper, lower)]):
                    continue
                is_hidden_from_game = any(upper.part == GAME for upper in uppers)
                users = self._libraries | (set() if is_hidden_from_game else self._published)
                if lower.part == STANDARD and not self._mention(users - {STANDARD}, lower.name):
                    continue
                # A game may have begun to use a library since its variants were written.
                is_new_to_game = not is_hidden_from_game and self._is_new_to_game(lower.part)
                if is_new_to_game or (self._library_list.parts and not self._library_list.has(lower)):
                    yield self._renaming(lower, users)

    def game_clashes(self, report: Report) -> Iterator[Renaming]:
        for namesakes in self._names.values():
            own = [each for each in namesakes if each.part not in self._libraries]
            if len({each.part for each in own}) < 2 or not self._game_list.parts:
                continue
            lowers = [each for each in own if each.part in self._published]
            for upper in (each for each in own if each.part not in self._published):
                rivals = [lower for lower in lowers if lower.namespace == upper.namespace]
                if rivals and not any(map(self._game_list.has, rivals)):
                    if upper.sort != "example" and rivals[0].span:
                        hint = "each file keeps to its own; to use or change the game's, give yours another name"
                        related = (rivals[0].span, "the game's")
                        report.warn(f"the game now has a `{upper.name}` too", upper.span, hint, related)
                    yield from (self._renaming(lower, self._published) for lower in rivals)
                    break

    def _is_new_to_game(self, library: str) -> bool:
        is_used = library != STANDARD and self._parts[library][0].variant is None
        return is_used and bool(self._game_list.parts) and library not in self._game_list.parts

    def _mention(self, parts: Iterable[str], name: str) -> bool:
        return name in names_in([d.node for part in parts for d in self._parts.get(part, ())])

    def _renaming(self, lower: Declared, parts: set[str]) -> Renaming:
        nodes = [d.node for part in parts for d in self._parts.get(part, ())]
        taken = names_in([d.node for declarations in self._parts.values() for d in declarations]) | self._names.keys()
        new = f"{lower.name}_base"
        while new in taken:
            new += "_base"
        is_field = any(each.sort == "field" and each.part in parts for each in self._names[lower.name])
        return Renaming(lower, new, parts, nodes, spares_fields=is_field and lower.sort != "field")


def _hides_from_library(upper: Declared, lower: Declared) -> bool:
    """A library's names are ordinary words, so it gives one up only where both cannot be used side by side."""
    if upper.namespace != lower.namespace:
        return False
    if "field" in (upper.sort, lower.sort):
        return (upper.sort, upper.owner) == (lower.sort, lower.owner)
    return upper.sort != "row" or not lower.is_called


def _renamed(gathered: Gathered, renaming: Renaming, builtins: Collection[str]) -> Gathered:
    def within(declarations: list[Declaration]) -> list[Declaration]:
        return [renaming.declaration(d) if part_of(d) in renaming.parts else d for d in declarations]

    is_builtin = renaming.old.part == STANDARD and renaming.old.name in builtins
    return replace(
        gathered,
        base=within(gathered.base),
        variants={name: within(declarations) for name, declarations in gathered.variants.items()},
        standard=tuple(d.node for d in within([*map(Declaration, gathered.standard)])),
        aliases=gathered.aliases | ({renaming.new: renaming.old.name} if is_builtin else {}),
    )
