"""Checks all that asks a player: choices, `acts`, and blocks that are played at once."""

from __future__ import annotations

from dataclasses import replace

from ..diagnostics import Span, error
from ..syntax import nodes
from ..tree import (
    QUESTION,
    Assign,
    Block,
    Body,
    Break,
    Const,
    Do,
    Expr,
    For,
    If,
    Loop,
    Ref,
    Site,
    Var,
    collect,
    negation,
    number,
    op,
    phrase,
)
from ..types import INTERNAL, NONE, NUMBER, TEXT, TRUTH, ListOf, Maybe, Pair, Record, Type, bare, maybe
from . import expressions, queries, statements, texts
from .context import Scope
from .conversions import common_type, convert, item_type, present

# ---- Choices


def choice(scope: Scope, node: nodes.ChoiceOf | nodes.ChoiceWhether, otherwise_node: nodes.Expr | None = None) -> Expr:
    span = node.span
    site, chooser, options, prompt = _choice_parts(scope, node)
    answer = Var("answer", _answer_type(site))
    listed = Var("options", options.type)
    unasked: list[tuple[int, Expr]] = []  # for so many different options, the answer that needs no question
    if otherwise_node:
        otherwise = expressions.check(scope, otherwise_node, answer.type)
        answer.type = common_type([answer.type, otherwise.type], span, "the options and `otherwise`")
        unasked.append((0, otherwise))
    if isinstance(node, nodes.ChoiceOf) and node.unless_forced:
        # Where `done` is an answer, it is the only one if the list is empty.
        only = op("item", site.answer, listed, number(1))
        unasked.append((0, Const(None, NONE)) if site.is_optional else (1, only))
    before: Body = ()
    if unasked:
        before = (Assign(span, listed, options), *(_settling(span, answer, listed, *case) for case in unasked))
        options = listed
    asked = op("list", ListOf(QUESTION), _question(site, chooser, options, prompt))
    return Block(_asking(scope, span, answer, asked, before), answer, answer.type)


def _settling(span: Span, answer: Var, options: Var, number_of_options: int, result: Expr) -> If:
    different = op("distinct", options.type, options) if number_of_options else options
    applies = op("eq", TRUTH, op("length", NUMBER, different), number(number_of_options))
    return If(span, applies, (Assign(span, answer, result), Break(span)))


def _choice_parts(scope: Scope, node: nodes.ChoiceOf | nodes.ChoiceWhether) -> tuple[Site, Expr, Expr, Expr]:
    """A choice's site, chooser, options and prompt."""
    scope.allow_effect("ask a player to choose", node.span)
    scope = scope.unchanging("the options of a choice")
    chooser = expressions.typed(scope, node.chooser, scope.player)
    site = Site("choice", node.span, scope.rule, TRUTH)
    options: Expr = Const((True, False), ListOf(TRUTH))
    if isinstance(node, nodes.ChoiceOf):
        options = present(expressions.check(scope, node.options))
        site.answer, site.is_optional = item_type(options, node.options.span), node.word == "may choose"
    require_spellable(site.answer, node.span)
    return scope.context.site(site), chooser, options, texts.text(scope, node.prompt)


# ---- Actions, and deciding at once


def _action_question(scope: Scope, node: nodes.Acts, seat: Expr, *, is_at_once: bool = False) -> Expr:
    scope.allow_effect("let a player act", node.span)
    site = Site(
        "action", node.span, scope.rule, phase=scope.phase, has_otherwise=bool(node.otherwise), is_at_once=is_at_once
    )
    prompt = texts.text(scope, node.prompt) if node.prompt else phrase("Choose an action.")
    return _question(scope.context.site(site), seat, Const(None, NONE), prompt)


def acts(scope: Scope, node: nodes.Acts) -> Body:
    who = expressions.check(scope.unchanging("the player who acts"), node.who, scope.player)
    if isinstance(bare(who.type), ListOf):
        seat = Var("player", scope.player)
        seats = convert(who, ListOf(scope.player), node.who.span)
        asked: Expr = collect(seat, seats, _action_question(scope, node, seat))
    else:
        asked = op("list", ListOf(QUESTION), _action_question(scope, node, convert(who, scope.player, node.who.span)))
    outcome = Var("outcome", INTERNAL)
    steps = _asking(scope, node.span, outcome, asked)
    if not node.otherwise:
        return steps
    return (*steps, If(node.span, op("unanswered", TRUTH, outcome), statements.block(scope, node.otherwise)))


def at_once(scope: Scope, node: nodes.ForStatement) -> Body:
    """Asks everyone first, and only then runs the body for each with their answer."""
    span = node.span
    var, clauses, key, inner = queries.binder(scope, node.binder)
    first, *rest = [step for step in node.body if not isinstance(step, nodes.Prose)] or [node]
    seats = Var("players", ListOf(scope.player))
    gathered = queries.listed(clauses, var, key)
    gather = Assign(span, seats, op("distinct", seats.type, convert(gathered, seats.type, node.binder.span)))

    def ask_all(question: Expr, answer: Type) -> Expr:
        return op("ask_all", ListOf(answer), collect(var, seats, question))

    match first:
        case nodes.Acts(who=nodes.Name(text=var.name) as who, otherwise=()) if not rest:
            inner.index.refer_to_local(who, var)
            return (gather, Do(span, ask_all(_action_question(inner, first, var, is_at_once=True), INTERNAL)))
        case nodes.Let() | nodes.Assign() if decision := _choice_by(var, first.value):
            if isinstance(decision, nodes.ChoiceOf) and decision.unless_forced:
                hint = "drop `unless forced`; to leave players out, add `where` to the `for`"
                raise error("a choice that is made at once is put to everyone", decision.span, hint)
            site, _, options, prompt = _choice_parts(inner, decision)
            site.is_at_once = True
            answers = Var("answers", ListOf(_answer_type(site)))
            place = Var("place", NUMBER)
            # No name that a designer can write has a space in it.
            answered = inner.with_name("the answer", op("item", _answer_type(site), answers, place))
            first = replace(first, value=nodes.Name(decision.span, "the answer"))
            body = (
                Assign(span, var, op("item", var.type, seats, place)),
                *statements.block(answered.but(in_loop=True), (first, *rest)),
            )
            places = op("range", ListOf(NUMBER), number(1), op("length", NUMBER, seats))
            asked = ask_all(_question(site, var, options, prompt), _answer_type(site))
            return (gather, Assign(span, answers, asked), For(span, place, places, body))
    hint = f"start with `let ... = {var.name} chooses ...`, or write only `{var.name} acts`"
    if not isinstance(first, nodes.Acts):
        hint += "; for several choices, `repeat` the whole block"
    raise error("a block that is played at once must start with each player's decision", first.span, hint)


def _choice_by(player: Var, node: nodes.Expr) -> nodes.ChoiceOf | nodes.ChoiceWhether | None:
    match node:
        case (
            nodes.ChoiceOf(chooser=nodes.Name(text=player.name))
            | nodes.ChoiceWhether(chooser=nodes.Name(text=player.name))
        ):
            return node
    return None


# ---- Asking


def _question(site: Site, seat: Expr, options: Expr, prompt: Expr) -> Expr:
    return op("question", QUESTION, Ref(site), seat, options, prompt)


def _asking(scope: Scope, span: Span, answer: Var, questions: Expr, before: Body = ()) -> Body:
    """Steps that fill `answer`. After an interrupting action they start again, as the options may have changed."""
    steps = (*before, Assign(span, answer, op("ask", answer.type, questions)))
    if not scope.context.has_interruptions:
        return (Loop(span, (*steps, Break(span))),) if before else steps
    return (Loop(span, (*steps, If(span, negation(op("interrupted", TRUTH, answer)), (Break(span),)))),)


def _answer_type(site: Site) -> Type:
    return maybe(site.answer) if site.is_optional else site.answer


def require_spellable(type_: Type, span: Span) -> None:
    """A move is written in words, so it cannot hold a text."""
    match type_:
        case Maybe(inner=inner) | ListOf(item=inner):
            require_spellable(inner, span)
        case Pair():
            raise error("a move cannot hold a map", span, "use a list of records, or ask for one value at a time")
        case Record():
            for part in type_.parts.values():
                require_spellable(part, span)
    if type_ == TEXT:
        raise error("players cannot choose between texts", span, "declare the answers: `enum Answer = this, that`")
