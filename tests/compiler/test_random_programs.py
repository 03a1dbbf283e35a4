"""Random programs, each written twice: in the language, and in Python, which evaluates in the same order.

They mix loops, queries, calls that change the game and choices, so the passes that fold, flatten and cut routines
into frames meet combinations that no game has tried.
"""

import re
from pathlib import Path
from random import Random
from typing import Any

import pytest

import rulewright

RULES = """\
game "Random" for 1 player
state total: Number
state pile: list of Number = [2, 0]
value doubled(n: Number) = n * 2 + total
procedure bump(n: Number) -> Number:
    total = (total + n) mod 7
    pile = top([total] + pile, 3)
    return total
procedure ask(n: Number) -> Number: return n + bump(Red chooses 0 to 3 "?")
phase play:
"""
PYTHON = """\
total, pile = 0, [2, 0]
def doubled(n): return n * 2 + total
def bump(n):
    global total, pile
    total = (total + n) % 7
    pile = ([total] + pile)[:3]
    return total
def ask(n): return n + bump(choose())
"""

# Each form is a pair. N is a number, T a test and L a list; n, t and l are the same without effects; X is a new name.
NUMBERS = [
    ("(N + N)", "(N + N)"),
    ("(N - N)", "(N - N)"),
    ("(N * N mod 5)", "(N * N % 5)"),
    ("(N / -2)", "(N // -2)"),
    ("min(N, N)", "min(N, N)"),
    ("doubled(N)", "doubled(N)"),
    ("(if T then N else N)", "(lambda test: N2 if test else N3)(T1)"),
    ("count(L + [])", "len(L)"),
    ("sum(N for X in L where t)", "sum(N1 for X in L2 if t3)"),
    ("(first(L + []) otherwise N)", "(L or [N])[0]"),
    ("(first(N for X in L) otherwise 1)", "next((N1 for X in L2), 1)"),
    ("(max(N for X in L) otherwise 0)", "max((N1 for X in L2), default=0)"),
]
EFFECTS = [("bump(N)", "bump(N)"), ("ask(N)", "ask(N)"), ('(Red chooses 0 to 3 "?")', "choose()")]
TESTS = [
    ("(N < N)", "(N < N)"),
    ("(N == N)", "(N == N)"),
    ("(N in L)", "(N in L)"),
    ("(T and T)", "(T and T)"),
    ("(T or T)", "(T or T)"),
    ("(not T)", "(not T)"),
    ("any(T for X in L)", "any(T1 for X in L2)"),
    ("all(T for X in L)", "all(T1 for X in L2)"),
]
LISTS = [
    ("[N, N]", "[N, N]"),
    ("(L + N)", "(L + [N])"),
    ("(1 to N mod 4)", "[*range(1, N % 4 + 1)]"),
    ("[N for X in L where t]", "[N1 for X in L2 if t3]"),
    ("(X in L by n)", "sorted(L1, key=lambda X: n2)"),
]
FORMS = {"N": NUMBERS, "T": TESTS, "L": LISTS}

Pair = tuple[str, str]


class Author:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.names_made = 0

    def name(self) -> str:
        self.names_made += 1
        return f"x{self.names_made}"

    def expression(self, sort: str, names: list[str], depth: int = 3) -> Pair:
        if depth <= 0 or self.random.random() < 0.15:
            number = self.random.choice([*names, "total", "0", "1", "3"])
            leaf = {"N": number, "T": f"({number} > 1)", "L": "pile"}[sort.upper()]
            return leaf, leaf
        form, python_form = self.random.choice(FORMS[sort.upper()] + EFFECTS * 2 * (sort == "N"))
        name, rules, parts = self.name(), "", []
        for piece in re.split(r"\b([NTLntX])\b", form):
            if piece.upper() in FORMS:
                known = [*names, name] if "X" in form and piece != "L" else names
                piece, python = self.expression(piece if sort.isupper() else piece.lower(), known, depth - 1)
                parts.append(python)
            rules += name if piece == "X" else piece
        in_order = iter(parts)

        def fill(slot: re.Match[str]) -> str:
            return name if slot[0] == "X" else parts[int(slot[1]) - 1] if slot[1] else next(in_order)

        return rules, re.sub(r"\b[NTLntX](\d?)\b", fill, python_form)

    def block(self, names: list[str], depth: int, *, in_loop: bool = False) -> list[Pair]:
        lines: list[Pair] = []
        for _ in range(self.random.randint(1, 3)):
            lines += self.step(names, depth, in_loop=in_loop)
        return [(f"    {rules}", f"    {python}") for rules, python in lines]

    def step(self, names: list[str], depth: int, *, in_loop: bool) -> list[Pair]:
        number, test, items = (self.expression(sort, names) for sort in "NTL")
        match self.random.randrange(8 if depth else 5):
            case 0:
                return [(f"total = {number[0]}", f"total = {number[1]}")]
            case 1:
                local = self.random.choice("ab")
                return [(f"{local} = {number[0]}", f"{local} = {number[1]}")]
            case 2:
                return [(f"if {test[0]}: return {number[0]}", f"if {test[1]}: return {number[1]}")]
            case 3:
                step = "break" if in_loop else "a += 1"
                return [(f"if {test[0]}: {step}", f"if {test[1]}: {step}")]
            case 4:
                return [(f"total += {number[0]}", f"total = {number[1]} + total")]
            case 5:
                then, otherwise = (self.block(names, depth - 1, in_loop=in_loop) for _ in range(2))
                return [(f"if {test[0]}:", f"if {test[1]}:"), *then, ("else:", "else:"), *otherwise]
        name = self.name()
        body = self.block([*names, name], depth - 1, in_loop=True)
        return [(f"for {name} in {items[0]}:", f"for {name} in {items[1]}:"), *body]


def program(seed: int, procedures: int = 8) -> Pair:
    author = Author(seed)
    rules = RULES + "".join(f'    let r{n} = p{n}(1)\n    say "{{r{n}}} {{total}}"\n' for n in range(procedures))
    python = PYTHON
    for n in range(procedures):
        lines = author.block(["a", "b"], 2)
        rules += f"procedure p{n}(start: Number) -> Number:\n    let a = start\n    let b = total\n"
        rules += "".join(f"{line}\n" for line, _ in lines) + "    return a * 10 + b\n"
        python += f"def p{n}(a):\n    global total\n    b = total\n"
        python += "".join(f"{line}\n" for _, line in lines) + "    return a * 10 + b\n"
        python += f'log.append(f"{{p{n}(1)}} {{total}}")\n'
    return rules, python


@pytest.mark.parametrize("seed", range(12))
def test_the_engine_agrees_with_python(seed: int, tmp_path: Path) -> None:
    rules, python = program(seed)
    random, answers = Random(seed), []

    def choose() -> int:
        answers.append(random.randrange(4))
        return answers[-1]

    namespace: dict[str, Any] = {"choose": choose, "log": []}
    exec(python, namespace)

    (tmp_path / "game.rules").write_text(rules, encoding="utf-8")
    state = rulewright.load(tmp_path).start()
    for answer in answers:
        # A copy that plays on must leave the frames of the original alone.
        state.copy().play(str((answer + 1) % 4))
        state.play(str(answer))
    assert state.is_over
    assert state.view(0)["log"] == namespace["log"]
