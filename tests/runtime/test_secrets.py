import json
from collections import Counter

import pytest

import rulewright

CARDS = """
    players Ann, Bob, Cat:
        hand: list of Card seen by this
        bid: Number seen by this
    table Card:
        | name   | rank |
        | Ace    | 1    |
        | Deuce  | 2    |
        | Trey   | 3    |
        | Cater  | 4    |
        | Cinque | 5    |
        | Sice   | 6    |
    state deck: list of Card = Card seen by nobody
    state table_top: list of Card
    phase play:
        for player in Player:
            let card = pick(deck)
            deck -= card
            player.hand += card
            say "{player} takes {card}."
        repeat: Ann acts "You bid {Ann.bid}, and hold {Ann.hand}."
    action bid_secretly(amount: Number):
        require range: amount in 70 to 79
        me.bid = amount
        say "{me} bids {me.bid}."
    action lay(card: Card):
        require held: card in me.hand else "You do not hold {card}."
        me.hand -= card
        table_top += card
    action show(friend: Player):
        for card in me.hand: reveal(card, friend)
    action mix:
        deck += me.hand
        me.hand = []
        shuffle(deck)
    action search:
        let card = me chooses deck "Take which?"
        deck -= card
        me.hand += card
    action gamble:
        let card = first(deck)
        if me chooses whether "Turn over the top card?":
            deck -= card
            table_top += card
"""
ANN, BOB, CAT = range(3)


@pytest.fixture
def state(game_of):
    state = game_of(CARDS, players=3).start(chance="manual")
    for card in ["Ace", "Deuce", "Trey"]:
        state.play(card)
    return state


def sees(state, seat, word):
    return word in json.dumps(state.view(seat))


def hand(state, seat):
    return state.view(seat)["things"]["Player"][state.players[seat]]["hand"]


def test_a_hand_is_seen_by_its_holder_alone_and_others_can_count_it(state):
    assert [sees(state, seat, "Ace") for seat in (ANN, BOB, CAT, None)] == [True, False, False, False]
    assert state.view(BOB)["things"]["Player"]["Ann"]["hand"] == ["(hidden)"]
    assert state.view(BOB)["log"] == ["Ann takes a hidden card.", "Bob takes Deuce.", "Cat takes a hidden card."]


def test_a_secret_number_is_veiled_in_the_state_and_the_log(state):
    state.play("bid_secretly 77")
    assert [sees(state, seat, "77") for seat in (ANN, BOB, None)] == [True, False, False]


def test_a_refusal_does_not_tell_where_a_hidden_thing_lies(state):
    assert state.why_not("lay Deuce") == state.why_not("lay Sice")
    assert state.why_not("lay Deuce").rule == "hidden"


def test_revealing_shows_chosen_seats_and_shuffling_forgets(state):
    state.play("show Bob")
    assert [sees(state, seat, "Ace") for seat in (BOB, CAT)] == [True, False]
    assert {hand(state.sample(BOB, seed), ANN)[0] for seed in range(20)} == {"Ace"}
    state.play("mix")
    while not state.waiting:
        state.play(state.moves()[0])
    assert state.view(BOB)["state"]["deck"] == ["(hidden)"] * 4


def test_samples_deal_the_unseen_cards_evenly(state):
    dealt = Counter(hand(state.sample(ANN, seed), BOB)[0] for seed in range(500))
    assert dealt == pytest.approx(dict.fromkeys(["Deuce", "Trey", "Cater", "Cinque", "Sice"], 100), abs=36)


def test_two_deals_that_look_alike_to_a_seat_give_it_the_same_samples(game_of, state):
    other = game_of(CARDS, players=3).start(chance="manual")
    for card in ["Sice", "Deuce", "Ace"]:
        other.play(card)
    state.play("bid_secretly 71")
    other.play("bid_secretly 78")
    assert state.view(BOB) == other.view(BOB)
    for seat in (ANN, BOB, CAT):
        assert state.sample(BOB, seed=5).view(seat) == other.sample(BOB, seed=5).view(seat)


def test_a_sample_redeals_a_card_that_a_rule_is_half_way_through_using(state):
    state.play("gamble")
    turned = set()
    for seed in range(40):
        sample = state.sample(ANN, seed)
        sample.play("yes")
        turned.update(sample.view(ANN)["state"]["table_top"])
        assert len(sample.view(ANN)["state"]["deck"]) == 2
    assert turned == {"Deuce", "Trey", "Cater", "Cinque", "Sice"}


def test_whoever_searches_a_pile_sees_it_for_that_long(state):
    state.play("search")
    assert state.sample(ANN, seed=1).view(ANN) == state.view(ANN)
    assert [sees(state, seat, "Sice") for seat in (ANN, BOB)] == [True, False]
    state.play("Cater")
    assert not sees(state, ANN, "Sice")


def test_a_sample_rolls_its_own_dice():
    state = rulewright.load("pig").start(seed=1)
    rolls = set()
    for seed in range(60):
        sample = state.sample(0, seed)
        sample.play("roll")
        rolls.add(sample.view(0)["log"][-1])
    assert len(rolls) == 6


def test_a_sample_has_no_past(state, tmp_path):
    sample = state.sample(BOB, seed=1)
    assert (sample.history, sample.seed) == ([], None)
    with pytest.raises(rulewright.IllegalMove):
        sample.undo()
    with pytest.raises(rulewright.RulesError, match="cannot be saved"):
        sample.save(tmp_path / "sample.json")
    before = sample.view(ANN)
    sample.play("bid_secretly 70")
    sample.undo()
    assert sample.view(ANN) == before


class TestSealedAnswers:
    RULES = """
        players Ann, Bob:
            shown: Number
        phase play:
            for player in Player at once:
                player.shown = player chooses 1 to 5 "How many fingers?"
            highest(player in Player by player.shown) wins
    """

    def test_either_seat_may_answer_first_and_nothing_shows_until_both_have(self, game_of):
        low, high = game_of(self.RULES).start(), game_of(self.RULES).start()
        assert low.waiting == [ANN, BOB]
        low.play("1", seat=BOB)
        high.play("5", seat=BOB)
        assert (low.waiting, low.why_not("2", seat=BOB).rule) == ([ANN], "not_your_decision")
        assert low.view(ANN) == high.view(ANN)
        low.play("3")
        high.play("3")
        assert (low.winners, high.winners) == ([ANN], [BOB])

    def test_a_sample_redraws_the_others_answer_and_keeps_its_own(self, game_of):
        state = game_of(self.RULES).start()
        state.play("5", seat=BOB)

        def answers(seat):
            for seed in range(40):
                sample = state.sample(seat, seed)
                sample.play("3", seat=ANN)
                yield sample.view(ANN)["things"]["Player"]["Bob"]["shown"]

        assert (set(answers(ANN)), set(answers(BOB))) == ({1, 2, 3, 4, 5}, {5})

    def test_a_save_holds_the_sealed_answer(self, game_of, tmp_path):
        state = game_of(self.RULES).start()
        state.play("5", seat=BOB)
        state.save(tmp_path / "sealed.json")
        resumed = rulewright.resume(tmp_path / "sealed.json")
        resumed.play("4")
        assert resumed.winners == [BOB]


class TestNamesTellNothing:
    RULES = """
        players Ann, Bob:
            hand: list of Card seen by this
        table Card:
            | name  | rank |
            | Friar | 2    |
            | Heir  | 5    |
            | Queen | 6    |
        state deck: list of Card = [Heir, Queen] seen by nobody
        phase play:
            Bob.hand = [Friar]
            let guess = Ann chooses Card - Ann.hand "Name the card that Bob holds."
            say "Ann names {guess}."
            if Bob chooses whether "Own up?": Ann wins
    """

    def test_offering_cards_shows_none_of_their_places(self, game_of):
        state = game_of(self.RULES).start()
        assert (hand(state, ANN), state.view(ANN)["state"]["deck"]) == ([], ["(hidden)"] * 2)
        assert state.view(ANN)["things"]["Player"]["Bob"]["hand"] == ["(hidden)"]
        assert {hand(state.sample(ANN, seed), BOB)[0] for seed in range(30)} == {"Friar", "Heir", "Queen"}

    def test_a_named_card_is_named_to_all(self, game_of):
        state = game_of(self.RULES).start()
        state.play("Friar")
        assert [state.view(seat)["log"] for seat in (ANN, BOB, None)] == [["Ann names Friar."]] * 3


def test_a_row_that_lies_in_several_places_is_hidden_in_each_by_itself(game_of):
    state = game_of("""
        players Ann, Bob:
            hand: list of Gem seen by this
        table Gem:
            | name | worth |
            | ruby | 1     |
        state deck: list of Gem = [ruby, ruby, ruby, ruby] seen by nobody
        state table_top: list of Gem
        phase play:
            table_top += draw(deck)
            say "{first(table_top)} is turned up."
            for player in Player:
                let gem = draw(deck)
                player.hand += gem
                say "{player} draws {gem}."
            Ann acts
        action buy(gem: Gem):
            require rich: no else "{gem} is too dear."
        action rest:
            return
    """).start()
    view = state.view(ANN)
    assert view["state"] == {"deck": ["(hidden)"], "table_top": ["ruby"]}
    assert view["things"]["Player"] == {"Ann": {"hand": ["ruby"]}, "Bob": {"hand": ["(hidden)"]}}
    assert view["log"] == ["ruby is turned up.", "Ann draws ruby.", "Bob draws a hidden gem."]
    assert state.why_not("buy ruby").text == "ruby is too dear."


def test_a_refusal_does_not_tell_which_hidden_things_have_been_made(game_of):
    state = game_of("""
        enum Breed = Dragon, Goblin
        kind Egg named after breed:
            breed: Breed
        players Ann, Bob:
            eggs: list of Egg seen by this
        phase play:
            Bob.eggs += new Egg(Dragon)
            Ann acts
        action rest:
            return
        action hatch(egg: Egg):
            require yours: egg in me.eggs
    """).start()
    for move in ["hatch {}1", "hatch {}1 now", "hatch {}2"]:
        assert state.why_not(move.format("Dragon")) == state.why_not(move.format("Goblin"))
    assert state.why_not("hatch Hydra1").code == "notation"


def test_a_spectator_sees_what_is_revealed_but_no_secret_of_a_lone_player(game_of):
    rules = """
        players Ann, Bob:
            code: Number = 77 seen by this
        phase play:
            say "Your code is 77." to Ann
            repeat: Ann acts
        action own_up:
            reveal(me)
    """
    state = game_of(rules, players="1 to 2").start(players=1)
    assert (sees(state, ANN, "77"), sees(state, None, "77")) == (True, False)
    state.play("own_up")
    assert state.view(None)["things"]["Player"]["Ann"]["code"] == 77


def test_an_open_field_masks_a_card_that_still_lies_in_a_pile(game_of):
    rules = CARDS.replace("    phase play:", "    state marked: Card?\n    phase play:")
    state = game_of(rules + "    action mark:\n        marked = first(Bob.hand)\n", players=3).start(chance="manual")
    for move in ["Ace", "Deuce", "Trey", "mark"]:
        state.play(move)
    assert [state.view(seat)["state"]["marked"] for seat in (ANN, BOB)] == ["(hidden)", "Deuce"]
    for sample in (state.sample(ANN, seed) for seed in range(10)):
        assert [sample.view(BOB)["state"]["marked"]] == hand(sample, BOB)


def test_the_plain_line_leaves_out_a_word_that_goes_into_a_secret_list(game_of):
    state = game_of("""
        enum Order = advance, retreat
        players Ann, Bob:
            orders: list of Order seen by this
        phase play:
            repeat: Ann acts
        action plan(order: Order):
            me.orders += order
        action shout(order: Order):
            return
    """).start()
    state.play("plan advance")
    state.play("shout retreat")
    assert state.view(BOB)["log"] == ["Ann: plan", "Ann: shout retreat"]
    assert {state.sample(BOB, seed).view(ANN)["things"]["Player"]["Ann"]["orders"][0] for seed in range(20)} == {
        "advance",
        "retreat",
    }


GEMS = """
    enum Gem = Beryl, Jade
    players Ann, Bob:
        bag: list of Gem = [Beryl, Jade] seen by this
        hole: list of Gem seen by this
        digits: list of Number = [37] seen by this
    state shown: list of Gem
    phase play:
        repeat: Ann acts
    action bury(gem: Gem):
        require held: gem in me.bag
        me.bag -= gem
        me.hole += gem
    action polish(digit: Number):
        require held: digit in me.digits
    action sell(gem: Gem):
        require held: gem in me.bag
        me.bag -= gem
        shown += gem
"""


def test_the_plain_line_leaves_out_a_word_or_number_that_stays_in_a_secret_list(game_of):
    state = game_of(GEMS).start()
    for move in ["bury Beryl", "polish 37", "sell Jade"]:
        state.play(move)
    assert state.view(None)["log"] == ["Ann: bury", "Ann: polish", "Ann: sell Jade"]
