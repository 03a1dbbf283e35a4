"""Checks texts: their holes, passages and plurals, and the secrets that they quote."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..diagnostics import error
from ..syntax import nodes
from ..tree import Cond, Expr, Read, Ref, number, op, phrase
from ..types import NOTHING, NUMBER, TEXT, TRUTH, Veiled
from . import expressions
from .context import Scope

_PLURAL = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


def text(scope: Scope, node: nodes.Text, rule: str = "") -> Expr:
    return phrase(*_text_parts(scope.unchanging("a text"), node), rule=rule)


def _text_parts(scope: Scope, node: nodes.Text, amount: Expr | None = None) -> Iterator[str | Expr]:
    """`amount` is the last number that was shown."""
    for part in node.parts:
        if isinstance(part, nodes.Passage):
            test = expressions.typed(scope, part.test, TRUTH)
            then, otherwise = (phrase(*_text_parts(scope, words, amount)) for words in (part.then, part.otherwise))
            yield Cond(test, then, otherwise, TEXT)
        elif isinstance(part, nodes.Expr):
            hole = expressions.check(scope, part)
            if hole.type == NOTHING:
                raise error("this gives nothing to show", part.span)
            amount = hole if hole.type == NUMBER and not _is_secret(hole) else amount
            yield _veiled(hole) if isinstance(hole, Read) and _is_secret(hole) else hole
        elif amount is None:
            yield part
        else:
            # `colon[y|ies]` agrees with the last number before it.
            pieces = iter(_PLURAL.split(part))
            yield next(pieces)
            for one, several, rest in zip(pieces, pieces, pieces, strict=True):
                yield Cond(op("eq", TRUTH, amount, number(1)), phrase(one), phrase(several), TEXT)
                yield rest


def _is_secret(value: Expr) -> bool:
    return isinstance(value, Read) and value.field.viewers is not None


def _veiled(secret: Read) -> Expr:
    assert secret.field.viewers is not None
    owner = secret.keys[: 1 if secret.field.owner else 0]
    return op("veil", Veiled(secret.type), secret, Ref(secret.field), *owner)
