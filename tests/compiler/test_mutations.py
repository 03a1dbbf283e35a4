"""Rules damaged at random either play or get a message. They never give a traceback.

For a longer search than the suite's: python tests/compiler/test_mutations.py FIRST_SEED COUNT
"""

import re
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from rulewright import Game, RulesError
from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.pipeline import compile_game, index_names
from rulewright.compiler.sources import LIBRARY, Request, SourceFiles
from rulewright.compiler.syntax.parser import parse_file
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED, GAME_FILE
from rulewright.project.engines import assemble, compiling
from rulewright.project.examples import run_examples

CLASSICS = ["breakthrough", "connect_four", "hex", "kuhn_poker", "othello", "pig", "tic_tac_toe"]
FILES = [*(BUNDLED / name / GAME_FILE for name in CLASSICS), *sorted(Path(__file__).parent.glob("*/*.rules"))]
TOKEN = re.compile(r'"[^"\n]*"|\w+|[-+=!<>]=|->|\S')
STRANGERS = ["none", "[]", "0", "-1", "yes", '"text"', "Player", "Red", "me", "this", "[none]", "[[]]", "(1 in 2)"]


def mutated(text: str, random: Random) -> str:
    lines = text.split("\n")
    line, other_line = random.randrange(len(lines)), random.randrange(len(lines))
    tokens = [*TOKEN.finditer(text)]
    token = random.choice(tokens)
    # Most blind changes stop at the parser. A word in place of another of its sort reaches the later passes.
    word = random.choice([token for token in tokens if token[0][0].isalnum()])
    alike = [other[0] for other in tokens if other[0][0].isalnum() and other[0].islower() == word[0].islower()]
    match random.randrange(10):
        case 0:
            del lines[line]
        case 1:
            lines[line], lines[other_line] = lines[other_line], lines[line]
        case 2:
            lines.insert(line, lines[other_line])
        case 3:
            return text[: token.start()] + text[token.end() :]
        case 4:
            return text[: token.start()] + random.choice(tokens)[0] + text[token.end() :]
        case 5 | 6:
            return text[: word.start()] + random.choice(STRANGERS) + text[word.end() :]
        case _:
            return text[: word.start()] + random.choice(alike) + text[word.end() :]
    return "\n".join(lines)


def plays(text: str, random: Random) -> bool:
    """Whether the rules compile. If so, runs their examples and a few moves."""
    sources = SourceFiles({LIBRARY: BUNDLED / "library"}, {GAME_FILE: text.encode()})
    request = Request(GAME_FILE)
    with suppress(CompileError):  # An editor's run meets errors that a compile stops short of.
        index_names(Request(GAME_FILE, examples=()), sources, parse_file)
    try:
        with compiling():
            game = Game(assemble(compile_game(request, sources).files, request, sources))
    except RulesError:
        return False
    with suppress(RulesError):
        for _ in run_examples(Rules(Request(GAME_FILE, examples=()), sources)):
            pass
        state = game.start(seed=1)
        while not state.is_over and len(state.history) < 10:
            state.view(0)
            state.play(random.choice(state.moves()))
    return True


def mutant(seed: int) -> tuple[str, Random]:
    random = Random(seed)
    return mutated(random.choice(FILES).read_text(encoding="utf-8"), random), random


@pytest.mark.parametrize("first_seed", range(0, 200, 100))
def test_damaged_rules_give_no_traceback(first_seed: int) -> None:
    compiled = [plays(*mutant(seed)) for seed in range(first_seed, first_seed + 100)]
    assert any(compiled), "no mutant got as far as play"
    assert not all(compiled), "no mutant was refused"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        try:
            plays(*mutant(seed))
        except Exception:
            print(f"seed {seed}:", traceback.format_exc(limit=-2), flush=True)
