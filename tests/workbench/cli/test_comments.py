"""A tester's record is a saved game with comments, and `replay` shows each where it was made."""

import json
from pathlib import Path

import pytest

import rulewright

COMMENTS = [{"after": 2, "text": "Why hold?\n\x1b[2JIt was [bold]unclear"}, {"after": 0, "text": "Short rules."}]


@pytest.fixture
def logs():
    """Writes record.json, and gives the log after each number of moves."""
    state = rulewright.load("pig").start(seed=7)
    logs = [state.view(None)["log"]]
    for _ in range(4):
        state.play("roll")
        logs.append(state.view(None)["log"])
    state.save("record.json")
    comment(COMMENTS)
    return logs


def comment(comments):
    path = Path("record.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"comments": comments}), encoding="utf-8")


def test_each_comment_follows_the_move_that_it_is_about(run, logs):
    expected = [
        *logs[0],
        "> Comment before the first move: Short rules.",
        *logs[2][len(logs[0]) :],
        "> Comment after 2 moves: Why hold?",
        "> ?[2JIt was [bold]unclear",
        *logs[4][len(logs[2]) :],
    ]
    assert len(logs[0]) < len(logs[2]) < len(logs[4])
    assert run("replay", "record.json").lines[2 : 2 + len(expected)] == expected
    assert run("replay", "record.json", "--json").json["comments"] == COMMENTS


def test_playing_on_leaves_the_record_as_it_is(run, logs):
    before = Path("record.json").read_bytes()
    assert run("replay", "record.json", "--resume", "--bots", "all", "--bot", "random").status == 0
    assert Path("record.json").read_bytes() == before


@pytest.mark.parametrize(
    ("comments", "cause"),
    [
        ("none", "`comments`"),
        ([{"after": 1}], "`text`"),
        ([{"after": 5, "text": ""}], "a move that it does not have"),
        ([{"after": 1, "text": ""}] * 1001, "over 1,000 comments"),
    ],
)
def test_damaged_comments_are_named(run, logs, comments, cause):
    comment(comments)
    result = run("replay", "record.json")
    assert result.status == 1
    assert cause in result.err
