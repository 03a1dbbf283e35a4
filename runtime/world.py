"""The whole state of one game, and the operations on it that generated code calls."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from . import limits
from .causes import Caused, Changes, Firing
from .chance import Generator
from .errors import Failure
from .shapes import TEXT, Family, Piece, Thing, Value
from .sizes import expect_room

if TYPE_CHECKING:
    from .inquiry import Inquiry
    from .program import Cause, Code, Field, Move, Place, Program, Site, Trigger

# What a routine returns instead of a result when the game must stop and wait.
WAIT = object()
# Answers to a question: an action interrupted it; nobody could move.
AGAIN, NO_MOVE = object(), object()

Frame = tuple["Code", Any]
Question = tuple["Site", int, Any, Any]  # where, who, options, prompt
# Histories are linked lists, newest first, so that copies of a game share them.
LogEntry = tuple["LogEntry | None", Value, int | None, dict[Piece, int] | None]  # text, audience, veils
Outcome = tuple["Outcome | None", "Site", Value]
CHANCE = -1
_OVERDRAFT = -limits.STEPS
# Memory is weighed only in a move that has taken steps enough to fill it, and then only now and again.
_HEAVY = limits.STEPS - limits.ITEMS_HELD // 8
_STEPS_PER_WEIGHING = 250_000
_TOO_MANY_STEPS = ("this takes far too many steps for one move", "visit fewer things, or nest fewer loops")


class Meter:
    """The step budget."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps = limits.STEPS

    def charge(self) -> None:
        self.steps -= limits.STEPS_PER_ROUND
        if self.steps < 0:
            raise Failure(
                "this goes round and round without waiting for anyone", "make sure that it can stop", code="steps"
            )

    def metered(self, items: Sequence[Value]) -> Sequence[Value]:
        self.steps -= len(items)
        if self.steps < _HEAVY:
            self._check_limits(len(items))
        return items

    def weighed(self, items: Sequence[Value]) -> Sequence[Value]:
        if len(items) > 7:
            self.steps -= len(items) >> 3
            if self.steps < _HEAVY:
                self._check_limits(len(items) >> 3)
        return items

    def _check_limits(self, charged: int) -> None:
        # The overdraft lets an endless loop be blamed, not the innocent `for` inside it.
        if self.steps < _OVERDRAFT:
            raise Failure(*_TOO_MANY_STEPS, code="steps")
        if self.steps // _STEPS_PER_WEIGHING != (self.steps + charged) // _STEPS_PER_WEIGHING:
            expect_room(self.held())

    def held(self) -> list[Value]:
        """The values that outlast the move."""
        return []

    def weighed_whole(self, value: Value) -> Value:
        pending = [value]
        while pending:
            if type(parts := pending.pop()) is tuple:
                pending += self.metered(parts)
        return value


# Filling the tables of remembered results has a budget of its own, so that the moves of a game are charged the same
# whatever other games left there. Each move refills it.
TABLE_METER = Meter()


def phase_ends(world: World, result: Value, phase: str) -> None:
    """The frame that marks a running phase."""


class World(Meter):
    """A generated subclass adds a slot for each field."""

    __slots__ = (
        "answers",
        "counts",
        "dice",
        "ending",
        "firing",
        "fixed_chance",
        "inquiry",
        "known",
        "log",
        "made",
        "outcomes",
        "players",
        "questions",
        "result",
        "spent",
        "stack",
        "used",
    )
    program: ClassVar[Program]
    inquiry: Inquiry  # only of a copy on which a player's question is worked out

    def __init__(self, players: int, seed: int | None) -> None:
        """With no seed, every chance outcome is a question."""
        self.steps = limits.STEPS
        self.stack: list[Frame] = []
        self.questions: Sequence[Question] = ()
        self.answers: dict[int, Move] | None = None  # so far, when everyone must answer at once
        self.result: tuple[int, ...] | None = None
        self.ending: Value = None
        self.dice = None if seed is None else Generator(seed)
        self.fixed_chance: tuple[str, ...] = ()  # outcomes that an example has lined up
        self.outcomes: Outcome | None = None
        self.log: LogEntry | None = None
        self.firing: Firing | None = None  # the innermost trigger that is running
        self.known: dict[Piece, int] = {}  # the seats that each thing was revealed to
        self.made: dict[tuple[Family, int], int] = {}
        self.spent: dict[tuple[Value, ...], int] = {}
        self.used: set[tuple[Value, ...]] = set()  # spent if the move being made commits
        self.counts = [0] * self.program.counters
        for field in self.program.fields:
            setattr(self, field.slot, [*field.start] if field.is_array else field.start)
        self._seat(players)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.steps, twin.questions, twin.result, twin.ending = self.steps, self.questions, self.result, self.ending
        twin.players, twin.fixed_chance = self.players, self.fixed_chance
        twin.outcomes, twin.log, twin.firing = self.outcomes, self.log, self.firing
        twin.stack, twin.known, twin.made = self.stack.copy(), self.known.copy(), self.made.copy()
        twin.spent, twin.used, twin.counts = self.spent.copy(), self.used.copy(), self.counts.copy()
        twin.answers = None if self.answers is None else self.answers.copy()
        twin.dice = self.dice and Generator(self.dice.state)
        for field in self.program.fields:
            value = getattr(self, field.slot)
            setattr(twin, field.slot, value.copy() if field.is_array else value)
        return twin

    def held(self) -> list[Value]:
        return [self.stack, *(getattr(self, field.slot) for field in self.program.fields)]

    # ---- Things

    def members(self, kind: str) -> tuple[int, ...]:
        members = self.program.kinds_by_name[kind].members
        return members if isinstance(members, tuple) else getattr(self, members.slot)

    def exists(self, shape: Thing, index: int) -> bool:
        return index in self.members(shape.kind)

    def may_exist(self, shape: Thing, index: int) -> bool:
        """As far as a player can tell. Which face-down things have been made is itself a secret."""
        if shape.family in self.program.piled and index >= len(shape.family.declared):
            return shape.kind in self.program.kinds_by_name[shape.family.describe(index)[2]].lineage
        return self.exists(shape, index)

    def cells(self, field: Field) -> Iterator[tuple[int | None, int | None, Value]]:
        """Each value of a field, after its owner and its place in the field's array."""
        stored = getattr(self, field.slot)
        if not field.is_array:
            yield None, None, stored
            return
        for owner in self.members(field.owner.kind) if field.owner else [None]:
            for place in range((owner or 0) * field.width, ((owner or 0) + 1) * field.width):
                yield owner, place, stored[place]

    def create(self, family: Family, stem: int) -> int:
        serial = self.made.get((family, stem), 0)
        self.made[family, stem] = serial + 1
        index = family.created(stem, serial)
        if index >= limits.THINGS:
            raise Failure(f"too many things have been made: the limit is {limits.THINGS:,} of one kind", code="limit")
        for field in self.program.fields:
            if field.owner and field.owner.family is family:
                cells = getattr(self, field.slot)
                cells += [field.default] * ((index + 1) * field.width - len(cells))
        return index

    # ---- Phases and the end

    def enter(self, phase: str | None) -> None:
        """A nameless phase encloses a rule that has `after` triggers."""
        self.stack.append((phase_ends, phase))

    def phases(self) -> list[str]:
        return [phase for code, phase in self.stack if code is phase_ends and phase]

    def during(self, phase: str) -> bool:
        return (phase_ends, phase) in self.stack

    def leave(self, phase: str) -> str | None:
        """Stops early at a nameless phase, whose rule gets the name and leaves again once its triggers have run."""
        if not self.during(phase):
            raise Failure(f"`{phase}` cannot end, because it is not being played", f"test `during({phase})` first")
        if self.firing:
            self.end_causes()
        while (frame := self.stack.pop()) != (phase_ends, phase):
            if frame == (phase_ends, None):
                return phase
        return None

    def finish(self, winners: tuple[int, ...], ending: Value) -> object:
        for seat in winners:
            self.expect_seated(seat)
        self.end_causes()
        self.result, self.ending, self.questions = tuple(sorted(set(winners))), ending, ()
        self.stack.clear()
        return WAIT

    def seat_newcomer(self) -> None:
        self._seat(self.players + 1)

    def _seat(self, players: int) -> None:
        roster = self.program.player.members
        assert not isinstance(roster, tuple)
        self.players = players
        setattr(self, roster.slot, tuple(range(players)))

    def expect_seated(self, seat: int, place: Place | None = None) -> None:
        if seat >= self.players:
            name = self.program.player.shape.spell(seat)
            raise Failure(
                f"{name} is not in this game of {self.players} players", f"test `{name} in Player` first", place
            )

    def game_over(self) -> bool:
        return self.result is not None

    def winners(self) -> tuple[int, ...]:
        return self.result or ()

    # ---- Questions and chance

    def ask(self, questions: Sequence[Question]) -> object:
        """The first answer settles it."""
        if not questions:
            raise Failure(
                "there is nobody here to act", "test that the list of players has someone in it", code="dead_end"
            )
        self.questions = questions
        return WAIT

    def ask_all(self, questions: Sequence[Question]) -> object:
        self.questions, self.answers = questions, {}
        return WAIT

    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for _, seat, _, _ in self.questions if seat != CHANCE and seat not in (self.answers or ()))

    def pick(self, site: Site, items: Sequence[Value]) -> Value:
        if not items:
            raise Failure("there is nothing here to pick from", "test `any(...)` first")
        if self.dice is None or self.fixed_chance:
            return self.ask([(site, CHANCE, items, None)])
        return self._happens(site, items[self.dice.below(len(items))])

    def chance(self, site: Site, odds: tuple[int, int]) -> Value:
        hits, total = odds
        if not 0 <= hits <= total or total == 0:
            raise Failure(f"{hits} in {total} are not possible odds")
        if self.dice is None or self.fixed_chance:
            possible = {outcome: weight for outcome, weight in ((True, hits), (False, total - hits)) if weight}
            return self.ask([(site, CHANCE, tuple(possible), tuple(possible.values()))])
        return self._happens(site, self.dice.below(total) < hits)

    def _happens(self, site: Site, outcome: Value) -> Value:
        self.outcomes = (self.outcomes, site, outcome)
        return outcome

    # ---- Once per phase. A key starts with the name of its phase.

    def times_spent(self, key: tuple[Value, ...]) -> int:
        return self.spent.get(key, 0)

    def spend(self, key: tuple[Value, ...]) -> None:
        self.spent[key] = self.spent.get(key, 0) + 1

    def use(self, key: tuple[Value, ...]) -> None:
        self.used.add(key)

    def renew(self, phase: str) -> None:
        if self.spent or self.used:
            self.spent = {key: times for key, times in self.spent.items() if key[0] != phase}
            self.used = {key for key in self.used if key[0] != phase}

    def count(self, counter: int, amount: int) -> None:
        """A playtest's counters wrap round, since watching a game must not make it fail."""
        self.counts[counter] = (self.counts[counter] + amount + 2**63) % 2**64 - 2**63

    # ---- Secrets and the log

    def reveal(self, family: Family, index: int, seats: int) -> None:
        self.known[family, index] = self.known.get((family, index), 0) | seats

    def hide(self, family: Family, index: int) -> None:
        self.known.pop((family, index), None)

    def open_to(self, secret: Field, owner: int | None) -> int:
        """The seats that can read a secret field: its viewers, and those its owner was revealed to."""
        assert secret.viewers is not None
        if secret.owner is None or owner is None:
            return seat_mask(secret.viewers(self))
        return seat_mask(secret.viewers(self, owner)) | self.known.get((secret.owner.family, owner), 0)

    def face_down(self) -> dict[Piece, int]:
        """Each thing in a secret pile, and the seats that can tell where it lies. Of several copies, that means all."""
        seen_by: dict[Piece, int] = {}
        repeated: set[Piece] = set()
        for pile in self.program.piles:
            for owner, _, held in self.cells(pile):
                if pieces := [*pile.shape.pieces(held)]:
                    viewers = self.open_to(pile, owner)
                    for piece in pieces:
                        if piece not in seen_by:
                            seen_by[piece] = viewers
                        elif not pile.is_pointer:
                            seen_by[piece] &= viewers
                            repeated.add(piece)
                        elif piece not in repeated:
                            seen_by[piece] |= viewers
        for piece in self.known.keys() & seen_by.keys() - repeated:
            seen_by[piece] |= self.known[piece]
        return seen_by

    def veil(self, value: Value, secret: Field, owner: int | None = None) -> tuple[Value, int]:
        viewers = self.open_to(secret, owner)
        pieces = [*secret.shape.pieces(value)] if secret.is_pile else []
        return value, viewers | (self.known.get(pieces[0], 0) if len(pieces) == 1 else 0)

    def say(self, text: Value, audience: int | None) -> None:
        veils = None
        if (piled := self.program.piled) and (named := [piece for piece in TEXT.pieces(text) if piece[0] in piled]):
            face_down = self.face_down()
            veils = {piece: face_down[piece] for piece in named if piece in face_down}
        if self.firing:
            text = Caused(text, self.firing.trigger.cause, self.firing.open_to)
        self.log = (self.log, text, audience, veils)

    # ---- Causes

    def begin_cause(self, trigger: Trigger, card: int | None) -> None:
        is_piled = trigger.family in self.program.piled
        open_to = self.face_down().get((trigger.family, card)) if is_piled else None  # type: ignore[arg-type]
        self.firing = Firing(self.firing, trigger, open_to, self.log, self._snapshot(trigger))

    def end_cause(self) -> None:
        """A card that changed something without a word to everyone gets a line of its own."""
        if (firing := self.firing) is None:  # A phase began or ended meanwhile.
            return
        self.firing, trigger = firing.outer, firing.trigger
        if firing.before and not self._has_spoken(firing.log) and (after := self._snapshot(trigger)) != firing.before:
            self.log = (self.log, Changes(self.program, trigger, firing.before, after), firing.open_to, None)

    def end_causes(self) -> None:
        while self.firing:
            self.end_cause()

    def _snapshot(self, trigger: Trigger) -> list[Value]:
        return [getattr(self, each.slot)[:] if each.is_array else getattr(self, each.slot) for each in trigger.watched]

    def _has_spoken(self, since: LogEntry | None) -> bool:
        """Only words for everyone count. Whether there are any others may be a secret."""
        entry = self.log
        while entry is not None and entry is not since:
            entry, text, audience, _ = entry
            if audience is None and not isinstance(text, Changes):
                return True
        return False

    def consult(self, cause: Cause) -> bool:
        return self.inquiry.consult(cause)

    def note_payment(self, arguments: Value) -> None:
        self.inquiry.payments.append((self.copy(), arguments))


def seat_mask(seats: Sequence[int]) -> int:
    mask = 0
    for seat in seats:
        mask |= 1 << seat
    return mask
