"""Fills in the numbers of all prose, and warns where words and logic do not keep each other company."""

from __future__ import annotations

from ..constants import in_words
from ..diagnostics import Span
from ..gather import Declaration
from ..manual import Article, Edit, Paragraph
from ..marked import concat
from ..syntax import nodes
from ..syntax.outline import name_of, prose_of
from ..tables import WORDS
from ..tree import Const
from ..types import TEXT, Kind, ListOf, Value
from .context import Scope
from .drift import is_told
from .expressions import constant
from .things import Row, Things

_SORTS: dict[type[nodes.Node], str] = {
    nodes.Entry: "row",
    nodes.Modifier: "modify",
    nodes.Addition: "add to",
    nodes.Waiver: "waive",
}


def write_manual(things: Things, declarations: list[Declaration], card_scopes: dict[nodes.Node, Scope]) -> None:
    context = things.scope.context
    context.model.is_in_english = _is_in_english(declarations)
    for declaration in declarations:
        with context.report.recovering():
            article = _article(things, card_scopes.get(declaration.node, things.scope), declaration, declaration.node)
            if declaration.introduction:
                article.introduction = next(iter(_paragraphs(things.scope, [declaration.introduction])), None)
            if article.paragraphs or article.sort != "prose":
                context.model.manual.append(article)
    _part_riders(context.model.manual, things.scope)
    rows_with_words = {row.name for table in context.model.manual for row in table.parts if row.paragraphs}
    for article in context.model.manual:
        _warn(things.scope, article, rows_with_words)


def _part_riders(manual: list[Article], scope: Scope) -> None:
    """A paragraph covers the amendments below it, except one that it plainly says nothing about."""
    leaders: dict[Span, Article] = {}
    for article in manual:
        if isinstance(article.node, nodes.Amendment) and (words := article.introduction) and not article.paragraphs:
            leader = leaders.setdefault(words.span, article)
            article.introduction = words if is_told(article, leader, words, scope) else None


def list_edits(edits: list[Declaration]) -> list[Edit]:
    return [Edit(path, d.node, str(d.variant)) for d in edits for path in _edited_paths(d.node)]


def _edited_paths(node: nodes.Node) -> list[str]:
    match node:
        case nodes.Replace():
            return [str(name_of(node.declaration))]
        case nodes.ReplaceRequirement():
            return [f"{node.routine.text}.{node.requirement.name.text}"]
        case nodes.Remove():
            return [*map(str, node.paths)]
        case nodes.Extend():
            return [node.name.text]
    assert isinstance(node, nodes.Set | nodes.Reword)
    return [str(node.path)] if isinstance(node.path, nodes.Path) else []


def _article(things: Things, scope: Scope, declaration: Declaration, node: nodes.Node) -> Article:
    article = Article(_sort(node), _name(node), node, declaration.section, declaration.variant)
    article.unedited = declaration.unedited
    if not isinstance(node, nodes.Example):
        article.paragraphs = _paragraphs(scope, prose_of(node))
    else:
        article.paragraphs = _paragraphs(scope, [line for line in node.body if isinstance(line, nodes.Prose)])
    if isinstance(node, nodes.Card | nodes.Rule):
        article.parts = [
            _article(things, scope, declaration, part) for part in node.body if not isinstance(part, nodes.Prose)
        ]
    elif isinstance(node, nodes.Kind) and isinstance(kind := scope.symbol(node.name.text), Kind):
        entries = {entry.name.text: entry for entry in node.body if isinstance(entry, nodes.Entry)}
        for row in things.rows.get(kind, []):
            if entry := entries.get(row.thing.name):
                article.parts.append(part := _article(things, scope, declaration, entry))
                part.paragraphs += _words_of_row(things, scope, row)
    return article


def _words_of_row(things: Things, scope: Scope, row: Row) -> list[Paragraph]:
    cell = row.cells.get(WORDS)
    if cell is None or (isinstance(cell, nodes.Cell) and not cell.text):
        return []
    scope = scope.with_this(Const(row.thing.index, row.thing.kind))
    text = things.cells.expression(cell, TEXT)
    value, written = constant(scope, text, TEXT), text if isinstance(text, nodes.Text) else None
    return [Paragraph(in_words(value.value, TEXT), (), cell.span, _typed(text), written, value.formula)]


def _typed(text: nodes.Expr) -> str:
    parts = text.parts if isinstance(text, nodes.Text) else ()
    return "".join(part if isinstance(part, str) else _hole(part) for part in parts)


def _hole(hole: nodes.Expr) -> str:
    is_sum = isinstance(hole, nodes.Binary) and isinstance(hole.right, nodes.Number) and hole.operator in "+-*"
    return f"{{{hole.right.span.text}}}" if isinstance(hole, nodes.Binary) and is_sum else "{}"


def _sort(node: nodes.Node) -> str:
    keyword = getattr(node, "role", None) or getattr(node, "moment", None) or getattr(node, "word", None)
    return _SORTS.get(type(node)) or keyword or type(node).__name__.lower()


def _name(node: nodes.Node) -> str:
    if isinstance(node, nodes.Amendment):
        return ", ".join(target.name.text for target in node.scope.targets)
    if isinstance(node, nodes.Section | nodes.Example | nodes.Variant):
        return node.title.plain
    return name_of(node) or ""


def _paragraphs(scope: Scope, lines: list[nodes.Prose]) -> list[Paragraph]:
    """One that is all inside an `{if ...}` which fails is left out."""
    paragraphs = []
    for prose in lines:
        text = constant(scope, prose.text)
        words = filled(text.value, prose.tags, is_in_english=scope.context.model.is_in_english)
        if words or not prose.text.parts:
            paragraphs.append(Paragraph(words, prose.tags, prose.span, _typed(prose.text), prose.text, text.formula))
    return paragraphs


def filled(text: Value, tags: tuple[str, ...], *, is_in_english: bool) -> str:
    """In a row of a table, each item of a list takes a cell. Only in English does a list end with "and"."""
    if "row" not in tags and is_in_english:
        return in_words(text, TEXT)
    (message, *values), between = text, " | " if "row" in tags else ", "
    holes = [
        concat((in_words(item, type_.item) for item in value), between)
        if isinstance(type_, ListOf)
        else in_words(value, type_)
        for value, type_ in zip(values, message.holes, strict=True)
    ]
    return concat(piece + hole for piece, hole in zip(message.pieces, [*holes, ""], strict=True))


def _is_in_english(declarations: list[Declaration]) -> bool:
    hints = (hint for each in declarations if isinstance(each.node, nodes.Look) for hint in each.node.hints)
    codes = [hint.value.plain for hint in hints if hint.name.text == "language" and isinstance(hint.value, nodes.Text)]
    return not codes or codes[-1].lower().startswith("en")


def _warn(scope: Scope, article: Article, rows_with_words: set[str]) -> None:
    is_amendment = isinstance(article.node, nodes.Amendment)
    is_bundle = isinstance(article.node, nodes.Card | nodes.Rule) and article.parts
    has_words = article.words or any(part.paragraphs for part in article.parts) or article.name in rows_with_words
    if (is_amendment or is_bundle) and not has_words:
        hint = f"say what it does, in quotation marks {'above it' if is_amendment else 'on its first line'}"
        scope.context.report.warn("this changes the rules, but has no words to print", article.node.span, hint)
