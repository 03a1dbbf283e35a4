"""A checked game whose words and figures are marked with where they come from.

Nothing is checked again. The same expressions are worked out once more, with numbers that carry their source along.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from copy import copy
from dataclasses import replace

import msgspec

from ..constants import Evaluator, Locals
from ..diagnostics import Span
from ..manual import Article, Paragraph
from ..marked import (
    At,
    Count,
    MarkedNumber,
    MarkedText,
    NumberMark,
    Numeral,
    Slot,
    WordsMark,
    computed,
    concat,
    marked,
    marks_of,
    taken_from,
)
from ..model import Model, Routine
from ..syntax import nodes
from ..syntax.texts import NUMERAL, numerals_in
from ..tables import COPIES
from ..tree import Call, Const, Expr, Op, Query, Read, Return, is_op, walk
from ..types import NUMBER, ODDS, Field, ListOf, Record, Thing, Type, Value, bare, kind_in
from .figures import AsPrinted, Figures, Settled
from .prices import note_prices
from .words import filled


def with_marks(model: Model) -> Model:
    """For the press only: it shares the logic of `model`, and is not for lowering."""
    tracer, result = _Tracer(model), copy(model)
    result.is_marked = True
    result.components = model.components.with_figures(_TracedFigures(model.components.figures, tracer))
    result.manual = [tracer.article(article) for article in model.manual]
    note_prices(result)
    return result


class _Tracer:
    """Knows the settings and cells, each with a mark on every number in it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.values = model.components.figures.values
        self.settings = {
            step.value: each.name
            for each in model.routines
            for step in each.body
            if each.role == "setting" and isinstance(step, Return)
        }
        self._known: dict[Slot, Value] = {}

    def article(self, article: Article) -> Article:
        return replace(
            article,
            paragraphs=[*map(self._paragraph, article.paragraphs)],
            introduction=article.introduction and self._paragraph(article.introduction),
            parts=[*map(self.article, article.parts)],
        )

    def _paragraph(self, paragraph: Paragraph) -> Paragraph:
        text, at = paragraph.text, At.of(paragraph.span)
        if paragraph.logic and paragraph.written and is_op(paragraph.logic, "record"):
            message, *holes = _Unamended(self).constant(paragraph.logic)
            message = replace(message, pieces=_with_numerals(message.pieces, paragraph.written))
            is_prose = paragraph.written.span != paragraph.span  # A cell lists things in English in any game.
            text = filled((message, *holes), paragraph.tags, is_in_english=self.model.is_in_english or not is_prose)
        return replace(paragraph, text=marked(_shown_at(text, at, paragraph.logic), WordsMark(at)))

    def setting(self, value: Const) -> Value:
        return self._traced(Slot(self.settings[value]), value.value, value.type, value.formula)

    def cell(self, column: Field, index: int, key: int | None = None) -> Value:
        assert column.owner is not None
        thing = column.owner.root.numbered[index]
        row, is_filled = thing.copies[0] if thing.copies else thing, index in column.initial
        is_shared = thing.kind.sort == "players" and not is_filled
        slot = Slot("Player", column.name) if is_shared else Slot(row.name, column.name, row.kind.name)
        formula = column.formulas.get(row.index if is_filled else None)
        if key is None:
            return self._traced(slot, column.start_value(index), column.type, formula)
        if not is_filled and (is_shared or not is_plain(formula)):
            return self._traced(slot, column.default, column.type, formula)
        values = tuple(column.start_value(index, each) for each in range(column.width))
        return self._traced(slot, values, ListOf(column.type), formula)[key]

    def copies(self, row: Thing) -> Value:
        return self._traced(Slot(row.name, COPIES, row.kind.name), len(row.copies), NUMBER, row.copies_formula)

    def _traced(self, slot: Slot, value: Value, type_: Type, formula: Expr | None) -> Value:
        """One that is written out is the source of its numbers. One that uses other rules leads on to those."""
        if slot not in self._known:
            leads_on = formula and not is_plain(formula)
            self._known[slot] = (
                _Unamended(self).constant(formula) if formula and leads_on else _in_slot(slot, value, type_)
            )
        return self._known[slot]


def is_plain(formula: Expr | None) -> bool:
    """Whether it uses no other rule, so that its value can be written in its place."""
    parts = walk(formula) if formula else ()
    return not any(isinstance(part, Call | Read) or is_op(part, "everything") for part in parts)


def _in_slot(slot: Slot, value: Value, type_: Type) -> Value:
    type_ = bare(type_)
    if value is None or type_ == NUMBER:
        return value if value is None else taken_from(slot, value)
    if not (isinstance(type_, ListOf | Record) or type_ == ODDS):
        return value
    parts = [*type_.parts.values()] if isinstance(type_, Record) else [getattr(type_, "item", NUMBER)] * len(value)
    inner = (msgspec.structs.replace(slot, path=(*slot.path, place)) for place in range(len(value)))
    return tuple(map(_in_slot, inner, value, parts))


def _with_numerals(pieces: tuple[str, ...], written: nodes.Text) -> tuple[str, ...]:
    """The words round the holes, with a mark on each number that is typed among them."""
    spans = numerals_in(written)
    if [span.text for span in spans] != [typed for piece in pieces for typed in NUMERAL.findall(piece)]:
        return pieces  # The words were put together from several places.
    places = iter(spans)

    def parts(piece: str) -> Iterator[str]:
        for number, part in enumerate(re.split(f"({NUMERAL.pattern})", piece)):
            yield marked(part, NumberMark((Numeral(At.of(next(places)), int(part)),), False)) if number % 2 else part

    return tuple(concat(parts(piece)) for piece in pieces)


def _shown_at(text: str, at: At, expr: Expr | None) -> str:
    """A number that is typed in the hole or figure itself, such as the 1 of `{steps + 1}`, is none of the game's."""
    parts = walk(expr) if expr else ()
    own = {Numeral(At.of(part.written), part.value) for part in parts if isinstance(part, Const) and part.written}

    def shown(mark: NumberMark) -> NumberMark:
        sources = tuple(source for source in mark.sources if source not in own)
        return NumberMark(sources, mark.is_computed or not sources, at)

    return MarkedText(text, (shown(mark) if isinstance(mark, NumberMark) else mark for mark in marks_of(text)))


class _Tracing(Evaluator):
    """Mixed into an evaluator. Arithmetic on marked numbers looks after itself; this supplies the first ones."""

    _tracer: _Tracer

    def value(self, expr: Expr, env: Locals) -> Value:
        match expr:
            case Const() if expr in self._tracer.settings:
                return self._tracer.setting(expr)
            case Const(written=Span() as span):
                return taken_from(Numeral(At.of(span), expr.value), expr.value)
            case Op(name="min" | "max"):
                return computed(super().value(expr, env), (self.value(operand, env) for operand in expr.operands))
            case Op(name="range"):
                ends = [self.value(operand, env) for operand in expr.operands]
                return tuple(computed(each, ends) for each in super().value(expr, env))
            case Op(name="length") | Query(reducer="count"):
                kinds = dict.fromkeys(kind_in(part.type) for part in walk(expr) if is_op(part, "everything"))  # type: ignore[attr-defined]
                return MarkedNumber(super().value(expr, env), NumberMark(tuple(Count(str(kind)) for kind in kinds)))
            case Query(reducer="min" | "max") if items := super().value(replace(expr, reducer="list"), env):
                return computed(super().value(expr, env), items)
        return super().value(expr, env)

    def _start_value(self, column: Field, thing: int, key: int | None = None) -> Value:
        return self._tracer.cell(column, thing, key)


class _Unamended(_Tracing):
    """For prose, cells and settings."""

    def __init__(self, tracer: _Tracer) -> None:
        super().__init__()
        self._tracer = tracer

    def value(self, expr: Expr, env: Locals) -> Value:
        # Lowering may since have woven modifiers into the function. Its routine keeps the body as it was checked.
        if isinstance(expr, Call) and (routine := self._tracer.values.get(expr.function)):
            expr = replace(expr, function=replace(expr.function, body=routine.body))
        return super().value(expr, env)


class _TracedSettled(_Tracing, Settled):
    def __init__(self, tracer: _Tracer, being_modified: Set[Routine] = frozenset()) -> None:
        Settled.__init__(self, tracer.model, tracer.values, being_modified)
        self._tracer = tracer

    def _judge(self, being_modified: set[Routine]) -> Settled:
        return _TracedSettled(self._tracer, being_modified)


class _TracedAsPrinted(_TracedSettled, AsPrinted):
    pass


class _TracedFigures(Figures):
    def __init__(self, figures: Figures, tracer: _Tracer) -> None:
        vars(self).update(vars(figures))
        self._tracer = tracer

    def words(self, figure: nodes.Expr, row: Thing | None = None) -> str:
        return _shown_at(
            super().words(figure, row), At.of(figure.span), self._check(figure, row.kind if row else None)[0]
        )

    def cell_words(self, column: Field, row: Thing) -> str:
        """A number that its spreadsheet formats, such as `+2`, is marked as a whole."""
        words, value = super().cell_words(column, row), self.cell(column, row)
        return marked(words, value.mark) if isinstance(value, MarkedNumber) else words

    def copies(self, row: Thing) -> int:
        count: int = self._tracer.copies(row)
        return count

    def _as_printed(self) -> AsPrinted:
        return _TracedAsPrinted(self._tracer)

    def _settled(self) -> Settled:
        return _TracedSettled(self._tracer)
