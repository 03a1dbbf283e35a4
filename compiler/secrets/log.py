"""The line that the log gives to an action which says nothing itself."""

from __future__ import annotations

from ..model import Model, Routine
from ..tree import Expr, phrase
from ..types import ListOf


def hides_all_arguments(model: Model) -> bool:
    """In a game of sealed actions or secret numbers, any argument might be a secret."""
    return any(site.is_at_once and site.sort == "action" for site in model.sites) or any(
        secret.viewers and not isinstance(secret.type, ListOf) for secret in model.fields
    )


def plain_line(action: Routine, *, with_arguments: bool) -> Expr:
    me, *arguments = action.function.params
    parts = [part for argument in arguments for part in (" ", argument)] if with_arguments else []
    return phrase(me, f": {action.name.replace('_', ' ')}", *parts)
