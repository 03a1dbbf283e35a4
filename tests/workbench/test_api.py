"""The public Python interface, used as a caller would."""

import copy
import pickle

import networkx as nx
import pytest

import rulewright


class Whole:
    """A whole number that is no `int`, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.fixture
def state():
    state = rulewright.load("tic_tac_toe").start()
    state.play("mark b2")
    return state


def test_a_game_loads_by_name_folder_or_file(tmp_path):
    file = tmp_path / "game.rules"
    file.write_text('game "Solitaire" for 1 to 3 players\nphase play: nobody wins\n')
    for where in (tmp_path, file, str(file)):
        game = rulewright.load(where, variants=[], settings={})
        assert (game.title, game.players, game.board, game.boards) == ("Solitaire", (1, 3), None, {})
    assert repr(rulewright.load("Tic-tac-toe")) == "<Tic-tac-toe>"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "pgi"}, "pig"),
        ({"game": "pig", "variants": ["absent"]}, "no variant `absent`"),
        ({"game": "pig", "settings": {"targte": 5}}, "target"),
        ({"game": "pig", "settings": {"target": 1.5}}, "target"),
        ({"game": "pig", "settings": {"target": [1]}}, "target"),
    ],
)
def test_loading_raises_rules_error(arguments, words):
    with pytest.raises(rulewright.RulesError, match=words):
        rulewright.load(**arguments)


def test_settings_take_python_values(tmp_path):
    (tmp_path / "game.rules").write_text(
        'game "Echo" for 1 player\n'
        "enum Good = Ore, Gold\n"
        "record Lot:\n    good: Good\n    amount: Number\n"
        "setting lots: list of Lot = []\nsetting fast = no\nsetting limit: Number? = 1\n"
        'phase play:\n    say "{lots}; {fast}; {limit}"\n    nobody wins\n'
    )
    settings = {"lots": [{"good": "Gold", "amount": -2}], "fast": True, "limit": None}
    assert rulewright.load(tmp_path, settings=settings).start().view(0)["log"] == ["good Gold, -2 amount; yes; none"]


def test_a_variant_changes_only_the_game_that_it_is_loaded_with(tmp_path):
    (tmp_path / "wide.rules").write_text('variant "Wide" of connect_four\nset columns = 9\n')
    assert len(rulewright.load("connect_four", variants=[tmp_path / "wide.rules"]).start().moves()) == 9
    assert len(rulewright.load("connect_four").start().moves()) == 7


def test_boards_are_networkx_graphs_and_a_states_shows_the_pieces(state):
    game = rulewright.load("hex", settings={"size": 3})
    assert isinstance(game.board, nx.Graph)
    assert game.boards == {"Cell": game.board}
    assert set(game.board["b2"]) == {"a2", "c2", "b1", "b3", "c1", "a3"}
    assert {cell: mark for cell, mark in state.board.nodes(data="mark") if mark} == {"b2": "X"}


def test_start_checks_what_it_is_given():
    game = rulewright.load("pig")
    with pytest.raises(rulewright.RulesError, match="for 2 players, not 3"):
        game.start(players=3)
    with pytest.raises(ValueError, match="manual"):
        game.start(chance="by hand")
    with pytest.raises(TypeError):
        game.start(seed="one")


@pytest.mark.parametrize("seed", [None, 0, -5, 2**80, True, Whole(3)])
def test_any_whole_number_is_a_seed_that_can_be_saved(seed, tmp_path):
    state = rulewright.load("kuhn_poker").start(Whole(2), seed)
    state.save(tmp_path / "game.json")
    assert rulewright.resume(str(tmp_path / "game.json")).view(0) == state.view(0)
    assert rulewright.load("kuhn_poker").start(seed=state.seed).view(0) == state.view(0)


def test_a_decision_describes_its_answer(state):
    assert state.waiting == [1]
    assert state.decision(1) == state.decision() == state.view(1)["decision"]
    assert state.decision(1) == {
        "seat": 1,
        "prompt": "Mark a cell.",
        "rule": "play",
        "form": "action",
        "actions": [{"name": "mark", "parameters": {"cell": {"type": "thing", "kind": "Cell"}}}],
        "complete": True,
    }
    assert (state.decision(0), state.moves(seat=0)) == (None, [])


def test_a_refusal_names_its_rule(state):
    refusal = state.why_not("mark b2")
    assert (refusal.rule, refusal.text) == ("empty", "b2 already holds X.")
    assert state.why_not("mark a1") is None
    assert state.why_not("mark a1", seat=0).rule == "not_your_decision"
    with pytest.raises(rulewright.IllegalMove, match="empty") as refused:
        state.play("mark b2")
    assert pickle.loads(pickle.dumps(refused.value)).rule == "empty"


def test_an_absent_seat_is_an_error(state):
    for ask in (state.view, state.moves, state.decision, state.sample, lambda seat: state.play("mark a1", seat)):
        for seat in (2, -1):
            with pytest.raises(ValueError, match="seats 0 to 1"):
                ask(seat)


def test_what_a_state_hands_out_is_the_callers_to_change(state):
    before = copy.deepcopy([state.moves(), state.view(0), state.waiting, state.history])
    for handed in (state.moves(), state.view(0)["things"]["Cell"]["b2"], state.waiting, state.history):
        handed.clear()
    assert [state.moves(), state.view(0), state.waiting, state.history] == before


@pytest.mark.parametrize("duplicate", [rulewright.State.copy, copy.copy, copy.deepcopy])
def test_every_way_of_copying_gives_a_game_of_its_own(state, duplicate):
    twin = duplicate(state)
    twin.play("mark a1")
    assert (len(state.moves()), len(twin.moves())) == (8, 7)


def test_a_move_listed_by_another_game_is_read_by_its_spelling():
    small, large = (rulewright.load("hex", settings={"size": size}).start() for size in (2, 3))
    large.play(next(move for move in small.moves() if move == "place b2"))
    assert large.board.nodes["b2"]["stone"] == "Red"


def test_a_game_ends_and_the_ending_can_be_undone(state):
    for cell in ["a1", "a2", "b1", "c2"]:
        assert (state.is_over, state.winners) == (False, [])
        state.play(f"mark {cell}")
    assert (state.is_over, state.winners, state.waiting, state.moves()) == (True, [0], [], [])
    assert repr(state) == "<Tic-tac-toe, move 5, won by [0]>"
    for _ in range(5):
        state.undo()
    assert (state.is_over, len(state.moves())) == (False, 9)
    with pytest.raises(rulewright.IllegalMove, match="No move has been made"):
        state.undo()
