"""A fault names the line of the rules, and the move that met it changes nothing."""

import linecache

import pytest

import rulewright
from rulewright.runtime import limits

RULES = """
    state zero: Number
    state rolled: Number
    state leader: Player?
    state pile: list of Number
    players:
        coins: Number
    kind Token:
        worth: Number
    procedure deeper(level: Number) -> Number: return deeper(level + 1) + 1
    phase play:
        repeat: first(Player) acts
    action roll:
        rolled = pick(1 to 1000)
    action stumble:
        rolled = pick(1 to 1000)
        say "About to stumble."
        {}
"""
LINE = 18

FAULTS = {
    "rolled = 1 / zero": "divides by 0",
    "rolled = rolled mod zero": "divides by 0",
    "leader.coins += 1": "none",
    "rolled = pile[3]": "3",
    "rolled = pick(pile)": "nothing here to pick from",
    'rolled = me chooses pile "Which?"': "nothing to choose from",
    "while zero == 0: rolled += 1": "round and round",
    "repeat 70 times: rolled = rolled * 2": "too large",
    "repeat 40 times: pile = pile + pile + 1": "grown too long",
    "repeat 1000 times: new Token()": "too many things",
    "if chance(3 in zero): rolled = 1": "not possible odds",
}


@pytest.mark.parametrize("line", FAULTS)
def test_a_fault_names_its_line_and_rolls_back(game_of, line, monkeypatch):
    monkeypatch.setattr(limits, "THINGS", 500)
    state = game_of(RULES.format(line)).start(seed=1)
    state.play("roll")
    untroubled = state.copy()
    with pytest.raises(rulewright.Fault) as fault:
        state.play("stumble")
    title, place, quoted, *_ = str(fault.value).splitlines()
    assert FAULTS[line] in title
    assert place.endswith(f"game.rules:{LINE}")
    assert quoted.endswith(line)
    for each in (state, untroubled):
        each.play("roll")
    assert (state.view(0), state.history) == (untroubled.view(0), untroubled.history)


def test_endless_recursion_is_a_fault_in_the_procedure(game_of):
    state = game_of(RULES.format("rolled = deeper(rolled)")).start()
    with pytest.raises(rulewright.Fault, match=r"without end\n.*game.rules:10\n"):
        state.play("stumble")


def test_a_fault_inside_the_library_names_the_line_that_used_it(game_of):
    state = game_of(RULES.format("rolled = following(1, pile)")).start()
    with pytest.raises(rulewright.Fault, match=f"game.rules:{LINE}\n"):
        state.play("stumble")


@pytest.mark.parametrize("file", ["bob's game.rules", "a # b:1.rules", "jeu d’échecs.rules"])
def test_the_line_is_found_whatever_the_file_is_called(game_of, file):
    state = game_of(RULES.format("rolled = 1 / zero"), file=file).start()
    linecache.clearcache()  # as debuggers and notebooks do
    with pytest.raises(rulewright.Fault, match=f"{file}:{LINE}\n{LINE} \\|     rolled = 1 / zero"):
        state.play("stumble")


def test_a_fault_during_set_up_is_raised_by_start(game_of):
    game = game_of("""
        state zero: Number
        phase play:
            zero = 1 / zero
            nobody wins
    """)
    with pytest.raises(rulewright.Fault, match=r"divides by 0\n.*game.rules:4"):
        game.start()


def test_a_move_that_leaves_the_next_player_stuck_is_rolled_back(game_of):
    state = game_of("""
        state taken: Truth
        phase play:
            for player in Player: player acts
            nobody wins
        action take:
            require free: not taken
            taken = yes
    """).start()
    with pytest.raises(rulewright.Fault, match=r"has no legal move\n.*game.rules:4"):
        state.play("take")
    assert (state.waiting, state.moves(), state.view(0)["state"]) == ([0], ["take"], {"taken": False})


def test_a_fault_in_a_requirement_is_raised_by_why_not(game_of):
    state = game_of("""
        phase play:
            repeat: first(Player) acts
        action share(parts: Number):
            suggest parts in [1]
            require enough: 12 / parts > 1
    """).start()
    with pytest.raises(rulewright.Fault, match=r"divides by 0\n.*game.rules:6"):
        state.why_not("share 0")


@pytest.mark.parametrize(
    ("field", "growth"),
    [
        ('Text = "ha"', 'repeat 60 times: huge = "{huge}{huge}"'),
        ('Text = ""', 'repeat 60 times: huge = "{huge}{huge}"'),
        ("list of list of Number", "huge = repeated(1 to 50000, 50000)"),
    ],
)
def test_a_value_too_large_to_show_is_a_fault_and_not_a_hang(game_of, field, growth):
    state = game_of(f"""
        state huge: {field}
        phase play:
            {growth}
            nobody wins
    """).start()
    with pytest.raises(rulewright.Fault, match="too large to show"):
        state.view(0)
