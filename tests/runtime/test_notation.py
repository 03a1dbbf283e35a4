import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulewright
from rulewright.runtime import limits

MARKET = """
    enum Good = Ore, Solar_Flare, Café, None, Done
    record Offer:
        good: Good
        amount: Number = 1
    phase play:
        repeat: first(Player) acts "Trade."
    action buy(good: Good, amount: Number):
        require sensible: amount in -2 to 12 else "Not {amount}."
    action buy_ore:
        say "Ore, as a speciality."
    action sell_all(gladly: Truth):
        say "Sold."
    action wish(good: Good?):
        say "A wish for {good}."
    action bundle(goods: list of Good):
        suggest goods in [[Ore]]
    action propose(offer: Offer):
        suggest offer in [Offer(Ore)]
        require modest: offer.amount < 100 else "Too much."
    action browse:
        let good = me may choose Good "Which?"
        say "Took {good}."
"""


@pytest.fixture
def state(game_of):
    return game_of(MARKET).start()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BUY ore, +2", "buy Ore 2"),
        ("  buy\tOre   -2\n", "buy Ore -2"),
        ("buy solar flare 1", "buy Solar_Flare 1"),
        ("buy SolarFlare 1", "buy Solar_Flare 1"),
        ("buy Cafe\N{COMBINING ACUTE ACCENT} 1", "buy Café 1"),
        ("buy ore", "buy_ore"),
        ("sell all YES", "sell_all yes"),
        ("wish none", "wish none"),
        ("wish Nobody", "wish none"),
        (" wish None", "wish None"),
        ("bundle [ore done]", "bundle [Ore, Done]"),
        ("bundle []", "bundle []"),
        ("bundle café", "bundle [Café]"),
        ("propose (amount: 7, good: ore)", "propose (good: Ore, amount: 7)"),
        ("propose (ore 1)", "propose (good: Ore)"),
        ("Ore 12", "buy Ore 12"),
    ],
)
def test_a_move_may_be_typed_loosely(state, typed, meant):
    state.play(typed)
    assert state.history == [(0, meant)]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("bye Ore 1", "Did you mean “buy”?"),
        ("", "The actions now are: buy, "),
        ("buy Gold 1", "There is no Good called “Gold”. Write: buy <good> <amount>"),
        ("buy Done", "A number is missing."),
        ("buy Ore two", "“two” is not a whole number."),
        ("buy Ore 1 2", "“2” is one word too many."),
        ("sell_all maybe", "neither yes nor no"),
        ("bundle [Ore", "A “]” is missing."),
        ("propose Ore 1 1", "in brackets"),
        ("propose (amount: 2)", "also needs good"),
        ("propose (good: Ore, good: Ore)", "once each"),
        pytest.param("buy " * limits.MOVE_CHARACTERS, "at most 20,000 characters", id="too long"),
    ],
)
def test_a_misspelt_move_gets_advice(state, typed, advice):
    refusal = state.why_not(typed)
    assert refusal.rule == "notation"
    assert advice in refusal.text


def test_a_move_too_large_to_list_is_checked_when_played(state):
    assert not state.decision()["complete"]
    assert "propose (good: Ore, amount: 99)" not in state.moves()
    assert state.why_not("propose (Ore, 99)") is None
    assert state.why_not("propose (Ore, 100)").rule == "modest"


@pytest.mark.parametrize(("typed", "took"), [("done", "none"), ("none", "none"), ("Done", "Done"), ("ore", "Ore")])
def test_an_option_may_share_its_name_with_declining(state, typed, took):
    state.play("browse")
    state.play(typed)
    assert state.view(0)["log"][-1] == f"Took {took}."


def test_a_misspelt_answer_lists_the_options(state):
    state.play("browse")
    assert "The options are: Ore, Solar_Flare" in state.why_not("gold")
    assert state.why_not("buy Ore 1").rule == "not_now"


def test_made_things_keep_their_names_apart(game_of):
    state = game_of("""
        table Model:
            | name |
            | Mk   |
            | Mk1  |
        kind Robot named after model:
            model: Model
        phase play:
            repeat 11 times:
                new Robot(model: Mk)
                new Robot(model: Mk1)
            first(Player) acts
        action wake(robot: Robot):
            me wins
    """).start()
    assert len(set(state.moves())) == 22
    for move in state.moves():
        twin = state.copy()
        twin.play(f" {move}")
        assert twin.history == [(0, move)]


@pytest.mark.parametrize("typed", ["g7h6", "g7-h6", "G7 H6", "move g7, h6"])
def test_squares_may_be_written_as_players_do(typed):
    state = rulewright.load("breakthrough").start()
    state.play(typed)
    assert state.history == [(0, "move g7 h6")]


def test_any_text_is_played_or_refused(state):
    words = [word for move in state.moves() for word in move.split()] + [*"[]():,", "good", "amount", "9" * 30]

    @settings(max_examples=300, derandomize=True, database=None, deadline=None)
    @given(st.lists(st.sampled_from(sorted(set(words))) | st.text(max_size=3), max_size=6).map(" ".join))
    def check(text):
        twin = state.copy()
        if refusal := twin.why_not(text):
            with pytest.raises(rulewright.IllegalMove) as refused:
                twin.play(text)
            assert refused.value.refusal == refusal
        else:
            twin.play(text)
            assert state.why_not(twin.history[0][1]) is None

    check()
