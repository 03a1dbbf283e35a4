"""The native engine stops at each kind of fault, and the message is the Python engine's."""

import pytest
from native.parity import Twins

import rulewright
from rulewright.simulation import Closing

# What each action does, and what the fault says.
FAULTS = {
    "total = 1 / zero": "divides by 0",
    "total = total mod zero": "divides by 0",
    "leader.coins += 1": "is none",
    "total = pile[3]": "no item 3",
    "total = pile[zero]": "no item 0",
    "total = pick(pile)": "nothing here to pick from",
    'total = me chooses pile "Which?"': "nothing to choose from",
    "Green acts": "not in this game",
    "Green wins": "not in this game",
    "stuck()": "has no legal move",
    "end stuck": "cannot end",
    "while zero == 0: total += 1": "round and round",
    "for a in 1 to 5000: total = count(b in 1 to 5000 where b == a)": "too many steps",
    "repeat 70 times: total = total * 2": "too large",
    "total = total - 9223372036854775807 - 2": "too large",
    "repeat 40 times: pile = pile + pile + 1": "grown too long",
    "pile = zero to 100000": "grown too long",
    "total = count(subsets(zero to 20))": "grown too long",
    "repeat 101 times: spawn()": "too many things",
    "if chance(3 in zero): total = 1": "not possible odds",
    "total = [number: 1 for number in [zero, 0]][0]": "one key twice",
    "pay(me)": "forbids",
    "sail(new Token())": "not of the kind",
}
# These outgrow the native engine's fixed sizes. Python finds some endless, and plays the others.
HANDED_OVER = {
    "total = deeper(total * 100000000)": Closing.FAULT,
    "total = endless(zero)": Closing.FAULT,
    "total = count(distinct([pile + row + item for row in [zero to 99000] for item in 1 to 120]))": Closing.FAULT,
    "total = deeper(total + 150)": Closing.ENDED,
    "total = depth(total + 150)": Closing.ENDED,
    "total = depth(zero - 1)": Closing.FAULT,
    "total = 9223372036854775807 + total - 2": Closing.ENDED,
    "for item in 1 to 5000: pile += item": Closing.ENDED,
}
RULES = """\
game "Trouble" for 2 to 3 players
state zero: Number
state total: Number = 1
state leader: Player?
state pile: list of Number
players:
    coins: Number
kind Token:
    worth: Number
kind Boat is Token:
    speed: Number
procedure sail(boat: Boat): boat.speed += 1
procedure spawn:
    repeat 1000 times:
        let token = new Token()
        remove(token)
procedure pay(player: Player):
    require rich: player.coins > 0
procedure deeper(levels: Number) -> Number: return if levels == 0 then 0 else deeper(levels - 1) + 1
value depth(levels: Number) -> Number = if levels == 0 then 0 else depth(levels - 1) + 1
value endless(start: Number) -> Number:
    let rounds = 0
    while start == 0: rounds += 1
    return rounds
phase stuck: Red acts
phase play:
    Red acts
    Red wins
"""
LINES = [*FAULTS, *HANDED_OVER]


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    path = tmp_path_factory.mktemp("trouble") / "game.rules"
    actions = "".join(f"action try{number} in play:\n    {line}\n" for number, line in enumerate(LINES))
    path.write_text(RULES + actions, encoding="utf-8")
    return Twins(rulewright.load(path))


def native_closing(twins, line):
    """How the native engine itself takes the move, with no help from Python."""
    position = twins.native.position(twins.game.start(2, seed=1))
    return twins.native.library.function("make", 3)(position._world, 0, LINES.index(line))


@pytest.mark.xdist_group("trouble")
@pytest.mark.parametrize("line", FAULTS)
def test_a_fault_is_caught_in_c_and_named_as_in_python(twins, line):
    assert native_closing(twins, line) == 1
    state = twins.game.start(2, seed=1)
    with pytest.raises(rulewright.Fault, match=FAULTS[line]) as natively:
        twins.native.position(state).sample(0, 1).play(0, LINES.index(line))
    with pytest.raises(rulewright.Fault) as in_python:
        state.play(f"try{LINES.index(line)}")
    assert str(natively.value) == str(in_python.value)
    assert "game.rules:" in str(natively.value)


@pytest.mark.xdist_group("trouble")
@pytest.mark.parametrize("line", HANDED_OVER)
def test_python_takes_over_a_move_that_outgrows_the_engine(twins, line):
    assert native_closing(twins, line) == 2
    position = twins.native.position(twins.game.start(2, seed=1))
    if HANDED_OVER[line] == Closing.FAULT:
        with pytest.raises(rulewright.Fault, match=r"without end|round and round|too much memory"):
            position.play(0, LINES.index(line))
    else:
        position.play(0, LINES.index(line))
        assert position.winners() == (0,)


@pytest.mark.xdist_group("trouble")
def test_a_batch_goes_on_after_trouble(twins):
    assert set(twins.compare_rows(2, range(16), 10)) == {Closing.FAULT, Closing.ENDED}
