"""What may stand at a place. Completion offers them all, and the name that stands there means one of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from pathlib import Path

from ...compiler.check.routines import RoutineTemplate
from ...compiler.check.things import COPIES, WORDS
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import callee_of, name_of
from ...compiler.tables import identifier
from ...compiler.types import TEXT, Kind, Record, bare
from ...presentation.looks.colours import NAMED
from ...presentation.looks.hints import CARD_SIZES, Style
from ...presentation.looks.icons import ICONS, SHAPES
from ...project.catalogue import BUNDLED, variants_in
from .error_recovery import MADE_UP
from .meanings import Meaning, Names, fields_of, of_field, of_file, of_requirement, of_syntax
from .places import Place, part_called
from .projects import file_named, games_near
from .values import Values

_TYPE_PARTS = {"type", "result", "parent"}
_LOOK_WORDS: dict[str, Iterable[str]] = {
    "background": NAMED,
    "card_size": CARD_SIZES,
    "colour": NAMED,
    "icon": ICONS,
    "icons": ICONS,
    "print": ("cards", "tokens", "nothing"),
    "shape": SHAPES,
}


def meanings_at(place: Place) -> list[Meaning]:
    """What the word means. There are several only where the place does not tell namesakes apart."""
    return _Candidates(place).meanings() if len(place.trail) > 1 else []


def offers_at(place: Place) -> list[Meaning]:
    """The likeliest come first. A place that names something new has none."""
    if len(place.trail) < 2 or isinstance(place.trail[-1], nodes.Text):
        return []
    candidates = _Candidates(place)
    if place.introduces_local or candidates.declared() is not None:
        return []
    parameters = candidates.values.parameters(place.trail[:-1]) if candidates.part == "arguments" else []
    return [*candidates.fitting(), *(replace(parameter, name=f"{parameter.name}:") for parameter in parameters)]


class _Candidates:
    def __init__(self, place: Place) -> None:
        self.place, self.index, self.scope = place, place.index, place.scope
        self.names = Names(place.index)
        self.values = Values(place, self.names)
        *self.above, self.parent, self.leaf = place.trail
        self.part = part_called(self.parent, self.leaf)
        self.file = Path(place.word.source.name)

    def meanings(self) -> list[Meaning]:
        leaf, cell = self.leaf, self.place.nearest(nodes.Cell)
        if isinstance(leaf, nodes.Text):
            file = file_named(self.file, leaf) if self.part == "file" else None
            return [of_file(leaf.plain, file)] if file and file.is_file() else []
        path = self._edited_path()
        if path and (original := self.index.originals.get(path)):
            written = of_syntax(path, original)
            return [each for each in self.fitting() if (each.name, each.span) == (written.name, written.span)] or [
                written
            ]
        candidates = [*(self.declared() or self.fitting())]
        if isinstance(self.parent, nodes.Member) and self.part == "name":
            candidates += [*self.names.routines(), *self.names.library()]
        spellings = [*self._titles(cell), self.place.word.text] if cell else [self.place.word.text]
        for spelling in spellings:
            if found := [meaning for meaning in candidates if meaning.name == spelling]:
                is_open = found[0].sort == "row" and self.values.expected() is None
                return [meaning for meaning in found if meaning.sort == found[0].sort] if is_open else found[:1]
        return []

    def declared(self) -> Iterable[Meaning] | None:
        """If the place gives a name to something new: those among which it is."""
        holder = self.above[-1] if self.above else None
        match self.parent, self.part:
            case _ if isinstance(holder, nodes.Replace | nodes.ReplaceRequirement):
                return None
            case nodes.Require() as line, "name":
                owner = holder.scope.targets[0] if isinstance(holder, nodes.Addition) else holder
                return [of_requirement(name, line)] if (name := owner and name_of(owner)) else []
            case nodes.Field(), "name" if holder and not isinstance(holder, nodes.State):
                record = self.scope.symbol(holder.name.text) if isinstance(holder, nodes.Record) else None
                return self.names.members(record if isinstance(record, Record) else self.place.kind_of(holder))
            case nodes.Rule() | nodes.Invariant(), "name":
                return self.names.bundles()
            case (nodes.Enum(), "members") | (nodes.Players(), "names"):
                return self.names.things(self.place.kind_of(self.parent))
            case (
                nodes.Routine() | nodes.Setting() | nodes.Field() | nodes.Kind() | nodes.Enum() | nodes.Record(),
                "name",
            ):
                return [*self.names.state(), *self.names.routines(), *self.names.types()]
        return None

    def fitting(self) -> list[Meaning]:
        found = self._in_cell(cell) if (cell := self.place.nearest(nodes.Cell)) else None
        return [*(self._by_syntax() if found is None else found)]

    def _by_syntax(self) -> Iterable[Meaning]:
        names = self.names
        match self.parent, self.part:
            case nodes.Member() as member, "name":
                return self.values.after_dot(member.owner)
            case (nodes.MaybeType() | nodes.ListType() | nodes.Extend(), _) | (nodes.Field(), "key"):
                return self._types()
            case _, part if part in _TYPE_PARTS:
                return self._types()
            case nodes.New() | nodes.Card(), "kind":
                sort = "kind" if isinstance(self.parent, nodes.New) else "table"
                return (meaning for meaning in names.types() if meaning.signature.startswith(sort))
            case nodes.Card(), "name":
                return names.things()
            case _, "once":
                return [*names.routines("phase"), Meaning("game", "word")]
            case _, "phase" | "phases":
                return names.routines("phase")
            case nodes.Limit(), "actions":
                return names.routines("action")
            case nodes.Override(), "name":
                return names.routines("setting")
            case nodes.Target(), "name":
                return self._amendable(self.above[-2])
            case nodes.Waiver() as waiver, "requirement":
                named = [target.name.text for target in waiver.scope.targets if target.name.text != MADE_UP]
                return (each for routine in named or self.index.requirements for each in names.requirements(routine))
            case nodes.ReplaceRequirement(), "routine":
                return names.routines("action", "procedure")
            case nodes.Require(), "name" if edit := self.place.nearest(nodes.ReplaceRequirement):
                return names.requirements(edit.routine.text)
            case nodes.Path() as path, part:
                return self._parts_of(path.name.text) if part == "part" else self._editable(self.above[-1])
            case nodes.Routine() as routine, "name":
                return names.routines(routine.role.split()[-1])
            case nodes.NamedArgument(), "name":
                return self.values.parameters(self.place.trail[:-2])
            case nodes.Kind() as kind, "named_after":
                return fields_of(self.place.kind_of(kind))
            case nodes.Link(), part:
                boards = [kind for kind in self.index.model.kinds if kind.sort == "board"]
                return (each for kind in boards for each in (fields_of if part == "relation" else names.things)(kind))
            case nodes.Play() | nodes.Refuse(), "seat":
                return [*names.things(self.scope.player), Meaning("chance", "word")]
            case nodes.Hint(), "name":
                return (Meaning(key.name, "field") for key in fields(Style))
            case nodes.Use() | nodes.Variant() | nodes.VariantRelation(), _:
                return (of_file(name, path) for name, path in self._files().items())
            case nodes.Cost(), _:
                return names.routines("procedure")
            case nodes.Call(), "callee":
                is_cost = self.above and isinstance(self.above[-1], nodes.Cost)
                return names.routines("procedure") if is_cost else self.values.callable()
            case _, "value" if (hint := self.place.nearest(nodes.Hint)) and hint.name.text in _LOOK_WORDS:
                return (Meaning(word, "word") for word in _LOOK_WORDS[hint.name.text])
            case _, "name" if self.above and isinstance(self.above[-1], nodes.Replace):
                return [*names.all(), *names.bundles()]
        return self.values.in_scope()

    def _types(self) -> Iterator[Meaning]:
        yield from (Meaning(name, "type", f"any {name}") for name in self.scope.types)
        yield from self.names.types()

    def _files(self) -> dict[str, Path]:
        match self.parent:
            case nodes.Use():
                return {path.stem: path for path in sorted(BUNDLED.glob("library/*.rules")) if path.stem != "standard"}
            case nodes.Variant():
                return games_near(self.file, self.index.buffers)
        required = {name: self.index.files.path(file) for name, file in self.index.request.variants.items()}
        known = variants_in(self.index.project.game.parent) | required
        return {name: path for name, path in known.items() if path and path != self.index.project.variant}

    # ---- Amendments and edits

    def _amendable(self, amendment: nodes.Node) -> Iterable[Meaning]:
        names = self.names
        match amendment:
            case nodes.Modifier():
                columns = [column for kind in self.index.model.kinds for column in kind.fields.values()]
                return [*names.routines("value", "setting"), *(of_field(c) for c in columns if not c.is_assigned)]
            case nodes.Trigger():
                return names.routines("action", "procedure", "phase")
            case nodes.Leaning():
                return names.routines("action")
            case nodes.Waiver(requirement=nodes.Name(text=waived)):
                having = [each for each in names.routines() if waived in self.index.requirements.get(each.name, ())]
                return having or names.routines("action", "procedure")
        return names.routines("action", "procedure")

    def _editable(self, edit: nodes.Node) -> Iterable[Meaning]:
        names = self.names
        kinds = [meaning for meaning in names.types() if meaning.span]
        if isinstance(edit, nodes.Set):
            return [*names.routines("setting"), *names.state(), *names.things(), *kinds]
        if isinstance(edit, nodes.Look):
            return [*kinds, *names.things(), *names.state()]
        return [*names.routines(), *names.bundles(), *names.things(), *kinds, *names.state()]

    def _parts_of(self, name: str) -> Iterator[Meaning]:
        if isinstance(symbol := self.scope.symbol(name), Kind | Record):
            yield from self.names.members(symbol)
            yield from self.names.things(symbol) if not isinstance(self.above[-1], nodes.Set) else ()
        for thing in self.index.context.things.get(name, []):
            yield from fields_of(thing.kind)
            yield from (Meaning(column, "field") for column in (COPIES, WORDS))
        yield from self.names.requirements(name)
        if isinstance(symbol, RoutineTemplate):
            costs = {callee_of(line.call) for line in symbol.node.body if isinstance(line, nodes.Cost)}
            yield from (meaning for meaning in self.names.routines("procedure") if meaning.name in costs)

    def _edited_path(self) -> str:
        """What a variant's edit names. Its declaration is the game's, though the edit may have done away with it."""
        match self.above[-1:], self.parent, self.part:
            case [nodes.Replace()], _, "name":
                return self.place.word.text
            case [nodes.ReplaceRequirement(routine=routine)], nodes.Require(), "name":
                return f"{routine.text}.{self.place.word.text}"
            case _, nodes.Path() as path, part:
                return str(path) if part == "part" else path.name.text
        return ""

    # ---- Cells and moves, which the parser leaves as text

    def _in_cell(self, cell: nodes.Cell) -> Iterable[Meaning] | None:
        """None where the cell is an expression like any other."""
        before = cell.text[: self.place.word.column - cell.span.column]
        heading, column = self.place.heading(), self.values.column()
        if self.place.nearest(nodes.Row) is None:
            return self._in_move(before.split())
        if heading is cell:
            return [*fields_of(self.place.this), Meaning(COPIES, "field"), Meaning(WORDS, "field")]
        if heading and heading.text.casefold() == "name":
            return self.names.things(self.place.this)
        if (heading and heading.text == WORDS) or (column and column.type and bare(column.type) == TEXT):
            return None if re.search(r"\{[^{}]*$", before) else []
        # Outside a text, a cell reads the row's other columns only through `this`.
        return None if self.part == "name" else self.values.in_scope(with_own_fields=False)

    def _in_move(self, words_before: list[str]) -> Iterable[Meaning]:
        if words_before[-1:] == ["by"] and self.place.nearest(nodes.Refuse) is not None:
            # The action's own come first. Any procedure's may refuse it too, as a cost.
            routines = [words_before[0], *(procedure.name for procedure in self.names.routines("procedure"))]
            return (each for routine in routines for each in self.names.requirements(routine))
        values = [meaning for meaning in self.values.in_scope() if meaning.sort in ("local", "row")]
        return values if words_before else [*self.names.routines("action"), *values]

    def _titles(self, cell: nodes.Cell) -> list[str]:
        """A cell may name a row or a column by a title of several words."""
        offset = self.place.word.column - cell.span.column
        return [identifier(cell.text[:offset].rpartition(",")[2] + cell.text[offset:].partition(",")[0])]
