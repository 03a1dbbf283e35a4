"""The syntax tree. Fields follow the order of the grammar, which builds these classes by name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from ..diagnostics import Span

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True)
def node(cls: type[_Class]) -> type[_Class]:
    # Generating less for a hundred classes shortens every start-up. The type checker alone keeps them frozen.
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(eq=False, repr=False)(cls)


@node
class Node:
    span: Span


# ---- Expressions


class Expr(Node):
    pass


@node
class Name(Expr):
    text: str


@node
class Number(Expr):
    value: int


@node
class Decimal(Expr):
    """A measure in a card's layout. The rules themselves have only whole numbers."""

    value: float


@node
class Literal(Expr):
    word: str


@node
class Text(Expr):
    parts: tuple[str | Expr, ...]

    @property
    def plain(self) -> str:
        """The text as it was typed, for titles and file names."""
        return "".join(part if isinstance(part, str) else f"{{{part.span.unwrapped}}}" for part in self.parts)


@node
class ListLiteral(Expr):
    items: tuple[Expr, ...]


@node
class Pair(Expr):
    """`key: value`, as an item in square brackets. It makes the list a map."""

    key: Expr
    value: Expr


@node
class NamedArgument(Expr):
    name: Name
    value: Expr


@node
class RecordLiteral(Expr):
    arguments: tuple[Expr, ...]


@node
class Member(Expr):
    owner: Expr
    name: Name


@node
class Index(Expr):
    owner: Expr
    key: Expr


@node
class Call(Expr):
    callee: Expr
    arguments: tuple[Expr, ...]


@node
class New(Expr):
    kind: Name
    arguments: tuple[Expr, ...]


@node
class Binary(Expr):
    left: Expr
    operator: str
    right: Expr


@node
class Negative(Expr):
    operand: Expr


@node
class NegationOf(Expr):
    operand: Expr


@node
class Exists(Expr):
    operand: Expr


@node
class Can(Expr):
    call: Expr


@node
class Selection(Expr):
    binder: Expr
    condition: Expr | None
    key: Expr | None


@node
class Mapping(Expr):
    item: Expr
    generators: tuple[Expr, ...]


@node
class ChoiceOf(Expr):
    chooser: Expr
    word: str
    options: Expr
    prompt: Text
    unless_forced: str | None


@node
class ChoiceWhether(Expr):
    chooser: Expr
    prompt: Text


@node
class Fallback(Expr):
    value: Expr
    otherwise: Expr


@node
class Conditional(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@node
class Passage(Conditional):
    """`{if test}words{else}other words{end}` in a text. Like a hole's, its span lacks the outer braces."""

    then: Text
    otherwise: Text


# ---- Types


@node
class MaybeType(Node):
    inner: Node


@node
class ListType(Node):
    item: Node


class PileType(ListType):
    """Of a parameter that stands for the field which it is given, and not for a copy of that field's list."""


@node
class MapType(Node):
    key: Node
    value: Node


@node
class AnyType(Node):
    name: Name


# ---- Statements

Body = tuple[Node, ...]


@node
class Prose(Node):
    text: Text
    tags: tuple[str, ...] = ()


@node
class Let(Node):
    name: Name
    type: Node | None
    value: Expr


@node
class Assign(Node):
    place: Expr
    operator: str
    value: Expr


@node
class Perform(Node):
    call: Expr


@node
class Require(Node):
    name: Name
    condition: Expr
    refusal: Text | None


@node
class Cost(Node):
    call: Expr


@node
class Suggest(Node):
    parameter: Name
    options: Expr


@node
class Label(Node):
    text: Text


@node
class Acts(Node):
    who: Expr
    prompt: Text | None
    otherwise: Body


@node
class Wins(Node):
    who: Expr
    ending: Text | None


@node
class Say(Node):
    text: Text
    audience: Expr | None


@node
class End(Node):
    phase: Name


@node
class ReturnStatement(Node):
    value: Expr | None


class BreakStatement(Node):
    pass


@node
class IfStatement(Node):
    test: Expr
    then: Body
    otherwise: Body | None


@node
class ForStatement(Node):
    binder: Expr
    at_once: str | None
    body: Body


@node
class Repeat(Node):
    times: Expr | None
    body: Body


@node
class WhileStatement(Node):
    test: Expr
    body: Body


# ---- Files


@node
class Game(Node):
    title: Text
    fewest: Number
    most: Number | None


@node
class Variant(Node):
    title: Text
    base: Name


@node
class Language(Node):
    version: Number


@node
class Include(Node):
    file: Text


@node
class Use(Node):
    library: Name


@node
class Section(Node):
    title: Text


@node
class VariantRelation(Node):
    word: str
    variants: tuple[Name, ...]


@node
class Supersedes(Node):
    titles: tuple[Text, ...]


# ---- Things and state


@node
class Field(Node):
    name: Name
    key: Node | None
    type: Node
    default: Expr | None
    viewers: Expr | None
    column: Text | None  # the heading that a spreadsheet gives it


@node
class Cell(Node):
    """Left as text, because the type of its column decides how it is read."""

    text: str


@node
class FormattedCell(Cell):
    """A spreadsheet's number that its format shows in another way, such as `+2` or `$3`."""

    shown: str


@node
class Row(Node):
    """One line of a table as it was typed. The first of a run is the heading."""

    cells: tuple[Cell, ...]


@node
class Entry(Node):
    """A row joined to its heading. `tables.py` makes these from rows and from spreadsheets."""

    name: Name
    title: str
    cells: dict[str, Cell]


@node
class Force(Node):
    """When a card or rule is in force, and for whom."""

    binder: Expr | None
    condition: Expr | None


@node
class InForce(Node):
    force: Force


class IdenticalCopies(Node):
    pass


@node
class Sheet(Node):
    file: Text
    tab: Text | None
    encoding: Text | None
    heading: Text | None  # of the column that picks the rows
    values: tuple[Text, ...] | None
    kept: tuple[Text, ...] | None
    left_out: tuple[Text, ...] | None


@node
class Kind(Node):
    word: str
    name: Name
    parent: Name | None
    named_after: Name | None
    generator: Expr | None
    sheet: Sheet | None
    body: Body


@node
class Enum(Node):
    name: Name
    members: tuple[Name, ...]


@node
class Record(Node):
    name: Name
    body: Body


@node
class Players(Node):
    names: tuple[Name, ...] | None
    body: Body


@node
class State(Node):
    field: Field


@node
class Setting(Node):
    name: Name
    type: Node | None
    value: Expr
    # What a variant or the command line put in the place of `value`, which still gives the type.
    override: Expr | None = None


@node
class Link(Node):
    word: str
    origin: Name
    ends: tuple[Name, ...]
    relation: Name | None


@node
class Hint(Node):
    name: Name
    value: Expr


@node
class Look(Node):
    """How something is drawn and printed. It has no effect on play."""

    subject: Path | None
    hints: tuple[Hint, ...]


# ---- Routines, cards and amendments


@node
class Parameter(Node):
    name: Name
    type: Node
    default: Expr | None


@node
class Routine(Node):
    role: str
    name: Name
    parameters: tuple[Parameter, ...] | None
    result: Node | None
    phases: tuple[Name, ...] | None
    once: Name | None
    body: Body


@node
class Invariant(Node):
    name: Name
    body: Body


@node
class Card(Node):
    name: Name
    kind: Expr | None
    force: Force
    body: Body


@node
class Rule(Node):
    name: Name
    force: Force
    body: Body


@node
class Target(Node):
    name: Name
    patterns: tuple[Name, ...] | None


@node
class Scope(Node):
    targets: tuple[Target, ...]
    when: Expr | None
    once: Name | None
    priority: Expr | None


@node
class Modifier(Node):
    scope: Scope
    operation: str
    amount: Expr


@node
class Trigger(Node):
    moment: str
    scope: Scope
    body: Body


@node
class Addition(Node):
    scope: Scope
    clause: Require | Cost


@node
class Waiver(Node):
    requirement: Name
    scope: Scope


Amendment = Modifier | Trigger | Addition | Waiver

# ---- Advice for bots and playtests


@node
class Leaning(Node):
    word: str
    scope: Scope


@node
class Limit(Node):
    actions: tuple[Name, ...]
    most: Expr
    phase: Name


@node
class Verdict(Node):
    word: str
    label: Text
    condition: Expr


@node
class Score(Node):
    player: Name
    value: Expr


@node
class Measure(Node):
    label: Text
    player: Name | None
    value: Expr


Advice = Leaning | Limit | Verdict | Score | Measure

# ---- What only a variant may do


@node
class Path(Node):
    name: Name
    part: Name | None
    table: Name | None = None  # tells the row of a cell from others of that name

    def __str__(self) -> str:
        return f"{self.name.text}.{self.part.text}" if self.part else self.name.text


@node
class Set(Node):
    path: Path
    value: Expr


@node
class Replace(Node):
    declaration: Node


@node
class ReplaceRequirement(Node):
    routine: Name
    requirement: Require


@node
class Remove(Node):
    word: str | None
    paths: tuple[Path, ...]


@node
class Extend(Node):
    name: Name
    sheet: Sheet | None
    body: Body


@node
class Reword(Node):
    path: Path | Text  # a paragraph with no name goes by some of its words
    body: Body


# ---- Examples


@node
class Override(Node):
    name: Name
    value: Expr


@node
class Staging(Node):
    players: Number | None
    settings: tuple[Override, ...] | None


@node
class Example(Node):
    title: Text
    staging: Staging
    body: Body


@node
class ExampleDefaults(Node):
    staging: Staging


@node
class Play(Node):
    seat: Name
    move: Cell


@node
class Refuse(Node):
    seat: Name
    move: Cell


@node
class Expect(Node):
    condition: Expr


class Undo(Node):
    pass
