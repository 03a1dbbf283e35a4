"""A screen that several people may share: whose secrets it may show, and the log as far as it has been printed."""

from __future__ import annotations

from collections.abc import Collection

from ...runtime import internals, views
from ...runtime.reveals import has_secrets
from ...runtime.state import State
from ...runtime.world import LogEntry, seat_mask
from .screen import Screen


class SharedScreen:
    """`viewer` is the one seat that the screen is for. With None, it shows only what every player may know."""

    def __init__(self, state: State, screen: Screen, bots: Collection[int]) -> None:
        self._state, self._screen, self._bots = state, screen, bots
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self._printed: LogEntry | None = None
        self._read: dict[int, LogEntry | None] = {}  # how far each person had read when last asked

    @property
    def people(self) -> list[int]:
        """A newcomer who joins the game is one of them."""
        return [seat for seat in range(len(self._state.players)) if seat not in self._bots]

    def print_log(self, most: int | None = None) -> None:
        world = internals.world(self._state)
        seats = seat_mask(world.members("Player") if self.viewer is None else [self.viewer])
        for line in views.log(world, seats, self._printed)[-most if most else 0 :]:
            self._screen.say(line)
        self._printed = world.log

    def catch_up(self) -> None:
        """Takes the whole log as printed. Undo needs this, because it writes the log afresh."""
        self._printed = internals.world(self._state).log
        self._read = dict.fromkeys(self.people, self._printed)

    def turn_to(self, seat: int | None) -> None:
        """Makes the screen safe for this person to look at, and to type on."""
        if seat is None:
            self.hide_secrets()
        elif self.people == [seat] and self.viewer is None:
            self.viewer = seat
        elif seat != self.viewer:
            self._hide_secrets()
            if self._has_secrets(seat):
                name = self._screen.names[seat]
                if self._screen.has_keyboard:
                    self._screen.ask(f"\n{name} is next. Press Enter when only {name} can see the screen. ")
                self._screen.erase()
                self._screen.say(f"\nFor {name} alone:", "bold")
                self.viewer, self._printed = seat, self._read.get(seat)
                self.print_log()
        if seat is not None:
            self._read[seat] = self._printed

    def hide_secrets(self) -> None:
        """Takes one person's secrets off a shared screen, and prints again what the others have missed."""
        if len(self.people) > 1:
            self._hide_secrets()

    def _hide_secrets(self) -> None:
        viewer, self.viewer = self.viewer, None
        if viewer is not None and self._screen.console.is_terminal:
            self._screen.erase()
            self._printed = self._read.get(viewer)
            self.print_log()

    def may_show(self, seat: int) -> bool:
        return seat == self.viewer or not self._has_secrets(seat)

    def _has_secrets(self, seat: int) -> bool:
        world = internals.world(self._state)
        if world.answers is not None:  # Everyone answers at once, so the answer itself is secret.
            return True
        # An empty hand counts: what is typed next may fill it.
        cells = ((field, owner) for field in world.program.secrets for owner, _, _ in world.cells(field))
        everyone = seat_mask(world.members("Player"))
        if any((seats := world.open_to(*cell)) >> seat & 1 and seats & everyone != everyone for cell in cells):
            return True
        return has_secrets(self._state, seat)
