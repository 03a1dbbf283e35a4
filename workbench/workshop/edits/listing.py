"""What a variant changes, in plain words, and the settings that it could change."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler import tree
from ...compiler.check.tracing import is_plain
from ...compiler.constants import in_words
from ...compiler.marked import At, Slot
from ...compiler.markup import unmarked
from ...compiler.model import Model
from ...compiler.sources import is_library
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import as_typed, callee_of, name_of, names_in
from ...compiler.tables import COPIES
from ...compiler.types import NUMBER, TRUTH, Field
from ...words import title_of
from ..values import Declined
from .assignments import OUT_OF_DATE
from .inline import runs_in
from .offers import Offers
from .rewriting import Rewriter
from .rows import forget
from .values import Dial, HouseRule, Overview

_UNLISTED = (
    nodes.Variant | nodes.Language | nodes.Include | nodes.Use | nodes.Section | nodes.VariantRelation | nodes.Prose
    | nodes.Example | nodes.ExampleDefaults | nodes.Supersedes | nodes.Advice | nodes.Invariant
)  # fmt: skip


def overview_of(rewriter: Rewriter) -> Overview:
    offers, dials, switches = Offers(rewriter), list[Dial](), []
    in_play = _used_in_play(rewriter.model)
    for setting in sorted(rewriter.model.routines, key=lambda routine: routine.name):
        if setting.role == "setting" and setting.name in in_play and not is_library(setting.span):
            if setting.function.result == TRUTH:
                switches.append(offers.switches.of_option(setting.name))
            elif setting.function.result == NUMBER and is_plain(offers.assigner.found(Slot(setting.name)).formula):
                dials += filter(None, [offers.dial(Slot(setting.name))])
    listed = [node for node in rewriter.own if rewriter.variant and not isinstance(node, _UNLISTED)]
    return Overview([_house_rule(node, rewriter, offers) for node in listed], dials, switches)


def _used_in_play(model: Model) -> set[str]:
    """The names that the rules or their words use. A setting that only advises the bots is not among them."""
    articles = [each for each in model.manual if not isinstance(each.node, nodes.Advice)]
    formulas = {each.name: each.node for each in articles if each.sort in ("value", "setting")}
    used = names_in([each.node for each in articles if each.sort not in ("value", "setting")])
    used |= {name for kind in model.kinds for column in kind.fields.values() for name in _settings_in(column)}
    while more := names_in([formulas.pop(name) for name in used & formulas.keys()]) - used:
        used |= more
    return used


def _settings_in(column: Field) -> Iterator[str]:
    parts = tree.walk(*filter(None, column.formulas.values()))
    return (part.function.name for part in parts if isinstance(part, tree.Call))


def take_back(rewriter: Rewriter, change: HouseRule) -> None:
    """Removes a declaration, with the words that speak of it alone. By now, another may stand on its line."""
    node, offers = rewriter.declaration_at(change.at.source, change.at.line), Offers(rewriter)
    if not node or isinstance(node, _UNLISTED) or _house_rule(node, rewriter, offers) != change:
        raise Declined(OUT_OF_DATE)
    for each in filter(None, [rewriter.words_above(node), node]):
        rewriter.remove(each)
    match node:
        case nodes.Card(kind=nodes.Expr() as kind, name=name):
            if row := offers.assigner.now.row(callee_of(kind) or "", name.text):
                forget(rewriter, row)


def _house_rule(node: nodes.Node, rewriter: Rewriter, offers: Offers) -> HouseRule:
    return HouseRule(At.of(node.span), *_told(node, rewriter, offers))


def _told(node: nodes.Node, rewriter: Rewriter, offers: Offers) -> tuple[str, str]:
    match node:
        case nodes.Set():
            return _told_of_set(node, rewriter, offers)
        case nodes.Remove():
            return ", ".join(title_of(str(path).replace(".", ": ")) for path in node.paths), "Switched off"
        case nodes.Extend():
            titles = [row.cells[0].text for run in runs_in(node) for row in run[1:]]
            return title_of(node.name.text), f"Adds {', '.join(titles)}" if titles else "More columns or rows"
        case nodes.Look():
            return title_of(str(node.subject or "The game").replace(".", ": ")), "A different look"
        case nodes.Reword():
            title = title_of(str(node.path)) if isinstance(node.path, nodes.Path) else "A paragraph"
            return title, " ".join(line.text.plain for line in node.body if isinstance(line, nodes.Prose))
    rule = node.declaration if isinstance(node, nodes.Replace) else node
    article = next((each for each in rewriter.model.manual if At.of(each.node.span) == At.of(rule.span)), None)
    words = [each for part in (article, *article.parts) for each in part.words] if article else []
    title = title_of(name_of(rule) or (article.name if article else "") or "A change")
    return title, unmarked(words[0].text) if words else as_typed(node).partition("\n")[0]


def _told_of_set(line: nodes.Set, rewriter: Rewriter, offers: Offers) -> tuple[str, str]:
    (owner, _, column), table = str(line.path).partition("."), line.path.table
    rows = [row for row in offers.assigner.now.namesakes.get(owner, ()) if not table or table.text == row.kind.name]
    slots = [Slot(owner, column, row.kind.name) for row in rows] or [Slot(owner, column)]
    if not (slot := next(filter(offers.assigner.now.find, slots), None)):
        return title_of(str(line.path).replace(".", ": ")), f"Now {line.value.span.unwrapped}"
    now, was, look = offers.assigner.found(slot), offers.assigner.original(slot), rewriter.rules.look
    if now.row and column == COPIES and not now.value:
        return look.title_of(now.row), "Left out"
    before = f", was {in_words(was.value, was.type)}" if was else ""
    return now.title((), look), f"Now {in_words(now.value, now.type)}{before}"
