"""Offers the names and keywords that may stand where the designer is typing."""

from __future__ import annotations

from lsprotocol import types as lsp

from ...compiler.diagnostics import Source, Span
from ..keywords import KEYWORDS
from .candidates import offers_at
from .hover import words_of
from .index import Index
from .meanings import Meaning
from .places import Place, trail_to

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
_BLANK = "__"


def completions(word: Span, index: Index) -> list[lsp.CompletionItem]:
    if word.text[:1].isdigit():
        return []
    lines, start = [*word.source.lines], word.column - 1
    lines[word.line - 1] = word.whole_line[:start] + _BLANK + word.whole_line[start + word.width :]
    blank = Span(Source(word.source.name, "\n".join(lines), word.source.shown_as), word.line, word.column, len(_BLANK))
    trail, terminals = trail_to(blank)
    offers = offers_at(Place(index, trail, blank))
    offers += [Meaning(keyword, "keyword") for keyword in sorted(KEYWORDS) if keyword.upper() in terminals]
    first_of_each: dict[str, Meaning] = {}
    for meaning in offers:
        first_of_each.setdefault(meaning.name, meaning)
    first_of_each.pop(_BLANK, None)
    return [
        lsp.CompletionItem(
            label=meaning.name,
            kind=_KINDS.get(meaning.sort, _Kind.Function),
            detail=meaning.signature or None,
            documentation="\n\n".join(words_of(meaning, index)) or None,
            sort_text=f"{rank:05}",
        )
        for rank, meaning in enumerate(first_of_each.values())
    ]
