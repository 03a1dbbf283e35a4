"""A checked game as a flat list of things that a player could be told: rules, numbers, cards, cells and links."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, get_args

from ..compiler import tree
from ..compiler.constants import Evaluator, NotConstant, in_words
from ..compiler.diagnostics import Span
from ..compiler.manual import Article
from ..compiler.model import Model
from ..compiler.syntax import nodes
from ..compiler.syntax.outline import as_edited, as_typed, logic_of, name_of, names_in, prose_of, walk, without_lines
from ..compiler.types import Field, Kind, ListOf, Thing, Value
from ..words import spoken
from .effects import effects_of
from .refusals import fill_in

Group = Literal["set-up", "numbers", "rules", "cards", "board"]
GROUPS: tuple[Group, ...] = get_args(Group)
Key = tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    key: Key  # the same for the same thing, whichever variants are in play
    group: Group
    sort: str
    name: str
    title: str
    section: str = ""
    words: tuple[str, ...] = ()  # its paragraphs, or its value
    reminders: tuple[str, ...] = ()  # what the player aid says, which repeats the words
    details: tuple[str, ...] = ()  # what its parts say, for when it is told as a whole
    node: nodes.Node | None = None
    unedited: nodes.Node | None = None
    spans: tuple[Span, ...] = ()
    parents: tuple[Key, ...] = ()
    cards: tuple[str, ...] = ()  # the cards that amend it
    quotes: frozenset[str] = frozenset()  # the names that its words take numbers from
    uses: frozenset[str] = frozenset()  # the names that its value is worked out from
    is_declared: bool = True  # not so a cell left blank, or a column that only a heading or a board's shape gives

    @property
    def typed(self) -> str:
        """Its logic, in the language."""
        if self.node is None:
            return ""
        text = as_edited(self.node, self.unedited)
        for prose in (node for node in walk(self.node) if isinstance(node, nodes.Prose)):
            lines = r"\s+".join(map(re.escape, as_typed(prose).split()))
            text = re.sub(rf"\n *{lines}", "", text)
        return text

    @property
    def logic(self) -> object:
        """Requirements, and what a card grants, are facts of their own."""
        return self.node and logic_of(without_lines(self.node, lambda n: isinstance(n, nodes.Require | nodes.Routine)))


def facts_of(model: Model) -> dict[Key, Fact]:
    return {fact.key: fact for fact in _Reader(model).facts()}


class _Reader:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.routines = {routine.name: routine for routine in model.routines}
        self.kinds = {kind.name: kind for kind in model.kinds}
        self.cards = {article.name: article for article in model.manual if article.sort == "card"}
        self.prose = {a.paragraphs[0].span: a for a in model.manual if a.sort == "prose"}
        self.variant_titles = {a.variant: a.name for a in model.manual if a.sort == "variant"}
        self.setup = _part_of_setup(model)
        self.amended_by: dict[str, dict[str, None]] = {}
        order = {card: place for place, card in enumerate(self.cards.values())}
        by_cards = [effect for effect in effects_of(model) if effect.source in order]
        for effect in sorted(by_cards, key=lambda effect: order[effect.source]):
            self.amended_by.setdefault(effect.target.name, {})[spoken(effect.source.name)] = None

    def facts(self) -> Iterator[Fact]:
        # A paragraph above a rule is told with the rule. Above a number it is told apart, under the number's name.
        below: dict[Span, Article] = {}
        for article in self.model.manual:
            if article.introduction and article.sort != "prose":
                below.setdefault(article.introduction.span, article)
        for article in self.model.manual:
            if article.sort == "prose":
                rule = below.get(article.paragraphs[0].span)
                if rule is None or not _takes_introduction(rule):
                    yield self._loose_words(article, rule)
            else:
                yield from self._article(article)
        yield from self._links()

    def _loose_words(self, article: Article, rule: Article | None) -> Fact:
        span = article.node.span
        name = rule.name if rule and rule.sort != "set" else ""
        key = ("prose", name) if name else ("prose", span.source.name, str(span.line))
        title = article.section or self.variant_titles.get(article.variant) or spoken(name) or self.model.title
        fact = self._worded(article, key, "rules", [article])
        return replace(fact, name=name, title=title, node=None)

    def _worded(self, article: Article, key: Key, group: Group, sources: list[Article]) -> Fact:
        paragraphs = {paragraph.span: paragraph for source in sources for paragraph in source.words}
        reminders = [each for each in paragraphs.values() if {"aid", "cost"} & {*each.tags} and len(paragraphs) > 1]
        written = [self.prose[span].node for span in paragraphs if span in self.prose]
        written += [prose for source in sources for prose in prose_of(source.node)]
        return Fact(
            *(key, group, article.sort, article.name, spoken(article.name), article.section),
            words=tuple(each.text for each in paragraphs.values() if each not in reminders),
            reminders=tuple(each.text for each in reminders),
            node=article.node,
            unedited=article.unedited,
            spans=(article.node.span, *paragraphs),
            cards=tuple(self.amended_by.get(article.name, ())),
            quotes=frozenset(names_in(written)),
        )

    def _article(self, article: Article) -> Iterator[Fact]:
        model, name = self.model, article.name
        match node := article.node:
            case nodes.Game():
                counts = " to ".join(map(str, dict.fromkeys([model.fewest_players, model.most_players])))
                words = (f"{model.title}, for {counts} players",)
                yield Fact(("game",), "set-up", "game", name, "Players", words=words, spans=(node.span,))
            case nodes.Setting():
                value = in_words(model.settings[name], self.routines[name].function.result)
                yield self._number(article, "numbers", value, node.override or node.value)
            case nodes.State():
                state = next(field for field in model.state if field.name == name)
                is_whole_kind = isinstance(start := node.field.default, nodes.Name) and start.text in self.kinds
                value = f"every {start.span.text}" if start and is_whole_kind else in_words(state.default, state.type)
                yield self._number(article, "set-up", value, start)
            case nodes.Routine():
                yield from self._routine(article, "set-up" if name in self.setup else "rules")
            case nodes.Rule():
                fact = self._worded(article, ("bundle", name), self._group(article.parts), _own_words(article))
                yield replace(fact, details=_granted_words(article))
                yield from self._granted(article, fact.key, "rules")
            case nodes.Invariant() | nodes.Record():
                yield self._worded(article, ("rule", name), "rules", [article])
            case nodes.Kind() | nodes.Players() | nodes.Enum():
                yield from self._kind(article, self.kinds[name])
            case nodes.Modifier() | nodes.Trigger() | nodes.Addition() | nodes.Waiver():
                key = ("amendment", node.span.source.name, str(node.span.line))
                yield self._worded(article, key, self._group([article]), [article])

    def _group(self, amendments: list[Article]) -> Group:
        return "set-up" if amendments and all(each.name in self.setup for each in amendments) else "rules"

    def _number(self, article: Article, group: Group, value: str, source: nodes.Expr | None) -> Fact:
        fact = self._worded(article, ("rule", article.name), group, [])
        return replace(fact, words=(value,), node=None, uses=frozenset(names_in(source)))

    def _granted(self, bundle: Article, parent: Key, group: Group) -> Iterator[Fact]:
        for part in bundle.parts:
            if isinstance(part.node, nodes.Routine):
                yield from self._routine(part, group, parent)

    def _routine(self, article: Article, group: Group, *parents: Key) -> Iterator[Fact]:
        fact = self._worded(article, ("rule", article.name), group, [article])
        yield replace(fact, parents=parents, uses=frozenset(names_in(article.node) if article.sort == "value" else ()))
        yield from self._requirements(article, fact.key, group)

    def _requirements(self, article: Article, parent: Key, group: Group) -> Iterator[Fact]:
        assert isinstance(article.node, nodes.Routine)
        routine = self.routines.get(article.name)
        refusals = {each.name: each.refusal for each in routine.requirements} if routine else {}
        for line in article.node.body:
            if isinstance(line, nodes.Require):
                name, part = f"{article.name}.{line.name.text}", line.name.text
                yield Fact(
                    *(("requirement", name), group, "requirement", name),
                    *(f"{spoken(article.name)}: {part.replace('_', ' ')}", article.section),
                    words=(_refusal(refusals[part]),) if line.refusal and part in refusals else (),
                    node=line,
                    spans=(line.span, (line.refusal or line).span),
                    parents=(parent,),
                    quotes=frozenset(names_in(line.refusal)),
                )

    def _kind(self, article: Article, kind: Kind) -> Iterator[Fact]:
        key = ("rule", kind.name)
        rows = {part.name: part for part in article.parts}
        whole = self._worded(article, key, "board" if kind.sort == "board" else "rules", [article])
        yield replace(whole, node=None, details=() if whole.words else (f"A {kind.sort} of its own.",))
        declared = {name_of(line): line for line in getattr(article.node, "body", ()) if isinstance(line, nodes.Field)}
        for column in kind.fields.values():
            default = declared[column.name].default if column.name in declared else None
            value = in_words(column.default, column.type) if column.has_default else str(column.type)
            yield Fact(
                *(("field", str(column)), "set-up", "field", str(column)),
                *(f"{spoken(kind.name)}: {column.name.replace('_', ' ')}", article.section, (value,)),
                details=_filled_in(column),
                spans=(column.span,),
                parents=(key,),
                uses=frozenset(names_in(default)),
                is_declared=column.name in declared,
            )
        for thing in kind.root.numbered:
            if thing.kind is kind and (not thing.copies or thing is thing.copies[0]):
                yield from self._thing(thing, rows.get(thing.name), article.section)

    def _thing(self, thing: Thing, row: Article | None, section: str) -> Iterator[Fact]:
        kind, key = thing.kind, ("thing", thing.kind.root.name, thing.name)
        card = self.cards.get(thing.name) if kind.sort != "enum" else None
        written = row.node.cells if row and isinstance(row.node, nodes.Entry) else {}
        mentions = {column: frozenset(re.findall(r"[^\W\d]\w*", cell.text)) for column, cell in written.items()}
        is_card = card or (row and row.paragraphs)
        group: Group = "board" if kind.sort == "board" else "cards" if is_card else "numbers"
        cells = [
            Fact(
                *((*key, label), group, "cell", f"{thing.name}.{label}"),
                *(f"{thing.title}: {label.replace('_', ' ')}", section, (value,)),
                spans=((written.get(label) or thing).span,),
                parents=(key, *parents),
                uses=mentions.get(label, frozenset()),
                is_declared=is_filled,
            )
            for label, value, is_filled, parents in _cells(thing)
        ]
        sources = [*filter(None, [row]), *(_own_words(card) if card else [])]
        fact = self._worded(sources[0], key, group, sources) if sources else Fact(key, group, "", "", "", section)
        quotes = fact.quotes | mentions.get("text", frozenset())
        filled = [cell for cell in cells if cell.is_declared and cell.words not in (("none",), ("",), ("no",))]
        told = [cell for cell in filled if cell.key[-1] not in quotes or not cell.words[0].isdigit()]
        summary = "; ".join(f"{cell.key[-1].replace('_', ' ')} {cell.words[0]}" for cell in told)
        identity = [f"{spoken(kind.name)}: {summary}."] if summary else [] if fact.words else [f"{spoken(kind.name)}."]
        yield replace(
            fact,
            sort="card" if is_card else "row",
            name=thing.name,
            title=thing.title,
            details=(*(_granted_words(card) if card else ()), *identity),
            node=card.node if card else None,
            spans=(*([card.node.span] if card else []), thing.span, *fact.spans),
            quotes=quotes | {thing.name} if "this" in quotes else quotes,
            parents=(("rule", kind.name),) if kind.sort == "board" else (),
        )
        yield from cells
        yield from self._granted(card, key, "cards") if card else ()

    def _links(self) -> Iterator[Fact]:
        for board, graph in self.model.boards.items():
            for ends, link in graph.edges.items():
                one, other = sorted(ends)
                for relation in link["relations"]:
                    how = "are adjacent" if relation == "adjacent" else f"are linked by {relation.replace('_', ' ')}"
                    yield Fact(
                        *(("link", board, one, other, relation), "board", "link", f"{one}-{other}"),
                        *(f"{spoken(one)} and {spoken(other)}", "", (f"{spoken(one)} and {spoken(other)} {how}.",)),
                        parents=(("rule", board), ("thing", board, one), ("thing", board, other)),
                    )


def _own_words(bundle: Article) -> list[Article]:
    return [bundle, *(part for part in bundle.parts if not isinstance(part.node, nodes.Routine))]


def _granted_words(bundle: Article) -> tuple[str, ...]:
    granted = [part for part in bundle.parts if isinstance(part.node, nodes.Routine)]
    return tuple(paragraph.text for part in granted for paragraph in part.paragraphs)


def _takes_introduction(rule: Article) -> bool:
    sorts = nodes.Routine | nodes.Rule | nodes.Card | nodes.Kind | nodes.Enum | nodes.Players | nodes.Invariant
    return not rule.paragraphs and isinstance(rule.node, sorts | nodes.Record | nodes.Amendment)


def _cells(thing: Thing) -> Iterator[tuple[str, str, bool, tuple[Key, ...]]]:
    """Each column's name and value, whether the row fills it in, and the facts that it cannot be told without."""
    kind = thing.kind
    if kind.sort in ("table", "kind"):
        yield "copies", str(len(thing.copies)), len(thing.copies) != 1, ()
    for column in kind.all_fields:
        is_link = kind.sort == "board" and (column.type == ListOf(kind) or column.name == "next")
        if not is_link:
            yield column.name, _cell(column, thing), thing.index in column.initial, (("field", str(column)),)


def _filled_in(column: Field) -> tuple[str, ...]:
    things = [thing for thing in column.owner.things if thing.index in column.initial] if column.owner else []
    return tuple(dict.fromkeys(f"{thing.title}: {_cell(column, thing)}" for thing in things))


def _cell(column: Field, thing: Thing) -> str:
    is_keyed = column.key and thing.index in column.initial
    return in_words(column.start_value(thing.index), ListOf(column.type) if is_keyed else column.type)


def _refusal(text: tree.Expr) -> str:
    """Its numbers filled in as far as they are known before play, and the rest named in square brackets."""
    return fill_in(text, _before_play, _in_brackets)


def _before_play(hole: tree.Expr) -> Value:
    with suppress(NotConstant):
        return Evaluator(lambda _: None).value(hole, {})
    return None


def _in_brackets(hole: tree.Expr, _: str) -> str:
    match hole:
        case tree.Var(name=name) | tree.Read(field=Field(name=name)) | tree.Call(function=tree.Function(name=name)):
            return f"[{name.replace('_', ' ')}]"
    return "[...]"


def _part_of_setup(model: Model) -> set[str]:
    """`setup`, and the phases and procedures that nothing else leads to."""
    steps = {a.name: names_in(a.node) for a in model.manual if a.sort in ("phase", "procedure", "moment")}
    elsewhere = [a.node for a in model.manual if a.sort.endswith("action") or a.sort == "card"]

    def reached(names: set[str]) -> set[str]:
        more = names.union(*(steps[name] for name in names if name in steps))
        return names if more == names else reached(more)

    return (reached({"setup"}) - reached({"play", "main", *names_in(elsewhere)})) & steps.keys()
