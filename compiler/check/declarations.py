"""The first stages of checking: every name, then every thing, then the fields and the values that they start with."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar, cast

from .. import limits
from ..bulk import check_starting_values, records_in
from ..diagnostics import error, past_limit
from ..syntax import nodes
from ..types import Invalid, Kind, KindSort, Record
from ..variants import Merged, nothing_to_remove
from . import fields, forms, links, spaces
from .context import Scope, twice
from .routines import template
from .things import Things

_Node = TypeVar("_Node")
_COLOURS = "Red Blue Green Yellow Purple Orange Black White Pink Brown Teal Grey Lime Navy Gold Silver"


class Declarer:
    def __init__(self, merged: Merged, scope: Scope) -> None:
        self.merged = merged
        self.scope = scope
        self.context = scope.context
        self.model = scope.context.model
        self.report = scope.context.report
        self.things = Things(scope, [*self._all(nodes.Set)])
        self.kinds: dict[Kind, nodes.Kind | nodes.Players] = {}
        self._records: dict[Record, nodes.Record] = {}
        self._forms: list[forms.Form] = []

    def run(self) -> None:
        for stage in (self._declare_names, self._declare_things, self._declare_fields, self._fill_tables):
            stage()
            self._stop_if_names_are_missing()
        self._report_invalid_fields()

    def _stop_if_names_are_missing(self) -> None:
        """Later stages would drown in errors that follow from that. A field that is only invalid holds nothing up."""
        if self.report.errors:
            self._report_invalid_fields()
            self.report.stop_on_errors()

    def _report_invalid_fields(self) -> None:
        for field in self.model.fields:
            if isinstance(field.type, Invalid):
                self.report.add(field.type.failure)

    def _all(self, sort: type[_Node]) -> Iterator[_Node]:
        return (declaration.node for declaration in self.merged.declarations if isinstance(declaration.node, sort))

    def _declare_names(self) -> None:
        self.context.declare(nodes.Name(self.model.span, "Player"), self.model.player)
        for node in self._all(nodes.Node):
            with self.report.recovering():
                self._declare(node)
        for kind, declared in self.kinds.items():
            with self.report.recovering():
                if isinstance(declared, nodes.Kind):
                    self._adopt(kind, declared)
        for kind, declared in self.kinds.items():
            for line in (line for line in declared.body if isinstance(line, nodes.IdenticalCopies)):
                kind.says_identical = True
                if kind.sort != "table" or kind.root.may_grow:
                    hint = "use a `table`, and no `kind` among its special cases"
                    self.report.add(error("only the rows of a table can have identical copies", line.span, hint))

    def _declare(self, node: nodes.Node) -> None:
        context = self.context
        match node:
            case nodes.Kind():
                self.kinds[self._declare_kind(node.name, cast("KindSort", node.word))] = node
            case nodes.Enum():
                self._declare_kind(node.name, "enum")
            case nodes.Players():
                if other := self.kinds.get(self.model.player):
                    raise twice("the players are declared twice", node.span, other.span, "use `extend Player:`")
                self.kinds[self.model.player] = node
            case nodes.Record():
                self.model.records.append(record := Record(node.name.text, node.name.span))
                context.declare(node.name, record)
                self._records[record] = node
            case nodes.Routine() | nodes.Setting():
                context.declare(node.name, template(self.scope, node))
            case nodes.Card() | nodes.Rule():
                for part in node.body:
                    self._declare(part)

    def _declare_kind(self, name: nodes.Name, sort: KindSort) -> Kind:
        self.context.declare(name, kind := Kind(name.text, sort, name.span))
        self.model.kinds.append(kind)
        return kind

    def _adopt(self, kind: Kind, node: nodes.Kind) -> None:
        if node.generator and kind.sort == "kind":
            raise error("only a board has a shape", node.generator.span, "routes, tiles and shapes are a `table`")
        if node.generator and kind.sort == "table":
            self._forms.append(forms.form_of(self.things, kind, node.generator))
        if node.parent:
            parent = self.scope.type(node.parent)
            if not isinstance(parent, Kind) or parent.sort not in ("kind", "table") or kind.sort == "board":
                raise error("only a kind or table can be a special case of another", node.parent.span)
            if kind in parent.lineage:
                raise error(f"{kind} cannot be a special case of itself", node.parent.span)
            if len(parent.lineage) + _generations(kind) > limits.NESTING:
                raise past_limit(f"special cases are nested more than {limits.NESTING} deep here", node.parent.span)
            kind.parent = parent
            parent.children.append(kind)

    def _declare_things(self) -> None:
        self._seat_players()
        for enum in self._all(nodes.Enum):
            for member in enum.members:
                with self.report.recovering():
                    if isinstance(kind := self.context.symbols.get(enum.name.text), Kind):
                        self.things.add(kind, member)
        for kind, node in self.kinds.items():
            for entry in (member for member in node.body if isinstance(member, nodes.Entry) and kind.sort != "board"):
                with self.report.recovering():
                    if kind.sort == "players":
                        raise error("players are named on the `players` line", entry.span)
                    self.things.add(kind, entry.name, entry.title, entry.cells)
        for card in self._all(nodes.Card):
            with self.report.recovering():
                if card.kind:
                    self.things.add_card(card)
        for kind, node in self.kinds.items():
            with self.report.recovering():
                if kind.sort == "board" and isinstance(node, nodes.Kind):
                    spaces.declare_board(self.things, kind, node)
        self._forms = [form for form in self._forms if form.board.name in self.model.boards]
        self._advance_forms(lambda form: form.declare_things())
        self.things.reject_unknown_changes()
        self._reject_unknown_removals()

    def _advance_forms(self, stage: Callable[[forms.Form], None]) -> None:
        """A form that fails at one stage takes no part in the later ones."""
        forms_so_far, self._forms = self._forms, []
        for form in forms_so_far:
            with self.report.recovering():
                stage(form)
                self._forms.append(form)

    def _reject_unknown_removals(self) -> None:
        generated = self.context.generated_spaces
        for name in self.merged.undeclared:
            if name.text not in generated:
                self.report.add(nothing_to_remove(name, self.merged.declarations, generated))

    def _seat_players(self) -> None:
        """Seats that the game does not name get the first colours that it has not used."""
        node = self.kinds.get(self.model.player)
        names = [*(node.names or ())] if isinstance(node, nodes.Players) else []
        taken = {name.text for name in names}
        names += [nodes.Name(self.model.span, colour) for colour in _COLOURS.split() if colour not in taken]
        for name in names[: self.model.most_players]:
            with self.report.recovering():
                self.things.add(self.model.player, name)

    def _declare_fields(self) -> None:
        for record, declared in self._records.items():
            with self.report.recovering():
                fields.declare_parts(self.scope, record, declared.body)
        for record in self.model.records:
            records_in(record, record)  # A record may have grown since it was put in another.
        for state in self._all(nodes.State):
            with self.report.recovering():
                fields.declare_field(self.things, state.field, None)
        for kind, node in self.kinds.items():
            for member in (member for member in node.body if isinstance(member, nodes.Field)):
                with self.report.recovering():
                    fields.declare_field(self.things, member, kind)
        self._advance_forms(forms.Form.reject_misspelt_columns)
        self._advance_forms(lambda form: form.declare_fields())
        self._stop_if_names_are_missing()
        for kind in self.model.kinds:
            with self.report.recovering():
                if kind.sort == "board":
                    links.declare_adjacency(self.things, kind)
                fields.infer_columns(self.things, kind)
                if isinstance(declared_as := self.kinds.get(kind), nodes.Kind) and declared_as.named_after:
                    fields.name_after(self.scope, kind, declared_as.named_after)

    def _fill_tables(self) -> None:
        for field in self.model.fields:
            self.context.fill(field)
        if any(isinstance(field.type, Invalid) for field in self.model.fields):
            return  # What follows reads their values.
        self._advance_forms(lambda form: form.check_rows())
        check_starting_values(self.model.fields)
        links.link_spaces(self.things, [*self._all(nodes.Link)])


def _generations(kind: Kind) -> int:
    return 1 + max(map(_generations, kind.children), default=0)
