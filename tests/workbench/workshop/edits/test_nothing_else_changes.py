"""A click changes what it was aimed at, and nothing else that the designer has made."""

import base64

import pytest
from workbench.workshop.edits.designer import Designer
from workbench.workshop.edits.fair import FAIR
from workbench.workshop.edits.test_cards import cards_in, cells_of, delete, picture, type_in, view, with_sheet

from rulewright.workshop.values import Declined

SHEET = "Name,Qty,Cost\nWell,3,1\nMill,1,2\nForge,2,3\n"
LOOK = '\nlook Well:\n    colour = "#112233"\n'


def author(folder, rules=FAIR):
    return Designer(folder, "game.rules", {"game.rules": rules})


def flip(designer, deck, card, *, is_on):
    switch = {"sort": "row", "owner": deck, "name": card, "title": "", "is_on": is_on}
    return designer.do("Flip", switch=switch).label


def test_a_second_click_on_take_back_leaves_the_next_line_alone(tmp_path):
    designer = Designer.varying(tmp_path, {"game.rules": FAIR})
    (tmp_path / designer.project).write_text(designer.text + "\nset target = 9\nset awning = 5\n")
    first = designer.ask("HouseRules").changes[0]
    designer.do("TakeBack", change=first)
    with pytest.raises(Declined, match="have changed"):
        designer.do("TakeBack", change=first)
    assert designer.added == "set awning = 5"


def test_a_grid_that_is_out_of_date_changes_no_other_card(tmp_path):
    designer = with_sheet(tmp_path, SHEET)
    seen = cards_in(designer, "Card")
    delete(designer, "Card", "Well")
    with pytest.raises(Declined, match="have changed"):
        delete(designer, "Card", "Well", seen)
    with pytest.raises(Declined, match="have changed"):
        type_in(designer, "Card", (1, 2, "9"), seen=seen)
    assert designer.read("cards.csv") == "Name,Qty,Cost\nMill,1,2\nForge,2,3\n"


def test_quick_typing_stays_with_a_row_that_is_new_or_renamed(tmp_path):
    designer = Designer.varying(tmp_path, {"game.rules": FAIR})
    seen = cards_in(designer, "Charm")
    for cell in (3, 0, "Acorn"), (3, 0, "Oak"), (3, 2, "8"):
        type_in(designer, "Charm", cell, seen=seen)
    assert designer.added == "extend Charm:\n    | name | price |\n    | Oak  | 8     |"


def test_pasting_the_same_cards_in_another_order_leaves_each_its_look(tmp_path):
    designer = with_sheet(tmp_path, SHEET)
    (tmp_path / "game.rules").write_text(rules := designer.text + LOOK)
    type_in(designer, "Card", (0, 0, "Anvil"), (1, 0, "Well"), (2, 0, "Mill"), (3, 0, "Forge"))
    assert designer.text == rules
    type_in(designer, "Card", (1, 0, "Spring"))
    assert designer.text == rules.replace("look Well", "look Spring")


def test_a_row_takes_along_nothing_of_its_namesakes(tmp_path):
    look = '\nlook Charm.Clover:\n    colour = "#112233"\n'
    rules = FAIR.replace("    | Clover | 7     |\n", "    | Clover | 7     |\n    | Crow   | 1     |\n")
    designer = author(tmp_path, rules + look + look.replace("Charm", "Omen"))
    delete(designer, "Omen", "Clover")
    assert (
        designer.text
        == rules.replace("| name   | price |\n    | Clover | 7     |\n    | Crow  ", "| name | price |\n    | Crow")
        + look
    )


def test_renaming_a_card_keeps_a_picture_that_waits_for_the_new_name(tmp_path):
    designer = with_sheet(tmp_path, SHEET)
    (art := tmp_path / "art").mkdir()
    (art / "Well.png").write_bytes(base64.b64decode(picture("PNG")))
    (art / "Spring.png").write_bytes(waiting := base64.b64decode(picture("PNG", "blue")))
    type_in(designer, "Card", (0, 0, "Spring"))
    assert (art / "Spring.png").read_bytes() == waiting


def test_a_variant_beside_its_game_leaves_the_games_pictures_alone(tmp_path):
    original = base64.b64decode(picture("JPEG"))
    files = {"fair/game.rules": FAIR, "fair/art/Ribbon.jpg": original, "fair/blue.rules": 'variant "Blue" of fair\n'}
    designer = Designer(tmp_path, "fair/blue.rules", files)
    designer.do("DropArt", deck="Charm", card="Ribbon", file="a.png", data=picture("PNG"))
    assert (tmp_path / "fair/art/Ribbon.jpg").read_bytes() == original
    assert "image/png" in view(designer, "Ribbon", "Charm").picture


def test_a_card_that_is_put_back_has_the_copies_that_it_had(tmp_path):
    designer = with_sheet(tmp_path, SHEET)
    flip(designer, "Card", "Well", is_on=True)
    assert "Well,0," in designer.read("cards.csv")
    assert flip(designer, "Card", "Well", is_on=False) == "Put back Well"
    assert designer.read("cards.csv") == SHEET
    flip(designer, "Card", "Well", is_on=True)
    next_day = Designer(tmp_path, "game.rules")
    assert flip(next_day, "Card", "Well", is_on=False) == "Put back Well, with one copy"


@pytest.mark.parametrize("is_own", [True, False])
def test_a_card_whose_copies_are_a_setting_is_left_out_and_put_back(tmp_path, is_own):
    rules = FAIR.replace("Charm(price: 3)", "Charm(price: 3, copies: awning)")
    designer = author(tmp_path, rules) if is_own else Designer.varying(tmp_path, {"game.rules": rules})
    before = designer.text
    flip(designer, "Charm", "Ribbon", is_on=True)
    assert [row.card for row in designer.ask("OpenGrid", deck="Charm").rows if row.is_left_out] == ["Ribbon"]
    flip(designer, "Charm", "Ribbon", is_on=False)
    assert designer.text == before


def test_braces_that_are_words_stay_words_when_a_card_is_retyped(tmp_path):
    rules = FAIR.replace("After you rest, gain 1 fame.", r"Rest \{price\} for {price}{if haggling}, or less{end}.")
    designer = author(tmp_path, rules)
    row = cards_in(designer, "Charm").index("Ribbon")
    type_in(designer, "Charm", (row, 3, cells_of(designer, "Charm")[row][3].replace("Rest", "Nap")))
    assert designer.text == rules.replace('"Rest ', '"Nap ')


def test_two_tables_of_one_sheet_each_find_their_own_columns(tmp_path):
    tables = "".join(
        f'\ntable {name} from "all.csv" where "Sort" is "{name}":\n    {field}: Number\n'
        for name, field in (("Tool", "weight"), ("Pet", "age"))
    )
    sheet = "Name,Sort,Weight,Age\nSaw,Tool,1,\nCat,Pet,,2\n"
    designer = Designer(tmp_path, "game.rules", {"game.rules": FAIR + tables, "all.csv": sheet})
    designer.do("UseNumbers", numbers={"Saw.weight": "5", "Cat.age": "6"})
    assert designer.read("all.csv") == "Name,Sort,Weight,Age\nSaw,Tool,5,\nCat,Pet,,6\n"
    assert [column.name for column in designer.ask("OpenGrid", deck="Pet").columns] == ["name", "sort", "", "age"]


def test_only_a_column_that_nothing_reads_is_shown_as_unused(tmp_path):
    designer = with_sheet(tmp_path, "Id,Name,Logic,Notes\n1,Well,,ok\n2,Mill,,\n")
    assert [column.name for column in designer.ask("OpenGrid", deck="").columns] == ["id", "name", "logic", ""]
