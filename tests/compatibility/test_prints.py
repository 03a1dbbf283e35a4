"""The `cards.json` and `reference.json` of an earlier release still tell what is already in the box."""

import shutil
from pathlib import Path

import pytest
from workbench.press.printed import Printed, printed, printed_sheet

from rulewright.compiler.diagnostics import Report
from rulewright.press.kit import print_game
from rulewright.press.options import Options
from rulewright.project import Rules

HERE = Path(__file__).parent
RELEASED = HERE / "prints" / "0.1.0"


@pytest.mark.parametrize(
    ("file", "print_", "words", "changed", "unchanged"),
    [("sheet/deck.csv", printed_sheet, "Climb.", "Rope", "Lamp"), ("game/game.rules", printed, "Keep", "Silk", "Tea")],
)
def test_only_an_edited_card_is_printed_again(tmp_path, file, print_, words, changed, unchanged):
    source, earlier = Path(shutil.copy(RELEASED / file, tmp_path)), (RELEASED / file).parent
    assert "cards.pdf" not in print_(source, changed_since=earlier).files
    source.write_text(source.read_text(encoding="utf-8").replace(words, "Rest"), encoding="utf-8")
    text = print_(source, changed_since=earlier).text()
    assert (changed in text, unchanged in text) == (True, False)


@pytest.mark.parametrize("earlier", sorted(HERE.glob("prints/*/deck_builder")), ids=lambda path: path.parent.name)
def test_an_edited_card_is_printed_again_and_is_in_the_errata(tmp_path, earlier):
    game = shutil.copytree(HERE / "games" / earlier.parent.name / earlier.name, tmp_path / "game")
    rows = (game / "cards.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    edited = [row.replace("Gain", "Pocket") if row.startswith("Matinee") else row for row in rows]
    assert edited != rows
    (game / "cards.csv").write_text("".join(edited), encoding="utf-8")
    result = Printed(print_game(Rules.find(game, examples=True), Options(changed_since=earlier), Report()), [], "")
    for name in ("cards.pdf", "errata.pdf"):
        assert ("Matinee" in result.text(name), "Juggler" in result.text(name)) == (True, False)
