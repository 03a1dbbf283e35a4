import pytest
from workbench.playtest.lab import BAZAAR, playtest

import rulewright
from rulewright.bots import broken_invariants

COUNTING = """
state n: Number
state noise: Number
phase play:
    repeat 40 times: Red acts
action count_up: n += 1
action hum(pitch: Number):
    require audible: pitch in 1 to 3
    noise += pitch
"""


def reopened(flaw, tmp_path):
    """The saved game opens under the plain rules, which have no probes."""
    flaw.state.save(tmp_path / "flaw.json")
    return rulewright.resume(tmp_path / "flaw.json")


def test_a_planted_infinite_combination_is_found(tmp_path):
    result = playtest(BAZAAR, 300, settings={"mill_yield": 2})
    [flaw] = result.flaws
    assert (flaw.sort, sorted(flaw.moves)) == ("combination", ["grind", "sow"])
    assert result.findings[0].text.startswith("An endless combination")
    state = reopened(flaw, tmp_path)
    [seat] = state.waiting
    assert len(state.history) <= 4 + 3 * 2

    def wealth():
        own = state.view(seat)["things"]["Player"][state.players[seat]]
        return own["coins"] + own["grain"]

    before = wealth()
    for move in flaw.moves * 500:
        state.play(move, seat)
    assert wealth() == before + 500


def test_a_combination_is_found_among_moves_that_bots_would_sooner_make(tmp_path):
    (tmp_path / "shy.rules").write_text('variant "Shy" of bazaar\nbots avoid sow, grind\n')
    result = playtest(BAZAAR, 100, settings={"mill_yield": 2}, variants=[tmp_path / "shy.rules"])
    assert "sow" in result.analysis.never_tried["random"]
    assert [sorted(flaw.moves) for flaw in result.flaws] == [["grind", "sow"]]


def test_a_loop_that_gains_nothing_is_no_flaw():
    assert playtest(BAZAAR, 300).flaws == []


@pytest.mark.parametrize(
    "turn",
    [
        "repeat 20 times: player acts",
        "player.taken = 0\n    while player.taken < 20: player acts",
        "repeat:\n        player acts\n        if roll() == 1: end turn",
    ],
)
def test_a_gain_that_the_turn_limits_is_no_flaw(game_with, turn):
    rules = f"""
players Red, Blue:
    coins: Number
    taken: Number
phase play:
    for player in Player: turn(player)
phase turn(player: Player):
    {turn}
action earn:
    me.coins += 1
    me.taken += 1
"""
    assert playtest(game_with(rules), 20).flaws == []


def test_cards_that_trigger_each_other_for_ever_are_a_fault(tmp_path):
    (tmp_path / "feud.rules").write_text(
        'variant "Feud" of bazaar\n"Work floods the river for whoever has the Echo and the Crown."\n'
        "after work, flood when any(Echo in own.hand and Crown in own.hand for own in Player): flood()\n"
    )
    [flaw] = playtest(BAZAAR, 40, variants=[tmp_path / "feud.rules"]).flaws
    assert (flaw.sort, flaw.moves, flaw.state.history) == ("fault", ["work"], [])
    with pytest.raises(rulewright.RulesError, match="without end"):
        reopened(flaw, tmp_path).play("work")


@pytest.mark.parametrize("bot", ["random", "search:2"])
def test_a_broken_invariant_comes_with_only_the_moves_that_break_it(game_with, tmp_path, bot):
    result = playtest(game_with(COUNTING + "invariant under_five = n < 5"), 8, bots=(bot, bot))
    [flaw] = result.flaws
    assert (flaw.games, flaw.moves) == (result.counts.unfinished, [])
    assert flaw.after > 5
    state = reopened(flaw, tmp_path)
    assert (state.history, broken_invariants(state)) == ([(0, "count_up")] * 5, ["under_five"])


def test_faults_are_told_apart(game_with):
    rules = COUNTING + "action split: n = 6 / (n - 1)\ninvariant quiet = noise < 12"
    result = playtest(game_with(rules), 40)
    assert sorted(flaw.message.splitlines()[0] for flaw in result.flaws) == [
        "error: the invariant `quiet` does not hold",
        "error: this divides by 0",
    ]
    assert sum(flaw.games for flaw in result.flaws) == result.counts.stopped["a fault in the rules"]


@pytest.mark.parametrize("flawed", ["phase setup: n = 1 / n", 'measure "Ratio" = 1 / (n - n)'])
def test_a_fault_before_or_after_play_is_reported(game_with, flawed):
    result = playtest(game_with(COUNTING + flawed), 3)
    assert [(flaw.games, "divides by 0" in flaw.message) for flaw in result.flaws] == [(3, True)]


def test_a_game_stuck_in_a_rut_is_saved_where_the_rut_begins(game_with, tmp_path):
    rules = """
state n: Number
phase play:
    repeat: Red acts
action advance:
    require room: n < 7
    n += 1
action shuffle_feet: return
"""
    [flaw] = playtest(game_with(rules), 2, most_decisions=2_000).flaws
    assert (flaw.sort, flaw.games) == ("endless", 2)
    assert flaw.message.endswith("the only moves were: shuffle_feet.")
    moves = [move for _, move in reopened(flaw, tmp_path).history]
    assert (moves.count("advance"), moves[-21:]) == (7, ["advance"] + ["shuffle_feet"] * 20)
