"""`rulewright train`, and `--model`."""

import shutil
import signal
from pathlib import Path

import pytest

from rulewright.bots.trained.model import read_model

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")


@pytest.mark.slow
@needs_compiler
def test_a_model_is_trained_tried_played_and_trained_further(run):
    result = run("train", "pig", "--games", 200, "-o", "bots/pig.model", "--json")
    assert result.status == 0 and "200 of 200 games" in result.err
    trial = result.json["against_search"]
    assert trial["interval"][0] < trial["won"] / trial["games"] < trial["interval"][1]
    assert result.json["bytes"] == Path("bots/pig.model").stat().st_size

    played = run("play", "pig", "--bots", "all", "--model", "bots/pig.model", "--seed", 1, "--json")
    assert played.status == 0 and len(played.json["winners"]) == 1

    further = run(
        "train", "pig", "--set", "target=30", "--model", "bots/pig.model", "--games", 50, "--no-trial", "-o", "b"
    )
    assert further.status == 0 and read_model(Path("b")).games == 250


@pytest.mark.slow
@needs_compiler
def test_ctrl_c_keeps_what_it_has_learnt(terminal):
    training = terminal("train", "tic_tac_toe", "--games", 30_000, "-o", "bot.model")
    training.until("3,000 of 30,000 games")
    training.process.send_signal(signal.SIGINT)
    assert "Traceback" not in training.until("Wrote bot.model")
    assert training.status() == 130 and 3_000 <= read_model(Path("bot.model")).games < 30_000


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        ("train pig -o .", 1, "is a folder"),
        ("train pig -o game.rules", 1, "would replace game.rules"),
        ("train pig -o a --games 0", 2, "--games"),
        ("train pig -o a --model lost.model", 1, "cannot read the model lost.model"),
        ("play pig --bots 1 --bot search --model a", 2, "only the bot `trained` uses a model"),
        ("play pig --model a", 2, "say who is a bot"),
        ("play pig --bots 1 --bot trained:-1", 2, "from 0 to 1,000,000 simulations"),
        ("serve --model a", 2, "this needs a GAME"),
    ],
)
def test_mistakes_are_found_before_any_work(run, arguments, status, complaint):
    result = run(*arguments.split())
    assert result.status == status and complaint in result.complaint
