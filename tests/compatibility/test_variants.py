"""The variants of earlier releases, laid over today's games. A save carries its own rules, so it cannot show this.

rules/VERSION/GAME/ holds frozen copies: the game's own variants, the tests' and those in the docs.
games/VERSION/ holds the whole games in the docs. Never edit either.
"""

from pathlib import Path

import pytest

from rulewright.compiler.pipeline import analyse
from rulewright.project import Rules
from rulewright.project.catalogue import locate
from rulewright.project.examples import run_examples

FROZEN = Path(__file__).parent / "rules"
VARIANTS = sorted([*FROZEN.glob("*/*/*/*.rules"), *FROZEN.glob("*/*/*/*/variant.rules")])


@pytest.mark.parametrize("path", VARIANTS, ids=lambda path: str(path.relative_to(FROZEN)))
def test_an_earlier_variant_fits_the_game_as_it_is_now(path, effort):
    """Generating an engine for each takes minutes, so their examples are only checked unless effort is raised."""
    request, sources = locate(path.relative_to(FROZEN).parts[1], [path], examples=True)
    model = analyse(request, sources)
    assert [str(problem) for example in model.examples if example.variant for problem in example.problems] == []
    if effort > 1:
        assert [each.failure for each in run_examples(Rules(request, sources)) if each.variant and each.failure] == []


@pytest.mark.parametrize("folder", sorted(FROZEN.parent.glob("games/*/*")), ids=lambda folder: folder.name)
def test_the_examples_of_a_game_in_the_earlier_docs_still_pass(folder):
    assert [each.failure for each in run_examples(Rules.find(folder, examples=True)) if each.failure] == []
