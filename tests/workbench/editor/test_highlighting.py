import json
import re
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from lark.lexer import PatternStr
from pygments.token import Comment, Error, Keyword, Name, Number, String, Text

from rulewright.compiler.syntax.parser import make_parser, read_tokens
from rulewright.editor.keywords import KEYWORDS
from rulewright.editor.lexer import PATTERNS, RulesLexer
from rulewright.project.catalogue import BUNDLED

ROOT = Path(__file__).parents[3]
EXTENSION = ROOT / "editors/vscode"


def colours(text: str) -> list:
    """One for each character."""
    return [sort for _, sort, piece in RulesLexer().get_tokens_unprocessed(text) for _ in piece]


def test_the_keywords_are_those_of_the_grammar():
    spelled = [terminal for terminal in make_parser().terminals if isinstance(terminal.pattern, PatternStr)]
    words = {terminal.pattern.value: terminal.name for terminal in spelled if terminal.pattern.value.isalpha()}
    assert words == {keyword: keyword.upper() for keyword in KEYWORDS}


def test_the_textmate_grammar_finds_keywords_by_the_same_patterns():
    grammar = json.loads((EXTENSION / "rules.tmLanguage.json").read_text(encoding="utf-8"))
    patterns = {rule["name"].split(".")[-2]: rule.get("match") for rule in grammar["repository"]["code"]["patterns"]}
    assert {name: patterns[name] for name in PATTERNS} == PATTERNS


def test_the_extension_has_the_files_that_it_names():
    manifest = json.loads((EXTENSION / "package.json").read_text(encoding="utf-8"))
    (language,), (grammar,) = manifest["contributes"]["languages"], manifest["contributes"]["grammars"]
    assert json.loads((EXTENSION / grammar["path"]).read_bytes())["scopeName"] == grammar["scopeName"]
    assert json.loads((EXTENSION / language["configuration"]).read_bytes())["comments"] == {"lineComment": "#"}
    assert f'language: "{language["id"]}"' in (EXTENSION / manifest["main"]).read_text(encoding="utf-8")


def test_pygments_finds_the_lexer_through_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (target,) = project["entry-points"]["pygments.lexers"].values()
    assert EntryPoint("rules", target, "pygments.lexers").load() is RulesLexer


def test_the_lexer_nearly_always_agrees_with_the_parser():
    """Only a parser can tell every keyword from a name of the same spelling."""
    agreements = []
    for path in BUNDLED.glob("meridian/*.rules"):
        text = path.read_text(encoding="utf-8")
        found = colours(text)
        assert len(found) == len(text) and Error not in found
        for token in [*read_tokens(text)[1]]:
            if token in KEYWORDS and token.type != "MOVE" and not text.startswith("no(", token.start_pos):
                agreements.append((token.type != "NAME") == (found[token.start_pos] in Keyword))
            elif token.type in ("STRING", "PROSE"):
                assert found[token.start_pos] is String
    assert len(agreements) > 1000 and sum(agreements) > 0.995 * len(agreements)


@pytest.mark.parametrize(
    ("line", "sort"),
    [
        ("    <cost> pay(me, 2)", Keyword),
        ("    <cost> += 1", Name),
        ("    <card>.owner = me", Name),
        ("<card> Drift while Drift.owner exists:", Keyword.Declaration),
        ("action move(ship: Ship, <to>: Quadrant):", Name),
        ("    ship.at = <to>", Name),
        ("    for step in 1 <to> range:", Keyword),
        ("action <move> in turn:", Name.Function),
        ('say "a <# b>"', String),
        ('say "a" <# "b">', Comment.Single),
        ('say "{count(<Ship>)} \\{x"', Name.Class),
        ('say "\\{<x> \\" y"', String),
        ('"{if a then “<one>” else “b”}"', String),
        ('"Runs\n    <on>." [aid]', String),
        ('"Runs\n    on." <[aid]>', Name.Decorator),
        ('"Never closed {a\n<value> b = 1', Keyword.Declaration),
        ("    | Storm | <12> | if it rains |", Number.Integer),
        ("    | Storm | 12 | <if> it rains |", Text),
    ],
)
def test_colours(line, sort):
    start, end = re.search("<.*>", line).span()
    assert set(colours(re.sub("[<>]", "", line))[start : end - 2]) == {sort}
