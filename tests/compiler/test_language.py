"""Runs the examples of language/, one behaviour a file, and of sketches/, the hard parts of larger games."""

from pathlib import Path

import pytest

from rulewright.project import Rules
from rulewright.project.examples import run_examples

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted([*HERE.glob("language/*.rules"), *HERE.glob("sketches/*.rules")]), ids=lambda path: path.stem
)
def test_examples_pass(path: Path) -> None:
    outcomes = [*run_examples(Rules.find(path, examples=True))]
    assert outcomes
    if failures := [outcome.failure for outcome in outcomes if outcome.failure]:
        pytest.fail("\n\n".join(failures), pytrace=False)
