"""One decision by a person: shows it, then reads lines until one is a legal move or something for the session to do."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from ...presentation.scene import Scene
from ...presentation.scene.choices import choices_of
from ...project.catalogue import expanded
from ...runtime import internals
from ...runtime.errors import Fault, SaveError
from ...runtime.state import State
from .autosave import Autosave
from .help import Help
from .menu import Menu
from .position import Position
from .screen import Screen


class Command(Enum):
    UNDO = auto()
    WAIT = auto()
    QUIT = auto()


@dataclass(frozen=True)
class OutOfTurn:
    """A seat that is not waited for wants to move. With nothing typed, it wants to see its moves first."""

    seat: int
    typed: str


class Prompt:
    def __init__(self, state: State, screen: Screen, position: Position, autosave: Autosave) -> None:
        self._state, self._screen, self._position, self._autosave = state, screen, position, autosave
        self._help_pages = Help(internals.edition(state))
        self._seat: int | None = None  # None for manual chance
        self._menu = Menu([])
        self._commands: dict[str, Callable[[str], Command | None]] = {
            "help": self._help,
            "?": self._help,
            "moves": self._moves,
            "why": self._why,
            "look": self._look,
            "log": self._log,
            "save": self._save,
            "undo": lambda _: Command.UNDO,
            "wait": lambda _: Command.WAIT,
            "quit": lambda _: Command.QUIT,
            "exit": lambda _: Command.QUIT,
        }

    def show(self, seat: int | None, *, with_position: bool) -> None:
        scene = self._turn_to(seat)
        decision = self._state.decision(seat)
        assert decision is not None
        if with_position:
            self._screen.draw(self._position.picture(scene))
        self._screen.say(f"\n{self._name}: {decision['prompt']}", "bold")
        self._screen.draw(self._menu.picture(self._screen))
        if not decision["complete"]:
            self._screen.say("  Other moves may be legal too; `help` shows how to write them.", "dim")
        if len(self._state.waiting) > 1 and not internals.status(self._state).is_sealed:
            self._screen.say("  Others may move too; `wait` lets one of them go first.", "dim")

    def answer_out_of_turn(self, request: OutOfTurn) -> str | None:
        """One try at a move out of turn. `show` must follow, to go back to whoever is waited for."""
        self._turn_to(request.seat)
        typed = request.typed
        if not typed and self._menu.moves:
            self._screen.say(f"\n{self._name}: Move out of turn, or press Enter to go back.", "bold")
            self._screen.draw(self._menu.picture(self._screen))
            typed = self._screen.ask(f"{self._name}> ", self._menu.moves)
        elif not typed:
            self._screen.say(f"{self._name} has no move now.")
        return self._move(typed) if typed else None

    def answer(self) -> str | Command | OutOfTurn:
        """Raises `EOFError` or `KeyboardInterrupt` if the person leaves."""
        while True:
            typed = self._screen.ask(f"{self._name}> ", [*self._menu.moves, *self._commands])
            typed = " ".join(typed.lstrip("\ufeff").split())
            if request := self._out_of_turn(typed):
                if request.seat != self._seat:
                    return request
                typed = request.typed
            word, _, rest = typed.partition(" ")
            is_action = any(
                action.name.casefold() == word.casefold() for action in internals.program(self._state).actions
            )
            command = None if is_action else self._commands.get(word.casefold().removeprefix("/"))
            try:
                if result := command(rest) if command else self._move(typed):
                    return result
            except (Fault, SaveError) as failure:
                self._screen.quote(failure)

    def _turn_to(self, seat: int | None) -> Scene:
        scene = self._position.scene(seat, choices_of(self._state, seat))
        self._seat, self._menu = seat, Menu(self._state.moves(seat), scene, internals.previewer(self._state, seat))
        return scene

    @property
    def _name(self) -> str:
        return "Chance" if self._seat is None else self._screen.names[self._seat]

    def _out_of_turn(self, typed: str) -> OutOfTurn | None:
        """Reads `NAME: MOVE`, and `join`, which speaks for the next empty seat."""
        newcomer = len(self._state.players)
        seats = [*range(newcomer), *[newcomer] * (newcomer in self._state.may_act)]
        if spoken := re.fullmatch(r"(\w+) ?: ?(.*)", typed):
            named = (seat for seat in seats if self._screen.names[seat].casefold() == spoken[1].casefold())
            return next((OutOfTurn(seat, spoken[2]) for seat in named), None)
        if newcomer in seats and typed.casefold() == "join" and self._state.why_not(typed, self._seat):
            return OutOfTurn(newcomer, "" if self._state.why_not(typed, newcomer) else typed)
        return None

    def _move(self, typed: str) -> str | None:
        if not typed:
            if len(self._menu.moves) == 1:
                return self._menu.moves[0]
            self._screen.say("Type a move, or `help`.")
        elif self._menu.is_number(typed):
            if move := self._menu.numbered(typed):
                return move
            self._screen.say(f"The moves are numbered 1 to {len(self._menu.moves)}.")
        elif (refusal := self._state.why_not(typed, self._seat)) is None:
            return typed
        elif refusal.code == "notation" and (endings := self._menu.starting(typed)):
            self._screen.draw(self._menu.picture(self._screen, endings))
        else:
            self._refuse(typed)
        return None

    def _refuse(self, typed: str) -> None:
        refusal = self._state.why_not(typed, self._seat)
        offered = self._offered()
        if refusal and refusal.code == "notation" and len(offered) == 1:
            # `b2` is short for `place b2`, and deserves the same reason.
            in_full = self._state.why_not(f"{offered[0]} {typed}", self._seat)
            refusal = in_full if in_full and in_full.code != "notation" else refusal
        if refusal:
            self._screen.say(refusal.text if refusal.code == "notation" else f"Refused: {refusal}")
        if reordered := self._menu.reordered(typed):
            self._screen.say(f"In this order it is legal: {reordered}")

    def _offered(self) -> list[str]:
        decision = self._state.decision(self._seat)
        return [action["name"] for action in decision["actions"]] if decision else []

    def _help(self, name: str) -> None:
        for line in self._help_pages.about(name) if name else self._help_pages.overview(self._offered()):
            self._screen.say(line)
        if not name and (seats := self._state.may_act):
            names = [self._screen.names[seat] for seat in seats]
            self._screen.say(
                f"\n{', '.join(names)} may move out of turn: type `{names[0]}: MOVE`, or `{names[0]}:` for the list."
            )
            if len(self._state.players) in seats:
                self._screen.say(f"A newcomer may type `join` to play as {names[-1]}.")

    def _moves(self, words: str) -> None:
        if moves := self._menu.containing(words):
            self._screen.draw(self._menu.picture(self._screen, moves))
        else:
            self._screen.say(f"No listed move has “{words}” in it. `why MOVE` tells what forbids a move.")

    def _why(self, typed: str) -> None:
        if typed.casefold().startswith("not ") and self._state.why_not(typed, self._seat):
            typed = typed[4:]
        if not typed:
            self._screen.say(f"Write the move after it, as in `why {self._menu.moves[0]}`.")
        elif self._state.why_not(typed, self._seat):
            self._refuse(typed)
        else:
            self._describe(typed)

    def _describe(self, typed: str) -> None:
        move, previewer = (
            internals.as_legal(self._state, typed, self._seat),
            internals.previewer(self._state, self._seat),
        )
        price = previewer.price(move).words
        self._screen.say("That move is legal.")
        self._screen.say(f"{previewer.label(move)}." + f" Price: {price}." * bool(price))
        if previewer.is_final(move):
            self._screen.say("It uses chance, shows something hidden or ends the game.")

    def _look(self, _: str) -> None:
        self._screen.draw(self._position.picture(self._position.scene(self._seat), in_full=True))
        self.show(self._seat, with_position=False)

    def _log(self, _: str) -> None:
        self._screen.say("\n".join(self._state.view(self._seat)["log"]) or "Nothing has happened yet.")

    def _save(self, name: str) -> None:
        if name:
            self._autosave.choose(expanded(name.strip("\"'")), self._state)
        else:
            self._autosave.save(self._state)
        self._screen.say(f"Saved to {self._autosave.path}.")
