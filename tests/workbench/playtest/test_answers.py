"""What the report says of rounds, the lead, factions, skill and unreached parts, in games whose odds are known."""

import pytest
from workbench.playtest.lab import holds, whole_playtest

from rulewright.playtest.report.page import page_of
from rulewright.playtest.report.summary import summary_of

COINS = """
players Red, Blue:
    points: Number
action toss: me.points += pick([0, 1])
phase play:
    repeat 2 times:
        for player in Player: player acts
    highest(player in Player by player.points) win
"""

CLANS = """
table Clan:
    | name   | bonus |
    | wolves | 3     |
    | bears  | 0     |
    | hares  | 0     |
enum Totem = fang
players Red, Blue:
    clan: Clan?
    totem: Totem?
    points: Number
    hunts: Number
phase setup:
    Red.clan = pick(Clan)
    Blue.clan = pick(Clan - Red.clan)
    for player in Player where player.clan == wolves: player.totem = fang
phase play:
    repeat 4 times:
        for player in Player: player acts
    if Red.points > 100: Red wins by "a landslide"
    highest(player in Player by player.points + player.clan.bonus) win by "points"
action hunt: me.points += if me.clan == hares then 0 else 2
action graze: me.points += if me.clan == hares then 2 else 0
measure "Bonus" for player = player.clan.bonus
look wolves:
    title = "The Grey Pack"
"""


def texts(result, topic):
    return [finding.text for finding in result.findings if finding.topic == topic]


def test_the_lead_has_its_true_odds(game_with):
    """A lead of 1 is kept 3 times in 4, and otherwise the game is tied. Of the games with one winner, who had no lead
    after the first round, none was behind."""
    result = whole_playtest(game_with(COINS), 1000)
    lead = result.analysis.lead
    assert result.counts.rounds == {"least": 2, "median": 2, "most": 2}
    assert (lead.by, lead.leader_wins.value, lead.comebacks.value) == ("points", 1, 0)
    # 1/2 * 3/4 of games are won by a leader, with 1 point, and 1/2 * 1/2 by one who was level, with 1/2 on average.
    assert holds(lead.rounds[0].winners, (3 / 8 + 1 / 8) / (5 / 8))


def test_comebacks_are_counted(game_with):
    """Red leads after the first round, and Blue wins on 4 faces of a die."""
    rules = """
players Red, Blue:
    points: Number
action wait: return
phase play:
    for round in 1 to 2:
        for player in Player: player acts
        if round == 1: Red.points = 5
    Blue.points = 2 * roll()
    highest(player in Player by player.points) win
"""
    lead = whole_playtest(game_with(rules), 600).analysis.lead
    assert holds(lead.comebacks, 4 / 6) and holds(lead.leader_wins, 2 / 6)


@pytest.mark.parametrize(
    ("play", "rounds"),
    [
        ("repeat 3 times:\n        Red acts\n        Blue acts", 3),
        ("repeat:\n        for player in Player:\n            if n == 6: nobody wins\n            player acts", 3),
        ("while n < 8: both()", 2),
        ("repeat 5 times: Red acts", None),
    ],
)
def test_a_round_is_a_pass_in_which_everyone_decides(game_with, play, rounds):
    both = "phase both:\n    repeat 2 times:\n        for player in Player: player acts\n" * ("both" in play)
    result = whole_playtest(game_with(f"state n: Number\naction tick: n += 1\n{both}phase play:\n    {play}"), 2)
    assert (result.counts.rounds and result.counts.rounds["most"]) == rounds


def test_factions_are_named_as_printed_and_each_has_its_own_way_to_win(game_with):
    result = whole_playtest(game_with(CLANS), 600)
    [claim] = [own.text for own in result.findings if own.weight != "remark"]  # The totem only restates the clan.
    assert claim.startswith("A player whose clan is The Grey Pack wins")
    habits = {start.value: {own.name: own for own in start.habits} for start in result.analysis.starts if start.habits}
    assert [habits[clan]["Bonus"].mean.value for clan in ("wolves", "bears", "hares")] == [3, 0, 0]
    assert habits["bears"]["hunt"].gap.low > 0 > habits["hares"]["hunt"].gap.high
    assert any(text.startswith("With Hares, winners") and "“Graze” more" in text for text in texts(result, "winners"))
    assert texts(result, "idle") == ["No game ended by: “a landslide”."]
    for report in (summary_of(result), page_of(result)):
        assert report.index("Is it fair?") < report.index("The Grey Pack") and "wolves" not in report


@pytest.mark.parametrize(
    ("gain", "verdict"), [("number", "A great deal."), ("roll()", "This bot does not clearly beat luck.")]
)
def test_skill_is_told_from_luck(game_with, gain, verdict):
    rules = f"""
players Red, Blue:
    points: Number
action call(number: Number):
    require small: number in 1 to 6
    me.points += {gain}
phase play:
    repeat 2 times:
        for player in Player: player acts
    highest(player in Player by player.points) win
"""
    result = whole_playtest(game_with(rules), 100, tests_skill=True)
    assert result.as_json()["answers"]["How much does skill matter?"] == verdict


@pytest.mark.parametrize(
    ("ending", "question"),
    [
        ("if Red.points > 5: Red wins\n    nobody wins", "Is it fair?"),
        ("highest(player in Player by player.points / 5) win", "Is it fair?"),
        ("if Red.points > 5: Player win\n    nobody wins", "How hard is it?"),
        ("(player in Player where Red.points > 0) win", "How hard is it?"),
    ],
    ids=["always drawn", "always tied", "always lost together", "won or lost together"],
)
def test_a_contest_that_nobody_ever_loses_is_not_taken_for_a_cooperative_game(game_with, ending, question):
    rules = COINS.replace("highest(player in Player by player.points) win", ending)
    assert question in [answer.question for answer in whole_playtest(game_with(rules), 60).answers]
