"""Works out when a card or rule is in force, and for whom."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..diagnostics import Span, error
from ..model import Cause, Requirement
from ..syntax import nodes
from ..syntax.outline import callee_of
from ..tree import (
    YES,
    Clause,
    Const,
    Each,
    Expr,
    Op,
    Query,
    Read,
    Test,
    Var,
    conjunction,
    conjuncts,
    number,
    op,
    phrase,
    walk,
)
from ..types import NUMBER, TRUTH, Kind, ListOf, Maybe, Thing
from .context import Context, Scope
from .expressions import typed
from .queries import binder
from .routines import Grant

_COPY = "which copy"  # No name that a designer can write has a space in it.


@dataclass(frozen=True)
class Bundle:
    """Amendments that are in force together, once for everything that `clauses` lets through."""

    name: str
    scope: Scope
    clauses: tuple[Clause, ...] = ()
    of_variant: bool = False
    card: Thing | None = None

    @property
    def prose_scope(self) -> Scope:
        """In a card's words `this` is its row, since all copies read the same."""
        return self.scope.with_this(Const(self.card.index, self.card.kind)) if self.card else self.scope

    @property
    def owners(self) -> list[Var]:
        return [clause.var for clause in self.clauses if isinstance(clause, Each)]

    def cause(self, guard: Sequence[Clause]) -> Cause:
        """How players are told of an amendment of this bundle, which applies under `guard`."""
        if self.card is None:
            return Cause(self.name, self.name.replace("_", " "))
        this = self.scope.this
        reads_itself = any(isinstance(node, Read) and this in node.keys for node in walk(*guard))
        piece = this if reads_itself and not self.card.kind.has_identical_copies else None
        return Cause(self.name, self.card.title, True, piece)

    def under(self, force: nodes.Force) -> Bundle:
        scope, clauses = self.scope.unchanging("the condition of a card or rule"), [*self.clauses]
        if force.binder:
            _, more, key, scope = binder(scope, force.binder)
            if key:
                raise error("a card or rule is in force for all of these at once", force.binder.span, "drop `by`")
            clauses += more
        if force.condition:
            with scope.context.report.recovering():
                clauses += self.tests(typed(scope, force.condition, TRUTH))
        return replace(self, scope=scope.but(pure=None), clauses=tuple(clauses))

    def tests(self, condition: Expr) -> list[Clause]:
        """With identical copies, `this in pile` lets a card through once for each copy there, as it would others."""
        for test in conjuncts(condition) if self.card and self.card.kind.has_identical_copies else ():
            match test:
                case Op(name="contains", operands=(Expr(type=ListOf(item=held)) as pile, this)) if (
                    this is self.scope.this
                ):
                    card = Var("card", held)
                    copies = Query("count", (Each(card, pile), Test(op("eq", TRUTH, card, this))), YES, None, NUMBER)
                    each_copy = Each(Var(_COPY, NUMBER), op("range", ListOf(NUMBER), number(1), copies))
                    # The condition is tested again for each, since the one before may have changed the game.
                    return [holds := Test(condition), each_copy, holds]
        return [Test(condition)]

    def of_card(self, card: Thing) -> Bundle:
        if card.copies and not card.has_distinct_copies:
            return replace(self, scope=self.scope.with_this(Const(card.index, card.kind)), card=card)
        this = Var("this", card.kind)
        copies = Const(tuple(copy.index for copy in card.copies), ListOf(card.kind))
        return replace(self, scope=self.scope.with_this(this), clauses=(Each(this, copies),), card=card)

    def grant(self, span: Span) -> Grant:
        """A card that is in force for a player grants its actions to that player. Other owners are parameters."""
        players = [var for var in self.owners if var.type == self.scope.player]
        me = players[0] if players else Var("me", self.scope.player)
        clauses = [clause for clause in self.clauses if not (isinstance(clause, Each) and clause.var.name == _COPY)]
        tests = [_as_test(clause) for clause in dict.fromkeys(clauses)]
        refusal = phrase(self.scope.this or self.name.replace("_", " "), " is not in force for you.", rule="in_force")
        in_force = Requirement("in_force", span, conjunction(tests), refusal)
        params = [me, *(var for var in self.owners if var is not me and var.name != _COPY)]
        return Grant(self.scope.with_name("me", me), params, in_force if tests else None)


def open_bundle(bundle: Bundle, node: nodes.Card | nodes.Rule, forces: Mapping[Kind, list[nodes.Force]]) -> Bundle:
    """A card is in force when its tables say so, and then when it says so itself."""
    if isinstance(node, nodes.Card):
        card = _row_of(bundle.scope.context, node)
        bundle = bundle.of_card(card)
        for kind in reversed(card.kind.lineage):
            for force in forces.get(kind, ()):
                bundle = bundle.under(force)
    return bundle.under(node.force)


def _row_of(context: Context, card: nodes.Card) -> Thing:
    name = card.name.text
    rows = [thing for thing in context.things.get(name, []) if thing.kind.sort != "enum"]
    if not rows:
        hint = context.unknown("row", card.name, context.things).diagnostics[0].hint
        hint = hint or f"write `card {name} is SomeTable:`, or `rule` for a rule"
        raise error(f"no table has a row for the card `{name}`", card.name.span, hint)
    table = card.kind and callee_of(card.kind)
    context.index.refer(card.name, row := next((row for row in rows if row.kind.name == table), rows[0]))
    return row


def _as_test(clause: Clause) -> Expr:
    if isinstance(clause, Each):
        return among(clause.var, clause.source)
    assert isinstance(clause, Test)
    return clause.condition


def among(item: Expr, source: Expr) -> Expr:
    return op("eq", TRUTH, source, item) if isinstance(source.type, Maybe) else op("contains", TRUTH, source, item)
