"""How a trained bot chooses. `native/searching.h` does the same in C, and chooses the same move for the same seed.

With simulations, the few moves that look best compete in rounds, and the worse half drops out after each. In a
simulation every seat plays by the model, looking one move ahead (a rollout; Tesauro and Galperin, 1996). Its result is
a mean of what the bot thinks at each of its next decisions, in which the later ones count for less.
"""

from __future__ import annotations

from typing import NamedTuple

from ...runtime.chance import Generator
from ...runtime.machine import Machine
from ...runtime.sampling import sample
from .network import ONE
from .weighing import SEEDS, Candidate, Care, Weigher, draw, favourite, played, ranked

_WHOLE = 1024
_PATIENCE = 50
_MOST_FAULTS = 20  # each may be an endless loop, which is slow to find


class Effort(NamedTuple):
    simulations: int
    care: Care = Care(breadth=200, samples=8, contenders=6)
    simulated_care: Care = Care(breadth=32, samples=1, contenders=0)
    whim: int = ONE // 1000  # so that a game with no chance does not always go the same way
    simulated_whim: int = ONE // 200
    margin: int = ONE // 10  # A move that looks worse than the best by more than this is not simulated.
    widest: int = 12  # the most moves that are
    horizon: int = 12  # of the bot's own decisions
    most_decisions: int = 120  # of everyone's
    carried: int = 900  # of `_WHOLE`: how much of the weight that is left goes on past each of the bot's decisions

    def after(self, streak: int) -> Effort:
        """For a seat that has made so many moves in a row, while others waited.

        A network may rate some idle move a little above getting on, for ever. A growing whim breaks the circle.
        """
        return self._replace(simulations=0, whim=self.whim * (streak - _PATIENCE)) if streak > _PATIENCE else self


def decide(weigher: Weigher, machine: Machine, seat: int, seed: int, effort: Effort) -> int:
    """Gives the move's index among the seat's moves."""
    dice, left, weigher.faults = Generator(seed), effort.simulations, 0
    try:
        ranking = weigher.weigh(machine, seat, dice.below(SEEDS), effort.care)
    except Exception as error:
        weigher.reraise_unless_fault(error)  # A sample may be a position that the rules never foresaw.
        return dice.below(len(machine.moves(seat)))
    widest = min(effort.widest, max(2, left // 3), left)
    contenders = [each for each in ranking[:widest] if each.worth >= ranking[0].worth - effort.margin]
    if len(contenders) < 2:
        return favourite(ranking, dice.state, effort.whim).index
    for each in contenders:
        each.total, each.samples = each.worth, 1
    while len(contenders) > 1:
        width = len(contenders)
        for _ in range(max(1, left // (width - 1).bit_length() // width)):
            _sweep(weigher, contenders, machine, seat, dice.below(SEEDS), effort)
            left -= width
        contenders = ranked(contenders)[: max(1, min((width + 1) // 2, left))]
    return contenders[0].index


def _sweep(weigher: Weigher, contenders: list[Candidate], real: Machine, seat: int, luck: int, effort: Effort) -> None:
    """The moves meet the same sample and the same luck, which leaves less noise in their differences."""
    if weigher.faults >= _MOST_FAULTS:
        return
    try:
        sampled = sample(real, seat, luck)
        moves = weigher.keyed(sampled, seat)
        worths = [
            (each, _simulate(weigher, played(sampled.world.copy(), seat, moves[each.key]), seat, luck, effort))
            for each in contenders
            if each.key in moves
        ]
    except Exception as error:
        weigher.reraise_unless_fault(error)
        return
    for each, worth in worths:
        if worth is not None:
            each.add(worth)


def _simulate(weigher: Weigher, machine: Machine, own: int, luck: int, effort: Effort) -> int | None:
    """None if the seat had no more to decide. What its whims cost it is added back."""
    world, dice = machine.world, Generator(~luck)
    share, total, regret, looks, latest = _WHOLE, 0, 0, 0, None
    for _ in range(effort.most_decisions):
        if world.game_over():
            latest = weigher.worth_of(world, own) + regret
            break
        waiting = world.waiting()
        seat = waiting[draw(dice, len(waiting))]
        candidates = weigher.weigh(machine, seat, dice.below(SEEDS), effort.simulated_care)
        chosen = favourite(candidates, luck + seat, effort.simulated_whim)
        if seat == own and len(candidates) > 1:
            looks, latest = looks + 1, candidates[0].worth + regret
            taken = share if looks == effort.horizon else share - share * effort.carried // _WHOLE
            total, share, regret = total + taken * latest, share - taken, latest - chosen.worth
        if not share:
            break
        machine = played(world, seat, machine.moves(seat)[chosen.index])
    return None if latest is None else (total + share * latest) // _WHOLE
