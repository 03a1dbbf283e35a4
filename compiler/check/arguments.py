"""Matches the arguments of a call to parameters, by position and by name."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TypeVar

from ..diagnostics import Span, did_you_mean, error, listing
from ..syntax import nodes
from ..types import NEVER, NONE, ListOf, Maybe, Pair, Type, Variable, bare, join, maybe

_Receiver = TypeVar("_Receiver")


def match_arguments(
    callee: str,
    arguments: Sequence[nodes.Expr | _Receiver],
    parameters: Sequence[str],
    optional: Collection[str],
    span: Span,
) -> dict[str, nodes.Expr | _Receiver]:
    matched: dict[str, nodes.Expr | _Receiver] = {}
    takes = f"it takes {listing(parameters, 'and')}" if parameters else "it takes none"
    for position, argument in enumerate(arguments):
        if isinstance(argument, nodes.NamedArgument):
            name = argument.name
            if name.text not in parameters:
                raise error(f"`{callee}` has no `{name.text}`", name.span, did_you_mean(name.text, parameters, takes))
            key, value = name.text, argument.value
        elif position >= len(parameters):
            where = argument.span if isinstance(argument, nodes.Expr) else span
            raise error(f"`{callee}` is given too many things", where, takes)
        else:
            matched[parameters[position]] = argument
            continue
        if key in matched:
            raise error(f"`{key}` is given twice", argument.span)
        if any(not isinstance(later, nodes.NamedArgument) for later in arguments[position:]):
            raise error("what is given by name must come last", argument.span)
        matched[key] = value
    if missing := [name for name in parameters if name not in matched and name not in optional]:
        raise error(f"`{callee}` also needs {listing(missing, 'and')}", span, takes)
    return matched


def infer(pattern: Type, found: Type, types: dict[str, Type]) -> None:
    """Learns what each `any T` in `pattern` stands for."""
    match pattern, bare(found):
        case Variable(), inner if inner != NONE and not isinstance(inner, Pair):
            known = types.get(pattern.name, NEVER)
            types[pattern.name] = join(known, inner) or known
        case Maybe(), _:
            infer(pattern.inner, found, types)
        case Pair(), Pair() as pair:
            # As in a list, a value that may be none stays so.
            infer(ListOf(pattern.key), ListOf(pair.key), types)
            infer(ListOf(pattern.value), ListOf(pair.value), types)
        case ListOf(item=Variable() as variable), ListOf(item=Maybe() as item):
            types.setdefault(variable.name, item)
        case ListOf(), ListOf(item=item):
            infer(pattern.item, item, types)


def specialised(pattern: Type, types: dict[str, Type]) -> Type:
    match pattern:
        case Variable():
            return types.get(pattern.name, NEVER)
        case Maybe():
            return maybe(specialised(pattern.inner, types))
        case ListOf():
            return ListOf(specialised(pattern.item, types))
        case Pair():
            return Pair(specialised(pattern.key, types), specialised(pattern.value, types))
    return pattern
