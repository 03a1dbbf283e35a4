"""A workbook gives what its designer sees.

LibreOffice 7.4 saved the files in `libreoffice/`, whose contents are ours. `formats.csv` is its own export of the cells
of `formats.xlsx` as it shows them.
"""

import csv
import shutil
from pathlib import Path

import pytest
from compiler.sheets.sheet_files import ods, read, write, xlsx

from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.pipeline import analyse
from rulewright.compiler.sheets.contents import Font, content_of
from rulewright.project.catalogue import locate

SAVED = Path(__file__).parent / "libreoffice"
EVERY_DOUBT = ("hidden rows", "struck rows", "label rows")
PLAIN, BOLD, ITALIC, STRUCK = Font(), Font(bold=True), Font(italic=True), Font(struck=True)


@pytest.fixture(params=["xlsx", "ods", "fods"])
def harbour(request):
    return SAVED / f"harbour.{request.param}"


def titles(deck):
    return [warning.title for warning in deck.warnings]


def model_of(folder, sheet, table):
    shutil.copy(sheet, folder)
    (folder / "game.rules").write_text(
        f'game "Harbour" for 1 player\ntable Crew from "{sheet.name}" {table}\nphase play:\n    nobody wins\n'
    )
    return analyse(*locate(folder))


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_numbers_are_shown_as_libreoffice_shows_them(suffix):
    with (SAVED / "formats.csv").open(encoding="utf-8") as file:
        shown = [row["Cost"].strip() for row in csv.DictReader(file)]
    deck = read(SAVED / f"formats.{suffix}")
    assert [card.columns.get("cost", "") for card in deck.cards] == shown
    assert deck.cards[0].text == "Pay 25%."
    assert titles(deck) == ["the `cost` of rows 22 (Card 21) and 23 (Card 22) has become a date or time"]
    assert read(SAVED / f"formats.{suffix}", kept=("dates",)).warnings == []


def test_struck_words_go_and_emphasis_stays(harbour):
    deck = read(harbour, tab="Heroes", left_out=EVERY_DOUBT)
    assert [(card.name, card.copies, card.columns["cost"], card.text) for card in deck.cards] == [
        ("Pilot", 2, "$3", "Draw 3 cards."),
        ("Cook", 1, "1,200", "**Feast:** gain *one* coin.\nPay **1,200**."),
        ("Ghost", 1, "2", "*Boo.  Twice.*"),
        ("Net", 3, "1", "Catch a fish."),
    ]
    assert deck.warnings == []


def test_all_that_is_left_out_is_warned_of(harbour):
    deck = read(harbour)
    assert titles(deck) == [
        "the tab `Monsters` may hold cards too, and is not read",
        "row 6 (Stowaway) is hidden, so it is left out",
        "row 7 (Captain) is struck out, so it is left out",
        "rows 3 (CREW) and 10 (Average) look like labels or sums, so they are left out",
    ]
    assert '--tab "Monsters"' in deck.warnings[0].hint and '--with "hidden rows"' in deck.warnings[1].hint


def test_hidden_and_struck_rows_can_be_kept(harbour):
    deck = read(harbour, tab="Heroes", kept=EVERY_DOUBT[:2], left_out=EVERY_DOUBT[2:])
    assert [(card.name, card.text) for card in deck.cards[2:4]] == [("Stowaway", "Hide."), ("Captain", "Win.")]
    assert deck.warnings == []


def test_a_merged_cell_and_a_failed_formula(harbour):
    assert titles(read(harbour, tab="Merged")) == [
        "this `type` is merged with the cells below, but counts for its first row only"
    ]
    with pytest.raises(CompileError, match="the formula for `cost` has no value"):
        read(harbour, tab="Failed")


def test_rules_count_with_the_number_behind_the_format(tmp_path, harbour):
    model = model_of(tmp_path, harbour, 'tab "Heroes" without "label rows":\n    cost: Number')
    [crew] = [kind for kind in model.kinds if kind.name == "Crew"]
    costs = {row.name: crew.fields["cost"].start_value(row.index) for row in crew.rows}
    assert costs == {"Pilot": 3, "Cook": 1200, "Stowaway": 0, "Captain": 9, "Ghost": 2, "Net": 1}
    assert [model.components.figures.cell_words(crew.fields["cost"], row) for row in crew.rows[:2]] == ["$3", "1,200"]
    assert [warning.title for warning in model.warnings if warning.title.startswith("row")] == [
        "row 6 (Stowaway) is hidden, but counts as a card",
        "row 7 (Captain) is struck out, but counts as a card",
    ]


def test_rules_do_not_round_what_a_format_rounds(tmp_path):
    with pytest.raises(CompileError, match=r"(?s)not `3\.33333333333333`.*the cell shows `3`"):
        model_of(tmp_path, SAVED / "formats.xlsx", ":\n    cost: Number")


@pytest.mark.parametrize(
    ("runs", "marked"),
    [
        ([("Gain ", PLAIN), ("two ", BOLD), ("now", PLAIN)], "Gain **two** now"),
        ([("One\nTwo", Font(bold=True, italic=True))], "***One***\n***Two***"),
        ([("Pay {co", PLAIN), ("st} now", ITALIC)], "Pay *{cost} now*"),
        ([("Gain :", PLAIN), ("coin", BOLD), (":", PLAIN)], "Gain **:coin:**"),
        ([("A", BOLD), ("\n", PLAIN), ("old", STRUCK), ("\nB", PLAIN)], "**A**\nB"),
    ],
)
def test_marks_hug_whole_words(runs, marked):
    assert content_of(runs).marked == marked


NAMED = '<row><c t="inlineStr"><is><t>name</t></is></c><c t="inlineStr"><is><t>text</t></is></c></row>'


def test_what_only_excel_writes(tmp_path):
    """The pronunciation of Japanese, and an escaped carriage return: ECMA-376 18.4.6 and 22.9.2.19."""
    name = '<c t="inlineStr"><is><t>狼</t><rPh sb="0" eb="1"><t>オオカミ</t></rPh></is></c>'
    text = '<c t="inlineStr"><is><t>One_x000D_\nTwo</t></is></c>'
    [card] = read(xlsx(tmp_path / "cards.xlsx", {"Cards": f"{NAMED}<row>{name}{text}</row>"})).cards
    assert (card.name, card.text) == ("狼", "One\nTwo")


def test_a_text_formula_with_no_stored_value(tmp_path):
    row = '<row><c><v>1</v></c><c t="str"><f>"a"</f></c></row>'
    with pytest.raises(CompileError, match="the formula for `text` has no value"):
        read(xlsx(tmp_path / "cards.xlsx", {"Cards": NAMED + row}))


def test_an_ods_formula_with_no_stored_value(tmp_path):
    def row(*cells):
        return f"<table:table-row>{''.join(f'<table:table-cell {cell}/>' for cell in cells)}</table:table-row>"

    rows = row('office:string-value="name"', 'office:string-value="cost"')
    rows += row('office:string-value="Imp"', 'table:formula="of:=1+1"')
    with pytest.raises(CompileError, match="the formula for `cost` has no value"):
        read(ods(tmp_path / "cards.ods", {"Cards": rows}))


def test_a_date_that_was_exported_as_text(tmp_path):
    deck = read(write(tmp_path / "cards.csv", [["name", "cost"], ["Imp", "02-Mar"], ["Bat", "2-3"]]))
    assert titles(deck) == ["the `cost` of row 2 (Imp) has become a date or time"]
