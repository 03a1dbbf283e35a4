"""The comparisons of the two engines, each written once. Run as a script, it makes them all under the sanitizers."""

import sys
from ctypes import POINTER, c_int64
from pathlib import Path
from random import Random

import rulewright
from rulewright.bots.search import searched_move
from rulewright.runtime.causes import Caused, Changes
from rulewright.runtime.program import Message
from rulewright.simulation import Closing, simulator_of
from rulewright.simulation.building import built
from rulewright.simulation.native import NativePosition, NativeSimulator

QUICKLY_BUILT = ["-O0"]
# Calls and traps, in place of inline checks and messages, halve the time to build.
SANITIZED = ["-O0", "-fsanitize=address,undefined", "-fsanitize-undefined-trap-on-error"]
SANITIZED += ["--param", "asan-instrumentation-with-call-threshold=0"]
FAULT, OUTGROWN = 1, 2
NONE = -(2**63)


def library(game, flags):
    return built(game._edition, [*flags, "-DLOGGING"], Path(__file__).with_name("window.c").read_text(encoding="utf-8"))


class Twins:
    def __init__(self, game, flags=QUICKLY_BUILT):
        self.game, self.program = game, game._edition.program
        self.python = simulator_of(game, "python")
        self.native = NativeSimulator(game._edition, library(game, flags))
        self._call = self.native.library.function
        self._heap = self._call("heap", 0, POINTER(c_int64))()

    def compare_rows(self, players, seeds, most_decisions):
        """Whole games between random bots. Gives how each closed."""
        python, native = (each.random_games(players, seeds, most_decisions) for each in (self.python, self.native))
        assert native.rows == python.rows
        return [*map(Closing, python.rows[1 :: python.width])]

    def compare_transcripts(self, players, seed, most_decisions):
        """Every list of moves, and then the log and the result. Gives some positions on the way, and any fault."""
        position, random, passed = NativePosition(self.native, None), Random(seed), []
        world = position._world
        trouble = self._call("begin", 3)(world, players, seed)
        try:
            state = self.game.start(players, seed)
            for decision in range(most_decisions):
                assert trouble != FAULT, f"only the native engine met a fault, after {state.history}"
                if trouble == OUTGROWN:
                    return passed, None
                assert position.waiting() == state.waiting
                if state.is_over:
                    break
                for seat in state.waiting:
                    moves = self._read(self._call("moves", 2)(world, seat))
                    assert moves == tuple(map(self._numbered_move, state.moves(seat))), f"after {state.history}"
                if decision.bit_count() == 1 or state._machine.world.answers:
                    passed.append(state.copy())
                seat = random.choice(state.waiting)
                index = random.choice(state._machine.advised(seat))
                trouble = self._call("make", 3)(world, seat, index)
                state.play(state.moves(seat)[index], seat)
        except rulewright.Fault as fault:
            assert trouble, f"only the Python engine met this fault:\n{fault}"
            return passed, fault
        assert trouble != FAULT
        if not trouble:
            assert self._native_log(world) == self._python_log(state)
            assert position.winners() == (tuple(state.winners) if state.is_over else None)
        return passed, None

    def compare_samples(self, state, seed, decisions):
        """A position is carried over, sampled, copied and played on."""
        python, native = (
            _explored(each.position(state), state.waiting[-1], seed, decisions) for each in (self.python, self.native)
        )
        assert native == python

    def compare_searches(self, state, seeds, simulations):
        """The tree in C chooses as the one in Python does. Gives the moves."""
        python, native = (
            [searched_move(each, state, state.waiting[-1], seed, simulations) for seed in seeds]
            for each in (self.python, self.native)
        )
        assert native == python, f"after {state.history}"
        return native

    def _read(self, address):
        length, nesting = self._heap[address] & 0xFFFFFFFF, self._heap[address] >> 32
        return tuple(
            None if word == NONE else self._read(word) if nesting >> min(place, 31) & 1 else word
            for place, word in enumerate(self._heap[address + 1 : address + 1 + length])
        )

    def _native_log(self, world):
        lines, entry = [], self._call("log", 1)(world)
        while entry:
            entry, text, audience = self._heap[entry + 1 : entry + 4]
            lines.append((self._read(text), None if audience == NONE else audience))
        return lines

    def _python_log(self, state):
        lines, entry = [], state._machine.world.log
        while entry:
            entry, text, audience, _ = entry
            if not isinstance(text, Changes):  # Only Python tells of causes.
                lines.append((self._numbered(text.text if isinstance(text, Caused) else text), audience))
        return lines

    def _numbered_move(self, move):
        actions = self.program.actions
        return (len(actions) if move.action is None else actions.index(move.action), *move.arguments)

    def _numbered(self, value):
        if isinstance(value, Message):
            return self.program.messages.index(value)
        return tuple(map(self._numbered, value)) if isinstance(value, tuple) else value


def _explored(position, seat, seed, decisions):
    seen = []
    try:
        sample = position.sample(seat, seed)
        for each in (sample.copy(), sample, position):
            seen += [[*each.options(waiting).values()] for waiting in each.waiting()]
            each.play(seat, seen[-1][-1])
            seen += [each.playout(seed, decisions), [*each.waiting()], each.scores(), each.winners()]
            seed += 1
    except rulewright.Fault as fault:
        seen.append(str(fault))
    return seen


def compare_in_every_way(game, flags, effort=1):
    twins = Twins(game, flags)
    for seed, players in enumerate(sorted(set(game.players))):
        assert Closing.FAULT not in twins.compare_rows(players, range(seed * effort, (seed + 1) * effort), 300 * effort)
        passed, fault = twins.compare_transcripts(players, seed, 300 * effort)
        assert fault is None
        for state in passed[-6 * effort :]:
            twins.compare_samples(state, seed, 12 * effort)
    twins.compare_searches(passed[-1], range(effort), 4 * effort)
    # Alone, the native engine can afford to play to the end, many times over, and to grow a whole tree.
    games = twins.native.random_games(game.players[1], range(4 * effort), 20_000)
    assert Closing.FAULT not in games.rows[1 :: games.width]
    state = passed[len(passed) // 2]
    assert searched_move(twins.native, state, state.waiting[0], 1, None) in state.moves()
    assert twins.native.handed_over == 0


if __name__ == "__main__":
    compare_in_every_way(rulewright.load(sys.argv[1], sys.argv[3:]), SANITIZED, int(sys.argv[2]))
