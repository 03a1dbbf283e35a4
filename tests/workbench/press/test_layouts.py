"""Layouts, art, marks in text and fonts, read back from the printed cards."""

import io
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from workbench.press.printed import placed, printed, printed_sheet, write_game

from rulewright.compiler.diagnostics import CompileError

LAYOUTS = ("edge", "corners", "full_art", "text_only", "two_ended")
MONSTERS = """
table Monster:
    cost: Number
    attack: Number
    | name  | cost | attack | text     |
    | Drake | 57   | 41     | It burns. |
    | Wit   | 13   |        | It stings. |
"""
RED, BLUE = (220, 20, 20), (20, 20, 220)
# The top left corner of the first of nine cards on A4, from the bottom left of the page.
LEFT, TOP = 10.5, 280.5
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def monsters(folder, look, **options):
    return printed(write_game(folder, f"{MONSTERS}look Monster:\n    {look}\n"), backs=False, **options)


def sheet(folder, text, **options):
    (folder / "deck.csv").write_text(text, encoding="utf-8")
    return printed_sheet(folder / "deck.csv", **options)


def picture(path, colour, size=(60, 40), **details):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", size, colour).save(path, **details)


def colour_at(result, name, x, y):
    """At so many millimetres from the card's top left corner."""
    image = Image.open(io.BytesIO(result.files[f"images/{name}.png"])).convert("RGB")
    return pytest.approx(image.getpixel((round(x * 300 / 25.4), round(y * 300 / 25.4))), abs=12)


def fonts_of(page):
    """The font of each run of words."""
    found = {}
    page.extract_text(
        visitor_text=lambda text, _, __, font, ___: font and found.update({text.strip(): font["/BaseFont"]})
    )
    return found


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "88x63"])
def test_every_layout_shows_all_of_a_card_and_no_empty_figure(tmp_path, layout, size):
    result = monsters(tmp_path, f"layout = {layout}\n    show = [cost, attack]", card_size=size)
    words = [text for text, *_ in placed(result.pages()[0])]
    assert {"Drake", "57", "41", "It burns.", "Wit", "13", "It stings."} <= {*words}
    assert words.count("attack") == words.count("41") == words.count("57")
    assert "0" not in words
    assert result.warnings == []


def test_the_default_layout_can_be_read_in_a_fanned_hand(tmp_path):
    runs = {text: (x - LEFT, TOP - y) for text, x, y, _ in placed(monsters(tmp_path, "colour = red").pages()[0])}
    assert max(runs["57"][0], runs["41"][0]) < 12
    assert runs["Drake"][1] < 15


def test_a_box_lies_where_it_is_put_and_only_when_its_condition_holds(tmp_path):
    boxes = """(words: text(text, notes, top: 70),
        price: text("Pay {cost + 1}", left: 20, top: 30, width: 30, height: 6),
        dear: frame(left: 5.5, top: 5.5, width: 10, height: 10, fill: "#dc1414", when: cost > 20))"""
    result = monsters(tmp_path, f"layout = blank\n    boxes = {boxes}", exports=("images",))
    [(x, y)] = [(x - LEFT, TOP - y) for text, x, y, _ in placed(result.pages()[0]) if text == "Pay 58"]
    assert (x, y) == (pytest.approx(20, abs=0.1), pytest.approx(33, abs=3))
    assert colour_at(result, "Monster-001-Drake", 6, 6) == RED
    assert colour_at(result, "Monster-001-Drake", 5, 5) == (255, 255, 255)
    assert colour_at(result, "Monster-002-Wit", 6, 6) == (255, 255, 255)


def test_a_figure_takes_the_title_of_its_own_row_and_not_of_a_namesake(tmp_path):
    rules = (
        "enum Land = moor, fen\nenum Skill = moor, sail\ntable Card:\n    skill: Skill\n    | name | skill | text |\n"
    )
    rules += '    | Pilot | moor | Steer. |\nlook Land.moor:\n    title = "Heath"\n'
    rules += 'look Skill.moor:\n    title = "Docking"\n'
    text = printed(write_game(tmp_path, rules)).text()
    assert ("Docking" in text, "Heath" in text) == (True, False)


def test_what_a_layout_has_no_box_for_is_warned_of(tmp_path):
    warnings = monsters(tmp_path, "layout = blank\n    boxes = (name: text(title))").warnings
    assert [re.search(r"no box for the (\w+)", each)[1] for each in warnings] == ["text", "cost", "attack"]


@pytest.mark.parametrize(
    ("look", "complaint"),
    [
        ("layout = cornres", "did you mean `corners`"),
        ("boxes = (rule: (size: 9))", "did you mean `rules`"),
        ("boxes = (a: text(title, left: 60, width: 20))", "runs off a card of 63 x 88 mm"),
        ("boxes = (a: text(title, left: 1, right: 1, width: 9))", "give only two of"),
        ("boxes = (a: frame(size: 9))", "`frame` has no `size`"),
        ("boxes = (a: text(titel))", "titel"),
        ('boxes = (a: picture("../up.png"))', "outside"),
        ("boxes = (rules: (height: 3, top: 60, takes_from: none))", "“Drake” do not fit the box `rules`"),
        ('font = "game.ttf"', "game.ttf"),
    ],
)
def test_a_mistake_in_a_layout_is_named(tmp_path, look, complaint):
    with pytest.raises(CompileError, match=re.escape(complaint)):
        monsters(tmp_path, look)


def test_a_sheet_with_no_rules_takes_a_layout_file_and_reads_the_columns_that_it_names(tmp_path):
    (look := tmp_path / "mine.rules").write_text('look:\n    boxes = (might: text("Hits for {attack}", top: 40))\n')
    assert "Hits for 4" in sheet(tmp_path, "Name,Attack\nDrake,4\n", look_file=look).text()


def test_numbers_that_are_not_on_the_cards_are_warned_of(tmp_path):
    [warning] = sheet(
        tmp_path, "No.,Name,Attack,Health,Win rate\n1,Drake,4,6,0.52\n2,Rat,1,X,0.4\n3,Elk,2,,0.5\n"
    ).warnings
    assert '--column "Attack" --column "Health";' in warning


def test_art_and_backs_are_found_by_a_cards_name_or_a_column(tmp_path):
    picture(tmp_path / "art/fire_drake.PNG", RED)
    picture(tmp_path / "art/other.jpg", BLUE)
    picture(tmp_path / "backs/back.png", BLUE)
    picture(tmp_path / "backs/Elk.png", RED)
    result = sheet(tmp_path, "Name,Image\nFire Drake,\nElk,other.jpg\n", exports=("images",))
    for name, colour in [
        ("001-Fire_Drake", RED),
        ("002-Elk", BLUE),
        ("001-Fire_Drake-back", BLUE),
        ("002-Elk-back", RED),
    ]:
        assert colour_at(result, f"cards-{name}", 32, 30) == colour


def test_a_column_of_the_rules_names_the_art_and_does_not_print(tmp_path):
    picture(tmp_path / "lamp.png", RED)
    rules = (
        'table Card:\n    | name | image | text |\n    | Lamp | "lamp.png" | See. |\nlook Card:\n    picture = image\n'
    )
    result = printed(write_game(tmp_path, rules), exports=("images",))
    assert colour_at(result, "Card-001-Lamp", 32, 30) == RED
    assert "lamp.png" not in result.text()


def test_a_photograph_is_turned_upright_and_scaled_to_its_box(tmp_path):
    photograph, exif = Image.new("RGB", (8000, 6000), BLUE), Image.Exif()
    photograph.paste(RED, (0, 0, 4000, 6000))
    exif[0x0112] = 6  # In the EXIF standard, this says that the stored left side is the top.
    (tmp_path / "art").mkdir()
    photograph.save(tmp_path / "art/elk.jpg", exif=exif)
    result = sheet(tmp_path, "Name\nElk\n", layout="full_art", exports=("images",))
    assert (colour_at(result, "cards-001-Elk", 30, 20), colour_at(result, "cards-001-Elk", 30, 70)) == (RED, BLUE)
    [shown] = result.pages()[0].images
    assert shown.image.size == pytest.approx((63 / 25.4 * 300, 88 / 25.4 * 300), abs=2)


@pytest.mark.parametrize(
    ("cell", "content", "complaint"),
    [
        ("elks.png", b"", "did you mean `elk.png`"),
        ("elk.png", b"\x89PNG\r\n\x1a\n" + bytes(40), "elk.png is damaged"),
        ("elk.png", b"GIF89a", "not a PNG, JPEG or SVG"),
        ("https://example.org/elk.png", b"", "not fetched from the web"),
    ],
)
def test_a_picture_that_cannot_print_is_named_with_its_cell(tmp_path, cell, content, complaint):
    (tmp_path / "elk.png").write_bytes(content)
    with pytest.raises(CompileError, match=f"(?s)(?=.*cell B2).*{re.escape(complaint)}"):
        sheet(tmp_path, f"Name,Art\nMoose,{cell}\n")


def test_art_in_another_format_is_named_unless_there_is_a_picture_that_prints(tmp_path):
    picture(tmp_path / "art" / "elk.gif", RED)
    with pytest.raises(CompileError, match=r"art/elk\.gif is not a PNG"):
        sheet(tmp_path, "Name\nElk\n")
    picture(tmp_path / "art" / "elk.png", BLUE)
    assert len(sheet(tmp_path, "Name\nElk\n").pages()[0].images) == 1


@pytest.mark.parametrize(
    ("typed", "style"),
    [("**Fly** on", "Bold"), ("<b>Fly</b> on", "Bold"), ("*Fly* on", "Italic"), ("<I>Fly</I> on", "Italic")],
)
def test_marks_become_styles(tmp_path, typed, style):
    fonts = fonts_of(sheet(tmp_path, f"Name,Text\nElk,{typed}\n").pages()[0])
    assert (style in fonts["Fly"], style in fonts["on"]) == (True, False)


@pytest.mark.parametrize("mark", ["<br>", "<BR/>", "\\n"])
def test_a_mark_breaks_the_line(tmp_path, mark):
    heights = {text: y for text, _, y, _ in placed(sheet(tmp_path, f"Name,Text\nElk,Up{mark}Down\n").pages()[0])}
    assert heights["Up"] > heights["Down"] + 3


@pytest.mark.parametrize("typed", ["**one", "a <b>c", "2*3*4", "at 10:30:15", "<u>x</u>"])
def test_a_mark_with_no_partner_prints_as_typed(tmp_path, typed):
    result = sheet(tmp_path, f"Name,Text\nElk,{typed}\n")
    assert (typed in result.text(), result.warnings) == (True, [])


def test_icons_come_from_the_designers_folder_and_a_missing_one_is_named(tmp_path):
    picture(tmp_path / "icons/Mana.png", BLUE)
    result = sheet(tmp_path, "Name,Text\nElk,Gain :mana: and :mead:.\n")
    assert (len(result.pages()[0].images), ":mana:" in result.text(), ":mead:" in result.text()) == (1, False, True)
    [warning] = result.warnings
    assert "put mead.png or .svg in the folder `icons`" in warning


def test_a_hebrew_sentence_ends_at_the_left(tmp_path):
    result = sheet(tmp_path, "Name,Text\nElk,שלום.\n", exports=("images",))
    image = Image.open(io.BytesIO(result.files["images/cards-001-Elk.png"])).convert("L")
    ink = image.crop((70, 620, 680, 900)).point(lambda level: 255 * (level < 100))
    left, top, _, bottom = ink.getbbox()
    _, stop_top, _, stop_bottom = ink.crop((left, 0, left + 4, ink.height)).getbbox()
    assert left > ink.width / 2
    assert stop_bottom - stop_top < (bottom - top) / 4


@pytest.mark.slow
@pytest.mark.skipif(not DEJAVU.exists(), reason="needs the DejaVu fonts")
def test_a_designers_font_file_is_used_and_its_missing_bold_is_named(tmp_path):
    own = Path(shutil.copy(DEJAVU, tmp_path / "mine.ttf"))
    result = sheet(tmp_path, "Name,Text\nElk,Run **far**.\n", fonts=(own,))
    assert "DejaVuSans" in fonts_of(result.pages()[0])["Elk"]
    [warning] = result.warnings
    assert "mine.ttf has no bold" in warning


@pytest.mark.slow
@pytest.mark.skipif(not DEJAVU.exists(), reason="needs the DejaVu fonts")
def test_a_script_that_our_font_lacks_takes_one_of_the_machines(tmp_path):
    result = sheet(tmp_path, "Name,Text\nElk,გამარჯობა\n")
    assert ("გამარჯობა" in result.text(), result.warnings) == (True, [])


def test_a_font_that_the_machine_lacks_is_warned_of(tmp_path):
    assert "no such face" in " ".join(monsters(tmp_path, 'font = "No Such Face"').warnings).casefold()


@pytest.mark.parametrize(
    ("later", "reprinted"),
    [
        ("Type,Cost,Name\nFood,2,Pie\nTool,1,Lamp\n", set()),
        ("Name,Type,Cost\nAxe,Arms,3\nLamp,Tool,1\nPie,Food,2\n", {"Axe"}),
        ("Name,Type,Cost\nLamp,Tool,5\nPie,Food,2\n", {"Lamp"}),
    ],
)
def test_only_cards_that_look_different_are_printed_again(tmp_path, later, reprinted):
    first = sheet(tmp_path, "Name,Type,Cost\nLamp,Tool,1\nPie,Food,2\n")
    (tmp_path / "cards.json").write_bytes(first.files["cards.json"])
    result = sheet(tmp_path, later, changed_since=tmp_path)
    assert {"Axe", "Lamp", "Pie"} & {*(result.text().split() if "cards.pdf" in result.files else ())} == reprinted


def test_new_art_or_a_new_layout_makes_a_card_look_different(tmp_path):
    (tmp_path / "cards.json").write_bytes(sheet(tmp_path, "Name\nLamp\nPie\n").files["cards.json"])
    assert {"Lamp", "Pie"} <= {
        *sheet(tmp_path, "Name\nLamp\nPie\n", changed_since=tmp_path, layout="corners").text().split()
    }
    picture(tmp_path / "art/pie.png", RED)
    assert {"Lamp", "Pie"} & {*sheet(tmp_path, "Name\nLamp\nPie\n", changed_since=tmp_path).text().split()} == {"Pie"}
