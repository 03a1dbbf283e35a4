"""The `cards.json` that the first release wrote still tells which cards are already in the box."""

import shutil
from pathlib import Path

import pytest
from workbench.press.printed import printed, printed_sheet

RELEASED = Path(__file__).parent / "prints" / "0.1.0"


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
