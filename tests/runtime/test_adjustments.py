import json

import pytest

import rulewright

RULES = """
enum Good = Ore, Silk
table Card:
    | name |
    | Ace  |
    | King |
kind Ship:
    cargo: Number
players Red, Blue:
    coins: Number = 1
    stock[Good]: Number
    hand: list of Card seen by this
    plan: Number seen by this
state deck: list of Card = Card seen by nobody
state shown: list of Good

phase setup:
    new Ship(cargo: 2)
    Blue.plan = 41

phase play:
    repeat:
        for player in Player: player acts

action spend(amount: Number):
    require afford: amount in 0 to me.coins else "Too dear."
    me.coins -= amount
    me.stock[Ore] += 1
    me.hand += draw(deck)
    shown += Ore
"""


@pytest.fixture
def state(game_of):
    return game_of(RULES).start(seed=1)


def test_each_sort_of_change(state):
    changes = ["Red.coins += 4", "Red.coins -= 2", "Blue.stock[Silk] = 7", "shown += [Ore, Silk, Ore]", "shown -= Ore"]
    for change in [*changes, "draw deck to Red.hand", "remove Ship1"]:
        state.adjust(change)
    view = state.view(0)
    red, blue = view["things"]["Player"].values()
    assert (red["coins"], red["hand"], blue["stock"]) == (3, ["Ace"], {"Ore": 0, "Silk": 7})
    assert (view["state"], "Ship" in view["things"]) == ({"deck": ["(hidden)"], "shown": ["Silk", "Ore"]}, False)
    assert state.moves() == ["spend 0", "spend 1", "spend 2", "spend 3"]


def test_an_adjustment_is_saved_replayed_and_undone(state, tmp_path):
    state.adjust("Red.coins = 9")
    state.play("spend 8")
    state.save(tmp_path / "game.json")
    moves = json.loads((tmp_path / "game.json").read_bytes())["moves"]
    assert moves == [{"adjust": "Red.coins = 9"}, {"seat": 0, "move": "spend 8"}]
    resumed = rulewright.resume(tmp_path / "game.json")
    resumed.undo()
    assert (len(resumed.moves()), resumed.view(1)["log"]) == (
        10,
        ["Adjusted by hand: Red’s coins is now 9, and was 1."],
    )
    resumed.undo()
    assert len(resumed.moves()) == 2


def test_a_player_cannot_adjust_by_typing_one_as_a_move(state):
    with pytest.raises(rulewright.IllegalMove):
        state.play("Red.coins = 9")


def test_the_log_keeps_secrets(state):
    state.adjust("Blue.plan = 42")
    state.adjust("draw deck to Blue.hand")
    assert not any(secret in str(state.view(0)["log"]) for secret in ("41", "42", "Ace"))


def test_a_refusal_does_not_tell_where_a_hidden_thing_lies(state):
    state.play("spend 0")
    refusals = set()
    for card in ("Ace", "King"):
        with pytest.raises(rulewright.IllegalMove) as refused:
            state.adjust(f"Red.hand -= {card}")
        refusals.add(str(refused.value).replace(card, ""))
    assert len(refusals) == 1


@pytest.mark.parametrize(
    "change",
    [
        "",
        "coins = 1",
        "Red.coins = Ore",
        "Red.stock = 1",
        "Red.coins[Ore] = 1",
        "shown -= Ore",
        "draw shown to deck",
        "remove Red",
    ],
)
def test_a_bad_adjustment_changes_nothing(state, change):
    before = state.view(0)
    with pytest.raises(rulewright.IllegalMove):
        state.adjust(change)
    assert (state.view(0), state.history) == (before, [])


def test_an_adjustment_that_leaves_no_legal_move_is_a_fault(state):
    with pytest.raises(rulewright.Fault, match="no legal move"):
        state.adjust("Red.coins = -1")
    assert state.moves() == ["spend 0", "spend 1"]


def test_a_thing_is_made_moved_and_deleted_from_every_place(game_of):
    more = "state fleet: list of Ship\nstate docked: list of Ship\nstate flagship: Ship?\n"
    rules = RULES.replace(
        "phase setup:\n", f"{more}phase setup:\n    fleet = []\n    docked = []\n    flagship = none\n"
    )
    state = game_of(rules).start(seed=1)
    for change in [
        "fleet += Ship1",
        "make Ship (cargo: 5) in fleet",
        "flagship = Ship2",
        "move item 2 of fleet to docked",
    ]:
        state.adjust(change)
    view = state.view(None)
    assert view["things"]["Ship"] == {"Ship1": {"cargo": 2}, "Ship2": {"cargo": 5}}
    assert [view["state"][name] for name in ("fleet", "docked", "flagship")] == [["Ship1"], ["Ship2"], "Ship2"]
    state.adjust("delete Ship2")
    view = state.view(None)
    assert ([*view["things"]["Ship"]], view["state"]["docked"], view["state"]["flagship"]) == (["Ship1"], [], None)
    for change in ["make Card", "make Ship (cargo: 1) in shown", "move item 2 of fleet to docked", "delete Ace"]:
        with pytest.raises(rulewright.IllegalMove):
            state.adjust(change)
    assert state.view(None) == view
