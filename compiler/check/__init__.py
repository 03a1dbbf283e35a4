"""Syntax tree to typed model. Things come first, then their fields, then every piece of logic."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar, cast

from .. import limits
from ..diagnostics import CompileError, Report, error
from ..gather import Declaration
from ..model import Model, Routine
from ..syntax import nodes
from ..tree import Const, Do, Function, op
from ..types import NOTHING, TEXT, TRUTH, Kind, KindSort, Record
from ..variants import Merged, nothing_to_remove
from . import spaces
from .advice import advise
from .amendments import Bundle, amend
from .context import Context, Result, Scope, Template
from .examples import check_examples
from .pitfalls import warn_of_fixed_settings
from .routines import RoutineTemplate, template
from .statements import always_returns, block
from .things import Things
from .words import list_edits, write_manual

_Node = TypeVar("_Node")
_COLOURS = "Red Blue Green Yellow Purple Orange Black White Pink Brown Teal Grey Lime Navy Gold Silver"


def check(merged: Merged, report: Report, *, with_examples: bool) -> Model:
    return Checker(merged, report).run(with_examples=with_examples)


class Checker:
    def __init__(self, merged: Merged, report: Report) -> None:
        self.merged = merged
        self.declarations = merged.declarations
        self.report = report
        self.model = _empty_model(next(self._all(nodes.Game)))
        self.context = Context(self.model, report, merged.removed)
        self.scope = Scope(self.context)
        self.things = Things(self.scope, [*self._all(nodes.Set)])
        self.kinds: dict[Kind, nodes.Kind | nodes.Players] = {}
        self.bundles: dict[nodes.Node, Bundle] = {}
        for node in merged.standard:
            if isinstance(node, nodes.Routine):
                self.context.standard[node.name.text] = template(self.scope.but(in_standard_library=True), node)

    def run(self, *, with_examples: bool) -> Model:
        # Each of these stages would drown in errors that follow from the one before.
        for stage in (self._declare_names, self._declare_things, self._declare_fields, self._fill_tables):
            stage()
            self.report.stop_on_errors()
        self._open_bundles()
        self._check_routines()
        self._check_amendments()
        self._check_invariants()
        if with_examples:
            check_examples(self.scope, self.declarations)
        self._check_pending()
        self._report_faulty_routines()
        warn_of_fixed_settings(self.declarations, self.report)
        shown = [d for d in self.declarations if with_examples or not isinstance(d.node, nodes.Example)]
        write_manual(self.things, shown, {node: bundle.prose_scope for node, bundle in self.bundles.items()})
        self.report.stop_on_errors()
        next(article for article in self.model.manual if article.sort == "game").edits = list_edits(self.merged.edits)
        return self.model

    def _all(self, sort: type[_Node]) -> Iterator[_Node]:
        return (declaration.node for declaration in self.declarations if isinstance(declaration.node, sort))

    def _declare_names(self) -> None:
        context = self.context
        context.declare(nodes.Name(self.model.span, "Player"), self.model.player)
        for node in self._all(nodes.Node):
            with self.report.recovering():
                match node:
                    case nodes.Kind() | nodes.Enum():
                        kind = Kind(node.name.text, cast("KindSort", getattr(node, "word", "enum")), node.name.span)
                        context.declare(node.name, kind)
                        self.model.kinds.append(kind)
                        if isinstance(node, nodes.Kind):
                            self.kinds[kind] = node
                    case nodes.Players():
                        if other := self.kinds.get(self.model.player):
                            raise error(
                                "the players are declared twice",
                                node.span,
                                "use `extend Player:`",
                                (other.span, "first here"),
                            )
                        self.kinds[self.model.player] = node
                    case nodes.Record():
                        self.model.records.append(record := Record(node.name.text, node.name.span))
                        context.declare(node.name, record)
                    case nodes.Routine() | nodes.Setting():
                        self._declare_routine(node)
                    case nodes.Card() | nodes.Rule():
                        for part in node.body:
                            if isinstance(part, nodes.Routine):
                                self._declare_routine(part)
        for kind, declared in self.kinds.items():
            with self.report.recovering():
                if isinstance(declared, nodes.Kind):
                    self._adopt(kind, declared)

    def _declare_routine(self, node: nodes.Routine | nodes.Setting) -> None:
        self.context.declare(node.name, template(self.scope, node))

    def _adopt(self, kind: Kind, node: nodes.Kind) -> None:
        if node.generator and kind.sort != "board":
            raise error("only a board has a shape", node.generator.span)
        if node.parent:
            parent = self.scope.type(node.parent)
            if not isinstance(parent, Kind) or parent.sort not in ("kind", "table") or kind.sort == "board":
                raise error("only a kind or table can be a special case of another", node.parent.span)
            if kind in parent.lineage:
                raise error(f"{kind} cannot be a special case of itself", node.parent.span)
            kind.parent = parent
            parent.children.append(kind)

    def _declare_things(self) -> None:
        self._seat_players()
        for enum in self._all(nodes.Enum):
            for member in enum.members:
                with self.report.recovering():
                    self.things.add(cast("Kind", self.context.symbols[enum.name.text]), member)
        for kind, node in self.kinds.items():
            for entry in (member for member in node.body if isinstance(member, nodes.Entry) and kind.sort != "board"):
                with self.report.recovering():
                    if kind.sort == "players":
                        raise error("players are named on the `players` line", entry.span)
                    self.things.add(kind, entry.name, entry.title, dict(entry.cells))
        for card in self._all(nodes.Card):
            with self.report.recovering():
                if card.kind:
                    self.things.add_card(card)
        for kind, node in self.kinds.items():
            with self.report.recovering():
                if kind.sort == "board" and isinstance(node, nodes.Kind):
                    spaces.declare_board(self.things, kind, node)
        self.things.reject_unknown_changes()
        self._reject_unknown_removals()

    def _reject_unknown_removals(self) -> None:
        generated = self.context.generated_spaces
        for name in self.merged.undeclared:
            if name.text not in generated:
                self.report.add(nothing_to_remove(name, self.declarations, generated))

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
        for record, declared in zip(self.model.records, self._all(nodes.Record), strict=True):
            with self.report.recovering():
                self.things.declare_parts(record, declared.body)
        for state in self._all(nodes.State):
            with self.report.recovering():
                self.things.declare_field(state.field, None)
        for kind, node in self.kinds.items():
            for member in (member for member in node.body if isinstance(member, nodes.Field)):
                with self.report.recovering():
                    self.things.declare_field(member, kind)
        self.report.stop_on_errors()
        for kind in self.model.kinds:
            with self.report.recovering():
                if kind.sort == "board":
                    spaces.declare_adjacency(self.things, kind)
                self.things.infer_columns(kind)
                if named_after := getattr(self.kinds.get(kind), "named_after", None):
                    self.things.name_after(kind, named_after)

    def _fill_tables(self) -> None:
        for field in self.model.fields:
            self.context.fill(field)
        self.report.stop_on_errors()
        spaces.link_spaces(self.things, [*self._all(nodes.Link)])

    def _open_bundles(self) -> None:
        """Works out when each card and rule is in force, which the actions that they grant need to know."""
        seen: dict[str, nodes.Node] = {}
        for declaration in self.declarations:
            if isinstance(node := declaration.node, nodes.Card | nodes.Rule):
                with self.report.recovering():
                    if (other := seen.setdefault(node.name.text, node)) is not node:
                        hint = "choose another name, or in a variant write `replace` first"
                        raise error(
                            f"`{node.name.text}` is declared twice",
                            node.name.span,
                            hint,
                            (other.span, "it is also declared here"),
                        )
                    self.bundles[node] = self.bundle(node, declaration)
                for part in (part for part in node.body if isinstance(part, nodes.Routine)):
                    granted = cast("RoutineTemplate", self.context.symbols[part.name.text])
                    if node not in self.bundles:
                        self.report.stop_on_errors()
                    if granted.role == "action":
                        granted.grant = self.bundles[node].grant(node.span)
                    elif isinstance(this := self.bundles[node].scope.this, Const):
                        granted.scope = granted.scope.with_this(this)

    def bundle(self, node: nodes.Card | nodes.Rule, declaration: Declaration) -> Bundle:
        bundle = Bundle(node.name.text, self.scope, of_variant=declaration.variant is not None)
        if isinstance(node, nodes.Card):
            cards = [thing for thing in self.context.things.get(node.name.text, []) if thing.kind.sort != "enum"]
            if not cards:
                failure = self.context.unknown("row", node.name, [*self.context.things])
                hint = (
                    failure.diagnostics[0].hint or f"write `card {node.name.text} is SomeTable:`, or `rule` for a rule"
                )
                raise error(f"no table has a row for the card `{node.name.text}`", node.name.span, hint)
            named = getattr(getattr(node.kind, "callee", node.kind), "text", None)
            card = next((card for card in cards if card.kind.name == named), cards[0])
            bundle = bundle.of_card(card)
            for kind in reversed(card.kind.lineage):
                for force in self._forces.get(kind, ()):
                    bundle = bundle.under(force)
        return bundle.under(node.force)

    @cached_property
    def _forces(self) -> dict[Kind, list[nodes.Force]]:
        return {
            kind: [member.force for member in node.body if isinstance(member, nodes.InForce)]
            for kind, node in self.kinds.items()
        }

    def _check_routines(self) -> None:
        for symbol in [*self.context.symbols.values()]:
            if isinstance(symbol, Template) and not getattr(symbol, "is_generic", False):
                with self.report.recovering():
                    try:
                        symbol.instantiate({}, symbol.span)
                    except CompileError:
                        if symbol.span.source not in self._example_files:
                            raise
        self._check_pending()
        with self.report.recovering():
            self.model.setup = self._outermost_phase("setup")
        with self.report.recovering():
            # A game of cards wants `play` for an action.
            is_phase = getattr(self.context.symbols.get("play"), "role", "") == "phase"
            self.model.play = self._outermost_phase("play" if is_phase else "main")
            if self.model.play is None:
                hint = "add one that says who acts when; if `play` means something else here, call it `main`"
                raise error("this game has no `phase play`", self.model.span, hint)

    def _outermost_phase(self, name: str) -> Routine | None:
        if (symbol := self.context.symbols.get(name)) is None:
            return None
        phase = self.context.routine(nodes.Name(symbol.span, name), "phase")
        if phase.function.params:
            raise error(f"the game starts `{name}` by itself, so it can have no parameters", phase.span)
        return phase

    @property
    def _example_files(self) -> set[object]:
        return {declaration.node.span.source for declaration in self.declarations if declaration.for_examples}

    def _check_amendments(self) -> None:
        work: list[tuple[Bundle, nodes.Node]] = []
        for declaration in self.declarations:
            node = declaration.node
            loose = Bundle(declaration.variant or "advice", self.scope, of_variant=declaration.variant is not None)
            if isinstance(node, nodes.Card | nodes.Rule) and node in self.bundles:
                work += [(self.bundles[node], part) for part in node.body]
            elif isinstance(node, nodes.Amendment) and declaration.variant is None:
                self.report.add(error("this amendment needs a name", node.span, "indent it under `rule some_name:`"))
            else:
                work.append((loose, node))
        # A waiver may name a requirement that another card adds.
        for bundle, node in sorted(work, key=lambda item: isinstance(item[1], nodes.Waiver)):
            with self.report.recovering():
                if isinstance(node, nodes.Amendment):
                    amend(bundle, node)
                elif isinstance(node, nodes.Advice):
                    advise(bundle, node)

    def _check_invariants(self) -> None:
        for node in self._all(nodes.Invariant):
            scope = self.scope.but(pure="an invariant", result=Result(TRUTH, True))
            errors = len(self.report.errors)
            function = Function(node.name.text, [], TRUTH, node.span, block(scope, node.body))
            if errors == len(self.report.errors) and not always_returns(function.body):
                self.report.add(
                    error(f"`{function.name}` can finish without a result", node.name.span, "end it with `return`")
                )
            self.model.invariants.append(function)

    def _check_pending(self) -> None:
        pending = self.context.pending
        for work in pending:  # It grows as bodies call routines of the library.
            with self.report.recovering():
                work()
        pending.clear()

    def _report_faulty_routines(self) -> None:
        """A variant may break a procedure that only examples use. That fails those examples, not the game."""
        example_files = self._example_files
        for routine in self.model.routines:
            if routine.problems and routine.span.source in example_files:
                fault = op("fault", NOTHING, Const(routine.problems[0].title, TEXT))
                routine.header, routine.costs, routine.body = (
                    [],
                    [],
                    (Do(routine.problems[0].span or routine.span, fault),),
                )
            elif routine.problems:
                self.report.add(CompileError(*routine.problems))
        for column, routine in self.model.modified_fields.items():
            if column.is_assigned and routine.modifiers:
                hint = "declare a value that reads it, and modify that"
                self.report.add(
                    error(f"`{column}` changes during play, so it cannot be modified", routine.modifiers[0].span, hint)
                )


def _empty_model(game: nodes.Game) -> Model:
    fewest, most = game.fewest.value, (game.most or game.fewest).value
    if not 1 <= fewest <= most <= limits.PLAYERS:
        raise error(f"a game has from 1 to {limits.PLAYERS} players, with the smaller number first", game.fewest.span)
    player = Kind("Player", "players", game.span)
    return Model(game.title.plain, game.span, fewest, most, player, [player])
