"""Runs a world from one decision to the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from . import limits
from .errors import Failure
from .notation import read_answer
from .program import Action, Code, Message, Move
from .shapes import Misspelt, Value
from .world import AGAIN, CHANCE, NO_MOVE, TABLE_METER, WAIT, Question, World

_NOT_WAITED_FOR = (Message(("The game is not waiting for you.",), ()),)


class Machine:
    """`seat` is the first that must decide, and `listed` its moves. Listing them early finds a dead end at once."""

    __slots__ = ("_offered", "listed", "seat", "world")

    def __init__(self, world: World) -> None:
        self.world = world
        self.seat = CHANCE
        self.listed: list[Move] = []
        self._offered: dict[int, list[Move]] = {}  # to each seat, when several must decide

    def copy(self) -> Machine:
        twin = Machine(self.world.copy())
        twin.seat, twin.listed, twin._offered = self.seat, self.listed, self._offered
        return twin

    def moves(self, seat: int) -> list[Move]:
        """Of a seat that is waited for."""
        return self.listed if seat == self.seat else self._offered[seat]

    def advised(self, seat: int) -> Sequence[int]:
        """Where in `moves` are those that the rules tell bots to prefer or, failing those, need not avoid."""
        world, moves = self.world, self.moves(seat)
        if len(moves) < 2 or not world.program.has_advice:
            return range(len(moves))
        world.steps = limits.STEPS
        leanings = [
            advice(world, seat, *move.arguments) if move.action is not None and (advice := move.action.leaning) else 0
            for move in moves
        ]
        best = max(leanings)
        return [place for place, leaning in enumerate(leanings) if leaning == best]

    def question(self, seat: int) -> Question | None:
        if seat in (self.world.answers or ()):
            return None
        return next((question for question in self.world.questions if question[1] == seat), None)

    def opportunity(self, seat: int) -> Question | None:
        """A seat's question or, failing that, its chance at the optional actions. The next empty seat has that too."""
        world, program = self.world, self.world.program
        if (question := self.question(seat)) or program.unasked is None or world.game_over():
            return question
        is_open = 0 <= seat <= world.players and seat < program.most_players
        return (program.unasked, seat, None, _NOT_WAITED_FOR) if is_open else None

    def offers(self, question: Question) -> list[Move]:
        site, seat, options, _ = question
        if site is not self.world.program.unasked:
            self.world.expect_seated(seat, site.place)
        answers = [site[option] for option in dict.fromkeys(options or ())]
        if site.is_optional:
            answers.append(site[None])
        elif options is not None and not answers:
            hint = "add `otherwise ...` after the choice, or test `any(...)` first"
            title = f"{self._name(seat)} must choose, but there is nothing to choose from"
            raise Failure(title, hint, site.place, code="dead_end")
        return answers + site.menu(self.world, seat) if site.menu else answers

    def weights(self) -> list[int]:
        """How likely each listed outcome of chance is, in proportion."""
        _, _, options, weights = self.world.questions[0]
        return [*(weights or Counter(options).values())]

    def start(self, code: Code) -> None:
        self.world.steps = TABLE_METER.steps = limits.STEPS
        self.run(code(self.world))

    def answer(self, seat: int, move: Move) -> None:
        """Plays a move that is known to be legal."""
        world, action = self.world, move.action
        world.steps = TABLE_METER.steps = limits.STEPS
        if world.used:
            # Listing tried once-per modifiers on other moves too. Only this move's are to be spent.
            world.used.clear()
            if action is not None and world.answers is None:
                action.refusal(world, seat, *move.arguments)
        if action is not None and seat != self.seat and self.question(seat) is None:
            self._out_of_turn(seat, action, move)
        elif world.answers is not None:
            world.answers[seat] = move
            self.run(WAIT)
        elif action is None:
            self.run(move.arguments[0])
        else:
            if action.interrupts:
                world.stack.append((ask_again, ()))
            self.run(action.effect(world, seat, *move.arguments))

    def _out_of_turn(self, seat: int, action: Action, move: Move) -> None:
        world = self.world
        if seat == world.players:
            world.seat_newcomer()
        action.effect(world, seat, *move.arguments)
        # An open question is put again, as its options may have changed. Sealed answers stand.
        self.run(AGAIN if world.answers is None and self.seat != CHANCE else WAIT)

    def run(self, result: Value) -> None:
        """Hands `result` to the top frame, and goes on until someone has a move to make."""
        world = self.world
        stack = world.stack
        while True:
            while result is not WAIT:
                resume, saved = stack.pop()
                result = resume(world, result, saved)
            while world.used:
                world.spend(world.used.pop())
            questions = world.questions
            if len(questions) == 1 and world.answers is None:
                site, seat, options, _ = questions[0]
                menu = site.menu
                # By far the commonest case: one player acts.
                if options is None and menu and seat < world.players and (listed := menu(world, seat)):
                    self.seat, self.listed = seat, listed
                    return
            if (result := self._settle()) is WAIT:
                return
            world.used.clear()

    def _settle(self) -> Value:
        """Finds who must decide. Gives WAIT if someone must, and otherwise the result to go on with."""
        world = self.world
        unanswered = [question for question in world.questions if question[1] not in (world.answers or ())]
        offers = self._offered = {question[1]: self.offers(question) for question in unanswered}
        first = world.questions[0] if world.questions else None
        world.questions = [question for question in world.questions if offers.get(question[1], True)]
        self.seat, self.listed = next(((seat, moves) for seat, moves in offers.items() if moves), (CHANCE, []))
        if self.listed:
            return self._fixed_outcome() if self.seat == CHANCE and world.fixed_chance else WAIT
        if world.answers is not None:
            return self._open_answers(world.answers)
        if first is None:
            return WAIT
        if not first[0].has_otherwise:
            hint = "add an action that is always legal, or `otherwise:` with what happens then"
            raise Failure(
                f"{self._name(first[1])} must act, but has no legal move", hint, first[0].place, code="dead_end"
            )
        return NO_MOVE

    def _open_answers(self, answers: dict[int, Move]) -> Value:
        world = self.world
        sealed = [(seat, answers[seat]) for _, seat, _, _ in world.questions]
        world.answers = None
        world.stack += [(take_sealed, entry) for entry in reversed(sealed) if entry[1].action is not None]
        return tuple(move.arguments[0] for _, move in sealed if move.action is None)

    def _fixed_outcome(self) -> Value:
        world = self.world
        site, _, options, _ = world.questions[0]
        wanted, world.fixed_chance = world.fixed_chance[0], world.fixed_chance[1:]
        try:
            outcome = read_answer(world, site, wanted).arguments[0]
        except Misspelt:
            outcome = ...
        if outcome not in options:
            raise Failure(
                f"chance cannot give “{wanted}” here", f"it can give {', '.join(self.listed[:12])}", site.place
            )
        return outcome

    def _name(self, seat: int) -> str:
        return self.world.program.player.shape.spell(seat)


def ask_again(world: World, result: Value, saved: Any) -> object:
    return AGAIN


def take_sealed(world: World, result: Value, saved: tuple[int, Move]) -> Value:
    """An action chosen in secret is lost if the ones before it have made it illegal."""
    seat, move = saved
    assert move.action is not None
    if move.action.refusal(world, seat, *move.arguments) is None:
        return move.action.effect(world, seat, *move.arguments)
    return None
