"""An example fails, at the right line, whenever the game does not do what it says."""

import pytest

from rulewright.project import Rules
from rulewright.project.examples import run_examples


def failure_of(steps, folder, staging=""):
    """The first step is on line 3."""
    lines = "".join(f"    {step}\n" for step in steps.split("; "))
    (folder / "trial.rules").write_text(f'variant "Trial" of pig\nexample "Trial"{staging}:\n{lines}')
    outcomes = run_examples(Rules.find("pig", [folder / "trial.rules"], examples=True))
    return next(outcome.failure for outcome in outcomes if outcome.title == "Trial")


@pytest.mark.parametrize(
    ("steps", "complaint", "line"),
    [
        ("play(); chance: 4; Red: roll; expect total == 5", "this is not so", 6),
        ("play(); Blue: roll", "refused by `not_your_decision`", 4),
        ("play(); refuse Red: roll", "this move is allowed", 4),
        ("play(); refuse Blue: roll by short_of_target", "refused, but by `not_your_decision`", 4),
        ("play(); refuse Red: rol", "refused, but by `notation`", 4),
        ("Red: roll", "nobody is being asked", 3),
        ("play(); undo; expect total == 0", "no move to undo", 4),
        ("play(); chance: 4, 5; Red: roll", "chance never came to give “5”", 4),
        ("play(); chance: 7; Red: roll", "chance cannot give “7”", 5),
        ("total = 1 / total; expect total == 0", "divides by 0", 3),
        ("play(); chance: 2, 3; for sum in [2, 6]:;     Red: roll;     expect total == sum", "in round 2 of this", 7),
        ("while total == 0: expect yes", "go round more than 10,000 times", 3),
        ("repeat 1 / total times: expect yes", "divides by 0", 3),
    ],
)
def test_a_false_example_fails_at_its_line(tmp_path, steps, complaint, line):
    failure = failure_of(steps, tmp_path)
    assert complaint in failure
    assert f"trial.rules:{line}\n" in failure


def test_an_example_may_undo_and_change_the_position_between_moves(tmp_path):
    steps = "play(); chance: 4; Red: roll; Red: stop; undo; total += 1; Red: stop; expect Red.bank == 5"
    assert failure_of(steps, tmp_path) is None


def test_an_examples_settings_apply_to_it(tmp_path):
    steps = "play(); chance: 4; Red: roll; refuse Red: roll by short_of_target"
    assert failure_of(steps, tmp_path, " with target = 4") is None
    assert "this move is allowed" in failure_of(steps, tmp_path)
