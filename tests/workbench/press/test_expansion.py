"""`print --only-changes`: what an owner of the base game lacks, and no more."""

from pathlib import Path

import pytest
from workbench.press.printed import Printed

from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.press.expansion import print_expansion
from rulewright.press.options import Options
from rulewright.project import Rules

HERE = Path(__file__).parent
WINTER = """\
variant "Winter" of Orchard

card Sledge is Helper:
    "You travel in snow."

reword "Planting costs you 1 less.":
    "Planting is cheaper for you."

action shelter:
    "Wrap a tree in straw."
    me.coins -= 1
"""


def expansion(game, *variants):
    files = print_expansion(Rules.find(game, variants, examples=True), Options(), report := Report())
    return Printed(files, [*map(str, report.warnings)], "")


def test_only_new_and_changed_cards_and_rules_print(tmp_path):
    (tmp_path / "winter.rules").write_text(WINTER)
    result = expansion(HERE / "orchard.rules", tmp_path / "winter.rules")
    assert [name for name in result.files if name.endswith(".pdf")] == ["expansion.pdf", "cards.pdf"]
    assert [name in result.text() for name in ("Sledge", "Nursery", "Bailiff")] == [True, True, False]
    booklet = result.text("expansion.pdf")
    assert "Wrap a tree in straw." in booklet
    assert "Take a helper" not in booklet


def test_a_game_with_no_variant_has_no_booklet():
    with pytest.raises(CompileError, match="add `--variant`"):
        expansion(HERE / "orchard.rules")


@pytest.mark.slow
def test_two_factions_and_three_tiles_take_about_ten_pages():
    result = expansion("gaia_project", HERE / "expansions/far_reaches.rules")
    assert sum(len(result.pages(name)) for name in result.files if name.endswith(".pdf")) <= 12
    for name in ("cards.pdf", "mats.pdf", "expansion.pdf"):
        assert ["Drifters" in result.text(name), "Terrans" in result.text(name)] == [True, False]
