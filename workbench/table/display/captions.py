"""The titles of things, and the values in a view as a player would say them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from ...compiler.types import Field, Kind
from ...compiler.types import Thing as Row
from ...presentation.cut_outs import CutOuts
from ...presentation.looks.decks import cards_of, decks_of
from ...presentation.looks.hints import Style
from ...presentation.scene import Ref
from ...presentation.scene.words import in_words, is_empty
from ...project import Rules
from ...runtime import program, shapes
from ...runtime.previews import payment_in_words
from ...runtime.schema import Fields, Payment, Shown, View
from ...runtime.shapes import HIDDEN, REFEREE, Shape
from ...words import title_of
from . import Counter, Run


def key_of(ref: Ref) -> str:
    return f"{ref.kind}:{ref.name}"


def first_copy(row: Row) -> Row:
    return row.copies[0] if row.copies else row


class Vocabulary:
    """What the rules alone say that things and fields are called."""

    def __init__(self, rules: Rules) -> None:
        self.model, self.look, self.plan = rules.model, rules.look, rules.scene_plan
        self.program = rules.edition.program
        self.kinds = {kind.name: kind for kind in self.model.kinds}
        self.rows = {Ref(kind.name, row.name): row for kind in self.model.kinds for row in kind.numbered}
        self.seats = {row.name: row.index for row in self.model.player.numbered}
        stored = {(each.owner.kind if each.owner else None, each.name): each for each in self.program.fields}
        found = ((each, stored.get((each.owner.name if each.owner else None, each.name))) for each in self.model.fields)
        self.stored: dict[Field, program.Field] = {column: field for column, field in found if field}
        self.style = lru_cache(None)(self.look.style)
        self.label, self.row_title = lru_cache(None)(self._label), lru_cache(None)(self._row_title)
        self.cut_out = lru_cache(None)(CutOuts(self.model, self.look).of)
        self.runs = lru_cache(1_000)(self._runs)
        firsts = [row for row in self.rows.values() if row is first_copy(row) and row.kind.sort != "players"]
        self.cards = dict(zip(firsts, cards_of(firsts, self.model, self.look), strict=True))
        self.decks = {(deck.name, card.name): deck for deck in decks_of(self.model, self.look) for card in deck.cards}

    def family(self, kind: str) -> shapes.Family:
        return self.program.kinds_by_name[kind].shape.family

    def has_a_face(self, row: Row) -> bool:
        """Whether it is worth showing as a card, and not only by its name."""
        card = self.cards.get(row := first_copy(row))
        return bool(
            card
            and row.kind.sort != "board"
            and (card.text or self.cut_out(row) or (row.kind.name, row.name) in self.decks)
        )

    def payment(self, payment: Payment) -> Counter:
        """Part of a price, whose label reads on from its number."""
        what, amount = payment["what"], payment["amount"]
        column = self.model.player.find_field(what)
        is_titled = column and self.look.unit_for("2", what) == what and self.label(column) != title_of(what)
        noun = self.label(column).lower() if column and is_titled else what
        unit = self.look.unit_for(str(amount), noun)
        label = unit if unit != noun else payment_in_words({"what": noun, "amount": amount}).partition(" ")[2]
        return Counter(label, str(amount), amount, *self.looks_of(what, self.model.player))

    def looks_of(self, word: str, kind: Kind | None) -> tuple[str | None, str | None]:
        """The icon and colour of the field or row of that name, or else the icon that the word has in text."""
        name = word.replace(" ", "_")
        column = kind.find_field(name) if kind else next((each for each in self.model.state if each.name == name), None)
        style = self.style(subject) if (subject := column or self.look.things.get(name)) else Style()
        return style.icon or self.look.icon_for(word), style.colour

    def ref(self, kind: str, name: str) -> Ref:
        return Ref(self.kinds[kind].root.name, name)

    def column(self, kind: Kind | None, name: str) -> Field:
        found = kind.find_field(name) if kind else next(each for each in self.model.state if each.name == name)
        assert found is not None
        return found

    def _label(self, column: Field) -> str:
        """The title in a token's look is that of one token, and so does not name a single number of them."""
        is_printed = not column.key and self.model.components.role(column) in ("token", "piece", "tile", "die")
        title = None if is_printed else self.style(column).title
        return title or title_of(self.look.unit_for("2", column.name.removeprefix("is_")))

    def _row_title(self, row: Row) -> str:
        """A space is called what the log and the board call it."""
        return row.title if row.kind.sort == "board" and not self.style(row).title else self.look.title_of(row)

    def _runs(self, text: str) -> list[Run]:
        return cast("list[Run]", self.look.runs(text))


@lru_cache(maxsize=12)
def vocabulary_of(rules: Rules) -> Vocabulary:
    return Vocabulary(rules)


class Captions:
    """Words for what one viewer sees."""

    def __init__(self, vocabulary: Vocabulary, view: View) -> None:
        self.vocabulary, self._view, self.players = vocabulary, view, view["players"]
        self.seen = {
            vocabulary.ref(kind, name): (vocabulary.kinds[kind], fields)
            for kind, things in view["things"].items()
            for name, fields in things.items()
        }

    def fields(self, ref: Ref | None) -> Fields:
        """Of a thing, or of the game."""
        return self._view["state"] if ref is None else self.seen[ref][1] if ref in self.seen else {}

    def kind(self, ref: Ref) -> Kind:
        words = self.vocabulary
        return words.rows[ref].kind if ref in words.rows else words.kinds[self._made(ref)[2]]

    def title(self, ref: Ref) -> str:
        """One that was made in play is called what the log calls it, after its design if that name leaves it out."""
        if row := self.vocabulary.rows.get(ref):
            return self.vocabulary.row_title(row)
        title, kind = self._made(ref)[1], self.kind(ref)
        if kind.named_after or not (design := self.design(ref)):
            return title
        is_a_card = self.vocabulary.plan.kinds[kind.name].role == "card"  # Nobody tells its copies apart.
        return self.title(design) if is_a_card else f"{self.title(design)} ({title})"

    def design(self, ref: Ref) -> Ref | None:
        """The row that a thing was made from."""
        if ref in self.vocabulary.rows:
            return None
        kind = self.kind(ref)
        return self.named_by(ref, self.vocabulary.plan.kinds[kind.name].design or (kind.named_after or kind).name)

    def owner(self, ref: Ref) -> int | None:
        owner = self.named_by(ref, self.vocabulary.plan.kinds[self.kind(ref).name].owner)
        return self.vocabulary.seats[owner.name] if owner and owner.kind == "Player" else None

    def named_by(self, ref: Ref, field: str | None) -> Ref | None:
        """The thing that one of its fields names, if the viewer can see that it does."""
        name = self.fields(ref).get(field or "")
        if not field or not isinstance(name, str) or name == HIDDEN:
            return None
        holds = self.vocabulary.plan.kinds[self.kind(ref).name].fields[field].holds
        return self.vocabulary.ref(holds, name) if holds else None

    def _made(self, ref: Ref) -> tuple[str, str, str]:
        family = self.vocabulary.family(ref.kind)
        index = family.find(ref.name)
        assert index is not None
        return family.describe(index)

    def words(self, value: Shown, shape: Shape) -> str:
        match shape, value:
            case _, None:
                return "none"
            case shapes.Maybe(), _:
                return self.words(value, shape.inner)
            case shapes.Thing(), str() if value != HIDDEN:
                return self.title(Ref(shape.family.name, value))
            case shapes.ListOf(), list():
                between = "; " if isinstance(shape.item, shapes.Record | shapes.ListOf) else ", "
                return between.join(self.words(item, shape.item) for item in value) or "nothing"
            case shapes.Pair(), dict():
                return ": ".join(self.words(value[name], part) for name, part in shape.parts.items())
            case shapes.Record(), dict():
                return ", ".join(self._parts(value, shape)) or "nothing"
        return value if isinstance(value, str) and value != HIDDEN else in_words(value)

    def _parts(self, record: dict[str, Shown], shape: shapes.Record) -> Iterator[str]:
        """Those that differ from their defaults."""
        for name, part in shape.parts.items():
            value = record[name]
            if name in shape.defaults and value == part.show(shape.defaults[name], REFEREE):
                continue
            words = self.words(value, part)
            unit = self.vocabulary.look.unit_for(words, name).replace("_", " ")
            # A record with defaults for all its parts is an amount of goods: "2 ore, 1 credit".
            is_amount = part is shapes.NUMBER and len(shape.defaults) == len(shape.parts)
            yield unit if value is True else f"{words} {unit}" if is_amount else f"{unit} {words}"

    def named(self, value: Shown, shape: Shape) -> Iterator[Ref]:
        """The things in a value, except those that are hidden."""
        match shape, value:
            case _ if is_empty(value) or value == HIDDEN:
                return
            case shapes.Maybe(), _:
                yield from self.named(value, shape.inner)
            case shapes.Thing(), str():
                yield Ref(shape.family.name, value)
            case shapes.ListOf(), list():
                for item in value:
                    yield from self.named(item, shape.item)
            case shapes.Record(), dict():
                for name, part in shape.parts.items():
                    yield from self.named(value[name], part)
