"""Meridian's own variants, and ten that its rules were not written for."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import rulewright
from rulewright.compiler.pipeline import analyse
from rulewright.compiler.syntax import nodes
from rulewright.compiler.syntax.outline import walk
from rulewright.compiler.syntax.parser import parse_file
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED, locate, variants_in
from rulewright.project.examples import run_examples

SHIPPED = ["binding_truces", "border_moons", "even_starts", "leaders", "quick_start"]
INVENTED = sorted((Path(__file__).parent / "meridian").glob("*.rules"))


@pytest.mark.parametrize("variant", INVENTED, ids=lambda path: path.stem)
def test_its_examples_pass_and_nothing_is_warned_of(variant):
    request, sources = locate("meridian", [variant])
    outcomes = [each for each in run_examples(Rules(replace(request, examples=()), sources)) if each.variant]
    assert outcomes
    assert not "\n\n".join(each.failure for each in outcomes if each.failure)
    assert not "\n\n".join(map(str, analyse(request, sources).warnings))


@pytest.mark.parametrize("variant", INVENTED, ids=lambda path: path.stem)
def test_about_three_lines_of_logic_for_each_sentence(variant):
    request, sources = locate("meridian", [variant])
    source = sources.source(request.variants[variant.stem])
    declarations = parse_file(source)
    prose = [node for node in walk(declarations) if isinstance(node, nodes.Prose)]
    sentences = sum(len(re.findall(r"\.(?: |$)", each.text.plain)) for each in prose)
    rules = source.text.partition("\nexample ")[0].partition("\n")[2]
    logic = re.sub(r'^ *"[^"]*"(?: \[.*\])?$', "", rules, flags=re.MULTILINE)
    lines = [line for line in logic.split("\n") if line.strip() and not line.lstrip().startswith("|")]
    assert lines
    assert round(len(lines) / sentences) <= 3


def play_at_random(game: rulewright.Game, players: int, seed: int, decisions: int) -> set[str]:
    """The first words of the moves that were made. Each sort of move is as likely as any other."""
    random, state, seen = Random(seed), game.start(players=players, seed=seed), set()
    for _ in range(decisions):
        if state.is_over:
            break
        by_sort: dict[str, list[str]] = {}
        for move in map(str, state.moves()):
            by_sort.setdefault(move.split()[0], []).append(move)
        by_sort.pop("propose_federation", None)
        seen.add(sort := random.choice(sorted(by_sort)))
        state.play(random.choice(by_sort[sort]))
    return seen


@pytest.mark.parametrize("players", [2, 4])
def test_the_shipped_variants_play_together(players):
    assert [*variants_in(BUNDLED / "meridian")] == SHIPPED
    game = rulewright.load("meridian", SHIPPED)
    assert {"offer_truce", "colonize", "attack"} <= set().union(
        *(play_at_random(game, players, s, 600) for s in (1, 2))
    )


def test_all_fifteen_play_together():
    game = rulewright.load("meridian", [*SHIPPED, *INVENTED])
    assert {"found_base", "offer_truce", "colonize"} <= play_at_random(game, 3, 1, 600)
