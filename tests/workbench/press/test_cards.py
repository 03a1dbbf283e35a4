import re
import struct

import pytest
from workbench.press.printed import IN_NO_FONT, MM, placed, png, printed, printed_sheet, write_game

from rulewright.compiler.diagnostics import CompileError

CARGO = """
setting toll = 3
setting teas = 2
table Cargo:
    | name  | cost | copies | text                         |
    | Tea   | 17   | teas   | Sell it for {this.cost + 4}. |
    | Silk  | 5    | 1      | Pay a toll of {toll} coins.  |
    | Opium | 9    | 0      | Banned.                      |
"""


@pytest.fixture
def cargo(tmp_path):
    return write_game(tmp_path, CARGO)


def from_sheet(folder, rows, **options):
    path = folder / "deck.csv"
    path.write_text("name,qty,text\n" + rows, encoding="utf-8")
    return printed_sheet(path, **options)


def test_cards_with_no_logic_print_with_their_copies_and_figures(cargo):
    text = printed(cargo).text()
    assert (text.count("Sell it for 21."), text.count("17 cost"), text.count("Pay a toll of 3 coins.")) == (2, 2, 1)
    assert "Opium" not in text


def test_a_changed_setting_reaches_the_cards_and_their_stamp(cargo):
    usual, changed = printed(cargo), printed(cargo, settings={"toll": "8"})
    assert "toll of 8 coins" in changed.text()
    assert "toll of 3" not in changed.text()
    assert usual.code != changed.code


def test_each_front_and_page_has_the_stamp_but_no_back_does(cargo):
    result = printed(cargo)
    fronts, backs = (page.extract_text() for page in result.pages())
    assert (fronts.count(result.code), backs.count(result.code)) == (3 + 1, 1)


def test_the_same_rules_give_the_same_bytes(cargo):
    assert printed(cargo).files == printed(cargo).files


def test_a_card_takes_its_words_from_its_rules_and_says_if_it_is_invented(tmp_path):
    rules = 'table Omen\ncard Fog is Omen:\n    "Nobody sails." [ours]\ncard Calm is Omen:\n    "All is well."\n'
    text = printed(write_game(tmp_path, rules)).text()
    assert re.search("Nobody sails. Omen · unofficial .* All is well. Omen v ", text)
    german = 'look:\n    language = "de"\n    titles = ["unofficial": "inoffiziell"]\n'
    assert "Omen · inoffiziell" in printed(write_game(tmp_path, rules + german)).text()


@pytest.mark.parametrize(
    "typed", ["#set page(x)", "<script>a</script>", "$x$ 2 * 3 _c_", "Été à Łódź", "Привет, мир", "a -- b // @c \\ 'd'"]
)
def test_text_prints_as_typed(tmp_path, typed):
    result = from_sheet(tmp_path, f'"{typed}",1,"{typed}"\n')
    assert result.text().count(typed) == 2
    assert result.warnings == []


def test_a_line_break_in_a_cell_breaks_the_line(tmp_path):
    [front] = from_sheet(tmp_path, 'Tea,1,"Up\nDown"\n', backs=False).pages()
    heights = {words: y for words, _, y, _ in placed(front)}
    assert heights["Up"] > heights["Down"] + 3


def test_a_character_that_the_font_lacks_warns_naming_the_card(tmp_path):
    [warning] = from_sheet(tmp_path, f"Tea,1,Plain → ★\nDragon,1,Roar {IN_NO_FONT}\n").warnings
    assert "“Dragon”" in warning
    assert "U+30005" in warning
    assert "fonts-noto-cjk" in warning


def test_long_text_shrinks_and_stays_on_its_card(tmp_path):
    words = [f"word{number}" for number in range(130)]
    [front] = from_sheet(tmp_path, f"Epic,1,{' '.join(words)}\n", backs=False).pages()
    lines = [(text, x, y) for text, x, y, _ in placed(front) if "word" in text]
    assert " ".join(text for text, _, _ in lines).split() == words
    # The first card of nine on A4.
    assert all(10.5 < x < 73.5 and 297 - 16.5 - 88 < y < 297 - 16.5 for _, x, y in lines)


def test_text_that_cannot_fit_fails_naming_each_card(tmp_path):
    rows = f"Saga,1,{'long words ' * 300}\nTea,1,Short.\nSpell,1,{'W' * 60}\nTome,1,{'ab ' * 9000}\n"
    with pytest.raises(CompileError) as failure:
        from_sheet(tmp_path, rows)
    assert re.findall("card “(.*?)” do not fit", str(failure.value)) == ["Saga", "Spell", "Tome"]


@pytest.mark.parametrize(
    ("options", "to_a_sheet", "paper"),
    [
        ({}, 9, (210, 297)),
        ({"paper": "letter"}, 9, (215.9, 279.4)),
        ({"bleed": 3}, 8, (210, 297)),
        ({"card_size": "mini"}, 21, (210, 297)),
        ({"card_size": "tarot"}, 4, (210, 297)),
        ({"card_size": "100x140", "low_ink": True}, 4, (210, 297)),
    ],
)
def test_sizes_and_papers(tmp_path, options, to_a_sheet, paper):
    pages = from_sheet(tmp_path, f"Tea,{to_a_sheet + 1},Sip.\n", backs=False, **options).pages()
    assert [page.extract_text().count("Sip.") for page in pages] == [to_a_sheet, 1]
    assert [float(side) / MM for side in pages[0].mediabox[2:]] == pytest.approx(paper, abs=0.01)


def test_a_long_print_keeps_every_card_and_its_sheets_in_order(tmp_path):
    result = from_sheet(tmp_path, "".join(f"Card{number},1,\n" for number in range(65)), low_ink=True)
    text = result.text()
    assert re.findall(r"Card(\d+)", text) == [*map(str, range(65))]
    assert re.findall(r"sheet (\d) of 8", text) == sorted("12345678" * 2)


def test_cut_lines_cross_the_whole_sheet_a_card_apart(cargo):
    upright, level, at = [], [], (0, 0)
    for operands, operator in printed(cargo).pages()[0].get_contents().operations:
        if operator == b"cm":
            at = (operands[4] / MM, operands[5] / MM)
        elif operator == b"l" and (length := [round(side / MM) for side in operands]) in ([0, 297], [210, 0]):
            upright.append(at[0]) if length[1] else level.append(at[1])
    assert sorted(upright) == pytest.approx([10.5, 73.5, 136.5, 199.5], abs=0.01)
    assert sorted(level) == pytest.approx([16.5, 104.5, 192.5, 280.5], abs=0.01)


@pytest.mark.parametrize("options", [{}, {"paper": "letter"}, {"bleed": 3}])
def test_backs_land_behind_their_fronts_on_full_and_part_filled_sheets(tmp_path, options):
    # Numbers for titles, because small capitals leave them alone.
    rules = "".join(
        f"table Deck{deck}:\n    | name | copies | text |\n    | Card{deck} | {copies} | front{deck} |\n"
        f'look Deck{deck}:\n    title = "{deck}"\n'
        for deck, copies in [(71, 1), (72, 4), (73, 5), (74, 1)]
    )
    pages = printed(write_game(tmp_path, rules), **options).pages()
    width, checked = float(pages[0].mediabox[2]) / MM, 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        faces = [run for run in placed(front) if run[0].startswith("front")]
        behind = [run for run in placed(back) if run[0].isdigit()]
        assert len(faces) == len(behind)
        for text, x, y, (across, up) in faces:
            [(deck, reads)] = [(t, way) for t, bx, by, way in behind if abs(width - bx - x) < 30 and abs(by - y) < 30]
            assert f"front{deck}" == text
            # Both sides have the same edge at the top.
            assert reads == (across, -up)
            checked += 1
    assert checked == 11


def test_icons_and_art_reach_the_card_and_low_ink_leaves_the_art_out(tmp_path):
    (tmp_path / "art.png").write_bytes(png())
    (tmp_path / "coin.png").write_bytes(png(10))
    rules = CARGO + 'look:\n    icons = (coin: "coin.png")\nlook Tea:\n    picture = "art.png"\n'
    game = write_game(tmp_path, rules)
    assert [len(printed(game, low_ink=low_ink).pages()[0].images) for low_ink in (False, True)] == [2, 1]


def test_tabletop_grids_keep_to_its_limits(tmp_path):
    files = from_sheet(tmp_path, "Tea,71,Sip.\n", tabletop=True, low_ink=True).files
    sizes = {name: struct.unpack(">II", data[16:24]) for name, data in files.items() if name.endswith(".png")}
    full, rest, back = (
        sizes.pop(f"tabletop/cards-{name}.png")
        for name in ("1-width10-height7-number69", "2-width3-height2-number2", "back")
    )
    assert not sizes
    for (width, height), columns, rows in [(full, 10, 7), (rest, 3, 2), (back, 1, 1)]:
        assert max(width, height) <= 4096
        assert (width % columns, height % rows) == (0, 0)
        assert (width / columns) / (height / rows) == pytest.approx(63 / 88, rel=0.01)


@pytest.fixture
def earlier(cargo):
    (folder := cargo / "earlier").mkdir()
    (folder / "cards.json").write_bytes(printed(cargo).files["cards.json"])
    return folder


def test_changed_since_prints_only_the_cards_that_differ(cargo, earlier):
    result = printed(cargo, settings={"toll": "4"}, changed_since=earlier)
    assert "Silk" in result.text()
    assert "Tea" not in result.text()
    assert b"Tea" in result.files["cards.json"]


def test_changed_since_prints_only_the_extra_copies(cargo, earlier):
    assert printed(cargo, settings={"teas": "5"}, changed_since=earlier / "cards.pdf").text().count("Tea") == 3


@pytest.mark.parametrize(("teas", "advice"), [("1", "Tea x1"), ("0", "Tea x2")])
def test_changed_since_says_what_to_take_out(cargo, earlier, teas, advice):
    result = printed(cargo, settings={"teas": teas}, changed_since=earlier)
    assert "cards.pdf" not in result.files
    assert advice in result.warnings[0]


@pytest.mark.parametrize("content", [None, b"", b"[]", b"\xff\xfe\x00", b'{"format": 1, "cards": [3]}'])
def test_changed_since_needs_the_record_of_a_print(cargo, content):
    if content is not None:
        (cargo / "cards.json").write_bytes(content)
    with pytest.raises(CompileError, match="give the folder of an earlier print"):
        printed(cargo, changed_since=cargo)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paper": "a3"}, "choose `a4` or `letter`"),
        ({"bleed": -1}, "from 0 to 6 mm"),
        ({"card_size": "pokre"}, "did you mean `poker`"),
        ({"card_size": "5x500"}, "from 35 to 190 mm"),
        ({"card_size": "190x190", "bleed": 6}, "does not fit the paper"),
        ({"settings": {"teas": "6000"}}, "at most 5,000"),
    ],
)
def test_bad_options_are_refused(cargo, options, message):
    with pytest.raises(CompileError, match=message):
        printed(cargo, **options)
