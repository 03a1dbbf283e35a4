"""What a click on a mark can change, or else why it cannot and where to look."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from ...compiler.diagnostics import Source, Span
from ...compiler.manual import Article
from ...compiler.marked import (
    MOST_SOURCES,
    At,
    ConditionMark,
    Count,
    Mark,
    MarkedNumber,
    NumberMark,
    Numeral,
    RowMark,
    Slot,
    WordsMark,
)
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import names_in, walk
from ...compiler.tables import COPIES
from ...compiler.types import TRUTH
from ...words import title_of
from ..values import Declined
from .assignments import OUT_OF_DATE, Assigner
from .numerals import NumeralChanger, Occurrence
from .rewriting import Rewriter
from .rows import has_rows, table_named
from .switches import Switches
from .values import Dial, Offer, Switch, TableName

LARGEST = 999_999_999
_WORKED_OUT = "Rulewright works this number out, so there is nothing here to turn up or down."
_ONLY_WORDS = (
    "This number is only typed in these words. The rule’s logic does not have it, "
    "so changing it here would not change the game."
)
_OUT_OF_REACH = "This number is written in a part of the rules that a click cannot change."


class Offers:
    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter, self._model, self._look = rewriter, rewriter.model, rewriter.rules.look
        self.assigner, self.changer = Assigner(rewriter), NumeralChanger(rewriter)
        self.switches = Switches(rewriter, self.assigner)

    def of(self, mark: Mark) -> Offer:
        match mark:
            case NumberMark():
                return self._of_number(mark)
            case RowMark():
                return self._of_row(mark)
            case ConditionMark():
                switch, why_not = self.switches.of_condition(mark.rule, mark.name)
                title, span = (
                    self.switches.refusal(mark.rule, mark.name),
                    self.switches.condition(mark.rule, mark.name)[1].span,
                )
                return Offer(title, why_not, switches=[*filter(None, [switch])], source=At.of(span))
        return self._of_words(mark)

    def turn(self, source: Slot | Numeral, number: int, twins: list[Numeral]) -> str:
        """Gives what was done, in a few words."""
        if abs(number) > LARGEST:
            raise Declined(f"A click can set a number up to {LARGEST:,}.")
        if isinstance(source, Slot):
            target = self.assigner.found(source)
            self.assigner.set_number(source, number)
            return f"Set “{target.title(source.path, self._look)}” to {number}"
        self.changer.change([source, *twins], number)
        return f"Change {source.value} to {number} in “{self._title_of(self.changer.numerals.found[source.at])}”"

    def span_at(self, at: At) -> Span | None:
        source = self._sources.get(at.source)
        return Span(source, at.line, at.column) if source and 0 < at.line <= len(source.lines) else None

    def dial(self, slot: Slot) -> Dial | None:
        target, original = self.assigner.found(slot), self.assigner.original(slot)
        value, was = target.number_at(slot.path), original.number_at(slot.path) if original else None
        is_reachable = self._rewriter.variant or self._rewriter.owns_row(target.declaration)
        if value is None or not is_reachable or (target.span and self._rewriter.why_fixed(target.span)):
            return None
        least = 0 if slot.column == COPIES else None
        return Dial(slot, target.title(slot.path, self._look), value, None if was == value else was, least)

    def _of_number(self, mark: NumberMark) -> Offer:
        dials, tables, notes, source = [], [], [], mark.at
        for each in mark.sources:
            if isinstance(each, Count):
                kind = table_named(self._model, each.kind)
                notes.append(f"It counts the rows of “{self._look.title_of(kind)}”.")
                tables += [TableName(kind.name, self._look.title_of(kind))] * has_rows(kind)
                continue
            dial, note = (self.dial(each), "") if isinstance(each, Slot) else self._numeral(each)
            span = self.assigner.found(each).span if isinstance(each, Slot) else self.span_at(each.at)
            dials += [dial] if dial else []
            notes.append(note if dial else (span and self._rewriter.why_fixed(span)) or note or _OUT_OF_REACH)
            source = At.of(span) if span and not (mark.is_computed and source) else source
        if mark.is_computed and dials:
            many = f" Only the first {MOST_SOURCES} are shown." * (len(mark.sources) == MOST_SOURCES)
            notes.insert(0, f"It is worked out from {'these' if len(dials) > 1 else 'this'}.{many}")
        title = "A number that is worked out" if mark.is_computed else dials[0].title if dials else "A fixed number"
        note = " ".join(dict.fromkeys(filter(None, notes))) if mark.sources else _WORKED_OUT
        return Offer(title, note, dials, tables=tables, source=source or At.of(self._model.span))

    def _numeral(self, numeral: Numeral) -> tuple[Dial | None, str]:
        if self.changer.numerals.is_fixed(numeral.at):
            return None, _ONLY_WORDS
        if not (found := self.changer.find(numeral)):
            return None, ""
        dial = Dial(numeral, self._title_of(found), numeral.value, twins=self.changer.twins(found), least=0)
        if self.changer.numerals.is_only_words(numeral.at):
            return dial, "Only the words change, since this card has no logic of its own."
        dial.is_logic = found.is_logic
        return dial if found.is_logic or any(twin.is_logic for twin in dial.twins) else None, ""

    def _title_of(self, found: Occurrence) -> str:
        article = found.article
        if isinstance(node := article.node, nodes.Look) and found.copy and found.copy.hint:
            return f"{title_of(str(node.subject or 'the game').rpartition('.')[2])}: {found.copy.hint.name.text}"
        row = self._look.things.get(article.name) if article.sort in ("card", "row") else None
        return self._look.title_of(row) if row else title_of(article.name)

    def _of_row(self, mark: RowMark) -> Offer:
        if not (row := self.assigner.now.row(mark.kind, mark.row)):
            raise Declined(OUT_OF_DATE)
        title, kind, why_not = self._look.title_of(row), row.kind, self._rewriter.why_fixed(row.span)
        if not has_rows(kind):
            why_not = "A click cannot add one of these, or leave one out."
        # How many are printed may come from its `copies`, or from a column that its look names.
        box = self._rewriter.rules.marked.model.components.box
        counts = [each.each for part in box for each in part.designs if each.row is row]
        slots = [source for each in counts if isinstance(each, MarkedNumber) for source in each.mark.sources]
        dials = [dial for slot in dict.fromkeys(slots) if isinstance(slot, Slot) and (dial := self.dial(slot))]
        tables = [TableName(kind.name, self._look.title_of(kind))] * (not why_not)
        return Offer(title, why_not, dials, [*self.switches.of_row(row)], tables, At.of(row.span))

    def _of_words(self, mark: WordsMark) -> Offer:
        articles = self._speakers.get(mark.at, [])
        switches = [switch for article in articles for switch in self._switches_of(article, mark.at)]
        return Offer(
            "", switches=[*{switch.name + switch.sort: switch for switch in switches}.values()], source=mark.at
        )

    def _switches_of(self, article: Article, at: At) -> Iterator[Switch]:
        """Of the card or rule that a paragraph belongs to, and of the options that it depends on."""
        if article.sort in ("card", "row") and (rows := self.assigner.now.namesakes.get(article.name)):
            yield from self.switches.of_row(next((row for row in rows if has_rows(row.kind)), rows[0]))
        yield from self.switches.of_rule(article)
        written = [each.written for each in article.paragraphs + article.words if At.of(each.span) == at]
        names = names_in([*written, getattr(article.node, "force", None)]) | {article.name}
        for routine in self._model.routines:
            if routine.name in names and routine.role == "setting" and routine.function.result == TRUTH:
                switch = self.switches.of_option(routine.name)
                switch.title = f"Switch {'off' if switch.is_on else 'on'} “{switch.title}”"
                yield switch

    @cached_property
    def _speakers(self) -> dict[At, list[Article]]:
        found: dict[At, list[Article]] = {}
        for article in self._model.manual:
            for part in (article, *article.parts):
                for paragraph in filter(None, [*part.paragraphs, part.introduction]):
                    found.setdefault(At.of(paragraph.span), []).append(part if part.sort == "row" else article)
        return found

    @cached_property
    def _sources(self) -> dict[str, Source]:
        """Each file, and each cell of a spreadsheet."""
        manual = self._model.manual
        parts = walk([*(each.node for each in manual), *(edit.node for each in manual for edit in each.edits)])
        files = [
            self._rewriter.rules.sources.source(name)
            for name in self._rewriter.rules.sources.files
            if name.endswith(".rules")
        ]
        return {source.name: source for source in (*files, *(part.span.source for part in parts))}
