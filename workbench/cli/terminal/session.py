"""Plays a game on from any position, with a person or a bot in each seat."""

from __future__ import annotations

from pathlib import Path

from ...bots import BotPlay, Lineup
from ...interrupts import uninterrupted
from ...runtime import internals
from ...runtime.errors import Fault, SaveError
from ...runtime.state import State
from ..output import INTERRUPTED, command_line, counted, remark
from ..seats import usual_bot
from .autosave import Autosave
from .position import Position
from .prompt import Command, OutOfTurn, Prompt
from .screen import Screen
from .shared_screen import SharedScreen

_RECAP_LINES = 10


class Session:
    def __init__(
        self, state: State, lineup: Lineup, autosave: Autosave, *, model: Path | None = None, as_json: bool = False
    ) -> None:
        """`model` is the file that the lineup's trained bots were given, if any."""
        self._state, self._autosave, self._model = state, autosave, model
        self._lineup, self._bots = lineup, lineup.names
        self._has_people = len(self._bots) < len(state.players)
        program = internals.program(state)
        names = [program.player.shape.spell(seat) for seat in range(program.most_players)]
        self._screen = Screen(names, stderr=as_json, quiet=as_json and not self._has_people and state.seed is not None)
        self._shared = SharedScreen(state, self._screen, self._bots)
        self._position = Position(state, self._screen)
        self._prompt = Prompt(state, self._screen, self._position, autosave)
        self._waiting: set[int | None] = set()  # the people who have typed `wait` since the last move
        self._last_to_move: int | None = None
        self._bot_play = BotPlay(state, lineup)
        self._status = 0

    def run(self) -> int:
        """Gives the exit status."""
        self._screen.say(title_of(self._state), "bold")
        self._screen.say(self._seating())
        self._shared.print_log(_RECAP_LINES if self._state.history else None)
        if self._state.history:
            self._shared.catch_up()
        try:
            self._play()
        except (EOFError, KeyboardInterrupt) as reason:
            self._screen.say()
            self._status = self._status if isinstance(reason, EOFError) else INTERRUPTED
        except Fault as fault:
            self._shared.hide_secrets()
            remark(fault)
            self._status = 1
        finally:
            is_saved = self._save_at_end()
        self._shared.hide_secrets()
        self._conclude(is_saved)
        return self._status

    def result(self) -> dict[str, object]:
        return summary(self._state, self._shared.viewer) | {"stopped": self._bot_play.stopped}

    # ---- Playing

    def _play(self) -> None:
        state, bots = self._state, self._bot_play
        if set(self._bots.values()) - {"random"}:
            self._build_engine()
        while bots.goes_on():
            waiting = [seat for seat in state.waiting if seat not in self._waiting]
            seat = next((seat for seat in waiting if seat not in self._bots), None)  # None for manual chance
            bots.progress.decisions += 1
            if waiting and seat is None:  # Where several may move, people are asked before bots.
                seat, move = bots.next_move(waiting)
                self._make(move, seat)
            elif _is_forced(state, seat):
                move = state.moves(seat)[0]
                if seat is not None and self._shared.may_show(seat) and (decision := state.decision(seat)):
                    prompt = decision["prompt"]
                    self._screen.say(f"{state.players[seat]}: {prompt} The only answer is `{move}`.", "dim")
                self._make(move, seat)
            elif self._ask(seat):
                bots.progress.decisions = 0  # The cap is on moves that nobody attends to.
            else:
                return

    def _build_engine(self) -> None:
        """A large game's native engine takes some seconds to build, the first time."""
        with self._screen.console.status("Building the bots' engine"):
            simulator = self._lineup.simulator(self._state)
        if simulator.remark:
            remark(simulator.remark)

    def _ask(self, seat: int | None) -> bool:
        """False if the person wants to stop."""
        self._save()
        self._shared.turn_to(seat)
        # A question that follows from one's own move needs no fresh picture.
        question = internals.question(self._state, seat)
        is_follow_up = seat == self._last_to_move and question is not None and question.site.sort != "action"
        self._prompt.show(seat, with_position=not is_follow_up)
        while (answer := self._prompt.answer()) is not Command.QUIT:
            if isinstance(answer, str):
                is_done = self._try(answer, seat)
            elif isinstance(answer, OutOfTurn):
                is_done = self._move_out_of_turn(answer)
            else:
                is_done = self._undo() if answer is Command.UNDO else self._wait(seat)
            if is_done:
                return True
        return False

    def _try(self, move: str, seat: int | None) -> bool:
        try:
            self._make(move, seat)
        except Fault as fault:
            self._screen.quote(f"{fault}\nThat move met a fault in the rules, and has changed nothing.")
            self._status = 1
            return False
        return True

    def _move_out_of_turn(self, request: OutOfTurn) -> bool:
        if request.seat in self._bots:
            self._screen.say(f"{self._screen.names[request.seat]} is a bot, and makes its own moves.")
            return False
        self._shared.turn_to(request.seat)  # Even a refusal can tell a secret.
        if move := self._prompt.answer_out_of_turn(request):
            self._try(move, request.seat)
        elif request.typed and self._shared.viewer == request.seat and self._screen.has_keyboard:
            self._screen.ask("Press Enter to go back. ")  # The refusal is about to be erased.
        return True

    def _wait(self, seat: int | None) -> bool:
        if len(self._state.waiting) < 2:
            self._screen.say("Nobody else may move now.")
            return False
        self._waiting.add(seat)
        if self._waiting.issuperset(self._state.waiting):
            self._waiting = {seat}
        return True

    def _make(self, move: str, seat: int | None) -> None:
        with uninterrupted():
            self._state.play(move, seat)
        self._last_to_move, self._waiting = seat, set()
        self._shared.print_log()

    def _undo(self) -> bool:
        """Passes over the bots' moves and forced answers. It tries on a copy, in case there is nothing else."""
        trial = self._state.copy()
        for depth, (seat, move) in enumerate(reversed(self._state.history), 1):
            trial.undo()
            if seat not in self._bots and not _is_forced(trial, seat):
                is_public = seat is None or seat == self._shared.viewer
                with uninterrupted():
                    for _ in range(depth):
                        self._state.undo()
                self._shared.catch_up()
                self._last_to_move, self._waiting = None, set()
                self._screen.say(f"Took back `{move}`." if is_public else "Took back the last decision.")
                return True
        self._screen.say("There is no decision to take back.")
        return False

    # ---- Before and after

    def _seating(self) -> str:
        names = [f"{name} (bot)" if seat in self._bots else name for seat, name in enumerate(self._state.players)]
        advice = " Type `help` for the commands." if self._has_people else f" Seed {self._state.seed}."
        return f"{', '.join(names)}.{advice}"

    def _save(self) -> bool:
        if not self._autosave.chosen and all(seat in self._bots for seat, _ in self._state.history):
            self._autosave.discard_spare()
            return False
        try:
            self._autosave.save(self._state)
        except SaveError as failure:
            remark(failure)
            self._status = 1
            return False
        return True

    def _save_at_end(self) -> bool:
        if self._state.is_over and not self._autosave.chosen:
            self._autosave.discard_spare()
            return False
        return self._save()

    def _conclude(self, is_saved: bool) -> None:
        state = self._state
        if state.is_over or self._bot_play.stopped is not None:
            self._screen.draw(self._position.picture(self._position.scene(self._shared.viewer)))
            self._screen.say()
        if self._bot_play.stopped is not None:
            self._screen.say(
                f"The bots stop after {counted(len(state.history), 'move')}: {self._bot_play.stopped}.", "bold"
            )
        else:
            self._screen.say(outcome_of(state), "bold")
        if is_saved and state.is_over:
            remark(f"Saved to {self._autosave.path}.")
        elif is_saved:
            names = [name for seat, name in enumerate(state.players) if seat in self._bots]
            bots = ["--bots", ",".join(names)] * bool(names)
            kinds = [kind for _, kind in sorted(self._bots.items())]
            if set(kinds) - {usual_bot(has_people=self._has_people)}:
                bots += ["--bot", ",".join(kinds if len(set(kinds)) > 1 else kinds[:1])]
            bots += ["--model", str(self._model)] if self._model else []
            remark(f"Saved. To go on: {command_line('replay', self._autosave.path, '--resume', *bots)}")


def title_of(state: State) -> str:
    origin = internals.edition(state).origin
    changes = [*origin.variants, *(f"{name} = {value}" for name, value in origin.settings.items())]
    return internals.program(state).title + (f", with {', '.join(changes)}" if changes else "")


def outcome_of(state: State) -> str:
    moves = counted(len(state.history), "move")
    if not state.is_over:
        return f"The game is unfinished after {moves}."
    *others, last = [state.players[seat] for seat in state.winners] or ["Nobody"]
    winners = f"{', '.join(others)} and {last} win" if others else f"{last} wins"
    ending = state.view(None)["ending"]
    return f"Game over after {moves}. {winners}{f' ({ending})' if ending else ''}."


def summary(state: State, seat: int | None) -> dict[str, object]:
    return {**state.view(seat), "seed": state.seed, "decisions": len(state.history)}


def _is_forced(state: State, seat: int | None) -> bool:
    """A question with one answer. A sole action is still left to the person, who sets the pace."""
    moves = state.moves(seat)
    decision = state.decision(seat) if len(moves) == 1 and moves[0].action is None else None
    return decision is not None and decision["complete"]
