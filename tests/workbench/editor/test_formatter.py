import random
import re
from pathlib import Path

import pytest

from rulewright.compiler.diagnostics import CompileError, Source
from rulewright.compiler.sources import SourceFiles
from rulewright.compiler.syntax.outline import logic_of
from rulewright.compiler.syntax.parser import parse_file
from rulewright.editor import formatter
from rulewright.editor.formatter.columns import Line
from rulewright.project.catalogue import BUNDLED

FILES = sorted([*BUNDLED.rglob("*.rules"), *(Path(__file__).parents[2] / "compiler/language").glob("*.rules")])


def source(text: str) -> Source:
    return SourceFiles({}, {"game.rules": text.encode()}).source("game.rules")


def fmt(text: str) -> str:
    return formatter.formatted(source(text))


LAYOUTS = {
    "spaces round operators": (
        "value f( a:Number,b :Number=-1 )->Number ? =a*-b+f (a , b)[ 1 ] . size-1",
        "value f(a: Number, b: Number = -1) -> Number? = a * -b + f(a, b)[1].size - 1",
    ),
    "a keyword stands apart from its bracket, and a name does not": (
        "value f = not(cost (1)) and no (x)or(if(a)then-1 else[2])",
        "value f = not (cost(1)) and no(x) or (if (a) then -1 else [2])",
    ),
    "blocks": (
        "  phase play :\n repeat:\n\t\tif a :b()\n\t\telse :\n\t\t\tc()",
        "phase play:\n    repeat:\n        if a: b()\n        else:\n            c()",
    ),
    "blank lines": ('\n\n"Words."\n \n\n\nvalue a = 1\nvalue b = 2\n\n\n', '"Words."\n\nvalue a = 1\nvalue b = 2'),
    "comments keep their block": (
        "#top\nphase play:\n# first\n  if a:\n    b()\n    # inner\n  # outer\n# next\nvalue c = 1\n   # last",
        "#top\nphase play:\n    # first\n    if a:\n        b()\n        # inner\n    # outer\n"
        "# next\nvalue c = 1\n# last",
    ),
    "neighbouring comments line up": (
        "value a = 1# one  \nvalue long = 2       # two\n\nvalue b = 3 # three",
        "value a = 1     # one\nvalue long = 2  # two\n\nvalue b = 3  # three",
    ),
    "continued lines": (
        'action a:\n  require b: c # why\n   and d\n        else "No."',
        'action a:\n    require b: c  # why\n        and d\n            else "No."',
    ),
    "inside brackets": (
        "value a=[1,\n         2]\nvalue b = [\n 1, # one\n\n\n  # two\n 2\n]",
        "value a = [1,\n           2]\nvalue b = [\n    1,  # one\n\n    # two\n    2\n]",
    ),
    "text is left alone": (
        'rule a:\n  "One  {b+1} # two   \n   three\n     four\\ \n    five"[aid  ours]',
        'rule a:\n    "One  {b+1} # two\n     three\n        four\\ \n        five" [aid, ours]',
    ),
    "moves are left alone": ('example "E":\n  Red :turn a  -2   # c', 'example "E":\n    Red: turn a  -2  # c'),
    "tables": (
        "table T:\n |name|cost|text\n |:-|--:|-|\n # rare\n | Long name |  | a  # b |\n size: Number\n |name|size|",
        "table T:\n    | name      | cost | text   |\n    | :-------- | ---: | ------ |\n    # rare\n"
        "    | Long name |      | a  # b |\n    size: Number\n    | name | size |",
    ),
    "wide and combining characters": (
        "table T:\n |name|x|\n |将棋盤|1|\n |🎲|2|\n |q\u0307|3|",
        "table T:\n    | name   | x |\n    | 将棋盤 | 1 |\n    | 🎲     | 2 |\n    | q\u0307      | 3 |",
    ),
    "rows of the wrong length": (
        "table T:\n |name|x|\n |a|\n |\n |b|1|2|",
        "table T:\n    | name | x |\n    | a    |\n    |\n    | b    | 1 | 2 |",
    ),
    "long text is not padded": (
        f"table T:\n |name|text|\n |a|{'x' * 121}|",
        f"table T:\n    | name | text |\n    | a    | {'x' * 121} |",
    ),
}


@pytest.mark.parametrize(("typed", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_layout(typed, expected):
    assert fmt(typed) == fmt(expected) == expected + "\n"


@pytest.mark.parametrize(("typed", "expected"), [("", ""), (" \n\n", ""), ("  # only", "# only\n")])
def test_a_file_without_rules(typed, expected):
    assert fmt(typed) == expected


def test_the_example_in_the_manual():
    page = (Path(__file__).parents[3] / "docs/editors.md").read_text(encoding="utf-8")
    typed, expected = re.findall(r"```text\n(table .*?)```", page, re.DOTALL)
    assert fmt(typed) == expected


def outside_text(text: str, change) -> str:
    """Changes the code, and leaves texts, comments, rows and the moves of examples."""
    move = r"^ +(?:refuse )?(?:[A-Z]\w*|chance):.*|\bplayer: [a-z].*"
    pieces = re.split(rf'("(?:[^"\\]|\\.)*"|#.*|^ *\|.*|{move})', text, flags=re.M)
    return "".join(piece if place % 2 else change(piece) for place, piece in enumerate(pieces))


def untidy(text: str, luck: random.Random) -> str:
    """Differs only in what the formatter is meant to undo."""

    def spaces(least):
        return " " * luck.randint(least, 3)

    def respaced(code):
        code = re.sub(r"(?<=[\w)\]]) ([-+*/<>=!]=?|,) (?=[\w(\[])", lambda m: spaces(0) + m[1] + spaces(0), code)
        return re.sub(r"(?<=\S) (?=\S)", lambda _: spaces(1), code)

    def mangled(paragraph):
        is_hung = re.search(r"(?m)^ {1,3}( {4})*\S|[,(\[]$", paragraph)  # It counts on the columns of the line above.
        return (paragraph if is_hung else outside_text(paragraph, respaced)) + "\n" * luck.randint(2, 4)

    text = "".join(map(mangled, text.split("\n\n")))
    text = re.sub(r"(?m)^( *\|)(.*)", lambda row: row[1] + re.sub(r" +\| *", lambda _: spaces(0) + "|", row[2]), text)
    text = re.sub(r"(?m)^( {4})+", lambda margin: luck.choice([margin[0], "\t" * (len(margin[0]) // 4)]), text)
    return "\ufeff" + re.sub("\n", lambda _: spaces(0) + "\r\n", text)


def scrambled(text: str, luck: random.Random) -> str:
    """Has other margins, and comments and blank lines in odd places."""
    step = luck.choice([1, 2, 3, 8])
    text = re.sub(r"(?m)^( {4})+", lambda margin: " " * (len(margin[0]) // 4 * step), text)

    def annotated(code):
        """An `else if` continues the line above only if its `then` is on the same line."""
        code = re.sub(r"(?<=:)\n", lambda _: f"\n{' ' * luck.randrange(9)}# {luck.random()}\n\n", code)
        return re.sub(
            r"\((?=\w)(?!.*\bthen\b)",
            lambda _: luck.choice(["(", f"( # {luck.random()}\n{' ' * luck.randrange(20)}"]),
            code,
        )

    return outside_text(text, annotated)


def test_mangled_copies_of_real_rules(effort):
    for seed, path in enumerate(FILES[:: max(1, 16 // effort)]):
        neat = fmt(path.read_text(encoding="utf-8"))
        assert fmt(untidy(neat, random.Random(seed))) == neat, path
        messy = scrambled(neat, random.Random(seed))
        result = fmt(messy)
        assert fmt(result) == result
        assert re.findall(r"# 0\.\d+", result) == re.findall(r"# 0\.\d+", messy)
        assert logic_of(parse_file(source(result))) == logic_of(parse_file(source(neat)))


@pytest.mark.parametrize(
    "faulty",
    [
        '"Words."\n\nphase play:\n    if a:\n        b()\n        c()  # note',
        '"Words."\nphase play:\n    if a:\n        b()\n    c()  # note',
        '"Words."\n\nphase play:\n    if a:\n        b()\n    c()',
        '"Words."\n\nphase play:\n    if a:\n    b()\n    c()  # note',
        '"Wor ds."\n\nphase play:\n    if a:\n        b()\n    c()  # note',
    ],
    ids=["a step moved", "a paragraph joined to a rule", "a comment lost", "no parse", "words changed"],
)
def test_a_layout_that_would_change_the_meaning_is_refused(faulty, monkeypatch):
    monkeypatch.setattr(formatter, "lay_out", lambda *_: [*map(Line, faulty.split("\n"))])
    with pytest.raises(CompileError, match=r"formatting would change what game\.rules means"):
        fmt('"Words."\n\nphase play:\n  if a:\n    b()\n  c()  # note\n')
