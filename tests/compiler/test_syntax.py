"""The grammar, and rules files as people save them."""

from collections.abc import Callable
from pathlib import Path

import pytest

import rulewright
from rulewright.compiler.syntax.parser import make_parser

RULES = """\
game "Café" for 2 players

table Drink:
    | name | price |
    | Thé  | 2     |

phase play:
    # One order each.
    for player in Player:
        player acts "What will it be?"

action order(drink: Drink):
    say "{me} pays {drink.price} for
        a {drink}."
"""
SAVED_AS: dict[str, Callable[[str], str]] = {
    "byte_order_mark": lambda text: f"\ufeff{text}",
    "windows_line_ends": lambda text: text.replace("\n", "\r\n"),
    "tabs": lambda text: text.replace("    ", "\t"),
    "two_space_indent": lambda text: text.replace("    ", "  "),
    "no_final_line_end": str.rstrip,
    "trailing_spaces": lambda text: text.replace("\n", "  \n"),
    "leading_blank_lines": lambda text: f"\n  \n{text}",
    "trailing_indent": lambda text: f"{text}    ",
    "comment_at_the_margin": lambda text: text.replace("    # One", "# One"),
    "comment_at_the_end": lambda text: f"{text}  # The end",
    "curled_quotation_marks": lambda text: text.replace(' "', " “").replace('"', "”"),
    "decomposed_accents": lambda text: text.replace("é", "e\u0301"),
    "no_break_spaces": lambda text: text.replace("    ", "\u00a0" * 4),
}


def test_the_grammar_has_no_collisions() -> None:
    """In strict mode lark refuses a shift/reduce conflict, and two terminals of one priority that overlap."""
    assert make_parser(strict=True).parse('game "Go" for 2 players\n', start="file").data == "file"


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_way_a_file_is_saved_does_not_matter(form: str, tmp_path: Path) -> None:
    path = tmp_path / "game.rules"
    path.write_bytes(SAVED_AS[form](RULES).encode())
    state = rulewright.load(path).start()
    state.play("order Thé")
    assert state.view(0)["log"] == ["Red pays 2 for a Thé."]
