"""What each of a seat's moves is worth, one move ahead. `native/weighing.h` does the same in C.

The bot makes each move in a sample of what it cannot see, and asks its network about the position that follows.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ...runtime import limits
from ...runtime.chance import Generator
from ...runtime.edition import Edition
from ...runtime.errors import Fault
from ...runtime.machine import Machine
from ...runtime.program import Move
from ...runtime.sampling import sample
from ...runtime.shapes import Value
from ...runtime.world import TABLE_METER, WAIT, World
from ...simulation.image import Numbering, scrambled
from .layout import Layout
from .model import DECLARED, TrainedModel, score_fields
from .network import ONE, Evaluator
from .reading import counts_in

SEEDS = 2**63
# A move that only leads to a choice, such as which tile to take or how hard to defend, shows its worth once the choice
# is made. A rival is expected to choose what is worst for the seat.
_MOST_FOLLOW_UPS, _MOST_ANSWERS, _MOST_REPLIES = 3, 24, 5
# A `bots limit` keeps random play from going round in circles. A trained bot may make at least this many such moves.
_LOOSE_LIMIT = 8
# Among many such moves, one will always look a little better than getting on. So each costs a toll more than the last.
_TOLLS_IN_A_WIN = 200
_MOST_SCORE = 2**31


class Care(NamedTuple):
    breadth: int  # the most moves that are tried, up to 200
    samples: int  # the most that a move is tried in
    contenders: int  # how many of the best moves are tried again in each


class _Trial(NamedTuple):
    worth: int
    is_lucky: bool  # it met chance
    wins: bool


@dataclass
class Candidate:
    key: int
    index: int  # among the seat's legal moves
    worth: int = 0
    total: int = 0
    samples: int = 0
    is_uncertain: bool = False
    wins: bool = False

    def add(self, worth: int) -> None:
        self.total, self.samples = self.total + worth, self.samples + 1
        self.worth = self.total // self.samples


class _Glance(Machine):
    """Makes a move, but does not list the next ones, which is most of the work."""

    __slots__ = ()

    def run(self, result: Value) -> None:
        world = self.world
        while result is not WAIT:
            resume, saved = world.stack.pop()
            result = resume(world, result, saved)
        while world.used:
            world.spend(world.used.pop())


def _glance(world: World, seat: int, move: Move) -> World:
    _Glance(world).answer(seat, move)
    return world


def _settled(world: World) -> Machine:
    world.steps = TABLE_METER.steps = limits.STEPS
    (machine := Machine(world)).run(WAIT)
    return machine


def played(world: World, seat: int, move: Move) -> Machine:
    return _settled(_glance(world, seat, move))


def draw(dice: Generator, count: int) -> int:
    return dice.below(count) if count > 1 else 0


def ranked(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda each: -each.worth)


def favourite(candidates: Sequence[Candidate], luck: int, size: int) -> Candidate:
    """The best, once each has up to 11 times `size` added. The same move gets the same for the same luck."""

    def with_whim(candidate: Candidate) -> int:
        bits = scrambled(candidate.key + luck)
        heads = ((bits | 1 << 10) & -(bits | 1 << 10)).bit_length() - 1
        return candidate.worth + ((heads << 8 | bits >> 56) * size >> 8)

    return max(candidates, key=with_whim)


class Weigher:
    def __init__(self, edition: Edition, layout: Layout, model: TrainedModel) -> None:
        self._edition, self._layout, self._aim = edition, layout, model.heading.aim
        self._program = program = edition.program
        self._evaluator, self._numbering = Evaluator(model.network, layout.names), Numbering(program)
        place = score_fields(program).get(self._aim.score or "")
        self._score_slot = None if place is None else program.fields[place].slot
        self.faults = 0  # met in trying moves

    def reraise_unless_fault(self, error: Exception) -> None:
        if not isinstance(self._edition.blame(error), Fault):
            raise error
        self.faults += 1

    # ---- Positions

    def worth_of(self, world: World, seat: int) -> int:
        aim, sharers = self._aim, self._aim.sharers(world.players)
        own = self._score(world, seat)
        others = [self._score(world, other) for other in range(world.players) if sharers and other != seat]
        worth = aim.point * own - (aim.point // sharers * sum(others) if sharers else 0)
        if (winners := world.result) is None:
            return worth + self._evaluator.output(counts_in(self._layout, world, seat, own - max(others, default=0)))
        if aim.is_cooperative:
            return worth + aim.win * (seat in winners)
        return worth + (aim.win * (seat in winners) // len(winners) if winners else aim.win // world.players)

    def _score(self, world: World, seat: int) -> int:
        score, world.steps = 0, limits.STEPS
        if self._score_slot:
            score = getattr(world, self._score_slot)[seat]
        elif self._aim.score == DECLARED and self._program.score:
            score = self._program.score(world, seat)
        return max(-_MOST_SCORE, min(score, _MOST_SCORE - 1))

    # ---- Options

    def keyed(self, machine: Machine, seat: int) -> dict[int, Move]:
        """The seat's legal moves, by a key that each has in every position."""
        moves = machine.moves(seat) if seat in machine.world.waiting() else []
        return {self._numbering.key_of(move): move for move in moves}

    def _considered(self, machine: Machine, seat: int, breadth: int, luck: int) -> list[Move]:
        """Those that the advice leaves, and those that it would leave but for a `bots limit`."""
        world, moves = machine.world, machine.moves(seat)
        indexes, spent = {*machine.advised(seat)}, world.spent
        loose = {key for key in spent if key[1] in self._layout.limits and key[2] == seat and spent[key] < _LOOSE_LIMIT}
        if loose and len(indexes) < len(moves):
            world.spent = {key: times for key, times in spent.items() if key not in loose}
            try:
                indexes.update(machine.advised(seat))
            finally:
                world.spent = spent
        return _thinned_out([moves[index] for index in sorted(indexes)], breadth, luck)

    def _limited_moves(self, world: World, seat: int) -> int:
        return sum(times for key, times in world.spent.items() if key[1] in self._layout.limits and key[2] == seat)

    # ---- Trying a move

    def _try(self, before: World, seat: int, move: Move, luck: int) -> _Trial:
        try:
            return self._trial(before, seat, move, luck)
        except Exception as error:
            self.reraise_unless_fault(error)
        # Neither sought nor shunned: a playtest should meet the fault about as often as players would.
        return _Trial(self.worth_of(before, seat), is_lucky=False, wins=False)

    def _trial(self, before: World, seat: int, move: Move, luck: int) -> _Trial:
        world, worth, is_sealed = before.copy(), None, before.answers is not None
        world.dice = Generator(luck)
        limited = self._limited_moves(_glance(world, seat, move), seat)
        earlier = self._limited_moves(before, seat)
        toll = (earlier + 1) * ((self._aim.win + ONE // 2) // _TOLLS_IN_A_WIN) if limited > earlier else 0
        if is_sealed:
            _answer_at_random(world, [other for other in before.waiting() if other != seat], Generator(~luck))
        for _ in range(0 if is_sealed else _MOST_FOLLOW_UPS):
            if self._chooser_in(world, seat) is None:
                break
            machine, worth = _settled(world), None
            if (chooser := self._chooser_in(world, seat)) is None:
                break
            answers = self._considered(machine, chooser, _MOST_ANSWERS if chooser == seat else _MOST_REPLIES, luck)
            tried = [_glance(world.copy(), chooser, answer) for answer in answers]
            pick = max if chooser == seat or self._aim.is_cooperative else min
            worth, world = pick(((self.worth_of(each, seat), each) for each in tried), key=lambda pair: pair[0])
        assert world.dice is not None
        worth = self.worth_of(world, seat) if worth is None else worth
        return _Trial(worth - toll, is_sealed or world.dice.state != luck, world.result == (seat,))

    def _chooser_in(self, world: World, seat: int) -> int | None:
        """Who has a choice to make that the seat follows up. In a race, a rival's seldom bears on the seat."""
        if len(world.questions) != 1 or world.answers is not None:
            return None
        _, asked, options, _ = world.questions[0]
        return asked if options is not None and (asked == seat or not self._aim.is_race) else None

    # ---- Weighing them all

    def weigh(self, machine: Machine, seat: int, seed: int, care: Care) -> list[Candidate]:
        """Best first. A lone candidate has no worth."""
        if len(machine.moves(seat)) == 1:
            return [Candidate(0, 0)]
        dice = Generator(seed)
        legal = {self._numbering.key_of(move): index for index, move in enumerate(machine.moves(seat))}
        is_blind = bool(self._program.secrets or machine.world.answers)

        def imagine() -> tuple[Machine, dict[int, Move], int]:
            """From here on the real secrets are out of reach, even of advice that reads them."""
            luck = dice.below(SEEDS)
            imagined = sample(machine, seat, luck) if is_blind else machine
            return imagined, self.keyed(imagined, seat), luck

        imagined, moves, luck = imagine()
        keys = map(self._numbering.key_of, self._considered(imagined, seat, care.breadth, luck) if moves else ())
        candidates = contenders = [Candidate(key, legal[key]) for key in keys if key in legal]
        if len(candidates) < 2:
            return candidates or [Candidate(0, 0)]
        for taken in range(1, care.samples + 1):
            for each in (each for each in contenders if each.key in moves):
                self._add(each, self._try(imagined.world, seat, moves[each.key], luck))
            candidates = ranked(candidates)
            contenders = [each for each in candidates[: care.contenders] if each.is_uncertain]
            if not contenders or taken == care.samples:
                break
            imagined, moves, luck = imagine()
        # A network may rate playing on higher than winning, and would then never finish.
        return [each for each in candidates if each.wins and not each.is_uncertain] or candidates

    def _add(self, candidate: Candidate, trial: _Trial) -> None:
        """Whether a secret bears on a move shows only in a second sample."""
        is_first = not candidate.samples
        may_differ = bool(self._program.secrets) if is_first else trial.worth != candidate.worth
        candidate.is_uncertain, candidate.wins = (
            trial.is_lucky or may_differ,
            trial.wins and (is_first or candidate.wins),
        )
        candidate.add(trial.worth)


def _thinned_out(moves: list[Move], breadth: int, luck: int) -> list[Move]:
    """Each action keeps as many as any other, so that a thousand ways to move cannot crowd out the one way to build."""
    if len(moves) <= breadth:
        return moves
    actions, share = [[*own] for _, own in groupby(moves, key=lambda move: move.action)], 1
    while sum(min(len(own), share + 1) for own in actions) <= breadth:
        share += 1
    sizes = ((own, len(own), min(len(own), share)) for own in actions)
    return [own[(place * size + luck % size) // kept] for own, size, kept in sizes for place in range(kept)][:breadth]


def _answer_at_random(world: World, seats: Sequence[int], dice: Generator) -> None:
    machine = _settled(world)
    for seat in seats:
        if world.answers and seat in world.waiting():
            advised = machine.advised(seat)
            machine = played(world, seat, machine.moves(seat)[advised[draw(dice, len(advised))]])
