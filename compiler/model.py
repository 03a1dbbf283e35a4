"""A checked game: its kinds, state and routines, with each amendment filed under what it amends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from .counters import CounterLayout
from .diagnostics import Diagnostic, Span
from .marked import Mark, marked
from .tree import Bind, Body, Clause, Const, Do, Expr, Function, Op, Site, Var
from .types import Field, Kind, Record, Value

if TYPE_CHECKING:
    import networkx as nx

    from .board_tables import Routes, Shapes, Tiles
    from .components import Components
    from .manual import Article

Role = Literal["setting", "value", "procedure", "phase", "action"]
Timing = Literal["ordinary", "anytime", "optional"]
STAGES = ["set to", "add", "subtract", "multiply by", "divide by", "at least", "at most"]  # of modifiers, in order
MOMENTS = ("before", "instead of", "after")


@dataclass(frozen=True)
class Cause:
    """The card or rule that an amendment belongs to."""

    name: str
    title: str
    is_card: bool = False
    # The card itself, if it is in force by fields of its own. Those are as secret as the place where it lies.
    piece: Expr | None = field(default=None, compare=False)


@dataclass(eq=False)
class Requirement:
    name: str
    span: Span
    condition: Expr
    refusal: Expr
    waivers: list[Expr] = field(default_factory=list)
    cause: Cause | None = None  # of one that was added


@dataclass(eq=False)
class Cost:
    """A call whose requirements count as the caller's, and which is made before the caller's effects."""

    span: Span
    routine: Routine
    arguments: tuple[Expr, ...]
    guard: tuple[Clause, ...] = ()
    cause: Cause | None = None  # of one that was added


@dataclass(eq=False)
class Modifier:
    span: Span
    guard: tuple[Clause, ...]  # lets it through once for each copy in force
    operation: str
    amount: Expr
    priority: int
    allowance: Expr | None  # the key under which a once-per modifier is spent
    cause: Cause


@dataclass(eq=False)
class Trigger:
    span: Span
    guard: tuple[Clause, ...]
    moment: str
    function: Function  # called with the variables that are its parameters
    priority: int
    cause: Cause | None  # None for advice to bots
    is_secret: bool = False  # whether it fires hangs on a secret, so the log must not name its cause

    @property
    def always_speaks(self) -> bool:
        """Whether its first step is a `say` to everyone."""
        match self.function.body:
            case (Do(value=Op(name="say", operands=(_, Const(value=None)))), *_):
                return True
        return False


@dataclass(eq=False)
class Routine:
    """A setting, value, procedure, phase or action. An action's first parameter is the player who takes it."""

    role: Role
    function: Function  # what calls refer to; weaving gives it its body
    allowed: Function
    refusal: Function
    header: list[Bind | Requirement] = field(default_factory=list)
    costs: list[Cost] = field(default_factory=list)
    body: Body = ()
    outcome: Var | None = None  # what `after` triggers call `result`, and modifiers `usual`
    problems: list[Diagnostic] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    triggers: list[Trigger] = field(default_factory=list)
    may_recurse: bool = False  # of a value
    takes_piles: bool = False  # it has a `pile of` parameter, and is one of several: one for each field given
    # Of an action:
    timing: Timing = "ordinary"
    phases: list[Function] = field(default_factory=list)
    suggestions: dict[Var, Expr] = field(default_factory=dict)
    leanings: list[tuple[str, Expr]] = field(default_factory=list)
    label: Expr | None = None  # what a menu calls its moves
    logs_itself: bool = False
    plain_line: Expr | None = None  # what the log says of it otherwise
    # What a playtest has woven in: steps for each move that is listed, and for one that is made, before its costs.
    when_listed: Body = ()
    when_made: Body = ()
    pick: Function | None = None  # gives a move's mark: see `probes/taking.py`

    @property
    def name(self) -> str:
        return self.function.name

    @property
    def span(self) -> Span:
        return self.function.span

    @property
    def requirements(self) -> list[Requirement]:
        return [step for step in self.header if isinstance(step, Requirement)]

    @property
    def modifiers_in_order(self) -> list[Modifier]:
        return sorted(self.modifiers, key=lambda modifier: (STAGES.index(modifier.operation), modifier.priority))

    def triggers_at(self, moment: str) -> list[Trigger]:
        """In the order in which they run."""
        return sorted((each for each in self.triggers if each.moment == moment), key=lambda each: -each.priority)


@dataclass(eq=False)
class Step:
    """One line of an example, with the block under it if that holds moves or expectations."""

    sort: Literal["run", "expect", "play", "refuse", "chance", "undo", "if", "loop", "break"]
    span: Span
    # Gives a failed expectation's Text, the player who moves, an `if`'s test, or a loop's items unless it is endless.
    function: Function | None = None
    move: str = ""
    rule: str = ""
    variables: dict[str, Field] = field(default_factory=dict)  # the names in a move, or that a loop or `let` sets
    body: list[Step] = field(default_factory=list)
    otherwise: list[Step] = field(default_factory=list)


def every_step(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield from (step, *every_step(step.body), *every_step(step.otherwise))


@dataclass(eq=False)
class Example:
    title: str
    span: Span
    variant: str | None
    players: int
    settings: dict[str, str]
    steps: list[Step] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)  # why it does not compile
    superseded_by: str | None = None


@dataclass(eq=False)
class Verdict:
    """Advice to stop a game between bots, or to count it apart."""

    stops: bool
    label: str
    test: Function


@dataclass(eq=False)
class Model:
    title: str
    span: Span
    fewest_players: int
    most_players: int
    player: Kind
    kinds: list[Kind] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    state: list[Field] = field(default_factory=list)
    settings: dict[str, Value] = field(default_factory=dict)
    routines: list[Routine] = field(default_factory=list)
    # Columns that a modifier turned into values.
    modified_fields: dict[Field, Routine] = field(default_factory=dict)
    setup: Routine | None = None
    play: Routine | None = None
    sites: list[Site] = field(default_factory=list)
    invariants: list[Function] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    score: Function | None = None
    measures: dict[str, Function] = field(default_factory=dict)  # by label; each takes a player, or nothing
    # What a playtest has woven in: how many counters `count` may add to, and what runs when a game closes.
    counters: int = 0
    closing: Function | None = None
    counter_layout: CounterLayout | None = None
    examples: list[Example] = field(default_factory=list)
    boards: dict[str, nx.Graph[str]] = field(default_factory=dict)
    routes: list[Routes] = field(default_factory=list)
    tiles: list[Tiles] = field(default_factory=list)
    shapes: list[Shapes] = field(default_factory=list)
    manual: list[Article] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    is_in_english: bool = True  # its prose
    is_marked: bool = False  # its words and figures say where they come from
    components: Components = field(init=False, repr=False)

    def marked(self, text: str, mark: Mark) -> str:
        return marked(text, mark) if self.is_marked else text

    @property
    def actions(self) -> list[Routine]:
        return [routine for routine in self.routines if routine.role == "action"]

    @property
    def fields(self) -> list[Field]:
        return [*self.state, *(field_ for kind in self.kinds for field_ in kind.fields.values())]
