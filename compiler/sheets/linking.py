"""Fills each table that names a spreadsheet. It waits until all files are read, since any may declare a column."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .. import limits
from ..diagnostics import Report, error, past_limit
from ..sources import SourceFiles
from ..syntax import nodes
from ..syntax.outline import callee_of, names_in
from ..tables import COLUMNS_OF_FORMS
from .entries import Contents, read_entries, warn_of_unfound
from .headings import ROLES, WORDS, Likely, Wanted
from .selection import rows_in_words

_Table = nodes.Kind | nodes.Extend


class Sheets:
    def __init__(self, declarations: Sequence[nodes.Node], sources: SourceFiles, report: Report) -> None:
        replaced = {
            table.name.text for node in declarations if isinstance(node, nodes.Replace) and (table := table_in(node))
        }
        # A table that a variant replaces takes its sheet, and the logic in it, out of the game.
        self._tables = [
            table
            for node in declarations
            if (table := table_in(node)) and not (isinstance(node, nodes.Kind) and node.name.text in replaced)
        ]
        self._contents: dict[nodes.Node, Contents] = {}
        for table in self._tables:
            if sheet := table.sheet:
                with report.recovering():
                    self._check_room(sheet)
                    file = sources.beside(sheet.span.source.name, sheet.file.plain, sheet.file.span)
                    if getattr(table, "word", "") == "board":
                        raise error("a board cannot come from a spreadsheet", sheet.span)
                    self._contents[table] = read_entries(
                        sources, file, table.name.text, sheet, *self._columns(table), report
                    )
        self._check_shared_tabs(report)
        for table in self._tables:
            for column in self._contents[table].unfound if table in self._contents else ():
                if column in table.body or not self._is_left_blank(column.name.text, table, declarations):
                    warn_of_unfound(self._contents[table], column, table, report)
        names = {entry.name.text for entry in self._entries(self._tables)}
        names |= {node.name.text for node in declarations if isinstance(node, nodes.Card) and node.kind}
        self._ids: dict[str, list[nodes.Name]] = {}
        for contents in self._contents.values():
            for id_ in contents.ids.keys() - names:
                self._ids.setdefault(id_, []).append(contents.ids[id_])

    def expand(self, node: nodes.Node) -> Iterator[nodes.Node]:
        """A table with its rows, then the cards in its cells; or a card under its name instead of its id."""
        if isinstance(node, nodes.Replace):
            first, *cards = self.expand(node.declaration)
            yield replace(node, declaration=first)
            yield from cards
        elif isinstance(node, nodes.Card) and (rows := self._ids.get(node.name.text)):
            if len(rows) > 1:
                places = [(row.span, "it is this") for row in rows]
                raise error(f"two cards have the id `{node.name.text}`", node.name.span, "use its name", *places)
            yield replace(node, name=replace(node.name, text=rows[0].text))
        elif isinstance(node, _Table) and (contents := self._contents.get(node)):
            members = [member for member in node.body if not self._only_maps(node, member)]
            yield replace(node, body=(*members, *contents.entries))
            yield from contents.cards
        else:
            yield node

    def _check_room(self, sheet: nodes.Sheet) -> None:
        """Many tables may name one file, and each reads it afresh."""
        if len(self._contents) >= limits.FILES:
            raise past_limit(f"at most {limits.FILES} tables may come from spreadsheets", sheet.span)
        if sum(len(contents.entries) for contents in self._contents.values()) > limits.THINGS:
            raise past_limit(f"a game may declare at most {limits.THINGS:,} things", sheet.span)

    def _check_shared_tabs(self, report: Report) -> None:
        """Where tables share a tab, each card should go to one of them."""
        readers: dict[str, list[tuple[nodes.Sheet, Contents]]] = {}
        for table in self._tables:
            if table.sheet and (contents := self._contents.get(table)):
                readers.setdefault(str(contents.sheet.heading.tab), []).append((table.sheet, contents))
        for (first, contents), *others in readers.values():
            heading = contents.sheet.heading
            if missed := {*contents.sheet.passed_over}.intersection(*(other.sheet.passed_over for _, other in others)):
                title = f"no table takes {rows_in_words(heading, sorted(missed))} of {heading.tab}"
                hint = "add to a `where`, or put 0 in a column `copies` for cards that are not in the game"
                report.warn(title, first.span, hint)
            _check_overlap([(first, contents), *others], report)

    def _is_left_blank(self, column: str, table: _Table, declarations: Sequence[nodes.Node]) -> bool:
        """Whether the table has other rows and none fills this field in, as with a count that is kept in play."""
        others = [other for other in self._tables if other.name.text == table.name.text and other is not table]
        rows = [set(entry.cells) for entry in self._entries(others)]
        kinds = [node.kind for node in declarations if isinstance(node, nodes.Card) and node.kind]
        rows += [names_in(kind) for kind in kinds if callee_of(kind) == table.name.text]
        return bool(rows) and not any(column in row for row in rows)

    def _entries(self, tables: Sequence[_Table]) -> Iterator[nodes.Entry]:
        for table in tables:
            yield from (member for member in table.body if isinstance(member, nodes.Entry))
            yield from self._contents[table].entries if table in self._contents else ()

    def _family(self, table: _Table) -> list[_Table]:
        """Each declaration that gives this table columns: its own, its extensions and its parents'."""
        names = [table.name.text]
        for name in names:
            parents = (
                other.parent for other in self._tables if isinstance(other, nodes.Kind) and other.name.text == name
            )
            names += [parent.text for parent in parents if parent and parent.text not in names]
        return [other for other in self._tables if other.name.text in names]

    def _columns(self, table: _Table) -> tuple[dict[str, nodes.Field | None], Wanted]:
        columns: dict[str, nodes.Field | None] = {}
        headings: dict[str, str] = {}
        for other in sorted(self._family(table), key=lambda other: other is table):
            if isinstance(other, nodes.Kind) and other.generator:
                columns = dict.fromkeys(COLUMNS_OF_FORMS.get(callee_of(other.generator) or "", ())) | columns
            for member in other.body:
                if isinstance(member, nodes.Entry):
                    columns = dict.fromkeys(member.cells) | columns
                elif isinstance(member, nodes.Field):
                    columns[member.name.text] = columns.get(member.name.text) or member
                    if member.column:
                        headings[member.name.text] = (str if other is table else Likely)(member.column.plain)
        return columns, dict.fromkeys(columns) | headings

    def _only_maps(self, table: _Table, member: nodes.Node) -> bool:
        """Whether a line such as `copies: Number from "Qty"` gives a heading without declaring a field."""
        if not isinstance(member, nodes.Field):
            return False
        name = member.name.text
        if name in ROLES:
            return name != WORDS or member.column is not None
        if member.column is None or isinstance(table, nodes.Kind):
            return False
        family = self._family(table)
        return any(
            name in part.cells if isinstance(part, nodes.Entry) else part.name.text == name
            for other in family
            if isinstance(other, nodes.Kind) or family.index(other) < family.index(table)
            for part in other.body
            if isinstance(part, nodes.Entry | nodes.Field)
        )


def _check_overlap(readers: list[tuple[nodes.Sheet, Contents]], report: Report) -> None:
    """A row may be in two tables, but its logic cannot be declared twice."""
    takers: dict[int, tuple[nodes.Sheet, Contents]] = {}
    for sheet, contents in readers:
        heading, rows = contents.sheet.heading, [row.numbers[0] for row in contents.sheet.rows]
        if shared := [row for row in rows if row in takers]:
            other, others = takers[shared[0]]
            title = f"two tables take {rows_in_words(heading, shared[:1])} of {heading.tab}"
            hint = 'give each its own rows, as in `from "cards.csv" where "Type" is "Spell"`'
            if {card.name.text for card in contents.cards} & {card.name.text for card in others.cards}:
                report.add(error(title, sheet.span, hint, (other.span, "the other one")))
            else:
                report.warn(title, sheet.span, hint, (other.span, "the other one"))
        takers.update(dict.fromkeys(rows, (sheet, contents)))


def table_in(node: nodes.Node) -> _Table | None:
    inner = node.declaration if isinstance(node, nodes.Replace) else node
    return inner if isinstance(inner, _Table) else None
