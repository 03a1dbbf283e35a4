"""Offers the names and keywords that may stand where the designer is typing.

It puts an unknown name there, finishes the declaration, and asks the checker's index what could have stood instead.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lsprotocol import types as lsp

from ...compiler.check.builtins.given import Builtin
from ...compiler.check.context import Template
from ...compiler.check.index import Local, Surroundings
from ...compiler.check.lookups import members, visible
from ...compiler.diagnostics import Source, Span
from ...compiler.syntax import nodes
from ...compiler.types import ListOf, Type, Variable, bare, join
from ..keywords import KEYWORDS
from .analysis import Analysis
from .definitions import Definition
from .error_recovery import MADE_UP, with_word_finished
from .projects import Buffers, Project

_Kind = lsp.CompletionItemKind
_KINDS = {
    "action": _Kind.Method,
    "field": _Kind.Field,
    "file": _Kind.Module,
    "keyword": _Kind.Keyword,
    "local": _Kind.Variable,
    "phase": _Kind.Event,
    "requirement": _Kind.Property,
    "row": _Kind.EnumMember,
    "setting": _Kind.Constant,
    "state": _Kind.Field,
    "type": _Kind.Class,
    "word": _Kind.Value,
}
# It takes the place of the word, which may be empty or happen to spell a keyword.
_BLANK = "being_typed_0"


def completions(word: Span, project: Project, buffers: Buffers) -> list[lsp.CompletionItem]:
    if word.text[:1].isdigit():
        return []
    path, reading = Path(word.source.name), with_word_finished(word, _BLANK)
    offers = [Definition(keyword, "keyword") for keyword in sorted(KEYWORDS) if keyword.upper() in reading.terminals]
    if reading.declaration is None:
        return [_item(offer, rank, []) for rank, offer in enumerate(offers)]

    def parse(source: Source) -> tuple[nodes.Node, ...]:
        """Again, because the compiler knows the file by another name."""
        nonlocal reading
        reading = with_word_finished(replace(word, source=source), _BLANK)
        return reading.file()

    analysis = Analysis.of(project, buffers, (path, parse))
    first_of_each: dict[str, Definition] = {}
    for offer in (*_names(analysis, reading.declaration, path), *offers):
        if offer.name not in (_BLANK, MADE_UP):
            first_of_each.setdefault(offer.name, offer)
    return [_item(offer, rank, analysis.definitions.words(offer)) for rank, offer in enumerate(first_of_each.values())]


def _item(offer: Definition, rank: int, words: list[str]) -> lsp.CompletionItem:
    return lsp.CompletionItem(
        label=offer.name,
        kind=_KINDS.get(offer.sort, _Kind.Function),
        detail=offer.signature.partition("\n")[0] or None,
        documentation="\n\n".join(words) or None,
        sort_text=f"{rank:05}",
    )


def _is_blank(node: object) -> bool:
    return isinstance(node, nodes.Name) and node.text == _BLANK


def _names(analysis: Analysis, declaration: nodes.Node | None, path: Path) -> Iterable[Definition]:
    """The likeliest come first. A place that names something new has none."""
    index, definitions = analysis.context.index, analysis.definitions
    for name, candidates in analysis.paths.lookups(declaration, path):
        if _is_blank(name):
            return candidates()
    if any(_is_blank(name) and isinstance(meaning, Local) for name, meaning in index.uses):
        return []
    around = next((around for node, around in index.surroundings.items() if _is_blank(node)), None)
    labels: list[Definition] = []
    for call in [*index.calls]:
        for place, argument in enumerate(call.arguments):
            if isinstance(argument, nodes.NamedArgument) and _is_blank(argument.name):
                return definitions.parameters(call.callee)
            if around and _is_blank(argument) and (parameters := definitions.parameters(call.callee)[place:]):
                labels = [replace(parameter, name=f"{parameter.name}:") for parameter in parameters]
                around = replace(around, expected=around.expected or parameters[0].type)
    if around and not around.owner:
        return [*_values(analysis, around), *labels]
    known = {each.name: each for each in reversed(analysis.declared)}
    alternatives = (word for name, words in index.alternatives.items() if _is_blank(name) for word in words)
    found = sorted(
        (known.get(word) or Definition(word, "word") for word in alternatives), key=lambda each: not each.span
    )
    return [*found, *(_after_dot(analysis, around, around.owner) if around and around.owner else ())]


def _values(analysis: Analysis, around: Surroundings) -> list[Definition]:
    found = [analysis.definitions.of(meaning) for meaning in visible(around.scope)]
    wanted = around.expected
    while isinstance(wanted := wanted and bare(wanted), ListOf):
        wanted = wanted.item
    return sorted(
        found, key=lambda each: each.sort != "local" and not (wanted and each.type and join(each.type, wanted))
    )


def _after_dot(analysis: Analysis, around: Surroundings, owner: Type) -> Iterator[Definition]:
    definitions = analysis.definitions
    yield from map(definitions.of, members(owner))
    for callee in visible(around.scope):
        if isinstance(callee, Template | Builtin):
            yield from (definitions.of(callee) for first in definitions.parameters(callee)[:1] if _takes(first, owner))


def _takes(parameter: Definition, owner: Type) -> bool:
    """Whether `thing.rule` is worth offering for `rule(thing)`. A rule that takes just anything is not."""
    match parameter.type and bare(parameter.type):
        case None:
            return parameter.name == "items" and isinstance(owner, ListOf)
        case ListOf(item=Variable()):
            return isinstance(owner, ListOf)
        case wanted:
            return join(wanted, owner) is not None
