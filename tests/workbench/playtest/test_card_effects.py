import pytest
from workbench.playtest.lab import BAZAAR, again, cards_of, claims, holds, played, playtest, trial_of

from rulewright.playtest.counts import counts_of
from rulewright.playtest.statistics.analysis import analyse
from rulewright.playtest.statistics.intervals import difference

GIFTS = """
players Red, Blue:
    strength: Number
    cards: list of Gift
table Gift:
    | name   | worth |
    | Banner | 0     |
    | Candle | 0     |
    | Drum   | 0     |
    | Flute  | 0     |
state deck: list of Gift = Gift seen by nobody
"""


@pytest.fixture(scope="module")
def crowned():
    return playtest(BAZAAR, 1000, settings={"crown_bonus": 3})


def test_a_planted_overpowered_card_is_found_and_named_first(crowned):
    assert claims(crowned)[0].startswith("Crown (Charm) is too strong")
    strong = [card.name for card in crowned.analysis.cards if card.winning and card.winning.change.low > 0]
    assert strong == ["Crown"]
    assert not any("is weak" in claim for claim in claims(crowned))  # though the others pay for its wins


def test_each_card_is_drawn_as_often_as_the_deal_gives(crowned):
    cards = cards_of(crowned)
    # 4 of the 8 cards are dealt. Neither Pebble is among them in C(6, 4) of C(8, 4) deals.
    assert cards["Crown"].drawn.value == pytest.approx(1 / 2, abs=0.05)
    assert cards["Pebble"].drawn.value == pytest.approx(1 - 15 / 70, abs=0.05)


def test_idle_cards_and_rules_are_named(crowned):
    cards, analysis = cards_of(crowned), crowned.analysis
    assert [cards[name].never_usable.value for name in ("Crown", "Relic", "Echo")] == [0, 1, 1]
    assert (cards["Crown"].used.value, cards["Pebble"].used) == (1, None)
    assert (analysis.never_legal, analysis.never_tried) == (["retire"], {"random": ["sulk"]})
    assert [idle.rule for idle in analysis.never_fired] == ["card Echo: after flood", "procedure flood"]


def test_a_card_with_no_logic_is_counted_apart(crowned):
    rumour = cards_of(crowned)["Rumour"]
    assert (crowned.without_logic, rumour.has_logic, rumour.winning) == (["Rumour"], False, None)
    assert rumour.drawn.value > 0


def test_a_few_games_are_called_too_few():
    result = playtest(BAZAAR, 12, settings={"crown_bonus": 100})
    assert claims(result) == []
    assert "too few games" in result.findings[0].text
    assert cards_of(result)["Crown"].winning.change.too_few


@pytest.mark.parametrize(
    "getting",
    [
        "shuffle(deck)\n    Red.cards += draw(deck)",
        "shuffle(deck)\n    Red.cards += draw(deck, 1)",
        "Red.cards += pick(Gift)",
        "shuffle(deck)\n    give(Red, top_card())",
        'Red.cards += Red chooses Gift "Which?"',
        "picking(Red)",
    ],
)
def test_an_effect_has_its_true_size_however_the_card_comes(game_with, getting):
    """The Banner wins 5 times in 6 and any other card 2 in 6, and it adds 4 decisions."""
    rules = f"""{GIFTS}
procedure top_card() -> Gift: return draw(deck)
procedure give(player: Player, gift: Gift): player.cards += gift
phase picking(player: Player): player acts
action take(gift: Gift) in picking: me.cards += gift
phase play:
    {getting}
    if Banner in Red.cards:
        repeat 4 times: Red.strength = Red chooses [1] "Wait."
    if roll() <= (if Banner in Red.cards then 5 else 2): Red wins
    Blue wins
"""
    banner = cards_of(playtest(game_with(rules), 3000))["Banner"]
    assert (banner.winning.basis, banner.length.basis) == ("experiment", "experiment")
    assert holds(banner.winning.change, 3 / 6)
    assert holds(banner.length.change, 4)
    assert banner.winning.change.margin < 0.08


def test_cards_do_not_look_strong_because_the_leader_draws_more(game_with):
    rules = f"""{GIFTS}
phase play:
    shuffle(deck)
    let leader = pick(Player)
    for player in Player:
        repeat (if player == leader then 3 else 1) times: player.cards += draw(deck)
    leader wins
"""
    result = playtest(game_with(rules), 2000)
    assert claims(result) == []
    assert all(card.winning.basis == "experiment" and holds(card.winning.change, 0) for card in result.analysis.cards)


@pytest.mark.parametrize(
    "prize", ["leader.cards += Banner", "for gift in [pick(Gift)] where gift == Banner: leader.cards += gift"]
)
def test_a_prize_for_leading_is_called_a_correlation(game_with, prize):
    result = playtest(
        game_with(f"{GIFTS}\nphase play:\n    let leader = pick(Player)\n    {prize}\n    leader wins"), 600
    )
    effect = cards_of(result)["Banner"].winning
    assert (effect.basis, effect.change.is_clear, claims(result)) == ("correlation", True, [])


@pytest.mark.parametrize("picking", ["picking(player)", 'player.cards += player chooses Gift "Which?"'])
def test_a_strong_players_favourite_does_not_look_strong(game_with, picking):
    """The search bot is told that the Banner is worth having. It wins only because it trains."""
    rules = f"""{GIFTS}
phase picking(player: Player): player acts
action take(gift: Gift) in picking: me.cards += gift
phase drill(player: Player): player acts
action train in drill: me.strength += 1
action idle in drill: return
action doze in drill: return
phase setup:
    for player in Player: {picking}
phase play:
    for player in Player: drill(player)
    repeat 22 times: pause()
    highest(player in Player by player.strength) win
phase pause: Blue acts
action wait in pause: return
bots score player = 10 * player.strength + (if Banner in player.cards then 5 else 0)
"""
    trial = trial_of(game_with(rules), 100, bots=("search:8", "random"))
    by_lot, free = (played(again(trial, has_random_picks=lots)) for lots in (True, False))
    for own in (by_lot, free):  # Without lots, only the random bot's picks are an experiment.
        effect = cards_of(own.result())["Banner"].winning
        assert (effect.basis, effect.change.is_clear) == ("experiment", False)
    # Setting its holders against the others would have found it strong.
    holders = [own.sums.topics["card wins"]["Gift", "Banner"] for own in (by_lot, free)]
    assert [difference(item, 0.05, is_share=True).is_clear for item in holders] == [False, True]


def test_a_fair_game_raises_a_false_alarm_no_more_often_than_stated():
    trial, alarms = trial_of(BAZAAR, 150, engine=None, variants=[BAZAAR.with_name("closed_shops.rules")]), 0
    for seed in range(200):
        own = played(again(trial, seed=seed))
        analysis = analyse(own.plan, counts_of(own.plan, own.tally), own.sums, ())
        effects = [effect.change for card in analysis.cards for effect in (card.winning, card.length) if effect]
        alarms += any(estimate.is_clear for estimate in [*effects, *(seat.edge for seat in analysis.seats)])
    assert len(effects) == 14
    assert alarms <= 0.05 * 200


def test_cards_that_the_library_deals_are_seen(tmp_path):
    rules = 'game "Gifts" for 2 players\nuse piles\n' + GIFTS
    rules += "phase play:\n    shuffle(deck)\n    deal(deck, Red.cards)\n    Red acts\naction rest: return\n"
    (tmp_path / "game.rules").write_text(rules, encoding="utf-8")
    # One of the four cards is dealt.
    assert holds(cards_of(playtest(tmp_path, 400))["Drum"].drawn, 1 / 4)
