"""Two games that differ only in what a seat cannot see give that seat the same bytes, and its bot the same move."""

import json
import shutil
from functools import cache

import pytest
from runtime.card_games import ACTIONS, SEATS, CardGame

import rulewright
from rulewright.bots import Lineup

GAMES = range(10)
TURNS = 9


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    @cache
    def loaded(seed):
        (path := tmp_path_factory.mktemp("twins") / "game.rules").write_text(CardGame(seed).rules, encoding="utf-8")
        return rulewright.load(path)

    return loaded


def twins(game, seed, effort):
    """Each position of some scripts in which a player must decide, with its twin and the seat that is deceived."""
    for script in range(3 * effort):
        seat = script % len(SEATS)
        one, other = game.start(chance="manual"), game.start(chance="manual")
        for (mover, move), (_, twin_move) in zip(*CardGame(seed).twin_scripts(script, seat, TURNS), strict=True):
            one.play(move, mover)
            other.play(twin_move, mover)
            if one.waiting:
                yield one, other, seat


def received(state, seat, rules):
    typed = [f"{verb} {row}" for verb in ("lay", "stash", "call", "choose") for row in sorted({*rules.faces})]
    refusals = [state.why_not(move, seat) for move in [*typed, *rules.actions]]
    previews = [state.preview(move, seat) for move in state.moves(seat)[:2]]
    return json.dumps([state.view(seat), state.view(None), state.moves(seat), refusals, previews], indent=1)


def whole_position(state):
    return [(view["state"], view["things"]) for view in map(state.view, range(len(SEATS)))]


def played_on(state, seat):
    """What a bot would go on to find. The cards that a waiting rule has in hand show only then."""
    found = [whole_position(state)]
    if seat in state.waiting:
        for _ in range(len(SEATS)):
            if state.waiting:
                found.append(state.moves())
                state.play(state.moves()[0])
    return [*found, whole_position(state)]


def test_the_games_use_every_action_and_their_twins_do_differ(load):
    assert {name for seed in GAMES for name in CardGame(seed).actions} == {*ACTIONS}
    for seed in GAMES:
        assert any(whole_position(one) != whole_position(other) for one, other, _ in twins(load(seed), seed, 1))


@pytest.mark.parametrize("seed", GAMES)
def test_the_seat_receives_the_same_bytes(load, seed, effort):
    rules = CardGame(seed)
    for one, other, seat in twins(load(seed), seed, effort):
        assert received(one, seat, rules) == received(other, seat, rules), one.history


@pytest.mark.parametrize("seed", GAMES)
def test_its_samples_are_the_same_and_look_real(load, seed, effort):
    for number, (one, other, seat) in enumerate(twins(load(seed), seed, effort)):
        sample = one.sample(seat, number)
        assert (sample.view(seat), sample.moves(seat)) == (one.view(seat), one.moves(seat)), one.history
        assert played_on(sample, seat) == played_on(other.sample(seat, number), seat), one.history


@pytest.mark.parametrize(("seed", "engine"), [*((seed, "python") for seed in GAMES), (0, "native"), (1, "native")])
def test_its_bot_makes_the_same_move(load, seed, engine, effort):
    if engine == "native" and not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    for number, (one, other, seat) in enumerate(twins(load(seed), seed, effort)):
        if seat in one.waiting:
            moves = {Lineup({seat: "search:12"}, number, engine).choose(state, seat) for state in (one, other)}
            assert len(moves) == 1, one.history
