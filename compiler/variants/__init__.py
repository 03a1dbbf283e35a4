"""Lays variants over a game's declarations. The result does not depend on the order they were named in.

Amendments need nothing here: a variant's are checked like a card's. This pass does what only a variant
may do, which is to set, replace, extend, reword and remove declarations.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..diagnostics import CompileError, Report, Span, did_you_mean, error
from ..gather import Declaration, Gathered
from ..syntax import nodes
from ..syntax.outline import name_of
from .clashes import check_relations
from .draft import parts_of
from .editor import EDITS, Editor

_VARIANT_ONLY = (*EDITS, nodes.VariantRelation, nodes.Supersedes)


@dataclass
class Merged:
    declarations: list[Declaration]
    standard: tuple[nodes.Node, ...]
    aliases: dict[str, str]
    removed: dict[str, Span]
    edits: list[Declaration]  # the lines that were applied, for whatever explains them
    undeclared: list[nodes.Name]  # removals that can only mean spaces of a generated board


def merge(gathered: Gathered, settings: Mapping[str, str], report: Report) -> Merged:
    claims = check_relations(gathered.variants, report)
    for declaration in gathered.base:
        if isinstance(declaration.node, _VARIANT_ONLY) and not isinstance(declaration.node, nodes.Extend):
            report.add(error("only a variant may do this", declaration.node.span, "edit the rule itself"))
    report.stop_on_errors()
    written = [*gathered.base, *(declaration for name in claims.order for declaration in gathered.variants[name])]
    editor = Editor(written, claims, report)
    for change in sorted((d for d in written if isinstance(d.node, (*EDITS, nodes.Link))), key=_stage):
        with report.recovering():
            editor.apply(change)
    for name, text in sorted(settings.items()):
        with report.recovering():
            editor.override(name, text)
    report.stop_on_errors()
    editor.finish()
    draft = editor.draft
    return Merged(
        draft.declarations, gathered.standard, gathered.aliases, draft.removed, editor.edits, editor.undeclared
    )


def _stage(change: Declaration) -> tuple[int, bool]:
    """A card is replaced after tables are extended, since its row may be one of the new ones."""
    node = change.node
    is_card = isinstance(node, nodes.Replace) and isinstance(node.declaration, nodes.Card)
    return (*EDITS, nodes.Link).index(nodes.Extend if is_card else type(node)), is_card


def nothing_to_remove(name: nodes.Name, declarations: list[Declaration], spaces: list[str]) -> CompileError:
    known = [*spaces]
    inner: dict[str, str] = {}
    for node in (part for d in declarations for part in (d.node, *parts_of(d.node))):
        if whole := name_of(node):
            known += [whole, *(member.text for member in getattr(node, "members", ()))]
            inner |= {part: f"{whole}.{part}" for line in getattr(node, "body", ()) if (part := name_of(line))}
    hint = f"did you mean `{inner[name.text]}`?" if name.text in inner else did_you_mean(name.text, known)
    return error(f"there is nothing to remove called `{name.text}`", name.span, hint)
