"""A game's declarations while variants are being laid over them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from types import UnionType

from ..diagnostics import Span, did_you_mean, error, listing
from ..gather import Declaration
from ..syntax import nodes
from ..syntax.outline import callee_of, name_of, names_in, with_lines, without_lines

Holder = nodes.Kind | nodes.Players | nodes.Record | nodes.Routine | nodes.Card | nodes.Rule | nodes.Invariant
Named = nodes.Game | nodes.Enum | nodes.Setting | nodes.State | Holder
Sort = type[nodes.Node] | UnionType
PartChange = Callable[[nodes.Node], nodes.Node | None]  # None drops the part


@dataclass
class Draft:
    declarations: list[Declaration]
    removed: dict[str, Span] = field(default_factory=dict)

    # ---- Finding

    def all(self, sort: Sort) -> list[Declaration]:
        return [d for d in self.declarations if isinstance(d.node, sort)]

    def named(self, name: str, sort: Sort = nodes.Node) -> list[Declaration]:
        return [d for d in self.all(sort) if name_of(d.node) == name]

    def holders(self, name: str) -> list[Declaration]:
        """The tables that have this row, and the cards and rules that grant this routine."""
        return [d for d in self.declarations if any(name_of(part) == name for part in parts_of(d.node))]

    def rows(self, name: str) -> list[nodes.Entry]:
        parts = (part for d in self.declarations for part in parts_of(d.node))
        return [part for part in parts if isinstance(part, nodes.Entry) and part.name.text == name]

    def find(self, name: nodes.Name, sort: Sort, missing: str) -> Declaration:
        """The declaration of this name or, for a routine, the card that grants it."""
        fitting = [(d, node) for d in self.declarations for node in (d.node, *parts_of(d.node, nodes.Routine))]
        # A card may share its name with a declaration of another sort, and gives way to it.
        fitting.sort(key=lambda pair: not isinstance(pair[1], nodes.Card))
        known = {found: d for d, node in fitting if isinstance(node, sort) and (found := name_of(node))}
        if name.text not in known:
            raise error(f"there is {missing} `{name.text}`", name.span, did_you_mean(name.text, known))
        return known[name.text]

    # ---- Editing

    def take_out(self, node: nodes.Node) -> Declaration:
        self.declarations.remove(declaration := next(d for d in self.declarations if d.node is node))
        return declaration

    def swap(self, old: Declaration, new: Declaration) -> Declaration:
        self.declarations[self.declarations.index(old)] = new
        return new

    def edit(self, name: str, holder: Declaration, change: Callable[[Holder], nodes.Node]) -> Declaration:
        """Changes what `find` found: the declaration itself, or the routine that it grants."""
        node = holder.node
        assert isinstance(node, Holder)
        if name_of(node) == name:
            return self.swap(holder, holder.edited(change(node)))
        body = tuple(change(p) if isinstance(p, nodes.Routine) and p.name.text == name else p for p in node.body)
        return self.swap(holder, holder.edited(replace(node, body=body)))

    def edit_part(self, path: nodes.Path, change: PartChange) -> Declaration:
        """Changes or drops one requirement, cost, field or column of a declaration."""
        assert path.part is not None
        wanted, span = path.part.text, path.part.span

        def edited(node: Holder) -> Iterator[nodes.Node]:
            known = [name for part in node.body for name in (name_of(part), *getattr(part, "cells", ())) if name]
            if wanted not in known:
                hint = did_you_mean(wanted, known, f"it has {listing(dict.fromkeys(known), 'and')}" if known else "")
                raise error(f"`{path.name.text}` has no part called `{wanted}`", span, hint)
            for part in node.body:
                if name_of(part) == wanted:
                    yield from filter(None, [change(part)])
                elif isinstance(part, nodes.Entry) and wanted in part.cells and change(part.cells[wanted]) is None:
                    yield replace(part, cells={name: cell for name, cell in part.cells.items() if name != wanted})
                else:
                    yield part

        holder = self.find(path.name, Holder, "no rule, kind or table called")
        return self.edit(path.name.text, holder, lambda node: replace(node, body=tuple(edited(node))))

    def set_cell(self, path: nodes.Path, cell: nodes.Cell) -> None:
        """Of the rows that share a name, changes the one that has this column."""
        assert path.part is not None
        row, *others = (row for row in self.rows(path.name.text) if path.part.text in row.cells)
        if others:
            places = [(each.span, "it could be this one") for each in (row, *others)]
            tables = (name_of(table.node) for table in self.holders(path.name.text))
            hint = f"write {listing(f'{table}.{path}' for table in tables)}"
            raise error(f"more than one table has `{path}`", path.span, hint, *places)
        new = replace(row, cells=row.cells | {path.part.text: cell})
        for table in self.holders(path.name.text):
            self.swap(table, replace(table, node=with_lines(table.node, lambda line: new if line is row else line)))

    def remove(self, name: nodes.Name, spare: PartChange) -> bool:
        """Takes out each declaration, row and granted routine of this name. False if there was none."""
        before = [*self.declarations]
        for old in before:
            node = old.node
            if name_of(node) == name.text:
                if old in self.declarations and not spare(node):
                    self.drop(old, name.span)
            elif isinstance(node, nodes.Enum):
                if doomed := [member for member in node.members if member.text == name.text and not spare(member)]:
                    members = tuple(member for member in node.members if member not in doomed)
                    self.swap(old, replace(old, node=replace(node, members=members)))
            elif parts := [part for part in parts_of(node) if name_of(part) == name.text and not spare(part)]:
                self.swap(old, replace(old, node=without_lines(node, parts.__contains__)))
        return before != self.declarations

    def drop(self, doomed: Declaration, span: Span) -> None:
        self.declarations.remove(doomed)
        for routine in parts_of(doomed.node, nodes.Routine):
            self.removed[str(name_of(routine))] = span
        if isinstance(doomed.node, nodes.Kind):
            self._drop_cards(doomed.node, span)

    def _drop_cards(self, table: nodes.Kind, span: Span) -> None:
        """The game's cards go with their table, unless a variant declares it anew."""
        if self.named(table.name.text, nodes.Kind):
            return
        rows = {row for row in map(name_of, parts_of(table)) if row and not self.rows(row)}
        for old in self.all(nodes.Card):
            card = old.node
            assert isinstance(card, nodes.Card)
            if card.kind and callee_of(card.kind) == table.name.text and not old.variant:
                rows.add(card.name.text)
                self.drop(old, span)
            elif not card.kind and card.name.text in rows and not old.variant:
                self.drop(old, span)
        declared = {name_of(d.node) for d in self.declarations}
        self.removed |= dict.fromkeys(sorted(rows - declared), span)

    def drop_mentions(self) -> None:
        """What the game only lists goes with what was removed: a step, a phase's actions, a link, advice."""
        while True:  # An action that goes with its phase may itself be listed somewhere.
            count = len(self.removed)
            kept = [(d, d.node if d.variant else self._less_removed(d.node)) for d in self.declarations]
            self.declarations = [d.edited(node) for d, node in kept if node]
            if len(self.removed) == count:
                return

    def _needs_removed(self, logic: nodes.Expr | None) -> bool:
        return any(path.rpartition(".")[2] in names_in(logic) for path in self.removed)

    def _less_removed(self, node: nodes.Node) -> nodes.Node | None:
        def left(names: tuple[nodes.Name, ...]) -> tuple[nodes.Name, ...]:
            return tuple(name for name in names if name.text not in self.removed)

        match node:
            case nodes.Example():
                return node
            case nodes.Card() | nodes.Rule():
                body = tuple(filter(None, map(self._less_removed, node.body)))
                return node if body == node.body else replace(node, body=body)
            case nodes.Link():
                return None if node.origin.text in self.removed else replace(node, ends=left(node.ends))
            case nodes.Limit():
                is_void = node.phase.text in self.removed or not left(node.actions)
                return None if is_void else replace(node, actions=left(node.actions))
            case nodes.Measure(value=logic) | nodes.Score(value=logic) | nodes.Verdict(condition=logic):
                return None if self._needs_removed(logic) else node
            case nodes.Leaning():
                return None if self._needs_removed(node.scope.when) else node
            case nodes.Look(subject=nodes.Path() as subject) if {subject.name.text, str(subject)} & self.removed.keys():
                return None
            case nodes.Routine(phases=(first, *_) as phases) if left(phases) != phases:
                if not left(phases):
                    self.removed[node.name.text] = self.removed[first.text]
                    return None
                node = replace(node, phases=left(phases))
        return without_lines(
            node, lambda line: isinstance(line, nodes.Perform | nodes.Cost) and callee_of(line.call) in self.removed
        )


def parts_of(node: nodes.Node, sort: Sort = nodes.Entry | nodes.Routine) -> list[nodes.Node]:
    """The parts that have a name of their own throughout the game: rows, and routines that cards grant."""
    body = node.body if isinstance(node, nodes.Kind | nodes.Card | nodes.Rule) else ()
    return [part for part in body if isinstance(part, sort)]
