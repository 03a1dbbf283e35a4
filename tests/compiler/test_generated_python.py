"""A generated engine is meant to be read."""

import ast
import re

import pytest

import rulewright
from rulewright.compiler.pipeline import compile_game
from rulewright.compiler.python.wrapping import WIDTH, wrapped
from rulewright.project.catalogue import locate

LONG = "a_name_that_is_long_enough_to_fill_a_third_of_a_line"
AWKWARD = repr("""it's "(a, b]  # c.rules:1 = d or e\\""")


def written(tmp_path, rules):
    (tmp_path / "game.rules").write_text(f'game "Test" for 2 players\n{rules}', encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    "statement",
    [
        f"x = {LONG} if {LONG} else {LONG}",
        f"x[{LONG} + 1] = -{LONG} - {LONG} * 2",
        f"return not {LONG} or {LONG} and {LONG} is None",
        f"if {LONG}[{LONG}, {LONG}] <= 3:",
        f"for x in {LONG} + {LONG} + {LONG}:",
        f"def f({LONG}, {LONG}_2, {LONG}_3):",
        f"({LONG}, {LONG}_2, {LONG}_3) = saved",
        f"x = table[{LONG}({LONG}, key={LONG})]",
        f"x = (({LONG}, {LONG}, {LONG}),)",
        f"f({AWKWARD}, {{{AWKWARD}: {LONG}}}, {AWKWARD}, ())",
        f"x = {tuple(range(500))}",
    ],
)
def test_a_wrapped_statement_means_the_same_and_keeps_its_comment_first(statement):
    code = f"def f():\n    {statement}  # a (b.rules:7\n" + "        pass\n" * statement.endswith(":")
    lines = wrapped(code).split("\n")
    assert ast.dump(ast.parse("\n".join(lines))) == ast.dump(ast.parse(code))
    assert max(map(len, lines)) <= WIDTH
    assert [number for number, line in enumerate(lines) if "a (b.rules" in line] == [1]
    assert lines[1].endswith("  # a (b.rules:7")


def test_a_fault_late_in_a_wrapped_statement_names_its_own_line(tmp_path):
    rules = f"""state {LONG}: Number
phase play:
    repeat: first(Player) acts
action stumble:
    say "First."
    {LONG} = max({LONG}, {LONG} * 3) + 1 / {LONG}
    say "Last."
"""
    with pytest.raises(rulewright.Fault, match=r"divides by 0\n.*game\.rules:7\n"):
        rulewright.load(written(tmp_path, rules)).start().play("stumble")


def test_the_parts_of_a_routine_are_named_after_their_waits(tmp_path):
    rules = """state total: Number
procedure bid(player: Player) -> Number: return 2 * (player chooses 1 to 3 "How much?")
phase play:
    for lot in 1 to total + 2:
        total += bid(Red)
    total += pick(1 to 6)
"""
    engine = compile_game(*locate(written(tmp_path, rules))).files["engine.py"]
    names = {*re.findall(r"^def (\w+)", engine, re.MULTILINE)}
    assert {"bid__after_choice", "play__each_lot", "play__after_bid", "play__after_chance"} < names
    assert max(map(len, engine.split("\n"))) <= WIDTH
