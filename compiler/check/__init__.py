"""Syntax tree to typed model. In reading order:

context        what names mean, in a game and at one place in it
declarations   names, then `things` and `spaces`, then `fields`, whose `cells` fill them, and `links`
forms          what each of those stages adds to a table of routes, tiles or shapes
routines       each rule when it is first needed: its `requirements`, `statements` and `expressions`
bundles        when cards and rules are in force; `amendments` files their parts under what they amend
advice, examples and their scripts, pitfalls, copies, words, drift, prices, figures      what does not change play
recovery, index      carrying on after an error, and what an editor learns of each name
"""

from __future__ import annotations

from functools import cached_property

from .. import limits
from ..components import Components
from ..diagnostics import CompileError, Report, Source, Span, error
from ..gather import Declaration
from ..model import Model, Routine
from ..syntax import nodes
from ..tree import Const, Do, Function, op
from ..types import NOTHING, TEXT, TRUTH, Invalid, Kind
from ..variants import Merged
from .advice import advise
from .amendments import amend
from .bundles import Bundle, open_bundle
from .context import Context, Result, Scope, Template, declared_twice, role_of
from .copies import check_copies
from .declarations import Declarer
from .drift import warn_of_drift
from .examples import check_examples
from .figures import Figures
from .index import NameIndex
from .links import reject_moved_routes
from .pitfalls import warn_of_fixed_settings
from .prices import note_prices
from .recovery import index_the_rest
from .routines import RoutineTemplate, template
from .statements import always_returns, block, no_result
from .words import list_edits, write_manual


def check(merged: Merged, report: Report, *, with_examples: bool) -> Model:
    return Checker(merged, report, NameIndex(is_wanted=False)).run(with_examples=with_examples)


class Checker:
    def __init__(self, merged: Merged, report: Report, index: NameIndex) -> None:
        self.merged = merged
        self.declarations = merged.declarations
        self.report = report
        self.model = _empty_model(next(d.node for d in self.declarations if isinstance(d.node, nodes.Game)))
        self.context = Context(self.model, report, merged.removed, index, merged.aliases)
        self.scope = Scope(self.context)
        self.model.components = Components(self.model, Figures(self.scope))
        self._declarer = Declarer(merged, self.scope)
        self.things, self.kinds = self._declarer.things, self._declarer.kinds
        self.bundles: dict[nodes.Node, Bundle] = {}
        for node in merged.standard:
            if isinstance(node, nodes.Routine):
                self.context.standard[node.name.text] = template(self.scope.but(in_standard_library=True), node)

    def run(self, *, with_examples: bool) -> Model:
        self._declarer.run()
        self._open_bundles()
        self._check_routines()
        self._find_outermost_phases()
        self._check_amendments()
        self._check_invariants()
        if with_examples:
            check_examples(self.scope, self.declarations)
        self.context.check_pending()
        self._report_faulty_routines()
        self._reject_modifiers_of_state()
        with self.report.recovering():
            reject_moved_routes(self.model)
        check_copies(self.context)
        warn_of_fixed_settings(self.declarations, self.report)
        shown = [d for d in self.declarations if with_examples or not isinstance(d.node, nodes.Example)]
        write_manual(self.things, shown, {node: bundle.prose_scope for node, bundle in self.bundles.items()})
        if self.context.index.is_wanted:
            index_the_rest(self.context)
        self.report.stop_on_errors()
        for article in self.model.manual:
            if article.sort == "game":
                article.edits = list_edits(self.merged.edits)
        warn_of_drift(self.scope)
        note_prices(self.model)
        return self.model

    def _open_bundles(self) -> None:
        """Works out when each card and rule is in force, which the actions that they grant need to know."""
        seen: dict[str, nodes.Card | nodes.Rule] = {}
        for declaration in self.declarations:
            if isinstance(node := declaration.node, nodes.Card | nodes.Rule):
                with self.report.recovering():
                    if (other := seen.setdefault(node.name.text, node)) is not node:
                        raise declared_twice(node.name, other.name.span)
                    self.bundles[node] = self.bundle(node, declaration)
                for part in (part for part in node.body if isinstance(part, nodes.Routine)):
                    if node not in self.bundles:  # Its routines would be checked without their card.
                        self.report.stop_on_errors()
                    else:
                        self._grant(self.bundles[node], part, node.span)

    def bundle(self, node: nodes.Card | nodes.Rule, declaration: Declaration) -> Bundle:
        bare = Bundle(node.name.text, self.scope, of_variant=declaration.variant is not None)
        return open_bundle(bare, node, self._forces)

    def _grant(self, bundle: Bundle, node: nodes.Routine, span: Span) -> None:
        granted = self.context.symbols.get(node.name.text)
        if not isinstance(granted, RoutineTemplate):  # Its name was taken.
            return
        if granted.role == "action":
            granted.grant = bundle.grant(span)
        elif isinstance(this := bundle.scope.this, Const):
            granted.scope = granted.scope.with_this(this)
        elif bundle.card and not bundle.card.copies:  # It is left out, but other rules may still call its routines.
            granted.scope = granted.scope.with_this(Const(bundle.card.index, bundle.card.kind))

    @cached_property
    def _forces(self) -> dict[Kind, list[nodes.Force]]:
        return {
            kind: [member.force for member in node.body if isinstance(member, nodes.InForce)]
            for kind, node in self.kinds.items()
        }

    def _check_routines(self) -> None:
        for symbol in [*self.context.symbols.values()]:
            if isinstance(symbol, Template) and not symbol.variables:
                with self.report.recovering():
                    try:
                        symbol.instantiate({}, symbol.span)
                    except CompileError:
                        if symbol.span.source not in self._example_files:
                            raise
        self.context.check_pending()

    def _find_outermost_phases(self) -> None:
        with self.report.recovering():
            self.model.setup = self._outermost_phase("setup")
        with self.report.recovering():
            # A game of cards wants `play` for an action.
            is_phase = role_of(self.context.symbols.get("play")) == "phase"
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

    @cached_property
    def _example_files(self) -> set[Source]:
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
        for node in (d.node for d in self.declarations if isinstance(d.node, nodes.Invariant)):
            if other := next((each for each in self.model.invariants if each.name == node.name.text), None):
                self.report.add(declared_twice(node.name, other.span))
            scope = self.scope.but(pure="an invariant", result=Result(TRUTH, True))
            errors = len(self.report.errors)
            function = Function(node.name.text, [], TRUTH, node.span, block(scope, node.body))
            if errors == len(self.report.errors) and not always_returns(function.body):
                self.report.add(no_result(function.name, node.name.span))
            self.model.invariants.append(function)

    def _report_faulty_routines(self) -> None:
        """A variant may break a procedure that only examples use. That fails those examples, not the game."""
        for routine in self.model.routines:
            if routine.problems and routine.span.source in self._example_files:
                fault = op("fault", NOTHING, Const(routine.problems[0].title, TEXT))
                routine.header, routine.costs = [], []
                routine.body = (Do(routine.problems[0].span or routine.span, fault),)
            elif routine.problems:
                self.report.add(CompileError(*routine.problems))
        # Nothing can call a routine that has an invalid parameter, and no back end could write it.
        self.model.routines[:] = [
            routine
            for routine in self.model.routines
            if not any(isinstance(var.type, Invalid) for var in routine.function.params)
        ]

    def _reject_modifiers_of_state(self) -> None:
        for column, routine in self.model.modified_fields.items():
            if column.is_assigned and routine.modifiers:
                title = f"`{column}` changes during play, so it cannot be modified"
                hint = "declare a value that reads it, and modify that"
                self.report.add(error(title, routine.modifiers[0].span, hint))


def _empty_model(game: nodes.Game) -> Model:
    fewest, most = game.fewest.value, (game.most or game.fewest).value
    if not 1 <= fewest <= most <= limits.PLAYERS:
        raise error(f"a game has from 1 to {limits.PLAYERS} players, with the smaller number first", game.fewest.span)
    player = Kind("Player", "players", game.span)
    return Model(game.title.plain, game.span, fewest, most, player, [player])
