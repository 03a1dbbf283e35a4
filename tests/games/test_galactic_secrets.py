"""Two games of Galactic Empires that differ only in Red's secrets must look the same to Blue at every step."""

import rulewright

RED, BLUE = 0, 1
TERRITORY = "Ice_Moon Ice_Moon Geyser_Moon Geyser_Moon Ore_Rock Trade_World Old_Ruins Garden_World"


def what_is_seen(seat, territory, goal, purchase):
    settings = {"territory": True, "goal_dealing": "by_choice", "secret_goals": True}
    state, seen = rulewright.load("galactic_empires", settings=settings).start(2, seed=1), []
    opening = ["take League", "take Choir", *territory, *TERRITORY.split(), goal, "Survey"]
    first_round = ["finish", "finish", "found a4", *["finish"] * 6]
    for move in [*opening, *first_round, f"buy {purchase}", "finish"]:
        state.play(move)
        seen.append((state.view(seat), state.moves(seat), state.why_not("buy Shuttle", seat)))
    return seen


def test_a_territory_a_goal_and_a_purchase_show_only_to_their_owner():
    one = TERRITORY.split(), "Glory", "Fleet_Freighter"
    other = TERRITORY.split()[::-1], "Wealth", "Boarding_Party"
    assert what_is_seen(BLUE, *one) == what_is_seen(BLUE, *other)
    assert what_is_seen(RED, *one) != what_is_seen(RED, *other)
