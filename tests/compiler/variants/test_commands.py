"""`new`, `explain` and `diff`, as a designer runs them."""

import json
import re
import sys
from pathlib import Path

import pytest

from rulewright.cli import main
from rulewright.compiler.pipeline import analyse
from rulewright.project.catalogue import bundled_games, locate
from rulewright.reference.explain import explain, explanations


@pytest.fixture
def run(write, monkeypatch, capsys):
    def run(*arguments: str, status: int = 0) -> str:
        monkeypatch.setattr(sys, "argv", ["rulewright", *arguments])
        with pytest.raises(SystemExit) as exit_:
            main()
        output = capsys.readouterr()
        assert exit_.value.code == status, output
        return (output.err if status else output.out).replace("\\", "/")

    return run


@pytest.mark.parametrize("folder", ["gems", "deep/My “Game” {1}", "2048", "pig"])
def test_new_game_plays_and_passes_its_example(run, folder):
    run("new", folder)
    assert run("test", f"./{folder}").endswith("1 passed, 0 failed\n")
    assert run("check", f"./{folder}").endswith("0 errors, 0 warnings\n")
    assert "win" in run("play", f"./{folder}", "--bots", "all", "--seed", "1")
    run("new", "house rules", "--variant-of", f"./{folder}")
    assert run("test", f"./{folder}", "--variant", "house rules").endswith("2 passed, 0 failed\n")


@pytest.mark.parametrize("game", ["pig", "kuhn_poker", "tic_tac_toe", "harbour"])
def test_new_variant_passes_its_example_and_its_samples_compile(run, game):
    run("new", "mine", "--variant-of", game)
    results = json.loads(run("test", game, "--variant", "mine", "--json"))
    assert [each["status"] for each in results["examples"] if each["variant"]] == ["passed"]
    assert results["failed"] == results["changed"] == 0
    assert run("check", game, "--variant", "mine").count(" 0 warnings") == 1
    file = Path("mine/variant.rules")
    file.write_text(file.read_text().replace("#   ", ""))
    assert analyse(*locate(game, ["mine"])).manual[-1].variant == "mine"


def test_new_overwrites_nothing(run):
    before = Path("harbour/game.rules").read_bytes()
    assert "already there" in run("new", "harbour", status=1)
    assert "already there" in run("new", "harbour", "--variant-of", "pig", status=1)
    assert "it is a file" in run("new", "harbour/game.rules", status=1)
    assert "did you mean `pig`" in run("new", "mine", "--variant-of", "pigs", status=1)
    assert [path.read_bytes() for path in Path().rglob("*.rules")] == [before]
    assert not Path("mine").exists()


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("target", "target"),
        ("How many coins to win?", "target"),
        ("sailing", "sail"),
        ("SKIFF fare", "Skiff.fare"),
        ("storm", "sail.calm"),
        ("pearls", "Diver"),
        ("dive", "dive"),
    ],
)
def test_explain_finds(write, words, name):
    assert explain(analyse(*locate("harbour")), words)[0].name == name


def test_explain_tells_words_value_and_amendments(run, write, snapshot):
    write(keen='"Catch double."\nmodify catch: multiply by 2\nset target = 20')
    assert run("explain", "harbour", "catch", "--variant", "keen") == snapshot
    target = json.loads(run("explain", "harbour", "target", "--variant", "keen", "--json"))[0]
    assert target["words"] == ["The first to hold 20 coins wins."]
    assert (target["value"], target["paste"]) == ("20", "set target = 20")
    assert target["amendments"] == [{"by": "variant keen", "logic": "set target = 20"}]


def test_explain_suggests_a_word(run):
    assert "did you mean `target`" in run("explain", "harbour", "tagret", status=1)


@pytest.mark.parametrize("game", ["harbour", *bundled_games()])
def test_every_line_to_paste_compiles(write, game, effort):
    """They are pasted all at once, in as few variants as will not clash."""
    lines = dict.fromkeys(each.paste for each in explanations(analyse(*locate(game))) if each.paste)
    if effort == 1:  # A table has hundreds of cells. One for each column and form of value will do.
        lines = {re.sub(r"^set \w+(\.\w+ = \W?).*", r"\1", line): line for line in lines}.values()
    removals = [line for line in lines if line.startswith("remove")]
    assert len(lines) > len(removals)
    for batch in ([line for line in lines if line not in removals], removals):
        text = "\n".join([f'variant "Mine" of {game}', *batch])
        assert any(article.variant == "mine" for article in analyse(*locate(game, write(mine=text))).manual)


def test_diff(run, write, snapshot):
    write(dear="set Skiff.fare = 4\nremove Cook", wild='"Sail anywhere."\nwaive near in sail\nlink a1 to c1')
    arguments = ["diff", "harbour", "--variant", "wild", "--variant", "dear", "--set", "knack=2"]
    assert run(*arguments) == snapshot
    changes = json.loads(run(*arguments, "--json"))
    assert [(each["was"], each["now"]) for each in changes if each["name"] == "knack"] == [("1", "2")]


def test_diff_needs_something_to_compare(run):
    assert "--variant" in run("diff", "harbour", status=2)
