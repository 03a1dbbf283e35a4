"""The flow of each expression, and the leaks of those that show something."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..diagnostics import Span
from ..tree import (
    Bind,
    Block,
    Body,
    Call,
    Clause,
    Cond,
    Const,
    Each,
    Expr,
    Function,
    Message,
    Op,
    Query,
    Read,
    Ref,
    Site,
    Test,
    Var,
    children,
    conjuncts,
    is_op,
    variables,
    walk,
)
from ..types import NUMBER, Field, Kind, ListOf, Type, bare
from .effects import Effects, Leak, Taken, Way
from .findings import Findings
from .locals import Locals, unwrapped
from .origins import PLAIN, Flow, Origin, Origins, Standing, Who, either
from .places import item_of, seat

_KEEP_ITEMS = ("list", "record", "part", "join", "present", "confirm", "subsets")
_GIVE_ITEMS = ("list", "first", "sorted", "highest", "lowest")  # of the reducers


def _is_list(type_: Type) -> bool:
    return isinstance(bare(type_), ListOf)


class Outcome(NamedTuple):
    """Of a call."""

    result: Flow
    arguments: tuple[Flow, ...]  # as the routine leaves them
    effects: Effects


class Values(ABC):
    def __init__(self, findings: Findings, span: Span) -> None:
        self.findings, self.places, self.span = findings, findings.places, span
        self.locals = Locals(self._watch)
        self.effects = Effects()
        self.in_scope: list[Var] = []  # the parameters, and the names of the loops that are running
        self.shown_in_private: set[Field] = set()  # by `reveal(..., to: ...)` in this routine

    @abstractmethod
    def block(self, body: Body) -> None: ...

    @abstractmethod
    def outcome(self, function: Function, arguments: tuple[Flow, ...]) -> Outcome: ...

    def _watch(self, var: Var, flow: Flow) -> None:
        if self.places.has_pieces(var.type):
            self.findings.note(var, flow)

    # ---- Leaks

    def show(self, way: Way, secrets: Iterable[Origin], target: Field | None = None) -> None:
        """Everyone will see this."""
        standings = ("in", "whole", "out") if way == "say" else ("in", "whole")
        leaks = {Leak(way, self.span, origin, target) for origin in secrets if origin.standing in standings}
        self.effects.extend(Effects(pending=leaks, shows=True))

    def tell(self, who: Who, way: Way, secrets: Iterable[Origin]) -> None:
        """One player sees this now."""
        self.effects.leaks |= {
            Leak(way, self.span, origin)
            for origin in secrets
            if origin.standing in ("in", "whole")
            and origin.field not in self.effects.revealed | self.shown_in_private
            and self.places.is_kept_from(origin, who)
        }

    def happen(self, effects: Effects) -> None:
        self.effects.extend(effects)
        for taken in effects.taken:
            self.locals.disturb(taken.field)
        for origin in effects.stored:
            self.locals.follow(origin)

    # ---- Expressions

    def value(self, expr: Expr) -> Flow:
        flow = self._value(expr)
        if not flow.holds and self.places.has_pieces(expr.type):
            return flow.holding([Origin("named", source=expr)])
        return flow

    def secrets(self, *exprs: Expr) -> Origins:
        """What looking into these values would give away."""
        return frozenset().union(*(self.value(expr).secrets(is_list=_is_list(expr.type)) for expr in exprs))

    def _value(self, expr: Expr) -> Flow:
        match expr:
            case Var():
                return self.locals[expr]
            case Const():
                return Flow(who=seat(expr.value)) if expr.type is self.findings.player else PLAIN
            case Read():
                return self._read(expr)
            case Op():
                return self._operation(expr)
            case Call():
                return self._call(expr)
            case Cond():
                test = self.secrets(expr.test)
                return either(map(self.value, [expr.then, expr.otherwise])).telling(test)
            case Block():
                self.block(expr.body)
                result = self.value(expr.result)
                return Flow(who=result.who) if expr.is_open else result
            case Query():
                return self._query(expr)
        return Flow(tells=self.secrets(*(child for child in children(expr) if isinstance(child, Expr))))

    def _read(self, read: Read) -> Flow:
        field, keys = read.field, [*map(self.value, read.keys)]
        tells = either(keys).secrets()
        if field.viewers or (field.is_assigned and self.places.has_pieces(field.type)):
            owner = keys[0].who if field.owner else None
            return Flow(frozenset([Origin("in", field, owner, read, self.span)]), tells)
        return Flow(tells=tells)

    def _call(self, call: Call) -> Flow:
        arguments = tuple(map(self.value, call.arguments))
        result, afterwards, effects = self.outcome(call.function, arguments)
        self.happen(effects)
        for argument, before, after in zip(call.arguments, arguments, afterwards, strict=True):
            if isinstance(var := unwrapped(argument), Var) and before != after and (effects.taken or effects.stored):
                self.locals[var] = self.locals[var].holding(after.holds)
        players = tuple(argument.who for argument in arguments)
        if bare(call.type) is self.findings.player and result.who not in filter(None, players):
            return result._replace(who=(call.function, players) if any(players) else None)
        return result

    def _operation(self, op: Op) -> Flow:
        match op.name, op.operands:
            case "record", (Const(value=Message()), *holes):
                return self._text(op, holes)
            case "veil", (Read(keys=keys), *_):
                return Flow(tells=self.secrets(*keys))
            case "everything", _ if isinstance(kind := item_of(op.type), Kind) and kind.grows:
                return PLAIN.holding(self.places.somewhere(kind))  # Which have been made is itself a secret.
            case "length", (items,):
                return Flow(tells=self.value(items).tells)
            case "exists", (optional,):
                flow = self.value(optional)
                single = (each for each in flow.holds if each.field and not _is_list(each.field.type))
                return Flow(tells=flow.holding(single).secrets())
            case "head" | "item", (items, *place):
                return self.one_of(self.value(items)).telling(self.secrets(*place))
            case "without" | "difference", (items, unwanted):
                flow, removed = self.value(items), self.value(unwanted)
                self.findings.removed |= removed.holds
                # Taking some of a pile's own cards from it leaves a list whose length everyone can work out.
                own = {origin.field for origin in flow.holds}
                foreign = removed.holding(origin for origin in removed.holds if origin.field not in own)
                return flow.telling(foreign.secrets(is_list=_is_list(unwanted.type)))
            case "distinct", (items,):
                return (flow := self.value(items)).telling(flow.secrets(is_list=True))
            case name, operands if name in _KEEP_ITEMS:
                return self.value(operands[0]) if name == "confirm" else either(map(self.value, operands))
        return self._happening(op)

    def _happening(self, op: Op) -> Flow:
        match op.name, op.operands:
            case "pick", (Ref(target=site), items):
                offered = self._offer(site, items)
                self.findings.picked_from.update(origin.field for origin in offered.holds)
                return self._answer(op, "picked", offered)
            case "question", (Ref(target=site), player, options, prompt):
                asked, offered = self.value(player), self._offer(site, options)
                self.tell(asked.who, "options", offered.tells)
                self.tell(asked.who, "prompt", self.value(prompt).tells)
                if isinstance(options, Read) and options.field.viewers and options.keys == (player,):
                    site.pile = options.field
                if site.sort == "action":
                    self.findings.actors.add((site.phase, asked.who))
                return Flow(offered.holds, asked.secrets())
            case "ask" | "ask_all", (questions,):
                asked = self.value(questions)
                self.show("asking", asked.tells)
                self.effects.extend(Effects(waits=True))
                return self._answer(op, "chosen", Flow(asked.holds))
            case "say", (text, Const(value=None)):
                self.show("say", self.value(text).tells)
                return PLAIN
            case "reveal", (Ref(target=kind), thing, audience):
                self._reveal(kind, thing, is_to_all=isinstance(audience, Const))
                return PLAIN
        flows = [*map(self.value, op.operands)]
        if op.name == "finish":
            self.effects.extend(Effects(ends_game=True))
        tells = (flow.secrets(is_list=_is_list(each.type)) for each, flow in zip(op.operands, flows, strict=True))
        luck = (origin for flow in flows for origin in flow.holds if origin.field is None and op.type == NUMBER)
        return Flow(frozenset(luck), frozenset().union(*tells))

    def _offer(self, site: Site, options: Expr) -> Flow:
        flow = self.value(options)
        if self.places.has_pieces(site.answer):
            self.findings.note(site, flow)
        return flow

    def _answer(self, op: Op, standing: Standing, options: Flow) -> Flow:
        if any(origin.field for origin in options.holds):
            return self.one_of(options)
        holds = [Origin(standing, source=op)] if self.places.is_followed(op.type) else []
        return Flow(frozenset(holds), options.tells, op if bare(op.type) is self.findings.player else None)

    def one_of(self, items: Flow) -> Flow:
        """An item of a pile is as secret as the pile, however it was singled out, and no longer than it lies there."""
        own = {origin.field for origin in items.holds}
        return Flow(items.holds, frozenset(origin for origin in items.tells if origin.field not in own))

    def _text(self, text: Op, holes: Sequence[Expr]) -> Flow:
        tells: Origins = frozenset()
        for place, hole in enumerate(holes):
            flow = self.value(hole)
            if self.places.has_pieces(hole.type):
                self.findings.note((text, place), flow)
                self.findings.holders[text, place].update(
                    map(self._holder, filter(self.places.may_be_face_down, flow.holds))
                )
                flow = flow.holding(origin for origin in flow.holds if not self.places.may_be_face_down(origin))
            tells |= flow.secrets(is_list=_is_list(hole.type))
        return Flow(tells=tells)

    def _holder(self, origin: Origin) -> Var | Const | None:
        """The player in whose own pile a piece lies, as an expression that can stand here."""
        if origin.field is None or origin.owner is None or not self.places.is_seen_by_owner(origin.field):
            return None
        named = (var for var in self.in_scope if var.type is self.findings.player)
        return next(
            (var for var in named if self.locals[var].who == origin.owner), self.findings.seats.get(origin.owner)
        )

    def _reveal(self, kind: Kind, thing: Expr, *, is_to_all: bool) -> None:
        flow = self.value(thing)
        if self.places.repeats(thing.type):
            self.effects.leaks |= {
                Leak("reveal", self.span, origin)
                for origin in flow.holds
                if origin.is_secret and origin.standing != "out"
            }
        own = {field for field in self.places.secrets if field.owner and field.owner.root is kind}
        if is_to_all:
            piles = {origin.field for origin in flow.holds if origin.field and origin.is_secret}
            opened = {*map(Taken, piles), *(Taken(field, is_all=True) for field in own)}
            said = {leak for leak in self.effects.pending if leak.way == "say" and leak.origin in flow.holds}
            self.effects.pending -= said
            self.effects.extend(Effects(taken_at_once=opened, revealed=piles | own, shows=True))
            if isinstance(var := unwrapped(thing), Var):
                unsure = (each._replace(standing="moved") if each.field else each for each in flow.holds)
                self.locals[var] = Flow(frozenset(unsure), who=flow.who)
        else:
            self.shown_in_private |= own | {origin.field for origin in flow.holds if origin.field}

    # ---- Queries

    def _query(self, query: Query) -> Flow:
        tests = self.clauses(query.clauses)
        item, key = self.value(query.item), self.secrets(*filter(None, [query.key]))
        if query.reducer in _GIVE_ITEMS:
            found = Flow(item.holds, _of_whole(item.tells | tests | key))
            return self.one_of(found) if query.reducer == "first" and item.holds else found
        return Flow(tells=_of_whole(tests | (frozenset() if query.reducer == "count" else item.secrets())))

    def clauses(self, clauses: Sequence[Clause]) -> Origins:
        """Binds their names. Gives the secrets that decide what they let through."""
        tests = [part for clause in clauses if isinstance(clause, Test) for part in conjuncts(clause.condition)]
        bound: list[Var] = []
        tells: Origins = frozenset()
        for clause in clauses:
            match clause:
                case Each(var=var, source=source):
                    tells |= self.visit(var, source, tests)
                    bound.append(var)
                case Bind():
                    self.locals[clause.var] = self.value(clause.value)
                case Test():
                    tells |= self.secrets(clause.condition)
                    self.narrow(clause.condition, bound)
        return tells

    def visit(self, var: Var, source: Expr, tests: Iterable[Expr]) -> Origins:
        """Binds a name to each item. Gives the secrets that decide how many there are."""
        items, who = self.value(source), None
        if var.type is self.findings.player:
            equals = (test.operands for test in tests if isinstance(test, Op) and test.name == "eq")
            others = [other for pair in equals if var in pair for other in pair if other is not var]
            if others:
                who = self.locals[others[0]].who if isinstance(others[0], Var) else None
            else:
                who = var if _is_list(source.type) else items.who
        self.locals[var] = Flow(items.holds, who=who)
        return items.tells

    def narrow(self, condition: Expr, candidates: Sequence[Var], *, is_loose: bool = False) -> None:
        """After `card in me.hand`, the name stands for what lies there. After `card not in me.hand`, it does not."""
        for test in conjuncts(condition):
            if is_op(test, "not", "ne"):
                continue
            for var in variables(test).intersection(candidates):
                if self.places.is_followed(var.type) and (places := self._places_by(test, var, is_loose=is_loose)):
                    kept = (origin for origin in self.locals[var].holds if origin.field)
                    self.locals[var] = self.locals[var].holding([*kept, *places])

    def _places_by(self, test: Expr, var: Var, *, is_loose: bool) -> list[Origin]:
        match test:
            case Op(name="contains", operands=(place, item)) | Op(name="eq", operands=(item, place)) if (
                unwrapped(item) is var
            ):
                return [origin for origin in self.value(place).holds if origin.field]
        if not (family := self.places.family(var.type)):
            return []
        nodes = [*walk(test)]
        is_placed = any(origin.field for origin in self.locals[var].holds)
        if not is_placed and any(isinstance(n, Read) and n.field.is_assigned and var in n.keys for n in nodes):
            return self.places.somewhere(family)  # A field such as `holder` may say where it lies.
        compared = (node.operands for node in nodes if isinstance(node, Op) and node.name in ("eq", "contains"))
        passed = (node.arguments for node in nodes if isinstance(node, Call))
        if not is_loose and not any(var in operands for operands in (*compared, *passed)):
            return []
        piles = (each for each in self.secrets(test) if each.field and self.places.family(each.field.type) is family)
        return [Origin("moved", each.field, each.owner, var) for each in piles]


def _of_whole(tells: Origins) -> Origins:
    return frozenset(
        origin.told(is_of_list=origin.field is not None and _is_list(origin.field.type)) for origin in tells
    )
