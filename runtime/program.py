"""How a generated engine describes its game to the runtime."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from . import limits
from .errors import Place as Place
from .shapes import OPAQUE, Family, ListOf, Maybe, Shape, Thing, Value

if TYPE_CHECKING:
    from .world import World

Code = Callable[..., Any]  # a generated function; it takes the world first


@dataclass(frozen=True, eq=False)
class Message:
    pieces: tuple[str, ...]
    holes: tuple[Shape, ...]
    rule: str = ""


@dataclass(frozen=True)
class Cause:
    """A card or rule that amends others."""

    name: str
    title: str
    is_card: bool = False


@dataclass(frozen=True, eq=False)
class Trigger:
    cause: Cause
    watched: tuple[Field, ...] = ()  # if it says nothing, the log tells how these changed
    family: Family | None = None  # of the card, if only those who can see it may know that it is in force


class Move(str):
    """A move is its own spelling. One that `moves()` lists also carries what it means."""

    __slots__ = ("action", "arguments")
    action: Action | None  # None for the answer to a choice, which is then the only argument
    arguments: tuple[Value, ...]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class _Spellings(dict[Value, Move]):
    """Spells each move once, so that listing one is a look-up."""

    def __missing__(self, key: Value) -> Move:
        if len(self) >= limits.REMEMBERED:
            self.clear()
        text, action, arguments = self._spell(key)
        move = self[key] = Move(text)
        move.action, move.arguments = action, arguments
        return move

    def _spell(self, key: Value) -> tuple[str, Action | None, tuple[Value, ...]]:
        raise NotImplementedError


@dataclass(eq=False, repr=False)
class Action(_Spellings):
    name: str
    parameters: Mapping[str, Shape]
    refusal: Code
    effect: Code
    leaning: Code | None = None
    pick: Code | None = None  # in a playtest: gives the mark of the card that a move takes
    interrupts: bool = False  # the question that it answers is asked again afterwards
    lists_all: bool = True
    requirements: tuple[str, ...] = ()  # in the order in which they are checked
    # Only inquiries run these. The last two consult `World.inquiry` about each amendment that applies.
    label: Code | None = None
    payment: Code | None = None  # pays its costs, and does no more
    traced_refusal: Code | None = None

    __eq__ = object.__eq__
    __hash__ = object.__hash__  # type: ignore[assignment]

    def move(self, arguments: tuple[Value, ...]) -> Move:
        return self[arguments[0] if len(arguments) == 1 else arguments]

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(f"<{name}>" for name in self.parameters)])

    def _spell(self, key: Value) -> tuple[str, Action | None, tuple[Value, ...]]:
        arguments = (key,) if len(self.parameters) == 1 else key
        words = [shape.spell(value) for shape, value in zip(self.parameters.values(), arguments, strict=True)]
        return " ".join([self.name, *words]), self, arguments


@dataclass(eq=False, repr=False)
class Site(_Spellings):
    """A place in the rules where the game waits."""

    sort: Literal["action", "choice", "chance"]
    rule: str
    place: Place
    answer: Shape = OPAQUE
    menu: Code | None = None
    pick: Code | None = None  # as an action's, given an answer
    actions: tuple[Action, ...] = ()
    is_optional: bool = False
    has_otherwise: bool = False
    holds_names: bool = False  # no option was read from a secret pile
    pile: Field | None = None  # the chooser's own secret list, if the options are just that

    @property
    def verb(self) -> str:
        return "chance" if self.sort == "chance" else "choose"

    def _spell(self, key: Value) -> tuple[str, Action | None, tuple[Value, ...]]:
        return "done" if key is None and self.is_optional else f"{self.verb} {self.answer.spell(key)}", None, (key,)


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    slot: str
    shape: Shape
    start: Value  # a tuple of cells if the field has an owner or a key
    owner: Thing | None = None
    key: Thing | None = None
    default: Value = None
    viewers: Code | None = None
    is_pile: bool = False  # a secret in which things lie face down
    is_pointer: bool = False  # it may mention a thing that lies in some other pile
    is_made_up: bool = False  # a secret that is rolled or chosen, and not dealt from a stock
    is_personal: bool = False  # a player's pile, whose cards everyone has seen that player get
    is_internal: bool = False
    gives_name: bool = False

    @cached_property
    def is_array(self) -> bool:
        return self.owner is not None or self.key is not None

    @cached_property
    def width(self) -> int:
        return len(self.key.family.declared) if self.key else 1

    @cached_property
    def holds(self) -> Thing | None:
        """The kind of thing that it holds, singly or in a list."""
        shape = self.shape.item if isinstance(self.shape, ListOf) else self.shape
        shape = shape.inner if isinstance(shape, Maybe) else shape
        return shape if isinstance(shape, Thing) else None


@dataclass(frozen=True, eq=False)
class Kind:
    shape: Thing
    sort: str
    lineage: tuple[str, ...]
    members: Field | tuple[int, ...]


@dataclass(frozen=True)
class Verdict:
    label: str
    stops: bool
    applies: Code


@dataclass(frozen=True)
class Step:
    """One line of an example. The compiler's `Step` describes its parts."""

    sort: Literal["run", "expect", "play", "refuse", "chance", "undo", "if", "loop", "break"]
    place: Place
    code: Code | None
    move: str = ""
    rule: str = ""
    variables: tuple[tuple[str, Field], ...] = ()
    body: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Example:
    title: str
    players: int
    steps: tuple[Step, ...]


@dataclass(eq=False)
class Program:
    title: str
    fewest_players: int
    most_players: int
    state_class: type[World]
    main: Code
    kinds: tuple[Kind, ...]
    fields: tuple[Field, ...]
    score: Code | None
    actions: tuple[Action, ...] = ()
    frames: tuple[tuple[Code, tuple[Shape, ...]], ...] = ()  # the locals that each resumed function saves
    # These are in the order in which the native engine numbers them.
    sites: tuple[Site, ...] = ()
    phases: tuple[str, ...] = ()
    messages: tuple[Message, ...] = ()
    invariants: tuple[tuple[str, Code], ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    examples: tuple[Example, ...] = ()
    unasked: Site | None = None  # offers the optional actions
    # What a playtest has woven in: how many counters there are, and what runs when a game closes.
    counters: int = 0
    closing: Code | None = None

    def __post_init__(self) -> None:
        self.state_class.program = self
        self.kinds_by_name = {kind.shape.kind: kind for kind in self.kinds}
        self.player = self.kinds_by_name["Player"]
        self.has_advice = any(action.leaning for action in self.actions)
        self.has_picks = any(action.pick for action in self.actions) or any(site.pick for site in self.sites)
        self.secrets = [field for field in self.fields if field.viewers]
        # Pointers come last, since a thing lies in one only if it lies nowhere else.
        self.piles = sorted((field for field in self.secrets if field.is_pile), key=lambda pile: pile.is_pointer)
        self.piled: set[Family] = {pile.holds.family for pile in self.piles if pile.holds}
