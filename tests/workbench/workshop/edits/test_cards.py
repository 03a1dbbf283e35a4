"""The grid, art and the boxes of a layout."""

import base64
import io
import re

import pytest
from compiler.sheets.sheet_files import write
from PIL import Image
from workbench.workshop.edits.designer import Designer
from workbench.workshop.edits.fair import FAIR

from rulewright.starters.sheets import game_of_sheet
from rulewright.workshop.values import Declined

CSV = """My cards

Name,Qty,Cost,Text,Notes
Well,2,1,"Draw, then discard.",ok

"Mill",1, 3,Gain {cost}.,"too
strong?"
"""


def with_sheet(folder, data, name="cards.csv"):
    """As after a spreadsheet with no rules is dropped on the gallery."""
    data = data.encode() if isinstance(data, str) else data
    return Designer(folder, "game.rules", {"game.rules": game_of_sheet("Mine", name, data)[0], name: data})


def cards_in(designer, deck):
    return [row.card for row in designer.ask("OpenGrid", deck=deck).rows]


def type_in(designer, deck, *cells, seen=None):
    cells = [dict(zip(("row", "column", "text"), cell, strict=True)) for cell in cells]
    designer.do("WriteCells", deck=deck, cells=cells, seen=seen or cards_in(designer, deck))


def delete(designer, deck, card, seen=None):
    seen = seen or cards_in(designer, deck)
    designer.do("DeleteRow", deck=deck, row=seen.index(card), seen=seen)


def cells_of(designer, deck=""):
    return [row.cells for row in designer.ask("OpenGrid", deck=deck).rows]


def view(designer, card="Well", deck="Card"):
    return designer.ask("ViewCard", deck=deck, card=card)


def picture(form, colour="red"):
    Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), form)
    return base64.b64encode(file.getvalue()).decode()


def test_a_sheet_is_shown_with_all_its_columns(tmp_path):
    grid = with_sheet(tmp_path, CSV).ask("OpenGrid", deck="")
    assert [column.title for column in grid.columns] == ["Name", "Qty", "Cost", "Text", "Notes"]
    assert [(row.card, row.cells[4]) for row in grid.rows] == [("Well", "ok"), ("Mill", "too\nstrong?")]


@pytest.mark.parametrize(
    ("encoding", "line_end", "separator"),
    [("utf-8", "\n", ","), ("utf-8-sig", "\r\n", ";"), ("utf-16", "\r\n", "\t"), ("cp1252", "\r", ",")],
)
def test_typing_in_a_text_file_keeps_each_other_byte(tmp_path, encoding, line_end, separator):
    def saved(text):
        return (
            text.replace("ok", "café crème, déjà".replace(",", ""))
            .replace(",", separator)
            .replace("\n", line_end)
            .encode(encoding)
        )

    designer = with_sheet(tmp_path, saved(CSV))
    type_in(designer, "Card", (1, 2, "4"), (1, 0, "Windmill"), (2, 0, "Forge"), (2, 3, f'Say "hi"{separator} twice.'))
    expected = CSV.replace('"Mill",1, 3', '"Windmill",1, 4') + 'Forge,,,"Say ""hi"", twice.",\n'
    assert (tmp_path / "cards.csv").read_bytes() == saved(expected)


def test_a_file_with_no_last_line_end_gains_a_row_and_loses_it(tmp_path):
    designer = with_sheet(tmp_path, "Name,Cost\nWell,1\nMill,2")
    type_in(designer, "Card", (2, 1, "5"))
    assert designer.read("cards.csv") == "Name,Cost\nWell,1\nMill,2\nNew card 1,5"
    delete(designer, "Card", "Well")
    assert designer.read("cards.csv") == "Name,Cost\nMill,2\nNew card 1,5"


@pytest.mark.parametrize(
    ("cell", "reason"),
    [((0, 2, "two"), r"must be a whole number.*C4"), ((0, 9, "x"), "past the last column"), ((0, 3, "{nope}"), "nope")],
)
def test_a_cell_that_would_break_the_game_is_refused_by_name(tmp_path, cell, reason):
    designer = with_sheet(tmp_path, CSV)
    with pytest.raises(Declined, match=reason):
        type_in(designer, "Card", cell)
    assert designer.read("cards.csv") == CSV


def test_a_letter_that_the_encoding_lacks_is_refused(tmp_path):
    designer = with_sheet(tmp_path, "Name,Text\nCafé,Très bon à côté.\n".encode("cp1252"))
    with pytest.raises(Declined, match="cannot hold “Ж”"):
        type_in(designer, "Card", (0, 1, "Ж"))


def test_a_workbook_is_read_and_watched_and_never_rewritten(tmp_path):
    (tmp_path / "made").mkdir()
    rows = [["Name", "Cost", "Text"], ["Well", 1, "Pay {cost}."], ["Mill", 2, "Rest."]]
    write(book := tmp_path / "made" / "cards.xlsx", rows)
    designer = with_sheet(tmp_path, book.read_bytes(), "cards.xlsx")
    assert designer.ask("OpenGrid", deck="").is_read_only
    with pytest.raises(Declined, match="your own spreadsheet program"):
        type_in(designer, "Card", (0, 1, "5"))
    offer = designer.offer("1", "Pay ")
    assert not offer.dials and "cards.xlsx" in offer.note
    write(tmp_path / "cards.xlsx", [*rows, ["Forge", 7, ""]])
    assert cells_of(designer)[-1][:2] == ["Forge", "7"]


@pytest.mark.slow
def test_a_new_column_is_declared_and_printed(tmp_path):
    designer = with_sheet(tmp_path, "Name,Cost\nWell,1\nMill,2\n")
    designer.do("AddColumn", deck="Card", title="Hit points", is_number=True)
    type_in(designer, "Card", (0, 2, "7"))
    assert designer.read("cards.csv") == "Name,Cost,Hit points\nWell,1,7\nMill,2\n"
    assert "hit points\n7" in view(designer).words


def test_a_variant_adds_a_column_to_a_deck_of_its_game(tmp_path):
    designer = Designer.varying(tmp_path, {"game.rules": FAIR})
    designer.do("AddColumn", deck="Charm", title="Luck", is_number=True)
    type_in(designer, "Charm", (0, 2, "4"))
    assert designer.added == "extend Charm:\n    luck: Number\n\nset Horseshoe.luck = 4"


def test_typing_in_an_inline_table_keeps_it_lined_up(tmp_path):
    author = Designer(tmp_path, "game.rules", {"game.rules": FAIR})
    type_in(author, "Stall", (0, 0, "Master baker"), (1, 1, "3"), (2, 0, "Smith"), (2, 3, "5"))
    old = FAIR[FAIR.index("    | name   | rent") : FAIR.index("\ntable Charm")]
    new = """\
    | name         | rent   | stock            | copies |
    | Master baker | 3      | salt: 1, wool: 2 |        |
    | Draper       | awning |                  | 3      |
    | Smith        | 5      |                  |        |
"""
    assert author.text == FAIR.replace(old, new)


def test_a_table_that_is_not_lined_up_changes_only_in_its_row(tmp_path):
    ragged = FAIR.replace("| Draper | awning |                  |", "|Draper|awning||")
    author = Designer(tmp_path, "game.rules", {"game.rules": ragged})
    author.is_tidy = False
    type_in(author, "Stall", (0, 3, "10"))
    assert author.text == ragged.replace("| Baker  | 3      |", "| Baker | 10 |")


def test_a_variant_takes_the_changes_to_its_games_cards(tmp_path):
    designer = Designer.varying(tmp_path, {"game.rules": FAIR})
    before = cells_of(designer)
    assert before[2] == ["Ribbon", "1", "3", "After you rest, gain 1 fame."]
    type_in(designer, "Charm", (2, 1, "2"), (0, 2, "5"), (1, 3, 'A "lucky" {price}.'), (3, 0, "Acorn"), (3, 2, "4"))
    assert designer.added.split("\n") == [
        *("set Ribbon.copies = 2", "set Horseshoe.price = 5", 'set Charm.Clover.text = "A \\"lucky\\" {price}."', ""),
        *("extend Charm:", "    | name  | price |", "    | Acorn | 4     |"),
    ]
    type_in(designer, "Charm", (2, 3, "Rest for 1 fame."))
    assert designer.says("Rest for 1 fame.")
    delete(designer, "Charm", "Acorn")
    type_in(
        designer,
        "Charm",
        *((row, column, text) for row, cells in enumerate(before) for column, text in enumerate(cells)),
    )
    assert designer.added == ""


@pytest.mark.slow
def test_art_is_saved_under_the_cards_name_and_replaces_the_last(tmp_path):
    designer = with_sheet(tmp_path, CSV)
    plain = view(designer).picture
    designer.do("DropArt", deck="Card", card="Well", file="IMG 1.jpeg", data=picture("JPEG"))
    designer.do("DropArt", deck="Card", card="Well", file="wrongly named.jpg", data=picture("PNG"))
    assert [path.name for path in (tmp_path / "art").iterdir()] == ["Well.png"]
    assert "image/png" in view(designer).picture and "image/png" not in plain
    type_in(designer, "Card", (0, 0, "Deep well"))
    assert "image/png" in view(designer, "Deep_well").picture


@pytest.mark.slow
def test_a_variant_gives_art_to_a_card_of_its_game(tmp_path):
    designer = Designer.varying(tmp_path, {"game.rules": FAIR})
    designer.do("DropArt", deck="Charm", card="Ribbon", file="a.png", data=picture("PNG"))
    assert designer.added == 'look Ribbon:\n    picture = "art/Ribbon.png"'
    assert "image/png" in view(designer, "Ribbon", "Charm").picture


@pytest.mark.parametrize("data", [b"GIF89a", base64.b64decode(picture("PNG"))[:40]])
def test_a_file_that_is_no_picture_is_refused(tmp_path, data):
    with pytest.raises(Declined, match=r"x\.png"):
        with_sheet(tmp_path, CSV).do(
            "DropArt", deck="Card", card="Well", file="x.png", data=base64.b64encode(data).decode()
        )


def test_the_numbers_on_a_drawn_card_can_be_clicked(tmp_path):
    marks = re.findall(r'<a [^>]*data-mark="([^"]*)"', view(with_sheet(tmp_path, CSV), "Mill").picture)
    assert sum("NumberMark" in mark and "cost" in mark for mark in marks) == 2  # its figure, and in its words


@pytest.mark.slow
def test_a_box_is_moved_moved_again_and_put_back(tmp_path):
    designer = Designer.varying(tmp_path, {"game.rules": FAIR})
    about = {"deck": "Charm", "card": "Ribbon"}
    designer.do("PlaceBox", **about, box="title", left=5, top=40, width=30, height=8)
    designer.do("PlaceBox", **about, box="title", left=50, top=41.26, width=30, height=8)
    designer.do("ChangeLayout", **about, how="remove", name="footer")
    title = "title: (left: 33, width: 30, top: 41.3, height: 8, spreads_over: none)"
    assert designer.added == f"look Charm:\n    boxes = (\n        {title},\n        footer: none\n    )"
    boxes = {box.name: box for box in view(designer, "Horseshoe", "Charm").boxes}
    assert (boxes["title"].left, boxes["title"].top, "footer" in boxes) == (33, 41.3, False)
    for name in ("title", "footer"):
        designer.do("ChangeLayout", **about, how="reset", name=name)
    assert designer.added == ""


def test_a_box_of_ones_own_keeps_the_sides_that_it_is_measured_from(tmp_path):
    look = "    role = card\n    boxes = (tag: figure(price, right: 3, bottom: 2, width: 10, height: 10))  # ours\n"
    author = Designer(tmp_path, "game.rules", {"game.rules": (rules := FAIR.replace("    role = card\n", look))})
    author.do("PlaceBox", deck="Charm", card="Ribbon", box="tag", left=48, top=70, width=10, height=12)
    assert author.text == rules.replace(
        "right: 3, bottom: 2, width: 10, height: 10", "right: 5, bottom: 6, width: 10, height: 12"
    )


@pytest.mark.slow
def test_another_layout_drops_the_changes_to_the_old_ones_boxes(tmp_path):
    designer, about = with_sheet(tmp_path, CSV), {"deck": "Card", "card": "Well"}
    designer.do("ChangeLayout", **about, how="letter", name="title", size=9)
    designer.do("ChangeLayout", **about, how="choose", name="corners")
    designer.do("ChangeLayout", **about, how="add", name="cost")
    designer.do("ChangeLayout", **about, how="remove", name="version")
    designer.do("ChangeLayout", **about, how="choose", name="text_only")
    assert "size: 9" not in designer.text and "version: none" not in designer.text
    assert (view(designer).layout, view(designer).boxes[-1].name) == ("text_only", "cost")
