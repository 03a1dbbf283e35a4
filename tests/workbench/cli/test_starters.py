"""`new --from`. The starters themselves are played by tests/games/."""

from pathlib import Path

import pytest

from rulewright.project.catalogue import starters


@pytest.mark.parametrize("starter", starters())
def test_a_starter_is_copied_under_a_new_title_and_its_examples_pass(run, starter):
    assert run("new", "my game", "--from", starter).status == 0
    assert sorted(path.name for path in Path("my game").iterdir()) == sorted(
        p.name for p in starters()[starter].iterdir()
    )
    assert "My game: 0 errors, 0 warnings" in run("check", "./my game").lines
    assert run("test", "./my game").status == 0
    assert starter not in run("list").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--from", "deckbuilder"], "did you mean `deck_builder`?"),
        (["--from", "../pig"], "there is no starter"),
        (["--from", "deck_builder", "--variant-of", "pig"], "leave one of them out"),
    ],
)
def test_a_mistake_writes_nothing(run, arguments, words):
    result = run("new", "mine", *arguments)
    assert result.status != 0 and words in result.err
    assert not Path("mine").exists()


def test_no_file_is_overwritten(run):
    Path("mine").mkdir()
    Path("mine/cards.csv").write_text("my cards", encoding="utf-8")
    assert "is already there" in run("new", "mine", "--from", "deck_builder").err
    assert [path.read_text(encoding="utf-8") for path in Path("mine").iterdir()] == ["my cards"]
