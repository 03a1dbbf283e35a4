"""Builds the code that puts a question to players and waits for the answer."""

from __future__ import annotations

from ..diagnostics import Span, error
from ..tree import Assign, Block, Body, Break, Const, Expr, If, Loop, Ref, Site, Var, negation, number, op
from ..types import INTERNAL, NONE, NUMBER, TEXT, TRUTH, ListOf, Maybe, Record, Type, maybe
from .context import Scope

NO_OPTIONS = Const(None, NONE)


def question(site: Site, seat: Expr, options: Expr, prompt: Expr) -> Expr:
    return op("question", INTERNAL, Ref(site), seat, options, prompt)


def asking(scope: Scope, span: Span, answer: Var, questions: Expr, before: Body = ()) -> Body:
    """Steps that fill `answer`. After an interrupting action they start again, as the options may have changed."""
    steps = (*before, Assign(span, answer, op("ask", answer.type, questions)))
    if not scope.context.has_interruptions:
        return (Loop(span, (*steps, Break(span))),) if before else steps
    return (Loop(span, (*steps, If(span, negation(op("interrupted", TRUTH, answer)), (Break(span),)))),)


def choice(
    scope: Scope, site: Site, seat: Expr, options: Expr, prompt: Expr, otherwise: Expr | None, type_: Type
) -> Expr:
    span, answer = site.span, Var("answer", type_)
    before: Body = ()
    if otherwise is not None:
        listed = Var("options", options.type)
        is_empty = op("eq", TRUTH, op("length", NUMBER, listed), number(0))
        before = (Assign(span, listed, options), If(span, is_empty, (Assign(span, answer, otherwise), Break(span))))
        options = listed
    questions = op("list", ListOf(INTERNAL), question(site, seat, options, prompt))
    return Block(asking(scope, span, answer, questions, before), answer, type_)


def answer_type(site: Site) -> Type:
    return maybe(site.answer) if site.is_optional else site.answer


def require_spellable(type_: Type, span: Span) -> None:
    """A move is written in words, so it cannot hold a text."""
    match type_:
        case Maybe(inner=inner) | ListOf(item=inner):
            require_spellable(inner, span)
        case Record():
            for part in type_.parts.values():
                require_spellable(part, span)
    if type_ == TEXT:
        raise error("players cannot choose between texts", span, "declare the answers: `enum Answer = this, that`")
