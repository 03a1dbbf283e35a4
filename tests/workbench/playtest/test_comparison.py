from workbench.playtest.lab import BAZAAR, again, compared, holds, trial_of

RACE = """
setting head_start = 0
setting pauses = 0
phase play:
    let red = roll() + head_start
    let blue = roll()
    repeat blue + pauses times: Red acts
    if red > blue: Red wins
    if blue > red: Blue wins
action wait: return
"""


def changes(comparison):
    return {(own.topic, *own.name): own.change for own in comparison.differences()["other"]}


def test_a_game_against_itself_on_other_seeds_is_seldom_called_different(effort):
    trial, runs = trial_of(BAZAAR, 150, settings={"crown_bonus": 2}, engine=None), 200 * effort
    found = [changes(compared(again(trial, seed=2 * run), again(trial, seed=2 * run + 1))) for run in range(runs)]
    assert len(found[0]) > 20
    assert sum(any(change.is_clear for change in own.values()) for own in found) <= 0.05 * runs
    # The intervals are not just too wide to miss: a third of one is passed often.
    assert sum(abs((change := own["seats", "Red"]).value) > change.margin / 3 for own in found) > 0.2 * runs


def test_the_same_rules_on_the_same_seeds_do_not_differ_at_all():
    trial = trial_of(BAZAAR, 100)
    assert {change.value for change in changes(compared(trial, again(trial))).values()} == {0}


def test_a_change_has_its_true_size_and_pairing_sharpens_it(game_with):
    base = trial_of(game := game_with(RACE), 1500)
    other = trial_of(game, 1500, settings={"head_start": 1, "pauses": 2})
    paired, unpaired = (changes(compared(again(base), again(other, seed=seed))) for seed in (1, 2))
    # Of 36 pairs of dice, Red gains the 6 ties and Blue loses the 5 that were won by 1.
    for found in (paired, unpaired):
        assert holds(found["seats", "Red"], 6 / 36)
        assert holds(found["seats", "Blue"], -5 / 36)
        assert holds(found["length", "decisions"], 2)
        assert found["seats", "Red"].is_clear
    assert paired["seats", "Red"].margin < 0.6 * unpaired["seats", "Red"].margin
    assert paired["length", "decisions"].margin == 0


def test_an_action_that_only_the_variant_has_rises_from_nothing():
    other = trial_of(BAZAAR, 100, variants=[BAZAAR.with_name("closed_shops.rules")])
    found = {own.name: own for own in compared(trial_of(BAZAAR, 100), other).differences()["other"]}
    assert (found["dawdle",].base.value, found["sow",].variant.value) == (0, 0)
    # A dawdle is as likely as work, so there is on average one in each of the 6 turns.
    assert holds(found["dawdle",].change, 6)
