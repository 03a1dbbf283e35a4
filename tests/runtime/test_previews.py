"""Prices, labels, parts, causes and blame. Each expected value is worked out by hand from the rules below."""

import json

import pytest

import rulewright
from rulewright.runtime import internals

MARKET = """
enum Good = fish, salt
record Price:
    coins: Number
    favours: Number
players Red, Blue:
    coins: Number = 9
    favours: Number = 3
    points: Number
    stock[Good]: Number = 2
table Deed:
    holder: Player?
    in force for you in holder
table Stall:
    | name | rent |
    | Quay | 4    |
    | Hill | 1    |

phase play:
    repeat:
        for player in Player: turn(player)
phase turn(player: Player):
    repeat: player acts

procedure pay(player: Player, amount: Number):
    require enough: player.coins >= amount else "That costs {amount}."
    player.coins -= amount
procedure spend(player: Player, amount: Number, good: Good): player.stock[good] -= amount
procedure settle(player: Player, price: Price):
    let by_favour = player chooses whether "Call in a favour first?"
    player.coins -= price.coins
    player.favours -= price.favours
procedure gamble(player: Player):
    player.favours -= 1
    player.coins -= roll(6)
procedure found(player: Player):
    cost pay(player, 2)
    player.favours -= 1
procedure earn(player: Player):
    player.coins += 1
    say "{player} earns a coin."

value fee(player: Player, stall: Stall) = stall.rent
value is_open(stall: Stall) = yes
value strength(player: Player) = 1

action rent(stall: Stall):
    require open: stall.is_open else "{stall} is shut."
    cost pay(me, fee(me, stall))
action trade(good: Good, amount: Number, to: Player):
    require other: to != me else "{to} is you."
    require held: amount in 1 to me.stock[good] else "You have no {good}."
    cost spend(me, amount, good)
action give(amount: Number, other: Player):
    label "give {other} {amount} coin[|s]"
    require few: amount in 1 to 2
action bribe:
    cost settle(me, Price(2, 1))
action bet:
    cost gamble(me)
action build:
    cost found(me)
action fight:
    say "Strength {explained(strength(me))}."
action take(deed: Deed):
    deed.holder = me
action rest:
    end turn
action retire:
    me wins by "old age"

card Coupon is Deed:
    modify fee(you) once per turn: subtract 2
card Waiver is Deed:
    modify fee(you, Hill): at most 3
card Toll is Deed:
    add to rent when me == you cost pay(me, 1)
card Curfew is Deed:
    modify is_open(Quay): set to no
card Fog is Deed:
    modify is_open: set to no
card Gouging is Deed:
    modify fee: multiply by 3
card Strike is Deed:
    add to build require working: no else "Nobody will build."
card Sword is Deed:
    modify strength(you): add 2
card Rust is Deed:
    modify strength(you): subtract 1
card Giant is Deed:
    modify strength(you): set to 7
card Purse is Deed:
    after fight when me == you: earn(you)
card Moth is Deed:
    after fight: you.stock[salt] = max(0, you.stock[salt] - 2)
card Nap is Deed:
    after fight:
        you.points += 1
        end turn
rule no_refunds:
    modify fee: at least 0
"""


@pytest.fixture
def holding(game_of):
    def state_with(*deeds, seed=1):
        state = game_of(MARKET).start(seed=seed)
        for deed in deeds:
            state.play(f"take {deed}")
        return state

    return state_with


def price_of(state, move):
    preview = state.preview(move)
    return {each["what"]: each["amount"] for each in preview["price"]}, preview["because"]


def test_a_preview_is_plain_data_and_changes_nothing(holding):
    state = holding("Coupon")
    before = state.view(0)
    preview = json.loads(json.dumps(state.preview("rent quay")))
    assert preview == {"price": [{"what": "coins", "amount": 2}], "because": ["Coupon"], "is_final": False}
    assert state.view(0) == before
    state.play("rent Quay")
    assert state.view(0)["things"]["Player"]["Red"]["coins"] == 7
    assert price_of(state, "rent Quay") == ({"coins": 4}, []), "the coupon is spent by the move, and only by it"


@pytest.mark.parametrize(
    ("deeds", "move", "price", "because"),
    [
        ([], "rent Quay", {"coins": 4}, []),
        (["Waiver"], "rent Hill", {"coins": 1}, []),  # It applies, but changes nothing.
        (["Coupon"], "rent Hill", {}, ["Coupon"]),
        (["Toll", "Coupon"], "rent Quay", {"coins": 3}, ["Toll", "Coupon"]),
        ([], "trade fish 2 Blue", {"fish": 2}, []),
        ([], "bribe", {"coins": 2, "favours": 1}, []),
        ([], "build", {"coins": 2}, []),
        ([], "bet", {"favours": 1}, []),
        ([], "rest", {}, []),
    ],
)
def test_the_price_and_the_cards_that_changed_it(holding, deeds, move, price, because):
    assert price_of(holding(*deeds), move) == (price, because)


def test_chance_and_the_end_are_final_and_a_preview_does_not_foretell_them(holding):
    assert [holding().preview(move)["is_final"] for move in ("bet", "retire", "rest")] == [True, True, False]
    assert len({json.dumps(holding(seed=seed).preview("bet")) for seed in range(8)}) == 1


def test_an_illegal_move_has_no_preview(holding):
    with pytest.raises(rulewright.IllegalMove, match="Quay is shut"):
        holding("Fog").preview("rent Quay")


def test_moves_are_labelled_in_words(holding):
    state = holding()
    previewer = internals.previewer(state)
    labels = {move: previewer.label(move) for move in state.moves()}
    assert labels["give 1 Blue"] == "Give Blue 1 coin"
    assert labels["trade fish 2 Blue"] == "Trade fish to Blue (amount: 2)"
    assert previewer.price(internals.as_legal(state, "rent Hill")).words == "1 coin"
    state.play("bribe")
    assert [*map(internals.previewer(state).label, state.moves())] == ["Yes", "No"]


@pytest.mark.parametrize(
    ("deeds", "move", "text", "because"),
    [
        (["Curfew"], "rent Quay", "Quay is shut. (Curfew)", ("Curfew",)),
        (["Curfew", "Fog"], "rent Quay", "Quay is shut. (Curfew, Fog)", ("Curfew", "Fog")),
        (["Gouging"], "rent Quay", "That costs 12. (Gouging)", ("Gouging",)),
        (["Strike"], "build", "Nobody will build. (Strike)", ("Strike",)),
        (["Gouging"], "trade fish 1 Red", "Red is you.", ()),
    ],
)
def test_a_refusal_names_the_card_to_blame(holding, deeds, move, text, because):
    refusal = holding(*deeds).why_not(move)
    assert (refusal.text, refusal.because) == (text, because)


def test_an_objection_is_about_what_was_chosen(holding):
    state = holding("Curfew")
    state.play("trade fish 2 Blue")
    previewer = internals.previewer(state)
    assert previewer.objection("trade", {"good": 0}).text == "You have no fish."
    assert previewer.objection("trade", {"good": 1}) is None
    assert previewer.objection("rent", {"stall": 0}).because == ("Curfew",)
    assert internals.previewer(holding("Fog")).objection("rent", {}).text.startswith("No choice makes that possible")


@pytest.mark.parametrize(
    ("deeds", "lines"),
    [
        ([], ["Strength 1."]),
        (["Sword", "Rust"], ["Strength 2 (1, +2 Sword, -1 Rust)."]),
        (["Giant", "Rust"], ["Strength 6 (7 by Giant, -1 Rust)."]),
        (["Purse"], ["Strength 1.", "Red earns a coin. (Purse)"]),
        (["Moth"], ["Strength 1.", "Moth: Red's stock (salt) 2 → 0."]),
        (["Nap"], ["Strength 1.", "Nap: Red's points 0 → 1."]),
    ],
)
def test_the_log_gives_parts_and_causes(holding, deeds, lines):
    state = holding(*deeds)
    state.play("fight")
    state.play("retire")
    winner = state.players[state.winners[0]]
    assert state.view(None)["log"][len(deeds) :] == [*lines, f"{winner}: retire"]


def test_a_card_that_changes_nothing_is_not_logged(holding):
    state = holding("Moth")
    state.play("fight")
    state.play("fight")
    assert state.view(None)["log"][-1] == "Strength 1."


AMBUSH = """
table Trick:
    holder: Player?
    | name  |
    | Blank |
    | Snare |
    | Tithe |
    | Lock  |
    | Mole  |
    | Spy   |
players Red, Blue:
    coins: Number = 9
    notes: Number seen by this
    hand: list of Trick seen by this
state deck: list of Trick = Trick seen by nobody
phase play:
    let card = pick(deck)
    deck -= card
    Blue.hand += card
    if card == Mole: card.holder = Blue
    repeat: Red acts
procedure pay(player: Player, amount: Number): player.coins -= amount
procedure note(player: Player): say "A note is made."
value toll = 2
value is_free = yes
action walk:
    label "Walk past {first(Blue.hand)}"
    cost pay(me, toll)
action run:
    require free: is_free else "You cannot."
    require tired: no else "You cannot."
action wait: say "{me} waits."
card Snare while this in Blue.hand:
    modify toll: add 1
card Lock while this in Blue.hand:
    modify is_free: set to no
card Tithe while this in Blue.hand:
    after wait: Blue.coins += 0 * Red.coins
card Mole for you in holder:
    after wait: note(you)
rule watching:
    after wait when Spy in Blue.hand: Blue.notes += 1
card Blank:
    after wait:
        Red.coins += 1
        if Spy in Blue.hand: say "You spy." to Blue
"""


def test_a_hidden_card_is_never_named_as_a_cause(game_of):
    received, logs = set(), {}
    for card in ("Blank", "Snare", "Tithe", "Lock", "Mole", "Spy"):
        state = game_of(AMBUSH).start(chance="manual")
        state.play(card)
        label, refusal = internals.previewer(state).label(state.moves()[0]), state.why_not("run")
        received.add(json.dumps([state.preview("walk"), state.preview("wait"), label, refusal.text, refusal.because]))
        state.play("wait")
        logs[card] = state.view(0)["log"], state.view(1)["log"]
    assert len(received) == 1 and "Snare" not in received.pop()
    usual = ["Red waits.", "Blank: Red's coins 9 → 10."]
    assert logs.pop("Mole") == ([usual[0], "A note is made.", usual[1]], [usual[0], "A note is made. (Mole)", usual[1]])
    assert all(red == usual for red, _ in logs.values())


HOG = """
state heap: list of list of Number
state row: list of Number
phase play:
    row = 1 to 99000
    repeat: Red acts
action eat:
    for i in 1 to 380: heap += [row + i]
action hoard:
    let own = [row + i for i in 1 to 380]
    row = first(own)
action churn:
    for i in 1 to 120: heap = [row + i]
"""


@pytest.mark.parametrize("move", ["eat", "hoard"])
def test_a_move_that_holds_too_much_is_refused_by_name(game_of, move):
    state = game_of(HOG).start()
    with pytest.raises(rulewright.Fault, match=f"`{move}` needs too much memory") as caught:
        state.play(move)
    assert caught.value.code == "limit" and "row + i" in str(caught.value)
    state.play("churn")  # It makes as much, but keeps little.


def test_a_card_can_add_a_cost_to_its_own_action(game_of):
    rules = """
        players Red, Blue:
            coins: Number = 3
        procedure pay(player: Player): player.coins -= 1
        phase play:
            repeat: Red acts
        rule ferry for you in Player while you.coins > 0:
            action cross: say "{me} crosses."
            add to cross cost pay(me)
    """
    state = game_of(rules).start()
    state.play("cross")
    assert state.view(0)["log"] == ["Red crosses."]
    assert [player["coins"] for player in state.view(0)["things"]["Player"].values()] == [2, 3]


def test_label_is_still_a_name(game_of):
    rules = '\nstate label: Number\nphase play:\n    label = 2\n    label = Red chooses 1 to label "Which?"\n'
    assert game_of(rules).start().moves() == ["choose 1", "choose 2"]
