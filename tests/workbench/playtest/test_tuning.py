"""Small games whose right numbers follow from arithmetic."""

import pytest

import rulewright
from rulewright.playtest.jobs import BadOption, Options
from rulewright.playtest.statistics.intervals import Estimate
from rulewright.playtest.tuning import Tune
from rulewright.playtest.tuning.aims import Reading
from rulewright.playtest.tuning.search import candidates
from rulewright.project import Rules

# Red wins on 20 - needed + 1 + sword faces of a d20, and the haul is on average 3.5 for each die.
DUEL = """
setting needed = 15
setting dice = 1
table Weapon:
    | name  | bonus |
    | Sword | 0     |
state haul: Number
phase play:
    repeat dice times: haul += roll()
    haul = haul + 0 / (dice - 7)
    (if pick(1 to 20) + Sword.bonus >= needed then Red else Blue) wins
measure "Haul" = haul
"""


def tuned(game, vary, aims, *, games=300, trials=None, stop_at=None):
    job = Tune(Rules.find(game), Options(games=games, seed=1, engine="python"), vary=vary, aims=aims, trials=trials)
    for step in job.steps():
        if stop_at and step.doing.startswith(stop_at):
            job.stop()
    return job.result


def test_the_even_value_is_found_and_confirmed_on_other_games(game_with):
    result = tuned(game_with(DUEL), ["needed=8..15"], ["even-seats"], games=500)
    assert (result.best, result.met, result.is_sure) == ({"needed": 11}, True, True)
    assert result.before.readings[0].figure.value == pytest.approx(6 / 20, abs=0.06)
    first = next(attempt for attempt in result.tried if attempt.values == result.best)
    assert result.answer.readings[0].figure != first.readings[0].figure


def test_a_setting_and_a_cell_meet_two_aims_and_make_a_variant(game_with, tmp_path):
    result = tuned(game := game_with(DUEL), ["Sword.bonus=0..12", "dice=1..9"], ["even-seats", "haul=14"], trials=24)
    assert (result.best, result.met, len(result.tried) <= 24) == ({"Sword.bonus": 4, "dice": 4}, True, True)
    (tmp_path / "tuned.rules").write_text(result.variant, encoding="utf-8")
    assert 4 <= rulewright.load(game, tmp_path / "tuned.rules").start(seed=1).view(None)["state"]["haul"] <= 24
    assert "set Sword.bonus = 4\nset dice = 4\n" in result.variant


def test_it_says_so_when_no_value_will_do(game_with):
    result = tuned(game_with(DUEL), ["needed=14..17"], ["even-seats"])
    assert (result.best, result.met, result.is_sure) == ({"needed": 14}, False, True)
    assert result.verdict.startswith("No value will do")


def test_values_that_break_the_game_are_passed_over(game_with):
    result = tuned(game_with(DUEL), ["dice=6..8"], ["Haul=24.5"], games=100)
    assert [attempt.values for attempt in result.tried if attempt.problem] == [{"dice": 7}]
    assert (result.met, result.best["dice"] != 7) == (False, True)


def test_a_number_that_makes_no_difference_is_left_alone(game_with):
    result = tuned(game_with(DUEL), ["dice=2..3", "needed=14..16"], ["Haul=7"], games=100)
    assert result.best == {"dice": 2, "needed": 15}


def test_starts_are_made_even(game_with):
    """The Hare wins if its die and its lead pass 5, so a lead of 2 makes that an even chance."""
    rules = """
table Runner:
    | name     | lead |
    | Hare     | 4    |
    | Tortoise | 0    |
players Red, Blue:
    runner: Runner?
phase setup:
    Red.runner = pick(Runner)
    Blue.runner = pick(Runner - Red.runner)
phase play:
    let faster = if roll() + Hare.lead > 5 then Hare else Tortoise
    (player in Player where player.runner == faster) win
"""
    result = tuned(game_with(rules), ["Hare.lead=0..4"], ["even-starts"])
    assert (result.best, result.met) == ({"Hare.lead": 2}, True)


def test_a_game_that_is_nearly_always_drawn_does_not_pass_for_even(game_with):
    rules = "setting luck = 1\nphase play:\n    if pick(1 to 100) <= luck: Red wins"
    assert not tuned(game_with(rules), ["luck=1..2"], ["even-seats"]).met


def test_a_search_that_is_stopped_claims_nothing(game_with):
    result = tuned(game_with(DUEL), ["needed=10..13"], ["even-seats"], games=100, stop_at="Try 4")
    assert (len(result.tried), result.met, "not been confirmed" in result.verdict) == (3, False, True)


@pytest.mark.parametrize("seed", range(3))
def test_the_search_finds_one_exact_answer_among_thousands(seed):
    """a + b = 90 and a * b / 10 - b = 120 have the one solution 70 and 20 in these ranges."""
    tried = {}
    for a, b in candidates([200, 45], 60, seed, tried):
        misses = {"sum": a + b - 90, "mix": a * b / 10 - b - 120}
        tried[a, b] = [
            Reading(aim, aim, Estimate(miss, miss, miss, False), 0, 1, False) for aim, miss in misses.items()
        ]
    assert (70, 20) in tried and len(tried) <= 60


@pytest.mark.parametrize(
    ("vary", "aims", "message"),
    [
        (["dice=1..3"], ["even-seat"], "did you mean `even-seats`"),
        (["dice=1..3"], ["Hual=3"], "did you mean `Haul`"),
        (["dice=1..3"], ["Haul=1,500"], "not a plain number"),
        (["dice=1..3"], ["even-starts"], "nothing different to start with"),
        (["dice=1..3"], [], "say what to aim for"),
        (["dice=1.5..3"], ["even-seats"], "whole numbers"),
        (["dice=1..3", "dice=2..4"], ["even-seats"], "given twice"),
    ],
)
def test_a_wrong_request_is_refused_before_any_game(game_with, vary, aims, message):
    with pytest.raises(BadOption, match=message):
        Tune(Rules.find(game_with(DUEL)), Options(), vary=vary, aims=aims)
