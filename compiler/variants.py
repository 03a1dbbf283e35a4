"""Lays variants over a game's declarations. The result does not depend on the order they were named in.

Amendments need nothing here: a variant's are checked like a card's. This pass does what only a variant
may do, which is to add, replace, extend, reword and remove declarations.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import networkx as nx

from .diagnostics import Report, Source, Span, did_you_mean, error, listing
from .gather import Declaration, Gathered
from .syntax import nodes
from .syntax.parser import parse_expression

# Whole declarations change before their parts, so that one variant may extend what another replaces.
_CHANGES = (nodes.Replace, nodes.Extend, nodes.ReplaceRequirement, nodes.Set, nodes.Reword, nodes.Remove)
_VARIANT_ONLY = (*_CHANGES, nodes.VariantRelation, nodes.Supersedes)
_Holder = nodes.Kind | nodes.Players | nodes.Record | nodes.Routine | nodes.Card | nodes.Rule | nodes.Invariant


@dataclass
class Merged:
    declarations: list[Declaration]
    standard: tuple[nodes.Node, ...]
    removed: dict[str, Span] = field(default_factory=dict)


def name_of(node: nodes.Node) -> str | None:
    """The name by which a variant refers to a declaration or to a part of one."""
    match node:
        case nodes.Game():
            return "game"
        case nodes.Players():
            return "Player"
        case nodes.State():
            return node.field.name.text
    name = getattr(node, "name", None)
    return name.text if isinstance(name, nodes.Name) and not isinstance(node, nodes.Extend) else None


def merge(gathered: Gathered, settings: Mapping[str, str], report: Report) -> Merged:
    requires = _requirements(gathered.variants, report)
    report.stop_on_errors()
    order = list(nx.lexicographical_topological_sort(requires.reverse()))
    written = [*gathered.base, *(declaration for name in order for declaration in gathered.variants[name])]
    editor = _Editor([d for d in written if not isinstance(d.node, _CHANGES)], requires)
    for declaration in gathered.base:
        if isinstance(declaration.node, _VARIANT_ONLY) and not isinstance(declaration.node, nodes.Extend):
            report.add(error("only a variant may do this", declaration.node.span, "edit the rule itself"))
    for sort in _CHANGES:
        for declaration in written:
            if isinstance(declaration.node, sort):
                with report.recovering():
                    editor.apply(declaration)
    for name, text in sorted(settings.items()):
        with report.recovering():
            editor.override(name, text)
    report.stop_on_errors()
    return Merged(editor.declarations, gathered.standard, editor.removed)


def _requirements(variants: Mapping[str, list[Declaration]], report: Report) -> nx.DiGraph[str]:
    """Checks `requires` and `excludes`. An edge leads from a variant to one that it builds on."""
    requires: nx.DiGraph[str] = nx.DiGraph()
    requires.add_nodes_from(variants)
    for name, declarations in variants.items():
        for relation in (d.node for d in declarations if isinstance(d.node, nodes.VariantRelation)):
            for other in relation.variants:
                if relation.word == "excludes":
                    if other.text in variants:
                        title = f"`{name}` cannot be played with `{other.text}`"
                        report.add(error(title, other.span, "leave one of them out"))
                elif other.text not in variants:
                    hint = did_you_mean(other.text, variants.keys() - {name}, f"add --variant {other.text}")
                    report.add(error(f"`{name}` needs the variant `{other.text}`", other.span, hint))
                elif nx.has_path(requires, other.text, name):
                    report.add(error(f"`{name}` and `{other.text}` require each other", other.span))
                else:
                    requires.add_edge(name, other.text)
    return requires


class _Editor:
    def __init__(self, declarations: list[Declaration], requires: nx.DiGraph[str]) -> None:
        self.declarations = declarations
        self.removed: dict[str, Span] = {}
        self._requires = requires
        self._claims: list[tuple[tuple[str, ...], Declaration]] = []

    def apply(self, change: Declaration) -> None:
        match node := change.node:
            case nodes.Replace():
                self._replace(change, node.declaration)
            case nodes.Extend():
                self._extend(change, node)
            case nodes.ReplaceRequirement():
                path = nodes.Path(node.span, node.routine, node.requirement.name)
                self._claim(change, *str(path).split("."))
                self._edit_part(path, lambda _: node.requirement)
            case nodes.Set():
                self._claim(change, *str(node.path).split("."))
                self._set(node.path, node.value)
            case nodes.Reword():
                self._claim(change, *str(node.path).split("."), "words")
                self._reword(node)
            case nodes.Remove():
                for path in node.paths:
                    self._claim(change, *str(path).split("."), *(["card"] if node.word else []))
                    if str(path) not in self.removed:
                        self._remove(path, only_card=bool(node.word))

    def override(self, name: str, text: str) -> None:
        """A setting or table cell given on the command line. It beats every variant."""
        source = Source("--set", f"{name} = {text}", "--set")
        whole, _, part = name.partition(".")
        owner = nodes.Name(Span(source, width=len(whole)), whole)
        column = nodes.Name(Span(source, 1, len(whole) + 2, len(part)), part) if part else None
        value = parse_expression(text, Span(source, 1, len(name) + 4, len(text)))
        self._set(nodes.Path(owner.span, owner, column), value)

    def _claim(self, change: Declaration, *path: str) -> None:
        """Two variants may change the same thing only if one says that it builds on the other."""
        for other_path, other in self._claims:
            overlap = path[: len(other_path)] == other_path[: len(path)]
            agree = isinstance(change.node, nodes.Remove) and isinstance(other.node, nodes.Remove)
            if overlap and not agree and not self._related(change.variant, other.variant):
                names = listing(sorted([str(change.variant), str(other.variant)]), "and")
                hint = f"leave one out, or add `requires {other.variant}` to let this one win"
                title = f"the variants {names} both change `{'.'.join(min(path, other_path, key=len))}`"
                raise error(title, change.node.span, hint, (other.node.span, "it is also changed here"))
        self._claims.append((path, change))

    def _related(self, one: str | None, other: str | None) -> bool:
        if one is None or other is None:
            return True
        return nx.has_path(self._requires, one, other) or nx.has_path(self._requires, other, one)

    def _replace(self, change: Declaration, new: nodes.Node) -> None:
        name = name_of(new)
        if name is None:
            raise error("this cannot be replaced", new.span)
        is_card = isinstance(new, nodes.Card)
        self._claim(change, name, *(["card"] if is_card else []))
        candidates = [d for d in self.declarations if isinstance(d.node, nodes.Card) == is_card]
        old = self._find(nodes.Name(getattr(new, "name", new).span, name), candidates, "nothing to replace called")
        if isinstance(new, nodes.Card) and isinstance(old.node, nodes.Card):
            new = replace(new, kind=new.kind or old.node.kind)
        introduction = change.introduction or old.introduction
        self._swap(old, replace(old, node=new, variant=change.variant, introduction=introduction))

    def _extend(self, change: Declaration, extension: nodes.Extend) -> None:
        if extension.name.text == "Player" and not any(name_of(d.node) == "Player" for d in self.declarations):
            self.declarations.append(replace(change, node=nodes.Players(extension.span, None, ())))
        sorts = nodes.Kind | nodes.Players | nodes.Record | nodes.Enum
        candidates = [d for d in self.declarations if isinstance(d.node, sorts)]
        old = self._find(extension.name, candidates, "no kind, table, board or record called")
        if isinstance(old.node, nodes.Enum):
            added = [member.name for member in extension.body if isinstance(member, nodes.Entry)]
            self._swap(old, replace(old, node=replace(old.node, members=(*old.node.members, *added))))
        else:
            self._edit_body(old, lambda body: (*body, *extension.body))

    def _set(self, path: nodes.Path, value: nodes.Expr) -> None:
        if path.part is None:
            sorts = nodes.Setting | nodes.State
            if others := [d for d in self._named(path.name.text) if not isinstance(d.node, sorts)]:
                hint = f"in a variant, write `modify {path}: set to ...`, or replace it"
                raise error(f"`{path}` is not a setting", path.span, hint, (others[0].node.span, "it is this"))
            old = self._find(path.name, [d for d in self.declarations if isinstance(d.node, sorts)], "no setting")
            match old.node:
                case nodes.Setting():
                    self._swap(old, replace(old, node=replace(old.node, override=value)))
                case nodes.State(field=state):
                    self._swap(old, replace(old, node=nodes.State(old.node.span, replace(state, default=value))))
        elif any(not isinstance(d.node, nodes.Card) for d in self._named(path.name.text)):
            self._edit_part(path, lambda part: _with_default(part, value, path))
        else:
            # The checker knows every thing and column, whether it came from a row, a card or a board.
            self.declarations.append(Declaration(nodes.Set(path.span, path, value)))

    def _reword(self, node: nodes.Reword) -> None:
        if node.path.part is not None:
            self._edit_part(node.path, lambda part: _with_refusal(part, node))
            return
        old = self._find(node.path.name, self.declarations, "nothing to reword called")
        if isinstance(old.node, _Holder):
            old = self._edit_body(old, lambda body: (*node.body, *_without_prose(body)))
            self._swap(old, replace(old, introduction=None))
        elif isinstance(prose := node.body[0], nodes.Prose):
            self._swap(old, replace(old, introduction=prose))

    def _remove(self, path: nodes.Path, *, only_card: bool) -> None:
        name = path.name.text
        if path.part is not None:
            self._edit_part(path, lambda _: None)
        else:
            doomed = [d for d in self._named(name) if isinstance(d.node, nodes.Card) or not only_card]
            holders = [] if only_card else [d for d in self.declarations if name in _removable_parts(d.node)]
            if not doomed and not holders:
                known = [part for d in self.declarations for part in (name_of(d.node), *_removable_parts(d.node))]
                hint = did_you_mean(name, filter(None, known))
                raise error(f"there is nothing to remove called `{name}`", path.span, hint)
            for old in doomed:
                if only_card and isinstance(old.node, nodes.Card) and old.node.kind:
                    self._edit_body(old, lambda _: ())  # The card also declares the thing, which stays.
                else:
                    self.declarations.remove(old)
            for old in holders:
                self._swap(old, replace(old, node=_without_part(old.node, name)))
        if not only_card:
            self.removed[str(path)] = path.span

    def _edit_part(self, path: nodes.Path, edit: Callable[[nodes.Node], nodes.Node | None]) -> None:
        """Changes or drops one requirement, field, row or column of a declaration."""
        assert path.part is not None
        wanted = path.part.text
        holders = [d for d in self.declarations if isinstance(d.node, _Holder)]
        granted = [d for d in holders if path.name.text in _removable_parts(d.node, nodes.Routine)]
        old = granted[0] if granted else self._find(path.name, holders, "nothing called")

        def edited(body: nodes.Body) -> Iterator[nodes.Node]:
            known = [name for part in body for name in (name_of(part), *getattr(part, "cells", ())) if name]
            if wanted not in known:
                hint = did_you_mean(wanted, known, f"it has {listing(dict.fromkeys(known), 'and')}" if known else "")
                raise error(f"`{path.name.text}` has no part called `{wanted}`", (path.part or path).span, hint)
            for part in body:
                if name_of(part) == wanted and not isinstance(part, nodes.Let):
                    yield from filter(None, [edit(part)])
                elif isinstance(part, nodes.Entry) and wanted in part.cells and edit(part.cells[wanted]) is None:
                    yield replace(part, cells={name: cell for name, cell in part.cells.items() if name != wanted})
                else:
                    yield part

        def edited_inside(part: nodes.Node) -> nodes.Node:
            is_it = isinstance(part, nodes.Routine) and part.name.text == path.name.text
            return replace(part, body=tuple(edited(part.body))) if isinstance(part, nodes.Routine) and is_it else part

        self._edit_body(old, lambda body: tuple(map(edited_inside, body) if granted else edited(body)))

    def _named(self, name: str) -> list[Declaration]:
        return [d for d in self.declarations if name_of(d.node) == name]

    def _find(self, name: nodes.Name, among: list[Declaration], missing: str) -> Declaration:
        by_name = {found: d for d in reversed(among) if (found := name_of(d.node))}
        if name.text not in by_name:
            raise error(f"there is {missing} `{name.text}`", name.span, did_you_mean(name.text, by_name))
        return by_name[name.text]

    def _edit_body(self, old: Declaration, edit: Callable[[nodes.Body], nodes.Body]) -> Declaration:
        assert isinstance(old.node, _Holder)
        return self._swap(old, replace(old, node=replace(old.node, body=edit(old.node.body))))

    def _swap(self, old: Declaration, new: Declaration) -> Declaration:
        self.declarations[self.declarations.index(old)] = new
        return new


def _removable_parts(node: nodes.Node, *sorts: type[nodes.Node]) -> list[str]:
    """The parts that have a name of their own throughout the game: rows, and actions that cards grant."""
    if isinstance(node, nodes.Enum):
        return [member.text for member in node.members]
    parts = node.body if isinstance(node, nodes.Kind | nodes.Card | nodes.Rule) else ()
    return [str(name_of(part)) for part in parts if isinstance(part, sorts or (nodes.Entry, nodes.Routine))]


def _without_part(node: nodes.Node, name: str) -> nodes.Node:
    if isinstance(node, nodes.Enum):
        return replace(node, members=tuple(member for member in node.members if member.text != name))
    assert isinstance(node, _Holder)
    return replace(node, body=tuple(p for p in node.body if isinstance(p, nodes.Field) or name_of(p) != name))


def _without_prose(body: nodes.Body) -> nodes.Body:
    def stripped(node: nodes.Node) -> nodes.Node:
        match node:
            case nodes.IfStatement():
                otherwise = node.otherwise and _without_prose(node.otherwise)
                return replace(node, then=_without_prose(node.then), otherwise=otherwise)
            case nodes.ForStatement() | nodes.Repeat() | nodes.WhileStatement():
                return replace(node, body=_without_prose(node.body))
        return node

    return tuple(stripped(node) for node in body if not isinstance(node, nodes.Prose))


def _with_default(part: nodes.Node, value: nodes.Expr, path: nodes.Path) -> nodes.Node:
    if not isinstance(part, nodes.Field):
        raise error(f"`{path}` cannot be set", path.span, "set a setting, a field's starting value, or `Row.column`")
    return replace(part, default=value)


def _with_refusal(part: nodes.Node, change: nodes.Reword) -> nodes.Node:
    if not isinstance(part, nodes.Require) or not isinstance(prose := change.body[0], nodes.Prose):
        raise error(f"`{change.path}` is not a requirement", change.path.span, "reword the whole rule")
    return replace(part, refusal=prose.text)
