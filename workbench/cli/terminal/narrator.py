"""Tells the log as it grows, and decides whose secrets may be on a screen that several people share."""

from __future__ import annotations

from collections.abc import Collection

from ...runtime import views
from ...runtime.state import State
from ...runtime.world import LogEntry, seat_mask
from .screen import Screen


class Narrator:
    """`viewer` is the one seat that the screen is for. With None, it shows only what every player may know."""

    def __init__(self, state: State, screen: Screen, bots: Collection[int]) -> None:
        self._state, self._screen, self._bots = state, screen, bots
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self._told: LogEntry | None = None
        self._read: dict[int, LogEntry | None] = {}  # how far each person had read when last asked

    @property
    def people(self) -> list[int]:
        """A newcomer who joins the game is one of them."""
        return [seat for seat in range(len(self._state.players)) if seat not in self._bots]

    def tell(self, most: int | None = None) -> None:
        world = self._state._machine.world
        seats = seat_mask(world.members("Player") if self.viewer is None else [self.viewer])
        for line in views.log(world, seats, self._told)[-most if most else 0 :]:
            self._screen.say(line)
        self._told = world.log

    def catch_up(self) -> None:
        """Takes all that has happened as told. Undo needs this, because it writes the log afresh."""
        self._told = self._state._machine.world.log
        self._read = dict.fromkeys(self.people, self._told)

    def turn_to(self, seat: int | None) -> None:
        """Makes the screen safe for this person to look at, and to type on."""
        if seat is None:
            self.cover()
        elif self.people == [seat] and self.viewer is None:
            self.viewer = seat
        elif seat != self.viewer:
            self._cover()
            if self._has_secrets(seat):
                name = self._screen.names[seat]
                if self._screen.has_keyboard:
                    self._screen.ask(f"\n{name} is next. Press Enter when only {name} can see the screen. ")
                self._screen.erase()
                self._screen.say(f"\nFor {name} alone:", "bold")
                self.viewer, self._told = seat, self._read.get(seat)
                self.tell()
        if seat is not None:
            self._read[seat] = self._told

    def cover(self) -> None:
        """Takes one person's secrets off a shared screen, and tells again what the others have missed."""
        if len(self.people) > 1:
            self._cover()

    def _cover(self) -> None:
        viewer, self.viewer = self.viewer, None
        if viewer is not None and self._screen.console.is_terminal:
            self._screen.erase()
            self._told = self._read.get(viewer)
            self.tell()

    def may_show(self, seat: int) -> bool:
        return seat == self.viewer or not self._has_secrets(seat)

    def _has_secrets(self, seat: int) -> bool:
        world = self._state._machine.world
        if world.answers is not None:  # Everyone answers at once, so the answer itself is secret.
            return True
        # An empty hand counts: what is typed next may fill it.
        cells = ((field, owner) for field in world.program.secrets for owner, _, _ in world.cells(field))
        everyone = seat_mask(world.members("Player"))
        if any((seats := world.open_to(*cell)) >> seat & 1 and seats & everyone != everyone for cell in cells):
            return True
        own, public = self._state.view(seat), self._state.view(None)
        return any(own[part] != public[part] for part in ("state", "things", "log"))
