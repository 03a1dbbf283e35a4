"""What the workbench may ask of a state, and the codes of faults and refusals."""

import pickle

import pytest
from compiler.sheets.sheet_files import write

import rulewright
from rulewright.runtime import internals
from rulewright.runtime.reveals import play_noting_reveals

RULES = """\
game "Codes" for 1 player
language 1

state total: Number

action spin in play:
    while total == 0:
        total = 0

action share in play:
    total = 4 / total

action peek in play:
    require hidden: total > 9 else "Not yet."

phase play:
    repeat:
        for player in Player:
            player acts
"""


@pytest.fixture
def state(tmp_path):
    (tmp_path / "game.rules").write_text(RULES, encoding="utf-8")
    return rulewright.load(tmp_path).start()


@pytest.mark.parametrize(("move", "code", "line"), [("spin", "steps", "while"), ("share", "impossible", "4 /")])
def test_a_fault_has_a_code_and_a_place_in_any_process(state, move, code, line):
    with pytest.raises(rulewright.Fault) as caught:
        state.play(move)
    fault = pickle.loads(pickle.dumps(caught.value))
    assert (fault.code, str(fault)) == (code, str(caught.value))
    assert fault.place[0].endswith("game.rules")
    assert line in RULES.splitlines()[fault.place[1] - 1]


def test_a_rule_named_like_a_built_in_refusal_is_told_apart_by_its_code(state):
    own, built_in = (pickle.loads(pickle.dumps(state.why_not(move))) for move in ("peek", "fly"))
    assert (own.rule, own.code) == ("hidden", "rule")
    assert (built_in.rule, built_in.code) == ("notation", "notation")


def test_an_earlier_position_leaves_the_game_as_it_is():
    state = rulewright.load("tic_tac_toe").start()
    for move in ("b2", "a1", "c3"):
        state.play(move)
    assert internals.earlier(state, 1).history == [(0, "mark b2")]
    assert internals.last_move(state) == (0, "mark c3")
    assert internals.last_move(internals.earlier(state, 0)) is None
    assert internals.question(state).seat == 1
    assert internals.question(state, 0) is None


def test_a_roll_is_final_and_a_mark_is_not():
    assert play_noting_reveals(rulewright.load("pig").start(seed=1), "roll", 0) == (0, "roll", True)
    assert play_noting_reveals(rulewright.load("tic_tac_toe").start(), "b2", 0) == (0, "mark b2", False)


def test_a_fault_in_a_cell_of_a_workbook_is_placed_in_that_cell(tmp_path):
    write(tmp_path / "cards.xlsx", [["name", "logic"], ["Tax", "modify income(you): add 4 / total"]])
    (tmp_path / "game.rules").write_text(
        'game "Cells" for 1 player\nstate total: Number\nvalue income(player: Player) = 1\n'
        'table Law from "cards.xlsx":\n    in force for you in Player\n'
        "phase play:\n    for player in Player: total = income(player)\n    nobody wins\n",
        encoding="utf-8",
    )
    with pytest.raises(rulewright.Fault) as caught:
        rulewright.load(tmp_path).start()
    assert "cards.xlsx" in caught.value.place[0] and "B2" in caught.value.place[0]
