"""The effect of getting a card by a move: buying, drafting, building. Each game's true effect follows from its odds."""

from pathlib import Path

import pytest
from workbench.playtest.lab import cards_of, holds, played, trial_of, whole_playtest

from rulewright.playtest.plan import with_probes
from rulewright.project import Rules
from rulewright.project.catalogue import starters

GAMES = Path(__file__).parent / "games"
PLANTED = Path(__file__).parent / "planted"

WARES = """
use piles
table Ware:
    | name   | size |
    | Banner | 1    |
    | Candle | 1    |
    | Drum   | 1    |
players Red, Blue:
    cards: list of Ware
    pack: list of Ware seen by this
    luck: Number
state row: list of Ware = Ware
state top: Ware = Banner
phase buying(player: Player): player acts
value has_banner = Banner in Red.cards
"""
# The Banner wins 5 times in 6, and anything else 2 in 6.
ENDING = "    if roll() <= (if has_banner then 5 else 2): Red wins\n    Blue wins\n"


def about_cards(result):
    return [own for own in result.findings if own.topic == "cards" and own.weight != "remark"]


@pytest.mark.parametrize("reshuffle", ["yes", "no"])
def test_a_bought_card_is_blamed_and_its_rivals_are_not(reshuffle):
    result = whole_playtest(GAMES / "bought_card.rules", 400, settings={"reshuffle": reshuffle})
    [finding] = about_cards(result)
    assert (finding.weight, finding.text.startswith("Huge (Design) is too strong")) == ("flaw", True)
    assert "it has points 50" in finding.text.lower()
    assert all(card.drawn.value > 0.9 for card in result.analysis.cards)
    assert {effect.way for card in result.analysis.cards for effect in card.effects} == {"taken", "held"}


WAYS = {
    "two parameters": """
action buy(ware: Ware, tip: Number) in buying:
    require small: tip in 0 to ware.size
    me.cards += ware""",
    "a slot": """
action buy(slot: Number) in buying:
    require there: slot in 1 to 3
    move_card(row[slot], row, me.cards)""",
    "no parameter": "action buy in buying: me.cards += top\naction rest in buying: return",
    "with advice": "action buy(ware: Ware) in buying: me.cards += ware\nbots avoid buy when ware == Drum",
    "take or leave": """
phase getting(player: Player):
    for ware in Red may choose [Banner] "Take it?": Red.cards += ware""",
    "a draft": """
phase getting(player: Player):
    Blue.pack = Ware
    Red.pack = Blue.pack
    for drafter in [Red] at once:
        let ware = drafter chooses drafter.pack "Keep which?"
        move_card(ware, drafter.pack, drafter.cards)""",
}


@pytest.mark.parametrize("way", WAYS)
def test_an_effect_has_its_true_size_however_the_card_is_got(game_with, way):
    phase = "getting" if "getting" in WAYS[way] else "buying"
    result = whole_playtest(game_with(f"{WARES}{WAYS[way]}\nphase play:\n    {phase}(Red)\n{ENDING}"), 1200)
    [effect] = [own for own in cards_of(result)["Banner"].effects if own.way == "taken"]
    assert holds(effect.change, 3 / 6) and effect.change.margin < 0.12


def test_to_use_a_card_that_is_kept_as_a_count_is_not_to_take_it(game_with):
    rules = """
table Ware:
    | name   | text     |
    | Banner | A flag.  |
    | Candle | A light. |
card Banner:
    modify needed when Red.owned[Banner] > 0: set to 5
card Candle:
    modify needed when Red.owned[Candle] > 0: add 0
players Red, Blue:
    owned[Ware]: Number
value needed = 2
phase buying: Red acts
phase looking: Red acts
action buy(ware: Ware) in buying: me.owned[ware] += 1
action admire(ware: Ware) in looking: return
phase play:
    buying()
    repeat 4 times: looking()
    if roll() <= needed: Red wins
    Blue wins
"""
    assert holds(cards_of(whole_playtest(game_with(rules), 600))["Banner"].winning.change, 3 / 6)


def test_a_card_with_points_is_measured_though_its_words_have_no_logic(tmp_path):
    text = (GAMES / "bought_card.rules").read_text(encoding="utf-8").replace("Scores {points}.", "A fine thing.")
    (tmp_path / "game.rules").write_text(text.replace("reshuffle = yes", "reshuffle = no"), encoding="utf-8")
    result = whole_playtest(tmp_path, 300)
    assert "Huge" in result.without_logic and about_cards(result)[0].text.startswith("Huge")


@pytest.mark.parametrize(("cost", "weight"), [(1, "flaw"), (3, "difference")])
def test_a_strong_card_is_too_strong_unless_it_is_dear(tmp_path, cost, weight):
    text = (GAMES / "bought_card.rules").read_text(encoding="utf-8").replace("reshuffle = yes", "reshuffle = no")
    text = text.replace("    me.deck +=", "    require affordable: design.cost <= 5\n    me.deck +=")
    text += f"extend Design:\n    | name | cost |\n    | Dull | 1 |\n    | Plain | 1 |\n    | Huge | {cost} |\n"
    (tmp_path / "game.rules").write_text(text, encoding="utf-8")
    assert [own.weight for own in about_cards(whole_playtest(tmp_path, 400))] == [weight]


def test_to_shuffle_ones_deck_is_not_to_be_dealt_what_the_market_drew():
    assert {way for _, _, way, *_ in played(trial_of(starters()["deck_builder"], 3)).sums.topics["luck"]} == {
        "taken",
        "drawn",
    }


RICH = """
action buy(ware: Ware) in buying:
    require affordable: ware == Banner and me.luck > 4
    me.cards += ware
action rest in buying: return
phase play:
    for player in Player:
        player.luck = roll()
        buying(player)
    highest(player in Player by player.luck) win
"""


@pytest.mark.parametrize("advice", ["", "bots prefer buy"])
def test_a_card_that_only_winners_can_afford_is_cleared(game_with, advice):
    result = whole_playtest(game_with(f"{WARES}{RICH}{advice}"), 600)
    effects = {own.way: own.change for own in cards_of(result)["Banner"].effects}
    assert effects["held"].low > 0.2  # Its holders do win far more.
    assert holds(effects["refused" if advice else "taken"], 0)
    assert about_cards(result) == []
    # With the advice no pick was left to luck, so there is no bound to state.
    assert any("no more than" in own.text for own in result.findings) == (not advice)


def test_a_card_that_bots_always_take_is_tested_by_refusing_it(game_with):
    """Only Red is ever offered it, half of the time."""
    rules = f"""{WARES}
action buy(ware: Ware) in buying:
    require affordable: ware == Banner and me.luck > 3
    me.cards += ware
action rest in buying: return
bots prefer buy
phase play:
    Red.luck = roll()
    buying(Red)
{ENDING}"""
    result = whole_playtest(game_with(rules), 1000)
    effect = cards_of(result)["Banner"].winning
    assert (effect.way, effect.basis, holds(effect.change, 3 / 6)) == ("refused", "experiment", True)
    assert about_cards(result)[0].text.startswith("Banner")


def test_a_card_that_everyone_gets_in_the_end_has_no_effect_and_no_bound(game_with):
    rules = f"""{WARES}
action buy(ware: Ware) in buying:
    require new: ware not in me.cards
    me.cards += ware
phase play:
    repeat 3 times: buying(Red)
{ENDING}"""
    result = whole_playtest(game_with(rules), 300)
    assert "taken" not in [own.way for own in cards_of(result)["Banner"].effects]
    assert not any("no more than" in own.text for own in result.findings)


@pytest.mark.parametrize(
    ("starter", "card", "games"),
    [
        ("deck_builder", "Juggler", 600),
        ("hidden_roles", "Flare", 400),
        pytest.param("routes", "Brill–Goathill", 3000, marks=pytest.mark.slow),
        pytest.param("tiles", "Fork", 200, marks=pytest.mark.slow),
    ],
)
def test_a_card_planted_in_a_starter_is_found_and_the_starter_is_cleared(starter, card, games):
    engine = "python" if starter == "hidden_roles" else None  # Its games take less time than a build.
    planted = whole_playtest(starters()[starter], games, variants=[PLANTED / f"{starter}.rules"], engine=engine)
    assert about_cards(planted)[0].text.startswith(card) and "strong" in about_cards(planted)[0].text
    plain = about_cards(whole_playtest(starters()[starter], games, engine=engine))
    assert [own.text for own in plain if own.weight == "flaw" or card in own.text] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "variant", [path for path in PLANTED.iterdir() if path.stem not in starters()], ids=lambda path: path.stem
)
def test_the_cards_that_the_benchmark_plants_still_fit(variant):
    assert with_probes(Rules.find(variant.stem, [variant])).model.counter_layout.cards
